//! What a move does to the pieces: it arrives, captures, earns a pick, becomes another piece and jumps on, in that order.

use super::paths::{Heading, Path};
use super::promotions::Change;
use super::pushes::Push;
use super::{Arrived, Due, Passage, Position};
use crate::board::{Spot, SpotSet};
use crate::engine::{Event, Move, Occupant};
use crate::rules::{Capture, Fate, Power};

/// What a placement or a move on the board came to.
pub(super) struct Arrival {
    /// Whether it took a piece, or earned a pick.
    pub captures: bool,
    /// Whether a piece that surrounds left its own group without an empty neighbor.
    pub suffocates: bool,
}

impl Position<'_> {
    /// Makes a placement or a move on the board. It leaves a pick due, or a jump that the piece may not have.
    pub fn arrive(&mut self, plain: Move, path: &Path, change: Option<Change>) -> Arrival {
        let (from, to, piece) = (plain.travels().then(|| plain.from()), plain.to(), self.own_kind(plain.piece()));
        let (start, captures_before) = (self.events.len(), self.captures[self.player]);
        if let Some(push) = path.push {
            self.push(plain.from(), push);
        }
        let is_open =
            |capture: &&Capture| !capture.method.is_a_move() && self.unmet(&capture.limits, from, to).is_none();
        let on_arrival: Vec<&Capture> = piece.captures.iter().filter(is_open).collect();

        let is_own_move = !self.is_by_effect();
        let joins = self.has_room(plain.color(), to) && !self.covers_where_there_is_room(plain);
        if !matches!(self.due, Due::Jump(_)) {
            self.set_out(plain);
        }
        let (mover, origin) = self.lift(plain);
        // The piece that pushes is reported first.
        self.events[start..].rotate_right(1);
        let first_event = self.events.len();
        for &(counter, price) in piece.costs.iter().filter(|_| !plain.travels()) {
            self.add_to(counter, -i64::from(price));
        }
        let other_spots = self.rules.posed_spots(plain).map_or(&[][..], |spots| &spots[1..]);
        for &on in other_spots {
            self.events.push(Event::Placed { piece: mover, on });
            self.put(on, mover, origin);
        }
        if let Some((from, to)) = path.partner {
            self.events.push(Event::Moved { piece: self.occupant(from), from, to });
            self.shift(from, to);
        }
        let covered = (!joins && !self.is_empty(to)).then_some(to);
        let jumped = path.jump.as_ref().map(|jump| jump.over);
        for spot in [covered, jumped, path.overtaken].into_iter().flatten().collect::<SpotSet>().iter() {
            match piece.has(Power::CaptivesStay) && Some(spot) != covered {
                true => self.marks.staying.insert(spot),
                false => self.take(spot, piece.captives, mover.color),
            }
        }
        self.land(plain, mover, origin);
        if is_own_move && self.due == Due::Move {
            self.note_move(plain);
        }
        self.note_landing(to);
        let others = other_spots.iter().copied().chain(path.partner.map(|(_, spot)| spot));
        others.chain(path.push.into_iter().flat_map(Push::landings)).for_each(|spot| self.note_landing(spot));

        let captives = on_arrival.iter().fold(SpotSet::EMPTY, |all, capture| all | self.captives(capture, to));
        captives.iter().for_each(|spot| self.take(spot, piece.captives, mover.color));
        let runs = from.map_or(Vec::new(), |from| self.runs(piece, from, to));
        if let [only] = &runs[..] {
            only.iter().for_each(|&spot| self.take(spot, piece.captives, mover.color));
        }
        self.marks.came_from = from.filter(|_| runs.len() > 1);
        // The captives are reported by rising spot, however they were taken.
        self.events[first_event..]
            .sort_by_key(|event| if let Event::Took { on, .. } = event { Some(*on) } else { None });
        self.note_captives_of(to, start);
        let suffocates = piece.surrounds() && self.surrounded_group(to).is_some();

        let is_open_to_it = piece.has(Power::EnPassant) && jumped.is_none() && path.partner.is_none();
        let crossed = from.filter(|_| is_open_to_it).map(|from| self.crossed(piece, from, to));
        if is_own_move {
            self.marks.passage = crossed.filter(|spots| !spots.is_empty()).map(|crossed| Passage { at: to, crossed });
        }
        let heading = match from.filter(|_| !runs.is_empty() && piece.has(Power::CapturesOn)) {
            Some(from) => Heading::of(&self.rules.board, from, to),
            None => path.jump.as_ref().and_then(|jump| jump.heading),
        };
        let arrived = Arrived { at: to, heading: heading.filter(|_| is_own_move), change };
        self.marks.trail.insert_if(plain.from(), arrived.heading.is_some());
        let picks = is_own_move && !self.pickable(to).is_empty();
        if picks {
            self.due = Due::Pick(arrived);
        } else {
            self.settle(arrived);
        }
        Arrival {
            captures: picks || !self.marks.staying.is_empty() || self.captures[self.player] > captures_before,
            suffocates,
        }
    }

    /// Whether a legal arrival on a spot that it could share takes the piece there instead.
    fn covers_where_there_is_room(&self, plain: Move) -> bool {
        let (to, piece) = (plain.to(), self.own_kind(plain.piece()));
        self.is_foreign(to)
            && match plain.travels() {
                true => self.judge_ways(plain.from(), to, Some(to)).is_ok(),
                false => piece.runs_a_track() && self.judge_run(piece, None, to) == Ok(true),
            }
    }

    /// Makes the pick that is due.
    pub fn pick(&mut self, arrived: Arrived, captive: Spot) {
        let first_event = self.events.len();
        let run = self.runs_offered(arrived.at).into_iter().find(|run| run[0] == captive);
        for spot in run.unwrap_or(vec![captive]).into_iter().collect::<SpotSet>().iter() {
            self.take(spot, self.kind_on(arrived.at).captives, self.occupant(arrived.at).color);
        }
        self.marks.came_from = None;
        self.note_captives_of(arrived.at, first_event);
        self.settle(arrived);
    }

    /// What follows the captures of a piece.
    fn settle(&mut self, mut arrived: Arrived) {
        if let Some(Change { into, jumps_on }) = arrived.change {
            self.turn_into(arrived.at, into);
            arrived.heading = arrived.heading.filter(|_| jumps_on);
        }
        self.due = Due::Jump(arrived);
    }

    /// Completes the move, unless a pick or a jump is to come.
    pub fn carry_on(&mut self) {
        if let Due::Jump(arrived) = self.due
            && (arrived.heading.is_none()
                || !self.sharp_choices(SpotSet::EMPTY).any(|jump| self.try_arrival(jump).is_ok()))
        {
            self.complete(arrived);
        }
    }

    pub fn complete(&mut self, arrived: Arrived) {
        let (fate, color) = (self.kind_on(arrived.at).captives, self.occupant(arrived.at).color);
        let first_event = self.events.len();
        std::mem::take(&mut self.marks.staying).iter().for_each(|spot| self.take(spot, fate, color));
        self.note_captives_of(arrived.at, first_event);
        (self.marks.came_from, self.marks.trail) = (None, SpotSet::EMPTY);
        self.promote_at_end(arrived);
        self.marks.passage = self.marks.passage.filter(|passage| self.kind_on(passage.at).has(Power::EnPassant));
        self.due = Due::Move;
    }

    /// Takes the piece of a placement or a move from where it is. With it comes the kind that it first was.
    pub fn lift(&mut self, plain: Move) -> (Occupant, usize) {
        let piece = Occupant { color: plain.color(), piece: plain.piece() };
        if plain.travels() {
            self.events.push(Event::Moved { piece, from: plain.from(), to: plain.to() });
            self.follow_from(plain.from(), matches!(self.due, Due::Jump(_)));
            self.clear(plain.from())
        } else {
            self.events.push(Event::Placed { piece, on: plain.to() });
            self.change_reserve(piece, -1);
            (piece, piece.piece)
        }
    }

    /// Puts down what was lifted.
    pub fn land(&mut self, plain: Move, piece: Occupant, origin: usize) {
        self.put(plain.to(), piece, origin);
        self.marks.unmoved.insert_if(plain.to(), !plain.travels());
        if plain.travels() {
            self.follow_to(plain.from(), plain.to());
        }
    }

    pub fn shift(&mut self, from: Spot, to: Spot) {
        self.follow_from(from, false);
        let (piece, origin) = self.clear(from);
        self.put(to, piece, origin);
        self.follow_to(from, to);
    }

    /// Empties a spot, and gives its piece with the kind that it first was.
    pub fn clear(&mut self, spot: Spot) -> (Occupant, usize) {
        let found = (self.occupant(spot), self.origin(spot));
        self.set_piece(spot, found.0, false);
        self.marks.unmoved.remove(spot);
        self.marks.from_the_start.remove(spot);
        self.marks.origins.remove(&spot);
        if self.is_by_effect() {
            self.marks.passage.take_if(|passage| passage.at == spot);
        }
        found
    }

    pub fn put(&mut self, spot: Spot, piece: Occupant, origin: usize) {
        self.set_piece(spot, piece, true);
        self.marks.origins.extend((origin != piece.piece).then_some((spot, origin)));
    }

    pub fn take(&mut self, spot: Spot, fate: Fate, captor_color: usize) {
        let (piece, origin) = self.clear(spot);
        let fate = if piece.color == self.rules.neutral_color() { Fate::Removed } else { fate };
        let won_over = Occupant { color: captor_color, ..piece };
        let refuge = self.agenda.set_out.filter(|&to| fate == Fate::Swapped && to != spot && self.is_empty(to));
        let fate = if fate == Fate::Swapped && refuge.is_none() { Fate::Returned } else { fate };
        self.events.push(refuge.map_or(Event::Took { piece, on: spot, fate }, |to| Event::Displaced {
            piece,
            from: spot,
            to,
        }));
        self.captures[self.player] += 1;
        if fate != Fate::Converted {
            self.follow_off_the_board(piece, spot);
        }
        match fate {
            Fate::Removed => {}
            Fate::Converted => self.put(spot, won_over, origin),
            Fate::Reincarnated => self.change_reserve(won_over, 1),
            Fate::Demoted => self.change_reserve(Occupant { piece: origin, ..won_over }, 1),
            Fate::Returned => self.change_reserve(piece, 1),
            Fate::Swapped => refuge.into_iter().for_each(|to| self.put(to, piece, piece.piece)),
        }
    }
}
