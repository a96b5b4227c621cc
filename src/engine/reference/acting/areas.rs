//! The spots and the pieces that an effect speaks of.

use super::super::{Position, require};
use super::Followed;
use crate::board::{Directions, Spot, SpotSet};
use crate::engine::IllegalMove;
use crate::rules::{Area, Kinds, Place, Selection, Taking, Whose};

impl Position<'_> {
    pub(super) fn spots_in(&self, place: &Place) -> SpotSet {
        place.iter().fold(*self.rules.board.spots(), |spots, area| spots & self.area(area))
    }

    fn area(&self, area: &Area) -> SpotSet {
        let board = &self.rules.board;
        let of_it = |spots: &dyn Fn(Followed) -> SpotSet| self.it().map_or(SpotSet::EMPTY, spots);
        match *area {
            Area::Region(ref region) => *region.seen_from(self.side()),
            Area::NextToIt(directions) => of_it(&|it| self.rays(it.at, directions).map(|ray| ray[0]).collect()),
            Area::InReach => of_it(&|it| self.reach_of(it)),
            Area::InLine(directions) => of_it(&|it| self.rays(it.at, directions).flatten().copied().collect()),
            Area::Quadrant(signs) => of_it(&|it| {
                let needs_a_gap = signs.contains(&0);
                let lies = |spot: Spot, axis: usize| {
                    let [there, here] = [spot, it.at].map(|spot| i64::from(board.coordinates(spot)[axis]));
                    signs[axis] == 0 || (there - here) * i64::from(signs[axis]) >= i64::from(needs_a_gap)
                };
                board.spots().iter().filter(|&spot| spot != it.at && lies(spot, 0) && lies(spot, 1)).collect()
            }),
            Area::Run { ahead } => of_it(&|it| {
                let Some(from) = it.came_from else { return SpotSet::EMPTY };
                let (from, to) = if ahead { (from, it.at) } else { (it.at, from) };
                let line = self.line_through(from, to);
                let beyond = line.into_iter().flat_map(|(ray, index)| &ray[index + 1..]);
                beyond.copied().take_while(|&spot| self.has(Whose::Enemy, spot)).collect()
            }),
            Area::InItsWay => of_it(&|it| {
                let line = it.came_from.and_then(|from| self.line_through(from, it.at));
                line.and_then(|(ray, index)| ray.get(index + 1).copied()).into_iter().collect()
            }),
            Area::NextToEmpty(directions) => board
                .spots()
                .iter()
                .filter(|&spot| self.rays(spot, directions).any(|ray| self.is_empty(ray[0])))
                .collect(),
        }
    }

    /// The line that leads from one spot to another in the fewest steps, and the place of that other in it.
    pub fn line_through(&self, from: Spot, to: Spot) -> Option<(&[Spot], usize)> {
        self.rays_to(from, Directions::ANY, to).min_by_key(|&(_, index)| index)
    }

    /// The empty spots to which a piece has a way, by the rules of its owner, were it still where it last stood.
    fn reach_of(&self, it: Followed) -> SpotSet {
        let mut position = self.clone();
        position.cells[it.at] = Some(self.piece_of(it));
        position.player = position.owner(it.at);
        let may_stop = |to| position.may_stop(position.kind_on(it.at), position.player, to);
        let is_open =
            |&to: &Spot| position.is_empty(to) && may_stop(to) && position.judge_ways(it.at, to, None).is_ok();
        position.in_range(it.at).iter().filter(is_open).collect()
    }

    pub(super) fn targets(&self, how: Taking, selection: &Selection) -> SpotSet {
        self.spots_in(&selection.on).iter().filter(|&spot| self.judge_target(how, selection, spot).is_ok()).collect()
    }

    /// Judges the piece on a spot as a target, wherever that is.
    pub(super) fn judge_target(&self, how: Taking, selection: &Selection, spot: Spot) -> Result<(), IllegalMove> {
        let &Selection { whose, kinds, named, on: _ } = selection;
        let which = match whose {
            Whose::Own => "piece of yours",
            Whose::Enemy => "enemy piece",
            Whose::Any => "piece",
        };
        require!(self.has(whose, spot), "there is no {which} on {}", self.name(spot));
        self.judge_kind(kinds, spot)?;
        self.judge_taking(how, spot, named)
    }

    pub(super) fn judge_kind(&self, kinds: Kinds, spot: Spot) -> Result<(), IllegalMove> {
        let kind = self.occupant(spot).piece;
        require!(
            kinds.contains(kind),
            "the piece on {} is {}, which cannot be chosen",
            self.name(spot),
            self.a_piece(kind)
        );
        Ok(())
    }

    /// Whether the piece on a spot can be taken like that by a rule that has `named` it, or has not.
    pub(super) fn judge_taking(&self, how: Taking, spot: Spot, named: bool) -> Result<(), IllegalMove> {
        let is_neutral = self.is_neutral(spot);
        match how {
            Taking::Remove => {}
            Taking::Capture => {
                require!(named || !is_neutral, "the piece on {} belongs to nobody", self.name(spot));
                require!(!self.is_sheltered(spot), "the piece on {} cannot be captured", self.name(spot));
            }
            Taking::Convert => {
                require!(!is_neutral, "the piece on {} belongs to nobody", self.name(spot));
                require!(!self.has(Whose::Own, spot), "the piece on {} is yours already", self.name(spot));
            }
        }
        Ok(())
    }
}
