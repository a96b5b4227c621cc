//! Moves as they happen, and how much of each a seat gets to see.

use crate::board::{Shape, SpotSet};
use crate::engine::{Game, Move, MoveKind, State, View};
use crate::language::source::excerpt;

/// Who is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    /// Someone from whom nothing is hidden.
    AllSeeing,
    Seat(usize),
    /// All the seats at once.
    Public,
}

impl Audience {
    pub fn view(self, state: &State) -> View {
        match self {
            Self::AllSeeing => state.revealed(),
            Self::Seat(seat) => state.view(seat),
            Self::Public => state.public_view(),
        }
    }
}

/// The move at an index of a list, if it is legal, or else a message that names it.
pub(crate) fn listed_move(state: &State, index: usize, text: &str) -> Result<Move, String> {
    state.parse_move(text).map_err(|reason| format!("move {}, `{}`, is illegal: {reason}", index + 1, excerpt(text)))
}

/// A position that reports what each move does.
pub(crate) struct Timeline {
    state: State,
    /// The seats that have chosen in this simultaneous round, and their choices.
    round: Vec<(usize, Move)>,
}

/// A move that was made, secrets and all.
pub(crate) struct Event {
    before: State,
    after: State,
    seat: usize,
    chosen: Move,
    /// All the choices of the simultaneous round that this move completed.
    round: Vec<(usize, Move)>,
}

/// As much of an [`Event`] as an [`Audience`] may know.
pub(crate) struct Sighting {
    pub before: View,
    pub after: View,
    pub seat: usize,
    pub seen: Seen,
}

pub(crate) enum Seen {
    /// Only that a move was made.
    Secret,
    Move(Move),
    /// A try that bumped into a hidden piece.
    Blocked(Move),
    /// The choices of a whole simultaneous round, with their seats.
    Round(Vec<(usize, Move)>),
}

impl Timeline {
    pub fn new(game: &Game) -> Self {
        Self { state: game.start(), round: Vec::new() }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Makes a legal move, when nobody needs to hear of it. It returns the round that it completes, if any.
    pub fn advance(&mut self, legal: Move) -> Vec<(usize, Move)> {
        let clock = |state: &State| (state.turn().phase, state.turn().turns, state.outcome());
        let before = clock(&self.state);
        if self.state.phase().simultaneous {
            self.round.extend(self.state.seat().map(|seat| (seat, legal)));
        }
        self.state.apply(legal);
        if clock(&self.state) == before { Vec::new() } else { std::mem::take(&mut self.round) }
    }

    /// Makes a legal move.
    pub fn play(&mut self, legal: Move) -> Event {
        let before = self.state.clone();
        let round = self.advance(legal);
        Event { seat: before.seat().unwrap_or(0), before, after: self.state.clone(), chosen: legal, round }
    }
}

impl Event {
    /// The seat that moved.
    pub(super) fn seat(&self) -> usize {
        self.seat
    }

    /// Whether it was a placement or a try on a cloaked spot.
    pub(super) fn is_cloaked(&self) -> bool {
        !self.before.phase().simultaneous && self.before.is_secret(self.chosen)
    }

    /// Whether it was a try that bumped into a hidden piece.
    pub(super) fn is_bump(&self) -> bool {
        self.is_cloaked() && self.before.is_blocked(self.chosen)
    }

    /// Whether it completed a simultaneous round, or began a phase that lifts a cloak.
    pub(super) fn reveals_to_all(&self) -> bool {
        !self.round.is_empty() || !self.before.phase().cloaked.is_subset(&self.after.phase().cloaked)
    }

    /// What an audience learns. Of another seat's free try that is nothing, not even that it was made.
    pub fn seen_by(&self, audience: Audience) -> Option<Sighting> {
        let is_privy = audience == Audience::AllSeeing || audience == Audience::Seat(self.seat);
        let is_hidden = self.before.is_secret(self.chosen) && !is_privy && self.after.outcome().is_none();
        let seen = match (is_hidden, self.is_bump()) {
            _ if !self.round.is_empty() => Seen::Round(self.round.clone()),
            (true, true) if self.before.game().rules().try_again => return None,
            (true, _) => Seen::Secret,
            (false, true) => Seen::Blocked(self.chosen),
            (false, false) => Seen::Move(self.chosen),
        };
        Some(Sighting { before: audience.view(&self.before), after: audience.view(&self.after), seat: self.seat, seen })
    }
}

impl Sighting {
    /// The spots to mark as the last move. A placement on a hash is plain to see without.
    pub fn spots(&self) -> SpotSet {
        let is_hash = self.after.game().rules().board.shape() == Shape::Hash;
        let spots = |chosen: Move| match chosen.kind() {
            MoveKind::Travel => SpotSet::single(chosen.from()) | SpotSet::single(chosen.to()),
            MoveKind::Place if is_hash => SpotSet::EMPTY,
            MoveKind::Place | MoveKind::Pick => SpotSet::single(chosen.to()),
            _ => SpotSet::EMPTY,
        };
        match &self.seen {
            Seen::Secret => SpotSet::EMPTY,
            Seen::Move(chosen) => spots(*chosen),
            Seen::Blocked(tried) => SpotSet::single(tried.to()),
            Seen::Round(round) => round.iter().fold(SpotSet::EMPTY, |all, &(_, chosen)| all | spots(chosen)),
        }
    }

    /// The same, but without the words for the audience's own secret move, which others might overlook.
    pub fn discreet(self) -> Self {
        let is_secret = matches!(self.seen, Seen::Move(chosen) if self.before.known().is_secret(chosen));
        if is_secret && self.after.outcome().is_none() { Self { seen: Seen::Secret, ..self } } else { self }
    }
}
