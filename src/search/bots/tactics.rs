//! Short exact looks ahead, which catch what a brief tree search can miss. For games in which everything is seen.

use crate::engine::{Move, Random, State, Verdict};
use crate::search::meter::Meter;
use crate::search::tree::Payoffs;

/// Enough to try every reply to every move of the largest board.
const WORK_ON_SAFETY: u64 = 3_000_000;
const WORK_ON_QUICKER_WINS: u64 = 100_000;
const LONGEST_QUICK_WIN: u16 = 8;
const PLAYOUTS_A_DRAWN_MOVE: u64 = 100;
const WORK_ON_DRAWN_MOVES: u64 = 200_000;

/// A position, and the seat that moves in it.
pub(super) struct Tactics<'a> {
    pub state: &'a State,
    pub seat: usize,
    pub payoffs: Payoffs,
    pub meter: Meter<'a>,
}

impl Tactics<'_> {
    fn spend(&mut self, work: usize, most: u64) -> bool {
        self.meter.spend(work as u64) && self.meter.work() < most
    }

    /// The first of these moves that neither loses at once nor lets the next player win at once.
    pub fn first_safe(&mut self, moves: impl IntoIterator<Item = Move>) -> Option<Move> {
        let (mut after, mut scratch, mut replies) = (self.state.clone(), self.state.clone(), Vec::new());
        let (seat, mut refutation) = (self.seat, None);
        let is_lost = |state: &State| state.outcome().is_some_and(|end| end.verdict(seat) == Verdict::Loss);
        'moves: for chosen in moves {
            after.clone_from(self.state);
            after.apply(chosen);
            let Some(next) = after.seat() else {
                if !is_lost(&after) {
                    return Some(chosen);
                }
                if !self.spend(1, WORK_ON_SAFETY) {
                    return None;
                }
                continue;
            };
            if self.payoffs.is_random(next) || self.payoffs.are_allies(seat, next) {
                return Some(chosen);
            }
            self.payoffs.list_moves(&after, &mut replies);
            // What refuted one move is likely to refute the next.
            let likely = refutation.filter(|reply| replies.contains(reply));
            if !self.spend(1 + replies.len() / 8, WORK_ON_SAFETY) {
                return Some(chosen);
            }
            for &reply in likely.iter().chain(&replies) {
                scratch.clone_from(&after);
                scratch.apply(reply);
                if is_lost(&scratch) && scratch.outcome().is_some_and(|end| end.verdict(next) == Verdict::Win) {
                    refutation = Some(reply);
                    continue 'moves;
                }
                if !self.spend(1, WORK_ON_SAFETY) {
                    break;
                }
            }
            return Some(chosen);
        }
        None
    }

    /// A move after which a win takes fewer than `length` more moves, whatever the others do.
    pub fn quicker_win(&mut self, length: u16) -> Option<Move> {
        let mut moves = Vec::new();
        self.payoffs.list_moves(self.state, &mut moves);
        let mut tries =
            (0..length.min(LONGEST_QUICK_WIN)).flat_map(|length| moves.iter().map(move |&one| (length, one)));
        tries.find(|&(length, chosen)| self.wins_within(self.state, chosen, length)).map(|(_, chosen)| chosen)
    }

    fn wins_within(&mut self, before: &State, chosen: Move, length: u16) -> bool {
        if !self.spend(1, WORK_ON_QUICKER_WINS) {
            return false;
        }
        let mut state = before.clone();
        state.apply(chosen);
        let Some(next) = state.seat().filter(|_| length > 0) else {
            return state.outcome().is_some_and(|end| end.verdict(self.seat) == Verdict::Win);
        };
        let mut moves = Vec::new();
        self.payoffs.list_moves(&state, &mut moves);
        self.meter.spend(moves.len() as u64 / 256);
        let is_own_choice = next == self.seat;
        let mut wins = moves.into_iter().map(|reply| self.wins_within(&state, reply, length - 1));
        if is_own_choice { wins.any(|wins| wins) } else { wins.all(|wins| wins) }
    }

    /// What each move is worth in random play. Among moves that draw, it shows which leave most room for mistakes.
    pub fn chances(&mut self, moves: &[Move], random: &mut Random) -> Vec<f32> {
        let (mut points, mut rounds) = (vec![0; moves.len()], 0);
        let (mut state, mut room) = (self.state.clone(), Vec::new());
        while rounds == 0 || rounds < PLAYOUTS_A_DRAWN_MOVE && self.spend(moves.len(), WORK_ON_DRAWN_MOVES) {
            for (&chosen, points) in moves.iter().zip(&mut points) {
                if !self.spend(0, WORK_ON_SAFETY) {
                    break;
                }
                state.clone_from(self.state);
                state.apply(chosen);
                *points += self
                    .payoffs
                    .points(self.payoffs.play_out(&mut state, random, &mut room, &mut self.meter), self.seat);
            }
            rounds += 1;
        }
        points.into_iter().map(|points| points as f32 * self.payoffs.draw_value() / rounds as f32).collect()
    }
}
