//! From a position to a [`Setup`], and back.

use super::causes::Tallies;
use super::free_spots::FreeSpots;
use super::general::Marks;
use super::mode::{Shared, feature};
use super::position::Position;
use super::secrets::Secrets;
use crate::engine::{Ending, Occupant, Setup, Stage, Step};
use crate::rules::Ruling;

impl<const W: usize> Position<W> {
    pub fn setup(&self, cx: Shared<'_, W>) -> Setup {
        let Self {
            turn,
            occupied,
            ref reserves,
            secrets: Secrets { bumped, choices, attempts, public_passes, public_last_mover },
            marks:
                Marks {
                    unmoved,
                    castling,
                    crossed,
                    passer,
                    doomed,
                    came_from,
                    trail,
                    becoming,
                    has_changed,
                    origins: _,
                    origins_key: _,
                },
            tallies: Tallies { lull_ends, boards_left, turns_taken },
            ledger,
            ref agenda,
            claims,
            ref counts,
            ref cards,
            ref backs,
            // `occupant` reads these.
            by_color: _,
            by_kind: _,
            // These are history.
            moves_seen: _,
            boards_seen: _,
            // These follow from the rest, or last only while a move is made.
            hash: _,
            kinds: _,
            free_spots: _,
            lines: _,
            joined: _,
            probing: _,
            events: _,
        } = *self;
        let spots = 0..cx.rules.board.spot_count();
        let first_on = |spot| Occupant {
            color: (0..cx.colors).find(|&it| self.by_color[it].contains(spot)).unwrap_or(0),
            ..self.occupant(cx, spot)
        };
        Setup {
            cells: spots.clone().map(|spot| occupied.contains(spot).then(|| first_on(spot))).collect(),
            counts: counts.clone(),
            origins: spots.map(|spot| self.marks.origin(spot)).collect(),
            reserves: (0..cx.colors).map(|color| reserves[..cx.pieces].iter().map(|it| it[color]).collect()).collect(),
            turn,
            claims,
            unmoved: unmoved.resized(),
            castling: castling.resized(),
            passer: (!crossed.is_empty()).then(|| (passer.into(), crossed.resized())),
            doomed: doomed.resized(),
            came_from: came_from.map(usize::from),
            trail: trail.resized(),
            becoming: becoming.map(|(into, jumps_on)| (into.into(), jumps_on)),
            has_changed,
            lull_ends,
            boards_left,
            turns_taken,
            bumped: bumped.map(|spots| spots.resized()),
            choices,
            attempts,
            public_passes,
            public_last_mover,
            ledger,
            agenda: agenda.clone(),
            cards: cards.as_ref().map(|cards| Box::new(cards.layout.clone())),
            backs: backs.clone(),
        }
    }

    pub fn set_up(&mut self, cx: Shared<'_, W>, setup: &Setup) {
        let Setup {
            ref cells,
            ref counts,
            ref origins,
            ref reserves,
            turn,
            claims,
            unmoved,
            castling,
            passer,
            doomed,
            came_from,
            trail,
            becoming,
            has_changed,
            lull_ends,
            boards_left,
            turns_taken,
            bumped,
            choices,
            attempts,
            public_passes,
            public_last_mover,
            ledger,
            ref agenda,
            ref cards,
            ref backs,
        } = *setup;
        while let Some(spot) = self.occupied.first() {
            let Occupant { color, piece } = self.occupant(cx, spot);
            self.lift(cx, color, piece, spot);
        }
        if cx.uses(feature::SHARING) {
            for (index, &count) in counts.iter().enumerate() {
                (0..count).for_each(|_| self.put(cx, index / cx.spot_count, 0, index % cx.spot_count));
            }
        } else {
            self.counts.clone_from(counts);
            for (spot, Occupant { color, piece }) in (0..).zip(cells).filter_map(|(spot, cell)| Some((spot, (*cell)?)))
            {
                self.put(cx, color, piece, spot);
            }
        }
        self.free_spots = FreeSpots::of((cx.spots - self.occupied).iter());
        for (color, by_kind) in reserves.iter().enumerate() {
            self.reserves.iter_mut().zip(by_kind).for_each(|(by_color, &count)| by_color[color] = count);
        }
        (self.turn, self.ledger, self.agenda) = (turn, ledger, agenda.clone());
        (self.turn.disturbed, self.turn.counts_changed) = (true, false);
        self.tallies = Tallies { lull_ends, boards_left, turns_taken };
        self.claims = claims;
        self.cards.iter_mut().zip(cards).for_each(|(cards, layout)| cards.layout.clone_from(layout));
        self.backs.clone_from(backs);
        self.secrets =
            Secrets { bumped: bumped.map(|it| it.resized()), choices, attempts, public_passes, public_last_mover };

        self.marks = Marks::NONE;
        if cx.uses(feature::GENERAL_PIECES) {
            self.keep_castling(cx, castling.resized());
            let marks = &mut self.marks;
            origins.iter().enumerate().for_each(|(spot, &origin)| marks.set_origin(spot, origin));
            (marks.unmoved, marks.doomed, marks.has_changed) = (unmoved.resized(), doomed.resized(), has_changed);
            if let Some((passer, crossed)) = passer {
                (marks.passer, marks.crossed) = (passer as u16, crossed.resized());
            }
            // It also tells that a chain is in hand, to the games that do not ask where it came from.
            let chains = matches!(turn.stage, Stage::Step(Step::JumpOn | Step::Pick { chains: true }));
            marks.came_from = came_from.or(chains.then(|| turn.arrival.to())).map(|spot| spot as u16);
            marks.trail = trail.resized();
            marks.becoming = becoming.map(|(into, jumps_on)| (into as u8, jumps_on));
        }

        self.rejoin(cx);
        self.moves_seen.clear();
        self.boards_seen.clear();
        self.record_board(cx);
        if turn.stage == Stage::Free || turn.awaits_answer() {
            self.turn.stage = Stage::Free;
            self.count_position(cx, self.role(cx));
            self.turn.stage = turn.stage;
        }
        self.forget_history(cx);
    }

    /// Starts the history of the cards anew.
    pub fn forget_history(&mut self, cx: Shared<'_, W>) {
        self.cards.iter_mut().for_each(|cards| cards.history.entries.clear());
        self.begin_history(cx);
    }

    pub fn judge_setup(&mut self, cx: Shared<'_, W>, tests: bool) {
        if self.turn.stage != Stage::Free || tests && self.test_last_move(cx) {
            self.settle_fully(cx);
            return;
        }
        let is_new_turn = self.turn.moves_made == 0;
        if tests && is_new_turn {
            self.try_lulls(self.role(cx));
        }
        if is_new_turn && (self.turn.looming.is_some() || tests && self.turn.turns >= self.turn.deadline) {
            self.stalemate_after_turn(cx);
        } else if let Some(cause) = self.turn.looming {
            self.stalemate(cx, cause);
        }
        self.settle_fully(cx);
    }

    pub fn end_as(&mut self, cx: Shared<'_, W>, ending: Ending) {
        let (ruling, players) = match ending {
            Ending::Check { index, player } => (Some(self.phase(cx).checks[index as usize].ruling), 1 << player),
            Ending::Rule { index, player } => (self.phase(cx).reactions[index as usize].verdict(), 1 << player),
            Ending::LastLeft { .. } => (Some(Ruling::Wins), self.teams_left(cx)),
            Ending::Stalemate { .. } | Ending::Lull(_) | Ending::Agreement | Ending::TooManyEffects => (None, 0),
        };
        match ending {
            Ending::Stalemate { cause, ranking: _ } => self.decide_stalemate(cx, cause),
            _ => self.end(self.outcome_of(cx, ruling.unwrap_or(Ruling::Draws), players), ending),
        }
        self.seal_outcome(cx);
    }

    /// Tries the checks and the tests for a stalemate for whoever has just moved, and says whether a check ended the game.
    fn test_last_move(&mut self, cx: Shared<'_, W>) -> bool {
        let (player, turns, tallies) = (self.turn.player, self.turn.turns, self.tallies);
        if self.turn.moves_made == 0 {
            let plays = |&other: &usize| self.phase(cx).plays[other];
            let mover = (player.into()..cx.players).chain(0..player.into()).rfind(plays).unwrap_or(0);
            (self.turn.player, self.turn.turns) = (mover as u8, turns.saturating_sub(1));
            let simultaneous = self.phase(cx).simultaneous;
            for other in (0..cx.players).filter(|&other| other == mover || simultaneous) {
                self.tallies.turns_taken[other] = tallies.turns_taken[other].saturating_sub(1);
            }
        }
        let role = self.role(cx);
        let has_ended = if role.simultaneous { self.judge_round(cx) } else { self.judge_unmoved(cx) };
        if has_ended {
            return true;
        }
        self.close_move(cx, role, false);
        (self.turn.player, self.turn.turns, self.tallies) = (player, turns, tallies);
        false
    }
}
