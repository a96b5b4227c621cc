//! Seeded properties of play, over every bundled game.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::bundled_games;
use crate::draw::Medium;
use crate::engine::{Game, Move, Random};

fn games() -> impl Iterator<Item = Game> {
    bundled_games().map(|name| Game::bundled(name).unwrap())
}

fn sit_down(game: &Game, seed: u64) -> Sitting {
    Sitting::new(game, Roster { in_order: true, ..Roster::default() }, &[], seed).unwrap()
}

/// The move that is due, with a random choice for a person.
fn next_move(table: &Table, random: &mut Random) -> Option<Move> {
    match table.due() {
        Due::Over => None,
        Due::Chaos(due) | Due::Forced(_, due) | Due::Roll(_, due) | Due::Die(_, due) | Due::Deal(_, due) => Some(due),
        Due::Person(seat) | Due::Bot(seat) => random.pick(&table.view(Audience::Seat(seat)).legal_moves()),
    }
}

#[test]
fn undo_restores_the_state_of_each_choice() {
    for game in games() {
        let (mut table, mut random, mut choices) = (sit_down(&game, 1).table, Random::new(2), Vec::new());
        while let Some(chosen) = next_move(&table, &mut random).filter(|_| choices.len() < 40) {
            if matches!(table.due(), Due::Person(_)) {
                choices.push(table.state().clone());
            }
            table.play(chosen);
        }
        while let Some(choice) = choices.pop() {
            let before = table.state().clone();
            if table.undo(before.seat()).is_err() {
                assert!(game.has_secrets() && *table.state() == before, "{game:?}");
                break;
            }
            assert_eq!(*table.state(), choice);
        }
        assert!(table.undo(table.state().seat()).is_err(), "{game:?}");
    }
}

#[test]
fn a_record_gives_back_the_game() {
    for game in games() {
        let (mut sitting, mut random) = (sit_down(&game, 3), Random::new(4));
        sitting.start_again(&game).unwrap();
        for _ in 0..30 {
            next_move(&sitting.table, &mut random).map(|chosen| sitting.table.play(chosen));
        }
        let again = Sitting::from_record(sitting.record().as_bytes(), None).unwrap();
        assert_eq!(again.record(), sitting.record());
        assert_eq!(
            (again.table.due(), again.table.state().to_string()),
            (sitting.table.due(), sitting.table.state().to_string())
        );
    }
}

#[test]
fn every_legal_move_can_be_typed_with_spaces() {
    for game in games() {
        let (mut table, mut random) = (sit_down(&game, 5).table, Random::new(6));
        for _ in 0..if game.deck().is_some() { 80 } else { 40 } {
            let Some(chosen) = next_move(&table, &mut random) else { break };
            let state = table.state();
            let spelled = spell_among(state, &state.legal_moves(), chosen);
            // Without its `@`, a drop could be the move of a piece of its kind.
            let typed = spelled.replace('@', if game.speaks_in_letters() { " @ " } else { " " });
            let typed = if is_a_deal(chosen) { typed } else { typed.replace(',', " ").replace('-', " to ") };
            assert_eq!(
                read_moves(&typed, &table.view(Audience::AllSeeing), None),
                Ok(vec![chosen]),
                "{typed} in {game:?}"
            );
            table.play(chosen);
        }
    }
}

/// Games are told apart only by what the first seat knew each time that it was asked, and by the moves it saw.
#[test]
fn games_that_look_the_same_to_a_seat_give_it_the_same_screen() {
    let abrupt = "Played on squares (3,2)\n3 of each color start in reserve\nEvery spot is cloaked\nMost pieces wins";
    let rounds = "Played on squares (3,2)\n3-Player\n2 of each color start in reserve\nSimultaneous\nMost pieces wins";
    let phantom = Game::bundled("phantom-tic-tac-toe").unwrap();
    for (game, seat) in [(phantom, 0), (Game::parse(abrupt).unwrap(), 0), (Game::parse(rounds).unwrap(), 2)] {
        let mut screens: HashMap<String, (String, String)> = HashMap::new();
        let mut different_games = 0;
        for seed in 0..300 {
            let (mut table, mut random, mut known) = (sit_down(&game, 7).table, Random::new(seed), String::new());
            let mut screen = Screen::new(&table, Medium { color: true, symbols: true, width: 80, height: Some(24) });
            while let Some(chosen) = next_move(&table, &mut random) {
                let (due, view) = (table.due(), table.view(Audience::Seat(seat)));
                if due == Due::Person(seat) {
                    known += &format!("{view:?}");
                    let tries =
                        ["1,1", "2,2", "3,1"].map(|entry| format!("{:?}", read_moves(entry, &view, None))).concat();
                    let words = prompt(Some(&view), table.names(), None, None) + &help(Some(&view), 80) + &tries;
                    let shown = format!("{}{words}{}", screen.section(&table, Some(seat)), table.seed_for(seat));
                    let truth = format!("{:?}", table.moves().collect::<Vec<_>>());
                    let (expected, first_truth) =
                        screens.entry(known.clone()).or_insert((shown.clone(), truth.clone()));
                    assert_eq!(shown, *expected);
                    different_games += usize::from(truth != *first_truth);
                }
                let is_public = view.known().is_simultaneous() && view.seat() == Some(game.seats() - 1);
                let event = table.play(chosen);
                if view.seat() == Some(seat) || !view.known().is_secret(chosen) {
                    known += &format!("{chosen:?}");
                }
                if is_public {
                    known += &format!("{:?}", table.moves().collect::<Vec<_>>());
                }
                screen.note(&table, &event, matches!(due, Due::Forced(..)));
            }
        }
        assert!(different_games > 100, "only {different_games} comparisons in {game:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_entry_is_refused_or_gives_legal_moves(
        game in prop::sample::select(vec!["checkers", "score-four", "noughts-and-crosses", "wild-tic-tac-toe", "qubic", "treblecross", "nim", "kalah", "pig"]),
        entries in prop::collection::vec("([0-9a-dx]{1,3}[-, (é@]?){1,5}", 100),
    ) {
        let mut state = Game::bundled(game).unwrap().start();
        for entry in entries {
            for chosen in read_moves(&entry, &state.revealed(), None).unwrap_or_default() {
                prop_assert!(state.play(chosen).is_ok());
            }
        }
    }
}
