//! Puts the end of a game or of a phase into words.

use super::timeline::{Seen, Sighting};
use super::{Forfeit, Lapse, Narrator};
use crate::engine::{Ending, Move, MoveKind, Outcome, Stalemate, View};
use crate::rules::{DEFAULT_TURN_LIMIT, StatementId, UNLIMITED};

impl Narrator<'_> {
    /// Why and how the game ended, if it has.
    pub fn result(&self, view: &View, forfeit: Option<Forfeit>) -> Option<String> {
        let known = view.known();
        if let Some(forfeit) = forfeit {
            let label = self.label(view, forfeit.seat);
            let cause = match (forfeit.cause, known.phase().seconds_per_turn) {
                (Lapse::Late, Some(1)) => format!("{label} is out of time\n\"1 second per turn\"\n"),
                (Lapse::Late, Some(seconds)) => format!("{label} is out of time\n\"{seconds} seconds per turn\"\n"),
                _ => format!("{label} fails to move, and forfeits\n"),
            };
            return Some(cause + &self.verdict(forfeit.outcome(view.game())));
        }
        let (cause, default) = match known.ending()? {
            Ending::Check { .. } => (String::new(), ""),
            Ending::Agreement => (String::new(), "\"Option to agree draw\"\n"),
            Ending::Stalemate { cause, .. } => (self.stalemate(view, cause), "\"Stalemate draws\" (the default)\n"),
        };
        let rule = known.deciding_rule().map_or(default.to_owned(), |rule| self.quote(rule));
        Some(cause + &rule + &self.verdict(view.outcome()?))
    }

    fn stalemate(&self, view: &View, cause: Stalemate) -> String {
        let rule = cause.statement(view.known().phase()).map(|rule| self.quote(rule));
        let reason = match cause {
            Stalemate::NobodyCanMove => return self.nobody_can_move(view, view.known().turn().player.into()),
            Stalemate::Repetition => "the same move was made on the same board".to_owned(),
            Stalemate::AllPassed => "all players passed".to_owned(),
            Stalemate::TurnLimit if rule.is_none() => format!("{DEFAULT_TURN_LIMIT} turns were played"),
            Stalemate::TurnLimit => "the turns have run out".to_owned(),
            Stalemate::NoCaptures => "nothing was captured for too long".to_owned(),
        };
        format!("Stalemate: {reason}\n{}", rule.unwrap_or_default())
    }

    /// The passes that the engine skips, beginning with a player.
    fn nobody_can_move(&self, view: &View, first: usize) -> String {
        let (known, players) = (view.known(), self.rules.players);
        let passing =
            (first..first + players).map(|player| player % players).filter(|&player| known.phase().plays[player]);
        let passes: String = passing.map(|player| self.deed(view, known.turn().seat_of(player), Move::PASS)).collect();
        passes + "Stalemate: nobody can move\n"
    }

    /// The stalemate with which a move began the next phase, if it did.
    pub(super) fn change_of_phase(&self, sighting: &Sighting) -> String {
        let (was, phase) = (sighting.before.known().turn(), sighting.after.known().turn().phase);
        if phase == was.phase || sighting.after.outcome().is_some() {
            return String::new();
        }
        let stalemate = match self.left_no_move(sighting) {
            true => self.nobody_can_move(&sighting.before, usize::from(was.player) + 1),
            false => "Stalemate\n".to_owned(),
        };
        format!("{stalemate}Phase {} begins\n", phase + 1)
    }

    /// Whether every other cause of the stalemate can be ruled out. The position does not keep the cause.
    fn left_no_move(&self, sighting: &Sighting) -> bool {
        let (before, after) = (sighting.before.known(), sighting.after.known());
        let Seen::Move(placed) = sighting.seen else { return false };
        let reserves_only_shrink = !self.rules.reincarnates();
        let is_new_board = after.turn().captures.iter().all(|&captures| captures == 0)
            || reserves_only_shrink && before.reserve(placed.color(), placed.piece()) != UNLIMITED;
        placed.kind() == MoveKind::Place && is_new_board && before.turn().turns + 1 < before.turn().deadline
    }

    fn verdict(&self, outcome: Outcome) -> String {
        let winners: Vec<&str> = outcome.winners().map(|seat| self.names[seat].as_str()).collect();
        match winners[..] {
            _ if outcome.is_draw() => "Draw\n".to_owned(),
            [] => format!("Defeat: {}\n", self.names.join(" and ")),
            _ => format!("Victory: {}\n", winners.join(" and ")),
        }
    }

    fn quote(&self, rule: StatementId) -> String {
        let statement = &self.rules.statements[rule];
        format!("\"{}{}\"\n", statement.headings, statement.text)
    }
}
