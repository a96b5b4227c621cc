//! Drafts, as every command meets them.

use redscience::{DEFAULT_RULES, Game, lint};

use crate::support::{DRAFT, Dialogue, Folder, OPEN_DRAFT, assert_in_order};

fn reading() -> String {
    Game::parse(DRAFT).unwrap().reading().unwrap().to_owned()
}

#[test]
fn a_draft_is_a_game_with_one_warning_that_holds_its_reading() {
    let game = Game::parse(DRAFT).unwrap();
    assert_eq!((game.start().legal_moves().len(), game.reading()), (100, Some(game.text())));
    let [warning] = game.warnings() else { panic!("{:?}", game.warnings()) };
    assert_eq!((warning.code(), warning.line()), ("draft", 1));
    assert!(warning.help().unwrap().contains("Played on squares (10,10)"));
    assert_eq!((lint(game.text()), Game::parse(DEFAULT_RULES).unwrap().reading()), (Vec::new(), None));
}

#[test]
fn play_opens_with_the_reading_and_the_board_and_its_record_has_only_the_reading() {
    let folder = Folder::with_rules(DRAFT);
    let run = folder.run(&["run", "game.rules", "--in-order", "--save", "game.json"], "5,5\n");
    assert_eq!(run.stderr, "");
    assert_in_order(&run.success(), &["Read as:\n", "  Played on squares (10,10)\n", "10 ", "(help): 5,5"]);
    let record: serde_json::Value = serde_json::from_str(&folder.read("game.json")).unwrap();
    assert_eq!(record["games"][0]["rules"], reading());
    assert!(!folder.run(&["resume", "game.json"], "").success().contains("Read as"));
}

#[test]
fn a_new_game_shows_the_reading_of_an_edited_draft() {
    let folder = Folder::with_rules(DRAFT);
    let mut game = Dialogue::start(&folder, &["run", "game.rules"]);
    assert!(!game.enter("new").contains("Read as"));
    folder.write("game.rules", DRAFT.replace("10", "9"));
    assert_in_order(&game.enter("new"), &["Read as:", "(9,9)"]);
    assert_eq!(game.finish(), "");
}

#[test]
fn other_commands_say_that_they_read_a_draft_and_keep_their_output() {
    let folder = Folder::with_rules(DRAFT);
    let run = folder.run(&["moves", "game.rules", "--json"], "");
    assert_in_order(&run.stderr, &["note: ", "draft", "Played on squares (10,10)"]);
    assert_eq!(run.json().len(), 1);
    assert_eq!(folder.run(&["show", "game.rules"], "").success(), DRAFT);
    assert_eq!(folder.run(&["show", "game.rules", "--expand"], "").success(), reading());
}

#[test]
fn fmt_leaves_a_draft_alone_and_fix_writes_its_reading_down() {
    let folder = Folder::with_rules(DRAFT);
    assert!(folder.run(&["fmt", "game.rules"], "").failure(1).contains("lint --fix"));
    assert!(folder.run(&["lint", "--deny-warnings", "game.rules"], "").failure(1).contains("[draft]"));
    assert_eq!(folder.read("game.rules"), DRAFT);

    assert_eq!(folder.run(&["lint", "--fix", "game.rules"], "").success(), "Checked 1 file: no problems\n");
    let fixed = folder.read("game.rules");
    assert!(fixed.starts_with(&reading()) && fixed.contains("# if you get 5 in a row you win!\n"), "{fixed}");
    assert_eq!(Game::parse(&fixed).unwrap().description(), "");
}

#[test]
fn a_draft_can_be_changed_and_a_change_can_be_a_draft() {
    let folder = Folder::with_rules(DRAFT);
    folder.write("small.rules", "Like \"game.rules\"\nPlayed on squares (6,6)\n");
    for arguments in [
        &["small.rules"][..],
        &["game.rules", "--rule", "Played on squares (6,6)"],
        &["game.rules", "--rule", "the board is 6 by 6"],
        &["gomoku", "--rule", "the board is 6 by 6"],
    ] {
        let run = folder.run(&[&["moves", "--json"], arguments].concat(), "");
        assert!(run.stderr.contains("draft"), "{run:?}");
        assert_eq!(run.json()[0]["legal"].as_array().unwrap().len(), 36, "{run:?}");
    }
    let found = folder.run(&["lint", "--json", "small.rules"], "").json();
    assert!(found[0]["message"].as_str().unwrap().starts_with("`game.rules` is a draft"), "{found:?}");
    folder.write("game.rules", format!("{DRAFT}never wibble the 7 quuxes\n"));
    assert!(folder.run(&["lint", "small.rules"], "").failure(1).contains("`game.rules` has an error on line 5"));
}

#[test]
fn what_is_said_against_an_inherited_rule_is_never_passed_over() {
    let folder = Folder::with_rules("Like Checkers\n");
    for game in ["checkers", "game.rules"] {
        let run = folder.run(&["show", game, "--rule", "captures are optional"], "");
        assert!(!run.stdout.contains("Must capture") && !run.stderr.contains("is added"), "{run:?}");
    }
}

#[test]
fn away_from_a_terminal_a_question_is_an_error() {
    let folder = Folder::with_rules(OPEN_DRAFT);
    assert_in_order(&folder.run(&["run", "game.rules"], "1\n").failure(1), &["[open-question]", "1. ", "2. "]);
    folder.run(&["lint", "--fix", "game.rules"], "").failure(1);
    assert_eq!(folder.read("game.rules"), OPEN_DRAFT);
}

#[test]
fn a_draft_may_be_like_a_file_whose_name_is_in_capitals() {
    let folder = Folder::with_rules("Like \"BASE.RULES\"\nmake the board 4 by 4 please\n");
    folder
        .write("BASE.RULES", "Played on squares (2,2); Unlimited black and white start in reserve; Last to move wins");
    assert_eq!(folder.run(&["perft", "game.rules", "1", "--json"], "").json()[0]["nodes"][0], 16);
}
