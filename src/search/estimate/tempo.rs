//! What having the move is worth. Without it, lines of odd and of even length could not be compared.

use std::sync::Arc;

use super::{Estimator, Model, STAGES};
use crate::engine::{Game, Random};
use crate::search::meter::Meter;
use crate::search::tree::Payoffs;

/// So many positions of random games are looked at, so many moves apart, and in each so many of its moves.
const POSITIONS: usize = 48;
const STRIDE: u64 = 3;
const MOVES: usize = 6;

/// Adds half of what a good move usually gains. `settles` leaves out captures, which a search plays out by itself.
pub(in crate::search) fn with_tempo(model: Model, game: &Game, settles: bool, meter: &mut Meter) -> Model {
    let model = Arc::new(model);
    let mut gains = gains(&model, game, settles, meter);
    gains.sort_unstable();
    let tempo = gains.get(gains.len() / 2).map_or(0, |gain| gain / 2);
    // A few random moves seldom hold the one that answers a threat, so they seem to lose.
    let tempo = if model.layout.worth.iter().any(|&worth| worth < 0) { tempo } else { tempo.max(0) } as i16;
    let mut model = Arc::unwrap_or_clone(model);
    // The first term is the turn.
    model.weights[0] = std::array::from_fn(|lane| if lane < STAGES { tempo } else { -tempo });
    model
}

fn gains(model: &Arc<Model>, game: &Game, settles: bool, meter: &mut Meter) -> Vec<i32> {
    let (mut estimator, mut random, payoffs) = (Estimator::new(Arc::clone(model)), Random::new(0), Payoffs::of(game));
    let (mut state, mut after) = (game.start(), game.start());
    let (mut gains, mut moves, mut captures) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..POSITIONS {
        if !meter.spend(state.play_out(&mut random, STRIDE)) {
            break;
        }
        let Some(seat) = state.seat() else {
            state = game.start();
            continue;
        };
        payoffs.list_moves(&state, &mut moves);
        if settles {
            state.list_captures(&mut captures);
        }
        random.shuffle(&mut moves);
        let before = estimator.estimate(&state);
        let quiet = moves.iter().take(4 * MOVES).filter(|chosen| !captures.contains(chosen));
        let best = quiet.take(MOVES).filter_map(|&chosen| {
            after.clone_from(&state);
            after.apply(chosen);
            (meter.spend(1) && after.seat() == Some(seat ^ 1)).then(|| -estimator.estimate(&after) - before)
        });
        gains.extend(best.max());
    }
    gains
}
