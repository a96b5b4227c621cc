//! What a piece becomes.

use super::{Arrived, Position, require};
use crate::board::Spot;
use crate::engine::{Event, IllegalMove, Move, Occupant};
use crate::language::source::listed;
use crate::rules::{Kinds, Promotion, Timing};

/// An arrival makes its piece one of another kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Change {
    pub into: usize,
    pub jumps_on: bool,
}

impl<'a> Position<'a> {
    /// The rules of an own kind that fit an arrival, of those that wait for the end of the move or of the others.
    fn fitting(&self, kind: usize, from: Option<Spot>, to: Spot, at_end: bool) -> impl Iterator<Item = &'a Promotion> {
        self.own_kind(kind).promotions.iter().filter(
            move |Promotion { on, when_moving, timing, into: _, optional: _ }| {
                let waits = match timing {
                    Timing::AtEnd => true,
                    Timing::EndsChain | Timing::JumpsOn => false,
                };
                let fits = match when_moving {
                    true => from.is_some_and(|from| self.is_in(on, from) || self.is_in(on, to)),
                    false => self.is_in(on, to),
                };
                fits && waits == at_end
            },
        )
    }

    /// The kinds that an arrival can leave its piece as, and the rule that forces a change, if any does.
    fn outcomes(&self, plain: Move) -> (Kinds, Option<&'a Promotion>) {
        let fitting = || self.fitting(plain.piece(), plain.travels().then(|| plain.from()), plain.to(), false);
        let forced = fitting().find(|rule| !rule.optional);
        let otherwise = forced.map_or(Kinds::only(plain.piece()), |rule| rule.into);
        (fitting().filter(|rule| rule.optional).fold(otherwise, |all, rule| all.with(rule.into)), forced)
    }

    /// The moves that an arrival stands for, one for each choice of what its piece becomes.
    pub fn with_choices(&self, plain: Move) -> impl Iterator<Item = Move> + use<> {
        let (kinds, _) = self.outcomes(plain);
        kinds
            .iter()
            .map(move |kind| if kinds.len() == 1 || kind == plain.piece() { plain } else { plain.becoming(kind) })
    }

    /// An arrival without its choice.
    pub fn plain(&self, chosen: Move) -> Move {
        chosen.without_choice(|spot| self.cells[spot].map_or(0, |it| it.piece))
    }

    /// What an arrival makes of its piece, or why its choice will not do.
    pub fn change(&self, chosen: Move) -> Result<Option<Change>, IllegalMove> {
        let plain = self.plain(chosen);
        let ((kinds, forced), name) = (self.outcomes(plain), &self.own_kind(plain.piece()).name);
        let others = kinds.without(Kinds::only(plain.piece()));
        let names = || listed(others.iter().map(|kind| &self.own_kind(kind).name), "or");
        let Some(into) = chosen.choice() else {
            require!(kinds.len() == 1 || kinds != others, "say what the {name} becomes: {}", names());
            let jumps_on = forced.is_some_and(|rule| rule.timing == Timing::JumpsOn);
            return Ok(others.iter().find(|_| kinds == others).map(|into| Change { into, jumps_on }));
        };
        require!(!others.is_empty(), "the {name} cannot become another piece with that move");
        require!(others.contains(into), "the {name} cannot become {}, only: {}", self.a_piece(into), names());
        require!(kinds.len() > 1, "the {name} becomes {} there by itself, so name no choice", self.a_piece(into));
        Ok(Some(Change { into, jumps_on: false }))
    }

    /// The promotion that waits for a move to be complete.
    pub fn promote_at_end(&mut self, Arrived { at, change, heading: _ }: Arrived) {
        let rule = self.fitting(self.occupant(at).piece, Some(at), at, true).next().filter(|_| change.is_none());
        if let Some(into) = rule.and_then(|rule| rule.into.iter().next()) {
            self.turn_into(at, into);
        }
    }

    pub fn turn_into(&mut self, at: Spot, into: usize) {
        let (piece, origin) = (self.occupant(at), self.origin(at));
        if into != piece.piece {
            self.events.push(Event::Became { piece, into, on: at });
            self.clear(at);
            self.put(at, Occupant { piece: into, ..piece }, origin);
        }
    }

    /// `a pawn`, `an archer` or `a unicorn`.
    pub fn a_piece(&self, kind: usize) -> String {
        crate::language::english::with_article(&self.rules.pieces[kind].name)
    }
}
