use super::{Unformatted, fingerprint, format, standard_sentences, try_format};
use crate::bundled::GAMES;
use crate::engine::Random;
use crate::engine::tests::generator::Generator;
use crate::language::family::samples;
use crate::language::{Library, check, parse};

fn comments(text: &str) -> Vec<&str> {
    parse(text).0.comments.iter().map(|comment| text[comment.range()].trim_end()).collect()
}

/// Formats a valid file, and holds the result to everything that is promised.
#[track_caller]
fn formatted(text: &str) -> String {
    let checked = check(text);
    let before = checked.rules.unwrap_or_else(|| panic!("{:?} in:\n{text}", checked.diagnostics));
    let once = format(text).unwrap_or_else(|| panic!("cannot format:\n{text}"));
    assert!(fingerprint(check(&once).rules.unwrap()) == fingerprint(before), "another game:\n{once}");
    assert_eq!(comments(&once), comments(text));
    assert_eq!(format(&once).as_ref(), Some(&once), "formatted from:\n{text}");
    once
}

#[test]
fn bundled_games_are_formatted() {
    for (name, text) in GAMES {
        assert_eq!(formatted(text), *text, "{name}");
    }
}

#[test]
fn every_example_sentence_reads_back_the_same() {
    for example in samples() {
        let statement = &parse(example).0.statements[0];
        let standard = standard_sentences(statement, example, &[]).join("; ");
        assert_eq!(parse(&standard).0.statements[0].sentence, statement.sentence, "{standard}");
    }
}

/// The same rules, untidily, with comments and blank lines strewn in.
fn untidy(text: &str, random: &mut Random) -> String {
    let mut untidy = String::new();
    for (number, line) in text.lines().enumerate() {
        let rule = line.trim_start();
        let indent = " ".repeat(1 + 2 * (line.len() - rule.len()));
        untidy += &match random.below(10) {
            0 => format!("{indent}{}\n\n\n", rule.to_uppercase()),
            1 => format!("{indent}- {rule} # {number}\n"),
            2 => format!("{}# {number}\n{indent}{rule}\n", " ".repeat(random.below(8))),
            3 if !rule.starts_with('#') => {
                format!("{indent}{}\n", rule.replacen(" and ", &format!(" and # {number}\n"), 1))
            }
            4 => format!("{indent}{};\n", rule.to_lowercase().replace(' ', "  ")),
            5 if !rule.ends_with(':') => format!("{indent}{rule}."),
            _ => format!("{indent}{rule}\n"),
        };
    }
    untidy
}

#[test]
fn made_up_files_keep_their_meaning_and_comments() {
    let made_up = (0..200).map(Generator::rules).chain(GAMES.iter().map(|(_, text)| (*text).to_owned()));
    let mut random = Random::new(1);
    let texts = made_up.flat_map(|text| [untidy(&text, &mut random), text]);
    let valid: Vec<String> = texts.filter(|text| check(text).rules.is_some()).collect();
    assert!(valid.len() > 150, "only {} were valid", valid.len());
    for text in valid {
        formatted(&text);
    }
}

#[test]
fn other_wordings_become_standard() {
    let draft = "My Checkers\n\n# Jump them all.\n* played on a 8x8 grid, two players.\n* grey goes first\n\
        Men move 1 diagonally forward\n12 gray start on the dark squares in rows 1-3 # hm\n";
    assert_eq!(
        formatted(&format!("{draft}red starts on d8, f8\nCaptures are mandatory\nA player who cannot\nmove loses\n")),
        "# Jump them all.\nCalled \"My Checkers\"\nPlayed on squares (8,8); 2-Player\nGray moves first\n\
        Man: Moves 1 step diagonally forward\nGray starts on the dark spots in rows 1 to 3  # hm\n\
        Red starts on d8 and f8\nMust capture\nFirst with no legal move loses\n"
    );
    assert_eq!(
        formatted(
            "played on 5x5 hex\nX and O\nUnlimited pieces\nPie rule\nBlack wins by connecting top and bottom\nTies draw"
        ),
        "Played on hexagons (5,5)\nBlack is shown as \"X\"; White is shown as \"O\"\n\
        Unlimited of each color start in reserve\nOption to swap\n\
        Black: First to connect the top edge and the bottom edge wins\nStalemate draws\n"
    );
}

const START: &str = "Played on squares (4,4)\nFirst with no legal move loses\n";

#[test]
fn a_subject_becomes_a_heading_that_covers_nothing_else() {
    let rules = "man:\n\tblack starts on a1; white starts on d4\n\tKings move linear. Kings capture by covering\n\
        \tbecomes king on far row\nMen move adjacent; Must capture\nPieces capture by touching\n";
    let expected = "Man:\n  Black starts on a1; White starts on d4\nKing: Moves linear; Captures by covering\n\
        Man:\n  Becomes King on the far row\n  Moves adjacent\nMust capture\nAll pieces: Captures by touching\n";
    assert_eq!(formatted(&format!("{START}{rules}")), format!("{START}{expected}"));
}

#[test]
fn what_cannot_be_reworded_stays() {
    let reordering = format!("{START}Kings move linear\nMan: 2 of each color start in reserve; Becomes King on a1\n");
    assert_eq!(formatted(&reordering), reordering);
    let quoting = format!("My \"Big\" Game\n=============\n{START}2 of each color start in reserve\n");
    assert_eq!(formatted(&quoting), quoting);
}

#[test]
fn a_long_list_is_wrapped_and_windows_line_ends_stay() {
    let spots: Vec<String> = (1..=40).map(|row| format!("(1,{row})")).collect();
    let text = format!("Like gomoku\r\nPlayed on squares (9,40)\r\n{} are locked", spots.join(","));
    let lines: Vec<String> = formatted(&text).split_inclusive('\n').map(str::to_owned).collect();
    assert!(lines.len() > 4 && lines.iter().all(|line| line.len() < 105 && line.ends_with("\r\n")), "{lines:?}");
}

#[test]
fn a_stray_mark_before_the_description_is_dropped() {
    let rules = format!("{START}Unlimited of each color start in reserve\n");
    for opening in [";\n# One.\n# Two.", "; # One.\n# Two.", "# One.\n. ;\n# Two.", ",\n;\n# One.\n# Two.\n;"] {
        assert_eq!(formatted(&format!("{opening}\n{rules}")), format!("# One.\n# Two.\n{rules}"));
    }
}

#[test]
fn a_faulty_file_has_no_standard_spelling() {
    let formatted = |rule: &str| try_format(&format!("Played on hash (3,3)\n{rule}\n"), &Library::BUNDLED);
    assert!(matches!(formatted("first to dance wins"), Err(Unformatted::Draft)));
    assert!(matches!(formatted("Row 9 is locked"), Err(Unformatted::Faulty)));
}

#[test]
fn a_race_to_no_cards_is_spelled_as_having_none() {
    let game = "Played with a standard deck\nEach player is dealt 5 cards\nCards are played to the pile\n";
    assert_eq!(formatted(&format!("{game}First to no cards wins\n")), format!("{game}First with no cards wins\n"));
}
