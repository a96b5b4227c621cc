//! The values that many parts of a position hold: numbers, flags, lists, spots and players. `-` stands for none.

use super::alphabet::Style;
use super::{Codec, Read};
use crate::board::{Shape, Spot, SpotSet};
use crate::language::source::excerpt;

/// A whole number that is small enough to add to.
pub(super) fn number(text: &str) -> Read<u32> {
    let number = text.parse().ok().filter(|&number| number <= 2_000_000_000);
    number.ok_or_else(|| format!("`{}` is no number from 0 to 2000000000", excerpt(text)))
}

/// The same, cut down to what a byte holds.
pub(super) fn byte(text: &str) -> Read<u8> {
    number(text).map(|count| count.min(u8::MAX.into()) as u8)
}

pub(super) fn write_flag(holds: bool) -> String {
    if holds { "yes" } else { "no" }.to_owned()
}

pub(super) fn read_flag(text: &str) -> Read<bool> {
    match text {
        "yes" | "no" => Ok(text == "yes"),
        _ => Err("the value is `yes` or `no`".to_owned()),
    }
}

pub(super) fn or_none(value: Option<String>) -> String {
    value.unwrap_or_else(|| "-".to_owned())
}

pub(super) fn optional<T>(text: &str, read: impl FnOnce(&str) -> Read<T>) -> Read<Option<T>> {
    (text != "-").then(|| read(text)).transpose()
}

pub(super) fn joined(items: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    or_none(Some(items.join(between)).filter(|text| !text.is_empty()))
}

/// The items of a list that was [`joined`].
pub(super) fn parts(text: &str, between: char) -> impl Iterator<Item = &str> {
    text.split(between).filter(move |_| text != "-")
}

/// Reads values with `/` between them, one for each slot.
pub(super) fn read_each<T>(text: &str, slots: &mut [T], read: impl Fn(&str) -> Read<T>) -> Read {
    if text.split('/').count() != slots.len() {
        return Err(format!("the values, with `/` between them, must be {} in all", slots.len()));
    }
    slots.iter_mut().zip(text.split('/')).try_for_each(|(slot, text)| read(text).map(|value| *slot = value))
}

impl Codec<'_> {
    /// `e4` where the columns have letters, and otherwise `5,4,1`.
    pub(super) fn spot_name(&self, spot: Spot) -> String {
        let board = &self.rules.board;
        let at = board.coordinates(spot);
        match self.has_letters() {
            true => format!("{}{}", char::from(b'a' + at[0] as u8 - 1), at.get(1).unwrap_or(&1)),
            false => board.name(spot),
        }
    }

    pub(super) fn has_letters(&self) -> bool {
        let board = &self.rules.board;
        board.dimensions() <= 2
            && board.sizes()[0] <= 26
            && !matches!(board.shape(), Shape::Boxes | Shape::Track | Shape::Heaps)
    }

    pub(super) fn read_spot(&self, text: &str) -> Read<Spot> {
        let board = &self.rules.board;
        if let Some(spot) = board.spots().iter().find(|&spot| board.shape() == Shape::Boxes && board.name(spot) == text)
        {
            return Ok(spot);
        }
        let at: Option<Vec<u32>> = match text.as_bytes() {
            [column @ b'a'..=b'z', ..] => {
                let row = text[1..].parse().ok().filter(|&row| row == 1 || board.dimensions() == 2);
                row.map(|row| [u32::from(column - b'a') + 1, row].into_iter().take(board.dimensions()).collect())
            }
            _ => text.split(',').map(|number| number.parse().ok()).collect(),
        };
        let spot = at.and_then(|at| board.cell_at(&at)).filter(|&spot| board.spots().contains(spot));
        spot.ok_or_else(|| format!("`{}` is no spot of the board", excerpt(text)))
    }

    /// `a1+b2`.
    pub(super) fn write_spots(&self, spots: &SpotSet) -> String {
        joined(spots.iter().map(|spot| self.spot_name(spot)), "+")
    }

    pub(super) fn read_spots(&self, text: &str) -> Read<SpotSet> {
        parts(text, '+').map(|spot| self.read_spot(spot)).collect()
    }

    pub(super) fn write_player(&self, player: Option<u8>) -> String {
        or_none(player.map(|player| self.player_name(player.into())))
    }

    pub(super) fn read_player(&self, text: &str) -> Read<u8> {
        self.read_side(Style::Names, text).map(|player| player as u8)
    }

    /// Those who have a bit in `players`.
    pub(super) fn write_players(&self, players: u16) -> String {
        joined((0..self.rules.players).filter(|it| players >> it & 1 != 0).map(|it| self.player_name(it)), "/")
    }

    pub(super) fn read_players(&self, text: &str) -> Read<u16> {
        parts(text, '/').try_fold(0, |players, name| Ok(players | 1 << self.read_player(name)?))
    }
}
