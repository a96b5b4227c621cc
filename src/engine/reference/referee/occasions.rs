//! When rules act, and what comes once they have.

use super::super::acting::{Bound, Halt};
use super::super::{Due, Position};
use super::Referee;
use crate::engine::{Ending, Layout, News, Stalemate};
use crate::rules::{CardEvent, PlayedTo, Ruling, Throw, Trigger};

/// What has set off the effects in hand.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    Move { ends_turn: bool },
    PhaseStart,
    TurnStart,
    DealEnd(Stalemate),
    End(Stalemate),
}

impl Referee<'_> {
    /// The effects of an occasion have begun.
    pub(super) fn see_through(&mut self, occasion: Occasion) {
        self.occasion = occasion;
        let agenda = &mut self.position.agenda;
        agenda.made.drain(..).for_each(|made| self.turn.note(made));
        self.done.extend(agenda.done.drain(..).map(|done| (self.phase, done)));
        if let Due::Choice(_) | Due::Chance(_) = self.position.due {
            return;
        }
        let (arrived, agenda) = (self.position.arrived_on(), std::mem::take(&mut self.position.agenda));
        self.remember_board();
        if agenda.halt.is_none() {
            self.position.keep_promises();
            if let Occasion::PhaseStart = occasion {
                self.position.choose_opener();
            }
        }
        if agenda.ends_phase && self.tally.called != Some(Stalemate::AllFolded) {
            self.tally.called = Some(Stalemate::Called);
        }
        match (agenda.halt, occasion) {
            (Some(halt), _) => self.end_by_effect(halt),
            (None, Occasion::Move { ends_turn }) => self.complete_move(arrived, ends_turn),
            (None, Occasion::End(cause)) => self.end_by_stalemate(cause),
            (None, Occasion::DealEnd(cause)) => self.go_on_after_deal(cause),
            (None, Occasion::PhaseStart | Occasion::TurnStart) => {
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
        let Position { cards, player, .. } = &self.position;
        let has_tricks = self.position.card_play().is_some_and(|play| play.goes_to == Some(PlayedTo::Tricks));
        let leads = has_tricks && cards.leader.is_none() && cards.hand_size(*player) > 0;
        self.position.act_on(&[Trigger::TurnStart, Trigger::Cards(CardEvent::TrickStart)][..1 + usize::from(leads)]);
        self.see_through(Occasion::TurnStart);
    }

    /// Begins the next deal, or else goes on to the end of the game.
    fn go_on_after_deal(&mut self, cause: Stalemate) {
        let position = &mut self.position;
        let meets = |test| {
            position.players_in(0).into_iter().any(|player| position.for_player(player).passes(test, None, false))
        };
        match &position.rules.cards {
            Some(rules) if u32::from(position.cards.deal) + 1 < rules.deals && !rules.until.iter().any(meets) => {
                position.cards = Layout::of_deal(&rules.deck, position.cards.deal + 1, position.cards.pot);
                position.announce(News::NewDeal(position.cards.deal));
                self.begin_phase(0);
            }
            _ => {
                self.position.act_on_end(self.players_from(0).map(|seat| self.seat_of(seat)).collect());
                self.see_through(Occasion::End(cause));
            }
        }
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

impl Position<'_> {
    /// Lets the rules act on events that have no piece, such as a pass or the start of a turn.
    pub(super) fn act_on(&mut self, events: &[Trigger]) {
        self.note(None, |_, trigger| usize::from(events.contains(trigger)));
        self.begin_effects(Bound::Nothing);
    }

    /// The rules outside the phases act only when the game begins, or those of cards when a deal does.
    pub(super) fn act_on_start(&mut self, is_first_phase: bool) {
        let mut players: Vec<usize> = self.players_after(self.player).collect();
        players.rotate_right(1);
        let dealer = self.still_in().first().copied().filter(|_| self.rules.cards.is_some()).unwrap_or(self.player);
        let starts = [Trigger::Start, Trigger::Cards(CardEvent::DealStart)];
        let dealing = [Trigger::Cards(CardEvent::Dealing)];
        for (player, events) in
            [(dealer, &dealing[..])].into_iter().chain(players.into_iter().map(|player| (player, &starts[..])))
        {
            self.as_player(player, |this| this.note(None, |_, trigger| usize::from(events.contains(trigger))));
            self.agenda.batch.retain(|call| {
                let reaction = &self.phase.reactions[call.rule];
                reaction.in_phase || is_first_phase && (self.cards.deal == 0 || reaction.trigger != Trigger::Start)
            });
            self.close_batch();
        }
        self.begin_effects(Bound::Nothing);
    }

    pub(super) fn act_on_end_of_deal(&mut self) {
        let dealer = self.still_in().first().copied().unwrap_or(self.player);
        self.as_player(dealer, |this| {
            this.note(None, |_, trigger| usize::from(*trigger == Trigger::Cards(CardEvent::Showdown)))
        });
        self.close_batch();
        for player in 0..self.rules.players {
            self.as_player(player, |this| {
                this.note(None, |_, trigger| usize::from(*trigger == Trigger::Cards(CardEvent::DealEnd)))
            });
        }
        self.begin_effects(Bound::Nothing);
    }

    fn act_on_end(&mut self, by_seat: Vec<usize>) {
        for player in by_seat {
            self.as_player(player, |this| this.note(None, |_, trigger| usize::from(*trigger == Trigger::End)));
        }
        self.begin_effects(Bound::Nothing);
    }
}
