//! Edges that join, and the moves that they would give two meanings.

use std::collections::HashSet;

use super::{BoardSentence, EDGES, Geometry};
use crate::board::{Board, Directions, Outline, Shape, Side, SpotSet};
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::moving::travels;
use crate::rules::{Leg, Method, Piece, Power, Rules};

/// The outline with those of the edges joined that the file asks for and that can be.
pub(super) fn join_edges(geometry: &Geometry, outline: Outline) -> Outline {
    let mut joined = [false; 2];
    for (statement, sentence) in geometry.script.all() {
        let &BoardSentence::EdgesJoin(axis) = sentence else { continue };
        let has_edges = match outline.shape() {
            Shape::Squares | Shape::Hash | Shape::Vertices | Shape::Stacks | Shape::Rhombus => outline.cut().is_none(),
            Shape::Hexagon | Shape::Triangle | Shape::Star | Shape::Lines | Shape::Boxes => false,
            Shape::Track | Shape::Heaps | Shape::Pits | Shape::Nothing => false,
        };
        let edges = EDGES[axis];
        if !has_edges || !(axis + 1..=2).contains(&outline.dimensions()) {
            let help = "use one flat grid, such as `squares (8,8)` or `hexagons (8,8)`, or delete this rule";
            geometry.refuse(statement.span, format!("this board has no {edges} edges that could join"), help);
        } else if outline.sizes()[axis] < 3 {
            let help = format!("make the board at least 3 spots {}", ["wide", "high"][axis]);
            geometry.refuse(statement.span, format!("the {edges} edges are next to each other already"), &help);
        } else {
            joined[axis] = true;
        }
    }
    outline.joining(joined)
}

impl Checker<'_> {
    /// A move is written by its two ends. So where it matters what lies between, only one course may lead from end to end.
    pub(super) fn refuse_two_ways_round(self, rules: &Rules) {
        let Some(join) = self.script.find(|sentence| matches!(sentence, BoardSentence::EdgesJoin(_))) else { return };
        let (board, mut tried) = (&rules.board, HashSet::new());
        for piece in rules.every_piece().filter(|_| board.has_joined_edges()) {
            for (legs, doubt) in
                [(jumps(piece), "what it jumps over"), (dashes(piece), "where it can be taken en passant")]
            {
                let found = tried.insert(legs.clone()).then(|| two_courses(board, &legs)).flatten();
                let Some([from, to]) = found else { continue };
                let message = format!(
                    "a move of the {} from ({from}) to ({to}) could go two ways round, which leaves open {doubt}",
                    piece.name
                );
                let help = "make the board larger, give the piece shorter moves, or keep the edges apart";
                return self.script.report(blame(join, Code::TwoReadings, message).with_help(help));
            }
        }
    }
}

fn jumps(piece: &Piece) -> Vec<Leg> {
    // Which way a chain has come is told from its last two spots alone.
    let turns = piece.has(Power::NeverTurnsBack) || piece.has(Power::KeepsDirection);
    let jumps = piece.methods().filter(|method| matches!(method, Method::Jump { .. }));
    let legs = jumps.filter_map(|jump| jump.way()?.straight_leg());
    joined_legs(legs.map(|leg| if turns { Leg { directions: Directions::ANY, ..leg } } else { leg }))
}

fn dashes(piece: &Piece) -> Vec<Leg> {
    let ways = travels(piece).filter(|_| piece.has(Power::EnPassant));
    joined_legs(ways.filter_map(|way| way.straight_leg()).filter(|leg| leg.most > 1))
}

/// One leg for each set of directions, which goes as far as any of those.
fn joined_legs(legs: impl Iterator<Item = Leg>) -> Vec<Leg> {
    let mut joined: Vec<Leg> = Vec::new();
    for leg in legs {
        match joined.iter_mut().find(|known| known.directions == leg.directions) {
            Some(known) => (known.fewest, known.most) = (known.fewest.min(leg.fewest), known.most.max(leg.most)),
            None => joined.push(leg),
        }
    }
    joined
}

/// The names of two spots between which some legs have more than one course.
fn two_courses(board: &Board, legs: &[Leg]) -> Option<[String; 2]> {
    for (from, side) in board.spots().iter().flat_map(|from| [(from, Side::Bottom), (from, Side::Top)]) {
        let mut reached = SpotSet::EMPTY;
        for ray in board.rays(from, Directions::ANY) {
            let follows = |leg: &&Leg| board.neighbors(from, leg.directions.seen_from(side)).any(|next| next == ray[0]);
            let Some((fewest, most)) = legs
                .iter()
                .filter(follows)
                .map(|leg| (leg.fewest, leg.most))
                .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            else {
                continue;
            };
            let ends: SpotSet = ray.iter().take(most).skip(fewest - 1).copied().collect();
            if let Some(to) = (ends & reached).first() {
                return Some([from, to].map(|spot| board.name(spot)));
            }
            reached |= ends;
        }
    }
    None
}
