//! From the generator's menus to the legal moves: all of them, or one at random.

use super::captures::Captures;
use super::generate::Wanted;
use super::menu::Menu;
use super::mode::{Context, Mode, Shared, feature};
use super::position::{Position, piece_key};
use super::roles::{Quick, Role};
use crate::engine::{Move, MoveKind, Random, Stage, Step};
use crate::rules::Kinds;

/// What holds for the moves of a menu.
#[derive(Clone, Copy)]
pub(super) struct MenuKind {
    /// Whether each must be tried before it counts.
    pub vetted: bool,
    pub only_captures: bool,
    /// Whether nothing but them is legal, not even a pass.
    pub compulsory: bool,
}

impl MenuKind {
    pub const PICKS: Self = Self { vetted: false, only_captures: true, compulsory: true };

    #[inline(always)]
    pub fn new<const W: usize>(role: &Role<W>, only_captures: bool, compulsory: bool) -> Self {
        Self { vetted: if only_captures { role.vets_captures } else { role.vets_all }, only_captures, compulsory }
    }
}

impl<const W: usize> Position<W> {
    /// Fills a menu with a player's placements, travels or picks. With `tries`, those at hidden pieces count too.
    #[inline(always)]
    pub fn survey<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, tries: bool, menu: &mut Menu) -> MenuKind {
        menu.clear();
        if let Some(sort) = self.offer_step(cx, role, menu) {
            return sort;
        }
        // The captures of the pieces that must capture come first. Then come the others' captures, or all moves.
        let all = Wanted { pieces: Kinds::ALL, only_captures: role.every_move_captures, skip_jumps: false, tries };
        let (mut probing, mut compulsory) = (!role.bound_pieces.is_empty(), false);
        let mut wanted = if probing { Wanted { pieces: role.bound_pieces, only_captures: true, ..all } } else { all };
        loop {
            if M::IS_GENERAL {
                cx.routines.generate(cx.tables, self, role, wanted, menu)
            } else {
                self.generate(cx, role, wanted, menu)
            }
            let sort = MenuKind::new(role, wanted.only_captures, compulsory);
            if !std::mem::take(&mut probing) {
                return sort;
            }
            compulsory = self.admits_any(cx, role, menu, sort);
            if !compulsory {
                menu.clear();
                wanted = Wanted { skip_jumps: role.free_captors.is_empty(), ..all };
            } else if !role.free_captors.is_empty() {
                wanted.pieces = role.free_captors;
            } else {
                return MenuKind { compulsory, ..sort };
            }
        }
    }

    /// Fills a menu with what some pieces could do, whatever their duties.
    #[inline(always)]
    pub fn offer_all(&self, cx: Shared<'_, W>, role: &Role<W>, pieces: Kinds, only_captures: bool, menu: &mut Menu) {
        let wanted = Wanted { pieces, only_captures, skip_jumps: false, tries: false };
        menu.clear();
        cx.routines.generate(cx.tables, self, role, wanted, menu);
    }

    /// Whether a move of a vetted menu is legal. Its captures are worked out on the way.
    #[inline(always)]
    fn admits<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        candidate: Move,
        only_captures: bool,
        taken: &mut Captures<W>,
    ) -> bool {
        cx.routines.vet(cx.tables, self, role, candidate, taken)
            && (!only_captures || taken.any())
            && (!M::IS_GENERAL || !role.vets_threats || cx.routines.is_safe(cx.tables, self, role, candidate, taken))
    }

    #[inline(never)]
    pub fn is_admitted(&self, cx: Shared<'_, W>, role: &Role<W>, candidate: Move, only_captures: bool) -> bool {
        self.admits(cx, role, candidate, only_captures, &mut Captures::none())
    }

    #[inline(always)]
    pub fn admits_any<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, menu: &Menu, sort: MenuKind) -> bool {
        if !cx.uses(feature::VETTING) || !sort.vetted {
            return menu.len() > 0;
        }
        menu.moves().any(|candidate| self.is_admitted(cx.shared(), role, candidate, sort.only_captures))
    }

    /// Whether a player has a placement, a travel or an option on the true board.
    #[inline(always)]
    pub fn can_move<M: Mode>(&self, cx: Context<'_, W, M>, player: usize) -> bool {
        let role = self.role_of(cx, player);
        if !cx.has(feature::MENUS | feature::VETTING) || role.only_places() && !role.vets_all {
            return self.reserve_for(role.lone.first) > 0
                && !role.resting_spots(self.occupied, role.lone.allowed).is_empty();
        }
        if M::IS_GENERAL && cx.uses(feature::GENERAL_PIECES) {
            let has_move = || match &role.race {
                Some(race) => self.can_race(cx.shared(), role, race),
                None if cx.uses(feature::SEEDS) => self.find_seed_move(cx.shared(), role, |_| true),
                None => self.has_any_move(cx.shared(), role),
            };
            if cx.uses(feature::CARDS)
                && (self.has_folded(player)
                    || self.has_card_move(cx.shared(), player)
                    || !self.flippable(cx.shared(), role).is_empty())
            {
                return !self.ledger.is_out(player) && !self.has_folded(player);
            }
            return !self.ledger.is_out(player)
                && (has_move() || role.has_options && self.has_option(cx.shared(), role));
        }
        self.has_menu(cx.shared(), role)
    }

    /// Whether general pieces have a placement or a travel. One kind is mostly enough to find one.
    #[inline(never)]
    fn has_any_move(&self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        let (mut menu, only_captures) = (Menu::new(), role.every_move_captures);
        (0..cx.pieces).rev().any(|kind| {
            let is_at_hand = cx.colors_of(role.player).any(|color| self.reserves[kind][color] > 0)
                || self.of_kind(cx, kind).intersects(&self.own(cx, role.player));
            is_at_hand && {
                self.offer_all(cx, role, Kinds::only(kind), only_captures, &mut menu);
                self.admits_any(cx, role, &menu, MenuKind::new(role, only_captures, false))
            }
        })
    }

    #[inline(never)]
    fn has_menu(&self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        let mut menu = Menu::new();
        let sort = cx.routines.survey(cx.tables, self, role, false, &mut menu);
        self.admits_any(cx, role, &menu, sort)
    }

    #[inline(always)]
    fn may_swap<M: Mode>(&self, cx: Context<'_, W, M>) -> bool {
        let turn = &self.turn;
        cx.uses(feature::SWAP)
            && (turn.turns <= 1 || cx.uses(feature::TURN_COUNTS))
            && (turn.stage, turn.player, turn.moves_made, turn.swapped) == (Stage::Free, 1, 0, false)
            && match cx.uses(feature::TURN_COUNTS) {
                true => self.tallies.turns_taken[1] == 0,
                false => turn.turns == u32::from(cx.rules.phases[0].plays[0]),
            }
    }

    #[inline(always)]
    fn must_answer_check<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>) -> bool {
        M::IS_GENERAL && role.vets_threats && self.is_in_check(cx.shared(), role)
    }

    /// As [`Self::survey`], but with the illegal moves taken out where that is quicker than vetting each.
    #[inline(always)]
    fn sifted(&self, cx: Shared<'_, W>, role: &Role<W>, menu: &mut Menu) -> MenuKind {
        let sort = cx.routines.survey(cx.tables, self, role, true, menu);
        if !(sort.vetted && role.vets_threats) {
            return sort;
        }
        cx.routines.sift(cx.tables, self, role, menu, sort);
        MenuKind { vetted: false, ..sort }
    }

    /// How many legal moves there are. It may list them in `scratch`, which must be empty.
    pub fn count_moves(&self, cx: Shared<'_, W>, scratch: &mut Vec<Move>) -> usize {
        let role = self.role(cx);
        if self.turn.stage == Stage::Free
            && !(role.only_places()
                || role.may_pass
                || role.may_offer
                || role.has_options
                || self.may_swap(cx)
                || cx.uses(feature::SEEDS | feature::CARDS))
            && (role.vets_threats || !role.vets_all && !role.vets_captures)
        {
            let mut menu = Menu::new();
            self.sifted(cx, role, &mut menu);
            return menu.len().max(1);
        }
        self.list_moves(cx, scratch);
        scratch.len()
    }

    /// Adds the legal moves to an empty list.
    #[inline(never)]
    pub fn list_moves(&self, cx: Shared<'_, W>, moves: &mut Vec<Move>) {
        let (turn, role) = (&self.turn, self.role(cx));
        match turn.stage {
            Stage::Over => return,
            Stage::Step(Step::Effect { .. } | Step::Chance { .. }) => return self.list_choices(cx, moves),
            Stage::Step(Step::Answer { .. }) => return moves.extend([Move::AGREE, Move::REFUSE]),
            Stage::Free | Stage::Step(Step::JumpOn | Step::Pick { .. }) => {}
        }
        let mut compulsory = false;
        if cx.uses(feature::SEEDS) {
            self.find_seed_move(cx, role, |legal| {
                moves.push(legal);
                false
            });
        } else if !role.only_places() || role.vets_all {
            let mut menu = Menu::new();
            let sort = self.sifted(cx, role, &mut menu);
            moves.reserve(menu.len());
            menu.moves().for_each(|candidate| moves.push(candidate));
            if sort.vetted {
                let harmless = self.harmless_spots(cx, role);
                moves.retain(|&candidate| match candidate.to() {
                    to if harmless.contains(to) => {
                        !self.is_banned(cx, role, self.hash ^ piece_key(candidate.color(), 0, to))
                    }
                    _ => self.is_admitted(cx, role, candidate, sort.only_captures),
                });
            }
            compulsory = sort.compulsory;
        } else if self.reserve_for(role.lone.first) > 0 {
            let spots = role.resting_spots(self.occupied, role.lone.allowed);
            spots.iter().for_each(|spot| moves.push(role.lone.first.advanced(spot as u32)));
        }
        if role.has_options && !compulsory {
            moves.extend(self.options(cx, role).map(|(option, _)| option));
        }
        if cx.uses(feature::CARDS) && !compulsory {
            self.list_card_moves(cx, role.player, moves);
            moves.extend(self.flippable(cx, role).iter().map(Move::flip));
        }
        if moves.is_empty() || role.may_pass && !compulsory && !self.must_answer_check(cx, role) {
            moves.push(Move::PASS);
        }
        if self.may_swap(cx) {
            moves.push(Move::SWAP);
        }
        if role.may_offer && moves.len() >= 2 && turn.stage == Stage::Free && turn.moves_made == 0 && !turn.begun {
            moves.push(Move::OFFER);
        }
    }

    /// The same as a placement on spot 0 and a set of spots, if the board is small and there are only such moves.
    #[cfg(feature = "python")]
    #[inline(never)]
    pub fn only_placements(&self, cx: Shared<'_, W>) -> Option<(Move, u64)> {
        let role = self.role(cx);
        let only_places = W == 1 && self.turn.stage == Stage::Free && role.only_places() && !role.vets_all;
        let has_more = role.has_options || role.may_pass || role.may_offer || cx.uses(feature::SEEDS | feature::CARDS);
        if !only_places || has_more || self.may_swap(cx) || self.reserve_for(role.lone.first) == 0 {
            return None;
        }
        let spots = role.resting_spots(self.occupied, role.lone.allowed);
        (!spots.is_empty()).then_some((role.lone.first, spots.0[0]))
    }

    fn legal_moves(&self, cx: Shared<'_, W>) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list_moves(cx, &mut moves);
        moves
    }

    pub fn is_legal(&self, cx: Shared<'_, W>, chosen: Move) -> bool {
        if !chosen.arrives() || self.turn.awaits_answer() || self.turn.awaits_effect() || self.turn.stage == Stage::Over
        {
            return self.legal_moves(cx).contains(&chosen);
        }
        let (role, mut menu) = (self.role(cx), Menu::new());
        let sort = cx.routines.survey(cx.tables, self, role, true, &mut menu);
        menu.contains(chosen) && (!sort.vetted || self.is_admitted(cx, role, chosen, sort.only_captures))
    }

    pub fn must_capture(&self, cx: Shared<'_, W>) -> bool {
        cx.routines.survey(cx.tables, self, self.role(cx), true, &mut Menu::new()).compulsory
    }

    #[inline(never)]
    pub fn choose_from_list(&self, cx: Shared<'_, W>, random: &mut Random) -> Move {
        random.pick(&self.legal_moves(cx)).unwrap_or(Move::PASS)
    }

    /// Makes uniformly random moves until the game ends or `limit` are made, and returns how many were.
    #[inline(always)]
    pub fn play_out<M: Mode>(&mut self, cx: Context<'_, W, M>, random: &mut Random, limit: u64) -> u64 {
        let (mut made, mut menu, mut taken) = (0, Menu::new(), Captures::none());
        while self.turn.stage != Stage::Over {
            if made == limit {
                self.settle_fully(cx.shared());
                break;
            }
            if const { M::IS_GENERAL && W <= 2 } {
                let count = self.play_quickly(cx, random, limit - made);
                made += count;
                if count > 0 {
                    continue;
                }
            }
            let role = self.role(cx);
            let (chosen, vetted) = self.choose(cx, role, random, &mut menu, &mut taken);
            // Choosing a placement, a travel or a card proves that there is one, so most moves need no settling.
            let is_a_card = || M::IS_GENERAL && matches!(chosen.kind(), MoveKind::Deal | MoveKind::Card);
            // With secrets it proves that only in a round on an open board, after which no rule acts.
            let is_open_round = || role.simultaneous && role.cloaked.is_empty() && !cx.uses(feature::EFFECTS);
            let is_proven = (chosen.arrives() || is_a_card()) && (!cx.uses(feature::SECRETS) || is_open_round());
            if !is_proven && self.settle_fully(cx.shared()) {
                continue;
            }
            self.perform(cx, role, chosen, &mut taken, vetted);
            made += 1;
        }
        made
    }

    /// Makes up to `limit` moves by a playout that is made for the kind of game, and returns how many.
    #[inline(always)]
    fn play_quickly<M: Mode>(&mut self, cx: Context<'_, W, M>, random: &mut Random, limit: u64) -> u64 {
        if !cx.trails.is_empty() {
            cx.mode.run(
                #[inline(always)]
                || self.play_trails(cx, random, limit),
            )
        } else if const { W == 1 }
            && let Some(quick) = &cx.tables.quick_sowing
        {
            cx.mode.run(
                #[inline(always)]
                || self.play_sowings(cx, quick, random, limit),
            )
        } else if const { W == 1 } && cx.uses(feature::CARDS) {
            cx.mode.run(
                #[inline(always)]
                || self.play_cards(cx, random, limit),
            )
        } else {
            0
        }
    }

    /// One legal move, each as likely as any other, and whether `taken` now holds its captures. A candidate that fails its
    /// vetting is struck, and another is drawn.
    #[inline(always)]
    fn choose<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        random: &mut Random,
        menu: &mut Menu,
        taken: &mut Captures<W>,
    ) -> (Move, bool) {
        if M::IS_GENERAL && cx.uses(feature::CARDS) {
            return (
                self.draw_card(cx, role, random).unwrap_or_else(|| self.choose_from_list(cx.shared(), random)),
                false,
            );
        }
        if self.may_swap(cx) || M::IS_GENERAL && cx.uses(feature::SEEDS) {
            return (self.choose_from_list(cx.shared(), random), false);
        }
        if M::IS_GENERAL && self.turn.awaits_effect() {
            return (self.draw_choice(cx, random), false);
        }
        if M::IS_GENERAL
            && let Some(race) = &role.race
            && !(role.has_options || role.may_pass || role.may_offer)
            && let Some(drawn) = self.draw_in_race(cx.shared(), role, race, random)
        {
            return (drawn, false);
        }
        if const { M::IS_GENERAL && W <= 2 }
            && role.quick == Quick::Draws
            && self.turn.stage == Stage::Free
            && let Some(drawn) = self.draw_move(cx, role, random, taken)
        {
            return (drawn, true);
        }
        let (first, passes) = (role.lone.first, usize::from(cx.has(feature::PASSING) && role.may_pass));
        if W > 1 && role.quick == Quick::FreeSpots {
            let mut count = if self.reserve_for(first) > 0 { self.free_spots.len() } else { 0 };
            loop {
                let n = random.below(count + passes);
                if n >= count {
                    return (Move::PASS, false);
                }
                let (candidate, vetted) =
                    (first.placed_on(self.free_spots.get(n)), cx.uses(feature::VETTING) && role.vets_all);
                if !vetted || self.admits(cx, role, candidate, false, taken) {
                    return (candidate, vetted);
                }
                count -= 1;
                self.free_spots.swap(n, count);
            }
        }
        let has_edges =
            W == 1 && cx.has(feature::MENUS) && role.quick == Quick::Edges && self.turn.stage == Stage::Free;
        if has_edges && self.reserve_for(first) == 0 {
            return (self.choose_step(cx, role, random, passes), false);
        }
        if !cx.has(feature::MENUS) || role.quick == Quick::Bits || has_edges {
            let spots = role.resting_spots(self.occupied, role.lone.allowed);
            let count = spots.len();
            let n = random.below(count + passes);
            let places = n < count && self.reserve_for(first) > 0;
            return (if places { first.placed_on(cx.nth_spot(&spots, n)) } else { Move::PASS }, false);
        }
        if role.may_offer || self.turn.awaits_answer() {
            return (self.choose_from_list(cx.shared(), random), false);
        }
        let sort = cx.routines.survey(cx.tables, self, role, true, menu);
        let passes = if sort.compulsory || passes > 0 && self.must_answer_check(cx, role) { 0 } else { passes };
        let mut vetted = cx.uses(feature::VETTING) && sort.vetted;
        let options = if M::IS_GENERAL && role.has_options && !sort.compulsory {
            self.option_count(cx.shared(), role)
        } else {
            0
        };
        loop {
            let n = random.below(menu.len() + options + passes);
            if M::IS_GENERAL && (menu.len()..menu.len() + options).contains(&n) {
                return (self.nth_option(cx.shared(), role, n - menu.len()), false);
            }
            if n >= menu.len() {
                return (Move::PASS, false);
            }
            let (candidate, mark) = menu.nth(cx.mode, n);
            if !vetted || self.admits(cx, role, candidate, sort.only_captures, taken) {
                return (candidate, vetted);
            }
            menu.remove(mark);
            // In check most moves fail, and they are found out sooner together.
            if M::IS_GENERAL && role.vets_threats {
                cx.routines.sift(cx.tables, self, role, menu, sort);
                vetted = false;
            }
        }
    }

    /// A travel or a pass of a role that has [`Quick::Edges`] and nothing left to place.
    #[inline(always)]
    fn choose_step<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, random: &mut Random, passes: usize) -> Move {
        let (color, kind) = (role.lone.first.color(), &role.kinds[0]);
        let (pieces, empty) = (self.by_color[color], role.open - self.occupied);
        let (from, to) = match &kind.edges {
            Some(edges) if pieces.len() > kind.flies_at as usize => {
                let steps = edges.between(pieces.0[0], empty.0[0]);
                let n = random.below(steps.len() + passes);
                if n >= steps.len() {
                    return Move::PASS;
                }
                edges.nth(cx, &steps, n)
            }
            _ => {
                let (n, targets) = (random.below(pieces.len() * empty.len() + passes) as u32, empty.len() as u32);
                if n >= pieces.len() as u32 * targets {
                    return Move::PASS;
                }
                (cx.nth_spot(&pieces, (n / targets) as usize), cx.nth_spot(&empty, (n % targets) as usize))
            }
        };
        Move::travel(color, 0, from, to)
    }
}
