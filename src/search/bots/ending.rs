//! Hands the end of a game of rows to the solver, which sees it from much further off than minimax does.

use super::threads::{SearchResult, Task};
use crate::engine::Verdict;
use crate::search::meter::Stop;
use crate::search::solver::{SolveOptions, is_row_game, solve};
use crate::search::tree::Candidate;

/// It is asked with so many empty spots, and with one more for each doubling of a millisecond.
const EMPTY_SPOTS: u32 = 25;
/// With fewer, minimax sees the end too, and tells the moves apart by their lengths.
const FEWEST_EMPTY_SPOTS: u32 = 17;
const MEGABYTES: usize = 64;

/// A move that keeps a win or a draw, if one is found in two thirds of the time.
pub(super) fn solved(task: &Task, stop: &Stop) -> Option<SearchResult> {
    let time = task.effort.time.filter(|_| task.effort.is_open() && !task.effort.every_move)? * 2 / 3;
    let state = task.view.known();
    let empty = state.game().board().spots().iter().filter(|&spot| state.occupant(spot).is_none()).count() as u32;
    if !(FEWEST_EMPTY_SPOTS..=EMPTY_SPOTS + time.as_millis().max(1).ilog2()).contains(&empty) || !is_row_game(state) {
        return None;
    }
    let options = SolveOptions::new().time_limit(time).memory_limit(MEGABYTES).stop_on(stop.clone());
    let solution = solve(state, &options).ok()?;
    let (chosen, verdict) = solution.best().zip(solution.value().filter(|&value| value != Verdict::Loss))?;
    let length = solution.distance().map_or(empty, |distance| distance.saturating_sub(1)) as u16;
    Some(SearchResult {
        candidates: vec![Candidate { chosen, visits: 1, points: 0, scores: None, proven: Some((verdict, length)) }],
        simulations: solution.positions(),
        work: 0,
        depth: usize::from(length) + 1,
        line: vec![chosen],
        was_cut_short: false,
    })
}
