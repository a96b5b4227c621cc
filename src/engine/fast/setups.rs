//! From a position to a [`Setup`], and back.

use super::causes::Tallies;
use super::general::Marks;
use super::mode::Shared;
use super::position::Position;
use super::secrets::Secrets;
use crate::engine::Setup;

impl<const W: usize> Position<W> {
    pub fn setup(&self, cx: Shared<'_, W>) -> Setup {
        let Self {
            turn,
            occupied,
            ref reserves,
            secrets: Secrets { bumped, choices, attempts, public_passes, public_last_mover },
            marks:
                Marks {
                    unmoved,
                    castling,
                    crossed,
                    passer,
                    doomed,
                    came_from,
                    becoming,
                    has_changed,
                    origins: _,
                    origins_key: _,
                },
            tallies: Tallies { lull_ends, boards_left, turns_taken },
            // `occupant` reads these.
            by_color: _,
            by_kind: _,
            // These are history.
            moves_seen: _,
            boards_seen: _,
            // These follow from the rest, or last only while a move is made.
            hash: _,
            free_spots: _,
            lines: _,
            joined: _,
            probing: _,
            events: _,
        } = *self;
        let spots = 0..cx.rules.board.spot_count();
        Setup {
            cells: spots.clone().map(|spot| occupied.contains(spot).then(|| self.occupant(cx, spot))).collect(),
            origins: spots.map(|spot| self.marks.origin(spot)).collect(),
            reserves: (0..cx.colors).map(|color| reserves[..cx.pieces].iter().map(|it| it[color]).collect()).collect(),
            turn,
            unmoved: unmoved.resized(),
            castling: castling.resized(),
            passer: (!crossed.is_empty()).then(|| (passer.into(), crossed.resized())),
            doomed: doomed.resized(),
            came_from: came_from.map(usize::from),
            becoming: becoming.map(|(into, jumps_on)| (into.into(), jumps_on)),
            has_changed,
            lull_ends,
            boards_left,
            turns_taken,
            bumped: bumped.map(|spots| spots.resized()),
            choices,
            attempts,
            public_passes,
            public_last_mover,
        }
    }
}
