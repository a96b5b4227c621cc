//! Boxes and small boards in a position's text. A small board goes by its column and row among them.

use super::draft::Draft;
use super::values::{joined, parts};
use super::{Codec, Read};
use crate::board::{Bits, Shape, SpotSet};
use crate::engine::Setup;
use crate::language::source::excerpt;
use crate::rules::{BOX, Claims, LINE, MAX_SEATS, Ownership, Piece};

impl Codec<'_> {
    /// `1,1+2,3`, or `-` for none.
    pub(super) fn write_boards(&self, boards: u64) -> String {
        joined(Bits([boards]).iter().map(|board| self.rules.board.small_board_name(board)), "+")
    }

    pub(super) fn read_boards(&self, text: &str) -> Read<u64> {
        parts(text, '+').try_fold(0, |all, name| Ok(all | 1 << self.read_small_board(name)?))
    }

    pub(super) fn read_small_board(&self, text: &str) -> Read<u8> {
        let board = &self.rules.board;
        let count = board.small_board_counts().map_or(0, |[across, up]| across * up);
        let found = (0..count as u8).find(|&index| board.small_board_name(index.into()) == text);
        found.ok_or_else(|| format!("`{}` is no small board: the one at the bottom left is `1,1`", excerpt(text)))
    }

    /// By player, the boards on which they have a row that claims. Of several with a row there, the first has it.
    pub(super) fn claims_by_rows(&self, setup: &Setup) -> [u64; MAX_SEATS] {
        let (rules, mut claims) = (self.rules, Claims::default());
        let Some(row) = rules.claiming.row else { return claims.by_player };
        let is_assigned = rules.ownership == Ownership::Assigned;
        for color in 0..if is_assigned { rules.players } else { rules.colors.len() } {
            let pieces: SpotSet =
                (0..setup.cells.len()).filter(|&spot| setup.cells[spot].is_some_and(|it| it.color == color)).collect();
            let runs = rules.board.runs(&pieces, row.directions);
            for run in runs.filter(|run| run.len() == row.length || run.len() > row.length && !row.exactly) {
                let board = rules.board.small_board_of(run[0]);
                claims.by_player[if is_assigned { color } else { 0 }] |=
                    u64::from(claims.owner(board).is_none()) << board;
            }
        }
        claims.by_player
    }

    pub(super) fn refuse_boxes(&self, setup: &Setup) -> Read {
        let board = &self.rules.board;
        for spot in board.spots().iter().filter(|_| board.shape() == Shape::Boxes) {
            let is_closed = || board.touching(spot).all(|side| setup.cells[side].is_some());
            let fault = match (board.is_between_dots(spot), setup.cells[spot].map(|it| it.piece)) {
                (true, Some(BOX)) => "is between two dots, where only a line can be",
                (false, Some(LINE)) => "is a box, where no line can be",
                (false, Some(_)) if !is_closed() => "is somebody's box, but lacks a side",
                (false, None) if is_closed() => "has all four sides, but is nobody's box",
                _ => continue,
            };
            return Err(format!("{} {fault}", self.rules.spot_name(spot)));
        }
        Ok(())
    }

    pub(super) fn refuse_claims(&self, draft: &Draft) -> Read {
        let (claiming, Claims { by_player, next }) = (self.rules.claiming, draft.setup.claims);
        let all = |boards: [u64; MAX_SEATS]| boards.into_iter().fold(0, |all, some| all | some);
        let (claimed, with_rows) = (all(by_player), all(self.claims_by_rows(&draft.setup)));
        let shared = (1..MAX_SEATS).flat_map(|one| (0..one).map(move |other| by_player[one] & by_player[other]));
        let rows_stay = !self.rules.every_piece().any(Piece::ever_captures)
            && self.rules.phases.iter().all(|phase| phase.reactions.is_empty());
        let picked = next.map_or(0, |board| 1 << board);
        let faults = [
            (shared.fold(0, |all, some| all | some), "is claimed by two players"),
            (if rows_stay || claiming.row.is_none() { claimed & !with_rows } else { 0 }, "has no row that claims it"),
            (if draft.active_spot().is_none() { with_rows & !claimed } else { 0 }, "has a row, but is not claimed"),
            (picked & claimed, "is claimed, so no move is bound to it"),
            (if claiming.picks_next { 0 } else { picked }, "cannot have been picked in this game"),
        ];
        faults.into_iter().find(|&(boards, _)| boards != 0).map_or(Ok(()), |(boards, fault)| {
            Err(format!(
                "the small board {} {fault}",
                self.rules.board.small_board_name(boards.trailing_zeros() as usize)
            ))
        })
    }
}
