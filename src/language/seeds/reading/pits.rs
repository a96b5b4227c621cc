//! The pits of a draft, and how they are sown.

use crate::language::reader::{Note, Outcome, Plan};
use crate::language::source::listed;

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

pub(super) fn complete(plan: &mut Plan) -> Outcome {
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
