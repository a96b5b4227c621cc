//! Captures by approach and by withdrawal.

use super::paths::Heading;
use super::{Arrived, Position, require};
use crate::board::Spot;
use crate::engine::IllegalMove;
use crate::rules::{Method, Piece, Power};

impl Position<'_> {
    /// What a piece that goes from one spot to another could take: a list for each side that has any, the nearest first.
    pub fn runs(&self, piece: &Piece, from: Spot, to: Spot) -> Vec<Vec<Spot>> {
        let Some(course) = piece.takes_runs().then(|| self.rules.board.course(from, to)).flatten() else {
            return Vec::new();
        };
        let side = |ahead: bool, line: &[Spot]| -> Vec<Spot> {
            let is_taken = |index: usize| {
                piece.captures.iter().filter(|capture| capture.method == Method::Run { ahead }).any(|capture| {
                    let is_unbroken = line[..index].iter().all(|&it| it != from && self.is_quarry(capture.prey, it));
                    is_unbroken && !line[..=index].contains(&to) && self.is_prey(capture.prey, line[index])
                })
            };
            (0..line.len()).filter(|&index| line[index] != from && is_taken(index)).map(|index| line[index]).collect()
        };
        [side(true, course.ahead), side(false, course.behind)].into_iter().filter(|run| !run.is_empty()).collect()
    }

    /// The runs between which the piece on a spot is to pick.
    pub fn runs_offered(&self, at: Spot) -> Vec<Vec<Spot>> {
        self.marks.came_from.map_or(Vec::new(), |from| self.runs(self.kind_on(at), from, at))
    }

    /// Judges a move that goes on with a chain of such captures.
    pub fn judge_next_run(&self, Arrived { at, heading, change: _ }: Arrived, to: Spot) -> Result<(), IllegalMove> {
        let piece = self.kind_on(at);
        require!(self.is_empty(to), "{} is occupied", self.name(to));
        self.judge_ways(at, to, None)?;
        require!(!self.runs(piece, at, to).is_empty(), "the piece on {} may go on only by capturing", self.name(at));
        if let Some((Heading { behind, ahead }, course)) = heading.zip(self.rules.board.course(at, to)) {
            let goes_on = ahead == Some(course.first);
            require!(!piece.has(Power::NeverTurnsBack) || behind != course.first, "a chain may not turn back");
            require!(!piece.has(Power::KeepsDirection) || goes_on, "a chain must keep its direction");
            require!(!piece.has(Power::ChangesDirection) || !goes_on, "a chain may not go the same way twice in a row");
        }
        Ok(())
    }
}
