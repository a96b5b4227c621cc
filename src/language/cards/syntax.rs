//! The sentences about cards as they are written.

use super::deck::DeckWords;
use super::names::{CardItem, CardList};
use crate::language::ast::Name;
use crate::language::code::Code;
use crate::language::effects::Mention;
use crate::language::english::SEATS;
use crate::language::facts::TestClause;
use crate::language::family::{Facts, Place, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::rules::{Betting, CardLimit, Hands, MAX_CARDS, MAX_DEALS, Matching, PlayedTo};

const MAX_BETS: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CardSentence {
    Deck(DeckWords),
    Aces {
        are_low: bool,
    },
    /// How many in the first deal, and each number to which that then goes by steps of one.
    Dealt(Vec<u32>),
    DealtSuit,
    ToTable {
        count: u32,
        is_dealer: bool,
    },
    StartsPile(u32),
    TurnedForTrumps,
    LastForTrumps,
    Hands(Hands),
    Deals(u32),
    DealsUntil(TestClause),
    WorthRank,
    /// With two values there is a limit.
    Worth {
        cards: CardList,
        values: [u32; 2],
        limit: Option<u32>,
    },
    PlayedTo(PlayedTo),
    AtOnce,
    MustFollow,
    Trumps(Name),
    Leads(CardItem),
    Limit(CardLimit, CardList),
    TiesStay,
    TakenReused,
    MustMatch(Matching),
    Wild(CardList),
    /// Each brings the counter `chips` into the game.
    Chips(ChipRule, Name),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ChipRule {
    Ante(u32),
    Bet(Betting),
    Blinds(Vec<u32>),
    BetsFirst(usize),
    Showdown,
}

impl Syntax for CardSentence {
    fn read(node: &Node) -> Built<Self> {
        let chips = |rule| Self::Chips(rule, Name::new("chips".to_owned(), node.span()));
        Ok(match node.rule() {
            Rule::with_deck => Self::Deck(DeckWords::read(node)?),
            Rule::aces_are => Self::Aces { are_low: node.has(Rule::low) },
            Rule::each_dealt => Self::Dealt(schedule(node)?),
            Rule::dealt_suit => Self::DealtSuit,
            Rule::to_the_table => Self::ToTable { count: node.card_count()?, is_dealer: node.has(Rule::the_dealer) },
            Rule::starts_pile => Self::StartsPile(node.card_count()?),
            Rule::turned_for_trumps => Self::TurnedForTrumps,
            Rule::last_for_trumps => Self::LastForTrumps,
            Rule::hands_are => {
                Self::Hands(node.one_of(&[(Rule::face_up, Hands::FaceUp), (Rule::face_down, Hands::FaceDown)]))
            }
            Rule::over_deals => Self::Deals(at_most(&node.get(Rule::number), MAX_DEALS, "deals in a game")?),
            Rule::deals_until => Self::DealsUntil(node.test_clause()?),
            Rule::worth_rank => Self::WorthRank,
            Rule::are_worth => worth(node)?,
            Rule::in_tricks => Self::PlayedTo(PlayedTo::Tricks),
            Rule::to_the_pile => Self::PlayedTo(PlayedTo::Pile),
            Rule::at_once => Self::AtOnce,
            Rule::must_follow => Self::MustFollow,
            Rule::is_trumps => Self::Trumps(node.child(0).card_word()?),
            Rule::card_leads => Self::Leads(node.child(0).card_item()?),
            Rule::not_led => Self::Limit(CardLimit::NotLed, node.card_list()?),
            Rule::not_in_first_trick => Self::Limit(CardLimit::NotInFirstTrick, node.card_list()?),
            Rule::ties_stay => Self::TiesStay,
            Rule::taken_reused => Self::TakenReused,
            Rule::must_match => {
                Self::MustMatch(Matching { suit: node.has(Rule::by_suit), rank: node.has(Rule::by_rank) })
            }
            Rule::are_wild => Self::Wild(node.card_list()?),
            Rule::each_antes => chips(ChipRule::Ante(node.count()?.value)),
            Rule::players_bet => chips(ChipRule::Bet(Betting {
                size: node.count()?.value,
                most_bets: at_most(&node.child(1), MAX_BETS, "bets in a round")?,
            })),
            Rule::the_blinds => chips(ChipRule::Blinds(node.numbers(1)?)),
            Rule::bets_first => {
                chips(ChipRule::BetsFirst(SEATS.iter().position(|&seat| seat == node.child(0).spelled()).unwrap_or(0)))
            }
            Rule::best_hand => chips(ChipRule::Showdown),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let facts = match self {
            Self::Deck(_) => Facts { place: Place::Board, ..Facts::of_game("deck").once("the deck") },
            Self::Aces { .. } => Facts::of_game("aces").once("the rank of the aces"),
            Self::Dealt(_) | Self::DealtSuit => Facts::of_phase("dealt"),
            Self::ToTable { .. } => Facts::of_phase("table"),
            Self::StartsPile(_) => Facts::of_phase("starts pile"),
            Self::TurnedForTrumps | Self::LastForTrumps | Self::Trumps(_) => {
                Facts::of_phase("trumps").once("which suit is trumps")
            }
            Self::Hands(_) => Facts::of_game("hands").once("who sees a hand"),
            Self::Deals(_) => Facts::of_game("deals").once("the number of deals"),
            Self::DealsUntil(test) => Facts {
                items: test.items(),
                needs_royal: test.asks_about_check(),
                ..Facts::of_game("deals until").once("what ends the deals")
            },
            Self::WorthRank => Facts::of_game("worth rank"),
            Self::Worth { .. } => Facts { always_adds: true, ..Facts::of_game("worth") },
            Self::PlayedTo(_) => Facts::of_phase("played to").once("where cards are played"),
            Self::AtOnce => Facts::of_game("at once"),
            Self::MustFollow => Facts::of_phase("follow"),
            Self::Leads(_) => Facts::of_phase("leads").once("the card that leads"),
            Self::Limit(CardLimit::NotLed, _) => Facts::of_phase("not led"),
            Self::Limit(CardLimit::NotInFirstTrick, _) => Facts::of_phase("not in first trick"),
            Self::TiesStay => Facts::of_game("ties"),
            Self::TakenReused => Facts::of_game("taken"),
            Self::MustMatch(_) => Facts::of_phase("match").once("what a card must match"),
            Self::Wild(_) => Facts::of_phase("wild"),
            Self::Chips(rule, name) => Facts {
                counters: vec![Mention { name, is_one: false }],
                ..match rule {
                    ChipRule::Ante(_) => Facts::of_phase("ante").once("the ante"),
                    ChipRule::Bet(_) => Facts::of_phase("bet").once("the size of a bet"),
                    ChipRule::Blinds(_) => Facts::of_phase("blinds").once("the size of the blinds"),
                    ChipRule::BetsFirst(_) => Facts::of_phase("bets first").once("who bets first"),
                    ChipRule::Showdown => Facts::of_game("showdown"),
                }
            },
        };
        Facts {
            has_cards: true,
            needs_turns: Some(
                "cards need players who take turns; for a trick that all play together, write `Cards are played at once`",
            ),
            needs_open_board: Some("cards and cloaked spots do not go together"),
            ..facts
        }
    }
}

fn at_most(number: &Node, most: u32, what: &str) -> Built<u32> {
    match number.whole(1)?.value {
        count if count <= most => Ok(count),
        _ => Err(number
            .error(Code::OverLimit, format!("there are at most {most} {what}"))
            .with_help("write a smaller number")),
    }
}

impl Node<'_> {
    /// How many cards it is about. `a card` is one.
    pub(super) fn card_count(&self) -> Built<u32> {
        let noun = self.get(Rule::a_card);
        match self.find(Rule::number) {
            Some(number) => at_most(&number, MAX_CARDS as u32, "cards in a deck"),
            None if noun.text().to_lowercase().ends_with("card") => Ok(1),
            None => Err(noun
                .error(Code::BadNumber, "this does not say how many cards")
                .with_help("write a number, as in `2 cards`")),
        }
    }
}

fn schedule(node: &Node) -> Built<Vec<u32>> {
    let mut counts = vec![node.card_count()?];
    for step in node.children().filter(|it| matches!(it.rule(), Rule::fewer_to | Rule::more_to)) {
        let (last, next) = (counts[counts.len() - 1], at_most(&step.child(0), MAX_CARDS as u32, "cards in a deck")?);
        if next == last || (next > last) != (step.rule() == Rule::more_to) || counts.len() == MAX_DEALS as usize {
            let error = step.error(Code::BadNumber, format!("the number of cards cannot go this way from {last}"));
            return Err(error.with_help("write it as in `Each player is dealt 10 down to 1 and up to 10 cards`"));
        }
        counts.push(next);
    }
    Ok(counts)
}

fn worth(node: &Node) -> Built<CardSentence> {
    let (values, limit) = match node.numbers(0)?[..] {
        [one, other, limit] if limit < MAX_CARDS as u32 => ([one.min(other), one.max(other)], Some(limit)),
        [_, _, _] => {
            return Err(node
                .error(Code::OverLimit, "cards of two values count up to at most 127")
                .with_help("write a smaller limit"));
        }
        [_, _] => {
            let error = node.error(Code::TwoReadings, "this does not say which of the two values counts");
            return Err(error.with_help("add the highest total to aim for, as in `Aces are worth 1 or 11, up to 21`"));
        }
        ref only => ([only[0]; 2], None),
    };
    Ok(CardSentence::Worth { cards: node.card_list()?, values, limit })
}
