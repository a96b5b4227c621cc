//! One recorded game for each file of `games/`, with its boards, legal moves, result and move counts.
//!
//! `REDSCIENCE_BLESS=NAME cargo test --test all goldens` writes the golden of the game NAME. It keeps the moves on the
//! first line if the file exists, and otherwise has two bots play.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use redscience::{Bot, Game, State, bundled_games};

const MOVES_LINE: &str = "moves: ";
/// Counting stops at the first depth with so many sequences.
const ENOUGH_SEQUENCES: u64 = 20_000;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/goldens")
}

fn game_between_bots(game: &Game) -> String {
    let (mut state, mut bot, mut moves) = (game.start(), Bot::new("mcts:300", 1).unwrap(), Vec::new());
    while let Some(seat) = state.seat() {
        let chosen = bot.choose(&state.view(seat)).unwrap();
        moves.push(game.notation(chosen));
        state.play(chosen).unwrap();
    }
    moves.join(" ")
}

fn move_counts(start: &State) -> Vec<u64> {
    let is_enough = |counts: &Vec<u64>| counts.len() == 9 || !(1..ENOUGH_SEQUENCES).contains(&counts[counts.len() - 1]);
    (1..).map(|depth| start.perft(depth)).find(is_enough).unwrap()
}

/// Every move with the number of choices, and the whole position near the start, in the middle and at the end.
fn transcript(game: &Game, moves: &str) -> String {
    let mut state = game.start();
    let mut text = format!("{MOVES_LINE}{moves}\nperft: {:?}\n", move_counts(&state));
    let moves: Vec<&str> = moves.split_whitespace().collect();
    for (index, played) in moves.iter().enumerate() {
        let legal: Vec<String> = state.legal_moves().into_iter().map(|legal| game.notation(legal)).collect();
        if [0, 1, moves.len() / 2, moves.len() - 1].contains(&index) {
            writeln!(text, "\n{state}\nlegal: {}\n", legal.join(" ")).unwrap();
        }
        let chosen = state.parse_move(played).unwrap_or_else(|reason| panic!("{game:?}, move {}: {reason}", index + 1));
        writeln!(text, "{}. seat {} plays {played}, 1 of {}", index + 1, state.seat().unwrap() + 1, legal.len())
            .unwrap();
        state.play(chosen).unwrap();
    }
    let outcome = state.outcome().unwrap_or_else(|| panic!("the recorded game of {game:?} does not end"));
    let verdicts: Vec<&str> = outcome.verdicts().map(|verdict| verdict.as_str()).collect();
    text + &format!("\n{state}\nresult: {}\n", verdicts.join(", "))
}

#[test]
fn every_game_plays_as_its_golden_says() {
    let blessed = std::env::var("REDSCIENCE_BLESS").unwrap_or_default();
    for name in bundled_games() {
        let (game, path) = (Game::bundled(name).unwrap(), folder().join(format!("{name}.txt")));
        let golden = fs::read_to_string(&path).unwrap_or_default().replace("\r\n", "\n");
        let recorded = golden.lines().next().and_then(|line| line.strip_prefix(MOVES_LINE));
        if blessed.split_whitespace().any(|blessed| blessed == name) {
            fs::write(&path, transcript(&game, &recorded.map_or_else(|| game_between_bots(&game), str::to_owned)))
                .unwrap();
            continue;
        }
        let advice = format!("REDSCIENCE_BLESS={name} cargo test --test all goldens");
        let actual = transcript(&game, recorded.unwrap_or_else(|| panic!("{name} has no golden: run {advice}")));
        let difference = golden.lines().zip(actual.lines()).find(|(golden, actual)| golden != actual);
        assert!(golden == actual, "{name} differs from its golden at {difference:#?}\nIf that is right, run {advice}");
    }
}

#[test]
fn every_golden_has_a_game() {
    for entry in fs::read_dir(folder()).unwrap() {
        let path = entry.unwrap().path();
        assert!(bundled_games().any(|name| path.file_stem() == Some(name.as_ref())), "{path:?} has no game");
    }
}

#[test]
fn every_game_is_described_and_lints_clean() {
    for name in bundled_games() {
        let game = Game::bundled(name).unwrap();
        assert!(game.description().split_whitespace().count() >= 15, "{name} does not say how to play");
        assert_eq!(game.warnings(), [], "{name}");
    }
}
