//! Puts the end of a game or of a phase into words.

use super::sighting::PhaseEnd;
use super::{Forfeit, Lapse, Narrator};
use crate::engine::{Ending, Move, Outcome, Stalemate, View};
use crate::language::english::counted;
use crate::language::source::capitalized;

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
            return Some(cause + &self.verdict(forfeit.outcome(view.game())));
        }
        let rule = known.deciding_rule().and_then(|rule| self.game.written_rules().nth(rule));
        let rule = rule.map(|(headings, text)| format!("\"{headings}{text}\"\n"));
        let why = match known.ending()? {
            Ending::Check { .. } | Ending::Lull(_) => rule.unwrap_or_default(),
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
        let stop = cause.map(|(cause, player)| self.stop(view, phase, cause, player));
        let why = stop.map_or("Stalemate".to_owned(), |(passes, reason)| format!("{passes}Stalemate: {reason}"));
        format!("{why}\nPhase {} begins\n", phase + 2)
    }

    /// The lines for the passes that the engine skips, beginning with a player, and the reason why a phase stopped.
    fn stop(&self, view: &View, phase: usize, cause: Stalemate, first: usize) -> (String, String) {
        let players = self.game.seats();
        let passing = (first..first + players).map(|player| player % players);
        let passes = passing
            .filter(|&player| cause == Stalemate::NobodyCanMove && self.game.takes_turns(phase, player))
            .map(|player| self.deed(view, view.known().seat_of(player), Move::PASS));
        let reason = match cause {
            Stalemate::NobodyCanMove => "nobody can move".to_owned(),
            Stalemate::Repetition => "the same move was made on the same board".to_owned(),
            Stalemate::Stated(_) => "a rule says so".to_owned(),
            Stalemate::AllPassed => "all players passed".to_owned(),
            Stalemate::TurnLimit => format!("the limit of {} is reached", counted(self.game.turn_limit(phase), "turn")),
            Stalemate::NoCaptures => {
                let turns = self.game.quiet_turn_limit(phase).unwrap_or_default();
                format!("nothing was captured for {}", counted(turns, "turn"))
            }
        };
        (passes.collect(), reason)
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
