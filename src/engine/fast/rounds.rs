//! `Simultaneous`: choices are held back until all have chosen.

use super::mode::{Shared, feature};
use super::position::Position;
use super::scoring::with_partners;
use crate::engine::random::mix;
use crate::engine::{Ending, Event, Move, MoveKind, Occupant, Stalemate};
use crate::rules::{MAX_SEATS, Power, Ruling};

impl<const W: usize> Position<W> {
    pub fn choose_in_round(&mut self, cx: Shared<'_, W>, chosen: Move) {
        let role = self.role(cx);
        self.secrets.choices[role.player] = chosen;
        if usize::from(role.next) > role.player {
            self.turn.player = role.next;
            return;
        }
        let choices = std::mem::replace(&mut self.secrets.choices, [Move::PASS; MAX_SEATS]);
        let choices = &choices[..cx.players];
        let may_forget = cx.traits.placing_is_final && !self.moves_seen.keys().is_empty();
        if may_forget && choices.iter().any(|choice| choice.kind() == MoveKind::Place) {
            self.moves_seen.clear();
        }
        if role.remembers_passes {
            self.remember(cx, choices.iter().fold(0, |key, choice| mix(key ^ u64::from(choice.code()))));
        }
        if role.passes_for_stalemate.is_some() && choices.iter().all(|&choice| choice == Move::PASS) {
            self.turn.looming = Some(Stalemate::AllPassed);
        }
        self.resolve(cx, choices);
        if !self.judge_round(cx) {
            if cx.uses(!feature::CLASSIC) {
                self.close_move(cx, role, false);
            }
            self.end_turn(cx, role, role.next);
        }
    }

    fn resolve(&mut self, cx: Shared<'_, W>, choices: &[Move]) {
        let arrivals = || choices.iter().copied().filter(|choice| choice.arrives());
        if cx.uses(!feature::CLASSIC) {
            arrivals().for_each(|choice| self.break_lulls_by(self.role(cx), choice));
        }
        for choice in arrivals() {
            self.report(cx, |_| Event::of_arrival(choice));
            if choice.travels() {
                self.marks.unmoved.remove(choice.from());
                self.lift(cx, choice.color(), choice.piece(), choice.from())
            } else {
                self.draw(choice)
            }
        }
        let rivals = |choice: Move| arrivals().filter(move |&other| other != choice && other.to() == choice.to());
        let beats_all = |choice: Move| {
            rivals(choice)
                .all(|rival| cx.rules.pieces_of(choice.color())[choice.piece()].has(Power::Beats(rival.piece())))
        };
        for choice in arrivals() {
            if !beats_all(choice) || rivals(choice).any(beats_all) {
                let piece = Occupant { color: choice.color(), piece: choice.piece() };
                self.report(cx, |_| Event::Collided { piece, on: choice.to() });
                continue;
            }
            self.put(cx, choice.color(), choice.piece(), choice.to());
            self.turn.arrival = Move::place(choice.color(), choice.piece(), choice.to());
            let has_changed = self.promote(cx, self.role_of(cx, choice.color()));
            if cx.uses(feature::GENERAL_PIECES) && !choice.travels() && !has_changed {
                self.mark_newcomer(cx, choice.to());
            }
        }
        self.record_board(cx);
    }

    /// Tests the checks for all players at once, and says whether one ended the game.
    pub fn judge_round(&mut self, cx: Shared<'_, W>) -> bool {
        for goal in &cx.goals[usize::from(self.turn.phase)] {
            let holders: u16 =
                (0..cx.players).filter(|&player| self.holds(cx, goal, player)).map(|player| 1 << player).sum();
            if holders != 0 {
                let everyone = with_partners(cx.rules.partners, holders) == (1 << cx.players) - 1;
                let ruling = match self.phase(cx).checks[goal.index as usize].ruling {
                    Ruling::Wins | Ruling::Loses if everyone => Ruling::Draws,
                    other => other,
                };
                let ending = Ending::Check { index: goal.index, player: holders.trailing_zeros() as u8 };
                self.end(self.outcome_of(cx, ruling, holders), ending);
                return true;
            }
        }
        false
    }
}
