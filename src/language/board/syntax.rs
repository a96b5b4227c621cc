//! The sentences about the board as they are written.

use crate::board::Shape;
use crate::language::ast::Spanned;
use crate::language::family::{Facts, Place, Syntax};
use crate::language::goals::RowWords;
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{self, Point, Region};
use crate::rules::Color;

pub(super) type Sizes = Spanned<Vec<u32>>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum BoardSentence {
    /// The sizes as written; the side of a hexagon, triangle or star; what each heap has; nothing for lines. Then how
    /// many such small boards there are along each dimension, if there are several.
    PlayedOn(Shape, Sizes, Option<Sizes>),
    /// The two ends of x, which is 0, or of y.
    EdgesJoin(usize),
    ClaimsBoard(RowWords),
    PicksBoard,
    LinesRun(Vec<Spanned<Vec<Point>>>),
    Missing(Region),
    Locked(Region),
    Exclusive(Region, Vec<Spanned<Color>>),
}

impl Syntax for BoardSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::played_on => played_on(node)?,
            Rule::edges_join => Self::EdgesJoin(node.has(Rule::top_and_bottom).into()),
            Rule::claims_board => Self::ClaimsBoard(RowWords::read(&node.child(0), node)?),
            Rule::picks_board => Self::PicksBoard,
            Rule::lines_run => {
                let path = |path: Node| {
                    Ok(path.spanned(path.children().map(|node| regions::point(&node)).collect::<Built<_>>()?))
                };
                Self::LinesRun(node.all(Rule::path).map(path).collect::<Built<_>>()?)
            }
            Rule::region_is => {
                let (region, state) = (regions::region(&node.child(0))?, node.child(1));
                match state.rule() {
                    Rule::missing => Self::Missing(region),
                    Rule::locked => Self::Locked(region),
                    Rule::exclusive => Self::Exclusive(region, state.colors()),
                    _ => state.unexpected(),
                }
            }
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        const GIVES_AWAY: &str = "where a piece may go would give hidden ones away";
        let of_board = |kind| Facts { place: Place::Board, ..Facts::of_game(kind) };
        let of_small_boards = |kind| Facts {
            needs_turns: Some("it needs players who take turns"),
            needs_open_board: Some(GIVES_AWAY),
            ..Facts::of_game(kind)
        };
        match self {
            Self::PlayedOn(shape, ..) => Facts {
                also_replaces: Some("lines"),
                needs_open_board: (*shape == Shape::Stacks).then_some(GIVES_AWAY),
                ..of_board("board").once("the board")
            },
            Self::LinesRun(_) => of_board("lines"),
            Self::EdgesJoin(axis) => of_board(["left and right", "top and bottom"][*axis]),
            Self::ClaimsBoard(_) => of_small_boards("claims").once("what claims a board"),
            Self::PicksBoard => of_small_boards("picks"),
            Self::Missing(region) => Facts {
                items: region.items(),
                needs_no_stacks: Some("a stack has no gaps, though its spots can be `locked`"),
                ..of_board("missing")
            },
            Self::Locked(region) => Facts {
                items: region.items(),
                may_block_the_start: Some((3, "leave some empty spot open")),
                ..Facts::of_phase("locked")
            },
            Self::Exclusive(region, colors) => Facts {
                items: region.items(),
                colors: colors.clone(),
                needs_assigned_colors: true,
                ..Facts::of_phase("exclusive")
            },
        }
    }
}

fn played_on(node: &Node) -> Built<BoardSentence> {
    let shapes = [
        (Rule::squares, Shape::Squares),
        (Rule::hash, Shape::Hash),
        (Rule::vertices, Shape::Vertices),
        (Rule::stacks, Shape::Stacks),
        (Rule::hexagons, Shape::Rhombus),
        (Rule::hexagon, Shape::Hexagon),
        (Rule::triangle, Shape::Triangle),
        (Rule::star, Shape::Star),
        (Rule::boxes, Shape::Boxes),
        (Rule::lines, Shape::Lines),
        (Rule::heaps, Shape::Heaps),
        (Rule::pits, Shape::Pits),
        (Rule::a_track, Shape::Track),
    ];
    let sizes = node.find(Rule::sizes).unwrap_or_else(|| node.child(0));
    let read = |sizes: Node| Ok(sizes.spanned(sizes.numbers(1)?));
    let counts = node.find(Rule::boards_of).map(|boards| read(boards.child(0))).transpose()?;
    Ok(BoardSentence::PlayedOn(node.one_of(&shapes), read(sizes)?, counts))
}
