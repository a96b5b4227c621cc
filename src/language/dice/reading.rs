//! The dice of a draft: what is thrown, and what the roll is for.

use crate::language::reader::{Note, Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let mut said = plan.take("@dice");
    // "The dice" are as many as another sentence says, or else one.
    if said.iter().any(|note| !note.rest().starts_with('?')) {
        said.retain(|note| !note.rest().starts_with('?'));
    }
    said.sort_by_key(|note| note.text.ends_with(" 6"));
    let count = |note: &Note| note.rest().split(' ').next().and_then(|count| count.parse().ok()).unwrap_or(1);
    if let Some(other) = said.iter().find(|note| count(note) != count(&said[0])) {
        return Err(plan.ask(Some(other), "another number of dice was given before: how many are thrown?", &[]));
    }
    let rolls = plan.flag("@rolls");
    let on_a_track = plan.has("Moves along the track") && !plan.has("Each turn starts");
    let Some(source) = said.first().or(rolls.as_ref()).cloned().or(plan.find("@again")) else {
        let answers =
            ["Roll one die and move that many spaces", "Roll two dice and move that many spaces"].map(str::to_owned);
        return if on_a_track { Err(plan.ask(None, "how far do the pieces move?", &answers)) } else { Ok(()) };
    };
    let (dice, sides): (u32, u32) =
        said.first().map_or((1, 6), |note| (count(note), note.numbers().last().copied().unwrap_or(6)));
    let thrown = format!(
        "{dice} {}{}",
        if dice == 1 { "die" } else { "dice" },
        if sides == 6 { String::new() } else { format!(" of {sides} sides") }
    );
    let every = (dice, dice.saturating_mul(sides));
    if plan.has("Played on") {
        if !said.is_empty() || !plan.has("Each turn starts") {
            plan.drop_inherited(|note| note.is("Each turn starts"));
            plan.say(&source, format!("Each turn starts with a roll of {thrown}"));
        }
        return in_columns(plan, &source, every);
    }
    let (again, bust, bank, add) =
        (plan.flag("@again"), plan.one("@bust")?, plan.flag("@bank"), plan.flag("@add-roll"));
    if again.is_some() || bust.is_some() || bank.is_some() {
        return pushing_luck(plan, &source, &thrown, every, bust);
    }
    if plan.has("Option to") {
        return if said.is_empty() || plan.mentions(&thrown) { Ok(()) } else { Err(source.unread()) };
    }
    plan.say(&source, format!("Option to roll: roll {thrown}"));
    let rolling = format!("After rolling {} to {}", every.0, every.1);
    if let Some(note) = plan.flag("@higher-roll") {
        let Some(second) = plan.colors.get(1).cloned().filter(|_| plan.colors.len() == 2) else {
            return Err(note.unread());
        };
        plan.say(&note, format!("{rolling}, lose all pips and add the roll to pips"));
        for (than, scores) in [("fewer", "score"), ("more", "the next player scores")] {
            let text =
                format!("{rolling}, if the next player has {than} pips than the pips, {scores} {} points", note.rest());
            plan.add(note.saying(text).for_all().for_side(Some(&second)));
        }
    } else if let Some(add) = add {
        let unless =
            plan.one("@no-score")?.map_or(String::new(), |note| format!(" unless the roll is {},", note.rest()));
        plan.say(&add, format!("{rolling},{unless} add the roll to points"));
        for note in plan.take("@twice") {
            plan.say(&note, format!("After rolling {}, add the roll to points", note.rest()));
        }
    } else if !plan.has("After rolling") {
        return Err(plan.ask(Some(&source), "what is the roll for?", &["Add the roll to your score".to_owned()]));
    }
    Ok(())
}

/// The player rolls on until they stop, or until a bad roll takes what the turn has brought.
fn pushing_luck(plan: &mut Plan, source: &Note, thrown: &str, (low, high): (u32, u32), bust: Option<Note>) -> Outcome {
    let Some(bust) = bust.or(plan
        .notes
        .iter()
        .find(|it| !it.is_own() && it.is("After rolling") && it.text.contains("lose all"))
        .map(|it| it.saying(format!("@bust {}", it.number()))))
    else {
        return Err(plan.ask(
            Some(source),
            "which roll loses the points of the turn?",
            &["If you roll a 1, you lose the points of this turn".to_owned()],
        ));
    };
    plan.drop_inherited(|note| note.is("Option to") || note.is("After rolling"));
    plan.say(source, format!("Option to roll: roll {thrown}"));
    plan.say(&bust, format!("After rolling {}, lose all savings", bust.rest()));
    plan.say(
        &bust,
        format!(
            "After rolling {low} to {high}, unless the roll is {}, add the roll to savings and go again",
            bust.rest()
        ),
    );
    plan.add(Note {
        order: usize::MAX,
        ..source.saying("Option to hold: score the savings and lose all savings").for_all()
    });
    Ok(())
}

/// The roll names the column in which the player has to place.
fn in_columns(plan: &mut Plan, source: &Note, (low, high): (u32, u32)) -> Outcome {
    let Some(note) = plan.flag("@roll-column") else {
        let is_used = plan.mentions("the roll") || plan.mentions("rolling") || plan.has("Moves along");
        return if is_used { Ok(()) } else { Err(plan.ask(Some(source), "what is the roll for?", &[])) };
    };
    if low != 1 || plan.size.is_none_or(|(width, _)| width != high) {
        return Err(note.unread());
    }
    plan.say(
        &note,
        format!(
            "Stalemate if there are {} pieces",
            plan.size.map_or(0, |(width, height)| width.saturating_mul(height))
        ),
    );
    for column in 1..=high.min(64) {
        plan.say(&note, format!("No move may leave it on every spot except column {column} and the roll is {column}"));
    }
    Ok(())
}
