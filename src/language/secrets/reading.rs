//! A draft in which both players show a sign or a number at once, round after round.

use crate::language::reader::{Note, Origin, Outcome, Plan};
use crate::language::source::listed;
use crate::language::spelling::singular;

/// A longer race would need more phases than there are.
const MAX_WINS: u32 = 4;

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    if let Some(numbers) = plan.one("@numbers")? {
        return shown_numbers(plan, &numbers);
    }
    // In a game of cards it is the cards that are played at once.
    if plan.is_about("cards") && !plan.has("@beats") && !plan.is_mostly_standard {
        plan.take("@round-point");
        for note in plan.take("Simultaneous") {
            plan.say(&note, "@at-once");
        }
    }
    // "Ace beats everything" happens to be a standard sentence, about a piece of that name.
    if plan.is_about("cards") {
        for note in plan.take_if(|it| it.piece.as_deref() == Some("$ace") && it.text.starts_with("Beats Everything")) {
            plan.say(&note, "@maybe aces-high");
        }
    }
    // "Rock beats scissors" is a standard sentence too.
    if !plan.says("Played on") && !plan.has("@size") && !plan.has("Like") {
        for note in plan.take_if(|note| note.is_own() && note.is("Beats") && note.piece.is_some()) {
            for loser in note.rest().split([' ', ',']).filter(|word| !["", "and"].contains(word)) {
                let winner = note.piece.as_deref().unwrap_or_default();
                plan.say(&note, format!("@beats {winner} ${}", singular(&loser.to_lowercase())));
            }
        }
    }
    let beats = plan.take("@beats");
    let (choices, round) = (plan.flag("@choices"), plan.flag("@round-point"));
    let is_known = plan.notes.iter().any(|note| !note.is_own() && note.is("Beats"));
    let Some(source) = beats.first().or(choices.as_ref()).or(round.as_ref()).cloned() else { return Ok(()) };
    if beats.is_empty() && !is_known {
        return Err(plan.ask(Some(&source), "which beats which?", &[]));
    }
    let goal = race(plan);
    let wins = goal.as_ref().map_or(1, Note::number);
    if wins > MAX_WINS || plan.has("@rounds") {
        return signs_as_cards(plan, &source, beats, goal);
    }
    if !beats.is_empty() {
        plan.drop_inherited(|note| note.piece.is_some());
    }
    for note in &beats {
        let (winner, loser) = note.rest().split_once(' ').unwrap_or_default();
        plan.add(note.saying(format!("Beats {loser}")).for_piece(Some(winner)));
        plan.add(note.saying("@count unlimited").for_piece(Some(winner)));
    }
    if beats.is_empty() {
        for note in plan.take_if(|note| note.text.ends_with(" in reserve")) {
            plan.add(Note { origin: Origin::Read, ..note.saying("@count unlimited") });
        }
    }
    if wins == 0 {
        return Err(source.unread());
    }
    // Each round is for one spot, which its winner keeps. Signs that tie leave the game, so the round is played again.
    let rounds = 2 * wins - 1;
    plan.drop_inherited(|note| note.is("Played on") || note.is("First") || note.is("Stalemate"));
    plan.take("Stalemate draws");
    for text in [format!("Played on squares ({rounds})"), "Simultaneous".to_owned(), "Repetition is allowed".to_owned()]
    {
        plan.say(&source, text);
    }
    for round in (1..=rounds).filter(|_| rounds > 1) {
        plan.add(Note {
            phase: Some(round),
            ..source.saying(format!("Every spot except ({round}) is locked")).for_all()
        });
    }
    for won in (0_u32..1 << rounds).filter(|won| won.count_ones() == wins) {
        let spots: Vec<String> =
            (0..rounds).filter(|round| won >> round & 1 == 1).map(|round| format!("({})", round + 1)).collect();
        plan.say(goal.as_ref().unwrap_or(&source), format!("First to fill {} wins", listed(&spots, "and")));
    }
    Ok(())
}

/// Takes the goal that says how many points win.
fn race(plan: &mut Plan) -> Option<Note> {
    let is_a_goal = |note: &Note| note.is("@goal") || note.is("@aim") || note.is("First with");
    // "The game ends when someone has 3 points. That player wins."
    if plan.has("@verdict wins") && plan.has("@ends First with") {
        plan.take("@verdict wins");
        plan.notes.iter_mut().for_each(|note| note.text = note.text.replace("@ends First with", "@aim First with"));
    }
    plan.take_if(|note| is_a_goal(note) && !note.text.contains("loses") && note.text.contains("points")).pop()
}

/// Each has a card for every number, and gets it back with the next deal.
fn shown_numbers(plan: &mut Plan, note: &Note) -> Outcome {
    let numbers = match note.numbers()[..] {
        [low, high @ ..=64] if note.text.contains(" to ") => (low..=high).collect(),
        _ => note.numbers(),
    };
    plan.topics.push("cards".to_owned());
    plan.take_if(|it| it.is("Simultaneous") || it.is("@round-point"));
    for rule in [&format!("@ranks {}", note.rest()), "@own-suit", "@at-once"] {
        plan.say(note, rule);
    }
    let (mut parities, higher) = (plan.take("@parity"), plan.one("@higher-number")?);
    // A side that is called Evens needs no word on when it scores.
    if let [only] = &parities[..]
        && only.side.as_deref() == Some("%$odd")
    {
        parities.push(only.saying("@parity other").for_side(Some("%$even")));
    }
    match (&parities[..], higher) {
        ([], Some(higher)) if plan.has("@undercut") && numbers.len() <= 9 => {
            for number in &numbers {
                let lead = format!("gain {number} lead and the opponent loses {number} lead");
                plan.say(note, format!("After playing a {number}, {lead}"));
            }
            let lower = plan.one("@undercut")?.map_or(0, |it| it.number());
            for (test, points) in
                [("the player has at least 2", higher.number()), ("the next player has exactly 1", lower)]
            {
                plan.say(&higher, format!("At the end of each deal, if {test} lead, score {points} points"));
            }
            plan.say(&higher, "At the end of each deal, lose all lead");
        }
        ([], Some(higher)) => plan.say(&higher, format!("After taking a trick, score {}", higher.number())),
        ([one, other], None) if one.rest() != "other" && one.rest() != other.rest() && one.side != other.side => {
            let odd: Vec<String> = numbers.iter().filter(|it| *it % 2 == 1).map(|it| format!("a {it}")).collect();
            plan.say(note, "At the start of each deal, lose all odds");
            plan.say(note, format!("After playing {}, every player gains 1 odd", listed(&odd, "or")));
            for (side, is_odd) in [(one, one.rest() == "odd"), (other, one.rest() != "odd")] {
                let word = if is_odd { "if" } else { "unless" };
                plan.add(
                    side.saying(format!("At the end of each deal, {word} the player has exactly 1 odd, score 1 point")),
                );
            }
        }
        ([one, ..], _) => return Err(one.unread()),
        ([], None) => {
            return Err(plan.ask(Some(note), "who scores?", &["The higher number scores 1 point".to_owned()]));
        }
    }
    let goal = race(plan);
    deals(plan, note, goal)
}

/// The same for signs. A counter for each sign remembers that it was shown.
fn signs_as_cards(plan: &mut Plan, source: &Note, beats: Vec<Note>, goal: Option<Note>) -> Outcome {
    let name = |sign: &str| sign.trim_start_matches(['$', '_']).to_lowercase();
    let mut pairs: Vec<(String, String)> =
        beats.iter().filter_map(|note| note.rest().split_once(' ')).map(|(a, b)| (name(a), name(b))).collect();
    if pairs.is_empty() {
        let known = plan.all("Beats").filter_map(|it| Some((name(it.piece.as_ref()?), singular(&name(it.rest())))));
        pairs.extend(known);
    }
    plan.drop_inherited(|_| true);
    plan.take_if(|note| note.is("Simultaneous") || note.is("@noun"));
    plan.topics.push("cards".to_owned());
    let mut signs: Vec<&String> = pairs.iter().flat_map(|(winner, loser)| [winner, loser]).collect();
    signs.sort();
    signs.dedup();
    let ranks: Vec<&str> = signs.iter().map(|sign| sign.as_str()).collect();
    for rule in [&format!("@ranks {}", ranks.join(" ")), "@own-suit", "@at-once"] {
        plan.say(source, rule);
    }
    for sign in signs {
        plan.say(source, format!("At the start of each deal, lose all {sign}sign"));
        plan.say(source, format!("After playing a {sign}, gain 1 {sign}sign"));
    }
    for (winner, loser) in &pairs {
        let test = format!("the player has 1 {winner}sign and the next player has 1 {loser}sign");
        plan.say(source, format!("At the end of each deal, if {test}, score 1 point"));
    }
    deals(plan, source, goal)
}

/// Each round is a deal.
fn deals(plan: &mut Plan, source: &Note, goal: Option<Note>) -> Outcome {
    plan.say(source, "After playing a card, end the phase");
    let rounds = plan.one("@rounds")?;
    if let Some(goal) = &goal {
        plan.say(goal, format!("Deals are played until the player has at least {} points", goal.number()));
        plan.say(goal, "Most points wins");
    }
    match rounds {
        Some(rounds) => plan.say(&rounds, format!("Played over {} deals", rounds.number())),
        None if goal.is_none() => {
            return Err(plan.ask(None, "when does the game end?", &["First to 5 points wins".to_owned()]));
        }
        None => {}
    }
    Ok(())
}
