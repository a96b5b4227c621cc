//! A way whose distance and directions are settled, in standard words.

use super::{hops, is_whole, spelled_out};
use crate::language::reader::{Note, Outcome, Plan, directions};

/// The standard words for a way, which may be several.
pub(super) fn written(plan: &mut Plan, way: &Note, nevers: &str) -> Outcome<Vec<String>> {
    let (mut distance, mut words) = (way.part(0), format!("{} {nevers}", way.part(1)));
    if let Some((far, ways)) = spelled_out(distance).filter(|_| words.contains("not-") || words.contains("onward")) {
        (distance, words) = (far, format!("{ways} {words}"));
    }
    if distance == "like a knight" && ["forward", "onward", "not-backward"].contains(&words.trim()) {
        return Ok(vec!["by leaping 2 forward and 1 sideways or by leaping 1 forward and 2 sideways".to_owned()]);
    }
    // Where two sides face each other, "up" without "down" is forward for both.
    let are_facing = plan.all("Starts on").any(|it| it.text.contains("home row") || it.text.contains("own row"));
    if are_facing && way.side.is_none() && !words.contains("down") && !words.contains("across") {
        words = words.split(' ').map(|it| if it == "up" { "forward" } else { it }).collect::<Vec<_>>().join(" ");
    }
    // A word that comes twice, as in "up, right or up-right", is half of a diagonal.
    if ["up", "down", "left", "right"].iter().any(|word| words.split(' ').filter(|it| it == word).count() > 1) {
        return Err(way.lacks("word for just one of the four diagonals"));
    }
    let has_none = words.split_whitespace().all(|it| ["adjacent", "or"].contains(&it) || it.starts_with("not-"));
    let words = words.replace("adjacent", if has_none { "any" } else { "" });
    let mut ways = directions(&words.replace("onward", "")).ok_or_else(|| way.unread())?;
    // "Forward one space, straight or diagonally"
    let is_ahead = words.starts_with("forward") && !words.contains("back") && !words.contains("sideways");
    if words.contains("onward") || is_ahead && (words.contains("any") || ways == "in any direction") {
        ways = onward(if words.contains("any") && !words.contains("not-") { "any" } else { &ways });
    }
    if is_whole(distance) {
        return if ways.is_empty() || agrees(distance, &ways) {
            Ok(vec![distance.to_owned()])
        } else {
            Err(way.unread())
        };
    }
    if ways.is_empty() {
        if plan.size.is_none_or(|(_, height)| height > 1)
            && !distance.starts_with("as many steps")
            && !plan.has("Played on hexagons")
            && !plan.has("Played on lines")
        {
            let pieces = Plan::pieces(way);
            let answers = ["in any direction", "orthogonally", "diagonally", "forward"]
                .map(|it| format!("The {pieces} move {it}"));
            return Err(plan.ask(Some(way), &format!("which way do the {pieces} move?"), &answers));
        }
        ways = "in any direction".to_owned();
    }
    if ways.contains("down-left") {
        ways = down_and_left(plan, way, &ways)?;
    }
    match distance.strip_prefix("leap ") {
        Some(length) => hops::leaps(plan, length, &ways).ok_or_else(|| way.unread()),
        None => Ok(vec![format!("{distance} {ways}")]),
    }
}

/// Those of some directions that lead forward.
fn onward(ways: &str) -> String {
    let is_slanting = ways.contains("diagonally") || ways.contains("any");
    let is_straight = ways.split(" or ").any(|it| !it.starts_with("diagonally"));
    let kept = [is_straight.then_some("forward"), is_slanting.then_some("diagonally forward")];
    kept.into_iter().flatten().collect::<Vec<_>>().join(" or ")
}

fn agrees(distance: &str, ways: &str) -> bool {
    matches!(
        (distance, ways),
        ("like a rook", "orthogonally") | ("like a bishop", "diagonally") | (_, "in any direction")
    )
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
