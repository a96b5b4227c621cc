//! The goals of a draft. A note is `@goal VERDICT / CHECK`.
//!
//! The check has `VERDICT` where the verdict goes, or `OPPOSITE` if it is about the opponent of whoever gets that.
//! A third part names who gets the verdict, if that may be another than the one whom the check is about.

mod connections;
mod endings;
mod rows;
mod shapes;

use crate::language::reader::{Note, Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    endings::last_ones(plan)?;
    let mut verdict = plan.one("@verdict")?;
    if endings::rankings(plan, verdict.as_ref()) {
        verdict = None;
    }
    refuse_doubtful(plan, verdict.is_some())?;
    endings::causes(plan, verdict.is_some())?;
    // Where pieces are only placed, "try to block your partner" is about their row.
    if !plan.has("Moves") && (plan.mentions("-in-a-row") || plan.mentions("to connect")) {
        plan.take_if(|note| note.is("@aim First with no legal move OPPOSITE"));
    }
    for_everyone(plan);
    let (aims, goals) = (plan.take_if(|note| note.is("@aim") || note.is("@bare-aim")), plan.take("@goal"));
    // "Try to get 4 in a row" is a win, unless another sentence says what it is.
    for aim in aims.iter().filter(|aim| !goals.iter().any(|goal| goal.part(1) == aim.rest() && goal.meets(aim))) {
        check(plan, aim, verdict.as_ref().map_or("wins", Note::rest), aim.rest())?;
    }
    for goal in &goals {
        let (verdict, whose) = (goal.part(0), goal.part(2));
        let is_anothers = !whose.is_empty() && goal.side.as_deref() != Some(whose);
        if verdict.contains(" or ") || is_anothers && (plan.colors.len() > 2 || verdict == "is out") {
            return Err(goal.unread());
        }
        let side = match &goal.side {
            Some(side) if whose == "other" => Some(plan.other_than(side).ok_or_else(|| goal.unread())?),
            side => side.as_deref(),
        };
        let goal = goal.clone().for_side(side);
        check(plan, &goal, if is_anothers { opposite(verdict) } else { verdict }, goal.part(1))?;
    }
    // Pieces in reserve would not be counted.
    if let Some(note) = plan.flag("@all-placed").filter(|_| plan.mentions("in reserve")) {
        return Err(note.unread());
    }
    let repeats = |verdict: &Note, it: &Note| {
        is_a_check(it) && (verdict.rest() == "wins" || it.text.contains(verdict.rest()) || it.text.contains("is out"))
    };
    if let Some(verdict) =
        verdict.filter(|verdict| aims.is_empty() && !plan.notes.iter().any(|it| repeats(verdict, it)))
    {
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
    rows::change(plan)?;
    rows::conditions(plan)?;
    for advice in plan.take("@advice") {
        let is_built =
            |it: &Note| ["-in-a-row", "to connect", "to form", "to reach"].iter().any(|word| it.text.contains(word));
        if !plan.notes.iter().any(|it| is_a_check(it) && is_built(it) && it.text.contains(advice.rest())) {
            return Err(advice.unread());
        }
    }
    shapes::write_out(plan)?;
    colorless(plan)?;
    banned_rows(plan);
    if let Some(note) = plan.flag("@taken").filter(|_| !plan.has("Captures")) {
        return Err(note.unread());
    }
    for_seats(plan);
    refuse_two_results(plan)?;
    connections::complete(plan)?;
    reverse(plan)
}

/// Refuses what reads like a goal, but more likely says something else.
fn refuse_doubtful(plan: &mut Plan, has_a_verdict: bool) -> Outcome {
    // A bare statement of where pieces stand is no goal, and nobody aims to be stuck or to run out.
    let is_doubtful = |aim: &&Note| {
        let is_a_plight =
            (aim.text.contains(" with no ") || aim.text.contains(" fewer ")) && aim.text.contains("VERDICT");
        let is_a_fact = !aim.rest().starts_with("First ") || aim.text.ends_with("block VERDICT");
        // "Sixteen squares in all" and "removing 4 items" only count something.
        let is_a_count = aim.rest().starts_with("First with ") && aim.text.ends_with(" pieces VERDICT")
            || aim.text.contains("to capture") && plan.is_about("heaps");
        aim.is("@bare-aim") && (is_a_fact || is_a_plight || is_a_count)
            || aim.is("@aim")
                && is_a_plight
                && !aim.text.contains("no pieces")
                && !aim.text.contains("no piece ")
                && !plan.has("1-Player")
    };
    if let Some(aim) = plan.notes.iter().find(is_doubtful).filter(|_| !has_a_verdict) {
        return Err(aim.unread());
    }
    // Beside a duty or another goal, "if you cannot, you lose" may be about that.
    if let Some(note) = plan.flag("@if-unable")
        && (["Must", "must", "andatory", "ompulsory", "@aim", "@bare-aim"].iter().any(|it| plan.mentions(it))
            || plan.all("@goal").count() > 1
            || plan.has("Moves") && plan.has("Captures"))
    {
        return Err(note.unread());
    }
    Ok(())
}

/// Where nobody owns the pieces, only the making of a row is a player's.
fn banned_rows(plan: &mut Plan) {
    let is_shared = has_unowned_colors(plan);
    let is_a_ban = |note: &Note| note.is("No move may leave the player with") && note.text.ends_with("in-a-row");
    for ban in plan.take_if(|note| is_shared && is_a_ban(note)) {
        plan.say(&ban, format!("After making {}-same-color-in-a-row, gain 1 foul", ban.number()));
        plan.say(&ban, "No move may leave the player with 1 foul");
    }
}

/// Asks about a goal that is given twice, with different verdicts.
fn refuse_two_results(plan: &Plan) -> Outcome {
    let condition = |note: &Note| note.text.replace(" wins", "").replace(" loses", "").replace(" draws", "");
    let own: Vec<&Note> =
        plan.notes.iter().filter(|it| is_a_check(it) && it.is_own() && !plan.is_mostly_standard).collect();
    for (index, one) in own.iter().enumerate() {
        if own[..index].iter().any(|it| {
            let verdict = |note: &Note| [" wins", " loses", " draws"].map(|it| note.text.contains(it));
            let differs = verdict(it) != verdict(one);
            it.side == one.side && it.phase == one.phase && differs && condition(it) == condition(one)
        }) {
            return Err(plan.ask(Some(one), "this had another result before: which holds?", &[]));
        }
    }
    Ok(())
}

/// "Misère" turns the verdicts of the known game round.
fn reverse(plan: &mut Plan) -> Outcome {
    let Some(note) = plan.flag("@reversed") else { return Ok(()) };
    let is_told = plan
        .notes
        .iter()
        .any(|it| it.is_own() && (is_a_check(it) || it.is("Most") || it.is("Fewest") || it.is("Least")));
    for rule in
        plan.notes.iter_mut().filter(|it| !it.is_own() && (is_a_check(it) || it.is("Most") || it.is("Last to move")))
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
    Ok(())
}

/// In a game of me and you, "you win if" is still said to everyone, unless I am given a way to win of my own.
fn for_everyone(plan: &mut Plan) {
    let said: Vec<usize> = plan.all("@maybe said-you").map(|note| note.sentence).collect();
    let is_a_goal = |note: &Note| note.is("@goal") || note.is("@aim") || note.is("@bare-aim");
    let is_anothers = |note: &Note| is_a_goal(note) && note.side.is_some() && !said.contains(&note.sentence);
    let mut sides: Vec<&String> = plan.notes.iter().filter(|it| is_a_goal(it)).flat_map(|it| &it.side).collect();
    sides.dedup();
    if sides.len() == 1 && !plan.has("Stalemate wins for") && !plan.notes.iter().any(is_anothers) {
        for goal in plan.notes.iter_mut().filter(|it| is_a_goal(it) && it.part(2).is_empty()) {
            goal.side = None;
        }
    }
}

/// "Color does not matter" is true where it is shared, and where no rule looks at it.
fn colorless(plan: &mut Plan) -> Outcome {
    let looks = ["-in-a-row", "own ", "enemy", "First to", "pieces wins", "pieces loses", "group", "Captures", "Moves"];
    let matters = plan.notes.iter().any(|it| it.side.is_some() || looks.iter().any(|words| it.text.contains(words)));
    plan.flag("@colorless").filter(|_| matters && !has_unowned_colors(plan)).map_or(Ok(()), |note| Err(note.unread()))
}

fn has_unowned_colors(plan: &Plan) -> bool {
    plan.has("Shared Color") || plan.has("Players choose color")
}

fn is_a_row_check(note: &Note) -> bool {
    note.is("First") && note.text.contains("-in-a-row")
}

fn is_a_check(note: &Note) -> bool {
    note.is("First") || note.is("If")
}

fn opposite(verdict: &str) -> &str {
    match verdict {
        "wins" => "loses",
        "loses" => "wins",
        other => other,
    }
}

/// Where nobody owns a color, one player's goal is theirs whoever brings it about.
fn for_seats(plan: &mut Plan) {
    if !plan.has("Players choose color") || plan.colors.len() != 2 {
        return;
    }
    for (color, seat) in plan.colors.iter().zip(["the first player", "the second player"]) {
        for note in &mut plan.notes {
            if note.is("First") && note.side.as_ref() == Some(color) && note.text.contains(" wins") {
                (note.text, note.side) = (note.text.replace(" wins", &format!(" wins for {seat}")), None);
            } else if note.is("Stalemate wins for") {
                note.text = note.text.replace(color, seat);
            }
        }
    }
}

fn check(plan: &mut Plan, goal: &Note, verdict: &str, text: &str) -> Outcome {
    // A test of neighbors is some other clause's condition.
    if text.starts_with("If it is") && text.contains("next to") {
        return Err(goal.unread());
    }
    let few = format!("First with fewer than {} pieces VERDICT", goal.saying(text).number().saturating_add(1));
    let is_few = text.starts_with("If the player has at most") && text.split(' ').count() == 11;
    let text = if is_few && text.contains(" piece") { &few } else { text };
    let mut note = goal.saying(text.replace("VERDICT", verdict).replace("OPPOSITE", opposite(verdict))).for_piece(None);
    if text.contains("OPPOSITE") {
        if plan.colors.len() > 2 && verdict == "wins" {
            note.text = text.replace("OPPOSITE", "is out");
        }
        note.side = goal.side.as_deref().and_then(|side| plan.other_than(side)).map(str::to_owned);
    }
    // Any one of the spots will do.
    if note.is("First to reach") && !text.contains(" except ") {
        note.text = note.text.replace(" and ", " or ");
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
    // Of a runner and the rocks that are put in its way, only the runner arrives anywhere.
    let mut movers: Vec<&Option<String>> = plan.all("Moves").map(|it| &it.piece).collect();
    movers.dedup();
    if let [Some(mover)] = movers[..]
        && note.is("First to reach")
        && !text.contains(" with a ")
        && plan.notes.iter().any(|it| it.text.contains("in reserve") && it.piece.as_ref().is_some_and(|it| it != mover))
    {
        note.text = note.text.replace(&format!(" {verdict}"), &format!(" with a {mover} {verdict}"));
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
