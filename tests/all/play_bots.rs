//! Bots at the keyboard: `--vs`, `--player`, `--movetime` and `hint`.

use crate::support::{BINARY, Folder, assert_in_order, redscience};

#[test]
fn vs_fills_every_other_place() {
    let shown = Folder::new().play(&["three-player-notakto", "--vs", "easy", "--player", "Ann"], "q");
    assert!(shown.contains("\nPlayers: Ann, easy and easy #2\n"), "{shown}");
}

#[test]
fn a_bot_blocks_and_undo_steps_over_its_move() {
    let shown = Folder::new().play(&["--vs", "mcts:2000", "--from", "1,1 2,2", "--seed", "1"], "1,2|z|z");
    assert_in_order(&shown, &["White circle to (1,3)", "Undone", "3    |   |", "2    | O |", "nothing to undo"]);
}

#[test]
fn bots_play_each_other_and_repeat_with_the_seed() {
    let game = |threads| {
        let call = ["connect-four", "--player", "easy", "--player", "mcts:50", "--seed", "4", "--threads", threads];
        Folder::new().play(&call, "z")
    };
    let shown = game("1");
    assert_in_order(&shown, &["Players: easy", "Victory: ", "nothing to undo"]);
    assert_eq!(shown, game("2"));
}

#[test]
fn a_hint_finds_the_win_and_makes_no_move() {
    let shown = Folder::new().play(&["--from", "1,1 1,2 2,1 2,2", "--movetime", "2000"], "hint");
    assert!(shown.contains("\nHint: 3,1\n") && !shown.contains("circle to"), "{shown}");
}

#[test]
fn an_unknown_bot_is_a_wrong_call() {
    assert!(redscience(&["--vs", "hrad"]).failure(2).contains("did you mean `hard`"));
    assert!(redscience(&["--player", "mcts:many"]).failure(2).contains("mcts:1000"));
}

#[test]
fn an_engine_plays_and_forfeits_by_an_illegal_move() {
    let against = |game, entries| {
        let engine = format!("engine:'{BINARY}' ugi {game}");
        Folder::new().play(&["--vs", &engine, "--movetime", "500", "--from", "1,1 2,2"], entries)
    };
    assert_in_order(&against("tic-tac-toe", "1,2|z|1,2"), &["White circle to", "Undone", "White circle to"]);
    assert_in_order(&against("connect-four", "1,2"), &["forfeits", "Victory: Player 1"]);
    assert!(redscience(&["--vs", "engine:./no-such-engine"]).failure(1).contains("no such program"));
}

#[cfg(unix)]
#[test]
fn a_record_never_starts_the_engine_that_it_names() {
    let folder = Folder::new();
    folder.play(&["--vs", "engine:touch started", "--save", "r.json"], "q");
    assert!(folder.read("r.json").contains("engine:touch started"));
    folder.run(&["replay", "r.json"], "").success();
    let run = folder.run(&["resume", "r.json", "--movetime", "20"], "2,2\n");
    assert!(run.stderr.contains("never starts a program"));
    assert_in_order(&run.success(), &["hard (White)", "White circle to"]);
    assert!(!folder.path("started").exists());
}
