//! From the ways of moving to movements.

use super::MovingSentence;
use super::ways::{self, ChessPiece, Leap, Reach};
use crate::board::{Directions, Shape};
use crate::language::ast::{Spanned, Statement};
use crate::language::checker::Checker;
use crate::language::family::Lower;
use crate::language::source::Span;
use crate::rules::{Distance, Leg, Movement, Piece, Power, Region, Rules, Screen, Way, Whose};

impl Lower for MovingSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let all = *rules.board.spots();
        let confine = |statement, region: Region, rules: &mut Rules| {
            for piece in checker.pieces(statement, rules) {
                piece.stops_on = Some(piece.stops_on.map_or(region, |old| old.overlap(region)));
            }
        };
        for (statement, sentence) in checker.script.all() {
            match sentence {
                Self::Moves(ways, limits) => {
                    let (limits, ways) = (checker.limits(limits, statement), checker.ways(ways, statement));
                    for piece in checker.pieces(statement, rules) {
                        let movements = ways.iter().map(|&way| Movement { way, limits: limits.clone() });
                        checker.extend(&mut piece.moves, movements, statement);
                    }
                }
                Self::MovesThrough(whose) => {
                    checker.pieces(statement, rules).for_each(|piece| piece.add_power(Power::Through(*whose)));
                }
                Self::MovesInReserve => {
                    checker.pieces(statement, rules).for_each(|piece| piece.add_power(Power::MovesWhileInReserve));
                }
                Self::Pushes(most) => {
                    let power = Power::Pushes(most.map_or(usize::MAX, |most| most as usize));
                    checker.pieces(statement, rules).for_each(|piece| piece.add_power(power));
                }
                // It waits until all that push are known.
                Self::PiecesFall | Self::Falls => {}
                Self::NeverLeaves(region) => confine(statement, checker.geometry.region(region), rules),
                Self::NeverStops(region) => {
                    confine(statement, checker.geometry.region(region).map(|spots| all - spots), rules);
                }
            }
        }
        checker.let_pieces_fall(rules);
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        checker.refuse_falls(rules);
    }

    fn warn(checker: Checker, rules: &Rules) {
        checker.warn_of_moves(rules);
    }
}

impl Checker<'_> {
    fn extend<T: PartialEq>(self, known: &mut Vec<T>, more: impl Iterator<Item = T>, statement: &Statement) {
        for one in more {
            if !self.script.has_room(known.len(), "ways for one piece to move or capture", statement.span) {
                return;
            }
            if !known.contains(&one) {
                known.push(one);
            }
        }
    }

    /// The different ways of a list.
    pub fn ways(self, written: &[Spanned<ways::Way>], statement: &Statement) -> Vec<Way> {
        let mut ways = Vec::new();
        self.extend(&mut ways, written.iter().map(|way| self.way(way)), statement);
        ways
    }

    pub(super) fn way(self, way: &Spanned<ways::Way>) -> Way {
        let leaps_on_a_grid = || {
            self.require_grid(
                way.span,
                "leaps need a grid of squares",
                "move in a straight line, as in `2 steps in any direction`",
            )
        };
        if let ways::Way::Straight(leg) | ways::Way::Over(leg, _) = &way.value
            && leg.reach() == Reach::Roll
        {
            self.require_roll(way.span);
        }
        match &way.value {
            ways::Way::Straight(leg) => self.straight(leg, None),
            ways::Way::Over(leg, screen) => self.straight(leg, Some(*screen)),
            ways::Way::Beyond(leg) => Way::Beyond(self.leg(leg).directions),
            ways::Way::Bent(first, second) => {
                let help = "on hexagons and lines no turn is as small as 45 degrees: move in one straight line";
                self.require_grid(way.span, "a move of two legs needs a grid of squares", help);
                Way::Bent(self.leg(first), self.leg(second))
            }
            &ways::Way::Leap { leap, repeatedly } => {
                leaps_on_a_grid();
                let (a, b) = match leap {
                    Leap::By(a, b) => (a, b),
                    Leap::Knight => (2, 1),
                };
                if repeatedly { Way::RepeatedLeap(a, b) } else { Way::Leap(a, b) }
            }
            &ways::Way::AimedLeap { forward, sideways } => {
                if leaps_on_a_grid() && self.geometry.require_flat("a leap with a direction", way.span) && forward != 0
                {
                    self.cast.require_sides(self.script, "a leap with a direction", way.span);
                }
                Way::AimedLeap { forward, sideways }
            }
            ways::Way::Hop { chain: true, directions } => Way::ChainHop(self.geometry.directions(directions)),
            ways::Way::Hop { chain: false, directions } => Way::Line {
                distance: Distance::Steps { fewest: 2, most: 2 },
                directions: self.geometry.directions(directions),
                over: Some(Screen { count: 1, whose: Whose::Any }),
            },
            ways::Way::Anywhere => Way::Anywhere,
            ways::Way::Track => {
                self.require_roll(way.span);
                self.require_track(way.span);
                Way::Track
            }
        }
    }

    fn require_grid(self, span: Span, message: &str, help: &str) -> bool {
        let is_grid = self.geometry.shape().is_none_or(Shape::is_grid);
        if !is_grid {
            self.geometry.refuse(span, message, help);
        }
        is_grid
    }

    fn straight(self, leg: &ways::Leg, over: Option<Screen>) -> Way {
        let Leg { fewest, most, directions } = self.leg(leg);
        let distance = match leg.reach() {
            Reach::Farthest => Distance::Farthest,
            Reach::LineCount => Distance::LineCount,
            Reach::Roll => Distance::Roll,
            _ if over.is_none() => return Way::Straight { fewest, most, directions },
            Reach::Steps(_) | Reach::UpTo(_) | Reach::Any => Distance::Steps { fewest, most },
        };
        Way::Line { distance, directions, over }
    }

    /// A leg whose length depends on the position may have any.
    fn leg(self, leg: &ways::Leg) -> Leg {
        let (fewest, most) = match leg.reach() {
            Reach::Steps(steps) => (steps as usize, steps as usize),
            Reach::UpTo(steps) => (1, steps as usize),
            Reach::Any | Reach::Farthest | Reach::LineCount | Reach::Roll => (1, usize::MAX),
        };
        let directions = match leg {
            ways::Leg::Measured(_, list) => self.geometry.directions(list),
            ways::Leg::Adjacent | ways::Leg::Linear => Directions::ANY,
            &ways::Leg::Like(Spanned { value, span }) => match value {
                ChessPiece::King | ChessPiece::Queen => Directions::ANY,
                ChessPiece::Rook => Directions::ORTHOGONAL,
                ChessPiece::Bishop => self.geometry.directions(&vec![Spanned { value: Directions::DIAGONAL, span }]),
            },
        };
        Leg { fewest, most, directions }
    }
}

/// The directions in which a piece moves.
pub(crate) fn directions_of(piece: &Piece) -> Directions {
    piece.moves.iter().fold(Directions::NONE, |all, movement| match movement.way {
        Way::Straight { directions, .. }
        | Way::Line { directions, .. }
        | Way::Beyond(directions)
        | Way::ChainHop(directions) => all | directions,
        Way::Anywhere => Directions::ANY,
        Way::Bent(..) | Way::Leap(..) | Way::AimedLeap { .. } | Way::RepeatedLeap(..) | Way::Track => all,
    })
}
