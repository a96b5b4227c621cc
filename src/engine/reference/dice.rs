//! The roll, and the dice that a move uses.

use super::{Due, Judge, Position, require};
use crate::engine::{Event, IllegalMove, Move, MoveKind};
use crate::rules::{Condition, Dice, Effect, Throw, Trigger};

impl<'a> Position<'a> {
    /// The numbers of steps that a move by the roll may have, in rising order.
    pub fn steps(&self) -> Vec<usize> {
        let mut steps = match self.rules.dice.each_is_a_move {
            true => self.standing.dice_left.clone(),
            false => vec![self.standing.throw.total],
        };
        steps.dedup();
        steps.into_iter().filter(|&steps| steps > 0).map(usize::from).collect()
    }

    /// `3`, or `3 or 5`, for a refusal.
    pub fn steps_in_words(&self) -> String {
        self.steps().iter().map(usize::to_string).collect::<Vec<_>>().join(" or ")
    }

    /// Makes a complete throw the roll.
    pub fn set_roll(&mut self, throw: Throw) {
        let times = if self.rules.dice.doubles_twice && throw.is_double() { 2 } else { 1 };
        let faces = throw.faces().iter().rev().filter(|&&face| face > 0 && self.rules.dice.each_is_a_move);
        self.standing.dice_left = faces.flat_map(|&face| vec![face; times]).collect();
        self.standing.throw = throw;
    }

    /// The position with each roll that the game can have, or as it is if it has none.
    pub fn with_any_roll(&self) -> impl Iterator<Item = Self> {
        let throws = self.rules.throws();
        let unrolled = throws.is_empty().then(|| self.clone());
        unrolled.into_iter().chain(throws.into_iter().map(|throw| {
            let mut rolled = self.clone();
            rolled.set_roll(throw);
            rolled
        }))
    }

    fn dice_due(&self) -> Dice {
        if let Effect::Roll(dice) = *self.effect() { dice } else { unreachable!("only a roll waits for Chance") }
    }

    pub fn judge_die(&self, chosen: Move) -> Result<(), IllegalMove> {
        let Dice { least, most, count: _ } = self.dice_due();
        require!(chosen.kind() == MoveKind::Roll, "it is Chance's move: roll:{least} to roll:{most}");
        require!((least.into()..=most.into()).contains(&chosen.value()), "the roll of one is from {least} to {most}");
        Ok(())
    }

    #[cfg(test)]
    pub fn faces(&self) -> Vec<Move> {
        (self.dice_due().least..=self.dice_due().most).map(Move::roll).collect()
    }

    /// Lets one die fall, and after the last goes on with the effects.
    pub fn throw(&mut self, player: usize, chosen: Move) {
        self.standing.throw = self.standing.throw.with(chosen.value() as u8);
        if self.standing.throw.faces().len() == usize::from(self.dice_due().count) {
            let throw = self.rules.dice.counted(self.standing.throw);
            self.serve(player, |this| {
                this.set_roll(throw);
                this.events.push(Event::Rolled { player, throw });
                this.note(None, |_, trigger| {
                    usize::from(matches!(trigger, Trigger::Rolling(rolls) if rolls.include(&throw)))
                });
            });
            self.do_effects();
        }
    }

    pub fn spend(&mut self, die: u8) {
        if let Some(index) = self.standing.dice_left.iter().position(|&left| left == die) {
            self.standing.dice_left.remove(index);
        }
    }

    /// The dice that a move of a piece could be made with, each by itself, in rising order.
    fn dice_for(&self, chosen: Move) -> impl Iterator<Item = u8> {
        self.steps().into_iter().map(|die| die as u8).filter(move |&die| {
            let mut one = self.clone();
            one.standing.dice_left.retain(|&left| left == die);
            match chosen.kind() {
                MoveKind::Finish => one.judge_finish(chosen.to()).is_ok(),
                MoveKind::Travel => one.judge_travel(one.plain(chosen)).is_ok(),
                _ => one.judge_placement(one.plain(chosen)).is_ok(),
            }
        })
    }

    /// The moves of pieces that are legal by all other rules, each with a die that it can use.
    fn plays(&self) -> Vec<(Move, u8)> {
        let judge = Judge::of(self);
        let legal = self.arrivals().chain(self.finishes()).filter(|&chosen| judge.judge_choice(chosen).is_ok());
        legal.flat_map(|chosen| self.dice_for(chosen).map(move |die| (chosen, die))).collect()
    }

    /// The position after such a play, before any rule has acted.
    fn after_play(&self, (chosen, die): (Move, u8)) -> Option<Self> {
        let mut after = self.try_choice(chosen).ok()?.after;
        after.end_own_move();
        after.spend(die);
        Some(after.for_player(self.player))
    }

    fn dice_used(&self, play: (Move, u8)) -> usize {
        let Some(after) = self.after_play(play).filter(|after| !after.standing.dice_left.is_empty()) else { return 1 };
        let mut most = 0;
        for next in after.plays() {
            if most < after.standing.dice_left.len() {
                most = most.max(after.dice_used(next));
            }
        }
        1 + most
    }

    fn a_check_holds(&self) -> bool {
        self.phase.checks.iter().any(|check| {
            let mut players = self.players_in(0).into_iter().filter(|&it| check.only_for.is_none_or(|only| only == it));
            players.any(|player| match &check.condition {
                Condition::Holds(test) => self.for_player(player).passes(test, None, player == self.player),
                condition => self.for_player(player).witness(condition).is_some(),
            })
        })
    }

    /// The die that a move uses which is legal by all other rules, or why it wastes the roll. It is 0 where none is used.
    pub fn die_for(&self, chosen: Move) -> Result<u8, IllegalMove> {
        let left = &self.standing.dice_left;
        let lowest = left.first().copied().unwrap_or(0);
        if self.due != Due::Move || left.len() < 2 || !(chosen.arrives() || chosen.finishes()) {
            return Ok(if self.due == Due::Move { lowest } else { 0 });
        }
        if !self.rules.dice.uses_most {
            return Ok(self.dice_for(chosen).next().unwrap_or(lowest));
        }
        let worth = |play: (Move, u8)| match self.dice_used(play) {
            1 => (1, play.1),
            used => (used, 0),
        };
        let best = std::cell::LazyCell::new(|| self.plays().into_iter().map(worth).max().unwrap_or_default());
        let ends_the_game = |play| self.after_play(play).is_some_and(|after| after.a_check_holds());
        let is_full = |play| worth(play).0 == left.len() || worth(play) == *best || ends_the_game(play);
        self.dice_for(chosen).find(|&die| is_full((chosen, die))).ok_or_else(|| {
            IllegalMove::new(match *best {
                (1, higher) => format!("only one die can be used, so it must be the higher: {higher}"),
                (most, _) => {
                    format!("you must use as much of the roll as possible, and another move lets you use {most} dice")
                }
            })
        })
    }
}
