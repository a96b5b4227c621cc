//! Dice, in any game and in one without a board.

use super::Generator;

impl Generator {
    /// The roll that starts each turn, and how it is used.
    pub(super) fn turn_roll(&mut self, percent: usize) {
        if !self.has_dice || !self.chance(percent) {
            return;
        }
        let dice = self.dice();
        self.add(format!("Each turn starts with a roll of {dice}"));
        if self.chance(40) && self.moves_by_the_roll() && !self.has_said("swap") && !self.has_said("moves ") {
            self.add("Each die is a move");
            self.maybe(50, |_| "Doubles are played twice");
            self.maybe(60, |_| "Must use as much of the roll as possible");
        } else {
            self.maybe(15, |this| format!("A roll of {} counts as {}", this.number(1, 2), this.number(3, 5)));
        }
    }

    fn moves_by_the_roll(&self) -> bool {
        self.has_said("by the roll") || self.has_said("along the track")
    }

    fn dice(&mut self) -> &'static str {
        self.one_of("1 die|1 die of 3 sides|2 dice of 2 sides|2 dice of 3 sides|2 dice of 4 sides|2 dice|3 dice of 2 sides|3 coins")
    }

    fn rolls(&mut self) -> &'static str {
        self.one_of("2|3|1 to 2|2 to 3|2 or 3|a double")
    }

    pub(super) fn event_of_dice(&mut self) -> String {
        format!("After rolling {}", self.rolls())
    }

    pub(super) fn fact_of_dice(&mut self) -> String {
        if self.chance(70) { format!("the roll is {}", self.rolls()) } else { "a die shows 1".into() }
    }

    pub(super) fn effect_of_dice(&mut self) -> String {
        match (self.random.below(5), self.counter()) {
            (0 | 1, Some(counter)) => format!("add the roll to {counter}"),
            (0 | 2, _) => format!("miss {} turns", self.number(1, 2)),
            _ => format!("roll {}", self.dice()),
        }
    }

    /// Counters and options, which need no pieces.
    pub(super) fn counting(&mut self, event: fn(&mut Self) -> String, effect: fn(&mut Self) -> String) {
        for counter in self.counters.clone() {
            let event = event(self);
            self.add(format!("{event}, gain 1 {counter}"));
            self.maybe(40, |this| format!("First with {} {counter} {}", this.number(2, 9), this.verdict()));
            self.maybe(40, |_| format!("Most {counter} wins"));
        }
        for _ in 0..self.number(1, 4) {
            let opening = match self.random.below(12) {
                0 | 1 => format!("Option to {}:", self.one_of("rest|trade|pray")),
                2 => format!("{},", self.one_of("After passing|At the start|At the start of each turn|At the end")),
                _ => format!("{},", event(self)),
            };
            let has_test = opening.ends_with(',') && self.chance(30);
            let test = if has_test { format!(" if {},", self.fact_without_pieces()) } else { String::new() };
            let mut effects = vec![];
            for _ in 0..self.number(1, 2) {
                effects.push(if self.chance(55) { effect(self) } else { self.effect_without_pieces() });
            }
            self.add(format!("{opening}{test} {}", effects.join(" and ")));
        }
    }

    fn fact_without_pieces(&mut self) -> String {
        match (self.random.below(4), self.counter()) {
            (0 | 1, _) if self.has_dice => self.fact_of_dice(),
            (2, Some(counter)) => format!("the player has at least 2 {counter}"),
            (0..=2, _) if self.has_said("on pits") => {
                self.one_of("either side is empty|the player has 3 captures").into()
            }
            _ => format!("it is the player's {} turn", self.one_of("first|second|third")),
        }
    }

    fn effect_without_pieces(&mut self) -> String {
        match (self.random.below(10), self.counter()) {
            (0..=2, Some(counter)) => format!("{} 2 {counter}", self.one_of("gain|lose|pay")),
            (3, Some(counter)) => format!("lose all {counter}"),
            (4 | 5, _) if self.has_dice => self.effect_of_dice(),
            (6, _) if self.cast.players > 1 => "skip the next player".into(),
            (7, _) if self.cast.players > 2 => "reverse the order of play".into(),
            (8, _) => format!("the player {}", self.one_of("wins|loses|draws|is out")),
            _ => "go again".into(),
        }
    }

    pub(super) fn game_without_a_board(&mut self) {
        (self.has_dice, self.acts) = (true, true);
        self.counters = vec!["points"];
        self.plain_players(4);
        self.turn_roll(50);
        let dice = self.dice();
        self.add(format!("Option to throw: roll {dice}"));
        self.counting(Self::event_of_dice, Self::effect_of_dice);
        self.plain_turns();
    }
}
