//! Play on a pseudo-terminal.

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

use crate::support::{BINARY, Folder, OPEN_DRAFT};

const PROMPT: &str = "(help): ";

/// Runs a shell script in which `$0` is the binary.
fn terminal(script: &str) -> PtySession {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, BINARY]).env("TERM", "xterm").env("NO_COLOR", "1");
    shell.env("REDSCIENCE_CACHE", env!("CARGO_TARGET_TMPDIR"));
    spawn_command(shell, Some(60_000)).unwrap()
}

fn type_keys(session: &mut PtySession, keys: &str) {
    session.send(keys).unwrap();
    session.flush().unwrap();
}

// macOS can leave a flag of its own in the settings of a terminal whose mode has been put back.
#[cfg(target_os = "linux")]
#[test]
fn the_prompt_has_editing_and_history_and_ctrl_c_restores_the_terminal() {
    let mut session =
        terminal(r#"before=$(stty -g); "$0" --in-order && test "$before" = "$(stty -g)" && echo restored"#);
    session.exp_string(PROMPT).unwrap();
    // Backspace mends the 9, and the up arrow brings the entry back.
    type_keys(&mut session, "2,9\x7f2\r");
    session.exp_string("Black circle to (2,2)").unwrap();
    session.exp_string(PROMPT).unwrap();
    type_keys(&mut session, "\x1b[A\r");
    session.exp_string("(2,2) is occupied").unwrap();
    session.exp_string(PROMPT).unwrap();
    type_keys(&mut session, "\x03");
    session.exp_string("restored").unwrap();
}

#[test]
fn a_secret_is_masked_cleared_away_and_kept_out_of_the_history() {
    let mut session = terminal(r#"exec "$0" phantom-tic-tac-toe --in-order"#);
    session.exp_string("press Enter: ").unwrap();
    type_keys(&mut session, "\r");
    session.exp_string(PROMPT).unwrap();
    type_keys(&mut session, "2,3\r");
    let typed = session.exp_string("\x1b[2J\x1b[3J").unwrap();
    assert!(typed.contains("***") && !typed.contains("2,3"), "{typed:?}");
    session.exp_string("Player 2, then press Enter: ").unwrap();
    type_keys(&mut session, "\r");
    session.exp_string(PROMPT).unwrap();
    type_keys(&mut session, "\x1b[A\rq\r");
    let rest = session.exp_eof().unwrap();
    assert!(!rest.contains("occupied") && !rest.contains("2,3"), "{rest:?}");
}

#[test]
fn the_first_screen_fits_a_small_terminal_and_is_wrapped_at_words() {
    for (game, words) in
        [("hex", "x Black joins bottom and top"), ("qubic", "(x,y,4)"), ("tic-tac-toe", "and 4\r\nwhite start")]
    {
        let mut session = terminal(&format!(r#"stty cols 80 rows 24; exec "$0" {game}"#));
        let screen = session.exp_string(" (Black X)").unwrap();
        assert!(screen.contains(words), "{screen}");
        assert!(screen.lines().count() <= 24 && screen.lines().all(|line| line.chars().count() <= 80), "{screen}");
        type_keys(&mut session, "q\r");
    }
}

#[test]
fn long_prompts_and_refusals_are_broken_at_words() {
    let mut session = terminal(r#"stty cols 72 rows 24; exec "$0" checkers --in-order"#);
    session.exp_string("enter x,y-x,y\r\nor q (quit)").unwrap();
    type_keys(&mut session, "a1\r");
    session.exp_string("where it goes, as\r\nin 1,3-2,4").unwrap();
    type_keys(&mut session, "q\r");
}

#[test]
fn hard_practises_while_a_person_thinks() {
    let folder = Folder::new();
    let script = format!(
        r#"REDSCIENCE_CACHE='{}' exec "$0" connect-four --vs hard --in-order --movetime 10"#,
        folder.path("cache").display()
    );
    let mut session = terminal(&script);
    // However slow the machine, one of these thoughts is long enough.
    for _ in 0..30 {
        session.exp_string(PROMPT).unwrap();
        if folder.path("cache").exists() {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(1_200));
        type_keys(&mut session, "\r");
    }
    type_keys(&mut session, "q\r");
    session.exp_eof().unwrap();
    assert_eq!(std::fs::read_dir(folder.path("cache")).unwrap().count(), 1);
}

#[test]
fn war_waits_for_enter_and_suits_have_their_symbols() {
    let mut session = terminal(r#"exec "$0" war --in-order --seed 1"#);
    session.exp_string("press Enter to play a card").unwrap();
    type_keys(&mut session, "\r");
    let trick = session.exp_string("press Enter to play a card").unwrap();
    assert_eq!(trick.matches("turns over").count(), 1, "{trick}");
    type_keys(&mut session, "q\r");

    let mut session = terminal(r#"stty cols 80 rows 24; LC_ALL=C.UTF-8 exec "$0" moves leduc deal:QS --color always"#);
    session.exp_string("Seat 1 holds: ").unwrap();
    session.exp_string("Q").unwrap();
    assert!(!session.exp_string("\n").unwrap().starts_with('S'));
}

#[test]
fn a_question_of_a_draft_is_asked_once_and_its_answer_is_kept_only_on_request() {
    let folder = Folder::with_rules(OPEN_DRAFT);
    for wish in ["", "y"] {
        let mut session = terminal(&format!(r#"exec "$0" run '{}'"#, folder.path("game.rules").display()));
        for entry in ["99\r", "1\r"] {
            session.exp_string("or nothing to stop: ").unwrap();
            type_keys(&mut session, entry);
        }
        session.exp_string("[y/N] ").unwrap();
        type_keys(&mut session, &format!("{wish}\r"));
        session.exp_string("Read as:").unwrap();
        for entry in ["new\r", "q\r"] {
            session.exp_string(PROMPT).unwrap();
            type_keys(&mut session, entry);
        }
        session.exp_eof().unwrap();
        assert_eq!(folder.read("game.rules") == OPEN_DRAFT, wish.is_empty());
    }
    folder.run(&["lint", "game.rules"], "").success();
}
