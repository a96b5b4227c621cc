//! Small boards: which are in play, and who claims them.

use super::mode::{Shared, feature};
use super::position::Position;
use super::roles::Role;
use super::rows::RowFinder;
use super::tables::Traits;
use crate::board::Bits;
use crate::engine::Event;
use crate::engine::random::mix;
use crate::rules::{Piece, Row, Rules};

/// Empty in a game that has no rule about them.
#[derive(Default)]
pub(super) struct SmallBoards<const W: usize> {
    spots: Vec<Bits<W>>,
    /// By spot, the board that it lies on.
    lies_on: Vec<u8>,
    /// By spot, the board that it picks. Empty if it picks none.
    picks: Vec<u8>,
    rows: Option<RowFinder>,
    /// Whether a move can make a row without the piece that arrived.
    is_far_reaching: bool,
}

impl<const W: usize> SmallBoards<W> {
    pub fn new(rules: &Rules, traits: &Traits) -> Self {
        let (board, claiming) = (&rules.board, rules.claiming);
        if !claiming.applies() {
            return Self::default();
        }
        let (spots, finder) = (0..board.spot_count(), |Row { length, exactly, directions, same_shape: _ }| {
            RowFinder::new(board, length, exactly, directions, traits.fast)
        });
        Self {
            spots: board.small_boards().iter().map(Bits::resized).collect(),
            lies_on: spots.clone().map(|spot| board.small_board_of(spot) as u8).collect(),
            picks: spots.filter(|_| claiming.picks_next).map(|spot| board.place_in_small_board(spot) as u8).collect(),
            rows: claiming.row.map(finder),
            is_far_reaching: !traits.fast || rules.every_piece().any(Piece::ever_captures),
        }
    }

    fn spots_of(&self, boards: u64) -> Bits<W> {
        Bits([boards]).iter().fold(Bits::EMPTY, |all, board| all | self.spots[board])
    }
}

impl<const W: usize> Position<W> {
    /// The spots of the small boards that are claimed.
    #[inline(never)]
    pub fn claimed_spots(&self, cx: Shared<'_, W>) -> Bits<W> {
        cx.small_boards.spots_of(self.claims.by_player[..cx.players].iter().fold(0, |all, boards| all | boards))
    }

    /// The spots of the small boards on which a player may place.
    #[inline(never)]
    pub fn boards_in_play(&self, cx: Shared<'_, W>, role: &Role<W>) -> Bits<W> {
        let picked = self.claims.next.map(|board| cx.small_boards.spots[usize::from(board)]);
        picked
            .filter(|spots| spots.intersects(&(role.open - self.occupied)))
            .unwrap_or_else(|| cx.spots - self.claimed_spots(cx))
    }

    /// Gives out what a placement has won, now that it is otherwise complete, and returns the boxes among that.
    #[inline(never)]
    pub fn claim_after_move(&mut self, cx: Shared<'_, W>, role: &Role<W>) -> Bits<W> {
        let (small, spot) = (&cx.tables.small_boards, self.turn.arrival.to());
        if cx.boxes.exist() {
            return self.draw_line(cx, role.player, spot);
        }
        self.claims.next = small.picks.get(spot).copied().filter(|&board| self.claims.owner(board.into()).is_none());
        let suspects = if small.is_far_reaching { cx.spots - self.claimed_spots(cx) } else { Bits::single(spot) };
        self.claim_boards(cx, role.player, suspects);
        Bits::EMPTY
    }

    /// Gives out the small boards on which a row passes through one of `suspects`, which lie on none that is claimed.
    #[inline(never)]
    pub fn claim_boards(&mut self, cx: Shared<'_, W>, mover: usize, mut suspects: Bits<W>) {
        let (small, Some(rows)) = (&cx.tables.small_boards, &cx.tables.small_boards.rows) else { return };
        for player in (mover..cx.players).chain(0..mover) {
            let mut won = 0_u64;
            for pieces in cx.colors_of(player).map(|color| self.by_color[color]) {
                for spot in (pieces & suspects).iter().filter(|&spot| rows.passes_through(&pieces, spot)) {
                    won |= 1 << small.lies_on[spot];
                }
            }
            for board in Bits([won]).iter() {
                self.report(cx, |_| Event::Claimed { player, board });
                self.claims.by_player[player] |= 1 << board;
                self.claims.next = self.claims.next.filter(|&next| usize::from(next) != board);
                self.turn.disturbed = true;
                suspects -= small.spots[board];
                if cx.uses(feature::EFFECTS) {
                    self.note_claim(cx, player);
                }
            }
        }
    }

    /// The spots of each player's boards, and of the one that is picked.
    pub fn planes_of_claims<'a>(&self, cx: Shared<'a, W>) -> impl Iterator<Item = Bits<W>> + use<'a, W> {
        let boards = self.claims.by_player.into_iter().take(cx.players);
        boards.chain([self.claims.next.map_or(0, |board| 1 << board)]).map(move |it| cx.small_boards.spots_of(it))
    }

    #[inline(never)]
    pub fn key_of_claims(&self) -> u64 {
        self.claims
            .by_player
            .iter()
            .fold(self.claims.next.map_or(u64::MAX, u64::from), |key, boards| mix(mix(key) ^ boards))
    }
}
