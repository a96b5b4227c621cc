//! `redscience fmt`.

use crate::support::{Folder, assert_in_order, redscience};

const UNTIDY: &str = "# Mine.\nplayed on a 3x3 grid\neach player has 3 pieces # few\n3 in a row wins";
const TIDY: &str =
    "# Mine.\nPlayed on squares (3,3)\n3 of each color start in reserve  # few\nFirst 3-same-color-in-a-row wins\n";

#[test]
fn rewrites_a_file_once() {
    let folder = Folder::with_rules(UNTIDY);
    assert_eq!(folder.run(&["fmt", "game.rules"], "").success(), "Formatted game.rules\n");
    assert_eq!(folder.read("game.rules"), TIDY);
    assert_eq!(folder.run(&["fmt", "game.rules"], "").success(), "");
}

#[test]
fn check_names_the_file_and_changes_nothing() {
    let folder = Folder::with_rules(UNTIDY);
    let run = folder.run(&["fmt", "--check", "game.rules"], "");
    assert_eq!((run.code, run.stdout.as_str()), (Some(1), "Would reformat game.rules, from line 2\n"));
    assert_eq!(folder.read("game.rules"), UNTIDY);
}

#[test]
fn a_faulty_or_missing_file_does_not_stop_the_others() {
    let (folder, faulty) = (Folder::with_rules(UNTIDY), format!("{UNTIDY}\nz9 is locked"));
    folder.write("faulty.rules", &faulty);
    let errors = folder.run(&["fmt", "gone.rules", "."], "").failure(1);
    assert_in_order(&errors, &["cannot read gone.rules", "faulty.rules:5"]);
    assert_eq!((folder.read("faulty.rules"), folder.read("game.rules")), (faulty, TIDY.to_owned()));
}

#[test]
fn the_bundled_games_pass_the_check() {
    assert_eq!(redscience(&["fmt", "--check", concat!(env!("CARGO_MANIFEST_DIR"), "/games")]).success(), "");
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_owner_and_permissions_and_one_with_hard_links_is_left_alone() {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    let folder = Folder::with_rules(UNTIDY);
    let (path, link) = (folder.path("game.rules"), folder.path("link"));
    // Only root can give a file away. For anyone else it stays their own.
    let _ = chown(&path, Some(12345), Some(54321));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    let identity = || fs::metadata(&path).map(|it| (it.uid(), it.gid(), it.mode())).unwrap();
    let before = identity();

    fs::hard_link(&path, &link).unwrap();
    assert!(folder.run(&["fmt", "game.rules"], "").failure(1).contains("hard links"));
    assert_eq!((folder.read("game.rules"), fs::metadata(&link).unwrap().nlink()), (UNTIDY.to_owned(), 2));
    fs::remove_file(&link).unwrap();
    folder.run(&["fmt", "game.rules"], "").success();
    assert_eq!((folder.read("game.rules"), identity()), (TIDY.to_owned(), before));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}
