//! The cards of a draft: its deck, and the way of playing them that its sentences add up to.

mod deck;
mod totals;

use crate::language::reader::{Note, Outcome, Plan};
use deck::Deck;

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    if !plan.is_about("cards") || plan.size.is_some() && !plan.mentions("dealt") && !plan.has("@deal") {
        return Ok(());
    }
    let players = plan.notes.iter().find(|note| note.text.ends_with("-Player")).map_or(2, Note::number).max(1);
    let deck = deck::complete(plan, players)?;
    totals::complete(plan, &deck)?;
    totals::guesses(plan)?;
    // Without other cards, "the same color" could be red and black as well as the suit.
    if let Some(note) =
        plan.find("@maybe by-color").filter(|_| !plan.has("Played with a deck") && !plan.is_about("standard-deck"))
    {
        let answers = ["The cards are red, yellow, green and blue, numbered 1 to 9", "Use a standard deck"];
        return Err(plan.ask(Some(&note), "which cards are there?", &answers.map(str::to_owned)));
    }
    // "Whoever has the most", where all that is won is cards.
    if plan.has("@maybe keeps-cards") && !plan.mentions("score") {
        for note in plan.take("@whoever-has-more") {
            plan.say(&note, note.rest().replace("MEASURE", "cards"));
        }
    }
    // The one card that is turned over in a game of matching starts the pile.
    if plan.has("Must match the pile") {
        plan.notes.iter_mut().filter(|it| it.is("@flip-top")).for_each(|it| it.text = "@turn-up".to_owned());
    }
    let plays = plan.flag("@plays-cards");
    // A game for all the cards is most often War, in which nobody chooses one.
    let is_told = ["@flip-top", "@at-once", "Cards are played"].iter().any(|it| plan.has(it)) || plays.is_some();
    if let Some(note) = plan.find("@higher-card").filter(|_| !is_told && plan.has("@maybe all-cards")) {
        let answers = ["Both turn over their top card", "Play a card each"].map(str::to_owned);
        return Err(plan.ask(Some(&note), "is each card turned up from a pile, or chosen from a hand?", &answers));
    }
    at_once(plan)?;
    pile(plan, &deck, players)?;
    betting(plan)?;
    // "The queen of spades is 13 points" for whoever takes it, and "Jacks skip" as they are played.
    let event = if plan.has("Cards are played in tricks") { "taking" } else { "playing" };
    plan.notes.iter_mut().for_each(|note| note.text = note.text.replace("@naming", event));
    if !plan.has("Cards are played") && !plan.is_mostly_standard && !plan.has("Option to") && !plan.mentions(" bet") {
        let answers = ["The highest card takes the trick", "Play a card that matches the top card in suit or rank"]
            .map(str::to_owned);
        return Err(plan.ask(plays.as_ref(), "how are the cards played?", &answers));
    }
    if !plan.mentions("dealt") && !plan.is_mostly_standard && !plan.mentions(" card value") {
        let answers = [5, 7].map(|it| format!("Deal {it} cards each"));
        return Err(plan.ask(None, "how many cards does each player get?", &answers));
    }
    tricks(plan, &deck, players)
}

fn at_once(plan: &mut Plan) -> Outcome {
    let (higher, flips, together) = (plan.flag("@higher-card"), plan.flag("@flip-top"), plan.flag("@at-once"));
    let prizes = plan.flag("@prizes");
    let is_open = higher.is_some() && !plan.has("Cards are played");
    let together = together.or(plan.find("@maybe both-play").filter(|_| is_open));
    // Cards that lie unseen are turned up from the top.
    if flips.is_some() {
        plan.take("@unseen-hands");
    } else if let Some(note) = plan.find("@maybe own-piles").filter(|_| together.is_some() || is_open) {
        return Err(note.unread());
    }
    if plan.mentions(" trumps") {
        plan.take("@has-trumps");
    }
    if let Some(note) = flips.as_ref().or(together.as_ref()).or(prizes.as_ref()) {
        plan.say(note, "Cards are played at once");
    } else if let Some(note) = higher.filter(|_| !plan.has("Cards are played")) {
        plan.say(&note, "Cards are played in tricks");
    }
    if let Some(note) = &flips {
        plan.say(note, "Hands are face down");
    }
    if let Some(note) = prizes.filter(|_| !plan.mentions("table's card value")) {
        plan.say(&note, "Cards are worth their rank");
        plan.say(&note, "At the start of each trick, clear the table and deal 1 card to the table");
        plan.say(&note, "After taking a trick, score the table's card value");
    }
    if let Some(war) = plan.one("@war")? {
        plan.drop_inherited(|note| note.is("After a tie"));
        plan.say(&war, "A tied trick goes with the next");
        if war.number() > 0 {
            plan.say(&war, format!("After a tie, stake {} cards", war.number()));
        }
    }
    if plan.has("@maybe all-cards") {
        plan.imply("Taken cards are played again");
    } else if flips.is_some() && (plan.says("After taking a trick") || plan.says("Most cards")) {
        // A game for points goes through the cards once.
        plan.drop_inherited(|note| {
            ["Taken cards", "First with no", "A tied", "After a tie"].iter().any(|it| note.is(it))
        });
    }
    Ok(())
}

fn pile(plan: &mut Plan, deck: &Deck, players: u32) -> Outcome {
    if let Some(note) = plan.flag("@like-uno").filter(|_| !plan.has("Must match the pile")) {
        let answer = "Play a card that matches the top card in suit or rank".to_owned();
        return Err(plan.ask(Some(&note), "Uno is no bundled game: how are the cards played?", &[answer]));
    }
    if let Some(note) = plan.find("@maybe any-card").filter(|_| plan.has("Must match the pile")) {
        return Err(note.unread());
    }
    let names_suit = plan.flag("@names-suit");
    for note in plan.take("@goes-on-anything") {
        if names_suit.is_none() && !plan.has(&format!("@wild {}", note.rest())) {
            return Err(note.lacks("card that goes on anything and keeps its suit: a wild card names the suit"));
        }
        plan.say(&note, format!("@wild {}", note.rest()));
    }
    for note in plan.take("@wild") {
        let plural = if note.rest().ends_with('s') { "" } else { "s" };
        plan.say(&note, format!("{}{plural} are wild", note.rest()));
    }
    // To some a wild card only goes on anything, and the language has no such card.
    let is_open = names_suit.is_none() && !plan.is_mostly_standard && plan.notes.iter().all(Note::is_own);
    if let Some(note) = plan.notes.iter().find(|note| is_open && note.text.ends_with(" wild")) {
        let question = "whoever plays a wild card always names the suit to follow: is that meant?";
        return Err(plan.ask(Some(note), question, &["Whoever plays a wild card names the suit".to_owned()]));
    }
    if let Some(note) = names_suit.filter(|_| !plan.mentions(" wild")) {
        return Err(note.unread());
    }
    match plan.flag("@turn-up") {
        Some(note) if !plan.has("Must match the pile") => return Err(note.unread()),
        Some(note) => plan.say(&note, "1 card starts the pile"),
        // The first card needs one to match.
        None if plan.has("Must match the pile") && !plan.mentions("starts the pile") && !plan.is_mostly_standard => {
            plan.imply("1 card starts the pile");
        }
        None => {}
    }
    if plan.says("Option to draw") {
        plan.drop_inherited(|note| note.is("Option to draw"));
    }
    if let Some(note) = plan.flag("@replaces") {
        plan.say(&note, "After playing a card, draw 1 card");
    }
    // The language makes an empty deck anew, so the cards that are left in it are counted.
    let (ends, stays_empty) = (plan.flag("@deck-out"), plan.flag("@stock-ends"));
    let Some(note) = ends.clone().or(stays_empty) else { return Ok(()) };
    if plan.has("Hands are face down") {
        return Ok(());
    }
    let dealt = plan.find("Each player is dealt").map_or(0, |deal| deal.number()).saturating_mul(players);
    let gone = dealt.saturating_add(u32::from(plan.mentions("starts the pile")));
    let left = deck.size.and_then(|cards| cards.checked_sub(gone));
    let draw = plan.notes.iter_mut().find(|it| it.is("Option to draw") && it.text.contains(": draw 1 card"));
    let Some((left, draw)) = left.zip(draw) else { return Err(note.unread()) };
    draw.text = draw.text.replace(": draw", ": pay 1 stock and draw") + " and every other player loses 1 stock";
    // A game that ends only when a card is missing goes on for one more draw.
    plan.say(
        &note,
        format!("Each player starts with {} stock", left.saturating_add(u32::from(note.rest() == "short"))),
    );
    if ends.is_some() {
        plan.say(&note, "Stalemate if the player has no stock");
    }
    Ok(())
}

fn betting(plan: &mut Plan) -> Outcome {
    if let Some(bet) = plan.one("@bets")? {
        if !plan.has("@maybe no-raise") {
            return Err(plan.ask(
                Some(&bet),
                "what may a player do after a bet?",
                &["After a bet, call or fold".into()],
            ));
        }
        plan.drop_inherited(|note| note.is("Players bet"));
        plan.say(&bet, format!("Players bet {} at a time, up to 1 bet", bet.number()));
        if !plan.has("Played for") {
            plan.imply("Played for chips");
        }
    }
    Ok(())
}

fn tricks(plan: &mut Plan, deck: &Deck, players: u32) -> Outcome {
    let hand = plan.all("Each player is dealt").min_by_key(|deal| !deal.is_own()).map(Note::number);
    let hand = if hand == Some(0) { u32::try_from(deck.ranks.len()).ok() } else { hand };
    // "After five tricks" and "after five rounds" only say again that the hands are played out.
    let is_in_tricks = plan.has("Cards are played in tricks") || plan.has("Cards are played at once");
    let is_one_deal = is_in_tricks && !plan.has("Taken cards") && !plan.mentions("end the phase");
    plan.take_if(|it| (it.is("@tricks") || it.is("@rounds")) && is_one_deal && Some(it.number()) == hand);
    // So does "when you run out of cards", and in other games that is no end for want of pieces.
    let is_counted = ["Most", "Fewest", "Least", "@whoever-has-more"].iter().any(|it| plan.has(it));
    for note in plan.take_if(|it| is_counted && it.text == "@ends First with no cards VERDICT") {
        if !is_one_deal {
            plan.say(&note, "Stalemate if the player has no cards");
        }
    }
    for note in plan.take("@best-of") {
        if Some(note.number()) != hand {
            return Err(note.unread());
        }
        plan.say(&note, format!("First with {} tricks wins", note.number() / 2 + 1));
    }
    let is_teams = plan.has("Partners") && players == 4;
    for note in plan.notes.iter_mut().filter(|note| note.text.contains("@tricks-win ")) {
        let (count, words) = (note.number(), format!("@tricks-win {}", note.number()));
        // Of an odd number of tricks, one team has the majority in the end.
        let is_majority = is_teams && hand == Some(count.saturating_mul(2).saturating_sub(1));
        let measure = if is_teams { "team tricks" } else { "tricks" };
        let goal = if is_majority { "Most tricks".to_owned() } else { format!("First with {count} {measure}") };
        note.text = note.text.replace(&words, &goal);
    }
    // What is taken in such a game is tricks.
    for note in plan.notes.iter_mut().filter(|note| is_in_tricks && note.is("Most captures")) {
        note.text = note.text.replace("captures", "cards");
    }
    // Cards that were won lie in no hand. With a tie at stake, a trick is not always as many of them.
    if let Some(note) = plan.find("Most cards").filter(|_| is_one_deal && plan.has("A tied trick")) {
        plan.take("Most cards");
        plan.say(&note, "After taking a card, score 1 point");
        plan.say(&note, note.text.replace("cards", "points"));
    }
    if is_one_deal && !plan.is_mostly_standard {
        for note in plan.notes.iter_mut().filter(|note| note.is("Most cards") || note.is("@whoever-has-more")) {
            note.text = note.text.replace("Most cards", "Most tricks");
        }
    }
    Ok(())
}
