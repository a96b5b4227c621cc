//! Games without a board in which a player rolls once a turn, and has no choice.

use super::Dice;
use crate::language::reader::{Note, Origin, Outcome, Plan};

/// One roll a turn, and points for it.
pub(super) fn complete(plan: &mut Plan, source: &Note, dice: Dice) -> Outcome {
    let (rolling, add) = (dice.after_any_roll(), plan.flag("@add-roll"));
    for note in plan.take("@bonus") {
        plan.say(&note, format!("{}, score {} points", dice.after(note.part(1), &note)?, note.part(0)));
    }
    // "Doubles go again, but not double 1."
    if let Some(note) = plan.one("@not-again")? {
        let (low, high) = dice.range();
        let others = match dice.test(note.rest(), &note)?.trim_start_matches("the roll is ").parse::<u32>() {
            Ok(roll) if roll == low => format!("{} to {high}", low.saturating_add(1)),
            Ok(roll) if roll == high => format!("{low} to {}", high.saturating_sub(1)),
            _ => return Err(note.unread()),
        };
        for again in plan.notes.iter_mut().filter(|it| it.text == "After rolling a double, go again") {
            again.text = format!("After rolling a double, if the roll is {others}, go again");
        }
    }
    // Where the turns are counted, another roll must not use one up.
    if plan.has("@rounds") {
        for again in plan.notes.iter_mut().filter(|it| it.is("After rolling") && it.origin == Origin::Read) {
            again.text = again.text.replace("go again", &format!("roll {}", dice.text()));
        }
    }
    if let Some(note) = plan.one("@higher-roll")? {
        let Some(second) = plan.colors.get(1).cloned().filter(|_| plan.colors.len() == 2) else {
            return Err(note.unread());
        };
        // To roll again after a tie is to play the next round, unless the rounds are counted.
        if !plan.mentions("Stalemate after") && plan.mentions("First with") {
            plan.take("@level-again");
        }
        plan.take_if(|it| it.is("@level-rolls") || it.is("@no-score alike") && dice.count == 1);
        plan.say(&note, format!("{rolling}, lose all pips and add the roll to pips"));
        for (than, scores) in [("fewer", "score"), ("more", "the next player scores")] {
            let text =
                format!("{rolling}, if the next player has {than} pips than the pips, {scores} {} points", note.rest());
            plan.add(note.saying(text).for_all().for_side(Some(&second)));
        }
    } else if let Some(note) = plan.flag("@covers") {
        covering(plan, &note, dice)?;
    } else if let Some(note) = plan.one("@only-score")? {
        let is_even = note.rest() == "even";
        if is_even || note.rest() == "odd" {
            plan.take(if is_even { "@no-score odd" } else { "@no-score even" });
        }
        plan.take("@only-those");
        plan.say(&note, format!("{}, add the roll to points", dice.after(note.rest(), &note)?));
    } else if let Some(add) = add {
        let resets = plan.take("@reset");
        let blanks = [plan.take("@no-score"), plan.take("@no-turn"), resets.clone()].concat();
        let unless = if blanks.is_empty() { String::new() } else { format!(" unless {},", dice.tests(&blanks)?) };
        plan.say(&add, format!("{rolling},{unless} add the roll to points"));
        if let (Some(goal), Some(over)) = (plan.find("@exactly"), plan.find("@too-high")) {
            if goal.rest() != over.rest() || plan.has("@twice") || !blanks.is_empty() {
                return Err(over.unread());
            }
            plan.take_if(|it| it.is("@exactly") || it.is("@too-high"));
            let test = format!("the player has more than {} points", over.number());
            plan.say(&over, format!("{rolling}, if {test}, lose the roll points"));
        }
        for note in plan.take("@twice") {
            plan.say(&note, format!("{}, add the roll to points", dice.after(note.rest(), &note)?));
        }
        for note in resets {
            plan.say(&note, format!("{}, lose all points", dice.after(note.rest(), &note)?));
        }
    } else if plan.has("After rolling") {
        plan.take("@only-those");
    } else {
        return Err(plan.ask(Some(source), "what is the roll for?", &["Add the roll to your score".to_owned()]));
    }
    Ok(())
}

/// The marker of a tug of war is told by how far each player has pulled it from the middle.
pub(super) fn tug(plan: &mut Plan, note: &Note, dice: Dice) -> Outcome {
    let (Some(rope), Some(goal)) = (plan.one("@rope")?, plan.one("@tug-goal")?) else { return Err(note.unread()) };
    if rope.number() % 2 == 0 || plan.colors.len() != 2 || plan.has("Played on") {
        return Err(rope.unread());
    }
    plan.say(note, format!("Option to roll: roll {}", dice.text()));
    plan.say(note, format!("{}, add the roll to pulls and the opponent loses the roll pulls", dice.after_any_roll()));
    plan.say(&goal, format!("First with {} pulls wins", rope.number() / 2 + goal.number()));
    Ok(())
}

/// A number scores when it is first thrown. A counter for each keeps track of that.
fn covering(plan: &mut Plan, note: &Note, dice: Dice) -> Outcome {
    const FACES: [&str; 6] = ["ace", "deuce", "trey", "cater", "cinque", "sice"];
    let ((low, high), numbers) = (dice.range(), plan.one("@own-numbers")?);
    if low != 1 || high > 6 || numbers.is_none_or(|numbers| numbers.number() != high) {
        return Err(note.unread());
    }
    for (roll, face) in (1..=high).zip(FACES) {
        plan.say(note, format!("After rolling {roll}, if the player has no {face}, gain 1 {face} and score 1 point"));
    }
    plan.notes.iter_mut().for_each(|it| it.text = it.text.replace("every number", &format!("{high} points")));
    Ok(())
}
