//! Gives the pieces the powers of kings and pawns, and says where those are unclear or idle.

use super::KingSentence;
use crate::board::{Directions, Shape, Spot};
use crate::language::ast::{Name, Statement};
use crate::language::capturing::all_prey;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::english::{counted, with_article};
use crate::language::family::Lower;
use crate::language::moving::has_long_move;
use crate::rules::{Kinds, Method, Piece, Power, Rules};

impl Lower for KingSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        for (statement, sentence) in checker.script.all() {
            let powers = match sentence {
                Self::Royal => vec![Power::Royal],
                Self::Castles { steps, with } => {
                    checker.require_rows(statement);
                    let partners = with.iter().filter_map(|name| checker.piece(name));
                    partners.map(|with| Power::Castles { steps: *steps as usize, with }).collect()
                }
                Self::EnPassant => vec![Power::EnPassant],
            };
            for piece in checker.pieces(statement, rules) {
                for &power in &powers {
                    let castlings = piece.powers.iter().filter(|it| matches!(it, Power::Castles { .. })).count();
                    if !matches!(power, Power::Castles { .. })
                        || checker.script.has_room(castlings, "ways for one piece to castle", statement.span)
                    {
                        piece.add_power(power);
                    }
                }
            }
        }
    }

    fn refuse_start(checker: Checker, rules: &Rules) {
        let mut count = 0;
        for (statement, sentence) in checker.script.all() {
            if let Self::Castles { steps, with } = sentence
                && checker.script.has_room(count, "rules of castling", statement.span)
            {
                checker.refuse_twin_moves(statement, *steps, with, rules);
                count += 1;
            }
        }
    }

    fn warn(checker: Checker, rules: &Rules) {
        let prey = all_prey(rules);
        for (statement, sentence) in checker.script.all() {
            let pieces = || checker.as_played(statement, rules);
            let is_exposed = |(color, kind, piece): (usize, usize, &Piece)| {
                let is_safe = piece.safe_on.is_some_and(|it| it.seen_from(rules.sides[color]) == rules.board.spots());
                !is_safe && rules.players > 1 && prey.contains(kind)
            };
            match sentence {
                Self::Royal if !pieces().any(is_exposed) => checker.warn_of_no_effect(
                    statement,
                    "no enemy can capture this piece, so it is never in check",
                    "check is a threat to capture: give the pieces a rule such as `Captures by covering`",
                ),
                Self::Castles { steps, with } if checker.castlings(statement, *steps, with, rules).next().is_none() => {
                    let partner = with_article(&with[0].text);
                    let help = format!(
                        "both must start in one row, {} or more apart, and be allowed to stop where castling takes them",
                        counted(steps, "step")
                    );
                    checker.warn_of_no_effect(
                        statement,
                        &format!("at the start it has no place to castle with {partner}"),
                        &help,
                    );
                }
                Self::EnPassant if !rules.every_piece().any(|it| it.has(Power::EnPassant) && has_long_move(it)) => {
                    checker.warn_of_no_effect(
                        statement,
                        "no piece with this rule goes 2 or more steps in a straight line",
                        "add a rule such as `Moves 2 steps forward on its first move`",
                    );
                }
                // A piece that cannot cover may still have the rule so that others can take it.
                Self::EnPassant if !rules.every_piece().any(|it| it.has(Power::EnPassant) && it.ever_covers()) => {
                    checker.warn_of_no_effect(
                        statement,
                        "no piece with this rule captures by covering",
                        "add a rule such as `Captures by covering 1 step diagonally forward`",
                    );
                }
                Self::Royal | Self::Castles { .. } | Self::EnPassant => {}
            }
        }
    }
}

/// A castling that the start allows, once the spots between are empty.
struct Castling<'r> {
    player: usize,
    piece: &'r Piece,
    from: Spot,
    to: Spot,
}

impl Checker<'_> {
    fn require_rows(self, statement: &Statement) {
        let is_deep =
            self.geometry.board().is_some_and(|board| board.dimensions() > 2 && board.shape() != Shape::Stacks);
        if is_deep || self.geometry.shape() == Some(Shape::Lines) {
            let help = "it goes along a row: play on squares or hexagons in one or two dimensions, or delete the rule";
            self.geometry.refuse(statement.span, "castling needs a board with rows", help);
        }
    }

    fn castlings<'r>(
        self,
        statement: &Statement,
        steps: u32,
        with: &[Name],
        rules: &'r Rules,
    ) -> impl Iterator<Item = Castling<'r>> + use<'r> {
        let (steps, mut found) = (steps as usize, Vec::new());
        let partners: Kinds = with.iter().filter_map(|name| self.piece(name)).collect();
        for (player, _, piece) in self.as_played(statement, rules) {
            let may_stop =
                |piece: &Piece, spot| piece.stops_on.is_none_or(|it| it.seen_from(rules.sides[player]).contains(spot));
            for from in piece.start[player].iter() {
                for ray in rules.board.rays_as_drawn(from, Directions::SIDEWAYS).filter(|ray| ray.len() >= steps) {
                    let (to, crossed) = (ray[steps - 1], if steps == 1 { from } else { ray[steps - 2] });
                    let is_there = |partner: &Piece| {
                        may_stop(partner, crossed)
                            && ray[steps - 1..].iter().any(|&it| partner.start[player].contains(it))
                    };
                    if may_stop(piece, to) && partners.iter().any(|kind| is_there(&rules.pieces_of(player)[kind])) {
                        found.push(Castling { player, piece, from, to });
                    }
                }
            }
        }
        found.into_iter()
    }

    /// Castling is written as the piece's own move, so no other move of the piece may go between the same spots.
    fn refuse_twin_moves(self, statement: &Statement, steps: u32, with: &[Name], rules: &Rules) {
        let has_twin = |&Castling { player, piece, from, to }: &Castling| {
            let mut ways =
                piece.moves.iter().map(|movement| movement.way).chain(piece.methods().filter_map(Method::way));
            ways.any(|way| way.span(&rules.board, rules.sides[player], from).contains(to))
        };
        if let Some(Castling { from, to, .. }) = self.castlings(statement, steps, with, rules).find(has_twin) {
            let (from, to) = (rules.board.name(from), rules.board.name(to));
            let message = format!("a move from ({from}) to ({to}) could be castling or one of the piece's other moves");
            let help = "castle by more steps than it can otherwise go along its row, as in `Castles 3 steps with a Rook`, or take that other move away";
            self.script.report(blame(statement, Code::TwoReadings, message).with_help(help));
        }
    }
}
