//! The rule files that the README and the manual show.

use std::fs;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use redscience::{Game, lint};

/// Each fenced block of one language, with the page and the line on which it starts.
fn blocks(language: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut blocks = Vec::new();
    for page in
        pages.chain([root.join("README.md")]).filter(|page| page.extension() == Some("md".as_ref()) && page.exists())
    {
        let text = fs::read_to_string(&page).unwrap();
        let mut lines = (1..).zip(text.lines());
        while let Some((number, _)) = lines.find(|(_, line)| line.trim().strip_prefix("```") == Some(language)) {
            let block: Vec<&str> =
                lines.by_ref().map(|(_, line)| line).take_while(|line| line.trim() != "```").collect();
            blocks.push((format!("{}:{number}", page.display()), block.join("\n")));
        }
    }
    assert!(!blocks.is_empty(), "the manual has no {language} block");
    blocks
}

#[test]
fn every_example_lints_clean_and_plays_to_an_end() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (place, text) in blocks("rules") {
        assert_eq!(lint(&text), [], "{place}");
        let mut state = Game::parse(&text).unwrap().start();
        while let Some(&chosen) = state.legal_moves().choose(&mut random) {
            state.play(chosen).unwrap();
        }
        assert!(state.outcome().is_some(), "{place} has no move and no outcome");
    }
}

#[test]
fn every_faulty_example_is_refused() {
    for (place, text) in blocks("rules-error") {
        assert!(Game::parse(&text).is_err(), "{place} is accepted");
    }
}
