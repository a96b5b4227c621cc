//! What a draft says of captures that the game has already, from standard sentences or from a known game.

use crate::language::moving::reading::{is_marked, moves_of, ways_of};
use crate::language::reader::{Note, Origin, Outcome, Plan, directions};

const DIRECTIONS: [&str; 8] = ["orthogonally", "diagonally", "forward", "backward", "sideways", "in", "any", "or"];

/// A rule of capturing without its directions, and those.
pub(super) fn parted(rule: &str) -> (&str, &str) {
    let starts = [" in any direction", " orthogonally", " diagonally", " forward", " backward", " sideways"];
    let at = starts.iter().filter_map(|it| rule.find(it)).min().unwrap_or(rule.len());
    (&rule[..at], rule[at..].trim_start())
}

/// Applies `note` to the rules that it restates or gives other directions, and says whether there are any.
pub(super) fn amend(plan: &mut Plan, note: &Note, words: &str, ways: &str) -> Outcome<bool> {
    let method = note.part(0).trim_end_matches(" one");
    let is_meant = |it: &Note| {
        it.is("Captures by")
            && matches!(it.origin, Origin::Inherited | Origin::Stated)
            && it.meets(note)
            && it.text.contains(method)
    };
    let rules: Vec<Note> = plan.notes.iter().filter(|it| is_meant(it)).cloned().collect();
    if rules.is_empty() || note.part(3).starts_with("like") {
        return Ok(false);
    }
    let distance = note.part(3).replace("1 steps", "1 step");
    if !note.part(2).is_empty() || distance != "1 step" && !rules.iter().any(|it| it.text.contains(&distance)) {
        return Err(note.unread());
    }
    if rules.iter().all(|it| it.text == "Captures by surrounding") {
        return if ["", "orthogonally"].contains(&ways) { Ok(true) } else { Err(note.unread()) };
    }
    let is_only = is_marked(plan, note, "@maybe only");
    let adds = is_marked(plan, note, "@also") || is_marked(plan, note, "@maybe can") && !is_only;
    let is_said = |rule: &Note| {
        let had = parted(&rule.text).1;
        had == ways
            || words == "diagonally" && had == "diagonally forward"
            || had.is_empty() && words == "any" && !rule.text.contains("covering")
    };
    if ways.is_empty() || words == "adjacent" || rules.iter().any(is_said) && !(is_only && note.piece.is_none()) {
        return Ok(true);
    }
    plan.take_if(is_meant);
    for rule in rules {
        let (how, had) = parted(&rule.text);
        let is_covering = how.contains("covering");
        if had.is_empty() && is_covering
            || !had.split_whitespace().all(|it| DIRECTIONS.contains(&it) || it == "direction")
            || rule.piece.is_none() && note.piece.is_some() && plan.kinds.len() > 1
        {
            return Err(note.unread());
        }
        let had = had.replace("diagonally ", "diagonally-").replace("diagonally-or", "diagonally or");
        let is_slanting = had.starts_with("diagonally") && !had.contains(' ');
        let words = match ways {
            "backward" | "forward or backward" if is_slanting => format!("{had} diagonally-backward"),
            _ if words.starts_with("not-") => format!("{} {words}", if had.is_empty() { "any" } else { &had }),
            _ if adds && had.is_empty() => "any".to_owned(),
            _ if adds => format!("{had} {words}"),
            _ => words.to_owned(),
        };
        let ways = directions(&words).ok_or_else(|| note.unread())?;
        plan.add(rule.saying(format!("{how} {ways}")));
    }
    Ok(true)
}

/// "A guard may capture only if …" limits the ways of capturing that other sentences give.
pub(super) fn limit(plan: &Plan, takes: &mut Vec<Note>) {
    let is_a_limit = |it: &Note| it.part(0).is_empty() && it.part(1).is_empty() && !it.part(2).is_empty();
    let limits: Vec<Note> =
        takes.iter().filter(|it| is_a_limit(it) && !is_marked(plan, it, "@also")).cloned().collect();
    for limit in limits {
        let is_meant = |it: &Note| it.meets(&limit) && it.part(2).is_empty() && it.side == limit.side;
        let ways: Vec<Note> = takes.extract_if(.., |it| is_meant(it)).collect();
        if !ways.is_empty() {
            takes.retain(|it| it.text != limit.text || it.piece != limit.piece);
        }
        for way in ways {
            let text = format!("@takes {} / {} / {} / {}", way.part(0), way.part(1), limit.part(2), way.part(3));
            if way.piece.is_none() && limit.piece.is_some() {
                let others = plan.kinds.iter().filter(|kind| limit.piece.as_ref() != Some(*kind));
                takes.extend(others.map(|kind| way.clone().for_piece(Some(kind))));
            }
            takes.push(way.saying(text).for_piece(way.piece.as_deref().or(limit.piece.as_deref())));
        }
    }
}

/// "They capture the same way" leaves out a move that a later sentence adds. It is empty if there is none.
pub(super) fn said_before(plan: &Plan, note: &Note) -> String {
    let moves = || plan.all("Moves").filter(|it| it.meets(note));
    let earlier: Vec<&Note> = moves().filter(|it| it.sentence <= note.sentence).collect();
    match earlier[..] {
        [way] if moves().count() > 1 && moves().all(|it| it.text == way.text || it.text.contains(" if ")) => {
            way.rest().to_owned()
        }
        _ => String::new(),
    }
}

/// In a free draft, a bare "Captures by jumping" goes in the directions of the piece's steps.
pub(super) fn direct_jumps(plan: &mut Plan) {
    for rule in plan.take_if(|it| it.origin == Origin::Stated && it.text == "Captures by jumping") {
        let moves = moves_of(plan, &rule);
        let ways = ways_of(&moves).filter(|it| !plan.is_mostly_standard && it != "in any direction");
        plan.add(ways.map_or(rule.clone(), |ways| rule.saying(format!("{} {ways}", rule.text))));
    }
}

pub(super) fn chains(plan: &mut Plan, chain: Option<Note>, no_chain: Option<Note>) -> Outcome {
    let swap = |plan: &mut Plan, old: &str, new: &str| {
        plan.notes.iter_mut().filter(|it| it.is("Captures")).for_each(|it| it.text = it.text.replace(old, new));
    };
    // Where no capture is forced, "can keep jumping" leaves a choice.
    if let Some(note) = plan.find("@maybe free-chain").filter(|_| chain.is_some() && !plan.has("Must capture")) {
        plan.add(note.saying("@may-stop"));
    }
    match (chain, no_chain) {
        (Some(_), Some(note)) => return Err(note.unread()),
        (Some(note), None) if !plan.mentions("jumping") => return Err(note.unread()),
        (Some(_), None) => swap(plan, "by jumping", "by chain-jumping"),
        (None, Some(_)) => {
            swap(plan, "by chain-jumping", "by jumping");
            plan.notes.iter_mut().for_each(|it| it.text = it.text.replace("by chain-hopping", "by hopping"));
        }
        (None, None) => {}
    }
    if let Some(note) = plan.flag("@may-stop") {
        plan.say(&note, "May stop jumping");
    }
    // "It is obligatory" follows what it is about.
    if let Some(note) = plan.flag("@duty") {
        let is_near = |it: &Note| (it.sentence..=it.sentence + 1).contains(&note.sentence);
        if !plan.has("Must capture") {
            if !plan.all("Captures").any(is_near) {
                return Err(note.unread());
            }
            plan.say(&note, "Must capture");
        }
    }
    Ok(())
}
