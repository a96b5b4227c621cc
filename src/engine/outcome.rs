//! How a game came out, and why.

use std::fmt;

use crate::rules::StatementId;

/// How a game came out for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The seat won, alone or with others.
    Win,
    /// The seat lost.
    Loss,
    /// The game was drawn.
    Draw,
}

impl Verdict {
    /// `win`, `loss` or `draw`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

/// How a game came out for every seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// One bit a seat: the winners, or in a draw those who had lost before it.
    marked: u16,
    seats: u8,
    drawn: bool,
}

impl Outcome {
    pub(crate) fn draw(seats: usize) -> Self {
        Self { marked: 0, seats: seats as u8, drawn: true }
    }

    /// All the seats that have no bit in `winners` lose.
    pub(crate) fn won_by(winners: u16, seats: usize) -> Self {
        Self { marked: winners & ((1 << seats) - 1), seats: seats as u8, drawn: false }
    }

    /// The same, but that the seats with a bit in `losers` lose.
    pub(crate) fn lost_by(self, losers: u16) -> Self {
        Self { marked: if self.drawn { self.marked | losers } else { self.marked & !losers }, ..self }
    }

    /// The verdict for a seat, counted from 0.
    pub fn verdict(self, seat: usize) -> Verdict {
        match (self.drawn, self.is_marked(seat)) {
            (true, false) => Verdict::Draw,
            (false, true) => Verdict::Win,
            (true, true) | (false, false) => Verdict::Loss,
        }
    }

    /// A bit for each seat that won, or in a draw for each that had lost before it.
    #[inline]
    pub(crate) fn marked_seats(self) -> u16 {
        self.marked
    }

    #[inline]
    fn is_marked(self, seat: usize) -> bool {
        self.marked >> seat.min(15) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_winner(self, seat: usize) -> bool {
        !self.drawn && self.is_marked(seat)
    }

    /// The verdicts in seat order.
    pub fn verdicts(self) -> impl Iterator<Item = Verdict> {
        (0..self.seats.into()).map(move |seat| self.verdict(seat))
    }

    /// The seats that won, counted from 0.
    pub fn winners(self) -> impl Iterator<Item = usize> {
        (0..self.seats.into()).filter(move |&seat| self.is_winner(seat))
    }

    /// Whether the game was drawn. A seat that was out has lost all the same.
    pub fn is_draw(self) -> bool {
        self.drawn
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The check at this index of the current phase held for this player.
    Check {
        index: u32,
        player: u8,
    },
    /// `ranking` is the index of the `Most` or `Least` rule that decided it, if one did.
    Stalemate {
        cause: Stalemate,
        ranking: Option<u32>,
    },
    Agreement,
    /// The lull at this index of the current phase's causes drew the game.
    Lull(u8),
    /// The reaction at this index of the current phase gave a verdict, with this player as the effect's.
    Rule {
        index: u32,
        player: u8,
    },
    /// This rule or check put this player out, which left one player or team, or nobody.
    LastLeft {
        statement: u32,
        player: u8,
    },
    /// More effects were set off than one move may have.
    TooManyEffects,
}

/// The cause of a stalemate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Stalemate {
    NobodyCanMove,
    Repetition,
    AllPassed,
    TurnLimit,
    NoCaptures,
    /// All who are in have matched the bets, or checked.
    BetsMatched,
    /// At most one player is still in. It ends the deal in any phase.
    AllFolded,
    /// An effect has ended the phase.
    Called,
    /// Any other cause, by its index in the phase's list.
    Stated(u8),
}

impl Stalemate {
    /// The rule that names this cause in a phase, unless it holds by default.
    pub fn statement(self, phase: &crate::rules::Phase) -> Option<StatementId> {
        match self {
            Self::NobodyCanMove | Self::Repetition | Self::BetsMatched | Self::AllFolded | Self::Called => None,
            Self::Stated(index) => phase.stalemates[usize::from(index)].statement,
            Self::AllPassed => phase.stalemate_when_all_pass(),
            Self::TurnLimit => phase.turn_limit().map(|(_, statement)| statement),
            Self::NoCaptures => phase.quiet_turn_limit().map(|(_, statement)| statement),
        }
    }
}
