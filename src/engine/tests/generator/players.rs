//! Who plays, in which colors, and how it looks.

use super::Generator;

const COLORS: [&str; 10] = ["black", "white", "pink", "yellow", "red", "blue", "green", "orange", "purple", "gray"];
const SEATS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

#[derive(Default)]
pub(super) struct Cast {
    /// Without Chaos.
    pub players: usize,
    pub chaos: bool,
    pub assigned: bool,
    pub colors: Vec<&'static str>,
}

impl Cast {
    pub fn two_players() -> Self {
        Self { players: 2, chaos: false, assigned: true, colors: COLORS[..2].to_vec() }
    }

    /// Whether `of each color` finds the colors, even if no rule names them.
    pub fn has_earliest_colors(&self) -> bool {
        COLORS.starts_with(&self.colors) && (self.assigned || self.colors.len() < 3)
    }
}

impl Generator {
    pub(super) fn players(&mut self) {
        let seats = match self.chance(3) {
            true => self.number(5, 9),
            false => self.random.pick(&[1, 2, 2, 2, 2, 2, 2, 3, 3, 4]).unwrap(),
        };
        let chaos = seats > 8 || seats > 1 && self.chance(10);
        let players = seats - usize::from(chaos);
        self.add(if chaos { format!("{players} vs Chaos") } else { format!("{players}-Player") });
        if seats == 4 && !chaos {
            self.maybe(60, |_| "Partners");
        }
        let (assigned, count, ownership) = match self.random.below(20) {
            0 | 1 => (false, self.number(2, 3), "Players choose color"),
            2 => (false, 1, "Shared Color"),
            _ => (true, seats, "Assigned Colors"),
        };
        self.maybe(if assigned { 20 } else { 100 }, |_| ownership);
        let mut colors = COLORS;
        if self.chance(15) {
            self.random.shuffle(&mut colors);
        }
        self.cast = Cast { players, chaos, assigned, colors: colors[..count].to_vec() };
        if assigned {
            self.maybe(15, |this| format!("{} moves first", this.color()));
        }
        if self.has_sides() {
            self.maybe(20, |this| format!("{} sits at the {}", this.color(), this.one_of("top|bottom")));
        }
    }

    /// Up to so many, with a color each.
    pub(super) fn plain_players(&mut self, most: usize) {
        let players = if self.chance(60) { 2 } else { self.number(1, most) };
        self.add(format!("{players}-Player"));
        if players == 4 {
            self.maybe(40, |_| "Partners");
        }
        self.cast = Cast { players, chaos: false, assigned: true, colors: COLORS[..players].to_vec() };
    }

    pub(super) fn appearance(&mut self) {
        self.maybe(5, |_| "Called \"Made Up\"");
        self.maybe(5, |this| format!("{} is shown as \"{}\"", this.color(), this.one_of("*|Q|+")));
        if self.has_sides() && self.layout.is_grid() {
            self.maybe(3, |_| "Shown in classroom style");
        }
    }

    pub(super) fn has_sides(&self) -> bool {
        self.cast.assigned && self.cast.colors.len() == 2 && self.layout.is_flat()
    }

    pub(super) fn color(&mut self) -> &'static str {
        self.random.pick(&self.cast.colors).unwrap()
    }

    pub(super) fn some_colors(&mut self) -> String {
        let (one, other) = (self.color(), self.color());
        if one != other && self.cast.colors.len() > 2 { format!("{one} and {other}") } else { one.into() }
    }

    /// `wins for` a color or a seat.
    pub(super) fn wins_for(&mut self) -> String {
        if self.cast.assigned && self.chance(50) {
            format!("wins for {}", self.color())
        } else {
            format!("wins for the {} player", SEATS[self.random.below(self.cast.players)])
        }
    }
}
