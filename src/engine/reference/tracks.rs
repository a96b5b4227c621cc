//! Going along a track: entering, moving, finishing, and being conveyed.

use super::ways::Obstacle;
use super::{Position, require};
use crate::board::{Spot, SpotSet};
use crate::engine::{Event, IllegalMove, Move, Occupant};
use crate::rules::{Ban, Kinds, Method, MoveLimit, Piece, Trigger, Way, Whose};

impl<'a> Position<'a> {
    pub fn track(&self) -> &'a [Spot] {
        self.rules.tracks.of(self.player)
    }

    /// How far along the player's track a spot is, from 1. The reserve is at 0.
    fn distance(&self, spot: Option<Spot>) -> Option<i64> {
        spot.map_or(Some(0), |spot| self.track().iter().position(|&it| it == spot).map(|index| index as i64 + 1))
    }

    fn spot_at(&self, distance: i64) -> Option<Spot> {
        self.track().get(usize::try_from(distance - 1).ok()?).copied()
    }

    /// Where a piece ends that makes for a distance, and whether it bounces to get there.
    fn end_of(&self, piece: &Piece, goal: i64) -> Option<(Spot, bool)> {
        let excess = goal - self.track().len() as i64;
        let bounces = excess > 0 && piece.racing.bounces;
        Some((self.spot_at(if bounces { goal - 2 * excess } else { goal })?, bounces))
    }

    /// What keeps a piece from passing the spots between two distances.
    fn barrier(&self, piece: &Piece, one: i64, other: i64) -> Result<(), Obstacle> {
        let between: Vec<Spot> = (one.min(other) + 1..one.max(other)).filter_map(|it| self.spot_at(it)).collect();
        let enemies = |spot| {
            self.pieces_on(spot)
                .filter(|it| it.color != self.rules.neutral_color() && !self.are_allies(self.player, it.color))
                .count()
        };
        if let Some(&spot) =
            between.iter().find(|&&spot| piece.racing.barriers.as_ref().is_some_and(|it| self.is_in(it, spot)))
        {
            return Err(Obstacle::Barrier(spot));
        }
        let has_row =
            |length: u32| between.windows(length as usize).any(|row| row.iter().all(|&it| self.has(Whose::Enemy, it)));
        let has_stack = |height: u32| between.iter().any(|&spot| enemies(spot) >= height as usize);
        let is_blocked =
            piece.racing.blocked_by_row.is_some_and(has_row) || piece.racing.blocked_by_stack.is_some_and(has_stack);
        if is_blocked { Err(Obstacle::Blockade) } else { Ok(()) }
    }

    /// Whether the roll takes a piece from a spot, or from the reserve, to another, where it `covers` a piece or not.
    fn roll_leads(
        &self,
        piece: &Piece,
        from: Option<Spot>,
        to: Spot,
        backward: bool,
        covers: bool,
    ) -> Result<(), Obstacle> {
        let start = self.distance(from).filter(|_| from != Some(to)).ok_or(Obstacle::NotTheRoll)?;
        let goals = self.steps().into_iter().map(|steps| start + steps as i64 * if backward { -1 } else { 1 });
        let courses = goals.filter(|&goal| self.end_of(piece, goal).is_some_and(|(end, _)| end == to));
        match piece.racing.enters_on.as_ref().filter(|_| from.is_none()) {
            Some(region) if self.is_in(region, to) && !self.steps().is_empty() => {}
            Some(_) => return Err(Obstacle::NotTheEntry),
            None => courses
                .map(|goal| self.barrier(piece, start, goal))
                .reduce(Result::or)
                .unwrap_or(Err(Obstacle::NotTheRoll))?,
        }
        if covers && self.is_paired(to) { Err(Obstacle::Paired) } else { Ok(()) }
    }

    /// The same for the piece on a spot, in the direction in which it has to go.
    pub fn along_track(&self, from: Spot, to: Spot, covers: bool) -> Result<(), Obstacle> {
        let piece = self.kind_on(from);
        self.roll_leads(piece, Some(from), to, piece.racing.retreats && !self.can_go_on(), covers)
    }

    /// Whether the piece on a spot is safe because of its neighbor.
    fn is_paired(&self, spot: Spot) -> bool {
        let beside =
            self.distance(Some(spot)).into_iter().flat_map(|it| [it - 1, it + 1]).filter_map(|it| self.spot_at(it));
        !self.is_neutral(spot)
            && self.kind_on(spot).racing.is_safe_in_pairs
            && beside.flat_map(|other| self.pieces_on(other)).any(|other| other.color == self.occupant(spot).color)
    }

    /// The limits and the prey of each way in which a piece covers along the track.
    fn covers_of(piece: &Piece) -> impl Iterator<Item = (&[MoveLimit], Kinds)> {
        let covers = piece.captures.iter().filter(|capture| capture.method == Method::Cover(Way::Track));
        covers.map(|capture| (&capture.limits[..], capture.prey))
    }

    fn limits_of(piece: &Piece) -> impl Iterator<Item = &[MoveLimit]> {
        piece.moves.iter().filter(|movement| movement.way == Way::Track).map(|movement| &movement.limits[..])
    }

    /// Judges a move forward, or an entry, by the track alone, and says whether it covers.
    pub fn judge_run(&self, piece: &Piece, from: Option<Spot>, to: Spot) -> Result<bool, IllegalMove> {
        let leads =
            |covers| self.roll_leads(piece, from, to, false, covers).map_err(|it| self.describe(it, "a piece", to));
        let is_open = |limits: &[MoveLimit]| self.unmet(limits, from, to).is_none();
        leads(false)?;
        let is_prey = self.is_foreign(to)
            && Self::covers_of(piece).any(|(limits, prey)| self.is_prey(prey, to) && is_open(limits));
        if is_prey && (leads(true).is_ok() || !self.has_room(self.player, to)) {
            return leads(true).map(|()| true);
        }
        require!(self.has_room(self.player, to), "{}", self.no_room(to));
        require!(Self::limits_of(piece).any(is_open), "a piece cannot go to {} now", self.name(to));
        Ok(false)
    }

    /// Why a piece cannot go to an occupied spot.
    pub fn no_room(&self, spot: Spot) -> String {
        match self.pieces_on(spot).count() {
            1 => format!("{} is occupied", self.name(spot)),
            count => format!("{} is closed: {count} pieces stand there", self.name(spot)),
        }
    }

    /// Whether the player can enter, go on or finish with any piece.
    fn can_go_on(&self) -> bool {
        let runs = |piece: &Piece, from| {
            let may_stop = |to| !self.is_locked(to) && self.may_stop(piece, self.player, to);
            piece.runs_a_track()
                && self.rules.board.spots().iter().any(|to| may_stop(to) && self.judge_run(piece, from, to).is_ok())
        };
        let mut held = (0..self.rules.pieces.len()).filter(|&kind| self.reserves[self.player][kind] > 0);
        let mut free = self.spots_of(Whose::Own).filter(|&from| !self.waits_for_reserve(self.occupant(from)));
        !self.phase.forbids(Ban::Placing) && held.any(|kind| runs(self.own_kind(kind), None))
            || !self.phase.forbids(Ban::Moving)
                && free.any(|from| runs(self.kind_on(from), Some(from)) || self.judge_finish(from).is_ok())
    }

    /// Moves that finish, among which are all the legal ones.
    pub fn finishes(&self) -> impl Iterator<Item = Move> {
        self.spots_of(Whose::Own).filter(|&from| self.kind_on(from).racing.finish.is_some()).map(Move::finish)
    }

    /// Whether so many steps take the player's piece on a spot past the end, as its rules ask.
    fn judge_last_steps(&self, from: Spot, steps: i64) -> Result<(), IllegalMove> {
        let (Some(finish), Some(start)) = (&self.kind_on(from).racing.finish, self.distance(Some(from))) else {
            return Err(IllegalMove::new(format!("the piece on {} cannot leave the board", self.name(from))));
        };
        let (own, needed) = (self.own_pieces(None), self.track().len() as i64 + 1 - start);
        let is_waiting = self.reserves[self.player].iter().any(|&count| count > 0);
        if let Some(home) = &finish.only_from {
            let stray = own.iter().find(|&spot| !self.is_in(home, spot));
            require!(!is_waiting, "no piece may finish while one is in reserve");
            require!(stray.is_none(), "no piece may finish while one is still on {}", self.name(stray.unwrap_or(from)));
        }
        let is_last =
            !is_waiting && own.iter().all(|spot| self.distance(Some(spot)).is_none_or(|other| other >= start));
        let may_overshoot = finish.by_any_roll || finish.last_overshoots && is_last;
        let or_more = if may_overshoot { " or more" } else { "" };
        require!(
            steps == needed || steps > needed && may_overshoot,
            "the piece on {} needs a roll of {needed}{or_more} to finish",
            self.name(from)
        );
        Ok(())
    }

    pub fn judge_finish(&self, from: Spot) -> Result<(), IllegalMove> {
        self.judge_setting_out(from)?;
        let piece = self.kind_on(from);
        let tries = self.steps().into_iter().map(|steps| self.judge_last_steps(from, steps as i64));
        tries.reduce(Result::or).unwrap_or_else(|| self.judge_last_steps(from, 0))?;
        let start = self.distance(Some(from)).unwrap_or(0);
        self.barrier(piece, start, self.track().len() as i64 + 1).map_err(|it| self.describe(it, "the piece", from))?;
        let is_open = |limits: &[MoveLimit]| {
            !limits.iter().any(|limit| matches!(limit, MoveLimit::Onto(_)))
                && self.unmet(limits, Some(from), from).is_none()
        };
        require!(Self::limits_of(piece).any(is_open), "the piece on {} cannot move now", self.name(from));
        Ok(())
    }

    /// Makes the move by which the piece on a spot finishes. The rules have yet to act on it.
    pub fn finish(&mut self, from: Spot) {
        let (it, kind) = (self.follow(from), self.occupant(from).piece);
        (self.agenda.arrived, self.marks.passage) = (Some(it), None);
        self.cross_the_line(from);
        self.note(Some((it, kind)), |_, trigger| usize::from(*trigger == Trigger::Moving));
    }

    fn cross_the_line(&mut self, from: Spot) {
        let piece = self.take_off(from);
        self.standing.finished[piece.color] += 1;
        self.events.push(Event::Finished { piece, from });
    }

    pub fn recall(&mut self, from: Spot) {
        if !self.is_neutral(from) {
            let piece = self.take_off(from);
            self.change_reserve(piece, 1);
            self.events.push(Event::Recalled { piece, from });
        }
    }

    fn take_off(&mut self, from: Spot) -> Occupant {
        let (piece, _) = self.clear(from);
        self.follow_off_the_board(piece, from);
        piece
    }

    /// Notes where a placement or a travel begins, and whether it bounces.
    pub fn set_out(&mut self, plain: Move) {
        let (piece, from) = (self.own_kind(plain.piece()), plain.travels().then(|| plain.from()));
        let mut goals = self
            .distance(from)
            .into_iter()
            .flat_map(|start| self.steps().into_iter().map(move |steps| start + steps as i64));
        let rebounds = goals.any(|goal| self.end_of(piece, goal) == Some((plain.to(), true)));
        (self.agenda.set_out, self.agenda.rebounds) = (from, rebounds);
    }

    /// Takes the piece on a spot on to where that leads, if anywhere, and gives the spot on which it then stands.
    pub fn follow_lead(&mut self, at: Spot) -> Spot {
        let lead = self.rules.tracks.leads.iter().find(|&&(from, _)| from == at);
        lead.map(|&(_, to)| to).filter(|&to| self.convey(at, to)).unwrap_or(at)
    }

    /// Takes a piece to a spot, and says whether it could land there.
    fn convey(&mut self, from: Spot, to: Spot) -> bool {
        let (piece, kind) = (self.occupant(from), self.kind_on(from));
        let is_prey = |(_, prey)| self.is_prey(prey, to) && !self.is_paired(to);
        let covers = piece.color == self.player && self.is_foreign(to) && Self::covers_of(kind).any(is_prey);
        let may_stop = !self.is_locked(to) && self.may_stop(kind, self.owner(from), to);
        if !may_stop || !(covers || self.has_room(piece.color, to)) {
            return false;
        }
        let first_event = self.events.len();
        self.events.push(Event::Moved { piece, from, to });
        self.follow_from(from, false);
        let (_, origin) = self.clear(from);
        if covers {
            self.take(to, kind.captives, piece.color);
        }
        self.put(to, piece, origin);
        self.follow_to(from, to);
        self.marks.passage.take_if(|passage| [from, to].contains(&passage.at));
        self.note_landing(to);
        self.note_captives_of(to, first_event);
        true
    }

    /// Moves the piece on a spot so many spots along its owner's track, by an effect.
    pub fn advance(&mut self, from: Spot, back: bool, steps: i64) {
        let (owner, piece) = (self.for_player(self.owner(from)), self.kind_on(from));
        let Some(start) = owner.distance(Some(from)).filter(|_| steps > 0 && !self.is_neutral(from)) else { return };
        let steps = steps.min(1 << 20);
        let goal = if back || self.agenda.rebounds { start - steps } else { start + steps };
        if goal <= 0 {
            return self.recall(from);
        }
        if goal > owner.track().len() as i64 && owner.judge_last_steps(from, steps).is_ok() {
            return self.cross_the_line(from);
        }
        let Some((to, bounces)) = owner.end_of(piece, goal) else { return };
        self.agenda.rebounds |= bounces;
        if to == from {
            self.note_landing(to);
        }
        if to == from || self.convey(from, to) {
            let at = self.follow_lead(to);
            self.note_figures(at);
        }
    }

    /// The spots of the player's track.
    pub fn track_spots(&self) -> SpotSet {
        self.track().iter().copied().collect()
    }
}
