//! `moves --svg`.

use crate::support::{Folder, redscience};

fn count(picture: &str, radius: &str) -> usize {
    picture.matches(&format!("r=\"{radius}\"")).count()
}

const PIECE: &str = "17.6";
const DECIDING: &str = "19.4";

#[test]
fn pieces_and_the_winning_row_are_drawn() {
    let picture = redscience(&["moves", "tic-tac-toe", "1,1 1,2 2,2 1,3 3,3", "--svg"]).success();
    assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
    assert_eq!((count(&picture, PIECE), count(&picture, DECIDING)), (5, 3));
}

#[test]
fn a_seat_is_not_shown_hidden_pieces() {
    let picture = |moves| redscience(&["moves", "phantom-tic-tac-toe", moves, "--svg", "--as", "2"]).success();
    assert_eq!(picture("1,1"), picture("2,2"));
    assert_eq!(count(&picture("1,1"), PIECE), 0);
}

#[test]
fn each_color_has_its_edges_painted() {
    let picture = redscience(&["moves", "hex", "--svg"]).success();
    for paint in ["#222", "#fff"] {
        let path = picture.lines().find(|line| line.contains(&format!("stroke=\"{paint}\" stroke-width=\"6\"")));
        assert_eq!(path.unwrap().matches('M').count(), 22);
    }
    assert!(!redscience(&["moves", "y", "--svg"]).success().contains("<path"));
}

#[test]
fn titles_and_glyphs_stay_text() {
    let rules = "Called \"<script> & co\"\nPlayed on squares (2)\nUnlimited black and white start in reserve\n\
                 Black is shown as \"<\"\nMost pieces wins";
    let picture = Folder::with_rules(rules).run(&["moves", "game.rules", "1", "--svg"], "").success();
    assert!(picture.contains("<title>&lt;script&gt; &amp; co</title>") && picture.contains(">&lt;</text>"));
}
