//! Draws the spots for a run of placements that capture nothing.

use super::Run;
use crate::board::{Bits, Spot};
use crate::engine::Random;
use crate::engine::fast::free_spots::FreeSpots;
use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::roles::{Quick, Role};

/// Whether both players only place, and on the same spots.
pub(super) fn place_alike<const W: usize>([first, second]: &[Role<W>; 2]) -> bool {
    first.only_places() && (first.quick, first.lone.allowed) == (second.quick, second.lone.allowed)
}

/// Draws up to `most` spots. `put` places the next piece on each, and says whether that might end the game.
#[inline(always)]
pub(super) fn place<const W: usize, M: Mode>(
    cx: Context<'_, W, M>,
    (mut occupied, free_spots): (Bits<W>, &mut FreeSpots<W>),
    random: &mut Random,
    most: u32,
    mut put: impl FnMut(Spot) -> bool,
) -> Run {
    let (role, mut run) = (&cx.roles[0], Run { moves: 0, last: 0 });
    let has_a_list = W > 1 && role.quick == Quick::FreeSpots;
    while run.moves < most {
        let spot = if has_a_list {
            if free_spots.len() == 0 {
                break;
            }
            free_spots.take(random.below(free_spots.len()))
        } else {
            let spots = role.resting_spots(occupied, role.lone.allowed);
            if spots.is_empty() {
                break;
            }
            let spot = cx.draw_spot(&spots, random);
            occupied.toggle(spot);
            spot
        };
        run = Run { moves: run.moves + 1, last: spot };
        if put(spot) {
            break;
        }
    }
    run
}
