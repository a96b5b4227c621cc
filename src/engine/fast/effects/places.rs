//! Where effects reach, and the rows and patterns that set them off, as sets of spots.

use std::collections::HashMap;
use std::sync::Arc;

use crate::board::{Bits, Board, Directions, Side, Spot};
use crate::engine::agenda::{It, Presence};
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::fast::shifts::Adjacency;
use crate::rules::{Area, Pattern, Region, Row, Rules};

/// One for each player, as they see it.
pub(super) struct Sided<T>(Box<[T]>);

impl<T> Sided<T> {
    fn new(sides: &[Side], make: impl FnMut(Side) -> T) -> Self {
        Self(sides.iter().copied().map(make).collect())
    }

    #[inline(always)]
    pub fn of(&self, player: usize) -> &T {
        &self.0[player]
    }
}

impl<const W: usize> Sided<Bits<W>> {
    pub fn region(rules: &Rules, region: &Region) -> Self {
        Self::new(&rules.sides, |side| region.seen_from(side).resized())
    }
}

pub(super) struct Place<const W: usize> {
    fixed: Sided<Bits<W>>,
    limits: Vec<Limit<W>>,
}

impl<const W: usize> Place<W> {
    /// Its spots for a piece on `at`, if they depend on nothing else but [its reach](Self::needs_reach).
    pub fn tabled(&self, player: usize, at: Spot) -> Option<Bits<W>> {
        self.limits.iter().try_fold(*self.fixed.of(player), |spots, limit| match limit {
            Limit::Around(table) => Some(spots & table.of(player)[at]),
            Limit::InReach => Some(spots),
            Limit::InItsWay | Limit::Run { .. } | Limit::NextToEmpty(_) => None,
        })
    }

    pub fn needs_reach(&self) -> bool {
        self.limits.iter().any(|limit| matches!(limit, Limit::InReach))
    }
}

/// An area that depends on the position.
enum Limit<const W: usize> {
    /// By the spot of the rule's piece.
    Around(Sided<Arc<[Bits<W>]>>),
    InReach,
    InItsWay,
    Run {
        ahead: bool,
    },
    NextToEmpty(Sided<Arc<Adjacency<W>>>),
}

/// What a table of [`Limit::Around`] holds, with directions as they are on the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Span {
    Neighbors(Directions),
    Lines(Directions),
    Quadrant([i8; 2]),
}

pub(super) struct PlaceMaker<'a, const W: usize> {
    rules: &'a Rules,
    board: &'a Board,
    fast: bool,
    spans: HashMap<Span, Arc<[Bits<W>]>>,
    steps: HashMap<Directions, Arc<Adjacency<W>>>,
}

impl<'a, const W: usize> PlaceMaker<'a, W> {
    pub fn new(rules: &'a Rules, fast: bool) -> Self {
        Self { rules, board: &rules.board, fast, spans: HashMap::new(), steps: HashMap::new() }
    }

    pub fn place(&mut self, areas: &[Area]) -> Place<W> {
        let mut place =
            Place { fixed: Sided::new(&self.rules.sides, |_| self.board.spots().resized()), limits: Vec::new() };
        for area in areas {
            place.limits.push(match *area {
                Area::Region(ref region) => {
                    place
                        .fixed
                        .0
                        .iter_mut()
                        .zip(Sided::region(self.rules, region).0)
                        .for_each(|(all, spots)| *all &= spots);
                    continue;
                }
                Area::NextToIt(directions) => self.around(|side| Span::Neighbors(directions.seen_from(side))),
                Area::InLine(directions) => self.around(|side| Span::Lines(directions.seen_from(side))),
                Area::Quadrant(signs) => self.around(|_| Span::Quadrant(signs)),
                Area::InReach => Limit::InReach,
                Area::InItsWay => Limit::InItsWay,
                Area::Run { ahead } => Limit::Run { ahead },
                Area::NextToEmpty(directions) => Limit::NextToEmpty(Sided::new(&self.rules.sides, |side| {
                    let directions = directions.seen_from(side);
                    let make = || Arc::new(Adjacency::new(self.board, directions, self.fast));
                    Arc::clone(self.steps.entry(directions).or_insert_with(make))
                })),
            });
        }
        place
    }

    fn around(&mut self, span: impl Fn(Side) -> Span) -> Limit<W> {
        let board = self.board;
        Limit::Around(Sided::new(&self.rules.sides, |side| {
            let make = || (0..board.spot_count()).map(|from| spanned(board, span(side), from)).collect();
            Arc::clone(self.spans.entry(span(side)).or_insert_with(make))
        }))
    }
}

fn spanned<const W: usize>(board: &Board, span: Span, from: Spot) -> Bits<W> {
    match span {
        Span::Neighbors(directions) => board.neighbors(from, directions).collect(),
        Span::Lines(directions) => board.rays(from, directions).flatten().copied().collect(),
        Span::Quadrant(signs) => {
            let least = i64::from(signs.contains(&0));
            let coordinate = |spot, axis| board.coordinates(spot).get(axis).copied().map_or(0, i64::from);
            let lies_there = |spot, axis: usize| {
                signs[axis] == 0 || (coordinate(spot, axis) - coordinate(from, axis)) * i64::from(signs[axis]) >= least
            };
            board.spots().iter().filter(|&spot| spot != from && lies_there(spot, 0) && lies_there(spot, 1)).collect()
        }
    }
}

/// Everywhere that a row or a pattern can lie.
pub(super) struct Figures<const W: usize> {
    /// The spots of each, and those that would make a row too long.
    all: Vec<(Bits<W>, Bits<W>)>,
    /// By spot, the indices of those that cover it.
    through: Vec<Vec<u32>>,
    /// Whether it is made of one kind of piece, and not of one color.
    pub same_shape: bool,
}

impl<const W: usize> Figures<W> {
    fn new(board: &Board, mut all: Vec<(Bits<W>, Bits<W>)>, same_shape: bool) -> Self {
        all.sort_unstable_by_key(|(spots, _)| spots.0);
        all.dedup();
        let mut through = vec![Vec::new(); board.spot_count()];
        (0..).zip(&all).for_each(|(index, (spots, _))| spots.iter().for_each(|spot| through[spot].push(index)));
        Self { all, through, same_shape }
    }

    pub fn rows(board: &Board, Row { length, exactly, same_shape, directions }: Row) -> Self {
        let mut all = Vec::new();
        for (line, laps) in board.laps(directions) {
            // On a loop the spot before the first is the last, and a row that goes all the way round is never too long.
            let starts = if line.len() > length { line.len() } else { usize::from(line.len() == length) };
            for (start, row) in laps.windows(length).take(starts).enumerate() {
                let before = if start == 0 && laps.len() > line.len() { line.len() } else { start };
                let ends = [before.wrapping_sub(1), start + length].into_iter().filter_map(|index| laps.get(index));
                let row: Bits<W> = row.iter().copied().collect();
                all.push((row, ends.filter(|_| exactly).copied().collect::<Bits<W>>() - row));
            }
        }
        Self::new(board, all, same_shape)
    }

    pub fn patterns(board: &Board, pattern: &Pattern) -> Self {
        let all = pattern.places(board).into_iter().map(|spots| (Bits::from_iter(spots), Bits::EMPTY));
        Self::new(board, all.collect(), false)
    }

    /// How many of them `pieces` make through a spot.
    pub fn count(&self, pieces: Bits<W>, spot: Spot) -> usize {
        let figures = self.through[spot].iter().map(|&index| &self.all[index as usize]);
        figures.filter(|(spots, ends)| spots.is_subset(&pieces) && !ends.intersects(&pieces)).count()
    }
}

impl<const W: usize> Position<W> {
    /// The spots of a place, for an effect of this role's player.
    pub(super) fn spots_of(&self, cx: Shared<'_, W>, role: &Role<W>, place: &Place<W>, it: It) -> Bits<W> {
        let mut spots = *place.fixed.of(role.player);
        for limit in &place.limits {
            spots &= match (limit, it.spot()) {
                (Limit::NextToEmpty(steps), _) => steps.of(role.player).around(cx.spots - self.occupied),
                (Limit::Around(_) | Limit::InReach | Limit::InItsWay | Limit::Run { .. }, None) => Bits::EMPTY,
                (Limit::Around(table), Some(at)) => table.of(role.player)[at],
                (Limit::InReach, Some(at)) => {
                    let (color, kind) = self.piece_of(cx, it);
                    self.quiet_reach(cx, self.keeper(cx, role, color), kind, at)
                }
                (Limit::InItsWay, Some(at)) => {
                    let path = it.came_from.and_then(|from| onward(&cx.rules.board, from.into(), at));
                    path.unwrap_or_default().iter().copied().take(1).collect()
                }
                (Limit::Run { ahead }, Some(at)) => {
                    let (board, enemies) = (&cx.rules.board, self.enemies(cx, role));
                    let ends = it.came_from.map(|from| if *ahead { (from.into(), at) } else { (at, from.into()) });
                    let path = ends.and_then(|(from, to)| onward(board, from, to)).unwrap_or_default();
                    path.iter().copied().take_while(|&spot| enemies.contains(spot)).collect()
                }
            };
        }
        spots
    }

    /// The color and kind of a rule's piece, which it must have.
    #[inline(always)]
    pub(super) fn piece_of(&self, cx: Shared<'_, W>, it: It) -> (usize, usize) {
        match it.presence {
            Presence::Gone { color, piece } => (color.into(), piece.into()),
            Presence::Lacking | Presence::InHand | Presence::Standing => {
                let standing = self.occupant(cx, it.at.into());
                (standing.color, standing.piece)
            }
        }
    }

    /// The role by whose rules a piece of this color goes: its owner's, and failing that the one given.
    #[inline(always)]
    pub(in crate::engine::fast) fn keeper<'a>(
        &self,
        cx: Shared<'a, W>,
        role: &'a Role<W>,
        color: usize,
    ) -> &'a Role<W> {
        if cx.assigned && color != cx.neutral { self.role_of(cx, color) } else { role }
    }
}

/// The spots beyond `to` on the straight line that leads there from `from`, by the shortest way if there are several.
fn onward(board: &Board, from: Spot, to: Spot) -> Option<&[Spot]> {
    board.ray_to(from, to).map(|(ray, index)| &ray[index + 1..])
}
