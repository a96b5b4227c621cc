//! Colors, and the ways in which rules point at players.

/// How colors belong to players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ownership {
    Assigned,
    Shared,
    Chosen,
}

/// The colors, in the order in which they take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Color {
    Black,
    White,
    Pink,
    Yellow,
    Red,
    Blue,
    Green,
    Orange,
    Purple,
    Gray,
    /// That of the pieces that belong to nobody. It is not among [`Self::ALL`].
    Neutral,
}

impl Color {
    pub const ALL: [Self; 10] = [
        Self::Black,
        Self::White,
        Self::Pink,
        Self::Yellow,
        Self::Red,
        Self::Blue,
        Self::Green,
        Self::Orange,
        Self::Purple,
        Self::Gray,
    ];

    /// In lower case.
    pub fn name(self) -> &'static str {
        ["black", "white", "pink", "yellow", "red", "blue", "green", "orange", "purple", "gray", "neutral"]
            [self as usize]
    }
}

/// Whose pieces a rule is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Whose {
    Own,
    Enemy,
    Any,
}

/// One player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Who {
    /// Named by color.
    Player(usize),
    /// `the first player` is seat 0.
    Seat(usize),
}
