//! Spots, regions and their names.

use super::Generator;
use super::board::{Form, bracketed};

impl Generator {
    pub(super) fn name_regions(&mut self) {
        for name in ["the camp", "the moat"] {
            if self.chance(12) {
                let region = self.fixed_region();
                self.add(format!("{name} means {region}"));
                self.names.push(name);
            }
        }
    }

    pub(super) fn spot(&mut self) -> String {
        match self.layout.spots[self.random.below(self.layout.spots.len())].clone()[..] {
            [x @ ..=26, y] if self.chance(30) => format!("{}{y}", char::from(b'a' + x as u8 - 1)),
            ref at => bracketed(at),
        }
    }

    pub(super) fn unused_spot(&mut self) -> Option<String> {
        let unused = &mut self.layout.unused;
        (!unused.is_empty()).then(|| bracketed(&unused.swap_remove(self.random.below(unused.len()))))
    }

    /// A region that may depend on a player's side.
    pub(super) fn region(&mut self) -> String {
        if self.has_sides() && self.chance(25) { self.own_rows().into() } else { self.fixed_region() }
    }

    pub(super) fn own_rows(&mut self) -> &'static str {
        self.one_of("the far row|the far row|the home row|own row 2|own rows 1 to 2")
    }

    pub(super) fn fixed_region(&mut self) -> String {
        match self.random.below(10) {
            0 => format!("{} except {}", self.one_of("every spot|any spot|all spots"), self.spot()),
            1 => format!("{} except {}", self.item(), self.spot()),
            2 => format!("{} {} {}", self.item(), self.one_of("and|or"), self.item()),
            _ => self.item(),
        }
    }

    pub(super) fn item(&mut self) -> String {
        match self.random.below(10) {
            0..=3 if !self.names.is_empty() => self.random.pick(&self.names).unwrap().into(),
            0 | 4 => self.spot(),
            1 => format!("{} to {}", self.spot(), self.spot()),
            2 | 5 => self.one_of("the dark spots|the light spots").into(),
            3 => format!("the {} spots in {}", self.one_of("dark|light"), self.landmark()),
            6 if self.layout.is_flat() => format!("{} in columns 1 to 2", self.landmark()),
            _ => self.landmark().into(),
        }
    }

    fn landmark(&mut self) -> &'static str {
        let (form, flat) = (self.layout.form, self.layout.is_flat());
        self.one_that_fits(&[
            (flat, "row 2|rows 1 to 2|column 1|columns 1 to 2"),
            (flat, "the top edge|the bottom edge|the left edge|the right edge"),
            (form != Form::Lines, "the edge|the corners"),
            (form != Form::Triangle, "the center"),
        ])
    }
}
