//! Where a piece may be placed, where it may go, and which captive it may pick.
//!
//! A refusal points at a piece by its spot, or by its name alone. A name such as `man`, next to a color, would read as a
//! remark about people.

use super::paths::Path;
use super::{Due, Position, require};
use crate::board::{Directions, Spot, SpotSet};
use crate::engine::{IllegalMove, Move, MoveKind, Occupant};
use crate::language::Teller;
use crate::rules::{Ban, NeighborLimit, Piece, PlacingLimit, Power, Whose};

impl<'a> Position<'a> {
    pub fn judge_placement(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (to, piece) = (chosen.to(), self.own_kind(chosen.piece()));
        require!(!self.is_banned(MoveKind::Place), "pieces may only be moved now, not placed");
        require!(!piece.is_neutral(), "the {} belongs to nobody, so it is not yours to place", piece.name);
        require!(self.owns(chosen.color()), "{} is not your color", self.rules.color(chosen.color()).name());
        if self.reserves[chosen.color()][chosen.piece()] == 0 {
            let has_others = self.own_colors().any(|color| self.reserves[color].iter().any(|&count| count > 0));
            let which = if has_others { " of that kind" } else { "" };
            let advice = if piece.ever_moves() { ": name a piece to move and where it goes" } else { "" };
            return Err(IllegalMove::new(format!("you have no piece{which} left to place{advice}")));
        }
        piece.costs.iter().try_for_each(|&(counter, price)| self.judge_price(self.player, counter, price.into()))?;
        let spots = self.rules.posed_spots(chosen).map_or(vec![to], <[Spot]>::to_vec);
        let size = piece.footprint.as_ref().map_or(1, |footprint| footprint.pattern.cells().len());
        require!(spots.len() == size, "the {} takes up {size} spots: name them all, joined by +", piece.name);
        spots.iter().try_for_each(|&to| self.judge_spot(piece, to, &spots))
    }

    /// Judges one of the `spots` on which a piece is placed.
    fn judge_spot(&self, piece: &Piece, to: Spot, spots: &[Spot]) -> Result<(), IllegalMove> {
        require!(self.is_empty(to) || !self.rules.board.is_between_dots(to), "that line is drawn already");
        if piece.runs_a_track() {
            self.judge_run(piece, None, to)?;
        } else {
            require!(self.has_room(self.player, to), "{}", self.no_room(to));
        }
        self.judge_small_board(to)?;
        let lands = self.rules.board.stack_count().is_none() || self.landing(to) == Some(to);
        require!(lands, "a piece dropped on that stack does not land on {}", self.name(to));
        for limit in &piece.placing {
            match limit {
                PlacingLimit::On(region) => {
                    require!(self.is_in(region, to), "that piece may not be placed on {}", self.name(to));
                }
                PlacingLimit::NextTo(limit) => self.judge_neighbors(*limit, spots)?,
                PlacingLimit::NoColumnWith(kind) => {
                    let column = |spot| self.rules.board.coordinates(spot)[0];
                    let is_taken = self.own_pieces(Some(*kind)).iter().any(|spot| column(spot) == column(to));
                    require!(!is_taken, "there is {} of yours in that column", self.a_piece(*kind));
                }
                PlacingLimit::If(test) => {
                    let teller = Teller { rules: self.rules, player: Some(self.player) };
                    require!(self.passes(test, Some(to), true), "that piece may be placed only {}", teller.test(test));
                }
                // It is judged once the piece stands there.
                PlacingLimit::NoCheckmate => {}
            }
        }
        require!(self.may_stop(piece, self.player, to), "that piece may not be placed on {}", self.name(to));
        self.judge_lock(to)
    }

    fn judge_neighbors(&self, limit: NeighborLimit, spots: &[Spot]) -> Result<(), IllegalMove> {
        let NeighborLimit { required, directions, whose } = limit;
        let found = spots.iter().flat_map(|&at| self.rays(at, directions)).any(|ray| self.has(whose, ray[0]));
        let whose = match whose {
            Whose::Own => "a piece of your own",
            Whose::Enemy => "an enemy piece",
            Whose::Any => "another piece",
        };
        let how = if directions == Directions::ORTHOGONAL { "orthogonally " } else { "" };
        let rule = if required { "must" } else { "may not" };
        require!(found == required, "you {rule} place {how}next to {whose}");
        Ok(())
    }

    /// Whether the piece on a spot may move at all.
    pub fn judge_setting_out(&self, from: Spot) -> Result<(), IllegalMove> {
        require!(!self.is_empty(from), "there is no piece on {}", self.name(from));
        require!(!self.is_neutral(from), "the {} on {} belongs to nobody", self.kind_on(from).name, self.name(from));
        require!(self.has(Whose::Own, from), "the piece on {} is not yours", self.name(from));
        require!(self.kind_on(from).ever_moves(), "the piece on {} never moves", self.name(from));
        require!(!self.is_banned(MoveKind::Travel), "pieces may only be placed now, not moved");
        require!(
            !self.waits_for_reserve(self.occupant(from)),
            "the piece on {} may not move while one of its kind is still in reserve",
            self.name(from)
        );
        Ok(())
    }

    pub fn judge_travel(&self, chosen: Move) -> Result<Path<'a>, IllegalMove> {
        let (from, to) = (chosen.from(), chosen.to());
        self.judge_setting_out(from)?;
        let (mover, piece) = (Occupant { color: chosen.color(), piece: chosen.piece() }, self.kind_on(from));
        require!(self.occupant(from) == mover, "another piece stands on {}", self.name(from));
        let path = self.path(from, to)?;
        if let (Due::Jump(arrived), Some(jump)) = (self.due, &path.jump) {
            arrived.heading.map_or(Ok(()), |heading| self.judge_turning(from, heading, jump))?;
        }
        let returns = piece.has(Power::NeverRevisits) && self.marks.trail.contains(to);
        require!(!returns, "the piece has been on {} in this move already", self.name(to));
        self.judge_stop(mover.piece, from, to)?;
        Ok(path)
    }

    /// Judges where a move of an own piece of this kind ends.
    pub fn judge_stop(&self, kind: usize, from: Spot, to: Spot) -> Result<(), IllegalMove> {
        let (piece, board) = (self.own_kind(kind), &self.rules.board);
        if let Some(region) = piece.stops_on.as_ref().filter(|region| !self.is_in(region, to)) {
            let area =
                self.is_in(region, from).then(|| board.group(from, region.seen_from(self.side()), Directions::ANY));
            return Err(IllegalMove::new(match area.and_then(|area| self.corners(&area)) {
                Some([low, high]) => format!("the {} may not leave the area from {low} to {high}", piece.name),
                None => format!("the {} may not stop on {}", piece.name, self.name(to)),
            }));
        }
        self.judge_lock(to)
    }

    /// The names of two corners, if some spots are just those that lie between them.
    fn corners(&self, area: &SpotSet) -> Option<[String; 2]> {
        let (board, low, high) = (&self.rules.board, area.first()?, area.iter().last()?);
        let bounds = || board.coordinates(low).iter().zip(board.coordinates(high));
        let lies_between =
            |&spot: &Spot| bounds().zip(board.coordinates(spot)).all(|((low, high), at)| (low..=high).contains(&at));
        let is_box = board.spots().iter().filter(lies_between).eq(area.iter());
        (low != high && is_box).then(|| [low, high].map(|corner| self.name(corner)))
    }

    /// A reserve holds nothing back where it cannot be placed, nor in the middle of a chain that has just added to it.
    pub fn waits_for_reserve(&self, Occupant { color, piece }: Occupant) -> bool {
        let is_excused = self.own_kind(piece).has(Power::MovesWhileInReserve);
        self.reserves[color][piece] > 0 && !is_excused && !self.is_banned(MoveKind::Place) && self.due == Due::Move
    }

    /// Whether the phase rules out every move of a kind.
    fn is_banned(&self, kind: MoveKind) -> bool {
        self.phase.bans.iter().any(|ban| match ban {
            Ban::Placing => kind == MoveKind::Place,
            Ban::Moving => kind == MoveKind::Travel,
            Ban::QuietMove | Ban::Capture | Ban::RepeatedBoard | Ban::PreviousBoard => false,
        })
    }

    pub fn judge_lock(&self, spot: Spot) -> Result<(), IllegalMove> {
        let for_all = self.phase.locked.iter().all(|locked| locked.contains(spot));
        let why = if for_all { "locked" } else { "exclusive to another color" };
        require!(!self.is_locked(spot), "{} is {why}", self.name(spot));
        Ok(())
    }

    /// Judges the pick of a captive for the piece that has `arrived`.
    pub fn judge_pick(&self, arrived: Spot, captive: Spot) -> Result<(), IllegalMove> {
        if let [ahead, behind] = &self.runs_offered(arrived)[..] {
            let [one, other] = [ahead[0], behind[0]];
            require!([one, other].contains(&captive), "pick {} or {}", self.name(one), self.name(other));
            return Ok(());
        }
        require!(self.is_foreign(captive), "there is no enemy piece on {}", self.name(captive));
        let is_prey = self.rows_made(arrived).any(|(_, prey)| prey.contains(captive));
        require!(is_prey, "the piece on {} cannot be captured by that row", self.name(captive));
        require!(self.pickable(arrived).contains(captive), "{} stands in a row, and others do not", self.name(captive));
        Ok(())
    }
}
