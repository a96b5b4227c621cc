//! `--save`, `save FILE`, `resume` and `replay`.

use std::fs;

use redscience::DEFAULT_RULES;
use serde_json::{Value, json};

use crate::support::{Dialogue, Folder, assert_in_order};

/// Written by the first release. It must open for ever, so never regenerate it.
const VERSION_1: &str = include_str!("../records/version-1.json");
/// The same, with variants of bundled games: by name, by title, and through a chain of `Like`.
const VERSION_1_LIKE: &str = include_str!("../records/version-1-like.json");
/// Version 2 at the end of a sitting, and with moves added in place, as a kill leaves it. Never regenerate these either.
const VERSION_2: &str = include_str!("../records/version-2.json");
const VERSION_2_OPEN: &str = include_str!("../records/version-2-open.json");

/// A game that goes on for as many turns as it says.
fn endless(turns: usize) -> String {
    format!(
        "Played on squares (4,4)\nBlack starts on a1\nWhite starts on d4\nMoves adjacent\nRepetition is allowed\n\
         Stalemate after {turns} turns\nMost pieces wins\n"
    )
}

/// So many moves of that game.
fn to_and_fro(moves: usize) -> Vec<&'static str> {
    ["1,1-1,2", "4,4-4,3", "1,2-1,1", "4,3-4,4"].into_iter().cycle().take(moves).collect()
}

fn saved(folder: &Folder, name: &str) -> Value {
    serde_json::from_str(&folder.read(name)).unwrap()
}

#[test]
fn a_version_1_record_opens() {
    let folder = Folder::new();
    folder.write("old.json", VERSION_1);
    let positions = folder.run(&["replay", "old.json", "--json"], "").json();
    assert_eq!(positions, folder.run(&["moves", "tic-tac-toe", "1,1 1,2 2,1 2,2", "--each", "--json"], "").json());
    let shown = folder.run(&["resume", "old.json"], "3,1\n").success();
    assert_in_order(&shown, &["Tic-Tac-Toe", "Players: Ann (Black) and Bo (White)", "Victory: Ann"]);
}

#[test]
fn a_record_holds_every_game_and_outlives_the_rule_file() {
    let folder = Folder::with_rules(DEFAULT_RULES);
    folder.play(&["game.rules", "--save", "r.json", "--seed", "7"], "1,1|n|2,2|3,3|z|1,3");
    let record = saved(&folder, "r.json");
    let (first, last) = (&record["games"][0], &record["games"][1]);
    assert_eq!([&record["version"], &first["seed"], &first["rules"]], [&json!(2), &json!(7), &json!(DEFAULT_RULES)]);
    assert_eq!([&first["moves"], &last["moves"]], [&json!(["1,1"]), &json!(["2,2", "1,3"])]);

    fs::remove_file(folder.path("game.rules")).unwrap();
    assert_in_order(
        &folder.run(&["resume", "r.json"], "z\n3,1\n").success(),
        &["3  O |", "Undone", "White circle to (3,1)"],
    );
    assert_eq!(saved(&folder, "r.json")["games"][1]["moves"], json!(["2,2", "3,1"]));
}

#[test]
fn a_kill_loses_no_move_that_was_shown() {
    let folder = Folder::new();
    let mut game = Dialogue::start(&folder, &["--save", "r.json"]);
    game.enter("2,2");
    game.kill();
    assert_eq!(saved(&folder, "r.json")["games"][0]["moves"], json!(["2,2"]));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn only_the_sittings_own_records_are_overwritten() {
    let folder = Folder::new();
    folder.write("taken", "precious");
    assert!(folder.run(&["--save", "taken"], "").failure(1).contains("already exists"));
    let shown = folder.play(&[], "save taken|save|save no/folder|save My Game.json|2,2|save ./My Game.json");
    assert_in_order(&shown, &["already exists", "Name the file", "no such file or folder", "Saved to", "Saved to"]);
    assert_eq!(saved(&folder, "My Game.json")["games"][0]["moves"], json!(["2,2"]));
    assert_eq!(folder.read("taken"), "precious");
}

#[test]
fn a_failed_save_is_reported_while_play_goes_on() {
    let folder = Folder::new();
    fs::create_dir(folder.path("disk")).unwrap();
    let mut game = Dialogue::start(&folder, &["--save", "disk/r.json"]);
    folder.write("disk/r.json", "someone else's");
    assert!(game.enter("1,1").contains("to (1,1)"));
    assert_eq!(folder.read("disk/r.json"), "someone else's");
    fs::remove_dir_all(folder.path("disk")).unwrap();
    game.enter("2,2");
    fs::create_dir(folder.path("disk")).unwrap();
    game.enter("3,3");
    assert_in_order(&game.finish(), &["something else has changed it", "no such file or folder", "up to date again"]);
    assert_eq!(saved(&folder, "disk/r.json")["games"][0]["moves"], json!(["1,1", "2,2", "3,3"]));
}

#[test]
fn a_faulty_record_gets_a_clear_error_and_is_left_alone() {
    let edited = |from, to| VERSION_1.replace(from, to);
    let cases = [
        (VERSION_1[..VERSION_1.len() / 2].to_owned(), "cut short"),
        (edited("\"version\": 1", "\"version\": 3"), "version 3"),
        (edited("\"version\": 1", "\"version\": 0"), "no valid version"),
        (VERSION_1_LIKE.replace("\"version\": 1", "\"version\": 2"), "rules is faulty"),
        (VERSION_2.replace("\"seed\"", "\"position\": \"\", \"seed\""), "in its position, it has no board"),
        (VERSION_2_OPEN.replace("\"game\": 1", "\"game\": 0"), "checksum"),
        (VERSION_2_OPEN.replace("Player 1", "Ann"), "checksum"),
        (edited("\"2,1\"", "\"1,1\""), "move 3, `1,1`, is illegal"),
        (edited("\"2,1\"", "\"3,3\""), "checksum"),
        (edited("Played on", "Plaid on"), "rules is faulty"),
        (edited("2-Player", "1-Player"), "edited or damaged"),
        (edited("\"seats\"", "\"sets\""), "unknown field"),
        (DEFAULT_RULES.to_owned(), "not a record"),
        ("{}".to_owned(), "not a record"),
        (String::new(), "empty"),
    ];
    let folder = Folder::new();
    for (text, complaint) in cases {
        folder.write("r.json", &text);
        for command in ["resume", "replay"] {
            assert_in_order(&folder.run(&[command, "r.json"], "3,1\n").failure(1), &["r.json", complaint]);
        }
        assert_eq!(folder.read("r.json"), text);
    }
}

#[test]
fn a_resumed_game_has_the_same_luck() {
    let folder = Folder::new();
    folder.play(&["chaos-connect-four", "--seed", "3", "--save", "whole.json"], "1|2|3|4");
    folder.play(&["chaos-connect-four", "--seed", "3", "--save", "halves.json"], "1|2");
    folder.run(&["resume", "halves.json"], "3\n4\n").success();
    assert_eq!(folder.read("halves.json"), folder.read("whole.json"));
}

/// Each game of a record as `replay` shows it.
fn replays(folder: &Folder, name: &str) -> Vec<String> {
    let games = saved(folder, name)["games"].as_array().unwrap().len();
    (1..=games).map(|number| folder.run(&["replay", name, "--game", &number.to_string()], "").success()).collect()
}

/// The first two games are drawn by the first repeated move, whatever the bundled games have since made of that.
#[test]
fn like_in_version_1_means_the_game_as_it_was_and_is_written_out_on_saving() {
    let folder = Folder::new();
    folder.write("r.json", VERSION_1_LIKE);
    let shown = replays(&folder, "r.json");
    assert_in_order(&shown[0], &["White king from", "\nDraw\n"]);
    assert_in_order(&shown[1], &["In reserve: White 10, Black 10", "\nDraw\n"]);
    assert_in_order(&shown[2], &["First 3-same-color-in-a-row loses", "Victory: Player 2"]);
    assert_in_order(&shown[3], &["First 4-same-color-in-a-row wins", "Victory"]);

    folder.run(&["resume", "r.json", "--game", "2"], "").success();
    assert_eq!(folder.read("r.json"), VERSION_1_LIKE);
    folder.run(&["resume", "r.json", "--game", "2", "--save", "new.json"], "").success();
    assert_eq!(replays(&folder, "new.json"), shown);
    assert!(!folder.read("new.json").to_lowercase().contains("like "));

    folder.run(&["resume", "r.json"], "n\n").success();
    assert_eq!((&saved(&folder, "r.json")["version"], &replays(&folder, "r.json")[..4]), (&json!(2), &shown[..]));
}

#[test]
fn version_2_records_open() {
    let folder = Folder::new();
    folder.write("closed.json", VERSION_2);
    folder.write("open.json", VERSION_2_OPEN);
    folder.write("old.json", VERSION_1_LIKE);
    assert_eq!(replays(&folder, "closed.json"), replays(&folder, "old.json"));
    let positions = folder.run(&["replay", "open.json", "--json"], "").json();
    assert_eq!((positions.len(), &positions[3]["pieces"]["1,3"]), (4, &json!("black circle")));
}

#[test]
fn a_record_holds_the_rules_that_like_stands_for() {
    let folder =
        Folder::with_rules("Small Four\n\n# Four in a small frame.\nLike Connect Four\nPlayed on stacks (5,5)\n");
    let played = folder.play(&["game.rules", "--save", "r.json"], "1|2|1|2|1|2|1");
    let rules = saved(&folder, "r.json")["games"][0]["rules"].as_str().unwrap().to_owned();
    assert!(rules.starts_with("Small Four\n\n# Four in a small frame.\n") && !rules.contains("Like"), "{rules}");
    for shown in [played, folder.run(&["resume", "r.json"], "").success()] {
        assert_in_order(&shown, &["Small Four", "First 4-same-color-in-a-row wins", "Victory: Player 1"]);
    }
}

#[test]
fn any_game_of_a_record_can_be_replayed_and_resumed() {
    let folder = Folder::new();
    folder.play(&["--save", "r.json"], "1,1|n|2,2|n|q");
    assert!(folder.run(&["replay", "r.json"], "").stderr.contains("the last of 3 games"));
    let first = folder.run(&["replay", "r.json", "--game", "1", "--json"], "").json();
    assert_eq!(first[1]["pieces"], json!({"1,1": "black circle"}));

    folder.run(&["resume", "r.json", "--game", "1"], "3,3\nn\n1,3\n").success();
    let games = saved(&folder, "r.json")["games"].as_array().unwrap().clone();
    let moves: Value = games.iter().map(|game| game["moves"].clone()).collect();
    assert_eq!(moves, json!([["1,1", "3,3"], ["2,2"], [], ["1,3"]]));
    assert!(games[..3].iter().all(|game| game["seed"] != games[3]["seed"]));
    for number in ["0", "5"] {
        let error = folder.run(&["resume", "r.json", "--game", number], "").failure(1);
        assert!(error.contains(&format!("has no game {number}: it holds 4 games")), "{error}");
    }
}

#[test]
fn a_long_game_is_whole_after_every_move_and_after_a_kill() {
    let (folder, moves) = (Folder::with_rules(&endless(10_000)), to_and_fro(1200));
    folder.play(&["game.rules", "--save", "r.json"], "n");
    let mut game = Dialogue::start(&folder, &["resume", "r.json", "--game", "1"]);
    let mut sizes = Vec::new();
    for (index, chosen) in moves.iter().enumerate() {
        game.enter(chosen);
        if index % 400 == 300 {
            game.enter("z");
            assert_eq!(saved(&folder, "r.json")["games"][0]["moves"], json!(moves[..index]));
            game.enter(chosen);
        }
        assert_eq!(saved(&folder, "r.json")["games"][0]["moves"], json!(moves[..=index]));
        sizes.push(fs::metadata(folder.path("r.json")).unwrap().len());
    }
    game.kill();
    // A move that is added in place leaves the size as it was.
    let mut rewrites = sizes.split_off(400);
    rewrites.dedup();
    assert!(rewrites.len() < 10, "{rewrites:?}");
    assert_eq!(folder.run(&["replay", "r.json", "--game", "1", "--json"], "").json().len(), 1201);

    folder.run(&["resume", "r.json", "--game", "1"], "1,1-1,2\n4,4-4,3\n").success();
    let record = saved(&folder, "r.json");
    assert_eq!((record.get("open"), &record["games"][0]["moves"]), (None, &json!(to_and_fro(1202))));
}

#[test]
fn a_large_record_takes_the_first_move_of_a_game_and_yields_to_other_writers() {
    let folder = Folder::with_rules(&format!("{}# {}\n", endless(100), "-".repeat(9000)));
    let mut game = Dialogue::start(&folder, &["game.rules", "--save", "r.json"]);
    for entry in ["n", "1,1-1,2", "4,4-4,3"] {
        game.enter(entry);
    }
    assert_eq!(saved(&folder, "r.json")["games"][1]["moves"], json!(to_and_fro(2)));
    let edited = folder.read("r.json") + "\n";
    folder.write("r.json", &edited);
    game.enter("1,2-1,1");
    assert_eq!(game.finish().matches("something else has changed it").count(), 1);
    assert_eq!(folder.read("r.json"), edited);
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use super::*;
    use crate::support::BINARY;

    const BOTS: [&str; 7] = ["game.rules", "--player", "random", "--player", "random", "--save", "r.json"];

    fn file_names(folder: &Folder) -> Vec<String> {
        let names =
            fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<String> = names.collect();
        names.sort();
        names
    }

    /// The binary, started by a shell after a command of its own.
    fn after(command: &str, folder: &Folder) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{command}; exec \"$0\" \"$@\""), BINARY]).args(BOTS).current_dir(folder.path(""));
        shell.stdin(Stdio::null()).stdout(Stdio::piped());
        shell
    }

    /// Sends a signal once some moves have been shown. Returns whether the program still ended well, and all its moves.
    fn interrupt(mut command: Command, signal: &str, moves: usize) -> (bool, usize) {
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut shown = lines.filter(|line| line.contains(" to ("));
        assert_eq!(shown.by_ref().take(moves).count(), moves);
        assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap().success());
        let shown = moves + shown.count();
        (child.wait().unwrap().success(), shown)
    }

    #[test]
    fn a_signal_while_bots_play_leaves_every_move_and_no_draft() {
        for (signal, moves) in ["INT", "TERM"].into_iter().flat_map(|signal| [1, 9, 40, 90, 700].map(|it| (signal, it)))
        {
            let folder = Folder::with_rules(&endless(1_000_000));
            let (ended_well, shown) = interrupt(after(":", &folder), signal, moves);
            assert_eq!((ended_well, file_names(&folder)), (false, vec!["game.rules".into(), "r.json".into()]));
            assert!(folder.run(&["replay", "r.json", "--json"], "").json().len() > shown);
        }
    }

    #[test]
    fn an_ignored_hangup_stays_ignored() {
        let folder = Folder::with_rules(&endless(2000));
        assert_eq!(interrupt(after("trap '' HUP", &folder), "HUP", 1), (true, 2000));
    }

    #[test]
    fn a_limit_on_the_size_of_files_is_reported_while_play_goes_on() {
        for blocks in [0, 4, 32] {
            let folder = Folder::with_rules(&endless(2000));
            let output = after(&format!("ulimit -f {blocks}"), &folder).output().unwrap();
            assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("Draw"));
            assert_eq!(String::from_utf8_lossy(&output.stderr).matches("file too large").count(), 1);
            assert_eq!(file_names(&folder).len(), if blocks == 0 { 1 } else { 2 });
            assert!(blocks == 0 || folder.run(&["replay", "r.json", "--json"], "").json().len() > 10);
        }
    }
}

#[test]
fn a_wrong_option_of_resume_writes_no_file() {
    let folder = Folder::new();
    folder.play(&["nim", "--save", "a.json"], "q");
    folder.run(&["resume", "a.json", "--flip", "--save", "b.json"], "").failure(2);
    assert!(!folder.path("b.json").exists());
}
