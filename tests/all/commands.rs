//! `list`, `show`, `lint`, `moves`, `perft` and `completions`, and what all commands share.

use std::process::Stdio;

use redscience::{DEFAULT_RULES, bundled_games};
use serde_json::json;

use crate::support::{Folder, assert_in_order, redscience};

const FAULTY: &str =
    "d4 is locked; Played on hash (3,3)\n5 black and 4 white start in reserve\nFirst 3-same-color-in-a-row wins\n";
const UNWINNABLE: &str = "Played on hash (3,3)\n5 black and 4 white start in reserve\n";

#[test]
fn list_has_every_bundled_game() {
    let games = redscience(&["list", "--json"]).json();
    assert!(games.iter().map(|game| game["name"].as_str().unwrap()).eq(bundled_games()));
    let game = games.iter().find(|game| game["name"] == "tic-tac-toe").unwrap();
    assert_eq!((&game["title"], &game["players"]), (&json!("Tic-Tac-Toe"), &json!(2)));
    let page = ["Placing games", "tic-tac-toe", "Tic-Tac-Toe, for 2 players", "Chess and its kin", "xiangqi"];
    assert_in_order(&redscience(&["list"]).success(), &page);
    let families = [("hex", "placing"), ("antichess", "chess"), ("halma", "jumping"), ("amazons", "moving")];
    for (name, family) in families.into_iter().chain([
        ("nim", "seeds"),
        ("ludo", "dice"),
        ("hearts", "cards"),
        ("concentration", "cards"),
    ]) {
        assert_eq!(games.iter().find(|game| game["name"] == name).unwrap()["family"], family);
    }
}

#[test]
fn list_finds_games_by_name_family_description_and_a_slip() {
    let found = |words: &str| -> Vec<String> {
        redscience(&["list", words, "--json"]).json().iter().map(|it| it["name"].as_str().unwrap().into()).collect()
    };
    assert_eq!(found("Othello"), ["anti-reversi", "reversi"]);
    assert!(found("draughts").contains(&"checkers".to_owned()) && found("jumping").contains(&"konane".to_owned()));
    assert_eq!(found("tigers"), ["bagh-chal"]);
    assert_eq!(found("pentaggo")[..1], ["pentago"]);
    let run = redscience(&["list", "zzzz"]);
    assert!(run.code == Some(1) && run.stderr.contains("no bundled game fits `zzzz`"), "{run:?}");
}

#[test]
fn a_name_may_be_spelt_loosely() {
    for name in ["tic-tac-toe", "TicTacToe", "tic_tac_toe"] {
        assert_eq!(redscience(&["show", name]).success(), DEFAULT_RULES);
    }
}

#[test]
fn unknown_names_get_suggestions() {
    assert!(redscience(&["tic-tac-to"]).failure(2).contains("did you mean `tic-tac-toe`"));
    assert!(redscience(&["show", "tictacto"]).failure(2).contains("did you mean `tic-tac-toe`"));
    assert!(redscience(&["lnit", "game.rules"]).failure(2).contains("did you mean `lint`"));
    assert!(redscience(&["lsit", "--json"]).failure(2).contains("`list`"));
    assert!(redscience(&["play", "otello"]).failure(2).contains("did you mean `reversi`"));
}

#[test]
fn a_game_answers_to_its_common_names_unless_a_file_has_one() {
    let folder = Folder::new();
    let title = |call: &[&str]| folder.run(call, "").success().lines().next().unwrap().to_owned();
    for (name, game) in
        [("go", "Go 9x9"), ("Othello", "Reversi"), ("draughts", "Checkers"), ("connect4", "Connect Four")]
    {
        assert_eq!([title(&[name]), title(&["play", name]), title(&["run", name])], [game; 3]);
    }
    for file in ["mine.rules", "go", "hex.rules"] {
        folder.write(file, "Called \"Mine\"\nLike Othello");
    }
    std::fs::create_dir(folder.path("mine")).unwrap();
    for call in [&["run", "mine"][..], &["play", "mine"], &["mine"], &["go"], &["run", "hex"]] {
        assert_eq!(title(call), "Mine", "{call:?}");
    }
    assert_eq!(title(&["play", "hex"]), "Hex");
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in
        [&["--nonsense"][..], &["perft", "tic-tac-toe"], &["moves", "tic-tac-toe", "--as", "3"], &["--threads", "0"]]
    {
        assert!(redscience(call).failure(2).starts_with("error"), "{call:?}");
    }
}

#[test]
fn file_errors_name_the_cause() {
    assert_eq!(redscience(&["gone.rules"]).failure(1), "error: cannot read gone.rules: no such file or folder\n");
    assert!(redscience(&["show", "./"]).failure(1).contains("cannot read ./"));
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused() {
    assert!(redscience(&["lint", "/dev/zero"]).failure(1).contains("1 MiB"));
    assert!(redscience(&["replay", "/dev/zero"]).failure(1).contains("16 MiB"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Folder::new().command(&["list"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn color_follows_the_option() {
    let has_color = |call: &[&str]| redscience(call).success().contains('\x1b');
    assert!(has_color(&["moves", "tic-tac-toe", "2,2", "--color", "always"]));
    assert!(!has_color(&["moves", "tic-tac-toe", "2,2"]));
    assert!(!has_color(&["--color", "never", "list"]));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder =
        Folder::with_rules(&format!("# a \x1b[31m comment \u{202e}\nCalled \"A\x1b]0;B\x07\"\n{DEFAULT_RULES}"));
    let calls = [
        &["show", "game.rules"][..],
        &["game.rules", "--player", "\x1b[2JAnn"],
        &["\x1b[2J"],
        &["--\u{202e}\x07"],
        &["lint", "\x07\u{202e}"],
    ];
    for call in calls {
        let run = folder.run(call, "rules\n\x1b[2J\u{202e}\nsave /\x07/\u{202e}\n");
        assert!(!format!("{}{}", run.stdout, run.stderr).contains(['\x1b', '\x07', '\u{202e}']), "{run:?}");
    }
}

#[test]
fn moves_prints_positions_as_json() {
    let line = r#"{"seat":2,"legal":["1,1","2,1","3,1","1,2","3,2","1,3","2,3","3,3"],"outcome":null,"pieces":{"2,2":"black circle"},"reserves":{"black circle":4,"white circle":4},"position":"3/1x1/3 o 0 1","counters":{},"counts":{},"dice":[],"cards":null,"scores":null,"out":[]}"#;
    assert_eq!(redscience(&["moves", "tic-tac-toe", "2,2", "--json"]).success().trim_end(), line);
    let positions = redscience(&["moves", "tic-tac-toe", "1,1 1,2 2,1", "2,2", "3,1", "--each", "--json"]).json();
    assert_eq!(positions.len(), 6);
    assert_eq!((&positions[5]["seat"], &positions[5]["outcome"]), (&json!(null), &json!(["win", "loss"])));
}

#[test]
fn stacks_are_listed_from_left_to_right() {
    assert!(redscience(&["moves", "connect-four", "4 4 3"]).success().ends_with("to move: 1 2 3 4 5 6 7\n"));
}

#[test]
fn an_illegal_move_is_named_with_its_number_and_the_reason() {
    for call in
        [&["moves", "tic-tac-toe", "2,2 2,2"][..], &["perft", "tic-tac-toe", "1", "2,2", "2,2"], &["--from", "2,2 2,2"]]
    {
        assert_in_order(&redscience(call).failure(1), &["move 2", "2,2", "(2,2) is occupied"]);
    }
}

#[test]
fn perft_counts_each_depth() {
    assert_eq!(redscience(&["perft", "tic-tac-toe", "3", "--json"]).json(), [json!({ "nodes": [9, 72, 504] })]);
    assert_eq!(
        redscience(&["perft", "tic-tac-toe", "2", "2,2"]).success(),
        "depth  nodes\n    1      8\n    2     56\n"
    );
}

#[test]
fn lint_reports_every_file_of_a_folder() {
    let folder = Folder::with_rules(DEFAULT_RULES);
    assert_eq!(folder.run(&["check", "."], "").success(), "Checked 1 file: no problems\n");
    folder.write("faulty.rules", FAULTY);
    folder.write("notes.txt", "not a game");
    assert_in_order(
        &folder.run(&["lint", "gone.rules", "."], "").failure(1),
        &["gone.rules", "faulty.rules:1:1", "2 files"],
    );

    let run = folder.run(&["lint", "--json", "faulty.rules"], "");
    let first = &run.json()[0];
    assert_eq!([&first["file"], &first["line"], &first["column"]], [&json!("faulty.rules"), &json!(1), &json!(1)]);
    assert!(first["severity"] == "error" && first["code"].is_string() && first["message"].is_string());
    assert_eq!(run.failure(1), "");
}

#[test]
fn playing_a_faulty_file_prints_what_lint_does() {
    let folder = Folder::with_rules(FAULTY);
    let played = folder.run(&["run", "game.rules"], "").failure(1);
    assert!(played.contains("Played on") && folder.run(&["lint", "game.rules"], "").failure(1).starts_with(&played));
}

#[test]
fn warnings_fail_only_on_request() {
    let folder = Folder::with_rules(UNWINNABLE);
    assert_eq!(folder.run(&["lint", "game.rules"], "").code, Some(0));
    assert!(folder.run(&["lint", "game.rules", "--deny-warnings"], "").failure(1).contains("warning"));
}

#[cfg(unix)]
#[test]
fn fix_keeps_permissions_and_follows_links() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with_rules(&DEFAULT_RULES.replace("draws", "drwas"));
    fs::set_permissions(folder.path("game.rules"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("game.rules", folder.path("link.rules")).unwrap();
    folder.run(&["lint", "--fix", "link.rules"], "").success();
    assert_eq!(folder.read("game.rules"), DEFAULT_RULES);
    assert!(folder.path("link.rules").is_symlink());
    assert_eq!(fs::metadata(folder.path("game.rules")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(redscience(&["completions", shell]).success().contains("deny-warnings"), "{shell}");
    }
    assert!(redscience(&["completions", "bash"]).success().contains("tic-tac-toe"));
}
