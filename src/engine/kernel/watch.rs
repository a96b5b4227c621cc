//! A quick first look after each move. Most moves can end no game, and it spares them the checks.

use std::sync::Arc;

use super::mode::{Context, Mode, feature};
use super::position::Position;
use super::rows::{RowTrigger, Windows};
use super::tables::Traits;
use super::trials::{Connection, Test, Trial};
use crate::board::{Bits, Directions, Spot};
use crate::language::rules::{Condition, Ownership, Phase, Rules};

/// What a player's complete move must do for any check to come to hold.
pub(super) struct Watch<const W: usize> {
    rows: Rows,
    /// Arriving on one of these.
    spots: Bits<W>,
    /// Arriving next to the pieces in this slot of [`Position::joined`], by these steps.
    joined: Option<(usize, Directions)>,
    /// Capturing or promoting.
    counts: bool,
}

/// Making a row as long as the shortest that a check asks for.
enum Rows {
    Never,
    Windows(Windows),
    LineWords(RowTrigger),
}

impl<const W: usize> Watch<W> {
    pub fn new(rules: &Rules, traits: &Traits, phase: &Phase, player: usize, trials: &[Arc<Trial<W>>]) -> Self {
        let (side, everywhere) = (rules.sides[player], rules.board.spots().resized());
        let mut watch = Self { rows: Rows::Never, spots: Bits::EMPTY, joined: None, counts: false };
        let (mut shortest, mut directions) = (usize::MAX, Directions::NONE);
        for (check, trial) in phase.checks.iter().zip(trials) {
            match &check.condition {
                Condition::Captured(_) | Condition::Fewer { .. } => watch.counts = true,
                _ if check.only_for.is_some_and(|only| only != player) => {}
                Condition::Row(row) if !row.same_shape || rules.ownership == Ownership::Assigned => {
                    (shortest, directions) = (shortest.min(row.length), directions | row.directions);
                }
                Condition::Reach { region, .. } | Condition::Fill(region) => {
                    watch.spots |= region.seen_from(side).resized()
                }
                Condition::Row(_) | Condition::Connect { .. } => match &trial.test {
                    Test::Connect(Connection { items, directions, slot: Some(slot) }) if watch.joined.is_none() => {
                        watch.joined = Some((*slot, *directions));
                        watch.spots |= items[player][0];
                    }
                    _ => watch.spots = everywhere,
                },
                Condition::NoLegalMove => {}
            }
        }
        match directions {
            Directions::NONE => {}
            _ if W == 1 => watch.rows = Rows::Windows(Windows::new(&rules.board, shortest, directions)),
            _ if traits.has_line_words => watch.rows = Rows::LineWords(RowTrigger::new(shortest)),
            _ => watch.spots = everywhere,
        }
        watch
    }

    /// Whether a check may hold now that a piece of this color has arrived on `spot`.
    #[inline(always)]
    pub fn alerts<M: Mode>(&self, cx: Context<'_, W, M>, at: &Position<W>, color: usize, spot: Spot) -> bool {
        let row = match &self.rows {
            Rows::Windows(windows) if W == 1 => windows.pass_through(at.by_color[color].0[0], spot),
            Rows::LineWords(trigger) if W > 1 => trigger.fires(&at.lines[color], cx.line_index.of(spot)),
            _ => false,
        };
        let counts = cx.uses(feature::CAPTURES | feature::PROMOTION) && self.counts & at.turn.counts_changed;
        let joins = self.joined.is_some_and(
            #[inline(always)]
            |(slot, steps)| cx.adjacency(steps).of(spot).intersects(&at.joined[slot + color]),
        );
        row | counts | joins | self.spots.contains(spot)
    }
}
