//! Moves of as many steps as their line has pieces, as tables: a count of bits gives the target, and a mask what is between.

use super::army::Unit;
use super::draw::{MOST_DRAWS, MOST_REFUSED};
use super::walks::Walk;
use crate::board::{Bits, Board, Directions, Spot};
use crate::engine::fast::captures::Captures;
use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::position::{COLOR_SLOTS, Position};
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Random};

/// A ray, and the line of which it is a part.
#[derive(Clone, Copy, Default)]
struct Course<const W: usize> {
    line: Bits<W>,
    /// Where its spots begin in [`CountedLines::ends`], and how many it has.
    first: u32,
    length: u32,
}

pub(super) struct CountedLines<const W: usize> {
    /// Each spot has two to this power of courses, some of which may have no length.
    shift: u32,
    courses: Vec<Course<W>>,
    /// A spot of a ray, and those before it.
    ends: Vec<(Spot, Bits<W>)>,
}

impl<const W: usize> CountedLines<W> {
    pub fn new(board: &Board, directions: Directions) -> Self {
        let most = board.spots().iter().map(|from| board.rays(from, directions).count()).max().unwrap_or(0);
        let shift = most.next_power_of_two().ilog2();
        let mut table = Self { shift, courses: vec![Course::default(); board.spot_count() << shift], ends: Vec::new() };
        for from in board.spots().iter() {
            for (index, ray) in board.rays(from, directions).enumerate() {
                let (line, first) = (board.line_of(from, ray).iter().copied().collect(), table.ends.len() as u32);
                table.courses[(from << shift) + index] = Course { line, first, length: ray.len() as u32 };
                let mut between = Bits::EMPTY;
                for &to in ray {
                    table.ends.push((to, between));
                    between.insert(to);
                }
            }
        }
        table
    }

    pub fn len(&self) -> usize {
        self.courses.len() + self.ends.len()
    }

    /// Where the piece on a spot gets to along its `nth` course, whatever stands there.
    #[inline(always)]
    fn end(&self, from: Spot, nth: usize, occupied: Bits<W>, blockers: Bits<W>) -> Option<Spot> {
        let course = &self.courses[(from << self.shift) + nth];
        let index = ((course.line & occupied).len() as u32).wrapping_sub(1);
        let &(to, between) = (index < course.length).then(|| &self.ends[(course.first + index) as usize])?;
        (!between.intersects(&blockers)).then_some(to)
    }

    pub fn reach(&self, from: Spot, occupied: Bits<W>, blockers: Bits<W>) -> Bits<W> {
        (0..1 << self.shift).filter_map(|nth| self.end(from, nth, occupied, blockers)).collect()
    }
}

/// If each kind of piece has such moves and no others, the largest `shift` of their tables.
pub(super) fn widest<const W: usize>(units: &[Unit<W>], board: &Board) -> Option<u32> {
    let shift = |unit: &Unit<W>| {
        let [ways] = &unit.ways[..] else { return None };
        let [Walk { counted: Some(table), from, .. }] = &ways.walks[..] else { return None };
        let is_all = ways.terms.always_hold()
            && *from == board.spots().resized()
            && ways.rays.iter().all(|rays| rays.span() == Default::default())
            && unit.only_goes_by_its_ways()
            && unit.en_passant.is_none()
            && !unit.promotions.offers_choice;
        is_all.then_some(table.shift)
    };
    // Across joined edges two courses may end on one spot, which would be drawn twice as often.
    units.iter().try_fold(0, |widest, unit| Some(shift(unit)?.max(widest))).filter(|_| !board.has_joined_edges())
}

impl<const W: usize> Position<W> {
    /// As [`Self::draw_move`], for an army whose tables are at most so [wide](widest).
    #[inline(always)]
    pub(super) fn draw_counted_move<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        shift: u32,
        random: &mut Random,
        taken: &mut Captures<W>,
    ) -> Option<Move> {
        let (pieces, layout) = (self.by_color[role.player % COLOR_SLOTS], self.layout(cx, role));
        let (empty, prey, mut refused) = (role.open - self.occupied, self.prey(cx, role) & role.open, 0);
        for _ in 0..if pieces.is_empty() { 0 } else { MOST_DRAWS } {
            let n = random.below(pieces.len() << shift);
            let (from, nth) = (cx.nth_spot(&pieces, n >> shift), n % (1 << shift));
            let kind = self.kind_on(from);
            let walk = &role.army.units[kind].ways[0].walks[0];
            let Some(table) = walk.counted.as_ref().filter(|table| nth >> table.shift == 0) else { continue };
            let end = table.end(from, nth, self.occupied, self.occupied - walk.passed(&layout));
            let Some(to) = end.filter(|&to| (walk.lands.moving & empty | walk.lands.covering & prey).contains(to))
            else {
                continue;
            };
            let chosen = Move::travel(role.player, kind, from, to);
            if self.admits_drawn(cx, role, chosen, true, taken) {
                return Some(chosen);
            }
            refused += 1;
            if refused == MOST_REFUSED {
                break;
            }
        }
        None
    }
}
