//! What a move takes, and whether the board that it leaves is allowed, worked out without making it.

use super::army::{Arrival, Unit};
use crate::board::{Bits, Spot};
use crate::engine::Move;
use crate::engine::fast::captures::{Captures, Partway, flanked};
use crate::engine::fast::generate::Wanted;
use crate::engine::fast::menu::Menu;
use crate::engine::fast::mode::{Context, Mode, Shared, feature};
use crate::engine::fast::position::{Position, piece_key};
use crate::engine::fast::roles::Role;
use crate::engine::fast::rows::RowFinder;
use crate::rules::Kinds;

impl<const W: usize> Position<W> {
    /// A placement or travel as it would be without a choice.
    #[inline(always)]
    pub(super) fn plain(&self, chosen: Move) -> Move {
        chosen.without_choice(|spot| self.kind_on(spot))
    }

    /// Works out what a move from a menu takes, and says whether it would be legal if nothing were royal.
    #[inline(always)]
    pub(in crate::engine::fast) fn vet_generally<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        candidate: Move,
        taken: &mut Captures<W>,
    ) -> bool {
        *taken = Captures::none();
        if !candidate.arrives() {
            return true;
        }
        let plain = self.plain(candidate);
        let (unit, to) = (&role.army.units[plain.piece()], plain.to());
        if unit.pushing.is_some()
            && let Some(push) = self.push_of(cx.shared(), role, plain)
        {
            return self.vet_push(cx.shared(), role, candidate, push, taken);
        }
        if cx.uses(feature::SHARING) {
            taken.captives.insert_if(to, self.occupied.contains(to) && self.covers_on_shared(cx.shared(), role, plain));
        } else if unit.runner.is_some() && !plain.travels() {
            taken.captives = self.occupied & Bits::single(to);
        } else if plain.travels() && self.castle_of(cx, plain).is_none() {
            taken.captives = self.occupied & Bits::single(to);
            if !unit.jumps.is_empty() && taken.captives.is_empty() {
                self.add_jumped(cx.shared(), role, plain, taken);
            }
            if self.marks.crossed.contains(to) && self.is_en_passant(cx.shared(), role, plain) {
                taken.captives.insert(self.marks.passer.into());
            }
        }
        self.vet_arrival(cx, role, candidate, taken)
    }

    /// Goes on from what a move takes on its way.
    #[inline(always)]
    pub(super) fn vet_arrival<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        candidate: Move,
        taken: &mut Captures<W>,
    ) -> bool {
        let plain = self.plain(candidate);
        (role.army.units[plain.piece()].on_arrival.is_empty() || self.capture_around(cx.shared(), role, plain, taken))
            // No ban limits an errand.
            && !(role.bans_captures && taken.any() && self.agenda.occasion.is_none())
            && !((role.bans_repeats || role.bans_return)
                && self.agenda.occasion.is_none()
                && self.is_banned(cx, role, self.board_after(cx.shared(), role, candidate, taken)))
    }

    /// Whether a move from a menu would be legal if nothing were royal.
    pub(super) fn fits(&self, cx: Shared<'_, W>, role: &Role<W>, candidate: Move) -> bool {
        !role.vets_board || cx.routines.vet(cx.tables, self, role, candidate, &mut Captures::none())
    }

    /// Whether a move to a crossed spot takes the piece that crossed it.
    #[inline(never)]
    pub(super) fn is_en_passant(&self, cx: Shared<'_, W>, role: &Role<W>, plain: Move) -> bool {
        let passer = usize::from(self.marks.passer);
        role.army.units[plain.piece()].en_passant.is_some()
            && plain.from() != passer
            && self.marks.came_from.is_none()
            && self.can_cover(cx, role, plain, passer)
    }

    /// Whether a travel goes by an open way of covering, whose prey includes the piece on `victim`.
    #[inline(always)]
    pub(super) fn can_cover(&self, cx: Shared<'_, W>, role: &Role<W>, plain: Move, victim: Spot) -> bool {
        let (from, layout, prey) = (plain.from(), self.layout(cx, role), self.prey(cx, role));
        role.army.units[plain.piece()].ways.iter().any(|ways| {
            self.only(cx, ways.terms.prey, prey).contains(victim)
                && ways.reach(&cx.rules.board, from, &layout).covering.contains(plain.to())
                && !self.meeting(cx, role, &ways.terms, Bits::single(from)).is_empty()
        })
    }

    /// Whether the player to move may take en passant.
    #[inline(never)]
    pub(in crate::engine::fast) fn can_take_en_passant(&self, cx: Shared<'_, W>) -> bool {
        let role = self.role(cx);
        let takes = |chosen: Move| {
            self.marks.crossed.contains(chosen.to())
                && chosen.travels()
                && self.is_en_passant(cx, role, self.plain(chosen))
        };
        let pieces = (0..cx.pieces).filter(|&kind| role.army.units[kind].en_passant.is_some()).collect();
        let mut menu = Menu::new();
        menu.clear();
        cx.routines.generate(
            cx.tables,
            self,
            role,
            Wanted { pieces, only_captures: true, skip_jumps: true, tries: false },
            &mut menu,
        );
        menu.moves().any(|chosen| takes(chosen) && self.is_legal(cx, chosen))
    }

    /// Adds what a piece takes by arriving, and says whether its own group is left with an empty neighbor if it needs one.
    #[inline(never)]
    fn capture_around(&self, cx: Shared<'_, W>, role: &Role<W>, plain: Move, taken: &mut Captures<W>) -> bool {
        let (unit, at, board) = (&role.army.units[plain.piece()], plain.to(), &cx.rules.board);
        let (mut left, mut arrived) = (Bits::EMPTY, Bits::single(at));
        left.insert_if(plain.from(), plain.travels());
        if let Some(castle) = self.castle_of(cx, plain) {
            left.insert(castle.partner_from);
            arrived.insert(castle.partner_to);
        }
        let mut partway = Partway {
            own: self.by_color[plain.color()] - left,
            enemies: self.enemies(cx, role) - left,
            empty: (cx.spots - self.occupied) | left,
        };
        partway.take(taken.captives, unit.captives);
        (partway.own, partway.empty) = (partway.own | arrived, partway.empty - arrived);

        let neutral = self.by_color[cx.neutral] - left - taken.captives;
        let (prey, it) =
            (self.prey(cx, role) & (partway.enemies | neutral), if plain.travels() { plain.from() } else { at });
        let mut captives = Bits::EMPTY;
        for (arrival, guard) in &unit.on_arrival {
            let starts_well = guard.from.is_none_or(|spots| spots.intersects(&left) && spots.contains(it));
            if !starts_well
                || !guard.onto.contains(at)
                || self.meeting(cx, role, &guard.terms, Bits::single(it)).is_empty()
            {
                continue;
            }
            let caught = match arrival {
                Arrival::Flank(flank) => {
                    let named = if cx.general.hunted.is_empty() { Kinds::NONE } else { guard.terms.prey };
                    let ends = partway.own | cx.general.hostile & partway.empty;
                    flanked(board, &[*flank], at, &ends, &(partway.enemies | self.only(cx, named, neutral)))
                }
                Arrival::Touch(directions) => board.neighbors(at, *directions).collect(),
                Arrival::Surround => {
                    self.surrounded(cx, at, &Partway { enemies: partway.enemies | neutral, ..partway })
                }
                Arrival::Enclose => {
                    captives |= self.enclosed(cx, at, &partway);
                    continue;
                }
                Arrival::Row(_) | Arrival::Run { .. } => Bits::EMPTY,
            };
            captives |= caught & self.only(cx, guard.terms.prey, prey);
        }
        partway.take(captives, unit.captives);
        taken.captives |= captives;
        taken.earns_pick = self.rows_made(cx, unit, partway.own, at, prey - captives).any(|(_, prey)| !prey.is_empty());
        if unit.takes_runs && plain.travels() {
            let [ahead, behind] = self.runs(cx, role, unit, [plain.from(), at], taken.captives | left);
            taken.earns_pick = ahead.head.is_some() && behind.head.is_some();
            taken.chains = unit.chain.captures_on && ahead.head.or(behind.head).is_some();
            if !taken.earns_pick {
                partway.take(ahead.captives | behind.captives, unit.captives);
                taken.captives |= ahead.captives | behind.captives;
            }
        }
        let needs_room = unit.on_arrival.iter().any(|(arrival, _)| matches!(arrival, Arrival::Surround));
        !needs_room || cx.orthogonal.flood_unless(at, partway.own, partway.empty).is_none()
    }

    /// The enemies next to a spot that fall to being enclosed, and are.
    fn enclosed(&self, cx: Shared<'_, W>, at: Spot, partway: &Partway<W>) -> Bits<W> {
        let mut captives = Bits::EMPTY;
        for &(color, kind, spots) in &cx.general.sieges {
            let friends = self.by_color[color] | self.by_color[if cx.rules.partners { color ^ 2 } else { color }];
            let walls = partway.own | (self.owned(cx) - friends - partway.empty) | cx.general.hostile & partway.empty;
            let near = cx.orthogonal.of(at) & partway.enemies & self.by_color[color] & self.of_kind(cx, kind) & spots;
            near.iter().for_each(|spot| captives.insert_if(spot, cx.orthogonal.of(spot).is_subset(&walls)));
        }
        captives
    }

    /// The rules that earn a pick for the piece on a spot, each with its prey.
    fn rows_made<'a>(
        &'a self,
        cx: Shared<'a, W>,
        unit: &'a Unit<W>,
        own: Bits<W>,
        at: Spot,
        prey: Bits<W>,
    ) -> impl Iterator<Item = (&'a RowFinder, Bits<W>)> {
        unit.on_arrival.iter().filter_map(move |(arrival, guard)| match arrival {
            Arrival::Row(rows) => rows.passes_through(&own, at).then(|| (rows, self.only(cx, guard.terms.prey, prey))),
            Arrival::Flank(_) | Arrival::Touch(_) | Arrival::Surround | Arrival::Enclose | Arrival::Run { .. } => None,
        })
    }

    /// The enemies that the piece that has just made a row may pick.
    #[inline(never)]
    pub(super) fn picks(&self, cx: Shared<'_, W>, role: &Role<W>) -> Bits<W> {
        let (arrival, prey) = (self.turn.arrival, self.prey(cx, role));
        if role.army.units[arrival.piece()].takes_runs {
            return self.runs_offered(cx, role).iter().filter_map(|run| run.head).collect();
        }
        let rules =
            self.rows_made(cx, &role.army.units[arrival.piece()], self.by_color[arrival.color()], arrival.to(), prey);
        rules.fold(Bits::EMPTY, |all, (rows, prey)| all | self.outside_rows(cx, rows, prey))
    }

    /// The hash of the board that a move leaves, before any pick.
    #[inline(never)]
    fn board_after(&self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move, taken: &Captures<W>) -> u64 {
        let plain = self.plain(chosen);
        let (unit, color) = (&role.army.units[plain.piece()], plain.color());
        let outcome = unit.promotions.outcome(plain, chosen.choice()).filter(|_| !taken.earns_pick);
        let mut hash = self.hash_after(cx, role, plain, outcome.map_or(plain.piece(), |(into, _)| into), taken);
        if let Some(castle) = self.castle_of(cx, plain) {
            let key = |spot| piece_key(color, castle.partner_kind, spot);
            hash ^= key(castle.partner_from) ^ key(castle.partner_to);
        }
        role.other_spots(plain).iter().fold(hash, |hash, spot| hash ^ piece_key(color, plain.piece(), spot))
    }
}
