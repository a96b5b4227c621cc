//! The standard spelling of tests.

use super::TestClause;
use super::syntax::{Count, Fact};
use crate::board::Directions;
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

    fn fact(self, fact: &Fact) -> String {
        match fact {
            Fact::Has { next, count, measure } => {
                let measure = match measure {
                    Measure::Pieces => count.noun("piece"),
                    Measure::Captures => count.noun("capture"),
                    other => other.spell(self),
                };
                format!("the {}player has {} {measure}", words_if(*next, "next "), count.spell())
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
            Fact::NextTo { count, whose, directions } => {
                let whose = match whose {
                    Whose::Own => "own ",
                    Whose::Enemy => "enemy ",
                    Whose::Any => "",
                };
                let how = words_if(*directions != Directions::ANY, "orthogonally ");
                format!("it is {how}next to {} {whose}{}", count.spell(), count.noun("piece"))
            }
            Fact::InCheck => "the player is in check".into(),
            Fact::Turn(number) => format!("it is the player's {} turn", ordinal(*number)),
        }
    }
}

impl Count {
    fn number(self) -> u32 {
        let (Self::AtLeast(number) | Self::Exactly(number) | Self::AtMost(number) | Self::FewerThan(number)) = self;
        number
    }

    fn noun(self, singular: &str) -> String {
        format!("{singular}{}", words_if(self.number() != 1, "s"))
    }

    fn spell(self) -> String {
        match self {
            Self::AtLeast(number) => format!("at least {number}"),
            Self::Exactly(0) => "no".into(),
            Self::Exactly(number) => format!("exactly {number}"),
            Self::AtMost(number) => format!("at most {number}"),
            Self::FewerThan(number) => format!("fewer than {number}"),
        }
    }
}
