//! Each kind of diagnostic, as people see it.

use super::{START, assert_page, errors};
use crate::bundled::GAMES;
use crate::language::code::Code;
use crate::language::{Diagnostic, Library, parse, render};

/// The diagnostics of a text as standard sentences. Those of drafts have their snapshots in `drafts/`.
fn lint(text: &str) -> Vec<Diagnostic> {
    crate::Game::parse_standard(text, Library::BUNDLED)
        .map_or_else(|it| it.diagnostics().to_vec(), |it| it.warnings().to_vec())
}

/// Files that bring about one code. `…` stands for a board and pieces.
fn sources(code: Code) -> &'static [&'static str] {
    match code {
        Code::NotText => &["{\\rtf1\\ansi Played on hash (3,3)}", "…\x1b[1mLast to move wins"],
        Code::OverLimit => &["Played on squares (33,32)\n9-Player\nUnlimited pieces\nStalemate after 1,000,001 turns"],
        Code::UnknownRule => &["…Option to fly\nFirst to reach row 5\nThe moon is made of cheese\nCalled \"Moon"],
        Code::Misspelled => &["Plaid on hsah (3,3), 2-Playr\nCircle: 5 blak and 4 white start in reserve"],
        Code::OtherWording => {
            &["Played on squares (5,5)\nEach player starts with 12 stones\nMan: Unlimited pieces\nLast to move wins"]
        }
        Code::OpenQuestion | Code::Draft => &[],
        Code::Unsupported => &["…Moves by leaping 2 forward and 1 sideways repeatedly"],
        Code::TwoReadings => &[
            "…Moves orthogonally\nMoves adjacent or linear from row 1\nMoves 1 step diagonally forward or backward\n\
             First to reach a1 and b2 wins\nFirst to fill a1 or b2 wins\nStalemate wins",
            "Played on hexagon (4)\n5 black and white start in reserve",
            "…Moves 1 step forward\nCaptures by jumping",
            "…Captures by covering",
        ],
        Code::BadNumber => &["…0 moves per turn\nFirst 2.5-in-a-row wins\nMoves by leaping (0,0)"],
        Code::BadSymbol => &["…Black is shown as \"XX\""],
        Code::BadName => &["…Beats 7\nCalled \"\""],
        Code::BadHeading => &["…Placing phase:\n  Placement only", "…Phase 2: Movement only"],
        Code::EmptyHeading => &["Circle:\n…Blakc: First to reach row 5 wins"],
        Code::WrongHeading => &["…Phase 1: Is royal\nBlack:\n  Option to pass\nCircle:\n  Most pieces wins"],
        Code::NeedsHeading => &["…Man: Moves adjacent\nKing: Moves linear"],
        Code::UnknownGame => &["Like Tic-Tac-Too\nMoves adjacent"],
        Code::BadLike => &["Like \"other.rules\"", "Like \"../other.rules\""],
        Code::BadWithout => &["Like checkers\nWithout \"Must jump\"\nWithout Kngs", "…Without Circles"],
        Code::TitleOrRule => &["Kings are royal\n\n…Last to move wins"],
        Code::NoBoard => &["Unlimited pieces\nLast to move wins"],
        Code::BadBoard => &[
            "Played on stacks (7)\nUnlimited pieces",
            "Played on lines\nLines run a1-b1-c1, b1-c1-d1 and a1-a2-a1\nUnlimited pieces",
            "…Every spot is missing",
        ],
        Code::NoPieces => &["Played on hash (3,3)\nMoves adjacent\nLast to move wins"],
        Code::NoDice => &["…Moves by the roll forward\nLast to move wins"],
        Code::NoDeck => &["…After placing, draw 1 card\nLast to move wins"],
        Code::NoTrack => &["…Each turn starts with a roll of 1 die\nMoves along the track\nLast to move wins"],
        Code::NoRoyal => &["…First to be checkmated loses\nStalemate if the player is in check"],
        Code::Contradiction => &[
            "…Stalemate draws\nPlayed on hash (3,3)\nLast to move wins\n3 black and 3 white start in reserve",
            "…3-Player; Partners\nPlacement only\nMovement only",
        ],
        Code::UndefinedName => &[
            "Played on hash (3,3)\nMan: 3 black and 3 white start in reserve\nBecomes Mann on the centr\nRed moves first",
        ],
        Code::OffBoard => &["…(6,1) and row 7 are locked\nBlack starts on (1,1,1)"],
        Code::EmptyRegion => &["…Placed only on row 1 except rows 1 to 2"],
        Code::BadRegion => &["…The home row is locked\nThe camp means the camp", "…First to connect row 1 wins"],
        Code::SpotTaken => &["…Black starts on row 1\nWhite starts on column 1"],
        Code::MidAir => &["Played on stacks (7,6)\nUnlimited pieces\nBlack starts on (4,2)"],
        Code::WrongCount => &["Played on squares (8,8)\n12 black start on rows 1-3\n7 white start on row 8"],
        Code::ColorCount => &["Played on hash (3,3)\n3-Player\n5 black and 4 white start in reserve"],
        Code::AlreadyOver => &["…Black starts on row 1\nFirst 4-in-a-row wins"],
        Code::RowTooLong => &["…First 6-in-a-row wins", "Like Tic-Tac-Toe\nPlayed on hash (2,2)"],
        Code::WrongBoard => &[
            "Played on squares (3,3,3)\nUnlimited pieces\nRow 1 is locked",
            "Played on a triangle of side 4\nUnlimited pieces\nMoves 1 step diagonally or knight\nThe center is locked",
        ],
        Code::WrongPlayers => &[
            "…3-Player\nMoves 1 step forward\nOption to swap\nStalemate wins for the fourth player",
            "…Shared Color\nMost pieces wins",
        ],
        Code::Incompatible => &[
            "Played on stacks (7,6)\nUnlimited pieces\nMoves adjacent\nCaptures by touching",
            "…Simultaneous\nLast to move wins",
        ],
        Code::NobodyCanWin => &["…Stalemate draws"],
        Code::NobodyCanMove => &["…Placed only next to own pieces\nLast to move wins"],
        Code::SmallReserve => &["Played on hash (3,3)\n3 black and 2 white start in reserve\nFirst 3-in-a-row wins"],
        Code::ShadowedCheck => &["…First 3-in-a-row loses\nFirst 4-in-a-row wins"],
        Code::UnusedPiece => &["Played on hash (3,3)\nMan: Unlimited pieces\nKing: Moves linear\nLast to move wins"],
        Code::UnusedRegion => &["…The camp means row 1\nLast to move wins"],
        Code::StatedTwice => &["…Last to move wins\nlast to move WINS"],
        Code::WhoMovesFirst => &["Played on hash (3,3)\n5 red and 4 yellow start in reserve\nLast to move wins"],
        Code::EveryPiece => &[
            "Played on hash (3,3)\nMan: Unlimited pieces\nKing: Black starts on a1\nMoves adjacent\nLast to move wins",
        ],
        Code::LostCapture => &[
            "Played on hash (3,3)\nLast to move wins\nMan: Unlimited pieces; Captures by jumping forward; Becomes King on the far row\n\
             King: Moves 1 step orthogonally",
        ],
        Code::NoEffect => &[
            "…Last to move wins\nMoves adjacent\nIs royal\nCastles with a Circle\nCaptures en passant\nCannot be captured\n\
             Moves through own pieces\nJumps never turn back\nMust capture as many as possible\n\
             Moves 1 step forward then 1 step sideways outward",
            "…Last to move wins\nMoves 2 steps forward\nCaptures en passant",
        ],
        Code::StartsOutside => {
            &["…Last to move wins\nBlack starts on c1\nWhite starts on c5\nNever leaves rows 1 to 2"]
        }
        Code::ReplacedColor => &["…Gray starts on c3\nFirst 3 in a row wins"],
        Code::PiecesRunOut => &["Like Tic-Tac-Toe\nPlayed on hash (4,4)"],
        Code::LookAlike => &[
            "…Black is shown as \"#\"\nThe center is locked\nLast to move wins",
            "…Black is shown as \"·\"\nLast to move wins",
            "…X and O\n3-Player\nPink is shown as \"X\"\nLast to move wins",
        ],
        Code::UnusedCounter => &["…After placing, gain 1 shell\nMost points wins"],
        Code::FeedingEffects => &[
            "…Last to move wins\nAfter landing on a1, the piece goes to e5\nAfter landing on row 5, the piece goes to a1",
            "…Last to move wins\nAfter landing on the edge, place a piece on row 1",
        ],
        Code::RepeatedEffect => &["…At the start, white scores 2 points\nMost points wins"],
        Code::FirstMoveWins => &[
            "…First to reach the center wins",
            "…First 2-in-a-row wins",
            "Played on hash (3,3)\nUnlimited pieces\nLast to move wins",
        ],
        Code::PieceNeverMoves => &[
            "…Moves adjacent\nFirst 4-in-a-row wins",
            "Played on squares (4,4)\nThe home row holds Man, Tower, Man and Man\nMan: Moves 1 step forward\nLast to move wins",
        ],
        Code::GoalNeverReached => &[
            "…Placed only on the dark spots\nFirst 3-in-a-row (no diagonal) wins",
            "Played on squares (4,4)\nStarts on the home row\nMoves 1 step forward\nCaptures by covering 1 step diagonally forward\n\
             First to capture 5 pieces wins",
        ],
        Code::NoTurn => &["…Only black plays\nFirst 5-in-a-row loses"],
        Code::NothingCaptures => &["…No move may capture\nLast to move wins"],
    }
}

#[test]
fn every_code_has_a_snapshot() {
    for &code in Code::ALL.iter().filter(|code| !matches!(code, Code::OpenQuestion | Code::Draft)) {
        assert!(!sources(code).is_empty(), "{} has no example", code.name());
        let mut page = String::new();
        for source in sources(code) {
            let text = source.replace('…', START);
            let is_from_play = |found: &Diagnostic| found.is_from_play() && found.code() == code.name();
            let played = crate::lint(&text);
            let diagnostics = if played.iter().any(is_from_play) { played } else { lint(&text) };
            assert!(
                diagnostics.iter().all(|found| found.code() == code.name() && found.help().is_some()),
                "{diagnostics:#?}"
            );
            assert!(!diagnostics.is_empty(), "nothing is wrong with:\n{text}");
            let shown = render(&diagnostics, "game.rules", &text, false);
            page += &format!("===== source\n{}\n===== output\n{shown}\n", text.replace('\x1b', "␛"));
        }
        assert_page(code.name(), &page);
    }
}

#[test]
fn the_manual_lists_exactly_the_codes() {
    let rows = include_str!("../../../docs/diagnostics.md").lines().filter_map(|line| line.strip_prefix("| `"));
    let listed: Vec<&str> = rows.filter_map(|row| row.split('`').next()).collect();
    assert_eq!(listed, Code::ALL.iter().map(|code| code.name()).collect::<Vec<_>>());
}

#[test]
fn one_run_reports_every_mistake_in_line_order() {
    let text =
        "Played on hash (3,3)\nFirst 4-in-a-row wins\n2-Playr; Asigned Colors\n(4,4) is locked\nUnlimited pieces";
    let expected = [(2, "row-too-long"), (3, "misspelled"), (3, "misspelled"), (4, "off-board")];
    assert_eq!(errors(text), expected.map(|(line, code)| (line, code.to_owned())));
}

#[test]
fn a_rule_that_cannot_be_read_causes_nothing_else() {
    for (_, text) in GAMES.iter().step_by(3) {
        for statement in parse(text).0.statements.iter().filter(|statement| !statement.text.contains('"')) {
            let (before, after) = (&text[..statement.span.start], &text[statement.span.end..]);
            let last_word = statement.text.len() - statement.text.rsplit(' ').next().unwrap().len();
            for broken in [
                "Quux the wibble 7".to_owned(),
                format!("{}?? {}", &statement.text[..last_word], &statement.text[last_word..]),
            ] {
                let text = format!("{before}{broken}{after}");
                let mut found = lint(&text);
                // A name whose rule is gone without a trace is a mistake of its own.
                found.retain(|it| it.code() != "undefined-name" || !broken.starts_with("Quux"));
                // A first line that is no rule, with an empty line after it, is a title.
                assert!(found.len() == 1 || parse(&text).0.title.is_some(), "{}", render(&found, "game", &text, false));
            }
        }
    }
}

#[test]
fn columns_count_characters() {
    let found = lint("Called \"Échecs ♞\"; Plaid on hash (3,3)");
    assert_eq!((found[0].line(), found[0].column()), (1, 20));
    assert!(render(&found, "a", "Called \"Échecs ♞\"; Plaid on hash (3,3)", false).contains("[a:1:20]"));
}
