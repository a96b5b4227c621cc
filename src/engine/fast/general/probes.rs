//! Questions that only playing on can answer: the longest chain, and threats of any kind.

use std::cell::Cell;
use std::collections::HashMap;

use crate::board::Bits;
use crate::engine::fast::captures::Captures;
use crate::engine::fast::choose::MenuKind;
use crate::engine::fast::menu::Menu;
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::random::mix;
use crate::engine::{Move, Roll, Stage, Step};

/// How many positions are tried for one move, and how many steps deep. Past either, a chain counts as ending there.
const MOST_PROBES: u32 = 20_000;
const DEEPEST: u8 = 100;

thread_local!(static PROBES_LEFT: Cell<u32> = const { Cell::new(0) });

/// How a copy that is being tried differs from a true position.
#[derive(Clone, Copy, Default)]
pub(in crate::engine::fast) struct Probing {
    /// How many copies lie between it and the true one.
    pub depth: u8,
    pub(super) nothing_is_royal: bool,
    /// Whether `Never placed to give checkmate` is set aside.
    pub(super) may_checkmate: bool,
}

/// By position in mid-move, what [`Position::best_end`] found.
type Known = HashMap<u64, Option<u32>>;

impl<const W: usize> Position<W> {
    /// A copy to try things on, with a player to move.
    #[inline(never)]
    pub(in crate::engine::fast) fn probe(&self, player: usize) -> Box<Self> {
        PROBES_LEFT.set(if self.probing.depth == 0 { MOST_PROBES } else { PROBES_LEFT.get().saturating_sub(1) });
        let mut probe = Box::new(self.without_past());
        probe.probing.depth = self.probing.depth.saturating_add(1);
        probe.turn.player = player as u8;
        probe
    }

    /// Counts other work on a probe as so many probes.
    pub(in crate::engine::fast) fn spend_probes(&self, count: u32) {
        PROBES_LEFT.set(PROBES_LEFT.get().saturating_sub(count));
    }

    pub(in crate::engine::fast) fn is_spent(&self) -> bool {
        self.probing.depth >= DEEPEST || PROBES_LEFT.get() == 0
    }

    /// The position after a move from a menu, without any check or change of turn.
    #[inline(never)]
    pub(in crate::engine::fast) fn after(&self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move) -> Box<Self> {
        let (mut taken, mut next) = (Captures::none(), self.probe(role.player));
        cx.routines.vet(cx.tables, &next, role, chosen, &mut taken);
        cx.routines.make(cx.tables, &mut next, role, chosen, &taken);
        next
    }

    /// The most arrivals with which a move can be completed so that it may stand, or `None` if it cannot be. With
    /// `any`, the first such end will do.
    fn best_end(&self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move, any: bool, known: &mut Known) -> Option<u32> {
        let (mut next, own) = (self.after(cx, role, chosen), u32::from(chosen.arrives()));
        let step = match next.turn.stage {
            Stage::Step(_) if next.is_spent() => return Some(own),
            Stage::Step(step) => step,
            Stage::Free | Stage::Over => return next.ends_well(cx, role).then_some(own),
        };
        let key = next.key_in_mid_move(role, step);
        if let Some(rest) = known.get(&key) {
            return rest.map(|rest| own + rest);
        }
        let mut menu = Menu::new();
        menu.clear();
        next.offer_choices(cx, role, step, &mut menu);
        let choices = menu.moves().filter(|&choice| next.fits(cx, role, choice));
        let mut ends = choices.filter_map(|choice| next.best_end(cx, role, choice, any, known));
        let rest = if any { ends.next() } else { ends.max() };
        known.insert(key, rest);
        rest.map(|rest| own + rest)
    }

    fn key_in_mid_move(&self, role: &Role<W>, step: Step) -> u64 {
        let came_from = self.marks.came_from.map_or(0, |spot| u64::from(spot) + 1);
        let (becoming, kind) = (u64::from(self.marks.beside_planes().1), u64::from(step == Step::JumpOn));
        self.hash
            ^ self.marks.key()
            ^ if role.looks_ahead { self.agenda.key() } else { 0 }
            ^ mix(u64::from(self.turn.arrival.code()) | came_from << 32 | becoming << 44 | kind << 60)
    }

    /// Whether some way to complete a move leaves its maker out of check, and nothing that is forbidden.
    #[inline(never)]
    pub(super) fn can_end_well(&self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move) -> bool {
        self.best_end(cx, role, chosen, true, &mut Known::new()).is_some()
    }

    /// Where `Must capture as many as possible` applies, cuts a menu down to its legal moves that do so.
    #[inline(never)]
    pub(in crate::engine::fast) fn keep_longest(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        menu: &mut Menu,
        sort: MenuKind,
    ) -> MenuKind {
        if sort.vetted {
            cx.routines.sift(cx.tables, self, role, menu, sort);
        }
        let piece =
            |chosen| if self.turn.stage == Stage::Free { self.plain(chosen) } else { self.turn.arrival }.piece();
        if menu.len() > 1 && menu.moves().any(|chosen| role.army.longest.contains(piece(chosen))) {
            let mut known = Known::new();
            let lengths: Vec<_> =
                menu.moves().map(|chosen| self.best_end(cx, role, chosen, false, &mut known)).collect();
            let (longest, mut lengths) = (lengths.iter().max(), lengths.iter());
            menu.retain(|_, word| word, |_| lengths.next() == longest);
        }
        MenuKind { vetted: false, ..sort }
    }

    /// Whether an enemy could take one of `targets` with a complete move, were nothing royal.
    #[inline(never)]
    pub(super) fn is_threatened(&self, cx: Shared<'_, W>, role: &Role<W>, targets: Bits<W>) -> bool {
        role.army.foes.iter().filter(|&&foe| !self.ledger.is_out(foe)).any(|&foe| {
            let mut probe = self.probe(foe);
            probe.agenda.clear();
            (probe.turn.stage, probe.probing.nothing_is_royal) = (Stage::Free, true);
            (probe.marks.came_from, probe.marks.becoming, probe.marks.trail) = (None, None, Bits::EMPTY);
            for captive in std::mem::take(&mut probe.marks.doomed).iter() {
                probe.take_up(cx, captive);
            }
            let mut threatens = |roll| {
                probe.ledger.roll = roll;
                probe.can_take(cx, self.role_of(cx, foe), targets, &mut Known::new())
            };
            match cx.throws.is_empty() {
                true => threatens(Roll::default()),
                false => cx.throws.iter().any(|&throw| threatens(Roll::fresh(throw, &cx.rules.dice))),
            }
        })
    }

    fn can_take(&self, cx: Shared<'_, W>, role: &Role<W>, targets: Bits<W>, known: &mut Known) -> bool {
        let (mut menu, mut taken) = (Menu::new(), Captures::none());
        cx.routines.survey(cx.tables, self, role, false, &mut menu);
        menu.moves().any(|chosen| {
            if !cx.routines.vet(cx.tables, self, role, chosen, &mut taken) {
                return false;
            }
            let push = chosen.travels().then(|| self.push_of(cx, role, self.plain(chosen))).flatten();
            let Some(targets) = push.map_or(Some(targets), |push| push.carry(targets)) else {
                return !role.forbids || self.can_end_well(cx, role, chosen);
            };
            if taken.captives.intersects(&targets)
                || chosen.picks() && self.picked(cx, role, chosen.to()).intersects(&targets)
            {
                return !role.forbids || self.can_end_well(cx, role, chosen);
            }
            if !(taken.chains || taken.earns_pick || chosen.picks()) || self.is_spent() {
                return false;
            }
            let next = self.after(cx, role, chosen);
            let Stage::Step(step) = next.turn.stage else { return false };
            known.insert(next.key_in_mid_move(role, step), None).is_none() && next.can_take(cx, role, targets, known)
        })
    }

    /// Whether a placement checkmates an enemy who was not checkmated before.
    #[inline(never)]
    pub(super) fn gives_checkmate(&self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move) -> bool {
        let is_mated = |at: &Self, foe: usize| {
            at.is_in_check(cx, at.role_of(cx, foe)) && {
                let mut reply = at.probe(foe);
                reply.probing.may_checkmate = true;
                reply.agenda.clear();
                !reply.can_move(cx, foe)
            }
        };
        let next = self.after(cx, role, chosen);
        next.turn.stage == Stage::Free && role.army.foes.iter().any(|&foe| is_mated(&next, foe) && !is_mated(self, foe))
    }
}
