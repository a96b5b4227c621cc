//! The rules kernel: one turn machine over bitboards, generic over their width.
//!
//! Compiling picks a strategy for each part (choosing a move, capturing, checking). Everything outside reaches the
//! kernel through [`Machine`], with one dynamic call for a move or for a whole playout.

mod arrivals;
mod boxes;
mod captures;
mod cards;
mod causes;
mod checks;
mod choose;
mod claims;
mod dice;
mod duels;
mod edges;
mod effects;
mod facts;
mod flanks;
mod free_spots;
mod general;
mod generate;
mod glance;
mod goals;
mod groups;
mod imagine;
mod key;
mod kinds;
#[cfg(feature = "python")]
mod layers;
mod lookahead;
mod machine;
mod memory;
mod menu;
mod mode;
mod needs;
mod position;
mod roles;
mod rounds;
mod routines;
mod rows;
mod scoring;
mod secrets;
mod seeds;
mod setups;
mod sharing;
mod shifts;
mod steps;
mod tables;
mod tracks;
mod turns;
mod watch;
mod words;

use std::sync::Arc;

pub(crate) use glance::{Cell, Changes};
pub(crate) use key::{Key, Keys};
#[cfg(feature = "python")]
pub(super) use layers::{Layer, Sundries};
pub(super) use machine::Machine;
pub(super) use position::piece_key;

use crate::rules::Rules;
use machine::Kernel;
use mode::{Context, Mode, Portable};
use position::Position;
use tables::Tables;

/// Whether compiling may pick fast paths. Tests hold them against the plain ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tuning {
    Fast,
    /// The fast paths, without the instructions of newer processors.
    #[cfg(test)]
    Portable,
    #[cfg(test)]
    Plain,
}

/// The position at the start, and whether anyone can move in it.
///
/// The widths above two words use the same strategies, so a seed plays the same games whichever of them is used.
pub(super) fn compile(rules: &Arc<Rules>, tuning: Tuning) -> (Box<dyn Machine>, bool) {
    let words = rules.board.spot_count().div_ceil(64).next_power_of_two();
    // A development build has no use for these but to test them, and compiles in half the time without.
    #[cfg(modern)]
    if const { cfg!(any(test, optimised)) }
        && let Some(mode) = mode::Modern::detect().filter(|_| tuning == Tuning::Fast)
    {
        match (words, mode.limited_to(needs::of_rules(rules))) {
            (1, Some(classic)) => return narrowest_build::<1>(rules, classic),
            (2, Some(classic)) => return narrowest_build::<2>(rules, classic),
            (4, Some(classic)) => return narrowest_build::<4>(rules, classic),
            (8, Some(classic)) => return narrowest_build::<8>(rules, classic),
            (_, Some(classic)) => return narrowest_build::<16>(rules, classic),
            (1, None) => return build(Tables::<1>::new(rules, true, mode), mode),
            (2, None) => return build(Tables::<2>::new(rules, true, mode), mode),
            (4, None) => return build(Tables::<4>::new(rules, true, mode), mode),
            (_, None) => {}
        }
    }
    #[cfg(test)]
    let fast = tuning != Tuning::Plain;
    #[cfg(not(test))]
    let fast = tuning == Tuning::Fast;
    match words {
        1 => build(Tables::<1>::new(rules, fast, Portable), Portable),
        2 => build(Tables::<2>::new(rules, fast, Portable), Portable),
        // Few machines of that family lack the newer instructions, and each width takes long to compile.
        #[cfg(not(target_arch = "x86_64"))]
        4 => build(Tables::<4>::new(rules, fast, Portable), Portable),
        _ => build(Tables::<16>::new(rules, fast, Portable), Portable),
    }
}

/// Picks the build that leaves out most of what the game does not need.
#[cfg(modern)]
fn narrowest_build<const W: usize>(
    rules: &Arc<Rules>,
    mode: mode::Modern<{ mode::feature::CLASSIC }>,
) -> (Box<dyn Machine>, bool) {
    use mode::feature::{PLACING, ROWS, STEPPING};
    let mut tables = Tables::<W>::new(rules, true, mode);
    if let Some(mode) = mode.limited_to::<ROWS>(tables.features) {
        return build(tables, mode);
    }
    if let Some(mode) = mode.limited_to::<PLACING>(tables.features) {
        return build(tables, mode);
    }
    if const { W <= 2 }
        && let Some(mode) = mode.limited_to::<STEPPING>(tables.features)
    {
        tables.routines = Box::new(mode);
        return build(tables, mode);
    }
    build(tables, mode)
}

fn build<const W: usize, M: Mode>(tables: Tables<W>, mode: M) -> (Box<dyn Machine>, bool) {
    let cx = Context::new(&tables, Portable);
    let mut position = Position::start(cx);
    let stuck = position.turn.end.is_some() && !position.anyone_could_move(cx);
    (Box::new(Kernel { tables: Arc::new(tables), mode, position }), !stuck)
}
