use serde_json::{Value, json};

use super::Page;
use crate::Game;
use crate::studio::desk::{replay, sitting_of};

const TRICKS: &str = "3-Player\nPlayed with a standard deck\nEach player is dealt 2 cards\nCards are played in tricks\n\
                      Must follow suit\nMost tricks wins";

/// A guest's own game against bots, after these moves.
fn after(moves: &str) -> Page {
    let mut sitting = sitting_of(&Game::parse(TRICKS).unwrap(), &[None], 1).unwrap();
    let moves: Vec<String> = moves.split(' ').map(str::to_owned).collect();
    assert_eq!(replay(&mut sitting.table, &moves), moves.len());
    Page::of_guest().open(json!({ "record": { "text": sitting.record() } })).unwrap()
}

fn hands(page: &Page) -> Value {
    page.look()["picture"]["cards"]["hands"].clone()
}

#[test]
fn a_page_cannot_tell_whether_a_bot_has_a_choice() {
    // In the first, the second seat has only one spade to follow with.
    let [one, other] = ["hearts", "spades"].map(|suit| {
        let page = after(&format!("deal:2-spades deal:3-spades deal:4-clubs deal:5-hearts deal:9-{suit} deal:6-clubs"));
        let why = |card| page.act(json!({ "why": { "targets": [format!("c{card}")] } })).unwrap();
        let reasons: Vec<Value> = (0..60).map(why).collect();
        page.make("2s");
        json!([reasons, page.look(), page.act(json!({ "look": { "at": 0 } })).unwrap(), page.studio.news(&page.key)])
    });
    assert_eq!(one, other);
    assert_eq!(one[1]["automatic"], "thought");
}

#[test]
fn dealing_is_no_move_of_its_own() {
    let page = Page::of_host().playing("limit-holdem", "guest");
    let guest = page.guest();
    assert_eq!((page.moves().as_str(), &hands(&page)[1]["unseen"]), ("", &json!(2)));
    page.make("call");
    guest.make("check");
    assert_eq!(page.moves(), "call check");
    assert_eq!(page.look()["picture"]["cards"]["table"]["cards"].as_array().unwrap().len(), 3);
    assert_eq!(guest.refusal(json!("undo")), "In a game with secrets and guests, every move stands.");
}

#[test]
fn an_edit_shows_no_card_of_the_deal_that_is_played_on() {
    let page = Page::of_guest().playing("limit-holdem", "guest");
    let (guest, text) = (page.guest(), Game::bundled("limit-holdem").unwrap().text().to_owned());
    page.make("call");
    let secret = hands(&guest)[1]["cards"].clone();
    page.edit(&format!("{text}\nHands are face up"));
    assert_ne!(hands(&page)[1]["cards"], secret);
    page.edit(&text);
    assert_eq!(hands(&guest)[1]["cards"], secret);

    // The end shows everything, so the game must not go on from there.
    guest.make("raise");
    page.make("fold");
    page.edit(&text.replace("up to 4 bets", "up to 1 bet"));
    assert_eq!(page.moves(), "");
    assert_ne!(hands(&guest)[1]["cards"], secret);
}

#[test]
fn cards_that_were_played_face_down_get_their_names() {
    let page = Page::of_host().playing("goofspiel", "guest");
    let guest = page.guest();
    page.make("q");
    assert_eq!(guest.moves(), "?");
    guest.make("2");
    assert_eq!([page.moves(), guest.moves()], ["QS 2H"; 2]);
}
