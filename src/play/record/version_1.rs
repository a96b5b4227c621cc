//! Version 1 kept each rule file as it was written, so its `Like` means a bundled game as that version knew it.

use std::collections::HashMap;

use super::SavedGame;
use crate::language::{self, Library};

const GAMES: &str = include_str!("version-1-games.txt");

/// It shares no code with the lookup of bundled games, which is free to learn more names.
pub(super) const LIBRARY: Library = Library::new(find);

fn games() -> impl Iterator<Item = (&'static str, &'static str)> {
    GAMES.split("\n== ").skip(1).filter_map(|game| game.split_once('\n'))
}

fn find(wanted: &str) -> Option<&'static str> {
    let letters = |name: &str| name.replace(['-', '_', ' ', '\'', '’'], "").to_lowercase();
    let called = format!("called \"{}\"", wanted.replace('’', "'")).to_lowercase();
    let by_name = games().find(|(name, _)| letters(name) == letters(wanted));
    let by_title = || games().find(|(_, text)| text.to_lowercase().lines().any(|line| line == called));
    by_name.or_else(by_title).map(|(_, text)| text)
}

/// Writes out each game's `Like`, as later versions hold it.
pub(super) fn migrate(games: &mut [SavedGame]) {
    let mut whole = HashMap::new();
    for game in games {
        let written = whole.entry(std::mem::take(&mut game.rules));
        game.rules = written.or_insert_with_key(|text| language::expand_with(text, &LIBRARY)).clone();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Game;

    #[test]
    fn the_games_never_change() {
        assert_eq!((games().count(), super::super::checksum(&GAMES).as_str()), (48, "9d79a3d221777433"));
    }

    #[test]
    fn each_game_is_found_by_name_and_by_title_and_stands_alone_once_written_out() {
        for (name, text) in games() {
            let title = Game::parse_with(text, LIBRARY).unwrap().named(name).title();
            assert_eq!([find(&name.to_uppercase()), find(&title)], [Some(text); 2], "{name}");
            let variant = Game::parse_with(&format!("Like {title}"), LIBRARY).unwrap();
            assert!(Game::parse_with(&variant.whole_text(), Library::EMPTY).is_ok(), "{name}");
        }
        assert_eq!([find("othello"), find("connect4"), find("teeko")], [None; 3]);
    }
}
