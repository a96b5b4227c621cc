//! The first field: the board, and the pocket that holds the reserves.

use std::iter::Peekable;
use std::str::Chars;

use super::alphabet::Style;
use super::{Codec, Read};
use crate::board::{Spot, SpotSet};
use crate::engine::{Occupant, Setup};
use crate::language::english::counted;
use crate::language::source::excerpt;
use crate::rules::{Fate, UNLIMITED};

/// Other programs read only pockets that repeat a letter for each piece, and a hand in shogi can hold 18 pawns.
const MOST_REPEATS: u32 = 20;

/// What the first field says.
pub(super) struct Layout<'t> {
    /// With the start's values for all but the pieces on the board.
    pub setup: Setup,
    pub style: Style,
    pub gaps: SpotSet,
    pub pocket: Option<&'t str>,
}

impl Codec<'_> {
    /// The spots of each row from the left, with the last row first.
    fn rows(&self) -> Vec<Vec<Spot>> {
        let board = &self.rules.board;
        let spots: Vec<Spot> = (0..board.spot_count()).collect();
        let rows = spots.chunk_by(|&one, &next| board.coordinates(one)[1..] == board.coordinates(next)[1..]);
        rows.rev().map(<[Spot]>::to_vec).collect()
    }

    pub(super) fn write_board(&self, setup: &Setup) -> String {
        if self.rules.lacks_pieces() {
            return self.write_seeds(setup);
        }
        let (board, mut text, mut last_layer) = (&self.rules.board, String::new(), None);
        for row in self.rows() {
            let layer = board.coordinates(row[0]).get(2..).unwrap_or_default();
            text += last_layer.replace(layer).map_or("", |last| if last == layer { "/" } else { "//" });
            let is_empty = |spot: &Spot| setup.cells[*spot].is_none() && board.spots().contains(*spot);
            for run in row.chunk_by(|one, next| is_empty(one) && is_empty(next)) {
                text += &match setup.cells[run[0]] {
                    Some(piece) => self.alphabet.write((piece, setup.origins[run[0]])),
                    None if is_empty(&run[0]) => run.len().to_string(),
                    None => "-".to_owned(),
                };
            }
        }
        let refills = self.rules.reincarnates();
        if refills || self.rules.sharing.is_some() || setup.reserves != self.usual_reserves(setup) {
            let mut pieces: Vec<Occupant> = self.alphabet.every_piece().collect();
            pieces.sort_by_key(|piece| piece.color != self.alphabet.upper);
            let held = pieces.into_iter().map(|piece| {
                let letter = self.alphabet.write((piece, None));
                match setup.reserves[piece.color][piece.piece] {
                    UNLIMITED => String::new(),
                    count if count <= if refills { MOST_REPEATS } else { 1 } => letter.repeat(count as usize),
                    count => format!("{count}{letter}"),
                }
            });
            text += &format!("[{}]", held.collect::<String>());
        }
        text
    }

    pub(super) fn read_board<'t>(&self, text: &'t str) -> Read<Layout<'t>> {
        if self.rules.lacks_pieces() {
            return Ok(Layout {
                setup: self.read_seeds(text)?,
                style: self.alphabet.style,
                gaps: SpotSet::EMPTY,
                pocket: None,
            });
        }
        let (text, mut pocket) = match text.split_once('[') {
            Some((text, rest)) => (text, Some(rest.strip_suffix(']').ok_or("its pocket does not end in `]`")?)),
            None => (text, None),
        };
        let (rows, is_layered) = (self.rows(), self.rules.board.dimensions() > 2);
        let mut written: Vec<&str> = text.split('/').filter(|row| !(is_layered && row.is_empty())).collect();
        // Some programs write the pocket as one more row.
        if written.len() == rows.len() + 1 && pocket.is_none() && self.rules.reincarnates() {
            pocket = written.pop();
        }
        if written.len() != rows.len() {
            return Err(format!("it has {}, but the board has {}", counted(written.len(), "row"), rows.len()));
        }
        let read = |style| {
            let (cells, origins) = (vec![None; self.start.cells.len()], vec![None; self.start.cells.len()]);
            let setup = Setup { cells, origins, ..self.start.clone() };
            let mut layout = Layout { setup, style, gaps: SpotSet::EMPTY, pocket };
            let mut rows = (1..).zip(rows.iter().zip(&written));
            let read = rows.try_for_each(|(number, (row, text))| self.read_row(number, row, text, &mut layout));
            read.map(|()| layout)
        };
        // The style that gets furthest is the one that was meant.
        let mut furthest: Option<(usize, String)> = None;
        for style in self.alphabet.styles() {
            match read(style) {
                Ok(layout) => return Ok(layout),
                Err(fault) => furthest = furthest.filter(|known| known.0 >= fault.0).or(Some(fault)),
            }
        }
        Err(furthest.unwrap_or_default().1)
    }

    /// `number` counts the rows as they are written. An error comes with how many rows were spelled right.
    fn read_row(&self, number: usize, row: &[Spot], text: &str, layout: &mut Layout) -> Result<(), (usize, String)> {
        let (mut letters, mut length) = (text.chars().peekable(), 0_usize);
        while letters.peek().is_some() {
            if let Some(empty) = count(&mut letters) {
                length = length.saturating_add(empty as usize);
                continue;
            }
            let spot = row.get(length).copied();
            length = length.saturating_add(1);
            if letters.next_if(|letter| matches!(letter, '-' | '*')).is_some() {
                spot.into_iter().for_each(|spot| layout.gaps.insert(spot));
                continue;
            }
            let (piece, origin) = self.alphabet.read(layout.style, &mut letters).map_err(|why| (number - 1, why))?;
            if let Some(spot) = spot {
                layout.setup.cells[spot] = Some(piece);
                layout.setup.origins[spot] = origin.or_else(|| self.usual_origin(piece.piece));
            }
        }
        if length != row.len() {
            let (text, length) = (excerpt(text), counted(length, "spot"));
            return Err((
                number,
                format!("the row `{text}` has {length}, but that row of the board has {}", row.len()),
            ));
        }
        Ok(())
    }

    /// The kind that a piece must first have been, if it comes only by promotion.
    fn usual_origin(&self, kind: usize) -> Option<usize> {
        let source = self.alphabet.source(kind).filter(|&source| self.is_given(source));
        source.filter(|_| self.alphabet.keeps_origins() && !self.can_be_placed(kind) && !self.is_given(kind))
    }

    /// Whether the rules give anyone a piece of this kind, on the board or in reserve.
    pub(super) fn is_given(&self, kind: usize) -> bool {
        (0..self.rules.color_count()).any(|color| self.supply(Occupant { color, piece: kind }) > 0)
    }

    /// Whether a piece of this kind can ever be in a reserve.
    pub(super) fn can_be_placed(&self, kind: usize) -> bool {
        self.rules.pieces[kind].reserve.iter().any(|&count| count > 0)
            || !self.rules.pieces[kind].is_neutral()
                && self.has_fate(|fate| fate.refills() && (fate != Fate::Demoted || self.is_given(kind)))
    }

    pub(super) fn has_fate(&self, is_it: impl Fn(Fate) -> bool) -> bool {
        self.rules.every_piece().any(|piece| is_it(piece.captives))
    }

    /// How many such pieces the rules give. An unlimited reserve counts as billions.
    pub(super) fn supply(&self, Occupant { color, piece }: Occupant) -> u64 {
        let piece = &self.rules.pieces[piece];
        let more =
            self.rules.sharing.iter().flat_map(|it| &it.more).filter(|it| it.0 == color).map(|it| u64::from(it.2));
        u64::from(piece.reserve[color]) + piece.start[color].len() as u64 + more.sum::<u64>()
    }

    /// How many such pieces the board shows at the least, where one may take up several spots.
    pub(super) fn placed(&self, setup: &Setup, piece: Occupant) -> u64 {
        let size = self.rules.footprint(piece).map_or(1, |footprint| footprint.pattern.cells().len());
        on_board(setup, piece).div_ceil(size as u64)
    }

    /// What is left in reserve if nothing has been captured.
    pub(super) fn usual_reserves(&self, setup: &Setup) -> Vec<Vec<u32>> {
        let mut reserves = self.start.reserves.clone();
        for piece in self.alphabet.every_piece() {
            let held = &mut reserves[piece.color][piece.piece];
            if *held != UNLIMITED {
                *held = self.supply(piece).saturating_sub(self.placed(setup, piece)).min((*held).into()) as u32;
            }
        }
        reserves
    }

    pub(super) fn read_pocket(&self, style: Style, text: &str) -> Read<Vec<Vec<u32>>> {
        // A board without pieces fits any style.
        let read = |style| {
            let mut reserves = self.start.reserves.clone();
            reserves.iter_mut().flatten().filter(|held| **held != UNLIMITED).for_each(|held| *held = 0);
            let mut letters = if text == "-" { "" } else { text }.chars().peekable();
            while letters.peek().is_some() {
                let count = count(&mut letters).unwrap_or(1);
                let (piece, _) = self.alphabet.read(style, &mut letters)?;
                let held = &mut reserves[piece.color][piece.piece];
                if *held == UNLIMITED {
                    return Err(format!(
                        "the reserve of each {} is unlimited, so no pocket lists it",
                        self.alphabet.name(piece)
                    ));
                }
                *held = held.saturating_add(count).min(UNLIMITED - 1);
            }
            Ok(reserves)
        };
        read(style).or_else(|why| self.alphabet.styles().find_map(|style| read(style).ok()).ok_or(why))
    }
}

pub(super) fn on_board(setup: &Setup, piece: Occupant) -> u64 {
    setup.cells.iter().filter(|&&cell| cell == Some(piece)).count() as u64
}

/// Takes a number from the front of a text, if one is there.
fn count(letters: &mut Peekable<Chars>) -> Option<u32> {
    let digits = std::iter::from_fn(|| letters.next_if(char::is_ascii_digit)?.to_digit(10));
    digits.reduce(|count, digit| count.saturating_mul(10).saturating_add(digit))
}
