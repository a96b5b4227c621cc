//! An evaluation for programs.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::engine::{Game, Move, Verdict};
use crate::search::{Evaluation, Valued};

impl Evaluation {
    /// What `eval --json` prints.
    pub(crate) fn to_json(&self, game: &Game) -> Value {
        let rounded = |value: Option<f32>| value.map(|value| (f64::from(value) * 1e4).round() / 1e4);
        let number =
            |numbers: &HashMap<Move, f64>, chosen| numbers.get(&chosen).map(|it| (it * 1e4).round() / 1e4 + 0.0);
        let of_move = |&Valued { chosen, value, exact }: &Valued| {
            let mut object =
                json!({ "move": game.notation(chosen), "value": rounded(value), "exact": exact.map(Verdict::as_str) });
            for (field, numbers) in [("score", &self.scores), ("probability", &self.mix)] {
                if !numbers.is_empty() {
                    object[field] = number(numbers, chosen).into();
                }
            }
            object
        };
        json!({
            "seat": self.seat + 1,
            "value": rounded(self.best.value),
            "exact": self.exact().map(Verdict::as_str),
            "best": game.notation(self.best.chosen),
            "line": self.line.iter().map(|&chosen| game.notation(chosen)).collect::<Vec<_>>(),
            "moves": self.moves.iter().map(of_move).collect::<Vec<_>>(),
        })
    }
}
