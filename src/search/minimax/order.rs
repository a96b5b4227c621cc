//! In which order moves are tried.

use super::{DEEPEST, Minimax};
use crate::engine::Move;

const SLOT_BITS: u32 = 13;
const MOST_MERIT: i32 = 8_192;

/// The ranks, from the first to the last: the table's move, good captures, moves that refuted others, the rest.
pub(super) const KNOWN: i32 = i32::MAX;
pub(super) const GOOD_CAPTURE: i32 = 1 << 24;
pub(super) const REFUTATION: i32 = 1 << 20;

/// Which moves have refuted others.
pub(super) struct History {
    /// By player, and then by the move's slot.
    merit: [Vec<i16>; 2],
    /// By the slot of the move before.
    replies: Vec<Move>,
    /// By ply.
    killers: Vec<[Move; 2]>,
}

#[inline]
fn slot(chosen: Move) -> usize {
    (chosen.code().wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize
}

impl History {
    pub fn new() -> Self {
        let merit = [0, 1].map(|_| vec![0; 1 << SLOT_BITS]);
        Self { merit, replies: vec![Move::OFFER; 1 << SLOT_BITS], killers: vec![[Move::OFFER; 2]; DEEPEST + 1] }
    }

    #[inline]
    fn merit(&self, player: usize, chosen: Move) -> i32 {
        self.merit[player][slot(chosen)].into()
    }

    /// Credits the last of these moves with refuting `before`, and debits the others.
    #[inline]
    pub fn credit(&mut self, player: usize, ply: usize, depth: i32, before: Move, tried: &[(i32, Move)]) {
        let Some((&(_, best), others)) = tried.split_last() else { return };
        let bonus = (24 * depth * depth + 40).min(1_200);
        let others = others.iter().filter(|&&(rank, _)| rank < GOOD_CAPTURE).map(|&(_, other)| (other, -bonus));
        for (chosen, bonus) in others.chain([(best, bonus)]) {
            let merit = &mut self.merit[player][slot(chosen)];
            *merit += (bonus - i32::from(*merit) * bonus.abs() / MOST_MERIT) as i16;
        }
        self.replies[slot(before)] = best;
        if self.killers[ply][0] != best {
            self.killers[ply] = [best, self.killers[ply][0]];
        }
    }
}

impl Minimax {
    /// What a move that covers a piece takes, and whether it may lose more than that. The estimator must be at its position.
    #[inline]
    pub(super) fn exchange(&self, player: usize, chosen: Move) -> Option<(i32, bool)> {
        let prey = self.estimator.worth_on(chosen.to()).filter(|_| chosen.travels())?;
        let hunter = self.estimator.worth_on(chosen.from()).unwrap_or(0);
        Some((prey, 4 * hunter > 5 * prey && self.estimator.attacks(player ^ 1, chosen.to())))
    }

    /// A move's rank by what it takes and by how it has fared.
    #[inline]
    pub(super) fn rank(&self, player: usize, ply: usize, chosen: Move) -> i32 {
        let (history, before) = (&self.history, self.frames[ply].came_by);
        match self.exchange(player, chosen) {
            Some((prey, false)) if prey > 0 => {
                GOOD_CAPTURE + (16 * prey - self.estimator.worth_on(chosen.from()).unwrap_or(0)).max(0)
            }
            _ if chosen == history.killers[ply][0] => REFUTATION + 2,
            _ if chosen == history.killers[ply][1] => REFUTATION + 1,
            _ if chosen == history.replies[slot(before)] => REFUTATION,
            _ => history.merit(player, chosen) + if chosen.choice().is_some() { MOST_MERIT / 2 } else { 0 },
        }
    }
}

/// Brings the highest of the moves from `next` on to that place. Most nodes need only the first few.
#[inline]
pub(super) fn pick(ranked: &mut [(i32, Move)], next: usize) -> (i32, Move) {
    const PICKED_SINGLY: usize = 4;
    if next == PICKED_SINGLY {
        // Equal ranks are told apart, since the order of an unstable sort may differ between versions of Rust.
        ranked[next..].sort_unstable_by_key(|&(rank, chosen)| {
            std::cmp::Reverse(i64::from(rank) << 32 | i64::from(chosen.code()))
        });
    } else if next < PICKED_SINGLY {
        let highest = (next..ranked.len()).fold(next, |best, at| if ranked[at].0 > ranked[best].0 { at } else { best });
        ranked.swap(next, highest);
    }
    ranked[next]
}
