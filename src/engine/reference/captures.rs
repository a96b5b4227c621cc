//! Which pieces are prey, and what an arrival takes or may pick.

use super::Position;
use crate::board::{Directions, Spot, SpotSet};
use crate::rules::{Capture, Flank, Kinds, Method, Piece, Region, Way, Whose};

impl Position<'_> {
    /// Whether a piece is an enemy, or a neutral one that a way of capturing these kinds names.
    pub fn is_quarry(&self, kinds: Kinds, spot: Spot) -> bool {
        self.has(Whose::Enemy, spot)
            || self.is_neutral(spot) && kinds != Kinds::ALL && kinds.contains(self.occupant(spot).piece)
    }

    /// Whether a piece stands on a spot that can be taken by a way that takes these kinds.
    pub fn is_prey(&self, kinds: Kinds, spot: Spot) -> bool {
        self.is_quarry(kinds, spot)
            && kinds.contains(self.occupant(spot).piece)
            && !self.is_sheltered(spot)
            && self.pieces_on(spot).count() == 1
            && !self.marks.staying.contains(spot)
    }

    /// Whether the piece on a spot cannot be captured there.
    pub fn is_sheltered(&self, spot: Spot) -> bool {
        let side = self.rules.sides[self.owner(spot)];
        let piece = self.kind_on(spot);
        piece.safe_on.iter().chain(&piece.enclosed_on).any(|region| region.seen_from(side).contains(spot))
    }

    /// Whether a spot closes a flank for anyone.
    fn is_hostile(&self, spot: Spot) -> bool {
        self.is_empty(spot) && self.rules.hostile.contains(spot)
    }

    /// Whether an enemy stands on a spot that is flanked only on all sides there, and is.
    fn is_enclosed(&self, spot: Spot) -> bool {
        let is_there = |region: Option<Region>| {
            region.is_some_and(|region| region.seen_from(self.rules.sides[self.owner(spot)]).contains(spot))
        };
        let is_against_it = |next: Spot| {
            self.is_hostile(next)
                || !self.is_empty(next)
                    && !self.is_neutral(next)
                    && !self.are_allies(self.owner(next), self.owner(spot))
        };
        self.has(Whose::Enemy, spot)
            && is_there(self.kind_on(spot).enclosed_on)
            && !is_there(self.kind_on(spot).safe_on)
            && self.rules.board.neighbors(spot, Directions::ORTHOGONAL).all(is_against_it)
    }

    /// The spots that are worth arriving on to see if an own piece captures, though by covering only one of `targets`.
    /// This keeps a refusal quick on a large board. `from` is where it stands, unless it is to be placed.
    pub fn hunting_ground(&self, piece: &Piece, from: Option<Spot>, targets: &SpotSet) -> SpotSet {
        let crossed = self.marks.passage.map_or(SpotSet::EMPTY, |passage| passage.crossed);
        let reach = || from.map_or(*self.rules.board.spots(), |from| self.in_range(from));
        piece.methods().fold(SpotSet::EMPTY, |all, method| {
            all | match (method, from) {
                (Method::Cover(way), Some(from)) => self.range(way, from) & (*targets | crossed),
                (Method::Jump { .. }, Some(from)) => self.jump_range(from),
                (Method::Cover(Way::Track), None) => *targets,
                (Method::Cover(_) | Method::Jump { .. }, None) => SpotSet::EMPTY,
                (Method::Flank(_) | Method::Touch(_) | Method::Surround, _) => {
                    // A push brings other pieces next to its target.
                    let is_by_an_enemy = |&to: &Spot| {
                        !self.is_empty(to) || self.rays(to, Directions::ANY).any(|ray| self.is_foreign(ray[0]))
                    };
                    reach().iter().filter(is_by_an_enemy).collect()
                }
                (Method::Row(_) | Method::Enclose | Method::Run { .. } | Method::PushOff, _) => reach(),
            }
        })
    }

    /// What one way of capturing takes, together with the others, when its piece has arrived on a spot.
    pub fn captives(&self, capture: &Capture, at: Spot) -> SpotSet {
        let is_enemy = |spot: &Spot| self.is_quarry(capture.prey, *spot);
        let adjacent_enemies =
            |directions| self.rays(at, directions).map(|ray| ray[0]).filter(|&it| self.is_foreign(it));
        let beset = match capture.method {
            Method::Flank(Flank { exactly, directions }) => {
                let flanked = self.rays(at, directions).filter_map(|ray| {
                    let run = ray.iter().copied().take_while(is_enemy).count();
                    let is_closed = self.has(Whose::Own, *ray.get(run)?) || self.is_hostile(ray[run]);
                    (is_closed && exactly.is_none_or(|length| run == length)).then(|| &ray[..run])
                });
                flanked.flatten().copied().collect()
            }
            Method::Touch(directions) => adjacent_enemies(directions).collect(),
            Method::Surround => {
                let groups = adjacent_enemies(Directions::ORTHOGONAL).filter_map(|spot| self.surrounded_group(spot));
                groups.fold(SpotSet::EMPTY, |all, group| all | group)
            }
            Method::Enclose => {
                return adjacent_enemies(Directions::ORTHOGONAL).filter(|&spot| self.is_enclosed(spot)).collect();
            }
            Method::Cover(_) | Method::Jump { .. } | Method::Row(_) | Method::PushOff | Method::Run { .. } => {
                SpotSet::EMPTY
            }
        };
        beset.iter().filter(|&spot| self.is_prey(capture.prey, spot)).collect()
    }

    /// The group of the piece on a spot, if it has no empty neighbor.
    pub fn surrounded_group(&self, start: Spot) -> Option<SpotSet> {
        let (mut group, mut open) = (SpotSet::single(start), vec![start]);
        while let Some(spot) = open.pop() {
            for next in self.rules.board.neighbors(spot, Directions::ORTHOGONAL) {
                if self.cells[next]?.color == self.occupant(start).color && !group.contains(next) {
                    group.insert(next);
                    open.push(next);
                }
            }
        }
        Some(group)
    }

    /// For each kind of row that the piece on a spot stands in and captures by making: its length, and its prey.
    pub fn rows_made(&self, at: Spot) -> impl Iterator<Item = (usize, SpotSet)> {
        self.kind_on(at).captures.iter().filter_map(move |capture| match capture.method {
            Method::Row(length) => (self.longest_row_through(at) >= length).then(|| {
                (length, self.spots_of(Whose::Any).filter(|&spot| self.is_prey(capture.prey, spot)).collect())
            }),
            Method::Cover(_) | Method::Jump { .. } | Method::Flank(_) | Method::Touch(_) | Method::Surround => None,
            Method::PushOff | Method::Enclose | Method::Run { .. } => None,
        })
    }

    /// The captives among which the piece that has arrived on a spot picks.
    pub fn pickable(&self, at: Spot) -> SpotSet {
        let heads = self.runs_offered(at).iter().map(|run| run[0]).collect();
        self.rows_made(at).fold(heads, |all, (length, prey)| {
            let loose: SpotSet = prey.iter().filter(|&spot| self.longest_row_through(spot) < length).collect();
            all | if loose.is_empty() { prey } else { loose }
        })
    }

    fn longest_row_through(&self, spot: Spot) -> usize {
        let (board, color) = (&self.rules.board, self.occupant(spot).color);
        // There a ray may lead out of its small board, or round to the other end of the row.
        if board.cut().is_some() || board.has_joined_edges() {
            let alike = self.spots_with(|it| it.color == color);
            return board
                .runs(&alike, Directions::ANY)
                .filter(|run| run.contains(&spot))
                .map(<[_]>::len)
                .max()
                .unwrap_or(1);
        }
        let run =
            |ray: &[Spot]| ray.iter().take_while(|&&at| self.cells[at].is_some_and(|it| it.color == color)).count();
        // Go to one end of each row, and count back from there.
        let ends = self.rays(spot, Directions::ANY).filter_map(|ray| ray[..run(ray)].last());
        let ways_back = ends.filter_map(|&end| self.rays(end, Directions::ANY).find(|ray| ray.contains(&spot)));
        1 + ways_back.map(run).max().unwrap_or(0)
    }
}
