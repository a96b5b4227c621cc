//! A random move without a menu. One of all the moves that the pieces might have is drawn, until it is a legal one.

use super::paths::{Access, Paths};
use crate::board::Bits;
use crate::engine::fast::captures::Captures;
use crate::engine::fast::mode::{Context, Mode, Shared};
use crate::engine::fast::position::{COLOR_SLOTS, Position};
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Random};

/// After so many draws that are blocked, or so many that are illegal for other reasons, a menu is quicker.
pub(super) const MOST_DRAWS: usize = 24;
pub(super) const MOST_REFUSED: usize = 2;
/// How many numbers are compared at once.
const BLOCK: usize = 16;

impl<const W: usize> Position<W> {
    /// One legal placement or travel, each as likely as any other, with its captures in `taken`. `None` if it gives up.
    #[inline(always)]
    pub(in crate::engine::fast) fn draw_move<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        random: &mut Random,
        taken: &mut Captures<W>,
    ) -> Option<Move> {
        let Some(paths) = &role.army.paths else {
            return self.draw_counted_move(cx, role, role.army.counted?, random, taken);
        };
        let (mut held, mut pieces) = (0_u64, self.by_color[role.player % COLOR_SLOTS]);
        for stock in role.stocks.iter().rev() {
            held = held << 1 | u64::from(self.reserve_for(stock.first) > 0);
        }
        for kind in role.army.waiting.iter() {
            if role.places && self.reserves[kind][role.player % COLOR_SLOTS] > 0 {
                pieces -= self.by_kind[kind];
            }
        }
        // For each piece, how many moves come before its own, and in the low byte its spot.
        let (mut starts, mut count, mut travels, stocks) = ([0_u32; 128 + BLOCK], 0, 0, held.count_ones() as usize);
        for (index, word) in pieces.0.into_iter().enumerate() {
            for from in Bits([word]).iter().map(|bit| 64 * index + bit) {
                starts[count % 128] = travels << 8 | from as u32;
                travels += paths.move_count(self.kind_on(from), from);
                count += 1;
            }
        }
        starts[count..][..BLOCK].fill(u32::MAX);
        let (empty, travels) = (role.open - self.occupied, travels as usize);
        let (room, mut refused) = (empty.len(), 0);
        let (all, prey) = (travels + stocks * room, self.prey(cx, role) & role.open);
        for _ in 0..if all == 0 { 0 } else { MOST_DRAWS } {
            let n = random.below(all);
            let drawn = if n < travels {
                let start = starts[(count_up_to(&starts, count, (n as u32) << 8 | 255) - 1) % 128] as usize;
                self.nth_travel(cx, role, paths, (start & 255, n - (start >> 8)), (empty, prey))
            } else {
                let n = (n - travels) as u32;
                let stock = &role.stocks[cx.mode.nth_bit(held, n / room as u32) as usize];
                let to = cx.nth_spot(&empty, (n % room as u32) as usize);
                (stock.allowed.contains(to) && !self.is_shunned(cx, role, stock.first.piece(), to))
                    .then_some((stock.first.placed_on(to), true))
            };
            let Some((chosen, is_simple)) = drawn else { continue };
            if self.admits_drawn(cx, role, chosen, is_simple, taken) {
                return Some(chosen);
            }
            refused += 1;
            if refused == MOST_REFUSED {
                break;
            }
        }
        None
    }

    /// Whether a move that nothing blocks is legal. It `is_simple` if it takes just what it lands on.
    #[inline(always)]
    pub(super) fn admits_drawn<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        chosen: Move,
        is_simple: bool,
        taken: &mut Captures<W>,
    ) -> bool {
        *taken = Captures { captives: self.occupied & Bits::single(chosen.to()), ..Captures::none() };
        let fits = is_simple && !role.vets_board && cx.general.reads_threats
            || cx.routines.vet(cx.tables, self, role, chosen, taken);
        fits && (!role.vets_threats || cx.routines.is_safe(cx.tables, self, role, chosen, taken))
    }

    /// The `n`th move of the piece on a spot unless it is blocked, and whether it takes just what it lands on.
    #[inline(always)]
    fn nth_travel<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        paths: &Paths<W>,
        (from, n): (usize, usize),
        (empty, prey): (Bits<W>, Bits<W>),
    ) -> Option<(Move, bool)> {
        let (chosen, path) = *paths.nth_move(self.kind_on(from), from, n);
        let to = chosen.to();
        let access = if self.occupied.contains(to) { path.covering } else { path.moving };
        if access == Access::ASK || self.marks.crossed.contains(to) {
            return self.reaches(cx.shared(), role, from, to).then_some((chosen, false));
        }
        ((empty | prey).contains(to) & path.is_open(access, self.occupied)).then_some((chosen, true))
    }

    #[inline(never)]
    fn reaches(&self, cx: Shared<'_, W>, role: &Role<W>, from: usize, to: usize) -> bool {
        let first = Move::travel(role.player, self.kind_on(from), from, 0);
        self.targets_of(cx, role, first, &self.layout(cx, role), (self.prey(cx, role), true)).contains(to)
    }
}

/// How many of the first `count` numbers are at most `limit`. Those after them in their block must be higher.
#[inline(always)]
fn count_up_to(numbers: &[u32; 128 + BLOCK], count: usize, limit: u32) -> usize {
    let (blocks, mut block) = (numbers.as_chunks::<BLOCK>().0, 0);
    while BLOCK * (block + 1) < count && blocks[block + 1][0] <= limit {
        block += 1;
    }
    BLOCK * block + blocks[block].iter().map(|&number| u32::from(number <= limit)).sum::<u32>() as usize
}
