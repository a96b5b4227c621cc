//! How much of a move a seat gets to see.

use super::timeline::{Audience, Played};
use crate::board::{Shape, Spot, SpotSet};
use crate::engine::{Event, Move, MoveKind, Occupant, Stalemate, UNSEEN, View};

/// As much of a move as an [`Audience`] may know.
pub(crate) struct Sighting {
    pub before: View,
    pub after: View,
    pub seat: usize,
    pub seen: Seen,
    /// What happened to pieces in sight.
    pub events: Vec<Event>,
    /// The phases that gave way to another, in order.
    pub phase_ends: Vec<PhaseEnd>,
}

pub(crate) enum Seen {
    /// Not even that a move was made.
    Nothing,
    /// Only that a move was made.
    Secret,
    /// A card that the audience does not see is [`UNSEEN`].
    Move(Move),
    /// A try that bumped into a hidden piece.
    Blocked(Move),
    /// The choices of a whole simultaneous round, with their seats.
    Round(Vec<(usize, Move)>),
}

pub(crate) struct PhaseEnd {
    pub phase: usize,
    /// Why it ended and in which player's turn, unless that could tell of pieces that are still hidden.
    pub cause: Option<(Stalemate, usize)>,
}

impl Played {
    /// What an audience learns, if anything.
    pub fn seen_by(&self, audience: Audience) -> Option<Sighting> {
        let game = self.before.game();
        let (before, after) = (audience.view(&self.before), audience.view(&self.after));
        let sees_all = after.hides_nothing();
        let is_privy = sees_all || audience == Audience::Seat(self.seat);
        let seen = match (self.before.is_secret(self.chosen) && !is_privy, self.is_bump()) {
            // That a card is dealt to a seat, or leaves its hand, does not mean that the seat sees it.
            _ if game.deck().is_some() => match sees_all || self.before.shows_card(self.chosen, after.viewer()) {
                true => Seen::Move(self.chosen),
                false => Seen::Move(self.chosen.with_card(UNSEEN)),
            },
            _ if !self.round.is_empty() => Seen::Round(self.round.clone()),
            (true, true) if game.has_free_tries() => Seen::Nothing,
            (true, _) => Seen::Secret,
            (false, true) => Seen::Blocked(self.chosen),
            (false, false) => Seen::Move(self.chosen),
        };
        // Each event is let through by a reason of its own, so that a new kind cannot leak unseen.
        let is_in_sight =
            |spot| sees_all || !self.before.cloaked().contains(spot) || is_privy && spot == self.chosen.to();
        let (mut events, mut phase_ends) = (Vec::new(), Vec::new());
        for &event in &self.events {
            match event {
                // Dice and seeds are never hidden.
                Event::Rolled { .. }
                | Event::Delayed { .. }
                | Event::Lifted { .. }
                | Event::Dropped { .. }
                | Event::Gathered { .. } => events.push(event),
                Event::Finished { from, .. } | Event::Recalled { from, .. } => {
                    events.extend(is_in_sight(from).then_some(event))
                }
                Event::Moved { from, to, piece: _ } | Event::Displaced { from, to, piece: _ } => {
                    events.extend((is_in_sight(from) && is_in_sight(to)).then_some(event))
                }
                Event::Placed { on, .. }
                | Event::Took { on, .. }
                | Event::Became { on, .. }
                | Event::Removed { on, .. }
                | Event::Converted { on, .. }
                | Event::Bumped { on, .. }
                | Event::Collided { on, .. } => events.extend(is_in_sight(on).then_some(event)),
                // No game with effects has cloaks, and with cards all see the counters and which rules act.
                Event::Acted { .. }
                | Event::Counted { .. }
                | Event::Turned { .. }
                | Event::GoesAgain { .. }
                | Event::Skipped { .. }
                | Event::Reversed
                | Event::Out { .. } => events.push(event),
                Event::Cards(news) => events.extend(
                    game.rules()
                        .cards
                        .iter()
                        .map(|rules| Event::Cards(if sees_all { news } else { news.seen_by(after.viewer(), rules) })),
                ),
                // Nobody knows a face-down piece before all do.
                Event::TurnedUp { .. } | Event::TurnedDown { .. } => events.push(event),
                // No game with cloaks has claims.
                Event::Claimed { .. } | Event::Completed { .. } => events.push(event),
                Event::Stalemate { cause, phase, player } => {
                    let cause = (sees_all || self.after.cloaked().is_empty()).then_some((cause, player));
                    phase_ends.extend((phase + 1 < game.phase_count()).then_some(PhaseEnd { phase, cause }));
                }
            }
        }
        let is_news = !matches!(seen, Seen::Nothing) || !phase_ends.is_empty();
        is_news.then_some(Sighting { before, after, seat: self.seat, seen, events, phase_ends })
    }
}

impl Sighting {
    /// The spots to mark as the last move. A placement on a hash is plain to see without.
    pub fn spots(&self) -> SpotSet {
        let board = self.after.game().board();
        let is_hash = board.shape() == Shape::Hash && board.cut().is_none();
        let spots = |chosen: Move| match chosen.kind() {
            MoveKind::Deal | MoveKind::Card | MoveKind::Choose | MoveKind::Bet | MoveKind::DealPiece => SpotSet::EMPTY,
            MoveKind::Flip | MoveKind::Sow | MoveKind::Take | MoveKind::Finish => SpotSet::single(chosen.to()),
            MoveKind::Travel => SpotSet::single(chosen.from()) | SpotSet::single(chosen.to()),
            MoveKind::Place if chosen.pose().is_some() => self.after.game().targets(chosen).into_iter().collect(),
            MoveKind::Place if is_hash => SpotSet::EMPTY,
            MoveKind::Place | MoveKind::Pick => SpotSet::single(chosen.to()),
            MoveKind::Option | MoveKind::Rotate | MoveKind::Roll => SpotSet::EMPTY,
            MoveKind::Pass | MoveKind::Swap | MoveKind::Offer | MoveKind::Agree | MoveKind::Refuse | MoveKind::Stop => {
                SpotSet::EMPTY
            }
        };
        match &self.seen {
            Seen::Nothing | Seen::Secret => SpotSet::EMPTY,
            Seen::Move(chosen) => spots(*chosen) | self.stops(),
            Seen::Blocked(tried) => SpotSet::single(tried.to()),
            Seen::Round(round) => round.iter().fold(SpotSet::EMPTY, |all, &(_, chosen)| all | spots(chosen)),
        }
    }

    /// In a race, where pieces were taken on to.
    fn stops(&self) -> SpotSet {
        let stop = |event: &Event| if let Event::Moved { to, .. } = *event { Some(to) } else { None };
        self.events.iter().filter(|_| self.after.game().rules().has_tracks()).filter_map(stop).collect()
    }

    /// The pair that was turned up, and at once turned back or captured.
    pub fn glimpsed(&self) -> Vec<(Spot, Occupant)> {
        let in_pairs = self.after.game().rules().shuffles.as_ref().is_some_and(|shuffles| shuffles.in_pairs);
        let gone = |event: &Event| match *event {
            Event::TurnedDown { piece, on } | Event::Took { piece, on, .. } if in_pairs => Some((on, piece)),
            _ => None,
        };
        self.events.iter().filter_map(gone).collect()
    }

    /// Whether it is of a die.
    pub fn is_a_die(&self) -> bool {
        matches!(self.seen, Seen::Move(chosen) if chosen.kind() == MoveKind::Roll)
    }

    /// The same sighting, but without the words for the audience's own secret move, which others might overlook.
    /// Its cards are on the screen anyway.
    pub fn discreet(self) -> Self {
        let is_secret = matches!(self.seen, Seen::Move(chosen) if self.before.known().is_secret(chosen));
        if is_secret && self.after.outcome().is_none() && self.after.game().deck().is_none() {
            Self { seen: Seen::Secret, events: Vec::new(), ..self }
        } else {
            self
        }
    }
}
