//! Captures by jumping, near or from afar.

use super::army::{ChainRules, Unit};
use super::ways::Guard;
use crate::board::{Bits, Board, Directions, Spot};
use crate::engine::fast::captures::Captures;
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Stage, Step};

pub(super) struct JumpRule<const W: usize> {
    /// As they are on the board.
    directions: Directions,
    chains: bool,
    flies: bool,
    guard: Guard<W>,
    /// By spot, where a captive could stand.
    over: Vec<Bits<W>>,
}

/// The jumps of one rule over one enemy.
struct Jumps<const W: usize> {
    over: Spot,
    landings: Bits<W>,
    chains: bool,
    flies: bool,
}

impl<const W: usize> JumpRule<W> {
    pub fn new(board: &Board, directions: Directions, chains: bool, flies: bool, guard: Guard<W>) -> Self {
        let over = |from: Spot| {
            let rays = board.rays(from, directions).filter(|_| guard.from.is_none_or(|spots| spots.contains(from)));
            rays.flat_map(|ray| ray[..ray.len() - 1].iter().take(if flies { usize::MAX } else { 1 })).copied().collect()
        };
        Self { directions, chains, flies, over: (0..board.spot_count()).map(over).collect(), guard }
    }
}

impl<const W: usize> Unit<W> {
    /// Whether there is prey where the piece on a spot could jump over it.
    #[inline(always)]
    pub fn might_jump(&self, from: Spot, prey: Bits<W>) -> bool {
        self.jumps.iter().any(|rule| rule.over[from].intersects(&prey))
    }

    /// Whether a chain that came from one spot to another may go on along a ray.
    fn may_turn(&self, board: &Board, came_from: Spot, at: Spot, ray: &[Spot]) -> bool {
        let ChainRules { never_turns_back, keeps_direction, .. } = self.chain;
        !(never_turns_back || keeps_direction)
            || board.course_of_jump(came_from, at).is_some_and(|(course, index)| {
                !(never_turns_back && course[index - 1] == ray[0])
                    && (!keeps_direction || course.get(index + 1) == Some(&ray[0]))
            })
    }
}

impl<const W: usize> Position<W> {
    /// Visits the jumps of the piece that makes a move like `like`. In a chain, those are the ones that go on with it.
    fn visit_jumps(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        like: Move,
        in_chain: bool,
        visit: &mut dyn FnMut(Jumps<W>),
    ) {
        let (unit, from, board) = (&role.army.units[like.piece()], like.from(), &cx.rules.board);
        let came_from = self.marks.came_from.filter(|_| in_chain);
        let trail = if in_chain && unit.chain.never_revisits { self.marks.trail } else { Bits::EMPTY };
        let (all_prey, is_empty) = (self.prey(cx, role), |spot: &&Spot| !self.occupied.contains(**spot));
        for rule in unit.jumps.iter().filter(|rule| rule.chains || !in_chain) {
            let prey = self.only(cx, rule.guard.terms.prey, all_prey) & rule.over[from];
            if prey.is_empty() || self.meeting(cx, role, &rule.guard.terms, Bits::single(from)).is_empty() {
                continue;
            }
            let reach = if rule.flies { usize::MAX } else { 1 };
            for ray in board.rays(from, rule.directions) {
                let gap = ray.iter().take(reach - 1).take_while(is_empty).count();
                let Some((&over, beyond)) = ray[gap..].split_first() else { continue };
                let goes_on = |last: u16| {
                    let line = board.rays(last.into(), Directions::ANY).filter(|line| line[0] != from);
                    let courses = line.filter_map(|line| Some((line.iter().position(|&it| it == from)?, line)));
                    courses.min_by_key(|course| course.0).is_some_and(|(at, line)| line.get(at + 1) == Some(&ray[0]))
                };
                if unit.chain.changes_direction && came_from.is_some_and(goes_on) {
                    continue;
                }
                if prey.contains(over) && came_from.is_none_or(|last| unit.may_turn(board, last.into(), from, ray)) {
                    let landings: Bits<W> = beyond.iter().take(reach).take_while(is_empty).copied().collect();
                    visit(Jumps {
                        over,
                        landings: (landings - trail) & role.open & rule.guard.onto,
                        chains: rule.chains,
                        flies: rule.flies,
                    });
                }
            }
        }
    }

    /// Where the piece that makes a move like `like` can jump to, with those of the spots of its `other` ways that no jump
    /// leads to. A move to such a spot is a jump, and so has to land as one.
    #[inline(never)]
    pub(super) fn landings(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        like: Move,
        in_chain: bool,
        mut other: Bits<W>,
    ) -> Bits<W> {
        let mut all = Bits::EMPTY;
        self.visit_jumps(cx, role, like, in_chain, &mut |Jumps { landings, chains, flies, over: _ }| {
            let goes_on = |&to: &Spot| {
                let jump = Move::travel(like.color(), like.piece(), like.from(), to);
                self.fits(cx, role, jump) && self.after(cx, role, jump).turn.stage == Stage::Step(Step::JumpOn)
            };
            let onward: Bits<W> = landings
                .iter()
                .filter(|_| chains && flies && landings.len() > 1 && self.agenda.occasion.is_none())
                .filter(goes_on)
                .collect();
            all |= if onward.is_empty() { landings } else { onward };
            other -= landings;
        });
        all | other
    }

    /// Whether the piece that has arrived has another jump of its chain, were nothing royal.
    #[inline(never)]
    pub(super) fn can_jump_on(&self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        let (arrival, mut all) = (self.turn.arrival, Bits::<W>::EMPTY);
        let jump = |to| Move::travel(arrival.color(), arrival.piece(), arrival.to(), to);
        self.visit_jumps(cx, role, jump(0), true, &mut |jumps| all |= jumps.landings);
        if role.army.units[arrival.piece()].takes_runs {
            all = self.onward_spots(cx, role);
        }
        all.iter().any(|to| self.fits(cx, role, jump(to)))
    }

    /// Adds what a move takes by being a jump.
    #[inline(never)]
    pub(super) fn add_jumped(&self, cx: Shared<'_, W>, role: &Role<W>, plain: Move, taken: &mut Captures<W>) {
        self.visit_jumps(cx, role, plain, self.marks.came_from.is_some(), &mut |jumps| {
            if jumps.landings.contains(plain.to()) {
                taken.captives.insert(jumps.over);
                (taken.jumps, taken.chains) = (true, taken.chains | jumps.chains);
            }
        });
    }
}
