//! How far a game has got: the questions that the rest of the program may ask about the turn.

use super::turn::Stage;
use super::{Move, Occupant, State, Step};
use crate::board::Spot;

impl State {
    /// The choice that is due before the move in hand is complete, if any.
    pub(crate) fn step(&self) -> Option<Step> {
        match self.turn().stage {
            Stage::Step(step) => Some(step),
            Stage::Free | Stage::Over => None,
        }
    }

    /// The piece that the step is about, and where it stands.
    pub(crate) fn active_piece(&self) -> Option<(Occupant, Spot)> {
        let arrival = self.turn().arrival;
        match self.step()? {
            Step::JumpOn | Step::Pick { .. } => {
                Some((Occupant { color: arrival.color(), piece: arrival.piece() }, arrival.to()))
            }
            Step::Answer { .. } | Step::Effect { .. } | Step::Chance { .. } => None,
        }
    }

    /// The player whose turn it is, also while another answers. After the end, whose it would have been.
    pub(crate) fn player(&self) -> usize {
        self.turn().player.into()
    }

    /// The player who makes the next move.
    #[inline]
    pub(crate) fn actor(&self) -> Option<usize> {
        self.turn().actor()
    }

    /// The seat in which a player sits. It differs from their number only after a swap.
    pub(crate) fn seat_of(&self, player: usize) -> usize {
        self.turn().seat_of(player)
    }

    /// The player who sits in a seat. With assigned colors that is the index of the seat's color.
    pub(crate) fn player_in(&self, seat: usize) -> usize {
        self.turn().seat_of(seat)
    }

    /// The latest placement or travel, as a placement of the piece that it left, unless there was a pass after it.
    pub(crate) fn latest_arrival(&self) -> Option<Move> {
        Some(self.turn().arrival).filter(|arrival| arrival.arrives() && self.turn().passes == 0)
    }

    /// The player who last placed or moved a piece.
    pub(crate) fn last_mover(&self) -> Option<usize> {
        self.turn().last_mover.map(usize::from)
    }

    /// The current phase, counted from 0.
    pub(crate) fn phase_index(&self) -> usize {
        self.turn().phase.into()
    }

    /// How many turns this phase has had.
    pub(crate) fn turns_played(&self) -> u32 {
        self.turn().turns
    }

    /// How many complete moves this turn has had, and how many it may have.
    pub(crate) fn moves_in_turn(&self) -> (u32, u32) {
        (self.turn().moves_made, self.turn().moves_allowed)
    }

    /// Whether nothing at all has been done in this turn.
    pub(crate) fn turn_is_fresh(&self) -> bool {
        let turn = self.turn();
        turn.stage == Stage::Free && turn.moves_made == 0 && !turn.begun
    }

    /// How many captives a player has taken.
    pub(crate) fn captures(&self, player: usize) -> u32 {
        self.turn().captures[player]
    }
}
