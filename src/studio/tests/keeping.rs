use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value, json};

use super::{Page, each};
use crate::studio::Refusal;
use crate::studio::shelf::MOST_DESKS;

fn file(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    json!({ "file": { "name": name, "bytes": STANDARD.encode(bytes) } })
}

fn link(json: &str) -> Value {
    json!({ "link": { "code": format!("1.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), 1))) } })
}

fn refusal(source: Value) -> String {
    Page::of_host().open(source).err().unwrap().to_string()
}

#[test]
fn a_link_and_a_record_hold_the_rules_the_start_and_the_moves() {
    let source =
        json!({ "rules": { "name": "own", "text": "Like Chess", "position": "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1" } });
    let page = Page::of_host().open(source).unwrap();
    page.make("e4");
    let code = page.act(json!({ "link": { "withMoves": true } })).unwrap();
    let linked = Page::of_host().open(json!({ "link": { "code": code } })).unwrap();
    let recorded = Page::of_host().open(file("own.json", page.look()["record"].as_str().unwrap())).unwrap();
    for other in [&linked, &recorded] {
        assert_eq!((other.moves(), &other.look()["picture"]), ("e2-e4".to_owned(), &page.look()["picture"]));
    }
    assert_eq!(each(&linked.look()["seats"], "occupant"), ["medium", "person"]);
}

#[test]
fn every_version_of_links_and_records_opens() {
    let page = Page::of_host()
        .open(json!({ "link": { "code": include_str!("../../../tests/links/version-1.txt") } }))
        .unwrap();
    assert_eq!((page.moves().as_str(), &page.look()["title"]), ("2,2 1,1 3,1", &json!("Tic-Tac-Toe")));
    for record in
        [include_str!("../../../tests/records/version-1.json"), include_str!("../../../tests/records/version-2.json")]
    {
        let games = |record: &str| serde_json::from_str::<Value>(record).unwrap()["games"].as_array().unwrap().clone();
        let kept = games(
            Page::of_host().open(file("old.json", record)).unwrap().act(json!("record")).unwrap().as_str().unwrap(),
        );
        assert!(kept.iter().map(|game| &game["moves"]).eq(games(record).iter().map(|game| &game["moves"])));
    }
}

#[test]
fn what_cannot_be_opened_is_refused_with_the_cause() {
    let whole = include_str!("../../../tests/links/version-1.txt").trim();
    for cut in 0..whole.len() {
        assert!(refusal(json!({ "link": { "code": whole[..cut] } })).starts_with("This link is broken."));
    }
    assert_eq!(
        refusal(json!({ "link": { "code": "2.abc" } })),
        "This link is of version 2: it needs a newer redscience."
    );
    assert_eq!(refusal(link(&" ".repeat(1 << 20))), "This link holds more than the limit of 256 KiB.");
    let twice = json!({ "name": "own", "rules": crate::DEFAULT_RULES, "moves": ["1,1", "1,1"] });
    assert_eq!(refusal(link(&twice.to_string())), "Move 2 of this link, `1,1`, is illegal.");
    assert_eq!(refusal(file("cut.json", "{\"format\":")), "`cut.json` is cut short, so it is not a whole record.");
    assert!(refusal(file("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0")).starts_with("`picture.png`: "));
    let faulty = Page::of_host().ask(json!({ "open": { "source": file("own.rules", "Quux 7") } })).unwrap();
    assert_eq!(faulty, json!({ "name": "own", "text": "Quux 7", "key": null, "notice": null, "isDraft": false }));
}

#[test]
fn room_is_made_only_by_games_that_their_pages_can_set_up_again() {
    let page = Page::of_guest();
    let (plain, secret) = (page.playing("tic-tac-toe", "easy"), page.playing("dark-hex", "easy"));
    secret.make("1,1");
    (1..MOST_DESKS).for_each(|_| drop(page.playing("tic-tac-toe", "guest")));
    assert_eq!((plain.act(json!("about")), secret.moves()), (Err(Refusal::Gone), "1,1".to_owned()));
    let another = json!({ "bundled": { "name": "hex" } });
    assert!(page.open(another.clone()).err().unwrap().to_string().starts_with("The studio is full"));
    assert!(Page { is_host: true, ..page }.open(another).is_ok());
}

#[test]
fn a_game_that_could_hold_up_the_studio_reaches_a_guest_by_no_way() {
    let text = "Like International-Draughts\nPlayed on squares (18,18)\nKing: Also Is royal";
    let host = Page::of_host().playing_by(text);
    let (record, code) =
        (host.act(json!("record")).unwrap(), host.act(json!({ "link": { "withMoves": true } })).unwrap());
    let guest = Page::of_guest().playing("hex", "easy");
    let sources = [
        json!({ "rules": { "name": "own", "text": text } }),
        json!({ "record": { "text": record } }),
        json!({ "link": { "code": code } }),
        file("own.rules", text),
    ];
    let refusals = sources.into_iter().map(|source| guest.open(source).err().unwrap().to_string());
    let checks = ["check", "advise"].map(|name| guest.ask(json!({ name: { "text": text } })).unwrap_err().to_string());
    for refusal in refusals.chain(checks).chain([guest.refusal(json!({ "edit": { "text": text } }))]) {
        assert!(refusal.contains("has at most 256 spots"), "{refusal}");
    }
}
