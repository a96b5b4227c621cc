//! A quick first look after each move. Most moves can end no game, and it spares them the checks.

use std::sync::Arc;

use super::goals::{Connection, Goal, Test};
use super::mode::{Context, Mode, feature};
use super::position::Position;
use super::rows::{LONGEST_TRIGGER, RowShifts, RowTrigger, Windows};
use super::scoring::outcome_of;
use super::tables::Traits;
use crate::board::{Bits, Directions, Spot};
use crate::engine::{Ending, Outcome};
use crate::rules::{Condition, Ownership, Phase, Row, Rules};

/// What a player's complete move must do for any check to come to hold.
pub(super) struct Watch<const W: usize> {
    pub rows: Rows,
    /// Arriving on one of these.
    spots: Bits<W>,
    /// Arriving next to the pieces in this slot of [`Position::joined`], by these steps.
    joined: Option<(usize, Directions)>,
    /// How the game ends at an alert, if that can only mean that the player's one check holds.
    pub proves: Option<(Outcome, Ending)>,
    /// Capturing or promoting.
    counts: bool,
}

/// Making a row as long as the shortest that a check asks for.
pub(super) enum Rows {
    Never,
    Shifts(RowShifts),
    Windows(Windows),
    LineWords(RowTrigger),
}

impl<const W: usize> Watch<W> {
    pub fn new(rules: &Rules, traits: &Traits, phase: &Phase, player: usize, goals: &[Arc<Goal<W>>]) -> Self {
        let (side, everywhere) = (rules.sides[player], rules.board.spots().resized());
        let mut watch = Self { rows: Rows::Never, spots: Bits::EMPTY, joined: None, proves: None, counts: false };
        let (mut shortest, mut directions) = (usize::MAX, Directions::NONE);
        for (check, goal) in phase.checks.iter().zip(goals) {
            match &check.condition {
                Condition::Captured(_) | Condition::Fewer { .. } | Condition::AllFinished => watch.counts = true,
                _ if check.only_for.is_some_and(|only| only != player) => {}
                Condition::Row(row) if !row.same_shape || rules.ownership == Ownership::Assigned => {
                    (shortest, directions) = (shortest.min(row.length), directions | row.directions);
                }
                Condition::Reach { region, .. } | Condition::Fill(region) => {
                    watch.spots |= region.seen_from(side).resized()
                }
                Condition::Row(_) | Condition::Connect { .. } | Condition::Form(_) => match &goal.test {
                    Test::Connect(Connection { items, directions, slot: Some(slot) }) if watch.joined.is_none() => {
                        watch.joined = Some((*slot, *directions));
                        watch.spots |= items[player][0];
                    }
                    _ => watch.spots = everywhere,
                },
                // With such a check, the whole board is looked at after every move.
                Condition::Holds(_) => {}
                Condition::Group { .. } => watch.spots = everywhere,
                Condition::NoLegalMove | Condition::Checkmated | Condition::BoardsInARow(_) => {}
            }
        }
        match directions {
            Directions::NONE => {}
            _ if W == 1 => {
                let windows = || Rows::Windows(Windows::new(&rules.board, shortest, directions));
                watch.rows = RowShifts::new(&rules.board, shortest, directions).map_or_else(windows, Rows::Shifts);
            }
            _ if traits.has_line_words => watch.rows = Rows::LineWords(RowTrigger::new(shortest)),
            _ => watch.spots = everywhere,
        }
        let mut watched = phase.checks.iter().zip(goals).filter(|(_, goal)| goal.follows_moves_of(player));
        if let (Some((check, goal)), None) = (watched.next(), watched.next())
            && let Condition::Row(Row { length: 2..=LONGEST_TRIGGER, exactly: false, same_shape: false, directions }) =
                check.condition
            && (W == 1 || directions == Directions::ANY)
            && !watch.has_spots()
            && !rules.swap
        {
            let outcome = outcome_of(rules, false, check.ruling, 1 << player);
            watch.proves = Some((outcome, Ending::Check { index: goal.index, player: player as u8 }));
        }
        watch
    }

    pub fn has_spots(&self) -> bool {
        !self.spots.is_empty()
    }

    /// Whether a check may hold now that a piece of this color has arrived on `spot`.
    #[inline(always)]
    pub fn alerts<M: Mode>(&self, cx: Context<'_, W, M>, at: &Position<W>, color: usize, spot: Spot) -> bool {
        let mut alert = match &self.rows {
            Rows::Shifts(shifts) if W == 1 => shifts.finds_row(at.by_color[color].0[0]),
            Rows::Windows(windows) if W == 1 => windows.pass_through(at.by_color[color].0[0], spot),
            Rows::LineWords(trigger) if W > 1 => trigger.fires(&at.lines[color], cx.line_index.of(spot)),
            _ => false,
        };
        if cx.has(feature::CAPTURES | feature::PROMOTION) {
            alert |= self.counts & at.turn.counts_changed;
        }
        if cx.has(feature::WATCHED_SPOTS) {
            alert |= self.spots.contains(spot);
            if let Some((slot, steps)) = self.joined {
                alert |= cx.adjacency(steps).of(spot).intersects(&at.joined[slot + color]);
            }
        }
        alert
    }
}
