//! What a player may do on a turn.

use super::Teller;
use crate::board::SpotSet;
use crate::language::english::counted;
use crate::language::source::listed;
use crate::rules::{Ban, Condition, Phase, Piece, Power, TurnOption};

impl Teller<'_> {
    pub(super) fn turn(self, phase: &Phase, index: usize) -> Vec<String> {
        let rules = self.rules;
        let mut points = vec![self.choice(phase, index)];
        let mut add = |holds: bool, point: &str| points.extend(holds.then(|| point.to_owned()));
        let playing = (0..rules.players).filter(|&player| phase.plays[player]).map(|player| self.player(player));
        add(phase.plays.contains(&false), &format!("The turns go only to {}.", listed(playing, "and")));
        add(
            phase.simultaneous,
            "All players choose at the same time, unseen by the others, and the round counts as one turn. Where several \
            pieces arrive on one spot, the one that beats all the others stays. If none does, all leave the game.",
        );
        add(phase.forbids(Ban::QuietMove), "Every move must capture.");
        add(phase.forbids(Ban::RepeatedBoard), "No move may bring back an earlier board.");
        points.extend(self.closed_spots(phase));
        points.extend(self.secrets(phase));
        points.push(self.passing(phase));
        if rules.swap {
            points.push("For their first turn the second player may swap: the two exchange colors, and the first player moves next.".into());
        }
        if phase.offers(TurnOption::OfferDraw) {
            points.push("Before you move, you may offer a draw if you have a choice of moves. If all the others agree, the game is drawn.".into());
        }
        let limit = phase.seconds_per_turn.map(|seconds| counted(seconds, "second"));
        points.extend(limit.map(|limit| format!("You have {limit} a turn. At the keyboard, a late move loses.")));
        points
    }

    fn choice(self, phase: &Phase, index: usize) -> String {
        let places = self.rules.pieces.iter().any(|piece| self.rules.can_be_in_reserve(piece));
        let moves = self.rules.pieces.iter().any(Piece::ever_moves);
        let piece = if self.has_own_colors() { "one of your pieces" } else { "any piece" };
        let mut words = match (places && !phase.forbids(Ban::Placing), moves && !phase.forbids(Ban::Moving)) {
            (true, true) => format!("You place a piece from {} reserve, or move {piece}", self.your()),
            (true, false) => format!("You place a piece from {} reserve", self.your()),
            (false, true) => format!("You move {piece}"),
            (false, false) => "You can neither place nor move".to_owned(),
        };
        if phase.moves_per_turn > 1 {
            words += &format!(", {} times a turn", phase.moves_per_turn);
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

    fn closed_spots(self, phase: &Phase) -> Vec<String> {
        let for_all = phase.locked.iter().fold(*self.rules.board.spots(), |for_all, &locked| for_all & locked);
        let own = phase
            .locked
            .iter()
            .enumerate()
            .map(|(player, &locked)| (self.player(player) + " may not", locked - for_all));
        let closed = [("Nobody may".to_owned(), for_all)].into_iter().chain(own);
        let sentence = |(who, spots): (String, SpotSet)| {
            format!("{who} put a piece or end a move on {}.", self.spots(&spots, "or"))
        };
        closed.filter(|(_, spots)| !spots.is_empty()).map(sentence).collect()
    }

    fn secrets(self, phase: &Phase) -> Option<String> {
        let cost = if self.rules.try_again { "you try again" } else { "that uses up your move" };
        (!phase.cloaked.is_empty()).then(|| {
            format!(
                "A piece on {} is hidden from all but its owner. If you try a spot that a hidden piece holds, you see \
                that piece and keep yours, and {cost}.",
                self.spots(&phase.cloaked, "or")
            )
        })
    }

    fn passing(self, phase: &Phase) -> String {
        let stuck = phase.checks.iter().filter(|check| check.condition == Condition::NoLegalMove);
        let ends_for = |player: usize| stuck.clone().any(|check| check.only_for.is_none_or(|only| only == player));
        let (ending, passing): (Vec<usize>, Vec<usize>) = (0..self.rules.players).partition(|&player| ends_for(player));
        let when_stuck = match (ending.is_empty(), passing.is_empty()) {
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
}
