//! Sorts the starting pieces into lots, and refuses what cannot go with that.

use super::ShuffleSentence;
use crate::board::{Shape, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::{Name, Statement};
use crate::language::checker::{Checker, Script, blame};
use crate::language::code::Code;
use crate::language::dice::DiceSentence;
use crate::language::family::Lower;
use crate::language::kings::KingSentence;
use crate::language::source::Span;
use crate::language::turns::TurnSentence;
use crate::rules::{CardEvent, Effect, Lot, MAX_SHUFFLED, Phase, Rules, Shuffles, Trigger, Turning};

/// The name of the neutral piece that stands for any that is face down, if a file needs one.
pub(crate) fn back_of(script: &Script, names: &[Name]) -> Option<Name> {
    script.find(|it| matches!(it, ShuffleSentence::Start { .. }))?;
    let back = Name::new("Hidden".to_owned(), Span::default());
    if let Some(name) = names.iter().find(|&name| *name == back) {
        let error = Diagnostic::new(
            Code::BadName,
            name.span,
            "`Hidden` is what a shuffled piece is called until it is turned up",
        );
        script.report(error.with_help("choose another name"));
    }
    Some(back)
}

impl Lower for ShuffleSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let script = checker.script;
        let (first_is_own, in_pairs) = (script.stating(Self::FirstIsOwn), script.stating(Self::InPairs));
        first_is_own.into_iter().chain(in_pairs).for_each(|statement| checker.require_face_down(statement.span));
        let Some(first) = script.find(|it| matches!(it, Self::Start { .. })) else { return };
        if rules.lacks_pieces() || rules.board.shape() == Shape::Boxes {
            return checker.geometry.refuse(
                first.span,
                "this board has no pieces to shuffle",
                "play on squares, and say where the pieces start",
            );
        }
        let piece_on = |spot| {
            let mut kinds = rules.pieces.iter().enumerate();
            kinds.find_map(|(kind, piece)| Some((piece.start.iter().position(|spots| spots.contains(spot))?, kind)))
        };
        let (mut lots, mut all) = (Vec::new(), SpotSet::EMPTY);
        for (id, statement, sentence) in script.numbered() {
            let Self::Start { on, face_down } = sentence else { continue };
            let region = on.as_ref().map_or(*rules.board.spots(), |region| checker.geometry.fixed_region(region));
            let spots: SpotSet = region.iter().filter(|&spot| piece_on(spot).is_some()).collect();
            let (code, message, help) = match (all | spots).len() {
                _ if spots.is_empty() => (
                    Code::NoPieces,
                    "no piece starts there".to_owned(),
                    "say where the pieces start, as in `Row 1 holds King, Pawn and Pawn`",
                ),
                _ if spots.intersects(&all) => (
                    Code::Contradiction,
                    "another rule shuffles some of these pieces".to_owned(),
                    "name each spot in one rule only",
                ),
                count if count > MAX_SHUFFLED => {
                    (Code::OverLimit, format!("at most {MAX_SHUFFLED} pieces can be shuffled"), "name a smaller region")
                }
                _ => {
                    all |= spots;
                    lots.push((id, spots, *face_down));
                    continue;
                }
            };
            return script.report_if_all_read(blame(statement, code, message).with_help(help));
        }
        let lot = |&(_, spots, stays_down): &(_, SpotSet, _)| Lot {
            spots,
            pieces: spots.iter().map(|spot| all.count_below(spot)).collect(),
            stays_down,
        };
        let (back, pieces) = (rules.pieces.len() - 1, all.iter().filter_map(piece_on).collect());
        rules.shuffles = Some(Shuffles {
            back,
            pieces,
            lots: lots.iter().map(lot).collect(),
            first_is_own: first_is_own.is_some(),
            in_pairs: in_pairs.is_some(),
        });
        rules.pieces[back].glyphs.fill(Some('?'));
        rules.phases.iter_mut().for_each(Phase::allow_repetition);
        for (index, (id, _, stays_down)) in lots.into_iter().enumerate() {
            let (trigger, turnings) = match (stays_down, in_pairs) {
                (false, _) => (Trigger::Cards(CardEvent::Dealing), vec![Turning::Lot(index)]),
                (true, None) => (Trigger::Flip, vec![Turning::It]),
                (true, Some(_)) => (Trigger::Flip, vec![Turning::It, Turning::Pair]),
            };
            checker.add_plain_reaction(id, trigger, None, turnings.into_iter().map(Effect::Turn).collect(), rules);
        }
        rules.phases.iter_mut().filter(|_| in_pairs.is_some()).for_each(|phase| phase.moves_per_turn = 2);
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        let script = checker.script;
        let bans = script
            .find(|it| matches!(it, TurnSentence::NoRepeatedBoard | TurnSentence::NoPreviousBoard))
            .or(checker.counting_positions());
        let castles = script.find(|it| matches!(it, KingSentence::Castles { .. }));
        for (statement, sentence) in script.all() {
            let clash = match sentence {
                Self::Start { .. } if rules.has_tracks() || rules.sharing.is_some() => {
                    let error = blame(
                        statement,
                        Code::Incompatible,
                        "pieces cannot be shuffled along tracks or on shared spots",
                    );
                    return script.report(error.with_help("delete this rule"));
                }
                Self::Start { face_down: true, .. } if bans.is_some() => {
                    bans.map(|rule| (rule, "a board does not show what lies face down"))
                }
                Self::Start { face_down, .. } => {
                    let swap = script
                        .stating(TurnSentence::OptionToSwap)
                        .filter(|_| *face_down)
                        .map(|rule| (rule, "write `The first piece turned up is its player's`"));
                    castles
                        .map(|rule| (rule, "castling needs pieces that start on known spots"))
                        .or(swap)
                        .or(checker.judging_moves().filter(|_| *face_down))
                }
                Self::InPairs => checker.upsetting_pairs(statement, rules),
                Self::FirstIsOwn => None,
            };
            clash.into_iter().for_each(|(other, why)| script.refuse_pair(statement, other, why));
        }
    }
}

impl<'a> Checker<'a> {
    /// Refuses the words at `span` in a game in which no piece is turned up.
    pub fn require_face_down(self, span: Span) {
        if self.script.find(|it| matches!(it, ShuffleSentence::Start { face_down: true, .. })).is_none() {
            let error = Diagnostic::new(Code::Incompatible, span, "no piece is ever turned up");
            self.script.report_if_all_read(error.with_help("add `Pieces start face down`"));
        }
    }

    /// A rule by which a turn would be something else than turning up two pieces of a board that is all face down.
    fn upsetting_pairs(self, pairs: &Statement, rules: &Rules) -> Option<(&'a Statement, &'static str)> {
        let (statements, shuffles) = (&self.script.file.statements, rules.shuffles.as_ref()?);
        let started: usize = rules.pieces.iter().flat_map(|piece| &piece.start).map(SpotSet::len).sum();
        let does_more = rules.pieces.iter().any(|piece| piece.ever_moves() || rules.can_be_in_reserve(piece));
        if does_more || shuffles.face_down()?.spots.len() < started {
            let error = blame(
                pairs,
                Code::Incompatible,
                "this is for pieces that all start face down, and are neither placed nor moved",
            );
            self.script.report(error.with_help("delete this rule, or those that give reserves and moves"));
            return None;
        }
        let touches_pieces = |effect: &Effect| {
            matches!(
                effect,
                Effect::Place { .. }
                    | Effect::Fill { .. }
                    | Effect::Take { .. }
                    | Effect::LeaveBehind(_)
                    | Effect::Become(_)
                    | Effect::GoTo(_)
                    | Effect::Push { .. }
                    | Effect::Rotate(_)
                    | Effect::Move { .. }
            )
        };
        let effect = rules.reactions().find(|it| it.effects.iter().any(|deed| touches_pieces(&deed.effect)));
        let long_turns =
            self.script.find(|it| matches!(it, TurnSentence::MovesPerTurn(_) | TurnSentence::FirstTurnMoves(_)));
        let long_turns = long_turns.or(self.script.stating(DiceSentence::EachIsAMove));
        let effect =
            effect.map(|it| (&statements[it.statement], "pieces that are turned up in pairs stay where they are"));
        effect.or(long_turns.map(|rule| (rule, "a turn is always two pieces")))
    }
}
