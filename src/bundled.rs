//! The rule files that are built into the program.

use std::collections::HashSet;

/// The rules of Tic-Tac-Toe, the game that is played when no other is named.
pub const DEFAULT_RULES: &str = include_str!("../games/tic-tac-toe.rules");

/// Each bundled game's name and rule text, sorted by name.
pub(crate) const GAMES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// What else games are called. A rule file may say `Like` any of these, so a name never moves to another game.
const COMMON_NAMES: &[(&str, &[&str])] = &[
    ("amazons", &["game-of-the-amazons"]),
    ("anti-reversi", &["anti-othello", "reverse-othello"]),
    ("antichess", &["losing-chess", "giveaway-chess"]),
    ("atari-go", &["capture-go", "first-capture-go"]),
    ("atomic-chess", &["atomic"]),
    ("banqi", &["dark-chess", "half-chess", "chinese-dark-chess"]),
    ("blackjack", &["21", "twenty-one"]),
    ("brazilian-draughts", &["brazilian-checkers"]),
    ("canadian-draughts", &["canadian-checkers"]),
    ("capablanca-chess", &["capablanca"]),
    ("checkers", &["draughts", "english-draughts", "american-checkers"]),
    ("concentration", &["memory", "pairs", "pelmanism"]),
    ("connect-four", &["connect4", "four-in-a-row", "4-in-a-row"]),
    ("connect6", &["connect-six"]),
    ("crazy-eights", &["crazy-8s", "eights"]),
    ("game-of-the-goose", &["goose"]),
    ("gardner-minichess", &["gardner", "minichess"]),
    ("giveaway-checkers", &["anti-checkers", "losing-draughts"]),
    ("go-9x9", &["go", "baduk", "weiqi"]),
    ("gomoku", &["five-in-a-row", "5-in-a-row", "gobang"]),
    ("goofspiel", &["gops", "game-of-pure-strategy"]),
    ("hnefatafl", &["tafl", "viking-chess"]),
    ("horde", &["horde-chess"]),
    ("international-draughts", &["international-checkers", "polish-draughts"]),
    ("isolation", &["isola"]),
    ("kalah", &["mancala", "kalaha"]),
    ("king-of-the-hill", &["koth"]),
    ("konane", &["hawaiian-checkers"]),
    ("kuhn-poker", &["kuhn"]),
    ("leduc-poker", &["leduc", "leduc-holdem"]),
    ("limit-holdem", &["poker", "holdem", "texas-holdem"]),
    ("lines-of-action", &["loa"]),
    ("los-alamos-chess", &["los-alamos"]),
    ("makruk", &["thai-chess"]),
    ("nine-mens-morris", &["morris", "9-mens-morris", "mill", "mills", "merels"]),
    ("oh-hell", &["oh-pshaw", "nomination-whist"]),
    ("oware", &["awari", "awale", "abapa"]),
    ("peg-solitaire", &["solitaire"]),
    ("qubic", &["3d-tic-tac-toe"]),
    ("reversi", &["othello"]),
    ("rock-paper-scissors", &["rps", "roshambo"]),
    ("royal-game-of-ur", &["ur", "game-of-ur", "twenty-squares"]),
    ("russian-draughts", &["russian-checkers", "shashki"]),
    ("score-four", &["score4", "3d-connect-four"]),
    ("shogi", &["japanese-chess"]),
    ("six-mens-morris", &["6-mens-morris"]),
    ("snakes-and-ladders", &["chutes-and-ladders"]),
    ("three-check", &["3-check", "three-check-chess"]),
    ("three-mens-morris", &["3-mens-morris"]),
    ("turkish-draughts", &["turkish-checkers", "dama"]),
    ("twelve-mens-morris", &["12-mens-morris"]),
    ("ultimate-tic-tac-toe", &["super-tic-tac-toe"]),
    ("xiangqi", &["chinese-chess"]),
];

/// The games that a gallery shows first in their families, in this order.
pub(crate) const BEST_KNOWN: &[&str] = &[
    "tic-tac-toe",
    "connect-four",
    "reversi",
    "go-9x9",
    "hex",
    "gomoku",
    "dots-and-boxes",
    "ultimate-tic-tac-toe",
    "chess",
    "shogi",
    "xiangqi",
    "checkers",
    "chinese-checkers",
    "peg-solitaire",
    "nine-mens-morris",
    "hnefatafl",
    "amazons",
    "breakthrough",
    "kalah",
    "oware",
    "nim",
    "backgammon",
    "ludo",
    "snakes-and-ladders",
    "royal-game-of-ur",
    "hearts",
    "spades",
    "limit-holdem",
    "blackjack",
    "crazy-eights",
    "concentration",
];

/// The names of the bundled games, in alphabetical order.
pub fn bundled_games() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|&(name, _)| name)
}

/// The proper name and the rule text of a bundled game, by that name or a common one. Case, spaces and punctuation are
/// ignored.
pub(crate) fn find(name: &str) -> Option<(&'static str, &'static str)> {
    let wanted = letters_of(name);
    find_by_own_name(names().find(|(name, _)| letters_of(name) == wanted)?.1)
}

/// The same, but not by a common name.
pub(crate) fn find_by_own_name(name: &str) -> Option<(&'static str, &'static str)> {
    let wanted = letters_of(name);
    GAMES.iter().copied().find(|(name, _)| letters_of(name) == wanted)
}

/// The proper name of the game that answers to `name`, if `text` is its very text.
pub(crate) fn name_of(name: &str, text: &str) -> Option<&'static str> {
    find(name).filter(|(_, own)| *own == text).map(|(name, _)| name)
}

/// Every name that a game answers to, with its proper name.
pub(crate) fn names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let common = COMMON_NAMES.iter().flat_map(|&(game, names)| names.iter().map(move |&name| (name, game)));
    bundled_games().map(|name| (name, name)).chain(common)
}

/// Up to three bundled games with a name that resembles `name`, the closest first.
pub(crate) fn nearest(name: &str) -> Vec<&'static str> {
    let wanted: String = letters_of(name).chars().take(64).collect();
    let mut scored: Vec<(f64, &str)> = names()
        .map(|(name, game)| {
            let letters = letters_of(name);
            let spelling = strsim::normalized_damerau_levenshtein(&letters, &wanted);
            let is_part = wanted.len() >= 3 && letters.contains(&wanted);
            (if is_part { spelling.max(0.7) } else { spelling }, name == game, game)
        })
        // A game is offered for a name that is not its own only if that was surely meant.
        .filter_map(|(score, is_own, game)| (score >= if is_own { 0.55 } else { 0.75 }).then_some((score, game)))
        .collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut seen = HashSet::new();
    scored.into_iter().map(|(_, game)| game).filter(|&game| seen.insert(game)).take(3).collect()
}

/// A name without what makes no difference to it.
pub(crate) fn letters_of(name: &str) -> String {
    name.chars().filter(|letter| !matches!(letter, '-' | '_' | ' ' | '\'' | '’')).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_finds_its_own_game() {
        for (name, game) in names() {
            assert_eq!(find(name).map(|(found, _)| found), Some(game), "{name}");
        }
        assert!(BEST_KNOWN.iter().all(|name| find_by_own_name(name).is_some()));
    }
}
