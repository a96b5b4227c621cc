//! The sentences of effects and counters as they are written.

use super::Mention;
use super::deeds::{Deed, Effect, deeds};
use super::events::{Occasion, occasion};
use crate::language::ast::{Name, Spanned};
use crate::language::code::Code;
use crate::language::facts::TestClause;
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::language::source::excerpt;
use crate::language::stalemate::{Measure, measure};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum EffectSentence {
    Acts(Reaction),
    Costs(Vec<Sum>),
    /// `each` is whether it says `Each player`.
    StartsWith {
        each: bool,
        sums: Vec<Sum>,
    },
    PlayedFor {
        fewest: bool,
        measure: Spanned<Measure>,
    },
    Forbids(TestClause),
    CheckAfterEffects,
    OutLosePieces,
    /// A counter that is chosen, and what everyone's may not add up to.
    BarredSum(Name, Spanned<Measure>),
}

/// `After …`, `At the …` or `Option to …`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Reaction {
    pub occasion: Occasion,
    pub test: Option<TestClause>,
    pub deeds: Vec<Spanned<Deed>>,
    /// The names by which it speaks of its piece, as in `the Pearl leaves the board`.
    pub aliases: Vec<Name>,
}

/// `3 shells`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sum {
    pub number: u32,
    pub counter: Name,
}

const NEEDS_TURNS: Option<&str> = Some("effects and counters need players who take turns");
const NEEDS_OPEN_BOARD: Option<&str> = Some("effects and counters would give hidden pieces away");

impl Syntax for EffectSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::acts | Rule::option_to => Self::Acts(reaction(node)?),
            Rule::costs => Self::Costs(sums(node, 1)?),
            Rule::starts_with => Self::StartsWith { each: node.has(Rule::each_player), sums: sums(node, 0)? },
            Rule::played_for => {
                let fewest = node.has(Rule::fewest);
                Self::PlayedFor { fewest, measure: measure(&node.child(usize::from(fewest)))? }
            }
            Rule::no_move_leaves => Self::Forbids(node.test_clause()?),
            Rule::barred_sum => Self::BarredSum(node.child(0).name()?, measure(&node.child(1))?),
            Rule::out_lose_pieces => Self::OutLosePieces,
            Rule::check_after_effects => Self::CheckAfterEffects,
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let facts = match self {
            Self::Acts(reaction) => reaction.facts(),
            Self::Costs(sums) => Facts {
                wants_a_heading: true,
                counters: mentions(sums),
                may_block_the_start: Some((
                    2,
                    "give the players enough to pay, as in `Each player starts with 3 coins`",
                )),
                ..Facts::of_piece("costs")
            },
            Self::StartsWith { each: _, sums } => Facts {
                fits_a_color: true,
                is_for_a_player: true,
                counters: mentions(sums),
                about: sums.iter().map(|sum| &sum.counter).collect(),
                ..Facts::of_game("starts with")
            },
            Self::PlayedFor { fewest: _, measure } => Facts {
                items: measure.value.items(),
                ..Facts::of_game("played for").once("what the game is played for")
            },
            Self::Forbids(test) => {
                return Facts {
                    items: test.items(),
                    needs_royal: test.asks_about_check(),
                    needs_turns: Some("what a move leaves depends on the other players' choices"),
                    needs_open_board: Some("which moves are legal would give hidden pieces away"),
                    may_block_the_start: Some((4, "every first move would leave what this forbids")),
                    ..Facts::of_phase("forbids")
                };
            }
            Self::OutLosePieces => Facts {
                needs_assigned_colors: true,
                needs_no_stacks: Some("the pieces above them would be left in mid-air"),
                ..Facts::of_game("out lose pieces")
            },
            Self::BarredSum(counter, measure) => {
                Facts { items: measure.value.items(), about: vec![counter], ..Facts::of_game("barred sum") }
            }
            Self::CheckAfterEffects => Facts { needs_royal: true, ..Facts::of_game("check after effects") },
        };
        Facts { needs_turns: NEEDS_TURNS, needs_open_board: NEEDS_OPEN_BOARD, ..facts }
    }
}

impl Reaction {
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.deeds.iter().map(|deed| &deed.value.effect)
    }

    fn facts(&self) -> Facts<'_> {
        let colors: Vec<_> = self.deeds.iter().flat_map(|deed| deed.value.colors()).collect();
        let items = self.occasion.items().into_iter().chain(self.test.iter().flat_map(TestClause::items));
        Facts {
            always_adds: true,
            acts_each_time: !matches!(self.occasion, Occasion::Option(_)),
            fits_a_piece: self.occasion.has_a_piece(),
            fits_a_color: true,
            is_for_a_player: true,
            items: items.chain(self.effects().flat_map(Effect::items)).collect(),
            counters: self.effects().filter_map(Effect::counter).collect(),
            needs_assigned_colors: !colors.is_empty(),
            colors,
            needs_no_stacks: self.effects().find_map(Effect::upsets_stacks),
            needs_royal: self.occasion.asks_about_check()
                || self.test.iter().chain(self.effects().filter_map(Effect::test)).any(TestClause::asks_about_check),
            has_cards: self.effects().any(|effect| matches!(effect, Effect::Cards(_) | Effect::Choose { .. })),
            rolls: self.effects().any(|effect| matches!(effect, Effect::Roll(_))),
            asks_a_choice: self.effects().any(Effect::is_a_choice),
            ..Facts::of_phase("acts")
        }
    }
}

fn mentions(sums: &[Sum]) -> Vec<Mention<'_>> {
    sums.iter().map(|sum| Mention { name: &sum.counter, is_one: sum.number == 1 }).collect()
}

fn reaction(node: &Node) -> Built<Reaction> {
    let (occasion, mut aliases) = (occasion(node)?, Vec::new());
    let deeds = deeds(node, &mut aliases)?;
    let early = node.has(Rule::test_clause).then(|| node.test_clause()).transpose()?;
    let test = match node.find(Rule::late_test) {
        Some(late) if early.is_some() => {
            let error = late.error(Code::Incompatible, "this rule has a test already");
            return Err(error.with_help("put all the facts before the effects, and join them by `and`"));
        }
        Some(late) if deeds.first().map(|deed| deed.span) != deeds.last().map(|deed| deed.span) => {
            let message = format!("`{}` could limit the last effect or all of them", excerpt(&late.text()));
            let help = "put it before the effects if it is for all, or give the last effect a rule of its own";
            return Err(late.error(Code::TwoReadings, message).with_help(help));
        }
        Some(late) => Some(late.test_clause()?),
        None => early,
    };
    // A name that the event itself gives needs no more looking into.
    aliases.retain(|alias| !occasion.is_only_about(alias));
    Ok(Reaction { occasion, test, deeds, aliases })
}

fn sums(node: &Node, least: u32) -> Built<Vec<Sum>> {
    let sum = |sum: Node| {
        let counter = sum.get(Rule::counter);
        let number = sum.find(Rule::number).map_or_else(|| counter.one(), |it| Ok(it.whole(least)?.value))?;
        Ok(Sum { number, counter: counter.name()? })
    };
    node.all(Rule::sum).map(sum).collect()
}

impl Node<'_> {
    /// Whether it is written with one of `articles`, which the grammar does not see.
    pub(super) fn begins_with(&self, articles: &[&str]) -> bool {
        self.text().split_once(' ').is_some_and(|(first, _)| articles.iter().any(|it| first.eq_ignore_ascii_case(it)))
    }

    /// The number of a counter that has none written before it.
    pub(super) fn one(&self) -> Built<u32> {
        if self.begins_with(&["a", "an"]) {
            return Ok(1);
        }
        let name = self.name()?.text;
        let error = self.error(Code::BadNumber, format!("this does not say how many {name}"));
        Err(error.with_help(format!("write a number, as in `2 {name}`")))
    }
}
