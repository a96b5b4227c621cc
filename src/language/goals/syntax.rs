//! Checks as they are written. Those that have two readings are refused.

use super::RowWords;
use super::groups::GroupWords;
use super::shapes::{Shape, shape};
use crate::language::ast::{Name, Number, Spanned};
use crate::language::code::Code;
use crate::language::english::SEATS;
use crate::language::facts::{Fact, TestClause, count};
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Region, item_nodes, items, region};
use crate::language::source::{excerpt, listed};
use crate::language::stalemate::measure;
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GoalSentence {
    Check(Spanned<Condition>, Verdict),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Condition {
    Row(RowWords),
    BoardsInARow(Number),
    Group {
        goal: GroupWords,
        diagonals: bool,
    },
    Connect {
        items: Vec<Spanned<Item>>,
        diagonals: bool,
    },
    Reach(Region, Option<Name>),
    Fill(Region),
    Form(Spanned<Shape>),
    Capture(u32),
    /// With so many pieces, or with all.
    Finish(Option<u32>),
    FewerThan {
        count: u32,
        on_board: bool,
    },
    /// `with no pieces`, or `with no PIECE`.
    NoPieces {
        piece: Option<Name>,
        on_board: bool,
    },
    NoLegalMove,
    Checkmated,
    /// `with N MEASURE`, as a test of that one fact.
    Has {
        test: TestClause,
        on_board: bool,
    },
    If(TestClause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verdict {
    Wins,
    Loses,
    Draws,
    WinsFor(Spanned<Who>),
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Who {
    Color(Color),
    /// `the first player` is 0.
    Seat(usize),
}

impl Syntax for GoalSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::check => Self::Check(condition(&node.child(0), node)?, verdict(node)),
            Rule::if_check => {
                let judgment = node.get(Rule::judgment);
                let verdict = match judgment.find(Rule::color) {
                    Some(color) => Verdict::WinsFor(color.spanned(Who::Color(color.color().value))),
                    None if judgment.has(Rule::is_drawn) => Verdict::Draws,
                    None => verdict(&judgment),
                };
                Self::Check(node.get(Rule::test_clause).spanned(Condition::If(node.test_clause()?)), verdict)
            }
            Rule::wins_by_connecting => {
                let list = node.get(Rule::items);
                Self::Check(list.spanned(connect(&list, node)?), verdict(node))
            }
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let Self::Check(condition, verdict) = self;
        let is_general = condition.value.test().is_some() || *verdict == Verdict::Out;
        Facts {
            fits_a_color: true,
            items: condition.value.items(),
            colors: verdict.color().into_iter().collect(),
            always_adds: matches!(condition.value, Condition::If(_)),
            needs_turns: (matches!(condition.value, Condition::NoLegalMove | Condition::Checkmated) || is_general)
                .then_some("it needs players who take turns"),
            needs_open_board: is_general.then_some("it needs a board that everyone sees"),
            needs_royal: condition.value == Condition::Checkmated
                || condition.value.test().is_some_and(TestClause::asks_about_check),
            needs_assigned_colors: verdict.color().is_some(),
            ..Facts::of_phase("check")
        }
    }
}

impl Condition {
    pub fn test(&self) -> Option<&TestClause> {
        if let Self::Has { test, .. } | Self::If(test) = self { Some(test) } else { None }
    }

    /// The items of the regions in it.
    fn items(&self) -> Vec<&Spanned<Item>> {
        match self {
            Self::Connect { items, diagonals: _ } => items.iter().collect(),
            Self::Reach(region, _) | Self::Fill(region) => region.items(),
            Self::Has { test, on_board: _ } | Self::If(test) => test.items(),
            Self::Row(_)
            | Self::BoardsInARow(_)
            | Self::Group { .. }
            | Self::Form(_)
            | Self::Capture(_)
            | Self::Finish(_)
            | Self::FewerThan { .. }
            | Self::NoPieces { .. }
            | Self::NoLegalMove
            | Self::Checkmated => Vec::new(),
        }
    }
}

impl Verdict {
    /// The color that it names.
    pub fn color(self) -> Option<Spanned<Color>> {
        match self {
            Self::WinsFor(Spanned { value: Who::Color(value), span }) => Some(Spanned { value, span }),
            Self::WinsFor(Spanned { value: Who::Seat(_), span: _ })
            | Self::Wins
            | Self::Loses
            | Self::Draws
            | Self::Out => None,
        }
    }
}

fn condition(node: &Node, sentence: &Node) -> Built<Spanned<Condition>> {
    let piece = || node.find(Rule::name).map(|name| name.name()).transpose();
    let on_board = node.has(Rule::on_the_board);
    let condition = match node.rule() {
        Rule::row => Condition::Row(RowWords::read(node, sentence)?),
        Rule::boards_in_a_row => Condition::BoardsInARow(node.count()?),
        Rule::connect_all | Rule::connect_parts | Rule::ring => {
            Condition::Group { goal: GroupWords::read(node)?, diagonals: sentence.has(Rule::diagonals_count) }
        }
        Rule::so_many => {
            let (count, measure) = (count(node)?, measure(&node.child(1))?.value.with_note_of(sentence)?);
            let facts = vec![node.spanned(Fact::Has { next: false, count, measure })];
            Condition::Has { test: TestClause { facts, any: false, unless: false }, on_board }
        }
        Rule::connect => connect(&node.child(0), sentence)?,
        Rule::reach => {
            joined_by(Rule::or, &node.child(0).child(0), "to reach")?;
            Condition::Reach(region(&node.child(0))?, piece()?)
        }
        Rule::fill => {
            joined_by(Rule::and, &node.child(0).child(0), "to fill")?;
            Condition::Fill(region(&node.child(0))?)
        }
        Rule::form => Condition::Form(shape(&node.child(0))?),
        Rule::to_finish if node.has(Rule::with_all) => Condition::Finish(None),
        Rule::to_finish => Condition::Finish(Some(node.numbers(1)?.pop().unwrap_or(1))),
        Rule::capture => Condition::Capture(node.count()?.value),
        Rule::fewer if node.has(Rule::number) => Condition::FewerThan { count: node.count()?.value, on_board },
        Rule::fewer => Condition::NoPieces { piece: piece()?, on_board },
        Rule::no_legal_move | Rule::cannot_move => Condition::NoLegalMove,
        Rule::checkmated | Rule::is_checkmated => Condition::Checkmated,
        _ => node.unexpected(),
    };
    Ok(node.spanned(condition))
}

fn connect(list: &Node, sentence: &Node) -> Built<Condition> {
    joined_by(Rule::and, list, "to connect")?;
    let items = items(list)?;
    if items.len() < 2 {
        let error = list.error(Code::BadRegion, "it takes two regions or more to connect");
        return Err(error.with_help("name each, as in `First to connect the top edge and the bottom edge wins`"));
    }
    Ok(Condition::Connect { items, diagonals: sentence.has(Rule::diagonals_count) })
}

/// Refuses a list that is not joined by `wanted`. Commas alone stand for `and`.
fn joined_by(wanted: Rule, list: &Node, verb: &str) -> Built<()> {
    let is_right = match wanted {
        Rule::or => !list.has(Rule::and) && (list.has(Rule::or) || list.children().count() == 1),
        _ => !list.has(Rule::or),
    };
    if is_right {
        return Ok(());
    }
    let joined = |word: &str| listed(item_nodes(list).map(|item| item.text()), word);
    let (any, all) = (excerpt(&joined("or")), excerpt(&joined("and")));
    let help = match wanted {
        Rule::or => format!("write `to reach {any}` if one is enough, or `to fill {all}` if it takes them all"),
        _ => format!("write `{verb} {all}` if it takes them all, or a check of its own for each choice"),
    };
    Err(list
        .error(Code::TwoReadings, format!("`{verb} {}` could ask for one of these or for all", excerpt(&list.text())))
        .with_help(help)
        .with_fix(list.span(), joined(if wanted == Rule::or { "or" } else { "and" }), false))
}

/// The verdict that is a part of `sentence`.
pub(crate) fn verdict(sentence: &Node) -> Verdict {
    let Some(node) = sentence.find(Rule::wins_for) else {
        return sentence.one_of(&[
            (Rule::wins, Verdict::Wins),
            (Rule::loses, Verdict::Loses),
            (Rule::draws, Verdict::Draws),
            (Rule::is_out, Verdict::Out),
        ]);
    };
    let who = node.child(0);
    Verdict::WinsFor(who.spanned(match SEATS.iter().position(|&seat| seat == who.spelled()) {
        Some(seat) => Who::Seat(seat),
        None => Who::Color(who.color().value),
    }))
}
