//! Where pieces may not go, as far as that depends on the other sentences of a draft.

use super::is_a_reserve;
use super::relate::SCENERY;
use crate::language::reader::{Outcome, Plan};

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
        let is_neutral = plan.all("Belongs to nobody").any(|it| it.piece.as_deref() == Some(note.rest()));
        let is_scenery =
            SCENERY.contains(&note.rest()) && plan.all("@start").any(|it| it.piece.as_deref() == Some(note.rest()));
        plan.add(match is_owned && !is_neutral && !is_scenery {
            true => note.saying("@no-covering"),
            false => note.saying("@blocks").for_all(),
        });
    }
    Ok(())
}
