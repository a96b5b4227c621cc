//! Events, and the rules that they call on.

use std::collections::BTreeSet;

use super::super::Position;
use super::super::conditions::formations;
use super::{Bound, Call, Whereabouts};
use crate::board::{Spot, SpotSet};
use crate::engine::{Event, Move};
use crate::rules::{Kinds, Reaction, Row, Trigger, Whose};

impl Position<'_> {
    /// Calls on each rule as many `times` as its trigger has happened to the player. `it` is the event's piece and its kind.
    pub fn note(&mut self, it: Option<(usize, usize)>, times: impl Fn(&Self, &Trigger) -> usize) {
        for (rule, reaction) in self.phase.reactions.iter().enumerate() {
            let Reaction { trigger, kinds, only_for, test: _, effects: _, in_phase: _, statement: _ } = reaction;
            let fits = it.map_or(*kinds == Kinds::ALL, |(_, kind)| kinds.contains(kind));
            if fits && only_for.is_none_or(|only| only == self.player) {
                let call = Call { rule, player: self.player, it: it.map(|(index, _)| index), is_tested: false };
                let times = times(self, trigger);
                self.agenda.batch.extend(std::iter::repeat_n(call, times));
            }
        }
    }

    /// The piece on a spot, as the piece of an event.
    fn about(&mut self, at: Spot) -> Option<(usize, usize)> {
        Some((self.follow(at), self.occupant(at).piece))
    }

    /// The turn's own move has begun with this arrival.
    pub fn note_move(&mut self, plain: Move) {
        let (it, wanted) = (self.follow(plain.to()), if plain.travels() { Trigger::Moving } else { Trigger::Placing });
        self.agenda.arrived = Some(it);
        self.note(Some((it, plain.piece())), |_, trigger| usize::from(*trigger == wanted));
    }

    pub fn note_landing(&mut self, at: Spot) {
        let it = self.about(at);
        self.note(it, |this, trigger| usize::from(matches!(trigger, Trigger::Landing(on) if this.is_in(on, at))));
    }

    pub fn note_box(&mut self, at: Spot) {
        let it = self.about(at);
        self.note(it, |_, trigger| usize::from(*trigger == Trigger::Completing));
        self.note_figures(at);
    }

    pub fn note_claim(&mut self, player: usize) {
        self.as_player(player, |this| this.note(None, |_, trigger| usize::from(*trigger == Trigger::Claiming)));
    }

    /// The piece on a spot has taken the captives that are reported from this event on.
    pub fn note_captives_of(&mut self, at: Spot, first_event: usize) {
        let captor = self.about(at);
        self.note_captives(captor, first_event);
    }

    pub fn note_captives(&mut self, captor: Option<(usize, usize)>, first_event: usize) {
        for index in first_event..self.events.len() {
            let (Event::Took { piece: captive, .. } | Event::Displaced { piece: captive, .. }) = self.events[index]
            else {
                continue;
            };
            let fits = |trigger: &Trigger| matches!(trigger, Trigger::Capturing(of) if of.contains(captive.piece));
            self.note(captor, |_, trigger| usize::from(fits(trigger)));
        }
    }

    /// The rows and shapes in which the piece that has arrived on a spot stands.
    pub fn note_figures(&mut self, at: Spot) {
        if !self.has(Whose::Own, at) {
            return;
        }
        let (it, color) = (self.about(at), self.occupant(at).color);
        self.note(it, |this, trigger| match trigger {
            Trigger::Making(row) => this.rows_through(at, *row),
            Trigger::Forming(pattern) => {
                let pieces = this.spots_with(|piece| piece.color == color);
                let shapes = formations(pattern, &pieces, &this.rules.board).filter(|spots| spots.contains(at));
                shapes.map(|spots| spots.iter().collect()).collect::<BTreeSet<Vec<Spot>>>().len()
            }
            Trigger::Placing | Trigger::Moving | Trigger::Passing | Trigger::Landing(_) | Trigger::Capturing(_) => 0,
            Trigger::Completing | Trigger::Claiming | Trigger::Rolling(_) | Trigger::Sowing(_) => 0,
            Trigger::Cards(_) | Trigger::Flip | Trigger::TurningUp => 0,
            Trigger::GivingCheck | Trigger::Start | Trigger::TurnStart | Trigger::End | Trigger::Option(_) => 0,
        });
    }

    fn rows_through(&self, at: Spot, Row { length, exactly, same_shape, directions }: Row) -> usize {
        let piece = self.occupant(at);
        let alike: SpotSet =
            if same_shape { self.own_pieces(Some(piece.piece)) } else { self.spots_with(|it| it.color == piece.color) };
        let (board, counts) = (&self.rules.board, |row: &&[Spot]| {
            row.len() == length && row.contains(&at) && row.iter().all(|&spot| alike.contains(spot))
        });
        let rows = if exactly {
            board.runs(&alike, directions).filter(counts).count()
        } else {
            board.windows(length, directions).filter(counts).count()
        };
        // A lone piece is one row, not one in each direction.
        if length == 1 { rows.min(1) } else { rows }
    }

    /// Does what is left of the turn's own move, which is otherwise complete, and gives the spot on which its piece stands.
    pub fn end_own_move(&mut self) -> Option<Spot> {
        let arrived = self.agenda.followed[self.agenda.arrived?];
        let at = (arrived.whereabouts == Whereabouts::Standing).then_some(arrived.at)?;
        self.claim_after_move(at);
        Some(self.follow_lead(at))
    }

    /// Lets the rules act on the turn's own move, which is complete, as far as they can without a choice.
    pub fn act_on_move(&mut self) {
        if let Some(at) = self.end_own_move() {
            self.note_figures(at);
            let it = self.about(at);
            let gives_check = |this: &Self| this.enemies_of(this.player).any(|enemy| this.threat_to(enemy).is_some());
            self.note(it, |this, trigger| usize::from(*trigger == Trigger::GivingCheck && gives_check(this)));
        }
        self.begin_effects(if self.rules.check_after_effects { Bound::TestsAndCheck } else { Bound::Tests });
    }
}
