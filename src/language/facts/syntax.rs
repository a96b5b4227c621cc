//! Tests as they are written.

use super::readings::two_readings;
use crate::board::Directions;
use crate::language::ast::{Name, Spanned};
use crate::language::code::Code;
use crate::language::english::SEATS;
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Region};
use crate::language::source::Span;
use crate::language::stalemate::{Measure, measure};
use crate::rules::{Rolls, Whose};

/// `if TEST` or `unless TEST`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TestClause {
    pub facts: Vec<Spanned<Fact>>,
    /// Whether they are joined by `or`.
    pub any: bool,
    pub unless: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fact {
    Has {
        next: bool,
        count: Count,
        measure: Measure,
    },
    /// No name stands for every kind.
    Pieces {
        count: Count,
        kinds: Vec<Name>,
        on: Option<Region>,
    },
    On(Region),
    NextTo {
        count: Count,
        whose: Whose,
        kinds: Vec<Name>,
        directions: Directions,
    },
    InCheck,
    Turn(u32),
    /// From 1.
    Phase(u32),
    Roll(Rolls),
    PitHas {
        opposite: bool,
        count: Count,
    },
    SideIsEmpty {
        is_own: Option<bool>,
    },
    CanPlay(bool),
    /// From 1.
    Deal(u32),
    /// The fact's count is from the measure, and not from 0.
    Compared(Box<Fact>, Measure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Count {
    AtLeast(u32),
    /// `no`, which for a counter is 0 or less.
    No,
    Exactly(u32),
    AtMost(u32),
    /// Only a counter can be fewer than 0.
    FewerThan(u32),
}

impl Fact {
    pub fn is_about_it(&self) -> bool {
        matches!(self, Self::On(_) | Self::NextTo { .. })
            || matches!(self, Self::Compared(fact, _) if fact.is_about_it())
    }

    fn items(&self) -> Vec<&Spanned<Item>> {
        match self {
            Self::Pieces { count: _, kinds: _, on } => on.iter().flat_map(Region::items).collect(),
            Self::On(region) => region.items(),
            Self::Has { measure, .. } => measure.items(),
            Self::Compared(fact, measure) => [fact.items(), measure.items()].concat(),
            Self::NextTo { .. } | Self::InCheck | Self::Turn(_) | Self::Phase(_) | Self::CanPlay(_) | Self::Deal(_) => {
                Vec::new()
            }
            Self::Roll(_) | Self::PitHas { .. } | Self::SideIsEmpty { .. } => Vec::new(),
        }
    }
}

impl TestClause {
    /// The items of every region in it.
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        self.facts.iter().flat_map(|fact| fact.value.items()).collect()
    }

    /// Whether it asks about check, which takes a royal piece.
    pub fn asks_about_check(&self) -> bool {
        self.facts.iter().any(|fact| fact.value == Fact::InCheck)
    }
}

impl Node<'_> {
    /// Its first part that is a `test_clause`, an `until_clause` or a `left_clause`.
    pub fn test_clause(&self) -> Built<TestClause> {
        let clause = self
            .find(Rule::left_clause)
            .or_else(|| self.find(Rule::until_clause))
            .unwrap_or_else(|| self.get(Rule::test_clause));
        if clause.has(Rule::and) && clause.has(Rule::or) {
            return Err(two_readings(&clause, self));
        }
        let facts = clause.children().filter(|node| !matches!(node.rule(), Rule::unless | Rule::and | Rule::or));
        let mut facts = facts.peekable();
        let (mut read, mut any) = (Vec::new(), clause.has(Rule::or));
        while let Some(node) = facts.next() {
            let other = facts.next_if(|next| next.rule() == Rule::compared_with);
            if other.is_some() || node.has(Rule::comparing) {
                let Some(other) = other.as_ref().filter(|_| node.has(Rule::comparing)) else {
                    let error = other.unwrap_or(node).error(Code::BadNumber, "this comparison is not complete");
                    return Err(error.with_help(
                        "write it as in `more tricks than the bid` or `at least as many tricks as the bid`",
                    ));
                };
                let value = Fact::Compared(Box::new(fact(&node)?), measure(&other.child(0))?.value);
                read.push(Spanned { value, span: Span::new(node.span().start, other.span().end) });
                continue;
            }
            let rolls = node.rolls()?;
            // `the roll is 1 or 6` is two facts.
            if rolls.len() > 1 && clause.has(Rule::and) {
                let error = node.error(Code::TwoReadings, "a test with both `and` and `or` can be read in two ways");
                return Err(error.with_help("give each roll a rule, or write a range such as `the roll is 4 to 6`"));
            }
            any |= rolls.len() > 1;
            let facts = if rolls.is_empty() { vec![fact(&node)?] } else { rolls.into_iter().map(Fact::Roll).collect() };
            read.extend(facts.into_iter().map(|fact| node.spanned(fact)));
        }
        Ok(TestClause { facts: read, any, unless: clause.has(Rule::unless) })
    }

    /// Whether it says `own`, `enemy` or neither.
    pub fn whose(&self) -> Whose {
        match (self.has(Rule::own), self.has(Rule::enemy)) {
            (true, _) => Whose::Own,
            (_, true) => Whose::Enemy,
            _ => Whose::Any,
        }
    }

    /// All its parts that are a `name`.
    pub fn piece_list(&self) -> Built<Vec<Name>> {
        self.all(Rule::name).map(|name| name.name()).collect()
    }
}

fn fact(node: &Node) -> Built<Fact> {
    Ok(match node.rule() {
        Rule::player_has | Rule::left_with => {
            let last = node.child(node.children().count() - 1);
            Fact::Has { next: node.has(Rule::next_player), count: count(node)?, measure: measure(&last)?.value }
        }
        Rule::there_are | Rule::left_pieces => {
            let on = node.has(Rule::region).then(|| node.region()).transpose()?;
            Fact::Pieces { count: count(node)?, kinds: node.piece_list()?, on }
        }
        Rule::it_is_on | Rule::left_on => Fact::On(node.region()?),
        Rule::it_is_next_to | Rule::left_next_to => Fact::NextTo {
            count: count(node)?,
            whose: node.whose(),
            kinds: node.piece_list()?,
            directions: if node.has(Rule::orthogonally) { Directions::ORTHOGONAL } else { Directions::ANY },
        },
        Rule::is_in_check | Rule::left_in_check => Fact::InCheck,
        Rule::die_shows => Fact::Roll(Rolls::Showing(node.get(Rule::number).whole(0)?.value)),
        Rule::pit_has => Fact::PitHas {
            opposite: node.has(Rule::opposite_pit),
            count: if node.has(Rule::pit_empty) { Count::No } else { count(node)? },
        },
        Rule::side_is_empty => Fact::SideIsEmpty { is_own: node.is_own() },
        Rule::table_has => Fact::Has { next: false, count: count(node)?, measure: measure(node)?.value },
        Rule::can_play_card => Fact::CanPlay(!node.has(Rule::cannot)),
        Rule::is_deal => Fact::Deal(node.count()?.value),
        Rule::is_phase => Fact::Phase(node.count()?.value),
        Rule::is_turn => match (1..).zip(SEATS).find(|&(_, word)| word == node.child(0).spelled()) {
            Some((number, _)) => Fact::Turn(number),
            None => Fact::Turn(node.count()?.value),
        },
        _ => node.unexpected(),
    })
}

/// The `how_many` of a node.
pub(crate) fn count(fact: &Node) -> Built<Count> {
    if fact.has(Rule::without) {
        return Ok(Count::No);
    }
    if let Some(node) = fact.find(Rule::comparing) {
        return Ok(match node.children().next().map(|word| word.rule()) {
            Some(Rule::at_least) => Count::AtLeast(0),
            Some(Rule::count_more) => Count::AtLeast(1),
            Some(Rule::exactly) => Count::Exactly(0),
            Some(Rule::count_at_most) => Count::AtMost(0),
            Some(_) => Count::FewerThan(0),
            None => {
                let error =
                    node.error(Code::TwoReadings, format!("`{}` could be exactly that many, or at least", node.text()));
                let fixes = ["exactly", "at least"].map(|word| format!("{word} {}", node.text()));
                let error = error.with_help(format!("write `{}` or `{}`", fixes[0], fixes[1]));
                return Err(fixes.into_iter().fold(error, |error, words| error.with_fix(node.span(), words, false)));
            }
        });
    }
    // `there is a Pawn`
    let Some(node) = fact.find(Rule::how_many) else { return Ok(Count::AtLeast(1)) };
    let number = |least| node.get(Rule::number).whole(least).map(|number| number.value);
    Ok(match node.child(0).rule() {
        Rule::count_of_none => Count::No,
        Rule::exactly => Count::Exactly(number(0)?),
        Rule::count_at_most => Count::AtMost(number(0)?),
        Rule::count_fewer_than => Count::FewerThan(number(0)?),
        Rule::count_more_than => Count::AtLeast(number(0)? + 1),
        // Nobody who writes `0 pieces` means 0 or more.
        Rule::number if node.spelled() == "0" => Count::No,
        Rule::number => Count::AtLeast(number(1)?),
        _ => node.unexpected(),
    })
}
