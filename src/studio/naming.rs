//! How the page names spots and moves. Where pieces move, letters are easier to read than pairs of numbers.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use crate::engine::{Game, Move};
use crate::play::spell;

/// A quotation, which stays as it is, or else a spot as a sentence or a move has it.
static SPOTS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""[^"]*"|\((\d+),(\d+)\)|(\d+),(\d+)"#).expect("the pattern is valid"));

/// A text of the library, with its spots named as on the page's board.
pub(super) fn respelled(game: &Game, text: &str) -> String {
    if !game.has_lettered_columns() {
        return text.to_owned();
    }
    let lettered = |found: &Captures| {
        let numbers: Vec<u8> = found.iter().skip(1).flatten().filter_map(|it| it.as_str().parse::<u8>().ok()).collect();
        match numbers[..] {
            [column @ 1..=26, row] => format!("{}{row}", char::from(b'a' + column - 1)),
            _ => found[0].to_owned(),
        }
    };
    SPOTS.replace_all(text, lettered).into_owned()
}

/// A move as people read it. A classroom's two digits would not match the numbers beside the board.
pub(super) fn label(game: &Game, chosen: Move) -> String {
    respelled(game, &if game.is_classroom() { game.notation(chosen) } else { spell(game, chosen) })
}
