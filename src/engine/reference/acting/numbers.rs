//! The choice of a number.

use super::super::{Position, require};
use crate::engine::{IllegalMove, Move, MoveKind};
use crate::rules::{MAX_CHOICE, NumberChoice};

impl Position<'_> {
    pub(super) fn judge_number(&self, choice: NumberChoice, chosen: Move) -> Result<(), IllegalMove> {
        let (least, most) = (i64::from(choice.least), self.amount(choice.most).min(MAX_CHOICE.into()));
        let number = i64::from(chosen.value());
        require!(
            chosen.kind() == MoveKind::Choose && (least..=most).contains(&number),
            "you must choose a number from {least} to {most}"
        );
        if let Some(measure) =
            choice.barred_sum.filter(|_| self.players_in(self.first_seat()).last() == Some(&self.player))
        {
            let counters = &self.standing.counters[choice.counter];
            let sum = counters.iter().map(|&it| i64::from(it)).sum::<i64>() - i64::from(counters[self.player]) + number;
            require!(sum != self.count(measure), "you choose last, and may not make the numbers add up to {sum}");
        }
        Ok(())
    }
}
