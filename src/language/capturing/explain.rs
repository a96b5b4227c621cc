//! How a piece captures, and what comes of it.

use crate::board::Directions;
use crate::language::english::counted;
use crate::language::explain::Teller;
use crate::rules::{Ban, Capture, Fate, Flank};

impl Teller<'_> {
    pub fn captures(self, captures: &[Capture], captives: Fate, must_capture: bool) -> Vec<String> {
        let mut points: Vec<String> = captures.iter().map(|capture| self.capture(capture)).collect();
        if points.is_empty() {
            return vec!["It captures nothing.".into()];
        }
        let fate = match captives {
            Fate::Removed => "Its captives leave the game.",
            Fate::Converted => "Its captives stay where they are and take its color.",
            Fate::Reincarnated => "Its captives go to your reserve, in your color.",
        };
        let duty = match must_capture {
            true => " When it can capture, your move must be a capture.",
            false
                if self
                    .rules
                    .phases
                    .iter()
                    .any(|phase| phase.forbids(Ban::QuietMove) || phase.forbids(Ban::Capture)) =>
            {
                ""
            }
            false => " You are free to make a move that captures nothing instead.",
        };
        points.push(format!("{fate}{duty}"));
        points
    }

    fn capture(self, capture: &Capture) -> String {
        let (enemy, on_arriving) = (self.an_enemy(), "Wherever it arrives, it captures");
        match capture {
            Capture::Cover(way) => format!("It captures by landing on {enemy} {}.", self.movement(way)),
            &Capture::Jump { directions, chains } => {
                let after = match chains {
                    true => "It must then jump on for as long as it can, unless it has become another piece.",
                    false => "Such a jump ends the move.",
                };
                let directions = self.directions(directions);
                format!(
                    "It captures by jumping {directions} over {enemy} next to it, to the empty spot behind. {after}"
                )
            }
            &Capture::Flank(Flank { exactly, directions }) => {
                let run =
                    exactly.map_or("enemy pieces".into(), |count| format!("exactly {}", counted(count, "enemy piece")));
                let directions = self.directions(directions);
                format!("{on_arriving} each unbroken run of {run} between it and another of yours, {directions}.")
            }
            &Capture::Touch(directions) => {
                let enemy = if self.has_own_colors() { "enemy piece" } else { "piece" };
                format!("{on_arriving} each {enemy} one step away {}.", self.directions(directions))
            }
            Capture::Surround => format!(
                "{on_arriving} each enemy group next to it that has no empty spot left next to it. It may not arrive \
                where its own group would be left with none. Spots are next to each other {}.",
                self.directions(Directions::ORTHOGONAL)
            ),
            Capture::Row(length) => format!(
                "When it arrives in a row of {length} or more of your pieces {}, you pick one enemy piece to capture. \
                You may pick one that stands in such a row only if all of them do.",
                self.directions(Directions::ANY)
            ),
        }
    }
}
