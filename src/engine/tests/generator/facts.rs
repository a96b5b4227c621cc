//! Tests.

use super::Generator;

impl Generator {
    /// `if …` or `unless …`.
    pub(super) fn test_clause(&mut self) -> String {
        let facts: Vec<String> = (0..self.number(1, 3)).map(|_| self.fact()).collect();
        let joined = facts.join(self.one_of(" and | and | or "));
        format!("{} {joined}", self.one_of("if|if|if|if|unless"))
    }

    fn fact(&mut self) -> String {
        let count = self.one_of("no|1|2|3|at least 4|exactly 1|exactly 3|at most 1|fewer than 3|more than 2");
        match self.random.below(12) {
            0..=2 => {
                let measure = match self.some_piece().filter(|_| self.cast.assigned && self.chance(30)) {
                    Some(piece) => piece,
                    None => self.one_that_fits(&[
                        (true, "captures"),
                        (self.cast.assigned, "pieces|pieces|area|same-color-in-a-row|2-same-color-in-a-row"),
                    ]),
                };
                let measure = self.measure_of_places().unwrap_or(measure.into());
                format!("the {}player has {count} {measure}", self.one_of("||next "))
            }
            3 => format!("it is on {}", self.region()),
            4 | 5 => {
                let whose = self.one_of("|own |enemy ");
                format!("it is {} {count} {whose}pieces", self.one_of("next to|orthogonally next to"))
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
