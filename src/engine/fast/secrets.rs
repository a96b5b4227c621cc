//! Hidden pieces: tries, taking secrets out of a position, and making them up again.

use super::free_spots::FreeSpots;
use super::mode::Shared;
use super::position::Position;
use crate::board::Bits;
use crate::engine::{Event, Move, MoveKind, Occupant, Random};
use crate::rules::{MAX_SEATS, UNLIMITED};

/// How often to look for a board on which the game would not have ended already.
const ATTEMPTS_TO_IMAGINE: usize = 40;

/// All by player. Games with secrets have assigned colors, so that is by color too.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Secrets<const W: usize> {
    /// The pieces that each has bumped into.
    bumped: [Bits<W>; MAX_SEATS],
    /// The choices of the round so far.
    pub choices: [Move; MAX_SEATS],
    /// What everyone can tell without knowing which moves were tries: how many complete moves aimed at a spot, the
    /// passes in a row, and who moved last.
    attempts: [u32; MAX_SEATS],
    pub public_passes: u8,
    public_last_mover: Option<u8>,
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

    pub fn imagine(&mut self, cx: Shared<'_, W>, viewer: Option<usize>, random: &mut Random) {
        let others = move || (0..cx.players).filter(move |&player| Some(player) != viewer);
        let (role, phase) = (self.role(cx), self.phase(cx));
        if role.simultaneous {
            for player in others().filter(|&player| player < role.player && phase.plays[player]) {
                self.turn.player = player as u8;
                self.secrets.choices[player] = self.choose_from_list(cx, random);
            }
            self.turn.player = role.player as u8;
        }
        if role.cloaked.is_empty() {
            return;
        }
        let (occupied, reserves, secrets) = (self.occupied, self.reserves, self.secrets);
        for attempts_left in (0..ATTEMPTS_TO_IMAGINE).rev() {
            others().for_each(|player| self.imagine_moves_of(cx, player, random));
            if attempts_left == 0 || !self.any_check_holds(cx) && self.anyone_can_move(cx) {
                break;
            }
            for spot in (self.occupied - occupied).iter() {
                let Occupant { color, piece } = self.occupant(cx, spot);
                self.lift(cx, color, piece, spot);
            }
            (self.reserves, self.secrets) = (reserves, secrets);
        }
    }

    /// Plays a player's unseen moves again, at random.
    fn imagine_moves_of(&mut self, cx: Shared<'_, W>, player: usize, random: &mut Random) {
        let role = self.role_of(cx, player);
        let started: usize = cx.rules.pieces.iter().map(|piece| piece.start[player].len()).sum();
        for unseen in self.by_color[player].len()..started + self.secrets.attempts[player] as usize {
            let held = || (0..cx.pieces).filter(|&piece| self.reserves[piece][player] > 0);
            let Some(piece) = held().nth(random.below(held().count())) else { return };
            let stock = role.stocks.iter().find(|stock| stock.first.piece() == piece);
            let mut spots = role.cloaked & stock.map_or(cx.spots, |stock| stock.allowed);
            spots -= if cx.rules.try_again || unseen < started {
                self.occupied
            } else {
                self.by_color[player] | self.secrets.bumped[player]
            };
            if spots.is_empty() {
                continue;
            }
            let spot = cx.nth_spot(&spots, random.below(spots.len()));
            if self.occupied.contains(spot) {
                self.secrets.bumped[player].insert(spot);
            } else {
                self.draw(Move::place(player, piece, spot));
                self.put(cx, player, role.kinds[piece].promotion(spot).unwrap_or(piece), spot);
            }
        }
    }
}
