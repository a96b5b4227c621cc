//! Pushing.

use super::{Position, require};
use crate::board::Spot;
use crate::engine::{Event, IllegalMove, Occupant};
use crate::language::english::counted;
use crate::rules::{Kinds, Method, Movement, Power, Way, Whose};

/// The pieces that a move pushes.
#[derive(Clone, Copy)]
pub(super) struct Push<'a> {
    /// Their spots, the nearest first.
    run: &'a [Spot],
    /// Where the last of them goes, unless that is off the board.
    end: Option<Spot>,
}

impl Push<'_> {
    /// Where its pieces land, the nearest first.
    pub fn landings(self) -> impl Iterator<Item = Spot> {
        self.run[1..].iter().copied().chain(self.end)
    }
}

impl<'a> Position<'a> {
    /// If a move to an occupied spot is a step of a piece that pushes: the push, or why there is none.
    pub fn pushing(&self, from: Spot, to: Spot) -> Option<Result<Push<'a>, IllegalMove>> {
        let is_step = |Movement { way, limits }: &Movement| {
            matches!(*way, Way::Straight { fewest: 1, directions, most: _ }
                if self.rays(from, directions).any(|ray| ray[0] == to))
                && self.unmet(limits, Some(from), to).is_none()
        };
        let piece = self.kind_on(from);
        let most = piece.pushes().filter(|_| !self.is_empty(to) && piece.moves.iter().any(is_step))?;
        Some(self.judge_push(from, self.rules.board.ray_through(from, to)?, most))
    }

    fn judge_push(&self, from: Spot, ray: &'a [Spot], most: usize) -> Result<Push<'a>, IllegalMove> {
        let length = ray.iter().position(|&spot| self.is_empty(spot)).unwrap_or(ray.len());
        let (run, end) = (&ray[..length], ray.get(length).copied());
        require!(
            length <= most,
            "the piece on {} pushes only {}, not {length}",
            self.name(from),
            counted(most, "piece")
        );
        for (&spot, &next) in run.iter().zip(&ray[1..]) {
            let (piece, owner) = (self.kind_on(spot), self.owner(spot));
            require!(piece.footprint.is_none(), "the {} on {} cannot be pushed", piece.name, self.name(spot));
            require!(
                self.may_stop(piece, owner, next) && !self.phase.locked[owner].contains(next),
                "the piece on {} cannot be pushed onto {}",
                self.name(spot),
                self.name(next)
            );
        }
        if end.is_none() {
            let (last, piece) = (run[length - 1], self.kind_on(from));
            let takes = |prey: Kinds| match prey == Kinds::ALL {
                true => !self.is_neutral(last),
                false => prey.contains(self.occupant(last).piece),
            };
            let mut ways = piece.captures.iter().filter(|capture| capture.method == Method::PushOff).peekable();
            require!(
                ways.peek().is_some() && !self.rules.board.comes_round(from, ray),
                "there is no empty spot to push into"
            );
            let is_own_royal = self.has(Whose::Own, last) && self.kind_on(last).has(Power::Royal);
            require!(
                ways.any(|capture| takes(capture.prey)) && !self.is_sheltered(last) && !is_own_royal,
                "the piece on {} cannot be pushed off the board",
                self.name(last)
            );
        }
        Ok(Push { run, end })
    }

    /// Moves the pieces on, before the pusher has left its spot.
    pub fn push(&mut self, from: Spot, push @ Push { run, end }: Push) {
        let steps: Vec<(Spot, Spot)> = run.iter().copied().zip(push.landings()).collect();
        for &(from, to) in &steps {
            self.events.push(Event::Moved { piece: self.occupant(from), from, to });
        }
        if end.is_none() {
            let Occupant { color, piece: _ } = self.occupant(from);
            self.take(run[run.len() - 1], self.kind_on(from).captives, color);
        }
        steps.into_iter().rev().for_each(|(from, to)| self.shift(from, to));
    }
}
