//! The rule files that are built into the program.

/// The rules of Tic-Tac-Toe, the game that is played when no other is named.
pub const DEFAULT_RULES: &str = include_str!("../games/tic-tac-toe.rules");

/// Each bundled game's name and rule text, sorted by name.
pub(crate) const GAMES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// The names of the bundled games, in alphabetical order.
pub fn bundled_games() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|&(name, _)| name)
}

/// The proper name and the rule text of a bundled game. Case, spaces and punctuation are ignored.
pub(crate) fn find(name: &str) -> Option<(&'static str, &'static str)> {
    let wanted = letters_of(name);
    GAMES.iter().copied().find(|(name, _)| letters_of(name) == wanted)
}

/// Up to three bundled names that resemble `name`, the closest first.
pub(crate) fn nearest(name: &str) -> Vec<&'static str> {
    let wanted: String = letters_of(name).chars().take(64).collect();
    let mut scored: Vec<(f64, &str)> = bundled_games()
        .map(|name| {
            let letters = letters_of(name);
            let spelling = strsim::normalized_damerau_levenshtein(&letters, &wanted);
            let is_part = wanted.len() >= 3 && letters.contains(&wanted);
            (if is_part { spelling.max(0.7) } else { spelling }, name)
        })
        .filter(|&(score, _)| score >= 0.55)
        .collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.into_iter().take(3).map(|(_, name)| name).collect()
}

fn letters_of(name: &str) -> String {
    name.chars().filter(|letter| !matches!(letter, '-' | '_' | ' ' | '\'' | '’')).flat_map(char::to_lowercase).collect()
}
