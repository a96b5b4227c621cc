//! Puts the end of a game or of a phase into words.

use super::sighting::PhaseEnd;
use super::{Forfeit, Lapse, Narrator};
use crate::engine::{Ending, Move, Outcome, Stalemate, View};
use crate::language::english::{counted, with_article};
use crate::language::source::{capitalized, listed};
use crate::rules::{Cause, Kinds, Lull, StalemateRule};

impl Narrator<'_> {
    /// Why and how the game ended, if it has.
    pub fn result(&self, view: &View, forfeit: Option<Forfeit>) -> Option<String> {
        let known = view.known();
        if let Some(forfeit) = forfeit {
            let label = self.label(view, forfeit.seat);
            let cause = match (forfeit.cause, known.seconds_per_turn()) {
                (Lapse::Late, Some(seconds)) => {
                    format!("{label} is out of time\n\"{} per turn\"\n", counted(seconds, "second"))
                }
                (Lapse::Resigned, _) => format!("{label} resigns\n"),
                (Lapse::Failed, _) | (Lapse::Late, None) => format!("{label} fails to move, and forfeits\n"),
            };
            return Some(cause + &self.verdict(forfeit.outcome(view)));
        }
        let rule = known.deciding_rule().and_then(|rule| self.game.written_rules().nth(rule));
        let rule = rule.map(|(headings, text)| format!("\"{headings}{text}\"\n"));
        let why = match known.ending()? {
            Ending::Check { index, player } => {
                let is_stuck = known.phase().checks[index as usize].condition.is_about_being_stuck();
                let mated = known.players_in_check().find(|&checked| is_stuck && checked == usize::from(player));
                let mate = mated.map(|player| format!("Checkmate: {} has no way out of check\n", self.color(player)));
                mate.unwrap_or_default() + &rule.unwrap_or_default()
            }
            Ending::Lull(index) => {
                let reason = self.stated(view, known.phase_index(), index, known.player());
                format!("{}\n{}", capitalized(&reason), rule.unwrap_or_default())
            }
            Ending::Rule { .. } | Ending::LastLeft { .. } => rule.unwrap_or_default(),
            Ending::TooManyEffects => "The rules keep setting each other off\n".to_owned(),
            Ending::Agreement => "\"Option to agree draw\"\n".to_owned(),
            Ending::Stalemate { cause, ranking } => {
                let (passes, reason) = self.stop(view, known.phase_index(), cause, known.player());
                // A game that is scored is meant to stop, and its players would not call that a stalemate.
                if self.game.is_scored() {
                    let tie = if ranking.is_none() { "The scores are level\n" } else { "" };
                    format!("{passes}{}\n{tie}{}", capitalized(&reason), rule.unwrap_or_default())
                } else {
                    let rule = rule.as_deref().unwrap_or("\"Stalemate draws\" (the default)\n");
                    format!("{passes}Stalemate: {reason}\n{rule}")
                }
            }
        };
        Some(why + &self.verdict(view.outcome()?))
    }

    pub(super) fn change_of_phase(&self, view: &View, &PhaseEnd { phase, cause }: &PhaseEnd) -> String {
        // A round of betting that ends is no news: the next cards are.
        if matches!(cause, Some((Stalemate::BetsMatched | Stalemate::AllFolded, _))) {
            return String::new();
        }
        let stop = cause.map(|(cause, player)| self.stop(view, phase, cause, player));
        let why = stop.map_or("Stalemate".to_owned(), |(passes, reason)| format!("{passes}Stalemate: {reason}"));
        format!("{why}\nPhase {} begins\n", phase + 2)
    }

    /// The lines for the passes that the engine skips, beginning with a player, and the reason why a phase stopped.
    fn stop(&self, view: &View, phase: usize, cause: Stalemate, first: usize) -> (String, String) {
        let players = self.game.seats();
        let are_played =
            view.known().layout().is_some_and(|layout| (0..players).all(|player| layout.hand_size(player) == 0));
        if cause == Stalemate::NobodyCanMove && are_played {
            return (String::new(), "all the cards have been played".to_owned());
        }
        let passing = (first..first + players).map(|player| player % players);
        let passes = passing
            .filter(|&player| cause == Stalemate::NobodyCanMove && self.game.takes_turns(phase, player))
            .map(|player| self.deed(view, view.known().seat_of(player), Move::PASS));
        let reason = match cause {
            Stalemate::NobodyCanMove => "nobody can move".to_owned(),
            Stalemate::Repetition => "the same move was made on the same board".to_owned(),
            Stalemate::Stated(index) => self.stated(view, phase, index, first),
            Stalemate::BetsMatched => "the bets are matched".to_owned(),
            Stalemate::AllFolded => "all the others have folded".to_owned(),
            Stalemate::Called => "a rule has ended play".to_owned(),
            Stalemate::AllPassed => "all players passed".to_owned(),
            Stalemate::TurnLimit => format!("the limit of {} is reached", counted(self.game.turn_limit(phase), "turn")),
            Stalemate::NoCaptures => {
                let turns = self.game.quiet_turn_limit(phase).unwrap_or_default();
                format!("nothing was captured for {}", counted(turns, "turn"))
            }
        };
        (passes.collect(), reason)
    }

    /// How the cause at an index of a phase's list came about, in a player's turn.
    fn stated(&self, view: &View, phase: usize, index: u8, player: usize) -> String {
        let StalemateRule { cause, statement } = &self.game.rules().phases[phase].stalemates[usize::from(index)];
        match *cause {
            Cause::CannotMove => format!("{} cannot move", self.label(view, view.known().seat_of(player))),
            Cause::Occurs(times) => format!("the same position has occurred {}", counted(times, "time")),
            Cause::Lull(lull) => self.lull(lull),
            Cause::If(_) | Cause::RepeatedMove | Cause::AllPass | Cause::Turns(_) | Cause::QuietTurns(_) => {
                let rule = statement.and_then(|rule| self.game.written_rules().nth(rule));
                rule.map(|(_, text)| format!("the rule \"{text}\" applies")).unwrap_or_default()
            }
        }
    }

    /// `100 turns went by without a capture or a move by a pawn`.
    fn lull(&self, Lull { turns, captures, placements, moves_of, draws: _ }: Lull) -> String {
        let kinds = self.game.rules().pieces.iter().enumerate().filter(|&(kind, _)| moves_of.contains(kind));
        let moves = match moves_of {
            Kinds::ALL => vec!["a move on the board".to_owned()],
            _ => kinds.map(|(_, piece)| format!("a move by {}", with_article(&piece.name))).collect(),
        };
        let others = [(captures, "a capture"), (placements, "a placement")];
        let others = others.into_iter().filter(|&(counts, _)| counts).map(|(_, words)| words.to_owned());
        format!("{} went by without {}", counted(turns, "turn"), listed(others.chain(moves), "or"))
    }

    fn verdict(&self, outcome: Outcome) -> String {
        let winners: Vec<&str> = outcome.winners().map(|seat| self.names[seat].as_str()).collect();
        match winners[..] {
            _ if outcome.is_draw() => "Draw\n".to_owned(),
            [] => format!("Defeat: {}\n", self.names.join(" and ")),
            _ => format!("Victory: {}\n", winners.join(" and ")),
        }
    }
}
