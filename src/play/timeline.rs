//! Moves as they happen.

use crate::engine::{Event, Game, Move, MoveKind, News, State, View};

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

/// The seat to move, but in place of Chance the one for which it rolls or deals.
pub(crate) fn acting_seat(state: &State) -> Option<usize> {
    state.player_served().filter(|_| state.awaits_chance()).map(|player| state.seat_of(player)).or(state.seat())
}

/// Whether some dice of a roll have fallen, and others have yet to.
pub(crate) fn is_in_mid_roll(state: &State) -> bool {
    state.rolling().is_some() && !state.dice().is_empty()
}

/// A position that reports what each move does.
pub(crate) struct Timeline {
    state: State,
    /// The seats that have chosen in this simultaneous round, and their choices.
    round: Vec<(usize, Move)>,
}

/// A move that was made, secrets and all. Its positions are [stills](State::still).
pub(crate) struct Played {
    pub(super) before: State,
    pub(super) after: State,
    /// The seat that moved, or for which Chance did.
    pub(super) seat: usize,
    pub(super) chosen: Move,
    /// All the choices of the simultaneous round that this move completed.
    pub(super) round: Vec<(usize, Move)>,
    pub(super) events: Vec<Event>,
}

impl Timeline {
    pub fn new(game: &Game) -> Self {
        Self { state: game.start(), round: Vec::new() }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Makes a legal move, when nobody needs to hear of it.
    pub fn advance(&mut self, legal: Move) {
        self.keep_round(legal, State::apply);
    }

    /// Makes a legal move.
    pub fn play(&mut self, legal: Move) -> Played {
        let before = self.state.still();
        let (events, round) = self.keep_round(legal, State::apply_reporting);
        Played {
            seat: acting_seat(&before).unwrap_or(0),
            before,
            after: self.state.still(),
            chosen: legal,
            round,
            events,
        }
    }

    /// Has a move made, and returns what that gives and the round that it completes, if any.
    fn keep_round<T>(&mut self, legal: Move, make: fn(&mut State, Move) -> T) -> (T, Vec<(usize, Move)>) {
        let clock = |state: &State| (state.phase_index(), state.turns_played(), state.outcome());
        let before = clock(&self.state);
        if self.state.is_simultaneous() {
            self.round.extend(self.state.seat().map(|seat| (seat, legal)));
        }
        let made = make(&mut self.state, legal);
        (made, if clock(&self.state) == before { Vec::new() } else { std::mem::take(&mut self.round) })
    }
}

impl Played {
    /// Whether it was a placement or a try on a cloaked spot.
    pub(super) fn is_cloaked(&self) -> bool {
        self.chosen.kind() == MoveKind::Place && !self.before.is_simultaneous() && self.before.is_secret(self.chosen)
    }

    /// Whether it was a try that bumped into a hidden piece.
    pub(super) fn is_bump(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Bumped { .. }))
    }

    /// In a game with secrets, whether it brought some card to someone's sight, and if so whether that was only the card
    /// which its player chose to show.
    pub(super) fn shows_cards(&self) -> Option<bool> {
        let is_own = |card| self.chosen.kind() == MoveKind::Card && self.chosen.card() == card;
        let shown = self.events.iter().filter(|_| self.before.game().has_secrets()).filter_map(|event| match *event {
            Event::Cards(News::Played { card, .. } | News::Discarded { card, .. } | News::Staked { card, .. }) => {
                Some(is_own(card))
            }
            Event::Cards(News::Dealt { .. } | News::Shown { .. } | News::Passed(_)) => Some(false),
            _ => None,
        });
        shown.reduce(|all, more| all && more)
    }

    /// Whether it completed a simultaneous round, or began a phase that lifts a cloak.
    pub(super) fn reveals_to_all(&self) -> bool {
        !self.round.is_empty() || !self.before.cloaked().is_subset(self.after.cloaked())
    }
}
