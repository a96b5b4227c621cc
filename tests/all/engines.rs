//! `engine:COMMAND`, with this program and with mock engines that misbehave.
#![cfg(unix)]

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::support::{BINARY, Folder, Run, assert_in_order};

/// A folder with `mock.sh`, which notes its process id and what it is told, and answers `go` as given.
fn mock(on_go: &str) -> Folder {
    let folder = Folder::new();
    let script = format!(
        "echo $$ >> pids
        while read -r line; do
            echo \"$line\" >> heard
            case $line in ugi) echo ugiok;; isready) echo readyok;; go*) {on_go};; esac
        done"
    );
    folder.write("mock.sh", script);
    folder
}

fn play(folder: &Folder, games: &str) -> Run {
    folder.run(
        &["match", "tic-tac-toe", "engine:sh mock.sh", "random", "--games", games, "--movetime", "1", "--json"],
        "",
    )
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let found = (0..3000).any(|_| {
        sleep(Duration::from_millis(10));
        holds()
    });
    assert!(found, "{what}");
}

fn assert_nothing_is_left(folder: &Folder) {
    for pid in folder.read("pids").lines() {
        let state = || Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        eventually("the process ends", || matches!(state().trim_ascii(), [] | [b'Z', ..]));
    }
}

#[track_caller]
fn assert_forfeits(on_go: &str, message: &str) {
    let folder = mock(on_go);
    let run = play(&folder, "2");
    let result = run.json().remove(0);
    assert_eq!((&result["wins"], &result["forfeits"], run.code), (&json!([0, 2]), &json!([2, 0]), Some(0)));
    assert_eq!(run.stderr.matches(message).count(), 2, "{}", run.stderr);
    assert!(!run.stderr.contains('\x1b'));
    assert_nothing_is_left(&folder);
}

#[test]
fn redscience_plays_itself() {
    let engine = format!("engine:'{BINARY}' ugi hex-swap");
    let run =
        Folder::new().run(&["match", "hex-swap", &engine, &engine, "--games", "2", "--movetime", "1", "--json"], "");
    let result = run.json().remove(0);
    assert_eq!((&result["games"], &result["forfeits"], &*run.stderr), (&json!(2), &json!([0, 0]), ""));
}

#[test]
fn an_engine_may_answer_as_at_the_prompt_and_with_a_whole_chain() {
    let folder = mock("echo bestmove a1xc3xa5");
    let rules = "Played on squares (5,5); Black starts on a1; White starts on b2, b4 and d4
Moves adjacent; Captures by chain-jumping diagonally; First to capture 2 pieces wins";
    folder.write("game.rules", rules);
    let shown = folder.play(&["game.rules", "--player", "engine:sh mock.sh"], "q");
    assert_in_order(&shown, &["from (1,1) to (3,3)", "from (3,3) to (1,5)", "Victory: engine"]);
    assert_eq!(folder.read("heard").matches("go ").count(), 1);
}

#[test]
fn the_engine_reads_moves_as_at_the_prompt() {
    let input = "position startpos moves a1 b1 a2 b2 a3\nquery result\n";
    assert_eq!(Folder::new().run(&["ugi", "tic-tac-toe"], input).success(), "response p1win\n");
}

#[test]
fn an_engine_hears_the_protocol_in_order() {
    let folder = mock("echo info string hello; echo bestmove 2,2 ponder 1,1");
    assert!(play(&folder, "1").stderr.contains("played the illegal move `2,2` ((2,2) is occupied)"));
    let heard = [
        "ugi\nisready\nuginewgame\nposition startpos\ngo movetime 1\nposition startpos moves 2,2 ",
        "go movetime 1\nquit\n",
    ];
    assert_in_order(&folder.read("heard"), &heard);
}

#[test]
fn an_engine_is_told_the_position_that_a_game_starts_from() {
    let (folder, position) = (mock("echo bestmove 3,3"), "xx1/oo1/3 x 0 3");
    folder
        .run(&["match", "tic-tac-toe", "engine:sh mock.sh", "random", "--games", "1", "--position", position], "")
        .success();
    assert_in_order(&folder.read("heard"), &["position fen xx1/oo1/3 x 0 3\ngo "]);
}

#[test]
fn an_engine_that_hangs_loses_and_its_children_end_too() {
    assert_forfeits("sleep 600 & echo $! >> pids; wait", "sent no `bestmove` within 1.001 s");
}

#[test]
fn an_engine_that_dies_loses() {
    assert_forfeits("echo out of cheese >&2; exit 3", "exited before it sent `bestmove` (out of cheese)");
}

#[test]
fn an_engine_that_talks_nonsense_loses() {
    assert_forfeits(r"printf 'bestmove \033[2J\377\n'", "played the illegal move");
    assert_forfeits("echo bestmove", "without a move");
}

#[test]
fn an_engine_that_floods_loses() {
    assert_forfeits("exec yes info nodes 1", "timed out");
    assert_forfeits("exec cat /dev/zero", "timed out");
}

#[test]
fn a_program_that_never_greets_loses() {
    let run = Folder::new().run(&["match", "tic-tac-toe", "engine:sleep 600", "random", "--games", "1"], "");
    assert!(run.stderr.contains("sent no `ugiok` within 5 s") && run.stdout.contains("1 forfeited"), "{run:?}");
}

#[test]
fn the_command_is_not_given_to_a_shell() {
    let folder = Folder::new();
    folder.run(&["match", "tic-tac-toe", "engine:echo $(touch made) > made", "random", "--games", "1"], "").success();
    assert!(!folder.path("made").exists());
}

#[test]
fn a_signal_leaves_no_engine_behind() {
    for signal in ["-INT", "-TERM"] {
        let folder = mock("touch thinking; exec sleep 600");
        let arguments = ["match", "tic-tac-toe", "engine:sh mock.sh", "random", "--movetime", "500000"];
        let running = folder.command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
        eventually("the engine is asked", || folder.path("thinking").exists());
        Command::new("sh").args(["-c", &format!("kill {signal} {}", running.id())]).status().unwrap();
        let output = String::from_utf8(running.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(output.contains("0 games of 10 (interrupted)"), signal == "-INT");
        assert_nothing_is_left(&folder);
    }
}
