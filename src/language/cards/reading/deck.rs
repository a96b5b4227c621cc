//! The deck of a draft, and how it is dealt.

use crate::language::reader::{Note, Outcome, Plan};
use crate::language::source::listed;

const STANDARD: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"];

pub(super) struct Deck {
    /// From low to high. There are none if the deck is from a standard sentence.
    pub ranks: Vec<String>,
    pub size: Option<u32>,
}

/// Each rank of "1 to 9", "9 to ace" or "jack queen king".
fn ranks_in(text: &str) -> Option<Vec<String>> {
    let Some((low, high)) = text.split_once(" to ") else { return Some(text.split(' ').map(str::to_owned).collect()) };
    if let (Ok(low), Ok(high @ ..=128)) = (low.parse::<u32>(), high.parse::<u32>()) {
        return Some((low..=high).map(|rank| rank.to_string()).collect()).filter(|_| low < high);
    }
    let order: Vec<&str> = ["ace"].into_iter().chain(STANDARD).collect();
    let ranks = order.get(order.iter().position(|it| *it == low)?..=order.iter().rposition(|it| *it == high)?)?;
    Some(ranks.iter().map(|&rank| rank.to_owned()).collect())
}

fn written(ranks: &[String]) -> String {
    let numbers: Vec<usize> = ranks.iter().map_while(|rank| rank.parse().ok()).collect();
    let is_a_run = numbers.len() == ranks.len() && numbers.windows(2).all(|it| it[1].checked_sub(it[0]) == Some(1));
    match ranks {
        [low, .., high] if is_a_run => format!("{low} to {high}"),
        _ => listed(ranks, "and"),
    }
}

pub(super) fn complete(plan: &mut Plan, players: u32) -> Outcome<Deck> {
    let (told, suits, own) = (plan.one("@ranks")?, plan.one("@suits")?, plan.flag("@own-suit"));
    let mut deck = Deck { ranks: Vec::new(), size: None };
    if let Some(note) = &told {
        deck.ranks = ranks_in(note.rest()).ok_or_else(|| note.unread())?;
        let names: Vec<&str> = suits.iter().flat_map(|it| it.rest().split(' ')).collect();
        let has_suits = ["follow suit", "trumps", "in suit"].iter().any(|it| plan.mentions(it));
        let count = match &suits {
            Some(_) if names.len() > 1 => names.len() as u32,
            Some(suits) => suits.number(),
            None if own.is_some() => players + u32::from(plan.has("@prizes")),
            None if plan.has("@deck-size") => {
                (plan.find("@deck-size").map_or(0, |it| it.number()) / deck.ranks.len().max(1) as u32).max(1)
            }
            None if has_suits => 4,
            None => 1,
        };
        let suits = match count {
            _ if names.len() > 1 => format!(" in {}", listed(&names, "and")),
            1 => String::new(),
            _ => format!(" in {count} suits"),
        };
        plan.say(note, format!("Played with a deck of {}{suits}", written(&deck.ranks)));
        deck.size = count.checked_mul(deck.ranks.len() as u32);
        if deck.ranks.first().is_some_and(|rank| rank == "ace") {
            plan.take("Aces are low");
            if plan.has("@maybe aces-high") {
                plan.imply("Aces are high");
            }
        }
    } else if let Some(suits) = suits.filter(|it| it.rest() != "4") {
        return Err(plan.ask(
            Some(&suits),
            "which numbers are on the cards?",
            &["The cards are numbered 1 to 9".into()],
        ));
    } else if !plan.has("Played with") && !plan.has("Like") {
        plan.imply("Played with a standard deck");
    }
    if plan.says("Played with a deck") {
        plan.drop_inherited(|note| note.is("Played with"));
    }
    if plan.has("Played with a standard deck") {
        deck = Deck { ranks: STANDARD.map(str::to_owned).to_vec(), size: Some(52) };
    }
    if let Some(note) = plan.one("@deck-size")?.filter(|note| Some(note.number()) != deck.size) {
        return Err(plan.ask(Some(&note), "the ranks and suits do not make so many cards: which are there?", &[]));
    }
    deal(plan, &deck, players, own)?;
    Ok(deck)
}

fn deal(plan: &mut Plan, deck: &Deck, players: u32, own: Option<Note>) -> Outcome {
    // "Each player starts with 7 cards" is a standard sentence too, about a counter.
    for note in plan.take_if(|it| it.text.to_lowercase().contains("starts with ") && it.text.ends_with(" cards")) {
        if note.side.is_some() || !(note.is("Each player") || note.is("Starts with")) {
            return Err(note.unread());
        }
        plan.say(&note, format!("@deal {}", note.number()));
    }
    // "Deal all 52 cards" is no hand of 52.
    for note in plan.notes.iter_mut().filter(|it| it.is("@deal") && players > 1 && Some(it.number()) == deck.size) {
        note.text = "@deal-all".to_owned();
    }
    let (hand, all) = (plan.one("@deal")?, plan.flag("@deal-all"));
    if let Some(note) = own {
        if let Some(hand) = hand.filter(|hand| hand.number() as usize != deck.ranks.len()) {
            return Err(hand.unread());
        }
        plan.say(&note, "Each player is dealt a suit");
    } else if let Some(note) = hand {
        if plan.all("Each player is dealt").any(|it| it.is_own() && it.phase.is_none() && it.number() != note.number())
        {
            return Err(note.unread());
        }
        plan.say(&note, format!("Each player is dealt {} cards", note.number()));
    } else if let Some(note) = all {
        let each = deck.size.ok_or_else(|| note.unread())? / players;
        plan.say(&note, format!("Each player is dealt {each} cards"));
    }
    // With no card left over, it is the last one dealt that is turned up.
    let dealt = plan.find("Each player is dealt").map(|hand| hand.number().saturating_mul(players));
    if dealt.is_some() && dealt == deck.size {
        for note in plan.take("A card is turned up for trumps") {
            plan.say(&note, "The last card dealt is shown for trumps");
        }
    }
    Ok(())
}
