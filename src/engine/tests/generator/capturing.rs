//! The ways in which a piece captures, and what becomes of its captives.

use super::board::Form;
use super::secrets::Secrecy;
use super::{Generator, PIECES};

impl Generator {
    pub(super) fn capturing(&mut self, moves: bool) {
        if self.secrecy != Secrecy::None {
            return;
        }
        self.maybe(self.if_fairy(10), |this| match this.chance(70) {
            true => format!("Cannot be captured on {}", this.region()),
            false => "Cannot be captured".into(),
        });
        if !self.chance(if self.fairy { 75 } else { 55 }) {
            return;
        }
        let (assigned, stacks) = (self.cast.assigned, self.layout.form == Form::Stacks);
        if stacks && !assigned {
            return;
        }
        let (mut covers, mut chains, mut on_arrival) = (false, false, false);
        for _ in 0..self.number(1, 3) {
            let how = self.one_that_fits(&[
                (moves, "covering|covering|jumping|chain-jumping|chain-jumping"),
                (true, "touching"),
                (assigned, "flanking|flanking|surrounding|surrounding|making|making"),
            ]);
            covers |= how == "covering";
            chains |= how == "chain-jumping";
            on_arrival |= how != "covering" && !how.ends_with("jumping");
            let gives_ways = how == "covering" && self.chance(50);
            let mut details = match how {
                "covering" if gives_ways => self.ways(),
                "making" => format!("{}-same-color-in-a-row", self.number(2, 3)),
                "flanking" if self.chance(30) => format!("exactly {} {}", self.number(1, 2), self.directions()),
                "jumping" | "chain-jumping" if self.chance(self.if_fairy(40)) => {
                    format!("any distance {}", self.directions())
                }
                "jumping" | "chain-jumping" => self.directions().into(),
                "flanking" | "touching" if self.chance(70) => self.directions().into(),
                _ => String::new(),
            };
            if !gives_ways && how != "making" && self.chance(self.if_fairy(20)) {
                details = (details + &self.limits()).trim_start().into();
            }
            let prey = if self.chance(self.if_fairy(20)) { self.prey() } else { String::new() };
            self.add(format!("Captures {prey}by {how} {details}").trim_end());
        }
        let fate = self.one_that_fits(&[
            (!stacks, "removed|removed"),
            (assigned && !covers, "converted"),
            (assigned && !stacks, "reincarnated"),
            (assigned && !stacks && self.fairy, "reincarnated without promotions|returned"),
        ]);
        self.maybe(if fate == "removed" { 50 } else { 100 }, |_| match fate {
            "returned" => "Captives go back to their owner".into(),
            _ => format!("Captives are {fate}"),
        });
        // On a large board, weighing every placement beside royal pieces can take minutes.
        let takes_most = self.chance(self.if_fairy(if chains { 35 } else { 5 })) && self.layout.spots.len() <= 256;
        self.maybe(if takes_most { 100 } else { 35 }, |_| {
            if takes_most { "Must capture as many as possible" } else { "Must capture" }
        });
        if chains && self.fairy {
            self.maybe(if on_arrival || fate == "converted" { 0 } else { 60 }, |_| "Captives stay until the move ends");
            self.maybe(35, |this| {
                this.one_of("Jumps never turn back|Jumps keep their direction|Chains always change direction")
            });
            self.maybe(20, |_| "Chains never return to a spot");
            self.maybe(if takes_most { 0 } else { 35 }, |_| "May stop jumping");
        }
    }

    /// One kind or two, and a space.
    fn prey(&mut self) -> String {
        let [one, other] = [(); 2].map(|()| PIECES[self.random.below(self.pieces)]);
        if one == other { format!("{one}s ") } else { format!("{one}s and {other}s ") }
    }
}
