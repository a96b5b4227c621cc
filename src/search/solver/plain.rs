//! Any game as a [`Tree`], played by the engine.

use super::history::{History, swap_is_open};
use super::key::{Key, SpotKeys};
use super::symmetry::MOST_SYMMETRIES;
use super::tree::{Bounds, Depth, Question, Tree, Worth};
use crate::board::Bits;
use crate::engine::{Move, Stage, State, Step, mix};

pub(super) struct Plain<'a> {
    pub root: &'a State,
    /// The seat whose value is sought.
    pub hero: usize,
    pub history: History,
    pub spot_keys: SpotKeys,
}

impl<'a> Plain<'a> {
    pub fn new(root: &'a State, hero: usize) -> Self {
        Self { root, hero, history: History::new(root, hero), spot_keys: SpotKeys::new(root.game().rules()) }
    }

    /// What a finished game is worth.
    #[inline]
    pub fn worth(&self, state: &State) -> Option<Worth> {
        state.outcome().map(|outcome| Worth::of(outcome.verdict(self.hero)))
    }

    /// A key of all that decides further play. Without `timed`, the limits on turns of the last phase are left out.
    pub fn position_key(&self, state: &State, timed: bool) -> Key {
        let (rules, turn, history) = (state.game().rules(), state.turn(), &self.history);
        let memories = [state.lookahead().moves_seen(), history.banned_boards(state)];
        // What is remembered cannot be mirrored.
        let remembers = memories.iter().any(|hashes| !hashes.is_empty());
        let mut key = Key::of(match self.spot_keys.symmetries() {
            _ if remembers => self.least_image::<1>(state),
            0..=2 => self.least_image::<2>(state),
            3..=8 => self.least_image::<8>(state),
            _ => self.least_image::<MOST_SYMMETRIES>(state),
        });
        if remembers {
            for hashes in memories {
                key = key.with(hashes.iter().fold(0, |sum: u64, &hash| sum.wrapping_add(mix(hash))));
            }
        }
        for piece in 0..rules.pieces.len() {
            for color in (0..rules.colors.len()).step_by(2) {
                key = key.with(pair(state.reserve(color, piece), state.reserve(color + 1, piece)));
            }
        }
        if history.counts_captures {
            key = key.with(pair(turn.captures[0], turn.captures[1]));
        }
        if timed || !history.in_last_phase(state) {
            key = key.with(pair(turn.turns, turn.deadline));
        }
        key.with(pair(turn.moves_made, turn.moves_allowed)).with(self.turn_flags(state))
    }

    /// The small facts about whose move it is, each only where a rule can ask for it.
    fn turn_flags(&self, state: &State) -> u64 {
        let turn = state.turn();
        let opening = turn.turns == 0 && !turn.played_before && state.game().rules().first_turn_moves.is_some();
        u64::from_le_bytes([
            match turn.stage {
                Stage::Free => 0,
                Stage::Step(Step::JumpOn) => 1,
                Stage::Step(Step::Pick { .. }) => 2,
                Stage::Step(Step::Answer { .. }) => 3,
                Stage::Over => 4,
            } | turn.phase << 4,
            turn.player,
            if swap_is_open(state) { 2 + turn.turns as u8 } else { turn.swapped.into() },
            opening.into(),
            if state.phase().stalemate_when_all_pass().is_some() { turn.passes } else { 0 },
            turn.last_mover.filter(|_| self.history.asks_who_moved_last).map_or(0, |player| player + 1),
            (turn.stage == Stage::Step(Step::Pick { chains: true })).into(),
            turn.looming.is_some().into(),
        ])
    }

    /// The least image of the pieces under the first `N` symmetries.
    fn least_image<const N: usize>(&self, state: &State) -> u128 {
        let mut images = [0_u128; N];
        let mut add_plane = |first_spot: usize, words: &[u64]| {
            images.iter_mut().for_each(|image| *image = image.rotate_left(1));
            for (index, &word) in words.iter().enumerate() {
                for bit in Bits([word]).iter() {
                    let keys = self.spot_keys.of(first_spot + 64 * index + bit);
                    images.iter_mut().zip(keys).for_each(|(image, key)| *image ^= key);
                }
            }
        };
        state.lookahead().visit_planes(&mut |words| add_plane(0, words));
        if matches!(state.turn().stage, Stage::Step(Step::JumpOn) | Stage::Step(Step::Pick { .. })) {
            add_plane(state.turn().arrival.to(), &[1]);
        }
        images.into_iter().take(self.spot_keys.symmetries()).min().unwrap_or_default()
    }
}

fn pair(high: u32, low: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

impl Tree for Plain<'_> {
    type Node = State;

    fn root(&self) -> State {
        self.root.clone()
    }

    fn hero_moves(&self, state: &State) -> bool {
        state.seat() == Some(self.hero)
    }

    /// An offer of a draw gains nothing, since it is accepted only when that suits the other seat.
    fn list_moves(&self, state: &State, moves: &mut Vec<Move>) {
        state.list_moves(moves);
        moves.retain(|&listed| listed != Move::OFFER);
    }

    fn play(&self, state: &State, chosen: Move, question: Question, child: &mut State) {
        child.clone_from(state);
        if self.history.may_forget(question) {
            self.history.apply_and_forget(child, chosen)
        } else {
            child.apply(chosen)
        }
    }

    fn judge(&self, state: &State, question: Question) -> Bounds {
        match self.worth(state) {
            Some(end) if question.attacker_wants(end) => Bounds::exactly(0),
            Some(_) => Bounds::HOPELESS,
            None => Bounds::at_least(1),
        }
    }

    fn key(&self, state: &State, question: Question, depth: Depth) -> Key {
        // A limit that the search cannot reach spoils no win that it finds, and it never makes one.
        let untimed = self.history.may_forget(question) && u32::from(depth) < self.history.turns_left(state);
        self.position_key(state, !untimed).with(question.code() << 1 | u64::from(untimed))
    }

    fn promise(&self, _: &State, _: Move, _: &State) -> u32 {
        0
    }

    fn bytes(&self, state: &State) -> usize {
        let remembered = state.lookahead().moves_seen().len() + state.lookahead().boards_seen().len();
        // A remembered hash comes with up to eight words of filter, and a growing list with room to spare.
        2048 + 16 * state.game().rules().board.spot_count() + 96 * remembered
    }
}
