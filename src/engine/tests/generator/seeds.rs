//! Heaps and pits.

use super::Generator;

impl Generator {
    pub(super) fn game_of_heaps(&mut self) {
        let heaps: Vec<String> = (0..self.number(1, 4)).map(|_| self.number(1, 12).to_string()).collect();
        self.add(format!("Played on heaps of {}", heaps.join(" and ")));
        self.plain_players(3);
        let amounts = self.one_of("1 or more|2 or more|1 to 3|1, 3 or 4|2");
        self.add(format!("A move takes {amounts} from one heap"));
        self.maybe(20, |this| format!("First to capture {} pieces wins", this.number(3, 9)));
        self.rules_for_seeds(|this| this.one_of("After moving|After capturing").into(), |_| "go again".into());
    }

    pub(super) fn game_of_pits(&mut self) {
        let (pits, seeds) = (self.number(1, 7), self.one_of("1|2|2|3|4|4|7|15"));
        self.add(format!("Played on pits ({pits},2)\n{seeds} seeds start in each pit"));
        self.cast = super::Cast::two_players();
        for rule in [
            "Sowing goes clockwise",
            "Sowing includes own store",
            "Sowing skips its starting pit",
            "Must feed an empty side",
        ] {
            self.maybe(40, |_| rule);
        }
        for _ in 0..self.number(0, 3) {
            let (event, effect) = (self.sowing(), self.harvest());
            let test =
                self.one_of("|||| if the pit has 2 seeds,| if the opposite pit has seeds,| unless own side is empty,");
            self.add(if event.ends_with("store") {
                format!("{event}, go again")
            } else {
                format!("{event},{test} {effect}")
            });
        }
        self.maybe(30, |_| "A capture that would empty the enemy side takes nothing");
        self.maybe(40, |_| "Stalemate if either side is empty");
        self.maybe(50, |_| "At the end, capture own side");
        self.maybe(40, |this| format!("First with {} captures wins", this.number(3, 25)));
        self.rules_for_seeds(Self::sowing, Self::harvest);
    }

    fn sowing(&mut self) -> String {
        let place = self.one_that_fits(&[
            (self.has_said("own store"), "own store"),
            (true, "a pit|an own pit|an enemy pit|an enemy pit|an empty own pit|an occupied pit|an empty pit"),
        ]);
        format!("After sowing into {place}")
    }

    fn harvest(&mut self) -> String {
        let effects = "capture the pit|capture the opposite pit|capture both pits|capture own side|sow on|go again|\
            capture backward while a pit has 2 or 3 seeds|capture backward while a pit has 1 to 4 seeds";
        self.one_of(effects).into()
    }

    fn rules_for_seeds(&mut self, event: fn(&mut Self) -> String, effect: fn(&mut Self) -> String) {
        if self.chance(40) {
            (self.acts, self.has_dice) = (true, self.chance(40));
            self.choose_counters();
            self.turn_roll(100);
            self.counting(event, effect);
        }
        self.plain_turns();
        self.maybe(60, |this| this.one_of("Most captures wins|Fewest captures wins"));
    }
}
