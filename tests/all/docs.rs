//! Runs the commands of the manual. Those of `docs/NAME.md` run in the folder `docs/NAME.in`, if there is one.

use std::fs;
use std::path::Path;

use crate::support::{Folder, assert_in_order, redscience};

/// trycmd turns each `\` of the output into `/`, so such a block cannot show hexagons or diagonal lines.
#[test]
fn console_blocks_show_what_the_command_prints() {
    trycmd::TestCases::new()
        .case("README*.md")
        .case("docs/**/*.md")
        .env("CLICOLOR_FORCE", "")
        .env("REDSCIENCE_CACHE", env!("CARGO_TARGET_TMPDIR"));
}

/// A `session` block is a command and its screen. What follows a prompt is typed, and a line `...` skips some output.
#[test]
fn session_blocks_show_what_play_looks_like() {
    for page in ["README.md", "docs/tutorial.md"] {
        let page = Path::new(env!("CARGO_MANIFEST_DIR")).join(page);
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        for file in fs::read_dir(page.with_extension("in")).into_iter().flatten().map(Result::unwrap) {
            fs::copy(file.path(), folder.path(file.file_name())).unwrap();
        }
        let blocks: Vec<&str> = text.split("```session\n$ redscience ").skip(1).collect();
        assert!(!blocks.is_empty());
        for block in blocks {
            let (command, screen) = block.split("```").next().unwrap().split_once('\n').unwrap();
            let typed: Vec<&str> = screen.lines().filter_map(|line| Some(line.split_once("(help): ")?.1)).collect();
            let output = folder.run(&command.split(' ').collect::<Vec<_>>(), typed.join("\n") + "\n").success();
            assert_in_order(&output, &screen.split("...\n").collect::<Vec<_>>());
        }
    }
}

/// `REDSCIENCE_BLESS=gallery` writes its tables anew.
#[test]
fn the_gallery_has_every_bundled_game() {
    let (games, mut tables) = (redscience(&["list", "--json"]).json(), String::new());
    for family in ["placing", "moving", "jumping", "chess", "seeds", "dice", "cards"] {
        let listing = redscience(&["list", family]).success();
        tables +=
            &format!("\n## {}\n\n| Game | Players | About |\n| --- | --: | --- |\n", listing.lines().next().unwrap());
        for game in games.iter().filter(|game| game["family"] == family) {
            let [name, title, about] = ["name", "title", "description"].map(|field| game[field].as_str().unwrap());
            let about = about.split_inclusive(". ").next().unwrap().trim_end();
            tables += &format!("| [{title}](../games/{name}.rules) | {} | {about} |\n", game["players"]);
        }
    }
    assert_eq!(tables.matches(".rules)").count(), games.len());
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/games.md");
    let page = fs::read_to_string(&path).unwrap();
    let expected = page.split("\n## ").next().unwrap().to_owned() + &tables;
    if std::env::var("REDSCIENCE_BLESS").is_ok_and(|names| names == "gallery") {
        fs::write(&path, &expected).unwrap();
    } else {
        assert!(page == expected, "REDSCIENCE_BLESS=gallery cargo test --test all gallery");
    }
}
