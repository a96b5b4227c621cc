//! The heaps or pits of a draft.

mod heaps;
mod pits;

use crate::language::reader::{Note, Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    if ["@adds", "@takes-from-heaps", "@pits"].iter().any(|it| plan.has(it)) {
        // Seeds have no color, so "a shared counter" says nothing more.
        plan.take_if(|note| note.is("@noun") || note.is("Shared Color"));
        // Nothing is captured from a heap in any case, so such a denial is about something else.
        if let Some(note) = plan.flag("@no-captures").filter(|_| !plan.has("@pits")) {
            return Err(note.unread());
        }
    }
    // "White may only take 1" is a limit, and no aim.
    let is_a_limit = |note: &&Note| note.is("@aim") && note.text.contains("to capture");
    if let Some(note) = plan.notes.iter().find(is_a_limit).filter(|_| plan.has("@takes-from-heaps")) {
        return Err(note.unread());
    }
    // The word has to agree with the goal, which says the same.
    if let Some(note) = plan.flag("@misere").filter(|_| !plan.mentions("loses")) {
        return Err(note.unread());
    }
    heaps::complete(plan)?;
    pits::complete(plan)
}
