//! A rule file as it is written: its statements, each with its place, its headings and its meaning.
//!
//! Spelling is gone from here, so two ways to say one thing compare equal. Names and regions are not yet resolved.

use std::hash::{Hash, Hasher};

use super::source::Span;
use super::spelling;
use crate::board::{Directions, Shape, Side};
use crate::rules::{Color, Fate, NeighborLimit, Ownership};

/// A parsed rule file.
#[derive(Clone, Debug, Default)]
pub(crate) struct File {
    /// A title line. `Called` is a statement.
    pub title: Option<Spanned<String>>,
    /// The words of the opening comments.
    pub description: String,
    /// Every comment, from its `#` to the end of its line.
    pub comments: Vec<Span>,
    /// Every heading, labels included, in the order written.
    pub headings: Vec<WrittenHeading>,
    pub statements: Vec<Statement>,
    /// The rules and headings that could not be read.
    pub unread: Vec<Span>,
    /// Once the rules that `Like` stands for are added: where it is, and the length of the text.
    pub inheritance: Option<(Span, usize)>,
    /// Whether its `Like` names no game, so that anything may be missing.
    pub lacks_its_base: bool,
}

impl File {
    /// Whether `span` is in a rule that `Like` takes over, and so lies past the end of the text.
    pub fn is_inherited(&self, span: Span) -> bool {
        self.inheritance.is_some_and(|(_, length)| span.start > length)
    }

    /// `span`, or the `Like` that stands for it.
    pub fn place_in_text(&self, span: Span) -> Span {
        self.inheritance.filter(|_| self.is_inherited(span)).map_or(span, |(like, _)| like)
    }
}

/// A value and where it is written. The place plays no part in comparing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T: PartialEq> PartialEq for Spanned<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for Spanned<T> {}

impl<T: Hash> Hash for Spanned<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

pub(crate) type Number = Spanned<u32>;
/// A spot's coordinates. `b3` is `[2, 3]`.
pub(crate) type Point = Spanned<Vec<u32>>;
/// Each of `forward`, `diagonally` and the like in a list. It is empty where the sentence gives none.
pub(crate) type DirectionList = Vec<Spanned<Directions>>;

/// The name of a piece or a region. Names that differ in letter case or number are equal.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// As written; in the singular if it is a sentence's subject.
    pub text: String,
    pub span: Span,
    stem: String,
}

impl Name {
    pub fn new(text: String, span: Span) -> Self {
        Self { stem: spelling::stem(&text), text, span }
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.stem == other.stem
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stem.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Phase(u32),
    Color(Color),
    Piece(Name),
    AllPieces,
    /// `Rules:`, `Setup:`, `Board:` or `Goal:`.
    Label,
}

/// A heading with its place and its words, the colon included.
#[derive(Clone, Debug)]
pub(crate) struct WrittenHeading {
    pub value: Heading,
    pub span: Span,
    pub text: String,
}

/// One rule.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    /// Its words, without headings. The spans of a rule that `Like` takes over lie past the end of the file.
    pub span: Span,
    /// Its words on one line, without comments.
    pub text: String,
    /// The indices in [`File::headings`] of the headings that cover it, the outermost first.
    pub headings: Vec<usize>,
    pub scope: Scope,
    pub sentence: Sentence,
}

/// What a rule is confined to, by a heading or by its subject (`Kings move …`, `Black wins by …`).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Scope {
    pub phase: Option<Number>,
    pub color: Option<Spanned<Color>>,
    pub piece: Option<Name>,
    /// Whether it says in so many words that it is for every piece.
    pub all_pieces: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sentence {
    Like(Spanned<String>),
    Called(String),
    ShownAs(Spanned<Color>, char),
    /// Black is shown as X and white as O.
    XAndO,

    /// The sizes as written; the side of a hexagon or triangle; nothing for lines.
    PlayedOn(Shape, Spanned<Vec<u32>>),
    LinesRun(Vec<Spanned<Vec<Point>>>),
    Missing(Region),
    Locked(Region),
    Exclusive(Region, Vec<Spanned<Color>>),
    Cloaked(Region),
    Sits(Spanned<Color>, Side),
    Means(Name, Region),

    Players(Number),
    VersusChaos(Number),
    Ownership(Ownership),
    MovesFirst(Spanned<Color>),

    Reserve(Vec<Share>),
    StartsOn {
        count: Option<Number>,
        color: Spanned<Color>,
        region: Region,
    },
    PlacedOn(Region),
    PlacedNextTo(NeighborLimit),
    Moves(Ways),
    Becomes(Name, Region),
    Beats(Vec<Name>),
    Captures(Capture),
    Captives(Fate),

    MovesPerTurn(Number),
    FirstTurnMoves(Number),
    SecondsPerTurn(Number),
    OnlyPlay(Vec<Spanned<Color>>),

    Check(Spanned<Condition>, Verdict),
    TurnLimit {
        turns: Number,
        without_capture: bool,
    },
    Outcome(Outcome),
    Ranking {
        most: bool,
        measure: Spanned<Measure>,
        wins: bool,
    },
    /// In units of [`POINT`](crate::rules::POINT).
    ExtraPoints(Spanned<Color>, i64),

    Switch(Switch),
}

/// The sentences that have no parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Switch {
    Classroom,
    Partners,
    MovesInReserve,
    MustCapture,
    OptionToPass,
    OptionToDraw,
    OptionToSwap,
    EveryMoveCaptures,
    NoRepeatedBoard,
    PlacementOnly,
    MovementOnly,
    StalemateWhenAllPass,
    RepetitionAllowed,
    TryAgain,
    Simultaneous,
}

/// A part of a reserve: `5 black`, or `21 of each color`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Share {
    /// It may be [`UNLIMITED`](crate::rules::UNLIMITED).
    pub count: u32,
    /// `None` for each color.
    pub color: Option<Spanned<Color>>,
}

pub(crate) type Region = Spanned<Items>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Items {
    pub items: Vec<Spanned<Item>>,
    pub except: Vec<Spanned<Item>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Item {
    Spot(Point),
    Box(Point, Point),
    /// From the first to the last. One row has both the same.
    Rows(u32, u32),
    Columns(u32, u32),
    OwnRows(u32, u32),
    HomeRow,
    FarRow,
    LeftEdge,
    RightEdge,
    BottomEdge,
    TopEdge,
    Edge,
    Corners,
    Center,
    Shade {
        dark: bool,
        within: Option<Box<Spanned<Item>>>,
    },
    EverySpot,
    Named(Name),
}

/// `WAYS`, or `WAY WHEN`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ways {
    /// Empty for a capture by covering as the piece moves.
    pub ways: Vec<Spanned<Way>>,
    pub when: Option<When>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Steps(u32, DirectionList),
    UpToSteps(u32, DirectionList),
    AnyDistance(DirectionList),
    Adjacent,
    Linear,
    Leap(u32, u32),
    Knight,
    Anywhere,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum When {
    From(Region),
    DownTo(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Capture {
    Covering(Ways),
    Jumping { chain: bool, directions: DirectionList },
    Flanking { exactly: Option<u32>, directions: DirectionList },
    Touching(DirectionList),
    Surrounding,
    MakingRow(Number),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Condition {
    /// `only` is `ORTHOGONAL` for `(no diagonal)` and `DIAGONAL` for `(diagonal only)`.
    Row {
        length: Number,
        exactly: bool,
        same_shape: bool,
        only: Option<Spanned<Directions>>,
    },
    Connect {
        items: Vec<Spanned<Item>>,
        diagonals: bool,
    },
    Reach(Region, Option<Name>),
    Fill(Region),
    Capture(u32),
    FewerThan {
        count: u32,
        on_board: bool,
    },
    /// `with no pieces`, or `with no PIECE`.
    NoPieces {
        piece: Option<Name>,
        on_board: bool,
    },
    NoLegalMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verdict {
    Wins,
    Loses,
    Draws,
    WinsFor(Spanned<Who>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Who {
    Color(Color),
    /// `the first player` is 0.
    Seat(usize),
}

/// What a stalemate comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Outcome {
    Draws,
    WinsFor(Spanned<Who>),
    LastToMove { wins: bool },
    AllPlayers { win: bool },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Measure {
    Pieces,
    Piece(Name),
    Captures,
    LongestRow,
    RowsOf(Number),
    Area,
}

impl Sentence {
    /// Whether a piece heading can hold it.
    pub fn is_about_a_piece(&self) -> bool {
        use Sentence::*;
        matches!(self, ShownAs(..) | XAndO | Reserve(_) | StartsOn { .. } | PlacedOn(_) | PlacedNextTo(_))
            || matches!(self, Moves(_) | Becomes(..) | Beats(_) | Captures(_) | Captives(_))
            || matches!(self, Switch(self::Switch::MovesInReserve | self::Switch::MustCapture))
    }

    /// Whether a phase heading can hold it.
    pub fn fits_a_phase(&self) -> bool {
        use self::Switch::*;
        match self {
            Self::Switch(switch) => {
                !matches!(switch, Classroom | Partners | MovesInReserve | MustCapture | OptionToSwap | TryAgain)
            }
            Self::Locked(_) | Self::Exclusive(..) | Self::Cloaked(_) | Self::Check(..) | Self::TurnLimit { .. } => true,
            _ => matches!(self, Self::MovesPerTurn(_) | Self::SecondsPerTurn(_) | Self::OnlyPlay(_)),
        }
    }
}
