//! `redscience ugi`, as a match runner would use it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Folder, assert_in_order, redscience};

fn talk(game: &str, input: &str) -> String {
    Folder::new().run(&["ugi", game, "--seed", "1"], input).success()
}

fn lines_with<'a>(output: &'a str, start: &str) -> Vec<&'a str> {
    output.lines().filter_map(|line| line.strip_prefix(start)).collect()
}

#[test]
fn it_shakes_hands_and_tolerates_options() {
    let output = talk("hex", "ugi\r\nsetoption name Hash value 64\n\n  isready \nuginewgame\nquit\nisready\n");
    assert_in_order(&output, &["id name redscience", "id author", "ugiok\nreadyok\n"]);
    assert_eq!(output.lines().count(), 4);
}

#[test]
fn queries_follow_the_position() {
    let ask = |game, moves| {
        let output =
            talk(game, &format!("position startpos moves {moves}\nquery p1turn\nquery gameover\nquery result\n"));
        lines_with(&output, "response ").join(" ")
    };
    assert_eq!(ask("tic-tac-toe", ""), "true false none");
    assert_eq!(ask("tic-tac-toe", "1,1"), "false false none");
    assert_eq!(ask("tic-tac-toe", "1,1 1,2 2,2 1,3 3,3"), "false true p1win");
    assert_eq!(ask("misere-tic-tac-toe", "1,1 1,2 2,2 1,3 3,3"), "false true p2win");
    assert_eq!(ask("tic-tac-toe", "2,2 1,1 1,2 3,2 2,1 2,3 1,3 3,1 3,3"), "false true draw");
    assert_eq!(ask("hex-swap", "1,1 swap"), "true false none");
    assert_eq!(ask("connect6", "1,1 2,2"), "false false none");
}

#[test]
fn every_kind_of_go_is_answered_even_after_the_input_has_ended() {
    let limits =
        ["movetime 20", "nodes 100", "depth 2", "p1time 500 p2time 500 p1inc 5 p2inc 5", "p1time -5", "infinite", ""];
    let input: String =
        limits.iter().map(|limit| format!("position startpos moves 1 2 1 2 1 2\ngo {limit}\n")).collect();
    let output = talk("connect-four", &input);
    assert_eq!(lines_with(&output, "bestmove "), ["1"; 7]);
    assert!(output.contains("score mate 1"), "{output}");
    assert_in_order(&talk("hex", "go nodes 321\n"), &["info depth", " nodes 321 ", "bestmove"]);
}

#[test]
fn it_reads_while_it_searches_and_an_infinite_search_waits_for_stop() {
    let folder = Folder::new();
    let mut engine =
        folder.command(&["ugi", "tic-tac-toe"]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
    let mut next_after = |command: &str| {
        writeln!(input, "{command}").unwrap();
        output.next().unwrap().unwrap()
    };
    assert!(next_after("position startpos moves 1,1 1,2 2,2 1,3\ngo infinite").contains("score mate 1"));
    assert_eq!(next_after("isready"), "readyok");
    assert_eq!(next_after("stop"), "bestmove 3,3");
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
    assert_eq!(lines_with(&talk("hex", "go movetime 9999999\nstop\ngo nodes 999999999\nquit\n"), "bestmove ").len(), 2);
}

#[test]
fn bad_commands_get_a_remark_and_change_nothing() {
    let input = b"position startpos moves 2,2\n\x1b[2J\xff\nquery what\nquery p1turn\n";
    let output = Folder::new().run(&["ugi", "tic-tac-toe"], input).success();
    assert_in_order(&output, &["unknown command", "unknown query", "response false"]);
    assert_eq!((lines_with(&output, "info string ").len(), output.contains('\x1b')), (2, false));
    assert!(
        talk("tic-tac-toe", "position startpos moves 1,1 1,2 2,2 1,3 3,3\ngo nodes 5\n").ends_with("bestmove none\n")
    );
}

#[test]
fn after_a_refused_position_it_answers_no_query_and_makes_no_move() {
    let too_long = format!("startpos moves{}", " ".repeat(16 << 20));
    let refusals = [
        ("fen 8/8", "in the FEN, it has 2 rows"),
        ("startpos moves 1,1 1,1", "move 2, `1,1`, is illegal"),
        ("", "write `position startpos`"),
        (&too_long, "over 16 MiB"),
    ];
    for (position, reason) in refusals {
        let asked = "query p1turn\nquery gameover\nquery result\ngo nodes 5";
        let output = talk("tic-tac-toe", &format!("position startpos moves 2,2\nposition {position}\n{asked}\n"));
        assert_in_order(&output, &[reason, "there is no position"]);
        assert_eq!((lines_with(&output, "response "), lines_with(&output, "bestmove ")), (vec![], vec!["none"]));
    }
    for fresh in ["uginewgame", "position startpos"] {
        assert!(talk("tic-tac-toe", &format!("position fen x\n{fresh}\nquery p1turn\n")).ends_with("response true\n"));
    }
}

#[test]
fn dice_are_moves_and_the_turn_is_that_of_their_player() {
    let input = "go p1time 10 p2time 10\nquery p1turn\nposition startpos moves roll:3 roll:1\ngo nodes 20
        position startpos moves roll:3 roll:1 17-20 19-20\nquery p1turn\n";
    let output = talk("backgammon", input);
    let moves = lines_with(&output, "bestmove ");
    assert!(moves[0].starts_with("roll:") && moves[1].contains('-'), "{output}");
    assert_eq!(lines_with(&output, "response "), ["true", "false"]);
}

#[test]
fn games_that_the_protocol_cannot_carry_are_refused() {
    let games = [
        ("three-player-gomoku", "two players"),
        ("dark-hex", "secrets"),
        ("rock-paper-scissors", "secrets"),
        ("chaos-connect-four", "chance"),
    ];
    for (game, reason) in games {
        assert!(redscience(&["ugi", game]).failure(1).contains(reason), "{game}");
    }
    assert!(redscience(&["match", "dark-hex", "easy", "engine:any"]).failure(1).contains("secrets"));
}
