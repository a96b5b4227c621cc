//! Asks for cards, bets and numbers, and reads them as people type them.

use super::card_words::{Mention, mentions, number, rank, words};
use super::question::{Answer, Question, after};
use super::reader::{Reading, Refusal, attempted};
use super::spelling::spell;
use crate::engine::{Attempt, Bet, Choosing, Move, MoveKind, State};
use crate::language::cards_in_words;
use crate::language::english::{counted, with_article};
use crate::language::source::listed;
use crate::language::spelling::singular;
use crate::rules::{Card, CardSet, Deck, GiveTo, MAX_CHOICE, Neighbor, PlayedTo, cards_in};
use crate::scene::{CardFace, SUIT_SYMBOLS, bet_in_words, price_of};
use crate::sole::sole;

/// The cards that can be played are listed at the prompt if they are no more.
const MOST_LISTED: usize = 5;

/// The cards that the legal moves are about, each once.
fn open_cards(legal: &[Move]) -> CardSet {
    let has_a_card = |it: &&Move| matches!(it.kind(), MoveKind::Card | MoveKind::Deal);
    legal.iter().filter(has_a_card).map(|it| usize::from(it.card())).collect()
}

fn verb(to: GiveTo) -> &'static str {
    match to {
        GiveTo::Play => "play",
        GiveTo::Pile => "discard",
        GiveTo::Stake => "stake",
        GiveTo::Neighbor(_) => "pass",
    }
}

/// What has to be done to give up so many cards, and the form of an entry that does it.
pub(super) fn giving(state: &State, to: GiveTo, owed: u16) -> (String, String) {
    let legal = state.legal_moves();
    let whither = match to {
        GiveTo::Neighbor(Neighbor::Next) => " to the next player",
        GiveTo::Neighbor(Neighbor::Previous) => " to the previous player",
        GiveTo::Neighbor(Neighbor::Across) => " across the table",
        GiveTo::Play | GiveTo::Pile | GiveTo::Stake => "",
    };
    let example: Vec<String> = legal.iter().take(owed.into()).map(|&it| spell(state.game(), it)).collect();
    let form = if example.len() == 1 { "a card" } else { "cards" };
    let task = format!("{} {}{whither}", verb(to), counted(example.len(), "card"));
    (task, format!("{form} (like {})", example[..example.len().min(3)].join(" ")))
}

/// The same for setting a counter.
pub(super) fn numbering(state: &State, counter: usize) -> (String, String) {
    let open: Vec<u32> = state.legal_moves().iter().map(|it| it.value()).collect();
    let (least, most) = (open.first().copied().unwrap_or(0), open.last().copied().unwrap_or(0));
    let barred = (least..most).find(|it| !open.contains(it)).map(|it| format!(", but not {it}")).unwrap_or_default();
    let noun = with_article(&singular(&state.game().rules().counters[counter].name));
    (format!("choose {noun} from {least} to {most}{barred}"), "a number".to_owned())
}

/// What the turn is for, if it can only play a card to a trick.
pub(super) fn task(state: &State, legal: &[Move]) -> Option<String> {
    let (rules, play) = (state.game().rules().cards.as_ref()?, state.card_play()?);
    if play.goes_to != Some(PlayedTo::Tricks) || legal.iter().any(|it| it.kind() != MoveKind::Card) {
        return None;
    }
    let led = state.trick().first().filter(|_| !rules.at_once).map(|&(_, lead)| rules.deck.suit_of(lead));
    Some(match led {
        _ if rules.at_once => "play a card face down".to_owned(),
        None => "lead a card".to_owned(),
        Some(led) if play.must_follow && open_cards(legal).is_subset(&rules.deck.of_suit(led)) => {
            "follow suit".to_owned()
        }
        Some(_) => "play a card".to_owned(),
    })
}

/// The cards and bets that are open, as they are typed.
pub(super) fn forms(state: &State, legal: &[Move]) -> Vec<String> {
    let cards = cards_in(open_cards(legal)).map(|card| spell(state.game(), Move::of_card(card, None)));
    let mut forms: Vec<String> = cards.collect();
    if forms.len() > MOST_LISTED {
        forms = vec![format!("a card (like {})", forms[0])];
    }
    forms.extend(legal.iter().filter(|it| it.kind() == MoveKind::Bet).map(|it| bet_in_words(state, it.bet())));
    forms
}

/// Whether a letter that is a command elsewhere would be meant as a rank: a card is due, or the hand has that rank.
pub(super) fn is_a_rank(letter: &str, state: &State) -> bool {
    let Some(cards) = state.game().deck().and_then(|deck| rank(letter, deck)) else { return false };
    !state.awaits_chance() && (hand(state).intersects(&cards) || !open_cards(&state.legal_moves()).is_empty())
}

/// That of the seat to move.
fn hand(state: &State) -> CardSet {
    state
        .layout()
        .zip(state.actor())
        .and_then(|(layout, actor)| layout.hands.get(actor).copied())
        .unwrap_or(CardSet::EMPTY)
}

fn checked(state: &State, chosen: Move) -> Reading {
    attempted(state, &Attempt::Word(chosen))
}

/// The number, the bet or the cards that an entry names, if it is meant as such.
pub(super) fn read(text: &str, state: &State) -> Option<Reading> {
    let choice = state.effect_choice().map(|choice| choice.what);
    if let Some(Choosing::Number(counter)) = choice {
        return read_number(text, &state.game().rules().counters[counter].name).map(|it| checked(state, it));
    }
    let (deck, words, legal) = (state.game().deck()?, words(text), state.legal_moves());
    let (verb, most) = match choice {
        _ if state.awaits_chance() => ("deal", 1),
        Some(Choosing::Card { to, owed }) => (verb(to), owed.into()),
        _ => ("play", 1),
    };
    let is_due = !open_cards(&legal).is_empty();
    if let Some(word) = read_word(&words, state, &legal, is_due) {
        return Some(checked(state, word));
    }
    let mentions = mentions(words.strip_prefix(&[verb.to_owned()]).unwrap_or(&words), deck)?;
    // Beside a board, `3 4` and `d4` are more likely spots, unless the hand has such cards.
    let is_held = || mentions.len() <= most && mentions.iter().all(|it| it.cards.intersects(&hand(state)));
    let could_be_spots = !state.game().rules().lacks_pieces() && !state.awaits_chance() && ends_in_a_digit(text);
    if could_be_spots && !(is_due && is_held()) {
        return None;
    }
    Some(match mentions.len() {
        count if count <= most => read_cards(&mentions, state, deck, &legal),
        _ if most == 1 => Err(Refusal::Illegal("enter one card at a time".to_owned())),
        _ => Err(Refusal::Illegal(format!("that is too many: {verb} {}", counted(most, "card")))),
    })
}

fn ends_in_a_digit(text: &str) -> bool {
    text.trim_end().ends_with(|letter: char| letter.is_ascii_digit())
}

/// `3`, `bid 3` or `nil`.
fn read_number(text: &str, counter: &str) -> Option<Move> {
    let text = text.to_lowercase();
    let is_filler = |word: &&str| ["choose", counter, &singular(counter)].contains(word);
    let words: Vec<&str> = text.split([' ', ':']).filter(|word| !word.is_empty()).skip_while(is_filler).collect();
    match words[..] {
        ["nil" | "none"] => Some(Move::choose(0)),
        [word] => number(word).map(|number| Move::choose(number.min(MAX_CHOICE + 1))),
        _ => None,
    }
}

/// A bet, perhaps with its price, or where no card is due, the initial of a bet or an option.
fn read_word(words: &[String], state: &State, legal: &[Move], card_is_due: bool) -> Option<Move> {
    let mut open = legal.iter().copied().filter(|it| matches!(it.kind(), MoveKind::Bet | MoveKind::Option));
    match words {
        [word, chips] => open.find(|it| {
            it.kind() == MoveKind::Bet && it.bet().word() == word && number(chips) == Some(price_of(state, it.bet()))
        }),
        [word] if let Some(bet) = Bet::ALL.into_iter().find(|bet| bet.word() == word) => {
            state.game().has_betting().then(|| Move::of_bet(bet))
        }
        [letter] if letter.len() == 1 && !card_is_due => {
            sole(open.filter(|&it| state.game().notation(it).starts_with(letter.as_str())))
        }
        _ => None,
    }
}

/// Each card is judged by itself, since a position with its secrets taken out is not for playing on.
fn read_cards(mentions: &[Mention], state: &State, deck: &Deck, legal: &[Move]) -> Reading {
    let (mut moves, mut left) = (Vec::new(), deck.all());
    for (index, &Mention { cards, named }) in mentions.iter().enumerate() {
        let choices = [cards & left & open_cards(legal), cards & left & hand(state), cards & left];
        let fitting: Vec<Card> = choices.into_iter().find(|it| !it.is_empty()).into_iter().flat_map(cards_in).collect();
        let reading = match fitting[..] {
            [] => Err(Refusal::Illegal("that is the same card twice".to_owned())),
            [only] => one_card(state, deck, legal, only, named),
            _ if !choices[0].is_empty() => Err(which_card(state, deck, legal, &fitting, named)),
            [first, ..] if !choices[1].is_empty() || state.awaits_chance() => {
                one_card(state, deck, legal, first, named)
            }
            _ => Err(Refusal::Illegal(format!("you hold no {}", cards_in_words(deck, cards, "and")))),
        };
        if index + 1 == mentions.len() {
            return after(&moves, reading);
        }
        moves.extend(reading.map_err(|refusal| Refusal::Illegal(refusal.to_string()))?);
        left -= CardSet::single(fitting[0].into());
    }
    Ok(moves)
}

fn one_card(state: &State, deck: &Deck, legal: &[Move], card: Card, named: Option<u8>) -> Reading {
    if state.awaits_chance() && named.is_none() {
        return checked(state, Move::deal(card));
    }
    if named.is_some() || !legal.contains(&Move::of_card(card, Some(0))) {
        return checked(state, Move::of_card(card, named));
    }
    let answer = |(suit, name): (u8, &String)| Answer {
        label: name.clone(),
        words: words_for_suit(name),
        reading: checked(state, Move::of_card(card, Some(suit))),
    };
    let example = format!("{} {}", CardFace::of(deck, card).code, deck.suits[0]);
    Err(Refusal::Unclear(Question {
        topic: "which suit do you name".to_owned(),
        complaint: format!("the {} is wild, so name a suit, as in {example}", deck.name(card)),
        answers: (0..).zip(&deck.suits).map(answer).collect(),
        standard: None,
    }))
}

fn which_card(state: &State, deck: &Deck, legal: &[Move], cards: &[Card], named: Option<u8>) -> Refusal {
    let answer = |&card: &Card| {
        let face = CardFace::of(deck, card);
        let words = [face.drawn(true), face.code.clone(), face.name, face.rank, deck.notation(card)];
        let words = words.into_iter().chain(face.suit.iter().flat_map(|suit| words_for_suit(suit))).collect();
        Answer { label: face.code, words, reading: one_card(state, deck, legal, card, named) }
    };
    let answers: Vec<Answer> = cards.iter().map(answer).collect();
    let complaint = format!("say which card: {}", listed(answers.iter().map(|answer| &answer.label), "or"));
    Refusal::Unclear(Question { topic: "which card".to_owned(), complaint, answers, standard: None })
}

fn words_for_suit(name: &str) -> Vec<String> {
    let symbols = SUIT_SYMBOLS.iter().filter(|(known, _)| *known == name).flat_map(|(_, symbols)| *symbols);
    [name.to_owned(), singular(name)].into_iter().chain(name.chars().take(1).chain(symbols).map(String::from)).collect()
}
