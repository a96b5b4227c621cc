use serde_json::{Value, json};

use super::Page;
use crate::studio::Refusal;

/// All that a page can learn of its desk, but for the keys, which are drawn at random.
fn knowledge(page: &Page) -> Value {
    let mut looks: Vec<Value> = (0..6).map(|at| page.act(json!({ "look": { "at": at } })).unwrap()).collect();
    looks.iter_mut().for_each(|look| look["seats"][1]["key"] = Value::Null);
    let reasons: Vec<_> = (0..9).map(|it| page.act(json!({ "why": { "targets": [format!("s{it}")] } })).ok()).collect();
    json!([looks, reasons, page.studio.news(&page.key), page.act(json!("about")).unwrap()])
}

#[test]
fn games_that_differ_only_in_secrets_look_alike() {
    // In the second, the guest first bumps into the host's mark.
    let [one, other] = ["3,3", "2,2 1,3"].map(|secret| {
        let host = Page::of_host().playing("phantom-tic-tac-toe", "guest");
        let guest = host.guest();
        host.make("2,2");
        guest.make(secret);
        (knowledge(&host), knowledge(&guest))
    });
    assert_eq!(one.0, other.0);
    assert_ne!(one.1, other.1);

    let [one, other] = ["rock", "paper"].map(|secret| {
        let host = Page::of_host().playing("rock-paper-scissors", "guest");
        let guest = host.guest();
        host.make(secret);
        knowledge(&Page { seat: Some(0), ..guest })
    });
    assert_eq!(one, other);
}

#[test]
fn a_bots_tries_cannot_be_counted() {
    let page = Page::of_host().playing("phantom-tic-tac-toe", "random");
    let mut tries = 0;
    for _ in 0..20 {
        page.act(json!("new")).unwrap();
        page.make("2,2").act(json!("advance")).unwrap();
        assert_eq!(page.moves(), "2,2 ?");
        tries += page.act(json!("record")).unwrap().as_str().unwrap().matches("\"2,2\"").count() - 1;
    }
    assert!(tries > 0);
}

#[test]
fn a_guest_gets_neither_record_nor_moves_until_the_end() {
    let host = Page::of_host().playing("rock-paper-scissors", "guest");
    let (guest, with_moves) = (host.guest(), json!({ "link": { "withMoves": true } }));
    host.make("rock");
    for act in [json!("record"), with_moves.clone()] {
        assert_eq!(guest.refusal(act.clone()), "The moves are secret until the game is over.");
        assert!(host.act(act).is_ok());
    }
    assert_eq!([&host.look()["record"], &guest.look()["record"]], [&Value::Null; 2]);
    assert!(host.refusal(json!({ "evaluate": {} })).starts_with("Only the seat to move"));
    let bare = guest.act(json!({ "link": { "withMoves": false } })).unwrap();
    assert_eq!(guest.open(json!({ "link": { "code": bare } })).unwrap().moves(), "");
    guest.make("paper");
    assert!(guest.act(with_moves).is_ok() && guest.look()["record"].is_string());
}

#[test]
fn a_guest_acts_only_for_their_own_seat() {
    let host = Page::of_host().playing("tic-tac-toe", "guest");
    let guest = host.guest();
    assert_eq!(guest.try_move("1,1").unwrap_err().to_string(), "It is not your turn.");
    assert_eq!(guest.refusal(json!("resign")), "It is not your turn.");
    host.make("1,1");
    assert_eq!(host.try_move("2,2").unwrap_err().to_string(), "It is not your turn.");
    assert_eq!(guest.refusal(json!("undo")), "The last move is not yours to undo.");
    let (seat, edit) =
        (json!({ "seat": { "seat": 0, "occupant": "guest" } }), json!({ "edit": { "text": "Like Hex" } }));
    for act in [json!("new"), seat, edit] {
        assert!(guest.refusal(act).starts_with("Only whoever set up this game"));
    }
    assert_eq!(guest.look()["seats"][1]["key"], Value::Null);
    let forged = Page { key: format!("{}.guess", guest.key.split('.').next().unwrap()), ..guest.clone() };
    assert_eq!(forged.act(json!({ "look": {} })), Err(Refusal::Unseated));
    host.act(json!({ "seat": { "seat": 1, "occupant": "easy" } })).unwrap();
    assert_eq!(guest.act(json!({ "look": {} })), Err(Refusal::Unseated));
}

#[test]
fn a_guest_who_invites_cannot_look_through_the_link() {
    let maker = Page::of_guest().playing("dark-hex", "guest");
    let link = Page { key: maker.look()["seats"][1]["key"].as_str().unwrap().into(), ..maker.clone() };
    let friend = maker.guest();
    assert_eq!(link.act(json!({ "look": {} })), Err(Refusal::Unseated));
    assert_eq!(maker.look()["seats"][1]["key"], Value::Null);

    // Nor by taking the seat, or the cloak away.
    maker.make("1,1");
    friend.make("2,2");
    let text = maker.act(json!("about")).unwrap()["text"].as_str().unwrap().to_owned();
    assert_eq!(maker.edit("Like Hex")["look"]["moves"], json!([]));
    maker.edit(&format!("# A remark\n{text}"));
    assert_eq!((maker.moves().as_str(), friend.moves().as_str()), ("1,1 ?", "? 2,2"));
    maker.edit("Like Hex");
    maker.act(json!({ "seat": { "seat": 1, "occupant": "person" } })).unwrap();
    assert_eq!(maker.edit(&text)["look"]["moves"], json!([]));
}

#[test]
fn people_at_one_screen_see_nothing_until_it_is_handed_over() {
    let page = Page::of_host().playing("dark-hex", "person");
    let [first, second] = [0, 1].map(|seat| Page { seat: Some(seat), ..page.clone() });
    assert_eq!((&page.look()["handOverTo"], &page.look()["turn"]), (&json!(0), &Value::Null));
    assert!(page.try_move("1,1").is_err());
    assert_eq!(first.try_move("1,1").unwrap()["handOverTo"], 1);
    assert_eq!([&page.look()["picture"]["pieces"], &second.look()["picture"]["pieces"]], [&json!([]); 2]);
}
