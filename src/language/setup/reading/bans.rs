//! Where pieces may not go, as far as that depends on the other sentences of a draft.

use super::relate::SCENERY;
use super::{is_a_reserve, is_a_start, is_neutral};
use crate::language::reader::{Origin, Outcome, Plan};

pub(super) fn relate(plan: &mut Plan) -> Outcome {
    // Writers differ on whether "never next to an enemy" bars the corners too.
    if !plan.mentions("hex") {
        for note in plan.notes.iter_mut().filter(|it| it.is("Never placed")) {
            let words = note.text.split(['<', '>']).nth(1).unwrap_or_default();
            if words.split_whitespace().eq(["near", "any"]) {
                note.text = note.text.replacen("<near", "<near vague", 1);
            }
        }
    }
    // "They may touch the other player's" only narrows a ban.
    for note in plan.take("@may-touch") {
        if !plan.mentions("Never placed") {
            return Err(note.unread());
        }
        plan.say(&note, format!("@not next to {}", note.rest()));
        plan.say(&note, "@not next to any piece");
    }
    // "Each player has to start on the edge" is about the first placement, if there is one.
    for note in plan.take("@opens-on") {
        let text = match plan.has("@placing") && !plan.has("@way") {
            true => {
                format!("No move may leave it on every spot except {} and it is the player's first turn", note.rest())
            }
            false => format!("@start {}", note.rest()),
        };
        plan.say(&note, text);
    }
    // What no player has is an obstacle.
    for note in plan.take("@not-onto") {
        let is_owned = plan.notes.iter().any(|it| {
            (it.is("@count") || it.is("@start") || is_a_reserve(it)) && it.piece.as_deref() == Some(note.rest())
        });
        let is_scenery =
            SCENERY.contains(&note.rest()) && plan.all("@start").any(|it| it.piece.as_deref() == Some(note.rest()));
        plan.add(match is_owned && !is_neutral(plan, note.rest()) && !is_scenery {
            true => note.saying("@no-covering"),
            false => note.saying("@blocks").for_all(),
        });
    }
    Ok(())
}

/// The limits on placing that depend on the rest of the game.
pub(super) fn complete(plan: &mut Plan) -> Outcome {
    for note in plan.take("@goes-only") {
        if plan.has("@way") || plan.has("Moves") {
            return Err(note.unread());
        }
        plan.add(note.saying(format!("Placed only on {}", note.rest())));
    }
    // The rule cannot be for one color, but on an empty board the number of pieces tells whose first turn it is.
    let first_turn = "it is the player's first turn";
    for note in plan.take_if(|it| it.side.is_some() && it.is("No move may leave") && it.text.ends_with(first_turn)) {
        let seat = plan.colors.iter().position(|color| note.side.as_ref() == Some(color));
        let pieces = match seat.filter(|_| !plan.notes.iter().any(is_a_start)) {
            Some(0) => "there is exactly 1 piece".to_owned(),
            Some(seat) => format!("there are exactly {} pieces", seat + 1),
            None => return Err(note.unread()),
        };
        plan.say(&note, note.text.replace(first_turn, &pieces));
    }
    if let Some(note) = plan.flag("@edge-first") {
        let rim = plan.spots("the edge").ok_or_else(|| note.unread())?.len();
        let inside = "it on every spot except the edge";
        plan.say(&note, format!("No move may leave {inside} and there are fewer than {rim} pieces on the edge"));
    }
    first_is_free(plan);
    Ok(())
}

/// On an empty board, "next to one of yours" cannot be meant for the first piece.
fn first_is_free(plan: &mut Plan) {
    if plan.notes.iter().any(is_a_start) {
        return;
    }
    for note in plan.notes.iter_mut().filter(|note| note.is("Placed only") && note.origin == Origin::Read) {
        let near = if note.text.contains("orthogonally") { "it orthogonally next to" } else { "it next to" };
        if note.text.ends_with("next to own pieces") {
            note.text = format!("No move may leave {near} no own pieces and the player has at least 2 pieces");
        } else if note.text.ends_with("next to any piece") {
            note.text = format!("No move may leave {near} no pieces and there are at least 2 pieces");
        }
    }
}
