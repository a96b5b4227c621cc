//! Chance's cards and shuffled pieces. They are dealt without anyone asking, and told with the move that called for them.

use super::{Seen, Sighting};
use crate::engine::{Entry, Game, Move, MoveKind, State};
use crate::rules::Hands;

/// Whether a move deals a card or a piece.
pub(crate) fn is_a_deal(chosen: Move) -> bool {
    matches!(chosen.kind(), MoveKind::Deal | MoveKind::DealPiece)
}

/// Whether Chance is to deal.
pub(crate) fn awaits_a_deal(state: &State) -> bool {
    state.awaits_chance() && state.rolling().is_none()
}

/// Whether what Chance is to deal belongs to the move before. The first card of a later deal does not.
pub(crate) fn is_dealing(state: &State) -> bool {
    let has_begun = |entries: &[Entry]| entries.iter().any(|entry| matches!(entry, Entry::Made { .. }));
    awaits_a_deal(state) && state.history().is_none_or(|history| has_begun(history.of_deal()))
}

/// Who sees the hands of a game that has cards.
pub(crate) fn hands_of(game: &Game) -> Option<Hands> {
    game.rules().cards.as_ref().map(|cards| cards.hands)
}

/// Whether some seat may know what another does not. Of hands that are face down, all know the same.
pub(crate) fn seats_have_secrets(game: &Game) -> bool {
    game.has_secrets() && hands_of(game) != Some(Hands::FaceDown)
}

/// Joins each move with the deals that follow from it.
#[derive(Default)]
pub(crate) struct Joiner(Option<Sighting>);

impl Joiner {
    /// Takes one audience's next sighting, and gives the whole once nothing more is to be dealt.
    pub fn join(&mut self, next: Sighting) -> Option<Sighting> {
        let whole = match self.0.take() {
            Some(mut first) => {
                first.events.extend(next.events);
                first.phase_ends.extend(next.phase_ends);
                Sighting { after: next.after, ..first }
            }
            None => next,
        };
        self.0 = Some(whole);
        self.0.take_if(|whole| !is_dealing(whole.after.known()))
    }

    /// What is waiting for more to be dealt.
    pub fn unfinished(&self) -> Option<&Sighting> {
        self.0.as_ref()
    }
}

impl Sighting {
    /// Whether it is of nothing but dealing.
    pub fn is_a_deal(&self) -> bool {
        matches!(self.seen, Seen::Move(chosen) if is_a_deal(chosen))
    }
}
