//! Bounds the trials by a count of work, which unlike time is the same on every machine.

use crate::engine::{Move, MoveKind, State};
use crate::rules::{Piece, Power, Rules};

/// What is left to spend. A unit is a few nanoseconds of an optimised build.
pub(super) struct Work {
    left: u64,
    /// What it takes to make a move, and to find one that is legal.
    making: u64,
    finding: u64,
}

impl Work {
    pub fn new(rules: &Rules, units: u64) -> Self {
        let spots = rules.board.spot_count() as u64;
        let written = rules.phases.iter().map(|phase| phase.checks.len() + 4 * phase.reactions.len()).max();
        let ways = rules.every_piece().map(|piece| piece.moves.len() + piece.captures.len()).max();
        let (written, ways) = (written.unwrap_or(0) as u64, ways.unwrap_or(0) as u64);
        let making = 40 + spots / 2 + (written + ways) * (4 + spots / 16);
        // Some rules have a move made on a copy to see whether it is legal, and all the choices that follow it too.
        let looks_ahead = rules.check_after_effects || rules.phases.iter().any(|phase| !phase.forbidden.is_empty());
        let compares_chains = rules.every_piece().any(|piece| piece.has(Power::LongestCapture));
        let finding = match () {
            () if (looks_ahead || rules.has_royals()) && rules.effect_reach().chooses => making * spots.max(8),
            () if looks_ahead => making,
            () if rules.has_royals() || compares_chains || rules.every_piece().any(Piece::surrounds) => 4 + spots / 8,
            () => 2,
        };
        Self { left: units, making, finding }
    }

    /// Counts work. It is `None` once there is none left, and stays so.
    pub fn spend(&mut self, units: u64) -> Option<()> {
        self.left = self.left.saturating_sub(units);
        (self.left > 0).then_some(())
    }

    /// Counts the making of one move.
    pub fn make_move(&mut self) -> Option<()> {
        self.spend(self.making)
    }

    /// The legal moves, but for an offer of a draw, which can always be refused and would end most random games.
    pub fn list(&mut self, state: &State, moves: &mut Vec<Move>) -> Option<()> {
        self.spend(self.finding)?;
        state.list_moves(moves);
        moves.retain(|it| it.kind() != MoveKind::Offer);
        self.spend(self.finding * moves.len() as u64)
    }
}
