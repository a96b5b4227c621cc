//! Playing a card to a trick or to the pile.

use super::super::{Position, require};
use crate::engine::{IllegalMove, Move, News};
use crate::language::cards_in_words;
use crate::rules::{Card, CardLimit, CardSet, Hands, Matching, PlayedTo, cards_in};

impl Position<'_> {
    /// Each card of the hand, with each suit that it might name.
    pub fn card_plays(&self) -> Vec<Move> {
        let suits = self.rules.cards.as_ref().map_or(0, |cards| cards.deck.suits.len() as u8);
        let ways = |card| (0..suits).map(Some).chain([None]).map(move |named| Move::of_card(card, named));
        cards_in(self.cards.hands[self.player]).flat_map(ways).collect()
    }

    pub fn can_play_a_card(&self) -> bool {
        match self.rules.cards.as_ref() {
            Some(rules) if rules.hands == Hands::FaceDown => {
                let sealed = usize::from(rules.at_once && self.cards.trick[self.player].is_some());
                self.judge_room_for_a_card().is_ok() && self.cards.hand_size(self.player) > sealed
            }
            Some(_) => self.free_cards().into_iter().any(|card| self.judge_card(card).is_ok()),
            None => false,
        }
    }

    /// Judges a card as the turn's own move.
    pub fn judge_play(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (rules, card) = (self.card_rules(), chosen.card());
        require!(rules.hands != Hands::FaceDown, "your cards are face down, so you cannot choose one");
        self.judge_card(card)?;
        let is_wild =
            self.card_play().is_some_and(|play| play.wild.contains(card.into())) && !rules.deck.suits.is_empty();
        match chosen.named_suit() {
            None => require!(
                !is_wild,
                "{} is wild, so name a suit, as in {}={}",
                self.card_name(card),
                rules.deck.notation(card),
                rules.deck.suits[0]
            ),
            Some(_) => require!(is_wild, "only a wild card names a suit"),
        }
        Ok(())
    }

    fn judge_room_for_a_card(&self) -> Result<PlayedTo, IllegalMove> {
        let goes_to =
            self.card_play().and_then(|play| play.goes_to).ok_or_else(|| IllegalMove::new("no card is played now"))?;
        require!(
            goes_to == PlayedTo::Pile || self.cards.trick[self.player].is_none(),
            "you have already played to this trick"
        );
        Ok(goes_to)
    }

    pub(super) fn judge_holding(&self, card: Card) -> Result<(), IllegalMove> {
        require!(cards_in(self.cards.hands[self.player]).any(|held| held == card), "that card is not in your hand");
        require!(self.free_cards().contains(&card), "you have already chosen {}", self.card_name(card));
        Ok(())
    }

    fn judge_card(&self, card: Card) -> Result<(), IllegalMove> {
        let goes_to = self.judge_room_for_a_card()?;
        self.judge_holding(card)?;
        let (Some(play), deck) = (self.card_play(), &self.card_rules().deck) else { return Ok(()) };
        let suit_name = |suit: u8| &deck.suits[usize::from(suit)];
        if goes_to == PlayedTo::Pile {
            let Some((Matching { suit: by_suit, rank: by_rank }, top)) = play.matching.zip(self.cards.top) else {
                return Ok(());
            };
            let suit = self.cards.named.unwrap_or(deck.suit_of(top));
            let fits = by_suit && deck.suit_of(card) == suit || by_rank && deck.rank_of(card) == deck.rank_of(top);
            let wanted = [
                by_suit.then(|| format!("suit ({})", suit_name(suit))),
                by_rank.then(|| format!("rank ({})", deck.ranks[deck.rank_of(top)])),
            ];
            require!(
                fits || play.wild.contains(card.into()),
                "you must match the pile in {}",
                wanted.into_iter().flatten().collect::<Vec<_>>().join(" or ")
            );
            return Ok(());
        }
        let (lead, mut left) =
            (self.cards.leader.and_then(|leader| self.cards.trick[usize::from(leader)]), self.free_cards());
        // A duty holds only if some card that is left can meet it.
        let mut meets = |fits: &dyn Fn(Card) -> bool| {
            if left.iter().any(|&it| fits(it)) {
                left.retain(|&it| fits(it));
            }
            left.contains(&card)
        };
        if let Some(led) = lead.filter(|_| play.must_follow).map(|lead| deck.suit_of(lead)) {
            require!(meets(&|it| deck.suit_of(it) == led), "you must follow suit, which is {}", suit_name(led));
        }
        if let Some(opener) = play.opener.filter(|_| lead.is_none() && !self.cards.had_a_trick) {
            require!(meets(&|it| it == opener), "{} must lead the first trick", self.card_name(opener));
        }
        for &(limit, cards) in &play.limits {
            let (applies, when) = match limit {
                CardLimit::NotLed => {
                    (lead.is_none() && (cards & self.cards.played).is_empty(), "led until one has been played")
                }
                CardLimit::NotInFirstTrick => (!self.cards.had_a_trick, "played in the first trick"),
            };
            require!(
                !applies || meets(&|it| !cards.contains(it.into())),
                "{} may not be {when}",
                cards_in_words(deck, cards, "and")
            );
        }
        Ok(())
    }

    pub fn play_card(&mut self, card: Card, named: Option<u8>) {
        let player = self.player;
        if self.card_play().is_some_and(|play| play.goes_to == Some(PlayedTo::Pile)) {
            self.put_on_pile(card, named);
            self.lay_down(player, card, named);
        } else {
            self.cards.trick[player] = Some(card);
            self.cards.leader = self.cards.leader.or(Some(player as u8));
            match self.card_rules().at_once {
                true => self.announce(News::Sealed { player: player as u8, card }),
                false => self.lay_down(player, card, None),
            }
            let has_yet_to_play = |other: usize| {
                self.takes_turns(other) && self.cards.trick[other].is_none() && self.cards.hand_size(other) > 0
            };
            if !(0..self.rules.players).any(has_yet_to_play) {
                self.award_trick();
            }
        }
        self.pick_up_taken();
    }

    fn lay_down(&mut self, player: usize, card: Card, named: Option<u8>) {
        self.cards.hands[player].remove(card.into());
        self.cards.played.insert(card.into());
        self.announce(News::Played { player: player as u8, card, named });
    }

    fn award_trick(&mut self) {
        let (rules, leader) = (self.card_rules(), usize::from(self.cards.leader.take().unwrap_or(0)));
        let order = (leader..self.rules.players).chain(0..leader);
        let trick: Vec<(usize, Card)> =
            order.filter_map(|player| Some((player, self.cards.trick[player].take()?))).collect();
        let (mut contenders, suit_of) = (trick.clone(), |&(_, card): &(usize, Card)| rules.deck.suit_of(card));
        if rules.at_once {
            trick.iter().for_each(|&(player, card)| self.lay_down(player, card, None));
        } else {
            let trumps = self.card_play().and_then(|play| play.trumps).or(self.cards.trumps);
            let suit =
                trumps.filter(|&trumps| trick.iter().any(|it| suit_of(it) == trumps)).unwrap_or(suit_of(&trick[0]));
            contenders.retain(|it| suit_of(it) == suit);
        }
        let highest = contenders.iter().map(|&(_, card)| rules.deck.rank_of(card)).max();
        contenders.retain(|&(_, card)| Some(rules.deck.rank_of(card)) == highest);
        let cards: CardSet = trick.iter().map(|&(_, card)| usize::from(card)).collect();
        self.cards.had_a_trick = true;
        if let [(taker, _)] = contenders[..] {
            let cards = cards | std::mem::take(&mut self.cards.stake);
            self.cards.taken[taker] |= cards;
            self.cards.tricks[taker] += 1;
            self.cards.next = Some(taker as u8).filter(|_| !rules.at_once);
            self.announce(News::Took { player: taker as u8, cards });
        } else {
            if rules.ties_stay {
                self.cards.stake |= cards;
            }
            self.announce(News::Tied { players: contenders.iter().map(|&(player, _)| 1 << player).sum() });
        }
    }

    /// Gives the first turn of a phase to whoever bets or leads first.
    #[cfg(test)]
    pub fn choose_opener(&mut self) {
        let Some(play) = self.card_play() else { return };
        if let Some(seats) = play.first_bettor {
            let first = self
                .players_in((self.first_seat() + seats) % self.rules.players)
                .into_iter()
                .find(|&it| self.takes_turns(it));
            self.cards.next = first.map(|player| player as u8);
        }
        if let Some(card) = play.opener.filter(|_| !self.cards.had_a_trick && self.cards.leader.is_none())
            && let Some(holder) =
                (0..self.rules.players).find(|&it| self.takes_turns(it) && self.cards.hands[it].contains(card.into()))
        {
            self.cards.next = Some(holder as u8);
            self.announce(News::Shown { player: holder as u8, card });
        }
        self.player =
            self.cards.next.take().map(usize::from).filter(|&next| self.takes_turns(next)).unwrap_or(self.player);
    }
}
