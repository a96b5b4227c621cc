//! The moves of a draft. One sentence may say how far a piece goes, and another which way.
//!
//! A note is `@way DISTANCE / DIRECTIONS / LIMITS`, where any part may be empty.

mod denials;
mod hops;
mod merge;
mod wording;

use crate::language::reader::{Note, Outcome, Plan, directions};
use crate::language::setup::reading::is_neutral;

/// Distances that have their directions in them.
fn is_whole(distance: &str) -> bool {
    ["like", "by leaping", "anywhere"].iter().any(|start| distance.starts_with(start))
}

/// Whether the sentence of `note` has left `mark`.
pub(in crate::language) fn is_marked(plan: &Plan, note: &Note, mark: &str) -> bool {
    plan.all(mark).any(|it| it.sentence == note.sentence)
}

/// The piece that becomes that of `note`.
pub(in crate::language) fn promoted_from(plan: &Plan, note: &Note) -> Option<String> {
    let piece = note.piece.as_deref()?;
    plan.all("Becomes").find(|it| it.text.split([' ', ',']).any(|word| word == piece))?.piece.clone()
}

/// The standard moves that the piece of `note` may have.
pub(in crate::language) fn moves_of(plan: &Plan, note: &Note) -> Vec<String> {
    plan.all("Moves").filter(|it| it.meets(note)).map(|it| it.text.clone()).collect()
}

fn same_scope(one: &Note, other: &Note) -> bool {
    one.piece == other.piece && one.side == other.side
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let mut ways = plan.take("@way");
    merge::complete(plan, &mut ways)?;
    merge::on_one_row(plan, &mut ways);
    let known: Vec<Note> = plan.all("Moves").filter(|it| !it.is("Moves through")).cloned().collect();
    // "Hounds only move forward" narrows the directions that they have from another sentence.
    for way in ways.clone() {
        let is_apart = |it: &Note| it.sentence != way.sentence || it.piece != way.piece;
        let has_more = |it: &Note| it.meets(&way) && it.part(1).contains("diagonal") && is_apart(it);
        let is_diagonal = |it: &Note| it.meets(&way) && it.text.contains("diagonally") && it.is("Moves");
        if way.rest().replace('/', "").trim() == "forward"
            && is_marked(plan, &way, "@maybe only")
            && (ways.iter().any(has_more) || way.piece.is_some() && known.iter().all(is_diagonal) && !known.is_empty())
        {
            ways.retain(|it| it.text != way.text || !same_scope(it, &way));
            plan.add(way.saying("@never onward"));
        }
    }
    let mut rules = Vec::new();
    for way in &ways {
        for (distance, words) in settle(plan, way, &ways, &known)? {
            rules.push(way.saying(format!("@way {distance} / {words} / {}", way.part(2))));
        }
    }
    give_way(plan, &mut rules);
    let nevers = plan.take("@never");
    // A standard rule or one of a known game is narrowed like any other.
    for rule in known.iter().filter(|rule| nevers.iter().any(|it| it.meets(rule))) {
        if !rules.iter().any(|it| it.meets(rule)) || rule.is_own() {
            let (distance, words) = split(&rule.text).ok_or_else(|| nevers[0].unread())?;
            plan.take_if(|it| it.text == rule.text && same_scope(it, rule));
            rules.push(rule.saying(format!("@way {distance} / {words}")));
        }
    }
    if let Some(never) = nevers.iter().find(|never| !rules.iter().any(|it| it.meets(never))) {
        return Err(never.unread());
    }
    for rule in &rules {
        for way in for_whom(plan, rule, &rules, &nevers) {
            let limits: Vec<&str> = nevers.iter().filter(|it| it.meets(&way)).map(Note::rest).collect();
            for text in wording::written(plan, &way, &limits.join(" "))? {
                let text = format!("Moves {text} {}", way.part(2)).replace(" 1 steps", " 1 step");
                plan.add(way.saying(text.split_whitespace().collect::<Vec<_>>().join(" ")));
            }
        }
    }
    hops::complete(plan)?;
    if let Some(note) = plan.flag("@pushed-off") {
        if !plan.has("Pushes") {
            return Err(note.unread());
        }
        plan.say(&note, "Pieces can be pushed off the board");
    }
    denials::complete(plan)
}

/// The distances and directions of a way, with what other sentences supply. There are none if it says nothing new.
fn settle(plan: &mut Plan, way: &Note, ways: &[Note], known: &[Note]) -> Outcome<Vec<(String, String)>> {
    let (distance, words, limit) = (way.part(0), way.part(1), way.part(2));
    let others = || ways.iter().filter(|it| it.meets(way) && !std::ptr::eq(*it, way));
    let peers = || others().filter(|it| same_scope(it, way));
    let (base, is_alone) = (promoted_from(plan, way), plan.kinds.len() == 1);
    let before = || ways.iter().filter(|it| base.is_some() && it.piece == base);
    let lenders = || peers().chain(others().filter(|it| it.piece.is_none() || is_alone)).chain(before());
    let had: Vec<(&str, String)> = known.iter().filter(|it| it.meets(way)).filter_map(|it| split(&it.text)).collect();
    let has_known = known.iter().any(|it| it.meets(way));
    let is_only = is_marked(plan, way, "@maybe only");
    let may = is_marked(plan, way, "@maybe can") && !is_only;
    let mut adds = is_marked(plan, way, "@also");
    let is_open = |words: &str| words.split_whitespace().all(|it| it == "adjacent");
    let says_more = |it: &Note| !it.part(0).is_empty() || !it.part(1).is_empty();
    if !says_more(way) && limit.is_empty() && (has_known || others().any(says_more)) {
        return Ok(Vec::new());
    }
    // "They move 1 space" and "They move in any direction" are one way, which the second note stands for.
    let is_lone = |it: &Note| it.part(0).is_empty() && !it.part(1).is_empty() && it.part(2).is_empty();
    let directs =
        |it: &Note| is_lone(it) && !is_marked(plan, it, "@also") || it.part(0) == distance && !is_open(it.part(1));
    if is_open(words)
        && !is_whole(distance)
        && limit.is_empty()
        && others().any(|it| directs(it) && it.part(2).is_empty())
    {
        let is_told = |kind: &String| others().any(|it| it.piece.as_ref() == Some(kind));
        if peers().any(directs) || way.piece.is_none() && plan.kinds.iter().all(is_told) {
            return Ok(Vec::new());
        }
    }
    let fits = |(far, ways): &(&str, String)| {
        let is_looser = words == "diagonally" && ways == "diagonally-forward" && !adds;
        (distance.is_empty() || distance.replace("1 steps", "1 step") == *far)
            && (is_open(words) || is_looser || directions(words) == directions(ways))
    };
    let is_inherited = known.iter().any(|it| it.meets(way) && !it.is_own());
    let is_short_pawn = is_only && way.piece.is_some() && known.iter().filter(|it| it.meets(way)).count() > 1;
    if limit.is_empty() && has_known && had.iter().any(fits) && !is_short_pawn {
        return Ok(Vec::new());
    }
    // "Pawns can move sideways" takes nothing away from a known game.
    let is_shorter =
        distance.starts_with("up to") || !distance.is_empty() && had.iter().any(|it| it.0 == "any distance");
    if is_inherited && !adds && (may && !is_shorter || !limit.is_empty() && !is_only) {
        plan.add(way.saying("@also").for_all());
        adds = true;
    }
    let pieces = Plan::pieces(way);
    let lent = lenders().map(|it| it.part(0)).find(|it| !it.is_empty() && !is_whole(it));
    let like = lenders().find_map(|it| spelled_out(it.part(0)));
    let Some(distance) = Some(distance)
        .filter(|it| !it.is_empty())
        .or(lent)
        .or(had.first().map(|it| it.0))
        .or(like.map(|it| it.0))
        .or(usual_distance(plan, way))
    else {
        let answers = ["1 step", "any distance", "as far as they can"].map(|it| format!("The {pieces} move {it}"));
        return Err(plan.ask(Some(way), &format!("how far do the {pieces} move?"), &answers));
    };
    let usual = lenders()
        .map(|it| it.part(1))
        .find(|it| !is_open(it))
        .or(had.first().map(|it| it.1.as_str()))
        .or(like.map(|it| it.1));
    let is_slanting = usual.is_some_and(|it| it.split(' ').all(|it| it.starts_with("diagonally")));
    let is_lengthwise =
        words.split(' ').all(|it| ["forward", "or", "backward"].contains(&it)) && words.contains("backward");
    let words = match usual {
        // A piece that goes diagonally and "may move backward as well" stays on its diagonals.
        Some(_) if is_slanting && is_lengthwise => "diagonally".to_owned(),
        Some(usual) if adds && peers().next().is_none() && before().next().is_some() && way.part(0).is_empty() => {
            format!("{usual} {words}")
        }
        Some(usual) if !is_whole(distance) && words.split_whitespace().all(|it| it.starts_with("not-")) => {
            format!("{usual} {words}")
        }
        None if words.is_empty() && !is_whole(distance) && !plan.has("@hop") => match way.piece.as_deref() {
            Some("Rook") => "orthogonally",
            Some("Bishop") => "diagonally",
            Some("Queen" | "King") if plan.is_about("chess") => "any",
            _ => "",
        }
        .to_owned(),
        // In "steps or jumps in any direction" the directions are for both.
        None if words.is_empty() && !is_whole(distance) => {
            plan.all("@hop").find(|it| it.sentence == way.sentence).map_or("", |it| it.part(1)).to_owned()
        }
        _ => words.to_owned(),
    };
    Ok(distance.split(" or ").map(|it| (it.to_owned(), words.clone())).collect())
}

/// How far a piece goes if the draft does not say: as its name tells, or one step if it also jumps.
fn usual_distance(plan: &Plan, way: &Note) -> Option<&'static str> {
    match way.piece.as_deref() {
        Some("Knight") if ["", "forward"].contains(&way.part(1)) => Some("like a knight"),
        Some("Rook" | "Bishop" | "Queen") => Some("any distance"),
        _ if way.part(1).is_empty() => None,
        Some("Pawn") => Some("1 step"),
        _ => (plan.has("@hop") || plan.mentions("jumping")).then_some("1 step"),
    }
}

/// "If …, it moves like a queen instead": its usual ways do not hold then.
fn give_way(plan: &Plan, rules: &mut [Note]) {
    let is_instead = |it: &&Note| is_marked(plan, it, "@maybe instead") && !is_marked(plan, it, "@maybe can");
    let Some(special) = rules.iter().filter(is_instead).find(|it| it.part(2).starts_with("if ")).cloned() else {
        return;
    };
    for rule in rules.iter_mut().filter(|it| it.meets(&special) && it.part(2).is_empty()) {
        rule.text =
            format!("@way {} / {} / {}", rule.part(0), rule.part(1), special.part(2).replacen("if", "unless", 1));
    }
}

/// A rule for all pieces is not for those that have moves of their own in its place.
fn for_whom(plan: &Plan, rule: &Note, rules: &[Note], nevers: &[Note]) -> Vec<Note> {
    let is_plain = |it: &Note| it.part(2).is_empty() && !is_marked(plan, it, "@also");
    let replaces =
        |it: &&Note| is_plain(it) && (!is_marked(plan, it, "@maybe can") || is_marked(plan, it, "@maybe only"));
    let differs =
        |kind: &String| rules.iter().filter(replaces).any(|it| it.piece.as_ref() == Some(kind) && it.side == rule.side);
    let rest: Vec<&String> = plan.kinds.iter().filter(|kind| !(is_plain(rule) && differs(kind))).collect();
    let is_split = rest.len() < plan.kinds.len() || nevers.iter().any(|it| it.piece.is_some());
    if rule.piece.is_some() || rest.is_empty() || !is_split {
        return vec![rule.clone()];
    }
    rest.into_iter().filter(|kind| !is_neutral(plan, kind)).map(|kind| rule.clone().for_piece(Some(kind))).collect()
}

fn spelled_out(distance: &str) -> Option<(&'static str, &'static str)> {
    match distance {
        "like a king" | "adjacent" => Some(("1 step", "any")),
        "like a queen" | "linear" => Some(("any distance", "any")),
        "like a rook" => Some(("any distance", "orthogonally")),
        "like a bishop" => Some(("any distance", "diagonally")),
        _ => None,
    }
}

/// The directions of some standard moves, if they have any.
pub(in crate::language) fn ways_of(moves: &[String]) -> Option<String> {
    let words: Vec<String> = moves.iter().filter_map(|rule| Some(split(rule)?.1)).collect();
    directions(&words.join(" ")).filter(|ways| !ways.is_empty())
}

/// The distance of a standard move that has no more than that and directions, and those as the vocabulary has them.
pub(in crate::language) fn split(rule: &str) -> Option<(&str, String)> {
    let way = rule.strip_prefix("Moves ")?;
    if let Some((distance, words)) = spelled_out(way) {
        return Some((distance, words.to_owned()));
    }
    let end = ["steps ", "step ", "any distance "].iter().find_map(|it| Some(way.find(it)? + it.len()))?;
    let words =
        way[end..].replace("in any direction", "any").replace(" or ", ",").replace("diagonally ", "diagonally-");
    (!words.contains(' ')).then(|| (way[..end].trim_end(), words.replace(',', " ")))
}
