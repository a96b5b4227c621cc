//! The pieces of a draft that are left to place.

use super::{is_a_reserve, is_a_start, is_neutral, usual_kind};
use crate::language::reader::{Note, Origin, Outcome, Plan};
use crate::language::source::listed;

pub(super) fn reserves(plan: &mut Plan, counts: &[Note], placing: &[Note]) -> Outcome {
    plan.take("@each");
    let colors = if plan.has("Players choose color") && plan.colors.len() < 2 {
        vec!["black".to_owned(), "white".to_owned()]
    } else {
        plan.colors.clone()
    };
    let is_plain = colors.len() > 1 && colors.iter().all(|color| ["black", "white"].contains(&color.as_str()))
        || colors.len() > 2
            && colors.iter().zip(["black", "white", "pink", "yellow", "red"]).all(|(one, other)| one == other);
    let everyone = |amount: &str| match amount {
        _ if is_plain => format!("{amount} of each color start in reserve"),
        "Unlimited" => format!("Unlimited {} start in reserve", listed(&colors, "and")),
        _ => format!("{} start in reserve", listed(colors.iter().map(|it| format!("{amount} {it}")), "and")),
    };
    let moves = plan.has("@way") || plan.has("Moves") || plan.has("@as-chess") || plan.has("@chess");
    let has_no_pieces = !plan.has("Played on")
        || ["boxes", "heaps", "a heap", "pits"].iter().any(|it| plan.has(&format!("Played on {it}")));
    if let Some(count) = counts.first().filter(|_| has_no_pieces) {
        return Err(count.unread());
    }
    if has_no_pieces || plan.has("Like") {
        return Ok(());
    }
    if let Some(count) = counts.first().filter(|_| {
        moves
            && placing.is_empty()
            && !plan.is_about("track")
            && !plan.is_mostly_standard
            && !plan.notes.iter().any(is_a_reserve)
    }) {
        let pieces = Plan::pieces(count);
        let answers =
            [format!("The {pieces} start on the home row"), format!("Players take turns placing their {pieces}")];
        return Err(plan.ask(Some(count), &format!("how do the {pieces} get on the board?"), &answers));
    }
    if !counts.is_empty()
        || colors.len() > 2 && plan.notes.iter().all(|it| it.is_own() || !it.text.contains("each color"))
    {
        plan.drop_inherited(is_a_reserve);
    }
    for count in counts {
        let amount = if count.rest() == "unlimited" { "Unlimited" } else { count.rest() };
        // Where just one side starts on the board, with tigers, the goats to place are the other's.
        let starts: Vec<&Note> = plan.notes.iter().filter(|it| is_a_start(it)).collect();
        let starter = colors.iter().find(|color| {
            let is_its = |it: &&Note| it.text.starts_with(&format!("{color} ")) && it.piece != count.piece;
            !starts.is_empty() && starts.iter().all(is_its)
        });
        let side = count.side.as_deref().or(starter.and_then(|color| plan.other_than(color)));
        let text = side.map_or_else(|| everyone(amount), |side| format!("{amount} {side} start in reserve"));
        plan.add(count.saying(text).for_side(None));
    }
    let has_a_start = plan.notes.iter().any(is_a_start);
    if !plan.notes.iter().any(is_a_reserve) {
        // Knights that stand on the board and are given nothing to do move as everyone knows.
        if let [kind] = &plan.kinds.iter().filter(|it| !is_neutral(plan, it)).cloned().collect::<Vec<_>>()[..]
            && ["Knight", "Horse"].contains(&kind.as_str())
            && has_a_start
            && placing.is_empty()
            && !moves
        {
            plan.add(Note::default().saying("Moves like a knight").for_piece(Some(kind)));
        }
        if placing.is_empty() && moves && !has_a_start {
            let answers = ["The pieces start on the home row", "Each player has 3 pieces, and places them first"]
                .map(str::to_owned);
            return Err(plan.ask(None, "how do the pieces get on the board?", &answers));
        }
        if !placing.is_empty() || !has_a_start {
            let source = placing.first().cloned().unwrap_or_default();
            let kind = source.piece.clone().or(usual_kind(plan));
            plan.add(source.saying(everyone("Unlimited")).for_side(None).for_piece(kind.as_deref()));
        }
    }
    let is_endless = plan.notes.iter().any(|note| {
        is_a_reserve(note) && note.text.starts_with("Unlimited") && note.origin != Origin::Stated && note.is_own()
    });
    let is_either = plan.flag("@either").is_some();
    if is_either && !plan.has("May move while") {
        plan.imply("May move while pieces are in reserve");
    } else if is_endless
        && (plan.has("@way") || moves && has_a_start && (plan.says("Moves") || plan.has("@as-chess")))
        && !plan.has("May move while")
    {
        let answers =
            ["On your turn you either place a piece or move one", "Each player has 3 pieces"].map(str::to_owned);
        return Err(plan.ask(plan.find("@way").as_ref(), "when are pieces moved, and when placed?", &answers));
    }
    // A lone player who places queens has to own them, so that they can be counted.
    let is_counting = plan.has("1-Player") && plan.mentions("in line with it");
    if colors.len() == 1 && !plan.has("Shared Color") && !is_counting && !plan.is_mostly_standard {
        plan.imply("Shared Color");
    }
    Ok(())
}
