//! Royal pieces, castling and en passant.

use super::board::{Form, bracketed};
use super::secrets::Secrecy;
use super::{Generator, PIECES};

impl Generator {
    fn may_have_kings(&self) -> bool {
        self.fairy && self.cast.assigned && self.secrecy == Secrecy::None && !self.layout.has_boards_that_close
    }

    pub(super) fn powers_of_chess(&mut self, moves: bool) {
        if !self.may_have_kings() {
            return;
        }
        self.maybe(15, |_| "Is royal");
        // Converted captives do not go with covering.
        let converts =
            self.lines.iter().rev().take_while(|line| !line.ends_with(':')).any(|line| line.ends_with("converted"));
        if moves && !converts && self.chance(25) {
            self.maybe(70, |this| format!("Moves {} {}", this.one_of("2 steps|up to 3 steps"), this.directions()));
            self.maybe(80, |this| format!("Captures by covering 1 step {}", this.directions()));
            self.add("Captures en passant");
        }
    }

    /// One more kind of piece, of which each color has one, mostly with a partner to castle with.
    pub(super) fn king(&mut self) {
        if !self.may_have_kings() || self.layout.form == Form::Stacks || !self.chance(40) {
            return;
        }
        let steps = self.random.pick(&[2, 2, 3]).unwrap();
        let (mut kings, mut partners) = (Vec::new(), Vec::new());
        for color in self.cast.colors.clone() {
            let Some(king) = self.random.pick(&(0..self.layout.unused.len()).collect::<Vec<_>>()) else { break };
            let king = self.layout.unused.swap_remove(king);
            kings.push(format!("{color} starts on {}", bracketed(&king)));
            for _ in 0..2 {
                let fits = |at: &Vec<usize>| at[1..] == king[1..] && at[0].abs_diff(king[0]) >= steps;
                if let Some(index) = self.layout.unused.iter().position(fits) {
                    partners.push(format!("{color} starts on {}", bracketed(&self.layout.unused.swap_remove(index))));
                }
            }
        }
        let partner = PIECES[self.random.below(self.pieces)];
        let castles = !partners.is_empty() && self.layout.form != Form::Lines && self.layout.dimensions() <= 2;
        self.under("King", |this| {
            kings.iter().for_each(|start| this.add(start));
            this.maybe(100, |this| format!("Moves {}", this.one_of("like a king|1 step orthogonally")));
            this.maybe(80, |_| "Captures by covering");
            this.maybe(85, |_| "Is royal");
            if castles {
                this.add(format!("Castles {}with a {partner}", if steps == 2 { "" } else { "3 steps " }));
            }
        });
        if castles {
            self.under(partner, |this| partners.iter().for_each(|start| this.add(start)));
        }
    }
}
