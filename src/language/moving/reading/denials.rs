//! What a draft says that pieces cannot do, once their moves are written.

use super::promoted_from;
use crate::language::reader::{Note, Outcome, Plan};
use crate::language::setup::reading::is_neutral;

pub(super) fn complete(plan: &mut Plan) -> Outcome {
    if let Some(note) = plan.flag("@never-moves").filter(|_| plan.has("Moves")) {
        return Err(note.unread());
    }
    let is_still = plan.has("@stays");
    for note in plan.take("@stays") {
        let is_its = |it: &Note| it.is("Moves") && it.is_own() && (it.piece == note.piece || plan.kinds.len() < 2);
        if plan.notes.iter().any(is_its) {
            return Err(note.unread());
        }
        plan.drop_inherited(|it| it.is("Moves") && it.piece == note.piece);
        let others: Vec<String> =
            plan.kinds.iter().filter(|it| note.piece.as_ref() != Some(it) && !is_neutral(plan, it)).cloned().collect();
        if note.piece.as_ref().is_some_and(|it| !is_neutral(plan, it)) {
            for rule in plan.take_if(|it| it.is("Moves") && it.piece.is_none()) {
                plan.notes.extend(others.iter().map(|kind| rule.clone().for_piece(Some(kind))));
            }
        }
    }
    let is_silent = |kind: &Note| {
        let base = promoted_from(plan, kind);
        base.is_some()
            && plan.all("Moves").any(|it| it.piece == base)
            && !plan.notes.iter().any(|it| it.meets(kind) && (it.is("Moves") || it.is("@takes")))
    };
    if let Some(kind) = plan.kinds.iter().map(|kind| Note::default().for_piece(Some(kind))).find(is_silent)
        && !plan.is_mostly_standard
        && !is_still
    {
        let pieces = Plan::pieces(&kind);
        let answers = ["1 step in any direction", "like a queen"].map(|it| format!("The {pieces} move {it}"));
        return Err(plan.ask(plan.find("Becomes").as_ref(), &format!("how do the {pieces} move?"), &answers));
    }
    // The draft may mean to take away a move of the known game, and does not say which.
    if let Some(note) = plan.flag("@no-other-moves").filter(|_| plan.all("Moves").any(|it| !it.is_own())) {
        return Err(note.unread());
    }
    // Pieces that only advance run out of moves too, and then lose as the hunted side would.
    let advances = |it: &Note| it.piece.is_some() && it.rest() == "1 step diagonally forward";
    let is_a_hunt = plan.kinds.len() == 2 && plan.all("Moves").count() == 2 && plan.all("Moves").any(advances);
    let traps = |it: &Note| it.is("@goal wins") && it.side.is_some() && it.text.contains("no legal move");
    let is_settled = plan.notes.iter().any(|it| it.is_own() && it.text.contains("no legal move") && !traps(it));
    if is_a_hunt && !plan.has("@takes") && !plan.has("@passes") && !is_settled && plan.notes.iter().any(traps) {
        plan.imply("First with no legal move loses");
    }
    for note in plan.take("@frozen") {
        // Only a capture that goes as the piece moves shares the limits of its moves.
        let is_apart = plan.all("@takes").any(|it| !["", "covering"].contains(&it.part(0)) || !it.part(1).is_empty());
        if is_apart || plan.has("Captures by") || plan.kinds.len() > 1 || !plan.has("Moves") {
            return Err(note.unread());
        }
        for rule in plan.notes.iter_mut().filter(|it| it.is("Moves") && !it.is("Moves through")) {
            rule.text += &format!(" unless {}", note.rest());
        }
    }
    Ok(())
}
