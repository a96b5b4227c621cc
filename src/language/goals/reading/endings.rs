//! Goals that are told as ways for the game to end.

use super::opposite;
use crate::language::reader::{Note, Outcome, Plan};

/// The last to move, and the last who is left.
pub(super) fn last_ones(plan: &mut Plan) -> Outcome {
    for note in plan.take("@last-move") {
        // A skipped turn would count as the last move.
        if plan.is_about("heaps") && plan.has("Option to skip") {
            return Err(note.unread());
        }
        // One who could go on alone has already had the last word.
        let is_a_duel = plan.colors.len() == 2 && plan.size.is_some() && !plan.has("@maybe passes");
        let text = if is_a_duel && !plan.has("Played on heaps") {
            format!("@goal {} / First with no legal move VERDICT", opposite(note.rest()))
        } else {
            format!("Last to move {}", note.rest())
        };
        plan.say(&note, text);
    }
    let is_by_pieces = plan.flag("@last-with-pieces").is_some();
    if let Some(note) = plan.flag("@survivor") {
        let is_told = plan.mentions("is out") || plan.has("@goal loses");
        if is_by_pieces && !plan.mentions("with no ") || !is_told && plan.mentions("Captures") {
            plan.say(&note, "@goal wins / First with no pieces OPPOSITE");
        } else if !is_told {
            return Err(plan.ask(
                Some(&note),
                "when is a player out?",
                &["A player who cannot move is out".to_owned()],
            ));
        }
        // The others play on.
        for goal in plan.notes.iter_mut().filter(|it| it.is("@goal loses") && plan.colors.len() > 2) {
            goal.text = goal.text.replacen("loses", "is out", 1);
        }
    }
    Ok(())
}

/// "See who has more" leaves it to another sentence what that means.
pub(super) fn rankings(plan: &mut Plan, verdict: Option<&Note>) -> bool {
    let Some(verdict) = verdict.filter(|_| plan.has("@ranked")) else {
        for note in plan.take("@ranked") {
            let measure = note.rest().split_once(' ').map_or("", |(_, measure)| measure);
            let measure = if measure == "group" { "pieces in one group" } else { measure };
            plan.say(&note, format!("@counted {measure}"));
        }
        return false;
    };
    for note in plan.take("@ranked") {
        plan.say(&note, format!("{} {}", note.rest(), verdict.rest()));
    }
    true
}

/// "The game ends when …" gives a goal, or the moment to count.
pub(super) fn causes(plan: &mut Plan, has_a_verdict: bool) -> Outcome {
    let is_counted = ["Most", "Fewest", "Least", "Largest", "@whoever-has-more"].iter().any(|it| plan.has(it));
    for note in plan.take("@ends") {
        let check = note.rest();
        if plan.all("@goal").any(|goal| goal.part(1) == check) {
            continue;
        }
        let test = check.strip_prefix("If ").and_then(|it| it.strip_suffix(", the player VERDICT"));
        let count = check.strip_prefix("First with ").and_then(|it| it.strip_suffix(" VERDICT"));
        let text = match (test, count) {
            _ if has_a_verdict => format!("@aim {check}"),
            (_, Some("no legal move")) => "Stalemate when a player cannot move".to_owned(),
            // Pieces that are nobody's are gone for everyone at once.
            (_, Some(count)) if count.starts_with("no ") && plan.has("Pieces are turned up in pairs") => continue,
            (_, Some(count)) if count.starts_with("no ") && plan.kinds.len() < 2 => {
                "Stalemate if the player has no pieces".to_owned()
            }
            (_, Some(count)) if is_counted => format!("Stalemate if the player has {count}"),
            (Some(test), _) if is_counted => format!("Stalemate if {test}"),
            (None, None) if !is_counted && !check.contains("OPPOSITE") => format!("@aim {check}"),
            _ => return Err(note.unread()),
        };
        plan.say(&note, text);
    }
    Ok(())
}
