//! From the ways of moving to movements.

use super::syntax::{self, When};
use super::{DirectionList, MovingSentence, Ways};
use crate::board::{Directions, Shape};
use crate::language::ast::{Spanned, Statement};
use crate::language::checker::Checker;
use crate::language::family::Lower;
use crate::rules::{MoveLimit, Movement, Piece, Power, Rules, Way};

impl Lower for MovingSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        for (statement, sentence) in checker.script.all() {
            match sentence {
                Self::Moves(ways) => {
                    let movements = checker.movements(ways, statement);
                    for piece in checker.pieces(statement, rules) {
                        checker.extend(&mut piece.moves, movements.iter().cloned(), statement);
                    }
                }
                Self::MovesInReserve => {
                    checker.pieces(statement, rules).for_each(|piece| piece.add_power(Power::MovesWhileInReserve));
                }
            }
        }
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

    pub fn movements(self, ways: &Ways, statement: &Statement) -> Vec<Movement> {
        let limits = self.limits(ways);
        let mut movements = Vec::new();
        self.extend(
            &mut movements,
            ways.ways.iter().map(|way| Movement { way: self.way(way), limits: limits.clone() }),
            statement,
        );
        movements
    }

    pub fn limits(self, ways: &Ways) -> Vec<MoveLimit> {
        match &ways.when {
            Some(When::From(region)) => vec![MoveLimit::From(Box::new(self.geometry.region(region)))],
            Some(When::DownTo(count)) => vec![MoveLimit::DownTo(*count)],
            None => Vec::new(),
        }
    }

    fn way(self, way: &Spanned<syntax::Way>) -> Way {
        let straight = |fewest: u32, most: Option<u32>, directions: &DirectionList| Way::Straight {
            fewest: fewest as usize,
            most: most.map_or(usize::MAX, |most| most as usize),
            directions: self.geometry.directions(directions),
        };
        let leap = |a: u32, b: u32| {
            if !self.geometry.shape().is_none_or(Shape::is_grid) {
                let help = "move in a straight line, as in `2 steps in any direction`";
                self.geometry.refuse(way.span, "leaps need a grid of squares", help);
            }
            Way::Leap(a, b)
        };
        match &way.value {
            syntax::Way::Steps(steps, directions) => straight(*steps, Some(*steps), directions),
            syntax::Way::UpToSteps(steps, directions) => straight(1, Some(*steps), directions),
            syntax::Way::AnyDistance(directions) => straight(1, None, directions),
            syntax::Way::Adjacent => straight(1, Some(1), &Vec::new()),
            syntax::Way::Linear => straight(1, None, &Vec::new()),
            &syntax::Way::Leap(a, b) => leap(a, b),
            syntax::Way::Knight => leap(2, 1),
            syntax::Way::Anywhere => Way::Anywhere,
        }
    }
}

/// The directions in which a piece moves.
pub(crate) fn directions_of(piece: &Piece) -> Directions {
    piece.moves.iter().fold(Directions::NONE, |all, movement| match movement.way {
        Way::Straight { directions, .. } => all | directions,
        Way::Anywhere => Directions::ANY,
        Way::Leap(..) => all,
    })
}
