//! Games that were invented without sight of the language, as far as it can say them.

use std::fs;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use redscience::{Game, State};

use crate::library::{after, assert_lints_clean_and_ends, legal};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inventions");

/// An invention, with some of its words exchanged to set a scene.
fn invention(name: &str, changes: &[(&str, &str)]) -> Game {
    let mut text = fs::read_to_string(format!("{FOLDER}/{name}.rules")).unwrap();
    for (old, new) in changes {
        assert!(text.contains(old), "{old}");
        text = text.replace(old, new);
    }
    Game::parse(&text).unwrap()
}

fn counts(state: &State) -> Vec<i32> {
    state.counters().next().unwrap().1
}

/// Where the pieces of a kind stand.
fn spots(state: &State, kind: &str) -> String {
    let pieces = state.pieces().filter(|piece| piece.name() == kind);
    let mut spots: Vec<String> = pieces.map(|it| format!("{},{}", it.coordinates()[0], it.coordinates()[1])).collect();
    spots.sort();
    spots.join(" ")
}

fn winners(state: &State) -> Vec<usize> {
    state.outcome().unwrap().winners().collect()
}

#[test]
fn each_lints_clean_and_plays_to_an_end() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for path in fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()) {
        assert_lints_clean_and_ends(&fs::read_to_string(&path).unwrap(), &path.to_string_lossy(), &mut random);
    }
}

#[test]
fn the_ferryman_is_paid_by_those_who_can() {
    let start = ("Starts on the home row except the corners", "White starts on c3 and e3; Black starts on c5 and g2");
    let game = invention("ferrymans-purse", &[start]);
    assert_eq!(counts(&after(&game, "3,3-2,4")), [3, 4]);
    assert_eq!(counts(&after(&game, "3,3-3,4")), [1, 6]);
    let poor = after(&game, "3,3-3,4 7,2-7,1");
    assert_eq!((counts(&poor), spots(&poor, "traveller").as_str()), (vec![1, 8], "3,4 3,5 5,3"));
    assert!(legal(&poor).contains("5,3-6,4") && !legal(&poor).contains("5,3-5,4"));
    let over = after(&game, "3,3-3,4 7,2-7,1 3,4-3,6");
    assert_eq!((counts(&over), winners(&over)), (vec![0, 9], vec![1]));
}

#[test]
fn sheep_flee_from_dogs_and_score_for_the_owner_of_the_pen() {
    let game = invention("come-by-lass", &[]);
    assert_eq!(spots(&after(&game, "1,1-4,4"), "sheep"), "2,5 2,6 4,6 6,5 6,6 7,5 8,5");
    let game = invention("come-by-lass", &[("b5 to h5", "e8, c7, b7 and d6"), ("a1 and i1", "g7")]);
    let penned = after(&game, "7,7-4,7");
    assert_eq!((counts(&penned), spots(&penned, "sheep").as_str()), (vec![0, 1], "2,7 3,7 4,5"));
    assert!(!legal(&penned).contains("1,9-4,9"));
}

#[test]
fn a_fence_earns_a_seed_and_the_gardeners_go_in_their_order() {
    let game = invention("three-wells", &[]);
    assert!(!legal(&after(&game, "fence@1,1")).contains("fence"));
    let state = after(&game, "fence@1,1 seed@2,1 seed@3,1 seed@4,1");
    let colors: Vec<&str> = state.pieces().take(4).map(|piece| piece.color()).collect();
    assert_eq!(colors, ["green", "green", "yellow", "purple"]);
}

#[test]
fn walruses_slide_shove_and_sink() {
    let game = invention("thin-ice-brawl", &[]);
    assert_eq!(legal(&game.start()), "2,1-1,1 2,1-6,1 2,1-2,7 1,2-1,1 1,2-7,2 1,2-1,6");
    let shoved = after(&game, "1,2-1,6");
    assert!(spots(&shoved, "walrus").starts_with("1,6 1,8 2,1") && spots(&shoved, "hole") == "1,2");
    let sunk = after(&game, "1,2-7,2");
    assert_eq!((sunk.seat(), sunk.pieces().count()), (Some(0), 8));

    let game = invention(
        "thin-ice-brawl",
        &[("b1 and a2", "a4"), ("a7 and b8", "a1"), ("Never stops", "Starts on a2 and b1; Never stops")],
    );
    assert_eq!(legal(&game.start()), "1,4-1,3 1,4-4,4 1,4-1,8");
    let stuck = after(&game, "1,4-4,4");
    assert!(stuck.is_out(1) && stuck.seat() == Some(2) && spots(&stuck, "walrus").starts_with("4,4"));
    let back = after(&game, "1,4-4,4 8,7-8,8 7,1-8,1");
    assert_eq!(legal(&back), "4,4-4,1 4,4-2,4");
    assert!(!spots(&after(&game, "1,4-4,4 8,7-8,8 7,1-8,1 4,4-4,1"), "hole").contains("4,4"));
}

#[test]
fn a_mason_hoists_or_builds() {
    let game = invention("belfry", &[]);
    assert_eq!(legal(&after(&game, "3,1-2,1")), "1,1 3,1 1,2 2,2 3,2");
    let hoisted = after(&game, "3,1-3,2 3,3-2,3");
    assert_eq!((counts(&hoisted), hoisted.seat()), (vec![1, 0], Some(1)));
}

#[test]
fn crabs_push_pearls_home_and_spend_shells() {
    let game = invention("crabs", &[]);
    let hurried = after(&game, "hurry 2,1-2,2");
    assert_eq!((hurried.counters().nth(1).unwrap().1, hurried.seat()), (vec![1, 2], Some(0)));
    let pushed = after(&game, "hurry 2,1-2,2 hurry 2,2-2,3 2,3-2,4");
    assert_eq!((counts(&pushed), spots(&pushed, "pearl").as_str()), (vec![0, 1], "2,5 3,3 4,3"));
    assert!(legal(&pushed).contains("1,1 "));
    assert_eq!(spots(&after(&game, "hurry 3,1-3,2 3,2-3,3"), "crab"), "2,1 2,5 3,5 4,1 4,5");
}
