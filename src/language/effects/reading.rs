//! The rules of a draft that act, where one clause takes several of them to say.

use crate::language::reader::{Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let own_move = if plan.has("Moves") && !plan.mentions(" in reserve") { "moving" } else { "placing" };
    for note in plan.take("@after-the-turn") {
        plan.say(&note, format!("After {own_move}, {}", note.rest()));
    }
    for note in plan.take("@for-each-neighbor") {
        let whose = note.part(2).replace("any piece", "pieces");
        for count in 1..=if note.part(1).is_empty() { 8 } else { 4 } {
            let near = format!("{} next to at least {count} {whose}", note.part(1));
            plan.say(&note, format!("After {own_move}, if it is {}, score {} points", near.trim(), note.part(0)));
        }
    }
    let again = plan.flag("@again-if-scored");
    let mut scoring = plan
        .notes
        .iter()
        .filter(|it| it.is("After") && it.text.contains("score"))
        .map(|it| it.text.split(',').next().unwrap_or_default().to_owned())
        .next();
    if let Some(note) = plan.one("@for-each-row")? {
        // Rows are counted anew, which is right only while nothing else scores and no row is ever broken.
        let (&[length, points], true) =
            (&note.numbers()[..], scoring.is_none() && !plan.has("Moves") && !plan.has("Captures"))
        else {
            return Err(note.unread());
        };
        let row = format!("{length}-same-color-in-a-row");
        plan.say(&note, format!("After making {row}, lose all points and score {points} points for each {row}"));
        scoring = Some(format!("After making {row}"));
    }
    if let Some(note) = again {
        let event = scoring.ok_or_else(|| note.unread())?;
        plan.say(&note, format!("{event}, go again"));
    }
    for note in plan.take("@worth") {
        plan.say(&note, format!("After {own_move}, if it is on {}, score {} points", note.part(1), note.part(0)));
    }
    let (pushed, falls) = (plan.flag("@pushed"), plan.flag("@falls-off"));
    if let Some(note) = falls {
        // A piece that comes back can be placed again, so a player may just not have more than so many on the board.
        let reserve =
            plan.take_if(|it| it.text.ends_with(" of each color start in reserve")).pop().filter(|_| pushed.is_some());
        let reserve = reserve.ok_or_else(|| note.unread())?;
        plan.add(reserve.saying("Unlimited of each color start in reserve"));
        if reserve.number() > 0 && !plan.has(&format!("First with {} pieces wins", reserve.number())) {
            plan.add(reserve.saying(format!("Placed only if the player has fewer than {} pieces", reserve.number())));
        }
        plan.notes
            .iter_mut()
            .filter(|it| it.text.ends_with("next to it away"))
            .for_each(|it| it.text += " even off the board");
    }
    Ok(())
}
