//! How many moves the turns of a draft have, and when its players pass.

use crate::language::reader::{Note, Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let (each, first) = (plan.one("@per-turn")?, plan.one("@first-turn")?);
    let usual = each
        .as_ref()
        .or(plan.notes.iter().find(|note| note.text.ends_with("moves per turn")))
        .map_or(1, |note| note.number());
    plan.take("@placing");
    if let Some(note) = plan.flag("@not-in-turns").filter(|_| !plan.has("Simultaneous") && !plan.mentions("at once")) {
        return Err(note.unread());
    }
    // "After that, everyone puts two" follows a single opening move, or a stage of placing.
    if let Some(later) = plan.flag("@later").filter(|_| first.is_none() && usual > 1) {
        let is_a_stage = later.rest() != "first" && plan.has("Moves") && plan.mentions("in reserve");
        plan.say(&later, if is_a_stage { "@stage 2" } else { "1 move on the first turn" });
    }
    if let Some(note) = plan.flag("@up-to") {
        up_to(plan, &note, usual)?;
    }
    if let Some(note) = plan.flag("@several-moves").filter(|_| usual < 2) {
        return Err(note.unread());
    }
    if let Some(each) = each.filter(|each| each.number() != 1) {
        plan.say(&each, format!("{} moves per turn", each.number()));
    }
    if let Some(first) = first.filter(|first| first.number() != usual) {
        if first.number() == 0 {
            return Err(first.unread());
        }
        let moves = if first.number() == 1 { "move" } else { "moves" };
        plan.say(&first, format!("{} {moves} on the first turn", first.number()));
    }
    if let Some(note) = plan.flag("@timed").filter(|_| !plan.mentions("seconds per turn")) {
        return Err(note.unread());
    }
    if let Some(note) = plan.flag("@passes") {
        plan.drop_inherited(|rule| rule.is("First with no legal move"));
        if plan.mentions("no legal move") {
            return Err(plan.ask(Some(&note), "does a player who cannot move pass, or does the game end?", &[]));
        }
        plan.add(note.saying("@maybe passes"));
    }
    stages(plan)
}

/// The second move of a turn may be given up. An option uses up just one move, so longer turns cannot be cut short.
fn up_to(plan: &mut Plan, note: &Note, moves: u32) -> Outcome {
    if moves != 2 || plan.size.is_none() || plan.has("@stage") {
        return Err(note.unread());
    }
    plan.say(note, "At the start of each turn, lose all actions");
    for (rule, event) in [("Moves", "moving"), ("in reserve", "placing")] {
        if plan.mentions(rule) {
            plan.say(note, format!("After {event}, gain 1 action"));
        }
    }
    plan.say(note, "Option to end if the player has 1 action: lose all actions");
    Ok(())
}

/// A stage of placing and then one of moving is the default. Phases are needed only for what holds in one of them.
fn stages(plan: &mut Plan) -> Outcome {
    let is_a_goal = |note: &Note| ["@goal", "@aim", "@bare-aim", "First", "If"].iter().any(|it| note.is(it));
    let is_phased = |note: &Note| is_a_goal(note) || note.is("Option to pass") || note.text.ends_with(" per turn");
    let (stages, checks) = (plan.take("@stage"), plan.flag("@checks-in"));
    let unconfined: Vec<usize> = plan.take("@every-stage").iter().map(|note| note.sentence).collect();
    let Some(source) = stages.first().or(checks.as_ref()).cloned() else { return Ok(()) };
    if !plan.has("Moves") || plan.has("May move while") || plan.notes.iter().any(|note| note.phase.is_some()) {
        return Err(source.unread());
    }
    for note in &mut plan.notes {
        let mut own =
            stages.iter().filter(|it| it.sentence == note.sentence && note.is_own() && !note.words.is_empty());
        let stage = own.clone().rfind(|it| it.words.start <= note.words.start).or(own.next());
        let is_outdated = |stage: &Note| {
            let between = stage.words.start..note.words.start;
            stages.iter().any(|it| it.text != stage.text && between.contains(&it.words.start))
        };
        match stage.map(Note::number) {
            _ if is_a_goal(note) && unconfined.contains(&note.sentence) => {}
            // The label at the head of a line does not hold past the next one.
            _ if is_a_goal(note) && stage.is_some_and(is_outdated) => return Err(note.unread()),
            _ if checks.is_some() && is_a_goal(note) => note.phase = Some(2),
            Some(number @ 1..=2) if is_phased(note) => note.phase = Some(number),
            Some(1) if note.is("Moves") || note.is("Captures") => return Err(note.unread()),
            Some(2) if note.is("Captures") && !note.text.contains("covering") && !note.text.contains("jumping") => {
                return Err(note.unread());
            }
            Some(0 | 3..) => return Err(note.unread()),
            _ => {}
        }
    }
    if plan.notes.iter().any(|note| note.phase.is_some()) {
        for (phase, text) in [(1, "Placement only"), (2, "Movement only")] {
            plan.add(Note { phase: Some(phase), ..source.saying(text).for_all() });
        }
    }
    Ok(())
}
