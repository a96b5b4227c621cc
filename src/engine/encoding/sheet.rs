//! The two things to do with a game's planes: to list their names, and to fill them.

use std::fmt::Arguments;

use super::grid::Grid;
use crate::board::{Bits, Spot, SpotSet};
use crate::rules::CardSet;

/// Each call is about the next plane. Every position of a game makes the same calls.
pub(super) trait Sheet {
    fn number(&mut self, name: Arguments, value: impl Into<i64>);
    fn spots(&mut self, name: Arguments, spots: &SpotSet);
    fn by_spot(&mut self, name: Arguments, values: impl IntoIterator<Item = (Spot, u32)>);
    fn by_card(&mut self, name: Arguments, values: impl IntoIterator<Item = (usize, u32)>);

    fn marked(&mut self, name: Arguments, spots: impl IntoIterator<Item = Spot>) {
        self.by_spot(name, spots.into_iter().map(|spot| (spot, 1)));
    }

    fn cards(&mut self, name: Arguments, cards: CardSet) {
        self.by_card(name, cards.iter().map(|card| (card, 1)));
    }
}

#[derive(Default)]
pub(super) struct Names(pub Vec<String>);

impl Sheet for Names {
    fn number(&mut self, name: Arguments, _: impl Into<i64>) {
        self.0.push(name.to_string());
    }

    fn spots(&mut self, name: Arguments, _: &SpotSet) {
        self.0.push(name.to_string());
    }

    fn by_spot(&mut self, name: Arguments, _: impl IntoIterator<Item = (Spot, u32)>) {
        self.0.push(name.to_string());
    }

    fn by_card(&mut self, name: Arguments, _: impl IntoIterator<Item = (usize, u32)>) {
        self.0.push(name.to_string());
    }
}

/// Fills an observation, whose planes must each have one number everywhere to begin with: 0 for those by spot or card.
pub(super) struct Painter<'a> {
    pub out: &'a mut [f32],
    pub grid: &'a Grid,
    pub planes: usize,
    pub plane: usize,
}

impl Painter<'_> {
    #[inline(always)]
    fn set(&mut self, cell: usize, value: f32) {
        self.out[cell * self.planes + self.plane] = value;
    }
}

impl Sheet for Painter<'_> {
    #[inline(always)]
    fn number(&mut self, _: Arguments, value: impl Into<i64>) {
        let value = value.into() as f32;
        if self.out[self.plane] != value {
            self.out.chunks_exact_mut(self.planes).for_each(|cell| cell[self.plane] = value);
        }
        self.plane += 1;
    }

    #[inline(always)]
    fn spots(&mut self, _: Arguments, spots: &SpotSet) {
        for (cells, &word) in self.grid.cells.chunks(64).zip(&spots.0) {
            for bit in Bits([word]).iter() {
                self.set(cells[bit], 1.0);
            }
        }
        self.plane += 1;
    }

    #[inline(always)]
    fn by_spot(&mut self, _: Arguments, values: impl IntoIterator<Item = (Spot, u32)>) {
        values.into_iter().for_each(|(spot, value)| self.set(self.grid.cells[spot], value as f32));
        self.plane += 1;
    }

    #[inline(always)]
    fn by_card(&mut self, _: Arguments, values: impl IntoIterator<Item = (usize, u32)>) {
        values.into_iter().for_each(|(card, value)| self.set(self.grid.first_card + card, value as f32));
        self.plane += 1;
    }
}
