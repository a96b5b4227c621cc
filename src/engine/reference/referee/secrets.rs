//! Cloaked spots and simultaneous rounds.

use super::super::{Agenda, Cells};
use super::Referee;
use crate::engine::{Event, Move, MoveKind, Occupant};

impl Referee<'_> {
    /// The board without the pieces that are hidden from a player. The end reveals them all.
    pub fn seen_by(&self, player: usize) -> Cells {
        let position = &self.position;
        let is_open = |spot| self.end.is_some() || !position.phase.cloaked.contains(spot);
        let sees = |spot, it: &Occupant| is_open(spot) || it.color == player || self.discovered[player].contains(spot);
        position.cells.iter().enumerate().map(|(spot, cell)| cell.filter(|it| sees(spot, it))).collect()
    }

    /// A try at a spot that a hidden piece holds.
    pub(super) fn bump(&mut self, chosen: Move) {
        self.remember_moves(vec![chosen]);
        let on = chosen.to();
        self.position.events.push(Event::Bumped { piece: self.position.occupant(on), on });
        self.discovered[self.position.player].insert(on);
        self.tally.have_passed.clear();
        if self.position.rules.try_again {
            self.turn.begun = true;
        } else {
            self.complete_move(None, false);
        }
    }

    /// Notes one player's move of a round, and plays the round once all have chosen.
    pub(super) fn choose(&mut self, chosen: Move) {
        let chooser = self.position.player;
        self.choices.push((chooser, chosen));
        let next = self.playing().find(|&player| player > chooser);
        match next {
            Some(next) => self.position.player = next,
            None => self.play_round(),
        }
    }

    fn play_round(&mut self) {
        let (choices, last) = (std::mem::take(&mut self.choices), self.position.player);
        self.remember_moves(choices.iter().map(|&(_, chosen)| chosen).collect());
        let (passes, arrivals): (Vec<_>, Vec<_>) = choices.into_iter().partition(|(_, it)| it.kind() == MoveKind::Pass);
        self.tally.have_passed.clear();
        self.note_passes(passes.into_iter().map(|(player, _)| player));

        arrivals.iter().for_each(|&(_, chosen)| self.turn.note(chosen));
        let lifted: Vec<(Move, (Occupant, usize))> =
            arrivals.iter().map(|&(_, it)| (it, self.position.lift(it))).collect();
        for &(chosen, (piece, origin)) in &lifted {
            let to = chosen.to();
            let mut rivals = lifted.iter().filter(|(other, _)| other.to() == to).map(|&(_, (rival, _))| rival);
            let all = rivals.clone();
            let beats_all = |one: Occupant| all.clone().all(|other| other == one || self.beats(one, other));
            if rivals.all(|rival| beats_all(rival) == (rival == piece)) {
                self.position.land(chosen, piece, origin);
                self.position.player = piece.color;
                if let Ok(Some(change)) = self.position.change(chosen) {
                    self.position.turn_into(to, change.into);
                }
            } else {
                self.position.events.push(Event::Collided { piece, on: to });
            }
        }
        (self.position.player, self.position.agenda) = (last, Agenda::default());
        self.remember_board();
        self.complete_move(None, true);
    }

    fn beats(&self, one: Occupant, other: Occupant) -> bool {
        self.position.rules.pieces_of(one.color)[one.piece].beats().any(|piece| piece == other.piece)
    }
}
