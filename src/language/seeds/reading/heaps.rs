//! The heaps of a draft, and what a move takes from them.

use crate::language::reader::{Note, Origin, Outcome, Plan};
use crate::language::source::listed;

pub(super) fn complete(plan: &mut Plan) -> Outcome {
    counting(plan)?;
    heaps(plan)?;
    both_heaps(plan)?;
    parity(plan)
}

/// Adding up to a total is taking from one heap, which holds what is still missing.
fn counting(plan: &mut Plan) -> Outcome {
    let Some(adding) = plan.one("@adds")? else { return Ok(()) };
    let start = plan.one("@counts-from")?.or(plan.one("@heaps")?).map_or(0, |note| note.number());
    let mut totals = plan.take("@counts-to");
    for note in plan.notes.iter_mut().filter(|note| note.text.contains("First with ") && note.text.contains(" points "))
    {
        totals.push(note.clone());
        let goal = format!("First with {} points", note.number());
        // Whoever has to go over the total is the one who has no move.
        note.text = note.text.replace(&format!("{goal} OPPOSITE"), "First with no legal move VERDICT");
        note.text = note.text.replace(&goal, "Last to move");
    }
    let Some(total) = totals.first() else {
        let answers = [20, 100].map(|total| format!("Whoever reaches exactly {total} wins"));
        return Err(plan.ask(Some(&adding), "which total ends the game?", &answers));
    };
    // Going over the total makes no difference only if every smaller amount may be added too.
    let amounts = adding.numbers();
    let has_no_gaps = adding.rest().starts_with("1 to ") || amounts.iter().copied().eq((1..).take(amounts.len()));
    if totals.iter().any(|it| it.number() != total.number()) || !has_no_gaps && !plan.has("@maybe exact") {
        return Err(total.unread());
    }
    let missing = total.number().checked_sub(start).ok_or_else(|| total.unread())?;
    plan.say(total, format!("@heaps {missing}"));
    plan.say(&adding, format!("@takes-from-heaps {}", adding.rest()));
    Ok(())
}

fn heaps(plan: &mut Plan) -> Outcome {
    // "Start with 30 coins" is a standard sentence about a counter, but here it is all that there is to take.
    if plan.has("@takes-from-heaps") && !plan.has("@heaps") && !plan.says("Played on") {
        for note in plan.take("Starts with") {
            plan.say(&note, format!("@heaps {}", note.number()));
        }
    }
    if plan.notes.iter().all(|note| !note.text.ends_with("-Player") || note.number() == 2) && plan.has("@heaps") {
        for note in plan.notes.iter_mut().filter(|note| note.text.contains("Last to move")) {
            note.text = note.text.replace(" is out", " loses");
        }
    }
    let (count, mut total) = (plan.one("@heap-count")?, plan.one("@heap-total")?);
    // "There are 12 matches. They lie in rows of 3, 4 and 5."
    if plan.all("@heaps").any(|note| note.numbers().len() > 1) {
        total = total.or(plan.take_if(|note| note.is("@heaps") && note.numbers().len() == 1).pop());
    }
    if let Some(heaps) = plan.one("@heaps")? {
        let mut sizes = heaps.numbers();
        match count.map(|count| count.number() as usize) {
            Some(count @ ..=64) if sizes.len() == 1 => sizes = vec![sizes[0]; count],
            Some(count) if count != sizes.len() => return Err(heaps.unread()),
            _ => {}
        }
        if let Some(total) =
            total.filter(|it| u64::from(it.number()) != sizes.iter().copied().map(u64::from).sum::<u64>())
        {
            return Err(plan.ask(Some(&total), "the heaps do not add up to this: how big are they?", &[]));
        }
        let sizes: Vec<String> = sizes.iter().map(u32::to_string).collect();
        plan.drop_inherited(|note| note.is("Played on"));
        plan.say(&heaps, format!("Played on heaps of {}", listed(&sizes, "and")));
    } else if count.is_some() || plan.has("@takes-from-heaps") && !plan.has("Played on") && !plan.has("@size") {
        let answers = ["There is one heap of 21", "There are heaps of 3, 4 and 5"].map(str::to_owned);
        return Err(plan.ask(
            count.as_ref(),
            "how many are there at the start?",
            &answers[usize::from(count.is_some())..],
        ));
    }
    // "Take any number, but no more than 3", and "Take 1 or 2. You must take at least one."
    for most in plan.take("@takes-at-most") {
        if !plan.all("@takes-from-heaps").any(|note| note.numbers().last() == Some(&most.number())) {
            plan.say(&most, format!("@takes-from-heaps 1 to {}", most.number()));
        }
    }
    if plan.all("@takes-from-heaps").any(|note| note.rest() != "1 or more") {
        plan.take("@takes-from-heaps 1 or more");
    }
    if let Some(taking) = plan.one("@takes-from-heaps")? {
        let amounts: Vec<&str> = taking.rest().split(", ").collect();
        plan.say(&taking, format!("A move takes {} from one heap", listed(&amounts, "or")));
    }
    if let Some(board) = plan.find("Played on heaps").filter(|_| !plan.has("A move takes") && !plan.is_mostly_standard)
    {
        let answers = ["Take any number from one heap", "Take 1, 2 or 3 from one heap"].map(str::to_owned);
        return Err(plan.ask(Some(&board), "how many may be taken in a move?", &answers));
    }
    Ok(())
}

/// Whoever has taken an odd number wins, or an even one. Of an odd total, that is just one of two players.
fn parity(plan: &mut Plan) -> Outcome {
    let Some(note) = plan.one("@keeps")? else { return Ok(()) };
    let sizes = plan.find("Played on heaps").map(|heaps| heaps.numbers()).unwrap_or_default();
    let total = sizes.into_iter().fold(0, u32::saturating_add);
    if total % 2 == 0 || total > 64 || plan.notes.iter().any(|it| it.text.ends_with("-Player") && it.number() != 2) {
        return Err(note.unread());
    }
    let counts = (u32::from(note.rest() == "odd")..=total).step_by(2);
    let tests: Vec<String> = counts.map(|count| format!("the player has exactly {count} captures")).collect();
    plan.say(&note, format!("At the end, if {}, the player wins", tests.join(" or ")));
    Ok(())
}

/// A move takes from one heap only. So two heaps become the distances of a marker from two edges, and walls keep it
/// from going back.
fn both_heaps(plan: &mut Plan) -> Outcome {
    let Some(note) = plan.flag("@takes-from-both") else { return Ok(()) };
    let (heaps, taking) = (plan.flag("Played on heaps"), plan.flag("A move takes 1 or more"));
    let sizes = heaps.map(|heaps| heaps.numbers()).unwrap_or_default();
    let (&[across @ 1..=25, up @ 1..=25], Some(_)) = (&sizes[..], taking) else { return Err(note.unread()) };
    let corner = format!("({},{})", across + 1, up + 1);
    let walls = "After moving, place a Wall on every spot above it and place a Wall on every spot right of it";
    for (piece, text) in [
        (None, format!("Played on squares {corner}")),
        (None, "Shared Color".to_owned()),
        (Some("$marker"), format!("Black starts on {corner}")),
        (Some("$marker"), "Moves like a queen".to_owned()),
        (Some("$wall"), "Belongs to nobody".to_owned()),
        (None, walls.to_owned()),
    ] {
        plan.add(Note { origin: Origin::Stated, ..note.saying(text).for_all().for_piece(piece) });
    }
    Ok(())
}
