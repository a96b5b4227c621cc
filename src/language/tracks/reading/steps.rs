//! A race in which the player chooses how far to go.

use super::is_shared;
use crate::language::reader::{Note, Outcome, Plan};

pub(super) fn complete(plan: &mut Plan, steps: &Note, end: &Note, is_from_1: bool, pieces: u32) -> Outcome {
    let numbers = steps.numbers();
    let most = numbers.last().copied().unwrap_or(1).min(1024);
    let is_a_run = numbers == (1..=most.min(20)).collect::<Vec<_>>() || steps.rest().starts_with("1 to");
    if !is_a_run || pieces != 1 || end.text.contains("@finish off") {
        return Err(steps.unread());
    }
    // The player picks the distance, so to land on the last spot or past it is all one.
    plan.take_if(|note| note.is("@exact") || note.is("@any-roll"));
    if is_shared(plan) {
        let count = plan.flag("@count").unwrap_or_default();
        plan.add(steps.saying("Black starts on (1)").for_all().for_piece(count.piece.as_deref()));
    } else if plan.flag("@no-sharing").is_some() {
        let start = u32::from(is_from_1);
        plan.say(steps, format!("Placed only on ({}) to ({})", start + 1, start + most));
        plan.say(steps, "Moves through any piece");
    } else {
        let answers = ["You may not land on an opponent", "Both players move the same piece"].map(str::to_owned);
        return Err(plan.ask(Some(steps), "what keeps a player from always going as far as possible?", &answers));
    }
    plan.say(steps, format!("Moves up to {most} steps right"));
    plan.say(end, format!("First to reach ({}) wins", plan.size.map_or(0, |(width, _)| width)));
    Ok(())
}
