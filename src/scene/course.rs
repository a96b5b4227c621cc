//! What a race adds to a board: the way of each color, the spots that lead on, and those where something happens.

use serde::Serialize;

use crate::board::{Spot, SpotSet};
use crate::rules::{Color, Effect, Fact, MoveLimit, Piece, Reaction, Region, Rules, Trigger};
use crate::sole::sole;

/// A region with more than one part in so many of the spots is not marked.
const MARKED_SHARE: usize = 3;

/// It is empty in most games.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Course {
    pub routes: Vec<Route>,
    pub leads: Vec<Lead>,
    /// The spots that a rule singles out, other than setbacks.
    pub special: SpotSet,
    /// Those on which a piece is held up or sent back.
    pub setbacks: SpotSet,
}

/// One player's track. It has a spot at least.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub color: Color,
    pub spots: Vec<Spot>,
}

/// A spot that leads to another.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Lead {
    pub from: Spot,
    pub to: Spot,
    /// Whether it brings a piece nearer to the end.
    pub is_forward: bool,
}

impl Course {
    pub(super) fn of(rules: &Rules) -> Self {
        let tracks = rules.tracks.by_player.iter().zip(&rules.colors).filter(|(spots, _)| !spots.is_empty());
        let routes: Vec<Route> = tracks.map(|(spots, &color)| Route { color, spots: spots.clone() }).collect();
        let lead = |&(from, to): &(Spot, Spot)| {
            let order = |route: &Route| Some(route.place_of(from)? < route.place_of(to)?);
            Lead { from, to, is_forward: routes.iter().find_map(order).unwrap_or(from < to) }
        };
        let mut course = Self { leads: rules.tracks.leads.iter().map(lead).collect(), ..Self::default() };
        if routes.is_empty() {
            return course;
        }
        let marked = |region: &Region| {
            Some(region.anyones()).filter(|it| it.len() * MARKED_SHARE <= rules.board.spots().len()).unwrap_or_default()
        };
        for reaction in rules.reactions() {
            if let Trigger::Landing(region) = &reaction.trigger {
                *if is_setback(reaction) { &mut course.setbacks } else { &mut course.special } |= marked(region);
            }
        }
        for piece in rules.every_piece() {
            let (stuck, freed) = limited_spots(piece, &marked);
            course.setbacks |= stuck - freed;
            course.special |= freed;
            piece.safe_on.iter().chain(piece.racing.barriers.as_deref()).for_each(|it| course.special |= marked(it));
        }
        Self { routes, special: course.special - course.setbacks, ..course }
    }

    /// Where a piece goes next from a spot, if all who come by go the same way.
    pub fn next_after(&self, spot: Spot) -> Option<Spot> {
        let mut nexts = self.routes.iter().filter_map(|route| route.spots.get(route.place_of(spot)? + 1).copied());
        nexts.next().filter(|&first| nexts.all(|other| other == first))
    }

    /// The color whose own a spot is: no other comes by, or it is where that color alone sets out.
    pub fn owner_of(&self, spot: Spot) -> Option<Color> {
        let only = |test: &dyn Fn(&Route) -> bool| {
            sole(self.routes.iter().filter(|route| test(route)))
                .filter(|_| self.routes.len() > 1)
                .map(|route| route.color)
        };
        only(&|route| route.spots.contains(&spot)).or_else(|| only(&|route| route.spots[0] == spot))
    }
}

impl Route {
    fn place_of(&self, spot: Spot) -> Option<usize> {
        self.spots.iter().position(|&it| it == spot)
    }
}

fn is_setback(reaction: &Reaction) -> bool {
    let mut effects = reaction.effects.iter().map(|deed| &deed.effect);
    effects.any(|it| matches!(it, Effect::Miss(_) | Effect::Recall | Effect::Advance { back: true, .. }))
}

/// The spots from which one of a piece's ways is closed, and those from which it has a way of their own.
fn limited_spots(piece: &Piece, marked: &dyn Fn(&Region) -> SpotSet) -> (SpotSet, SpotSet) {
    let (mut stuck, mut freed) = (SpotSet::EMPTY, SpotSet::EMPTY);
    for limit in piece.moves.iter().flat_map(|movement| &movement.limits) {
        match limit {
            MoveLimit::If(test) if let ([Fact::On(region)], true) = (&test.facts[..], test.negated) => {
                stuck |= marked(region)
            }
            MoveLimit::From(region) => freed |= marked(region),
            _ => {}
        }
    }
    (stuck, freed)
}
