//! Quiet moves on a board of up to 128 spots, found without a branch: one subtraction cuts two opposite lanes at once.

use super::Army;
use crate::board::{Bits, Spot};

/// A lane toward lower spots and one toward higher, and where either may end.
#[derive(Clone, Copy, Default)]
struct Line {
    falling: u128,
    rising: u128,
    lands: u128,
}

#[derive(Clone, Default)]
struct Fan {
    /// What nothing can block.
    fixed: u128,
    lines: [Line; 4],
}

/// Where one player's pieces go, other than by capturing.
pub(in crate::engine::fast) struct Slides {
    spots: usize,
    /// By kind, and then by spot.
    fans: Vec<Fan>,
    has_lines: bool,
}

#[inline(always)]
fn number<const W: usize>(spots: Bits<W>) -> u128 {
    u128::from(spots.0[0]) | if W > 1 { u128::from(spots.0[1 % W]) << 64 } else { 0 }
}

impl Slides {
    /// `None` unless all the ways of the first `kinds` always hold, and fit.
    pub fn of<const W: usize>(army: &Army<W>, kinds: usize, spots: usize) -> Option<Self> {
        let mut fans = Vec::new();
        for unit in &army.units[..kinds] {
            for from in 0..spots {
                let mut fan = Fan::default();
                match &unit.ways[..] {
                    [] => {}
                    [ways] if ways.terms.always_hold() && ways.walks.is_empty() && W <= 2 => {
                        let (fixed, lanes) = ways.rays[from].plain_lanes()?;
                        let (mut falling, mut rising) = (0, 0);
                        fan.fixed = number(fixed);
                        for (path, lands, rises) in lanes.map(|(path, lands, up)| (number(path), number(lands), up)) {
                            let below = (1 << from) - 1;
                            let count = if rises { &mut rising } else { &mut falling };
                            let line =
                                fan.lines.get_mut(*count).filter(|_| path & if rises { below } else { !below } == 0)?;
                            *if rises { &mut line.rising } else { &mut line.falling } = path;
                            line.lands |= lands;
                            *count += 1;
                        }
                    }
                    _ => return None,
                }
                fans.push(fan);
            }
        }
        Some(Self { spots, has_lines: fans.iter().any(|fan| fan.lines[0].falling | fan.lines[0].rising != 0), fans })
    }

    /// The empty spots that a piece reaches.
    #[inline(always)]
    pub fn reach<const W: usize>(&self, kind: usize, from: Spot, occupied: Bits<W>) -> Bits<W> {
        let (fan, pieces) = (&self.fans[kind * self.spots + from], number(occupied));
        let mut reached = fan.fixed;
        if self.has_lines {
            for line in &fan.lines {
                let (nearest_below, above) = (1 << (line.falling & pieces | 1).ilog2(), line.rising & pieces);
                reached |= (above ^ above.wrapping_sub(nearest_below)) & line.lands;
            }
        }
        Bits(std::array::from_fn(|word| (reached >> (word % 2 * 64)) as u64)) - occupied
    }
}
