//! Makes up rule files from the whole language. Most are valid, and the rest are for the linter to refuse.

use crate::engine::Random;

const COLORS: [&str; 4] = ["black", "white", "pink", "yellow"];
const PIECES: [&str; 3] = ["Circle", "Star", "Tower"];

pub struct Generator {
    random: Random,
    lines: Vec<String>,
    /// The sizes within which every spot exists.
    sizes: Vec<usize>,
    grid: bool,
    stacks: bool,
    players: usize,
    assigned: bool,
    pieces: usize,
    cloaked: bool,
    simultaneous: bool,
    used_spots: Vec<String>,
}

impl Generator {
    pub fn rules(seed: u64) -> String {
        let mut this = Self {
            random: Random::new(seed),
            lines: Vec::new(),
            sizes: Vec::new(),
            grid: false,
            stacks: false,
            players: 2,
            assigned: true,
            pieces: 1,
            cloaked: false,
            simultaneous: false,
            used_spots: Vec::new(),
        };
        this.board();
        this.players();
        this.pieces = 1 + this.random.below(3);
        (0..this.pieces).for_each(|piece| this.piece(piece));
        this.turns("");
        if this.chance(20) {
            for phase in 1..=2 + this.random.below(2) {
                let turns = this.number(2, 12);
                this.add(format!("Phase {phase}:\n  Stalemate after {turns} turns"));
                this.turns("  ");
            }
        } else if this.has_sides() && !this.cloaked && !this.simultaneous {
            this.maybe(15, "Option to swap");
        }
        this.outcomes();
        this.lines.join("\n")
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.random.below(100) < percent
    }

    fn number(&mut self, least: usize, most: usize) -> usize {
        least + self.random.below(most - least + 1)
    }

    /// One of the choices that `|` separates.
    fn one_of(&mut self, choices: &'static str) -> &'static str {
        self.random.pick(&choices.split('|').collect::<Vec<_>>()).unwrap()
    }

    fn add(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    fn maybe(&mut self, percent: usize, line: impl Into<String>) {
        if self.chance(percent) {
            self.add(line);
        }
    }

    fn has_sides(&self) -> bool {
        self.assigned && self.players == 2 && self.sizes.len() == 2
    }

    fn board(&mut self) {
        let (kind, sizes) = match self.random.below(20) {
            0..=7 => ("squares", vec![self.number(2, 6), self.number(2, 6)]),
            8 => ("squares", vec![self.number(3, 12)]),
            9 => ("squares", vec![3, self.number(2, 3), self.number(2, 8)]),
            10 => ("vertices", self.random.pick(&[[9, 8], [13, 11], [17, 16], [66, 2], [27, 20]]).unwrap().to_vec()),
            11 => ("hash", vec![self.number(8, 10), self.number(8, 10)]),
            12 => ("stacks", vec![self.number(3, 12), self.number(3, 7)]),
            13 => ("stacks", vec![2, 3, 3]),
            14 | 15 => ("hexagons", vec![self.number(3, 9), self.number(3, 9)]),
            16 => ("a triangle of side 6", vec![3, 3]),
            17 => ("lines\nLines run a1-b1-c1, a2-b2-c2, a3-b3-c3, a1-a2-a3, c1-c2-c3 and a1-b2-c3", vec![3, 3]),
            18 => ("lines\nLines run a1-b1-c1-d2, a2-b2-c2, a3-b3-c3-d4, a1-a2-a3, b1-b2-b3 and c1-c2-c3", vec![3, 3]),
            _ => ("a hexagon of side 3", vec![3, 3]),
        };
        self.grid = ["squares", "vertices", "hash", "stacks"].contains(&kind);
        self.stacks = kind == "stacks";
        let written = sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        self.add(if kind.contains(' ') {
            format!("Played on {kind}")
        } else {
            format!("Played on {kind} ({written})")
        });
        self.sizes = sizes;
        if !self.stacks && self.chance(20) {
            let spot = self.unused_spot();
            self.add(format!("{spot} is missing"));
        }
    }

    fn players(&mut self) {
        self.players = self.random.pick(&[1, 2, 2, 2, 2, 2, 2, 3, 3, 4]).unwrap();
        let chaos = self.players > 1 && self.chance(10);
        self.add(if chaos { format!("{} vs Chaos", self.players - 1) } else { format!("{}-Player", self.players) });
        if self.players == 4 {
            self.maybe(60, "Partners");
        }
        self.assigned = self.chance(85);
        if !self.assigned {
            self.add("Players choose color");
        } else if !self.stacks {
            self.cloaked = self.chance(12);
            self.simultaneous = !self.cloaked && self.chance(8);
        }
        if self.cloaked {
            self.maybe(50, "Blocked players try again");
        }
    }

    fn unused_spot(&mut self) -> String {
        let mut spot = self.spot();
        for _ in 0..10 {
            if self.used_spots.contains(&spot) {
                spot = self.spot();
            }
        }
        self.used_spots.push(spot.clone());
        spot
    }

    fn spot(&mut self) -> String {
        let at: Vec<String> = self.sizes.clone().into_iter().map(|size| self.number(1, size).to_string()).collect();
        format!("({})", at.join(","))
    }

    fn region(&mut self, sided: bool) -> String {
        match self.random.below(6) {
            0 if sided && self.has_sides() => self.one_of("the far row|the home row|own rows 1 to 2").into(),
            1 | 2 if self.sizes.len() == 2 => self.one_of("row 2|the top edge|the left edge|columns 1 to 2").into(),
            3 => self.one_of("the dark spots|the light spots").into(),
            4 => format!("every spot except {}", self.spot()),
            _ => self.spot(),
        }
    }

    fn directions(&mut self) -> &'static str {
        match (self.grid && self.sizes.len() > 1, self.has_sides() && self.chance(50)) {
            (true, true) => {
                self.one_of("forward|diagonally forward|forward or diagonally forward|sideways or backward")
            }
            (false, true) => self.one_of("forward|forward or sideways"),
            (true, false) => self.one_of("in any direction|orthogonally|diagonally"),
            (false, false) => "in any direction",
        }
    }

    fn way(&mut self) -> String {
        let way = match self.random.below(10) {
            0 => "anywhere".into(),
            1 if self.grid => self.one_of("like a knight|by leaping (2,0)|by leaping (2,2)").into(),
            2 => format!("{} {}", self.one_of("2 steps|up to 2 steps|any distance"), self.directions()),
            _ => format!("1 step {}", self.directions()),
        };
        match self.random.below(10) {
            0 => format!("{way} from {}", self.region(true)),
            1 => format!("{way} when down to {} pieces", self.number(2, 4)),
            _ => way,
        }
    }

    fn piece(&mut self, index: usize) {
        self.add(format!("{}:", PIECES[index]));
        let starts = !self.stacks && self.chance(45);
        for color in &COLORS[..if self.assigned { self.players } else { 2 }] {
            for _ in 0..if starts { self.number(1, 2) } else { 0 } {
                let spot = self.unused_spot();
                self.add(format!("  {color} starts on {spot}"));
            }
        }
        if !starts || self.chance(50) {
            let count = self.one_of("2|3|5|9|unlimited|unlimited");
            self.add(format!("  {count} of each color start in reserve"));
        }
        let (region, other) = (self.region(true), PIECES[(index + 1) % self.pieces]);
        self.maybe(12, format!("  Placed only on {region}"));
        if self.pieces > 1 {
            let region = self.region(true);
            self.maybe(25, format!("  Becomes {other} on {region}"));
            self.maybe(if self.simultaneous { 70 } else { 0 }, format!("  Beats {other}"));
        }
        if self.cloaked {
            return;
        }
        let limit = [self.one_of("Placed only|Never placed"), self.one_of("next to|orthogonally next to")].join(" ");
        let whose = self.one_of("own pieces|enemy pieces|any piece");
        self.maybe(12, format!("  {limit} {whose}"));
        let moves = !self.stacks && self.chance(if starts { 85 } else { 35 });
        for _ in 0..if moves { self.number(1, 2) } else { 0 } {
            let way = self.way();
            self.add(format!("  Moves {way}"));
        }
        self.maybe(if moves { 30 } else { 0 }, "  May move while pieces are in reserve");
        if !self.simultaneous && (self.assigned || moves) && self.chance(55) {
            self.captures(moves);
        }
    }

    fn captures(&mut self, moves: bool) {
        let mut covers = false;
        for _ in 0..self.number(1, 2) {
            let choice = self.number(if moves { 0 } else { 4 }, if self.assigned { 9 } else { 4 });
            covers |= choice < 2;
            let how = match choice {
                0 => "covering".into(),
                1 => format!("covering {}", self.way()),
                2 | 3 => format!("{} {}", self.one_of("jumping|chain-jumping|chain-jumping"), self.directions()),
                4 => format!("touching {}", self.directions()),
                5 | 6 => format!("{} {}", self.one_of("flanking|flanking|flanking exactly 1"), self.directions()),
                7 | 8 => "surrounding".into(),
                _ => format!("making {}-same-color-in-a-row", self.number(2, 3)),
            };
            self.add(format!("  Captures by {how}"));
        }
        let fate = match (self.stacks, self.assigned, covers) {
            (true, ..) => "converted",
            (_, false, _) => "removed",
            (_, _, true) => self.one_of("removed|reincarnated"),
            _ => self.one_of("removed|removed|converted|reincarnated"),
        };
        self.add(format!("  Captives are {fate}"));
        self.maybe(35, "  Must capture");
    }

    fn turns(&mut self, indent: &str) {
        let (spot, region, color) = (self.spot(), self.region(false), COLORS[self.random.below(self.players)]);
        let (in_phase, in_turns) = (usize::from(!indent.is_empty()), usize::from(!self.simultaneous));
        let assigned = usize::from(self.assigned);
        let rules = [
            (10, format!("{spot} is locked")),
            (6 * assigned, format!("{region} is exclusive to {color}")),
            (90 * usize::from(self.cloaked), format!("{} is cloaked", self.one_of("every spot|the dark spots"))),
            (80 * (1 - in_turns), "Simultaneous".into()),
            (15 * in_turns, format!("{} moves per turn", self.number(2, 3))),
            (8 * in_turns * (1 - in_phase), format!("{} moves on the first turn", self.number(1, 3))),
            (20, "Option to pass".into()),
            (6 * in_turns * usize::from(self.players > 1), "Option to agree draw".into()),
            (5 * in_turns, "Every move must capture".into()),
            (15 * in_turns, "No move may repeat an earlier board".into()),
            (25 * in_phase, self.one_of("Placement only|Movement only").into()),
            (15 * in_phase * assigned, format!("Only {color} plays")),
            (15, "Stalemate when all players pass".into()),
            (10, "Repetition is allowed".into()),
            (10, format!("Stalemate after {} turns without a capture", self.number(3, 15))),
            (100 * (1 - in_phase), format!("Stalemate after {} turns", self.number(10, 90))),
        ];
        rules.into_iter().for_each(|(percent, rule)| self.maybe(percent, format!("{indent}{rule}")));
        for _ in 0..self.random.below(3) {
            let heading = if self.assigned && self.chance(15) { format!("{color}: ") } else { String::new() };
            let verdict = self.one_of("wins|wins|loses|draws|wins for the first player");
            let condition = self.condition();
            self.add(format!("{indent}{heading}First {condition} {verdict}"));
        }
    }

    fn condition(&mut self) -> String {
        let piece = PIECES[self.random.below(self.pieces)];
        match self.random.below(12) {
            0 | 1 if self.sizes.len() == 2 => {
                let third = self.one_of(" and|, the top edge and");
                format!("to connect the left edge{third} the right edge{}", self.one_of("| (diagonals count)"))
            }
            2 => format!("to reach {} with a {piece}", self.spot()),
            3 => format!("to fill {}", self.region(true)),
            4 => format!("to capture {} pieces", self.number(1, 6)),
            5 => format!("with {}", self.one_of("no pieces|fewer than 2 pieces|no Circle|no pieces on the board")),
            6 | 7 if !self.simultaneous => "with no legal move".into(),
            _ => {
                let (exactly, same) = (self.one_of("||exactly "), self.one_of("color|color|shape"));
                format!("{exactly}3-same-{same}-in-a-row{}", self.one_of("|| (no diagonal)"))
            }
        }
    }

    fn outcomes(&mut self) {
        if self.assigned {
            let (most, verdict) = (self.one_of("Most|Least"), self.one_of("wins|loses"));
            let measure = self.one_of("pieces|Circles|captures|area|same-color-in-a-row|2-same-color-in-a-row");
            self.maybe(40, format!("{most} {measure} {verdict}"));
            self.maybe(10, "Black gets 0.5 extra points");
        }
        let outcome = self.one_of("Stalemate draws|Last to move wins|Last to move loses|All players lose if stalemate");
        self.maybe(if self.simultaneous { 0 } else { 60 }, outcome);
    }
}
