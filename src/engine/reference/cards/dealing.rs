//! The effects that move cards.

use super::super::{Due, Position, require};
use crate::engine::{Destination, IllegalMove, Move, MoveKind, News, Promise};
use crate::rules::{Card, CardEffect, CardSet, DealTo, GiveTo, Hands, HowMany, MAX_CARDS, Neighbor, cards_in};

impl Position<'_> {
    pub fn do_card_effect(&mut self, effect: &CardEffect) {
        let count = match effect {
            CardEffect::Deal(_, HowMany::Amount(amount)) | CardEffect::Give(_, amount) => self.amount(*amount),
            CardEffect::Deal(_, HowMany::ByDeal(counts)) => {
                counts.get(usize::from(self.cards.deal)).or(counts.last()).map_or(0, |&it| it.into())
            }
            CardEffect::Deal(_, HowMany::Until(_)) => MAX_CARDS as i64,
            CardEffect::DealSuits => return self.deal_suits(),
            CardEffect::ClearTable if self.cards.table.is_empty() => return,
            CardEffect::ClearTable => {
                self.cards.table = CardSet::EMPTY;
                return self.announce(News::TableCleared);
            }
            CardEffect::Ante(chips) => {
                return self.still_in().into_iter().for_each(|player| self.post(player, *chips, false));
            }
            CardEffect::Blinds(blinds) => return self.post_blinds(blinds),
            CardEffect::Showdown => return self.show_down(),
        };
        let takers = if let CardEffect::Deal(DealTo::EveryHand { .. }, _) = effect {
            self.still_in()
        } else {
            vec![self.player]
        };
        self.cards.owed = (count.clamp(0, MAX_CARDS as i64) as usize * takers.len()) as u16;
        self.as_player(takers.first().copied().unwrap_or(self.player), |this| this.wait_for_card(effect));
    }

    fn deal_suits(&mut self) {
        for player in
            self.players_in(0).into_iter().filter(|&player| !self.cards.has_folded(player)).collect::<Vec<_>>()
        {
            let deck = &self.card_rules().deck;
            let cards = cards_in(self.cards.deck)
                .filter(|&card| usize::from(deck.suit_of(card)) == player)
                .map(usize::from)
                .collect();
            self.cards.deck -= cards;
            self.pick_up(player, cards);
        }
    }

    fn pick_up(&mut self, player: usize, cards: CardSet) {
        if !cards.is_empty() {
            self.cards.hands[player] |= cards;
            self.announce(News::PickedUp { player: player as u8, cards });
        }
    }

    pub(super) fn pick_up_taken(&mut self) {
        for player in 0..self.rules.players {
            if self.card_rules().reuses_taken && self.cards.hand_size(player) == 0 {
                let cards = std::mem::take(&mut self.cards.taken[player]);
                self.pick_up(player, cards);
            }
        }
    }

    pub(super) fn put_on_pile(&mut self, card: Card, named: Option<u8>) {
        self.cards.pile.insert(card.into());
        (self.cards.top, self.cards.named) = (Some(card), named);
    }

    fn neighbor(&self, neighbor: Neighbor) -> usize {
        let (player, players) = (self.player, self.rules.players);
        match neighbor {
            Neighbor::Next => self.player_after(player),
            Neighbor::Previous => {
                self.players_after(player).filter(|&it| it != player && self.takes_turns(it)).last().unwrap_or(player)
            }
            Neighbor::Across => (player + players / 2) % players,
        }
    }

    /// Waits for the next card of an effect, if it has one for the player.
    fn wait_for_card(&mut self, effect: &CardEffect) {
        let has_the_turn = self.agenda.turn_of == Some(self.player);
        let is_wanted = self.cards.owed > 0
            && match effect {
                CardEffect::Give(GiveTo::Play, _) => self.can_play_a_card(),
                CardEffect::Give(GiveTo::Neighbor(neighbor), _) if self.neighbor(*neighbor) == self.player => false,
                CardEffect::Give(..) => !self.free_cards().is_empty(),
                CardEffect::Deal(_, HowMany::Until(test)) if self.passes(test, self.spot_of_it(), has_the_turn) => {
                    false
                }
                _ => self.has_a_card_to_deal(),
            };
        if !is_wanted {
            self.cards.owed = 0;
        } else if matches!(effect, CardEffect::Give(..)) && self.card_rules().hands != Hands::FaceDown {
            self.due = Due::Choice(self.player);
        } else {
            self.due = Due::Chance(self.player);
        }
    }

    fn has_a_card_to_deal(&mut self) -> bool {
        let covered: CardSet =
            cards_in(self.cards.pile).filter(|&card| Some(card) != self.cards.top).map(usize::from).collect();
        if self.cards.deck.is_empty() && !covered.is_empty() {
            (self.cards.deck, self.cards.pile) = (covered, self.cards.pile - covered);
            self.announce(News::Reshuffled(covered));
        }
        !self.cards.deck.is_empty()
    }

    /// Judges a move for an effect that is waiting for a card of the player's, or for one to be dealt.
    pub fn judge_card_for(&self, effect: &CardEffect, chosen: Move) -> Result<(), IllegalMove> {
        let rules = self.card_rules();
        let verb = match effect {
            CardEffect::Give(GiveTo::Neighbor(_), _) => "pass",
            CardEffect::Give(GiveTo::Stake, _) => "stake",
            _ => "discard",
        };
        if matches!(effect, CardEffect::Give(..)) && rules.hands != Hands::FaceDown {
            require!(chosen.kind() == MoveKind::Card, "you must choose a card to {verb}");
            require!(chosen.named_suit().is_none(), "a card names a suit only when it is played");
            return self.judge_holding(chosen.card());
        }
        require!(
            chosen.kind() == MoveKind::Deal,
            "it is Chance's move: a card is dealt as in deal:{}",
            rules.deck.notation(0)
        );
        match effect {
            CardEffect::Give(..) => {
                require!(self.free_cards().contains(&chosen.card()), "that card is not in the player's hand")
            }
            _ => require!(cards_in(self.cards.deck).any(|card| card == chosen.card()), "that card is not in the deck"),
        }
        Ok(())
    }

    /// Moves the card that an effect has been waiting for.
    pub fn move_card(&mut self, effect: &CardEffect, card: Card) {
        let (player, mut next) = (self.player as u8, self.player);
        self.cards.owed -= 1;
        match *effect {
            CardEffect::Deal(to, _) => {
                self.deal(to, card);
                if let DealTo::EveryHand { .. } = to {
                    next =
                        self.still_in().into_iter().cycle().skip_while(|&it| it != self.player).nth(1).unwrap_or(next);
                }
            }
            CardEffect::Give(GiveTo::Play, _) => self.play_card(card, None),
            CardEffect::Give(GiveTo::Pile, _) => {
                self.cards.hands[self.player].remove(card.into());
                self.put_on_pile(card, None);
                self.announce(News::Discarded { player, card });
            }
            CardEffect::Give(GiveTo::Stake, _) => {
                self.cards.hands[self.player].remove(card.into());
                self.cards.stake.insert(card.into());
                self.announce(News::Staked { player, card });
            }
            CardEffect::Give(GiveTo::Neighbor(neighbor), _) => {
                let promise = Promise { from: player, to: self.neighbor(neighbor) as u8, card };
                self.cards.promised.push(promise);
                self.announce(News::Promised(promise));
            }
            CardEffect::DealSuits
            | CardEffect::ClearTable
            | CardEffect::Ante(_)
            | CardEffect::Blinds(_)
            | CardEffect::Showdown => {
                unreachable!("these wait for no card")
            }
        }
        self.pick_up_taken();
        self.as_player(next, |this| this.wait_for_card(effect));
    }

    fn deal(&mut self, to: DealTo, card: Card) {
        let player = self.player as u8;
        self.cards.deck.remove(card.into());
        let place = match to {
            DealTo::Hand | DealTo::EveryHand { .. } => Destination::Hand(player),
            DealTo::Table => Destination::Table,
            DealTo::Pile => Destination::Pile,
            DealTo::Trumps => Destination::Trumps,
        };
        match place {
            Destination::Hand(_) => self.cards.hands[self.player].insert(card.into()),
            Destination::Table => self.cards.table.insert(card.into()),
            Destination::Pile => self.put_on_pile(card, None),
            Destination::Trumps => self.cards.turned = Some(card),
        }
        self.announce(News::Dealt { to: place, card });
        match to {
            DealTo::EveryHand { last_is_trumps: true } if self.cards.owed == 0 => {
                self.announce(News::Shown { player, card })
            }
            DealTo::Trumps => {}
            DealTo::Hand | DealTo::EveryHand { .. } | DealTo::Table | DealTo::Pile => return,
        }
        let suit = self.card_rules().deck.suit_of(card);
        self.cards.trumps = Some(suit);
        self.announce(News::Trumps(suit));
    }

    /// Hands over the cards that are being passed.
    #[cfg(test)]
    pub fn keep_promises(&mut self) {
        let promised = std::mem::take(&mut self.cards.promised);
        for &promise in &promised {
            self.cards.hands[usize::from(promise.from)].remove(promise.card.into());
            self.cards.hands[usize::from(promise.to)].insert(promise.card.into());
            self.announce(News::Passed(promise));
        }
        if !promised.is_empty() {
            self.pick_up_taken();
        }
    }
}
