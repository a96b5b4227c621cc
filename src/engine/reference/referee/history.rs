//! Whole earlier positions, for the rules about repeating.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::super::{Cells, EarlierBoards, Judge, Position, Standing};
use super::Referee;
use crate::board::Spot;
use crate::engine::Move;
use crate::rules::{Cause, Claims, Fate, MoveLimit, Piece};

/// How the pieces have stood.
pub(super) struct Boards {
    /// At the start and after each move.
    all: BTreeSet<Cells>,
    /// By player, after their last complete move.
    left: BTreeMap<usize, Cells>,
}

/// What this phase has seen.
#[derive(Default)]
pub(super) struct History {
    /// A simultaneous round is one entry.
    pub moves: BTreeSet<(Situation, Vec<Move>)>,
    /// How often each position has stood, by the length of the turn and whether the seats were swapped.
    positions: BTreeMap<(Situation, u32, bool), u32>,
}

/// All that must be the same for a position to be a repeat.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Situation {
    player: usize,
    moves_made: u32,
    cells: Cells,
    seeds: Vec<u32>,
    crowds: BTreeMap<(Spot, usize), u32>,
    reserves: Vec<Vec<u32>>,
    standing: Standing,
    discovered: Vec<Vec<Spot>>,
    privileges: Privileges,
    claims: Claims,
    /// Where a piece can be taken en passant.
    en_passant: BTreeSet<Spot>,
}

/// What the past still means for the pieces on the board.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::engine) struct Privileges {
    /// The pieces that would be demoted, and to which kind.
    pub origins: BTreeMap<Spot, usize>,
    /// Those with a rule about their first move that have yet to make it.
    pub first_moves: BTreeSet<Spot>,
    /// Those of the pairs that may yet castle.
    pub castling: BTreeSet<Spot>,
    /// The captives that stay until the move is complete.
    pub staying: BTreeSet<Spot>,
}

impl From<&Cells> for Boards {
    fn from(start: &Cells) -> Self {
        Self { all: BTreeSet::from([start.clone()]), left: BTreeMap::new() }
    }
}

impl EarlierBoards for RefCell<Boards> {
    fn include(&self, cells: &Cells) -> bool {
        self.borrow().all.contains(cells)
    }

    fn was_left_by(&self, player: usize, cells: &Cells) -> bool {
        self.borrow().left.get(&player) == Some(cells)
    }
}

impl Position<'_> {
    pub(super) fn privileges(&self) -> Privileges {
        let demotes = self.rules.every_piece().any(|piece| piece.captives == Fate::Demoted);
        let asks = |piece: &Piece| {
            let limits = piece.moves.iter().map(|it| &it.limits).chain(piece.captures.iter().map(|it| &it.limits));
            limits.flatten().any(|limit| *limit == MoveLimit::FirstMove)
        };
        Privileges {
            origins: if demotes { self.marks.origins.clone() } else { BTreeMap::new() },
            first_moves: self.marks.unmoved.iter().filter(|&spot| asks(self.kind_on(spot))).collect(),
            castling: self.rights_to_castle().into_iter().flat_map(|(one, other)| [one, other]).collect(),
            staying: self.marks.staying.iter().collect(),
        }
    }

    /// The spots on which the player has a legal capture en passant.
    fn en_passant(&self) -> BTreeSet<Spot> {
        let Some(passage) = self.marks.passage else { return BTreeSet::new() };
        let overtakes =
            |chosen: &Move| self.path(chosen.from(), chosen.to()).is_ok_and(|path| path.overtaken.is_some());
        let judge = Judge::of(self);
        let travels = self.arrivals_on(|_, _| passage.crossed).filter(|chosen| chosen.travels());
        travels.filter(overtakes).filter(|&chosen| judge.judge(chosen).is_ok()).map(Move::to).collect()
    }
}

impl Referee<'_> {
    fn situation(&self) -> Situation {
        Situation {
            player: self.position.player,
            moves_made: self.turn.moves_made,
            cells: self.position.cells.clone(),
            seeds: self.position.seeds.clone(),
            crowds: self.position.crowds.clone(),
            reserves: self.position.reserves.clone(),
            standing: self.position.standing.clone(),
            discovered: self.discovered.iter().map(|spots| spots.iter().collect()).collect(),
            privileges: self.position.privileges(),
            claims: self.position.claims,
            en_passant: self.position.en_passant(),
        }
    }

    /// Notes a move, or those of a round, before it is made.
    pub(super) fn remember_moves(&mut self, moves: Vec<Move>) {
        self.tally.has_repeated |= !self.history.moves.insert((self.situation(), moves));
    }

    /// Counts the position at the start of a phase or after a complete move.
    pub(super) fn remember_position(&mut self) {
        if self.position.phase.stalemates.iter().any(|rule| matches!(rule.cause, Cause::Occurs(_))) {
            let times =
                self.history.positions.entry((self.situation(), self.turn.moves_allowed, self.swapped)).or_default();
            *times += 1;
            self.tally.occurrences = *times;
        }
    }

    pub(super) fn remember_board(&mut self) {
        self.boards.borrow_mut().all.insert(self.position.cells.clone());
    }

    pub(super) fn remember_board_left(&mut self) {
        self.boards.borrow_mut().left.insert(self.position.player, self.position.cells.clone());
    }
}
