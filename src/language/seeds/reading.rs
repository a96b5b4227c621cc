//! The heaps or pits of a draft.

use crate::language::reader::{Note, Origin, Outcome, Plan};
use crate::language::source::listed;

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    if ["@adds", "@takes-from-heaps", "@pits"].iter().any(|it| plan.has(it)) {
        // Seeds have no color, so "a shared counter" says nothing more.
        plan.take_if(|note| note.is("@noun") || note.is("Shared Color"));
        // Nothing is captured from a heap in any case, so such a denial is about something else.
        if let Some(note) = plan.flag("@no-captures").filter(|_| !plan.has("@pits")) {
            return Err(note.unread());
        }
    }
    // "White may only take 1" is a limit, and no aim.
    let is_a_limit = |note: &&Note| note.is("@aim") && note.text.contains("to capture");
    if let Some(note) = plan.notes.iter().find(is_a_limit).filter(|_| plan.has("@takes-from-heaps")) {
        return Err(note.unread());
    }
    // The word has to agree with the goal, which says the same.
    if let Some(note) = plan.flag("@misere").filter(|_| !plan.mentions("loses")) {
        return Err(note.unread());
    }
    counting(plan)?;
    heaps(plan)?;
    both_heaps(plan)?;
    parity(plan)?;
    pits(plan)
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

/// A number that the draft gives for the whole board, shared out among `parts`.
fn shared(plan: &mut Plan, name: &str, parts: u32) -> Outcome {
    for note in plan.take(&format!("{name}-in-all")) {
        if note.number().checked_rem(parts) != Some(0) {
            return Err(note.unread());
        }
        plan.say(&note, format!("{name} {}", note.number() / parts));
    }
    Ok(())
}

fn pits(plan: &mut Plan) -> Outcome {
    let has_a_goal = plan.has("@goal");
    // Mancala is a family of games. With no rules of its own, the best known one is meant.
    if let Some(note) =
        plan.flag("@mancala").filter(|_| !plan.has("Played on") && !plan.mentions("Most") && !has_a_goal)
    {
        return Err(plan.ask(
            Some(&note),
            "which mancala game is it like?",
            &["Like Kalah".into(), "Like Oware".into()],
        ));
    }
    // "Each player has 6 pits" is a standard sentence too, about pieces of that name.
    let is_a_pit = |piece: &String| ["$pit", "$hole", "$cup", "$house", "$bowl"].contains(&piece.as_str());
    if plan.is_about("pits") && !plan.says("Played on") {
        let is_counted = |note: &Note| note.is("@count") || note.text.ends_with(" in reserve");
        for note in plan.take_if(|it| is_counted(it) && it.side.is_none() && it.piece.as_ref().is_some_and(is_a_pit)) {
            plan.say(&note, format!("@pits {}", note.number()));
        }
    }
    shared(plan, "@pits", 2)?;
    let pits = plan.one("@pits")?;
    if let Some(pits) = &pits {
        plan.say(pits, format!("Played on pits ({},2)", pits.number()));
    }
    if plan.says("Played on pits") {
        plan.drop_inherited(|note| note.is("Played on"));
    }
    shared(plan, "@seeds", plan.find("Played on pits").map_or(0, |board| board.number().saturating_mul(2)))?;
    if let Some(seeds) = plan.one("@seeds")? {
        plan.say(&seeds, format!("{} seeds start in each pit", seeds.number()));
    }
    if pits.is_some() && !plan.mentions("start in each pit") {
        let answers = [3, 4].map(|seeds| format!("{seeds} seeds start in each pit"));
        return Err(plan.ask(pits.as_ref(), "how many seeds start in each pit?", &answers));
    }
    if plan.mentions("start in each pit") && !plan.has("Played on") && !plan.has("Like") {
        return Err(plan.ask(None, "how many pits are there?", &[4, 6].map(|it| format!("Each player has {it} pits"))));
    }
    match (plan.flag("@store"), plan.flag("@no-store")) {
        (Some(_), Some(none)) => return Err(none.unread()),
        (Some(store), None) if !plan.has("Sowing includes own store") => plan.say(&store, "Sowing includes own store"),
        (None, Some(_)) => plan.drop_inherited(|note| note.text.contains("own store")),
        _ => {}
    }
    let goes_back = plan.has("@takes-pit") && plan.flag("@takes-back").is_some();
    for note in plan.take("@takes-pit") {
        plan.drop_inherited(|it| it.is("After sowing") && it.text.contains("capture"));
        plan.say(&note, format!("After sowing into {} pit, {}", note.part(0), capture(&note, goes_back)));
    }
    // Seeds are captured by the rules of sowing, which a goal of capturing pieces would not look for.
    if plan.has("Played on pits") {
        for note in plan.notes.iter_mut().filter(|note| note.text.contains("First to capture ")) {
            note.text = note.text.replace("First to capture ", "First with ");
        }
    }
    // Whatever the seeds are called, those that a player has are captures, and so is the score.
    if plan.has("Played on pits") && !plan.is_mostly_standard && !plan.mentions("score ") && !plan.mentions("gain ") {
        for note in &mut plan.notes {
            let mut words: Vec<&str> = note.text.split(' ').collect();
            let is_a_goal =
                note.text.contains("First with ") && note.number() > 0 || note.is("Most") || note.is("Fewest");
            if let Some(measure) = words.len().checked_sub(2).filter(|_| is_a_goal) {
                words[measure] = "captures";
                note.text = words.join(" ");
            }
        }
    }
    if plan.has("Played on pits") {
        for note in plan.take("Stalemate if the player has no pieces") {
            plan.say(&note, "Stalemate if either side is empty");
        }
    }
    // To sow again is another move after the store, and elsewhere the same move goes on.
    if plan.flag("@sows-again").is_some() {
        for note in plan.notes.iter_mut().filter(|note| note.is("After sowing into an occupied pit")) {
            note.text = note.text.replace("go again", "sow on");
        }
    }
    for note in plan.notes.iter_mut().filter(|note| note.is("After sowing into own store")) {
        note.text = note.text.replace("sow on", "go again");
    }
    // The last seed of a sowing is not the last that its player has.
    for note in plan.notes.iter_mut().filter(|note| note.is("After sowing")) {
        note.text = note.text.replace(", if the player has at most 1 piece", "");
    }
    // In the known games, a seed that faces an empty pit has nothing to capture.
    let is_known = plan.notes.iter().any(|note| !note.is_own());
    for note in plan.notes.iter_mut().filter(|_| is_known && !plan.is_mostly_standard) {
        let usual = "empty own pit, if the opposite pit has at least 1 seed, capture both";
        note.text = note.text.replace("empty own pit, capture both", usual);
    }
    // A player's seeds are those in the store and those that are still on their side.
    let counts_all = plan.has("@maybe all-seeds") && plan.has("Sowing includes own store");
    if counts_all && plan.has("Stalemate if either side is empty") && !plan.has("At the end") {
        plan.imply("At the end, capture own side");
    }
    Ok(())
}

fn capture(note: &Note, goes_back: bool) -> String {
    let counts: Vec<&str> = note.part(1).split(' ').collect();
    if goes_back {
        return format!("capture backward while a pit has {} seeds", listed(&counts, "or"));
    }
    let tests: Vec<String> = counts.iter().map(|count| format!("the pit has exactly {count} seeds")).collect();
    format!("if {}, capture the pit", tests.join(" or "))
}
