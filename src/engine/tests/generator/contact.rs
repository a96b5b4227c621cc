//! Pushing, hostile spots, captures by approach and withdrawal, and pieces of several spots.

use super::Generator;
use super::board::Form;
use super::secrets::Secrecy;

impl Generator {
    /// Rules that come after those of all the pieces.
    pub(super) fn contact(&mut self) {
        if self.secrecy != Secrecy::None
            || self.layout.form == Form::Stacks
            || self.layout.has_boards_that_close
            || !self.fairy
        {
            return;
        }
        let Some(piece) = self.some_piece() else { return };
        if self.has_said("Moves") && self.chance(30) {
            let many = self.one_of("1 piece|up to 2 pieces|any number of pieces");
            self.add(format!("{piece}: Moves 1 step in any direction; Pushes {many}"));
            if !self.has_said("converted") {
                self.maybe(50, |_| "Pieces can be pushed off the board");
                self.maybe(if self.has_said("Rock:") { 50 } else { 0 }, |_| "Rocks can be pushed off the board");
            }
        }
        if self.cast.assigned && self.has_said("flanking") && !self.has_said("Captives stay") {
            self.maybe(50, |this| format!("{} is hostile", this.one_of("The center|The edge|The corners")));
            self.maybe(20, |_| format!("{piece}: Is flanked only on all sides"));
            self.maybe(20, |this| format!("{piece}: Is flanked only on all sides on {}", this.region()));
        }
        if !self.has_said("jumps on") && self.chance(20) {
            self.under("Runner", Self::runner);
        }
        let refills = self.has_said("reincarnated") || self.has_said("their owner");
        if self.layout.is_flat() && self.layout.form != Form::Lines && !refills && self.chance(15) {
            self.under("Tile", Self::tile);
        }
    }

    fn runner(&mut self) {
        for color in self.cast.colors.clone() {
            let spots: Vec<String> = (0..3).filter_map(|_| self.unused_spot()).collect();
            self.maybe(if spots.is_empty() { 0 } else { 100 }, |_| {
                format!("{color} starts on {}", spots.join(" and "))
            });
        }
        let way = self.one_of("adjacent|adjacent|linear");
        self.add(format!("Moves {way}"));
        let how = self.one_of("approach|withdrawal|approach or withdrawal|approach or withdrawal");
        self.add(format!("Captures by {how}"));
        self.maybe(15, |this| this.one_of("Captures by covering|Captures by touching orthogonally|Pushes 1 piece"));
        self.maybe(40, |_| "Must capture");
        if self.chance(70) {
            self.add("Captures again while it can");
            self.maybe(50, |_| "Chains never return to a spot");
            self.maybe(60, |this| {
                this.one_of("Chains always change direction|Jumps never turn back|Jumps keep their direction")
            });
            self.maybe(if self.has_said("as many as possible") { 0 } else { 50 }, |_| "May stop capturing");
        }
    }

    fn tile(&mut self) {
        self.reserve();
        let shape = self.one_of("a 2x1 block|a 1x2 block|a 2x2 block|the shape a1, a2 and b1");
        self.add(format!("Takes up {shape}"));
        self.maybe(50, |_| "May be turned");
        self.maybe(10, |this| format!("Placed only on {}", this.region()));
        self.neighbor_limits();
    }
}
