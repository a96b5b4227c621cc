//! Trial games and `reference`, through the command.

use crate::support::{Folder, redscience};

const RULES: &str = "Played on squares (3,3)\nFirst to reach the center wins\n";

#[test]
fn a_finding_is_shown_and_fails_no_file() {
    let folder = Folder::new();
    folder.write("quick.rules", RULES);
    let linted = folder.run(&["lint", "--json", "--deny-warnings", "quick.rules"], "");
    assert_eq!((&linted.json()[0]["code"], &linted.json()[0]["line"]), (&"first-move-wins".into(), &2.into()));
    linted.success();
    for command in ["lint", "run"] {
        let output = folder.command(&[command, "quick.rules"]).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("wins at once with the first move `2,2`"));
    }
}

#[test]
fn the_reference_prints_the_language_or_names_its_families() {
    assert!(redscience(&["reference"]).success().starts_with("# The rule language\n"));
    assert!(redscience(&["reference", "auctions"]).failure(2).contains("there are boards, regions"));
}
