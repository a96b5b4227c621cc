//! The stable name of each kind of diagnostic. `docs/diagnostics.md` describes them.

use super::Severity;

macro_rules! codes {
    ($($severity:ident { $($variant:ident $name:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Code {
            $($($variant,)*)*
        }

        impl Code {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)*)*
                }
            }

            pub fn severity(self) -> Severity {
                match self {
                    $($(Self::$variant)|* => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    Error {
        NotText "not-text",
        OverLimit "over-limit",
        UnknownRule "unknown-rule",
        Misspelled "misspelled",
        OtherWording "other-wording",
        OpenQuestion "open-question",
        Unsupported "unsupported",
        TwoReadings "two-readings",
        BadNumber "bad-number",
        BadSymbol "bad-symbol",
        BadName "bad-name",
        BadHeading "bad-heading",
        EmptyHeading "empty-heading",
        WrongHeading "wrong-heading",
        NeedsHeading "needs-heading",
        UnknownGame "unknown-game",
        BadLike "bad-like",
        BadWithout "bad-without",
        NoBoard "no-board",
        BadBoard "bad-board",
        NoPieces "no-pieces",
        NoRoyal "no-royal",
        NoDice "no-dice",
        NoDeck "no-deck",
        NoTrack "no-track",
        Contradiction "contradiction",
        UndefinedName "undefined-name",
        OffBoard "off-board",
        EmptyRegion "empty-region",
        BadRegion "bad-region",
        SpotTaken "spot-taken",
        MidAir "mid-air",
        WrongCount "wrong-count",
        ColorCount "color-count",
        AlreadyOver "already-over",
        RowTooLong "row-too-long",
        WrongBoard "wrong-board",
        WrongPlayers "wrong-players",
        Incompatible "incompatible",
    }
    Warning {
        Draft "draft",
        NobodyCanWin "nobody-can-win",
        NobodyCanMove "nobody-can-move",
        SmallReserve "small-reserve",
        ShadowedCheck "shadowed-check",
        UnusedPiece "unused-piece",
        UnusedRegion "unused-region",
        StatedTwice "stated-twice",
        WhoMovesFirst "who-moves-first",
        EveryPiece "every-piece",
        LostCapture "lost-capture",
        NoEffect "no-effect",
        StartsOutside "starts-outside",
        ReplacedColor "replaced-color",
        PiecesRunOut "pieces-run-out",
        LookAlike "look-alike",
        NothingCaptures "nothing-captures",
        TitleOrRule "title-or-rule",
        UnusedCounter "unused-counter",
        FeedingEffects "feeding-effects",
        RepeatedEffect "repeated-effect",
        FirstMoveWins "first-move-wins",
        PieceNeverMoves "piece-never-moves",
        GoalNeverReached "goal-never-reached",
        NoTurn "no-turn",
    }
}
