//! Holds the reader of drafts against the model-labelled ones in `tests/drafts/labelled`.

mod labels;

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use labels::{Draft, difference, drafts_in};
use rayon::prelude::*;
use redscience::Game;

const FAMILIES: &str = "board regions players setup moving capturing kings turns goals stalemate facts effects seeds \
    dice tracks cards shuffles secrets display variants";

/// What became of a draft, unless it was what its label asks for.
fn fault_of(draft: &Draft, games: u64) -> Option<&'static str> {
    let is_meant = |read: &Game, meant: &String| {
        let meant = Game::parse(meant).unwrap_or_else(|error| panic!("{}: {error}", draft.heading));
        difference(&meant, read, games).is_none()
    };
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

/// `faults.txt` lists the exceptions. `REDSCIENCE_BLESS=drafts` writes it anew; read what then `differs`.
#[test]
fn labelled_drafts_are_read_as_meant() {
    let files = labelled();
    let drafts: Vec<Draft> = files.iter().flat_map(|file| drafts_in(file)).collect();
    let (faults, list) = (faults_in(&drafts, 3), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/drafts/faults.txt"));
    if env::var("REDSCIENCE_BLESS").is_ok_and(|names| names.split(' ').any(|name| name == "drafts")) {
        fs::write(&list, &faults).unwrap();
    }
    let known = fs::read_to_string(&list).unwrap();
    let only = |these: &str, those: &str| {
        these.lines().filter(|line| !those.lines().any(|it| it == *line)).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!((only(&faults, &known), only(&known, &faults)), (vec![], vec![]), "new faults, and mended ones");

    let mut by_family = BTreeMap::new();
    for draft in &drafts {
        *by_family.entry(draft.heading.split(' ').nth(1).unwrap()).or_insert(0) += 1;
        assert!(draft.label.is_empty() != draft.games.is_empty(), "{} needs one kind of label", draft.heading);
        let is_played = known.contains(&format!("{} differs", draft.heading.split(' ').next().unwrap()));
        assert!(!(is_played && draft.label.starts_with("unclear")), "{} is unclear, and is played", draft.heading);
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
