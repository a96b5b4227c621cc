//! The first inputs of each target and its dictionary, made from the project's games, tests and manual.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use redscience::{Game, State, bundled_games};
use serde_json::json;

use crate::watch::folder;

/// libFuzzer takes no longer word.
const LONGEST_WORD: usize = 60;

/// Writes the first inputs of the running target, and a dictionary of their words, unless an earlier run has.
pub fn sow(seeds: fn() -> Vec<String>) {
    let (corpus, dictionary) = (folder("corpus"), folder("corpus").with_extension("dict"));
    if dictionary.exists() {
        return;
    }
    let seeds = seeds();
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).unwrap();
    }
    let is_in_a_word = |letter: char| letter.is_ascii_alphanumeric() || "-=".contains(letter);
    let words = seeds.iter().flat_map(|seed| seed.split(|letter| !is_in_a_word(letter)));
    let words: BTreeSet<&str> = words.filter(|word| (2..LONGEST_WORD).contains(&word.len())).collect();
    fs::write(dictionary, words.iter().map(|word| format!("\"{word}\"\n")).collect::<String>()).unwrap();
}

/// The texts of the files in a folder of the project whose names end so.
fn files(folder: &str, ending: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder)).unwrap();
    let paths: BTreeSet<_> = entries.map(|entry| entry.unwrap().path()).collect();
    let paths = paths.iter().filter(|path| path.is_file() && path.to_string_lossy().ends_with(ending));
    paths.map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// What stands between each `start` and the next `end`.
fn passages(texts: Vec<String>, start: &str, end: &str) -> Vec<String> {
    let rests = texts.iter().flat_map(|text| text.split(start).skip(1));
    rests.map(|rest| format!("{}\n", rest.split(end).next().unwrap_or_default())).collect()
}

fn without_comments(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect()
}

/// The bundled games, the inventions, the manual's games, and what every tenth labelled draft means.
pub fn rules() -> Vec<String> {
    let manual = passages(files("docs/language", ".md"), "```rules\n", "\n```");
    let meant = passages(files("tests/drafts/labelled", ".txt"), "--- rules\n", "\n===");
    let meant = meant.iter().step_by(10).filter_map(|text| text.split("---").next()).map(str::to_owned).collect();
    let all = [files("games", ".rules"), files("tests/inventions", ".rules"), manual, meant];
    all.iter().flatten().map(|text| without_comments(text)).collect()
}

/// Every third labelled draft.
pub fn drafts() -> Vec<String> {
    let drafts = passages(files("tests/drafts/labelled", ".txt"), "=== ", "\n---");
    drafts.iter().step_by(3).filter_map(|draft| Some(draft.split_once('\n')?.1.to_owned())).collect()
}

pub fn records() -> Vec<String> {
    files("tests/records", ".json")
}

/// The name of each bundled game, with the moves and the last position of a random game that is cut off at this length.
fn games(length: usize) -> impl Iterator<Item = (&'static str, Vec<String>, State)> {
    bundled_games().map(move |name| {
        let (game, mut random) = (Game::bundled(name).unwrap(), SmallRng::seed_from_u64(length as u64));
        let (mut state, mut moves) = (game.start(), Vec::new());
        while let Some(&chosen) = state.legal_moves().choose(&mut random).filter(|_| moves.len() < length) {
            moves.push(game.notation(chosen));
            state.play(chosen).unwrap();
        }
        (name, moves, state)
    })
}

pub fn positions() -> Vec<String> {
    let reached = [7, 70].into_iter().flat_map(games).map(|(name, _, state)| format!("{name} {}", state.position()));
    files("tests/positions", ".txt").concat().lines().map(str::to_owned).chain(reached).collect()
}

/// The first two bytes pick the game and its opening.
pub fn moves() -> Vec<String> {
    (0..128u8)
        .zip(games(12))
        .map(|(index, (_, moves, _))| format!("{}\0{}", char::from(index), moves.join("\n")))
        .collect()
}

/// Links as they are, and the JSON of others.
pub fn links() -> Vec<String> {
    let links = games(12).flat_map(|(name, moves, state)| {
        let rules = without_comments(state.game().text());
        [
            json!({ "name": name, "rules": rules, "moves": moves }),
            json!({ "name": name, "rules": rules, "position": state.position(), "moves": [] }),
        ]
    });
    links.map(|link| link.to_string()).chain(files("tests/links", ".txt")).collect()
}

/// The tests' requests, also with the rules of each bundled game, and with each record.
pub fn requests() -> Vec<String> {
    let samples = files("tests/requests", ".jsonl");
    let by_rules = files("games", ".rules").into_iter();
    let by_rules = by_rules.map(|text| json!({ "rules": { "name": "own", "text": without_comments(&text) } }));
    let sources = by_rules.chain(records().into_iter().map(|text| json!({ "record": { "text": text } })));
    let acts = samples.iter().filter(|it| it.starts_with(r#"{"open""#)).filter_map(|it| Some(it.split_once('\n')?.1));
    let opened =
        sources.zip(acts.cycle()).map(|(source, acts)| format!("{}\n{acts}", json!({ "open": { "source": source } })));
    opened.chain(samples.clone()).collect()
}
