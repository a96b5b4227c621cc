//! Check. Where pieces only cover, a threat is read from their tables, and most moves are known to be safe untried.

use super::army::BLOCK;
use super::paths::Access;
use super::rays::{Between, Reached};
use super::walks::Layout;
use crate::board::{Bits, Spot};
use crate::engine::fast::captures::Captures;
use crate::engine::fast::choose::MenuKind;
use crate::engine::fast::menu::Menu;
use crate::engine::fast::mode::{Context, Mode, Shared};
use crate::engine::fast::position::{COLOR_SLOTS, Position};
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Stage};

/// With more royal pieces of a kind on a large board, it is quicker to ask what each enemy covers than who covers each.
const FEW_ROYALS: usize = 4;

/// Which moves of pieces that are not royal could leave a player in check, but for castling and en passant.
struct Exposure<const W: usize> {
    is_checked: bool,
    /// Those that leave one of these spots, or arrive on one of these.
    leaving: Bits<W>,
    arriving: Bits<W>,
    /// Those that do not leave such a spot and do not arrive on one of these are sure to.
    answers: Bits<W>,
}

impl<const W: usize> Position<W> {
    #[inline(always)]
    fn royals<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> Bits<W> {
        if self.probing.nothing_is_royal {
            Bits::EMPTY
        } else {
            self.only(cx, role.army.royals, self.own(cx, role.player))
        }
    }

    #[inline(never)]
    pub(in crate::engine::fast) fn is_in_check(&self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        let royals = self.royals(cx, role);
        match cx.general.reads_threats {
            _ if royals.is_empty() => false,
            true => self.exposure_shared(cx, role).is_checked,
            false if self.ledger.is_out(role.player) => false,
            false if cx.general.bounds_threats && !self.exposure_shared(cx, role).is_checked => false,
            false => self.is_threatened(cx, role, royals),
        }
    }

    /// The pieces of one enemy that might cover a piece on `target`.
    #[inline(always)]
    fn suspects<M: Mode>(&self, cx: Context<'_, W, M>, foe: &Role<W>, target: Spot) -> Bits<W> {
        let mut pieces = Bits::EMPTY;
        // Whole blocks are read as vectors, and most games have only one.
        for (by_spot, block) in foe.army.threats.iter().zip(self.by_kind.as_chunks::<BLOCK>().0) {
            for (&sources, &kind) in by_spot[target].iter().zip(block) {
                pieces |= sources & kind;
            }
        }
        if foe.open.contains(target) { self.free_to_cover(cx, foe, pieces) } else { Bits::EMPTY }
    }

    /// Those of some pieces that are one enemy's, and do not wait for its reserve.
    #[inline(always)]
    fn free_to_cover<M: Mode>(&self, cx: Context<'_, W, M>, foe: &Role<W>, mut pieces: Bits<W>) -> Bits<W> {
        for kind in foe.army.waiting.iter() {
            if foe.places && self.reserves[kind][foe.player] > 0 {
                pieces -= self.of_kind(cx, kind);
            }
        }
        pieces & self.by_color[foe.player % COLOR_SLOTS]
    }

    /// Whether an enemy could cover a piece of some kind on `target`, if just these spots were occupied and the enemies on
    /// `gone` were not.
    #[inline(always)]
    fn is_attacked<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        (target, kind): (Spot, usize),
        occupied: Bits<W>,
        gone: Bits<W>,
    ) -> bool {
        for &foe in &role.army.foes {
            let foe = self.role_of(cx, foe);
            let mut pieces = self.suspects(cx, foe, target) - gone;
            while let Some(from) = pieces.pop_first() {
                let covers = match foe.army.paths.as_ref().map(|paths| paths.between(self.kind_on(from), from, target))
                {
                    Some(path) if path.covering != Access::ASK => path.is_open(path.covering, occupied),
                    _ => self.would_cover(cx.shared(), foe, from, (Bits::single(target), kind), occupied, gone),
                };
                if covers {
                    return true;
                }
            }
        }
        false
    }

    /// The same for any of several targets, with one look at each enemy.
    #[inline(never)]
    fn is_any_attacked(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        (targets, kind): (Bits<W>, usize),
        occupied: Bits<W>,
        gone: Bits<W>,
    ) -> bool {
        role.army.foes.iter().map(|&foe| self.role_of(cx, foe)).any(|foe| {
            let pieces = self.free_to_cover(cx, foe, self.occupied - gone);
            pieces.iter().any(|from| self.would_cover(cx, foe, from, (targets & foe.open, kind), occupied, gone))
        })
    }

    #[inline(never)]
    fn would_cover(
        &self,
        cx: Shared<'_, W>,
        foe: &Role<W>,
        from: Spot,
        (targets, kind): (Bits<W>, usize),
        occupied: Bits<W>,
        gone: Bits<W>,
    ) -> bool {
        let own = self.by_color[foe.player] - gone;
        let friends = foe.partner.map_or(own, |partner| own | (self.by_color[partner] - gone));
        let layout =
            Layout { occupied, own, enemies: occupied - friends - (self.by_color[cx.neutral] - gone), steps: 0 };
        foe.army.units[self.kind_on(from)].ways.iter().any(|ways| {
            ways.terms.prey.contains(kind)
                && (!ways.terms.first_move || self.marks.unmoved.contains(from))
                && ways.reach(&cx.rules.board, from, &layout).covering.intersects(&targets)
        })
    }

    #[inline(never)]
    fn exposure_shared(&self, cx: Shared<'_, W>, role: &Role<W>) -> Exposure<W> {
        self.exposure(cx, role)
    }

    #[inline(always)]
    fn exposure<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> Exposure<W> {
        let mut exposure =
            Exposure { is_checked: false, leaving: Bits::EMPTY, arriving: Bits::EMPTY, answers: cx.spots };
        for kind in role.army.royals.iter() {
            let mut targets = self.of_kind(cx, kind) & self.own(cx, role.player);
            while let Some(target) = targets.pop_first() {
                for &foe in &role.army.foes {
                    self.add_threats(cx, self.role_of(cx, foe), (target, kind), &mut exposure);
                }
            }
        }
        exposure
    }

    #[inline(always)]
    fn add_threats<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        foe: &Role<W>,
        (target, kind): (Spot, usize),
        exposure: &mut Exposure<W>,
    ) {
        let mut pieces = self.suspects(cx, foe, target);
        while let Some(from) = pieces.pop_first() {
            for ways in &foe.army.units[self.kind_on(from)].ways {
                if !ways.terms.prey.contains(kind) || ways.terms.first_move && !self.marks.unmoved.contains(from) {
                    continue;
                }
                let mut between = Between::default();
                let mut covers = ways.rays[from].examine(target, self.occupied, &mut between);
                for walk in ways.walks.iter().filter(|walk| walk.lands.covering.contains(target)) {
                    let mut reached = Reached::default();
                    walk.add_to(&mut reached, &cx.rules.board, from, &self.layout(cx, foe));
                    covers |= reached.covering.contains(target);
                    between = Between { all: cx.spots, leaving: cx.spots, arriving: cx.spots };
                }
                exposure.leaving |= between.leaving;
                exposure.arriving |= between.arriving;
                if covers {
                    (exposure.is_checked, exposure.arriving) = (true, cx.spots);
                    exposure.answers &= between.all | Bits::single(from);
                }
            }
        }
    }

    /// Whether a move, which leaves a piece of the kind `arrives_as`, leaves its maker in check. Threats must be readable.
    #[inline(always)]
    fn exposes<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        plain: Move,
        arrives_as: usize,
        captives: Bits<W>,
    ) -> bool {
        let (to, left) =
            (Bits::single(plain.to()), if plain.travels() { Bits::single(plain.from()) } else { Bits::EMPTY });
        let occupied = (self.occupied - left - captives) | to;
        for kind in role.army.royals.iter() {
            let mut targets = (self.by_kind[kind] & self.by_color[role.player % COLOR_SLOTS]) - left;
            targets |= if kind == arrives_as { to } else { Bits::EMPTY };
            if const { W > 2 } && targets.len() > FEW_ROYALS {
                if self.is_any_attacked(cx.shared(), role, (targets, kind), occupied, captives) {
                    return true;
                }
                continue;
            }
            while let Some(target) = targets.pop_first() {
                if self.is_attacked(cx, role, (target, kind), occupied, captives) {
                    return true;
                }
            }
        }
        false
    }

    /// Whether a move that takes `taken`, and would be legal if nothing were royal, is legal.
    #[inline(always)]
    pub(in crate::engine::fast) fn is_safe<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        chosen: Move,
        taken: &Captures<W>,
    ) -> bool {
        if self.probing.nothing_is_royal {
            return !role.forbids || self.can_end_well(cx.shared(), role, chosen);
        }
        let cannot_fail = role.army.royals.is_empty() && !role.forbids;
        if !chosen.arrives() {
            return cannot_fail || self.can_end_well(cx.shared(), role, chosen);
        }
        let plain = self.plain(chosen);
        let unit = &role.army.units[plain.piece()];
        let leaves_no_check = if cannot_fail {
            true
        } else if let Some(castle) = self.castle_of(cx, plain) {
            self.can_castle(cx.shared(), role, chosen, castle.course)
        } else if cx.general.reads_threats {
            let outcome = unit.promotions.outcome(plain, chosen.choice()).map(|(into, _)| into);
            let arrives_as = outcome.or_else(|| unit.promotions.at_end(plain.to())).unwrap_or(plain.piece());
            !self.exposes(cx, role, plain, arrives_as, taken.captives)
        } else {
            self.can_end_well(cx.shared(), role, chosen)
        };
        let is_limited = unit.spares_checkmate && !plain.travels() && !self.probing.may_checkmate;
        leaves_no_check
            && !(is_limited
                && self.checking_spots(cx.shared(), role, plain.piece()).contains(plain.to())
                && self.gives_checkmate(cx.shared(), role, chosen))
    }

    #[inline(never)]
    fn can_castle(&self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move, course: Bits<W>) -> bool {
        let plain = self.plain(chosen);
        let is_safe_on = |spot| {
            if cx.general.reads_threats {
                let step = Move::travel(plain.color(), plain.piece(), plain.from(), spot);
                return !self.exposes(cx, role, step, plain.piece(), Bits::EMPTY);
            }
            let mut probe = self.probe(role.player);
            probe.shift(cx, plain.from(), spot);
            !probe.is_in_check(cx, role)
        };
        course.iter().all(is_safe_on) && self.can_end_well(cx, role, chosen)
    }

    /// The spots on which placing a piece might leave an enemy in check.
    #[inline(never)]
    fn checking_spots(&self, cx: Shared<'_, W>, role: &Role<W>, kind: usize) -> Bits<W> {
        let unit = &role.army.units[kind];
        // The last of a reserve frees its like on the board to move.
        if !cx.general.reads_threats || unit.waits_for_reserve || unit.promotions.has_any_at_end() {
            return cx.spots;
        }
        let mut spots = unit.promotions.on_arriving;
        for foe in role.army.foes.iter().map(|&foe| self.role_of(cx, foe)) {
            spots |= self.exposure_shared(cx, foe).arriving;
            self.royals(cx, foe).iter().for_each(|target| spots |= unit.threatens_from[target]);
        }
        spots
    }

    /// Takes the illegal moves out of a menu that has to be vetted.
    #[inline(always)]
    pub(in crate::engine::fast) fn sift<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        menu: &mut Menu,
        sort: MenuKind,
    ) {
        let is_legal = |candidate| self.is_admitted(cx.shared(), role, candidate, sort.only_captures);
        if !cx.general.reads_threats
            || role.vets_board
            || self.probing.nothing_is_royal
            || self.turn.stage != Stage::Free
        {
            return menu.retain(|_, word| word, is_legal);
        }
        let exposure = self.exposure(cx, role);
        let leaving = exposure.leaving
            | self.marks.castling & cx.general.castlers
            | self.only(cx, role.army.heirs, self.occupied);
        let (arriving, answers) = (exposure.arriving | self.marks.crossed, exposure.answers | self.marks.crossed);
        let is_heir = |first: Move| role.army.heirs.contains(first.piece());
        if exposure.is_checked {
            menu.narrow(|first| match first.travels() {
                true if leaving.contains(first.from()) => u64::MAX,
                false if is_heir(first) => u64::MAX,
                _ => answers.0[first.to() / 64 % W],
            });
        }
        let doubtful = |first: Move, word: u64| {
            let index = first.to() / 64 % W;
            match first.travels() {
                true if leaving.contains(first.from()) => word,
                true => word & arriving.0[index],
                false if is_heir(first) => word,
                false if word != 0 && role.army.units[first.piece()].spares_checkmate => {
                    word & (arriving | self.checking_spots(cx.shared(), role, first.piece())).0[index]
                }
                false => word & arriving.0[index],
            }
        };
        menu.retain(doubtful, is_legal);
    }
}
