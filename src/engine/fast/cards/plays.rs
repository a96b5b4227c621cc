//! Which cards may be played, and playing one to a trick or to the pile.

use super::Seating;
use crate::engine::{CardState, Entry, News};
use crate::rules::{Card, CardLimit, CardPlay, CardRules, CardSet, Hands, PlayedTo};

impl CardState {
    /// The cards that a player could play, were it their turn.
    #[inline]
    pub(super) fn playable(&self, rules: &CardRules, play: &CardPlay, player: usize) -> CardSet {
        match play.goes_to {
            Some(PlayedTo::Tricks) if self.layout.trick[player].is_none() => {
                let mut cards = self.free_cards(player);
                self.each_duty(rules, play, |wanted| {
                    if cards.intersects(&wanted) {
                        cards &= wanted;
                    }
                });
                cards
            }
            Some(PlayedTo::Pile) => self.free_cards(player) & self.matches(rules, play),
            Some(PlayedTo::Tricks) | None => CardSet::EMPTY,
        }
    }

    pub(super) fn can_play(&self, rules: &CardRules, play: &CardPlay, player: usize) -> bool {
        // A view does not see a face-down hand, any card of which may be played.
        let is_sealed = rules.at_once && self.layout.trick[player].is_some();
        let has_room =
            play.goes_to == Some(PlayedTo::Pile) || play.goes_to.is_some() && self.layout.trick[player].is_none();
        match rules.hands {
            Hands::FaceDown => has_room && self.layout.hand_size(player) > usize::from(is_sealed),
            Hands::Private | Hands::FaceUp => !self.playable(rules, play, player).is_empty(),
        }
    }

    /// Visits each set of cards that the next of the trick has to be from, if the player can.
    #[inline(always)]
    fn each_duty(&self, rules: &CardRules, play: &CardPlay, mut visit: impl FnMut(CardSet)) {
        let (layout, deck) = (&self.layout, &rules.deck);
        let lead = layout.leader.and_then(|leader| layout.trick[usize::from(leader)]);
        match (lead, play.opener) {
            (Some(lead), _) if play.must_follow => visit(deck.of_suit(deck.suit_of(lead))),
            (None, Some(opener)) if !layout.had_a_trick => visit(CardSet::single(opener.into())),
            _ => {}
        }
        for &(limit, cards) in &play.limits {
            let applies = match limit {
                CardLimit::NotLed => lead.is_none() && !layout.played.intersects(&cards),
                CardLimit::NotInFirstTrick => !layout.had_a_trick,
            };
            if applies {
                visit(deck.all() - cards);
            }
        }
    }

    /// The cards that may go on the pile.
    fn matches(&self, rules: &CardRules, play: &CardPlay) -> CardSet {
        let deck = &rules.deck;
        let Some((matching, top)) = play.matching.zip(self.layout.top) else { return deck.all() };
        let of_suit =
            if matching.suit { deck.of_suit(self.layout.named.unwrap_or(deck.suit_of(top))) } else { CardSet::EMPTY };
        play.wild | of_suit | if matching.rank { deck.of_rank(deck.rank_of(top)) } else { CardSet::EMPTY }
    }

    /// Everyone has learned that a player cannot play a card.
    pub(super) fn note_no_play(&mut self, seating: Seating, player: usize) {
        if seating.play.goes_to == Some(PlayedTo::Pile) {
            self.note_lack(player, self.matches(seating.rules, seating.play));
        }
    }

    pub(super) fn note_lack(&mut self, player: usize, cards: CardSet) {
        self.history.entries.push(Entry::Lacks { player: player as u8, cards });
    }

    #[inline]
    pub(super) fn play(&mut self, seating: Seating, player: usize, card: Card, named: Option<u8>) {
        if seating.play.goes_to == Some(PlayedTo::Pile) {
            self.cover_pile(card, named);
            return self.show_play(player, card, named);
        }
        // A card that goes against a duty tells that the player had none which meets it.
        let (mut allowed, mut lacking) = (seating.rules.deck.all(), CardSet::EMPTY);
        self.each_duty(seating.rules, seating.play, |wanted| match wanted.contains(card.into()) {
            true => allowed &= wanted,
            false => lacking |= allowed & wanted,
        });
        self.layout.trick[player] = Some(card);
        self.layout.leader.get_or_insert(player as u8);
        match seating.rules.at_once {
            true => self.tell(News::Sealed { player: player as u8, card }),
            false => self.show_play(player, card, None),
        }
        if !lacking.is_empty() {
            self.note_lack(player, lacking);
        }
        if self.completes_trick(seating, player) {
            self.close_trick(seating);
        }
    }

    /// Whether the trick lacks no card but this player's.
    #[inline]
    pub(super) fn completes_trick(&self, seating: Seating, player: usize) -> bool {
        let is_done = |other: usize| self.layout.trick[other].is_some() || self.layout.hands[other].is_empty();
        seating.round_from(player + 1, seating.playing & !(1 << player)).all(is_done)
    }

    #[inline]
    fn show_play(&mut self, player: usize, card: Card, named: Option<u8>) {
        self.layout.hands[player].remove(card.into());
        self.layout.played.insert(card.into());
        self.tell(News::Played { player: player as u8, card, named });
    }

    fn close_trick(&mut self, seating: Seating) {
        let (rules, trick) = (seating.rules, std::mem::take(&mut self.layout.trick));
        let leader = usize::from(self.layout.leader.take().unwrap_or(0));
        let (led, trumps) =
            (trick[leader].map(|lead| rules.deck.suit_of(lead)), seating.play.trumps.or(self.layout.trumps));
        let (mut cards, mut best, mut highest) = (CardSet::EMPTY, None, 0_u16);
        for (player, card) in seating.round_from(leader, u16::MAX).filter_map(|player| Some((player, trick[player]?))) {
            if rules.at_once {
                self.show_play(player, card, None);
            }
            let suit = Some(rules.deck.suit_of(card)).filter(|_| !rules.at_once);
            let height = Some((suit.is_some() && suit == trumps, suit == led, rules.deck.rank_of(card)));
            if height > best {
                (best, highest) = (height, 0);
            }
            highest |= u16::from(height == best) << player;
            cards.insert(card.into());
        }
        self.layout.had_a_trick = true;
        if highest.count_ones() > 1 {
            self.layout.stake |= if rules.ties_stay { cards } else { CardSet::EMPTY };
            return self.tell(News::Tied { players: highest });
        }
        let (taker, cards) = (highest.trailing_zeros() as usize, cards | std::mem::take(&mut self.layout.stake));
        self.layout.taken[taker] |= cards;
        self.layout.tricks[taker] = self.layout.tricks[taker].saturating_add(1);
        self.layout.next = (!rules.at_once).then_some(taker as u8);
        self.tell(News::Took { player: taker as u8, cards });
    }
}
