//! Works out which kinds of piece a draft has, and which of them each rule is about.
//!
//! `$frog` is a noun of its own, `$_stone` a common word for any piece, and `$piece` is all of them.

use super::plan::{Note, Origin, Outcome, Plan};
use crate::language::source::capitalized;
use crate::language::spelling::{plural, singular};

/// The notes that bring a kind of piece into the game.
const BRINGING: [&str; 7] = ["@count", "@start", "@lot", "Belongs to nobody", "Takes up", "@neutral", "@domino"];
const CHESSMEN: [&str; 9] = ["king", "queen", "rook", "castle", "tower", "bishop", "knight", "horse", "pawn"];

/// The pieces that a text names. One after a `%` is a side, and a title names none.
pub(super) fn names_in(text: &str) -> impl Iterator<Item = &str> {
    let text = if text.starts_with("@title ") { "" } else { text };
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
                let question = format!("where do the {} come from?", plural(plain(name)));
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
        kind.map(|kind| capitalized(plain(kind)))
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
    plan.kinds = kinds.iter().map(|kind| capitalized(plain(kind))).collect();
    Ok(())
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
