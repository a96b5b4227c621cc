//! The title of a draft, and the characters that stand for its pieces.

use crate::language::reader::{Note, Outcome, Plan};

/// The sides whose names are pictures.
const PICTURES: [(&str, &str); 6] =
    [("star", "★"), ("moon", "☾"), ("sun", "☀"), ("heart", "♥"), ("diamond", "◆"), ("triangle", "▲")];

/// Says whose each character is, while the sides still go by the draft's names.
pub(in crate::language) fn relate(plan: &mut Plan) -> Outcome {
    // In "white pawns on rank 1, shown as P" it is for those just named.
    for note in plan.take("@shown-last") {
        let before = || plan.notes.iter().rev().filter(|it| it.sentence == note.sentence && it.order < note.order);
        let shown = match (before().find_map(|it| it.side.as_deref()), before().find_map(|it| it.piece.as_deref())) {
            (Some(side), _) => note.saying(format!("@shown {}", note.rest())).for_side(Some(side)),
            (None, Some(piece)) => note.saying(format!("@shown-piece {piece} / {}", note.rest())),
            (None, None) => return Err(note.unread()),
        };
        plan.add(shown);
    }
    for (name, glyph) in PICTURES {
        let side = format!("%${name}");
        let names_it = |it: &&Note| (it.is("@side") || it.is("@same")) && it.text.split(' ').any(|word| word == side);
        if let Some(note) = plan.notes.iter().find(names_it) {
            plan.add(note.saying(format!("@pictured \"{glyph}\"")).for_all().for_side(Some(&side)));
        }
    }
    Ok(())
}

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
    let pictured = plan.take("@pictured");
    if pictured.len() == plan.colors.len() && !plan.mentions(" is shown as ") {
        for (note, color) in pictured.iter().filter_map(|it| Some((it, it.side.as_ref()?))) {
            plan.say(note, format!("{color} is shown as {}", note.rest()));
        }
    }
    Ok(())
}
