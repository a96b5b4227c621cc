//! The cards of a draft: its deck, and the way of playing them that its sentences add up to.

use crate::language::reader::{Outcome, Plan};

pub(in crate::language) fn complete(plan: &mut Plan) -> Outcome {
    if !plan.is_about("cards") || plan.size.is_some() && !plan.mentions("dealt") {
        return Ok(());
    }
    if !plan.has("Played with") && !plan.has("Like") {
        plan.imply("Played with a standard deck");
    }
    if plan.says("Played with a deck") {
        plan.drop_inherited(|note| note.is("Played with"));
    }
    let deck = plan.find("Played with").unwrap_or_default();
    let cards = match deck.numbers()[..] {
        [low, high] if deck.text.ends_with(&high.to_string()) => Some((high + 1).saturating_sub(low)),
        _ => deck.text.contains("standard").then_some(52),
    };
    let players = plan.colors.len().max(1) as u32;
    if let Some(note) = plan.flag("@deal-all") {
        let each = cards.ok_or_else(|| note.unread())? / players;
        plan.say(&note, format!("Each player is dealt {each} cards"));
    }
    let (higher, plays) = (plan.flag("@higher-card"), plan.flag("@plays-cards"));
    if let Some(note) = plan.flag("@flip-top") {
        plan.say(&note, "Hands are face down");
        plan.say(&note, "Cards are played at once");
    } else if let Some(note) = higher.filter(|_| !plan.has("Cards are played")) {
        plan.say(&note, "Cards are played in tricks");
    }
    if !plan.has("Cards are played") && !plan.is_mostly_standard && !plan.has("Option to") && !plan.mentions(" bet") {
        let answers = ["The highest card takes the trick", "Play a card that matches the top card in suit or rank"]
            .map(str::to_owned);
        return Err(plan.ask(plays.as_ref(), "how are the cards played?", &answers));
    }
    if !plan.mentions("dealt") && !plan.is_mostly_standard {
        return Err(plan.ask(
            None,
            "how many cards does each player get?",
            &[5, 7].map(|it| format!("Deal {it} cards each")),
        ));
    }
    if plan.says("Option to draw") {
        plan.drop_inherited(|note| note.is("Option to draw"));
    }
    if plan.has("Must match the pile") && !plan.mentions("starts the pile") && plan.has("@maybe pile") {
        plan.imply("1 card starts the pile");
    }
    // The language makes an empty deck anew, so the cards that are left in it are counted.
    if let Some(note) = plan.flag("@deck-out").filter(|_| plan.has("Option to draw")) {
        let dealt = plan.find("Each player is dealt").map_or(0, |deal| deal.number()).saturating_mul(players);
        let left = cards
            .and_then(|cards| cards.checked_sub(dealt.saturating_add(u32::from(plan.mentions("starts the pile")))));
        let draw = plan.notes.iter_mut().find(|it| it.is("Option to draw") && it.text.contains(": draw 1 card"));
        let Some((left, draw)) = left.zip(draw) else { return Err(note.unread()) };
        draw.text += " and every player loses 1 stock";
        plan.say(&note, format!("Each player starts with {left} stock"));
        plan.say(&note, "Stalemate if the player has no stock");
    }
    Ok(())
}
