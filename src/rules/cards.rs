//! How cards are dealt, played and bet on.
//!
//! A *deal* is one run through all the phases, and a game has one unless it says otherwise. Its *first seat* goes one
//! further round the table with each. Those who are *in* it are neither out nor have folded. Only they are dealt to.

use super::{Amount, Card, CardSet, Deck, Effect, Fact, Measure, Rules, Test};

/// The most deals in one game.
pub(crate) const MAX_DEALS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CardRules {
    pub deck: Deck,
    pub hands: Hands,
    /// By card, the least and the most that it is worth.
    pub worths: Vec<[u32; 2]>,
    /// Cards of two values count so that their sum is the highest up to this, and failing that the lowest. It is below 128.
    pub value_limit: u32,
    /// Whether the cards of a trick stay hidden, and count as in hand, until all have played. Suits then count for nothing,
    /// nobody takes a trick whose highest cards tie, and the order of play goes on as it was.
    pub at_once: bool,
    /// Whether a tied trick is added to the stake, which goes with the next that is taken. Otherwise it is out of play.
    pub ties_stay: bool,
    /// Whether the cards that a player has taken count as theirs, and become their hand whenever that is empty.
    pub reuses_taken: bool,
    /// The counter that pays into the pot, if anything does.
    pub chips: Option<usize>,
    /// The most deals. Once `until` holds for some player at the end of one, no other follows.
    pub deals: u32,
    pub until: Option<Test>,
    /// One for each phase.
    pub phases: Vec<CardPlay>,
}

/// Who sees a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Hands {
    Private,
    FaceUp,
    /// Nobody does, and Chance picks each card that leaves it.
    FaceDown,
}

/// What a turn may do with cards in one phase.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CardPlay {
    pub goes_to: Option<PlayedTo>,
    pub must_follow: bool,
    pub trumps: Option<u8>,
    /// As a phase begins before the first trick, whoever plays and holds this card gets the turn. It has to lead that trick.
    pub opener: Option<Card>,
    /// After the duty to follow suit each applies in turn, unless it would leave no card.
    pub limits: Vec<(CardLimit, CardSet)>,
    pub matching: Option<Matching>,
    pub wild: CardSet,
    pub betting: Option<Betting>,
    /// How many seats after the deal's first the betting begins, if not at the first or after the blinds.
    pub first_bettor: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlayedTo {
    /// A trick is complete when a card is played, and all who play and hold cards have one in it. Its taker has the next
    /// turn, and a `go again` is dropped.
    Tricks,
    Pile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CardLimit {
    /// Until one of them has been played in this deal.
    NotLed,
    NotInFirstTrick,
}

/// What a card must share with the top of the pile. One of them is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Matching {
    pub suit: bool,
    pub rank: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Betting {
    pub size: u32,
    /// Raises count, and the blinds count as one.
    pub most_bets: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CardEvent {
    /// Once as a deal begins, or under a phase heading that phase, before any other rule. It is for the first who is in.
    Dealing,
    /// As [`Trigger::Start`](super::Trigger::Start), in every deal.
    DealStart,
    /// As [`Self::Dealing`], when a deal ends.
    Showdown,
    /// As [`Trigger::End`](super::Trigger::End) and before it, in every deal.
    DealEnd,
    /// With the start of a turn whose player has cards, while the trick has none.
    TrickStart,
    /// One of these is played face up, or turned over with its trick.
    Playing(CardSet),
    /// Once for each of these in a trick and its stake.
    Taking(CardSet),
    TakingTrick,
    /// The player's card is one of the highest in a tied trick.
    Tying,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CardEffect {
    /// Chance deals each card. An empty deck is first made anew from the pile without its top, and failing that it stops.
    Deal(DealTo, HowMany),
    /// Each who is in gets what the deck has of the suit with their number.
    DealSuits,
    /// The player parts with so many cards, as far as they have any, and chooses each.
    Give(GiveTo, Amount),
    /// The cards on the table are out of play.
    ClearTable,
    /// Each who is in pays so much into the pot.
    Ante(u32),
    /// Those who play pay these as bets, from the first seat on, and the turn goes to the next.
    Blinds(Vec<u32>),
    /// Those who are in show their hands, and the best share the pot. It is skipped if the pot is empty.
    Showdown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DealTo {
    /// The player's.
    Hand,
    /// One at a time, from the first seat. The last may be shown, and give trumps.
    EveryHand {
        last_is_trumps: bool,
    },
    Table,
    Pile,
    /// It lies beside the deck, and its suit is trumps.
    Trumps,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HowMany {
    Amount(Amount),
    /// The last goes for all later deals.
    ByDeal(Vec<u8>),
    /// It is asked before each card.
    Until(Test),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GiveTo {
    /// Wherever cards are played in this phase.
    Play,
    /// On top, which is not playing it.
    Pile,
    Stake,
    /// It stays in the hand until all the waiting rules have acted. If that is the giver's own, nothing is passed.
    Neighbor(Neighbor),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Neighbor {
    Next,
    Previous,
    /// Half way round the table.
    Across,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CardMeasure {
    Cards,
    /// Of the hand.
    Value,
    /// In this deal.
    Tricks,
    /// These two are the same for all.
    TableCards,
    TableValue,
}

impl CardRules {
    /// Whether some seat does not see some card that another holds or plays.
    pub fn has_secrets(&self) -> bool {
        self.hands != Hands::FaceUp || self.at_once
    }
}

impl Rules {
    /// What is done with cards in the phase of this index, in a game that has them.
    pub fn card_play(&self, phase: usize) -> Option<&CardPlay> {
        self.cards.as_ref().map(|cards| &cards.phases[phase])
    }

    /// Whether Chance makes moves.
    pub fn has_chance(&self) -> bool {
        self.cards.is_some() || self.shuffles.is_some() || self.has_dice()
    }

    /// Whether what everyone sees can depend on a hidden card in other ways than by the duties of a trick.
    pub fn looks_at_hands(&self) -> bool {
        let of_value = |measure: &Measure| *measure == Measure::Cards(CardMeasure::Value);
        let of_fact = |fact: &Fact| fact.measures().iter().any(of_value);
        let of_effect = |effect: &Effect| effect.measures().iter().any(of_value);
        let fills_a_hand = |effect: &Effect| {
            matches!(effect, Effect::Cards(CardEffect::Deal(DealTo::Hand | DealTo::EveryHand { .. }, _)))
        };
        // What is missing from a suit that is dealt in sight of all lies in some hand.
        let shows_gaps = self.effects().any(|effect| *effect == Effect::Cards(CardEffect::DealSuits))
            && self.effects().any(fills_a_hand);
        self.cards.as_ref().is_some_and(|cards| {
            cards.has_secrets()
                && (shows_gaps
                    || cards.phases.iter().any(|play| play.matching.is_some())
                    || self.tests().flat_map(|test| &test.facts).any(of_fact)
                    || self.effects().any(of_effect))
        })
    }
}

impl Test {
    /// Whether its coming out so tells that the player cannot play a card.
    pub fn tells_of_no_play(&self, holds: bool) -> bool {
        let facts_hold = holds != self.negated;
        (self.facts.len() == 1 || self.any != facts_hold) && self.facts.contains(&Fact::CanPlay(!facts_hold))
    }
}
