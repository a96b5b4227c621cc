//! Writes a finished plan as a rule file, in the order in which people explain a game.

use std::collections::HashSet;

use super::Reading;
use super::layout::Layout;
use super::plan::{Note, Origin, Outcome, Plan};
use super::standard::rules_in;
use crate::language::source::capitalized;
use crate::language::spelling::singular;

/// The rules of one part keep their order, which for checks and effects matters.
fn part_of(note: &Note) -> usize {
    let is = |starts: &[&str]| starts.iter().any(|start| note.is(start));
    let ends = |ends: &[&str]| ends.iter().any(|end| note.text.ends_with(end));
    match () {
        _ if is(&["Called", "Like"]) => 0,
        _ if is(&["Played on", "Played with", "Lines run"]) || ends(&[" edges join", " missing"]) => 1,
        _ if is(&["Partners", "Shared Color", "Players choose color"])
            || ends(&["-Player", " moves first", " the top"]) =>
        {
            2
        }
        _ if is(&["After", "At the", "No move may"]) || is(&["Option to"]) => 5,
        _ if is(&["First", "If"]) => 6,
        _ if is(&[
            "Stalemate",
            "Draw after",
            "Most",
            "Least",
            "Fewest",
            "Largest group",
            "Last to move",
            "All players",
        ]) =>
        {
            7
        }
        _ if note.piece.is_some() || step_of(note) < 9 => 4,
        _ => 3,
    }
}

/// Where a rule stands among those of its piece.
fn step_of(note: &Note) -> usize {
    let steps = ["Belongs to", " in reserve", "tarts on", " holds ", "Takes up", "laced ", "Moves", "Capt", "ecome"];
    steps.iter().position(|words| note.text.contains(words)).filter(|_| !note.is("May move")).unwrap_or(steps.len())
}

/// A rule in the standard spelling, as `fmt` would write it. That does not know a counter from a piece.
fn spelled(rule: &str) -> String {
    match &rules_in(rule) {
        (rules, true) if rules.len() == 1 && rules[0].piece.is_none() && rules[0].color.is_none() && !rules[0].adds => {
            let is_plain = |word: &str| rule.split([' ', ',']).any(|own| own == word.trim_matches(',').to_lowercase());
            let cased = |word: &str| if is_plain(word) { word.to_lowercase() } else { word.to_owned() };
            let is_quoted = rule.contains('"');
            if is_quoted { rule.to_owned() } else { rules[0].text.split(' ').map(cased).collect::<Vec<_>>().join(" ") }
        }
        _ => rule.to_owned(),
    }
}

pub(super) fn write(mut plan: Plan, draft: &str, layout: &Layout) -> Outcome<Reading> {
    // "Fers" and "Scissors" are no plurals.
    for note in &mut plan.notes {
        let is_its = |name: &&String| note.piece.as_ref().is_some_and(|it| singular(name) == it.to_lowercase());
        note.piece = plan.written_names.iter().find(is_its).cloned().or(note.piece.take());
    }
    let mut kinds = std::mem::take(&mut plan.kinds);
    for kind in &mut kinds {
        *kind = plan.written_names.iter().find(|name| singular(name) == kind.to_lowercase()).unwrap_or(kind).clone();
    }
    for note in plan.notes.iter_mut().filter(|note| !matches!(note.origin, Origin::Stated | Origin::Inherited)) {
        note.text = spelled(&note.text);
    }
    if kinds == ["Piece"] && !plan.written_names.contains(&kinds[0]) {
        plan.notes.iter_mut().for_each(|note| note.piece = None);
    }
    let kind =
        |note: &Note| kinds.iter().position(|kind| Some(kind) == note.piece.as_ref()).filter(|_| part_of(note) == 4);
    let step = |note: &Note| if part_of(note) == 4 { step_of(note) } else { 0 };
    let is_for_any = |note: &Note| part_of(note) == 4 && note.piece.is_none() && step_of(note) > 3;
    plan.notes.sort_by_key(|it| (part_of(it), is_for_any(it), kind(it), step(it), it.is_own(), it.order));
    let mut reading = Reading { text: String::new(), sources: Vec::new() };
    let mut line = |text: &str, source| {
        reading.text += text;
        reading.text.push('\n');
        reading.sources.push(source);
    };
    for comment in &layout.comments {
        line(format!("#{}", &draft[comment.clone()]).trim_end(), comment.clone());
    }
    let (mut written, mut heading) = (HashSet::new(), None);
    for note in &plan.notes {
        let is_under_its_piece = part_of(note) == 4 && note.phase.is_none();
        let is_for_all =
            note.piece.is_none() && kinds.len() > 1 && ["Moves", "Captures", "Becomes"].iter().any(|it| note.is(it));
        let piece = note.piece.clone().or(is_for_all.then(|| "All pieces".to_owned()));
        let scope = [
            note.phase.map(|phase| format!("Phase {phase}")),
            note.side.as_deref().map(capitalized),
            piece.filter(|_| !is_under_its_piece),
        ];
        let text: String = scope.into_iter().flatten().map(|it| it + ": ").chain([capitalized(&note.text)]).collect();
        // Saying a thing twice changes nothing, unless it is a standard rule that acts.
        let is_new = written.insert((text.clone(), note.piece.clone()));
        if !(is_new || plan.is_mostly_standard && note.origin == Origin::Stated) {
            continue;
        }
        let piece = note.piece.as_ref().filter(|_| is_under_its_piece);
        if let Some(piece) = piece.filter(|_| piece != heading) {
            line(&format!("{piece}:"), note.words.clone());
        }
        heading = piece;
        line(&format!("{}{text}", if piece.is_some() { "  " } else { "" }), note.words.clone());
    }
    Ok(reading)
}
