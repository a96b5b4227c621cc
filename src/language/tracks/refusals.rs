//! What cannot go with tracks, or with spots that are shared.

use super::TrackSentence;
use crate::language::ast::Statement;
use crate::language::board::BoardSentence;
use crate::language::capturing::CapturingSentence;
use crate::language::checker::{Checker, blame, contradiction};
use crate::language::code::Code;
use crate::language::effects::{EffectSentence, prey_of_effects};
use crate::language::family::Sentence;
use crate::language::moving::MovingSentence;
use crate::language::setup::SetupSentence;
use crate::language::turns::TurnSentence;
use crate::rules::{Distance, Fate, MAX_SHARING, Method, MoveLimit, Piece, Rules, Way};

impl<'a> Checker<'a> {
    /// Refuses the rules of the track for a piece that is on none, and those that contradict each other.
    pub(super) fn refuse_racing(self, rules: &Rules) {
        use TrackSentence::*;
        let script = self.script;
        for (statement, sentence) in script.all::<TrackSentence>().filter(|(it, _)| it.sentence.facts().fits_a_piece) {
            let pieces = &rules.pieces[self.concerned(statement)];
            if *sentence != SafeInPairs && !pieces.iter().any(Piece::runs_a_track) {
                let error = blame(statement, Code::NoTrack, "this is for a piece that moves along the track");
                script.report_if_all_read(error.with_help("add `Moves along the track`"));
            }
            let clashes = |other: &TrackSentence| match (sentence, other) {
                (Finishes { by_any_roll: true }, Finishes { by_any_roll: false }) => true,
                (Bounces, other) => matches!(other, Finishes { .. } | FinishesFrom(_) | LastOvershoots),
                _ => false,
            };
            let overlaps =
                |other: &Statement| self.concerned(other).any(|kind| self.concerned(statement).contains(&kind));
            if let Some((other, _)) = script.all().find(|(other, its)| clashes(its) && overlaps(other)) {
                script.report(contradiction(
                    other,
                    statement,
                    "what happens at the end of the track is given twice, in different ways",
                ));
            }
            let covers_only = |piece: &Piece| piece.methods().all(|method| method == Method::Cover(Way::Track));
            if *sentence == SafeInPairs && !(rules.every_piece().all(covers_only) && prey_of_effects(rules).is_empty())
            {
                let error = blame(
                    statement,
                    Code::Incompatible,
                    "this protects only from covering along the track, and pieces here are captured otherwise",
                );
                script.report(error.with_help("write `Cannot be captured on` and a region"));
            }
        }
    }

    pub(super) fn refuse_beside_tracks(self, rules: &Rules) {
        let script = self.script;
        if let Some(&spot) = rules.tracks.by_player.iter().flatten().find(|&&spot| !rules.board.spots().contains(spot))
            && let Some(missing) = script.find(|it| matches!(it, BoardSentence::Missing(_)))
        {
            let message = format!("({}) is missing, but a track goes through it", rules.board.name(spot));
            script.report(
                blame(missing, Code::BadBoard, message).with_help("lead the track round it, or write `locked`"),
            );
        }
        let swaps = script.stating(CapturingSentence::Captives(Fate::Swapped));
        let leads = script.find(|it| matches!(it, TrackSentence::Leads(..)));
        let moves_along = |statement: &&Statement| {
            matches!(
                statement.sentence,
                Sentence::Moving(MovingSentence::Moves(..)) | Sentence::Capturing(CapturingSentence::Captures(_))
            ) && rules.pieces[self.concerned(statement)].iter().any(Piece::runs_a_track)
        };
        let Some(rule) = script.statements().find(moves_along).or(leads).or(swaps) else { return };
        for statement in script.statements() {
            let why = match &statement.sentence {
                Sentence::Kings(_) => {
                    "check and its moves are not defined for pieces that race, follow arrows or swap places"
                }
                Sentence::Turns(TurnSentence::NoRepeatedBoard | TurnSentence::NoPreviousBoard) => {
                    "the ban is judged before it is known where the pieces end"
                }
                Sentence::Setup(SetupSentence::TakesUp(_)) => "a piece of several spots cannot be taken along",
                _ => continue,
            };
            script.refuse_pair(statement, rule, why);
        }
        if let Some(leads) = leads.filter(|_| rules.board.cut().is_some()) {
            self.geometry.refuse(leads.span, "on small boards pieces stay where they are placed", "delete this rule");
        }
        if let Some(swaps) = swaps.filter(|_| {
            !rules
                .every_piece()
                .filter(|it| it.captives == Fate::Swapped)
                .flat_map(Piece::methods)
                .all(|it| matches!(it, Method::Cover(_)))
        }) {
            let error =
                blame(swaps, Code::Incompatible, "only a piece that is covered can swap places with its captor");
            script.report(error.with_help("write `Captures by covering`, or `Captives go back to their owner`"));
        }
        if let Some(kind) = rules.neutral_kinds().iter().find(|&kind| rules.pieces[kind].runs_a_track()) {
            let message = format!("the {} belongs to nobody, so it has no track", rules.pieces[kind].name);
            script
                .report(blame(rule, Code::Incompatible, message).with_help("write `Moves by the roll` and directions"));
        }
    }

    pub(super) fn refuse_beside_sharing(self, rules: &Rules) {
        let Some((sharing, _)) = self.sharing_rule() else { return };
        if let Some(second) = self.names.get(1) {
            return self
                .refuse_on_shared_spots(second.span, "with several kinds on a spot, a move would not say which goes");
        }
        let piece = &rules.pieces[0];
        let is_simple = |way: Way| {
            matches!(way, Way::Track | Way::Straight { .. } | Way::Leap(..) | Way::AimedLeap { .. } | Way::Anywhere)
                || matches!(way, Way::Line { distance: Distance::Roll, over: None, directions: _ })
        };
        let mut limits =
            piece.moves.iter().flat_map(|it| &it.limits).chain(piece.captures.iter().flat_map(|it| &it.limits));
        let moves_simply =
            piece.moves.iter().all(|it| is_simple(it.way)) && !limits.any(|limit| *limit == MoveLimit::FirstMove);
        let only_covers = piece.methods().all(|method| matches!(method, Method::Cover(way) if is_simple(way)));
        for statement in self.script.statements() {
            let why = match &statement.sentence {
                Sentence::Moving(MovingSentence::Moves(..)) if !moves_simply => {
                    "pieces there only step, slide, leap or go by the roll, and none has a first move"
                }
                Sentence::Moving(MovingSentence::MovesThrough(_) | MovingSentence::Pushes(_)) => {
                    "a spot with several pieces is neither passed nor pushed"
                }
                Sentence::Capturing(CapturingSentence::Captures(_)) if !(only_covers && moves_simply) => {
                    "a piece there is captured only by being covered"
                }
                Sentence::Capturing(CapturingSentence::Enclosed(_)) => {
                    "a piece there is captured only by being covered"
                }
                Sentence::Capturing(CapturingSentence::Captives(Fate::Swapped)) => {
                    "the captor may have left others on its spot"
                }
                Sentence::Setup(
                    SetupSentence::PlacedNextTo(_)
                    | SetupSentence::NotInColumnWith(_)
                    | SetupSentence::TakesUp(_)
                    | SetupSentence::Becomes(_),
                ) => "it asks about single pieces",
                Sentence::Turns(TurnSentence::NoRepeatedBoard | TurnSentence::NoPreviousBoard) | Sentence::Kings(_) => {
                    "it asks about single pieces"
                }
                Sentence::Effects(EffectSentence::OutLosePieces) => "the pieces of others may stand with them",
                Sentence::Tracks(TrackSentence::SafeInPairs) => {
                    "there a piece is safe when it is not alone on its spot"
                }
                _ => continue,
            };
            self.script.refuse_pair(statement, sharing, why);
        }
        if rules.board.cut().is_some() {
            self.geometry.refuse(sharing.span, "a spot of a small board holds one piece", "delete this rule");
        }
        let more = |color| {
            rules
                .sharing
                .iter()
                .flat_map(|it| &it.more)
                .filter(move |it| it.0 == color)
                .map(|it| u64::from(it.2))
                .sum::<u64>()
        };
        let total = |color: usize| u64::from(piece.reserve[color]) + piece.start[color].len() as u64 + more(color);
        if (0..rules.colors.len()).any(|color| total(color) > MAX_SHARING.into()) {
            let error = blame(sharing, Code::OverLimit, "where spots are shared, a color has at most 1,000 pieces");
            self.script.report(error.with_help("give each a smaller number, as in `Each player has 4 pieces`"));
        }
    }
}
