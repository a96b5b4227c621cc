//! The seats that choose at the same time.

use crate::engine::{Game, State, View};

impl Game {
    /// Whether seats ever choose without seeing what the others have just chosen.
    pub(crate) fn has_rounds(&self) -> bool {
        let rules = self.rules();
        rules.phases.iter().any(|phase| phase.simultaneous) || rules.cards.as_ref().is_some_and(|cards| cards.at_once)
    }
}

impl State {
    /// The seats that are to choose before any of their choices is shown, each with the view that it will have. That is
    /// just the seat to move if its move is shown at once. Chaos and Chance are never among them.
    pub(crate) fn round(&self) -> Vec<(usize, View)> {
        let (mut state, mut round) = (self.clone(), Vec::new());
        while let Some(seat) = state.seat().filter(|_| !state.awaits_luck()) {
            round.push((seat, state.view(seat)));
            // No later seat can tell these moves apart, so any of them will do.
            let legal = state.legal_moves();
            let Some(&any) = legal.first().filter(|_| legal.iter().all(|&each| state.is_secret(each))) else { break };
            state.apply(any);
            if !state.holds_back_choice_of(seat) || round.iter().any(|&(chosen, _)| state.seat() == Some(chosen)) {
                break;
            }
        }
        round
    }

    /// Whether Chance or Chaos is to move.
    #[inline]
    pub(crate) fn awaits_luck(&self) -> bool {
        let rules = self.game().rules();
        self.seat().is_some_and(|seat| seat >= rules.players - usize::from(rules.chaos))
    }

    fn holds_back_choice_of(&self, player: usize) -> bool {
        match self.layout() {
            Some(layout) => layout.trick[player].is_some(),
            None => self.is_simultaneous() && self.phase().plays[player] && player < self.player(),
        }
    }
}
