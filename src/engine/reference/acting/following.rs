//! The pieces that rules are about, wherever they go.

use super::super::Position;
use crate::board::Spot;
use crate::engine::Occupant;

#[derive(Clone, Copy)]
pub(in crate::engine::reference) struct Followed {
    pub whereabouts: Whereabouts,
    /// Where it stands, or last stood.
    pub at: Spot,
    /// Where its latest move began, and where the last jump of that did.
    pub left: Option<Spot>,
    pub came_from: Option<Spot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine::reference) enum Whereabouts {
    Standing,
    /// Between two spots.
    Lifted,
    /// It left the board as this piece.
    Gone(Occupant),
}

impl Position<'_> {
    /// The index by which the piece on a spot is followed from now on.
    pub fn follow(&mut self, at: Spot) -> usize {
        let known = self.agenda.followed.iter().position(|it| it.at == at && it.whereabouts == Whereabouts::Standing);
        known.unwrap_or_else(|| self.follow_anew(at))
    }

    /// The same, but wherever it came from is forgotten.
    pub(super) fn follow_anew(&mut self, at: Spot) -> usize {
        self.agenda.followed.push(Followed { whereabouts: Whereabouts::Standing, at, left: None, came_from: None });
        self.agenda.followed.len() - 1
    }

    /// The index of a pit that stands for the piece of a rule.
    pub fn follow_pit(&mut self, at: Spot) -> usize {
        let index = self.follow_anew(at);
        self.agenda.followed[index].whereabouts = Whereabouts::Gone(Occupant { color: 0, piece: 0 });
        index
    }

    pub(super) fn followed_on(&mut self, at: Spot, whereabouts: Whereabouts) -> impl Iterator<Item = &mut Followed> {
        self.agenda.followed.iter_mut().filter(move |it| it.at == at && it.whereabouts == whereabouts)
    }

    /// The piece on a spot sets out, or `goes_on` with a chain.
    pub fn follow_from(&mut self, from: Spot, goes_on: bool) {
        self.follow(from);
        for it in self.followed_on(from, Whereabouts::Standing) {
            let left = it.left.filter(|_| goes_on).or(Some(from));
            *it = Followed { whereabouts: Whereabouts::Lifted, at: from, left, came_from: Some(from) };
        }
    }

    pub fn follow_to(&mut self, from: Spot, to: Spot) {
        self.followed_on(from, Whereabouts::Lifted)
            .for_each(|it| (it.whereabouts, it.at) = (Whereabouts::Standing, to));
    }

    pub fn follow_off_the_board(&mut self, piece: Occupant, from: Spot) {
        self.followed_on(from, Whereabouts::Standing).for_each(|it| it.whereabouts = Whereabouts::Gone(piece));
    }

    /// Where the piece of the turn's own move stands, or last stood.
    pub fn arrived_on(&self) -> Option<Spot> {
        self.agenda.arrived.map(|index| self.agenda.followed[index].at)
    }

    /// The piece of the rule that is acting.
    pub(super) fn it(&self) -> Option<Followed> {
        Some(self.agenda.followed[self.agenda.acting.as_ref()?.call.it?])
    }

    /// Where it stands, or last stood.
    pub fn spot_of_it(&self) -> Option<Spot> {
        self.it().map(|it| it.at)
    }

    /// Its spot, if it is on the board.
    pub fn it_stands_on(&self) -> Option<Spot> {
        self.it().filter(|it| it.whereabouts == Whereabouts::Standing).map(|it| it.at)
    }

    /// What a followed piece is, or last was.
    pub(super) fn piece_of(&self, it: Followed) -> Occupant {
        match it.whereabouts {
            Whereabouts::Standing | Whereabouts::Lifted => self.occupant(it.at),
            Whereabouts::Gone(piece) => piece,
        }
    }
}
