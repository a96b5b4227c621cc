//! Rolling, and keeping the rolls to come from those who play.

use serde_json::{Value, json};

use super::{Page, each};

fn seed_in(record: &Value) -> u64 {
    serde_json::from_str::<Value>(record.as_str().unwrap()).unwrap()["games"][0]["seed"].as_u64().unwrap()
}

/// Makes the first of the moves on offer.
fn make_any(page: &Page) {
    page.make(page.look()["turn"]["choices"][0]["text"].as_str().unwrap());
}

#[test]
fn a_roll_is_asked_for_as_a_whole_and_cannot_be_chosen() {
    let page = Page::of_host().playing("backgammon", "person");
    page.act(json!("advance")).unwrap();
    assert_eq!(page.moves(), "");
    assert_eq!(page.try_move("roll:6").unwrap_err().to_string(), "The roll comes first.");
    assert_eq!(page.act(json!({ "evaluate": {} })).unwrap(), Value::Null);
    let look = page.make("roll").look();
    assert_eq!(
        (&look["at"], &look["moves"][0]["isRoll"], &look["turn"]["isRoll"]),
        (&json!(1), &json!(true), &json!(false))
    );
}

#[test]
fn a_bot_rolls_when_the_page_asks_it_to_go_on() {
    let page = Page::of_host().playing("snakes-and-ladders", "random");
    page.make("roll");
    for automatic in ["move", "roll", "move"] {
        assert_eq!(page.look()["automatic"], automatic);
        page.act(json!("advance")).unwrap();
    }
    assert_eq!(page.look()["turn"]["isRoll"], true);
}

#[test]
fn nobody_but_the_host_learns_the_seed_of_a_game_with_guests() {
    let maker = Page::of_guest().playing("backgammon", "person");
    let known = seed_in(&maker.look()["record"]);
    maker.act(json!({ "seat": { "seat": 1, "occupant": "guest" } })).unwrap();
    let seed = seed_in(&Page { is_host: true, ..maker.clone() }.look()["record"]);
    assert!(seed != known && seed != 0);
    for page in [maker.guest(), maker] {
        assert_eq!([seed_in(&page.look()["record"]), seed_in(&page.act(json!("record")).unwrap())], [0, 0]);
    }
}

#[test]
fn with_guests_a_move_stands_once_the_dice_have_fallen() {
    let host = Page::of_host().playing("backgammon", "guest");
    let guest = host.guest();
    assert_eq!(guest.try_move("roll").unwrap_err().to_string(), "It is not your turn.");
    while host.look()["due"] == 0 {
        make_any(&host);
    }
    assert_eq!(host.look()["canUndo"], true);
    guest.make("roll");
    assert!(host.refusal(json!("undo")).contains("once the dice have been rolled"));
}

#[test]
fn a_link_keeps_the_rolls_and_seats_whoever_is_to_roll() {
    let page = Page::of_host().playing("backgammon", "person");
    while page.look()["due"] == 0 {
        make_any(&page);
    }
    let code = page.act(json!({ "link": { "withMoves": true } })).unwrap();
    let opened = page.open(json!({ "link": { "code": code } })).unwrap();
    assert_eq!(opened.moves(), page.moves());
    assert_eq!(each(&opened.look()["seats"], "occupant"), ["medium", "person"]);
}

#[test]
fn a_review_counts_moves_as_the_list_does() {
    let page = Page::of_host().playing("backgammon", "person");
    page.make("roll");
    make_any(&page);
    page.act(json!("resign")).unwrap();
    let review = page.act(json!("review")).unwrap();
    assert_eq!(review["points"].as_array().unwrap().iter().map(|it| &it["at"]).collect::<Vec<_>>(), [1]);
}

#[test]
fn pointing_at_anything_is_answered() {
    for name in ["nim", "kalah", "pig", "ludo"] {
        let page = Page::of_host().playing(name, "person");
        for targets in ["", "s0", "s9999", "r7 s1", "s1 f0", "f9", "t0.0", "t4294967295.1", "t1.9"] {
            let why = page.act(json!({ "why": { "targets": targets.split(' ').collect::<Vec<_>>() } })).unwrap();
            assert!(why.as_str().unwrap().len() > 10, "{name}: {targets}");
        }
    }
}
