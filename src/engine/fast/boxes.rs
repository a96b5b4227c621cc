//! Drawing a line between dots, and the boxes that it completes.

use super::mode::Shared;
use super::position::Position;
use crate::board::{Bits, Board, Shape, Spot};
use crate::engine::Event;
use crate::rules::{BOX, LINE};

/// By line, the boxes beside it, each with its four sides. Empty on any other board.
pub(super) struct Boxes<const W: usize>(Vec<Vec<(Spot, Bits<W>)>>);

impl<const W: usize> Boxes<W> {
    pub fn new(board: &Board) -> Self {
        let beside = |line: Spot| {
            let boxes = board.touching(line).filter(|&spot| board.spots().contains(spot));
            boxes.map(|spot| (spot, board.touching(spot).collect())).collect()
        };
        Self((0..board.spot_count()).filter(|_| board.shape() == Shape::Boxes).map(beside).collect())
    }

    pub fn exist(&self) -> bool {
        !self.0.is_empty()
    }
}

impl<const W: usize> Position<W> {
    /// Makes a line of what a player has placed on a spot, and returns the boxes that it completes.
    pub fn draw_line(&mut self, cx: Shared<'_, W>, player: usize, line: Spot) -> Bits<W> {
        self.lift(cx, player, BOX, line);
        self.put(cx, cx.neutral, LINE, line);
        let mut completed = Bits::EMPTY;
        for &(on, sides) in &cx.tables.boxes.0[line] {
            if sides.is_subset(&self.occupied) {
                self.report(cx, |_| Event::Completed { player, on });
                self.put(cx, player, BOX, on);
                self.turn.disturbed = true;
                completed.insert(on);
            }
        }
        completed
    }
}
