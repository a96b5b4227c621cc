//! What follows from `Captures by surrounding`: which moves take a group, save one, or leave one to be taken.

use super::ground::{EMPTY, Ground, Lattice};
use crate::board::Spot;

/// The other player's cell.
#[inline]
fn other(color: u8) -> u8 {
    3 - color
}

impl Ground {
    /// Whether only own stones are beside a spot, none of them about to be taken. Filling it would only cost them room.
    #[inline]
    pub fn is_eye(&mut self, lattice: &Lattice, spot: Spot, color: u8) -> bool {
        lattice.sides(spot).all(|side| self.cells[side] == color)
            && lattice.sides(spot).all(|side| self.room(lattice, side, color, 2).count == 2)
    }

    /// How many stones a move takes. A group that it touches twice counts twice.
    #[inline]
    pub fn captives(&mut self, lattice: &Lattice, spot: Spot, color: u8) -> usize {
        let taken = |side| {
            let is_taken = self.cells[side] == other(color) && self.room(lattice, side, other(color), 2).count == 1;
            if is_taken { self.group.len() } else { 0 }
        };
        lattice.sides(spot).map(taken).sum()
    }

    /// How many stones could be taken at once after a move that takes none.
    #[inline]
    pub fn exposed(&mut self, lattice: &Lattice, spot: Spot, color: u8) -> usize {
        if self.room(lattice, spot, color, 2).count == 2 {
            return 0;
        }
        let stones = self.group.len();
        if self.captives(lattice, spot, color) > 0 { 0 } else { stones }
    }

    /// Adds the moves that take the group on a spot, if it is the enemy's, or save it, if that needs doing.
    #[inline]
    pub fn add_urgent(&mut self, lattice: &Lattice, spot: Spot, color: u8, urgent: &mut Vec<u16>) {
        let owner = self.cells[spot];
        let room = self.room(lattice, spot, owner, 2);
        if room.count != 1 {
            return;
        }
        if owner != color {
            return urgent.push(room.spots[0]);
        }
        let first = urgent.len();
        for &stone in &self.group {
            urgent.extend(
                lattice.sides(stone.into()).filter(|&side| self.cells[side] == other(color)).map(|it| it as u16),
            );
        }
        // Each of those neighbors gives way to the move that takes it, if there is one.
        let mut kept = first;
        for index in first..urgent.len() {
            let theirs = self.room(lattice, urgent[index].into(), other(color), 2);
            urgent[kept] = theirs.spots[0];
            kept += usize::from(theirs.count == 1);
        }
        urgent.truncate(kept);
        if self.room(lattice, room.spots[0].into(), color, 2).count == 2 {
            urgent.push(room.spots[0]);
        }
    }

    /// Adds the moves at a group that has two empty spots beside it: those that would give it more room, whoever gets there.
    #[inline]
    pub fn add_pressing(&mut self, lattice: &Lattice, spot: Spot, color: u8, pressing: &mut Vec<u16>) {
        let owner = self.cells[spot];
        let room = self.room(lattice, spot, owner, 3);
        for &way_out in room.spots[..2].iter().filter(|_| room.count == 2) {
            let frees = self.room(lattice, way_out.into(), owner, 3).count == 3;
            if frees && (owner == color || self.room(lattice, way_out.into(), color, 2).count == 2) {
                pressing.push(way_out);
            }
        }
    }

    /// Whether a stone of either player stands on a spot.
    #[inline]
    pub fn has_stone(&self, spot: Spot) -> bool {
        self.cells[spot] != EMPTY && self.cells[spot] < 3
    }
}
