//! What a player may do only while something holds, in a game where pieces are just placed.

use crate::language::reader::{Note, Outcome, Plan};
use crate::language::source::listed;

pub(super) fn complete(plan: &mut Plan) -> Outcome {
    let is_one = |note: &&Note| {
        ["@banned", "@twice-if", "@twice", "@rubs-out", "@vanishes", "@after-the-last"].iter().any(|it| note.is(it))
    };
    let is_plain = !plan.has("Moves") && !plan.has("Captures") && !plan.mentions("moves per turn");
    // The piece of a test would be one that has yet to be placed.
    if let Some(note) = plan.notes.iter().filter(is_one).find(|note| !is_plain || note.text.contains(" it is ")) {
        return Err(note.unread());
    }
    bans(plan)?;
    second_pieces(plan)?;
    removals(plan)?;
    vanishing(plan)?;
    after_the_last(plan)?;
    once_for_a_piece(plan);
    Ok(())
}

/// Whether a player's own placing cannot change a test.
fn is_about_others(test: &str) -> bool {
    !["the player", "there ", " the pieces"].iter().any(|it| test.contains(it))
}

fn bans(plan: &mut Plan) -> Outcome {
    // Such a remark follows a limit that lasts while a spot is empty.
    if let Some(note) = plan.flag("@banned no longer").filter(|_| !plan.mentions("there are no pieces on")) {
        return Err(note.unread());
    }
    let mut counters = ["bans", "bars", "curbs"].into_iter();
    for note in plan.take("@banned") {
        let (region, proviso) = (note.part(0), note.part(1));
        if region.matches(" except ").count() > 1 {
            return Err(note.unread());
        }
        if let Some(test) = proviso.strip_prefix("if ").filter(|it| is_about_others(it)) {
            plan.say(&note, format!("No move may leave it on {region} and {test}"));
            continue;
        }
        // What a move may leave is judged after it, so the test is made earlier and kept in a counter.
        let counter = counters.next().ok_or_else(|| note.unread())?;
        plan.say(&note, format!("At the start of each turn, lose all {counter}"));
        plan.say(&note, format!("At the start of each turn, {proviso}, gain 1 {counter}"));
        plan.say(&note, format!("No move may leave it on {region} and the player has 1 {counter}"));
    }
    Ok(())
}

fn second_pieces(plan: &mut Plan) -> Outcome {
    let Some(note) = plan.one("@twice-if")?.or_else(|| plan.flag("@twice")) else { return Ok(()) };
    let piece = match &plan.kinds[..] {
        [] => "piece".to_owned(),
        [kind] => kind.clone(),
        _ => return Err(note.unread()),
    };
    // An effect heeds no limit on where a piece goes.
    if plan.has("No move may leave") || plan.mentions(" next to ") || plan.has("Placed only on") {
        return Err(note.unread());
    }
    if note.is("@twice") {
        let place = format!("place a {piece} anywhere");
        plan.say(&note, format!("Each player starts with {} charges", note.number()));
        plan.say(&note, format!("Option to double: pay 1 charge and {place} and {place}"));
    } else if !note.part(1).is_empty() {
        let test = note.part(0).strip_prefix("if ").filter(|it| is_about_others(it)).ok_or_else(|| note.unread())?;
        plan.say(&note, format!("After placing, if {test} and the player has no spares, gain 2 spares and go again"));
        plan.say(&note, "After placing, if the player has 1 spare, lose 1 spare");
        plan.say(&note, "Option to decline if the player has 1 spare: lose all spares");
    } else if is_about_others(note.rest()) {
        plan.say(&note, format!("After placing, {}, place a {piece} anywhere", note.rest()));
    } else {
        plan.say(&note, "At the start of each turn, lose all spares");
        plan.say(&note, format!("At the start of each turn, {}, gain 1 spare", note.rest()));
        plan.say(&note, format!("After placing, if the player has 1 spare, place a {piece} anywhere"));
    }
    Ok(())
}

fn removals(plan: &mut Plan) -> Outcome {
    let remark = plan.take("@rubs-out only so").pop();
    let Some(note) = plan.one("@rubs-out")? else { return remark.map_or(Ok(()), |it| Err(it.unread())) };
    let option = "Option to erase if the next player has 1 piece";
    match note.rest().strip_prefix("if ") {
        Some(test) => plan.say(&note, format!("{option} and {test}: remove 1 enemy piece")),
        None if note.rest().starts_with("unless") || remark.is_some() => return Err(note.unread()),
        None => {
            plan.say(&note, format!("Each player starts with {} erasers", note.number()));
            plan.say(&note, format!("{option}: pay 1 eraser and remove 1 enemy piece"));
        }
    }
    Ok(())
}

/// The line of the last piece is closed to the next one, or is all that is open to it.
fn after_the_last(plan: &mut Plan) -> Outcome {
    let Some(note) = plan.one("@after-the-last")? else { return Ok(()) };
    let (is_closed, line) = (note.part(0) == "not", note.part(1));
    // Markers would be counted as pieces, and would outlast a pass.
    if plan.has("Option to") || plan.mentions("there ") || plan.mentions("any piece") || plan.colors.len() != 2 {
        return Err(note.unread());
    }
    if !plan.has("Played on stacks") {
        plan.add(note.saying("Belongs to nobody").for_all().for_piece(Some("Marker")));
        let effects = if is_closed {
            format!("remove every Marker and place a Marker on every spot {line}")
        } else {
            format!("place a Marker on every spot on every spot and remove every Marker {line}")
        };
        plan.say(&note, format!("After placing, {effects}"));
        return Ok(());
    }
    // Nothing can be taken out of a stack, so a counter keeps the column.
    let width = plan.size.map(|(width, _)| width).filter(|width| *width <= 8 && is_closed && line == "in its column");
    plan.say(&note, "After placing, lose all lanes");
    for column in 1..=width.ok_or_else(|| note.unread())? {
        plan.say(&note, format!("After placing, if it is on column {column}, gain {column} lanes"));
        plan.say(
            &note,
            format!("No move may leave it on column {column} and the next player has exactly {column} lanes"),
        );
    }
    Ok(())
}

/// A piece takes one of a few kinds in turn, and with that the place of the last one of that kind.
fn vanishing(plan: &mut Plan) -> Outcome {
    const KINDS: [&str; 5] = ["Alpha", "Beta", "Gamma", "Delta", "Epsilon"];
    let Some(note) = plan.one("@vanishes")? else { return Ok(()) };
    let count = note.number();
    let kinds = KINDS.get(..count as usize).filter(|it| it.len() > 1 && plan.kinds.len() < 2);
    let limits = plan.take_if(|it| it.text.ends_with(" in reserve") || it.is("Placed only if the player has fewer"));
    let agrees = |it: &Note| !it.is_own() || it.numbers().iter().all(|number| *number == count);
    let Some(kinds) = kinds.filter(|_| limits.iter().all(agrees)) else { return Err(note.unread()) };
    let (piece, colors) = (plan.kinds.first().cloned().unwrap_or("Mark".to_owned()), listed(&plan.colors, "and"));
    plan.add(note.saying(format!("Unlimited {colors} start in reserve")).for_all().for_piece(Some(&piece)));
    plan.say(&note, format!("The kinds of piece are {}", listed([&[piece.as_str()], kinds].concat(), "and")));
    plan.say(&note, "After placing, gain 1 tick");
    for (tick, kind) in (1..).zip(kinds) {
        let effects = format!("remove every own {kind} and the piece becomes a {kind}");
        plan.say(&note, format!("After placing, if the player has exactly {tick} ticks, {effects}"));
    }
    plan.say(&note, format!("After placing, if the player has {count} ticks, lose all ticks"));
    plan.kinds = [piece].into_iter().chain(kinds.iter().map(|it| (*it).to_owned())).collect();
    Ok(())
}

/// "If your stone makes a row, score 1" pays once, even for a stone that makes two.
fn once_for_a_piece(plan: &mut Plan) {
    let Some(once) = plan.find("@maybe once").filter(|_| !plan.has("@maybe overlaps")) else { return };
    let scores = |it: &&mut Note| it.words == once.words && it.is("After making") && it.text.contains("row, score");
    if let Some(rule) = plan.notes.iter_mut().find(scores) {
        rule.text = rule.text.replacen("row, ", "row, if the player has no rewards, gain 1 reward and ", 1);
        plan.say(&once, "At the start of each turn, lose all rewards");
    }
}
