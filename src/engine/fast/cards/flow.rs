//! Where cards come in the course of a turn: as its own moves, as effects, and at the start and the end of a deal.

use std::sync::Arc;

use super::{Seating, worth};
use crate::board::Bits;
use crate::engine::agenda::Occasion;
use crate::engine::cards::Origin;
use crate::engine::fast::mode::{Context, Mode, Shared};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{CardState, Entry, Event, Layout, Move, MoveKind, News, Promise, Random, Stage, Step};
use crate::rules::{
    CardEffect, CardMeasure, CardPlay, CardRules, CardSet, DealTo, GiveTo, Hands, HowMany, MAX_CARDS, Neighbor,
    PlayedTo, Test, cards_in,
};

impl<const W: usize> Position<W> {
    /// The cards with their rules, in a game that has them.
    #[inline(always)]
    fn cards_with<'a>(&self, cx: Shared<'a, W>) -> Option<(&CardState, &'a CardRules, &'a CardPlay)> {
        let rules = cx.tables.rules.cards.as_ref()?;
        Some((self.cards.as_deref()?, rules, &rules.phases[usize::from(self.turn.phase)]))
    }

    #[inline(always)]
    pub(super) fn seating<'a>(&self, cx: Shared<'a, W>) -> Option<Seating<'a>> {
        let (cards, rules, play) = self.cards_with(cx)?;
        let present = ((1 << cx.players) - 1) & !(self.ledger.out | cards.layout.folded);
        Some(Seating { rules, play, players: cx.players, present, playing: present & self.role(cx).playing })
    }

    /// Does something to the cards, and reports what comes of it to the listener and to the rules.
    #[inline(always)]
    fn with_cards(&mut self, cx: Shared<'_, W>, action: impl FnOnce(&mut CardState, Seating)) {
        let (Some(seating), Some(cards)) = (self.seating(cx), self.cards.as_deref_mut()) else { return };
        let first = cards.history.entries.len();
        action(cards, seating);
        for index in first..cards.history.entries.len() {
            if let Some(Entry::News(news)) = self.cards.as_ref().map(|cards| cards.history.entries[index]) {
                self.hear(cx, seating.rules, news);
            }
        }
    }

    #[inline(never)]
    fn hear(&mut self, cx: Shared<'_, W>, rules: &CardRules, news: News) {
        self.report(cx, |_| Event::Cards(news));
        let (player, chips) = match news {
            News::Posted { player, chips, .. } | News::Spoke { player, chips, .. } => (player, -i64::from(chips)),
            News::WonPot { player, chips, .. } => (player, chips as i64),
            _ => return self.note_news(cx, news),
        };
        rules.chips.into_iter().for_each(|counter| self.add_to_counter(cx, player.into(), counter, chips));
    }

    /// Adds to the history, in a game that keeps one.
    #[inline(always)]
    pub(in crate::engine::fast) fn log(&mut self, entry: Entry) {
        self.cards.iter_mut().for_each(|cards| cards.history.entries.push(entry));
    }

    #[inline(always)]
    pub(in crate::engine::fast) fn has_folded(&self, player: usize) -> bool {
        self.cards.as_ref().is_some_and(|cards| cards.layout.has_folded(player))
    }

    /// The index of the deal. Its first seat is that many round the table.
    #[inline(always)]
    pub(in crate::engine::fast) fn deal_index(&self) -> usize {
        self.cards.as_ref().map_or(0, |cards| cards.layout.deal.into())
    }

    pub(in crate::engine::fast) fn card_measure(&self, cx: Shared<'_, W>, measure: CardMeasure, player: usize) -> i64 {
        self.cards_with(cx).map_or(0, |(cards, rules, _)| worth::measure(&cards.layout, rules, measure, player))
    }

    #[inline]
    pub(in crate::engine::fast) fn can_play_a_card(&self, cx: Shared<'_, W>, player: usize) -> bool {
        self.cards_with(cx).is_some_and(|(cards, rules, play)| cards.can_play(rules, play, player))
    }

    /// Whether a player has a bet, or a card to choose and play.
    #[inline]
    pub(in crate::engine::fast) fn has_card_move(&self, cx: Shared<'_, W>, player: usize) -> bool {
        self.cards_with(cx).is_some_and(|(cards, rules, play)| {
            play.betting.is_some() || rules.hands != Hands::FaceDown && cards.can_play(rules, play, player)
        })
    }

    /// Adds those moves.
    pub(in crate::engine::fast) fn list_card_moves(&self, cx: Shared<'_, W>, player: usize, moves: &mut Vec<Move>) {
        let Some((cards, rules, play)) = self.cards_with(cx) else { return };
        moves.extend(
            play.betting.into_iter().flat_map(|betting| cards.bets(betting, player)).map(|&bet| Move::of_bet(bet)),
        );
        for card in cards_in(cards.playable(rules, play, player)).filter(|_| rules.hands != Hands::FaceDown) {
            match rules.deck.suits.len() as u8 {
                suits @ 1.. if play.wild.contains(card.into()) => {
                    moves.extend((0..suits).map(|suit| Move::of_card(card, Some(suit))))
                }
                _ => moves.push(Move::of_card(card, None)),
            }
        }
    }

    /// One legal move, each as likely as any other, if they are all plain cards of one set.
    #[inline(always)]
    pub(in crate::engine::fast) fn draw_card<M: Mode>(
        &self,
        cx: Context<'_, W, M>,
        role: &Role<W>,
        random: &mut Random,
    ) -> Option<Move> {
        let (first, set) = self.plain_cards(cx.shared(), role).filter(|(_, set)| !set.is_empty())?;
        Some(first.with_card(cx.draw_spot(&set, random) as u8))
    }

    #[inline(never)]
    fn plain_cards(&self, cx: Shared<'_, W>, role: &Role<W>) -> Option<(Move, CardSet)> {
        let (cards, rules, play) = self.cards_with(cx)?;
        match self.turn.stage {
            Stage::Free => self
                .has_only_plain_cards(cx, role, play)
                .then(|| (Move::of_card(0, None), cards.playable(rules, play, role.player))),
            _ => self.cards_due(cx),
        }
    }

    /// Whether a player's turn has no moves but cards, and none of those names a suit.
    #[inline(always)]
    pub(super) fn has_only_plain_cards(&self, cx: Shared<'_, W>, role: &Role<W>, play: &CardPlay) -> bool {
        cx.rules.lacks_pieces()
            && cx.rules.seeds.is_none()
            && play.wild.is_empty()
            && !(role.has_options || role.may_pass || role.may_offer)
    }

    /// If an effect is waiting for a card, the move of card 0 and the cards that it can be.
    #[inline(always)]
    pub(in crate::engine::fast) fn cards_due(&self, cx: Shared<'_, W>) -> Option<(Move, CardSet)> {
        let cards = self.cards.as_deref()?;
        Some(match (self.card_effect(cx)?, self.turn.stage) {
            (CardEffect::Deal(..), _) => (Move::deal(0), cards.layout.deck),
            (_, Stage::Step(Step::Chance { player, .. })) => (Move::deal(0), cards.free_cards(player.into())),
            _ => (Move::of_card(0, None), cards.free_cards(self.turn.actor()?)),
        })
    }

    /// Makes a bet or plays a card as the turn's own move. The effects have yet to follow.
    #[inline]
    pub(in crate::engine::fast) fn begin_card_move(&mut self, cx: Shared<'_, W>, player: usize, chosen: Move) {
        self.turn.note_move(player, Move::PASS);
        (self.agenda.occasion, self.turn.disturbed) = (Some(Occasion::Move), true);
        self.marks.close_en_passant();
        let mut stalemate = None;
        self.with_cards(cx, |cards, seating| match chosen.kind() {
            MoveKind::Bet => stalemate = cards.bet(seating, player, chosen.bet()),
            _ => {
                cards.play(seating, player, chosen.card(), chosen.named_suit());
                cards.restock_hands(seating);
            }
        });
        self.turn.looming = stalemate.or(self.turn.looming);
        self.close_batch();
    }

    #[inline(never)]
    pub(in crate::engine::fast) fn begin_card_effect(&mut self, cx: Shared<'_, W>, effect: &CardEffect, player: usize) {
        let count = match effect {
            CardEffect::Deal(_, HowMany::Amount(amount)) | CardEffect::Give(_, amount) => {
                self.amount(cx, *amount, player)
            }
            CardEffect::Deal(_, HowMany::ByDeal(counts)) => counts[self.deal_index().min(counts.len() - 1)].into(),
            CardEffect::Deal(_, HowMany::Until(_)) => i64::MAX,
            CardEffect::DealSuits => return self.with_cards(cx, CardState::deal_suits),
            CardEffect::Ante(chips) => return self.with_cards(cx, |cards, seating| cards.ante(seating, *chips)),
            CardEffect::Blinds(blinds) => {
                return self.with_cards(cx, |cards, seating| cards.post_blinds(seating, blinds));
            }
            CardEffect::Showdown => return self.with_cards(cx, CardState::show_down),
            CardEffect::ClearTable => {
                return self.with_cards(cx, |cards, _| {
                    if !std::mem::take(&mut cards.layout.table).is_empty() {
                        cards.tell(News::TableCleared);
                    }
                });
            }
        };
        let (count, mut first) = (count.clamp(0, MAX_CARDS as i64) as u16, player);
        self.with_cards(cx, |cards, seating| {
            cards.layout.owed = count;
            if let CardEffect::Deal(DealTo::EveryHand { .. }, _) = effect {
                cards.layout.owed *= seating.present.count_ones() as u16;
                first = seating.round_from(cards.layout.deal.into(), seating.present).next().unwrap_or(player);
            }
        });
        self.ask_for_card(cx, effect, first);
    }

    /// Waits for the next card of an effect, which is for this player, or else ends the effect.
    #[inline]
    fn ask_for_card(&mut self, cx: Shared<'_, W>, effect: &CardEffect, player: usize) {
        let Some((cards, rules, _)) = self.cards_with(cx) else { return };
        let mut goes_on = cards.layout.owed > 0;
        match effect {
            _ if !goes_on => {}
            CardEffect::Give(GiveTo::Neighbor(neighbor), _) if self.neighbor(cx, *neighbor, player) == player => {
                goes_on = false
            }
            CardEffect::Give(GiveTo::Play, _) => goes_on = self.can_play_a_card(cx, player),
            CardEffect::Give(..) => goes_on = !cards.free_cards(player).is_empty(),
            CardEffect::Deal(_, HowMany::Until(test)) if self.has_enough(cx, test, player) => goes_on = false,
            _ if self.cards.as_ref().is_some_and(|cards| !cards.layout.deck.is_empty()) => {}
            _ => self.with_cards(cx, |cards, _| goes_on = cards.restock_deck()),
        }
        let (player, is_chosen) =
            (player as u8, matches!(effect, CardEffect::Give(..)) && rules.hands != Hands::FaceDown);
        self.turn.stage = match (goes_on, is_chosen) {
            (true, true) => Stage::Step(Step::Effect { player }),
            (true, false) => Stage::Step(Step::Chance { player, chance: cx.players as u8 }),
            (false, _) => {
                self.cards.iter_mut().for_each(|cards| cards.layout.owed = 0);
                Stage::Free
            }
        };
    }

    fn has_enough(&mut self, cx: Shared<'_, W>, test: &Test, player: usize) -> bool {
        let it = self.agenda.calls.front().and_then(|call| call.it.spot());
        let holds = self.passes(cx, test, self.role_of(cx, player), player == usize::from(self.turn.player), it);
        self.note_test(cx, test, holds, player);
        holds
    }

    fn neighbor(&self, cx: Shared<'_, W>, neighbor: Neighbor, player: usize) -> usize {
        let stride = if self.ledger.reversed { 1 } else { cx.players - 1 };
        let mut earlier = (1..cx.players).map(|step| (player + step * stride) % cx.players);
        match neighbor {
            Neighbor::Next => self.next_after(cx, player),
            Neighbor::Previous => earlier.find(|&other| self.is_playing(cx, other)).unwrap_or(player),
            Neighbor::Across => (player + cx.players / 2) % cx.players,
        }
    }

    /// Moves the card that an effect is waiting for. The other effects have yet to follow.
    #[inline]
    pub(in crate::engine::fast) fn move_card(&mut self, cx: Shared<'_, W>, player: usize, chosen: Move) {
        let (Some(effect), card, mut next) = (self.card_effect(cx), chosen.card(), player) else { return };
        let receiver = match *effect {
            CardEffect::Give(GiveTo::Neighbor(neighbor), _) => self.neighbor(cx, neighbor, player),
            _ => player,
        };
        self.with_cards(cx, |cards, seating| {
            cards.layout.owed -= 1;
            match *effect {
                CardEffect::Deal(to, _) => cards.deal(seating, to, player, card),
                CardEffect::Give(GiveTo::Play, _) => cards.play(seating, player, card, None),
                CardEffect::Give(GiveTo::Pile, _) => cards.discard(player, card),
                CardEffect::Give(GiveTo::Stake, _) => cards.stake(player, card),
                _ => cards.promise(Promise { from: player as u8, to: receiver as u8, card }),
            }
            cards.restock_hands(seating);
            if let CardEffect::Deal(DealTo::EveryHand { .. }, _) = effect {
                next = seating.round_from(player + 1, seating.present).next().unwrap_or(player);
            }
        });
        self.close_batch();
        self.ask_for_card(cx, effect, next);
    }

    /// Everyone sees how a test has come out.
    #[inline]
    pub(in crate::engine::fast) fn note_test(&mut self, cx: Shared<'_, W>, test: &Test, holds: bool, player: usize) {
        if self.cards.is_some() && test.tells_of_no_play(holds) {
            self.note_no_play(cx, player);
        }
    }

    pub(in crate::engine::fast) fn note_no_play(&mut self, cx: Shared<'_, W>, player: usize) {
        self.with_cards(cx, |cards, seating| cards.note_no_play(seating, player));
    }

    /// Hands over the cards that are being passed, now that the rules have acted.
    #[inline(always)]
    pub(in crate::engine::fast) fn keep_promises(&mut self, cx: Shared<'_, W>) {
        if self.cards.as_ref().is_some_and(|cards| !cards.layout.promised.is_empty()) {
            self.with_cards(cx, CardState::keep_promises);
        }
    }

    /// Whoever has been given the next turn out of order, if they play.
    #[inline(always)]
    pub(in crate::engine::fast) fn take_next(&mut self, cx: Shared<'_, W>) -> Option<usize> {
        let next = self.cards.as_mut()?.layout.next.take();
        next.map(usize::from).filter(|&player| self.is_playing(cx, player))
    }

    /// Whether the turn that begins would lead a trick.
    #[inline]
    pub(in crate::engine::fast) fn starts_a_trick(&self, cx: Shared<'_, W>) -> bool {
        self.cards_with(cx).is_some_and(|(cards, _, play)| {
            play.goes_to == Some(PlayedTo::Tricks)
                && cards.layout.leader.is_none()
                && cards.layout.hand_size(self.turn.player.into()) > 0
        })
    }

    /// Gives the first turn of a phase to whoever bets or leads first, once the rules of its start have acted.
    #[inline(never)]
    pub(in crate::engine::fast) fn choose_opener(&mut self, cx: Shared<'_, W>) {
        self.with_cards(cx, |cards, seating| {
            if let Some(seats) = seating.play.first_bettor {
                let first = seating.round_from(usize::from(cards.layout.deal) + seats, seating.playing).next();
                cards.layout.next = first.map(|player| player as u8);
            }
            let Some(card) = seating.play.opener.filter(|_| !cards.layout.had_a_trick && cards.layout.leader.is_none())
            else {
                return;
            };
            let mut playing = seating.round_from(0, seating.playing);
            match playing.clone().find(|&player| cards.layout.hands[player].contains(card.into())) {
                Some(holder) => {
                    cards.layout.next = Some(holder as u8);
                    cards.tell(News::Shown { player: holder as u8, card });
                }
                None => playing.by_ref().for_each(|player| cards.note_lack(player, Bits::single(card.into()))),
            }
        });
        self.turn.player = self.take_next(cx).map_or(self.turn.player, |player| player as u8);
    }

    /// The player for whom the rules of dealing and of the showdown act.
    pub(in crate::engine::fast) fn first_present(&self, cx: Shared<'_, W>) -> Option<usize> {
        self.seating(cx).and_then(|seating| seating.round_from(self.deal_index(), seating.present).next())
    }

    /// After a deal, begins the next and says so, unless that was the last.
    #[inline(never)]
    pub(in crate::engine::fast) fn deal_again(&mut self, cx: Shared<'_, W>) -> bool {
        let Some((_, rules, _)) = self.cards_with(cx) else { return false };
        let meets =
            |test, player| !self.ledger.is_out(player) && self.passes(cx, test, self.role_of(cx, player), false, None);
        if self.deal_index() as u32 + 1 >= rules.deals
            || rules.until.iter().any(|test| (0..cx.players).any(|it| meets(test, it)))
        {
            return false;
        }
        self.with_cards(cx, |cards, _| {
            cards.layout = Layout::of_deal(&rules.deck, cards.layout.deal + 1, cards.layout.pot);
            cards.tell(News::NewDeal(cards.layout.deal));
        });
        self.begin_phase(cx, 0);
        self.begin_history(cx);
        true
    }

    /// Makes this the position from which the cards of the deal are followed.
    #[inline(never)]
    pub(in crate::engine::fast) fn begin_history(&mut self, cx: Shared<'_, W>) {
        let setup = cx.traits.looks_at_hands.then(|| self.setup(cx));
        let (Some(rules), Some(cards)) = (&cx.rules.cards, self.cards.as_deref_mut()) else { return };
        cards.begin_history(rules);
        cards.history.origin = setup.map(|mut setup| {
            let seen: Vec<Entry> = cards.history.seen_by(None, rules).skip(cards.history.start_of_deal()).collect();
            setup.cards.iter_mut().for_each(|layout| layout.take_hands_from(&seen));
            Arc::new(Origin { setup, length: cards.history.entries.len() })
        });
    }
}
