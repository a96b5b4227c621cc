//! The ways in which a piece captures, and what becomes of its captives.

use super::Generator;
use super::board::Form;
use super::secrets::Secrecy;

impl Generator {
    pub(super) fn capturing(&mut self, moves: bool) {
        if self.secrecy != Secrecy::None || !self.chance(55) {
            return;
        }
        let (assigned, stacks) = (self.cast.assigned, self.layout.form == Form::Stacks);
        if stacks && !assigned {
            return;
        }
        let mut covers = false;
        for _ in 0..self.number(1, 3) {
            let how = self.one_that_fits(&[
                (moves, "covering|covering|jumping|chain-jumping|chain-jumping"),
                (true, "touching"),
                (assigned, "flanking|flanking|surrounding|surrounding|making|making"),
            ]);
            covers |= how == "covering";
            let details = match how {
                "covering" if self.chance(50) => self.ways(),
                "making" => format!("{}-same-color-in-a-row", self.number(2, 3)),
                "flanking" if self.chance(30) => format!("exactly {} {}", self.number(1, 2), self.directions()),
                "jumping" | "chain-jumping" => self.directions().into(),
                "flanking" | "touching" if self.chance(70) => self.directions().into(),
                _ => String::new(),
            };
            self.add(format!("Captures by {how} {details}").trim_end());
        }
        let fate = self.one_that_fits(&[
            (!stacks, "removed|removed"),
            (assigned && !covers, "converted"),
            (assigned && !stacks, "reincarnated"),
        ]);
        self.maybe(if fate == "removed" { 50 } else { 100 }, |_| format!("Captives are {fate}"));
        self.maybe(35, |_| "Must capture");
    }
}
