//! The moves at which a finished game turned.

use std::time::Duration;

use serde_json::{Value, json};

use super::job::Setting;
use super::naming::label;
use crate::engine::{Game, Move, State, Verdict};
use crate::play::{Table, is_dealing, is_in_mid_roll};
use crate::search::{Evaluation, evaluate};

/// The time for a whole game, and the most for one of its positions.
const WHOLE_TIME: Duration = Duration::from_secs(8);
const MOST_TIME: Duration = Duration::from_millis(400);
/// Of a longer game, only the end is looked at.
const MOST_POSITIONS: usize = 400;
/// An estimate has to fall by so much before a move is blamed for it.
const CLEAR_FALL: f32 = 0.2;
const MOST_TURNS: usize = 5;

/// A move, and what was thought of the position before it.
struct Step {
    /// How many moves came before it, as the journal counts them.
    made: usize,
    played: Move,
    evaluation: Evaluation,
}

/// A move that did worse than the best.
struct Turn<'a> {
    step: &'a Step,
    fall: f32,
    /// The results of perfect play before and after it, if both are proven.
    exact: Option<[Verdict; 2]>,
}

/// Whether two players have opposite interests, so that one value tells both their chances.
pub(super) fn is_duel(game: &Game) -> bool {
    game.seats() == 2 && game.chaos_seat().is_none() && !game.all_may_win_or_lose()
}

/// Reports the value of each position as it is found, and answers with them all and the turns.
pub(super) fn of(table: &Table, setting: &Setting) -> Value {
    let (game, mut state, mut made) = (table.game(), table.after(table.first_deal()), 0);
    let mut unseen = table.moves().filter(|it| !State::is_by_chance(*it)).count();
    let time = (WHOLE_TIME.mul_f32(setting.share) / unseen.clamp(1, MOST_POSITIONS) as u32).min(MOST_TIME);
    let mut steps = Vec::new();
    for played in table.moves().skip(table.first_deal()).take_while(|_| !setting.stop.is_raised()) {
        let chooser = state.seat().filter(|_| !state.awaits_chance() && unseen <= MOST_POSITIONS);
        unseen -= usize::from(!state.awaits_chance());
        if let Some(evaluation) =
            chooser.and_then(|seat| evaluate(&state.view(seat), time, 1, &setting.stop, &setting.memory))
        {
            let step = Step { made, played, evaluation };
            (setting.report)(point(game, &step));
            steps.push(step);
        }
        state.apply(played);
        made += usize::from(!is_in_mid_roll(&state) && !is_dealing(&state));
    }
    let mut turns: Vec<Turn> = (0..steps.len()).filter_map(|at| turn(game, &steps[at], steps.get(at + 1))).collect();
    turns.sort_by(|one, other| other.fall.total_cmp(&one.fall));
    turns.truncate(MOST_TURNS);
    turns.sort_by_key(|turn| turn.step.made);
    let told = |&Turn { step, fall, exact }: &Turn| {
        json!({
            "at": step.made,
            "seat": step.evaluation.seat,
            "played": label(game, step.played),
            "better": label(game, step.evaluation.best.chosen),
            "before": step.evaluation.best.value,
            "after": step.evaluation.best.value.map(|value| value - fall),
            "exact": exact.map(|both| both.map(Verdict::as_str)),
        })
    };
    json!({
        "points": steps.iter().map(|step| point(game, step)).collect::<Vec<_>>(),
        "turns": turns.iter().map(told).collect::<Vec<_>>(),
    })
}

/// In a duel every value is the first seat's, and otherwise that of the seat to move.
fn point(game: &Game, Step { made, evaluation, played: _ }: &Step) -> Value {
    let is_turned = is_duel(game) && evaluation.seat == 1;
    let value = evaluation.best.value.map(|value| if is_turned { 1.0 - value } else { value });
    json!({ "at": made, "seat": if is_turned { 0 } else { evaluation.seat }, "value": value })
}

fn turn<'a>(game: &Game, step: &'a Step, next: Option<&Step>) -> Option<Turn<'a>> {
    let evaluation = &step.evaluation;
    let (before, played) = (evaluation.best.value?, evaluation.of(step.played)?);
    if let (Some(was), Some(is)) = (evaluation.exact(), played.exact) {
        return (was != is).then_some(Turn { step, fall: before - played.value?, exact: Some([was, is]) });
    }
    // A search spends little on a move that it dislikes, so the next position gives a second opinion. The kinder counts.
    let next = next.filter(|next| next.made == step.made + 1 && played.exact.is_none() && !game.has_secrets());
    let second = next.and_then(|next| match next.evaluation.seat == evaluation.seat {
        true => next.evaluation.best.value,
        false => next.evaluation.best.value.filter(|_| is_duel(game)).map(|value| 1.0 - value),
    });
    let fall = before - played.value?.max(second.unwrap_or(0.0));
    (fall >= CLEAR_FALL).then_some(Turn { step, fall, exact: None })
}
