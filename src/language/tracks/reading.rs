//! The race of a draft: its track, how its pieces go along it, and how they finish.

use crate::language::reader::{Note, Outcome, Plan};

pub(in crate::language) fn lay_out(plan: &mut Plan) -> Outcome {
    let Some(length) = plan.one("@length")? else { return Ok(()) };
    let usual = plan.find("Played on a track").filter(|note| !note.is_own());
    if usual.is_some_and(|usual| usual.number() != length.number()) {
        plan.drop_inherited(|note| note.text.contains("pot "));
    }
    plan.drop_inherited(|note| note.is("Played on"));
    // Without dice there is no roll to go by, and the track is a plain row of spots.
    let board = if plan.has("@steps") { "squares ({})" } else { "a track of {}" };
    plan.say(&length, format!("Played on {}", board.replace("{}", length.rest())));
    Ok(())
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let steps = plan.one("@steps")?;
    let board = plan.find("Played on a track").or(steps.as_ref().and(plan.find("Played on squares")));
    let Some(board) = board.filter(|_| !plan.is_mostly_standard || plan.has("@advances")) else { return Ok(()) };
    let length = board.number();
    let pieces = plan.find("@count").map_or(1, |count| count.number());
    let (exact, any_roll) = (plan.flag("@exact"), plan.flag("@any-roll"));
    let (hit, alone, from) = (plan.flag("@hit"), plan.flag("@no-sharing"), plan.one("@from")?);
    let starts_on_the_track = from.as_ref().is_some_and(|from| from.number() == 1);
    let ends = plan.take_if(|note| (note.is("@goal") || note.is("@aim")) && note.text.contains("@finish"));
    plan.take_if(|note| note.is("@advances") || note.is("@no-dice") || note.is("@each"));
    if let Some(note) = plan.flag("@has-ladders").filter(|_| !plan.mentions(" leads to ")) {
        return Err(plan.ask(Some(&note), "from which spot to which does each ladder and each snake lead?", &[]));
    }
    if let Some(end) = ends.iter().find(|end| end.is("@goal") && end.part(0) != "wins") {
        return Err(end.unread());
    }
    let end = ends.first().cloned().unwrap_or_else(|| board.clone());
    let has_another_goal = ends.is_empty() && (plan.has("@goal") || plan.has("First"));
    if !plan.has("@count") && !plan.mentions(" in reserve") && !plan.mentions("tart on") {
        plan.imply("@count 1");
    }
    if let Some(steps) = steps {
        return by_choice(plan, &steps, &end, u32::from(starts_on_the_track), alone.is_some() && pieces == 1);
    }
    plan.imply("Moves along the track");
    if pieces > 1 {
        plan.imply("May move while pieces are in reserve");
    }
    if let Some(hit) = &hit {
        plan.take("Pieces may share a spot");
        plan.say(hit, "Captures by covering");
        plan.say(hit, "Captives go back to their owner");
    } else if alone.is_none() && !plan.has("Captures") {
        plan.imply("Pieces may share a spot");
    }
    if let Some(from) = from.filter(|_| starts_on_the_track) {
        if hit.is_some() || alone.is_some() {
            return Err(from.unread());
        }
        let count = plan.flag("@count").unwrap_or_default();
        plan.add(from.saying(format!("{pieces} start on spot 1")).for_all().for_piece(count.piece.as_deref()));
    }
    if has_another_goal && exact.is_none() && any_roll.is_none() {
        return Ok(());
    }
    plan.drop_inherited(|note| note.is("First") || note.is("Finishes"));
    let (is_exact, ends_on_the_track) = (exact.is_some() && any_roll.is_none(), !end.text.contains("@finish off"));
    if !is_exact {
        plan.say(any_roll.as_ref().unwrap_or(&end), "Finishes by any roll");
    } else if pieces > 1 || !ends_on_the_track {
        plan.say(exact.as_ref().unwrap_or(&end), "Finishes by the exact roll");
    }
    if ends_on_the_track && pieces > 1 {
        plan.say(&end, format!("After landing on spot {length}, move it on by 1"));
    } else if ends_on_the_track {
        plan.say(&end, format!("First to reach spot {length} wins"));
    }
    if !is_exact || pieces > 1 || !ends_on_the_track {
        plan.say(&end, "First to finish with all pieces wins");
    }
    Ok(())
}

/// A race in which the player chooses how far to go, from a spot that is `start` along the row.
fn by_choice(plan: &mut Plan, steps: &Note, end: &Note, start: u32, is_simple: bool) -> Outcome {
    let numbers = steps.numbers();
    let most = numbers.last().copied().unwrap_or(1);
    let is_a_run = numbers == (1..=most.min(20)).collect::<Vec<_>>() || steps.text.contains("1 to");
    if !is_a_run || !is_simple || end.text.contains("@finish off") {
        return Err(steps.unread());
    }
    plan.say(steps, format!("Placed only on ({}) to ({})", start + 1, start + most));
    plan.say(steps, format!("Moves up to {most} steps right"));
    plan.say(steps, "Moves through any piece");
    plan.say(end, format!("First to reach ({}) wins", plan.size.map_or(0, |(width, _)| width)));
    Ok(())
}
