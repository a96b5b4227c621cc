//! From the generator's menus to the legal moves: all of them, or one at random.

use super::captures::Spoils;
use super::generate::Wanted;
use super::menu::Menu;
use super::mode::{Context, Mode, Rare, feature};
use super::position::Position;
use super::roles::{Quick, Role};
use crate::engine::{Move, Random, Stage};

/// What holds for the moves of a menu.
#[derive(Clone, Copy)]
struct Terms {
    /// Whether each must be tried before it counts.
    vetted: bool,
    only_captures: bool,
    /// Whether nothing but them is legal, not even a pass.
    compulsory: bool,
}

impl Terms {
    #[inline(always)]
    fn new<const W: usize>(role: &Role<W>, only_captures: bool, compulsory: bool) -> Self {
        Self { vetted: if only_captures { role.vets_captures } else { role.vets_all }, only_captures, compulsory }
    }
}

/// A move, and its spoils if they were worked out while it was chosen.
type Choice<const W: usize> = (Move, Option<Spoils<W>>);

impl<const W: usize> Position<W> {
    /// Fills a menu with the placements, jumps or picks of the player whose turn it is.
    #[inline(always)]
    fn survey<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, menu: &mut Menu) -> Terms {
        menu.clear();
        let mut wanted = Wanted::all(role);
        if cx.uses(feature::CAPTURES) {
            let arrival = self.turn.arrival;
            if self.turn.stage == Stage::Pick {
                menu.add(Move::pick(0), 1, self.pickable(cx, role));
                return Terms { vetted: false, only_captures: true, compulsory: true };
            }
            if self.turn.stage == Stage::Chain {
                menu.add(
                    Move::jump(arrival.color(), arrival.piece(), arrival.to(), 0),
                    1,
                    self.chain_landings(cx, role),
                );
                return Terms::new(role, false, true);
            }
            if role.bound_pieces != 0 {
                let (captures, terms) = (Wanted { only_captures: true, ..wanted }, Terms::new(role, true, true));
                self.generate(cx, role, Wanted { pieces: role.bound_pieces, ..captures }, menu);
                if self.admits_any(cx, role, menu, terms) {
                    if role.free_captors != 0 {
                        self.generate_apart(cx, role, Wanted { pieces: role.free_captors, ..captures }, menu);
                    }
                    return terms;
                }
                menu.clear();
                wanted.skip_hops = role.free_captors == 0;
            }
        }
        self.generate(cx, role, wanted, menu);
        Terms::new(role, wanted.only_captures, false)
    }

    #[inline(always)]
    fn generate_apart<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, wanted: Wanted, menu: &mut Menu) {
        cx.mode.run(
            #[inline(always)]
            move || self.generate(cx, role, wanted, menu),
        );
    }

    #[inline(always)]
    fn admits_any<M: Mode>(&self, cx: Context<'_, W, M>, role: &Role<W>, menu: &Menu, terms: Terms) -> bool {
        if !terms.vetted || !cx.uses(feature::CAPTURES | feature::REPEAT_BAN) {
            return menu.len() > 0;
        }
        menu.moves().any(|candidate| self.vet(cx, role, candidate, terms.only_captures).is_some())
    }

    /// Whether a player has a placement or a jump. With `tries`, a try at a hidden piece counts too.
    #[inline(always)]
    pub fn can_move<M: Mode>(&self, cx: Context<'_, W, M>, player: usize, tries: bool) -> bool {
        let role = self.role_of(cx, player);
        if role.quick != Quick::No && !role.vets_all {
            let stock = &role.stocks[0];
            return self.reserve_for(stock.first) > 0 && !self.resting_spots(cx, role, stock.allowed).is_empty();
        }
        let (wanted, mut menu) = (Wanted { tries, ..Wanted::all(role) }, Menu::new());
        menu.clear();
        self.generate_apart(cx, role, wanted, &mut menu);
        self.admits_any(cx, role, &menu, Terms::new(role, wanted.only_captures, false))
    }

    #[inline(always)]
    fn may_swap<M: Mode>(&self, cx: Context<'_, W, M>) -> bool {
        let turn = &self.turn;
        cx.uses(feature::SWAP)
            && turn.turns <= 1
            && (turn.stage, turn.player, turn.moves_made, turn.swapped) == (Stage::Free, 1, 0, false)
            && turn.turns == u32::from(cx.rules.phases[0].plays[0])
    }

    /// Adds the legal moves to an empty list.
    #[inline(always)]
    pub fn list_moves<M: Mode>(&self, cx: Context<'_, W, M>, moves: &mut Vec<Move>) {
        cx.mode.run(
            #[inline(always)]
            move || {
                match self.turn.stage {
                    Stage::Over => return,
                    Stage::Answer => return moves.extend([Move::AGREE, Move::REFUSE]),
                    _ => {}
                }
                let (role, mut menu) = (self.role(cx), Menu::new());
                let terms = self.survey(cx, role, &mut menu);
                moves.reserve(menu.len());
                menu.moves().for_each(|candidate| moves.push(candidate));
                if terms.vetted && cx.uses(feature::CAPTURES | feature::REPEAT_BAN) {
                    moves.retain(|&candidate| self.vet(cx, role, candidate, terms.only_captures).is_some());
                }
                if moves.is_empty() || role.may_pass && !terms.compulsory {
                    moves.push(Move::PASS);
                }
                if self.may_swap(cx) {
                    moves.push(Move::SWAP);
                }
                let turn = &self.turn;
                if role.may_offer
                    && moves.len() >= 2
                    && turn.stage == Stage::Free
                    && turn.moves_made == 0
                    && !turn.begun
                {
                    moves.push(Move::OFFER);
                }
            },
        );
    }

    fn legal_moves(&self, cx: Rare<'_, W>) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list_moves(cx, &mut moves);
        moves
    }

    #[inline(never)]
    fn survey_rarely(&self, cx: Rare<'_, W>) -> (Menu, Terms) {
        let mut menu = Menu::new();
        let terms = self.survey(cx, self.role(cx), &mut menu);
        (menu, terms)
    }

    pub fn is_legal(&self, cx: Rare<'_, W>, chosen: Move) -> bool {
        if !chosen.arrives() || matches!(self.turn.stage, Stage::Answer | Stage::Over) {
            return self.legal_moves(cx).contains(&chosen);
        }
        let (menu, terms) = self.survey_rarely(cx);
        menu.contains(chosen) && (!terms.vetted || self.vet(cx, self.role(cx), chosen, terms.only_captures).is_some())
    }

    pub fn must_capture(&self, cx: Rare<'_, W>) -> bool {
        self.survey_rarely(cx).1.compulsory
    }

    #[inline(never)]
    pub fn choose_from_list(&self, cx: Rare<'_, W>, random: &mut Random) -> Move {
        random.pick(&self.legal_moves(cx)).unwrap_or(Move::PASS)
    }

    /// Makes uniformly random moves until the game ends or `limit` are made, and returns how many were.
    #[inline(always)]
    pub fn play_out<M: Mode>(&mut self, cx: Context<'_, W, M>, random: &mut Random, limit: u64) -> u64 {
        let (mut made, mut menu) = (0, Menu::new());
        while made < limit && self.turn.stage != Stage::Over {
            let role = self.role(cx);
            let (chosen, spoils) = self.choose(cx, role, random, &mut menu);
            // Choosing a placement or jump proves that there is one, so most moves need no settling.
            if (!chosen.arrives() || cx.uses(feature::SECRETS)) && self.settle_apart(cx) {
                continue;
            }
            self.perform(cx, role, chosen, spoils);
            made += 1;
        }
        if self.turn.stage != Stage::Over {
            self.settle_apart(cx);
        }
        made
    }

    #[inline(always)]
    fn settle_apart<M: Mode>(&mut self, cx: Context<'_, W, M>) -> bool {
        cx.mode.run(
            #[inline(always)]
            move || self.settle(cx),
        )
    }

    /// One legal move, each as likely as any other. A candidate that fails its vetting is struck and another is drawn.
    #[inline(always)]
    fn choose<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        random: &mut Random,
        menu: &mut Menu,
    ) -> Choice<W> {
        if self.may_swap(cx) {
            return (self.choose_from_list(cx.rare(), random), None);
        }
        match role.quick {
            Quick::Bits => {
                let stock = &role.stocks[0];
                let spots = self.resting_spots(cx, role, stock.allowed);
                let count = if self.reserve_for(stock.first) > 0 { spots.len() } else { 0 };
                let n = random.below(count + usize::from(role.may_pass));
                (if n < count { stock.first.advanced(cx.nth_spot(&spots, n) as u32) } else { Move::PASS }, None)
            }
            Quick::FreeSpots if W > 1 => self.choose_free_spot(cx, role, random),
            _ if role.may_offer || self.turn.stage == Stage::Answer => (self.choose_from_list(cx.rare(), random), None),
            _ => {
                let terms = self.survey(cx, role, menu);
                let passes = usize::from(role.may_pass && !terms.compulsory);
                loop {
                    let n = random.below(menu.len() + passes);
                    if n >= menu.len() {
                        return (Move::PASS, None);
                    }
                    let (candidate, mark) = menu.nth(cx.mode, n);
                    if !terms.vetted || !cx.uses(feature::CAPTURES | feature::REPEAT_BAN) {
                        return (candidate, None);
                    }
                    match self.vet(cx, role, candidate, terms.only_captures) {
                        None => menu.remove(mark),
                        spoils => return (candidate, spoils),
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn choose_free_spot<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, random: &mut Random) -> Choice<W> {
        let first = role.stocks[0].first;
        let mut count = if self.reserve_for(first) > 0 { self.free_spots.len() } else { 0 };
        loop {
            let n = random.below(count + usize::from(role.may_pass));
            if n >= count {
                return (Move::PASS, None);
            }
            let candidate = first.advanced(self.free_spots.get(n) as u32);
            if !cx.uses(feature::CAPTURES | feature::REPEAT_BAN) || !role.vets_all {
                return (candidate, None);
            }
            if let Some(spoils) = self.vet(cx, role, candidate, false) {
                return (candidate, Some(spoils));
            }
            count -= 1;
            self.free_spots.swap(n, count);
        }
    }
}
