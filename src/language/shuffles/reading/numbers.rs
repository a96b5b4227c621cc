//! Tiles or cards that each bear a number. They are put in order, scored, or collected for their sum.

use crate::language::reader::{Note, Outcome, Plan};
use crate::language::source::listed;

/// Each set with the right sum takes a rule of its own.
const MAX_SUMS: usize = 14;
/// All sets of the numbers are tried.
const MAX_PICKED: u32 = 16;

/// Numbers that lie open to be picked are spots, which their takers mark.
pub(super) fn pick(plan: &mut Plan) -> Outcome {
    let Some(goal) = plan.notes.iter().find(|note| note.text.contains("@sum-of ")).cloned() else { return Ok(()) };
    // The same words tell a deck in other games.
    plan.notes.iter_mut().for_each(|note| note.text = note.text.replace("@ranks 1 to", "@numbered 1"));
    plan.take("@picks");
    let told = plan.one("@numbered")?.ok_or_else(|| goal.unread())?;
    let (&[size, sum], &[1, count @ 2..=MAX_PICKED]) = (&goal.numbers()[..], &told.numbers()[..]) else {
        return Err(goal.unread());
    };
    let sets: Vec<Vec<u32>> = (0_u32..1 << count)
        .filter(|set| set.count_ones() == size)
        .map(|set| (1..=count).filter(|number| set >> (number - 1) & 1 == 1).collect::<Vec<_>>())
        .filter(|set| set.iter().sum::<u32>() == sum)
        .collect();
    let is_another_count = plan.take("@total").iter().any(|total| total.number() != count);
    if !(1..=MAX_SUMS).contains(&sets.len()) || is_another_count || plan.has("@face-down") || plan.has("@size") {
        return Err(goal.unread());
    }
    plan.take_if(|note| note.text == goal.text || note.is("@shuffled") || note.is("@noun"));
    plan.topics.retain(|topic| topic != "cards");
    plan.say(&told, format!("Played on squares ({count})"));
    plan.say(&told, "Unlimited pieces");
    for set in sets {
        let spots: Vec<String> = set.iter().map(|number| format!("({number})")).collect();
        let words = format!("First to fill {}", listed(&spots, "and"));
        plan.add(goal.saying(goal.text.replace(&format!("@sum-of {size} {sum}"), &words)));
    }
    Ok(())
}

/// A name cannot be a number, so each tile has another and is shown as its number.
pub(super) fn lay_out(plan: &mut Plan, told: &Note) -> Outcome {
    let ((width @ 1.., height), &[1, count]) = (plan.size.ok_or_else(|| told.unread())?, &told.numbers()[..]) else {
        return Err(told.unread());
    };
    let names: Vec<String> = ('a'..='r').take(count as usize).map(|letter| format!("Tile{letter}")).collect();
    let gaps = width.saturating_mul(height).checked_sub(count).filter(|_| names.len() == count as usize);
    let is_another_count = plan.take("@total").iter().any(|total| total.number() != count);
    let (shuffled, face_down) = (plan.flag("@shuffled"), plan.flag("@face-down"));
    // With one gap, a plain step is a slide however it is told.
    let is_plain = |word: &str| ["/", "1", "step", "steps", "adjacent", "orthogonally"].contains(&word);
    let steps = plan.take_if(|note| note.is("@way") && note.rest().split_whitespace().all(is_plain));
    let (slides, scores) = (plan.flag("@slides").or(steps.into_iter().next()), plan.flag("@scores-number"));
    // "In a box of 3x3 are tiles" and "mix up nine tiles" bring no other pieces.
    plan.take_if(|note| note.is("@count") && note.number() == count);
    let mut entries = names.clone();
    match (gaps, &slides, &scores, &face_down) {
        _ if is_another_count || ["@placing", "@way", "@count"].iter().any(|it| plan.has(it)) => {
            return Err(told.unread());
        }
        (Some(1), Some(slides), None, None) => {
            if shuffled.is_none() {
                return Err(plan.ask(Some(told), "how do the tiles start?", &["The tiles are shuffled".to_owned()]));
            }
            entries.push("nothing".to_owned());
            plan.say(told, "Pieces start shuffled");
            plan.say(slides, "Moves 1 step orthogonally");
            // A puzzle that is not solved in time is lost.
            let is_timed = plan.has("Stalemate after") || plan.has("@rounds");
            if is_timed && plan.has("1-Player") && !plan.mentions("if stalemate") && !plan.has("Stalemate draws") {
                plan.imply("All players lose if stalemate");
            }
        }
        (Some(0), None, Some(scores), Some(face_down)) => {
            plan.take("@flips 1");
            plan.say(face_down, "Pieces start face down");
            for (name, number) in names.iter().zip(1..) {
                plan.say(scores, format!("After turning up a {name}, score {number} points"));
            }
        }
        _ => return Err(told.unread()),
    }
    plan.imply("Shared Color");
    // They are read as a page is, from the top left.
    let mut tests = Vec::new();
    for (entries, row) in entries.chunks(width as usize).zip((1..=height).rev()) {
        plan.say(told, format!("Row {row} holds {}", listed(entries, "and")));
        let tiles = entries.iter().zip(1..).filter(|(name, _)| **name != "nothing");
        tests.extend(tiles.map(|(name, column)| format!("there is 1 {name} on ({column},{row})")));
    }
    for (name, number) in names.iter().zip(1..) {
        plan.add(told.saying(format!("Black is shown as \"{number}\"")).for_all().for_piece(Some(name)));
    }
    // "1 2 3, 4 5 6, 7 8" has to be that same order.
    let is_rising = |note: &Note| note.numbers().into_iter().eq(1..=count) || note.numbers() == [1, count];
    if let Some(order) = plan.take("@tile-order").iter().find(|note| !is_rising(note)) {
        return Err(order.unread());
    }
    for goal in &mut plan.notes {
        goal.text = goal.text.replace("@in-order", &tests.join(" and "));
    }
    Ok(())
}
