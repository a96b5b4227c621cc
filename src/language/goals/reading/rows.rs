//! Goals that are rows: their length, their directions, and when they count.

use super::{has_unowned_colors, is_a_row_check};
use crate::language::reader::{Note, Origin, Outcome, Plan};

/// Whether it is a row that wins, in any direction.
fn is_a_plain_win(note: &Note) -> bool {
    note.is("First") && note.text.ends_with("-in-a-row wins")
}

fn wins_if(test: &str, length: u32) -> String {
    format!("If {test} and the player has {length} same-color-in-a-row, the player wins")
}

/// "Make a line" is as long as another sentence says, or else goes across a small board.
fn lengths(plan: &mut Plan) -> Outcome {
    for note in plan.take_if(|note| note.is("First") && note.text.contains(" some-same-color")) {
        let told = plan.notes.iter().find(|it| it.is("@rows length") || is_a_row_check(it));
        let across = plan.size.filter(|&(width, height)| width == height && width <= 4).map(|(width, _)| width);
        let Some(length) = told.map(Note::number).or(across) else {
            let answers = [3, 4, 5].map(|length| format!("The line length is {length}"));
            return Err(plan.ask(Some(&note), "how long must the line be?", &answers));
        };
        plan.add(note.saying(note.text.replace(" some-", &format!(" {length}-"))));
    }
    Ok(())
}

/// What other sentences say of rows, and their order.
pub(super) fn change(plan: &mut Plan) -> Outcome {
    let is_a_row = |note: &Note| note.text.contains("-in-a-row") && !note.text.starts_with('@');
    lengths(plan)?;
    for note in plan.take("@rows both") {
        let goal = plan.notes.iter().find(|it| is_a_plain_win(it));
        let (length, order) = goal.map(|it| (it.number(), it.order)).ok_or_else(|| note.unread())?;
        let has = format!("has {length} same-color-in-a-row");
        let rule = note.saying(format!("If the player {has} and the next player {has}, the game is drawn"));
        plan.notes.insert(0, Note { order: order.saturating_sub(1), ..rule.for_all() });
    }
    for change in plan.take("@rows") {
        let has_rows = plan.notes.iter().any(is_a_row_check);
        // Without any row, "diagonals do not count" is about what is connected.
        let is_about_paths = !plan.mentions("-in-a-row") && (plan.mentions("to connect") || plan.mentions(" group"));
        let is_true = match change.rest() {
            "(no diagonal)" if is_about_paths => Some(!plan.mentions("(diagonals count)")),
            "none" => {
                plan.drop_inherited(is_a_row_check);
                Some(!plan.notes.iter().any(is_a_row_check))
            }
            "or-more" => Some(plan.mentions("-in-a-row") && !plan.mentions("First exactly")),
            "beside" => Some(plan.notes.iter().any(|note| is_a_row(note) && note.text.contains(" wins"))),
            "some" => Some(plan.mentions("-in-a-row")),
            "two" => Some(plan.notes.iter().filter(|note| is_a_row_check(note)).count() > 1),
            // "They go up, across or diagonally" may be about pieces that stand on the board.
            "of pieces that stay" => Some(has_rows && (plan.has("Moves") || !plan.mentions("tarts on"))),
            "several" => Some(plan.all("If").any(|note| is_a_row(note) && note.text.contains("has at least"))),
            "conditional" => Some(plan.has("@row-only-if")),
            "shared" => Some(has_unowned_colors(plan)),
            // "Only four across or four down" tells the length over again.
            rest if rest.starts_with("just ") => {
                let is_as_long = |note: &Note| change.numbers().iter().all(|&length| length == note.number());
                Some(plan.all("First").any(|note| is_a_row(note) && is_as_long(note)))
            }
            _ => None,
        };
        match is_true {
            Some(true) => continue,
            Some(false) => return Err(change.unread()),
            None => {}
        }
        // "A diagonal line is also good" takes no other line away.
        let is_added = plan.all("@also").any(|it| it.sentence == change.sentence) && change.rest() == "(diagonal only)";
        let change = if is_added { change.saying("@rows") } else { change };
        if !has_rows && !change.rest().is_empty() {
            return Err(change.unread());
        }
        for rule in plan.notes.iter_mut().filter(|note| is_a_row_check(note)) {
            let length = rule.number();
            match change.rest().split_once(' ') {
                Some(("length", number)) => rule.text = rule.text.replacen(&length.to_string(), number, 1),
                Some(("exactly", number)) if number != length.to_string() && number != "so" => {
                    return Err(change.unread());
                }
                // "Six do not count" where five win.
                Some(("not", _)) if change.number() < length => {}
                Some(("not", _)) if change.number() != length.saturating_add(1) => return Err(change.unread()),
                Some(("exactly" | "not", _)) => {
                    rule.text = rule.text.replace("First exactly", "First").replace("First", "First exactly")
                }
                _ if change.rest().is_empty() => rule.text = rule.text.replace(" (no diagonal)", ""),
                _ if !rule.text.contains('(') => rule.text += &format!(" {}", change.rest()),
                _ => {}
            }
        }
    }
    // If one side needs a longer row than is said for all, the shorter one is for the other side.
    let wins = |note: &Note| is_a_row_check(note) && note.text.contains(" wins");
    for own in plan.notes.iter().filter(|it| wins(it) && it.origin == Origin::Read).cloned().collect::<Vec<_>>() {
        let Some(side) = &own.side else { continue };
        let other = plan.other_than(side).map(str::to_owned);
        for rule in plan.notes.iter_mut().filter(|it| wins(it) && it.side.is_none() && it.number() < own.number()) {
            rule.side = Some(other.clone().ok_or_else(|| own.unread())?);
        }
    }
    // Where 4 in a row wins and 3 lose, the longer has to be tried first.
    let mut checks = plan.take_if(|note| is_a_row_check(note) && note.is_own());
    let mut orders: Vec<usize> = checks.iter().map(|note| note.order).collect();
    orders.sort_unstable();
    checks.sort_by_key(|note| (if plan.is_mostly_standard { 0 } else { u32::MAX - note.number() }, note.order));
    plan.notes.extend(checks.into_iter().zip(orders).map(|(note, order)| Note { order, ..note }));
    Ok(())
}

/// Whether a longer row is asked of a player who lacks just what an earlier rule asks for with a shorter one.
fn is_the_other_case(plan: &Plan, case: &Note) -> bool {
    let test = case.part(1).replace(" has no pieces ", " has 1 piece ");
    let start = format!("If {test} and the player has ");
    let length = |note: &Note| note.text.strip_prefix(&start)?.split(' ').next()?.parse::<u32>().ok();
    test != case.part(1) && plan.notes.iter().filter_map(length).any(|length| length < case.number())
}

/// "If you hold the center, you need 5 in a row", and "It only counts if you have a corner".
pub(super) fn conditions(plan: &mut Plan) -> Outcome {
    let mut tests = plan.take("@diagonals-if");
    tests.dedup_by(|one, other| one.text == other.text);
    for note in tests {
        let Some(usual) = plan.notes.iter_mut().find(|it| is_a_plain_win(it)) else { return Err(note.unread()) };
        let length = usual.number();
        usual.text += " (no diagonal)";
        plan.say(&note, wins_if(note.rest(), length));
    }
    // Each case may be told with its own condition.
    if plan.all("@row-if").count() > 1 && !plan.mentions("-in-a-row") {
        for note in plan.take("@row-if") {
            plan.say(&note, wins_if(note.part(1), note.number()));
        }
    }
    let mut cases = plan.take_if(|note| note.is("@row-if") || note.is("@row-only-if"));
    cases.dedup_by(|one, other| one.text == other.text);
    for note in cases {
        // "If you do not have it, you need 5" gives the row that always wins.
        if note.is("@row-if") && is_the_other_case(plan, &note) {
            plan.say(&note, format!("First {}-same-color-in-a-row wins", note.number()));
            continue;
        }
        let Some(usual) = plan.notes.iter().filter(|it| is_a_plain_win(it)).max_by_key(|it| it.is_own()).cloned()
        else {
            return Err(note.unread());
        };
        let (length, test) =
            if note.is("@row-if") { (note.number(), note.part(1)) } else { (usual.number(), note.rest()) };
        if length >= usual.number() {
            plan.take_if(is_a_plain_win);
        }
        if length <= usual.number() {
            plan.say(&note, wins_if(test, length));
        } else if test.contains(" has 1 piece on ") && !test.contains(" and ") {
            plan.say(&note, format!("First {length}-same-color-in-a-row wins"));
            plan.say(&usual, wins_if(&test.replace(" has 1 piece ", " has no pieces "), usual.number()));
        } else {
            return Err(note.unread());
        }
    }
    Ok(())
}
