//! The standard spelling of tests.

use super::TestClause;
use super::syntax::{Count, Fact};
use crate::board::Directions;
use crate::language::dice::roll_is;
use crate::language::english::{ordinal, proper, words_if};
use crate::language::format::Speller;
use crate::language::source::listed;
use crate::language::spelling::singular;
use crate::language::stalemate::Measure;
use crate::rules::Whose;

impl Speller<'_> {
    /// `if …` or `unless …`.
    pub fn test_clause(self, TestClause { facts, any, unless }: &TestClause) -> String {
        let facts: Vec<String> = facts.iter().map(|fact| self.fact(&fact.value)).collect();
        format!("{} {}", if *unless { "unless" } else { "if" }, facts.join(if *any { " or " } else { " and " }))
    }

    /// `until …`.
    pub fn until(self, test: &TestClause) -> String {
        self.test_clause(test).replacen("if", "until", 1)
    }

    /// A test as it follows `No move may leave`.
    pub fn what_is_left(self, TestClause { facts, any, unless: _ }: &TestClause) -> String {
        let left = |fact: &Fact| match (fact, self.fact(fact)) {
            (Fact::Has { .. }, words) => words.replacen(" has ", " with ", 1),
            (Fact::Pieces { .. }, words) => words.splitn(3, ' ').skip(2).collect(),
            (Fact::On(_) | Fact::NextTo { .. } | Fact::InCheck, words) => words.replacen(" is ", " ", 1),
            (_, words) => words,
        };
        let facts: Vec<String> = facts.iter().map(|fact| left(&fact.value)).collect();
        facts.join(if *any { " or " } else { " and " })
    }

    /// `at least 2 captures`.
    pub fn so_many(self, count: Count, measure: &Measure) -> String {
        let measure = if count.number() == 1 { self.one_of_measure(measure) } else { self.measure(measure) };
        format!("{} {measure}", count.spell())
    }

    /// The fact is spelled with a count of many, whose words are then replaced.
    fn comparison(self, fact: &Fact, measure: &Measure) -> String {
        let mut many = fact.clone();
        let (Fact::Has { count, .. }
        | Fact::Pieces { count, .. }
        | Fact::NextTo { count, .. }
        | Fact::PitHas { count, .. }) = &mut many
        else {
            return self.fact(fact);
        };
        let is_value =
            matches!(fact, Fact::Has { measure: Measure::CardValue | Measure::Table { of_value: true, .. }, .. });
        let (as_many, fewer) = if is_value { ("as much", "less") } else { ("as many", "fewer") };
        let (words, joiner) = match std::mem::replace(count, Count::Exactly(2)) {
            Count::AtLeast(0) => (format!("at least {as_many}"), "as"),
            Count::AtLeast(_) => ("more".to_owned(), "than"),
            Count::Exactly(_) | Count::No => (format!("exactly {as_many}"), "as"),
            Count::AtMost(_) => (format!("at most {as_many}"), "as"),
            Count::FewerThan(_) => (fewer.to_owned(), "than"),
        };
        format!("{} {joiner} the {}", self.fact(&many).replacen("exactly 2", &words, 1), self.measure(measure))
    }

    fn fact(self, fact: &Fact) -> String {
        match fact {
            Fact::Has { count, measure: Measure::Table { of_value, is_dealer }, next: false } => {
                let what = if *of_value { "card value".to_owned() } else { count.noun("card") };
                format!("the {} has {} {what}", if *is_dealer { "dealer" } else { "table" }, count.spell())
            }
            Fact::CanPlay(can) => format!("the player can{} play a card", words_if(!can, "not")),
            Fact::Deal(number) => format!("it is deal {number}"),
            Fact::Compared(fact, measure) => self.comparison(fact, measure),
            Fact::Has { next, count, measure } => {
                format!("the {}player has {}", words_if(*next, "next "), self.so_many(*count, measure))
            }
            Fact::Pieces { count, kinds, on } => {
                let (is_one, pieces) = match kinds.first() {
                    None => (count.number() == 1, count.noun("piece")),
                    Some(first) => (
                        count.number() <= 1 && singular(&first.text) == first.text.to_lowercase(),
                        listed(kinds.iter().map(|name| proper(&name.text)), "or"),
                    ),
                };
                let on = on.as_ref().map(|region| format!(" on {}", self.region(region, "and"))).unwrap_or_default();
                format!("there {} {} {pieces}{on}", if is_one { "is" } else { "are" }, count.spell())
            }
            Fact::On(region) => format!("it is on {}", self.region(region, "or")),
            Fact::NextTo { count, whose, kinds, directions } => {
                let whose = match whose {
                    Whose::Own => "own ",
                    Whose::Enemy => "enemy ",
                    Whose::Any => "",
                };
                let how = words_if(*directions != Directions::ANY, "orthogonally ");
                let names = listed(kinds.iter().map(|name| proper(&name.text)), "or");
                let pieces = if kinds.is_empty() { count.noun("piece") } else { names };
                format!("it is {how}next to {} {whose}{pieces}", count.spell())
            }
            Fact::InCheck => "the player is in check".into(),
            Fact::Roll(rolls) => roll_is(*rolls),
            Fact::PitHas { opposite, count } => {
                format!("the {}pit has {} {}", words_if(*opposite, "opposite "), count.spell(), count.noun("seed"))
            }
            Fact::SideIsEmpty { is_own } => {
                format!("{} side is empty", is_own.map_or("either", |own| if own { "own" } else { "the enemy" }))
            }
            Fact::Phase(number) => format!("it is phase {number}"),
            Fact::Turn(number) => format!("it is the player's {} turn", ordinal(*number)),
        }
    }
}

impl Count {
    fn number(self) -> u32 {
        match self {
            Self::No => 0,
            Self::AtLeast(number) | Self::Exactly(number) | Self::AtMost(number) | Self::FewerThan(number) => number,
        }
    }

    fn noun(self, singular: &str) -> String {
        format!("{singular}{}", words_if(self.number() != 1, "s"))
    }

    fn spell(self) -> String {
        match self {
            Self::AtLeast(number) => format!("at least {number}"),
            Self::No => "no".into(),
            Self::Exactly(number) => format!("exactly {number}"),
            Self::AtMost(number) => format!("at most {number}"),
            Self::FewerThan(number) => format!("fewer than {number}"),
        }
    }
}
