//! What each spot shows, whatever the shape of the board.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::{Canvas, Ink, around};
use super::{Glyphs, Medium, Picture, flow};
use crate::board::{Board, Shape, Spot, SpotSet};
use crate::engine::View;
use crate::rules::{Ownership, Rules};

const WIDEST_LABEL: usize = 5;
const LAST_MOVE: [char; 2] = ['(', ')'];
const DECIDING: [char; 2] = ['[', ']'];

/// Why an empty spot is not like the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Missing,
    Locked,
    Cloaked,
    Exclusive,
}

impl Sign {
    const ALL: [Self; 4] = [Self::Missing, Self::Locked, Self::Cloaked, Self::Exclusive];

    pub fn of_empty(view: &View, spot: Spot) -> Option<Self> {
        let phase = view.known().phase();
        let locks = || phase.locked.iter().map(|locked| locked.contains(spot));
        if !view.game().rules().board.spots().contains(spot) {
            Some(Self::Missing)
        } else if locks().all(|locked| locked) {
            Some(Self::Locked)
        } else if phase.cloaked.contains(spot) && !view.hides_nothing() {
            Some(Self::Cloaked)
        } else {
            locks().any(|locked| locked).then_some(Self::Exclusive)
        }
    }

    pub fn letter_and_meaning(self) -> (char, &'static str) {
        match self {
            Self::Missing => ('░', "missing"),
            Self::Locked => ('#', "locked"),
            Self::Cloaked => ('?', "cloaked"),
            Self::Exclusive => ('~', "exclusive to some colors"),
        }
    }
}

enum Content {
    Empty,
    Sign(Sign),
    Text(String, Ink),
}

pub(super) struct Faces<'a> {
    pub rules: &'a Rules,
    pub board: &'a Board,
    /// The columns of the widest glyph or label.
    pub widest: usize,
    /// The columns that a spot needs, with its marks.
    pub slot: usize,
    glyphs: Glyphs<'a>,
    contents: Vec<Content>,
    last_move: SpotSet,
    deciding: SpotSet,
}

impl<'a> Faces<'a> {
    pub fn of(picture: &Picture<'a>) -> Self {
        let (view, rules) = (picture.view, picture.view.game().rules());
        let (known, board, glyphs) = (view.known(), &rules.board, Glyphs::of(rules));

        let content = |spot| match known.occupant(spot) {
            Some(piece) => Content::Text(glyphs.glyph(piece).to_owned(), Ink::Piece(rules.colors[piece.color])),
            None => Sign::of_empty(view, spot).map_or(Content::Empty, Content::Sign),
        };
        let mut contents: Vec<Content> = (0..board.spot_count()).map(content).collect();
        let mut widest = glyphs.all().map(|(_, glyph)| glyph.width()).max().unwrap_or(1);
        let mut slot = widest + 2;
        for (spot, label) in &picture.labels {
            let label = cut(label, WIDEST_LABEL);
            (widest, slot) = (widest.max(label.width()), slot.max(label.width()));
            contents[*spot] = Content::Text(label, Ink::Note);
        }
        let (last_move, deciding) = (picture.last_move, known.deciding_spots());
        Self { rules, board, widest, slot, glyphs, contents, last_move, deciding }
    }

    /// Draws a spot around a column, in `slot` columns. If nothing is there it shows `empty`.
    pub fn draw(&self, canvas: &mut Canvas, (row, column): (usize, usize), spot: Spot, slot: usize, empty: char) {
        let (text, ink) = match &self.contents[spot] {
            Content::Empty => (empty.to_string(), Ink::Board),
            Content::Sign(Sign::Missing) if self.leaves_gaps() => return,
            Content::Sign(Sign::Missing) => (Sign::Missing.letter_and_meaning().0.to_string().repeat(slot), Ink::Board),
            Content::Sign(sign) => (sign.letter_and_meaning().0.to_string(), Ink::Board),
            Content::Text(text, ink) => {
                canvas.fill(row, around(column, slot), ' ', *ink);
                (text.clone(), *ink)
            }
        };
        let taken = canvas.center(row, column, &text, ink);
        let marks = [(&self.deciding, DECIDING), (&self.last_move, LAST_MOVE)];
        if let Some((_, [open, close])) = marks.into_iter().find(|(spots, _)| ink != Ink::Note && spots.contains(spot))
        {
            let (before, ink) = (taken.start.saturating_sub(1), if ink == Ink::Board { Ink::Note } else { ink });
            // On a tight board, neighbors share the column between them.
            let is_shared = slot == 1 && matches!(canvas.letter_at(row, before), Some(')' | ']'));
            canvas.put(row, before, if is_shared { '|' } else { open }, ink);
            canvas.put(row, taken.end, close, ink);
        }
    }

    /// Whether missing spots are left out of the drawing, rather than filled in.
    fn leaves_gaps(&self) -> bool {
        matches!(self.board.shape(), Shape::Lines | Shape::Vertices)
    }

    /// Whether columns get letters too, since people write jumps as `c3 d4`.
    pub fn has_letters(&self) -> bool {
        let is_lettered =
            self.board.shape() == Shape::Lines || self.rules.pieces.iter().any(|piece| piece.ever_moves());
        is_lettered && matches!(self.board.sizes(), [..=26, _])
    }

    /// Explains the glyphs and signs that do not explain themselves.
    pub fn legend(&self, medium: Medium) -> String {
        let rules = self.rules;
        let is_evident =
            rules.pieces.len() == 1 && rules.colors.len() <= if rules.ownership == Ownership::Assigned { 2 } else { 1 };
        let mut entries = if is_evident { Vec::new() } else { self.glyphs.legend(medium.color) };
        for sign in Sign::ALL.into_iter().filter(|&sign| sign != Sign::Missing || !self.leaves_gaps()) {
            if self.contents.iter().any(|content| matches!(content, Content::Sign(shown) if *shown == sign)) {
                let (letter, meaning) = sign.letter_and_meaning();
                entries.push(format!("{letter} {meaning}"));
            }
        }
        flow(entries, "   ", medium.width)
    }
}

/// The letter of a column from 1 to 26.
pub(super) fn column_letter(x: u32) -> String {
    char::from_digit(x + 9, 36).into_iter().collect()
}

fn cut(text: &str, width: usize) -> String {
    let mut used = 0;
    let fits = |letter: &char| {
        used += letter.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).collect()
}
