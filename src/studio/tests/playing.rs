use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Page, each};
use crate::engine::{Game, Random};
use crate::language::Library;
use crate::studio::{Answer, Caller, Lane, Refusal};

/// Between them these have options, picks, choices of color and pieces of several shapes.
const UNUSUAL: [&str; 4] = [
    include_str!("../../../games/pentago.rules"),
    include_str!("../../../games/crazyhouse.rules"),
    "Played on squares (3,3)\nPlayers choose color\nSquare and Ring: 2 black and 2 white start in reserve\nFirst 3-in-a-row wins",
    "Played on squares (4,4)\nDot: 2 of each color start in reserve\n\
     Bar: 2 of each color start in reserve; Takes up a 3x1 block; May be turned\nFirst with no legal move loses",
];

#[test]
fn each_legal_move_has_a_way_and_no_way_begins_another() {
    for text in UNUSUAL {
        let (page, game, mut random) = (Page::of_host().playing_by(text), Game::parse(text).unwrap(), Random::new(1));
        let mut state = game.start();
        for _ in 0..60 {
            let Some(chosen) = random.pick(&state.legal_moves()) else { break };
            let look = page.look();
            if look["automatic"].is_string() {
                page.act(json!("advance")).unwrap();
            } else {
                let choices = &look["turn"]["choices"];
                let legal: Vec<String> = state.legal_moves().into_iter().map(|it| game.notation(it)).collect();
                assert_eq!(each(choices, "text"), legal);
                let ways = choices.as_array().unwrap().iter().flat_map(|choice| choice["ways"].as_array().unwrap());
                let mut ways: Vec<String> = ways.map(|way| way.to_string().replace(']', ",")).collect();
                ways.sort();
                assert!(ways.windows(2).all(|pair| !pair[1].starts_with(&pair[0])), "{ways:?}");
                page.make(&game.notation(chosen));
            }
            state.apply(chosen);
        }
    }
}

#[test]
fn pointing_that_makes_no_move_is_told_why() {
    let why = |game: &str, moves: &str, targets: &[&str]| {
        let page = Page::of_host().playing(game, "person");
        page.make(moves).act(json!({ "why": { "targets": targets } })).unwrap()
    };
    assert_eq!(why("tic-tac-toe", "1,1", &["s0"]), "(1,1) is occupied.");
    assert_eq!(why("connect-four", "1 1 1 1 1 1", &["s7"]), "Stack 1 is full.");
    assert_eq!(why("chess", "e4", &["s0"]), "The piece on a1 is not yours.");
    assert_eq!(why("chess", "e4", &["s56"]), "The piece on a8 has no legal move.");
    assert_eq!(why("chess", "e4", &["s32"]), "There is no piece on a5: choose one first.");
    assert_eq!(why("chess", "e4 f5 Qh5", &["s48"]), "You are in check, and the piece on a7 has no move that ends it.");
    assert_eq!(why("chess", "e4", &["s57", "s41"]), "The piece on b8 cannot move that way.");
    assert_eq!(why("chess", "e4", &["s9999", "r9999", "?"]), "That piece cannot be placed now.");
}

#[test]
fn a_move_is_made_once_and_only_in_its_position() {
    let page = Page::of_host().playing("nine-mens-morris", "person");
    let first = json!({ "move": { "stamp": page.look()["stamp"], "text": "1,1" } });
    page.act(first.clone()).unwrap();
    assert_eq!(page.act(first), Err(Refusal::Stale));
    assert_eq!((page.moves().as_str(), &page.look()["words"]), ("a1", &json!("White piece to a1\n")));
}

#[test]
fn bots_and_chaos_move_when_asked_and_people_never() {
    let page = Page::of_host().playing("chaos-connect-four", "easy");
    page.make("4");
    assert_eq!(page.try_move("4").unwrap_err().to_string(), "It is not your turn.");
    (0..4).for_each(|_| drop(page.act(json!("advance")).unwrap()));
    assert_eq!(page.look()["moves"].as_array().unwrap().len(), 3);
    page.act(json!("undo")).unwrap();
    assert_eq!(page.moves(), "");
}

#[test]
fn no_seat_takes_a_program() {
    let page = Page::of_host().playing("tic-tac-toe", "person");
    assert!(page.refusal(json!({ "seat": { "seat": 1, "occupant": "engine:true" } })).starts_with("No bot is called"));
    assert_eq!(page.refusal(json!({ "seat": { "seat": 2, "occupant": "easy" } })), "The game has no such seat.");
}

#[test]
fn a_late_move_loses_but_the_first_has_no_clock() {
    let page = Page::of_host().playing_by("Like Tic-Tac-Toe\n1 second per turn");
    assert_eq!(page.look()["millisecondsLeft"], Value::Null);
    assert!(page.try_move("1,1").unwrap()["millisecondsLeft"].as_u64().unwrap() <= 1000);
    std::thread::sleep(std::time::Duration::from_millis(1010));
    page.act(json!("advance")).unwrap();
    assert_eq!(page.look()["result"][0], "Player 2 (White) is out of time");
}

#[test]
fn the_review_names_the_move_that_lost() {
    let page = Page::of_host().playing("tic-tac-toe", "person");
    assert_eq!(page.refusal(json!("review")), "The game is not over yet.");
    let review = page.make("2,2 2,1 1,1 3,3 1,3 1,2 3,1").act(json!("review")).unwrap();
    let [turn] = &review["turns"].as_array().unwrap()[..] else { panic!("{review}") };
    assert_eq!((&turn["at"], &turn["played"], &turn["exact"]), (&json!(1), &json!("2,1"), &json!(["draw", "loss"])));
    assert!(["1,1", "1,3", "3,1", "3,3"].contains(&turn["better"].as_str().unwrap()));
}

#[test]
fn the_look_of_a_board_follows_from_its_rules() {
    let picture = |name: &str| Page::of_host().ask(json!({ "picture": { "name": name } })).unwrap();
    for (name, surface, bodies) in [
        ("tic-tac-toe", "paper", &["mark"][..]),
        ("checkers", "checkered", &["crowned", "disc"]),
        ("turkish-draughts", "wood", &["crowned", "disc"]),
        ("reversi", "felt", &["disc"]),
        ("shogi", "wood", &["tile"]),
        ("go-9x9", "grid", &["stone"]),
        ("chinese-checkers", "holes", &["stone"]),
        ("peg-solitaire", "holes", &["stone"]),
        ("cram", "wood", &["block"]),
    ] {
        let picture = picture(name);
        assert_eq!(picture["board"]["decor"]["surface"], surface, "{name}");
        assert!(BTreeSet::from_iter(each(&picture["figures"], "body")).iter().eq(bodies), "{name}");
    }
    let xiangqi = &picture("xiangqi")["board"]["decor"];
    assert_eq!((&xiangqi["river"], xiangqi["diagonals"].as_array().unwrap().len()), (&json!(5), 8));
    assert_eq!(picture("brandubh")["board"]["decor"]["landmarks"][0]["spots"], json!([0, 6, 24, 42, 48]));
}

#[test]
fn only_the_hosts_hard_bot_practises_and_only_where_it_can() {
    let has_job = |page: &Page, game, second| {
        let (page, caller) = (page.playing(game, second), Caller { is_host: page.is_host, library: Library::BUNDLED });
        let request = serde_json::from_value(json!({ "desk": { "key": page.key, "act": "practise" } })).unwrap();
        matches!(page.studio.answer(&caller, request), Ok(Answer::Later(job)) if job.lane() == Lane::Practice)
    };
    assert!(has_job(&Page::of_host(), "reversi", "hard"));
    assert!(!has_job(&Page::of_guest(), "reversi", "hard"));
    assert!(!has_job(&Page::of_host(), "reversi", "medium"));
    assert!(!has_job(&Page::of_host(), "dark-hex", "hard"));
}
