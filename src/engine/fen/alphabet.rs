//! The letters of pieces.

use std::iter::Peekable;
use std::str::Chars;

use super::Read;
use crate::board::Side;
use crate::engine::{Game, Occupant};
use crate::language::source::{excerpt, listed};
use crate::rules::{Color, Fate, Rules};
use crate::sole::sole;

/// The names that have two letters among other programs.
const USUAL: [(&str, &str); 2] = [("elephant", "BE"), ("horse", "NH")];

/// A way to letter the pieces of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// A small letter for each color, and where one kind is crowned as another, a capital for that.
    Colors,
    /// A capital for each color.
    Capitals,
    /// A letter for each kind, in upper case for the color at the bottom and in lower case for the other.
    Kinds,
    /// The same with the [`USUAL`] letters, or with P for the only kind.
    UsualKinds,
    /// No letters, but names in brackets, as any style may have.
    Names,
}

/// A piece, and the kind that it first was if that is another.
pub(super) type Marked = (Occupant, Option<usize>);

pub(super) struct Alphabet<'a> {
    game: &'a Game,
    rules: &'a Rules,
    /// The style that is written.
    pub style: Style,
    /// The color that is in upper case.
    pub upper: usize,
    /// By kind, its capital, unless it is written as another kind after a `+`.
    letters: Vec<Option<char>>,
}

impl<'a> Alphabet<'a> {
    pub fn of(game: &'a Game) -> Self {
        let rules = game.rules();
        let (kinds, colors) = (rules.owned_pieces().len(), rules.colors.len());
        let style = match kinds {
            1 => Style::Colors,
            2 if rules.pieces[0].can_become(1) => Style::Colors,
            _ if colors <= 2 => Style::Kinds,
            _ => Style::Names,
        };
        Self {
            game,
            rules,
            style,
            upper: rules.sides.iter().take(colors).position(|&side| side == Side::Bottom).unwrap_or(0),
            letters: game.letters().iter().map(|letter| sole(letter.chars())).collect(),
        }
    }

    /// The styles that are read, in the order in which they are tried.
    pub fn styles(&self) -> impl Iterator<Item = Style> {
        let (has_one_kind, has_cases) = (self.rules.owned_pieces().len() == 1, self.rules.colors.len() <= 2);
        let others = [(has_one_kind, Style::Capitals), (has_cases, Style::Kinds), (has_cases, Style::UsualKinds)];
        [self.style].into_iter().chain(others.into_iter().filter_map(|(is_read, style)| is_read.then_some(style)))
    }

    pub fn color_letter(&self, color: usize) -> char {
        match self.rules.color(color) {
            Color::Black => 'x',
            Color::White => 'o',
            Color::Pink => 'p',
            Color::Yellow => 'y',
            Color::Red => 'r',
            Color::Blue => 'b',
            Color::Green => 'g',
            Color::Orange => 'n',
            Color::Purple => 'u',
            Color::Gray => 'a',
            Color::Neutral => '@',
        }
    }

    /// Every letter that stands for a piece in a style. The first is the one to write.
    fn letters_of(&self, style: Style, Occupant { color, piece }: Occupant) -> Vec<char> {
        let usual = |kind: usize| USUAL.iter().find(|(name, _)| *name == self.rules.pieces[kind].name).map(|it| it.1);
        let cased = |capital: char| if color == self.upper { capital } else { capital.to_ascii_lowercase() };
        match style {
            _ if color == self.rules.neutral_color() => self.game.neutral_sign(piece).into_iter().collect(),
            Style::Colors if piece == 0 => vec![self.color_letter(color)],
            Style::Colors | Style::Capitals => vec![self.color_letter(color).to_ascii_uppercase()],
            Style::Kinds => self.letters[piece].map(cased).into_iter().collect(),
            Style::UsualKinds if self.rules.owned_pieces().len() == 1 => vec![cased('P')],
            Style::UsualKinds => match usual(piece) {
                Some(letters) => letters.chars().map(cased).collect(),
                None => self.letters_of(Style::Kinds, Occupant { color, piece }),
            },
            Style::Names => Vec::new(),
        }
    }

    pub fn every_piece(&self) -> impl Iterator<Item = Occupant> + Clone {
        let (rules, kinds) = (self.rules, self.rules.pieces.len());
        let all =
            (0..rules.color_count()).flat_map(move |color| (0..kinds).map(move |piece| Occupant { color, piece }));
        all.filter(move |it| rules.can_have_color(it.piece, it.color))
    }

    pub fn write(&self, (piece, origin): Marked) -> String {
        let letter = |kind| self.letters_of(self.style, Occupant { piece: kind, ..piece }).first().copied();
        let promoted_from =
            |first| letter(first).filter(|_| self.promoted(first) == Some(piece.piece)).map(|it| format!("+{it}"));
        let short = match origin {
            None if letter(piece.piece).is_some() => letter(piece.piece).map(String::from),
            None => self.source(piece.piece).filter(|_| !self.keeps_origins()).and_then(promoted_from),
            Some(first) if self.promoted(first) == Some(piece.piece) => promoted_from(first),
            Some(first) if self.source(piece.piece) == Some(first) => letter(piece.piece).map(|it| format!("{it}~")),
            Some(_) => None,
        };
        short.unwrap_or_else(|| {
            let origin = origin.map(|first| format!("~{}", self.rules.pieces[first].name)).unwrap_or_default();
            format!("({}{origin})", self.game.occupant_name(piece))
        })
    }

    /// Takes one piece from the front of a text.
    pub fn read(&self, style: Style, text: &mut Peekable<Chars>) -> Read<Marked> {
        let is_promoted = text.next_if_eq(&'+').is_some();
        let (mut piece, mut origin) = match text.next() {
            Some('(') => self.read_names(&text.by_ref().take_while(|&letter| letter != ')').collect::<String>())?,
            Some(letter) => (self.read_letter(style, letter)?, None),
            None => return Err("a piece is missing at the end of a row or a pocket".to_owned()),
        };
        let name = &self.rules.pieces[piece.piece].name;
        if is_promoted {
            let promoted = self.promoted(piece.piece);
            origin = Some(piece.piece);
            piece.piece =
                promoted.ok_or_else(|| format!("`+` is for a piece with one promotion, which no {name} is"))?;
        } else if text.next_if_eq(&'~').is_some() {
            let source = self.source(piece.piece);
            origin = Some(source.ok_or_else(|| format!("`~` does not tell what a {name} was promoted from"))?);
        }
        Ok((piece, origin.filter(|&first| first != piece.piece && self.keeps_origins())))
    }

    fn read_letter(&self, style: Style, letter: char) -> Read<Occupant> {
        let lettered = sole(self.every_piece().filter(|&piece| self.letters_of(style, piece).contains(&letter)));
        let is_shown_so = |piece: &Occupant| self.rules.pieces[piece.piece].glyphs[piece.color] == Some(letter);
        let shown = || sole(self.every_piece().filter(is_shown_so)).filter(|_| style == self.style);
        lettered.or_else(shown).ok_or_else(|| {
            let written = |piece: Occupant| format!("{} ({})", self.write((piece, None)), self.name(piece));
            let known = match self.style {
                Style::Colors | Style::Capitals => listed(self.every_piece().map(written), "and"),
                Style::Kinds | Style::UsualKinds => {
                    let upper = self.every_piece().filter(|piece| piece.color == self.upper);
                    let known = upper
                        .map(|it| format!("{} ({})", self.game.letter(it.piece), self.rules.pieces[it.piece].name));
                    let neutral = self.every_piece().filter(|piece| piece.color == self.rules.neutral_color());
                    let neutral: String = neutral.map(|piece| format!(", and {}", written(piece))).collect();
                    let upper = self.rules.colors[self.upper].name();
                    format!("{}, in upper case for {upper}{neutral}", listed(known, "and"))
                }
                Style::Names => format!("names such as {}", self.write((Occupant { color: 0, piece: 0 }, None))),
            };
            format!("`{}` is no piece of this game, which has {known}", excerpt(&letter.to_string()))
        })
    }

    /// `white-gold`, or `white-gold~pawn`.
    fn read_names(&self, text: &str) -> Read<Marked> {
        let names = text.to_lowercase();
        let found = match names.split_once('~') {
            Some((name, first)) => self.game.occupant_named(name).zip(self.game.piece_named(first).map(Some)),
            None => self.game.occupant_named(&names).map(|piece| (piece, None)),
        };
        found.ok_or_else(|| format!("`({})` names no color and piece of this game", excerpt(text)))
    }

    /// `white king`.
    pub fn name(&self, piece: Occupant) -> String {
        format!("{} {}", self.rules.color(piece.color).name(), self.rules.pieces[piece.piece].name)
    }

    pub fn keeps_origins(&self) -> bool {
        self.rules.every_piece().any(|piece| piece.captives == Fate::Demoted)
    }

    /// The other kind that a kind can become, if there is just one.
    fn promoted(&self, kind: usize) -> Option<usize> {
        sole((0..self.letters.len()).filter(|&into| into != kind && self.rules.pieces[kind].can_become(into)))
    }

    /// The other kind that can become this one, if there is just one.
    pub fn source(&self, kind: usize) -> Option<usize> {
        sole((0..self.letters.len()).filter(|&first| first != kind && self.rules.pieces[first].can_become(kind)))
    }
}
