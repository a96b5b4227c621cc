//! A piece that belongs to nobody.

use super::Generator;
use super::board::Form;
use super::secrets::Secrecy;

impl Generator {
    /// Sometimes adds the neutral `Rock`, after the rules of the other pieces.
    pub(super) fn neutral_piece(&mut self) {
        if self.secrecy == Secrecy::Cloaking || !self.chance(self.if_fairy(30)) {
            return;
        }
        let only_places = self.layout.form == Form::Stacks || self.layout.has_boards_that_close;
        self.under("Rock", |this| {
            this.add("Belongs to nobody");
            let spots: Vec<String> = (0..this.number(1, 4)).filter_map(|_| this.unused_spot()).collect();
            if !only_places && !spots.is_empty() {
                this.add(format!("Starts on {}", spots.join(" and ")));
                this.maybe(40, |this| format!("Moves 1 step {}", this.directions()));
            }
            this.maybe(10, |_| "Is shown as \"%\"");
        });
        let may_take = self.secrecy == Secrecy::None && !only_places && !self.has_said("converted");
        if let Some(piece) = self.some_piece().filter(|_| may_take && !self.has_said("Captives stay")) {
            let how = self.one_that_fits(&[
                (true, "touching|covering adjacent|jumping in any direction|chain-jumping orthogonally"),
                (self.cast.assigned, "flanking|surrounding|making 2-same-color-in-a-row"),
            ]);
            let prey = self.one_of("Rocks|Rocks and Circles");
            self.maybe(50, |_| format!("{piece}: Captures {prey} by {how}"));
        }
    }
}
