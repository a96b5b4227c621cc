//! The whole of the rules a second time, as the manual reads, on a plain array.
//!
//! It shares no logic with the fast engine, so that the tests can play the two side by side. The program itself asks it
//! why a move is refused and which pieces decided a game. Each list of primitives is matched in full, so that a new one
//! does not compile until it has a meaning here.
//!
//! | Part | Knows |
//! | --- | --- |
//! | [`Position`] | The pieces, where they can go, what a move does to them, and which conditions they meet |
//! | `acting` | What the rules that act do to a position |
//! | [`Judge`] | Which moves are legal, and why the others are not |
//! | `Referee` | Turns, phases, secrets, history and outcomes. Only tests need it. |
//! | `snapshot` | How to set up a position from a [`State`](super::State). The referee never does. |

mod acting;
mod captures;
mod cards;
mod castling;
mod choices;
mod claims;
mod conditions;
mod dice;
mod effort;
mod facts;
mod judge;
mod limits;
mod moves;
mod paths;
mod position;
mod promotions;
mod pushes;
#[cfg(test)]
mod referee;
mod royals;
mod runs;
mod safety;
mod seeds;
mod sharing;
mod snapshot;
mod tracks;
mod ways;

use acting::Agenda;
pub(super) use acting::Standing;
use effort::Effort;
use judge::Judge;
use position::{Arrived, Cells, Due, EarlierBoards, Marks, Passage, Position, Scrutiny};
#[cfg(test)]
pub(super) use referee::{Privileges, Referee};

/// Refuses the move, with the reason given, unless something holds.
macro_rules! require {
    ($holds:expr, $($reason:tt)+) => {
        if !$holds {
            return Err(IllegalMove::new(format!($($reason)+)));
        }
    };
}
use require;
