//! What the program asks of the reference engine. Only this file reads a [`State`].

use std::cell::OnceCell;

use super::{Cells, Due, EarlierBoards, Judge, Position};
use crate::board::{Spot, SpotSet};
use crate::engine::fast::piece_key;
use crate::engine::{IllegalMove, Move, Occupant, Stage, State, Step};
use crate::rules::Condition;

impl State {
    /// Whether the rules allow a move of this game, and if not, why.
    pub(in crate::engine) fn judge(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (position, turn) = (self.snapshot(), self.turn());
        let is_second_turn = turn.turns == u32::from(position.phase.plays[0]);
        let judge = Judge {
            position,
            turn_is_fresh: turn.moves_made == 0 && !turn.begun,
            is_first_reply: turn.player == 1 && is_second_turn && turn.moves_made == 0 && !turn.swapped,
            earlier_boards: self,
            must_capture: OnceCell::new(),
        };
        judge.judge(chosen)
    }

    /// Where a piece lands that is dropped on the stack of `spot`.
    pub(in crate::engine) fn landing(&self, spot: Spot) -> Option<Spot> {
        self.snapshot().landing(spot)
    }

    /// The pieces that make a condition hold for a player.
    pub(in crate::engine) fn witness(&self, condition: &Condition, player: usize) -> SpotSet {
        self.snapshot().for_player(player).witness(condition).unwrap_or_default()
    }

    /// The position as the player to move sees it.
    fn snapshot(&self) -> Position<'_> {
        let (rules, turn) = (self.game().rules(), self.turn());
        let player = turn.player.into();
        let hidden = if self.outcome().is_some() { SpotSet::EMPTY } else { self.machine.hidden_from(player) };
        let cell = |spot| self.occupant(spot).filter(|_| !hidden.contains(spot));
        let reserve = |color| (0..rules.pieces.len()).map(|piece| self.reserve(color, piece)).collect();
        Position {
            rules,
            phase: self.phase(),
            player,
            due: match turn.stage {
                Stage::Free => Due::Move,
                Stage::Step(Step::JumpOn) => Due::Jump(turn.arrival.to()),
                Stage::Step(Step::Pick { chains }) => Due::Pick { arrived: turn.arrival.to(), chains },
                Stage::Step(Step::Answer { player }) => Due::Answer(player.into()),
                Stage::Over => Due::Nothing,
            },
            cells: (0..rules.board.spot_count()).map(cell).collect(),
            reserves: (0..rules.colors.len()).map(reserve).collect(),
            captures: turn.captures[..rules.players].to_vec(),
            events: Vec::new(),
        }
    }
}

/// A state keeps only the hashes of its earlier boards.
impl EarlierBoards for State {
    fn include(&self, cells: &Cells) -> bool {
        let key = |(spot, cell): (Spot, &Option<Occupant>)| cell.map(|it| piece_key(it.color, it.piece, spot));
        self.machine.has_seen_board(cells.iter().enumerate().filter_map(key).fold(0, |board, key| board ^ key))
    }
}
