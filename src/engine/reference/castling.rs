//! Castling.

use std::collections::BTreeSet;

use super::{Position, require};
use crate::board::{Directions, Spot};
use crate::engine::{IllegalMove, Occupant};
use crate::rules::{Piece, Power};

/// How many steps a piece castles, and with which kind.
pub(super) fn castlings(piece: &Piece) -> impl Iterator<Item = (usize, usize)> {
    piece.powers.iter().filter_map(|power| match *power {
        Power::Castles { steps, with } => Some((steps, with)),
        // These have their meaning in `limits.rs`, `judge.rs` and the referee's `secrets.rs`,
        Power::MovesWhileInReserve | Power::MustCapture | Power::LongestCapture | Power::Beats(_) => None,
        // in `ways.rs` and `paths.rs`,
        Power::Through(_) | Power::EnPassant | Power::NeverTurnsBack | Power::KeepsDirection => None,
        // and in `royals.rs`, `moves.rs` and `choices.rs`.
        Power::Royal | Power::CaptivesStay | Power::MayStop => None,
        // These have it in `runs.rs` and `pushes.rs`.
        Power::ChangesDirection | Power::NeverRevisits | Power::CapturesOn | Power::Pushes(_) => None,
        // This has it in `position.rs`.
        Power::Neutral => None,
    })
}

impl Position<'_> {
    /// If a move has the shape of castling: where the partner stands and where it lands, or why there is none.
    pub fn castling(&self, from: Spot, to: Spot) -> Option<Result<(Spot, Spot), IllegalMove>> {
        let (row, index) = self.along_row(from, to)?;
        let kinds = castlings(self.kind_on(from)).filter(|&(steps, _)| steps == index + 1);
        kinds.map(|(steps, with)| self.partner(from, row, steps, with)).reduce(Result::or)
    }

    /// The part of a row that leads from one spot to another, and the index of that. Castling crosses no joined edges.
    fn along_row(&self, from: Spot, to: Spot) -> Option<(&[Spot], usize)> {
        let mut rows = self.rules.board.rays_as_drawn(from, Directions::SIDEWAYS);
        rows.find_map(|row| Some((row, row.iter().position(|&spot| spot == to)?)))
    }

    fn partner(&self, from: Spot, row: &[Spot], steps: usize, with: usize) -> Result<(Spot, Spot), IllegalMove> {
        let (king, rook) = (&self.kind_on(from).name, &self.own_kind(with).name);
        let wanted = Some(Occupant { piece: with, ..self.occupant(from) });
        let partners: Vec<usize> = (steps - 1..row.len()).filter(|&index| self.cells[row[index]] == wanted).collect();
        let is_at_start = |spot: Spot| self.kind_on(spot).start[self.occupant(spot).color].contains(spot);
        require!(is_at_start(from), "you cannot castle, since the {king} has moved");
        require!(!partners.is_empty(), "there is no {rook} on that side to castle with");
        let landing = if steps == 1 { from } else { row[steps - 2] };
        self.judge_stop(self.occupant(from).piece, from, row[steps - 1])?;
        self.judge_stop(with, row[partners[0]], landing)?;

        let rights = self.rights_to_castle();
        let Some(&index) = partners.iter().find(|&&index| rights.contains(&(from, row[index]))) else {
            // A position tells only which pairs may castle, and not always which of the two has moved.
            let is_the_partner = rights.iter().any(|&(one, other)| one == from || other == from)
                || !partners.iter().any(|&index| is_at_start(row[index]));
            let who = if is_the_partner { format!("the {rook}") } else { format!("the {king} or the {rook}") };
            return Err(IllegalMove::new(format!("you cannot castle on that side, since {who} has moved")));
        };
        let is_clear = row[..index].iter().all(|&spot| self.is_empty(spot));
        require!(is_clear, "you cannot castle with pieces between the {king} and the {rook}");
        Ok((row[index], landing))
    }

    /// The player may not be in check with the piece on any spot before its last, which is judged like that of any move.
    pub fn judge_way_of_castling(&self, from: Spot, to: Spot) -> Result<(), IllegalMove> {
        if let Some(threat) = self.threat_to(self.player) {
            return Err(IllegalMove::new(format!("you cannot castle out of check: {}", self.tell(threat, "is"))));
        }
        for &spot in self.along_row(from, to).into_iter().flat_map(|(row, index)| &row[..index]) {
            let mut passing = self.clone();
            passing.shift(from, spot);
            if let Some(threat) = passing.threat_to(self.player) {
                let (spot, threat) = (self.name(spot), self.tell(threat, "would be"));
                return Err(IllegalMove::new(format!("you cannot castle through check: on {spot} {threat}")));
            }
        }
        Ok(())
    }

    /// The pairs that may yet castle.
    pub fn rights_to_castle(&self) -> BTreeSet<(Spot, Spot)> {
        let mut pairs = BTreeSet::new();
        for king in self.marks.from_the_start.iter() {
            for (steps, with) in castlings(self.kind_on(king)) {
                let wanted = Some(Occupant { piece: with, ..self.occupant(king) });
                let owner = self.owner(king);
                let may_stop = |kind: usize, spot| self.may_stop(&self.rules.pieces_of(owner)[kind], owner, spot);
                for row in self.rules.board.rays_as_drawn(king, Directions::SIDEWAYS).filter(|row| row.len() >= steps) {
                    let landing = if steps == 1 { king } else { row[steps - 2] };
                    let has_room = may_stop(self.occupant(king).piece, row[steps - 1]) && may_stop(with, landing);
                    let is_ready =
                        |&&spot: &&Spot| self.cells[spot] == wanted && self.marks.from_the_start.contains(spot);
                    pairs.extend(
                        row[steps - 1..].iter().filter(is_ready).filter(|_| has_room).map(|&rook| (king, rook)),
                    );
                }
            }
        }
        pairs
    }
}
