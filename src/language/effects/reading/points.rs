//! The points of a draft: for neighbors, for rows and for spots.

use crate::language::reader::{Note, Origin, Outcome, Plan};

pub(super) fn scores(plan: &mut Plan, own_move: &str) -> Outcome {
    let again = plan.flag("@again-if-scored");
    let ways = plan.one("@neighbors-are")?;
    if let Some(ways) = ways.as_ref().filter(|_| !plan.has("@for-each-neighbor")) {
        return Err(ways.unread());
    }
    for note in plan.take("@for-each-neighbor") {
        let note = match &ways {
            Some(ways) if ways.rest() == "any" && !note.part(1).is_empty() => return Err(ways.unread()),
            Some(ways) if ways.rest() != "any" && note.part(1).is_empty() => {
                note.saying(format!("@for-each-neighbor {} / {} / {}", note.part(0), ways.rest(), note.part(2)))
            }
            _ => note,
        };
        let whose = note.part(2).replace("any piece", "pieces");
        let near = |count: u32| format!("{} next to at least {count} {whose}", note.part(1)).trim().to_owned();
        for count in 1..=if note.part(1).is_empty() { 8 } else { 4 } {
            plan.say(&note, format!("After {own_move}, if it is {}, score {} points", near(count), note.part(0)));
        }
    }
    // Each row scores by itself, so that two of them bring twice as much.
    if let Some(note) = plan.one("@two-rows")? {
        let half = format!(", score {} point", note.number() / 2);
        let is_half = plan.all("After making").any(|it| it.text.contains(&half))
            || plan.all("@for-each-row").any(|it| it.numbers().last() == Some(&(note.number() / 2)));
        if !is_half || note.number() % 2 == 1 {
            return Err(note.unread());
        }
    }
    let mut scoring: Vec<String> =
        plan.all("After").filter_map(|it| Some(it.text.split_once(", score ")?.0.to_owned())).collect();
    if let Some(note) = plan.one("@for-each-row")? {
        // Rows are counted anew, which is right only while nothing else scores and no row is ever broken.
        let is_all = scoring.is_empty() && !plan.has("@worth") && !plan.has("Moves") && !plan.has("Captures");
        let (&[length, points], true) = (&note.numbers()[..], is_all) else { return Err(note.unread()) };
        let row = format!("{length}-same-color-in-a-row");
        plan.say(&note, format!("After making {row}, lose all points and score {points} points for each {row}"));
        scoring.push(format!("After making {row}"));
    }
    if let Some(note) = again {
        if scoring.is_empty() || plan.has("@worth") {
            return Err(note.unread());
        }
        scoring.iter().for_each(|event| plan.say(&note, format!("{event}, go again")));
    }
    Ok(())
}

/// "1 point, but 3 in a corner" gives worths, which take each other's place. Only a bonus comes on top.
fn overlapping_scores(plan: &mut Plan) {
    let bonuses: Vec<_> = plan.all("@maybe bonus").map(|note| note.words.clone()).collect();
    let as_a_worth = |note: &Note| {
        let (event, effects) = note.text.split_once(", score ")?;
        let region = if event == "After placing" { "every spot" } else { event.strip_prefix("After landing on ")? };
        let (points, others) = effects.split_once(" points").or(effects.split_once(" point"))?;
        let is_plain = note.origin == Origin::Read && !bonuses.contains(&note.words) && !region.contains(',');
        let others = others.strip_prefix(" and ").map(|others| note.saying(format!("{event}, {others}")));
        is_plain.then(|| (note.saying(format!("@worth {points} / {region}")), others))
    };
    let count = plan.notes.iter().filter(|note| note.is("@worth") || as_a_worth(note).is_some()).count();
    if count < 2 || plan.has("Moves") || plan.has("Captures") {
        return;
    }
    for (worth, others) in plan.take_if(|note| as_a_worth(note).is_some()).iter().filter_map(as_a_worth) {
        plan.notes.extend([worth].into_iter().chain(others));
    }
}

/// A spot has the worth of the smallest region that it lies in, so "the edge" leaves out corners that have their own.
pub(super) fn worths(plan: &mut Plan) -> Outcome {
    // This happens to be a standard sentence about cards.
    for (start, region) in [("Corners are worth", "the corners"), ("Edges are worth", "the edge")] {
        let said = plan.notes.iter_mut().filter(|note| note.is(start));
        said.for_each(|note| note.text = format!("@worth {} / {region}", note.number()));
    }
    overlapping_scores(plan);
    let mut regions = Vec::new();
    for note in plan.take("@worth") {
        if plan.all("@maybe bonus").any(|it| it.words == note.words) {
            plan.say(&note, format!("After landing on {}, score {} points", note.part(1), note.part(0)));
            continue;
        }
        // Where pieces move or are taken, it is open whether a spot pays on arrival or at the end.
        let spots = plan.spots(note.part(1)).filter(|_| !plan.has("Moves") && !plan.has("Captures"));
        regions.push((spots.ok_or_else(|| note.unread())?, note));
    }
    regions.sort_by_key(|(spots, _)| spots.len());
    for (index, (spots, note)) in regions.iter().enumerate() {
        let within: Vec<_> = regions[..index].iter().filter(|(it, _)| it.iter().any(|it| spots.contains(it))).collect();
        if within.iter().any(|(it, _)| it.len() == spots.len() || it.iter().any(|it| !spots.contains(it))) {
            return Err(plan.ask(Some(note), "some of these spots were given another worth: which holds?", &[]));
        }
        let others: Vec<String> = within.iter().map(|(_, it)| format!("it is on {}", it.part(1))).collect();
        let unless = if others.is_empty() { String::new() } else { format!(" unless {},", others.join(" or ")) };
        if note.part(0) != "0" {
            plan.say(note, format!("After landing on {},{unless} score {} points", note.part(1), note.part(0)));
        }
    }
    Ok(())
}
