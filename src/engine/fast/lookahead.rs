//! What the solver reads from a position, and the ways in which it edits the past.

use super::causes::Tallies;
use super::machine::Kernel;
use super::mode::{Context, Mode, feature};
use super::position::{COLOR_SLOTS, Position};
use super::roles::Role;
use crate::engine::turn::Turn;
use crate::engine::{Move, Stage, State};
use crate::rules::{Lull, Past};

/// All that a position holds besides the pieces on its board.
pub(in crate::engine) struct OffBoard<'a> {
    pub turn: &'a Turn,
    /// By piece, then by color.
    pub reserves: &'a [[u32; COLOR_SLOTS]],
    /// The hashes of the moves that can still be repeated.
    pub moves_seen: &'a [u64],
    /// The hashes of the boards that a ban on repeats rules out.
    pub boards_seen: &'a [u64],
    /// If the game keeps them.
    pub(super) tallies: Option<&'a Tallies>,
    /// A hash of the kinds that promoted pieces first were, or 0. The other marks are planes.
    pub origins: u64,
    /// What is to become of the piece in mid-move, as a number.
    pub pending: u16,
}

/// The solver's door to the kernel.
pub(in crate::engine) trait Lookahead {
    fn off_board(&self) -> OffBoard<'_>;
    /// Visits the spots of each color, and of each kind of piece but the first and of each mark, as words of bits.
    fn visit_planes(&self, visit: &mut dyn FnMut(&[u64]));
    fn boards_can_return(&self) -> bool;
    fn captures_can_be_undone(&self) -> bool;
    fn lulls_restart_in_circles(&self) -> bool;

    /// Forgets every board, and all but the first `kept` moves.
    fn forget(&mut self, kept: usize);
    fn stop_clock(&mut self);
    fn put_off_default_limit(&mut self);
}

impl<const W: usize, M: Mode> Lookahead for Kernel<W, M> {
    fn off_board(&self) -> OffBoard<'_> {
        let Position {
            turn,
            reserves,
            moves_seen,
            boards_seen,
            marks,
            tallies,
            // The machine gives these itself.
            ledger: _,
            agenda: _,
            counts: _,
            cards: _,
            backs: _,
            // These are the planes.
            by_color: _,
            by_kind: _,
            claims: _,
            // These follow from the planes.
            occupied: _,
            kinds: _,
            hash: _,
            free_spots: _,
            lines: _,
            joined: _,
            // No game with secrets is solved.
            secrets: _,
            // These only report on the last move.
            events: _,
            // A true position is not being probed.
            probing: _,
        } = &self.position;
        let reserves = &reserves[..self.tables.rules.pieces.len()];
        let (tallies, (origins, pending)) =
            ((self.tables.features & feature::TALLIES != 0).then_some(tallies), marks.beside_planes());
        OffBoard {
            turn,
            reserves,
            moves_seen: moves_seen.keys(),
            boards_seen: boards_seen.keys(),
            tallies,
            origins,
            pending,
        }
    }

    fn visit_planes(&self, visit: &mut dyn FnMut(&[u64])) {
        let cx = Context::new(&self.tables, self.mode);
        self.position.by_color[..cx.colors].iter().for_each(|plane| visit(&plane.0));
        if cx.uses(feature::SEVERAL_KINDS) {
            (1..cx.pieces).for_each(|piece| visit(&self.position.of_kind(cx, piece).0));
        }
        if cx.rules.claiming.applies() {
            self.position.planes_of_claims(cx.shared()).for_each(|plane| visit(&plane.0));
        }
        if cx.uses(feature::GENERAL_PIECES) {
            self.position.marks.planes().iter().for_each(|plane| visit(&plane.0));
        }
    }

    fn boards_can_return(&self) -> bool {
        let mut last_roles = self.tables.roles.iter().rev().take(self.tables.players);
        !self.tables.traits.placing_is_final
            || self.tables.traits.effects.has_options
            || last_roles.any(|role| role.movers.iter().any(|mover| !role.kinds[mover.first.piece()].one_way))
    }

    fn captures_can_be_undone(&self) -> bool {
        !self.tables.traits.placing_is_final || self.tables.traits.converts
    }

    fn lulls_restart_in_circles(&self) -> bool {
        let restarts = |role: &Role<W>, lull: &Lull| {
            self.captures_can_be_undone()
                || self.tables.traits.effects.rearranges
                || role
                    .movers
                    .iter()
                    .map(|mover| mover.first.piece())
                    .any(|piece| lull.moves_of.contains(piece) && !role.kinds[piece].one_way)
        };
        let mut last_roles = self.tables.roles.iter().rev().take(self.tables.players);
        last_roles.any(|role| role.causes.lulls.iter().any(|(_, lull)| restarts(role, lull)))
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
        self.position.tallies.lull_ends.fill(u32::MAX);
    }

    fn put_off_default_limit(&mut self) {
        let Position { turn, tallies, .. } = &mut self.position;
        let phase = &self.tables.rules.phases[usize::from(turn.phase)];
        if turn.turns > 2 && phase.turn_limit().is_none() {
            let played = std::mem::replace(&mut turn.turns, 2) - 2;
            let quiet = phase.quiet_turn_limit().map(|_| &mut turn.deadline);
            let ends = tallies.lull_ends.iter_mut().filter(|end| !matches!(**end, 0 | u32::MAX));
            ends.chain(quiet).for_each(|end| *end = end.saturating_sub(played));
        }
    }
}

impl State {
    /// Whether a placement or a move of the last phase can ever be undone.
    pub(crate) fn boards_can_return(&self) -> bool {
        self.machine.boards_can_return()
    }

    /// Whether a board can return after a capture.
    pub(crate) fn captures_can_be_undone(&self) -> bool {
        self.machine.captures_can_be_undone()
    }

    /// Whether a move that restarts a lull of the last phase can be undone.
    pub(crate) fn lulls_restart_in_circles(&self) -> bool {
        self.machine.lulls_restart_in_circles()
    }

    /// Whether the second player can still swap, now or later.
    pub(crate) fn swap_is_open(&self, past: &Past) -> bool {
        self.turn().swap_is_open(past)
    }

    /// How many turns can be played before a limit of the last phase can make a stalemate.
    #[inline]
    pub(crate) fn turns_before_limit(&self, past: &Past) -> u32 {
        let turn = self.turn();
        if turn.is_in_last_phase(past) {
            let lull_ends = self.machine.off_board().tallies.into_iter().flat_map(|tallies| tallies.lull_ends);
            lull_ends.fold(turn.deadline, u32::min).saturating_sub(turn.turns)
        } else {
            past.last_phase().shortest_limit
        }
    }

    /// The player to move, if their turn is of one move, all of it is still to come, and nothing is pending.
    pub(crate) fn player_of_single_move(&self) -> Option<usize> {
        let Turn {
            stage,
            player,
            moves_made,
            moves_allowed,
            looming,
            // A check may hold already, and be waiting for this move.
            disturbed,
            // These belong to other stages.
            arrival: _,
            end: _,
            // These count towards rules that the caller can see.
            phase: _,
            turns: _,
            deadline: _,
            passes: _,
            last_mover: _,
            captures: _,
            played_before: _,
            swapped: _,
            // These make no difference to a move of a piece.
            begun: _,
            counts_changed: _,
        } = *self.turn();
        ((stage, moves_made, moves_allowed, looming, disturbed) == (Stage::Free, 0, 1, None, false))
            .then_some(player.into())
    }

    /// Makes a legal move and, in the last phase, forgets it.
    #[inline]
    pub(crate) fn apply_and_forget(&mut self, legal: Move, past: &Past) {
        let OffBoard { turn, moves_seen, .. } = self.machine.off_board();
        let (count, oldest) = (moves_seen.len(), moves_seen.first().copied());
        // A first turn that differs from a later one on the same board is no part of a circle.
        let opening = usize::from((past.swap || past.first_turn) && turn.is_first());
        self.apply(legal);
        if self.turn().is_in_last_phase(past) {
            // A move that cannot be undone has emptied the memory, but for the position that it left.
            let was_emptied =
                past.last_phase().positions && self.machine.off_board().moves_seen.first().copied() != oldest;
            self.machine.forget(if was_emptied { 0 } else { count } + opening);
        }
    }

    /// In the last phase, keeps limits of more than three turns from ending the next move's turn.
    pub(crate) fn stop_clock(&mut self, past: &Past) {
        if self.turn().is_in_last_phase(past) {
            self.machine.stop_clock();
        }
    }

    /// Where a phase states no number of turns, sets its count back to 2. The limits that it does state stay as far off.
    #[inline]
    pub(crate) fn put_off_default_limit(&mut self) {
        self.machine.put_off_default_limit();
    }

    /// Roughly how much memory a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        let OffBoard { moves_seen, boards_seen, .. } = self.machine.off_board();
        // A remembered hash comes with up to eight words of filter, and a growing list with room to spare.
        let history = self.history().map_or(0, |history| 1024 + 2 * size_of_val(&history.entries[..]));
        history + 4096 + 20 * self.game().rules().board.spot_count() + 96 * (moves_seen.len() + boards_seen.len())
    }
}

impl Turn {
    pub(super) fn is_in_last_phase(&self, past: &Past) -> bool {
        usize::from(self.phase) + 1 == past.phases.len()
    }

    pub(in crate::engine) fn is_first(&self) -> bool {
        self.turns == 0 && !self.played_before
    }

    pub(super) fn swap_is_open(&self, past: &Past) -> bool {
        // Where own turns are counted the swap may come late, and it is safe to take it for open.
        past.swap && !self.swapped && (self.turns <= 1 || past.own_turns > 0)
    }
}
