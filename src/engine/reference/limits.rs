//! Where a piece may be placed, where it may go, and which captive it may pick.
//!
//! A refusal points at a piece by its spot. A name such as `man`, next to a color, would read as a remark about people.

use super::paths::{Purpose, routes};
use super::{Due, Position, require};
use crate::board::{Directions, Spot};
use crate::engine::{IllegalMove, Move, MoveKind, Occupant};
use crate::rules::{Ban, NeighborLimit, PlacingLimit, Power, Whose};

impl Position<'_> {
    pub fn judge_placement(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (to, piece) = (chosen.to(), &self.rules.pieces[chosen.piece()]);
        require!(!self.is_banned(MoveKind::Place), "pieces may only be moved now, not placed");
        require!(self.owns(chosen.color()), "{} is not your color", self.rules.colors[chosen.color()].name());
        if self.reserves[chosen.color()][chosen.piece()] == 0 {
            let has_others = self.own_colors().any(|color| self.reserves[color].iter().any(|&count| count > 0));
            let which = if has_others { " of that kind" } else { "" };
            let advice = if routes(piece).next().is_some() { ": name a piece to move and where it goes" } else { "" };
            return Err(IllegalMove::new(format!("you have no piece{which} left to place{advice}")));
        }
        require!(self.is_empty(to), "{} is occupied", self.name(to));
        let lands = self.rules.board.stack_count().is_none() || self.landing(to) == Some(to);
        require!(lands, "a piece dropped on that stack does not land on {}", self.name(to));
        for limit in &piece.placing {
            match limit {
                PlacingLimit::On(region) => {
                    require!(self.is_in(region, to), "that piece may not be placed on {}", self.name(to));
                }
                PlacingLimit::NextTo(limit) => self.judge_neighbors(*limit, to)?,
            }
        }
        Ok(())
    }

    fn judge_neighbors(&self, limit: NeighborLimit, at: Spot) -> Result<(), IllegalMove> {
        let NeighborLimit { required, directions, whose } = limit;
        let found = self.rays(at, directions).any(|ray| self.has(whose, ray[0]));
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

    pub fn judge_travel(&self, chosen: Move) -> Result<(), IllegalMove> {
        let (from, to) = (chosen.from(), chosen.to());
        require!(!self.is_empty(from), "there is no piece on {}", self.name(from));
        require!(self.has(Whose::Own, from), "the piece on {} is not yours", self.name(from));
        let mover = Occupant { color: chosen.color(), piece: chosen.piece() };
        require!(self.occupant(from) == mover, "another piece stands on {}", self.name(from));
        let piece = self.kind_on(from);
        require!(routes(piece).next().is_some(), "the piece on {} never moves", self.name(from));
        require!(!self.is_banned(MoveKind::Travel), "pieces may only be placed now, not moved");
        require!(
            !self.waits_for_reserve(mover),
            "the piece on {} may not move while one of its kind is still in reserve",
            self.name(from)
        );
        if self.jump(from, to).is_some() {
            return Ok(());
        }
        let covers = self.has(Whose::Enemy, to) && routes(piece).any(|route| route.purpose == Purpose::Cover);
        require!(self.is_empty(to) || covers, "{} is occupied", self.name(to));
        let (wanted, verb) = if covers { (Purpose::Cover, "capture") } else { (Purpose::Move, "move") };
        let mut paths = self.paths(from, to).filter(|&(purpose, _)| purpose == wanted).peekable();
        require!(paths.peek().is_some(), "the piece on {} cannot {verb} that way", self.name(from));
        require!(paths.any(|(_, between)| between.iter().all(|&spot| self.is_empty(spot))), "the way is blocked");
        Ok(())
    }

    /// A reserve holds nothing back where it cannot be placed, nor in the middle of a chain that has just added to it.
    fn waits_for_reserve(&self, Occupant { color, piece }: Occupant) -> bool {
        let is_excused = self.rules.pieces[piece].powers.iter().any(|power| match power {
            Power::MovesWhileInReserve => true,
            Power::MustCapture | Power::Beats(_) => false,
        });
        self.reserves[color][piece] > 0 && !is_excused && !self.is_banned(MoveKind::Place) && self.due == Due::Move
    }

    /// Whether the phase rules out every move of a kind.
    fn is_banned(&self, kind: MoveKind) -> bool {
        self.phase.bans.iter().any(|ban| match ban {
            Ban::Placing => kind == MoveKind::Place,
            Ban::Moving => kind == MoveKind::Travel,
            Ban::QuietMove | Ban::Capture | Ban::RepeatedBoard => false,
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
        require!(self.has(Whose::Enemy, captive), "there is no enemy piece on {}", self.name(captive));
        let is_in_row = |spot| self.is_in_capturing_row(self.kind_on(arrived), spot);
        let is_safe = is_in_row(captive) && !self.spots_of(Whose::Enemy).all(is_in_row);
        require!(!is_safe, "{} stands in a row, and others do not", self.name(captive));
        Ok(())
    }
}
