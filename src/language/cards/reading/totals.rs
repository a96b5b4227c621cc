//! Games about the values of cards: a total on the pile, a hand that must not go over a limit, or a guess at the next.

use super::deck::Deck;
use crate::language::reader::{Note, Outcome, Plan};

/// Each rank takes a rule of its own.
const MAX_RANKS: usize = 20;

pub(super) fn complete(plan: &mut Plan, deck: &Deck) -> Outcome {
    if let Some(note) = plan.flag("@running-total") {
        return running(plan, deck, &note);
    }
    let bust =
        plan.notes.iter().find(|it| it.text.contains("with more than") && it.text.contains("card value")).cloned();
    let nearest = plan.one("@nearest")?;
    let limit = bust.as_ref().or(nearest.as_ref()).map(Note::number);
    if let Some(ace) = plan.one("@ace")? {
        let (&[low, high], Some(limit)) = (&ace.numbers()[..], limit.or(plan.has("Aces are worth").then_some(21)))
        else {
            return Err(ace.unread());
        };
        plan.say(&ace, format!("Aces are worth {} or {}, up to {limit}", low.min(high), low.max(high)));
    }
    let dealer = plan.one("@dealer")?;
    let Some(choice) = plan.flag("@hit-or-stand") else {
        let is_known = plan.has("Option to hit");
        return match dealer.filter(|it| !plan.mentions(&format!("dealer has at least {} card", it.number()))) {
            Some(dealer) => Err(dealer.unread()),
            None => {
                nearest.or(bust).filter(|_| !is_known && !plan.is_mostly_standard).map_or(Ok(()), |it| Err(it.unread()))
            }
        };
    };
    let Some(limit) = limit else {
        return Err(plan.ask(Some(&choice), "what is the limit?", &["If you go over 21 you lose".to_owned()]));
    };
    // The draft tells its own game, without the doubling and the stakes of the known one.
    let is_dealt = plan.says("Each player is dealt");
    plan.drop_inherited(|it| {
        !(it.is("Played with") || it.text.contains(" worth ") || it.is("Each player is dealt") && !is_dealt)
    });
    if plan.says("Played with a deck") {
        plan.drop_inherited(|_| true);
    }
    if plan.take("Aces are low").pop().is_some() {
        plan.say(&choice, "Aces are worth 1");
    }
    plan.take("Cards are worth their rank");
    plan.add(Note { order: 0, ..choice.saying("Cards are worth their rank").for_all() });
    if deck.ranks.last().is_some_and(|rank| rank == "ace") && !plan.has("Aces are worth") {
        let answers = ["Aces count 1 or 11", "Aces count 1"].map(str::to_owned);
        return Err(plan.ask(Some(&choice), "what is an ace worth?", &answers));
    }
    if deck.ranks.iter().any(|rank| rank == "king") && !plan.mentions("kings are worth") {
        return Err(plan.ask(Some(&choice), "what are the face cards worth?", &["Face cards count 10".to_owned()]));
    }
    if bust.is_none() {
        plan.say(&choice, format!("First with more than {limit} card value loses"));
    }
    let Some(dealer) = dealer else {
        if plan.has("@maybe dealer") {
            return Err(plan.ask(
                Some(&choice),
                "how does the dealer play?",
                &["The dealer draws until 17".to_owned()],
            ));
        }
        plan.say(&choice, "Option to hit if the player has no stops: draw 1 card");
        plan.say(&choice, "Option to stand if the player has no stops: gain 1 stop");
        return Ok(());
    };
    if plan.notes.iter().any(|note| note.text.ends_with("-Player") && note.number() != 1) {
        return Err(dealer.unread());
    }
    plan.take("Most card value");
    let has = |comparison: &str| format!("the player has {comparison} card value than the dealer's card value");
    for rule in [
        "1-Player".to_owned(),
        "Hands are face up".to_owned(),
        "1 card is dealt to the dealer".to_owned(),
        "Option to hit: draw 1 card".to_owned(),
        "Option to stand: end the phase".to_owned(),
        format!("At the end, the dealer draws until the dealer has at least {} card value", dealer.number()),
        format!("At the end, if the dealer has more than {limit} card value or {}, the player wins", has("more")),
        format!("At the end, if {}, the player loses", has("less")),
    ] {
        plan.say(&dealer, rule);
    }
    Ok(())
}

/// One player says whether the next card is higher or lower than the last.
pub(super) fn guesses(plan: &mut Plan) -> Outcome {
    let Some(note) = plan.flag("@guesses") else { return Ok(()) };
    if !plan.has("1-Player") || !plan.has("@maybe wrong-loses") {
        return Err(note.unread());
    }
    if !plan.has("@maybe ties-lose") {
        return Err(plan.ask(Some(&note), "what if the cards are equal?", &["An equal card loses".to_owned()]));
    }
    plan.take("@turn-up");
    plan.say(&note, "Cards are worth their rank");
    plan.say(&note, "1 card is dealt to the table");
    let next =
        "lose all marks and add the table's card value to marks and clear the table and deal 1 card to the table";
    for (guess, said, other, wrong) in [("higher", "ups", "downs", "most"), ("lower", "downs", "ups", "least")] {
        plan.say(&note, format!("Option to {guess}: lose all {other} and gain 1 {said} and {next} and score 1 point"));
        let test = format!("the player has 1 {said} and the table has at {wrong} as many card value as the marks");
        plan.say(&note, format!("If {test}, the player loses"));
    }
    Ok(())
}

/// Every player keeps the same count.
fn running(plan: &mut Plan, deck: &Deck, note: &Note) -> Outcome {
    if deck.ranks.is_empty() || deck.ranks.len() > MAX_RANKS || !plan.mentions("with more than") {
        return Err(note.unread());
    }
    let is_ace_low = plan.has("Aces are low") || deck.ranks[0] == "ace";
    let court = plan.flag("Jacks, queens and kings are worth").map(|note| note.number());
    plan.say(note, "Cards are played to the pile");
    for rank in &deck.ranks {
        let value = rank.parse().ok().or(if rank == "ace" { is_ace_low.then_some(1) } else { court });
        let Some(value) = value else {
            let answer = if rank == "ace" { "Aces count 1" } else { "Face cards count 10" };
            return Err(plan.ask(Some(note), &format!("what is the {rank} worth?"), &[answer.to_owned()]));
        };
        plan.say(note, format!("After playing a {rank}, every player gains {value} total"));
    }
    for goal in plan.notes.iter_mut().filter(|it| it.text.contains("First with more than")) {
        goal.text = goal.text.replace("card value", "total");
    }
    Ok(())
}
