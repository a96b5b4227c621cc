//! Holds the reader of drafts against the model-labelled ones in `tests/drafts/labelled`.

mod labels;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use labels::{Draft, difference, drafts_in};
use rayon::prelude::*;
use redscience::Game;

const FAMILIES: &str = "board regions players setup moving capturing kings turns goals stalemate facts effects seeds \
    dice tracks cards shuffles secrets display variants";

/// What became of a draft, unless it was what its label asks for.
fn fault_of(draft: &Draft, games: u64) -> Option<&'static str> {
    let is_meant =
        |read: &Game, meant: &String| Game::parse(meant).is_ok_and(|meant| difference(&meant, read, games).is_none());
    match Game::parse(&draft.text) {
        Ok(read) if draft.games.iter().any(|meant| is_meant(&read, meant)) => None,
        Ok(_) => Some("differs"),
        Err(_) if draft.games.is_empty() => None,
        Err(error) if error.diagnostics().iter().any(|it| it.code() == "open-question") => Some("asked"),
        Err(_) => Some("refused"),
    }
}

/// A line for each draft that has a fault.
fn faults_in(drafts: &[Draft], games: u64) -> String {
    let line = |draft: &Draft| Some(format!("{} {}\n", draft.heading.split(' ').next()?, fault_of(draft, games)?));
    drafts.par_iter().filter_map(line).collect()
}

fn labelled() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/drafts/labelled");
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    files.iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

/// `faults.txt` lists the exceptions. Every eleventh draft is tried, or with `REDSCIENCE_DRAFTS=all` each one.
/// `REDSCIENCE_BLESS=drafts` writes the list anew; read what then `differs`.
#[test]
fn labelled_drafts_are_read_as_meant() {
    let is_blessed = env::var("REDSCIENCE_BLESS").is_ok_and(|names| names.split(' ').any(|name| name == "drafts"));
    let step = if is_blessed || env::var("REDSCIENCE_DRAFTS").is_ok_and(|it| it == "all") { 1 } else { 11 };
    let files = labelled();
    let drafts: Vec<Draft> = files.iter().flat_map(|file| drafts_in(file)).step_by(step).collect();
    let (faults, list) = (faults_in(&drafts, 6), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/drafts/faults.txt"));
    if is_blessed {
        fs::write(&list, &faults).unwrap();
    }
    let known = fs::read_to_string(&list).unwrap();
    let is_tried = |line: &&str| drafts.iter().any(|draft| draft.heading.split(' ').next() == line.split(' ').next());
    let (now, before): (BTreeSet<&str>, BTreeSet<&str>) =
        (faults.lines().collect(), known.lines().filter(is_tried).collect());
    let (new, mended): (Vec<_>, Vec<_>) = (now.difference(&before).collect(), before.difference(&now).collect());
    assert!(new.is_empty() && mended.is_empty(), "new faults: {new:?}; mended ones: {mended:?}");
}

#[test]
fn every_family_has_drafts_and_no_unclear_one_is_played() {
    let (files, mut by_family) = (labelled(), BTreeMap::new());
    for draft in files.iter().flat_map(|file| drafts_in(file)) {
        *by_family.entry(draft.heading.split(' ').nth(1).unwrap()).or_insert(0) += 1;
        assert!(draft.label.is_empty() != draft.games.is_empty(), "{} needs one kind of label", draft.heading);
        assert!(!draft.label.starts_with("unclear") || Game::parse(&draft.text).is_err(), "{}", draft.heading);
    }
    assert!(FAMILIES.split(' ').all(|family| by_family[family] >= 20), "{by_family:?}");
}

/// Measures the reader on the labelled drafts of the file that `REDSCIENCE_DRAFTS` names.
#[test]
#[ignore = "it needs drafts that the reader has not been fitted to"]
fn a_round_of_new_drafts() {
    let file = fs::read_to_string(env::var("REDSCIENCE_DRAFTS").expect("REDSCIENCE_DRAFTS names a file")).unwrap();
    let drafts = drafts_in(&file);
    let faults = faults_in(&drafts, 24);
    let unplayable = drafts.iter().filter(|draft| draft.games.is_empty() && fault_of(draft, 0).is_none()).count();
    let (right, misread) = (drafts.len() - faults.lines().count() - unplayable, faults.matches("differs").count());
    println!(
        "{faults}{} drafts: {right} run as meant, {misread} differ, {unplayable} are rightly not run",
        drafts.len()
    );
    assert!(5 * right >= 4 * drafts.len() && 60 * misread <= drafts.len());
}
