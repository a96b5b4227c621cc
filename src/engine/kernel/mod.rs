//! The rules kernel: one turn machine over bitboards, generic over their width.
//!
//! Compiling picks a strategy for each part (choosing a move, capturing, checking). Everything outside reaches the
//! kernel through [`Machine`], with one dynamic call for a move or for a whole playout.

mod arrivals;
mod captures;
mod checks;
mod choose;
mod flanks;
mod free_spots;
mod generate;
mod kinds;
mod lookahead;
mod machine;
mod memory;
mod menu;
mod mode;
mod position;
mod roles;
mod rounds;
mod rows;
mod scoring;
mod secrets;
mod shifts;
mod tables;
mod trials;
mod turns;

use std::sync::Arc;

pub(super) use machine::Machine;
pub(super) use position::piece_key;

use crate::language::rules::Rules;
use machine::Kernel;
use mode::{Context, Portable};
use position::Position;
use tables::Tables;

/// Whether compiling may pick fast paths. Tests hold them against the plain ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tuning {
    Fast,
    #[cfg(test)]
    Plain,
}

/// The position at the start, and whether anyone can move in it.
pub(super) fn compile(rules: &Arc<Rules>, tuning: Tuning) -> (Box<dyn Machine>, bool) {
    match rules.board.spot_count() {
        0..=64 => compile_at::<1>(rules, tuning),
        65..=128 => compile_at::<2>(rules, tuning),
        129..=256 => compile_at::<4>(rules, tuning),
        257..=512 => compile_at::<8>(rules, tuning),
        _ => compile_at::<16>(rules, tuning),
    }
}

fn compile_at<const W: usize>(rules: &Arc<Rules>, tuning: Tuning) -> (Box<dyn Machine>, bool) {
    let tables = Arc::new(Tables::<W>::new(rules, tuning));
    let cx = Context::new(&tables, Portable);
    let mut position = Position::start(cx);
    position.settle(cx);
    let stuck = position.turn.end.is_some() && !position.anyone_can_move(cx);

    #[cfg(target_arch = "x86_64")]
    if tuning == Tuning::Fast {
        use mode::{Modern, feature};
        if let Some(mode) = Modern::<{ feature::PLACING }>::detect(tables.features) {
            return (Box::new(Kernel { tables, mode, position }), !stuck);
        }
        if let Some(mode) = Modern::<{ feature::ALL }>::detect(tables.features) {
            return (Box::new(Kernel { tables, mode, position }), !stuck);
        }
    }
    (Box::new(Kernel { tables, mode: Portable, position }), !stuck)
}
