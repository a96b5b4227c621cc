//! A board of stones as a guided search sees it: who stands where, what is around each spot, and which groups are short of
//! room.

use crate::board::{Directions, Spot};
use crate::engine::{Changes, State};
use crate::rules::Rules;

/// What stands on a spot: nothing, the stone of player 0 or 1, or that there is no such spot.
pub(super) const EMPTY: u8 = 0;
const OUTSIDE: u8 = 3;

/// The steps round a spot, in turn. On squares every other one is orthogonal.
const SQUARE_RING: [[i64; 2]; 8] = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
const HEXAGON_RING: [[i64; 2]; 6] = [[0, 1], [1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1]];

/// Which spots lie around which. One more spot, past the last, stands for all that is off the board.
pub(super) struct Lattice {
    pub ring_size: usize,
    /// By spot, those around it in turn.
    rings: Vec<[u16; 8]>,
    /// By spot, those from which a group gets its room.
    sides: Vec<Vec<u16>>,
}

impl Lattice {
    /// The board must be a flat grid.
    pub fn of(rules: &Rules) -> Self {
        let (board, outside) = (&rules.board, rules.board.spot_count());
        let steps: &[[i64; 2]] = if board.shape().is_hexagonal() { &HEXAGON_RING } else { &SQUARE_RING };
        let ring = |spot| {
            std::array::from_fn(|place| {
                let next = steps.get(place).and_then(|step| board.offset(spot, step));
                next.filter(|&next| board.spots().contains(next)).unwrap_or(outside) as u16
            })
        };
        let sides = |spot| board.neighbors(spot, Directions::ORTHOGONAL).map(|next| next as u16).collect();
        Self {
            ring_size: steps.len(),
            rings: (0..outside).map(ring).collect(),
            sides: (0..outside).map(sides).collect(),
        }
    }

    #[inline]
    pub fn ring(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.rings[spot][..self.ring_size].iter().map(|&next| next.into())
    }

    #[inline]
    pub fn sides(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.sides[spot].iter().map(|&next| next.into())
    }
}

#[derive(Clone)]
pub(super) struct Ground {
    changes: Changes,
    pub cells: Vec<u8>,
    /// By spot, two bits for each cell of its ring.
    pub codes: Vec<u16>,
    /// In no order.
    pub empty: Vec<u16>,
    /// By spot, its place among those.
    places: Vec<u16>,
    /// By spot, the number of the last flood that came there.
    marks: Vec<u32>,
    flood: u32,
    /// The stones that the last flood found.
    pub group: Vec<u16>,
}

/// Up to three of the empty spots beside a group.
#[derive(Clone, Copy, Default)]
pub(super) struct Room {
    pub count: usize,
    pub spots: [u16; 3],
}

impl Ground {
    pub fn new(rules: &Rules, lattice: &Lattice) -> Self {
        let (spots, count) = (rules.board.spots(), rules.board.spot_count());
        let cells: Vec<u8> =
            (0..=count).map(|spot| if spot < count && spots.contains(spot) { EMPTY } else { OUTSIDE }).collect();
        let code = |spot| lattice.ring(spot).enumerate().map(|(at, next)| u16::from(cells[next]) << (2 * at)).sum();
        let (codes, mut places) = ((0..count).map(code).chain([0]).collect(), vec![0; count]);
        spots.iter().enumerate().for_each(|(place, spot)| places[spot] = place as u16);
        let (empty, marks) = (spots.iter().map(|spot| spot as u16).collect(), vec![0; count + 1]);
        Self { changes: Changes::default(), cells, codes, empty, places, marks, flood: 0, group: Vec::new() }
    }

    /// Follows the position, in which there is one kind of piece.
    #[inline]
    pub fn turn_to(&mut self, state: &State, lattice: &Lattice) {
        state.find_changes(&mut self.changes);
        for &(spot, new) in &self.changes.found {
            let (at, new) = (usize::from(spot), new as u8);
            let old = std::mem::replace(&mut self.cells[at], new);
            for (place, next) in lattice.ring(at).enumerate() {
                let back = place + lattice.ring_size / 2;
                let back = if back < lattice.ring_size { back } else { back - lattice.ring_size };
                self.codes[next] ^= u16::from(old ^ new) << (2 * back);
            }
            if old == EMPTY {
                let place = self.places[at];
                self.empty.swap_remove(place.into());
                self.empty.get(usize::from(place)).inspect(|&&moved| self.places[usize::from(moved)] = place);
            } else if new == EMPTY {
                self.places[at] = self.empty.len() as u16;
                self.empty.push(spot);
            }
        }
    }

    /// Exchanges two of the empty spots.
    #[inline]
    pub fn swap_empty(&mut self, one: usize, other: usize) {
        self.empty.swap(one, other);
        [one, other].into_iter().for_each(|place| self.places[usize::from(self.empty[place])] = place as u16);
    }

    /// The room of the group that a stone of this color on this spot is or would be in, counted up to `most`.
    #[inline]
    pub fn room(&mut self, lattice: &Lattice, spot: Spot, color: u8, most: usize) -> Room {
        self.flood = self.flood.wrapping_add(1);
        self.group.clear();
        self.group.push(spot as u16);
        self.marks[spot] = self.flood;
        let (mut room, mut next) = (Room::default(), 0);
        while let Some(&stone) = self.group.get(next) {
            for side in lattice.sides(stone.into()) {
                if std::mem::replace(&mut self.marks[side], self.flood) == self.flood {
                    continue;
                }
                if self.cells[side] == color {
                    self.group.push(side as u16);
                } else if self.cells[side] == EMPTY {
                    room.spots[room.count] = side as u16;
                    room.count += 1;
                    if room.count == most {
                        return room;
                    }
                }
            }
            next += 1;
        }
        room
    }
}
