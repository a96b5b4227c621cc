//! The title of a draft, and the characters that stand for its pieces.

use crate::language::reader::{Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    if let Some(title) = plan.take("@title").pop().filter(|_| !plan.has("Called")) {
        plan.say(&title, format!("Called \"{}\"", title.rest().trim_end_matches(['.', '!'])));
    }
    for note in plan.take("@shown-in-order") {
        let colors =
            if plan.colors.len() > 1 { plan.colors.clone() } else { vec!["black".to_owned(), "white".to_owned()] };
        for (color, glyph) in colors.iter().zip(note.rest().split(' ')) {
            plan.say(&note, format!("{color} is shown as {glyph}"));
        }
    }
    for note in plan.take("@shown-piece") {
        for color in plan.colors.clone() {
            let piece = Some(note.part(0)).filter(|_| plan.kinds.len() > 1);
            plan.add(note.saying(format!("{color} is shown as {}", note.part(1))).for_piece(piece));
        }
    }
    for note in plan.take("@shown") {
        let color = note.side.clone().ok_or_else(|| note.unread())?;
        plan.add(note.saying(format!("{color} is shown as {}", note.rest())).for_side(None));
    }
    Ok(())
}
