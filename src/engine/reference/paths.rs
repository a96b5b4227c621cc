//! How a piece gets from one spot to another, by all its ways together.

use super::castling::castlings;
use super::pushes::Push;
use super::ways::Obstacle;
use super::{Due, Position, require};
use crate::board::{Board, Directions, Spot, SpotSet};
use crate::engine::IllegalMove;
use crate::language::english::counted;
use crate::rules::{Capture, Kinds, Leg, Method, MoveLimit, Movement, Piece, Power, Screen, Way, Whose};

/// What a move on the board does on its way. A placement has the default.
#[derive(Default)]
pub(super) struct Path<'a> {
    pub jump: Option<Jump<'a>>,
    /// The piece that it takes en passant.
    pub overtaken: Option<Spot>,
    /// In castling, where the partner stands and where it lands.
    pub partner: Option<(Spot, Spot)>,
    pub push: Option<Push<'a>>,
}

/// An enemy that a move passes over and takes.
pub(super) struct Jump<'a> {
    pub over: Spot,
    /// The rest of its line.
    pub beyond: &'a [Spot],
    /// Which way it goes, if it chains.
    pub heading: Option<Heading>,
    /// The ways of capturing that make it one.
    pub by: Vec<&'a Capture>,
}

/// The spots on either side of a landing, on the line of the jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub behind: Spot,
    pub ahead: Option<Spot>,
}

impl Heading {
    /// Of any straight move.
    pub fn of(board: &Board, from: Spot, to: Spot) -> Option<Self> {
        board.course(from, to).map(|course| Self { behind: course.last, ahead: course.ahead.first().copied() })
    }

    /// Of a jump to the spot at `index` of a ray.
    pub fn at(ray: &[Spot], index: usize) -> Self {
        Self { behind: ray[index - 1], ahead: ray.get(index + 1).copied() }
    }
}

/// One way of a piece to an empty spot, or onto `prey`.
struct Route<'a> {
    way: Way,
    limits: &'a [MoveLimit],
    prey: Kinds,
}

fn routes(piece: &Piece, covering: bool) -> impl Iterator<Item = Route<'_>> {
    let moves = piece.moves.iter().map(|Movement { way, limits }| Route { way: *way, limits, prey: Kinds::NONE });
    let covers = piece.captures.iter().filter_map(|Capture { method, prey, limits }| match *method {
        Method::Cover(way) => Some(Route { way, limits, prey: *prey }),
        Method::Jump { .. } | Method::Flank(_) | Method::Touch(_) | Method::Surround | Method::Row(_) => None,
        Method::PushOff | Method::Enclose | Method::Run { .. } => None,
    });
    moves.filter(move |_| !covering).chain(covers.filter(move |_| covering))
}

impl<'a> Position<'a> {
    /// Every spot that the piece on `from` might get to, and some more.
    pub fn in_range(&self, from: Spot) -> SpotSet {
        let piece = self.kind_on(from);
        let castlings =
            castlings(piece).map(|(most, _)| Way::Straight { fewest: 1, most, directions: Directions::SIDEWAYS });
        let ways = routes(piece, false).chain(routes(piece, true)).map(|route| route.way).chain(castlings);
        ways.fold(self.jump_range(from), |all, way| all | self.range(way, from))
    }

    /// The empty spots beyond each enemy that the piece on `from` might jump.
    pub fn jump_range(&self, from: Spot) -> SpotSet {
        let mut range = SpotSet::EMPTY;
        for method in self.kind_on(from).methods() {
            let Method::Jump { directions, flies, chains: _ } = method else { continue };
            for ray in self.rays(from, directions) {
                let gap = ray.iter().take_while(|&&spot| flies && self.is_empty(spot)).count();
                if ray.get(gap).is_some_and(|&over| self.is_foreign(over)) {
                    ray[gap + 1..].iter().take_while(|&&spot| self.is_empty(spot)).for_each(|&spot| range.insert(spot));
                }
            }
        }
        range
    }

    /// How the own piece on `from` gets to `to`, or why it does not. It captures if any of its ways would.
    pub fn path(&self, from: Spot, to: Spot) -> Result<Path<'a>, IllegalMove> {
        let (piece, jump) = (self.kind_on(from), self.jump(from, to));
        if let Due::Jump(arrived) = self.due {
            if piece.takes_runs() {
                return self.judge_next_run(arrived, to).map(|()| Path::default());
            }
            let chains = jump.as_ref().is_some_and(|jump| jump.heading.is_some());
            require!(chains, "the piece on {} must jump again", self.name(from));
            return Ok(Path { jump, ..Path::default() });
        }
        let passage = self.marks.passage.filter(|passage| {
            piece.has(Power::EnPassant)
                && !self.is_by_effect()
                && self.is_empty(to)
                && passage.crossed.contains(to)
                && self.has(Whose::Enemy, passage.at)
        });
        let overtaken = passage.map(|passage| passage.at).filter(|&at| self.judge_ways(from, to, Some(at)).is_ok());
        if jump.is_some() || overtaken.is_some() {
            return Ok(Path { jump, overtaken, ..Path::default() });
        }
        let ruling = match self.is_empty(to) {
            true => self.judge_ways(from, to, None),
            false if self.has_room(self.player, to) => {
                self.judge_ways(from, to, None).or_else(|why| self.judge_ways(from, to, Some(to)).map_err(|_| why))
            }
            false if self.pieces_on(to).count() > 1 => Err(IllegalMove::new(self.no_room(to))),
            false if self.is_foreign(to) && piece.ever_covers() => self.judge_ways(from, to, Some(to)),
            false => Err(IllegalMove::new(format!("{} is occupied", self.name(to)))),
        };
        if let Some(push) = ruling.as_ref().err().and_then(|_| self.pushing(from, to)) {
            return Ok(Path { push: Some(push?), ..Path::default() });
        }
        let partner = ruling
            .err()
            .map(|refusal| self.castling(from, to).filter(|_| !self.is_by_effect()).unwrap_or(Err(refusal)))
            .transpose()?;
        Ok(Path { partner, ..Path::default() })
    }

    /// The empty spots that a piece has crossed, if it went as one of its straight ways of moving or covering can.
    pub fn crossed(&self, piece: &Piece, from: Spot, to: Spot) -> SpotSet {
        let fits = |limit: &MoveLimit| match limit {
            MoveLimit::From(region) => self.is_in(region, from),
            MoveLimit::Onto(region) => self.is_in(region, to),
            MoveLimit::DownTo(_) | MoveLimit::FirstMove | MoveLimit::If(_) => true,
        };
        let open = routes(piece, false).chain(routes(piece, true)).filter(|route| route.limits.iter().all(fits));
        let legs = open.filter_map(|route| route.way.straight_leg());
        let mut courses = legs.flat_map(|Leg { fewest, most, directions }| {
            self.rays_to(from, directions, to).filter(move |&(_, index)| (fewest.max(2)..=most).contains(&(index + 1)))
        });
        let between = courses.next().map_or(&[][..], |(ray, index)| &ray[..index]);
        between.iter().copied().filter(|&spot| self.is_empty(spot)).collect()
    }

    /// Whether one of a piece's ways of moving, or of covering `victim`, leads to a spot, and if not, why.
    pub fn judge_ways(&self, from: Spot, to: Spot, victim: Option<Spot>) -> Result<(), IllegalMove> {
        let (mut obstacle, mut unmet, mut wrong_prey) = (None, None, None);
        for route in routes(self.kind_on(from), victim.is_some()) {
            for course in self.courses(route.way, from, to, victim.is_some()) {
                match (self.unmet(route.limits, Some(from), to), course) {
                    (Some(limit), _) => unmet = Some(limit),
                    (None, Err(found)) => obstacle = obstacle.or(Some(found)),
                    (None, Ok(())) if victim.is_some_and(|victim| !self.is_prey(route.prey, victim)) => {
                        wrong_prey = victim
                    }
                    (None, Ok(())) => return Ok(()),
                }
            }
        }
        let verb = if victim.is_some() { "capture" } else { "move" };
        let piece = format!("the piece on {}", self.name(from));
        Err(IllegalMove::new(match (wrong_prey, obstacle, unmet) {
            (Some(victim), ..) if self.is_sheltered(victim) => {
                format!("the piece on {} cannot be captured", self.name(victim))
            }
            (Some(victim), ..) => {
                format!("{piece} cannot capture {} that way", self.a_piece(self.occupant(victim).piece))
            }
            (None, Some(obstacle), _) => return Err(self.describe(obstacle, &piece, to)),
            (None, None, Some(MoveLimit::FirstMove)) => format!("{piece} may {verb} that way only on its first move"),
            (None, None, Some(MoveLimit::Onto(_))) => format!("{piece} cannot {verb} that way onto {}", self.name(to)),
            (None, None, Some(MoveLimit::If(_))) => format!("{piece} cannot {verb} that way now"),
            (None, None, Some(MoveLimit::From(_) | MoveLimit::DownTo(_)) | None) => {
                format!("{piece} cannot {verb} that way")
            }
        }))
    }

    /// The jump that a move is, if any way makes it one. It chains if any such way does.
    fn jump(&self, from: Spot, to: Spot) -> Option<Jump<'a>> {
        let mut jumps = Vec::new();
        for capture @ Capture { method, prey, limits } in &self.kind_on(from).captures {
            let Method::Jump { directions, chains, flies } = *method else { continue };
            for (ray, index) in self.rays_to(from, directions, to).filter(|&(_, index)| flies || index == 1) {
                let mut between = (0..index).filter(|&step| !self.is_empty(ray[step]));
                let (Some(step), None) = (between.next(), between.next()) else { continue };
                if self.is_empty(to) && self.is_prey(*prey, ray[step]) && self.unmet(limits, Some(from), to).is_none() {
                    let heading = chains.then(|| Heading::at(ray, index));
                    jumps.push(Jump { over: ray[step], beyond: &ray[step + 1..], heading, by: vec![capture] });
                }
            }
        }
        let by = jumps.iter().flat_map(|jump| &jump.by).copied().collect();
        Some(Jump { by, ..jumps.into_iter().max_by_key(|jump| jump.heading.is_some())? })
    }

    /// Judges the direction of a jump that goes on with a chain.
    pub fn judge_turning(&self, at: Spot, before: Heading, jump: &Jump) -> Result<(), IllegalMove> {
        let shortest = self.line_through(at, jump.over);
        let starts_with = |first| shortest.map(|(ray, _)| ray[0]) == first;
        let piece = self.kind_on(at);
        require!(!piece.has(Power::NeverTurnsBack) || !starts_with(Some(before.behind)), "a jump may not turn back");
        require!(!piece.has(Power::KeepsDirection) || starts_with(before.ahead), "a jump must keep its direction");
        require!(!piece.has(Power::ChangesDirection) || !starts_with(before.ahead), "a jump must change direction");
        Ok(())
    }

    /// Says what keeps `piece` from getting to a spot.
    pub fn describe(&self, obstacle: Obstacle, piece: &str, to: Spot) -> IllegalMove {
        let target = self.name(to);
        IllegalMove::new(match obstacle {
            Obstacle::Blocked => "the way is blocked".to_owned(),
            Obstacle::Screen(Screen { count, whose }) => {
                let which = match whose {
                    Whose::Own => counted(count, "piece") + " of your own and no other",
                    Whose::Enemy => counted(count, "enemy piece") + " and no other",
                    Whose::Any => counted(count, "piece"),
                };
                format!("{piece} must pass over exactly {which}")
            }
            Obstacle::NotFarthest => format!("{piece} must go as far as it can"),
            Obstacle::LineCount(count) => {
                format!("{piece} must go {}, as many as that line has pieces", counted(count, "step"))
            }
            Obstacle::NotJustBeyond => format!("{piece} must land just beyond the first piece in its way"),
            Obstacle::NoHops => format!("no hops lead {piece} to {target}"),
            Obstacle::NotTheRoll if self.steps().is_empty() => "there is no roll to move by".to_owned(),
            Obstacle::NotTheRoll => format!("a roll of {} does not take {piece} to {target}", self.steps_in_words()),
            Obstacle::NotTheEntry => format!("a piece cannot enter on {target}"),
            Obstacle::Barrier(spot) => format!("{piece} cannot pass {}", self.name(spot)),
            Obstacle::Blockade => format!("{piece} cannot pass the enemy's blockade"),
            Obstacle::Paired => format!("the piece on {target} is safe beside another of its color"),
        })
    }
}
