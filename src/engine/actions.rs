//! A fixed number for every move that a game can ever have.

use std::collections::BTreeSet;

use super::{Move, MoveKind};
use crate::board::{Side, Spot, SpotSet};
use crate::rules::{Capture, Fate, MoveLimit, Movement, Ownership, Piece, Power, Rules, TurnOption, Way};

/// In the tables, a move that has no number.
const NONE: u32 = u32::MAX;

/// Moves that are written alike share a number: those of two players, or a drop on one stack at two heights.
pub(crate) struct Actions {
    /// One move for each number.
    pub moves: Vec<Move>,
    spots: usize,
    /// How many spots or stacks a piece can be placed on.
    places: usize,
    assigned: bool,
    /// By piece and then by color, the number of the placement on the first spot.
    first_placement: [[u32; 16]; 16],
    /// By start and then by target.
    travels: Vec<u32>,
    first_pick: u32,
    first_word: usize,
}

/// A move that the game's rules were not thought to allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move {0:?} has no action number in this game")]
pub(crate) struct UnknownMove(Move);

/// What the pieces can do between them.
#[derive(Default)]
struct Abilities {
    ways: Vec<Way>,
    picks: bool,
    /// Whether captives go to a reserve.
    refills: bool,
}

impl Abilities {
    fn add(&mut self, piece: &Piece) {
        // Where it may be placed and what it becomes add no move.
        let Piece {
            moves,
            captures,
            captives,
            powers,
            placing: _,
            promotions: _,
            reserve: _,
            start: _,
            name: _,
            glyphs: _,
        } = piece;
        moves.iter().for_each(|movement| self.add_movement(movement));
        for capture in captures {
            match *capture {
                Capture::Cover(ref movement) => self.add_movement(movement),
                Capture::Jump { directions, chains: _ } => {
                    self.ways.push(Way::Straight { fewest: 2, most: 2, directions })
                }
                Capture::Row(_) => self.picks = true,
                Capture::Flank(_) | Capture::Touch(_) | Capture::Surround => {}
            }
        }
        match captives {
            Fate::Reincarnated => self.refills = true,
            Fate::Removed | Fate::Converted => {}
        }
        for power in powers {
            let (Power::MovesWhileInReserve | Power::MustCapture | Power::Beats(_)) = power;
        }
    }

    fn add_movement(&mut self, Movement { way, limits }: &Movement) {
        for limit in limits {
            let (MoveLimit::From(_) | MoveLimit::DownTo(_)) = limit;
        }
        self.ways.push(*way);
    }

    /// Where any piece of any player could go from a spot.
    fn targets(&self, rules: &Rules, from: Spot) -> SpotSet {
        let board = &rules.board;
        let targets = self.ways.iter().map(|way| match *way {
            Way::Anywhere => *board.spots(),
            Way::Leap(a, b) => board.leaps(from, a, b),
            Way::Straight { fewest, most, directions } => {
                let rays = board.rays(from, directions | directions.seen_from(Side::Top));
                rays.flat_map(|ray| ray.iter().take(most).skip(fewest - 1)).copied().collect()
            }
        });
        targets.fold(SpotSet::EMPTY, |all, more| all | more)
    }
}

impl Actions {
    pub fn of(rules: &Rules) -> Self {
        let (spots, assigned) = (rules.board.spot_count(), rules.ownership == Ownership::Assigned);
        let places = rules.board.stack_count().unwrap_or(spots);
        let mut abilities = Abilities::default();
        rules.pieces.iter().for_each(|piece| abilities.add(piece));

        let (mut moves, mut first_placement) = (Vec::new(), [[NONE; 16]; 16]);
        for (index, piece) in rules.pieces.iter().enumerate() {
            let held = (0..rules.colors.len()).filter(|&color| abilities.refills || piece.reserve[color] > 0);
            for color in held.map(|color| if assigned { 0 } else { color }).collect::<BTreeSet<_>>() {
                first_placement[index][color] = moves.len() as u32;
                moves.extend((0..places).map(|spot| Move::place(color, index, spot)));
            }
        }

        let mut travels = vec![NONE; if abilities.ways.is_empty() { 0 } else { spots * spots }];
        for from in rules.board.spots().iter() {
            for to in abilities.targets(rules, from).iter().filter(|&to| to != from) {
                travels[from * spots + to] = moves.len() as u32;
                moves.push(Move::travel(0, 0, from, to));
            }
        }

        let first_pick = if abilities.picks { moves.len() as u32 } else { NONE };
        moves.extend((0..spots).filter(|_| abilities.picks).map(Move::pick));

        let first_word = moves.len();
        moves.push(Move::PASS);
        moves.extend(rules.swap.then_some(Move::SWAP));
        for option in rules.phases.iter().flat_map(|phase| &phase.options).collect::<BTreeSet<_>>() {
            match option {
                TurnOption::Pass => {}
                TurnOption::OfferDraw => moves.extend([Move::OFFER, Move::AGREE, Move::REFUSE]),
            }
        }
        Self { moves, spots, places, assigned, first_placement, travels, first_pick, first_word }
    }

    /// The number of a legal move.
    #[inline(always)]
    pub fn number(&self, legal: Move) -> Result<usize, UnknownMove> {
        let counted_from = |first: u32, offset: usize| (first != NONE).then(|| first as usize + offset);
        let to = || Some(legal.to()).filter(|&to| to < self.spots);
        let number = match legal.kind() {
            MoveKind::Place => to().and_then(|to| {
                let first = self.first_placement[legal.piece()][if self.assigned { 0 } else { legal.color() }];
                counted_from(first, if self.places == self.spots { to } else { to % self.places })
            }),
            MoveKind::Travel => to().and_then(|to| counted_from(*self.travels.get(legal.from() * self.spots + to)?, 0)),
            MoveKind::Pick => to().and_then(|to| counted_from(self.first_pick, to)),
            MoveKind::Pass | MoveKind::Swap | MoveKind::Offer | MoveKind::Agree | MoveKind::Refuse => {
                self.moves[self.first_word..].iter().position(|&word| word == legal).map(|at| self.first_word + at)
            }
        };
        number.ok_or(UnknownMove(legal))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::generator::Generator;
    use crate::engine::tests::{every_bundled_game, generated_files};
    use crate::engine::{Game, Random};

    #[test]
    fn every_legal_move_has_the_number_of_a_move_that_is_written_alike() {
        let made_up = (0..generated_files().min(300)).filter_map(|seed| Game::parse(&Generator::rules(seed)).ok());
        for game in every_bundled_game().chain(made_up) {
            let (actions, mut state, mut random) = (Actions::of(game.rules()), game.start(), Random::new(1));
            for _ in 0..60 {
                let Some(chosen) = random.pick(&state.legal_moves()) else { break };
                let numbered = actions.number(chosen).map(|number| game.notation(actions.moves[number]));
                assert_eq!(numbered, Ok(game.notation(chosen)), "{}", game.text());
                state.apply(chosen);
            }
        }
    }

    #[test]
    fn a_move_that_the_rules_do_not_give_has_no_number() {
        let of = |name| Actions::of(Game::bundled(name).unwrap().rules());
        let foreign = [Move::place(0, 1, 0), Move::place(0, 0, 9), Move::travel(0, 0, 0, 8), Move::pick(0), Move::SWAP];
        for actions in ["tic-tac-toe", "hexapawn"].map(of) {
            assert_eq!(
                foreign.map(|unknown| actions.number(unknown)),
                foreign.map(|unknown| Err(UnknownMove(unknown)))
            );
        }
    }
}
