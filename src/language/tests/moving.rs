//! What the sentences of moving, capturing and kings let a piece do.

use super::played::play;
use super::{START, assert_same_game, errors};
use crate::State;
use crate::language::capturing::CapturingSentence;
use crate::language::explain::explain;
use crate::language::family::Wording;
use crate::language::kings::KingSentence;
use crate::language::moving::MovingSentence;
use crate::language::{check, format};

/// The legal moves, with letters for columns: `a1-b2`.
fn legal(state: &State) -> Vec<String> {
    let letters = |spot: &str| match spot.split_once(',') {
        Some((x, y)) => format!("{}{y}", char::from(b'a' + x.parse::<u8>().unwrap() - 1)),
        None => spot.to_owned(),
    };
    let moves = state.legal_moves().into_iter().map(|chosen| state.game().notation(chosen));
    let mut moves: Vec<String> = moves.map(|text| text.split('-').map(letters).collect::<Vec<_>>().join("-")).collect();
    moves.sort();
    moves
}

/// Where a black piece on c3 with some rules can go, on this board:
///
/// ```text
/// 7  . . . . . . .
/// 6  . . w . . . .
/// 5  . . . . W . .
/// 4  . . b . . . .
/// 3  . . * . . w .
/// 2  . . . . . . .
/// 1  . . . . . . .
/// ```
fn targets(rules: &str) -> String {
    let text = format!(
        "Played on squares (7,7)\nRock: Black starts on c4; White starts on c6 and f3\nGem: White starts on e5\n\
        Hero: Black starts on c3; {rules}"
    );
    legal(&play(&text, "")).iter().filter_map(|text| text.strip_prefix("c3-")).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_way_leads_where_it_says() {
    for (rules, expected) in [
        ("Moves like a king", "b2 b3 b4 c2 d2 d3 d4"),
        ("Moves like a rook", "a3 b3 c1 c2 d3 e3"),
        ("Moves like a bishop", "a1 a5 b2 b4 d2 d4 e1"),
        ("Moves like a queen", "a1 a3 a5 b2 b3 b4 c1 c2 d2 d3 d4 e1 e3"),
        ("Moves 1 step down or left", "b3 c2"),
        ("Moves as far as possible orthogonally", "a3 c1 e3"),
        ("Moves as far as possible right; Captures by covering", "e3 f3"),
        ("Moves as many steps as the line has pieces orthogonally", "a3 e3"),
        ("Moves any distance orthogonally over 1 piece", "c5 g3"),
        ("Moves any distance orthogonally over 2 pieces", "c7"),
        ("Moves any distance orthogonally over 1 own piece", "c5"),
        ("Moves 1 step left or any distance orthogonally over 1 enemy piece", "b3 g3"),
        ("Captures by covering any distance orthogonally over 1 piece", "c6"),
        ("Moves any distance in any direction to just beyond a piece", "c5 f6 g3"),
        ("Moves 1 step orthogonally then 1 step diagonally outward", "a2 a4 b1 d1 e2 e4"),
        ("Moves 1 step diagonally forward then any distance sideways outward", "a4 e4 f4 g4"),
        ("Moves by leaping 2 forward and 1 sideways", "b5 d5"),
        ("Moves by leaping 1 backward and 2 sideways", "a2 e2"),
        ("Moves by leaping (2,2) repeatedly", "a1 a5 e1"),
        ("Moves by leaping (2,0) repeatedly", "a3 c1 c5 c7 e3 g3"),
        ("Moves by hopping", "c5"),
        ("Moves by chain-hopping", "c5 c7"),
        ("Moves any distance up; Moves through own pieces", "c5"),
        ("Moves any distance up; Moves through any piece", "c5 c7"),
        ("Captures by jumping any distance in any direction", "f6 g3 g7"),
    ] {
        assert_eq!(targets(rules), expected, "{rules}");
    }
}

#[test]
fn limits_add_up_and_covering_copies_them() {
    for (rules, expected) in [
        ("Moves like a rook onto row 3", "a3 b3 d3 e3"),
        ("Moves like a rook onto row 3 onto the dark spots on its first move from c3", "a3 e3"),
        ("Moves like a rook onto row 3 from c2", ""),
        ("Moves 1 step left if it is next to own pieces; Moves 1 step right unless there is a Gem", "b3"),
        ("Moves like a queen onto rows 4 to 7; Captures by covering", "a5 b4 d4 e5"),
        ("Moves like a queen onto rows 3 to 5; Captures by covering onto column 6", "a3 a5 b3 b4 d3 d4 e3 f3"),
        ("Captures by jumping any distance diagonally onto g7", "g7"),
        ("Moves like a rook; Captures by covering; Never leaves b2 to e4", "b3 c2 d3 e3"),
        ("Moves like a rook; Never stops on b3 or row 2; Never stops on e3", "a3 c1 d3"),
        ("Captures Gems by covering like a queen", "e5"),
        ("Captures Rocks and Gems by covering like a queen", "e5 f3"),
        ("Captures by covering like a queen\nGem: Cannot be captured", "f3"),
        ("Captures by covering like a queen\nAll pieces: Cannot be captured on own row 3", "f3"),
    ] {
        assert_eq!(targets(rules), expected, "{rules}");
    }
}

#[test]
fn directions_as_drawn_are_the_same_for_both_sides() {
    let rules = "Played on squares (3,3)\nBlack starts on a1\nWhite starts on b2\nMoves 1 step up or left";
    assert_eq!(legal(&play(rules, "1,1-1,2")), ["b2-b3"]);
    assert_eq!(
        legal(&play("Played on squares (4)\nBlack starts on (2)\nWhite starts on (4)\nMoves 1 step left", "")),
        ["2-1"]
    );
}

#[test]
fn the_rules_of_a_chain_decide_how_it_goes_on() {
    let game = |rule: &str| {
        format!(
            "Played on squares (7,5)\nBlack starts on c1\nWhite starts on b1, d1, f1 and e2\n\
            Captures by chain-jumping any distance orthogonally\n{rule}"
        )
    };
    for (rule, expected) in [
        ("", "e1-a1 e1-e3 e1-e4 e1-e5 e1-g1"),
        ("Captives stay until the move ends", "e1-e3 e1-e4 e1-e5 e1-g1"),
        ("Jumps never turn back", "e1-e3 e1-e4 e1-e5 e1-g1"),
        ("Jumps keep their direction", "e1-g1"),
        ("Jumps keep their direction; May stop jumping", "e1-g1 stop"),
        ("Must capture as many as possible", "e1-a1 e1-g1"),
    ] {
        assert_eq!(legal(&play(&game(rule), "3,1-5,1")).join(" "), expected, "{rule}");
    }
}

#[test]
fn a_captive_goes_where_its_fate_says() {
    let game = |fate: &str| {
        format!(
            "Played on squares (3)\nKing: Black starts on (1); Moves adjacent; Captures by covering; Captives {fate}\n\
            Pawn: White starts on (3); Moves adjacent; Becomes Gold on (2)\nGold: Moves adjacent\nOption to pass"
        )
    };
    let after_capture = |fate, then: &str| legal(&play(&game(fate), &format!("pass 3-2 1-2 {then}")));
    assert!(after_capture("are reincarnated", "pass").contains(&"gold@1".into()));
    assert!(after_capture("are reincarnated without promotions", "pass").contains(&"pawn@1".into()));
    assert!(after_capture("go back to their owner", "").contains(&"gold@1".into()));
}

const KINGS: &str = "Played on squares (8,5)
King: Black starts on e1; White starts on h5; Moves like a king; Is royal; Castles with a Rook
Rook: Black starts on a1 and h1; White starts on f4; Moves like a rook
Pawn: Black starts on h2; White starts on g4; Moves up to 2 steps forward
Pawn: Captures by covering 1 step diagonally forward; Captures en passant
King: Captures by covering
Rook: Captures by covering";

#[test]
fn a_king_keeps_out_of_check_and_castles_where_it_may() {
    let moves = legal(&play(KINGS, ""));
    let of_the_king: Vec<&str> = moves.iter().filter_map(|text| text.strip_prefix("e1-")).collect();
    assert_eq!(of_the_king, ["c1", "d1", "d2", "e2"]);
    let castled = play(KINGS, "5,1-3,1");
    assert!(castled.pieces().any(|piece| piece.name() == "rook" && piece.coordinates() == [4, 1]));
    assert!(legal(&play(&KINGS.replace("Castles", "Castles 3 steps"), "")).contains(&"e1-b1".into()));
}

#[test]
fn a_long_step_can_be_answered_en_passant() {
    let taken = play(KINGS, "8,2-8,4 7,4-8,3");
    assert_eq!(taken.pieces().filter(|piece| piece.name() == "pawn").count(), 1);
    assert!(!legal(&play(&KINGS.replace("; Captures en passant", ""), "8,2-8,4")).contains(&"g4-h3".into()));
}

/// Other wordings, each with the standard one.
const WORDINGS: [(&str, &str); 23] = [
    ("Moves like a rook or a bishop", "Moves like a rook or like a bishop"),
    ("Moves like a king in chess", "Moves like a king"),
    ("Moves 1 step up, left or right", "Moves 1 step up or left or right"),
    ("Moves 1 step forward or up to 2 steps sideways", "Moves 1 step forward or up to 2 steps sideways"),
    ("Moves orthogonally as far as it can", "Moves as far as possible orthogonally"),
    ("Moves linear over a piece", "Moves linear over 1 piece"),
    ("Moves linear over exactly two enemies", "Moves linear over 2 enemy pieces"),
    ("Moves linear to just behind the first piece", "Moves linear to just beyond a piece"),
    ("Moves by leaping 1 sideways and 2 steps forward", "Moves by leaping 2 forward and 1 sideways"),
    ("Moves adjacent only if it has not moved", "Moves adjacent on its first move"),
    ("Can pass through pieces", "Moves through any piece"),
    ("Must stay within a1 to c3", "Never leaves a1 to c3"),
    ("Cannot land on the corners", "Never stops on the corners"),
    ("Captures only enemy Circles by touching", "Captures Circles by touching"),
    ("Captures enemy pieces by touching", "Captures by touching"),
    ("Can't be taken", "Cannot be captured"),
    ("Must capture the most pieces", "Must capture as many as possible"),
    ("Captives are returned to their owners", "Captives go back to their owner"),
    ("Captives remain on the board until the end of the move", "Captives stay until the move ends"),
    ("Jumps may not reverse", "Jumps never turn back"),
    ("Is a royal piece", "Is royal"),
    ("May castle 2 steps with own Circle", "Castles with a Circle"),
    ("May capture en passant", "Captures en passant"),
];

#[test]
fn other_wordings_are_formatted_as_the_standard_one() {
    let start = "Played on squares (5,5)\nUnlimited of each color start in reserve\n";
    for (other, standard) in WORDINGS {
        assert_eq!(format(&format!("{start}{other}\n")), Some(format!("{start}{standard}\n")), "{other}");
    }
}

#[test]
fn a_piece_may_be_the_subject() {
    let headed = "King: Is royal; Castles with a King; Captures en passant; Never leaves row 1; Cannot be captured";
    let subjects = "Kings are royal\nThe King castles with a King\nKings capture en passant\nKings never leave row 1\n\
        A King cannot be captured";
    assert_same_game(&format!("{START}{headed}"), &format!("{START}{subjects}"));
}

#[test]
fn a_comma_continues_directions_only_if_the_rest_is_no_rule() {
    for rest in [
        "left and right are locked",
        "left, right are locked",
        "left or right is missing",
        "Down moves 1 step backward",
        "Left: Moves adjacent",
        "the up means a1",
    ] {
        assert_same_game(
            &format!("{START}Moves 1 step forward, {rest}"),
            &format!("{START}Moves 1 step forward\n{rest}"),
        );
    }
    assert_same_game(
        &format!("{START}Moves 1 step forward, left, right from a1 to c3, Circles are royal"),
        &format!("{START}Moves 1 step forward or left or right from a1 to c3\nCircle: Is royal"),
    );
}

#[test]
fn what_makes_no_sense_is_refused() {
    for (rules, code) in [
        ("Moves linear over pieces", "two-readings"),
        ("Moves 2 steps forward over 2 pieces", "bad-number"),
        ("Moves 2 steps forward to just beyond a piece", "contradiction"),
        ("Moves 1 step forward then 1 step diagonally", "two-readings"),
        ("Moves as far as possible forward then adjacent outward", "unsupported"),
        ("Moves by leaping 2 forward repeatedly", "unsupported"),
        ("Moves by leaping 0 forward and 0 sideways", "bad-number"),
        ("Moves up", "two-readings"),
        ("Moves adjacent or by hopping onto row 1", "two-readings"),
        ("Moves 1 step forward; Captures by jumping any distance from row 1", "two-readings"),
        ("Captures Queens by touching", "undefined-name"),
        ("Captures by making 3-in-a-row from row 1", "unsupported"),
        ("Captures by touching; Captives stay until the move ends", "incompatible"),
        ("Captives are converted; Captives stay until the move ends", "incompatible"),
        ("No move may repeat the previous board; Captives stay until the move ends", "incompatible"),
        ("Must capture as many as possible; May stop jumping", "incompatible"),
        ("Captives are reincarnated; Captives go back to their owner", "contradiction"),
        ("Black starts on a1 and d1; Moves like a rook; Castles with a Circle", "two-readings"),
        ("Simultaneous; Is royal", "incompatible"),
        ("Simultaneous; Castles with a Circle", "incompatible"),
        ("Every spot is cloaked; Cannot be captured", "incompatible"),
        ("Every spot is cloaked; Captives go back to their owner", "incompatible"),
        ("Shared Color; Is royal", "wrong-players"),
        ("Shared Color; Captures en passant", "wrong-players"),
        ("3-Player; Moves by leaping 2 forward", "wrong-players"),
    ] {
        assert_eq!(errors(&format!("{START}{rules}")), [(3, code.to_owned())], "{rules}");
    }
    for (board, rule) in [
        ("hexagons (4,4)", "Moves like a bishop"),
        ("hexagons (4,4)", "Moves adjacent then adjacent outward"),
        ("hexagons (4,4)", "Moves by leaping (1,1) repeatedly"),
        ("squares (3,3,3)", "Moves by leaping 2 forward"),
        ("squares (3,3,3)", "Moves 1 step left"),
        ("squares (5)", "Moves 1 step up"),
        ("squares (3,3,3)", "Castles with a Circle"),
        ("lines; Lines run a1-b1-c1-d1", "Castles with a Circle"),
    ] {
        assert_eq!(
            errors(&format!("Played on {board}\nUnlimited pieces\n{rule}")),
            [(3, "wrong-board".to_owned())],
            "{rule}"
        );
    }
}

#[test]
fn a_capture_of_some_kinds_is_a_kind_of_its_own_under_like() {
    let captures = |text: &str| super::rules(text).pieces[0].captures.len();
    let name = &super::rules("Like hexapawn").pieces[0].name;
    assert_eq!(captures("Like hexapawn\nCaptures by covering adjacent"), 1);
    assert_eq!(captures(&format!("Like hexapawn\nCaptures {name} by covering adjacent")), 2);
}

#[test]
fn every_sample_changes_the_explanation_in_its_own_way() {
    let game = "Played on squares (8,8)\nRook: Unlimited pieces\nKing: Moves up to 3 steps forward; Captures by chain-jumping sideways";
    let told = |rule: &str| {
        let checked = check(&format!("{game}; {rule}"));
        let rules = checked.rules.unwrap_or_else(|| panic!("{rule}: {:?}", checked.diagnostics));
        explain(&rules).into_iter().flat_map(|section| section.points).collect::<Vec<_>>()
    };
    let mut seen = vec![told("")];
    for sample in [MovingSentence::SAMPLES, CapturingSentence::SAMPLES, KingSentence::SAMPLES].concat() {
        // These need another game.
        let words = match sample {
            "Pieces can be pushed off the board" => told(&format!("Pushes 1 piece; {sample}")),
            "Captures by approach or withdrawal" => told(&format!("Rook: {sample}")),
            "Moves by the roll orthogonally" => told(&format!("{sample}; Each turn starts with a roll of 1 die")),
            "Moves along the track" => {
                told(&format!("{sample}; Each turn starts with a roll of 1 die; The track runs a1-h1"))
            }
            "Captives swap places with their captor" => {
                told(&format!("Rook: Moves adjacent; Captures by covering; {sample}"))
            }
            _ => told(sample),
        };
        assert!(!seen.contains(&words), "`{sample}` is not told");
        seen.push(words);
    }
}
