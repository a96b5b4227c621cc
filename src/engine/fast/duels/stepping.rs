//! Runs of steps by a few fixed distances, which capture by covering.

use std::hint::select_unpredictable;
use std::mem::swap;

use super::Run;
use crate::board::{Bits, Spot};
use crate::engine::Random;
use crate::engine::fast::goals::{Count, Test};
use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::fast::shifts::pull;
use crate::rules::Fate;

const LANES: usize = 4;

/// How one player's pieces step, and what could end the game.
pub(in crate::engine::fast) struct Stepper<const W: usize> {
    /// As [`Shifts::steps`](crate::engine::fast::kinds::Shifts::steps), filled up with lanes that no spot has.
    lanes: [(i32, Bits<W>, Bits<W>); LANES],
    open: Bits<W>,
    goals: Bits<W>,
    /// No check holds while the enemy has so many pieces on the board, and the player has made fewer captures than that.
    safe_enemies: u32,
    winning_captures: u32,
    /// Whether the checks are tested after every capture.
    has_counts: bool,
}

impl<const W: usize> Stepper<W> {
    pub(super) fn of(role: &Role<W>) -> Option<Self> {
        let kind = &role.kinds[0];
        let shifts = kind.shifts.as_ref().filter(|it| it.jumps.is_empty() && it.until_down_to.is_none())?;
        let only_steps = role.stocks.is_empty() && role.movers.len() == 1 && !role.every_move_captures;
        if !only_steps || shifts.steps.len() > LANES || kind.captives != Fate::Removed {
            return None;
        }
        let lanes =
            std::array::from_fn(|lane| shifts.steps.get(lane).copied().unwrap_or((0, Bits::EMPTY, Bits::EMPTY)));
        let mut stepper = Self {
            lanes,
            open: role.open,
            goals: Bits::EMPTY,
            safe_enemies: 0,
            winning_captures: u32::MAX,
            has_counts: false,
        };
        for goal in &role.goals {
            match goal.test {
                Test::Reach { ref region, piece: _ } | Test::Fill(ref region) => stepper.goals |= region[role.player],
                Test::Count(Count::Captured(least)) => stepper.winning_captures = stepper.winning_captures.min(least),
                Test::Count(Count::Fewer { than, .. }) => stepper.safe_enemies = stepper.safe_enemies.max(than),
                _ => return None,
            }
            stepper.has_counts |= matches!(goal.test, Test::Count(_));
        }
        Some(stepper)
    }

    /// The start and the target of any of its moves.
    #[inline(always)]
    fn draw<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        own: Bits<W>,
        enemies: Bits<W>,
        random: &mut Random,
    ) -> Option<(Spot, Spot)> {
        let (empty, prey) = (self.open - (own | enemies), enemies & self.open);
        let (mut sources, mut before, mut count) = ([Bits::EMPTY; LANES], [0; LANES], 0);
        for (lane, &(distance, onto_empty, onto_enemy)) in self.lanes.iter().enumerate() {
            sources[lane] = own & (pull(empty, distance) & onto_empty | pull(prey, distance) & onto_enemy);
            before[lane] = count;
            count += sources[lane].len();
        }
        if count == 0 {
            return None;
        }
        let n = random.below(count);
        let (mut spots, mut skipped, mut distance) = (sources[0], 0, self.lanes[0].0);
        for lane in 1..LANES {
            let is_past = n >= before[lane];
            for word in 0..W {
                spots.0[word] = select_unpredictable(is_past, sources[lane].0[word], spots.0[word]);
            }
            skipped = select_unpredictable(is_past, before[lane], skipped);
            distance = select_unpredictable(is_past, self.lanes[lane].0, distance);
        }
        let from = cx.nth_spot(&spots, n - skipped);
        Some((from, from.wrapping_add_signed(distance as isize)))
    }
}

/// One player's part in a run.
struct Side<'a, const W: usize> {
    stepper: &'a Stepper<W>,
    pieces: Bits<W>,
    /// How many more captures cannot meet a check.
    safe_captures: i64,
}

impl<const W: usize> Position<W> {
    #[inline(always)]
    pub(super) fn run_steps<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        steppers: &[Stepper<W>; 2],
        random: &mut Random,
        most: u32,
    ) -> Run {
        let (players, mut run, mut has_captured) = (self.duellists(), Run { moves: 0, last: 0 }, false);
        let [mut own, mut other] = players.map(
            #[inline(always)]
            |player| {
                let stepper = &steppers[player];
                let spare_enemies = self.by_color[player ^ 1].len() as i64 - i64::from(stepper.safe_enemies);
                let spare_captures = i64::from(stepper.winning_captures) - 1 - i64::from(self.turn.captures[player]);
                Side { stepper, pieces: self.by_color[player], safe_captures: spare_enemies.min(spare_captures) }
            },
        );
        while run.moves < most {
            let Some((from, to)) = own.stepper.draw(cx, own.pieces, other.pieces, random) else { break };
            let target = Bits::single(to);
            has_captured = other.pieces.intersects(&target);
            own.pieces ^= Bits::single(from) | target;
            other.pieces -= target;
            own.safe_captures -= i64::from(has_captured);
            swap(&mut own, &mut other);
            run = Run { moves: run.moves + 1, last: to };
            if other.stepper.goals.intersects(&target) || other.safe_captures < 0 {
                break;
            }
        }
        let to_move = players[0] ^ (run.moves & 1) as usize;
        for (player, side) in [(to_move, own), (to_move ^ 1, other)] {
            let lost = (self.by_color[player].len() - side.pieces.len()) as u32;
            self.by_color[player] = side.pieces;
            self.turn.captures[player ^ 1] = self.turn.captures[player ^ 1].saturating_add(lost);
            // Testing the checks would have cleared it.
            self.turn.counts_changed |= lost > 0 && !side.stepper.has_counts;
        }
        self.turn.counts_changed |= has_captured;
        run
    }
}
