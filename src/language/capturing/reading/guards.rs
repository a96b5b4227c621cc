//! Pieces that a friend keeps safe. A note is `@guarded PIECE / WHERE / FRIEND`.

use crate::language::reader::{Outcome, Plan};

/// The captor lands where its captive stood, so the capture is barred by what then stands around it.
pub(super) fn complete(plan: &mut Plan) -> Outcome {
    let notes = plan.take("@guarded");
    for note in &notes {
        if !plan.has("Captures") || !plan.all("Captures").all(|it| it.text.contains("by covering")) {
            return Err(note.unread());
        }
        let is_any = |kind: &str| kind == "piece" || plan.kinds.len() < 2;
        let captive = if is_any(note.part(0)) { String::new() } else { format!(" a {}", note.part(0)) };
        let friend = if is_any(note.part(2)) { "piece" } else { note.part(2) };
        let test = match note.part(1) {
            "anywhere" => format!("the next player has 1 {friend}"),
            ways => format!("it is {ways} next to 1 enemy {friend}").replace("  ", " "),
        };
        plan.say(note, format!("After capturing{captive}, if {test}, gain 1 foul"));
    }
    if let Some(note) = notes.first() {
        plan.say(note, "No move may leave the player with 1 foul");
    }
    Ok(())
}
