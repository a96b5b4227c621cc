//! The small boards of a grid that is cut.

use super::Figures;
use crate::board::Spot;
use crate::engine::View;
use crate::rules::{Color, Ownership};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SmallBoard {
    /// Its spots in rising order, missing ones too.
    pub spots: Vec<Spot>,
    /// Whether the rules let anyone claim it.
    pub can_be_claimed: bool,
    /// The paint and the mark of whoever has claimed it. A player without a color has the number of their seat.
    pub owner: Option<(Color, String)>,
    /// Whether the next piece has to be placed on it.
    pub is_next: bool,
}

pub(super) fn of(view: &View, figures: &Figures) -> Vec<SmallBoard> {
    let (rules, known) = (view.game().rules(), view.known());
    let Some([across, up]) = rules.board.small_board_counts() else { return Vec::new() };
    let (claims, next) = (known.setup().claims, known.picked_board());
    let owner = |player: usize| match (rules.ownership, figures.glyph_of_color(player.min(rules.colors.len() - 1))) {
        (Ownership::Assigned, Some(glyph)) => (rules.colors[player], glyph.to_owned()),
        (Ownership::Assigned, None) => (rules.colors[player], figures.letter_of_color(player).to_string()),
        (Ownership::Shared | Ownership::Chosen, _) => (Color::Gray, (known.seat_of(player) + 1).to_string()),
    };
    let small_board = |index: usize| SmallBoard {
        spots: (0..rules.board.spot_count()).filter(|&spot| rules.board.small_board_of(spot) == index).collect(),
        can_be_claimed: rules.claiming.row.is_some(),
        owner: claims.owner(index).map(owner),
        is_next: next == Some(index),
    };
    (0..(across * up) as usize).map(small_board).collect()
}
