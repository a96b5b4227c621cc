//! The dice of a draft: what is thrown, and what the roll is for.

mod choices;
mod scoring;

use crate::language::reader::{Note, Origin, Outcome, Plan};

/// What is thrown. A coin has no `sides`, and shows 0 or 1.
#[derive(Clone, Copy)]
struct Dice {
    count: u32,
    sides: Option<u32>,
}

impl Dice {
    fn text(self) -> String {
        let count = self.count;
        match (self.sides, if count == 1 { "die" } else { "dice" }) {
            (None, _) => format!("{count} coin{}", if count == 1 { "" } else { "s" }),
            (Some(6), dice) => format!("{count} {dice}"),
            (Some(sides), dice) => format!("{count} {dice} of {sides} sides"),
        }
    }

    /// The lowest and the highest roll.
    fn range(self) -> (u32, u32) {
        self.sides.map_or((0, self.count), |sides| (self.count, self.count.saturating_mul(sides)))
    }

    fn after_any_roll(self) -> String {
        format!("After rolling {} to {}", self.range().0, self.range().1)
    }

    /// The test for a FACE of the vocabulary.
    fn test(self, face: &str, note: &Note) -> Outcome<String> {
        let (low, high) = self.range();
        let (is_a_sum, face) = (face.starts_with("sum "), face.trim_start_matches("sum "));
        let every_other = |rest: u32| {
            let rolls: Vec<String> =
                (low..=high.min(120)).filter(|it| it % 2 == rest).map(|it| it.to_string()).collect();
            rolls.join(" or ")
        };
        let rolls = match face {
            "even" => every_other(0),
            "odd" => every_other(1),
            // "A double" of the language is all the dice alike.
            "a double" if self.count != 2 => return Err(note.unread()),
            "alike" if self.count < 2 => return Err(note.unread()),
            "a triple" if self.count != 3 => return Err(note.unread()),
            "a double" | "a triple" | "alike" => "a double".to_owned(),
            _ if face.starts_with("die ") => return Ok(format!("a die shows {}", &face[4..])),
            _ => face.replace("most", &high.to_string()).replace("least", &low.to_string()),
        };
        // "50 or more" is no roll of these dice.
        if rolls.split_once(" to ").is_some_and(|(from, _)| from.parse::<u32>().is_ok_and(|from| from > high)) {
            return Err(note.unread());
        }
        match rolls.parse::<u32>() {
            Ok(face) if self.count > 1 && !is_a_sum && face < low => Ok(format!("a die shows {face}")),
            // With two dice, "a 6" is one of them or their sum.
            Ok(face) if self.count > 1 && !is_a_sum && self.sides.is_some_and(|sides| face <= sides) => {
                let answers = [format!("If the total is {face}"), format!("If either die shows {face}")];
                let question = format!("is that one die or the total? Begin with \"{}\"", answers.join("\" or \""));
                Err(Plan::ask_instead(note, &question, &[]))
            }
            Ok(face) if face < low || face > high => Err(note.unread()),
            _ => Ok(format!("the roll is {rolls}")),
        }
    }

    /// The start of a rule that acts on a FACE.
    fn after(self, face: &str, note: &Note) -> Outcome<String> {
        let test = self.test(face, note)?;
        Ok(match test.strip_prefix("the roll is ") {
            Some(rolls) => format!("After rolling {rolls}"),
            None => format!("{}, if {test}", self.after_any_roll()),
        })
    }

    fn tests(self, notes: &[Note]) -> Outcome<String> {
        let mut tests = notes.iter().map(|note| self.test(note.rest(), note)).collect::<Outcome<Vec<_>>>()?;
        tests.dedup();
        Ok(tests.join(" or "))
    }
}

/// "The dice" are as many as another sentence says, or as the known game has, or else one.
fn thrown(plan: &Plan, said: &[Note]) -> Outcome<Dice> {
    let told = |place: usize| {
        let word = |note: &Note| note.rest().split(' ').nth(place).filter(|it| *it != "?").map(str::to_owned);
        let first = said.iter().find_map(word);
        match said.iter().find(|note| word(note).is_some() && word(note) != first) {
            Some(other) => Err(plan.ask(Some(other), "other dice were named before: which are thrown?", &[])),
            None => Ok(first),
        }
    };
    let usual = plan.find("Each turn starts").map(|note| note.numbers()).unwrap_or_default();
    let count = told(0)?.and_then(|count| count.parse().ok()).or(usual.first().copied()).unwrap_or(1);
    Ok(Dice { count, sides: told(1)?.map_or(usual.get(1).copied().or(Some(6)), |sides| sides.parse().ok()) })
}

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    let (said, rolls) = (plan.take("@dice"), plan.flag("@rolls"));
    let dice = thrown(plan, &said)?;
    let is_known = plan.has("Each turn starts") || plan.has("Option to roll");
    let used = plan.notes.iter().find(|note| {
        note.is("@again") || note.is("@roll-line") || note.is_own() && is_known && !plan.is_mostly_standard
    });
    let Some(source) = said.first().or(rolls.as_ref()).or(used).cloned() else {
        if !plan.has("Moves along the track") || is_known {
            return Ok(());
        }
        let answers = ["Roll one die and move that many spaces", "Roll two dice and move that many spaces"];
        return Err(plan.ask(None, "how far do the pieces move?", &answers.map(str::to_owned)));
    };
    let is_read = |note: &Note| note.is("After rolling") && note.origin == Origin::Read;
    for note in plan.take_if(is_read) {
        let (face, effects) = note.text["After rolling".len()..].split_once(',').ok_or_else(|| note.unread())?;
        // The roll comes before the move, so there is no piece yet that could be sent anywhere.
        if effects.contains("move it") || effects.contains("the piece") {
            return Err(note.unread());
        }
        if effects == " score 0 points" {
            plan.add(note.saying(format!("@no-score {}", face.trim())));
            continue;
        }
        plan.add(note.saying(format!("{},{effects}", dice.after(face.trim(), &note)?)));
    }
    if let Some(note) = plan.flag("@tug") {
        return scoring::tug(plan, &note, dice);
    }
    if let Some(note) = plan.flag("@shuts") {
        return choices::shutting(plan, &note, dice);
    }
    if let Some(note) = plan.one("@reroll")? {
        return choices::rerolling(plan, &note, dice);
    }
    if let Some(note) = plan.flag("@one-turn-each") {
        return choices::up_to_a_limit(plan, &note, dice);
    }
    if plan.has("Played on") {
        if said.iter().any(|note| note.rest() != "? ?") || !plan.has("Each turn starts") {
            plan.drop_inherited(|note| note.is("Each turn starts"));
            plan.say(&source, format!("Each turn starts with a roll of {}", dice.text()));
        }
        return on_a_board(plan, &source, dice);
    }
    let is_named = plan.notes.iter().any(|note| !note.is_own() && note.text.contains("lose all savings"));
    if ["@again", "@bust", "@bank"].iter().any(|it| plan.has(it)) || is_named && !said.is_empty() {
        return pushing_luck(plan, &source, dice);
    }
    if plan.has("Option to") {
        return if said.is_empty() || plan.mentions(&dice.text()) { Ok(()) } else { Err(source.unread()) };
    }
    plan.say(&source, format!("Option to roll: roll {}", dice.text()));
    scoring::complete(plan, &source, dice)
}

/// The player rolls on until they stop, or until a bad roll takes what the turn has brought.
fn pushing_luck(plan: &mut Plan, source: &Note, dice: Dice) -> Outcome {
    plan.take_if(|note| note.is("@again") || note.is("@bank") || note.is("@add-roll"));
    let mut busts = plan.take("@bust");
    if busts.is_empty() {
        let usual = plan.all("After rolling").find(|it| !it.is_own() && it.text.contains("lose all"));
        busts.extend(usual.map(|it| it.saying(format!("@bust {}", it.number()))));
    }
    let Some(bust) = busts.first() else {
        let answer = "If you roll a 1, you lose the points of this turn".to_owned();
        return Err(plan.ask(Some(source), "which roll loses the points of the turn?", &[answer]));
    };
    plan.take_if(|note| note.is("@no-turn") && busts.iter().any(|bust| bust.rest() == note.rest()));
    plan.drop_inherited(|note| note.is("Option to") || note.is("After rolling"));
    let (rolling, test) = (dice.after_any_roll(), dice.tests(&busts)?);
    plan.say(source, format!("Option to roll: roll {}", dice.text()));
    plan.say(bust, format!("{rolling}, if {test}, lose all savings"));
    plan.say(bust, format!("{rolling}, unless {test}, add the roll to savings and go again"));
    for note in plan.take("@reset") {
        plan.say(&note, format!("{}, lose all points", dice.after(note.rest(), &note)?));
    }
    let hold = source.saying("Option to hold: score the savings and lose all savings").for_all();
    plan.add(Note { order: usize::MAX, ..hold });
    Ok(())
}

/// The one roll that moves nothing in a race.
fn blank_roll(blanks: &[Note], dice: Dice) -> Outcome<u32> {
    let roll = dice.tests(blanks)?.strip_prefix("the roll is ").and_then(|roll| roll.parse().ok());
    roll.ok_or_else(|| blanks.first().cloned().unwrap_or_default().unread())
}

fn on_a_board(plan: &mut Plan, source: &Note, dice: Dice) -> Outcome {
    let (width, height) = plan.size.unwrap_or_default();
    let (blanks, line) = (plan.take("@no-turn"), plan.one("@roll-line")?);
    if let Some(note) = blanks.first().or(line.as_ref()) {
        if plan.has("Moves along the track") && line.is_none() {
            plan.say(note, format!("A roll of {} counts as 0", blank_roll(&blanks, dice)?));
            return Ok(());
        }
        if plan.has("Moves") {
            return Err(note.unread());
        }
        // A player who cannot use one roll may use the next, so only a full board ends the game.
        plan.say(note, format!("Stalemate if there are {} pieces", width.saturating_mul(height)));
    }
    if let Some(note) = blanks.first() {
        plan.say(note, format!("No move may leave {}", dice.tests(&blanks)?));
    }
    let Some(note) = line else {
        let is_used = plan.mentions("the roll") || plan.mentions("rolling") || plan.has("Moves along");
        let answers = ["row", "column"].map(|it| format!("Place your piece in the {it} that the die shows"));
        let answers = if plan.mentions("in reserve") || plan.has("@placing") { &answers[..] } else { &[] };
        return if is_used { Ok(()) } else { Err(plan.ask(Some(source), "what is the roll for?", answers)) };
    };
    plan.take_if(|it| it.is("@line-full") || it.is("@in-line"));
    let (line, (low, high)) = (note.rest(), dice.range());
    if low != 1 || high != if line == "row" { height } else { width } || line.contains(' ') {
        return Err(note.unread());
    }
    for at in 1..=high.min(64) {
        plan.say(&note, format!("No move may leave it on every spot except {line} {at} and the roll is {at}"));
    }
    Ok(())
}
