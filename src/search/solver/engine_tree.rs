//! Any game as a [`Tree`], played by the engine.

use super::history::History;
use super::tree::{Bounds, Depth, Question, Tree, Value};
use crate::engine::{Key, Keys, Move, State};

pub(super) struct EngineTree<'a> {
    pub root: &'a State,
    /// The seat whose value is sought.
    pub root_seat: usize,
    pub history: History,
    pub keys: Keys,
}

impl<'a> EngineTree<'a> {
    pub fn new(root: &'a State, root_seat: usize) -> Self {
        Self { root, root_seat, history: History::new(root, root_seat), keys: Keys::new(root.game().rules()) }
    }

    /// What a finished game is worth.
    #[inline]
    pub fn value_at_end(&self, state: &State) -> Option<Value> {
        state.outcome().map(|outcome| Value::of(outcome.verdict(self.root_seat)))
    }
}

impl Tree for EngineTree<'_> {
    type Node = State;

    fn root(&self) -> State {
        self.root.clone()
    }

    fn root_seat_moves(&self, state: &State) -> bool {
        state.seat() == Some(self.root_seat)
    }

    /// An offer of a draw gains nothing, since it is accepted only when that suits the other seat.
    fn list_moves(&self, state: &State, moves: &mut Vec<Move>) {
        state.list_moves(moves);
        moves.retain(|&listed| listed != Move::OFFER);
    }

    fn play(&self, state: &State, chosen: Move, question: Question, child: &mut State) {
        child.clone_from(state);
        if self.history.may_forget(question) {
            child.apply_and_forget(chosen, &self.history.past)
        } else {
            child.apply(chosen)
        }
    }

    fn judge(&self, state: &State, question: Question) -> Bounds {
        match self.value_at_end(state) {
            Some(end) if question.attacker_wants(end) => Bounds::exactly(0),
            Some(_) => Bounds::HOPELESS,
            None => Bounds::at_least(1),
        }
    }

    fn key(&self, state: &State, question: Question, depth: Depth) -> Key {
        // A limit that the search cannot reach spoils no win that it finds, and it never makes one.
        let untimed = self.history.ends_in_time
            || self.history.may_forget(question) && u32::from(depth) < state.turns_before_limit(&self.history.past);
        self.keys.of(state, !untimed).with(question.code() << 1 | u64::from(untimed))
    }

    fn promise(&self, _: &State, _: Move, _: &State) -> u32 {
        0
    }

    fn bytes(&self, state: &State) -> usize {
        state.bytes()
    }
}
