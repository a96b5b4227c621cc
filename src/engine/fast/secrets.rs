//! Hidden pieces: tries, and taking secrets out of a position.

use super::free_spots::FreeSpots;
use super::mode::Shared;
use super::position::Position;
use crate::board::Bits;
use crate::engine::{Event, Move, MoveKind, Occupant};
use crate::rules::{MAX_SEATS, UNLIMITED};

/// All by player. Games with secrets have assigned colors, so that is by color too.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Secrets<const W: usize> {
    /// The pieces that each has bumped into.
    pub bumped: [Bits<W>; MAX_SEATS],
    /// The choices of the round so far.
    pub choices: [Move; MAX_SEATS],
    /// What everyone can tell without knowing which moves were tries: how many complete moves aimed at a spot, the
    /// passes in a row, and who moved last.
    pub attempts: [u32; MAX_SEATS],
    pub public_passes: u8,
    pub public_last_mover: Option<u8>,
}

impl<const W: usize> Secrets<W> {
    pub const NONE: Self = Self {
        bumped: [Bits::EMPTY; MAX_SEATS],
        choices: [Move::PASS; MAX_SEATS],
        attempts: [0; MAX_SEATS],
        public_passes: 0,
        public_last_mover: None,
    };
}

impl<const W: usize> Position<W> {
    /// The pieces that a player cannot see, or without one, those that some player cannot.
    pub fn hidden_from(&self, cx: Shared<'_, W>, viewer: Option<usize>) -> Bits<W> {
        let cloaked = self.occupied & self.role(cx).cloaked;
        viewer.map_or(cloaked, |player| cloaked - self.by_color[player] - self.secrets.bumped[player])
    }

    /// Makes a move if it is a choice in a round or a try, and says whether it was.
    #[inline(never)]
    pub fn perform_in_secret(&mut self, cx: Shared<'_, W>, chosen: Move) -> bool {
        let role = self.role(cx);
        if role.simultaneous {
            self.choose_in_round(cx, chosen);
            return true;
        }
        if chosen == Move::PASS {
            self.secrets.public_passes = self.secrets.public_passes.saturating_add(1);
        }
        if chosen.kind() != MoveKind::Place {
            return false;
        }
        let blocked = self.occupied.contains(chosen.to());
        let is_complete = !(blocked && cx.rules.try_again);
        if is_complete {
            self.secrets.attempts[role.player] += 1;
            self.secrets.public_passes = 0;
            self.secrets.public_last_mover = Some(self.turn.player);
        }
        if blocked {
            self.report(cx, |at| Event::Bumped { piece: at.occupant(cx, chosen.to()), on: chosen.to() });
            self.secrets.bumped[role.player].insert(chosen.to());
            self.moves_seen.clear();
            (self.turn.passes, self.turn.begun) = (0, true);
            if is_complete && !self.judge_unmoved(cx) {
                self.count_move(cx, role);
            }
        }
        blocked
    }

    pub fn conceal(&mut self, cx: Shared<'_, W>, viewer: Option<usize>) {
        let others = move || (0..cx.players).filter(move |&player| Some(player) != viewer);
        others().for_each(|player| self.secrets.choices[player] = Move::PASS);
        self.cards.iter_mut().zip(&cx.rules.cards).for_each(|(cards, rules)| cards.conceal(viewer, rules));
        if !cx.rules.cloaks() {
            return;
        }
        for spot in self.hidden_from(cx, viewer).iter() {
            let Occupant { color, piece } = self.occupant(cx, spot);
            self.lift(cx, color, piece, spot);
        }
        for player in others() {
            self.secrets.bumped[player] = Bits::EMPTY;
            // What is not in sight might as well be in reserve.
            for (index, piece) in
                cx.rules.pieces.iter().enumerate().filter(|(_, piece)| piece.reserve[player] != UNLIMITED)
            {
                let in_sight = (self.by_color[player] & self.of_kind(cx, index)).len();
                self.reserves[index][player] =
                    (piece.reserve[player] + piece.start[player].len() as u32).saturating_sub(in_sight as u32);
            }
        }
        self.moves_seen.clear();
        self.boards_seen.clear();
        self.free_spots = FreeSpots::of((cx.spots - self.occupied).iter());
        self.rejoin(cx);
        let turn = &mut self.turn;
        (turn.arrival, turn.disturbed, turn.counts_changed) = (Move::PASS, true, false);
        (turn.passes, turn.last_mover) = (self.secrets.public_passes, self.secrets.public_last_mover);
        turn.begun = turn.awaits_answer() || turn.begun && viewer == Some(turn.player.into());
    }
}
