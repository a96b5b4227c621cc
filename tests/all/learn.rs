//! `redscience learn`, and the cache.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Folder, redscience};

const RULES: &str = "Played on squares (4,4)\nUnlimited of each color start in reserve\nFirst 3-in-a-row loses\n";

/// Practises for ever longer, until the machine has had time for a game.
fn learn(folder: &Folder, game: &str) -> Value {
    let mut runs =
        ["0.3", "2", "20"].into_iter().map(|seconds| folder.run(&["learn", game, "--seconds", seconds, "--json"], ""));
    runs.find_map(|run| run.json().pop().filter(|report| report["games"] != 0)).unwrap()
}

fn only_file(folder: &Folder) -> PathBuf {
    let files: Vec<_> = fs::read_dir(folder.path("cache")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 1, "{files:?}");
    files[0].clone()
}

#[test]
fn practice_goes_on_from_the_cache_however_the_rules_are_worded() {
    let folder = Folder::with_rules(RULES);
    folder.write("other.rules", format!("# Mine\n{}", RULES.lines().rev().collect::<Vec<_>>().join("; ")));
    let (first, second) = (learn(&folder, "game.rules"), learn(&folder, "other.rules"));
    let games = |report: &Value, field: &str| report[field].as_u64().unwrap();
    assert_eq!(games(&second, "total_games"), games(&first, "games") + games(&second, "games"));
    assert!(first["elo"].is_i64() && first["kept"] == true, "{first}");
    only_file(&folder);
}

#[test]
fn a_damaged_cache_costs_only_strength() {
    let folder = Folder::with_rules(RULES);
    learn(&folder, "game.rules");
    let (file, bytes) = (only_file(&folder), fs::read(only_file(&folder)).unwrap());
    for damaged in [&bytes[..bytes.len() / 2], b"", &[255; 1_000]] {
        fs::write(&file, damaged).unwrap();
        let run = folder.run(&["eval", "game.rules", "--movetime", "20"], "");
        assert_eq!((run.code, &*run.stderr), (Some(0), ""));
    }
    let anew = learn(&folder, "game.rules");
    assert_eq!(anew["games"], anew["total_games"]);
}

#[test]
fn a_cache_that_cannot_be_written_is_named_in_a_warning() {
    let folder = Folder::with_rules(RULES);
    folder.write("cache", "a file");
    let run = folder.run(&["learn", "game.rules", "--seconds", "0.1", "--json"], "");
    assert!(run.stderr.contains("cache: it is not a folder") && run.stderr.contains("REDSCIENCE_CACHE"), "{run:?}");
    assert_eq!((run.code, &run.json()[0]["kept"], &*folder.read("cache")), (Some(0), &false.into(), "a file"));
    folder.run(&["match", "game.rules", "hard", "easy", "--games", "2", "--movetime", "5"], "").success();
}

#[test]
fn a_seed_repeats_whatever_was_learned() {
    let folder = Folder::new();
    let commands: [(&[&str], &str); 3] = [
        (&["match", "connect-four", "hard:2000", "medium", "--games", "6", "--seed", "1"], ""),
        (&["match", "connect-four", "easy", "mcts:30", "--games", "6", "--seed", "1"], ""),
        (&["ugi", "connect-four", "--seed", "1"], "go nodes 3000\ngo depth 5\n"),
    ];
    let outputs = || {
        let told = |line: &str| match line.split_once(" time ") {
            Some((start, rest)) => format!("{start} {}", rest.split_once(" pv ").map_or("", |it| it.1)),
            None => line.to_owned(),
        };
        commands.map(|(words, input)| folder.run(words, input).success().lines().map(told).collect::<Vec<_>>())
    };
    let before = outputs();
    learn(&folder, "connect-four");
    assert_eq!(before, outputs());
}

#[test]
fn what_cannot_be_practised_is_refused_with_the_reason() {
    for (game, reason) in [("dark-hex", "secrets"), ("chaos-connect-four", "luck")] {
        assert!(redscience(&["learn", game]).failure(1).contains(reason), "{game}");
    }
    for seconds in ["0", "nan", "soon", "1e30"] {
        assert!(redscience(&["learn", "hex", "--seconds", seconds]).failure(2).contains("above 0"), "{seconds}");
    }
}
