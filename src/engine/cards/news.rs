//! What can happen to cards and chips, and who sees it.

use super::{Promise, UNSEEN};
use crate::rules::{Card, CardRules, CardSet, Hands};

/// One such thing. Chips that change hands are also reported as counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum News {
    /// The cards have been gathered for the deal of this index, which is not the first.
    NewDeal(u8),
    /// The deck is made anew of these.
    Reshuffled(CardSet),
    Dealt {
        to: Destination,
        card: Card,
    },
    /// These come into a hand in sight of all: a suit, or the cards that its player has taken.
    PickedUp {
        player: u8,
        cards: CardSet,
    },
    /// Everyone learns that the player holds it.
    Shown {
        player: u8,
        card: Card,
    },
    Trumps(u8),
    /// It is played at once with the others. It is [`Self::Played`] when they are turned over, from the leader on.
    Sealed {
        player: u8,
        card: Card,
    },
    /// `named` is the suit of a wild card.
    Played {
        player: u8,
        card: Card,
        named: Option<u8>,
    },
    Discarded {
        player: u8,
        card: Card,
    },
    Staked {
        player: u8,
        card: Card,
    },
    Promised(Promise),
    Passed(Promise),
    /// A trick, with its stake.
    Took {
        player: u8,
        cards: CardSet,
    },
    /// Nobody takes the trick, since these players have its highest cards.
    Tied {
        players: u16,
    },
    TableCleared,
    /// An ante or a blind.
    Posted {
        player: u8,
        chips: u32,
        is_blind: bool,
    },
    Spoke {
        player: u8,
        bet: Bet,
        chips: u32,
    },
    /// There is no hand if all the others have folded.
    WonPot {
        player: u8,
        chips: u64,
        with: Option<PokerHand>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Destination {
    Hand(u8),
    Table,
    Pile,
    Trumps,
}

/// A move in a round of betting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Bet {
    Check,
    Open,
    Fold,
    Call,
    Raise,
}

impl Bet {
    pub const ALL: [Self; 5] = [Self::Check, Self::Open, Self::Fold, Self::Call, Self::Raise];

    /// Its notation.
    pub fn word(self) -> &'static str {
        ["check", "bet", "fold", "call", "raise"][self as usize]
    }
}

/// From low to high. Five of a kind take a deck of five suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum PokerHand {
    HighCard,
    Pair,
    TwoPairs,
    Three,
    Straight,
    Flush,
    FullHouse,
    Four,
    StraightFlush,
    Five,
}

impl News {
    /// Whether a seat sees its card, if it has one. Without a seat, whether all do.
    pub fn is_seen_by(self, viewer: Option<usize>, rules: &CardRules) -> bool {
        let sees_hand_of = |player: u8| match rules.hands {
            Hands::Private => viewer == Some(player.into()),
            Hands::FaceUp => true,
            Hands::FaceDown => false,
        };
        match self {
            Self::Dealt { to: Destination::Hand(player), card: _ } => sees_hand_of(player),
            Self::Sealed { player, card: _ } => viewer == Some(player.into()) && sees_hand_of(player),
            Self::Promised(promise) => sees_hand_of(promise.from),
            Self::Passed(promise) => sees_hand_of(promise.from) || sees_hand_of(promise.to),
            Self::Dealt { to: Destination::Table | Destination::Pile | Destination::Trumps, card: _ } => true,
            Self::NewDeal(_) | Self::Reshuffled(_) | Self::PickedUp { .. } | Self::Shown { .. } | Self::Trumps(_) => {
                true
            }
            Self::Played { .. }
            | Self::Discarded { .. }
            | Self::Staked { .. }
            | Self::Took { .. }
            | Self::Tied { .. } => true,
            Self::TableCleared | Self::Posted { .. } | Self::Spoke { .. } | Self::WonPot { .. } => true,
        }
    }

    /// The same as a seat gets it, which may be with an [`UNSEEN`] card.
    pub fn seen_by(mut self, viewer: Option<usize>, rules: &CardRules) -> Self {
        if !self.is_seen_by(viewer, rules) {
            self.secret_card().into_iter().for_each(|card| *card = UNSEEN);
        }
        self
    }

    /// Its card, if that is one which some seat may not see.
    pub(super) fn secret_card(&mut self) -> Option<&mut Card> {
        match self {
            Self::Dealt { card, .. } | Self::Sealed { card, .. } => Some(card),
            Self::Promised(promise) | Self::Passed(promise) => Some(&mut promise.card),
            _ => None,
        }
    }
}
