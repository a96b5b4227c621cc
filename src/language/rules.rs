//! What a rule file means, with every name, region and default resolved.
//!
//! A *player* is numbered from 0 in the order of play at the start. With assigned colors a player's number is also the
//! index of their color, and it stays with the color through a swap. A *seat* is who sits there, and does not.

use crate::board::{Board, Directions, Side, SpotSet};

/// Eight players and Chaos.
pub(crate) const MAX_SEATS: usize = 9;
pub(crate) const MAX_PIECES: usize = 16;
pub(crate) const MAX_PHASES: usize = 8;
/// The size of a reserve that never runs out.
pub(crate) const UNLIMITED: u32 = u32::MAX;
/// The turn limit of a phase for which the file gives none.
pub(crate) const DEFAULT_TURN_LIMIT: u32 = 10_000;
/// Extra points are kept as whole millionths, so that they add and compare exactly.
pub(crate) const POINT: i64 = 1_000_000;

/// An index into [`Rules::statements`].
pub(crate) type StatementId = usize;

/// A valid game. Only the checker makes one.
#[derive(Clone, Debug)]
pub(crate) struct Rules {
    /// From `Called` or a title line, without control characters.
    pub title: Option<String>,
    /// The opening comment lines, without `#` and control characters.
    pub description: String,
    /// Every rule, in the order written.
    pub statements: Vec<Statement>,
    pub classroom: bool,
    pub board: Board,
    /// How many seats there are, that of Chaos included.
    pub players: usize,
    /// Whether the last seat is Chaos.
    pub chaos: bool,
    pub partners: bool,
    pub ownership: Ownership,
    /// The colors in play. Assigned ones are in the order of play.
    pub colors: Vec<Color>,
    /// Where each player sits. All sit at the bottom in a game without sides.
    pub sides: Vec<Side>,
    /// The kinds of piece, in the order of their first headings. There is at least one.
    pub pieces: Vec<Piece>,
    pub first_turn_moves: Option<u32>,
    pub swap: bool,
    /// Whether a try at an occupied spot leaves the move with the player.
    pub try_again: bool,
    /// At least one. The rules outside the phases are copied into each.
    pub phases: Vec<Phase>,
    /// The `Most` and `Least` rules, in the order written.
    pub rankings: Vec<Ranking>,
    /// What a stalemate comes to when no ranking decides. Without it the game is drawn.
    pub stalemate: Option<(StalemateOutcome, StatementId)>,
    /// By color, in units of [`POINT`].
    pub extra_points: Vec<i64>,
}

impl Rules {
    /// Whether any phase has cloaked spots.
    pub fn cloaks(&self) -> bool {
        self.phases.iter().any(|phase| !phase.cloaked.is_empty())
    }

    /// Whether any piece's captives go to a reserve.
    pub fn reincarnates(&self) -> bool {
        self.pieces.iter().any(|piece| piece.captives == Fate::Reincarnated)
    }
}

/// One rule as the file has it, for quoting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statement {
    /// The line on which it starts, from 1. A rule taken over by `Like` has the line of the `Like`.
    pub line: usize,
    /// Its phase, color and piece headings as written, each followed by `: `. Empty under none.
    pub headings: String,
    /// Its words on one line, without comments and control characters.
    pub text: String,
}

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
        ["black", "white", "pink", "yellow", "red", "blue", "green", "orange", "purple", "gray"][self as usize]
    }
}

/// Spots that may depend on where the player concerned sits. None is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub from_bottom: SpotSet,
    pub from_top: SpotSet,
}

impl Region {
    pub fn seen_from(&self, side: Side) -> &SpotSet {
        match side {
            Side::Bottom => &self.from_bottom,
            Side::Top => &self.from_top,
        }
    }
}

/// A kind of piece, with the rules for all pieces copied in.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// As in its first heading, in lower case.
    pub name: String,
    /// By color, the character from `is shown as`.
    pub glyphs: Vec<Option<char>>,
    /// By color, how many start in reserve, or [`UNLIMITED`].
    pub reserve: Vec<u32>,
    /// By color, where they start.
    pub start: Vec<SpotSet>,
    /// Where all its `Placed only on` rules allow it.
    pub placed_on: Option<Region>,
    pub neighbor_limits: Vec<NeighborLimit>,
    /// How it moves to an empty spot.
    pub moves: Vec<Movement>,
    /// How it moves onto an enemy. `Captures by covering` without WAYS is written out here.
    pub covers: Vec<Movement>,
    pub moves_while_in_reserve: bool,
    /// `Becomes`, in the order written: the new piece's index, and where.
    pub promotions: Vec<(usize, Region)>,
    /// The indices of the pieces that it beats.
    pub beats: Vec<usize>,
    /// Where it captures by jumping, once.
    pub jumps: Directions,
    pub chain_jumps: Directions,
    pub flanks: Vec<Flank>,
    pub touches: Directions,
    pub surrounds: bool,
    /// The shortest row that earns it a pick.
    pub picks_after_row: Option<usize>,
    pub captives: Fate,
    pub must_capture: bool,
}

/// `Placed only next to …`, or `Never placed next to …`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NeighborLimit {
    pub required: bool,
    /// `ANY` or `ORTHOGONAL`.
    pub directions: Directions,
    pub whose: Whose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Whose {
    Own,
    Enemy,
    Any,
}

/// One way to move, and when it is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Movement {
    pub way: Way,
    pub from: Option<Region>,
    pub when_down_to: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    /// From `fewest` (at least 1) to `most` steps in a straight line. `any distance` has `most == usize::MAX`.
    Straight {
        fewest: usize,
        most: usize,
        directions: Directions,
    },
    Leap(u32, u32),
    Anywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flank {
    pub exactly: Option<usize>,
    pub directions: Directions,
}

/// What happens to a captive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Fate {
    Removed,
    Converted,
    Reincarnated,
}

/// Everything that holds during one phase.
#[derive(Clone, Debug)]
pub(crate) struct Phase {
    pub moves_per_turn: u32,
    pub may_pass: bool,
    pub may_offer_draw: bool,
    pub seconds_per_turn: Option<u32>,
    pub every_move_captures: bool,
    pub boards_never_repeat: bool,
    /// False under `Movement only`.
    pub placing: bool,
    /// False under `Placement only`.
    pub moving: bool,
    /// By player, whether they take turns. At least one does.
    pub plays: Vec<bool>,
    /// By player, the spots that are locked, or exclusive to others.
    pub locked: Vec<SpotSet>,
    pub cloaked: SpotSet,
    pub simultaneous: bool,
    /// The phase's own checks and the general ones, in the order written.
    pub checks: Vec<Check>,
    /// The lowest `Stalemate after N turns`. Without one the limit is [`DEFAULT_TURN_LIMIT`].
    pub turn_limit: Option<(u32, StatementId)>,
    /// The lowest `Stalemate after N turns without a capture`.
    pub quiet_turn_limit: Option<(u32, StatementId)>,
    pub stalemate_when_all_pass: Option<StatementId>,
    pub repetition_allowed: bool,
}

/// `First CONDITION VERDICT`.
#[derive(Clone, Debug)]
pub(crate) struct Check {
    pub condition: Condition,
    pub ruling: Ruling,
    /// The player of its color heading.
    pub only_for: Option<usize>,
    /// Whether it stands under a phase heading.
    pub in_phase: bool,
    pub statement: StatementId,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Row(Row),
    /// `directions` is `ORTHOGONAL`, or `ANY` if diagonals count. There are two items or more.
    Connect {
        items: Vec<Region>,
        directions: Directions,
    },
    Reach {
        region: Box<Region>,
        piece: Option<usize>,
    },
    Fill(Box<Region>),
    Captured(u32),
    /// `with no …` is fewer than 1.
    Fewer {
        than: u32,
        piece: Option<usize>,
        on_board_only: bool,
    },
    NoLegalMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Row {
    pub length: usize,
    pub exactly: bool,
    /// Of one name, not of one color.
    pub same_shape: bool,
    /// `ANY`, `ORTHOGONAL` or `DIAGONAL`.
    pub directions: Directions,
}

/// The VERDICT of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ruling {
    Wins,
    Loses,
    Draws,
    WinsFor(Who),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Who {
    /// Named by color.
    Player(usize),
    /// `the first player` is seat 0.
    Seat(usize),
}

/// `Most MEASURE wins` and its three kin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ranking {
    pub measure: Measure,
    pub most: bool,
    pub wins: bool,
    pub statement: StatementId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    /// Own pieces on the board, of one kind or of all.
    Pieces(Option<usize>),
    Captures,
    LongestRow,
    RowsOf(usize),
    Area,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StalemateOutcome {
    Draws,
    WinsFor(Who),
    LastToMoveWins,
    LastToMoveLoses,
    AllWin,
    AllLose,
}
