//! All that has been seen to happen, and the hands that follow from it.

use std::sync::Arc;

use super::{CardState, Destination, Layout, News, Promise, UNSEEN, seen};
use crate::engine::{Move, MoveKind, Setup};
use crate::rules::{CardRules, CardSet, MAX_SEATS, cards_in};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    pub entries: Vec<Entry>,
    /// It is kept only where rules look at hidden hands, so that an imagined deal has to be played through.
    pub(in crate::engine) origin: Option<Arc<Origin>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Entry {
    /// A deal begins with these cards in the deck. A position that is set up begins so too, and its hands are dealt next.
    Begun(CardSet),
    /// The card of a move that was not seen is [`UNSEEN`], as it is in the news that comes next.
    Made {
        seat: u8,
        chosen: Move,
    },
    News(News),
    /// What the player has just done tells that they hold none of these.
    Lacks {
        player: u8,
        cards: CardSet,
    },
    /// The rule of this index in the phase began to act.
    Acted {
        rule: u8,
        player: u8,
    },
    Counted {
        player: u8,
        counter: u8,
        to: i32,
    },
}

/// The position at the latest [`Entry::Begun`], in which nobody's cards are seen.
#[derive(Debug, PartialEq)]
pub(in crate::engine) struct Origin {
    pub setup: Setup,
    /// How many entries it had.
    pub length: usize,
}

impl History {
    /// Where the entries of the present deal begin.
    pub fn start_of_deal(&self) -> usize {
        self.entries.iter().rposition(|entry| matches!(entry, Entry::Begun(_))).unwrap_or(0)
    }

    pub fn of_deal(&self) -> &[Entry] {
        &self.entries[self.start_of_deal()..]
    }

    /// The entries as a seat has seen them, or without one, as all have.
    pub fn seen_by(&self, viewer: Option<usize>, rules: &CardRules) -> impl Iterator<Item = Entry> {
        (0..self.entries.len()).map(move |index| match self.entries[index..] {
            [Entry::News(news), ..] => Entry::News(news.seen_by(viewer, rules)),
            [Entry::Made { seat, chosen }, Entry::News(news), ..]
                if has_a_card(chosen) && !news.is_seen_by(viewer, rules) =>
            {
                Entry::Made { seat, chosen: chosen.with_card(UNSEEN) }
            }
            _ => self.entries[index],
        })
    }
}

pub(super) fn has_a_card(chosen: Move) -> bool {
    matches!(chosen.kind(), MoveKind::Deal | MoveKind::Card)
}

impl CardState {
    /// Forgets where the cards of the present deal came from.
    pub fn begin_history(&mut self, rules: &CardRules) {
        self.history.entries.push(Entry::Begun(self.layout.unplayed()));
        for player in 0..MAX_SEATS as u8 {
            for card in cards_in(self.layout.hands[usize::from(player)]) {
                self.tell(News::Dealt { to: Destination::Hand(player), card });
            }
            if let Some(card) = self.layout.trick[usize::from(player)].filter(|_| rules.at_once) {
                self.tell(News::Sealed { player, card });
            }
        }
        self.history.entries.extend(self.layout.promised.iter().map(|&promise| Entry::News(News::Promised(promise))));
    }

    /// Keeps only what a seat has seen, or without one, what all have.
    pub fn conceal(&mut self, viewer: Option<usize>, rules: &CardRules) {
        self.history.entries = self.history.seen_by(viewer, rules).collect();
        self.layout.take_hands_from(self.history.of_deal());
    }
}

impl Layout {
    /// Replaces all that can be secret by what the entries of a deal tell. The rest of the unplayed cards are the deck.
    pub fn take_hands_from(&mut self, entries: &[Entry]) {
        let (unplayed, mut sizes) = (self.unplayed(), [0; MAX_SEATS]);
        let (mut hands, mut sealed) = ([CardSet::EMPTY; MAX_SEATS], [None; MAX_SEATS]);
        // What each is known to have received since the cards that are being passed were chosen.
        let mut received = [CardSet::EMPTY; MAX_SEATS];
        self.promised.clear();
        for entry in entries {
            let &Entry::News(news) = entry else { continue };
            match news {
                News::Dealt { to: Destination::Hand(player), card } => {
                    hands[usize::from(player)] |= seen(card);
                    sizes[usize::from(player)] += 1;
                }
                News::PickedUp { player, cards } => {
                    hands[usize::from(player)] |= cards;
                    sizes[usize::from(player)] += cards.len();
                }
                News::Shown { player, card } => hands[usize::from(player)] |= seen(card),
                News::Sealed { player, card } => sealed[usize::from(player)] = Some(card),
                News::Played { player, card, .. }
                | News::Discarded { player, card }
                | News::Staked { player, card } => {
                    hands[usize::from(player)] -= seen(card);
                    sizes[usize::from(player)] -= 1;
                }
                News::Took { .. } | News::Tied { .. } => sealed = [None; MAX_SEATS],
                News::Promised(promise) => {
                    self.promised.push(promise);
                    received = [CardSet::EMPTY; MAX_SEATS];
                }
                News::Passed(Promise { from, to, card }) => {
                    let (from, to) = (usize::from(from), usize::from(to));
                    // Any card that was known to be there when it was chosen may be the one.
                    hands[from] = if card == UNSEEN { received[from] } else { hands[from] - seen(card) };
                    hands[to] |= seen(card);
                    received[to] |= seen(card);
                    sizes[from] -= 1;
                    sizes[to] += 1;
                    self.promised.clear();
                }
                _ => {}
            }
        }
        for player in 0..MAX_SEATS {
            self.unseen[player] = (sizes[player] - hands[player].len()) as u8;
            self.trick[player] = sealed[player].or(self.trick[player]);
        }
        (self.hands, self.deck) = (hands, hands.iter().fold(unplayed, |rest, &hand| rest - hand));
    }
}
