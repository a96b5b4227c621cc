//! The sentences about heaps and pits as they are written, and their parts in other sentences.

use crate::language::code::Code;
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::rules::{Harvest, LastSeed, MAX_SEEDS_IN_A_PIT, Numbers};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SeedSentence {
    Takes(Numbers),
    StartInEachPit(u32),
    Goes { clockwise: bool },
    IncludesStore,
    SkipsStart,
    MustFeed,
    SparesLast,
}

impl Syntax for SeedSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::move_takes => Self::Takes(node.amounts()?),
            Rule::seeds_start => match node.count()?.value {
                seeds @ ..=MAX_SEEDS_IN_A_PIT => Self::StartInEachPit(seeds),
                _ => {
                    let error =
                        node.error(Code::OverLimit, format!("at most {MAX_SEEDS_IN_A_PIT} seeds start in a pit"));
                    return Err(error.with_help("write fewer"));
                }
            },
            Rule::sowing_goes => Self::Goes { clockwise: node.has(Rule::clockwise) },
            Rule::sowing_stores => Self::IncludesStore,
            Rule::sowing_skips => Self::SkipsStart,
            Rule::must_feed => Self::MustFeed,
            Rule::spares_last => Self::SparesLast,
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Takes(_) => Facts {
                may_block_the_start: Some((1, "let a move take no more than some heap has")),
                ..Facts::of_game("takes").once("what a move takes")
            },
            Self::StartInEachPit(_) => Facts::of_game("start").once("the number of seeds"),
            Self::Goes { .. } => Facts::of_game("direction").once("the direction of sowing"),
            Self::IncludesStore => Facts::of_game("store"),
            Self::SkipsStart => Facts::of_game("skips"),
            Self::MustFeed => Facts::of_game("feeds"),
            Self::SparesLast => Facts::of_game("spares"),
        }
    }
}

impl Node<'_> {
    /// Its part that is `amounts`.
    fn amounts(&self) -> Built<Numbers> {
        let range = |node: Node| match node.has(Rule::any_amount) {
            true => Ok((1, u32::MAX)),
            false => node.range(1).map(|(least, most)| {
                (if node.has(Rule::up_to) { 1 } else { least }, if node.has(Rule::or_more) { u32::MAX } else { most })
            }),
        };
        self.get(Rule::amounts).children().map(range).collect::<Built<_>>().map(Numbers::new)
    }

    /// Whether it says `own`, if it says that or `enemy`.
    pub fn is_own(&self) -> Option<bool> {
        (self.has(Rule::own) || self.has(Rule::enemy)).then(|| self.has(Rule::own))
    }

    /// It as an `after_sowing`.
    pub fn last_seed(&self) -> Built<LastSeed> {
        let was_empty = match (self.has(Rule::pit_empty), self.has(Rule::pit_occupied)) {
            (true, true) => {
                let error = self.error(Code::Contradiction, "a pit is empty or occupied, and not both");
                return Err(error.with_help("leave one out, or both"));
            }
            (empty, occupied) => (empty || occupied).then_some(empty),
        };
        Ok(if self.has(Rule::own_store) { LastSeed::Store } else { LastSeed::Pit { is_own: self.is_own(), was_empty } })
    }

    /// It as a `harvests`. `capture the pit` is read as the capture of *it*, since a piece may be called Pit.
    pub fn harvest(&self) -> Built<Harvest> {
        let pits = self.child(0);
        Ok(match pits.rule() {
            Rule::both_pits => Harvest::Both,
            Rule::opposite_pit => Harvest::Opposite,
            Rule::own_side => Harvest::OwnSide,
            Rule::pits_behind => Harvest::Backward(pits.amounts()?),
            _ => pits.unexpected(),
        })
    }
}
