//! A step into a run of pieces, which all go one step on.

use super::ways::Guard;
use crate::board::{Bits, Directions, Spot};
use crate::engine::fast::captures::Captures;
use crate::engine::fast::mode::{Shared, feature};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Event, Move};
use crate::rules::{Kinds, Power};

/// How one kind of piece pushes.
pub(super) struct Pushing<const W: usize> {
    pub most: usize,
    /// Its ways of moving one step, with directions as they are on the board.
    pub steps: Vec<(Directions, Guard<W>)>,
    /// The kinds that it can push off the board.
    pub topples: Kinds,
}

/// One push.
#[derive(Clone, Copy)]
pub(super) struct Push<'a> {
    /// The spots of the run, and then the empty one that it goes to, unless its last piece falls.
    spots: &'a [Spot],
    falls: bool,
}

impl Push<'_> {
    /// The spots that it changes.
    pub fn spots<const W: usize>(self) -> Bits<W> {
        self.spots.iter().copied().collect()
    }

    /// Where some pieces stand after it, unless one of them has fallen.
    pub fn carry<const W: usize>(self, pieces: Bits<W>) -> Option<Bits<W>> {
        let moved = self.spots.windows(2).filter(|step| pieces.contains(step[0])).map(|step| step[1]);
        (!pieces.contains(self.spots[self.spots.len() - 1])).then(|| (pieces - self.spots()) | moved.collect())
    }
}

impl<const W: usize> Position<W> {
    /// The occupied spots into which the piece that makes a move like `like` can push.
    #[inline(never)]
    pub(super) fn push_targets(&self, cx: Shared<'_, W>, role: &Role<W>, like: Move, is_quiet_wanted: bool) -> Bits<W> {
        let (from, mut targets) = (like.from(), Bits::EMPTY);
        let Some(pushing) = &role.army.units[like.piece()].pushing else { return targets };
        for (directions, guard) in &pushing.steps {
            if guard.from.is_none_or(|spots| spots.contains(from))
                && !self.meeting(cx, role, &guard.terms, Bits::single(from)).is_empty()
            {
                let open = self.occupied & guard.onto & role.open;
                for to in cx.rules.board.neighbors(from, *directions).filter(|&to| open.contains(to)) {
                    let push = self.run_pushed(cx, role, pushing, from, to);
                    targets.insert_if(to, push.is_some_and(|push| push.falls || is_quiet_wanted));
                }
            }
        }
        targets
    }

    fn run_pushed<'a>(
        &self,
        cx: Shared<'a, W>,
        role: &Role<W>,
        pushing: &Pushing<W>,
        from: Spot,
        to: Spot,
    ) -> Option<Push<'a>> {
        let board = &cx.tables.rules.board;
        let ray = board.ray_through(from, to)?;
        let length = ray.iter().take_while(|&&spot| self.occupied.contains(spot)).count();
        let push = Push { spots: &ray[..ray.len().min(length + 1)], falls: length == ray.len() };
        let may_go = |step: &[Spot]| {
            let piece = self.occupant(cx, step[0]);
            let owner = self.keeper(cx, role, piece.color);
            let unit = &owner.army.units[piece.piece];
            (unit.stops_on & owner.open).contains(step[1]) && unit.poses.is_empty()
        };
        let may_fall = |spot: Spot| {
            let piece = self.occupant(cx, spot);
            let is_sheltered = |&(color, kind, spots): &(usize, usize, Bits<W>)| {
                (color, kind) == (piece.color, piece.piece) && spots.contains(spot)
            };
            pushing.topples.contains(piece.piece)
                && !cx.general.shelters.iter().any(is_sheltered)
                && !(piece.color == role.player && cx.rules.pieces_of(role.player)[piece.piece].has(Power::Royal))
        };
        (length <= pushing.most
            && push.spots.windows(2).all(may_go)
            && (!push.falls || !board.comes_round(from, ray) && may_fall(ray[length - 1])))
        .then_some(push)
    }

    /// The push that a travel from a menu is. One that can cover does that instead.
    #[inline(never)]
    pub(super) fn push_of<'a>(&self, cx: Shared<'a, W>, role: &Role<W>, plain: Move) -> Option<Push<'a>> {
        let (unit, from, to) = (&role.army.units[plain.piece()], plain.from(), plain.to());
        let pushing = unit.pushing.as_ref().filter(|_| plain.travels() && self.occupied.contains(to))?;
        let is_push = !self.can_cover(cx, role, plain, to) && self.push_targets(cx, role, plain, true).contains(to);
        is_push.then(|| self.run_pushed(cx, role, pushing, from, to))?
    }

    /// Vets a move that is a push. What it takes by arriving is given as the pieces stand once they are pushed.
    #[inline(never)]
    pub(super) fn vet_push(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        candidate: Move,
        push: Push,
        taken: &mut Captures<W>,
    ) -> bool {
        let plain = self.plain(candidate);
        taken.topples = push.falls;
        if role.army.units[plain.piece()].on_arrival.is_empty() && !role.vets_board {
            return true;
        }
        let mut pushed = Box::new(self.without_past());
        pushed.push(cx, role, plain, push);
        pushed.vet_arrival(cx, role, candidate, taken)
    }

    /// Moves the run on, so that the pusher finds its target empty.
    #[inline(never)]
    pub(super) fn push(&mut self, cx: Shared<'_, W>, role: &Role<W>, plain: Move, Push { spots, falls }: Push) {
        for step in spots.windows(2) {
            self.report(cx, |at| Event::Moved { piece: at.occupant(cx, step[0]), from: step[0], to: step[1] });
        }
        if falls {
            self.turn.arrival = plain.placed_on(plain.to());
            self.seize(cx, role, Bits::single(spots[spots.len() - 1]));
        }
        for step in spots.windows(2).rev() {
            let (piece, origin) = self.take_up(cx, step[0]);
            self.put_back(cx, piece, origin, step[1]);
        }
        if cx.uses(feature::EFFECTS) {
            self.note_push(cx, spots);
        }
        self.turn.disturbed |= cx.traits.checks_places;
    }
}
