//! The start of a known game on a board of another size.

use super::{is_a_reserve, is_a_start, spot};
use crate::language::reader::{Note, Outcome, Plan};
use crate::language::source::listed;

/// Fits the start of a known game to a board of another size.
pub(super) fn resize(plan: &mut Plan, counts: &[Note]) -> Outcome {
    let resized = plan.flag("@resized");
    if !plan.has("Moves")
        && (resized.is_some()
            || plan.says("Players choose color")
            || plan.says("Shared Color")
            || plan.has("@per-turn 2"))
    {
        for note in plan.take_if(|note| !note.is_own() && is_a_reserve(note) && !note.text.starts_with("Unlimited")) {
            plan.add(note.saying(format!("Unlimited {} start in reserve", listed(&plan.colors, "and"))));
        }
    }
    let (Some(resized), Some((width, height))) = (resized, plan.size) else { return Ok(()) };
    let (old_width, old_height) = (resized.number(), resized.numbers().get(1).copied().unwrap_or(1));
    let ask = |plan: &Plan| plan.ask(Some(&resized), "where do the pieces start on a board of this size?", &[]);
    for note in plan.take_if(|note| !note.is_own() && is_a_start(note)) {
        let (who, region) = note.text.split_once(" on ").unwrap_or_default();
        let old = crate::language::reader::standard::spots_of(resized.rest(), region).unwrap_or_default();
        let shifted = |at: u32, old: u32, new: u32| match at {
            1 => Some(1),
            _ if at == old => Some(new),
            _ if old % 2 == new % 2 && (2 * at).abs_diff(old + 1) <= 1 => {
                (2 * at + new).checked_sub(old).map(|it| it / 2)
            }
            _ => None,
        };
        if region.contains("row") || region.contains("spots") {
            let rows = note.numbers().last().copied().unwrap_or(1);
            let count = counts.first().map(Note::number);
            let each_row =
                plan.spots(&region.replace(&format!("to {rows}"), "to 2")).map_or(0, |it| it.len() as u32 / 2);
            // The armies of a smaller board stay as far apart as those of the usual one, if they would otherwise meet.
            let fitting = count.filter(|count| each_row > 0 && count % each_row == 0).map(|count| count / each_row);
            let fitting = fitting
                .or((2 * rows < height && old_height != 2 * rows + 2).then_some(rows))
                .or((height >= 4).then(|| height / 2 - 1));
            let Some(fitting) = fitting else { return Err(ask(plan)) };
            plan.add(note.saying(note.text.replace(
                &format!("rows 1 to {rows}"),
                &if fitting == 1 { "row 1".to_owned() } else { format!("rows 1 to {fitting}") },
            )));
            continue;
        }
        let moved: Option<Vec<String>> = old
            .iter()
            .map(|&(x, y)| Some(spot((shifted(x, old_width, width)?, shifted(y, old_height, height)?))))
            .collect();
        match moved.filter(|spots| !spots.is_empty()) {
            Some(spots) => plan.add(note.saying(format!("{who} on {}", listed(&spots, "and")))),
            None if note.text.contains(" holds ") && width == old_width => plan.add(note),
            None => return Err(ask(plan)),
        }
    }
    Ok(())
}
