use super::explain;
use crate::bundled::GAMES;
use crate::engine::tests::generator::Generator;
use crate::language::{check, parse};

fn explained(text: &str) -> Option<String> {
    let sections = explain(&check(text).rules?).into_iter();
    Some(sections.map(|section| format!("{}\n{}\n", section.title, section.points.join("\n"))).collect())
}

/// With the bundled games, these use every sentence of the language.
const MIXTURES: [&str; 3] = [
    "Played on squares (6,6); 3 vs Chaos; Partners; The corners are missing; The pond means c3 and d4; \
    The pond is locked; Row 1 is exclusive to black and pink; Archer: 3 of each color start in reserve; \
    Placed only on the edge; Moves up to 3 steps orthogonally; Moves like a knight; Captives are reincarnated; \
    Captures by covering 2 steps diagonally from row 2; Captures by jumping orthogonally; 30 seconds per turn; \
    Option to agree draw; First 4-same-shape-in-a-row wins for pink (diagonal only); First to fill row 5 draws; \
    Repetition is allowed; Most Archers wins; Least 3-same-color-in-a-row loses; Most same-color-in-a-row wins; \
    Most captures wins; Last to move loses",
    "Played on hexagons (4,4); Players choose color; 4 red and 9 blue start in reserve; Moves linear; \
    All players lose if stalemate\nPhase 1: Placement only; Stalemate after 6 turns\nPhase 2: Movement only",
    "Like hexapawn; White sits at the top; Only white plays",
];

#[test]
fn leaving_out_a_rule_changes_the_words_unless_it_is_a_default() {
    let changes_nothing = [
        "Called",
        "2-Player",
        "Assigned Colors",
        "Stalemate draws",
        "Unlimited black and white",
        "Black moves first",
        "Finishes by the exact roll",
    ];
    for text in GAMES.iter().map(|&(_, text)| text).chain(MIXTURES) {
        let words = explained(text).unwrap_or_else(|| panic!("{:?}", check(text).diagnostics));
        for statement in parse(text).0.statements {
            let is_implied = statement.text == "4-Player" && text.contains("\nPartners\n");
            if !(is_implied || changes_nothing.iter().any(|start| statement.text.starts_with(start))) {
                let shorter = [&text[..statement.span.start], &text[statement.span.end..]].concat();
                assert_ne!(explained(&shorter).as_ref(), Some(&words), "`{}` is not told", statement.text);
            }
        }
    }
}

#[test]
fn made_up_games_are_told_in_whole_sentences() {
    let told: Vec<String> = (0..200).map(Generator::rules).filter_map(|text| explained(&text)).collect();
    assert!(told.len() > 50);
    for words in told {
        assert!(["  ", " .", " ,", "\n\n", ".."].iter().all(|gap| !words.contains(gap)), "{words}");
    }
}

#[test]
fn spots_are_told_by_rows_and_columns_and_for_each_side() {
    let words = explained(
        "Played on squares (5,5)\nBlack sits at the top\n9 of each color start in reserve\n\
        Rows 2 to 3, column 5 and a1 are locked\nEvery spot except a1 and c3 is exclusive to white\n\
        First to reach the far row wins",
    );
    let words = words.unwrap();
    for expected in ["on rows 2 to 3, column 5 or (1,1).", "on row 1 (for Black; row 5 for White), you win"] {
        assert!(words.contains(expected), "{words}");
    }
}
