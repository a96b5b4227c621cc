//! Works out which kinds of piece a draft has, and which of them each rule is about.
//!
//! `$frog` is a noun of its own, `$_stone` a common word for any piece, and `$piece` is all of them. `$it` is the
//! subject of an earlier clause, and `$same` is that only within a sentence.

use super::plan::{Note, Origin, Outcome, Plan};
use crate::language::spelling;
use crate::language::spelling::singular;

/// The notes that bring a kind of piece into the game.
const BRINGING: [&str; 7] = ["@count", "@start", "@lot", "Belongs to nobody", "Takes up", "@neutral", "@domino"];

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
    crate::language::setup::reading::relate(plan)?;
    // "No diagonals!" by itself is about the last rule that has directions.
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

/// The pieces that a text names. One after a `%` is a side.
fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').step_by(2).flat_map(|part| part.split([' ', ',', ':', '/'])).filter(|word| word.starts_with('$'))
}

fn plain(name: &str) -> &str {
    name.trim_start_matches(['$', '_'])
}

pub(super) fn name(plan: &mut Plan) -> Outcome {
    let mut kinds = brought(plan);
    let mentions: Vec<(String, Note)> = plan
        .notes
        .iter()
        .flat_map(|note| {
            note.piece.as_deref().into_iter().chain(names_in(&note.text)).map(|it| (it.to_owned(), note.clone()))
        })
        .collect();
    let is_a_side = |name: &str| {
        plan.notes.iter().any(|it| {
            it.side.iter().chain([&it.text]).any(|it| it.split(' ').any(|it| it.strip_prefix('%') == Some(name)))
        })
    };
    let mut synonyms: Vec<(String, String)> = Vec::new();
    for (name, note) in &mentions {
        let is_known = kinds.iter().any(|kind| plain(kind) == plain(name)) || synonyms.iter().any(|(it, _)| it == name);
        if is_known || name.starts_with("$_") || name == "$piece" || is_a_side(name) {
            continue;
        }
        let is_subject =
            mentions.iter().any(|(other, it)| other == name && it.piece.as_ref() == Some(name) && !it.is("@noun"));
        let own: Vec<usize> =
            (0..kinds.len()).filter(|&it| !is_neutral(plan, &kinds[it]) && !is_promoted(plan, &kinds[it])).collect();
        let is_inherited = |kind: &String| plan.notes.iter().any(|it| !it.is_own() && it.piece.as_ref() == Some(kind));
        match own[..] {
            _ if note.origin == Origin::Stated && !plan.has("@start") && !plan.has("@count") => {
                kinds.push(name.clone())
            }
            _ if plan.is_about("chess") && CHESSMEN.contains(&plain(name)) => kinds.push(name.clone()),
            [] if is_subject => kinds.push(name.clone()),
            // "Each has 5 pieces. Frogs move …"
            [only]
                if is_subject
                    && synonyms.is_empty()
                    && (kinds[only].starts_with("$_") || is_inherited(&kinds[only])) =>
            {
                synonyms.push((name.clone(), kinds[only].clone()));
            }
            _ if is_subject => {
                let question = format!("where do the {} come from?", spelling::plural(plain(name)));
                return Err(plan.ask(Some(note), &question, &[format!("Each player has 1 {} to place", plain(name))]));
            }
            _ => return Err(note.unread()),
        }
    }
    let common = kinds
        .iter()
        .find(|kind| kind.starts_with("$_") && !is_neutral(plan, kind) && !is_promoted(plan, kind))
        .cloned();
    let kind_of = |name: &str| {
        let name = synonyms.iter().find(|(it, _)| it == name).map_or(name, |(_, kind)| kind);
        let kind = kinds.iter().find(|kind| plain(kind) == plain(name));
        kind.map(|kind| proper(plain(kind)))
    };
    // In "one of us is the cat", a rule of the cat is one of that side.
    let roles: Vec<&String> =
        mentions.iter().map(|(name, _)| name).filter(|name| is_a_side(name) && kind_of(name).is_none()).collect();
    plan.take("@noun");
    for note in &mut plan.notes {
        let is_open = note.side.is_none() && (note.is("@way") || note.is("@takes"));
        if let Some(role) = note.piece.as_ref().filter(|it| is_open && roles.contains(it)) {
            note.side = Some(format!("%{role}"));
        }
        let brings = BRINGING.iter().chain(&["@placing", "Becomes"]).any(|it| note.is(it));
        note.piece = note
            .piece
            .as_deref()
            .and_then(|name| kind_of(name).or(common.as_deref().filter(|_| brings).and_then(kind_of)));
        let mut names: Vec<String> = names_in(&note.text).map(str::to_owned).collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        for name in names {
            let text = format!(" {}", note.text)
                .replace(&format!(" {name}"), &format!(" {}", kind_of(&name).unwrap_or("piece".to_owned())));
            note.text = text.trim_start().to_owned();
        }
    }
    plan.kinds = kinds.iter().map(|kind| proper(plain(kind))).collect();
    Ok(())
}

const CHESSMEN: [&str; 9] = ["king", "queen", "rook", "castle", "tower", "bishop", "knight", "horse", "pawn"];

fn proper(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().map_or_else(String::new, |first| first.to_uppercase().chain(letters).collect())
}

fn is_neutral(plan: &Plan, kind: &str) -> bool {
    plan.all("Belongs to nobody").any(|note| note.piece.as_deref() == Some(kind))
}

fn is_promoted(plan: &Plan, kind: &str) -> bool {
    let names_it = |note: &Note| note.text.split([' ', ',']).any(|word| singular(plain(word)) == plain(kind));
    plan.all("Becomes").chain(plan.all("May become")).any(names_it)
        || plan.notes.iter().filter_map(turned_into).any(|it| plain(&it) == plain(kind))
}

/// The kind that an effect makes of a piece.
fn turned_into(note: &Note) -> Option<String> {
    Some(note.text.split_once("the piece becomes a")?.1.split([' ', ',']).nth(1)?.to_lowercase())
}

/// The kinds that something brings into the game. All the common words for a piece are one.
fn brought(plan: &Plan) -> Vec<String> {
    let mut kinds: Vec<String> = Vec::new();
    let mut add = |name: &str, is_apart: bool| {
        let name = if name == "$piece" { "$_man" } else { name };
        let is_common = |kind: &String| kind.starts_with("$_") && !is_neutral(plan, kind) && !is_promoted(plan, kind);
        let has_it =
            |kind: &String| plain(kind) == plain(name) || !is_apart && name.starts_with("$_") && is_common(kind);
        if !kinds.iter().any(has_it) {
            kinds.push(name.to_owned());
        }
    };
    let is_sure = |note: &Note| {
        note.origin == Origin::Inherited
            || note.origin == Origin::Stated && (plan.is_mostly_standard || note.text.contains("tart"))
    };
    let has_others =
        plan.notes.iter().any(|note| note.is("Becomes") || note.is("Belongs to nobody") || note.is("@holds"));
    let inherited: Vec<&str> =
        plan.notes.iter().filter(|it| !it.is_own()).filter_map(|it| it.piece.as_deref()).collect();
    for note in &plan.notes {
        let piece = note
            .piece
            .as_deref()
            .filter(|it| *it != "$piece" || has_others && inherited.is_empty() && plan.has("Becomes"));
        let is_new =
            |it: &&str| !note.is_own() || inherited.is_empty() || !it.starts_with("$_") || note.is("Belongs to nobody");
        if let Some(piece) = piece.filter(|_| is_sure(note) || BRINGING.iter().any(|it| note.is(it))).filter(is_new) {
            add(piece, is_neutral(plan, piece) || note.is("@lot") || note.is("@domino"));
        }
        if note.is("Becomes") || note.is("May become") || note.is("@holds") {
            names_in(&note.text).for_each(|name| add(name, true));
        }
        if let Some(kind) = turned_into(note) {
            add(&format!("${}", plain(&kind)), true);
        }
    }
    if !kinds.iter().any(|kind| !is_neutral(plan, kind)) {
        kinds.extend(plan.all("@placing").filter_map(|note| note.piece.clone()).find(|it| it != "$piece"));
    }
    kinds
}
