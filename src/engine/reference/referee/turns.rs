//! From one move to the next: complete moves, turns, offers, the swap and phases.

use std::collections::BTreeSet;

use super::super::Due;
use super::Referee;
use crate::engine::{Ending, Event, Move, MoveKind, Outcome};
use crate::rules::Phase;

/// What each phase counts anew.
#[derive(Default)]
pub(super) struct Tally {
    pub turns: u32,
    /// The latest turns that took nothing.
    pub quiet_turns: u32,
    /// Who has passed since anyone did anything else.
    pub have_passed: BTreeSet<usize>,
    /// Who has finished a turn.
    pub has_played: BTreeSet<usize>,
    pub has_repeated: bool,
}

/// How far the turn has got.
#[derive(Default)]
pub(super) struct Turn {
    pub moves_made: u32,
    pub moves_allowed: u32,
    /// Whether it has had an offer or a try.
    pub begun: bool,
    /// Everyone's captures when it began.
    captures_before: u32,
}

impl Referee<'_> {
    /// Makes a legal move, and says what it did.
    pub fn play(&mut self, chosen: Move) -> Vec<Event> {
        self.position.events.clear();
        if self.position.phase.simultaneous {
            self.choose(chosen)
        } else {
            self.play_in_turn(chosen)
        }
        std::mem::take(&mut self.position.events)
    }

    fn play_in_turn(&mut self, chosen: Move) {
        match chosen.kind() {
            MoveKind::Place if !self.position.is_empty(chosen.to()) => self.bump(chosen),
            MoveKind::Place | MoveKind::Travel => {
                self.remember_moves(vec![chosen]);
                self.tally.have_passed.clear();
                self.last_mover = Some(self.position.player);
                self.position.arrive(chosen);
                self.carry_on();
            }
            MoveKind::Pick => {
                self.position.pick(chosen.to());
                self.carry_on();
            }
            MoveKind::Pass => {
                self.remember_moves(vec![chosen]);
                self.tally.have_passed.insert(self.position.player);
                self.complete_move(true);
            }
            MoveKind::Swap => {
                let color = self.position.player;
                self.swapped = true;
                self.tally.have_passed.clear();
                self.end_turn();
                // The same color is to move, from the other seat.
                self.begin_turn(color);
                self.look_for_stalemate();
            }
            MoveKind::Offer => {
                self.turn.begun = true;
                self.ask_after(self.position.player);
            }
            MoveKind::Agree => {
                let Due::Answer(player) = self.position.due else { panic!("no answer is due") };
                self.ask_after(player);
            }
            MoveKind::Stop => todo!(),
            MoveKind::Refuse => self.position.due = Due::Move,
        }
    }

    /// Puts the offer of a draw to the next player, or draws the game if all have agreed.
    fn ask_after(&mut self, player: usize) {
        let rules = self.position.rules;
        let next = (player + 1) % (rules.players - usize::from(rules.chaos));
        if next == self.position.player {
            self.finish(Outcome::draw(rules.players), Ending::Agreement);
        } else {
            self.position.due = Due::Answer(next);
        }
    }

    /// After an arrival or a pick, completes the move unless there is more to do.
    fn carry_on(&mut self) {
        self.remember_board();
        let is_complete = match self.position.due {
            Due::Move => true,
            Due::Jump(_) => self.legal_moves().is_empty(),
            Due::Pick { .. } => false,
            Due::Answer(_) | Due::Nothing => unreachable!("no piece leads to these"),
        };
        if is_complete {
            self.complete_move(false);
        }
    }

    pub(super) fn complete_move(&mut self, ends_turn: bool) {
        self.position.due = Due::Move;
        self.turn.moves_made += 1;
        self.try_checks();
        if self.end.is_some() {
            return;
        }
        if ends_turn || self.turn.moves_made == self.turn.moves_allowed {
            self.end_turn();
        }
        self.look_for_stalemate();
    }

    pub(super) fn end_turn(&mut self) {
        let (player, players) = (self.position.player, self.position.rules.players);
        let was_quiet = self.position.captures.iter().sum::<u32>() == self.turn.captures_before;
        self.tally.turns += 1;
        self.tally.quiet_turns = if was_quiet { self.tally.quiet_turns + 1 } else { 0 };
        self.tally.has_played.insert(player);
        self.begin_turn(self.first_to_play((player + 1) % players));
    }

    fn begin_turn(&mut self, player: usize) {
        self.position.player = player;
        self.turn = Turn {
            moves_made: 0,
            moves_allowed: self.position.phase.moves_per_turn,
            begun: false,
            captures_before: self.position.captures.iter().sum(),
        };
    }

    pub(super) fn begin_phase(&mut self, index: usize) {
        let rules = self.position.rules;
        // All fields are named, so that a new one does not compile until it has been thought about.
        let phase @ Phase {
            moves_per_turn: _,
            seconds_per_turn: _,
            plays: _,
            simultaneous: _,
            locked: _,
            cloaked: _,
            options: _,
            bans: _,
            checks: _,
            stalemates: _,
        } = &rules.phases[index];
        (self.phase, self.position.phase, self.tally) = (index, phase, Tally::default());
        let is_first_turn = self.history.moves.is_empty() && !self.has_begun;
        self.has_begun = !is_first_turn;
        self.history.moves.clear();
        self.begin_turn(self.first_to_play(0));
        if let Some(moves) = rules.first_turn_moves.filter(|_| is_first_turn) {
            self.turn.moves_allowed = moves;
        }
        self.look_for_stalemate();
    }

    /// All the players in their order, beginning with this one.
    pub(super) fn players_from(&self, first: usize) -> impl Iterator<Item = usize> + use<> {
        (first..self.position.rules.players).chain(0..first)
    }

    /// Those who take turns in this phase.
    pub(super) fn playing(&self) -> impl Iterator<Item = usize> {
        self.players_from(0).filter(|&player| self.position.phase.plays[player])
    }

    fn first_to_play(&self, from: usize) -> usize {
        self.players_from(from).find(|&player| self.position.phase.plays[player]).expect("somebody plays")
    }
}
