//! The door to the kernel, which hides its width and its build.

use std::any::Any;
use std::sync::Arc;

use super::captures::Captures;
use super::glance::Glance;
#[cfg(feature = "python")]
use super::layers::{Layer, Sundries};
use super::lookahead::Lookahead;
use super::mode::{Context, Mode};
use super::position::Position;
use super::tables::Tables;
use crate::board::{Spot, SpotSet};
use crate::engine::agenda::{Agenda, Ledger};
use crate::engine::turn::Turn;
use crate::engine::{Backs, CardState, Ending, Event, Move, Occupant, Outcome, Random, Setup};
use crate::rules::Measure;

/// What [`State`](crate::engine::State) asks of a position. Its methods of the same names say more.
pub(in crate::engine) trait Machine: Glance + Lookahead + Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn Machine>;
    fn still(&mut self) -> Box<dyn Machine>;
    /// `source` must be a position of the same game.
    fn copy_from(&mut self, source: &dyn Machine);
    fn equals(&self, other: &dyn Machine) -> bool;

    fn setup(&self) -> Setup;
    /// Becomes this position, with no earlier moves and no check tried.
    fn set_up(&mut self, setup: &Setup);
    /// Goes on from [`Self::set_up`] as after a move. Without `tests`, only a stalemate that looms or a lack of moves counts.
    fn judge_setup(&mut self, tests: bool);
    /// Goes on from [`Self::set_up`] by ending the game, which has effects, in this way.
    fn end_as(&mut self, ending: Ending);
    /// Goes on from [`Self::set_up`] with whatever was due.
    fn settle(&mut self);

    fn turn(&self) -> &Turn;
    fn cards(&self) -> Option<&CardState>;
    fn cards_mut(&mut self) -> Option<&mut CardState>;
    fn backs(&self) -> &Backs;
    fn ledger(&self) -> &Ledger;
    fn agenda(&self) -> &Agenda;
    fn occupied(&self) -> SpotSet;
    fn counts(&self) -> &[u16];
    fn occupant(&self, spot: Spot) -> Option<Occupant>;
    fn reserve(&self, color: usize, piece: usize) -> u32;
    fn score(&self, measure: Measure, player: usize) -> i64;
    /// Whether a board with this hash is banned as a repeat.
    fn has_seen_board(&self, hash: u64) -> bool;

    fn list_moves(&self, moves: &mut Vec<Move>);
    fn count_moves(&self, scratch: &mut Vec<Move>) -> usize;
    fn is_legal(&self, chosen: Move) -> bool;
    fn is_in_check(&self, player: usize) -> bool;
    fn must_capture(&self) -> bool;
    fn apply(&mut self, legal: Move);
    fn apply_reporting(&mut self, legal: Move) -> Vec<Event>;
    fn play_out(&mut self, random: &mut Random, limit: u64) -> u64;
    fn play_out_often(&self, random: &mut Random, limit: u64, outcomes: &mut [Option<Outcome>]) -> u64;

    /// Whether a playout from here is made in runs.
    #[cfg(test)]
    fn is_in_a_duel(&self) -> bool;

    /// The pieces that a player cannot see.
    fn hidden_from(&self, player: usize) -> SpotSet;
    /// Takes out all that `viewer` does not know, or without one, all that anyone does not know.
    fn conceal(&mut self, viewer: Option<usize>);
    /// Makes up what [`Self::conceal`] took out, and says whether that succeeded.
    fn imagine(&mut self, viewer: Option<usize>, random: &mut Random) -> bool;
    fn reopen_round(&mut self);

    #[cfg(feature = "python")]
    fn layer(&self, layer: Layer) -> SpotSet;
    /// See [`Position::only_placements`].
    #[cfg(feature = "python")]
    fn only_placements(&self) -> Option<(Move, u64)>;
    /// Sets `out[offsets[spot] + index]` to 1 for each spot that has `pieces[index]`.
    #[cfg(feature = "python")]
    fn paint_pieces(&self, pieces: &[Occupant], offsets: &[u32], out: &mut [f32]);
    #[cfg(feature = "python")]
    fn sundries(&self) -> Sundries<'_>;
    #[cfg(feature = "python")]
    fn forget_boards(&mut self);
}

#[derive(Clone)]
pub(super) struct Kernel<const W: usize, M> {
    pub tables: Arc<Tables<W>>,
    pub mode: M,
    pub position: Position<W>,
}

impl<const W: usize, M: Mode> Kernel<W, M> {
    #[inline(always)]
    fn cx(&self) -> Context<'_, W, M> {
        Context::new(&self.tables, self.mode)
    }

    #[inline(always)]
    fn parts(&mut self) -> (&mut Position<W>, Context<'_, W, M>) {
        (&mut self.position, Context::new(&self.tables, self.mode))
    }
}

impl<const W: usize, M: Mode> Machine for Kernel<W, M> {
    fn duplicate(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }

    fn still(&mut self) -> Box<dyn Machine> {
        let moves_seen = std::mem::take(&mut self.position.moves_seen);
        let copy = self.duplicate();
        self.position.moves_seen = moves_seen;
        copy
    }

    fn copy_from(&mut self, source: &dyn Machine) {
        let source: &Self = (source as &dyn Any).downcast_ref().expect("positions of one game have one kernel");
        let (position, cx) = self.parts();
        cx.mode.run(
            #[inline(always)]
            move || position.copy_from(cx, &source.position),
        );
    }

    fn equals(&self, other: &dyn Machine) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| self.position.equals(&other.position))
    }

    fn setup(&self) -> Setup {
        self.position.setup(self.cx().shared())
    }

    fn set_up(&mut self, setup: &Setup) {
        let (position, cx) = self.parts();
        position.set_up(cx.shared(), setup);
    }

    fn judge_setup(&mut self, tests: bool) {
        let (position, cx) = self.parts();
        position.judge_setup(cx.shared(), tests);
        position.forget_history(cx.shared());
    }

    fn settle(&mut self) {
        let (position, cx) = self.parts();
        position.settle_fully(cx.shared());
    }

    fn cards(&self) -> Option<&CardState> {
        self.position.cards.as_deref()
    }

    fn cards_mut(&mut self) -> Option<&mut CardState> {
        self.position.cards.as_deref_mut()
    }

    fn backs(&self) -> &Backs {
        &self.position.backs
    }

    fn end_as(&mut self, ending: Ending) {
        let (position, cx) = self.parts();
        position.end_as(cx.shared(), ending);
    }

    fn turn(&self) -> &Turn {
        &self.position.turn
    }

    fn ledger(&self) -> &Ledger {
        &self.position.ledger
    }

    fn agenda(&self) -> &Agenda {
        &self.position.agenda
    }

    fn counts(&self) -> &[u16] {
        &self.position.counts
    }

    fn occupied(&self) -> SpotSet {
        self.position.occupied.resized()
    }

    fn occupant(&self, spot: Spot) -> Option<Occupant> {
        (spot < 64 * W && self.position.occupied.contains(spot)).then(|| self.position.occupant(self.cx(), spot))
    }

    fn reserve(&self, color: usize, piece: usize) -> u32 {
        self.position.reserves[piece][color]
    }

    fn score(&self, measure: Measure, player: usize) -> i64 {
        self.position.score(self.cx().shared(), measure, player)
    }

    fn has_seen_board(&self, hash: u64) -> bool {
        self.position.boards_seen.contains(hash)
    }

    fn list_moves(&self, moves: &mut Vec<Move>) {
        self.position.list_moves(self.cx().shared(), moves);
    }

    fn count_moves(&self, scratch: &mut Vec<Move>) -> usize {
        self.position.count_moves(self.cx().shared(), scratch)
    }

    fn is_in_check(&self, player: usize) -> bool {
        self.position.is_in_check(self.cx().shared(), self.position.role_of(self.cx(), player))
    }

    fn is_legal(&self, chosen: Move) -> bool {
        self.position.is_legal(self.cx().shared(), chosen)
    }

    fn must_capture(&self) -> bool {
        self.position.must_capture(self.cx().shared())
    }

    fn apply(&mut self, legal: Move) {
        let (position, cx) = self.parts();
        cx.mode.run(
            #[inline(always)]
            move || {
                position.perform(cx, position.role(cx), legal, &mut Captures::none(), false);
                position.settle(cx);
            },
        );
    }

    fn apply_reporting(&mut self, legal: Move) -> Vec<Event> {
        let (position, cx) = self.parts();
        position.events = Some(Vec::new());
        position.apply(cx.shared(), legal);
        position.events.take().unwrap_or_default()
    }

    fn play_out(&mut self, random: &mut Random, limit: u64) -> u64 {
        let (position, cx) = self.parts();
        play_out(position, cx, random, limit)
    }

    fn play_out_often(&self, random: &mut Random, limit: u64, outcomes: &mut [Option<Outcome>]) -> u64 {
        let (cx, mut position, mut moves) = (self.cx(), self.position.clone(), 0);
        cx.mode.run(
            #[inline(always)]
            || {
                for slot in outcomes {
                    position.copy_from(cx, &self.position);
                    moves += play_out(&mut position, cx, random, limit);
                    let Some((outcome, _)) = position.turn.end else { break };
                    *slot = Some(outcome);
                }
            },
        );
        moves
    }

    #[cfg(test)]
    fn is_in_a_duel(&self) -> bool {
        self.position.duel(self.cx()).is_some()
    }

    fn hidden_from(&self, player: usize) -> SpotSet {
        self.position.hidden_from(self.cx().shared(), Some(player)).resized()
    }

    fn conceal(&mut self, viewer: Option<usize>) {
        let (position, cx) = self.parts();
        position.conceal(cx.shared(), viewer);
    }

    fn imagine(&mut self, viewer: Option<usize>, random: &mut Random) -> bool {
        let (position, cx) = self.parts();
        position.imagine(cx.shared(), viewer, random)
    }

    #[cfg(feature = "python")]
    fn layer(&self, layer: Layer) -> SpotSet {
        self.position.layer(self.cx().shared(), layer)
    }

    #[cfg(feature = "python")]
    fn only_placements(&self) -> Option<(Move, u64)> {
        self.position.only_placements(self.cx().shared())
    }

    #[cfg(feature = "python")]
    fn paint_pieces(&self, pieces: &[Occupant], offsets: &[u32], out: &mut [f32]) {
        self.position.paint_pieces(self.cx().shared(), pieces, offsets, out);
    }

    #[cfg(feature = "python")]
    fn sundries(&self) -> Sundries<'_> {
        self.position.sundries()
    }

    #[cfg(feature = "python")]
    fn forget_boards(&mut self) {
        self.position.forget_boards();
    }

    fn reopen_round(&mut self) {
        let phase = self.position.phase(self.cx());
        if phase.simultaneous {
            self.position.turn.player = phase.plays.iter().position(|&plays| plays).unwrap_or(0) as u8;
        }
    }
}

/// A function of its own, so that its callers share one copy of the playout loop.
#[inline(never)]
fn play_out<const W: usize, M: Mode>(
    position: &mut Position<W>,
    cx: Context<'_, W, M>,
    random: &mut Random,
    limit: u64,
) -> u64 {
    match position.duel(cx) {
        Some(duel) => cx.mode.run(
            #[inline(always)]
            move || position.play_duel(cx, duel, random, limit),
        ),
        None => cx.mode.run(
            #[inline(always)]
            move || position.play_out(cx, random, limit),
        ),
    }
}
