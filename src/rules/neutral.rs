//! Pieces that belong to nobody.
//!
//! Being neutral is a matter of the kind, and those kinds come last. Their color has the index after those of
//! [`Rules::colors`], and what a [`Piece`] keeps by color has an entry for it if the game has any.

use super::{Color, Kinds, Piece, Power, Rules};

impl Piece {
    pub fn is_neutral(&self) -> bool {
        self.has(Power::Neutral)
    }
}

impl Rules {
    /// The index of the color of neutral pieces. In a game without any, no piece has it.
    pub fn neutral_color(&self) -> usize {
        self.colors.len()
    }

    pub fn neutral_kinds(&self) -> Kinds {
        (self.owned_pieces().len()..self.pieces.len()).collect()
    }

    /// The kinds that are not neutral. There is at least one.
    pub fn owned_pieces(&self) -> &[Piece] {
        &self.pieces[..self.pieces.partition_point(|piece| !piece.is_neutral())]
    }

    /// How many colors the pieces have, the neutral one included.
    pub fn color_count(&self) -> usize {
        self.colors.len() + usize::from(self.pieces.last().is_some_and(Piece::is_neutral))
    }

    /// The color of an index, which may be the neutral one.
    pub fn color(&self, index: usize) -> Color {
        self.colors.get(index).copied().unwrap_or(Color::Neutral)
    }

    /// Whether a piece of this kind can have this color.
    pub fn can_have_color(&self, kind: usize, color: usize) -> bool {
        self.pieces[kind].is_neutral() == (color == self.neutral_color())
    }

    /// The neutral kinds that some way of capturing names.
    pub fn hunted_kinds(&self) -> Kinds {
        let named = self.every_piece().flat_map(|piece| &piece.captures).map(|capture| capture.prey);
        let named = named.filter(|&prey| prey != Kinds::ALL).fold(Kinds::NONE, Kinds::with);
        self.neutral_kinds().iter().filter(|&kind| named.contains(kind)).collect()
    }
}
