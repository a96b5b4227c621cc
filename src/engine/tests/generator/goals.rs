//! Checks: the conditions that end a game, and their verdicts.

use super::board::{Form, bracketed};
use super::secrets::Secrecy;
use super::{Generator, PIECES};

impl Generator {
    pub(super) fn checks(&mut self) {
        for _ in 0..self.random.below(3) {
            self.check(&PIECES[..self.pieces]);
        }
    }

    /// Adds a check, which may name one of these pieces.
    pub(super) fn check(&mut self, pieces: &[&str]) {
        let heading = if self.cast.assigned && self.chance(15) { format!("{}: ", self.color()) } else { String::new() };
        let piece = self.random.pick(pieces).filter(|_| self.chance(50));
        let (condition, note) = self.condition(piece);
        let verdict = self.verdict();
        let ending = if self.chance(50) { format!("{note} {verdict}") } else { format!(" {verdict}{note}") };
        self.add(format!("{heading}First {condition}{ending}"));
    }

    /// A condition, and a note that may stand on either side of the verdict.
    fn condition(&mut self, piece: Option<&str>) -> (String, &'static str) {
        let diagonals = self.layout.has_diagonals();
        let is_mate = self.has_said("royal") && self.chance(35);
        let condition = match self.random.below(18) {
            _ if is_mate => "to be checkmated".into(),
            _ if self.layout.has_claims && self.chance(40) => format!("{} boards in a row", self.number(1, 2)),
            15..=17 => {
                let has_rim = self.layout.is_flat() && self.layout.form != Form::Lines && !self.layout.has_joined_edges;
                let goal = self.one_that_fits(&[
                    (true, "to connect all own pieces"),
                    (
                        has_rim,
                        "to connect 2 corners|to connect 2 edges|to connect 3 edges|to form a ring|to form a ring",
                    ),
                ]);
                return (goal.into(), self.one_that_fits(&[(true, ""), (diagonals, " (diagonals count)")]));
            }
            0 | 1 => {
                return (self.connection(), self.one_that_fits(&[(true, ""), (diagonals, " (diagonals count)")]));
            }
            2 => {
                let goal = if self.has_sides() && self.chance(50) { self.own_rows().into() } else { self.spot() };
                format!("to reach {goal}{}", piece.map(|piece| format!(" with a {piece}")).unwrap_or_default())
            }
            3 => format!(
                "to fill {}",
                if self.has_sides() && self.chance(25) { self.own_rows().into() } else { self.item() }
            ),
            4 => format!("to capture {} pieces", self.number(1, 6)),
            5 | 6 => {
                let few = piece.map(|piece| format!("no {piece}"));
                let few =
                    few.unwrap_or_else(|| self.one_of("no pieces|fewer than 2 pieces|fewer than 3 pieces").into());
                format!("with {few}{}", self.one_of("|| on the board"))
            }
            7 | 8 if self.secrecy != Secrecy::Rounds => "with no legal move".into(),
            9 | 10 if self.layout.is_flat() && self.layout.form != Form::Lines => format!("to form {}", self.shape()),
            _ => {
                let (exactly, length) = (self.one_of("||exactly "), self.one_of("2|3|3|3|4"));
                let row = format!("{exactly}{length}-{}in-a-row", self.one_of("|same-color-|same-shape-"));
                return (row, self.one_that_fits(&[(true, "|"), (diagonals, " (no diagonal)| (diagonal only)")]));
            }
        };
        (condition, "")
    }

    pub(super) fn shape(&mut self) -> String {
        if self.chance(40) {
            return format!("a {} {}", self.one_of("1x1|2x1|1x3|2x2|2x2|3x2"), self.one_of("block|square"));
        }
        let mut spots: Vec<_> =
            (0..self.number(2, 4)).map(|_| bracketed(&[self.number(1, 3), self.number(2, 4)])).collect();
        spots.sort();
        spots.dedup();
        format!("the shape {}", spots.join(" and "))
    }

    fn connection(&mut self) -> String {
        let (flat, sided) = (self.layout.is_flat(), self.has_sides());
        if !flat || self.chance(25) {
            return format!("to connect {} and {}", self.item(), self.spot());
        }
        let items = self.one_that_fits(&[
            (true, "the left edge and the right edge|the top edge and the bottom edge"),
            (true, "the left edge, the bottom edge and the right edge"),
            (sided, "the home row and the far row"),
        ]);
        format!("to connect {items}")
    }
}
