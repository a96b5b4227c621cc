//! Captures by approach and by withdrawal, and the chains that are made of them.

use super::army::{Arrival, Unit};
use crate::board::{Bits, Spot};
use crate::engine::Move;
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::rules::Kinds;

/// What a travel could take on one side.
#[derive(Clone, Copy, Default)]
pub(super) struct Run<const W: usize> {
    pub captives: Bits<W>,
    /// The nearest of them, by which they are picked.
    pub head: Option<Spot>,
}

impl<const W: usize> Position<W> {
    /// The runs ahead of a travel and behind it, were the pieces on `gone` no longer there.
    #[inline(never)]
    pub(super) fn runs(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        unit: &Unit<W>,
        [from, to]: [Spot; 2],
        gone: Bits<W>,
    ) -> [Run<W>; 2] {
        let Some(course) = cx.rules.board.course(from, to) else { return Default::default() };
        let gone = gone | Bits::single(from) | Bits::single(to);
        let (enemies, prey) = (self.enemies(cx, role), self.prey(cx, role));
        [(true, course.ahead), (false, course.behind)].map(|(side, spots)| {
            let mut captives = Bits::EMPTY;
            for (arrival, guard) in &unit.on_arrival {
                if matches!(arrival, Arrival::Run { ahead } if *ahead == side) {
                    let named = if cx.general.hunted.is_empty() { Kinds::NONE } else { guard.terms.prey };
                    let members = (enemies | self.only(cx, named, self.by_color[cx.neutral])) - gone;
                    let run: Bits<W> = spots.iter().copied().take_while(|&spot| members.contains(spot)).collect();
                    captives |= self.only(cx, guard.terms.prey, prey & run);
                }
            }
            Run { captives, head: spots.iter().copied().find(|&spot| captives.contains(spot)) }
        })
    }

    /// The two runs between which the piece that has arrived is to pick.
    pub(super) fn runs_offered(&self, cx: Shared<'_, W>, role: &Role<W>) -> [Run<W>; 2] {
        let (arrival, from) = (self.turn.arrival, self.marks.came_from.unwrap_or(0).into());
        self.runs(cx, role, &role.army.units[arrival.piece()], [from, arrival.to()], Bits::EMPTY)
    }

    /// What the pick of a spot takes.
    #[inline(never)]
    pub(super) fn picked(&self, cx: Shared<'_, W>, role: &Role<W>, spot: Spot) -> Bits<W> {
        if !role.army.units[self.turn.arrival.piece()].takes_runs {
            return Bits::single(spot);
        }
        let run = self.runs_offered(cx, role).into_iter().find(|run| run.head == Some(spot));
        run.unwrap_or_default().captives
    }

    /// The empty spots on which the piece that has arrived would take another run, as the next move of its chain.
    #[inline(never)]
    pub(super) fn onward_spots(&self, cx: Shared<'_, W>, role: &Role<W>) -> Bits<W> {
        let (arrival, board) = (self.turn.arrival, &cx.rules.board);
        let (unit, at) = (&role.army.units[arrival.piece()], arrival.to());
        let trail = if unit.chain.never_revisits { self.marks.trail } else { Bits::EMPTY };
        let spots = (self.quiet_reach(cx, role, arrival.piece(), at) & role.open) - trail;
        let before = self.marks.came_from.and_then(|from| board.course(from.into(), at));
        let may_turn = |first: Spot| {
            before.as_ref().is_none_or(|before| {
                let goes_on = before.ahead.first() == Some(&first);
                !(unit.chain.never_turns_back && before.last == first)
                    && if goes_on { !unit.chain.changes_direction } else { !unit.chain.keeps_direction }
            })
        };
        let takes = |&to: &Spot| {
            board.course(at, to).is_some_and(|course| may_turn(course.first))
                && self.runs(cx, role, unit, [at, to], Bits::EMPTY).iter().any(|run| run.head.is_some())
        };
        spots.iter().filter(takes).collect()
    }

    /// Where the piece that has arrived can go on to with its chain.
    pub(super) fn chain_spots(&self, cx: Shared<'_, W>, role: &Role<W>, like: Move) -> Bits<W> {
        match role.army.units[like.piece()].takes_runs {
            true => self.onward_spots(cx, role),
            false => self.landings(cx, role, like, true, Bits::EMPTY),
        }
    }
}
