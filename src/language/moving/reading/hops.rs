//! Jumps over other pieces. A note is `@hop WHOSE / DIRECTIONS / LIMITS`, and the draft tells if it captures.

use super::{is_marked, moves_of, split, ways_of};
use crate::language::reader::{Note, Outcome, Plan, directions};

pub(super) fn complete(plan: &mut Plan) -> Outcome {
    let mut hops = plan.take("@hop");
    // A lone "No diagonals!" is taken to be about rows, and a game without any means its hops.
    if !hops.is_empty() && !plan.mentions("-in-a-row") && plan.flag("@rows (no diagonal)").is_some() {
        for hop in &mut hops {
            hop.text = format!("@hop {} / {} not-diagonally / {}", hop.part(0), hop.part(1), hop.part(2));
        }
    }
    let is_spared = plan.has("@jumped spared") || plan.all("@no-captures").any(|it| it.piece.is_none());
    let is_taken = plan.has("@jumped taken") || plan.has("@removed") && !plan.has("@takes");
    let has_jumps = plan.has("@takes jumping") || plan.has("Captures by jumping") || plan.mentions("by chain-jumping");
    let needs_captures = ["to capture", "with no pieces", "with fewer than", "Must capture", "Most captures"];
    let is_needed = needs_captures.iter().any(|it| plan.mentions(it)) && !plan.has("@takes") && !plan.has("Captures");
    let captures = !is_spared && (is_taken || has_jumps || is_needed);
    if !captures {
        hops = hops.iter().flat_map(|hop| for_each_kind(plan, hop)).collect();
    }
    for hop in &hops {
        let moves = moves_of(plan, hop);
        let is_bare = hop.part(1).is_empty() && !is_marked(plan, hop, "@maybe near");
        let is_long = |rule: &String| split(rule).is_some_and(|it| it.0 != "1 step") || rule.contains("as many steps");
        if is_bare && moves.iter().any(|it| it.contains("knight") || it.contains("leaping")) {
            continue;
        }
        if is_bare && !captures && moves.iter().any(is_long) {
            let whose = match hop.part(0) {
                "own" => "own pieces",
                "enemy" => "enemy pieces",
                _ => "any piece",
            };
            plan.add(hop.saying(format!("Moves through {whose}")));
        } else if captures && hop.part(0) != "own" {
            plan.add(hop.saying(format!("@takes jumping / {} / {}", hop.part(1), hop.part(2))));
        } else {
            let is_onward = moves.iter().any(|it| it.contains("forward") && !it.contains("backward"));
            let is_told = hops.iter().any(|it| !it.part(1).is_empty());
            if is_onward && !is_told && is_marked(plan, hop, "@maybe any-neighbor") {
                let ways = ["in any direction".to_owned()].into_iter().chain(ways_of(&moves));
                let answers: Vec<String> = ways.map(|it| format!("The {} hop {it}", Plan::pieces(hop))).collect();
                return Err(plan.ask(Some(hop), "which way do the hops go?", &answers));
            }
            if is_told && hop.part(1).is_empty() && is_marked(plan, hop, "@maybe any-neighbor") {
                continue;
            }
            // Unless it says otherwise, a piece hops in the directions in which it steps.
            let ways = if hop.part(1).is_empty() { ways_of(&moves) } else { directions(hop.part(1)) };
            let ways = ways.filter(|it| !it.is_empty()).ok_or_else(|| hop.unread())?;
            let is_chain = plan.has("@chain") && !captures;
            if hop.part(0) == "enemy" && plan.has("Shared Color") {
                over_the_other_kind(plan, hop, &ways)?;
                continue;
            }
            let way = match hop.part(0) {
                "own" | "enemy" if is_chain => return Err(hop.lacks("chain of hops over the pieces of one side only")),
                whose @ ("own" | "enemy") => format!("2 steps {ways} over 1 {whose} piece"),
                _ if is_chain => format!("by chain-hopping {ways}"),
                _ => format!("by hopping {ways}"),
            };
            plan.add(hop.saying(format!("Moves {way} {}", hop.part(2)).trim_end()));
            plan.add(hop.saying("@also").for_all());
        }
    }
    if !captures && plan.mentions("hopping") {
        if plan.flag("@chain").is_some() {
            plan.notes.iter_mut().for_each(|it| it.text = it.text.replace("by hopping", "by chain-hopping"));
        }
        plan.take("@may-stop");
    }
    for note in plan.take("@jumped") {
        let has_hops = !hops.is_empty() || plan.mentions("hopping");
        if note.rest() == "taken" && !has_jumps && hops.is_empty() {
            plan.add(note.saying("@takes jumping"));
        } else if note.rest() == "spared" && (has_jumps || !has_hops) {
            return Err(note.unread());
        }
    }
    if let Some(note) = plan.flag("@some-jumps").filter(|_| hops.is_empty() && !has_jumps && !plan.mentions("hopping"))
    {
        return Err(note.unread());
    }
    for note in plan.take("@no-own-hops") {
        if plan
            .all("Moves")
            .any(|it| it.meets(&note) && (it.text.contains("hopping") || it.text.contains("over 1 own")))
        {
            return Err(note.unread());
        }
    }
    for note in plan.take("@no-jumps") {
        let jumps = |it: &Note| {
            let is_named = note.piece.is_some() && it.piece == note.piece;
            it.meets(&note) && (it.text.contains("jumping") || it.text.contains("hopping"))
                || is_named && (it.text.contains("like a knight") || it.text.contains("leaping"))
        };
        if plan.notes.iter().any(jumps) {
            return Err(note.unread());
        }
    }
    Ok(())
}

/// With one color, the "enemy" is the other of two kinds. A hop cannot name a kind, so each spot has its own rule.
fn over_the_other_kind(plan: &mut Plan, hop: &Note, way: &str) -> Outcome {
    let other = plan.kinds.iter().find(|it| hop.piece.as_ref() != Some(it)).filter(|_| plan.kinds.len() == 2).cloned();
    let (Some(other), Some((width @ 3..=9, 1)), "left" | "right") = (other, plan.size, way) else {
        return Err(hop.unread());
    };
    for over in 2..width {
        let from = if way == "right" { over - 1 } else { over + 1 };
        plan.add(
            hop.saying(format!("Moves 2 steps {way} over 1 piece from ({from}) if there is a {other} on ({over})")),
        );
    }
    Ok(())
}

/// Where each kind steps in its own directions, it also hops in those.
fn for_each_kind(plan: &Plan, hop: &Note) -> Vec<Note> {
    let steps = |kind: &&String| plan.all("Moves").any(|it| it.piece.as_ref() == Some(*kind));
    let kinds: Vec<&String> = plan.kinds.iter().filter(steps).collect();
    let sides: Vec<&str> = plan.all("Moves").filter_map(|it| it.side.as_deref()).collect();
    if let [one, other] = sides[..]
        && one != other
        && hop.side.is_none()
        && hop.part(1).is_empty()
    {
        return vec![hop.clone().for_side(Some(one)), hop.clone().for_side(Some(other))];
    }
    if hop.piece.is_some() || !hop.part(1).is_empty() || kinds.len() < 2 {
        return vec![hop.clone()];
    }
    kinds.into_iter().map(|kind| hop.clone().for_piece(Some(kind))).collect()
}

/// A leap of some length in straight lines.
pub(super) fn leaps(plan: &Plan, length: &str, ways: &str) -> Option<Vec<String>> {
    let is_flat = plan.size.is_some_and(|(_, height)| height == 1);
    let leap = |way: &str| match way {
        "in any direction" if !is_flat => Some(format!("by leaping ({length},0) or by leaping ({length},{length})")),
        "in any direction" | "orthogonally" => Some(format!("by leaping ({length},0)")),
        "diagonally" => Some(format!("by leaping ({length},{length})")),
        "forward" | "backward" | "sideways" => Some(format!("by leaping {length} {way}")),
        "diagonally forward" => Some(format!("by leaping {length} forward and {length} sideways")),
        _ => None,
    };
    ways.split(" or ").map(leap).collect()
}
