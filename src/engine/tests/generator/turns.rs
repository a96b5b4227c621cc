//! What a turn is made of, and what else a player may do with it.

use super::Generator;
use super::secrets::Secrecy;

impl Generator {
    pub(super) fn turns(&mut self) {
        let in_phase = self.indented;
        self.maybe(20, |_| "Option to pass");
        self.maybe(3, |this| format!("30 {}", this.one_of("seconds per turn|seconds/turn")));
        self.maybe(if in_phase { 25 } else { 2 }, |this| this.one_of("Placement only|Movement only"));
        if self.cast.assigned {
            self.maybe(if in_phase { 15 } else { 2 }, |this| format!("Only {} plays", this.some_colors()));
        }
        if self.secrecy == Secrecy::Rounds {
            return;
        }
        self.maybe(15, |this| format!("{} {}", this.number(2, 3), this.one_of("moves per turn|moves/turn")));
        if !in_phase {
            self.maybe(8, |this| format!("{} moves on the first turn", this.number(1, 3)));
        }
        if self.cast.players > 1 {
            self.maybe(8, |_| "Option to agree draw");
        }
        self.maybe(4, |_| "Every move must capture");
        self.maybe(if in_phase { 20 } else { 8 }, |_| "No move may capture");
        if self.has_said("at the end of a move") || self.has_said("Captives stay") {
            return;
        }
        self.maybe(15, |_| "No move may repeat an earlier board");
        if self.secrecy == Secrecy::None {
            self.maybe(8, |_| "No move may repeat the previous board");
        }
    }

    /// Those rules of turns and of stalemate that name no piece.
    pub(super) fn plain_turns(&mut self) {
        let turns = self.number(10, 90);
        self.add(format!("Stalemate after {turns} turns"));
        for (percent, rule) in [
            (15, "Option to pass"),
            (10, "Stalemate when all players pass"),
            (20, "Stalemate when a player cannot move"),
            (15, "Stalemate when a position occurs 2 times"),
            (8, "Stalemate after 9 turns without a capture"),
            (30, "Last to move wins"),
        ] {
            self.maybe(percent, |_| rule);
        }
        if !self.has_said("Each die") {
            self.maybe(10, |_| "2 moves per turn");
            self.swap_sometimes();
        }
    }

    fn swap_sometimes(&mut self) {
        if self.chance(30) {
            self.swap();
        }
    }

    pub(super) fn swap(&mut self) {
        if self.cast.assigned && self.cast.players == 2 && !self.cast.chaos && self.secrecy == Secrecy::None {
            self.maybe(25, |_| "Option to swap");
        }
    }
}
