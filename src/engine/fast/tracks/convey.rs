//! What takes a piece along or off its track without a travel: finishing, a spot that leads on, and effects.

use crate::board::{Bits, Spot};
use crate::engine::agenda::{It, Presence};
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Event, Move, Occupant};

impl<const W: usize> Position<W> {
    /// Makes the move by which the piece on a spot finishes.
    #[inline(never)]
    pub fn finish(&mut self, cx: Shared<'_, W>, role: &Role<W>, chosen: Move) {
        let (from, piece) = (chosen.to(), self.occupant(cx, chosen.to()));
        let presence = Presence::Gone { color: piece.color as u8, piece: piece.piece as u8 };
        self.break_lulls(role, |lull| lull.moves_of.contains(piece.piece));
        self.marks.close_en_passant();
        self.cross_the_line(cx, from);
        self.turn.note_move(role.player, Move::PASS);
        self.note_move_without_landing(cx, role.player, It { presence, at: from as u16, ..It::default() }, piece.piece);
    }

    fn cross_the_line(&mut self, cx: Shared<'_, W>, from: Spot) {
        let piece = self.take_off(cx, from);
        self.ledger.finished[piece.color] = self.ledger.finished[piece.color].saturating_add(1);
        self.report(cx, |_| Event::Finished { piece, from });
    }

    /// Sends the piece on a spot to the reserve of its color.
    #[inline(never)]
    pub fn recall(&mut self, cx: Shared<'_, W>, from: Spot) {
        if self.occupant(cx, from).color != cx.neutral {
            let piece = self.take_off(cx, from);
            self.reserves[piece.piece][piece.color] = self.reserves[piece.piece][piece.color].saturating_add(1);
            self.report(cx, |_| Event::Recalled { piece, from });
        }
    }

    fn take_off(&mut self, cx: Shared<'_, W>, from: Spot) -> Occupant {
        self.lose(cx, Bits::single(from));
        self.turn.disturbed = true;
        let (piece, _) = self.take_up(cx, from);
        self.touch(Bits::single(from));
        piece
    }

    /// Takes the piece on a spot on to where that leads, if anywhere, and returns where it then stands.
    #[inline(always)]
    pub fn follow_lead(&mut self, cx: Shared<'_, W>, role: &Role<W>, at: Spot) -> Spot {
        cx.rules.tracks.lead_from(at).filter(|&to| self.convey(cx, role, at, to)).unwrap_or(at)
    }

    /// Takes a piece to a spot by the doing of this role's player, and says whether it could land there.
    #[inline(never)]
    fn convey(&mut self, cx: Shared<'_, W>, role: &Role<W>, from: Spot, to: Spot) -> bool {
        let piece = self.occupant(cx, from);
        let (unit, target) = (&self.keeper(cx, role, piece.color).army.units[piece.piece], Bits::single(to));
        let prey = if piece.color == role.player { self.coverable(cx, role, target) } else { Bits::EMPTY };
        let mut covers = unit.runner.iter().flat_map(|runner| &runner.covers);
        let covers = covers.any(|guard| !self.only(cx, guard.terms.prey, prey).is_empty());
        if !(role.open & unit.stops_on).contains(to) || !(covers || self.room(cx, piece.color).contains(to)) {
            return false;
        }
        let it = It { presence: Presence::Standing, at: from as u16, ..It::default() };
        if covers {
            self.note_captured(cx, role.player, (it, Some(piece.piece)), target, unit.captives);
        }
        self.report(cx, |_| Event::Moved { piece, from, to });
        let (_, origin) = self.take_up(cx, from);
        if covers {
            self.seize_as(cx, role, target, unit.captives, piece.color);
        }
        self.put_back(cx, piece, origin, to);
        self.touch(Bits::single(from) | target);
        self.turn.disturbed = true;
        let it = self.follow(cx, from, to);
        self.note_landing(cx, role.player, (it, piece.piece), to);
        true
    }

    /// [`Effect::Advance`](crate::rules::Effect::Advance) for the piece on a spot.
    #[inline(never)]
    pub fn advance(&mut self, cx: Shared<'_, W>, role: &Role<W>, it: It, back: bool, steps: i64) {
        let Some(from) = it.standing().filter(|_| steps > 0) else { return };
        let piece = self.occupant(cx, from);
        let (owner, steps) = (self.keeper(cx, role, piece.color), steps.min(1 << 20) as usize);
        let (track, runner) = (&owner.army.track, owner.army.units[piece.piece].runner.as_deref());
        let Some(place) = track.place_of(from).filter(|_| piece.color != cx.neutral) else { return };
        let goal = if back || self.agenda.rebounds { place.saturating_sub(steps) } else { place + steps };
        let to = match (track.spot_at(goal), runner) {
            (Some(to), _) => to,
            _ if goal == 0 => return self.recall(cx, from),
            (None, Some(runner)) if self.finishes_by(cx, owner, runner, place, steps) => {
                return self.cross_the_line(cx, from);
            }
            (None, runner) => {
                let Some(to) = track.rebound(goal).filter(|_| runner.is_some_and(|it| it.racing.bounces)) else {
                    return;
                };
                self.agenda.rebounds = true;
                to
            }
        };
        if to == from {
            self.note_landing(cx, role.player, (it, piece.piece), to);
        } else if !self.convey(cx, role, from, to) {
            return;
        }
        self.end_errand(cx, role, to, if to == from { it.left.map(usize::from) } else { Some(from) });
    }
}
