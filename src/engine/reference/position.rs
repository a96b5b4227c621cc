//! The pieces, on the board and off it, and whose move it is.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::paths::Heading;
use super::promotions::Change;
use super::{Agenda, Effort, Standing};
use crate::board::{Directions, Side, Spot, SpotSet};
use crate::engine::{Backs, Event, Layout, Occupant};
use crate::rules::{Claims, Ownership, Phase, Piece, Region, Rules, UNLIMITED, Whose};

/// What stands on each spot.
pub(super) type Cells = Vec<Option<Occupant>>;

/// What the player has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Due {
    /// Begin a complete move.
    Move,
    /// Jump again with this piece.
    Jump(Arrived),
    /// Pick a captive for this piece.
    Pick(Arrived),
    /// Wait for this player to answer an offer of a draw.
    Answer(usize),
    /// Wait for this player to make the choice of an effect.
    Choice(usize),
    /// Wait for Chance to throw a die, deal a card or turn up a piece for this player.
    Chance(usize),
    /// The game is over.
    Nothing,
}

/// The last arrival of a move that is not yet complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrived {
    pub at: Spot,
    /// Which way it went, if it was a jump that chains.
    pub heading: Option<Heading>,
    /// What it makes of the piece, once that has picked.
    pub change: Option<Change>,
}

/// What the pieces have been through.
#[derive(Clone, Default)]
pub(super) struct Marks {
    /// Those that have not moved or been changed since the start or since they were placed.
    pub unmoved: SpotSet,
    /// Those that have stood there unchanged since the start.
    pub from_the_start: SpotSet,
    /// The kind that a piece was when it came onto the board, if it has become another.
    pub origins: BTreeMap<Spot, usize>,
    /// Captives that stay until the move is complete.
    pub staying: SpotSet,
    pub passage: Option<Passage>,
    /// Where the travel began that has a run to pick.
    pub came_from: Option<Spot>,
    /// The spots that the chain in hand has left.
    pub trail: SpotSet,
}

/// The last complete move has left a piece open to capture en passant.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub at: Spot,
    pub crossed: SpotSet,
}

/// Knows how the pieces have stood before.
pub(super) trait EarlierBoards {
    fn include(&self, cells: &Cells) -> bool;
    /// Whether they stood so after a player's last complete move or pass.
    fn was_left_by(&self, player: usize, cells: &Cells) -> bool;
}

/// Those of the game, and one that a move which is being tried has made on its way.
pub(super) struct WithBoard<'a>(pub Rc<dyn EarlierBoards + 'a>, pub Cells);

impl EarlierBoards for WithBoard<'_> {
    fn include(&self, cells: &Cells) -> bool {
        self.1 == *cells || self.0.include(cells)
    }

    fn was_left_by(&self, player: usize, cells: &Cells) -> bool {
        self.0.was_left_by(player, cells)
    }
}

/// Which of the rules about royal pieces hold. Some are set aside in judging others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scrutiny {
    Full,
    /// A placement may give checkmate.
    OfReplies,
    NothingIsRoyal,
}

/// Own, enemy, forward and locked are meant as `player` sees them.
#[derive(Clone)]
pub(super) struct Position<'a> {
    pub rules: &'a Rules,
    pub phase: &'a Phase,
    pub player: usize,
    pub due: Due,
    pub cells: Cells,
    /// By spot, on heaps and pits.
    pub seeds: Vec<u32>,
    /// Where spots are shared, how many stand on each, by spot and color. `cells` then has the first color.
    pub crowds: BTreeMap<(Spot, usize), u32>,
    /// By color and then by kind.
    pub reserves: Vec<Vec<u32>>,
    /// By player.
    pub captures: Vec<u32>,
    /// What the move in hand has done so far.
    pub events: Vec<Event>,
    pub marks: Marks,
    pub claims: Claims,
    pub standing: Standing,
    pub agenda: Agenda,
    /// Empty in a game without cards.
    pub cards: Layout,
    pub backs: Backs,
    /// By player, the turns that they have had in the game.
    pub turns_had: Vec<u32>,
    pub earlier_boards: Rc<dyn EarlierBoards + 'a>,
    pub scrutiny: Scrutiny,
    /// How many choices ahead of the position that was asked about this one lies.
    pub depth: u32,
    pub effort: Rc<Effort>,
}

impl<'a> Position<'a> {
    /// The same pieces, were it this player's move.
    pub fn for_player(&self, player: usize) -> Self {
        Self { player, due: Due::Move, agenda: Agenda::default(), ..self.clone() }
    }

    /// A copy on which to make a choice.
    pub fn ahead(&self) -> Self {
        Self { depth: self.depth + 1, ..self.clone() }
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
            Ownership::Shared | Ownership::Chosen => color != self.rules.neutral_color(),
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
        self.pieces_on(spot).any(|Occupant { color, piece: _ }| match whose {
            Whose::Own => self.owns(color),
            Whose::Enemy if color == self.rules.neutral_color() => false,
            Whose::Enemy => self.rules.ownership != Ownership::Assigned || !self.are_allies(self.player, color),
            Whose::Any => true,
        })
    }

    /// Whether a piece that belongs to nobody stands on a spot.
    pub fn is_neutral(&self, spot: Spot) -> bool {
        self.cells[spot].is_some_and(|it| it.color == self.rules.neutral_color())
    }

    /// Whether an enemy or a neutral piece stands on a spot, so that some rule might capture it.
    pub fn is_foreign(&self, spot: Spot) -> bool {
        self.has(Whose::Enemy, spot) || self.is_neutral(spot)
    }

    pub fn foreign_pieces(&self) -> SpotSet {
        (0..self.cells.len()).filter(|&spot| self.is_foreign(spot)).collect()
    }

    /// The players whose pieces are enemies of this one's, and who are not out.
    pub fn enemies_of(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.rules.players).filter(move |&other| !self.are_allies(player, other) && !self.is_out(other))
    }

    /// The player by whose rules, and from whose side, the piece on a spot goes.
    pub fn owner(&self, spot: Spot) -> usize {
        if self.rules.ownership == Ownership::Assigned && !self.is_neutral(spot) {
            self.occupant(spot).color
        } else {
            self.player
        }
    }

    /// Whether a piece that goes by the rules of `owner` may stop on a spot.
    pub fn may_stop(&self, piece: &Piece, owner: usize, spot: Spot) -> bool {
        piece.stops_on.as_ref().is_none_or(|region| region.seen_from(self.rules.sides[owner]).contains(spot))
    }

    pub fn is_locked(&self, spot: Spot) -> bool {
        self.phase.locked[self.player].contains(spot)
    }

    pub fn spots_of(&self, whose: Whose) -> impl Iterator<Item = Spot> {
        (0..self.cells.len()).filter(move |&spot| self.has(whose, spot))
    }

    pub fn spots_with(&self, wanted: impl Fn(Occupant) -> bool) -> SpotSet {
        (0..self.cells.len()).filter(|&spot| self.pieces_on(spot).any(&wanted)).collect()
    }

    /// The own pieces on the board, of one kind or of all.
    pub fn own_pieces(&self, kind: Option<usize>) -> SpotSet {
        self.spots_with(|it| self.owns(it.color) && kind.is_none_or(|kind| it.piece == kind))
    }

    /// How many own pieces, of one kind or of all, are on the board and in reserve together.
    pub fn pieces_left(&self, kind: Option<usize>) -> u64 {
        let reserves = self.own_colors().flat_map(|color| self.reserves[color].iter().enumerate());
        let reserves = reserves.filter(|&(piece, _)| kind.is_none_or(|kind| piece == kind));
        reserves.map(|(_, &count)| u64::from(count)).sum::<u64>()
            + self.own_count(kind, self.rules.board.spots()) as u64
    }

    pub fn change_reserve(&mut self, Occupant { color, piece }: Occupant, by: i32) {
        let count = &mut self.reserves[color][piece];
        if *count != UNLIMITED {
            *count = count.saturating_add_signed(by);
        }
    }

    /// The piece on a spot that is known to have one. Of several, it is the player's if they have one there.
    pub fn occupant(&self, spot: Spot) -> Occupant {
        let own = self.crowds.contains_key(&(spot, self.player)).then_some(Occupant { color: self.player, piece: 0 });
        own.or(self.cells[spot]).expect("a piece stands there")
    }

    /// The rules of that piece.
    pub fn kind_on(&self, spot: Spot) -> &'a Piece {
        &self.rules.pieces_of(self.owner(spot))[self.occupant(spot).piece]
    }

    /// The rules of a kind of piece, for the player.
    pub fn own_kind(&self, kind: usize) -> &'a Piece {
        &self.rules.pieces_of(self.player)[kind]
    }

    /// The kind that the piece on a spot was when it came onto the board.
    pub fn origin(&self, spot: Spot) -> usize {
        self.marks.origins.get(&spot).copied().unwrap_or(self.occupant(spot).piece)
    }

    /// Where a piece lands that is dropped on the stack of `spot`.
    pub fn landing(&self, spot: Spot) -> Option<Spot> {
        let stacks = self.rules.board.stack_count()?;
        (spot % stacks..self.cells.len()).step_by(stacks).find(|&spot| self.is_empty(spot) && !self.is_locked(spot))
    }

    pub fn name(&self, spot: Spot) -> String {
        self.rules.spot_name(spot)
    }
}
