//! The deck that a file describes.

use super::CardSentence;
use super::names::place_of;
use crate::language::Diagnostic;
use crate::language::ast::Name;
use crate::language::checker::{Script, blame};
use crate::language::code::Code;
use crate::language::english::counted;
use crate::language::parser::{Built, Node, Rule};
use crate::language::source::{Span, listed};
use crate::language::spelling::singular;
use crate::rules::{Deck, MAX_CARDS, MAX_SUITS};

const SUITS: [&str; 4] = ["spades", "hearts", "diamonds", "clubs"];
const COURT: [&str; 4] = ["jack", "queen", "king", "ace"];
/// Words that would be taken for something else in a move or a rule.
const TAKEN: [&str; 16] = [
    "card", "trick", "off", "pass", "swap", "offer", "agree", "refuse", "stop", "check", "bet", "fold", "call",
    "raise", "play", "piece",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DeckWords {
    ranks: Vec<String>,
    suits: Vec<String>,
}

fn standard() -> DeckWords {
    let ranks = (2..=10).map(|number| number.to_string()).chain(COURT.map(str::to_owned));
    DeckWords { ranks: ranks.collect(), suits: SUITS.map(str::to_owned).into() }
}

impl DeckWords {
    pub fn read(node: &Node) -> Built<Self> {
        if node.has(Rule::standard_deck) {
            return Ok(standard());
        }
        let too_many = |what: String| {
            node.error(Code::OverLimit, format!("a deck has at most {what}")).with_help("leave some out")
        };
        let mut names: Vec<Name> = Vec::new();
        for ranks in node.all(Rule::some_ranks) {
            match ranks.numbers(0)?[..] {
                [low, high] if low > high => {
                    return Err(ranks
                        .error(Code::BadNumber, "ranks go from low to high")
                        .with_help(format!("write `{high} to {low}`")));
                }
                [low, high] => {
                    names.extend((low..=high).take(MAX_CARDS + 1).map(|it| Name::new(it.to_string(), ranks.span())))
                }
                _ => names.push(ranks.child(0).card_word()?),
            }
            if names.len() > MAX_CARDS {
                return Err(too_many(format!("{MAX_CARDS} cards")));
            }
        }
        let rank_count = names.len();
        match (node.numbers(1)?.pop(), node.find(Rule::suit_names)) {
            (Some(count @ ..=4), _) => {
                names.extend(SUITS[..count as usize].iter().map(|&suit| Name::new(suit.to_owned(), node.span())))
            }
            (Some(_), _) => {
                let error = node.get(Rule::number).error(Code::BadNumber, "only four suits have names of their own");
                return Err(error.with_help("name them all, as in `in red, yellow, green, blue and white`"));
            }
            (None, suits) => {
                for word in suits.iter().flat_map(Node::children).take(MAX_SUITS + 1) {
                    names.push(Name::new(word.name()?.text.to_lowercase(), word.span()));
                }
            }
        }
        let suit_count = names.len() - rank_count;
        if suit_count > MAX_SUITS || rank_count * suit_count > MAX_CARDS {
            return Err(too_many(format!("{MAX_CARDS} cards in {MAX_SUITS} suits")));
        }
        for (index, name) in names.iter().enumerate() {
            let error = |message: String| Diagnostic::new(Code::BadName, name.span, message);
            if names[..index].contains(name) {
                return Err(error(format!("`{}` is in this deck twice", name.text))
                    .with_help("give each rank and each suit a name of its own"));
            } else if TAKEN.contains(&singular(&name.text).as_str()) {
                return Err(error(format!("a rank or a suit cannot be called `{}`", name.text))
                    .with_help("choose another word"));
            }
        }
        let suits = names.split_off(rank_count).into_iter().map(|suit| suit.text).collect();
        Ok(Self { ranks: names.iter().map(|rank| singular(&rank.text)).collect(), suits })
    }

    /// What follows `Played with`.
    pub fn spell(&self) -> String {
        let suits = match &self.suits[..] {
            _ if *self == standard() => return "a standard deck".into(),
            [] => String::new(),
            suits if SUITS.get(..suits.len()).is_some_and(|first| suits == first) => {
                format!(" in {}", counted(suits.len(), "suit"))
            }
            suits => format!(" in {}", listed(suits, "and")),
        };
        format!("a deck of {}{suits}", ranks_in_words(&self.ranks))
    }
}

/// `ace, 2 to 10 and jack`.
pub(super) fn ranks_in_words(ranks: &[String]) -> String {
    let follows = |one: &String, next: &String| one.parse::<u32>().is_ok_and(|number| next.parse() == Ok(number + 1));
    let runs = ranks.chunk_by(follows).flat_map(|run| match run {
        [low, _, .., high] => vec![format!("{low} to {high}")],
        few => few.to_vec(),
    });
    listed(runs, "and")
}

/// The deck of a file that has one, with its aces in their place.
pub(crate) fn deck_of(script: &Script) -> Option<Deck> {
    let words = script
        .all()
        .find_map(|(_, sentence)| if let CardSentence::Deck(words) = sentence { Some(words) } else { None });
    let DeckWords { mut ranks, suits } = words?.clone();
    for (statement, sentence) in script.all() {
        let &CardSentence::Aces { are_low } = sentence else { continue };
        match place_of(&Name::new("ace".into(), Span::default()), &ranks) {
            Some(ace) if are_low => ranks[..=ace].rotate_right(1),
            Some(ace) => ranks[ace..].rotate_left(1),
            None => script.report(
                blame(statement, Code::UndefinedName, "the deck has no aces")
                    .with_help("delete this rule: ranks go from low to high as they are listed"),
            ),
        }
    }
    Some(Deck { ranks, suits })
}
