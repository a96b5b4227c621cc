//! The ways in which a piece moves.

use super::Generator;
use super::board::Form;

impl Generator {
    /// Says whether the piece moves.
    pub(super) fn moving(&mut self, starts_on_board: bool) -> bool {
        let moves = self.layout.form != Form::Stacks && self.chance(if starts_on_board { 85 } else { 35 });
        if moves {
            for percent in [100, 40] {
                self.maybe(percent, |this| format!("Moves {}", this.ways()));
            }
            self.maybe(30, |_| "May move while pieces are in reserve");
        }
        moves
    }

    pub(super) fn ways(&mut self) -> String {
        let way = self.way();
        match self.random.below(10) {
            0 => format!("{way} from {}", self.region()),
            1 => format!("{way} when down to {} pieces", self.number(2, 4)),
            2 => format!("{way} or {}", self.way()),
            _ => way,
        }
    }

    fn way(&mut self) -> String {
        match self.random.below(10) {
            0 | 1 => self.one_of("anywhere|anywhere|adjacent|linear").into(),
            2 if self.layout.has_diagonals() => {
                self.one_of("like a knight|knight|by leaping (2,0)|by leaping (2,2)|by leaping (1,3)").into()
            }
            3 | 4 => {
                let distance = self.one_of("2 steps|3 steps|up to 2 steps|up to 3 steps|any distance|any distance");
                format!("{distance} {}", self.directions())
            }
            _ => format!("1 step {}", self.directions()),
        }
    }

    pub(super) fn directions(&mut self) -> &'static str {
        let (sided, diagonals) = (self.has_sides() && self.chance(50), self.layout.has_diagonals());
        self.one_that_fits(&[
            (!sided, "in any direction|orthogonally"),
            (!sided && diagonals, "diagonally"),
            (sided, "forward|forward or sideways|sideways or backward"),
            (sided && diagonals, "diagonally forward|forward or diagonally forward|forward or diagonally backward"),
        ])
    }
}
