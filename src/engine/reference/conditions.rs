//! The conditions of checks, and the pieces that meet them.

use super::Position;
use crate::board::{Board, Directions, SpotSet};
use crate::rules::{Condition, GroupGoal, Pattern, Row, UNLIMITED};

impl Position<'_> {
    /// The pieces that make a condition hold for the player, if it does. One about numbers holds without any.
    ///
    /// Having no legal move and a test are not matters of the pieces alone, and never hold here.
    pub fn witness(&self, condition: &Condition) -> Option<SpotSet> {
        let (board, side) = (&self.rules.board, self.side());
        let mut by_color = self.own_colors().map(|color| self.spots_with(|it| it.color == color));
        match *condition {
            Condition::Row(Row { length, exactly, same_shape, directions }) => {
                let row = |set: SpotSet| {
                    let mut runs = board.runs(&set, directions);
                    let run = runs.find(|run| if exactly { run.len() == length } else { run.len() >= length })?;
                    Some(run.iter().copied().collect())
                };
                if same_shape {
                    (0..self.rules.pieces.len()).map(|kind| self.own_pieces(Some(kind))).find_map(row)
                } else {
                    by_color.find_map(row)
                }
            }
            Condition::Connect { ref items, directions } => {
                let connects = |group: &SpotSet| items.iter().all(|item| item.seen_from(side).intersects(group));
                let connection = |set: SpotSet| board.groups(set, directions).find(connects);
                // Every piece that the connection can do without is left out.
                let group = by_color.find_map(connection)?;
                Some(group.iter().fold(group, |path, spot| connection(path - SpotSet::single(spot)).unwrap_or(path)))
            }
            Condition::Reach { ref region, piece } => {
                Some(self.own_pieces(piece) & *region.seen_from(side)).filter(|spots| !spots.is_empty())
            }
            Condition::Fill(ref region) => {
                Some(*region.seen_from(side)).filter(|region| by_color.any(|set| region.is_subset(&set)))
            }
            Condition::Form(ref pattern) => by_color.find_map(|set| formations(pattern, &set, board).next()),
            Condition::Group { ref goal, directions } => {
                self.own_colors().find_map(|color| self.group_that_meets(goal, color, directions))
            }
            Condition::BoardsInARow(length) => self.boards_in_a_row(length),
            Condition::AllFinished => {
                (self.standing.finished[self.player] > 0 && self.pieces_left(None) == 0).then_some(SpotSet::EMPTY)
            }
            Condition::Captured(count) => (self.captures[self.player] >= count).then_some(SpotSet::EMPTY),
            Condition::Fewer { than, piece, on_board_only } => {
                let count =
                    if on_board_only { self.own_count(piece, board.spots()) as u64 } else { self.pieces_left(piece) };
                (count < than.into()).then_some(SpotSet::EMPTY)
            }
            Condition::Holds(_) | Condition::NoLegalMove | Condition::Checkmated => None,
        }
    }

    /// Such a group of a color, without the pieces that it can do without.
    fn group_that_meets(&self, goal: &GroupGoal, color: usize, directions: Directions) -> Option<SpotSet> {
        let (board, pieces) = (&self.rules.board, self.spots_with(|it| it.color == color));
        let meets = |group: &SpotSet| match goal {
            GroupGoal::Whole => {
                *group == pieces && self.reserves[color].iter().all(|held| matches!(*held, 0 | UNLIMITED))
            }
            GroupGoal::Touches { least, parts, are_corners: _ } => {
                parts.iter().filter(|part| part.intersects(group)).count() >= *least
            }
            GroupGoal::Ring => board.encloses(group, directions),
        };
        let meeting = |set: SpotSet| board.groups(set, directions).find(meets);
        let group = meeting(pieces)?;
        Some(group.iter().fold(group, |part, spot| meeting(part - SpotSet::single(spot)).unwrap_or(part)))
    }
}

/// The sets of `pieces` that stand in a pattern, some of them more than once.
///
/// Its x may run along any step of the board, and its y along the next step round to either side.
pub(super) fn formations(pattern: &Pattern, pieces: &SpotSet, board: &Board) -> impl Iterator<Item = SpotSet> {
    let steps: &[[i64; 2]] = match board.shape().is_hexagonal() {
        true => &[[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]],
        false => &[[1, 0], [0, 1], [-1, 0], [0, -1]],
    };
    let neighbors = steps.iter().zip(steps.iter().cycle().skip(1));
    let [first_x, first_y] = pattern.cells()[0];
    neighbors.flat_map(|(one, next)| [(one, next), (next, one)]).flat_map(move |(across, up)| {
        let offset =
            move |&[x, y]: &[i64; 2]| [0, 1].map(|axis| (x - first_x) * across[axis] + (y - first_y) * up[axis]);
        pieces.iter().filter_map(move |first| {
            let piece = |cell| board.offset(first, &offset(cell)).filter(|&spot| pieces.contains(spot));
            pattern
                .cells()
                .iter()
                .map(piece)
                .collect::<Option<SpotSet>>()
                .filter(|it| it.len() == pattern.cells().len())
        })
    })
}
