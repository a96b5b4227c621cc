//! A position as a plain value.

use super::agenda::{Agenda, Ledger};
use super::fast::piece_key;
use super::turn::Turn;
use super::{Backs, Layout, Move, Occupant, State};
use crate::board::{Spot, SpotSet};
use crate::rules::{Claims, MAX_LULLS, MAX_SEATS};

/// All of a position, hidden pieces too, but for its memory of earlier boards and moves. A part that no rule of the game
/// asks for is empty.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    /// By spot.
    pub cells: Vec<Option<Occupant>>,
    /// As [`State::all_counts`] gives them. Where spots are shared, these say what stands on each.
    pub counts: Vec<u16>,
    /// By spot, the kind that its piece first was, if that is another.
    pub origins: Vec<Option<usize>>,
    /// By color, and then by kind.
    pub reserves: Vec<Vec<u32>>,
    pub(super) turn: Turn,
    pub claims: Claims,

    /// The pieces that have a rule for their first move, and have yet to make it.
    pub unmoved: SpotSet,
    /// The pieces of the pairs that may yet castle.
    pub castling: SpotSet,
    /// The piece that can be taken en passant, and the spots that it crossed, of which there is at least one.
    pub passer: Option<(Spot, SpotSet)>,

    /// The captives that stay until the move in hand is complete.
    pub doomed: SpotSet,
    /// Where the latest jump of the chain in hand began.
    pub came_from: Option<Spot>,
    /// The spots that the chain in hand has left, if a rule asks.
    pub trail: SpotSet,
    /// What the piece that has arrived becomes once it has picked, and whether it may then jump on.
    pub becoming: Option<(usize, bool)>,
    /// Whether the latest arrival of the move in hand changed the piece.
    pub has_changed: bool,

    /// For each lull of the phase, in the order of its causes, the count of the phase's turns at which it comes.
    pub lull_ends: [u32; MAX_LULLS],
    /// By player, the hash of the board as they last left it, or 0.
    pub boards_left: [u64; MAX_SEATS],
    /// By player, the turns that they have had in the whole game.
    pub turns_taken: [u32; MAX_SEATS],

    /// By player, the hidden pieces that they have bumped into.
    pub bumped: [SpotSet; MAX_SEATS],
    /// By player, their choice in the simultaneous round so far, or a pass.
    pub choices: [Move; MAX_SEATS],
    /// What everyone can tell without knowing which moves were tries: how many complete moves of each player aimed at a
    /// spot, the passes in a row, and who moved last.
    pub attempts: [u32; MAX_SEATS],
    pub public_passes: u8,
    pub public_last_mover: Option<u8>,

    pub ledger: Ledger,
    pub agenda: Agenda,
    pub cards: Option<Box<Layout>>,
    pub backs: Backs,
}

impl State {
    pub(crate) fn setup(&self) -> Setup {
        self.machine.setup()
    }
}

/// The hash by which a position remembers a board, as in [`Setup::boards_left`].
pub(super) fn board_hash(cells: &[Option<Occupant>]) -> u64 {
    let keys = cells.iter().enumerate().filter_map(|(spot, cell)| cell.map(|it| piece_key(it.color, it.piece, spot)));
    keys.fold(0, |hash, key| hash ^ key)
}
