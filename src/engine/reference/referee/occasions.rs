//! When rules act, and what comes once they have.

use super::super::Due;
use super::super::acting::Halt;
use super::Referee;
use crate::engine::{Ending, Stalemate};
use crate::rules::{Ruling, Throw, Trigger};

/// What has set off the effects in hand.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    Move { ends_turn: bool },
    Start,
    End(Stalemate),
}

impl Referee<'_> {
    /// The effects of an occasion have begun.
    pub(super) fn see_through(&mut self, occasion: Occasion) {
        self.occasion = occasion;
        let agenda = &mut self.position.agenda;
        agenda.made.drain(..).for_each(|made| self.turn.note(made));
        self.done.extend(agenda.done.drain(..).map(|done| (self.phase, done)));
        if let Due::Choice(_) | Due::Roll(_) = self.position.due {
            return;
        }
        let (arrived, agenda) = (self.position.arrived_on(), std::mem::take(&mut self.position.agenda));
        self.remember_board();
        match (agenda.halt, occasion) {
            (Some(halt), _) => self.end_by_effect(halt),
            (None, Occasion::Move { ends_turn }) => self.complete_move(arrived, ends_turn),
            (None, Occasion::End(cause)) => self.end_by_stalemate(cause),
            (None, Occasion::Start) => {
                if agenda.set_off > 0 {
                    self.try_checks(None);
                }
                if !self.turn.has_started {
                    self.position.set_roll(Throw::NONE);
                } else if self.position.rules.dice.each_is_a_move {
                    self.turn.moves_allowed = self.position.standing.dice_left.len().max(1) as u32;
                }
                self.go_on_before_a_move();
            }
        }
    }

    /// A player who has gone out before their move hands the turn over, if there is anyone to take it.
    pub(super) fn go_on_before_a_move(&mut self) {
        if self.end.is_some() {
            return;
        }
        if self.position.is_out(self.position.player) && self.playing().next().is_some() {
            self.end_turn();
            self.remember_position();
        }
        self.go_on();
    }

    /// Starts the turn, if it is a new one and no stalemate came with the last, and sees whether the game can go on.
    pub(super) fn go_on(&mut self) {
        if std::mem::replace(&mut self.turn.has_started, true) || self.stated_cause().is_some() {
            return self.look_for_stalemate();
        }
        self.position.act_on(&Trigger::TurnStart);
        self.see_through(Occasion::Start);
    }

    fn end_by_effect(&mut self, halt: Halt) {
        match halt {
            Halt::Ruled { rule, player, ruling } => self
                .finish(self.outcome_of(ruling, &[player]), Ending::Rule { index: rule as u32, player: player as u8 }),
            Halt::LastLeft { statement, player } => self.end_by_last_left(statement, player),
            Halt::TooManyEffects => self.finish(self.outcome_of(Ruling::Draws, &[]), Ending::TooManyEffects),
        }
    }
}
