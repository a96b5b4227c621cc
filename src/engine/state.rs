//! A position of a game, whatever the size of its board.

use std::fmt;

use super::fast::Machine;
use super::turn::Turn;
use super::{Ending, Game, IllegalMove, Move, MoveKind, Outcome, Random, Stage};
use crate::board::{Spot, SpotSet, join_coordinates};
use crate::rules::{Measure, Phase, StatementId};

/// A position, with all that decides how play goes on from it. Clone it to keep it.
///
/// A `State` knows everything, hidden pieces too. [`State::view`] gives what one seat knows.
pub struct State {
    game: Game,
    pub(super) machine: Box<dyn Machine>,
}

/// A piece on the board, by the indices of its color and its kind in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Occupant {
    pub color: usize,
    pub piece: usize,
}

/// A piece that stands on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedPiece<'a> {
    coordinates: &'a [u32],
    dimensions: usize,
    color: &'a str,
    name: &'a str,
}

impl<'a> PlacedPiece<'a> {
    /// Its spot: x from the left, y from the bottom and so on, each counted from 1. A line between two dots has those of both.
    pub fn coordinates(&self) -> &'a [u32] {
        self.coordinates
    }

    /// Its spot in the notation of moves.
    pub(crate) fn spot(&self) -> String {
        self.coordinates.chunks(self.dimensions).map(join_coordinates).collect::<Vec<_>>().join("-")
    }

    /// Its color, in lower case. It is `neutral` if the piece belongs to nobody.
    pub fn color(&self) -> &'a str {
        self.color
    }

    /// Its name, in lower case.
    pub fn name(&self) -> &'a str {
        self.name
    }
}

impl State {
    pub(super) fn new(game: Game, machine: Box<dyn Machine>) -> Self {
        Self { game, machine }
    }

    /// A copy to look at, and not to play on: it would miss a repetition, since the past takes ever longer to copy.
    pub(crate) fn still(&mut self) -> Self {
        Self::new(self.game.clone(), self.machine.still())
    }

    /// The game that this is a position of.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The seat that moves next, counted from 0, or `None` after the end. It may be [Chance's](Game::chance_seat).
    #[inline]
    pub fn seat(&self) -> Option<usize> {
        let turn = self.turn();
        turn.actor().map(|player| turn.seat_of(player))
    }

    /// How the game came out, once it has ended.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.turn().end.map(|(outcome, _)| outcome)
    }

    /// The moves that the seat to move may make. There is at least one until the game ends.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list_moves(&mut moves);
        moves.sort_unstable();
        moves
    }

    /// Makes a move. An illegal one changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.check(chosen)?;
        self.apply(chosen);
        Ok(())
    }

    /// The pieces on the board, row by row from the bottom left. Each of those that share a spot is listed.
    pub fn pieces(&self) -> impl Iterator<Item = PlacedPiece<'_>> {
        let rules = self.game.rules();
        let standing =
            self.machine.occupied().iter().flat_map(move |spot| self.occupants(spot).map(move |it| (spot, it)));
        standing.map(move |(spot, Occupant { color, piece })| PlacedPiece {
            coordinates: rules.board.label(spot),
            dimensions: rules.board.dimensions(),
            color: rules.color(color).name(),
            name: &rules.pieces[piece].name,
        })
    }

    /// Every piece on a spot, by color.
    pub(crate) fn occupants(&self, spot: Spot) -> impl Iterator<Item = Occupant> {
        let rules = self.game.rules();
        let (alone, colors) =
            if rules.sharing.is_some() { (None, rules.colors.len()) } else { (self.occupant(spot), 0) };
        let of_color =
            move |color| std::iter::repeat_n(Occupant { color, piece: 0 }, self.pieces_on(spot, color) as usize);
        alone.into_iter().chain((0..colors).flat_map(of_color))
    }

    /// Replaces `moves` by the legal moves, in an order that depends only on what the seat to move can see.
    #[inline]
    pub(crate) fn list_moves(&self, moves: &mut Vec<Move>) {
        moves.clear();
        self.machine.list_moves(moves);
    }

    /// How many legal moves there are. It may use `scratch` for listing them.
    #[inline]
    pub(crate) fn count_moves(&self, scratch: &mut Vec<Move>) -> usize {
        scratch.clear();
        self.machine.count_moves(scratch)
    }

    /// Whether a move of this game is among the legal ones.
    #[inline]
    pub(crate) fn is_legal(&self, chosen: Move) -> bool {
        self.machine.is_legal(chosen)
    }

    /// Whether an enemy could take a royal piece of this player.
    pub(crate) fn is_in_check(&self, player: usize) -> bool {
        self.machine.is_in_check(player)
    }

    /// Makes a move that is known to be legal.
    #[inline]
    pub(crate) fn apply(&mut self, legal: Move) {
        self.machine.apply(legal);
    }

    /// Makes uniformly random moves until the game ends or `limit` are made, and returns how many were.
    #[inline]
    pub(crate) fn play_out(&mut self, random: &mut Random, limit: u64) -> u64 {
        self.machine.play_out(random, limit)
    }

    /// Fills `outcomes` with those of so many random games from here, and returns how many moves they had in all.
    /// It stops at the first game that outlasts `limit` moves.
    pub(crate) fn play_out_often(&self, random: &mut Random, limit: u64, outcomes: &mut [Option<Outcome>]) -> u64 {
        self.machine.play_out_often(random, limit, outcomes)
    }

    #[inline]
    pub(super) fn turn(&self) -> &Turn {
        self.machine.turn()
    }

    /// The rules of the current phase.
    pub(crate) fn phase(&self) -> &Phase {
        &self.game.rules().phases[usize::from(self.turn().phase)]
    }

    /// On a shared spot, it is a piece of the player whose turn it is, if they have one there.
    pub(crate) fn occupant(&self, spot: Spot) -> Option<Occupant> {
        self.machine.occupant(spot)
    }

    /// How many pieces of a color and kind are in reserve, or [`UNLIMITED`](crate::rules::UNLIMITED).
    pub(crate) fn reserve(&self, color: usize, piece: usize) -> u32 {
        self.machine.reserve(color, piece)
    }

    /// A player's own measure, extra points included, in units of [`POINT`](crate::rules::POINT).
    pub(crate) fn score(&self, measure: Measure, player: usize) -> i64 {
        self.machine.score(measure, player)
    }

    /// Whether `Must capture` limits the next move.
    pub(crate) fn must_capture(&self) -> bool {
        self.turn().stage == Stage::Free && self.machine.must_capture()
    }

    /// Whether some seats do not learn what this move is.
    pub(crate) fn is_secret(&self, chosen: Move) -> bool {
        let phase = self.phase();
        !self.shows_card(chosen, None)
            || phase.simultaneous
            || chosen.kind() == MoveKind::Place && phase.cloaked.contains(chosen.to())
    }

    /// Whether this legal move is a try that bumps into a hidden piece.
    #[cfg(test)]
    pub(super) fn is_blocked(&self, legal: Move) -> bool {
        legal.kind() == MoveKind::Place && self.occupant(legal.to()).is_some()
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.turn().end.map(|(_, ending)| ending)
    }

    /// The rule that gave the outcome. A draw by default has none.
    pub(crate) fn deciding_rule(&self) -> Option<StatementId> {
        let rules = self.game.rules();
        match self.ending()? {
            Ending::Check { index, .. } => Some(self.phase().checks[index as usize].statement),
            Ending::Stalemate { ranking: Some(index), .. } => Some(rules.rankings[index as usize].statement),
            Ending::Stalemate { ranking: None, .. } => rules.stalemate.map(|(_, statement)| statement),
            Ending::Lull(index) => self.phase().stalemates[usize::from(index)].statement,
            Ending::Rule { index, .. } => Some(self.phase().reactions[index as usize].statement),
            Ending::LastLeft { statement, .. } => Some(statement as usize),
            Ending::Agreement | Ending::TooManyEffects => None,
        }
    }

    /// The row, path or pieces that met the check that ended the game.
    pub(crate) fn deciding_spots(&self) -> SpotSet {
        match self.ending() {
            Some(Ending::Check { index, player }) => {
                self.witness(&self.phase().checks[index as usize].condition, player.into())
            }
            _ => SpotSet::EMPTY,
        }
    }
}

impl Clone for State {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), machine: self.machine.duplicate() }
    }

    /// Allocates nothing when both are positions of one game.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if self.game.is_same_as(&source.game) {
            self.machine.copy_from(&*source.machine);
        } else {
            *self = source.clone();
        }
    }
}

/// Equal states are of one game, and have the same pieces, reserves, turn and memory of earlier moves.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.game.is_same_as(&other.game) && self.machine.equals(&*other.machine)
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("State")
            .field("game", &self.game)
            .field("seat", &self.seat())
            .field("outcome", &self.outcome())
            .field("pieces", &self.pieces().collect::<Vec<_>>())
            .finish()
    }
}
