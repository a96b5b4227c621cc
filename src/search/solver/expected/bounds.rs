//! What each side can be sure to expect in each position. It starts at the worst and only ever rises, so it is true at
//! every moment, also where play can go round in circles.

use super::circles;
use super::positions::{Mover, Positions, ROOT};
use crate::search::solver::meter::{Halt, Meter};
use crate::search::statistics::rounded;

/// A bound that rises by less than this share of the largest result has come to rest.
const REST: f64 = 1e-13;
/// Bounds that are no further apart than this have met.
const MET: f64 = 1e-7;
/// Looking at so many nodes is about the effort of making one position.
const NODES_PER_EFFORT: usize = 64;
const SIDES: [Mover; 2] = [Mover::First, Mover::Second];

pub(super) struct Bounds {
    /// By node, the least that the first seat gets, and the negative of the most.
    floors: Vec<[f64; 2]>,
    rest: f64,
    /// The edge of the root that last raised its mover's floor. One that only goes round in a circle never does.
    pub choice: usize,
}

impl Bounds {
    /// `endless` is what play that never ends is worth to the first seat. Without it the bounds hold whatever that is.
    pub fn close_in(positions: &Positions, endless: Option<f64>, meter: &mut Meter) -> Result<Self, Halt> {
        let largest = positions.ends().map(|(_, worth)| worth.abs()).fold(1.0, f64::max);
        let mut bounds = Self { floors: vec![[-2.0 * largest; 2]; positions.count()], rest: REST * largest, choice: 0 };
        positions.ends().for_each(|(node, worth)| bounds.floors[node as usize] = [worth, -worth]);
        circles::for_each(positions, |circle| {
            loop {
                while bounds.sweep(positions, circle, meter)? {}
                let is_open = || circle.iter().any(|&node| bounds.gap(node) > MET / 100.0);
                let Some(worth) = endless.filter(|_| is_open()) else { return Ok(()) };
                if !(bounds.stall(positions, circle, 0, worth, meter)?
                    | bounds.stall(positions, circle, 1, -worth, meter)?)
                {
                    return Ok(());
                }
            }
        })?;
        Ok(bounds)
    }

    fn gap(&self, node: u32) -> f64 {
        -self.floors[node as usize].iter().sum::<f64>()
    }

    /// To six decimals, if the bounds have met.
    pub fn value(&self, node: u32) -> Option<f64> {
        let middle = self.floors[node as usize][0] + self.gap(node) / 2.0;
        (self.gap(node) <= MET.max(1e3 * self.rest)).then(|| rounded(middle))
    }

    /// Raises each node's floors to what its moves give, and says whether any rose.
    fn sweep(&mut self, positions: &Positions, circle: &[u32], meter: &mut Meter) -> Result<bool, Halt> {
        let mut has_risen = false;
        for nodes in circle.chunks(NODES_PER_EFFORT) {
            meter.spend(u64::from(circle.len() > 1))?;
            for &node in nodes {
                let after = positions.after(node).iter().map(|&next| self.floors[next as usize]);
                let count = after.len() as f64;
                let given = match positions.mover(node) {
                    Mover::First => after.reduce(|one, other| [one[0].max(other[0]), one[1].min(other[1])]),
                    Mover::Second => after.reduce(|one, other| [one[0].min(other[0]), one[1].max(other[1])]),
                    Mover::Luck => after
                        .reduce(|one, other| [one[0] + other[0], one[1] + other[1]])
                        .map(|sums| [sums[0] / count, sums[1] / count]),
                    Mover::Nobody => None,
                };
                for (side, given) in given.into_iter().flatten().enumerate() {
                    let before = self.floors[node as usize][side];
                    has_risen |= self.note_rise(positions, node, side, given - before);
                    self.floors[node as usize][side] = before.max(given);
                }
            }
            // A lone node is looked at again only if it leads to itself.
            has_risen &= circle.len() > 1 || positions.after(nodes[0]).contains(&nodes[0]);
        }
        if has_risen {
            meter.spend(1)?;
        }
        Ok(has_risen)
    }

    /// Says whether a rise counts, and keeps the move that brought it about at the root.
    #[inline]
    fn note_rise(&mut self, positions: &Positions, node: u32, side: usize, rise: f64) -> bool {
        if node == ROOT && rise > self.rest && positions.mover(ROOT) == SIDES[side] {
            let floors = positions.after(ROOT).iter().map(|&next| self.floors[next as usize][side]).enumerate();
            self.choice = floors.rev().max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(edge, _)| edge);
        }
        rise > self.rest
    }

    /// Raises a side's floors to what it gets by playing on for ever, unless the others leave for a position that is
    /// sure to give it as much. Says whether any rose.
    fn stall(
        &mut self,
        positions: &Positions,
        circle: &[u32],
        side: usize,
        endless: f64,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let before: Vec<f64> = circle.iter().map(|&node| self.floors[node as usize][side]).collect();
        circle.iter().zip(&before).for_each(|(&node, floor)| self.floors[node as usize][side] = floor.max(endless));
        // These are hopes, which sink until each is borne out by the next move, whatever the luck.
        let mut has_sunk = true;
        while std::mem::take(&mut has_sunk) {
            meter.spend(circle.len().div_ceil(NODES_PER_EFFORT) as u64)?;
            for (&node, &floor) in circle.iter().zip(&before) {
                let after = positions.after(node).iter().map(|&next| self.floors[next as usize][side]);
                let given = after.reduce(if positions.mover(node) == SIDES[side] { f64::max } else { f64::min });
                let (hope, given) = (&mut self.floors[node as usize][side], given.map_or(floor, |it| it.max(floor)));
                has_sunk |= given < *hope;
                *hope = hope.min(given);
            }
        }
        let mut has_risen = false;
        for (&node, floor) in circle.iter().zip(before) {
            has_risen |= self.note_rise(positions, node, side, self.floors[node as usize][side] - floor);
        }
        Ok(has_risen)
    }
}
