//! What seeds and notation gave in the first release, for each game that it had. These lines never change.
//! A game whose rules have been corrected since is played by its first rules, which are in `tests/pins/rules`.

use std::fs;

use redscience::{Bot, Game};

use crate::support::redscience;

/// FNV-1a.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The totals of seeded playouts.
fn playouts(game: &str) -> String {
    let run = redscience(&["bench", game, "--playouts", "100", "--seed", "1", "--json"]);
    let totals: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    format!("{}\t{}\t{}", totals["moves"], totals["wins"], totals["draws"])
}

/// A digest of every list of legal moves in some games of the `random` bot, and the first moves of the first.
fn notation(game: &Game) -> String {
    let (mut lists, mut played) = (String::new(), Vec::new());
    for seed in 1..=3 {
        let (mut state, mut bot) = (game.start(), Bot::new("random", seed).unwrap());
        while let Some(seat) = state.seat() {
            lists.extend(state.legal_moves().into_iter().map(|legal| game.notation(legal) + " "));
            let chosen = bot.choose(&state.view(seat)).unwrap();
            played.push(game.notation(chosen));
            state.play(chosen).unwrap();
        }
    }
    format!("{:016x}\t{}", digest(&lists), played[..4].join(" "))
}

#[test]
fn the_first_games_play_as_they_did() {
    let pins: Vec<&str> = include_str!("../pins/play.tsv").lines().skip(1).collect();
    assert_eq!(pins.len(), 48);
    for pin in pins {
        let name = pin.split('\t').next().unwrap();
        let path = format!("{}/tests/pins/rules/{name}.rules", env!("CARGO_MANIFEST_DIR"));
        let (argument, game) = match fs::read_to_string(&path) {
            Ok(text) => (path.as_str(), Game::parse(&text).unwrap()),
            Err(_) => (name, Game::bundled(name).unwrap()),
        };
        assert_eq!(format!("{name}\t{}\t{}", playouts(argument), notation(&game)), pin);
    }
}
