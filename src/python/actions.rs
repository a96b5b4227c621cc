//! A fixed number for every move that a game can ever have.

use std::collections::BTreeSet;

use crate::board::{Directions, Side, SpotSet};
use crate::engine::{Move, MoveKind};
use crate::rules::{Ownership, Piece, Rules, TurnOption, Way};

/// Moves that are written alike share a number: those of two players, or a drop on one stack at two heights.
pub(super) struct Actions {
    /// One move for each number.
    pub moves: Vec<Move>,
    spots: usize,
    /// How many spots or stacks a piece can be placed on.
    places: usize,
    assigned: bool,
    /// By piece and then by color, the number of the placement on the first spot.
    first_placement: [[usize; 16]; 16],
    /// By start and then by target.
    jumps: Vec<u32>,
    first_pick: usize,
    first_word: usize,
}

impl Actions {
    pub fn of(rules: &Rules) -> Self {
        let (spots, assigned) = (rules.board.spot_count(), rules.ownership == Ownership::Assigned);
        let places = rules.board.stack_count().unwrap_or(spots);
        let (mut moves, mut first_placement) = (Vec::new(), [[0; 16]; 16]);
        let reincarnates = rules.reincarnates();
        for (index, piece) in rules.pieces.iter().enumerate() {
            let held = (0..rules.colors.len()).filter(|&color| reincarnates || piece.reserve[color] > 0);
            for color in held.map(|color| if assigned { 0 } else { color }).collect::<BTreeSet<_>>() {
                first_placement[index][color] = moves.len();
                moves.extend((0..places).map(|spot| Move::place(color, index, spot)));
            }
        }

        let mut jumps = vec![0; if rules.pieces.iter().any(Piece::ever_moves) { spots * spots } else { 0 }];
        for from in rules.board.spots().iter() {
            for to in targets(rules, from).iter().filter(|&to| to != from) {
                jumps[from * spots + to] = moves.len() as u32;
                moves.push(Move::travel(0, 0, from, to));
            }
        }

        let first_pick = moves.len();
        if rules.pieces.iter().any(|piece| piece.picks_after_row().is_some()) {
            moves.extend((0..spots).map(Move::pick));
        }
        let first_word = moves.len();
        moves.push(Move::PASS);
        moves.extend(rules.swap.then_some(Move::SWAP));
        if rules.phases.iter().any(|phase| phase.offers(TurnOption::OfferDraw)) {
            moves.extend([Move::OFFER, Move::AGREE, Move::REFUSE]);
        }
        Self { moves, spots, places, assigned, first_placement, jumps, first_pick, first_word }
    }

    /// The number of a legal move.
    #[inline(always)]
    pub fn number(&self, legal: Move) -> usize {
        match legal.kind() {
            MoveKind::Place => {
                let place = if self.places == self.spots { legal.to() } else { legal.to() % self.places };
                self.first_placement[legal.piece()][if self.assigned { 0 } else { legal.color() }] + place
            }
            MoveKind::Travel => self.jumps[legal.from() * self.spots + legal.to()] as usize,
            MoveKind::Pick => self.first_pick + legal.to(),
            _ => self.first_word + self.moves[self.first_word..].iter().take_while(|&&word| word != legal).count(),
        }
    }
}

/// Where any piece of any player could go from a spot.
fn targets(rules: &Rules, from: usize) -> SpotSet {
    let (board, mut targets) = (&rules.board, SpotSet::EMPTY);
    for piece in &rules.pieces {
        let hop = Way::Straight { fewest: 2, most: 2, directions: piece.jumps() | piece.chain_jumps() };
        for way in piece.moves.iter().chain(piece.covers()).map(|movement| movement.way).chain([hop]) {
            targets |= match way {
                Way::Anywhere => *board.spots(),
                Way::Leap(a, b) => board.leaps(from, a, b),
                Way::Straight { fewest, most, directions } => {
                    let either_side: Directions = directions | directions.seen_from(Side::Top);
                    board
                        .rays(from, either_side)
                        .flat_map(|ray| ray.iter().take(most).skip(fewest - 1))
                        .copied()
                        .collect()
                }
            };
        }
    }
    targets
}
