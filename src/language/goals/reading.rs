//! The goals of a draft. A note is `@goal VERDICT / CHECK`.
//!
//! The check has `VERDICT` where the verdict goes, or `OPPOSITE` if it is about the opponent of whoever gets that.

use crate::language::reader::{Note, Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let (verdict, aims) = (plan.one("@verdict")?, plan.take("@aim"));
    let goals = plan.take("@goal");
    if let Some(aim) =
        aims.iter().find(|aim| aim.rest().starts_with("If ") && verdict.is_none() && !aim.text.contains(" has "))
    {
        return Err(aim.unread());
    }
    // "Try to get 4 in a row" is a win, unless another sentence says what it is.
    for aim in aims.iter().filter(|aim| !goals.iter().any(|goal| goal.part(1) == aim.rest() && goal.meets(aim))) {
        check(plan, aim, verdict.as_ref().map_or("wins", Note::rest), aim.rest())?;
    }
    for goal in &goals {
        if goal.part(0).contains(" or ") {
            return Err(goal.unread());
        }
        check(plan, goal, goal.part(0), goal.part(1))?;
    }
    if let Some(verdict) = verdict.filter(|_| aims.is_empty() && !plan.notes.iter().any(is_a_check)) {
        return Err(verdict.unread());
    }
    // Who plays alone and does not reach the goal has lost.
    if plan.has("1-Player")
        && !plan.is_mostly_standard
        && !plan.mentions("no legal move")
        && !plan.has("Stalemate")
        && plan.notes.iter().any(is_a_check)
    {
        plan.imply("All players lose if stalemate");
    }
    rows(plan)?;
    conditions(plan)?;
    let condition = |note: &Note| note.text.replace(" wins", "").replace(" loses", "").replace(" draws", "");
    let own: Vec<&Note> =
        plan.notes.iter().filter(|it| is_a_check(it) && it.is_own() && !plan.is_mostly_standard).collect();
    for (index, one) in own.iter().enumerate() {
        if own[..index].iter().any(|it| {
            it.side == one.side && it.phase == one.phase && it.text != one.text && condition(it) == condition(one)
        }) {
            return Err(plan.ask(Some(one), "this had another result before: which holds?", &[]));
        }
    }
    connections(plan)?;
    if let Some(note) = plan.flag("@reversed") {
        let is_told = plan
            .notes
            .iter()
            .any(|it| it.is_own() && (is_a_check(it) || it.is("Most") || it.is("Fewest") || it.is("Least")));
        for rule in plan
            .notes
            .iter_mut()
            .filter(|it| !it.is_own() && (is_a_check(it) || it.is("Most") || it.is("Last to move")))
        {
            rule.text = if rule.text.contains(" wins") {
                rule.text.replace(" wins", " loses")
            } else {
                rule.text.replace(" loses", " wins")
            };
        }
        if !is_told && plan.notes.iter().all(Note::is_own) {
            return Err(note.unread());
        }
    }
    Ok(())
}

fn is_a_check(note: &Note) -> bool {
    note.is("First") || note.is("If")
}

fn check(plan: &mut Plan, goal: &Note, verdict: &str, text: &str) -> Outcome {
    let opposite = match verdict {
        "wins" => "loses",
        "loses" => "wins",
        other => other,
    };
    let mut note = goal.saying(text.replace("VERDICT", verdict).replace("OPPOSITE", opposite)).for_piece(None);
    if text.contains("OPPOSITE") {
        if plan.colors.len() > 2 && verdict == "wins" {
            note.text = text.replace("OPPOSITE", "is out");
        }
        note.side = goal.side.as_deref().and_then(|side| plan.other_than(side)).map(str::to_owned);
    }
    if text.contains("the other start") {
        let starts: Vec<(String, String)> = plan
            .notes
            .iter()
            .filter_map(|it| it.text.split_once(" starts on "))
            .map(|(who, at)| (who.to_lowercase(), at.to_owned()))
            .collect();
        let [(first, one), (second, other)] = &starts[..] else { return Err(goal.unread()) };
        for (color, region) in [(first, other), (second, one)] {
            plan.add(note.saying(note.text.replace("the other start", region)).for_side(Some(color)));
        }
        return Ok(());
    }
    if plan.kinds.len() < 2 {
        for kind in &plan.kinds {
            note.text =
                note.text.replace(&format!(" with a {kind}"), "").replace(&format!("with no {kind}"), "with no pieces");
        }
    }
    note.text = note.text.replace(" with a piece", "").replace("with no piece ", "with no pieces ");
    plan.add(note);
    Ok(())
}

/// What other sentences say of rows, and their order.
fn rows(plan: &mut Plan) -> Outcome {
    let is_a_row = |note: &Note| note.text.contains("-in-a-row") && !note.text.starts_with('@');
    for change in plan.take("@rows") {
        let mut rules = plan.notes.iter_mut().filter(|note| is_a_row(note) && note.is("First")).peekable();
        if rules.peek().is_none() && !change.rest().is_empty() {
            return Err(change.unread());
        }
        for rule in rules {
            let length = rule.number();
            match change.rest().split_once(' ') {
                Some(("length", number)) => rule.text = rule.text.replacen(&length.to_string(), number, 1),
                Some(("exactly", number)) if number != length.to_string() && number != "so" => {
                    return Err(change.unread());
                }
                Some(("exactly", _)) => {
                    rule.text = rule.text.replace("First exactly", "First").replace("First", "First exactly")
                }
                _ if change.rest().is_empty() => rule.text = rule.text.replace(" (no diagonal)", ""),
                _ if !rule.text.contains('(') => rule.text += &format!(" {}", change.rest()),
                _ => {}
            }
        }
    }
    // Where 4 in a row wins and 3 lose, the longer has to be tried first.
    let mut checks = plan.take_if(|note| is_a_row(note) && note.is("First") && note.is_own());
    let mut orders: Vec<usize> = checks.iter().map(|note| note.order).collect();
    orders.sort_unstable();
    checks.sort_by_key(|note| (if plan.is_mostly_standard { 0 } else { u32::MAX - note.number() }, note.order));
    plan.notes.extend(checks.into_iter().zip(orders).map(|(note, order)| Note { order, ..note }));
    Ok(())
}

/// "If you hold the center, you need 5 in a row", and "It only counts if you have a corner".
fn conditions(plan: &mut Plan) -> Outcome {
    for note in plan.take_if(|note| note.is("@row-if") || note.is("@row-only-if")) {
        let is_the_goal = |it: &Note| it.is("First") && it.text.ends_with("-in-a-row wins");
        let Some(usual) = plan.notes.iter().filter(|it| is_the_goal(it)).max_by_key(|it| it.is_own()).cloned() else {
            return Err(note.unread());
        };
        let with = |test: &str, length: u32| {
            format!("If {test} and the player has {length} same-color-in-a-row, the player wins")
        };
        let (length, test) =
            if note.is("@row-if") { (note.number(), note.part(1)) } else { (usual.number(), note.rest()) };
        if length >= usual.number() {
            plan.take_if(is_the_goal);
        }
        if length <= usual.number() {
            plan.say(&note, with(test, length));
        } else if test.contains(" has 1 piece on ") && !test.contains(" and ") {
            plan.say(&note, format!("First {length}-same-color-in-a-row wins"));
            plan.say(&usual, with(&test.replace(" has 1 piece ", " has no pieces "), usual.number()));
        } else {
            return Err(note.unread());
        }
    }
    Ok(())
}

fn connections(plan: &mut Plan) -> Outcome {
    let pairs = ["the top edge and the bottom edge", "the left edge and the right edge"];
    let is_told = plan.notes.iter().any(|note| note.text.contains("to connect the") && note.side.is_some());
    for note in
        plan.take_if(|note| note.text.contains("to connect opposite") || note.text.contains("to connect either"))
    {
        let with = |pair: &str| note.saying(note.text.replace("opposite", pair).replace("either", pair));
        if note.text.contains("either") {
            plan.notes.extend(pairs.map(with));
        } else if !is_told && plan.has("Played on hexagons") && plan.colors.len() == 2 {
            plan.notes.extend(pairs.iter().zip(&plan.colors).map(|(pair, color)| with(pair).for_side(Some(color))));
        } else if !is_told {
            let answers = [
                "Connect any two opposite sides to win",
                "The first player connects top and bottom, and the second player connects left and right",
            ];
            return Err(Plan::ask_instead(&note, "which sides does each player connect?", &answers.map(str::to_owned)));
        }
    }
    for change in plan.take("@joined") {
        let is_about_groups = |note: &&mut Note| note.text.contains("to connect") || note.text.contains(" group");
        let mut rules = plan.notes.iter_mut().filter(is_about_groups).peekable();
        if rules.peek().is_none() {
            return Err(change.unread());
        }
        rules
            .filter(|rule| !change.rest().is_empty() && !rule.text.contains('('))
            .for_each(|rule| rule.text += " (diagonals count)");
    }
    Ok(())
}
