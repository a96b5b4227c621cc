//! Small boards and boxes: where a piece may be placed, and who wins which.

use super::{Position, require};
use crate::board::{Spot, SpotSet};
use crate::engine::{Event, IllegalMove, Occupant};
use crate::rules::{BOX, LINE};

impl Position<'_> {
    /// The small board on which the player has to place, if there is just one.
    pub fn picked_board(&self) -> Option<usize> {
        let (board, picked) = (&self.rules.board, usize::from(self.claims.next?));
        let mut spots = board.spots().iter().filter(|&spot| board.small_board_of(spot) == picked);
        spots.any(|spot| self.is_empty(spot) && !self.is_locked(spot)).then_some(picked)
    }

    pub fn is_on_a_claimed_board(&self, spot: Spot) -> bool {
        self.claims.owner(self.rules.board.small_board_of(spot)).is_some()
    }

    /// Judges the small board on which a placement of the turn's own lands.
    pub fn judge_small_board(&self, to: Spot) -> Result<(), IllegalMove> {
        let board = &self.rules.board;
        if let Some(picked) = self.picked_board().filter(|&picked| picked != board.small_board_of(to)) {
            return Err(IllegalMove::new(format!(
                "you must place on the board {}",
                self.rules.small_board_corners(picked)
            )));
        }
        require!(!self.is_on_a_claimed_board(to), "{} is on a board that has been claimed", self.name(to));
        Ok(())
    }

    /// The small boards of the player.
    pub fn claimed_boards(&self) -> impl Iterator<Item = usize> {
        let count = self.rules.board.small_board_counts().map_or(0, |[across, up]| (across * up) as usize);
        (0..count).filter(|&board| self.claims.owner(board) == Some(self.player))
    }

    /// The pieces on so many boards of the player's that lie in a straight row.
    pub fn boards_in_a_row(&self, length: usize) -> Option<SpotSet> {
        let (board, own): (_, Vec<usize>) = (&self.rules.board, self.claimed_boards().collect());
        let across = board.small_board_counts()?[0] as usize;
        let place = |index: usize| [(index % across) as isize, (index / across) as isize];
        let row = |first: usize, [run, rise]: [isize; 2]| -> Option<Vec<usize>> {
            let nth = |n: isize| [place(first)[0] + n * run, place(first)[1] + n * rise];
            (0..length as isize).map(|n| own.iter().copied().find(|&other| place(other) == nth(n))).collect()
        };
        let steps = [[1, 0], [0, 1], [1, 1], [-1, 1]];
        let row = own.iter().find_map(|&first| steps.into_iter().find_map(|step| row(first, step)))?;
        Some(self.own_pieces(None).iter().filter(|&spot| row.contains(&board.small_board_of(spot))).collect())
    }

    /// Gives out what the placement on a spot has won, now that it is otherwise complete.
    pub fn claim_after_move(&mut self, at: Spot) {
        let board = &self.rules.board;
        if board.is_between_dots(at) {
            self.clear(at);
            self.put(at, Occupant { color: self.rules.neutral_color(), piece: LINE }, LINE);
            let is_closed = |&on: &Spot| self.is_empty(on) && board.touching(on).all(|side| !self.is_empty(side));
            let completed: SpotSet = (board.cells() & *board.spots()).iter().filter(is_closed).collect();
            for on in completed.iter() {
                self.put(on, Occupant { color: self.player, piece: BOX }, BOX);
                self.events.push(Event::Completed { player: self.player, on });
            }
            completed.iter().for_each(|on| self.note_box(on));
        }
        if self.rules.claiming.picks_next {
            self.claims.next = Some(self.rules.board.place_in_small_board(at) as u8);
        }
        self.claim_boards();
    }

    /// Gives every small board with a row on it to the player whose row that is.
    pub fn claim_boards(&mut self) {
        let (rules, Some(row)) = (self.rules, self.rules.claiming.row) else { return };
        for player in (self.player..rules.players).chain(0..self.player) {
            let theirs = self.for_player(player);
            let by_color: Vec<SpotSet> =
                theirs.own_colors().map(|color| self.spots_with(|it| it.color == color)).collect();
            let runs = by_color.iter().flat_map(|pieces| rules.board.runs(pieces, row.directions));
            let rows = runs.filter(|run| if row.exactly { run.len() == row.length } else { run.len() >= row.length });
            let boards: std::collections::BTreeSet<usize> =
                rows.map(|run| rules.board.small_board_of(run[0])).collect();
            for board in boards.into_iter().filter(|&board| theirs.claims.owner(board).is_none()) {
                self.claims.by_player[player] |= 1 << board;
                self.events.push(Event::Claimed { player, board });
                self.note_claim(player);
            }
        }
        self.claims.next = self.claims.next.filter(|&next| self.claims.owner(next.into()).is_none());
    }
}
