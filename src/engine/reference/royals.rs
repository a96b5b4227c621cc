//! Check: whether an enemy could take a royal piece, found by letting them try.

use super::{Due, Judge, Position, Scrutiny, require};
use crate::board::{Spot, SpotSet};
use crate::engine::{Event, IllegalMove, Move};
use crate::rules::{PlacingLimit, Power};

/// An enemy can take the `royal` piece, which is of this `kind`, with a complete move that begins `by` this arrival.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Threat {
    pub royal: Spot,
    kind: usize,
    pub by: Move,
}

impl Position<'_> {
    pub fn may_have_royals(&self, player: usize) -> bool {
        self.scrutiny != Scrutiny::NothingIsRoyal && self.rules.pieces_of(player).iter().any(|it| it.has(Power::Royal))
    }

    /// What puts a player in check, if anything does.
    pub fn threat_to(&self, player: usize) -> Option<Threat> {
        if !self.may_have_royals(player) || self.is_out(player) {
            return None;
        }
        let is_royal = |kind: usize| self.rules.pieces_of(player)[kind].has(Power::Royal);
        let royals = self.spots_with(|it| it.color == player && is_royal(it.piece));
        self.enemies_of(player).filter(|_| !royals.is_empty()).find_map(|enemy| {
            let mut theirs =
                Self { scrutiny: Scrutiny::NothingIsRoyal, depth: self.depth + 1, ..self.for_player(enemy) };
            (theirs.marks.came_from, theirs.marks.trail) = (None, SpotSet::EMPTY);
            for captive in std::mem::take(&mut theirs.marks.staying).iter() {
                theirs.clear(captive);
            }
            let (by, royal) = theirs.with_any_roll().find_map(|rolled| rolled.attack(&royals))?;
            Some(Threat { royal, kind: self.occupant(royal).piece, by: self.plain(by) })
        })
    }

    /// A legal choice with which the move in hand can go on to take one of some pieces, and that piece.
    fn attack(&self, targets: &SpotSet) -> Option<(Move, Spot)> {
        let judge = Judge::of(self);
        self.sharp_choices(*targets).find_map(|choice| {
            let trial = self.try_choice(choice).ok()?;
            let after = &trial.after;
            // A piece that is pushed is looked for on its new spot.
            let steps = &after.events[self.events.len()..];
            let now = |spot: Spot| {
                let step = |event: &Event| matches!(*event, Event::Moved { from, .. } if from == spot).then_some(*event);
                if let Some(Event::Moved { to, .. }) = steps.iter().find_map(step) { to } else { spot }
            };
            let is_taken = |&spot: &Spot| {
                let took = |event: &Event| {
                    matches!(*event, Event::Took { piece, on, fate: _ } if on == now(spot) && piece == self.occupant(spot))
                };
                steps.iter().any(took) || after.marks.staying.contains(spot)
            };
            let later = || {
                let (_, found) = (after.due != Due::Move).then(|| after.attack(&targets.iter().map(now).collect()))??;
                targets.iter().find(|&spot| now(spot) == found)
            };
            let taken = targets.iter().find(is_taken).or_else(later)?;
            judge.judge_duties(&trial).and_then(|()| self.judge_safety(&trial)).is_ok().then_some((choice, taken))
        })
    }

    /// `your king is in check from the bishop on b4`.
    pub fn tell(&self, Threat { royal: _, kind, by }: Threat, verb: &str) -> String {
        let attacker = match by.travels() {
            true => format!("the {} on {}", self.rules.pieces[by.piece()].name, self.name(by.from())),
            false => format!("{} placed on {}", self.a_piece(by.piece()), self.name(by.to())),
        };
        format!("your {} {verb} in check from {attacker}", self.rules.pieces[kind].name)
    }

    /// The threat to a player who is in check with no placement or move.
    fn checkmate_of(&self, player: usize) -> Option<Threat> {
        self.threat_to(player).filter(|_| !self.for_player(player).can_move())
    }

    /// Refuses a placement that may not give checkmate, and does.
    pub fn judge_checkmate_by(&self, chosen: Move, after: &Self) -> Result<(), IllegalMove> {
        let may_not = !chosen.travels() && self.own_kind(chosen.piece()).placing.contains(&PlacingLimit::NoCheckmate);
        if may_not && self.scrutiny == Scrutiny::Full && after.due == Due::Move {
            let [before, after] = [self, after].map(|it| Self { scrutiny: Scrutiny::OfReplies, ..it.clone() });
            let is_mated = |enemy| after.checkmate_of(enemy).is_some() && before.checkmate_of(enemy).is_none();
            let mates = self.enemies_of(self.player).any(is_mated);
            require!(!mates, "{} may not be placed to give checkmate", self.a_piece(chosen.piece()));
        }
        Ok(())
    }
}
