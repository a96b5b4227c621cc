//! Goals that are connections: which edges are joined, and by which steps.

use crate::language::reader::{Note, Origin, Outcome, Plan};

pub(super) fn complete(plan: &mut Plan) -> Outcome {
    let pairs = ["the top edge and the bottom edge", "the left edge and the right edge"];
    let is_told = plan.notes.iter().any(|note| note.text.contains("to connect the") && note.side.is_some());
    for note in
        plan.take_if(|note| note.text.contains("to connect opposite") || note.text.contains("to connect either"))
    {
        let with = |pair: &str| note.saying(note.text.replace("opposite", pair).replace("either", pair));
        if note.text.contains("either") {
            plan.notes.extend(pairs.map(with));
        } else if !is_told && plan.has("Played on hexagons") && plan.colors.len() == 2 {
            plan.notes.extend(pairs.iter().zip(&plan.colors).map(|(pair, color)| with(pair).for_side(Some(color))));
        } else if !is_told {
            let answers = [
                "Connect any two opposite sides to win",
                "The first player connects top and bottom, and the second player connects left and right",
            ];
            return Err(Plan::ask_instead(&note, "which sides does each player connect?", &answers.map(str::to_owned)));
        }
    }
    // Groups are joined orthogonally unless a rule says otherwise.
    if let Some(note) = plan.flag("@grouped").filter(|_| plan.mentions("(diagonals count)")) {
        return Err(note.unread());
    }
    // What is said of one side's path holds for the other's.
    let is_a_path = |note: &Note| note.origin == Origin::Read && note.is("First to connect") && note.side.is_some();
    if let Some(note) = plan.notes.iter().find(|it| is_a_path(it) && it.text.contains("(diagonals count)")).cloned() {
        plan.say(&note, "@joined (diagonals count)");
    }
    for change in plan.take("@joined") {
        let is_about_groups = |note: &&mut Note| note.text.contains("to connect") || note.text.contains(" group");
        let mut rules = plan.notes.iter_mut().filter(is_about_groups).peekable();
        if rules.peek().is_none() {
            return Err(change.unread());
        }
        rules
            .filter(|rule| !change.rest().is_empty() && !rule.text.contains('('))
            .for_each(|rule| rule.text += " (diagonals count)");
    }
    Ok(())
}
