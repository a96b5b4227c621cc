//! How rules that act are read, written out and refused.

use super::played::legal;
use super::{assert_page, assert_same_game, errors, rules};
use crate::language::editing::completions;
use crate::language::effects::COMMANDS;
use crate::language::spelling::KEYWORDS;
use crate::language::{Library, check, check_with, expand_with, explain, format, render};
use crate::play::Entry;
use crate::rules::{Condition, Effect, Trigger};

/// Two kinds of piece that are placed, move and capture.
const GAME: &str = "Played on squares (6,6)\nCrab: Each player has 3 pieces\nKing: Starts on the home row in column 1\n\
    All pieces: Moves adjacent; Captures by covering\nThe camp means row 3\nFirst to reach the camp wins\n";

/// The standard spelling of a rule, and then other wordings of it.
const WORDINGS: &[&[&str]] = &[
    &[
        "After moving, score 1 point",
        "When a player moves, they score a point",
        "after moving score 1",
        "Score 1 point whenever you move",
        "Whenever you move a piece, then gain one point",
    ],
    &[
        "After placing a Crab, go again",
        "When a Crab is placed, take another turn",
        "After you place a Crab: you get an extra turn",
    ],
    &["After placing or moving, gain 1 shell", "After each move, earn a shell", "After a move, add 1 to shell"],
    &[
        "After passing, lose all shells and reverse the order of play",
        "When a player passes, lose all their shells, then reverse the turn order",
    ],
    &[
        "After a Crab lands on a1 or b2, black scores 2 points and the piece leaves the board",
        "When a Crab reaches a1 or b2, black scores 2, and remove it",
        "Whenever a Crab enters a1, b2, Black scores 2 points and the Crab is removed",
        "After a Crab lands on a1 or b2, black scores 2 points and remove the piece",
    ],
    &[
        "After landing on the camp, the player wins",
        "After reaching the camp, you win the game",
        "After landing in the camp, win",
    ],
    &[
        "After landing on the camp or capturing a King, skip the next player",
        "After entering the camp or capturing a King, the next player misses a turn",
    ],
    &[
        "After a Crab or King captures a Crab, the next player is out",
        "When a Crab or a King captures a Crab, the next player is eliminated",
    ],
    &[
        "After making exactly 3-same-color-in-a-row (no diagonal), capture 1 enemy piece",
        "After you make exactly 3 in a row (no diagonal), capture an enemy",
    ],
    &["After forming a 2x2 block, the game is drawn", "When a player forms a 2x2 square, it is a draw"],
    &[
        "After moving, if it is on the camp and the player has at least 3 shells, pay 3 shells and go again",
        "After moving if the piece is on the camp, and you have 3 shells then spend 3 shells, go again",
    ],
    &[
        "After moving, unless it is next to at least 1 enemy piece, the piece becomes a King",
        "After moving, it turns into a King unless it is next to an enemy",
    ],
    &["After moving, pay 2 coins and the next player gains 2 coins", "After moving, pay 2 coins to the next player"],
    &[
        "After moving, every other player loses 1 point and every player gains 1 coin",
        "After moving, everyone else loses a point and each player gets 1 coin",
    ],
    &[
        "After moving, place a Crab where the piece could move",
        "After moving, put a Crab on an empty spot where it can go",
    ],
    &[
        "After moving, place a Crab anywhere and place a Crab anywhere",
        "After moving, place 2 Crabs",
        "After moving, place a Crab on any empty square and place a Crab",
    ],
    &[
        "After moving, place a Crab on the camp except c3 and go again",
        "After moving, place a Crab in the camp except c3, then play again",
    ],
    &[
        "After placing, place a Crab on every spot above and right of it",
        "After placing, put Crabs on all empty squares to the right of and above it",
    ],
    &[
        "After placing, place a Crab on every spot on row 1 orthogonally in line with it",
        "After placing, place a Crab on each spot of row 1 orthogonally in line with the piece",
    ],
    &[
        "After moving, leave a Crab behind",
        "After moving, place a Crab where it was",
        "After moving, put a Crab on the spot that it left",
    ],
    &["After capturing, move it", "After a capture, move the piece again"],
    &["After capturing, move a Crab or King and move a piece"],
    &[
        "After capturing, the piece leaves the board and remove every piece next to it except Crabs",
        "After capturing, remove it and all pieces adjacent to it except Crabs",
    ],
    &[
        "After moving, convert every enemy Crab or King orthogonally next to it",
        "After moving, flip all orthogonally adjacent enemy Crabs and Kings",
        "After moving, convert the enemy Crabs or Kings orthogonally next to it",
    ],
    &[
        "After moving, capture the run ahead of it and capture the run behind it",
        "After moving, capture the run of enemies ahead of it and the run behind it",
    ],
    &[
        "After moving, remove 1 own piece on the edge except a1 and Kings",
        "After moving, remove an own piece on the edge except a1 and Kings from the board",
    ],
    &["After moving, remove 1 piece in its row or column next to an empty spot"],
    &[
        "After landing on a1, the piece goes to the home row in column 2",
        "After landing on a1, send it back to the home row in column 2",
    ],
    &[
        "After moving, push every Crab next to it away",
        "After moving, push all adjacent Crabs 1 step directly away from it",
    ],
    &[
        "After moving, push every piece in its way away even off the board or into a King",
        "After moving, shove the piece in its way, even into a King or off the board",
    ],
    &["After placing, rotate a1 to c3, d1 to f3 or a4 to c6"],
    &["At the start, white places a Crab on the edge", "At the beginning of the game, White places a Crab on the edge"],
    &["At the start of each turn, gain 1 coin for each King", "Before each turn, gain a coin per King"],
    &[
        "At the end, score 2 points for each piece and score the area",
        "At the end of the game, score 2 for every own piece and add the area to points",
    ],
    &[
        "Option to rest if it is the player's second turn: gain 2 gold",
        "Option to Rest: if it is your 2nd turn, gain 2 gold",
    ],
    &["Option to bank: add the captures to savings and lose the area savings"],
    &["Option to snipe: remove 1 enemy piece and remove every piece next to it"],
    &["Crab: Costs 2 coins and 1 gem", "Crabs cost 2 coins and a gem to place"],
    &["Each player starts with 3 points", "Players start with three points"],
    &["White: Starts with 3 points", "White starts with 3 points"],
    &["Played for fewest points", "Played for least points"],
    &["First with 3 points wins", "First to 3 points wins", "First to score at least 3 points wins"],
    &["First with no points is out", "First with no points drops out of the game"],
    &["If it is on a3, the player wins", "When it is on a3 then you win", "The player wins if it is on a3"],
    &["If there are fewer than 2 Kings, white wins", "White wins if there are fewer than 2 Kings"],
    &[
        "No move may leave the player with no King",
        "No move may leave you without a King",
        "No move may leave the player has no King",
    ],
    &[
        "No move may leave it on the edge or at least 3 Crabs on the camp",
        "No move may leave it on the edge or 3 Crabs on the camp",
    ],
];

#[test]
fn wordings_mean_the_same_and_are_written_one_way() {
    let mut faults = String::new();
    for wordings in WORDINGS {
        let standard = format!("{GAME}{}\n", wordings[0]);
        for wording in *wordings {
            let text = format!("{GAME}{wording}\n");
            let Some(formatted) = format(&text) else {
                faults += &format!("{wording}\n{}", render(&check(&text).diagnostics, "test", &text, false));
                continue;
            };
            if *wording == wordings[0] && formatted.lines().last() != Some(wording) {
                faults += &format!("`{wording}` is written `{}`\n", formatted.lines().last().unwrap());
            } else if super::meaning(&text) != super::meaning(&standard) {
                faults += &format!("`{wording}` means `{}`\n", formatted.lines().last().unwrap());
            }
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn every_part_is_explained() {
    let before = explain(&rules(GAME));
    let is_new = |point: &String| !before.iter().any(|section| section.points.contains(point));
    let mut page = String::new();
    for wordings in WORDINGS {
        let sections = explain(&rules(&format!("{GAME}{}", wordings[0])));
        page += &format!("{}\n", wordings[0]);
        page.extend(sections.into_iter().flat_map(|it| it.points).filter(is_new).map(|point| format!("    {point}\n")));
    }
    assert_page("effects-explained", &page);
}

#[test]
fn a_counter_is_one_in_any_number_and_is_named_in_the_plural() {
    let text = "After moving, gain 1 Shell and lose 2 shells and gain 1 life and gain 3 ore and gain 1 berry\nMost points wins";
    let names: Vec<String> = rules(&format!("{GAME}{text}")).counters.into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["berries", "lives", "ore", "shells", "points"]);
    let starts = rules(&format!("{GAME}White starts with 1 point\nEach player starts with 3 points")).counters;
    assert_eq!(starts[0].start, [3, 1]);
}

#[test]
fn headings_say_for_which_piece_color_and_phase_a_rule_acts() {
    let text = "Phase 1: Stalemate after 2 turns\nPhase 2: Black: King: After moving, white loses 1 point\n\
        White: Option to rest: go again; After passing, go again";
    let rules = rules(&format!("{GAME}{text}"));
    let [own, option, passing] = &rules.phases[1].reactions[..] else { panic!("{:?}", rules.phases[1].reactions) };
    assert_eq!((own.kinds.iter().collect(), own.only_for, own.in_phase), (vec![1], Some(0), true));
    assert_eq!((&option.trigger, option.only_for, passing.only_for), (&Trigger::Option(0), Some(1), Some(1)));
    assert_eq!(rules.phases[0].reactions.len(), 2);
    assert!(rules.pieces_by_player.is_empty());
}

#[test]
fn a_phase_holds_ways_to_move_and_capture() {
    let text = "Played on squares (4,1)\nBlack starts on a1; White starts on d1\nMoves 1 step orthogonally\n\
        Phase 1: Stalemate after 2 turns\nPhase 2: Captures by covering 1 step orthogonally\nPhase 1: Moves 2 steps right";
    assert_eq!(legal(text, ""), "1-2 1-3");
    assert_eq!(legal(text, "1-3"), "pass");
    assert_eq!(legal(text, "1-2 4-3"), "2-1 2-3");
}

#[test]
fn a_comma_ends_the_effects_where_another_rule_begins() {
    assert_same_game(
        &format!("{GAME}After landing on a1, go again, score 1 point, Moves linear, Most points wins"),
        &format!("{GAME}After landing on a1,\n  go again and\n  score 1 point\nMoves linear\nMost points wins"),
    );
}

#[test]
fn a_rule_that_is_stated_twice_acts_twice() {
    let text = format!("{GAME}After moving, skip the next player\nAfter moving, skip the next player");
    let effects: Vec<Effect> = rules(&text).phases[0].reactions.iter().map(|it| it.effects[0].effect.clone()).collect();
    assert_eq!(effects, [Effect::Skip, Effect::Skip]);
    assert_eq!(check(&text).diagnostics[0].code(), "stated-twice");
}

#[test]
fn too_few_pieces_are_counted_with_the_reserve() {
    let condition = |check: &str| rules(&format!("{GAME}{check}")).phases[0].checks.pop().unwrap().condition;
    let fewer = Condition::Fewer { than: 2, piece: Some(0), on_board_only: false };
    assert_eq!(condition("First with fewer than 2 Crabs loses"), fewer);
    assert!(matches!(condition("First with 2 Crabs wins"), Condition::Holds(_)));
}

/// Each is one error.
const MISTAKES: &[&str] = &[
    "After moving, gain a turn",
    "After moving, gain 2 Crabs",
    "After moving, gain 2",
    "After moving, gain shells",
    "Option to pass: gain 1 shell",
    "Option to undo: gain 1 shell",
    "Option to swap; Option to swap: gain 1 shell",
    "Option to rest: remove it",
    "At the start of each turn, if it is on a1, go again",
    "After placing, rotate a1 to c2",
    "After placing, rotate a1 to b2 or a1 to c3",
    "After placing, rotate a1 to b2 and c3 to d4",
    "After landing on a1, the piece goes to row 2",
    "After moving, white loses 1 point and gains 1 shell",
    "After moving, gain 1 shell and go again if it is on a1",
    "After moving, if it is on a1 and it is on row 1 or it is on a2, go again",
    "After moving, remove the enemy piece next to it",
    "After moving, remove the King",
    "After moving, move again",
    "After moving, move an enemy piece",
    "After moving, place a piece anywhere",
    "After moving, place a Pearl anywhere",
    "After moving, remove 17 pieces",
    "After moving, every player wins",
    "After giving check, go again",
    "Crab: After a King lands on a1, go again",
    "Crab: Costs 1 coin; Costs 2 coins",
    "Each player starts with 1 point; Each player starts with 2 points",
    "Stalemate is out",
    "After moving, push 1 Crab away",
    "After capturing an enemy King, capture it",
    "After moving, if it is phase 2, go again",
    "Each player starts with 12 stones",
    "After moving, remove every piece on row 1 on row 2",
    "If the player has fewer than 0 Crabs, the player wins",
    "After dancing, go again",
    "After moving or dancing, go again",
    "At noon, go again",
    "After moving, if the moon is full, go again",
    "After moving, if it is on a1 and the moon is full, go again",
    "After moving, score 1 point and dance a jig",
    "After moving, scoer 1 point",
    "After moving",
    "Option to fly away: go again",
    "Option to rest: sleep",
    "If it is on a1, score 1 point",
    "If it is on a1, sing",
    "Each player starts with 1 aa, 1 bb, 1 cc, 1 dd, 1 ee, 1 ff, 1 gg, 1 hh and 1 ii",
];

#[test]
fn mistakes_are_explained() {
    let mut page = String::new();
    for mistake in MISTAKES {
        let text = format!("{GAME}{mistake}");
        let found = check(&text).diagnostics;
        assert!(found.len() == 1 && found[0].is_error(), "{mistake}\n{}", render(&found, "test", &text, false));
        page +=
            &format!("{mistake}\n    {}: {}\n    {}\n", found[0].code(), found[0].message(), found[0].help().unwrap());
    }
    assert_page("effects-refused", &page);
}

#[test]
fn what_does_not_combine_is_refused() {
    let code =
        |text: String| errors(&format!("{text}\nUnlimited pieces")).pop().map(|(_, code)| code).unwrap_or_default();
    for rule in ["After placing, go again", "Costs 1 point", "First with 1 capture wins", "First 3-in-a-row is out"] {
        for other in ["Simultaneous", "Row 1 is cloaked"] {
            assert_eq!(code(format!("Played on squares (4,4)\n{other}\n{rule}")), "incompatible", "{other}: {rule}");
        }
    }
    for (board, effect, expected) in [
        ("stacks (4,4)", "remove 1 enemy piece", "incompatible"),
        ("stacks (4,4)", "convert every piece next to it and place a piece anywhere", ""),
        ("a hexagon of side 3", "rotate b3 to c4", "wrong-board"),
        ("a hexagon of side 3", "remove every piece diagonally next to it", "wrong-board"),
        ("squares (3,3,3)", "remove every piece above it", "wrong-board"),
        ("squares (4,4); Shared Color", "remove 1 enemy piece", "wrong-players"),
        ("squares (4,4); Shared Color; Most points wins", "remove 1 piece and score 1 point", ""),
        ("squares (4,4); Players choose color", "place a piece anywhere", "wrong-players"),
        ("squares (4,4); 3-Player", "the opponent loses 1 point", "wrong-players"),
    ] {
        assert_eq!(code(format!("Played on {board}\nAfter placing, {effect}")), expected, "{board}: {effect}");
    }
}

#[test]
fn long_rules_and_many_rules_are_refused_quickly() {
    for rules in [
        format!("After moving, {}go again", "place a Crab on a1, b2 and c3 and ".repeat(2000)),
        format!("After {}passing, go again", "landing on a1 or ".repeat(5000)),
        format!("After moving, remove every piece {}", "next to it ".repeat(5000)),
        (1..=65).map(|number| format!("After moving, score {number} points\n")).collect(),
        (1..=65).map(|number| format!("No move may leave {number} pieces\n")).collect(),
    ] {
        let found = errors(&format!("{GAME}{rules}"));
        assert!(found.len() == 1 && found[0].1 == "over-limit", "{found:?}");
    }
}

fn warnings(rules: &str) -> String {
    let found = check(&format!("Played on squares (5,5)\n{rules}")).diagnostics;
    found.iter().map(|found| format!("{}: {}", found.code(), found.message())).collect::<Vec<_>>().join("; ")
}

#[test]
fn what_is_sure_to_do_nothing_is_warned_of() {
    for (rules, expected) in [
        ("After moving, go again", "no piece goes from spot to spot"),
        ("Starts on the home row; Moves adjacent; After placing, go again", "no piece is placed"),
        ("After placing, remove 1 enemy piece; After capturing, go again", "no piece is captured"),
        ("Rock: Belongs to nobody; Starts on c3\nAfter a Rock lands on a1, go again", "is ever placed or moved"),
        ("First with no legal move loses; After passing, go again", "nobody ever passes"),
        ("Phase 1: At the end, remove 1 piece\nPhase 2: Option to pass", "only the last phase"),
        ("Option to nap: go again; Option to nap: remove 1 piece", "an earlier option"),
        ("After placing, reverse the order of play", "the same both ways"),
        ("After placing, leave a piece behind", "leaves no spot"),
        ("After placing, move it", "no way to move"),
        ("Starts on the home row; Moves adjacent; After moving, leave a piece behind", "in reserve"),
        ("Rock: Belongs to nobody\nAfter placing, the piece becomes a Rock", "whether it belongs"),
        ("Option to nap: pay 1 coin and go again", "never gained"),
        ("After placing, capture 1 enemy piece; After capturing, capture 1 piece", "sets itself off"),
        ("First with 2 captures wins; First with 3 captures loses", "never ends the game"),
    ] {
        let found = warnings(&format!("{rules}\nLast to move wins"));
        assert!(found.contains(expected) && !found.contains("; "), "{rules}\n{found}");
    }
}

#[test]
fn older_warnings_know_of_effects() {
    for rules in [
        "After landing on c3, the player wins",
        "After placing, capture 1 enemy piece next to it; First to capture 3 pieces wins; Cannot be captured on c3",
        "Each player has 3 pieces; After placing, convert every piece next to it; First 5 in a row wins",
        "Rock: Belongs to nobody\nAfter placing, place a Rock anywhere; Last to move wins",
        "Man: Unlimited pieces; After landing on c3, it becomes a King\nKing: Moves adjacent\nLast to move wins",
        "At the start, place a piece anywhere; First with no pieces on the board loses",
        "1-Player; After making 3 in a row, score 1 point; Played for points",
        "After placing, lose 1 point; Most points wins",
        "After landing on the edge, the piece goes to a1; Last to move wins",
    ] {
        assert_eq!(warnings(rules), "", "{rules}");
    }
}

#[test]
fn a_variant_adds_rules_that_act_and_drops_them_with_their_pieces() {
    let effects = "Rock: Belongs to nobody\nEach player starts with 2 coins\nEach player starts with 1 point\n\
        After moving, place a Rock anywhere and score 1 point\nOption to build: pay 1 coin and place a Rock anywhere\n\
        After a Rock lands on a1 or capturing, remove every piece next to it except Rocks and Kings\n";
    let base = format!("{GAME}{effects}");
    let variant = |changes: &str| {
        let (library, text) = (Library::BUNDLED.for_changes_to(&base), format!("Like it\n{changes}"));
        let expanded = expand_with(&text, &library);
        assert_ne!(expanded, text, "{:?}", check_with(&text, &library).diagnostics);
        expanded
    };
    let more = "After moving, go again\nIf it is on a1, the player wins\n";
    assert_same_game(&variant(more), &format!("{base}{more}"));
    assert_same_game(&variant("White starts with 5 coins"), &format!("{base}White starts with 5 coins"));
    assert_same_game(&variant("Each player starts with 7 coins"), &base.replace("2 coins", "7 coins"));
    let quoted = "Without \"Option to build: spend a coin and place a Rock\"\nMost coins wins";
    assert_eq!(rules(&variant(quoted)).option_names, [""; 0]);
    let left = "Each player starts with 2 coins and 1 point\nAfter moving, score 1 point\n\
        After capturing, remove every piece next to it except Kings\nMost coins wins";
    assert_same_game(&variant("Without Rocks; Most coins wins"), &format!("{GAME}{left}"));
}

#[test]
fn an_editor_completes_effects() {
    let first = |text: &str| completions(text, text.len()).1.first().map(|gloss| gloss.words.as_str());
    assert_eq!(first("Crab: After moving, if it is on a1, sk"), Some("skip the next player"));
    assert_eq!(first("Option to rest: gain 1 coin and go"), Some("go again"));
    assert_eq!(first("After moving, go again; Played f"), Some("Played for points"));
}

#[test]
fn no_option_is_named_as_a_command() {
    for word in KEYWORDS.iter().chain(&COMMANDS) {
        assert_eq!(COMMANDS.contains(word), !matches!(Entry::read(word), Entry::Move(_)), "{word}");
    }
}
