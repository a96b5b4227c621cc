//! A kind of piece.

use super::{Capture, Fate, Movement, Region, Whose, insert_sorted};
use crate::board::{Directions, SpotSet};

/// A kind of piece, with the rules for all pieces copied in.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// As in its first heading, in lower case.
    pub name: String,
    /// By color, the character from `is shown as`.
    pub glyphs: Vec<Option<char>>,
    /// By color, how many start in reserve, or [`UNLIMITED`].
    pub reserve: Vec<u32>,
    /// By color, where they start.
    pub start: Vec<SpotSet>,
    /// All must hold where it is placed.
    pub placing: Vec<PlacingLimit>,
    /// How it moves to an empty spot.
    pub moves: Vec<Movement>,
    pub captures: Vec<Capture>,
    pub captives: Fate,
    /// In the order written. The first that fits is used.
    pub promotions: Vec<Promotion>,
    pub powers: Vec<Power>,
}

/// Where a piece may be placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlacingLimit {
    On(Box<Region>),
    NextTo(NeighborLimit),
}

/// `Placed only next to …`, or `Never placed next to …`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NeighborLimit {
    pub required: bool,
    /// `ANY` or `ORTHOGONAL`.
    pub directions: Directions,
    pub whose: Whose,
}

/// A change of kind on arriving.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Promotion {
    /// The index of the new piece.
    pub into: usize,
    pub on: Region,
}

/// A right or a duty of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Power {
    /// It need not wait until all of its kind are placed.
    MovesWhileInReserve,
    /// While it has a capture, its player has to make one.
    MustCapture,
    /// It survives a collision with the piece of this index.
    Beats(usize),
}

impl Piece {
    /// A piece that is nowhere and does nothing.
    pub fn new(name: String, colors: usize) -> Self {
        Self {
            name,
            glyphs: vec![None; colors],
            reserve: vec![0; colors],
            start: vec![SpotSet::EMPTY; colors],
            placing: Vec::new(),
            moves: Vec::new(),
            captures: Vec::new(),
            captives: Fate::Removed,
            promotions: Vec::new(),
            powers: Vec::new(),
        }
    }

    /// Adds a limit. All regions are joined in one, which comes first.
    pub fn limit_placing(&mut self, new: PlacingLimit) {
        match (self.placing.first_mut(), new) {
            (Some(PlacingLimit::On(old)), PlacingLimit::On(new)) => **old = old.overlap(*new),
            (_, new @ PlacingLimit::On(_)) => self.placing.insert(0, new),
            (_, new) => self.placing.push(new),
        }
    }

    pub fn add_power(&mut self, power: Power) {
        insert_sorted(&mut self.powers, power);
    }

    pub fn has(&self, power: Power) -> bool {
        self.powers.contains(&power)
    }

    /// The indices of the pieces that it beats.
    pub fn beats(&self) -> impl Iterator<Item = usize> {
        self.powers.iter().filter_map(|power| if let Power::Beats(other) = power { Some(*other) } else { None })
    }

    pub fn ever_moves(&self) -> bool {
        !self.moves.is_empty() || self.captures.iter().any(Capture::is_a_move)
    }

    /// Whether a promotion can make it the piece of this index.
    pub fn can_become(&self, piece: usize) -> bool {
        self.promotions.iter().any(|promotion| promotion.into == piece)
    }

    pub fn placed_on(&self) -> Option<&Region> {
        self.placing.iter().find_map(|limit| if let PlacingLimit::On(region) = limit { Some(&**region) } else { None })
    }

    pub fn neighbor_limits(&self) -> impl Iterator<Item = &NeighborLimit> {
        self.placing.iter().filter_map(|limit| if let PlacingLimit::NextTo(limit) = limit { Some(limit) } else { None })
    }
}
