//! Runs of placements that flank and convert.

use std::mem::swap;

use super::Run;
use crate::board::Bits;
use crate::engine::Random;
use crate::engine::fast::flanks::Axes;
use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::rules::Fate;

pub(super) fn fits<const W: usize>(role: &Role<W>) -> bool {
    let kind = &role.kinds[0];
    role.every_move_captures
        && (role.stocks.len(), role.movers.len(), role.goals.len(), role.support) == (1, 0, 0, 0)
        && kind.flank_axes.is_some()
        && kind.captives == Fate::Converted
        && kind.neighbor_limits.is_empty()
}

/// One player's part in a run.
struct Flanker<'a, const W: usize> {
    axes: &'a Axes<W>,
    allowed: Bits<W>,
    pieces: Bits<W>,
    captures: u32,
}

impl<const W: usize> Position<W> {
    #[inline(always)]
    pub(super) fn run_flanks<M: Mode>(&mut self, cx: Context<'_, W, M>, random: &mut Random, most: u32) -> Run {
        let (players, most, mut run) = (self.duellists(), self.placements_in_turn(most), Run { moves: 0, last: 0 });
        let [mut own, mut other] = players.map(
            #[inline(always)]
            |player| {
                let role = &cx.tables.roles[player];
                let axes = role.kinds[0].flank_axes.as_deref().expect("`fits` has found them");
                Flanker {
                    axes,
                    allowed: role.stocks[0].allowed,
                    pieces: self.by_color[player],
                    captures: self.turn.captures[player],
                }
            },
        );
        while run.moves < most {
            let spots = own.axes.targets(own.pieces, other.pieces) & (own.allowed - (own.pieces | other.pieces));
            if spots.is_empty() {
                break;
            }
            let spot = cx.draw_spot(&spots, random);
            let captives = own.axes.captives(spot, own.pieces, other.pieces);
            own.pieces |= captives | Bits::single(spot);
            other.pieces -= captives;
            own.captures = own.captures.saturating_add(captives.len() as u32);
            swap(&mut own, &mut other);
            run = Run { moves: run.moves + 1, last: spot };
        }
        let to_move = players[0] ^ (run.moves & 1) as usize;
        for (player, side) in [(to_move, own), (to_move ^ 1, other)] {
            (self.by_color[player], self.turn.captures[player]) = (side.pieces, side.captures);
        }
        self.turn.counts_changed |= run.moves > 0;
        self.draw_in_turn(run.moves);
        run
    }
}
