//! Input that is too large or makes no sense.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{START, errors, rules};
use crate::language::family::samples;
use crate::language::source::is_unprintable;
use crate::language::{Advice, Library, check, expand, fix, render, understand};

#[test]
fn a_flood_of_mistakes_is_a_screenful() {
    let text = "Plaid on hsah\n".repeat(1_000);
    let output = render(&check(&text).diagnostics, "game.rules", &text, false);
    assert!(output.ends_with("980 more errors in game.rules\n") && output.lines().count() < 170, "{output}");
}

#[test]
fn a_huge_line_is_refused_in_a_few_words() {
    for unit in ["a", "(", "(1,", "a1, ", "a1 and\n", "\"", " 'a", "9"] {
        let text = format!("{START}{}", unit.repeat(32_000));
        assert!(check(&text).rules.is_none(), "{unit}");
        let checked = understand(&text, &Library::BUNDLED, Advice::Given);
        assert!(render(&checked.diagnostics, "game.rules", &text, false).len() < 8_000, "{unit}");
    }
}

#[test]
fn a_list_may_name_every_spot_of_the_largest_board() {
    let spots: Vec<String> = (0..1023).map(|spot| format!("({},{})", spot % 32 + 1, spot / 32 + 1)).collect();
    let text = format!("Played on squares (32,32)\nUnlimited pieces\nBlack starts on {}", spots.join(",\n"));
    assert_eq!(rules(&text).pieces[0].start[0].len(), 1023);
}

#[test]
fn each_limit_is_the_last_number_that_is_accepted() {
    let name = |number: usize| {
        format!("Q{}{}", char::from(b'a' + (number / 13) as u8), char::from(b'a' + (number % 13) as u8))
    };
    let limits: [(usize, &dyn Fn(usize) -> String); 5] = [
        (32, &|number| format!("{}: Unlimited pieces\n", name(number))),
        (8, &|number| format!("Phase {number}: Option to pass\n")),
        (256, &|number| format!("First to capture {number} pieces wins\n")),
        (256, &|number| format!("Qab: Moves {number} steps orthogonally\n")),
        (256, &|number| format!("The {} means a1\n", name(number))),
    ];
    for (limit, rule) in limits {
        let file = |count: usize| {
            format!("Played on hash (3,3)\nQab: Unlimited pieces\n{}", (1..=count).map(rule).collect::<String>())
        };
        assert_eq!(errors(&file(limit)), []);
        assert_eq!(errors(&file(limit + 1)), [(limit + 3, "over-limit".to_owned())]);
    }
}

/// The words of the examples, and what may stand between them.
fn fragments() -> Vec<String> {
    let marks = [
        "\n", "\n  ", "\n\n", ",", ";", ".", ":", "(", ")", "\"", "#", "-", "é", "\u{202e}", "\x1b", "\r", "0",
        "Phase 2:",
    ];
    let words = samples().flat_map(str::split_whitespace).map(|word| format!("{word} "));
    words
        .chain(samples().map(|rule| format!("{rule}\n")))
        .chain(marks.repeat(8).into_iter().map(str::to_owned))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_words_get_clean_diagnostics(parts in prop::collection::vec(prop::sample::select(fragments()), 0..14)) {
        let text = parts.concat();
        let checked = understand(&text, &Library::BUNDLED, Advice::Given);
        prop_assert_eq!(checked.rules.is_none(), checked.diagnostics.iter().any(|found| found.is_error()));
        let output = render(&checked.diagnostics, "game.rules", &text, false);
        prop_assert!(!output.contains(|letter| letter != '\n' && is_unprintable(letter)));
        for edit in checked.diagnostics.iter().flat_map(|found| found.fixes()) {
            prop_assert!(text.get(edit.span.range()).is_some());
        }
        let fixed = fix(&text, &Library::BUNDLED);
        prop_assert_eq!(fix(&fixed, &Library::BUNDLED), fixed);
        prop_assert_eq!(check(&expand(&text)).rules.is_some(), check(&text).rules.is_some());
    }
}
