//! The spots on stacks that would complete a row or a shape. Nobody can go there until the spot below is filled, so what
//! they are worth depends on their heights and on each other, which no tuple of pieces can tell.

use super::Aims;
use crate::rules::{Ownership, Rules};

const HIGHEST: usize = 7;
/// Threats are counted by their owner and by whether their height is odd, each up to two, and those of both apart.
const SORTS: u32 = 6;

#[derive(Clone)]
pub(super) struct Stacks {
    height: usize,
    /// By player, the places that they have to fill.
    places: [Vec<u64>; 2],
    /// By spot, its stack and its level.
    spots: Vec<(u8, u8)>,
    /// The spots of the first stack.
    first: u64,
    /// The index of the table of counts, after which comes that of a stack.
    table: usize,
}

impl Stacks {
    /// For a game of patterns on at most 64 spots of stacks. Its tables begin at this index.
    pub fn of(rules: &Rules, table: usize) -> Option<Self> {
        let (count, spots) = (rules.board.stack_count()?, rules.board.spot_count());
        let height = spots / count;
        if spots > 64 || height > HIGHEST || rules.ownership != Ownership::Assigned {
            return None;
        }
        let places = Aims::of(rules).map(|aims| {
            let places = aims.patterns.into_iter().flat_map(|(places, _)| places);
            places.map(|place| place.iter().fold(0, |mask, spot| mask | 1 << spot)).collect::<Vec<u64>>()
        });
        let first = (0..height).fold(0, |mask, level| mask | 1 << (level * count));
        let spots = (0..spots).map(|spot| ((spot % count) as u8, (spot / count) as u8)).collect();
        places.iter().any(|places| !places.is_empty()).then_some(Self { height, places, spots, first, table })
    }

    /// How many weights it has.
    pub fn size(&self) -> usize {
        3_usize.pow(SORTS) + (self.height << (2 * self.height))
    }

    /// Gives the index of each weight that applies, with the pieces of the players and all pieces on these spots.
    #[inline]
    pub fn look_up(&self, owned: [u64; 2], occupied: u64, mut found: impl FnMut(usize)) {
        let threats = [0, 1].map(|player| {
            let missing = self.places[player].iter().map(|place| place & !owned[player]);
            // Arithmetic in place of a test lets several places be looked at in one instruction.
            let all_if_none = |more: u64| ((more.wrapping_sub(1) & !more) >> 63).wrapping_neg();
            missing.fold(0, |all, rest| all | rest & all_if_none(rest & rest.wrapping_sub(1))) & !occupied
        });
        let (mut rest, mut counts) = (threats[0] | threats[1], [0; SORTS as usize]);
        while rest != 0 {
            let stack = self.first << self.spots[rest.trailing_zeros() as usize].0;
            let (mut own, mut code, mut sorts) = (rest & stack, 0, 0);
            // By the parity of a level, who has a threat lower down.
            let mut below = [0; 2];
            rest &= !stack;
            while own != 0 {
                let spot = own.trailing_zeros() as usize;
                let level = usize::from(self.spots[spot].1);
                let owners = (threats[0] >> spot & 1 | (threats[1] >> spot & 1) << 1) as usize;
                own &= own - 1;
                code |= owners << (2 * level);
                // The enemy's threat on a level of the other parity comes first, when the stack is filled in turn.
                let live = owners & !(below[!level & 1] >> 1 | below[!level & 1] << 1);
                sorts |= if live == 0 { 0 } else { 1 << (2 * (live - 1) + (level & 1)) };
                below[level & 1] |= owners;
            }
            counts.iter_mut().enumerate().for_each(|(sort, count)| *count += sorts >> sort & 1);
            let filled = ((occupied & stack).count_ones() as usize).min(self.height - 1);
            found(self.table + 3_usize.pow(SORTS) + (filled << (2 * self.height)) + code);
        }
        found(self.table + counts.iter().fold(0, |index, &count: &usize| 3 * index + count.min(2)));
    }
}
