//! Games without a track in which the player decides something about each roll.

use super::Dice;
use crate::language::reader::{Note, Outcome, Plan};

/// Each die that can be thrown again by itself has a counter, and each set of them an option.
const DIE_NAMES: [&str; 3] = ["alpha", "beta", "gamma"];
/// Each number takes a rule of its own.
const MAX_SHUT: u32 = 12;

/// The numbers are spots. They are shut one at a time, each paid for out of the roll, until that is used up.
pub(super) fn shutting(plan: &mut Plan, note: &Note, dice: Dice) -> Outcome {
    let told = plan.take_if(|it| it.is("@own-numbers") || it.is("@numbered 1") || it.is("@total"));
    let mut counts: Vec<u32> = told.iter().filter_map(|it| it.numbers().pop()).collect();
    counts.dedup();
    let (&[count @ 2..=MAX_SHUT], true) = (&counts[..], plan.has("1-Player") && !plan.has("Played on")) else {
        return Err(note.unread());
    };
    // With no score, the roll is added up only to be matched.
    plan.take_if(|it| it.is("@shut-box") || it.is("@add-roll") || it.is("@again"));
    plan.say(note, format!("Played on squares ({count})"));
    plan.say(note, "Unlimited pieces");
    let roll = format!("roll {} and add the roll to pips", dice.text());
    plan.say(note, format!("At the start of each turn, if the player has no pips, {roll}"));
    for number in 1..=count {
        plan.say(note, format!("After landing on ({number}), lose {number} pips"));
    }
    plan.say(note, "No move may leave the player with fewer than 0 pips");
    let goal = format!("If there are {count} pieces and the player has no pips, the player");
    plan.notes.iter_mut().for_each(|it| it.text = it.text.replace("@all-shut", &goal));
    if !plan.mentions("no legal move") {
        plan.imply("First with no legal move loses");
    }
    Ok(())
}

/// One roll a turn, which is scored as it is or after a second throw.
pub(super) fn rerolling(plan: &mut Plan, note: &Note, dice: Dice) -> Outcome {
    if plan.flag("@add-roll").is_none() || plan.has("Played on") || plan.has("After rolling") {
        return Err(note.unread());
    }
    if note.rest() == "all" || dice.count == 1 {
        let mut extra = String::new();
        if let Some(twice) = plan.one("@twice")? {
            plan.say(&twice, format!("{}, lose all extras", dice.after_any_roll()));
            plan.say(&twice, format!("{}, add the roll to extras", dice.after(twice.rest(), &twice)?));
            // A second throw is scored at once, before the rules for it have acted.
            let rule = format!("if {} and the player has 1 retry", dice.test(twice.rest(), &twice)?);
            plan.say(&twice, format!("{}, {rule}, score the roll", dice.after_any_roll()));
            plan.say(&twice, format!("{}, lose all retries", dice.after_any_roll()));
            extra = " and score the extras".to_owned();
        }
        let retry = if extra.is_empty() { "" } else { "gain 1 retry and " };
        plan.say(note, format!("Each turn starts with a roll of {}", dice.text()));
        plan.say(note, format!("Option to keep: score the roll{extra}"));
        plan.say(note, format!("Option to reroll: {retry}roll {} and score the roll", dice.text()));
        return Ok(());
    }
    let names = DIE_NAMES.get(..dice.count as usize).filter(|it| !it.is_empty()).ok_or_else(|| note.unread())?;
    let die = Dice { count: 1, ..dice }.text();
    let each =
        |names: &[&str], say: &dyn Fn(&str) -> String| names.iter().map(|it| say(it)).collect::<Vec<_>>().join(" and ");
    let throw = |name: &str| format!("lose all {name} and roll {die} and add the roll to {name}");
    if let Some(bonus) = plan.one("@bonus")? {
        // An option cannot test what it has thrown, so the bonus comes with the next turn: too late for a race.
        if dice.test(bonus.part(1), &bonus)? != "the roll is a double" || plan.mentions("First with") {
            return Err(bonus.unread());
        }
        let alike = each(&names[1..], &|name| format!("the player has exactly as many alpha as the {name}"));
        for when in ["At the start of each turn", "At the end"] {
            plan.say(note, format!("{when}, if the player has 1 alpha and {alike}, score {} points", bonus.part(0)));
        }
    }
    plan.say(note, format!("At the start of each turn, {}", each(names, &throw)));
    let score = each(names, &|name| format!("score the {name}"));
    plan.say(note, format!("Option to keep: {score}"));
    let mut sets: Vec<u32> = (1..1 << names.len()).collect();
    sets.sort_by_key(|set| set.count_ones());
    for set in sets {
        let chosen: Vec<&str> = names.iter().zip(0..).filter(|(_, at)| set >> at & 1 == 1).map(|it| *it.0).collect();
        let letters: String = chosen.iter().filter_map(|name| name.chars().next()).collect();
        plan.say(note, format!("Option to reroll{letters}: {} and {score}", each(&chosen, &throw)));
    }
    Ok(())
}

/// Each of two players rolls on until they stop, and must not go over a limit.
pub(super) fn up_to_a_limit(plan: &mut Plan, note: &Note, dice: Dice) -> Outcome {
    let limit = plan.find("First with more than").map(|it| it.number());
    let is_another = plan.take("@nearest").iter().any(|it| Some(it.number()) != limit);
    if limit.is_none() || is_another || plan.flag("@again").is_none() || plan.colors.len() != 2 {
        return Err(note.unread());
    }
    plan.take_if(|it| it.is("@bank") || it.is("@add-roll"));
    // The draft tells its own game, without the cards of the known one.
    plan.drop_inherited(|_| true);
    plan.say(note, format!("Option to roll: roll {} and score the roll and go again", dice.text()));
    plan.say(note, "Option to stop: gain 1 stop");
    plan.say(note, "Stalemate if the player has 1 stop and the next player has 1 stop");
    Ok(())
}
