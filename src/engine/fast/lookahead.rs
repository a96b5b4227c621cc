//! What the solver reads from a position, and the two ways in which it edits the past.

use super::machine::Kernel;
use super::mode::{Context, Mode, feature};
use crate::engine::State;

/// The solver's door to the kernel.
pub(crate) trait Lookahead {
    /// Visits the spots of each color, and of each kind of piece but the first, as words of bits.
    fn visit_planes(&self, visit: &mut dyn FnMut(&[u64]));
    /// The hashes of the moves that can still be repeated.
    fn moves_seen(&self) -> &[u64];
    /// The hashes of the boards that a ban on repeats rules out.
    fn boards_seen(&self) -> &[u64];
    /// Whether a placement or jump of the last phase can ever be undone.
    fn boards_can_return(&self) -> bool;
    /// Whether a board can return after a capture.
    fn captures_can_be_undone(&self) -> bool;

    /// Forgets every board, and all but the first `kept` moves.
    fn forget(&mut self, kept: usize);
    /// Keeps limits of more than three turns from ending the next move's turn.
    fn stop_clock(&mut self);
}

impl<const W: usize, M: Mode> Lookahead for Kernel<W, M> {
    fn visit_planes(&self, visit: &mut dyn FnMut(&[u64])) {
        let cx = Context::new(&self.tables, self.mode);
        self.position.by_color[..cx.colors].iter().for_each(|plane| visit(&plane.0));
        if cx.uses(feature::SEVERAL_KINDS) {
            (1..cx.pieces).for_each(|piece| visit(&self.position.of_kind(cx, piece).0));
        }
    }

    fn moves_seen(&self) -> &[u64] {
        self.position.moves_seen.keys()
    }

    fn boards_seen(&self) -> &[u64] {
        self.position.boards_seen.keys()
    }

    fn boards_can_return(&self) -> bool {
        let mut last_roles = self.tables.roles.iter().rev().take(self.tables.players);
        !self.tables.traits.placing_is_final
            || last_roles.any(|role| role.movers.iter().any(|mover| !role.kinds[mover.first.piece()].one_way))
    }

    fn captures_can_be_undone(&self) -> bool {
        !self.tables.traits.placing_is_final || self.tables.traits.converts
    }

    fn forget(&mut self, kept: usize) {
        self.position.moves_seen.truncate(kept);
        self.position.boards_seen.clear();
    }

    fn stop_clock(&mut self) {
        let turn = &mut self.position.turn;
        // The first two turns stay apart, since the swap belongs to the second.
        turn.turns = turn.turns.min(2);
        turn.deadline = u32::MAX;
    }
}

impl State {
    #[inline]
    pub(crate) fn lookahead(&self) -> &dyn Lookahead {
        &*self.machine
    }

    #[inline]
    pub(crate) fn lookahead_mut(&mut self) -> &mut dyn Lookahead {
        &mut *self.machine
    }
}
