//! Whose the pieces and the wins are, where a side is not simply a color.

use super::{COLORS, Seats, names_in};
use crate::language::reader::{Note, Outcome, Plan};
use crate::language::setup::reading::is_neutral;

/// Each seat needs a color, so one of each team places pieces that at once become the partner's.
pub(super) fn share_colors(plan: &mut Plan, source: &Note, colors: &[String]) -> Outcome {
    let [first, second, _, _] = colors else { return Err(source.unread()) };
    let round = COLORS.into_iter().cycle().skip(COLORS.iter().position(|it| it == first).unwrap_or_default());
    let order: Vec<&str> = round.take(COLORS.len()).filter(|it| colors.iter().any(|color| color == it)).collect();
    if order.get(2) == Some(&second.as_str()) {
        return Err(source.unread());
    }
    plan.say(source, "Partners");
    for (color, team) in order.into_iter().zip([first, second, first, second]).filter(|(color, team)| color != team) {
        plan.add(source.saying(format!("After placing, {team} converts it")).for_all().for_side(Some(color)));
    }
    Ok(())
}

/// A goal for a side that is named after a piece, if nothing else speaks of either. The word is then no name.
pub(super) fn stray_winner(plan: &Plan) -> Option<Note> {
    let is_goal = |note: &Note| note.is("@goal") || note.is("@aim");
    let is_stray = |note: &&Note| {
        let Some(name) = note.side.as_deref().and_then(|side| side.strip_prefix("%$")) else { return false };
        let has_it = |words: &str| words.to_lowercase().contains(name);
        let speaks_of_it = |other: &Note| {
            has_it(&other.text)
                || other.piece.as_deref().is_some_and(has_it)
                || other.sentence != note.sentence && other.side == note.side
        };
        let has_a_rival = |other: &Note| other.side != note.side && other.side.iter().any(|it| it.starts_with("%$"));
        !plan.notes.iter().any(|other| speaks_of_it(other) || has_a_rival(other))
    };
    plan.notes.iter().filter(|note| is_goal(note)).find(is_stray).cloned()
}

/// In "eat 3 frogs and you win" the frogs are no side, if both players have them and there is no other piece.
pub(super) fn win_for_all(plan: &mut Plan) {
    let [kind] = &plan.kinds[..] else { return };
    let side = format!("%${}", kind.to_lowercase());
    let is_its_goal = |note: &Note| note.is("@goal") && note.side.as_ref() == Some(&side);
    let names_a_piece = |note: &Note| names_in(note).iter().any(|name| name.starts_with("%$"));
    if plan.has("@each") && plan.notes.iter().all(|note| is_its_goal(note) || !names_a_piece(note)) {
        plan.notes.iter_mut().filter(|note| is_its_goal(note)).for_each(|note| note.side = None);
    }
}

/// Where nobody owns a color, a player can only be named by the seat.
pub(super) fn win_by_seat(plan: &mut Plan, seats: &Seats) {
    let player = |name: &str| Some(format!("the {} player", ["first", "second"].get(seats.of(name)?)?));
    for note in &mut plan.notes {
        if let Some(winner) = note.text.strip_prefix("Stalemate wins for ").and_then(player) {
            note.text = format!("Stalemate wins for {winner}");
        } else if let Some(winner) = note.side.as_deref().and_then(player).filter(|_| note.is("@goal wins")) {
            (note.text, note.side) = (note.text.replace("VERDICT", &format!("VERDICT for {winner}")), None);
        }
    }
}

/// "The fox starts on e1, and the geese on row 8" are the pieces of two sides.
pub(super) fn own_by_piece(plan: &mut Plan) {
    let is_fixed = |note: &Note| {
        (note.is("@start") || note.is("Starts on"))
            && note.side.is_none()
            && note.is_own()
            && !["own", "home", "far ", "corner-"].iter().any(|it| note.text.contains(it))
    };
    let mut pieces: Vec<String> = plan
        .notes
        .iter()
        .filter(|it| is_fixed(it))
        .filter_map(|it| it.piece.clone())
        .filter(|it| !is_neutral(plan, it))
        .collect();
    pieces.sort();
    pieces.dedup();
    let side_of = |piece: &String| format!("%${}", piece.to_lowercase());
    let is_named = |piece: &String| plan.notes.iter().any(|note| names_in(note).contains(&side_of(piece)));
    if (pieces.len() == 2 || pieces.iter().any(is_named)) && !plan.has("Shared Color") && !plan.is_about("shuffles") {
        for note in plan.notes.iter_mut().filter(|note| is_fixed(note) || note.is("@count") && note.side.is_none()) {
            note.side = note.piece.as_ref().filter(|piece| pieces.contains(piece)).map(side_of);
        }
    }
    // In "one player is the fox, and has a piece on e1", that piece is the fox's.
    for side in plan.all("@side").filter(|note| note.rest().starts_with("%$")).cloned().collect::<Vec<_>>() {
        let is_alone = plan.all("@side").filter(|note| note.sentence == side.sentence).count() == 1;
        let is_its = |note: &&mut Note| note.sentence == side.sentence && note.side.as_deref() == Some("%$piece");
        if is_alone && !side.rest().contains(' ') {
            plan.notes.iter_mut().filter(is_its).for_each(|note| note.side = Some(side.rest().to_owned()));
        }
    }
    // "White has a king", where Black has none, makes "the king wins" White's.
    let owners: Vec<Note> = plan
        .notes
        .iter()
        .filter(|it| {
            it.side.is_some()
                && it.piece.is_some()
                && (it.is("@start") || it.is("@count") || it.text.contains(" starts on "))
        })
        .cloned()
        .collect();
    for note in &owners {
        let (side, piece) = (note.side.clone().unwrap_or_default(), side_of(&note.piece.clone().unwrap_or_default()));
        let is_used = plan.notes.iter().any(|note| names_in(note).contains(&piece));
        if is_used && side != piece && owners.iter().all(|other| other.piece != note.piece || other.side == note.side) {
            plan.say(note, format!("@same {side} {piece}"));
        }
    }
}
