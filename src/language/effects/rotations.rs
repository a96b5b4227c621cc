//! The squares that an effect rotates: how they are read and lowered.

use crate::board::{Board, Spot, SpotSet};
use crate::language::Diagnostic;
use crate::language::ast::Spanned;
use crate::language::checker::Checker;
use crate::language::code::Code;
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Items, item_nodes, items};
use crate::language::source::{Span, excerpt, listed};

/// The most squares that one effect offers to rotate.
const MAX_BLOCKS: usize = 64;

/// Builds the `items` of a `rotates`.
pub(super) fn blocks(list: &Node) -> Built<Vec<Spanned<Item>>> {
    if !list.has(Rule::and) {
        return items(list);
    }
    let any = listed(item_nodes(list).map(|item| item.text()), "or");
    let error = list.error(Code::TwoReadings, "this could rotate one of these or all of them");
    let help = format!("write `rotate {}` for a choice, or `rotate` before each", excerpt(&any));
    Err(error.with_help(help).with_fix(list.span(), any, false))
}

impl Checker<'_> {
    /// The squares of a `rotate`, without those that are refused.
    pub(super) fn blocks(self, items: &[Spanned<Item>], span: Span) -> Vec<Vec<Spot>> {
        let mut blocks: Vec<Vec<Spot>> = Vec::new();
        let Some(board) = self.geometry.board() else { return blocks };
        if board.dimensions() != 2 || !board.shape().is_grid() {
            self.geometry.refuse(
                span,
                "rotating needs a grid of two dimensions",
                "play on squares, or delete this effect",
            );
            return blocks;
        }
        for item in items {
            let value = Items { items: vec![item.clone()], except: Vec::new() };
            let spots = self.geometry.fixed_region(&Spanned { value, span: item.span });
            let refuse = |code, message: String, help: &str| {
                self.script.report(Diagnostic::new(code, item.span, message).with_help(help));
            };
            let Some(corner) = spots.first() else { continue };
            if blocks.len() == MAX_BLOCKS {
                refuse(Code::OverLimit, format!("an effect offers at most {MAX_BLOCKS} squares"), "leave some out");
                break;
            } else if let Some(fault) = why_no_square(&spots, board) {
                let help = "name two opposite corners of a square, as in `a1 to c3`";
                refuse(Code::BadRegion, format!("only a square can be rotated, but this {fault}"), help);
            } else if blocks.iter().any(|block| block[0] == corner) {
                let message = format!("two of these squares begin at ({})", board.name(corner));
                refuse(Code::BadRegion, message, "a rotation is written by its lowest, leftmost spot: leave one out");
            } else {
                blocks.push(spots.iter().collect());
            }
        }
        blocks
    }
}

fn why_no_square(spots: &SpotSet, board: &Board) -> Option<String> {
    let [width, height] = [0, 1].map(|axis| {
        let along = || spots.iter().map(|spot| board.coordinates(spot)[axis] as usize);
        along().max().unwrap_or(0) + 1 - along().min().unwrap_or(0)
    });
    match spots.len() {
        1 => Some("is a single spot".to_owned()),
        _ if width != height => Some(format!("is {width} wide and {height} high")),
        count => (count < width * height).then(|| "has gaps".to_owned()),
    }
}
