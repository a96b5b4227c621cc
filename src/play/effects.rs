//! Puts what effects did into words.

use super::Narrator;
use crate::board::{Shape, Spot};
use crate::engine::{Event, News, Step, View};
use crate::language::english::{counted, with_article};
use crate::language::source::{capitalized, listed};
use crate::language::spelling::singular;
use crate::rules::Throw;

/// The words for one event. Those that have a spot are joined with others that have the same words.
pub(super) type Line = (String, Option<Spot>);

/// The events with each run of gains or losses of one counter made into one, with only the last seed of a sowing,
/// and without a turn that will not come or the chips that a bet tells of.
pub(super) fn condensed(events: &[Event], has_ended: bool) -> Vec<Event> {
    let mut kept: Vec<Event> = Vec::new();
    for (index, &event) in events.iter().enumerate() {
        let is_told = match (events[..index].last(), event) {
            (_, Event::GoesAgain { .. }) => has_ended,
            (
                Some(Event::Cards(News::Posted { .. } | News::WonPot { .. } | News::Spoke { chips: 1.., .. })),
                Event::Counted { .. },
            ) => true,
            _ => false,
        };
        if is_told {
            continue;
        }
        let last = kept.iter_mut().rfind(|earlier| !matches!(earlier, Event::Acted { .. }));
        match (last, event) {
            (
                Some(Event::Counted { player, counter, from, to }),
                Event::Counted { player: again, counter: same, to: now, .. },
            ) if (*player, *counter, *to > *from) == (again, same, now > *to) => *to = now,
            (Some(last @ Event::Dropped { .. }), Event::Dropped { .. }) => *last = event,
            _ => kept.push(event),
        }
    }
    kept
}

/// Whether the event after these is the doing of a rule, and not of the move itself.
pub(super) fn is_by_a_rule(earlier: &[Event], before: &View) -> bool {
    matches!(before.known().step(), Some(Step::Effect { .. } | Step::Chance { .. })) && !earlier.is_empty()
        || earlier.iter().any(|event| matches!(event, Event::Acted { .. }))
}

/// `4`, `5 and 3` where each is a move, or `8 (5 and 3)`. Coins are only added up. The view is that before the last die.
pub(super) fn roll_in_words(throw: Throw, before: &View) -> String {
    let (faces, total) = (throw.faces(), throw.total);
    let each = listed(faces.iter().map(u8::to_string), "and");
    match before.known().rolling() {
        _ if faces == [total] || before.game().rules().dice.each_is_a_move => each,
        Some((_, dice)) if dice.are_coins() => match faces.iter().sum::<u8>() {
            sum if sum == total => total.to_string(),
            sum => format!("{sum}, which counts as {total}"),
        },
        _ => format!("{total} ({each})"),
    }
}

impl Narrator<'_> {
    /// What an effect or a cost did. `None` for the events that say nothing, or that are told as for a move.
    pub(super) fn effect(&self, event: Event, before: &View) -> Option<Line> {
        let who = |player| self.label(before, before.known().seat_of(player));
        let line = match event {
            Event::Rolled { player, throw } => format!("{} rolls {}", who(player), roll_in_words(throw, before)),
            Event::Delayed { player, turns } => format!("{} will miss {}", who(player), counted(turns, "turn")),
            Event::Gathered { player, from, seeds } => {
                let verb = if self.game.board().shape() == Shape::Heaps { "takes" } else { "captures" };
                format!("{} {verb} {} from {}", who(player), counted(seeds, "seed"), self.spot(from))
            }
            Event::Finished { piece, from } => {
                format!("{} finishes from {}", capitalized(&self.piece(piece)), self.spot(from))
            }
            Event::Recalled { piece, from } => {
                format!("The {} on {} goes back to the reserve", self.piece(piece), self.spot(from))
            }
            Event::Cards(_)
            | Event::TurnedUp { .. }
            | Event::TurnedDown { .. }
            | Event::Lifted { .. }
            | Event::Dropped { .. }
            | Event::Displaced { .. } => return None,
            Event::Placed { piece, on } => {
                return Some((format!("{} appears on ", capitalized(&with_article(&self.piece(piece)))), Some(on)));
            }
            Event::Removed { piece, on } => return Some((format!("Removes the {} on ", self.piece(piece)), Some(on))),
            Event::Converted { piece, on, color } => {
                return Some((format!("{} takes over the {} on ", self.color(color), self.piece(piece)), Some(on)));
            }
            Event::Moved { piece, from, to } => {
                format!("The {} goes from {} to {}", self.piece(piece), self.spot(from), self.spot(to))
            }
            Event::Counted { player, counter, from, to } => {
                let (name, change) = (&self.game.rules().counters[counter].name, to.abs_diff(from));
                let noun = if change == 1 { singular(name) } else { name.clone() };
                format!("{} {} {change} {noun}, and has {to}", who(player), if to > from { "gains" } else { "loses" })
            }
            Event::GoesAgain { player } => format!("{} goes again", who(player)),
            Event::Skipped { player } => format!("{} is skipped", who(player)),
            Event::Reversed => "The order of play is reversed".to_owned(),
            Event::Out { player, statement } => {
                let (headings, text) = self.game.written_rules().nth(statement)?;
                format!("{} is out: \"{headings}{text}\"", who(player))
            }
            // A rotation is a choice, which tells itself.
            Event::Acted { .. } | Event::Turned { .. } => return None,
            Event::Took { .. } | Event::Became { .. } | Event::Claimed { .. } | Event::Completed { .. } => return None,
            Event::Bumped { .. } | Event::Collided { .. } | Event::Stalemate { .. } => return None,
        };
        Some((line, None))
    }
}
