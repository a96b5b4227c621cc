use super::{PAGES, about, families, whole, words};
use crate::Game;

fn examples(text: &str) -> Vec<&str> {
    text.split("```rules\n").skip(1).filter_map(|rest| rest.split("```").next()).collect()
}

#[test]
fn it_has_every_row_of_sentences_and_parts() {
    let text = whole();
    assert_eq!(families().count(), PAGES.len());
    for (name, page) in PAGES {
        let is_aside = |section: &&str| section.starts_with("Other wordings") || section.starts_with("What does not");
        let lines = page.split("\n## ").filter(|section| !is_aside(section)).flat_map(str::lines);
        for row in lines.filter(|line| line.starts_with("| ") && !line.starts_with("| ---")) {
            for cell in row.trim_matches(['|', ' ']).split(" | ").filter(|cell| !cell.contains("](")) {
                assert!(text.contains(cell), "{name}: {cell}");
            }
            assert!(row.split('`').skip(1).step_by(2).all(|words| text.contains(words)), "{name}: {row}");
        }
    }
}

#[test]
fn each_family_has_an_example_and_all_are_valid() {
    let text = whole();
    let shown = examples(&text);
    for family in families() {
        assert!(examples(family.page).iter().any(|example| shown.contains(example)), "{}", family.name);
    }
    for example in shown {
        assert_eq!(Game::parse(example).unwrap().warnings(), [], "{example}");
    }
}

#[test]
fn nothing_points_to_another_file() {
    for text in words().map(|word| about(&word).unwrap()).chain([whole()]) {
        for noise in ["](", ".md", "| ---", "All the sentences", "rules-error"] {
            assert!(!text.contains(noise), "{noise} in {text}");
        }
    }
}

#[test]
fn a_word_finds_its_family() {
    for (word, family) in words().zip(families()) {
        assert_eq!(about(&word).unwrap().lines().next(), family.page.lines().next());
    }
    for (word, title) in [("Card", "# Cards"), ("goals", "# Checks"), ("castling", "# Kings"), ("pits", "# Heaps")] {
        assert!(about(word).unwrap().starts_with(title), "{word}");
    }
    assert_eq!(["", "s", "auctions"].map(about), [None, None, None]);
}
