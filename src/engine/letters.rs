//! The letters of pieces and spots, as people and FEN write them.

use super::Game;
use crate::board::{Shape, Spot};
use crate::rules::{Method, Piece, Power, Promotion, Rules};
use crate::sole::sole;

/// Names that have a letter by custom. An earlier one has the first claim.
const CUSTOMARY: [(&str, char); 11] = [
    ("king", 'K'),
    ("queen", 'Q'),
    ("rook", 'R'),
    ("bishop", 'B'),
    ("knight", 'N'),
    ("pawn", 'P'),
    ("archbishop", 'A'),
    ("chancellor", 'C'),
    ("lance", 'L'),
    ("silver", 'S'),
    ("gold", 'G'),
];

/// In a game with a royal piece, these take the letters of their cousins.
const BORROWED: [(&str, char); 10] = [
    ("general", 'K'),
    ("khun", 'K'),
    ("chariot", 'R'),
    ("ruea", 'R'),
    ("horse", 'N'),
    ("ma", 'N'),
    ("elephant", 'B'),
    ("soldier", 'P'),
    ("bia", 'P'),
    ("khon", 'S'),
];

/// Where one of these only ever comes from one other kind, it is written as that kind after a `+`.
const PROMOTED: [&str; 3] = ["dragon", "horse", "tokin"];

/// What stands for the first few neutral kinds. Neither case of a letter would do, since each is some player's.
const NEUTRAL_SIGNS: [char; 6] = ['@', '%', '&', '$', '^', '!'];

impl Game {
    /// The sign of a neutral kind, if it has one.
    pub(crate) fn neutral_sign(&self, piece: usize) -> Option<char> {
        NEUTRAL_SIGNS.get(piece.checked_sub(self.rules().owned_pieces().len())?).copied()
    }

    /// What stands for a kind of piece: a capital, perhaps after a `+`. No two kinds have the same.
    pub(crate) fn letter(&self, piece: usize) -> String {
        self.letters().swap_remove(piece)
    }

    /// The [letter](Self::letter) of every kind.
    pub(crate) fn letters(&self) -> Vec<String> {
        let rules = self.rules();
        let mut letters = Letters { rules, given: vec![String::new(); rules.pieces.len()] };
        for (kind, piece) in rules.pieces.iter().enumerate() {
            letters.claim(kind, piece.glyphs.iter().flatten().copied());
        }
        let borrowed = BORROWED.iter().filter(|_| rules.has_royals());
        for &(name, letter) in CUSTOMARY.iter().chain(borrowed) {
            let kind = self.piece_named(name).filter(|&kind| only_source(rules, kind).is_none());
            kind.into_iter().for_each(|kind| letters.claim(kind, [letter]));
        }
        let unpromoted = || rules.pieces.iter().enumerate().filter(|&(kind, _)| only_source(rules, kind).is_none());
        unpromoted().for_each(|(kind, piece)| letters.claim(kind, piece.name.chars().chain('A'..='Z')));
        for (kind, piece) in rules.pieces.iter().enumerate() {
            let source = only_source(rules, kind).map(|source| letters.given[source].clone());
            letters.claim_after("+", kind, source.filter(|letter| letter.len() == 1).and_then(|it| it.chars().next()));
            letters.claim(kind, piece.name.chars().chain('A'..='Z'));
            letters.claim_after("+", kind, piece.name.chars().chain('A'..='Z'));
        }
        letters.given
    }

    /// The kind that has this letter, in either case. Failing that, it is the only kind whose name starts with it.
    pub(crate) fn piece_lettered(&self, letter: &str) -> Option<usize> {
        self.letters().iter().position(|own| own.eq_ignore_ascii_case(letter)).or_else(|| {
            let starts = |name: &str| name.get(..1).is_some_and(|initial| initial.eq_ignore_ascii_case(letter));
            sole((0..).zip(&self.rules().pieces).filter(|(_, piece)| starts(&piece.name))).map(|(kind, _)| kind)
        })
    }

    /// See [`Rules::speaks_in_letters`].
    pub(crate) fn speaks_in_letters(&self) -> bool {
        self.rules().speaks_in_letters()
    }

    /// See [`Rules::spot_name`].
    pub(crate) fn spot_name(&self, spot: Spot) -> String {
        self.rules().spot_name(spot)
    }
}

impl Rules {
    /// Whether people are told of `e4` and not of `(5,4)`. That is the custom of chess and draughts, so it holds on flat
    /// grids with a royal piece, a choice of promotion, the longer captures of draughts, or three kinds that move.
    pub(crate) fn speaks_in_letters(&self) -> bool {
        let is_telling = |piece: &Piece| {
            [Power::Royal, Power::EnPassant, Power::LongestCapture, Power::CaptivesStay].iter().any(|&it| piece.has(it))
                || piece.promotions.iter().any(Promotion::offers_choice)
                || piece.methods().any(|method| matches!(method, Method::Jump { flies: true, .. }))
        };
        let is_flat_grid = matches!(self.board.shape(), Shape::Squares | Shape::Vertices | Shape::Hash)
            && matches!(self.board.sizes(), [..=26, _]);
        let movers = self.owned_pieces().iter().filter(|piece| piece.ever_moves()).count();
        is_flat_grid && !self.classroom && (movers > 2 || self.every_piece().any(is_telling))
    }

    /// A spot as people are told of it: `e4` or `(5,4)`.
    pub(crate) fn spot_name(&self, spot: Spot) -> String {
        match *self.board.coordinates(spot) {
            [x, y] if self.speaks_in_letters() => format!("{}{y}", char::from(b'a' + (x - 1) as u8)),
            _ => format!("({})", self.board.name(spot).replace('-', ")-(")),
        }
    }

    /// A small board as people are told of it: `from (4,1) to (6,3)`.
    pub(crate) fn small_board_corners(&self, index: usize) -> String {
        let spots = || (0..self.board.spot_count()).filter(|&spot| self.board.small_board_of(spot) == index);
        let [first, last] = [spots().next(), spots().next_back()].map(|spot| self.spot_name(spot.unwrap_or(0)));
        format!("from {first} to {last}")
    }

    pub(crate) fn has_royals(&self) -> bool {
        self.every_piece().any(|piece| piece.has(Power::Royal))
    }
}

struct Letters<'a> {
    rules: &'a Rules,
    /// By kind, its letter, or nothing so far.
    given: Vec<String>,
}

impl Letters<'_> {
    fn claim(&mut self, kind: usize, liked: impl IntoIterator<Item = char>) {
        self.claim_after("", kind, liked);
    }

    /// Gives a kind that has no letter the first of these that is free.
    fn claim_after(&mut self, sign: &str, kind: usize, liked: impl IntoIterator<Item = char>) {
        let shows =
            |piece: &Piece, letter: &char| piece.glyphs.iter().flatten().any(|it| it.eq_ignore_ascii_case(letter));
        let shows_another =
            |letter: &char| (0..).zip(&self.rules.pieces).any(|(other, it)| other != kind && shows(it, letter));
        let liked = liked.into_iter().filter(|letter| letter.is_ascii_alphabetic() && !shows_another(letter));
        let free =
            liked.map(|letter| format!("{sign}{}", letter.to_ascii_uppercase())).find(|it| !self.given.contains(it));
        if let Some(letter) = free.filter(|_| self.given[kind].is_empty()) {
            self.given[kind] = letter;
        }
    }
}

/// The one kind that a piece with a [`PROMOTED`] name comes from, if it gets into the game in no other way.
fn only_source(rules: &Rules, kind: usize) -> Option<usize> {
    let piece = &rules.pieces[kind];
    let starts = piece.reserve.iter().any(|&count| count > 0) || piece.start.iter().any(|spots| !spots.is_empty());
    let sources = (0..rules.pieces.len()).filter(|&source| rules.pieces[source].can_become(kind));
    sole(sources).filter(|_| !starts && PROMOTED.contains(&piece.name.as_str()))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn game_of(kinds: impl IntoIterator<Item = impl ToString>, more: &str) -> Game {
        let kinds: String =
            kinds.into_iter().map(|kind| kind.to_string() + ": 1 of each color starts in reserve\n").collect();
        Game::parse(&format!("Played on squares (8,8)\n{kinds}{more}")).unwrap()
    }

    #[test]
    fn custom_comes_before_initials_and_a_glyph_before_both() {
        assert_eq!(game_of(["Kestrel", "Knight", "King"], "").letters(), ["E", "N", "K"]);
        assert_eq!(game_of(["King", "Tower"], "Tower: Black is shown as \"k\"").letters(), ["I", "K"]);
        let lettered =
            |name: &str, piece: &str| Game::bundled(name).and_then(|it| Some(it.letter(it.piece_named(piece)?)));
        assert_eq!([lettered("shogi", "horse"), lettered("xiangqi", "horse")].map(Option::unwrap), ["+B", "N"]);
    }

    #[test]
    fn the_most_kinds_that_a_game_may_have_are_told_apart() {
        let names = ('a'..='p').flat_map(|letter| [format!("Zu{letter}o"), format!("Zy{letter}o")]);
        let game = game_of(names, "");
        let letters = game.letters();
        assert_eq!(letters.iter().collect::<HashSet<_>>().len(), 32);
        assert!((0..32).all(|kind| game.piece_lettered(&letters[kind].to_lowercase()) == Some(kind)));
    }
}
