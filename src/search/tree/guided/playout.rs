//! Plays a game out quickly, but not blindly.

use super::GuidedTree;
use super::ground::EMPTY;
use super::habits::NAT;
use crate::board::Spot;
use crate::engine::{Move, MoveKind};
use crate::search::meter::Meter;
use crate::search::tree::payoffs::Winners;

/// A playout that is still going after so many moves for each spot is finished at random.
const MOVES_A_SPOT: usize = 3;

impl GuidedTree {
    /// Makes a move in the position in hand, and notes who made it.
    #[inline]
    pub(super) fn make(&mut self, chosen: Move, player: usize) {
        self.state.apply(chosen);
        self.played.push((chosen, player as u8));
    }

    /// The spot of the move that was made so many before the last.
    #[inline]
    pub(super) fn recent(&self, back: usize) -> Option<Spot> {
        let chosen = self.played.len().checked_sub(back + 1).map(|index| self.played[index].0)?;
        (chosen.kind() == MoveKind::Place).then(|| chosen.to())
    }

    pub(super) fn play_out(&mut self, meter: &mut Meter) -> Winners {
        for _ in 0..MOVES_A_SPOT * self.ground.cells.len() {
            let Some(player) = self.state.actor().filter(|_| meter.spend(3)) else { break };
            self.ground.turn_to(&self.state, &self.setting.lattice);
            let chosen = self.answer(player).or_else(|| self.anywhere(player)).unwrap_or_else(|| self.last_resort());
            self.make(chosen, player);
        }
        self.payoffs.play_out(&mut self.state, &mut self.random, &mut self.moves, meter)
    }

    /// A move near the last that is called for.
    #[inline]
    fn answer(&mut self, player: usize) -> Option<Move> {
        let (last, color) = (self.recent(0)?, player as u8 + 1);
        let luck = self.random.next();
        if self.setting.surrounds && self.ground.has_stone(last) {
            for (pressing, skips) in [(false, luck & 15 == 0), (true, luck >> 4 & 3 == 0)] {
                let lattice = &self.setting.lattice;
                self.spots.clear();
                for spot in lattice.sides(last).chain([last]).filter(|_| !skips) {
                    match spot == last || self.ground.cells[spot] == color {
                        true if pressing => self.ground.add_pressing(lattice, spot, color, &mut self.spots),
                        true => self.ground.add_urgent(lattice, spot, color, &mut self.spots),
                        false => {}
                    }
                }
                let urgent = self.random.pick(&self.spots).map(|spot| Move::place(player, 0, spot.into()));
                if let Some(urgent) = urgent.filter(|&urgent| self.state.is_legal(urgent)) {
                    return Some(urgent);
                }
            }
        }
        // Each reply is drawn by its odds, against a share for playing elsewhere.
        let (habits, size) = (&self.habits, self.setting.lattice.ring_size);
        let (mut odds, mut total) = ([(0, 0); 8], 0);
        for (place, spot) in self.setting.lattice.ring(last).enumerate() {
            if self.ground.cells[spot] == EMPTY {
                let (code, back) = (self.ground.codes[spot], (place + size / 2) % size);
                let weight = i32::from(habits.weights[habits.ring(code, color)])
                    + i32::from(habits.weights[habits.reply(code, color, back)]);
                total += reply_odds(weight);
            }
            odds[place] = (total, spot);
        }
        let ticket = self.random.below(total + ELSEWHERE);
        let &(_, spot) = odds[..size].iter().find(|&&(sum, _)| ticket < sum)?;
        self.vetted(player, spot, false)
    }

    /// The placement on a spot, unless it is illegal or plainly bad.
    #[inline]
    fn vetted(&mut self, player: usize, spot: Spot, is_lenient: bool) -> Option<Move> {
        let (lattice, color, chosen) = (&self.setting.lattice, player as u8 + 1, Move::place(player, 0, spot));
        if self.setting.surrounds {
            // A few stones may be given up to take away an enemy's eye.
            let most = if is_lenient { 1 + self.random.below(6) } else { 0 };
            if self.ground.is_eye(lattice, spot, color) || self.ground.exposed(lattice, spot, color) > most {
                return None;
            }
        }
        self.state.is_legal(chosen).then_some(chosen)
    }

    #[inline]
    fn anywhere(&mut self, player: usize) -> Option<Move> {
        for left in (0..self.ground.empty.len()).rev() {
            let place = self.random.below(left + 1);
            if let Some(chosen) = self.vetted(player, self.ground.empty[place].into(), true) {
                return Some(chosen);
            }
            self.ground.swap_empty(place, left);
        }
        None
    }

    fn last_resort(&mut self) -> Move {
        self.payoffs.list_moves(&self.state, &mut self.moves);
        let pass = self.moves.contains(&Move::PASS).then_some(Move::PASS);
        pass.or_else(|| self.random.pick(&self.moves)).unwrap_or(Move::PASS)
    }
}

/// The odds of not replying.
const ELSEWHERE: usize = 16;

/// A reply is all but forced from two nats on, and never made for its own sake below a half.
#[inline]
fn reply_odds(weight: i32) -> usize {
    let excess = (weight - NAT / 2).clamp(0, 3 * NAT) as usize;
    excess * excess * 96 / (NAT * NAT) as usize
}
