//! Rules that act, with any event beside any effect, and counters, options, costs and scores.

use super::board::{Form, bracketed};
use super::{Generator, PIECES};

const COUNTERS: [&str; 3] = ["points", "shells", "coins"];
/// A neutral piece, mostly for effects to put down.
const ROCK: &str = "Rock";

impl Generator {
    /// Comes before the other families, whose tests and rankings count what is chosen here.
    pub(super) fn choose_counters(&mut self) {
        if self.acts {
            self.counters = COUNTERS[..self.random.pick(&[0, 1, 1, 2, 3]).unwrap()].to_vec();
        }
    }

    pub(super) fn counter(&mut self) -> Option<&'static str> {
        self.random.pick(&self.counters)
    }

    /// The rules that stand outside the phases.
    pub(super) fn rules_that_act(&mut self) {
        if !self.acts {
            return;
        }
        if self.chance(40) && self.layout.form != Form::Stacks && !self.has_said("Rock:") {
            self.under(ROCK, Self::rock);
        }
        for counter in self.counters.clone() {
            let (event, _) = self.event();
            let amount = self.amount(counter);
            self.add(format!("{event}, gain {amount}"));
            self.maybe(50, |this| format!("Each player starts with {} {counter}", this.number(1, 6)));
            self.maybe(15, |this| format!("{}: Costs {} {counter}", this.plain_piece(), this.number(1, 2)));
        }
        for _ in 0..self.number(1, 4) {
            let heading = match self.random.below(10) {
                0 if self.cast.assigned => format!("{}: ", self.color()),
                _ => String::new(),
            };
            let rule = self.reaction();
            self.add(heading + &rule);
        }
        self.maybe(20, |this| {
            let (event, effects) = (this.event_with_a_piece(), this.effects(true));
            format!("{}: After {event}, {effects}", this.plain_piece())
        });
        self.maybe(12, |this| format!("No move may leave {}", this.facts(2)));
        if self.has_said("royal") {
            self.maybe(25, |_| "Check is judged after the effects");
        }
        self.checks_with_tests();
        if self.has_said("is out") && self.cast.assigned && self.layout.form != Form::Stacks {
            self.maybe(40, |_| "Players who are out lose their pieces");
        }
        if let Some(counter) = self.counter() {
            self.maybe(20, |this| format!("Played for {}{counter}", this.one_of("||fewest ")));
        }
    }

    /// Those that a phase has to itself.
    pub(super) fn rules_that_act_in_a_phase(&mut self) {
        if self.has_said("Moves ") {
            self.maybe(25, |this| format!("{}: Moves {}", this.plain_piece(), this.ways()));
        }
        if self.acts {
            self.maybe(50, Self::reaction);
            self.maybe(5, |this| format!("No move may leave {}", this.facts(1)));
        }
    }

    fn rock(&mut self) {
        self.add("Belongs to nobody");
        let spots: Vec<String> = (0..self.random.below(4)).filter_map(|_| self.unused_spot()).collect();
        if !spots.is_empty() {
            self.add(format!("Starts on {}", spots.join(" and ")));
        }
        self.maybe(40, |this| format!("Moves {}", this.ways()));
    }

    fn checks_with_tests(&mut self) {
        let percent = if self.cast.players > 2 { 40 } else { 12 };
        self.maybe(percent, |this| format!("If {}, the player {}", this.facts(3), this.verdict()));
        self.maybe(percent, |this| {
            format!("First with {} {} {}", this.number(2, 7), this.measure_of_a_player(), this.verdict())
        });
    }

    pub(super) fn verdict(&mut self) -> String {
        let is_out = self.acts && self.chance(if self.cast.players > 2 { 70 } else { 15 });
        match self.chance(20) {
            _ if is_out => "is out".into(),
            true => self.wins_for(),
            false => self.one_of("wins|wins|loses|draws").into(),
        }
    }

    fn reaction(&mut self) -> String {
        if self.chance(18) {
            let test = if self.chance(35) { format!(" {}", self.test_without_a_piece()) } else { String::new() };
            return format!("Option to {}{test}: {}", self.one_of("rest|rest|trade|pray"), self.effects(false));
        }
        let (event, has_it) = self.event();
        let test = match self.chance(30) {
            true => format!(" {},", if has_it { self.test_clause() } else { self.test_without_a_piece() }),
            false => String::new(),
        };
        format!("{event},{test} {}", self.effects(has_it))
    }

    fn test_without_a_piece(&mut self) -> String {
        std::iter::repeat_with(|| self.test_clause())
            .find(|test| !test.contains("it is ") || test.contains(" turn"))
            .unwrap()
    }

    /// The opening of a rule, and whether it has a piece.
    fn event(&mut self) -> (String, bool) {
        match self.random.below(16) {
            _ if self.layout.has_claims && self.chance(35) => ("After claiming a board".into(), false),
            _ if self.has_dice && self.chance(25) => (self.event_of_dice(), false),
            0 => ("After passing".into(), false),
            1 => ("At the start".into(), false),
            2 | 3 => ("At the start of each turn".into(), false),
            4 => ("At the end".into(), false),
            5 => (format!("After a {} lands on {}", self.any_piece(), self.region()), true),
            6 => (format!("After {} or {}", self.event_with_a_piece(), self.one_of("placing|moving")), true),
            _ => (format!("After {}", self.event_with_a_piece()), true),
        }
    }

    fn event_with_a_piece(&mut self) -> String {
        let has_shapes = self.layout.is_flat() && self.layout.form != Form::Lines;
        let captures = self.has_said("Captures ") || self.has_said(" capture ");
        match self.random.below(12) {
            0 | 1 => format!("landing on {}", self.region()),
            2 | 3 if captures => {
                if self.chance(30) {
                    format!("capturing a {}", self.plain_piece())
                } else {
                    "capturing".into()
                }
            }
            4 => format!("making {}{}-in-a-row", self.one_of("||exactly "), self.number(2, 3)),
            5 if has_shapes => format!("forming {}", self.shape()),
            6..=8 if self.has_said("royal") => "giving check".into(),
            _ => self
                .one_that_fits(&[
                    (self.has_said("Moves "), "moving"),
                    (self.has_said("in reserve") || !self.has_said("Moves "), "placing"),
                ])
                .into(),
        }
    }

    fn effects(&mut self, mut has_it: bool) -> String {
        let mut effects = Vec::new();
        for _ in 0..self.random.pick(&[1, 1, 1, 2, 2, 3]).unwrap() {
            let effect = if has_it && self.chance(25) { self.effect_on_it() } else { self.deed(has_it) };
            has_it |= effect.starts_with("place a ") || effect.starts_with("move a ");
            effects.push(effect);
        }
        effects.join(" and ")
    }

    fn effect_on_it(&mut self) -> String {
        match self.random.below(12) {
            _ if self.has_tracks() && self.chance(50) => self.effect_on_a_track(),
            9.. => {
                let falls = match self.random.below(4) {
                    0 => format!(" even off the board or into a {}", self.any_piece()),
                    1 => " even off the board".into(),
                    _ => String::new(),
                };
                format!("push every {} away{falls}", self.target(true))
            }
            0 | 1 => format!("leave a {} behind", self.any_piece()),
            2 | 3 => format!("the piece becomes {}", self.plain_piece()),
            4 | 5 => format!("the piece goes to {}", self.spot()),
            6 => "the piece leaves the board".into(),
            7 if self.has_said("Moves ") => "move it".into(),
            8 if self.cast.assigned && self.chance(50) => "the next player converts it".into(),
            _ => format!("{} it", self.taking()),
        }
    }

    /// An effect, sometimes for someone else.
    fn deed(&mut self, has_it: bool) -> String {
        let effect = self.effect(has_it);
        let (verb, rest) = effect.split_once(' ').unwrap();
        let whom = match self.random.below(16) {
            _ if ["go", "skip", "reverse", "roll", "miss"].contains(&verb) || rest.ends_with("next player") => {
                return effect;
            }
            0 | 1 => "the next player",
            2 => "every other player",
            3 => "every player",
            4 if self.cast.assigned => self.color(),
            _ => return effect,
        };
        match effect.strip_prefix("the player ") {
            Some(verdict) => format!("{whom} {verdict}"),
            None => format!("{whom} {verb}s {rest}"),
        }
    }

    fn effect(&mut self, has_it: bool) -> String {
        match (self.random.below(24), self.counter()) {
            _ if self.has_dice && self.chance(20) => self.effect_of_dice(),
            (0..=4, Some(counter)) => format!("{} {}", self.one_of("gain|gain|lose|pay|pay"), self.amount(counter)),
            (5, Some(counter)) => format!("lose all {counter}"),
            (21, Some(counter)) if self.cast.players > 1 => format!("pay 1 {counter} to the next player"),
            (0 | 6 | 7, _) => "go again".into(),
            (8, _) if self.cast.players > 1 => "skip the next player".into(),
            (9 | 10, _) if self.cast.players > 2 => "reverse the order of play".into(),
            (11, _) => format!("the player {}", self.verdict()),
            (12, _) => format!("place a {} on every spot {}", self.any_piece(), self.area(has_it)),
            (1 | 13 | 14, _) if self.has_said("Moves ") => format!("move a {}", self.any_piece()),
            (15 | 16, _) if self.layout.form == Form::Grid && self.layout.is_flat() => self.rotation(),
            (2 | 17..=20, _) => format!("{} {} {}", self.taking(), self.one_of("1|1|every"), self.target(has_it)),
            _ => {
                let place = if self.chance(25) { "anywhere".into() } else { self.area(has_it) };
                format!("place a {} {place}", self.any_piece())
            }
        }
    }

    fn amount(&mut self, counter: &str) -> String {
        let number = self.number(1, 3);
        if self.chance(75) {
            return format!("{number} {counter}");
        }
        let each = match self.counter().filter(|_| self.chance(25)) {
            Some(counter) => counter.trim_end_matches('s'),
            None => self.one_that_fits(&[(true, "capture"), (self.cast.assigned, "piece|Circle")]),
        };
        format!("{number} {counter} for each {each}")
    }

    fn taking(&mut self) -> &'static str {
        self.one_that_fits(&[(true, "remove|capture"), (self.cast.assigned, "convert")])
    }

    fn target(&mut self, has_it: bool) -> String {
        let whose = self.one_that_fits(&[(true, ""), (self.cast.assigned, "enemy |enemy |own ")]);
        let kind = match self.chance(30) {
            true if whose.is_empty() => self.any_piece(),
            true => self.plain_piece(),
            false => "piece",
        };
        let place = if self.chance(65) { format!(" {}", self.area(has_it)) } else { String::new() };
        let has_exception = kind == "piece" && self.pieces > 1 && self.chance(20);
        let exception = if has_exception { format!(" except {}s", self.plain_piece()) } else { String::new() };
        format!("{whose}{kind}{place}{exception}")
    }

    fn area(&mut self, has_it: bool) -> String {
        if !has_it || self.chance(30) {
            return if self.chance(15) { "next to an empty spot".into() } else { format!("on {}", self.region()) };
        }
        let (moves, is_grid) = (self.has_said("Moves "), self.layout.is_flat() && self.layout.is_grid());
        self.one_that_fits(&[
            (true, "next to it|next to it|orthogonally next to it|in line with it"),
            (moves, "where the piece could move"),
            (moves && self.cast.assigned, "in the run ahead of it|in the run behind it|in its way"),
            (is_grid, "above and right of it|below it"),
        ])
        .into()
    }

    fn rotation(&mut self) -> String {
        let sizes = [0, 1].map(|axis| self.layout.spots.iter().map(|at| at[axis]).max().unwrap());
        let side = self.number(2, 3).min(sizes[0]).min(sizes[1]);
        let mut blocks: Vec<String> = (0..self.number(1, 3))
            .map(|_| {
                let low = sizes.map(|size| self.number(1, size + 1 - side));
                format!("{} to {}", bracketed(&low), bracketed(&low.map(|at| at + side - 1)))
            })
            .collect();
        blocks.sort();
        blocks.dedup();
        format!("rotate {}", blocks.join(" or "))
    }

    fn plain_piece(&mut self) -> &'static str {
        if self.has_said("a track of") {
            return "piece";
        }
        PIECES[self.random.below(self.pieces)]
    }

    fn any_piece(&mut self) -> &'static str {
        if self.has_said("Rock:") && self.chance(50) { ROCK } else { self.plain_piece() }
    }
}
