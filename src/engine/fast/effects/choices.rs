//! The choices that effects offer, and making one.

use super::happenings::standing;
use super::script::{Choice, Deed};
use crate::board::Bits;
use crate::engine::agenda::It;
use crate::engine::fast::menu::Menu;
use crate::engine::fast::mode::{Context, Mode, Shared};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Random, Stage, Step};
use crate::rules::{CardEffect, Dice, MAX_CHOICE, NumberChoice, cards_in};

impl<const W: usize> Position<W> {
    /// The effect that the first rule has got to.
    #[inline(always)]
    pub(super) fn deed_in_hand<'a>(&self, cx: Shared<'a, W>) -> Option<&'a Deed<W>> {
        let rule = &self.script(cx).rules[usize::from(self.agenda.calls.front()?.rule)];
        rule.deeds.get(usize::from(self.agenda.deed)).map(|(_, deed)| deed)
    }

    /// The same, if it is waiting for a card.
    #[inline(always)]
    pub(in crate::engine::fast) fn card_effect<'a>(&self, cx: Shared<'a, W>) -> Option<&'a CardEffect> {
        match self.deed_in_hand(cx).filter(|_| self.turn.awaits_effect())? {
            Deed::Cards(effect @ (CardEffect::Deal(..) | CardEffect::Give(..))) => Some(effect),
            _ => None,
        }
    }

    /// The numbers that a player may choose.
    pub(super) fn numbers(
        &self,
        cx: Shared<'_, W>,
        choice: NumberChoice,
        player: usize,
    ) -> impl Iterator<Item = u32> + use<W> {
        let seats = (0..cx.players).map(|step| (self.deal_index() + step) % cx.players);
        let is_last = seats.clone().rfind(|&other| !self.ledger.is_out(other)) == Some(player);
        let others: i64 = seats
            .filter(|&other| other != player)
            .map(|other| i64::from(self.ledger.counters[choice.counter][other]))
            .sum();
        let barred = choice.barred_sum.filter(|_| is_last).map(|measure| self.value(cx, measure, player) - others);
        let most = self.amount(cx, choice.most, player).min(MAX_CHOICE.into());
        (choice.least.into()..=most).filter(move |&number| Some(number) != barred).map(|number| number as u32)
    }

    /// The numbers that can be chosen now.
    fn numbers_due(&self, cx: Shared<'_, W>) -> Option<impl Iterator<Item = Move> + use<W>> {
        let &Deed::ChooseNumber(choice) = self.deed_in_hand(cx)? else { return None };
        Some(self.numbers(cx, choice, self.turn.actor()?).map(Move::choose))
    }

    /// The choice that is due, its maker's role, and its rule's piece.
    #[inline(always)]
    fn due_choice<'a>(&self, cx: Shared<'a, W>) -> Option<(&'a Choice<W>, &'a Role<W>, It)> {
        let Deed::Choose(choice) = self.deed_in_hand(cx)? else { return None };
        Some((choice, self.role_of(cx, self.turn.actor()?), self.agenda.calls.front()?.it))
    }

    /// The dice of which Chance is to throw one.
    #[inline(always)]
    pub(in crate::engine::fast) fn dice_due(&self, cx: Shared<'_, W>) -> Option<Dice> {
        let Stage::Step(Step::Chance { .. }) = self.turn.stage else { return None };
        if let Deed::Roll(dice) = *self.deed_in_hand(cx)? { Some(dice) } else { None }
    }

    /// For a choice of one spot, the move on spot 0 and the spots.
    #[inline(always)]
    fn spots_to_choose(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        choice: &Choice<W>,
        it: It,
    ) -> Option<(Move, Bits<W>)> {
        match *choice {
            Choice::Place { kind, ref on } => Some(match self.supply(cx, role.player, kind) {
                Some(first) => (first, self.spots_of(cx, role, on, it) & self.room_for(cx, role, first.color(), kind)),
                None => (Move::PASS, Bits::EMPTY),
            }),
            Choice::Take(how, ref selection) => Some((Move::pick(0), self.selected(cx, role, how, selection, it))),
            Choice::Move { .. } | Choice::Rotate(_) => None,
        }
    }

    #[inline(never)]
    fn offer_effect(&self, cx: Shared<'_, W>, role: &Role<W>, choice: &Choice<W>, it: It, menu: &mut Menu) {
        menu.clear();
        match *choice {
            Choice::Place { .. } | Choice::Take(..) => {
                self.spots_to_choose(cx, role, choice, it).into_iter().for_each(|(first, all)| menu.add(first, 1, all));
            }
            Choice::Move { kinds, only_it } => {
                let mut pieces = self.only(cx, kinds, self.own(cx, role.player) | self.by_color[cx.neutral]);
                if only_it {
                    pieces &= it.standing().into_iter().collect();
                }
                self.offer_errands(cx, role, pieces, menu);
            }
            Choice::Rotate(ref blocks) => {
                let corners: Bits<W> = blocks.iter().map(|block| block.corner).collect();
                [false, true].into_iter().for_each(|right| menu.add(Move::rotation(0, right), 1, corners));
            }
        }
    }

    #[inline(always)]
    pub(super) fn has_choice(&self, cx: Shared<'_, W>, role: &Role<W>, choice: &Choice<W>, it: It) -> bool {
        if let Some((_, spots)) = self.spots_to_choose(cx, role, choice, it) {
            return !spots.is_empty();
        }
        let mut menu = Menu::new();
        self.offer_effect(cx, role, choice, it, &mut menu);
        menu.len() > 0
    }

    /// All that can be chosen, however the move would end.
    pub(super) fn every_choice(&self, cx: Shared<'_, W>) -> Menu {
        let mut menu = Menu::new();
        if let Some((choice, role, it)) = self.due_choice(cx) {
            self.offer_effect(cx, role, choice, it, &mut menu);
        }
        menu
    }

    /// Adds the legal choices, or the moves of Chance, to an empty list.
    #[inline(never)]
    pub(in crate::engine::fast) fn list_choices(&self, cx: Shared<'_, W>, moves: &mut Vec<Move>) {
        if let Some(dice) = self.dice_due(cx) {
            return moves.extend((dice.least..=dice.most).map(Move::roll));
        } else if let Some((first, cards)) = self.cards_due(cx) {
            return moves.extend(cards_in(cards).map(|card| first.with_card(card)));
        } else if let Some((.., pieces)) = self.turning_due(cx) {
            return moves.extend(pieces.iter().map(Move::deal_piece));
        } else if let Some(numbers) = self.numbers_due(cx) {
            return moves.extend(numbers);
        }
        let menu = self.every_choice(cx);
        if self.choices_are_vetted(cx) {
            moves.extend(menu.moves().filter(|&choice| self.can_finish_with(cx, choice)));
        }
        // A move is also let through when there is too much to look ahead at, and must then be completed somehow.
        if moves.is_empty() {
            moves.extend(menu.moves());
        }
    }

    /// One legal choice, each as likely as any other.
    #[inline(always)]
    pub(in crate::engine::fast) fn draw_choice<M: Mode>(&self, cx: Context<'_, W, M>, random: &mut Random) -> Move {
        if let Some(dice) = self.dice_due(cx.shared()) {
            return Move::roll(dice.least + random.below(usize::from(dice.most - dice.least) + 1) as u8);
        }
        match self.simple_choice(cx.shared()) {
            Some((first, spots)) => first.advanced(cx.draw_spot(&spots, random) as u32),
            None => self.draw_from_all(cx.shared(), random),
        }
    }

    #[inline(never)]
    fn simple_choice(&self, cx: Shared<'_, W>) -> Option<(Move, Bits<W>)> {
        let (choice, role, it) = self.due_choice(cx).filter(|_| !self.choices_are_vetted(cx))?;
        self.spots_to_choose(cx, role, choice, it)
    }

    #[inline(never)]
    fn draw_from_all(&self, cx: Shared<'_, W>, random: &mut Random) -> Move {
        let (mut menu, is_vetted) = (self.every_choice(cx), self.choices_are_vetted(cx));
        while menu.len() > 0 {
            let (choice, mark) = menu.nth(cx.mode, random.below(menu.len()));
            if !is_vetted || self.can_finish_with(cx, choice) {
                return choice;
            }
            menu.remove(mark);
        }
        self.choose_from_list(cx, random)
    }

    /// Makes the choice that is due. The other effects have yet to follow.
    pub(super) fn make_choice(&mut self, cx: Shared<'_, W>, chosen: Move) {
        if let (Some(&Deed::ChooseNumber(choice)), Some(player)) = (self.deed_in_hand(cx), self.turn.actor()) {
            self.turn.stage = Stage::Free;
            let held = self.ledger.counters[choice.counter][player];
            return self.add_to_counter(cx, player, choice.counter, i64::from(chosen.value()) - i64::from(held));
        }
        let Some((choice, role, it)) = self.due_choice(cx) else { return };
        self.turn.stage = Stage::Free;
        match *choice {
            Choice::Place { .. } => {
                let placed = self.put_down(cx, role, chosen);
                self.adopt(placed);
                self.note_figures(cx, role.player, placed);
            }
            Choice::Move { .. } => {
                self.run_errand(cx, role, chosen);
                let moved = standing(cx, chosen.to(), Some(chosen.from()));
                self.adopt(moved);
                self.set_down(cx, role, moved);
            }
            Choice::Take(how, _) => {
                self.adopt(standing(cx, chosen.to(), None));
                self.take_by_effect(cx, role, how, Bits::single(chosen.to()), it);
            }
            Choice::Rotate(ref blocks) => {
                if let Some(block) = blocks.iter().find(|block| block.corner == chosen.to()) {
                    self.rotate(cx, role, block, chosen.turns_right());
                }
            }
        }
        self.close_effect(cx, role.player);
    }

    /// Gives the acting rule this piece, if its event had none.
    #[inline(always)]
    fn adopt(&mut self, it: It) {
        if let Some(call) = self.agenda.calls.front_mut().filter(|call| call.adopts) {
            call.it = it;
        }
    }
}
