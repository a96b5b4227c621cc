//! The rule files that the README and the manual show.

use std::fs;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use redscience::{Game, lint};

use crate::library::assert_lints_clean_and_ends;

/// The README, and every page under `docs/`.
fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut pages, mut folders) = (vec![root.join("README.md")], vec![root.join("docs")]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension() == Some("md".as_ref()) {
                pages.push(path);
            }
        }
    }
    pages
}

/// Each fenced block of one language, with the page and the line on which it starts.
fn blocks(language: &str) -> Vec<(String, String)> {
    let mut blocks = Vec::new();
    for page in pages() {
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
        assert_lints_clean_and_ends(&text, &place, &mut random);
    }
}

#[test]
fn every_faulty_example_is_refused() {
    for (place, text) in blocks("rules-error") {
        assert!(Game::parse(&text).is_err(), "{place} is accepted");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let heading = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.replace(|mark: char| !mark.is_alphanumeric() && mark != '-', "")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("```").step_by(2).flat_map(|prose| prose.split("](").skip(1));
        for link in links.filter_map(|rest| rest.split(')').next()).filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                fs::read_to_string(&target).unwrap().lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            assert!(target.exists() && (wanted.is_empty() || has_heading()), "{}: {link}", page.display());
        }
    }
}

#[test]
fn the_index_of_the_language_lists_every_page() {
    let index = include_str!("../../docs/language.md");
    for page in pages().iter().filter(|page| page.parent().unwrap().ends_with("docs/language")) {
        let name = page.file_name().unwrap().display();
        assert!(index.contains(&format!("](language/{name}) |")), "{name}");
    }
}

/// A `reading` block shows what the `draft` block before it is read as.
#[test]
fn every_draft_is_read_as_shown_or_questioned() {
    let drafts = blocks("draft");
    let reading = |text: &str| Game::parse(text).ok().and_then(|game| Some(game.reading()?.trim_end().to_owned()));
    let readings: Vec<String> = drafts.iter().map(|(place, text)| reading(text).expect(place)).collect();
    for (place, text) in blocks("reading") {
        assert!(readings.contains(&text), "{place} is none of {readings:#?}");
    }
    for (place, text) in blocks("draft-error") {
        assert_eq!(lint(&text).iter().map(|found| found.code()).collect::<Vec<_>>(), ["open-question"], "{place}");
    }
}
