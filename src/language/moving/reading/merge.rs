//! Clauses that change a way which another clause gives, and add none of their own.

use super::{is_marked, spelled_out};
use crate::language::reader::{Note, Outcome, Plan};

pub(super) fn complete(plan: &mut Plan, ways: &mut Vec<Note>) -> Outcome {
    // "Goats move the same way" is as the one piece whose move has been told.
    for note in plan.take("@same-steps") {
        let [way] = &ways[..] else { return Err(note.unread()) };
        ways.push(note.saying(&way.text));
    }
    // In "the cat moves one square too, but can go diagonally", it also has the directions of the piece before it.
    for index in 1..ways.len() {
        let (before, way) = (&ways[index - 1], &ways[index]);
        let adds = |it: &Note| it.sentence == way.sentence && it.piece == way.piece && it.part(0).is_empty();
        let is_alike = way.part(0) == before.part(0) && way.part(1).is_empty() && way.piece != before.piece;
        if is_alike && is_marked(plan, way, "@also") && is_marked(plan, way, "@maybe can") && ways.iter().any(adds) {
            ways[index].text = format!("@way {} / {} / {}", way.part(0), before.part(1), way.part(2));
        }
    }
    // With no "or" between them, as in "diagonally, and always forward", these are one direction.
    for way in ways.iter_mut().filter(|it| ["diagonally forward", "forward diagonally"].contains(&it.part(1))) {
        way.text = format!("@way {} / diagonally-forward / {}", way.part(0), way.part(2));
    }
    // "Like a queen, but only left or down" is one way.
    for way in ways.clone().iter().filter(|it| it.part(0).is_empty() && !it.part(1).is_empty() && it.part(2).is_empty())
    {
        let is_wider = |it: &&mut Note| {
            it.piece == way.piece
                && it.sentence == way.sentence
                && spelled_out(it.part(0)).is_some_and(|it| it.1 == "any")
        };
        if let Some(wide) = ways.iter_mut().find(is_wider) {
            let distance = spelled_out(wide.part(0)).unwrap_or_default().0;
            wide.text = format!("@way {distance} / {} / {}", way.part(1), wide.part(2));
            ways.retain(|it| it.text != way.text || it.piece != way.piece);
        }
    }
    // "They slide like rooks but must go as far as possible" is one way.
    for way in &ways.clone() {
        let is_long = |it: &&mut Note| spelled_out(it.part(0)).is_some_and(|it| it.0 == "any distance");
        if way.text.trim_end_matches([' ', '/']) == "@way as far as possible"
            && !is_marked(plan, way, "@maybe can")
            && let Some(long) = ways.iter_mut().filter(|it| it.meets(way)).find(is_long)
        {
            long.text =
                format!("@way any distance / {} / {}", spelled_out(long.part(0)).unwrap_or_default().1, long.part(2));
            ways.retain(|it| it.text != way.text);
            plan.add(way.saying("@far"));
        }
    }
    for far in plan.take("@far") {
        let mut changed = ways
            .iter_mut()
            .filter(|way| way.meets(&far) && ["", "any distance", "as far as possible"].contains(&way.part(0)))
            .peekable();
        if changed.peek().is_none() {
            return Err(far.unread());
        }
        changed.for_each(|way| way.text = format!("@way as far as possible / {} / {}", way.part(1), way.part(2)));
    }
    Ok(())
}

/// On a single row, "forward" is whichever way each piece is said to go, or else away from the end where it starts.
pub(super) fn on_one_row(plan: &Plan, ways: &mut Vec<Note>) {
    let Some((width, 1)) = plan.size else { return };
    if ways.iter().any(|it| ["left", "right"].contains(&it.part(1))) {
        ways.iter_mut().filter(|it| it.piece.is_none()).for_each(|it| it.text = it.text.replace("forward", ""));
        return;
    }
    let heading = |start: &Note| {
        let (color, region) = start.text.split_once(" starts on ")?;
        let (x, _) = *plan.spots(region)?.first()?;
        let side = Some(color).filter(|_| plan.kinds.len() < 2);
        Some((start.clone().for_side(side), if 2 * x <= width { "right" } else { "left" }))
    };
    let [(one, its), (other, theirs)] = &plan.notes.iter().filter_map(heading).collect::<Vec<_>>()[..] else { return };
    let is_onward = |way: &mut Note| way.part(1) == "forward" && its != theirs;
    for way in ways.extract_if(.., is_onward).collect::<Vec<_>>() {
        for (owner, heading) in [(one, its), (other, theirs)].into_iter().filter(|(owner, _)| owner.meets(&way)) {
            let turned = way.saying(way.text.replacen("forward", heading, 1));
            ways.push(turned.for_piece(owner.piece.as_deref()).for_side(owner.side.as_deref()));
        }
    }
}
