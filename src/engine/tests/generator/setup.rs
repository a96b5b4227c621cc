//! Where a piece starts, where it may be placed, and what it becomes.

use super::board::Form;
use super::secrets::Secrecy;
use super::{Generator, PIECES};

impl Generator {
    /// Says whether the piece starts on the board.
    pub(super) fn setup(&mut self, index: usize) -> bool {
        let starts = self.layout.form != Form::Stacks && self.chance(45) && self.starting_spots(index);
        if !starts || self.chance(50) {
            self.reserve();
        }
        for _ in 0..2 {
            self.maybe(7, |this| format!("Placed only on {}", this.region()));
        }
        for _ in 1..self.pieces {
            let other = PIECES[self.random.below(self.pieces)];
            self.maybe(25, |this| this.promotion(other));
        }
        if self.cast.assigned && self.layout.is_flat() && self.secrecy != Secrecy::Cloaking {
            let other = PIECES[self.random.below(self.pieces)];
            self.maybe(4, |_| format!("Never placed in a column with an own {other}"));
        }
        starts || self.has_said(" holds ")
    }

    fn promotion(&mut self, other: &str) -> String {
        let region = self.region();
        if self.secrecy != Secrecy::None || self.chance(50) {
            return format!("Becomes {other} on {region}");
        }
        let place = self.one_of("on|on|when moving in");
        match self.random.below(5) {
            0 => format!("Becomes {other} on {region} at the end of a move"),
            1 => format!("Becomes {other} {place} {region} and jumps on"),
            2 => format!("May become {other} {place} {region}"),
            _ => {
                let (verb, third) = (self.one_of("Becomes|Becomes|May become"), PIECES[self.random.below(self.pieces)]);
                format!("{verb} {other} or {third} {place} {region}")
            }
        }
    }

    /// Sometimes fills the home rows, or a spot of one color.
    pub(super) fn line_up(&mut self) {
        let entry = |this: &mut Self| if this.chance(25) { "nothing" } else { PIECES[this.random.below(this.pieces)] };
        if !self.cast.assigned || self.layout.form == Form::Stacks || !self.chance(8) {
            return;
        }
        if self.has_sides() && self.layout.is_grid() && self.cast.has_earliest_colors() {
            let width = self.layout.spots.iter().filter(|at| at[1] == 1).count();
            let entries: Vec<&str> = (0..if self.chance(20) { 1 } else { width }).map(|_| entry(self)).collect();
            self.add(format!("The home row holds {}", entries.join(" and ")));
            self.use_home_rows();
        } else if let Some(spot) = self.unused_spot() {
            let (color, entry) = (self.color(), entry(self));
            self.add(format!("{color}: {spot} holds {entry}"));
        }
    }

    fn use_home_rows(&mut self) {
        let last = self.layout.spots.iter().map(|at| at[1]).max();
        self.layout.unused.retain(|at| at[1] > 1 && Some(at[1]) < last);
    }

    /// A limit that needs a royal piece, and so comes after the rules of all the pieces.
    pub(super) fn mating_limit(&mut self) {
        if let Some(piece) = self.some_piece().filter(|_| self.has_said("royal")) {
            self.maybe(25, |_| format!("{piece}: Never placed to give checkmate"));
        }
    }

    fn starting_spots(&mut self, index: usize) -> bool {
        let colors = self.cast.colors.clone();
        if index == 0 && self.has_sides() && !self.has_said(" holds ") && self.chance(30) {
            let region = self.one_of("the home row|own row 1|the dark spots in the home row");
            if self.cast.has_earliest_colors() && self.chance(50) {
                self.add(format!("Starts on {region}"));
            } else {
                colors.iter().for_each(|color| self.add(format!("{color} starts on {region}")));
            }
            self.use_home_rows();
            return true;
        }
        // A crowded board brings chains, rows and surrounded groups within reach of a short game.
        let most = if self.chance(30) { (self.layout.unused.len() / 2 / colors.len()).clamp(1, 12) } else { 2 };
        let before = self.lines.len();
        for color in colors {
            let spots: Vec<String> = (0..self.number(1, most)).filter_map(|_| self.unused_spot()).collect();
            let count = if self.chance(20) { format!("{} ", spots.len()) } else { String::new() };
            if !spots.is_empty() {
                self.add(format!("{count}{color} starts on {}", spots.join(" and ")));
            }
        }
        self.lines.len() > before
    }

    pub(super) fn reserve(&mut self) {
        const COUNTS: &str = "1|2|3|5|9|unlimited|unlimited|unlimited";
        let shares = if self.cast.has_earliest_colors() && self.chance(80) {
            format!("{} of each color", self.one_of(COUNTS))
        } else {
            let shares = self.cast.colors.clone().into_iter().map(|color| format!("{} {color}", self.one_of(COUNTS)));
            shares.collect::<Vec<_>>().join(" and ")
        };
        self.add(format!("{shares} start in reserve"));
    }

    pub(super) fn neighbor_limits(&mut self) {
        for limit in ["Placed only", "Never placed"] {
            self.maybe(7, |this| {
                let whose = this.one_of("own pieces|enemy pieces|any piece");
                format!("{limit} {} {whose}", this.one_of("next to|orthogonally next to"))
            });
        }
    }
}
