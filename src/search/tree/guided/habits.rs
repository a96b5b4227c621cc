//! Which placements tend to be good, going by the stones around them. It starts from the rules, and practice improves it.

use super::ground::Lattice;
use crate::board::Spot;
use crate::rules::{Ownership, Rules};
use crate::search::estimate::Aims;

/// A weight of so much makes a move e times as likely.
pub(in crate::search) const NAT: i32 = 256;

/// What is known of a move besides the stones around it.
#[derive(Clone, Copy)]
pub(super) enum Trait {
    Takes,
    TakesSeveral,
    Saves,
    Presses,
    Exposes,
    ExposesSeveral,
    FillsAnEye,
    Passes,
    /// The first of four, by how far it is from the last move.
    Near,
}

const TRAITS: usize = Trait::Near as usize + 4;

#[derive(Clone)]
pub(in crate::search) struct Habits {
    /// The traits, then the spots, then the rings, and last the rings of replies, turned so that the last move comes first.
    pub weights: Vec<i16>,
    spots: usize,
    ring_size: usize,
}

/// What is the same for all habits of a game.
pub(in crate::search) struct Setting {
    pub(super) lattice: Lattice,
    /// Whether groups are taken by surrounding, and that is to be avoided.
    pub(super) surrounds: bool,
    /// By spot, the lowest of its mirror images.
    pub(super) classes: Vec<u16>,
}

impl Setting {
    /// For a game in which each player only puts stones of one kind on a flat grid.
    pub fn of(rules: &Rules, aims: &[Aims; 2]) -> Option<Self> {
        let ([piece], board) = (&rules.pieces[..], &rules.board) else { return None };
        let is_flat = board.dimensions() == 2 && board.stack_count().is_none() && board.cells() == board.all();
        let is_grid = (board.shape().is_grid() || board.shape().is_hexagonal()) && !board.has_joined_edges();
        let only_places =
            !rules.every_piece().any(|piece| piece.ever_moves() || piece.ever_picks() || piece.footprint.is_some());
        let is_plain = rules.ownership == Ownership::Assigned && !rules.effect_reach().exists;
        let surrounds = piece.surrounds() && aims.iter().all(|it| it.enclosing >= 0.0 && it.pieces > 0.0);
        (is_flat && is_grid && only_places && is_plain && !piece.is_neutral()).then(|| {
            let mirrored = |spot: Spot| {
                let at = board.coordinates(spot).iter().zip(board.sizes()).map(|(&at, &size)| at.min(size + 1 - at));
                let mut at: Vec<u32> = at.collect();
                if board.sizes()[0] == board.sizes()[1] {
                    at.sort_unstable();
                }
                board.spot_at(&at).filter(|_| !board.shape().is_hexagonal()).unwrap_or(spot) as u16
            };
            Self { lattice: Lattice::of(rules), surrounds, classes: (0..board.spot_count()).map(mirrored).collect() }
        })
    }
}

/// A ring with the two colors exchanged.
#[inline]
fn exchanged(code: u16) -> u16 {
    (code & 0x5555) << 1 | code >> 1 & 0x5555
}

impl Habits {
    /// Stones matter where they touch, so a move counts for more the more it parts the enemy's and joins its own.
    pub fn guessed(setting: &Setting) -> Self {
        let (spots, ring_size) = (setting.classes.len(), setting.lattice.ring_size);
        let mut habits = Self { weights: vec![0; TRAITS + spots + (3 << (2 * ring_size))], spots, ring_size };
        let traits = [1.5, 2.5, 2.0, 1.0, -1.5, -3.5, -5.0, -1.5, 0.8, 0.6, 0.3, 0.0];
        for (weight, amount) in habits.weights.iter_mut().zip(traits) {
            *weight = (amount * NAT as f32) as i16;
        }
        let first = habits.ring(0, 1);
        for code in 0..1_usize << (2 * ring_size) {
            habits.weights[first + code] = contact(code as u16, ring_size);
        }
        habits
    }

    #[inline]
    pub(super) fn spot(&self, class: u16) -> usize {
        TRAITS + usize::from(class)
    }

    /// The index for a ring, to a player with this cell.
    #[inline]
    pub(super) fn ring(&self, code: u16, color: u8) -> usize {
        TRAITS + self.spots + usize::from(if color == 1 { code } else { exchanged(code) })
    }

    /// The same for a reply to the move at this place of the ring.
    #[inline]
    pub(super) fn reply(&self, code: u16, color: u8, place: usize) -> usize {
        // On squares a turn has to keep the orthogonal places orthogonal.
        let is_diagonal = usize::from(self.ring_size == 8) & place;
        self.ring(self.turned(code, place - is_diagonal), color) + ((1 + is_diagonal) << (2 * self.ring_size))
    }

    #[inline]
    fn turned(&self, code: u16, places: usize) -> u16 {
        let twice = u32::from(code) | u32::from(code) << (2 * self.ring_size);
        (twice >> (2 * places) & ((1 << (2 * self.ring_size)) - 1)) as u16
    }

    /// The indices that mean the same as this one, which is among them, each once.
    pub fn images(&self, index: usize) -> Vec<usize> {
        let Some(offset) = index.checked_sub(TRAITS + self.spots) else { return vec![index] };
        let (size, bits) = (self.ring_size, 2 * self.ring_size);
        let (table, code) = (offset >> bits, (offset & ((1 << bits) - 1)) as u16);
        // A reply's last move stays where it is.
        let axis = if table == 2 { 2 } else { 0 };
        let mirrored = (0..size).map(|at| (code >> (2 * ((size + axis - at) % size)) & 3) << (2 * at)).sum();
        let turns = (0..if table == 0 { size } else { 1 }).step_by(if size == 8 { 2 } else { 1 });
        let codes = turns.flat_map(|places| [code, mirrored].map(|code| self.turned(code, places)));
        let mut images: Vec<usize> = codes.map(|image| index - usize::from(code) + usize::from(image)).collect();
        images.sort_unstable();
        images.dedup();
        images
    }
}

/// The first guess at a ring, in which the mover's stones are 1.
fn contact(code: u16, size: usize) -> i16 {
    let cell = |place: usize| code >> (2 * (place % size)) & 3;
    let step = size / 4;
    let sides = (0..size).step_by(step);
    // Two stones beside the spot that only it could join, since the enemy has the other way between them.
    let parted = |color: u16| {
        let is_parted = |&at: &usize| cell(at) == color && cell(at + 2) == color && cell(at + 1) == 3 - color;
        sides.clone().filter(is_parted).count()
    };
    // A stone of each color, beside each other and both next to the spot.
    let meet = (0..size).filter(|&at| cell(at) + cell(at + 1) == 3 && cell(at) * cell(at + 1) != 0).count();
    let [own, enemy, outside] = [1, 2, 3].map(|it| sides.clone().filter(|&at| cell(at) == it).count());
    let is_alone = (0..size).all(|at| cell(at) % 3 == 0);
    let amount = match (parted(1) + parted(2), meet) {
        (1.., _) => 1.6,
        (0, 1..) if own + enemy <= 2 && own < 2 => 1.0,
        _ if is_alone && outside > 0 => -2.0,
        _ if enemy == 0 && own >= 2 => -0.7,
        _ => 0.0,
    };
    (amount * NAT as f32) as i16
}
