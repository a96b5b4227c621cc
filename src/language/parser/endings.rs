//! Builds checks and the rules of stalemate, and refuses those that have two readings.

use super::grammar::{Built, Node, Rule};
use super::regions::{item_nodes, items, region};
use crate::board::Directions;
use crate::language::ast::{Condition, Measure, Outcome, Sentence, Verdict, Who};
use crate::language::code::Code;
use crate::language::source::{excerpt, listed};

/// The words for the seats, in order.
pub(crate) const SEATS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

pub(super) fn check(sentence: &Node) -> Built<Sentence> {
    let node = sentence.find(Rule::items).unwrap_or_else(|| sentence.child(0));
    let piece = || node.find(Rule::name).map(|name| name.name()).transpose();
    let on_board = node.has(Rule::on_the_board);
    let condition = match node.rule() {
        Rule::row => {
            let notes = [(Rule::no_diagonal, Directions::ORTHOGONAL), (Rule::diagonal_only, Directions::DIAGONAL)];
            let only = notes.into_iter().find_map(|(rule, only)| Some(sentence.find(rule)?.spanned(only)));
            let (exactly, same_shape) = (node.has(Rule::exactly), node.has(Rule::same_shape_row));
            Condition::Row { length: node.count()?, exactly, same_shape, only }
        }
        Rule::connect => connect(&node.child(0), sentence)?,
        Rule::items => connect(&node, sentence)?,
        Rule::reach => {
            joined_by(Rule::or, &node.child(0).child(0), "to reach")?;
            Condition::Reach(region(&node.child(0))?, piece()?)
        }
        Rule::fill => {
            joined_by(Rule::and, &node.child(0).child(0), "to fill")?;
            Condition::Fill(region(&node.child(0))?)
        }
        Rule::capture => Condition::Capture(node.count()?.value),
        Rule::fewer if node.has(Rule::number) => Condition::FewerThan { count: node.count()?.value, on_board },
        Rule::fewer => Condition::NoPieces { piece: piece()?, on_board },
        _ => Condition::NoLegalMove,
    };
    Ok(Sentence::Check(node.spanned(condition), verdict(sentence)))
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

fn verdict(sentence: &Node) -> Verdict {
    let Some(node) = sentence.find(Rule::wins_for) else {
        return sentence
            .choose(&[(Rule::wins, Verdict::Wins), (Rule::loses, Verdict::Loses)])
            .unwrap_or(Verdict::Draws);
    };
    let who = node.child(0);
    Verdict::WinsFor(who.spanned(match SEATS.iter().position(|&seat| seat == who.spelled()) {
        Some(seat) => Who::Seat(seat),
        None => Who::Color(who.color().value),
    }))
}

pub(super) fn stalemate(node: &Node) -> Built<Outcome> {
    let verb = match verdict(node) {
        Verdict::Draws => return Ok(Outcome::Draws),
        Verdict::WinsFor(who) => return Ok(Outcome::WinsFor(who)),
        Verdict::Wins => "wins",
        Verdict::Loses => "loses",
    };
    let (last, stuck) = (format!("Last to move {verb}"), format!("First with no legal move {verb}"));
    Err(node
        .error(Code::TwoReadings, format!("`Stalemate {verb}` does not say who {verb}"))
        .with_help(format!("write `{last}` for the player who moved last, or `{stuck}` for the player who is stuck"))
        .with_fix(node.span(), last, false)
        .with_fix(node.span(), stuck, false))
}

pub(super) fn ranking(sentence: &Node) -> Built<Sentence> {
    let most = sentence.has(Rule::most);
    let node = sentence.child(usize::from(most));
    let measure = match node.rule() {
        Rule::rows_of => Measure::RowsOf(node.count()?),
        Rule::longest_row => Measure::LongestRow,
        Rule::own_pieces => Measure::Pieces,
        Rule::captures => Measure::Captures,
        Rule::area => Measure::Area,
        _ => Measure::Piece(node.name()?),
    };
    Ok(Sentence::Ranking { most, measure: node.spanned(measure), wins: sentence.has(Rule::wins) })
}
