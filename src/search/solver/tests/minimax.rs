//! Minimax with no table and no knowledge of the rules.

use crate::engine::{Move, State};
use crate::search::solver::tree::Value;

/// Its methods give `None` once it has looked at too many positions.
pub struct Minimax {
    pub root_seat: usize,
    pub budget: u32,
}

pub fn after(state: &State, legal: Move) -> State {
    let mut next = state.clone();
    next.apply(legal);
    next
}

impl Minimax {
    pub fn value(&mut self, state: &State) -> Option<Value> {
        const DEEPEST: u32 = 200;
        for bar in [Value::Win, Value::Draw] {
            if self.forces(state, true, &|end| end >= bar, DEEPEST, true)? {
                return Some(bar);
            }
        }
        Some(Value::Loss)
    }

    /// Whether the winner can bring about this win or loss of the root seat within so many moves, offers aside.
    pub fn ends_within(&mut self, state: &State, end: Value, moves: u32) -> Option<bool> {
        self.forces(state, end == Value::Win, &|other| other == end, moves, false)
    }

    fn forces(
        &mut self,
        state: &State,
        for_hero: bool,
        wanted: &dyn Fn(Value) -> bool,
        depth: u32,
        whole: bool,
    ) -> Option<bool> {
        self.budget = self.budget.checked_sub(1)?;
        if let Some(outcome) = state.outcome() {
            return Some(wanted(Value::of(outcome.verdict(self.root_seat))));
        } else if depth == 0 {
            return (!whole).then_some(false);
        }
        let chooses = (state.seat() == Some(self.root_seat)) == for_hero;
        for legal in state.legal_moves().into_iter().filter(|&legal| whole || legal != Move::OFFER) {
            if self.forces(&after(state, legal), for_hero, wanted, depth - 1, whole)? == chooses {
                return Some(chooses);
            }
        }
        Some(!chooses)
    }
}
