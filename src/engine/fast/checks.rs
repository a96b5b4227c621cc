//! Testing the checks.
//!
//! No check held before a move, or the game would have ended. So as a rule only the arrived piece needs looking at.

use super::goals::{Connection, Count, Goal, Test};
use super::mode::{Context, Mode, Shared, feature};
use super::position::Position;
use super::roles::Role;
use crate::board::{Bits, Spot};
use crate::engine::{Ending, Move};
use crate::rules::Ruling;

impl<const W: usize> Position<W> {
    /// Tests the checks after a complete placement or travel, and says whether one ended the game.
    #[inline(always)]
    pub fn judge_arrival<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, arrival: Move) -> bool {
        if self.turn.disturbed || cx.has(feature::MOVING | feature::CAPTURES) && cx.traits.checks_everywhere {
            return self.judge_whole_board(cx.shared(), Some(arrival.to()));
        }
        if !role.watch.alerts(cx, self, arrival.color(), arrival.to()) {
            return false;
        }
        let Some((outcome, ending)) = role.watch.proves else { return cx.routines.test_goals(cx.tables, self, role) };
        self.end(outcome, ending);
        true
    }

    /// Tests the checks on the piece that has arrived, and says whether one ended the game.
    #[inline(always)]
    pub fn test_goals<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>) -> bool {
        let (color, piece, spot) = (self.turn.arrival.color(), self.turn.arrival.piece(), self.turn.arrival.to());
        let counts_changed = std::mem::take(&mut self.turn.counts_changed);
        for goal in &role.goals {
            let mut player = role.player;
            let holds = match &goal.test {
                Test::Row { finder, same_shape: false } => finder.passes_through(&self.by_color[color], spot),
                Test::Row { finder, .. } => {
                    finder.passes_through(&(self.own(cx, player) & self.of_kind(cx, piece)), spot)
                }
                Test::Connect(connection) => self.connects(cx, connection, player, color, spot),
                Test::Reach { region, piece: wanted } => {
                    region[player].contains(spot) && wanted.is_none_or(|wanted| wanted == piece)
                }
                Test::Fill(region) => region[player].is_subset(&self.by_color[color]),
                Test::Form(places) => {
                    let is_filled = |&index: &u16| places.all[usize::from(index)].is_subset(&self.by_color[color]);
                    cx.has(feature::PATTERNS) && places.through[spot].iter().any(is_filled)
                }
                Test::Group(test) => M::IS_GENERAL && self.completes_group(cx.shared(), test, color, spot),
                Test::Boards(_) => false,
                Test::Count(count) if counts_changed => {
                    let mut holds = false;
                    for step in 0..cx.players {
                        player = role.player + step - if role.player + step < cx.players { 0 } else { cx.players };
                        holds = goal.concerns(player) && self.count_holds(cx, count, player);
                        if holds {
                            break;
                        }
                    }
                    holds
                }
                Test::Count(_) | Test::Holds(_) | Test::NoLegalMove { .. } => false,
            };
            if holds {
                self.end_by_check(cx, goal.index, player);
                return true;
            }
        }
        false
    }

    /// Tests the checks after a complete move that changed no piece, and says whether one ended the game.
    pub fn judge_unmoved(&mut self, cx: Shared<'_, W>) -> bool {
        (self.turn.disturbed | cx.traits.checks_everywhere) && self.judge_whole_board(cx, None)
    }

    /// `it` is where the mover's piece arrived.
    #[inline(never)]
    pub fn judge_whole_board(&mut self, cx: Shared<'_, W>, it: Option<Spot>) -> bool {
        (self.turn.disturbed, self.turn.counts_changed) = (false, false);
        let mover = usize::from(self.turn.player);
        for goal in &cx.goals[usize::from(self.turn.phase)] {
            let holds = |&player: &usize| self.holds_with(cx, goal, player, it.filter(|_| player == mover));
            if let Some(player) = (mover..cx.players).chain(0..mover).find(holds) {
                self.end_by_check(cx, goal.index, player);
                return self.turn.end.is_some() || self.judge_whole_board(cx, it);
            }
        }
        self.rejoin(cx);
        false
    }

    pub fn any_check_holds(&self, cx: Shared<'_, W>) -> bool {
        cx.goals[usize::from(self.turn.phase)]
            .iter()
            .any(|goal| (0..cx.players).any(|player| self.holds(cx, goal, player)))
    }

    /// Whether a check holds for a player anywhere on the board. `with no legal move` is tested elsewhere.
    pub fn holds(&self, cx: Shared<'_, W>, goal: &Goal<W>, player: usize) -> bool {
        self.holds_with(cx, goal, player, None)
    }

    fn holds_with(&self, cx: Shared<'_, W>, goal: &Goal<W>, player: usize, it: Option<Spot>) -> bool {
        let own = self.own(cx, player);
        let mut by_color = cx.colors_of(player).map(|color| self.by_color[color]);
        goal.concerns(player)
            && !self.ledger.is_out(player)
            && match &goal.test {
                Test::Row { finder, same_shape } => {
                    let has_row = |set: Bits<W>| set.iter().any(|spot| finder.passes_through(&set, spot));
                    if *same_shape {
                        (0..cx.pieces).any(|piece| has_row(own & self.of_kind(cx, piece)))
                    } else {
                        by_color.any(has_row)
                    }
                }
                Test::Connect(Connection { items, directions, .. }) => by_color.any(|set| {
                    let mut starts = set & items[player][0];
                    std::iter::from_fn(|| {
                        let group = cx.adjacency(*directions).flood_shared(starts.first()?, set);
                        starts -= group;
                        Some(group)
                    })
                    .any(|group| touches_all(&group, &items[player]))
                }),
                Test::Reach { region, piece } => {
                    region[player].intersects(&piece.map_or(own, |piece| own & self.of_kind(cx, piece)))
                }
                Test::Fill(region) => by_color.any(|set| region[player].is_subset(&set)),
                Test::Form(places) => by_color.any(|set| places.all.iter().any(|place| place.is_subset(&set))),
                Test::Group(test) => cx.colors_of(player).any(|color| self.has_group(cx, test, color)),
                Test::Boards(rows) => rows.iter().any(|row| row & !self.claims.by_player[player] == 0),
                Test::Count(count) => self.count_holds(cx, count, player),
                Test::Holds(test) => {
                    let role = self.role_of(cx, player);
                    let to_move =
                        player == usize::from(self.turn.player) || role.simultaneous && self.is_playing(cx, player);
                    self.passes(cx, test, role, to_move, it)
                }
                Test::NoLegalMove { .. } => false,
            }
    }

    #[inline(always)]
    fn count_holds<M: Mode>(&self, cx: Context<'_, W, M>, count: &Count, player: usize) -> bool {
        match *count {
            Count::AllFinished => {
                M::IS_GENERAL
                    && self.ledger.finished[player] > 0
                    && self.own(cx, player).is_empty()
                    && self.reserve_total(cx, player, None) == 0
            }
            Count::Captured(least) => self.turn.captures[player] >= least,
            Count::Fewer { than, piece, on_board_only } => {
                let mut pieces = self.own(cx, player);
                if let Some(piece) = piece {
                    pieces &= self.of_kind(cx, piece);
                }
                let on_board = self.head_count(cx, Some(player), pieces) as u64;
                on_board < than.into()
                    && (on_board_only || on_board + self.reserve_total(cx, player, piece) < than.into())
            }
        }
    }

    /// Whether the piece that has arrived on `spot` completes a connection.
    #[inline(always)]
    fn connects<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        connection: &Connection<W>,
        player: usize,
        color: usize,
        spot: Spot,
    ) -> bool {
        let (items, steps, own) =
            (&connection.items[player], cx.adjacency(connection.directions), self.by_color[color]);
        if let Some(slot) = connection.slot {
            // Each piece is flooded once in a game: when it is first joined to the first item.
            let joined = &mut self.joined[slot + color];
            if !(items[0].contains(spot) | steps.of(spot).intersects(joined)) {
                return false;
            }
            *joined |= steps.flood(spot, own - *joined);
            if !touches_all(joined, &items[1..]) {
                return false;
            }
            if items.len() == 2 {
                return true;
            }
        }
        touches_all(&own, items) && touches_all(&steps.flood(spot, own), items)
    }

    /// Works out again which pieces are joined to the first item of each connection.
    pub fn rejoin(&mut self, cx: Shared<'_, W>) {
        for goal in &cx.goals[usize::from(self.turn.phase)] {
            let Test::Connect(Connection { items, directions, slot: Some(slot) }) = &goal.test else { continue };
            for color in 0..cx.neutral {
                let (own, mut joined) = (self.by_color[color], Bits::EMPTY);
                while let Some(start) = ((own & items[if cx.assigned { color } else { 0 }][0]) - joined).first() {
                    joined |= cx.adjacency(*directions).flood_shared(start, own);
                }
                self.joined[slot + color] = joined;
            }
        }
    }

    /// A check that puts a player out may leave the game going on.
    #[inline(always)]
    pub fn end_by_check<M: Mode>(&mut self, cx: Context<'_, W, M>, index: u32, player: usize) {
        let check = &self.phase(cx).checks[index as usize];
        if M::IS_GENERAL && check.ruling == Ruling::Out {
            self.put_out(cx.shared(), player, check.statement);
            return self.record_board(cx);
        }
        let outcome = self.outcome_of(cx, check.ruling, 1 << player);
        self.end(outcome, Ending::Check { index, player: player as u8 });
    }
}

#[inline(always)]
fn touches_all<const W: usize>(set: &Bits<W>, items: &[Bits<W>]) -> bool {
    for item in items {
        if !item.intersects(set) {
            return false;
        }
    }
    true
}
