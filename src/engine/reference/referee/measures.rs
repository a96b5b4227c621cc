//! What `Most` and `Least` count.

use super::super::Position;
use super::Referee;
use crate::board::{Directions, SpotSet};
use crate::rules::{Measure, Ownership, POINT, Whose};

impl Referee<'_> {
    /// A player's own measure, extra points included, in units of [`POINT`].
    pub fn score(&self, measure: Measure, player: usize) -> i64 {
        let rules = self.position.rules;
        let extra = if rules.ownership == Ownership::Assigned { rules.extra_points[player] } else { 0 };
        self.position.for_player(player).count(measure) as i64 * POINT + extra
    }
}

impl Position<'_> {
    fn count(&self, measure: Measure) -> usize {
        let (board, own) = (&self.rules.board, self.own_pieces(None));
        let rows = board.runs(&own, Directions::ANY);
        match measure {
            Measure::Pieces(kind) => self.own_pieces(kind).len(),
            Measure::Captures => self.captures[self.player] as usize,
            Measure::LongestRow => rows.map(<[_]>::len).max().unwrap_or(0),
            // A lone piece is one row, not one in each direction.
            Measure::RowsOf(1) => own.len(),
            Measure::RowsOf(length) => rows.map(|row| row.windows(length).count()).sum(),
            Measure::Area => {
                let is_enclosed = |region: &SpotSet| {
                    let border = board.around(region, Directions::ORTHOGONAL) - *region;
                    !border.is_empty() && border.is_subset(&own)
                };
                let empty = *board.spots() - self.spots_of(Whose::Any).collect();
                let regions = board.groups(empty, Directions::ORTHOGONAL).filter(is_enclosed);
                own.len() + regions.map(|region| region.len()).sum::<usize>()
            }
        }
    }
}
