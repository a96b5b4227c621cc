//! The standard spelling and the meaning of each sentence about cards.

use super::CardSentence;
use super::names::CardItem;
use super::syntax::ChipRule;
use crate::language::english::{SEATS, counted, words_if};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::{capitalized, listed};
use crate::rules::{CardLimit, Hands, Matching, PlayedTo};

impl Wording for CardSentence {
    const SAMPLES: &[&str] = &[
        "Played with a standard deck",
        "Played with a deck of 1 to 9 in red and blue",
        "Aces are low",
        "Each player is dealt 5 cards",
        "Each player is dealt 7 down to 1 cards",
        "Each player is dealt a suit",
        "3 cards are dealt to the table",
        "1 card starts the pile",
        "A card is turned up for trumps",
        "The last card dealt is shown for trumps",
        "Hands are face up",
        "Hands are face down",
        "Played over 4 deals",
        "Deals are played until the player has at least 100 points",
        "Cards are worth their rank",
        "Queens are worth 10",
        "Aces are worth 1 or 11, up to 21",
        "Cards are played in tricks",
        "Cards are played at once",
        "Must follow suit",
        "Spades are trumps",
        "The 2 of clubs leads",
        "Hearts may not be led until one has been played",
        "Hearts may not be played in the first trick",
        "A tied trick goes with the next",
        "Taken cards are played again",
        "Cards are played to the pile",
        "Must match the pile in suit or rank",
        "8s are wild",
        "Each player antes 1",
        "Players bet 2 at a time, up to 4 bets",
        "The blinds are 1 and 2",
        "The second player bets first",
        "The best poker hand takes the pot",
    ];

    fn spell(&self, speller: Speller) -> String {
        capitalized(&match self {
            Self::Deck(deck) => format!("Played with {}", deck.spell()),
            Self::Aces { are_low } => format!("Aces are {}", if *are_low { "low" } else { "high" }),
            Self::Dealt(counts) => {
                format!("Each player is dealt {} card{}", schedule_in_words(counts), words_if(counts[..] != [1], "s"))
            }
            Self::DealtSuit => "Each player is dealt a suit".into(),
            Self::ToTable { count, is_dealer } => {
                let (verb, place) =
                    (if *count == 1 { "is" } else { "are" }, if *is_dealer { "dealer" } else { "table" });
                format!("{} {verb} dealt to the {place}", counted(count, "card"))
            }
            Self::StartsPile(count) => {
                format!("{} start{} the pile", counted(count, "card"), words_if(*count == 1, "s"))
            }
            Self::TurnedForTrumps => "A card is turned up for trumps".into(),
            Self::LastForTrumps => "The last card dealt is shown for trumps".into(),
            Self::Hands(hands) => format!("Hands are face {}", if *hands == Hands::FaceUp { "up" } else { "down" }),
            Self::Deals(count) => format!("Played over {}", counted(count, "deal")),
            Self::DealsUntil(test) => format!("Deals are played {}", speller.until(test)),
            Self::WorthRank => "Cards are worth their rank".into(),
            Self::Worth { cards, values: [low, high], limit } => {
                let other = limit.map(|limit| format!(" or {high}, up to {limit}"));
                format!("{} {} worth {low}{}", cards.all_of(), cards.verb(), other.unwrap_or_default())
            }
            Self::PlayedTo(PlayedTo::Tricks) => "Cards are played in tricks".into(),
            Self::PlayedTo(PlayedTo::Pile) => "Cards are played to the pile".into(),
            Self::AtOnce => "Cards are played at once".into(),
            Self::MustFollow => "Must follow suit".into(),
            Self::Trumps(suit) => {
                format!("{} {} trumps", suit.text, if suit.text.ends_with('s') { "are" } else { "is" })
            }
            Self::Leads(CardItem::Every(rank)) => format!("The {} leads", rank.text),
            Self::Leads(card) => format!("{} leads", card.spell(false)),
            Self::Limit(limit, cards) => format!("{} may not be {}", cards.all_of(), limit_in_words(*limit)),
            Self::TiesStay => "A tied trick goes with the next".into(),
            Self::TakenReused => "Taken cards are played again".into(),
            Self::MustMatch(matching) => format!("Must match the pile in {}", matching_in_words(*matching)),
            Self::Wild(cards) => format!("{} {} wild", cards.all_of(), cards.verb()),
            Self::Chips(ChipRule::Ante(chips), _) => format!("Each player antes {chips}"),
            Self::Chips(ChipRule::Bet(bet), _) => {
                format!("Players bet {} at a time, up to {}", bet.size, counted(bet.most_bets, "bet"))
            }
            Self::Chips(ChipRule::Blinds(blinds), _) => {
                format!(
                    "The {} {}",
                    if blinds.len() == 1 { "blind is" } else { "blinds are" },
                    listed(blinds.iter().map(u32::to_string), "and")
                )
            }
            Self::Chips(ChipRule::BetsFirst(seat), _) => format!("The {} player bets first", SEATS[*seat]),
            Self::Chips(ChipRule::Showdown, _) => "The best poker hand takes the pot".into(),
        })
    }

    fn meaning(&self) -> String {
        match self {
            Self::Deck(_) => "The deck has every rank once in every suit. Ranks go from low to high, and a standard deck's from 2 to ace.",
            Self::Aces { .. } => "This puts the ace at that end of the ranks.",
            Self::Dealt(_) => "Chance deals one card at a time round the table, as the deal or this phase begins. Only its holder sees a hand.",
            Self::DealtSuit => "The first player gets the whole first suit, the second the second, and so on.",
            Self::ToTable { .. } => "They lie face up, count in every poker hand, and are the dealer's hand.",
            Self::StartsPile(_) => "It lies face up, and counts as played by nobody.",
            Self::TurnedForTrumps => "A card from the deck is shown and set aside. Its suit is trumps for this deal.",
            Self::LastForTrumps => "Everyone sees the last card of the deal, which stays in its hand. Its suit is trumps.",
            Self::Hands(Hands::FaceDown) => "Nobody sees a hand, and Chance picks each card that leaves it. The move is `play`.",
            Self::Hands(Hands::FaceUp | Hands::Private) => "Everyone sees every hand.",
            Self::Deals(_) => "After the last phase the cards are gathered, and the next seat begins a new deal. Counters and pieces stay.",
            Self::DealsUntil(_) => "New deals follow until this holds for some player at the end of one, or until there have been 100.",
            Self::WorthRank => "For the measure `card value`, a number counts as itself, and any other rank as one more than the rank below.",
            Self::Worth { limit: None, .. } => "This counts for the measure `card value`. A card of which nothing is said is worth 0.",
            Self::Worth { .. } => "Each such card has whichever value makes the highest total within the limit, or else the lowest.",
            Self::PlayedTo(PlayedTo::Tricks) => "Each plays a card. The highest trump, or else the highest of the suit led, takes them and leads next.",
            Self::PlayedTo(PlayedTo::Pile) => "A move puts a card face up on the pile.",
            Self::AtOnce => "The cards of a trick are turned over together. The highest rank takes it, and on a tie nobody does.",
            Self::MustFollow => "A player who has a card of the suit led must play one.",
            Self::Trumps(_) => "A card of this suit beats any card of another.",
            Self::Leads(_) => "Whoever holds this card takes the first turn, and must lead it.",
            Self::Limit(..) => "This does not apply when it would leave no card to play.",
            Self::TiesStay => "The cards of a tied trick stay at stake, for whoever takes the next.",
            Self::TakenReused => "Taken cards count among a player's `cards`, and become their hand when that is empty.",
            Self::MustMatch(_) => "A card must share this with the top of the pile. Any card may start an empty pile.",
            Self::Wild(_) => "They match anything, and their player names the suit.",
            Self::Chips(ChipRule::Ante(_), _) => "Everyone pays this into the pot from the counter `chips`, which starts at 0.",
            Self::Chips(ChipRule::Bet(_), _) => "A round of limit betting, in which raises count as bets. It ends the phase when all have matched or checked.",
            Self::Chips(ChipRule::Blinds(_), _) => "The first seats pay these as one bet, and the next seat speaks first.",
            Self::Chips(ChipRule::BetsFirst(_), _) => "The betting begins at this seat, counted from the first of the deal.",
            Self::Chips(ChipRule::Showdown, _) => "At the end of a deal, the best five cards from hand and table win. Ties share the pot.",
        }
        .into()
    }
}

/// `10 down to 1 and up to 10`.
fn schedule_in_words(counts: &[u32]) -> String {
    let steps =
        counts.windows(2).map(|step| format!(" {} to {}", if step[1] < step[0] { "down" } else { "up" }, step[1]));
    format!("{}{}", counts[0], steps.collect::<Vec<_>>().join(" and"))
}

pub(super) fn limit_in_words(limit: CardLimit) -> &'static str {
    match limit {
        CardLimit::NotLed => "led until one has been played",
        CardLimit::NotInFirstTrick => "played in the first trick",
    }
}

pub(super) fn matching_in_words(Matching { suit, rank }: Matching) -> String {
    listed([suit.then_some("suit"), rank.then_some("rank")].into_iter().flatten(), "or")
}
