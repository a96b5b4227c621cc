//! What limits a way of moving or capturing: how it is read, spelled, lowered and told.

use crate::language::Diagnostic;
use crate::language::ast::{Spanned, Statement};
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::english::counted;
use crate::language::explain::Teller;
use crate::language::facts::TestClause;
use crate::language::format::Speller;
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Region};
use crate::language::source::{Span, excerpt};
use crate::rules::{Fact, MoveLimit, Test, join_limits};

/// The most limits in one sentence.
const MAX_LIMITS: usize = 16;

/// The limits of one sentence, in the order written. All must hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Limits(Option<Spanned<Vec<Limit>>>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Limit {
    From(Region),
    Onto(Region),
    DownTo(u32),
    FirstMove,
    If(TestClause),
}

impl Limits {
    pub fn tests_mut(&mut self) -> impl Iterator<Item = &mut TestClause> {
        let limits = self.0.iter_mut().flat_map(|limits| &mut limits.value);
        limits.filter_map(|limit| if let Limit::If(test) = limit { Some(test) } else { None })
    }

    /// The limits of `sentence`, whose ways, if it has any, are a part of `holder`. `verb` is what it begins with.
    pub fn read(sentence: &Node, holder: &Node, verb: &str) -> Built<Self> {
        let Some(list) = sentence.find(Rule::limits) else { return Ok(Self(None)) };
        let ways: Vec<Node> = holder.all(Rule::ways).flat_map(|ways| ways.children()).collect();
        if let [first, .., last] = &ways[..] {
            return Err(after_several(verb, first, last, &list));
        }
        if let Some(extra) = list.children().nth(MAX_LIMITS) {
            let error = extra.error(Code::OverLimit, format!("a rule has at most {MAX_LIMITS} limits"));
            return Err(error.with_help("join some of them, or leave some out"));
        }
        let limit = |node: Node| {
            Ok(match node.rule() {
                Rule::from => Limit::From(node.region()?),
                Rule::onto => Limit::Onto(node.region()?),
                Rule::down_to => Limit::DownTo(node.count()?.value),
                Rule::first_move => Limit::FirstMove,
                Rule::if_test => Limit::If(node.test_clause()?),
                _ => node.unexpected(),
            })
        };
        Ok(Self(Some(list.spanned(list.children().map(limit).collect::<Built<_>>()?))))
    }

    /// Where they stand, if there are any.
    pub fn span(&self) -> Option<Span> {
        self.0.as_ref().map(|list| list.span)
    }

    fn iter(&self) -> impl Iterator<Item = &Limit> {
        self.0.iter().flat_map(|list| &list.value)
    }

    /// Whether one asks about check, which takes a royal piece.
    pub fn ask_about_check(&self) -> bool {
        self.iter().any(|limit| matches!(limit, Limit::If(test) if test.asks_about_check()))
    }

    /// The items of the regions in them.
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        let items = self.iter().flat_map(|limit| match limit {
            Limit::From(region) | Limit::Onto(region) => region.items(),
            Limit::If(test) => test.items(),
            Limit::DownTo(_) | Limit::FirstMove => Vec::new(),
        });
        items.collect()
    }
}

fn after_several(verb: &str, first: &Node, last: &Node, limits: &Node) -> Diagnostic {
    let [first, last, limit] = [first, last, limits].map(|node| excerpt(&node.text()));
    limits.error(Code::TwoReadings, format!("`{limit}` could limit the last way or all of them")).with_help(format!(
        "give each way a sentence: `{verb} {last} {limit}`, and either `{verb} {first}` or `{verb} {first} {limit}`"
    ))
}

impl Speller<'_> {
    /// Each begins with a space.
    pub fn limits(self, limits: &Limits) -> String {
        let spell = |limit: &Limit| match limit {
            Limit::From(region) => format!(" from {}", self.region(region, "and")),
            Limit::Onto(region) => format!(" onto {}", self.region(region, "and")),
            Limit::DownTo(count) => format!(" when down to {}", counted(count, "piece")),
            Limit::FirstMove => " on its first move".to_owned(),
            Limit::If(test) => format!(" {}", self.test_clause(test).trim_start()),
        };
        limits.iter().map(spell).collect()
    }
}

impl Checker<'_> {
    /// A phase heading over their `statement` is one more.
    pub fn limits(self, limits: &Limits, statement: &Statement) -> Vec<MoveLimit> {
        let facts = statement.scope.phase.map(|phase| vec![Fact::Phase(phase.value as usize - 1)]);
        let phase = facts.map(|facts| MoveLimit::If(Test { facts, any: false, negated: false }));
        let lower = |limit: &Limit| match limit {
            Limit::From(region) => MoveLimit::From(Box::new(self.geometry.region(region))),
            Limit::Onto(region) => MoveLimit::Onto(Box::new(self.geometry.region(region))),
            Limit::DownTo(count) => MoveLimit::DownTo(*count),
            Limit::FirstMove => MoveLimit::FirstMove,
            Limit::If(test) => MoveLimit::If(self.test(test)),
        };
        join_limits(&limits.iter().map(lower).collect::<Vec<_>>(), phase.as_slice())
    }
}

impl Teller<'_> {
    /// Each begins with a comma.
    pub fn limits(self, limits: &[MoveLimit]) -> String {
        let tell = |limit: &MoveLimit| match limit {
            MoveLimit::From(region) => format!(", if it starts from {}", self.region(region, "or")),
            MoveLimit::Onto(region) => format!(", if it ends on {}", self.region(region, "or")),
            MoveLimit::DownTo(count) => {
                format!(", once you are down to {}, on the board and in reserve together", counted(count, "piece"))
            }
            MoveLimit::FirstMove => ", if it is on the board and has not yet moved or changed".to_owned(),
            MoveLimit::If(test) => format!(", {}", self.test(test)),
        };
        limits.iter().map(tell).collect()
    }
}
