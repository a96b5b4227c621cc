//! Pieces that are face down.

use super::super::{Due, Position, require};
use crate::board::Spot;
use crate::engine::{Event, IllegalMove, Move, MoveKind, Occupant};
use crate::rules::{Fate, Trigger, Turning, Whose};

impl Position<'_> {
    fn is_face_down(&self, spot: Spot) -> bool {
        self.rules
            .shuffles
            .as_ref()
            .is_some_and(|shuffles| self.cells[spot].is_some_and(|it| it.piece == shuffles.back))
    }

    pub fn flips(&self) -> impl Iterator<Item = Move> {
        (0..self.cells.len()).filter(|&spot| self.is_face_down(spot)).map(Move::flip)
    }

    pub fn judge_flip(&self, spot: Spot) -> Result<(), IllegalMove> {
        require!(self.is_face_down(spot), "no piece lies face down on {}", self.name(spot));
        self.judge_lock(spot)
    }

    /// Calls on the rule that turns up a piece.
    #[cfg(test)]
    pub fn flip(&mut self, spot: Spot) {
        self.marks.passage = None;
        let it = Some((self.follow(spot), self.occupant(spot).piece));
        self.note(it, |_, trigger| usize::from(*trigger == Trigger::Flip));
    }

    fn spot_to_turn(&self, turning: Turning) -> Option<Spot> {
        match turning {
            Turning::It => self.it_stands_on().filter(|&spot| self.is_face_down(spot)),
            Turning::Lot(index) => {
                self.rules.shuffles.as_ref()?.lots[index].spots.iter().find(|&spot| self.is_face_down(spot))
            }
            Turning::Pair => None,
        }
    }

    /// What Chance may make of the piece that is being turned up.
    fn pieces_to_deal(&self, turning: Turning) -> Vec<Move> {
        let Some(shuffles) = &self.rules.shuffles else { return Vec::new() };
        let lot = if let Turning::Lot(index) = turning { shuffles.lots.get(index) } else { shuffles.face_down() };
        let all: Vec<usize> = lot.into_iter().flat_map(|lot| lot.pieces.iter()).collect();
        let mut left: Vec<usize> = all.iter().copied().filter(|&index| self.backs.unturned.contains(index)).collect();
        let is_own = |index: &usize| shuffles.pieces[*index].0 == self.player;
        if turning == Turning::It && shuffles.first_is_own && left == all && left.iter().any(is_own) {
            left.retain(is_own);
        }
        left.into_iter().map(Move::deal_piece).collect()
    }

    pub fn judge_dealt_piece(&self, turning: Turning, chosen: Move) -> Result<(), IllegalMove> {
        require!(chosen.kind() == MoveKind::DealPiece, "it is Chance's move: it says which piece is turned up");
        require!(self.pieces_to_deal(turning).contains(&chosen), "that piece cannot be the one that is turned up");
        Ok(())
    }

    pub fn turn_pieces(&mut self, turning: Turning) {
        if turning == Turning::Pair {
            return self.compare_pair();
        }
        let Some(spot) = self.spot_to_turn(turning) else { return };
        match self.backs.known.iter().find(|&&(known, _)| known == spot && turning == Turning::It) {
            Some(&(_, piece)) => self.turn_up(turning, spot, piece),
            None if self.pieces_to_deal(turning).is_empty() => {}
            None => self.due = Due::Chance(self.player),
        }
    }

    pub fn deal_piece(&mut self, turning: Turning, index: usize) {
        let Some((spot, shuffles)) = self.spot_to_turn(turning).zip(self.rules.shuffles.as_ref()) else { return };
        let (color, piece) = shuffles.pieces[index];
        self.backs.unturned.remove(index);
        self.turn_up(turning, spot, Occupant { color, piece });
        self.turn_pieces(turning);
    }

    fn turn_up(&mut self, turning: Turning, on: Spot, piece: Occupant) {
        self.backs.known.retain(|&(known, _)| known != on);
        self.clear(on);
        self.put(on, piece, piece.piece);
        self.marks.unmoved.insert(on);
        self.events.push(Event::TurnedUp { piece, on });
        if turning == Turning::It {
            let it = Some((self.follow(on), piece.piece));
            self.note(it, |_, trigger| usize::from(*trigger == Trigger::TurningUp));
        }
    }

    fn compare_pair(&mut self) {
        let face_up: Vec<Spot> = self.spots_of(Whose::Any).filter(|&spot| !self.is_face_down(spot)).collect();
        let (&[one, other], Some(shuffles)) = (&face_up[..], &self.rules.shuffles) else { return };
        if self.occupant(one).piece == self.occupant(other).piece {
            let first_event = self.events.len();
            face_up.into_iter().for_each(|spot| self.take(spot, Fate::Removed, self.player));
            self.note_captives(None, first_event);
            return self.go_again();
        }
        for on in face_up {
            let (piece, _) = self.clear(on);
            self.put(on, Occupant { color: self.rules.neutral_color(), piece: shuffles.back }, shuffles.back);
            self.backs.known.push((on, piece));
            self.events.push(Event::TurnedDown { piece, on });
        }
        self.backs.known.sort();
    }
}
