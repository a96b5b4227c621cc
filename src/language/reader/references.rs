//! Words that refer to an earlier clause.

use super::kinds::names_in;
use super::plan::{Note, Outcome, Plan};

/// `$it` is the subject of an earlier clause, and `$same` is that only within a sentence.
pub(super) fn follow_pronouns(plan: &mut Plan) -> Outcome {
    // The subjects of the last clause that had any, and its place.
    let (mut subjects, mut sentence, mut clause) = (Vec::<Note>::new(), 0, 0..0);
    let mut followed = Vec::new();
    for note in std::mem::take(&mut plan.notes) {
        let piece = note.piece.as_deref().unwrap_or_default();
        // "One child is the mouse and starts in the center", or "… and has one piece on e1".
        let is_vague = piece == "$it" || piece == "$piece" || piece.starts_with("$_");
        let before = followed.iter().rfind(|it: &&Note| it.words != note.words);
        let role = before.filter(|it| it.sentence == note.sentence && (note.is("@start") || note.is("@count")));
        let role =
            role.and_then(|it| it.text.strip_prefix("@side %")).filter(|it| it.starts_with('$') && !it.contains(' '));
        if let Some(role) = role.filter(|_| is_vague) {
            let note = note.clone().for_piece(Some(role));
            followed.push(note);
        } else if piece == "$it" || piece == "$same" {
            // After "a king and two horses", "they move as in chess" is about both.
            let mut earlier = followed.iter().filter(|it| it.sentence == sentence && it.piece.is_some());
            let is_one = subjects.iter().all(|subject| subject.piece == subjects[0].piece)
                && !(note.is("@as-chess")
                    && earlier.any(|it| subjects.iter().any(|subject| subject.piece != it.piece)));
            let subject = subjects.last().filter(|_| is_one && (piece == "$it" || sentence == note.sentence));
            // "White has a king. It moves …" is about kings, but "White's king starts here and moves …" about White's.
            let side = note
                .side
                .clone()
                .or(subject.filter(|it| sentence == note.sentence && it.is("@way")).and_then(|it| it.side.clone()));
            let note = Note { side, ..note.for_piece(subject.and_then(|subject| subject.piece.as_deref())) };
            sentence = if note.piece.is_some() { note.sentence } else { sentence };
            followed.push(note);
        } else {
            if !piece.is_empty() && !note.is("Belongs to nobody") && !note.is("@maybe") {
                if note.sentence != sentence || note.words != clause && !note.is("@start") {
                    subjects.clear();
                }
                (sentence, clause) = (note.sentence, note.words.clone());
                subjects.push(note.clone());
            }
            followed.push(note);
        }
        let last = &followed[followed.len() - 1];
        if let Some(promoted) = names_in(&last.text).next().filter(|_| last.is("Becomes")) {
            (subjects, sentence) = (vec![last.clone().for_piece(Some(promoted))], last.sentence);
        }
    }
    plan.notes = followed;
    Ok(())
}

/// "No diagonals!" by itself is about the last rule that has directions.
pub(super) fn follow_directions(plan: &mut Plan) -> Outcome {
    for note in plan.take("@which-ways") {
        // "Diagonals are fine" lifts a ban, and widens anything else.
        let is_spared = note.text.ends_with(" spared");
        // What counts as touching is about a limit on placing, whatever has been said since.
        let is_a_limit = |it: &Note| it.text.contains("<near") && it.text.contains("laced ");
        let is_for_a_limit = note.text.ends_with(" touching") && plan.notes.iter().any(is_a_limit);
        let note = note.saying(note.text.trim_end_matches(" spared").trim_end_matches(" touching"));
        let has_ways = |it: &&Note| {
            ["@way", "@takes", "Placed only", "Never placed"].iter().any(|start| it.is(start))
                || it.text.contains("-in-a-row")
                || it.text.contains("to connect")
        };
        let last = plan
            .notes
            .iter()
            .filter(has_ways)
            .filter(|it| !is_for_a_limit || is_a_limit(it))
            .rfind(|it| it.order < note.order || !it.is_own())
            .or(plan.notes.iter().find(has_ways))
            .cloned();
        if let Some(last) = last.as_ref().filter(|it| is_a_limit(it)) {
            let ways = if is_spared && last.is("Never placed") { "not-diagonally" } else { note.rest() };
            for limit in plan.notes.iter_mut().filter(|it| it.text == last.text) {
                limit.text = limit.text.replacen("<near", &format!("<near {ways}"), 1);
            }
            continue;
        }
        let text = match &last {
            Some(last) if last.is("@way") && note.rest().starts_with("not-") => format!("@never {}", note.rest()),
            Some(last) if last.is("@way") => format!("@way / {}", note.rest()),
            Some(last) if last.is("@takes") => format!("@capture-ways / {}", note.rest()),
            Some(last) if last.text.contains("to connect") => format!("@joined <joined {}>", note.rest()),
            Some(last) if !last.text.contains("-in-a-row") => return Err(note.unread()),
            _ => format!("@rows <rows {}>", note.rest()),
        };
        plan.add(note.saying(text).for_piece(last.as_ref().and_then(|last| last.piece.as_deref())));
    }
    Ok(())
}
