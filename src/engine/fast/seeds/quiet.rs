//! Runs of sowings at which nothing happens but that the turn passes. Each is one addition, looked up in a table.

use super::{Pits, SEED_KEYS, STORE};
use crate::board::{Bits, Spot};
use crate::engine::fast::mode::{Context, Mode, feature};
use crate::engine::fast::position::Position;
use crate::engine::{Random, mix};
use crate::rules::{Cause, Rules, Trigger};

const MOST_PITS: usize = 16;
/// The table is for pits with fewer seeds.
const MOST_SEEDS: usize = 32;

/// What the sowing of so many seeds from one pit does.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Sown {
    /// By pit, what is added, with wrapping.
    added: [u16; MOST_PITS],
    /// What is added to [`Position::sum_of_seeds`].
    key: u64,
    /// A bit for each number of seeds in the last pit at which something may happen. The highest is for all beyond.
    loud: u64,
    /// A bit for each pit that gets a seed.
    fed: u16,
    last: u8,
}

pub(super) struct Quiet(Vec<Sown>);

impl Quiet {
    /// `may_act` says whether a rule may act when a player's last seed brings a pit to so many.
    pub fn of(rules: &Rules, may_act: impl Fn(&Pits, usize, (Spot, u16)) -> bool) -> Option<Self> {
        let (phase, pits, count) = (&rules.phases[0], Pits::new(rules), rules.board.spot_count());
        let needs_no_look = |cause: &Cause| match cause {
            Cause::CannotMove | Cause::Occurs(_) | Cause::AllPass | Cause::Turns(_) | Cause::QuietTurns(_) => true,
            Cause::RepeatedMove | Cause::If(_) | Cause::Lull(_) => false,
        };
        let alternate = phase.moves_per_turn == 1
            && rules.first_turn_moves.is_none()
            && phase.plays.iter().all(|&plays| plays)
            && phase.reactions.iter().all(|it| it.trigger != Trigger::Start);
        if count > MOST_PITS || !alternate || !phase.stalemates.iter().all(|rule| needs_no_look(&rule.cause)) {
            return None;
        }
        let sown = |from: Spot, seeds: usize| {
            let player = usize::from(pits.sides[1] >> from & 1 != 0);
            let path = std::iter::successors(Some(from), |&at| Some(pits.next[player][at].into())).skip(1);
            let mut sown = Sown::default();
            sown.added[from] = (seeds as u16).wrapping_neg();
            sown.key = SEED_KEYS[from].wrapping_mul(seeds as u64).wrapping_neg();
            for at in path.filter(|&at| at != from || !pits.sowing.skips_start).take(seeds) {
                if at == usize::from(STORE) {
                    return Sown { loud: u64::MAX, ..Sown::default() };
                }
                sown.added[at] = sown.added[at].wrapping_add(1);
                (sown.key, sown.fed, sown.last) = (sown.key.wrapping_add(SEED_KEYS[at]), sown.fed | 1 << at, at as u8);
            }
            let loud = (0..63).filter(|&seeds| may_act(&pits, player, (sown.last.into(), seeds)));
            Sown { loud: loud.fold(1 << 63, |loud, seeds| loud | 1 << seeds), ..sown }
        };
        Some(Self((0..count * MOST_SEEDS).map(|index| sown(index / MOST_SEEDS, index % MOST_SEEDS)).collect()))
    }
}

impl<const W: usize> Position<W> {
    /// Makes up to `limit` random sowings while they are quiet. It returns how many, and any pit that was drawn and is not.
    #[inline(always)]
    pub(super) fn sow_quietly<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        quiet: &Quiet,
        random: &mut Random,
        limit: u64,
    ) -> (u64, Option<Spot>) {
        let turn = &self.turn;
        if turn.disturbed
            || turn.counts_changed
            || turn.passes > 0
            || self.ledger.passed != 0
            || cx.uses(feature::TURN_COUNTS)
        {
            return (0, None);
        }
        let limit = limit.min(turn.deadline.saturating_sub(turn.turns + 1).into());
        let (mut counts, mut seeded, mut player) = ([0; MOST_PITS], self.seeded(), usize::from(turn.player % 2));
        counts[..self.counts.len()].copy_from_slice(&self.counts);
        let remembers = self.role(cx).causes.counts_positions();
        let (mut sum, mut others) = (0, [0; 2]);
        if remembers {
            (sum, others) = (self.sum_of_seeds(), self.keys_without_seeds(cx));
        }
        let (mut made, mut loud) = (0, None);
        while made < limit {
            let own = Bits([seeded & cx.pits.sides[player]]);
            if own.is_empty() || own.0[0] == seeded {
                break;
            }
            let from = cx.draw_spot(&own, random);
            let seeds = usize::from(counts[from % MOST_PITS]);
            let sown = &quiet.0[from * MOST_SEEDS + seeds % MOST_SEEDS];
            let last = usize::from(sown.last) % MOST_PITS;
            let key = others[1 - player] ^ mix(sum.wrapping_add(sown.key));
            if seeds >= MOST_SEEDS
                || sown.loud >> counts[last].wrapping_add(sown.added[last]).min(63) & 1 != 0
                || remembers && self.moves_seen.contains(key)
            {
                loud = Some(from);
                break;
            }
            if remembers {
                self.moves_seen.insert(key);
            }
            counts = std::array::from_fn(|pit| counts[pit].wrapping_add(sown.added[pit]));
            (seeded, sum) = (seeded & !(1 << from) | u64::from(sown.fed), sum.wrapping_add(sown.key));
            (player, made) = (1 - player, made + 1);
        }
        if made > 0 {
            let length = self.counts.len();
            self.counts.copy_from_slice(&counts[..length]);
            (self.turn.player, self.turn.last_mover) = (player as u8, Some(1 - player as u8));
            self.turn.turns += made as u32;
        }
        (made, loud)
    }
}
