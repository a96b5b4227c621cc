//! The pieces of a draft that take up two spots.

use super::is_a_reserve;
use crate::language::reader::{Note, Outcome, Plan};

/// A piece of two spots lies as its player is told to lay it, or else either way.
pub(super) fn complete(plan: &mut Plan) -> Outcome {
    let (named, mut lying) = (plan.flag("@domino"), plan.take("@lies"));
    // "Vertical goes first."
    if let Some(first) = lying.extract_if(.., |note| note.part(1) == "first").last() {
        lying.sort_by_key(|note| note.rest() != first.part(0));
        if lying.first().is_none_or(|it| it.side.is_some() && it.side.as_ref() != plan.colors.first()) {
            return Err(first.unread());
        }
    }
    let Some(named) = named else { return lying.first().map_or(Ok(()), |note| Err(note.unread())) };
    if lying.is_empty() && plan.has("Takes up") {
        return Ok(());
    }
    plan.take_if(|note| note.is("Takes up") || is_a_reserve(note));
    let counts = plan.take("@count");
    let amount = counts.first().map_or("unlimited", Note::rest);
    if let Some(count) = counts.iter().find(|it| it.side.is_some() || it.rest() != amount) {
        return Err(count.unread());
    }
    if lying.is_empty() {
        plan.kinds = vec!["Domino".to_owned()];
        for text in ["Takes up a 2x1 block", "May be turned"] {
            plan.add(named.saying(text).for_side(None).for_piece(Some("Domino")));
        }
        plan.add(named.saying(format!("@count {amount}")).for_side(None).for_piece(Some("Domino")));
        return Ok(());
    }
    plan.kinds.clear();
    for (seat, note) in lying.iter().enumerate() {
        let (kind, block) = if note.rest() == "upright" { ("Upright", "1x2") } else { ("Flat", "2x1") };
        let other = lying.iter().find_map(|it| plan.other_than(it.side.as_deref()?)).map(str::to_owned);
        let Some(side) = note.side.clone().or(other).or(plan.colors.get(seat).cloned()).filter(|_| lying.len() == 2)
        else {
            return Err(note.unread());
        };
        plan.kinds.push(kind.to_owned());
        for text in
            [format!("{} {side} start in reserve", amount.replace('u', "U")), format!("Takes up a {block} block")]
        {
            plan.add(note.saying(text).for_side(None).for_piece(Some(kind)));
        }
    }
    Ok(())
}
