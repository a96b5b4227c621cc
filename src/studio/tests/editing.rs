use serde_json::{Value, json};

use super::{Page, each};
use crate::DEFAULT_RULES;

fn point(text: &str, words: &str) -> Value {
    let at = text[..text.find(words).unwrap()].encode_utf16().count();
    Page::of_host().ask(json!({ "point": { "text": text, "at": at } })).unwrap()
}

#[test]
fn a_game_goes_on_under_new_rules_and_what_they_cut_off_comes_back() {
    let page = Page::of_host().playing("tic-tac-toe", "person");
    page.make("1,1 3,3 2,1");
    assert_eq!(page.edit(&DEFAULT_RULES.replace("(3,3)", "(4,4)"))["notice"], Value::Null);
    let notice = &page.edit(&DEFAULT_RULES.replace("(3,3)", "(3,2)"))["notice"];
    assert!(notice.as_str().unwrap().starts_with("These rules allow 1 of the game's 3 moves."));
    assert_eq!(page.edit("Quux the wibble 7")["isValid"], false);
    assert_eq!(page.moves(), "1,1");
    page.edit(DEFAULT_RULES);
    assert_eq!(page.moves(), "1,1 3,3 2,1");
}

#[test]
fn seats_follow_the_number_of_players() {
    let page = Page::of_host().playing("gomoku", "easy");
    let occupants = |text: &str| each(&page.edit(text)["look"]["seats"], "occupant").join(" ");
    assert_eq!(occupants("Like three-player-gomoku"), "person easy easy");
    assert_eq!(occupants("Like peg-solitaire"), "person");
}

#[test]
fn errors_come_at_once_and_their_fixes_later_in_the_units_of_a_browser() {
    let text = format!("# 🎲 é\n{DEFAULT_RULES}First with no Circel loses\n");
    let units: Vec<u16> = text.encode_utf16().collect();
    let words =
        |span: &Value| String::from_utf16_lossy(&units[span[0].as_u64().unwrap() as _..span[1].as_u64().unwrap() as _]);
    let checked = Page::of_host().ask(json!({ "check": { "text": text } })).unwrap();
    assert_eq!(words(&checked["marks"][0]["span"]), "# 🎲 é");
    assert_eq!((words(&checked["faults"][0]["span"]).as_str(), &checked["faults"][0]["fixes"]), ("Circel", &json!([])));
    let fix = &Page::of_host().ask(json!({ "advise": { "text": text } })).unwrap()[0]["fixes"][0];
    assert_eq!((words(&fix["span"]).as_str(), &fix["text"]), ("Circel", &json!("Circle")));
    for at in (0..8).chain([usize::MAX]) {
        assert!(Page::of_host().ask(json!({ "complete": { "text": text, "at": at } })).is_ok());
    }
}

#[test]
fn trial_games_are_played_for_advice_and_not_for_a_keystroke() {
    let text = "Played on squares (3,3)\nFirst to reach the center wins";
    let ask = |name: &str| Page::of_host().ask(json!({ name: { "text": text } })).unwrap();
    assert_eq!(ask("check")["faults"], json!([]));
    assert_eq!(ask("advise")[0]["line"], 2);
}

#[test]
fn a_rule_is_about_its_spots_and_pieces() {
    let text = "# é🎲\nPlayed on squares (3,3)\nKing: Black starts on the home row except a1; Moves adjacent\n\
                Pawn: White starts on the home row; Becomes King on the far row\nFirst to reach the center wins";
    let subject = |words: &str| point(text, words)["subject"].clone();
    assert_eq!(subject("Black starts"), json!({ "spots": [1, 2], "kinds": [0], "colors": ["black"] }));
    assert_eq!(subject("White starts"), json!({ "spots": [6, 7, 8], "kinds": [1], "colors": ["white"] }));
    assert_eq!(subject("Becomes"), json!({ "spots": [0, 1, 2, 6, 7, 8], "kinds": [0, 1], "colors": [] }));
    assert_eq!(subject("Pawn:")["kinds"], json!([1]));
    assert_eq!(subject("First"), json!({ "spots": [4], "kinds": [], "colors": [] }));
    assert_eq!(subject("Played")["spots"].as_array().unwrap().len(), 9);
    assert_eq!(point(text, "# é"), Value::Null);

    // The board on the page may be that of another text.
    let faulty = point(&format!("{text}\nNonsense here"), "First");
    assert!(faulty["gloss"]["meaning"].is_string() && faulty["subject"].is_null());
}

#[test]
fn a_draft_plays_and_what_is_handed_on_is_its_reading() {
    let draft =
        "the board is 10 by 10\n2 players\nyou take turns putting your piece down\nif you get 5 in a row you win!";
    let page = Page::of_host().playing_by(draft);
    page.make("5,5");
    let checked = page.edit(draft);
    assert_eq!((&checked["isValid"], &checked["faults"]), (&json!(true), &json!([])));
    assert!(checked["reading"]["rules"].as_str().unwrap().contains("Played on squares (10,10)"));

    let record = page.act(json!({ "record": null })).unwrap();
    let code = page.act(json!({ "link": { "withMoves": true } })).unwrap();
    for source in [json!({ "record": { "text": record } }), json!({ "link": { "code": code } })] {
        let opened = page.ask(json!({ "open": { "source": source } })).unwrap();
        assert!(opened["key"].is_string() && opened["isDraft"] == false);
        assert!(!opened["text"].as_str().unwrap().contains("10 by 10"));
    }
    assert_eq!(page.edit(checked["reading"]["file"].as_str().unwrap())["reading"], Value::Null);
    assert_eq!(page.moves(), "5,5");
}
