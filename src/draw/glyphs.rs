//! The characters that stand for pieces. No two pieces of a game share them.

use unicode_width::UnicodeWidthChar;

use super::canvas::Ink;
use crate::engine::Occupant;
use crate::rules::{Color, Fate, Rules};

/// The glyph of every piece that can come into a game.
pub(crate) struct Glyphs<'a> {
    rules: &'a Rules,
    glyphs: Vec<(Occupant, String)>,
}

impl<'a> Glyphs<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let pieces = possible_pieces(rules);
        let asked = |it: Occupant| {
            rules.pieces[it.piece].glyphs[it.color].filter(|glyph| glyph.width() > Some(0) && !glyph.is_whitespace())
        };
        let mut taken: Vec<char> = pieces.iter().filter_map(|&it| asked(it)).collect();
        let color_letters: Vec<char> =
            rules.colors.iter().map(|&color| claim(&mut taken, liked_letters(color).chars())).collect();
        let initials = initials(rules, &pieces.iter().filter_map(|&it| asked(it)).collect::<Vec<_>>());
        let is_crowning = rules.pieces.len() == 2 && rules.pieces[0].can_become(1);

        let glyph = |it: Occupant| {
            let (color, initial) = (color_letters[it.color], initials[it.piece]);
            let small_initial = initial.to_ascii_lowercase();
            let shares = |glyph| pieces.iter().any(|&other| other.piece != it.piece && asked(other) == Some(glyph));
            match asked(it) {
                Some(glyph) if shares(glyph) => format!("{glyph}{small_initial}"),
                Some(glyph) => glyph.into(),
                None if rules.pieces.len() == 1 => color.into(),
                None if is_crowning => if it.piece == 0 { color.to_ascii_lowercase() } else { color }.into(),
                None if rules.colors.len() <= 2 => if it.color == 0 { initial } else { small_initial }.into(),
                None => format!("{color}{small_initial}"),
            }
        };
        Self { rules, glyphs: pieces.iter().map(|&it| (it, glyph(it))).collect() }
    }

    pub fn glyph(&self, piece: Occupant) -> &str {
        self.all().find(|&(it, _)| it == piece).map_or("*", |(_, glyph)| glyph)
    }

    /// The glyph of a color, if it has just one.
    pub fn of_color(&self, color: usize) -> Option<&str> {
        let mut glyphs = self.all().filter(|(it, _)| it.color == color).map(|(_, glyph)| glyph);
        glyphs.next().filter(|_| glyphs.next().is_none())
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (Occupant, &str)> {
        self.glyphs.iter().map(|(piece, glyph)| (*piece, glyph.as_str()))
    }

    /// `X black circle` for each piece.
    pub(super) fn legend(&self, color: bool) -> Vec<String> {
        let entry = |(piece, glyph): (Occupant, &str)| {
            let shade = self.rules.colors[piece.color];
            let chip = if color { Ink::Piece(shade).paint(&format!(" {glyph} "), true) } else { glyph.to_owned() };
            format!("{chip} {} {}", shade.name(), self.rules.pieces[piece.piece].name)
        };
        self.all().map(entry).collect()
    }
}

/// The pieces that start in the game, and those that they can turn into, by color.
fn possible_pieces(rules: &Rules) -> Vec<Occupant> {
    let colors_change = rules.pieces.iter().any(|piece| piece.captives != Fate::Removed);
    let is_promotion = |kind| rules.pieces.iter().any(|piece| piece.can_become(kind));
    let all =
        (0..rules.colors.len()).flat_map(|color| (0..rules.pieces.len()).map(move |piece| Occupant { color, piece }));
    all.filter(|it| {
        let piece = &rules.pieces[it.piece];
        colors_change || is_promotion(it.piece) || piece.reserve[it.color] > 0 || !piece.start[it.color].is_empty()
    })
    .collect()
}

fn liked_letters(color: Color) -> &'static str {
    match color {
        Color::Black => "XB",
        Color::White => "OW",
        Color::Orange => "ON",
        Color::Purple => "PU",
        Color::Gray => "GA",
        other => other.name(),
    }
}

/// A capital for each kind of piece, from its name if one is free.
fn initials(rules: &Rules, asked: &[char]) -> Vec<char> {
    let mut taken = asked.to_vec();
    rules.pieces.iter().map(|piece| claim(&mut taken, piece.name.chars())).collect()
}

/// Takes the first of the `liked` letters, or else of all, that is free in both cases. It is returned as a capital.
fn claim(taken: &mut Vec<char>, liked: impl Iterator<Item = char>) -> char {
    let is_free = |letter: &char| !taken.iter().any(|other| other.eq_ignore_ascii_case(letter));
    let letter = liked.filter(char::is_ascii_alphabetic).chain('A'..='Z').find(is_free).unwrap_or('*');
    taken.push(letter);
    letter.to_ascii_uppercase()
}
