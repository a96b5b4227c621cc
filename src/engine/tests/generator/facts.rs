//! The tests that follow `if` and `unless`, and the measures in them.

use super::Generator;

impl Generator {
    /// `if …` or `unless …`.
    pub(super) fn test_clause(&mut self) -> String {
        format!("{} {}", self.one_of("if|if|if|if|unless"), self.facts(3))
    }

    /// Up to so many.
    pub(super) fn facts(&mut self, most: usize) -> String {
        let facts: Vec<String> = (0..self.number(1, most)).map(|_| self.fact()).collect();
        facts.join(self.one_of(" and | and | or "))
    }

    pub(super) fn measure_of_a_player(&mut self) -> String {
        if let Some(measure) = self.measure_of_places() {
            return measure;
        }
        let counter = self.counter().filter(|_| self.chance(60));
        counter
            .or(self.some_piece().filter(|_| self.cast.assigned && self.chance(30)))
            .unwrap_or_else(|| {
                self.one_that_fits(&[
                    (true, "captures"),
                    (self.cast.assigned, "pieces|pieces|area|same-color-in-a-row|2-same-color-in-a-row"),
                ])
            })
            .into()
    }

    fn fact(&mut self) -> String {
        let count = self.one_of("no|1|2|3|at least 4|exactly 1|exactly 3|at most 1|fewer than 3|more than 2");
        match self.random.below(12) {
            _ if self.has_dice && self.chance(20) => self.fact_of_dice(),
            0..=2 => {
                let measure = self.measure_of_a_player();
                format!("the {}player has {count} {measure}", self.one_of("||next "))
            }
            3 => format!("it is on {}", self.region()),
            4 | 5 => {
                let whose = self.one_of("|own |enemy ");
                let pieces = self.some_piece().filter(|_| self.chance(30)).unwrap_or("pieces");
                format!("it is {} {count} {whose}{pieces}", self.one_of("next to|orthogonally next to"))
            }
            6 | 7 if self.has_said("royal") => "the player is in check".into(),
            8 => format!("it is the player's {} turn", self.one_of("first|second|third|5th")),
            _ => {
                let named: Vec<&str> = (0..self.random.below(3)).filter_map(|_| self.some_piece()).collect();
                let pieces = if named.is_empty() { "pieces".into() } else { named.join(" or ") };
                let place = if self.chance(50) { format!(" on {}", self.region()) } else { String::new() };
                format!("there are {count} {pieces}{place}")
            }
        }
    }
}
