//! How many moves the turns of a draft have, and when its players pass.

use crate::language::reader::{Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let (each, first) = (plan.one("@per-turn")?, plan.one("@first-turn")?);
    let usual = each
        .as_ref()
        .or(plan.notes.iter().find(|note| note.text.ends_with("moves per turn")))
        .map_or(1, |note| note.number());
    plan.take("@placing");
    if let Some(each) = each.filter(|each| each.number() != 1) {
        plan.say(&each, format!("{} moves per turn", each.number()));
    }
    if let Some(first) = first.filter(|first| first.number() != usual) {
        plan.say(&first, format!("{} moves on the first turn", first.number()));
    }
    if let Some(note) = plan.flag("@passes") {
        plan.drop_inherited(|rule| rule.is("First with no legal move"));
        if plan.mentions("no legal move") {
            return Err(plan.ask(Some(&note), "does a player who cannot move pass, or does the game end?", &[]));
        }
    }
    Ok(())
}
