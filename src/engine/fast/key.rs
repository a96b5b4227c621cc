//! Hashes of positions, the same for all mirror images.

use std::hash::{Hash, Hasher};

use super::causes::Tallies;
use super::lookahead::OffBoard;
use crate::board::{Bits, Spot};
use crate::engine::agenda::hash_of;
use crate::engine::turn::Turn;
use crate::engine::{Random, Stage, State, Step, mix};
use crate::rules::{MOST_SYMMETRIES, Past, Rules};

/// A hash of 128 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key {
    pub main: u64,
    pub check: u64,
}

impl Key {
    #[inline]
    pub fn of(image: u128) -> Self {
        Self { main: image as u64, check: (image >> 64) as u64 }
    }

    /// The key that also covers `word`.
    #[inline]
    pub fn with(self, word: u64) -> Self {
        let check = mix(self.main ^ word);
        Self { main: mix(self.check ^ check), check }
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.main);
    }
}

/// Makes the keys of a game of one or two players, and perhaps Chaos, in which nothing is hidden.
///
/// Each spot has a random number as each symmetry of the rules sees it. The exclusive or of these over a set of spots
/// is an *image* of the set, and the least of its images stands for all.
pub(crate) struct Keys {
    past: Past,
    players: usize,
    colors: usize,
    /// How many counters there are, in a game with effects.
    counters: Option<usize>,
    /// Whether it has cards or shuffled pieces.
    has_cards: bool,
    symmetries: usize,
    /// By spot, then by symmetry. The first is the identity.
    spots: Vec<u128>,
}

impl Keys {
    pub fn new(rules: &Rules) -> Self {
        let (maps, spots, mut random) = (rules.symmetries(), 0..rules.board.spot_count(), Random::new(0));
        let own: Vec<u128> =
            spots.clone().map(|_| u128::from(random.next()) << 64 | u128::from(random.next())).collect();
        let spots = spots.flat_map(|spot| maps.iter().map(move |map| map[spot])).map(|image| own[image]).collect();
        let counters = rules.effect_reach().exists.then_some(rules.counters.len());
        let players = rules.players.max(2);
        Self {
            past: Past::of(rules),
            players,
            colors: rules.colors.len(),
            counters,
            has_cards: rules.cards.is_some() || rules.shuffles.is_some(),
            symmetries: maps.len(),
            spots,
        }
    }

    pub fn symmetries(&self) -> usize {
        self.symmetries
    }

    /// A spot's number under each symmetry.
    #[inline]
    pub fn of_spot(&self, spot: Spot) -> &[u128] {
        &self.spots[spot * self.symmetries..][..self.symmetries]
    }

    /// A key of all that decides further play from an unfinished game, offers of a draw aside. Each part of the past
    /// counts only where a rule can ask for it. Without `timed`, the last phase's limits on turns are left out.
    pub fn of(&self, state: &State, timed: bool) -> Key {
        let (past, OffBoard { turn, reserves, moves_seen, boards_seen, tallies, origins, pending }) =
            (&self.past, state.machine.off_board());
        let Turn {
            stage,
            player,
            phase,
            moves_made,
            moves_allowed,
            turns,
            deadline,
            arrival,
            passes,
            last_mover,
            swapped,
            looming,
            ref captures,
            // `is_first` reads it.
            played_before: _,
            // It only tells whether an offer may be made.
            begun: _,
            // These only tell how much of the board the checks must look at.
            disturbed: _,
            counts_changed: _,
            end: _,
        } = *turn;
        let (stage, moving_piece, chaining) = match stage {
            Stage::Free => (0, None, false),
            Stage::Step(Step::JumpOn) => (1, Some(arrival.to()), false),
            Stage::Step(Step::Pick { chains }) => (2, Some(arrival.to()), chains),
            // It is the other player who answers.
            Stage::Step(Step::Answer { player: _ }) => (3, None, false),
            Stage::Over => (4, None, false),
            // The agenda tells who chooses.
            Stage::Step(Step::Effect { player: _ } | Step::Chance { .. }) => (5, None, false),
        };
        let phases_left = &past.phases[usize::from(phase)..];
        let Tallies { lull_ends, boards_left, turns_taken } = tallies.copied().unwrap_or_default();
        let boards_left = [boards_left[1..self.players].iter().fold(boards_left[0], |all, &board| mix(all) ^ board)];
        let agenda = if self.counters.is_some() { state.machine.agenda().key() } else { 0 };
        let memories = [
            if agenda == 0 { &[] } else { std::slice::from_ref(&agenda) },
            moves_seen,
            if phases_left.iter().any(|phase| phase.boards) { boards_seen } else { &[] },
            if phases_left.iter().any(|phase| phase.boards_left) { &boards_left[..] } else { &[] },
            if origins == 0 { &[] } else { std::slice::from_ref(&origins) },
        ];
        // What is remembered cannot be mirrored.
        let remembers = memories.iter().any(|hashes| !hashes.is_empty());
        let mut key = Key::of(match self.symmetries {
            _ if remembers => self.least_image::<1>(state, moving_piece),
            0..=2 => self.least_image::<2>(state, moving_piece),
            3..=8 => self.least_image::<8>(state, moving_piece),
            _ => self.least_image::<MOST_SYMMETRIES>(state, moving_piece),
        });
        if remembers {
            for hashes in memories {
                key = key.with(hashes.iter().fold(0, |sum: u64, &hash| sum.wrapping_add(mix(hash))));
            }
        }
        for by_color in reserves {
            for color in (0..self.colors).step_by(2) {
                key = key.with(pair(by_color[color], by_color[color + 1]));
            }
        }
        if let Some(counters) = self.counters {
            let ledger = state.machine.ledger();
            key = key.with(ledger.key(counters, self.players)).with(ledger.passed.into());
            if self.has_cards {
                key = key.with(hash_of(&(state.layout(), state.backs())));
            }
        }
        for counts in state.machine.counts().chunks(4) {
            key = key.with(counts.iter().fold(0, |word, &count| word << 16 | u64::from(count)));
        }
        if past.captures {
            key = key.with(pair(captures[0], captures[1]));
        }
        if timed || !turn.is_in_last_phase(past) {
            key = key.with(pair(turns, deadline));
            if tallies.is_some() {
                key = lull_ends.into_iter().fold(key, |key, end| key.with(end.into()));
            }
        }
        if past.own_turns > 0 {
            key = key.with(pair(turns_taken[0].min(past.own_turns), turns_taken[1].min(past.own_turns)));
        }
        for player in 2..self.players {
            key = key
                .with(pair(if past.captures { captures[player] } else { 0 }, turns_taken[player].min(past.own_turns)));
        }
        if pending != 0 {
            key = key.with(pending.into());
        }
        key.with(pair(moves_made, moves_allowed)).with(u64::from_le_bytes([
            stage | phase << 4,
            player,
            if turn.swap_is_open(past) { 2 + turns.min(2) as u8 } else { swapped.into() },
            (past.first_turn && turn.is_first()).into(),
            if phases_left[0].passes { passes } else { 0 },
            last_mover.filter(|_| past.last_mover).map_or(0, |player| player + 1),
            chaining.into(),
            looming.is_some().into(),
        ]))
    }

    /// The least image of the pieces, and of the spot of one that is in mid-move, under the first `N` symmetries.
    fn least_image<const N: usize>(&self, state: &State, moving_piece: Option<Spot>) -> u128 {
        let mut images = [0_u128; N];
        let mut add_plane = |first_spot: usize, words: &[u64]| {
            images.iter_mut().for_each(|image| *image = image.rotate_left(1));
            for (index, &word) in words.iter().enumerate() {
                for bit in Bits([word]).iter() {
                    let keys = self.of_spot(first_spot + 64 * index + bit);
                    images.iter_mut().zip(keys).for_each(|(image, key)| *image ^= key);
                }
            }
        };
        state.machine.visit_planes(&mut |words| add_plane(0, words));
        moving_piece.into_iter().for_each(|spot| add_plane(spot, &[1]));
        images.into_iter().take(self.symmetries).min().unwrap_or_default()
    }
}

fn pair(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}
