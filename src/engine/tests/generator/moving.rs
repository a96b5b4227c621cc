//! The ways in which a piece moves.

use super::Generator;
use super::board::Form;

impl Generator {
    /// Says whether the piece moves.
    pub(super) fn moving(&mut self, starts_on_board: bool) -> bool {
        let may_move = self.layout.form != Form::Stacks && !self.layout.has_boards_that_close;
        let moves = may_move && self.chance(if starts_on_board { 85 } else { 35 });
        if moves {
            for percent in [100, 40] {
                self.maybe(percent, |this| format!("Moves {}", this.ways()));
            }
            self.maybe(30, |_| "May move while pieces are in reserve");
            self.maybe(self.if_fairy(15), |this| {
                format!("Moves through {}", this.one_of("own pieces|any piece|enemy pieces"))
            });
        }
        moves
    }

    /// Where the piece may stop.
    pub(super) fn bounds(&mut self) {
        self.maybe(self.if_fairy(8), |this| format!("Never leaves {}", this.region()));
        self.maybe(self.if_fairy(8), |this| format!("Never stops on {}", this.region()));
    }

    /// `percent`, if the file has the rules of chess and its kin.
    pub(super) fn if_fairy(&self, percent: usize) -> usize {
        if self.fairy { percent } else { 0 }
    }

    /// One or more, each after a space.
    pub(super) fn limits(&mut self) -> String {
        let mut limits = String::new();
        while limits.is_empty() {
            if self.chance(15) {
                limits += &format!(" from {}", self.region());
            }
            if self.chance(25) {
                limits += &format!(" onto {}", self.region());
            }
            if self.chance(10) {
                limits += &format!(" when down to {} pieces", self.number(2, 4));
            }
            if self.chance(25) {
                limits += " on its first move";
            }
            if self.chance(25) {
                limits += &format!(" {}", self.test_clause());
            }
        }
        limits
    }

    pub(super) fn ways(&mut self) -> String {
        let way = if self.chance(self.if_fairy(45)) { self.fairy_way() } else { self.way() };
        match self.random.below(10) {
            3 | 4 if self.fairy => way + &self.limits(),
            0 => format!("{way} from {}", self.region()),
            1 => format!("{way} when down to {} pieces", self.number(2, 4)),
            2 => format!("{way} or {}", self.way()),
            _ => way,
        }
    }

    fn way(&mut self) -> String {
        match self.random.below(10) {
            _ if self.has_dice && self.chance(50) => format!("by the roll {}", self.directions()),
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

    fn fairy_way(&mut self) -> String {
        let is_grid = self.layout.has_diagonals();
        match self.random.below(12) {
            0 => {
                self.one_that_fits(&[(true, "like a king|like a queen|like a rook"), (is_grid, "like a bishop")]).into()
            }
            1 | 2 => {
                let distance = self.one_of("as far as possible|as many steps as the line has pieces");
                let screen = if self.chance(15) { self.screen() } else { "" };
                format!("{distance} {}{screen}", self.directions())
            }
            3 => format!("any distance {} to just beyond a piece", self.directions()),
            4 | 5 if is_grid => {
                let [first, second] = [(); 2].map(|()| self.one_of("1 step|1 step|2 steps|up to 2 steps|any distance"));
                format!("{first} {} then {second} {} outward", self.directions(), self.directions())
            }
            6 if is_grid && self.has_sides() => {
                let leap = self.one_of(
                    "2 forward and 1 sideways|1 backward and 1 sideways|1 forward and 2 sideways|2 forward|2 sideways",
                );
                format!("by leaping {leap}")
            }
            7 if is_grid => format!("{} repeatedly", self.one_of("like a knight|by leaping (2,0)|by leaping (1,1)")),
            8 | 9 => {
                let hop = self.one_of("by hopping|by chain-hopping");
                if self.chance(50) { hop.into() } else { format!("{hop} {}", self.directions()) }
            }
            _ => {
                let distance = self.one_of("3 steps|up to 4 steps|any distance|any distance");
                format!("{distance} {}{}", self.directions(), self.screen())
            }
        }
    }

    fn screen(&mut self) -> &'static str {
        self.one_of(" over 1 piece| over 1 piece| over 2 pieces| over 1 own piece| over 1 enemy piece")
    }

    pub(super) fn directions(&mut self) -> &'static str {
        if self.layout.dimensions() <= 2 && self.chance(self.if_fairy(10)) {
            let flat = self.layout.is_flat();
            return self.one_that_fits(&[(true, "left|right"), (flat, "up|up|down or left|up or down or right")]);
        }
        let (sided, diagonals) = (self.has_sides() && self.chance(50), self.layout.has_diagonals());
        self.one_that_fits(&[
            (!sided, "in any direction|orthogonally"),
            (!sided && diagonals, "diagonally"),
            (sided, "forward|forward or sideways|sideways or backward"),
            (sided && diagonals, "diagonally forward|forward or diagonally forward|forward or diagonally backward"),
        ])
    }
}
