//! A draft in which both players show one of several signs at once, round after round.

use crate::language::reader::{Note, Origin, Outcome, Plan, listed};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let beats = plan.take("@beats");
    let (choices, round) = (plan.flag("@choices"), plan.flag("@round-point"));
    let is_known = plan.notes.iter().any(|note| !note.is_own() && note.is("Beats"));
    let Some(source) = beats.first().or(choices.as_ref()).or(round.as_ref()).cloned() else { return Ok(()) };
    if beats.is_empty() && !is_known {
        return Err(plan.ask(Some(&source), "which beats which?", &[]));
    }
    if !beats.is_empty() {
        plan.drop_inherited(|note| note.piece.is_some());
    }
    for note in &beats {
        let (winner, loser) = note.rest().split_once(' ').unwrap_or_default();
        plan.add(note.saying(format!("Beats {loser}")).for_piece(Some(winner)));
        plan.add(note.saying("@count unlimited").for_piece(Some(winner)));
    }
    if beats.is_empty() {
        for note in plan.take_if(|note| note.text.ends_with(" in reserve")) {
            plan.add(Note { origin: Origin::Read, ..note.saying("@count unlimited") });
        }
    }
    let goal = plan
        .take_if(|note| {
            (note.is("@goal") || note.is("@aim") || note.is("First with"))
                && !note.text.contains("loses")
                && note.text.contains("points")
        })
        .pop();
    let wins = goal.as_ref().map_or(1, Note::number);
    if !(1..=4).contains(&wins) {
        return Err(goal.unwrap_or(source).lacks("points in a game of simultaneous moves, beyond a race to 4 rounds"));
    }
    // Each round is for one spot, which its winner keeps. Signs that tie leave the game, so the round is played again.
    let rounds = 2 * wins - 1;
    plan.drop_inherited(|note| note.is("Played on") || note.is("First") || note.is("Stalemate"));
    plan.take("Stalemate draws");
    for text in [format!("Played on squares ({rounds})"), "Simultaneous".to_owned(), "Repetition is allowed".to_owned()]
    {
        plan.say(&source, text);
    }
    for round in (1..=rounds).filter(|_| rounds > 1) {
        plan.add(Note {
            phase: Some(round),
            ..source.saying(format!("Every spot except ({round}) is locked")).for_all()
        });
    }
    for won in (0_u32..1 << rounds).filter(|won| won.count_ones() == wins) {
        let spots: Vec<String> =
            (0..rounds).filter(|round| won >> round & 1 == 1).map(|round| format!("({})", round + 1)).collect();
        plan.say(goal.as_ref().unwrap_or(&source), format!("First to fill {} wins", listed(&spots, "and")));
    }
    Ok(())
}
