//! The pieces, on the board and off it, and whose move it is.

use crate::board::{Directions, Side, Spot, SpotSet};
use crate::engine::{Event, Occupant};
use crate::rules::{Ownership, Phase, Piece, Region, Rules, UNLIMITED, Whose};

/// What stands on each spot.
pub(super) type Cells = Vec<Option<Occupant>>;

/// What the player has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Due {
    /// Begin a complete move.
    Move,
    /// Jump again with the piece on this spot.
    Jump(Spot),
    /// Pick a captive for the piece that has arrived, perhaps by a jump that `chains`.
    Pick { arrived: Spot, chains: bool },
    /// Wait for this player to answer an offer of a draw.
    Answer(usize),
    /// The game is over.
    Nothing,
}

/// Own, enemy, forward and locked are meant as `player` sees them.
#[derive(Clone)]
pub(super) struct Position<'a> {
    pub rules: &'a Rules,
    pub phase: &'a Phase,
    pub player: usize,
    pub due: Due,
    pub cells: Cells,
    /// By color and then by kind.
    pub reserves: Vec<Vec<u32>>,
    /// By player.
    pub captures: Vec<u32>,
    /// What the move in hand has done so far.
    pub events: Vec<Event>,
}

impl<'a> Position<'a> {
    /// The same pieces, were it this player's move.
    pub fn for_player(&self, player: usize) -> Self {
        Self { player, due: Due::Move, ..self.clone() }
    }

    pub fn side(&self) -> Side {
        self.rules.sides[self.player]
    }

    pub fn is_in(&self, region: &Region, spot: Spot) -> bool {
        region.seen_from(self.side()).contains(spot)
    }

    pub fn rays(&self, from: Spot, directions: Directions) -> impl Iterator<Item = &'a [Spot]> + use<'a> {
        self.rules.board.rays(from, directions.seen_from(self.side()))
    }

    pub fn owns(&self, color: usize) -> bool {
        match self.rules.ownership {
            Ownership::Assigned => color == self.player,
            Ownership::Shared | Ownership::Chosen => true,
        }
    }

    pub fn own_colors(&self) -> impl Iterator<Item = usize> {
        (0..self.rules.colors.len()).filter(|&color| self.owns(color))
    }

    /// Whether two players win and lose together, as anyone does with themselves.
    pub fn are_allies(&self, one: usize, other: usize) -> bool {
        one == other || self.rules.partners && one % 2 == other % 2
    }

    pub fn is_empty(&self, spot: Spot) -> bool {
        self.cells[spot].is_none()
    }

    /// Whether such a piece stands on a spot.
    pub fn has(&self, whose: Whose, spot: Spot) -> bool {
        self.cells[spot].is_some_and(|Occupant { color, piece: _ }| match whose {
            Whose::Own => self.owns(color),
            Whose::Enemy => self.rules.ownership != Ownership::Assigned || !self.are_allies(self.player, color),
            Whose::Any => true,
        })
    }

    pub fn is_locked(&self, spot: Spot) -> bool {
        self.phase.locked[self.player].contains(spot)
    }

    pub fn spots_of(&self, whose: Whose) -> impl Iterator<Item = Spot> {
        (0..self.cells.len()).filter(move |&spot| self.has(whose, spot))
    }

    pub fn spots_with(&self, wanted: impl Fn(Occupant) -> bool) -> SpotSet {
        (0..self.cells.len()).filter(|&spot| self.cells[spot].is_some_and(&wanted)).collect()
    }

    /// The own pieces on the board, of one kind or of all.
    pub fn own_pieces(&self, kind: Option<usize>) -> SpotSet {
        self.spots_with(|it| self.owns(it.color) && kind.is_none_or(|kind| it.piece == kind))
    }

    /// How many own pieces, of one kind or of all, are on the board and in reserve together.
    pub fn pieces_left(&self, kind: Option<usize>) -> u64 {
        let reserves = self.own_colors().flat_map(|color| self.reserves[color].iter().enumerate());
        let reserves = reserves.filter(|&(piece, _)| kind.is_none_or(|kind| piece == kind));
        reserves.map(|(_, &count)| u64::from(count)).sum::<u64>() + self.own_pieces(kind).len() as u64
    }

    pub fn change_reserve(&mut self, Occupant { color, piece }: Occupant, by: i32) {
        let count = &mut self.reserves[color][piece];
        if *count != UNLIMITED {
            *count = count.saturating_add_signed(by);
        }
    }

    /// The piece on a spot that is known to have one.
    pub fn occupant(&self, spot: Spot) -> Occupant {
        self.cells[spot].expect("a piece stands there")
    }

    /// The rules of that piece.
    pub fn kind_on(&self, spot: Spot) -> &'a Piece {
        &self.rules.pieces[self.occupant(spot).piece]
    }

    /// Where a piece lands that is dropped on the stack of `spot`.
    pub fn landing(&self, spot: Spot) -> Option<Spot> {
        let stacks = self.rules.board.stack_count()?;
        (spot % stacks..self.cells.len()).step_by(stacks).find(|&spot| self.is_empty(spot) && !self.is_locked(spot))
    }

    pub fn name(&self, spot: Spot) -> String {
        format!("({})", self.rules.board.name(spot))
    }
}
