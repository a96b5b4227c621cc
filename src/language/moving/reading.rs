//! The moves of a draft. One sentence may say how far a piece goes, and another which way.
//!
//! A note is `@way DISTANCE / DIRECTIONS / LIMITS`, where any part may be empty.

use crate::language::reader::{Note, Outcome, Plan, directions};

/// Distances that have their directions in them.
fn is_whole(distance: &str) -> bool {
    ["like", "by leaping", "anywhere"].iter().any(|start| distance.starts_with(start))
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let mut ways = plan.take("@way");
    for far in plan.take("@far") {
        let mut changed = ways
            .iter_mut()
            .filter(|way| way.meets(&far) && ["", "any distance", "as far as possible"].contains(&way.part(0)))
            .peekable();
        if changed.peek().is_none() {
            return Err(far.unread());
        }
        changed.for_each(|way| way.text = format!("@way as far as possible / {} / {}", way.part(1), way.part(2)));
    }
    let known: Vec<Note> = plan.all("Moves").cloned().collect();
    for way in &ways {
        let others = || ways.iter().filter(|other| other.meets(way) && !std::ptr::eq(*other, way));
        let promoted_from = plan
            .all("Becomes")
            .find(|it| way.piece.as_ref().is_some_and(|piece| it.text.contains(piece.as_str())))
            .and_then(|it| it.piece.clone());
        let before: Vec<&Note> =
            ways.iter().filter(|it| it.piece == promoted_from && promoted_from.is_some()).collect();
        let adds = plan.all("@also").any(|note| note.sentence == way.sentence);
        let is_vague = |it: &Note| it.part(0).is_empty() && it.part(1).is_empty();
        if is_vague(way)
            && (others().any(|it| !is_vague(it)) || known.iter().any(|it| it.meets(way)))
            && way.part(2).is_empty()
        {
            continue;
        }
        // "They move 1 space" and "They move in any direction" are one way.
        let completes = |it: &&Note| it.part(1).is_empty() && !it.part(0).is_empty() && !is_whole(it.part(0));
        if way.part(0).is_empty() && !adds && way.part(2).is_empty() && others().any(|it| completes(&it)) {
            continue;
        }
        let stated = known.iter().filter(|it| it.meets(way)).find_map(|it| split(&it.text));
        let distance = [way]
            .into_iter()
            .chain(others())
            .chain(before.iter().copied())
            .map(|it| it.part(0))
            .find(|it| !it.is_empty() && (!is_whole(it) || *it == way.part(0)));
        let distance = distance
            .or(stated.map(|(distance, _)| distance))
            .or(others().any(|it| it.part(0) == "like a king").then_some("1 step"));
        let pieces = Plan::pieces(way);
        let Some(distance) = distance else {
            let answers = ["1 step", "any distance", "as far as they can"].map(|it| format!("The {pieces} move {it}"));
            return Err(plan.ask(Some(way), &format!("how far do the {pieces} move?"), &answers));
        };
        let mut words = way.part(1).to_owned();
        if words.is_empty() && !is_whole(distance) {
            let lone = others().find(|it| it.part(0).is_empty() && !it.part(1).is_empty() && it.part(2).is_empty());
            words = lone
                .or(others().find(|it| !it.part(1).is_empty()).filter(|_| !way.part(2).is_empty()))
                .map_or(String::new(), |it| it.part(1).to_owned());
        }
        if way.part(1) == "adjacent"
            && way.part(2).is_empty()
            && known.iter().any(|it| !it.is_own() && it.meets(way) && it.is("Moves 1 step"))
        {
            continue;
        }
        if way.part(1) == "adjacent"
            && others().any(|it| it.part(0) == distance && !["", "adjacent"].contains(&it.part(1)))
        {
            continue;
        }
        if adds && !before.is_empty() && others().next().is_none() {
            // A king that "may move backward as well" keeps the ways that it had.
            let had = before[0].part(1);
            words = if had == "diagonally-forward" && words == "backward" {
                "diagonally".to_owned()
            } else {
                format!("{had} {words}")
            };
        }
        let limits =
            plan.all("@never").filter(|it| it.meets(way)).map(|it| it.rest().to_owned()).collect::<Vec<_>>().join(" ");
        let words = if words.split(' ').all(|it| ["adjacent", "or"].contains(&it) || it.starts_with("not-")) {
            words.replace("adjacent", "any")
        } else {
            words.replace("adjacent", "")
        };
        let mut ways = directions(&format!("{words} {limits}")).ok_or_else(|| way.unread())?;
        if ways.is_empty() && !is_whole(distance) && !distance.contains("hopping") {
            if let Some((_, had)) = stated {
                ways = had.to_owned();
            } else if plan.size.is_none_or(|(_, height)| height > 1) && !plan.has("Played on hexagons") {
                let answers = ["in any direction", "orthogonally", "diagonally", "forward"]
                    .map(|it| format!("The {pieces} move {it}"));
                return Err(plan.ask(Some(way), &format!("which way do the {pieces} move?"), &answers));
            } else {
                ways = "in any direction".to_owned();
            }
        }
        if is_whole(distance) {
            if !ways.is_empty() && !agrees(distance, &ways) {
                return Err(way.unread());
            }
            ways.clear();
        }
        if ways.contains("down-left") {
            ways = down_and_left(plan, way, &ways)?;
        }
        plan.add(
            way.saying(
                format!("Moves {distance} {ways} {}", way.part(2))
                    .replace(" 1 steps", " 1 step")
                    .split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" "),
            ),
        );
    }
    plan.take("@never");
    if let Some(note) = plan.flag("@never-moves").filter(|_| plan.has("Moves")) {
        return Err(note.unread());
    }
    Ok(())
}

fn agrees(distance: &str, ways: &str) -> bool {
    matches!(
        (distance, ways),
        ("like a rook", "orthogonally") | ("like a bishop", "diagonally") | (_, "in any direction")
    )
}

/// The distance and the directions of a standard move that has no more than those.
fn split(rule: &str) -> Option<(&str, &str)> {
    let way = rule.strip_prefix("Moves ")?;
    let end = ["steps ", "step ", "any distance "].iter().find_map(|it| Some(way.find(it)? + it.len()))?;
    Some((way[..end].trim_end(), &way[end..]))
}

/// The language has no word for one diagonal. For a lone piece, walls behind it come to the same.
fn down_and_left(plan: &mut Plan, way: &Note, ways: &str) -> Outcome<String> {
    if ways != "down or left or down-left" || !plan.has("Shared Color") || plan.kinds.len() != 1 {
        return Err(way.lacks("word for just one of the four diagonals"));
    }
    let kind = plan.kinds[0].clone();
    let start = plan.notes.iter().find_map(|note| plan.spots(note.text.split_once(" starts on ")?.1));
    let (Some(&[(x, y)]), Some((width, height))) = (start.as_deref(), plan.size) else { return Err(way.unread()) };
    let behind = [
        (y < height).then(|| format!("rows {} to {height}", y + 1)),
        (x < width).then(|| format!("columns {} to {width}", x + 1)),
    ];
    let behind: Vec<String> = behind.into_iter().flatten().collect();
    plan.kinds.push("Wall".to_owned());
    plan.add(way.saying("Belongs to nobody").for_piece(Some("Wall")));
    if !behind.is_empty() {
        plan.add(way.saying(format!("Starts on {}", behind.join(" and "))).for_piece(Some("Wall")));
    }
    plan.say(
        way,
        format!(
            "After moving a {kind}, place a Wall on every spot above it and place a Wall on every spot right of it"
        ),
    );
    Ok("in any direction".to_owned())
}
