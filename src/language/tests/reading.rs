//! How a file may be written.

use super::{START, assert_same_game, errors, meaning, rules};
use crate::language::family::samples;
use crate::language::parse;
use crate::language::variants::kind;

const GAME: &str = "Played on hash (3,3)\n2-Player\nAssigned Colors\nCircle: 5 black and 4 white start in reserve\n\
    First 3-same-color-in-a-row wins\nStalemate draws\n";

#[test]
fn layout_and_spelling_make_no_difference() {
    let forms = [
        GAME.replace('\n', "; "),
        GAME.replace('\n', ", "),
        GAME.replace('\n', ",\n"),
        GAME.replace('\n', ". "),
        GAME.replace('\n', " # a comment; with, marks.\r\n"),
        GAME.replace('\n', "\r"),
        GAME.replace(' ', "\u{a0}\t"),
        GAME.replace('-', "–"),
        GAME.replace('-', " "),
        GAME.replace("olor", "olour").replace("start", "starts"),
        GAME.replace('3', "three").replace('5', "Five"),
        GAME.replace("hash (3,3)", "a 3×3 hash"),
        GAME.replace("Circle: ", "Circle:\n\t").replace(" and ", " and\n"),
        GAME.replace("on ", "on\n").replace("row ", "row\n    "),
        GAME.to_uppercase(),
        format!("\u{feff}{GAME}\x1a"),
        format!("Rules:\n{}", GAME.lines().map(|line| format!("  • {line}\n")).collect::<String>()),
        GAME.lines().zip(1..).map(|(line, number)| format!("    {number}. {line}.\n")).collect(),
    ];
    forms.iter().for_each(|form| assert_same_game(form, GAME));
}

#[test]
fn other_ways_to_say_it_mean_the_standard_sentence() {
    let pairs = [
        ("Two players, Black goes first, Pie rule", "2-Player; Black moves first; Option to swap"),
        ("X and O", "Black is shown as “X”; White is shown as \"O\""),
        ("10 black start on rows 1-2", "Black starts on rows 1 to 2"),
        (
            "Black starts on d5, e4, White starts on top except d5",
            "Black starts on d5 and e4; White starts on row 5 except d5",
        ),
        ("Black starts on a1, b2 is locked", "Black starts on a1; b2 is locked"),
        ("Black starts on a1, b2, and c3", "Black starts on (1,1) and (2,2) and (3,3)"),
        ("Black starts on a1, row\n2 and c3", "Black starts on a1 and row 2 and c3"),
        ("a1, b2 are locked", "a1 and b2 is locked"),
        ("Every point except the left is locked", "Columns 2 to 5 are locked"),
        ("Geese move 1 diagonally; Geese capture by touching", "Goose: Moves 1 step diagonally; Captures by touching"),
        ("Foxes move adjacent\nFox: Must capture", "Fox:\n  Moves adjacent\n  Captures are mandatory"),
        ("Captures by flanking; Captives are flipped", "Captures by flanking in any direction; Captives are converted"),
        ("3 in a row wins", "First 3-same-color-in-a-row wins"),
        ("First to get 3-in-a-row-orth loses", "First 3-in-a-row loses (no diagonal)"),
        ("A player who can’t move loses", "First with no legal move loses"),
        ("White wins by connecting left and right", "White: First to connect column 1 and the right edge wins"),
        ("Ties draw", "Stalemate draws"),
        ("A full board is a draw", "Otherwise draw"),
        (
            "Stalemate after 1,000 turns, White gets 7.5 extra points.",
            "Stalemate after 1000 turns\nWhite gets 7.50 extra points",
        ),
    ];
    for (other, standard) in pairs {
        assert_same_game(&format!("{START}{other}"), &format!("{START}{standard}"));
    }
    assert_same_game(
        "Played on a 7x6 grid; Each player has 3 men",
        "Played on cells (7,6); Man: 3 of each color start in reserve",
    );
}

#[test]
fn a_heading_covers_its_line_and_what_is_indented() {
    let start = "Played on squares (5,5)\nMan: Unlimited pieces\n";
    let same = |one: &str, other: &str| assert_same_game(&format!("{start}{one}"), &format!("{start}{other}"));
    same("King: Moves linear; Man: Moves adjacent", "King:\n  Moves linear\nMen:\n  # comment\n\n  Moves adjacent");
    same(
        "King: Moves linear; Option to pass; Must capture",
        "King: Moves linear\nOption to pass\nAll pieces: Must capture",
    );
    same("King: Moves linear\n  Must capture", "King: Moves linear, Must capture");
    same("King: Moves linear,\nMust capture", "King: Moves linear; All pieces: Must capture");
    same(
        "Phase 1: Black: 3 in a row wins; Option to pass; 4 in a row loses; Phase 2: 2 moves/turn",
        "Phase 1:\n  Black:\n    3 in a row wins\n  Option to pass\n  4 in a row loses\nPhase 2:\n  2 moves per turn",
    );
    assert_ne!(
        meaning(&format!("{start}King: Moves linear\nMust capture")),
        meaning(&format!("{start}King: Moves linear; Must capture"))
    );
}

#[test]
fn any_word_can_name_a_piece() {
    for name in ["Square", "Ten", "A", "X", "Dáma", "Da\u{301}ma", "王", "Knight", "Point"] {
        let rules = rules(&format!("Played on hash (3,3)\n{name}: Unlimited pieces; Beats {name}\nMost {name} wins"));
        assert_eq!(
            (rules.pieces[0].name.clone(), rules.pieces[0].beats().collect::<Vec<_>>()),
            (name.to_lowercase(), vec![0])
        );
    }
}

#[test]
fn a_first_line_is_the_title_unless_it_resembles_a_rule() {
    for title in
        ["Three in a Row", "Nine Men's Morris", "Go", "Dice Wars", "Morris: the old game", "Connect 4", "Lake Race"]
    {
        assert_eq!(rules(&format!("{title}\n\n{GAME}")).title.as_deref(), Some(title));
        assert_eq!(rules(&format!("{title}\n=====\n{GAME}")).title.as_deref(), Some(title));
    }
    for rule in ["Optoin to pass", "Played on the moon", "Pieces fall to the bottom", "Simultanous", "Liek Hex"] {
        assert_eq!(errors(&format!("{rule}\n\n{GAME}")).len(), 1, "{rule}");
    }
}

#[test]
fn what_people_see_is_cleaned() {
    let rules = rules(&format!("# One\x1b[2J\n# two\u{202e}.\n\n# Not this.\nCalled \"A;\x07 #b\"\n{GAME}"));
    assert_eq!((rules.description.as_str(), rules.title.as_deref()), ("One[2J two.", Some("A; #b")));
    let quoted = &rules.statements[4];
    assert_eq!((quoted.line, quoted.headings.as_str()), (9, "Circle: "));
    assert_eq!(quoted.text, "5 black and 4 white start in reserve");
}

#[test]
fn regions_follow_the_board() {
    let count = |board: &str, region: &str| {
        rules(&format!("Played on {board}; Unlimited pieces; {region} is locked")).phases[0].locked[0].len()
    };
    assert_eq!(count("squares (4,5)", "the center"), 2);
    assert_eq!(count("squares (3,3,3)", "the edge"), 26);
    assert_eq!(count("squares (3,3,3)", "the corners"), 8);
    assert_eq!(count("a hexagon of side 3", "the edge"), 12);
    assert_eq!(count("a hexagon of side 3", "the corners"), 6);
    assert_eq!(count("a triangle of side 4", "the corners"), 3);
    assert_eq!(count("a triangle of side 4", "the right edge"), 4);
    assert_eq!(count("7x1x6 stacks", "(1,1,1) to (2,2)"), 4);
    assert_eq!(count("squares (5,5); b1 is missing", "the light spots in row 1"), 1);
    assert_eq!(count("lines; Lines run c3-d3-e3, c3-c4-c5 and d3-d4", "the bottom edge and the center"), 4);
}

#[test]
fn the_manual_has_an_example_of_every_sentence() {
    let pages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/language")).unwrap();
    let pages = pages.filter_map(|page| std::fs::read_to_string(page.unwrap().path()).ok());
    let manual: String = pages.chain([include_str!("../../../docs/language.md").to_owned()]).collect();
    let blocks = manual.split("```rules\n").skip(1);
    let shown = blocks.flat_map(|block| parse(block.split("```").next().unwrap()).0.statements);
    let shown: Vec<_> = shown.map(|statement| kind(&statement.sentence)).collect();
    for example in samples() {
        let (file, problems) = parse(example);
        assert_eq!(problems, [], "{example}");
        assert!(shown.contains(&kind(&file.statements[0].sentence)), "the manual lacks `{example}`");
    }
}
