//! What an [observation](crate::engine::encoding) reads from a position, without allocating.

use super::causes::Tallies;
use super::general::Marks;
use super::mode::Shared;
use super::position::Position;
use super::secrets::Secrets;
use crate::board::{Bits, SpotSet};
use crate::engine::Occupant;
use crate::rules::{Claims, MAX_LULLS, MAX_SEATS};

/// A set of spots in a position. [`Marks`] says what most of them mean.
#[derive(Clone, Copy)]
pub(in crate::engine) enum Layer {
    Pieces(Occupant),
    /// The pieces that first were of this kind, and now are of another.
    Origin(usize),
    Unmoved,
    Castling,
    Crossed,
    Passer,
    Doomed,
    CameFrom,
    Trail,
    /// The hidden pieces that this player has bumped into.
    Bumped(usize),
}

/// The parts of a position that are neither layers nor given by other methods of the machine.
pub(in crate::engine) struct Sundries<'a> {
    pub claims: &'a Claims,
    pub lull_ends: &'a [u32; MAX_LULLS],
    pub turns_taken: &'a [u32; MAX_SEATS],
    pub attempts: &'a [u32; MAX_SEATS],
    pub becoming: Option<(u8, bool)>,
    pub has_changed: bool,
    pub moves_seen: &'a [u64],
}

impl<const W: usize> Position<W> {
    #[inline(never)]
    pub fn layer(&self, cx: Shared<'_, W>, layer: Layer) -> SpotSet {
        let marks = &self.marks;
        let spots = match layer {
            Layer::Pieces(Occupant { color, piece }) => self.by_color[color] & self.of_kind(cx, piece),
            Layer::Origin(_) if marks.origins_key == 0 => Bits::EMPTY,
            Layer::Origin(kind) => self.occupied.iter().filter(|&spot| marks.origin(spot) == Some(kind)).collect(),
            Layer::Unmoved => marks.unmoved,
            Layer::Castling => marks.castling,
            Layer::Crossed => marks.crossed,
            Layer::Passer if marks.crossed.is_empty() => Bits::EMPTY,
            Layer::Passer => Bits::single(marks.passer.into()),
            Layer::Doomed => marks.doomed,
            Layer::CameFrom => marks.came_from.map_or(Bits::EMPTY, |spot| Bits::single(spot.into())),
            Layer::Trail => marks.trail,
            Layer::Bumped(player) => self.secrets.bumped[player],
        };
        spots.resized()
    }

    /// See [`Machine::paint_pieces`](super::Machine::paint_pieces).
    #[inline(never)]
    pub fn paint_pieces(&self, cx: Shared<'_, W>, pieces: &[Occupant], offsets: &[u32], out: &mut [f32]) {
        for (index, &Occupant { color, piece }) in pieces.iter().enumerate() {
            let (spots, plane) = (self.by_color[color] & self.of_kind(cx, piece), &mut out[index..]);
            spots.iter().for_each(|spot| plane[offsets[spot] as usize] = 1.0);
        }
    }

    pub fn sundries(&self) -> Sundries<'_> {
        let Self {
            claims,
            moves_seen,
            // An observation shows the moves that earlier boards bar.
            boards_seen: _,
            tallies: Tallies { lull_ends, turns_taken, boards_left: _ },
            // A view's turn has the public passes and last mover, and whoever has a choice held back has no move to make.
            secrets: Secrets { attempts, bumped: _, choices: _, public_passes: _, public_last_mover: _ },
            marks:
                Marks {
                    becoming,
                    has_changed,
                    // These are layers.
                    unmoved: _,
                    castling: _,
                    crossed: _,
                    passer: _,
                    origins: _,
                    origins_key: _,
                    doomed: _,
                    came_from: _,
                    trail: _,
                },
            by_color: _,
            by_kind: _,
            // The machine gives these itself.
            turn: _,
            reserves: _,
            counts: _,
            ledger: _,
            agenda: _,
            cards: _,
            backs: _,
            // These follow from the rest, or last only while a move is made.
            occupied: _,
            hash: _,
            kinds: _,
            free_spots: _,
            lines: _,
            joined: _,
            probing: _,
            events: _,
        } = self;
        let (becoming, has_changed, moves_seen) = (*becoming, *has_changed, moves_seen.keys());
        Sundries { claims, lull_ends, turns_taken, attempts, becoming, has_changed, moves_seen }
    }

    /// Lifts the bans on repeating a board.
    pub fn forget_boards(&mut self) {
        self.boards_seen.clear();
        // An empty board's hash is 0.
        self.tallies.boards_left.fill(u64::MAX);
    }
}
