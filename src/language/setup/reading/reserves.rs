//! The pieces of a draft that are left to place.

use super::{is_a_reserve, is_a_start, usual_kind};
use crate::language::reader::{Note, Origin, Outcome, Plan, listed};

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
        _ => format!(
            "{} start in reserve",
            listed(&colors.iter().map(|it| format!("{amount} {it}")).collect::<Vec<_>>(), "and")
        ),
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
        let text =
            count.side.as_ref().map_or_else(|| everyone(amount), |side| format!("{amount} {side} start in reserve"));
        plan.add(count.saying(text).for_side(None));
    }
    let has_a_start = plan.notes.iter().any(is_a_start);
    if !plan.notes.iter().any(is_a_reserve) {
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
    } else if is_endless && plan.has("@way") && !plan.has("May move while") {
        let answers =
            ["On your turn you either place a piece or move one", "Each player has 3 pieces"].map(str::to_owned);
        return Err(plan.ask(plan.find("@way").as_ref(), "when are pieces moved, and when placed?", &answers));
    }
    if colors.len() == 1 && !plan.has("Shared Color") && !plan.is_mostly_standard {
        plan.imply("Shared Color");
    }
    Ok(())
}

/// A piece of two spots lies as its player is told to lay it, or else either way.
pub(super) fn dominoes(plan: &mut Plan) -> Outcome {
    let (named, lying) = (plan.flag("@domino"), plan.take("@lies"));
    let Some(named) = named else { return lying.first().map_or(Ok(()), |note| Err(note.unread())) };
    if lying.is_empty() && plan.has("Takes up") {
        return Ok(());
    }
    plan.take_if(|note| note.is("Takes up") || is_a_reserve(note));
    if lying.is_empty() {
        plan.kinds = vec!["Domino".to_owned()];
        for text in ["Takes up a 2x1 block", "May be turned"] {
            plan.add(named.saying(text).for_side(None).for_piece(Some("Domino")));
        }
        plan.add(named.saying("@count unlimited").for_side(None).for_piece(Some("Domino")));
        return Ok(());
    }
    plan.kinds.clear();
    for (seat, note) in lying.iter().enumerate() {
        let (kind, block) = if note.rest() == "upright" { ("Upright", "1x2") } else { ("Flat", "2x1") };
        let Some(side) = note.side.clone().or(plan.colors.get(seat).cloned()).filter(|_| lying.len() == 2) else {
            return Err(note.unread());
        };
        plan.kinds.push(kind.to_owned());
        for text in [format!("Unlimited {side} start in reserve"), format!("Takes up a {block} block")] {
            plan.add(note.saying(text).for_side(None).for_piece(Some(kind)));
        }
    }
    Ok(())
}
