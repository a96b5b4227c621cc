//! Checks, compiled.

use std::collections::HashMap;
use std::sync::Arc;

use super::groups::GroupTest;
use super::rows::RowFinder;
use super::tables::Traits;
use crate::board::{Bits, Board, Directions};
use crate::rules::{Condition, Pattern, Phase, Region, Row, Rules};

/// A check of one phase.
pub(super) struct Goal<const W: usize> {
    pub test: Test<W>,
    /// Its place among the checks of its phase.
    pub index: u32,
    pub only_for: Option<usize>,
}

/// Regions are by player.
pub(super) enum Test<const W: usize> {
    Row {
        finder: Arc<RowFinder>,
        same_shape: bool,
    },
    Connect(Connection<W>),
    Reach {
        region: Vec<Bits<W>>,
        piece: Option<usize>,
    },
    Fill(Vec<Bits<W>>),
    Form(Arc<Places<W>>),
    Group(GroupTest<W>),
    /// The sets of small boards that make a row. A claim has the whole board looked at.
    Boards(Vec<u64>),
    Count(Count),
    Holds(crate::rules::Test),
    NoLegalMove {
        in_check: bool,
    },
}

pub(super) struct Connection<const W: usize> {
    /// By player.
    pub items: Vec<Vec<Bits<W>>>,
    pub directions: Directions,
    /// Where pieces never leave, a position keeps for each color the pieces that are joined to the first item. This is
    /// the slot of the first color.
    pub slot: Option<usize>,
}

/// Where a pattern can lie.
pub(super) struct Places<const W: usize> {
    pub all: Vec<Bits<W>>,
    /// By spot, the indices of those that cover it.
    pub through: Vec<Vec<u16>>,
}

impl<const W: usize> Places<W> {
    fn of(pattern: &Pattern, board: &Board) -> Self {
        let (places, mut through) = (pattern.places(board), vec![Vec::new(); board.spot_count()]);
        (0..).zip(&places).for_each(|(index, place)| place.iter().for_each(|&spot| through[spot].push(index)));
        Self { all: places.into_iter().map(Bits::from_iter).collect(), through }
    }
}

/// A condition that only a capture, a promotion or a finish can bring about.
pub(super) enum Count {
    Captured(u32),
    AllFinished,
    Fewer { than: u32, piece: Option<usize>, on_board_only: bool },
}

impl<const W: usize> Goal<W> {
    pub fn concerns(&self, player: usize) -> bool {
        self.only_for.is_none_or(|only| only == player)
    }

    /// Whether a player's move can make it hold. Only the mover gains pieces, but anyone can lose some.
    pub fn follows_moves_of(&self, player: usize) -> bool {
        match self.test {
            Test::NoLegalMove { .. } | Test::Boards(_) => false,
            Test::Count(_) | Test::Holds(_) => true,
            Test::Row { .. }
            | Test::Connect(_)
            | Test::Reach { .. }
            | Test::Fill(_)
            | Test::Form(_)
            | Test::Group(_) => self.concerns(player),
        }
    }
}

/// Compiles checks, and keeps what they share.
pub(super) struct GoalMaker<'a, const W: usize> {
    rules: &'a Rules,
    traits: &'a Traits,
    finders: HashMap<Row, Arc<RowFinder>>,
    places: HashMap<Pattern, Arc<Places<W>>>,
    pub connection_slots: usize,
}

impl<'a, const W: usize> GoalMaker<'a, W> {
    pub fn new(rules: &'a Rules, traits: &'a Traits) -> Self {
        Self { rules, traits, finders: HashMap::new(), places: HashMap::new(), connection_slots: 0 }
    }

    pub fn goals_of(&mut self, phase: &Phase) -> Vec<Arc<Goal<W>>> {
        let checks = (0..).zip(&phase.checks);
        checks
            .map(|(index, check)| Arc::new(Goal { test: self.test(&check.condition), index, only_for: check.only_for }))
            .collect()
    }

    fn test(&mut self, condition: &Condition) -> Test<W> {
        let (rules, traits) = (self.rules, self.traits);
        let by_player = |region: &Region| rules.sides.iter().map(|&side| region.seen_from(side).resized()).collect();
        match *condition {
            Condition::Row(row) => {
                let make =
                    || Arc::new(RowFinder::new(&rules.board, row.length, row.exactly, row.directions, traits.fast));
                Test::Row {
                    finder: Arc::clone(self.finders.entry(row).or_insert_with(make)),
                    same_shape: row.same_shape,
                }
            }
            Condition::Connect { ref items, directions } => {
                let slot = (traits.fast && !traits.pieces_leave).then_some(self.connection_slots);
                self.connection_slots += if slot.is_some() { rules.colors.len() } else { 0 };
                let items_at = |&side| items.iter().map(|item| item.seen_from(side).resized()).collect();
                Test::Connect(Connection { items: rules.sides.iter().map(items_at).collect(), directions, slot })
            }
            Condition::Reach { ref region, piece } => Test::Reach { region: by_player(region), piece },
            Condition::Fill(ref region) => Test::Fill(by_player(region)),
            Condition::Form(ref pattern) => {
                let make = || Arc::new(Places::of(pattern, &rules.board));
                Test::Form(Arc::clone(self.places.entry(pattern.clone()).or_insert_with(make)))
            }
            Condition::Group { ref goal, directions } => Test::Group(GroupTest::new(&rules.board, goal, directions)),
            Condition::BoardsInARow(length) => Test::Boards(rules.board.rows_of_small_boards(length)),
            Condition::AllFinished => Test::Count(Count::AllFinished),
            Condition::Captured(count) => Test::Count(Count::Captured(count)),
            Condition::Fewer { than, piece, on_board_only } => Test::Count(Count::Fewer { than, piece, on_board_only }),
            Condition::NoLegalMove => Test::NoLegalMove { in_check: false },
            Condition::Holds(ref test) => Test::Holds(test.clone()),
            Condition::Checkmated => Test::NoLegalMove { in_check: true },
        }
    }
}
