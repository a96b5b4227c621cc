//! A faster [`Tree`] for games in which two players only place a piece in turn, and the first to make a row wins.
//!
//! There the spots that would win at once tell which moves are forced, and the rows that are still open tell when
//! a player can no longer win.

use super::engine_tree::EngineTree;
use super::row_rules::{player_to_place, winning_rows};
use super::tree::{Bounds, Depth, Question, Tree};
use crate::board::{Bits, Spot};
use crate::engine::{Key, Keys, Move, State};

pub(super) struct RowGame<'a, const W: usize> {
    state: &'a State,
    keys: &'a Keys,
    /// The player whose value is sought.
    root_player: usize,
    /// By player, the places where they can still make a row, and by spot those that it is part of.
    rows: [Vec<Bits<W>>; 2],
    rows_through: [Vec<Vec<Bits<W>>>; 2],
    /// The spots that can be filled from the root on.
    free: Bits<W>,
    stacks: Option<Stacks<W>>,
}

struct Stacks<const W: usize> {
    count: usize,
    /// The spots that have an even number of spots above them.
    seconds: Bits<W>,
    /// By spot, all the spots above it.
    above: Vec<Bits<W>>,
}

/// A position of a [`RowGame`]. The pairs are by player.
#[derive(Clone)]
pub(super) struct RowPosition<const W: usize> {
    pieces: [Bits<W>; 2],
    /// The empty spots that would complete a row.
    threats: [Bits<W>; 2],
    /// On stacks, the spots right below those.
    below_threats: [Bits<W>; 2],
    empty: Bits<W>,
    playable: Bits<W>,
    moves_left: Depth,
    mover: usize,
    /// Whether the last move made a row.
    won: bool,
    images: Vec<u128>,
}

fn pieces_of<const W: usize>(state: &State, player: usize) -> Bits<W> {
    let spots = state.game().rules().board.spots().iter();
    spots.filter(|&spot| state.occupant(spot).is_some_and(|piece| piece.color == player)).collect()
}

impl<'a, const W: usize> RowGame<'a, W> {
    /// `None` if the game is of another kind, or its board too wide.
    pub fn new(engine: &'a EngineTree) -> Option<Self> {
        let (state, board) = (engine.root, &engine.root.game().rules().board);
        let spots = board.spot_count();
        if spots > 64 * W {
            return None;
        }
        let pieces = [0, 1].map(|player| pieces_of::<W>(state, player));
        let free = (*board.spots() - state.phase().locked[0]).resized() - pieces[0] - pieces[1];
        let root_player = player_to_place(engine, free.len())?;
        let rows = [winning_rows(state, 0, free | pieces[0])?, winning_rows(state, 1, free | pieces[1])?];
        let rows_through = rows.each_ref().map(|rows| {
            let mut through = vec![Vec::new(); spots];
            rows.iter().for_each(|&row| row.iter().for_each(|spot| through[spot].push(row)));
            through
        });
        let stacks = board.stack_count().map(|count| Stacks {
            count,
            seconds: (0..spots).filter(|spot| ((spots - 1 - spot) / count).is_multiple_of(2)).collect(),
            above: (0..spots).map(|spot| (spot + count..spots).step_by(count).collect()).collect(),
        });
        Some(Self { state, keys: &engine.keys, root_player, rows, rows_through, free, stacks })
    }

    /// Adds the threats that a player has in these rows.
    #[inline]
    fn note_threats(&self, at: &mut RowPosition<W>, player: usize, rows: &[Bits<W>]) {
        let mut threats = Bits::EMPTY;
        for &row in rows {
            let lacking = row - at.pieces[player];
            threats |= if is_single(lacking) { lacking } else { Bits::EMPTY };
        }
        threats &= at.empty;
        at.threats[player] |= threats;
        if let Some(stacks) = &self.stacks {
            for below in threats.iter().filter_map(|spot| spot.checked_sub(stacks.count)) {
                at.below_threats[player].insert(below);
            }
        }
    }

    /// The moves after which the other player cannot win at once.
    #[inline]
    fn safe_spots(&self, at: &RowPosition<W>) -> Bits<W> {
        let other = 1 - at.mover;
        let urgent = at.threats[other] & at.playable;
        match urgent {
            _ if urgent.is_empty() => at.playable - at.below_threats[other],
            _ if is_single(urgent) => urgent - at.below_threats[other],
            _ => Bits::EMPTY,
        }
    }

    #[inline]
    fn has_row_within(&self, player: usize, spots: Bits<W>) -> bool {
        self.rows[player].iter().any(|row| row.is_subset(&spots))
    }

    /// On stacks, with an even number of spots left, the player who is not to move can answer every move on top of it,
    /// or at the foot of another stack that has an odd number left. That settles who gets nearly every spot.
    fn judge_stacks(&self, at: &RowPosition<W>, stacks: &Stacks<W>, attacker: usize, least: Depth) -> Bounds {
        let (leader, follower) = (at.mover, 1 - at.mover);
        if at.moves_left.is_multiple_of(2) {
            let answers = (at.empty & stacks.seconds) - at.playable;
            let mut leads = at.empty - answers;
            (answers & at.threats[follower]).iter().for_each(|win| leads -= stacks.above[win]);
            if !self.has_row_within(leader, at.pieces[leader] | leads) {
                if attacker == leader {
                    return Bounds::HOPELESS;
                } else if self.has_row_within(follower, at.pieces[follower] | answers) {
                    return Bounds { least, most: at.moves_left };
                }
            } else if attacker == leader {
                return Bounds::at_least(least);
            }
        }
        let open = self.has_row_within(attacker, at.pieces[attacker] | at.empty);
        if open { Bounds::at_least(least) } else { Bounds::HOPELESS }
    }

    /// The bound of Erdős and Selfridge. Let an open row that lacks n pieces weigh 2^-n. If all weigh less than 1 when
    /// the defender is to move, then taking the heaviest spot each time blocks them all.
    fn can_be_blocked(&self, at: &RowPosition<W>, attacker: usize) -> bool {
        const ONE: u64 = 1 << 32;
        let bound = if attacker == at.mover { ONE / 2 } else { ONE };
        let mut weight = 0;
        self.rows[attacker].iter().filter(|row| !row.intersects(&at.pieces[1 - attacker])).all(|&row| {
            weight += ONE >> (row & at.empty).len().min(32);
            weight < bound
        })
    }

    fn add_to_images(&self, images: &mut [u128], player: usize, spot: Spot) {
        for (image, key) in images.iter_mut().zip(self.keys.of_spot(spot)) {
            *image ^= if player == 0 { *key } else { key.rotate_left(1) };
        }
    }
}

/// Whether a set that is not empty has just one spot.
#[inline]
fn is_single<const W: usize>(spots: Bits<W>) -> bool {
    if W == 1 { spots.0[0] & spots.0[0].wrapping_sub(1) == 0 } else { spots.len() == 1 }
}

impl<const W: usize> Tree for RowGame<'_, W> {
    type Node = RowPosition<W>;

    fn root(&self) -> RowPosition<W> {
        let mut at = RowPosition {
            pieces: [0, 1].map(|player| pieces_of(self.state, player)),
            threats: [Bits::EMPTY; 2],
            below_threats: [Bits::EMPTY; 2],
            empty: self.free,
            playable: self.state.legal_moves().into_iter().filter(|it| it.arrives()).map(Move::to).collect(),
            moves_left: self.free.len() as Depth,
            mover: self.root_player,
            won: false,
            images: vec![0; self.keys.symmetries()],
        };
        for player in 0..2 {
            self.note_threats(&mut at, player, &self.rows[player]);
            at.pieces[player].iter().for_each(|spot| self.add_to_images(&mut at.images, player, spot));
        }
        at
    }

    #[inline]
    fn root_seat_moves(&self, at: &RowPosition<W>) -> bool {
        at.mover == self.root_player
    }

    #[inline]
    fn list_moves(&self, at: &RowPosition<W>, moves: &mut Vec<Move>) {
        let [wins, blocks] = [at.mover, 1 - at.mover].map(|player| at.threats[player] & at.playable);
        let choices = [wins, self.safe_spots(at), blocks].into_iter().find(|spots| !spots.is_empty());
        moves.clear();
        moves.extend(choices.unwrap_or(at.playable).iter().map(|spot| Move::place(at.mover, 0, spot)));
    }

    #[inline]
    fn play(&self, at: &RowPosition<W>, chosen: Move, _: Question, child: &mut RowPosition<W>) {
        let (player, spot) = (at.mover, chosen.to());
        let taken = Bits::single(spot);
        child.pieces = at.pieces;
        child.pieces[player] |= taken;
        child.threats = at.threats.map(|threats| threats - taken);
        child.below_threats = at.below_threats;
        (child.empty, child.playable) = (at.empty - taken, at.playable - taken);
        if let Some(stacks) = &self.stacks {
            child.playable.insert_if(spot + stacks.count, spot + stacks.count < stacks.above.len());
        }
        (child.moves_left, child.mover) = (at.moves_left - 1, 1 - player);
        child.won = at.threats[player].contains(spot);
        self.note_threats(child, player, &self.rows_through[player][spot]);
        child.images.copy_from_slice(&at.images);
        self.add_to_images(&mut child.images, player, spot);
    }

    /// A stalemate draws, so the attacker of each question that is asked needs a row.
    #[inline]
    fn judge(&self, at: &RowPosition<W>, question: Question) -> Bounds {
        let attacker = if question.root_seat_attacks { self.root_player } else { 1 - self.root_player };
        let won_by = |player, moves| if player == attacker { Bounds::exactly(moves) } else { Bounds::HOPELESS };
        let least = if attacker == at.mover { 3 } else { 4 };
        if at.won {
            won_by(1 - at.mover, 0)
        } else if at.moves_left == 0 {
            Bounds::HOPELESS
        } else if at.threats[at.mover].intersects(&at.playable) {
            won_by(at.mover, 1)
        } else if self.safe_spots(at).is_empty() {
            won_by(1 - at.mover, 2)
        } else if let Some(stacks) = &self.stacks {
            self.judge_stacks(at, stacks, attacker, least)
        } else if self.can_be_blocked(at, attacker) {
            Bounds::HOPELESS
        } else {
            Bounds::at_least(least)
        }
    }

    /// The number of pieces tells who is to move.
    #[inline]
    fn key(&self, at: &RowPosition<W>, question: Question, _: Depth) -> Key {
        Key::of(at.images.iter().copied().min().unwrap_or_default()).with(question.code())
    }

    #[inline]
    fn promise(&self, at: &RowPosition<W>, chosen: Move, child: &RowPosition<W>) -> u32 {
        let open_rows = |player: usize| {
            let rows = self.rows_through[player][chosen.to()].iter();
            rows.filter(|row| !row.intersects(&at.pieces[1 - player])).count() as u32
        };
        (child.threats[at.mover].len() as u32) << 16 | (open_rows(0) + open_rows(1))
    }

    #[inline]
    fn bytes(&self, at: &RowPosition<W>) -> usize {
        size_of_val(&at.images[..])
    }
}
