//! What a player may do on a turn.

use crate::language::english::counted;
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{Ban, Cause, Condition, Phase, Piece, Power, TurnOption};

impl Teller<'_> {
    pub fn choice(self, phase: &Phase, moves_per_turn: u32, index: usize) -> String {
        let places = self.rules.pieces.iter().any(|piece| self.rules.can_be_in_reserve(piece));
        let moves = self.rules.owned_pieces().iter().any(Piece::ever_moves);
        let piece = if self.has_own_colors() { "one of your pieces" } else { "any piece" };
        let mut words = match (places && !phase.forbids(Ban::Placing), moves && !phase.forbids(Ban::Moving)) {
            (true, true) => format!("You place a piece from {} reserve, or move {piece}", self.your()),
            (true, false) => format!("You place a piece from {} reserve", self.your()),
            (false, true) => format!("You move {piece}"),
            (false, false) => "You can neither place nor move".to_owned(),
        };
        if moves_per_turn > 1 {
            words += &format!(", {moves_per_turn} times a turn");
        }
        words += match (!phase.forbids(Ban::Placing), !phase.forbids(Ban::Moving)) {
            (true, false) => ". No piece may be moved.",
            (false, true) => ". No piece may be placed.",
            _ => ".",
        };
        if let Some(count) = self.rules.first_turn_moves.filter(|_| index == 0) {
            words += &format!(" The very first turn has {}.", counted(count, "move"));
        }
        words
    }

    pub fn who_plays(self, plays: &[bool]) -> Option<String> {
        let playing = (0..self.rules.players).filter(|&player| plays[player]).map(|player| self.player(player));
        plays.contains(&false).then(|| format!("The turns go only to {}.", listed(playing, "and")))
    }

    pub fn ban(self, ban: &Ban) -> Option<String> {
        match ban {
            // `choice` tells these.
            Ban::Placing | Ban::Moving => None,
            Ban::QuietMove => Some("Every move must capture.".into()),
            Ban::Capture => Some("No move may capture: one that would is not allowed.".into()),
            Ban::RepeatedBoard => Some("No move may bring back an earlier board.".into()),
            Ban::PreviousBoard => Some("No move may bring back the board as you last left it.".into()),
        }
    }

    pub fn passing(self, phase: &Phase) -> String {
        let stuck = phase.checks.iter().filter(|check| check.condition == Condition::NoLegalMove);
        let ends_for = |player: usize| stuck.clone().any(|check| check.only_for.is_none_or(|only| only == player));
        let (ending, passing): (Vec<usize>, Vec<usize>) = (0..self.rules.players).partition(|&player| ends_for(player));
        let when_stuck = match (ending.is_empty(), passing.is_empty()) {
            (_, false) if phase.stalemates.iter().any(|rule| rule.cause == Cause::CannotMove) => {
                "you do not pass (see below)".to_owned()
            }
            (true, _) => "you pass, and play goes on".to_owned(),
            (_, true) => "the game ends (see below)".to_owned(),
            _ => {
                let ending = listed(ending.into_iter().map(|player| self.player(player)), "or");
                format!("you pass, but for {ending} the game ends (see below)")
            }
        };
        let choice = match phase.offers(TurnOption::Pass) {
            true if self.rules.pieces.iter().any(|piece| piece.has(Power::MustCapture)) => {
                "may pass, unless you must capture"
            }
            true => "may pass instead",
            false => "may not pass by choice",
        };
        format!("You {choice}. If you have no legal move, {when_stuck}.")
    }

    pub fn swap(self) -> Option<String> {
        let words = "For their first turn the second player may swap: the two exchange colors, and the first player moves next.";
        self.rules.swap.then(|| words.into())
    }

    pub fn option(self, option: &TurnOption) -> Option<String> {
        match option {
            // `passing` tells this.
            TurnOption::Pass => None,
            TurnOption::OfferDraw => Some(
                "Before you move, you may offer a draw if you have a choice of moves. If all the others agree, the \
                game is drawn."
                    .into(),
            ),
        }
    }

    pub fn time_limit(self, seconds: u32) -> String {
        format!("You have {} a turn. At the keyboard, a late move loses.", counted(seconds, "second"))
    }
}
