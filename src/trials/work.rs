//! Bounds the trials by a count of work, which unlike time is the same on every machine.

use super::seen::is_conditional;
use crate::engine::{Move, MoveKind, State};
use crate::rules::{Piece, Power, Rules, Way};

/// What is left to spend. A unit is a few nanoseconds of an optimised build.
pub(super) struct Work {
    left: u64,
    spots: u64,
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
        Self { left: units, spots, making, finding: work_to_find_a_move(rules, making) }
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
        // A listing cannot be broken off, so it is begun only if a move for each spot could be paid for.
        (self.finding.saturating_mul(self.spots) < self.left).then_some(())?;
        state.list_moves(moves);
        moves.retain(|it| it.kind() != MoveKind::Offer);
        self.spend(self.finding.saturating_mul(moves.len() as u64 + 1))
    }
}

fn work_to_find_a_move(rules: &Rules, making: u64) -> u64 {
    let spots = rules.board.spot_count() as u64;
    let any_piece = |test: fn(&Piece) -> bool| rules.every_piece().any(test);
    // Some rules have a move made on a copy to see whether it is legal, and all the choices that follow it too.
    let looks_ahead = rules.check_after_effects || rules.phases.iter().any(|phase| !phase.forbidden.is_empty());
    if (looks_ahead || rules.has_royals()) && rules.effect_reach().chooses {
        making * spots.max(8)
    } else if looks_ahead || rules.has_tracks() || any_piece(|piece| piece.has(Power::LongestCapture)) {
        making
    } else if rules.has_royals() {
        let royals = rules.pieces.iter().filter(|piece| piece.has(Power::Royal)).flat_map(|piece| &piece.start);
        let most = royals.map(|start| start.len() as u64).max().unwrap_or(0);
        4 + spots / 8 * most.max(1)
    } else if any_piece(Piece::surrounds) || any_piece(is_walked) {
        8 + spots / 8
    } else {
        2
    }
}

/// Whether the engine finds some of its moves spot by spot.
fn is_walked(piece: &Piece) -> bool {
    piece.moves.iter().any(|it| matches!(it.way, Way::ChainHop(_)) || it.limits.iter().any(is_conditional))
}
