//! What `State` and `View` say of seeds, shared spots and dice.

use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::board::join_coordinates;
use crate::engine::State;
use crate::rules::UNLIMITED;

pub(super) fn counts<'py>(py: Python<'py>, state: &State) -> PyResult<Bound<'py, PyDict>> {
    let by_spot = PyDict::new(py);
    state.counts().try_for_each(|(spot, count)| by_spot.set_item(join_coordinates(spot), count))?;
    Ok(by_spot)
}

/// The numbers beside the board, under the same names in every position of a game. Only games of seeds, tracks, shared
/// spots, dice, cards or shuffled pieces have any. `reserve` gives a color's pieces of a kind, unless that is a secret.
pub(super) fn tallies(state: &State, reserve: impl Fn(usize, usize) -> Option<u32>) -> Vec<(String, i64)> {
    let (rules, mut tallies) = (state.game().rules(), Vec::new());
    if !rules.has_counts_or_dice() {
        return tallies;
    }
    for die in 0..rules.all_dice().iter().map(|dice| usize::from(dice.count)).max().unwrap_or(0) {
        tallies.push((format!("die {}", die + 1), state.dice().get(die).map_or(0, |&face| face.into())));
        if rules.dice.each_is_a_move {
            tallies.push((format!("moves of die {}", die + 1), state.roll().uses[die].into()));
        }
    }
    for seat in 0..state.game().seats() {
        let player = state.player_in(seat);
        let mut add = |name: &str, value: i64| tallies.push((format!("seat {} {name}", seat + 1), value));
        add("captures", state.captures(player).into());
        add("turns to miss", state.turns_to_miss(player).into());
        if rules.has_tracks() {
            add("finished pieces", state.finished(player).into());
        }
        for (index, counter) in rules.counters.iter().enumerate() {
            add(&counter.name, state.counter(index, player).into());
        }
    }
    for (color, name) in rules.colors.iter().enumerate().filter(|_| !rules.lacks_pieces()) {
        for (kind, piece) in rules.owned_pieces().iter().enumerate() {
            let held = reserve(color, kind).filter(|&count| count != UNLIMITED).unwrap_or(0);
            tallies.push((format!("{} {} in reserve", name.name(), piece.name), held.into()));
        }
    }
    tallies.extend(super::cards::tallies(state));
    tallies
}
