//! The sentences of setup as they are written.

use super::holds::{Entries, entries, is_nothing};
use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::{Name, Number, Spanned};
use crate::language::code::Code;
use crate::language::facts::TestClause;
use crate::language::family::{Facts, Place, Syntax};
use crate::language::goals::{Shape, shape};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Region, region};
use crate::rules::{Color, NeighborLimit, Timing, UNLIMITED, Whose};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SetupSentence {
    Reserve(Vec<Share>),
    StartsOn {
        count: Option<Number>,
        color: Spanned<Color>,
        region: Region,
    },
    /// For every player, or for the color of its heading.
    AllStartOn(Option<Number>, Region),
    Holds(Region, Entries),
    PlacedOn(Region),
    PlacedNextTo(NeighborLimit),
    NotInColumnWith(Name),
    NotToCheckmate,
    PlacedIf(TestClause),
    Becomes(Becoming),
    /// `Belongs to nobody`.
    Neutral,
    TakesUp(Spanned<Shape>),
    MayBeTurned,
}

/// The words of a [`Promotion`](crate::rules::Promotion).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Becoming {
    pub into: Vec<Name>,
    pub region: Region,
    pub optional: bool,
    pub when_moving: bool,
    pub timing: Timing,
}

impl Becoming {
    pub fn offers_choice(&self) -> bool {
        self.optional || self.into.len() > 1
    }

    fn is_plain(&self) -> bool {
        !self.offers_choice() && !self.when_moving && self.timing == Timing::EndsChain
    }
}

/// A part of a reserve: `5 black`, or `21 of each color`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Share {
    /// It may be [`UNLIMITED`].
    pub count: u32,
    /// `None` for each color.
    pub color: Option<Spanned<Color>>,
}

const GIVES_AWAY: Option<&str> = Some("where a piece may go would give hidden ones away");

impl Syntax for SetupSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::reserve if node.has(Rule::share) => Self::Reserve(shares(node)?),
            Rule::reserve | Rule::each_has => Self::Reserve(vec![Share { count: amount(node)?, color: None }]),
            Rule::starts_on => {
                let count = node.find(Rule::number).map(|count| count.whole(0)).transpose()?;
                Self::StartsOn { count, color: node.color(), region: node.region()? }
            }
            Rule::all_start_on => Self::AllStartOn(None, node.region()?),
            Rule::many_start_on => Self::AllStartOn(Some(node.count()?), node.region()?),
            Rule::placed_if if node.has(Rule::test_clause) => Self::PlacedIf(node.test_clause()?),
            Rule::placed_if => return Err(entering_on_a_roll(node)),
            Rule::holds => Self::Holds(region(&node.child(0))?, entries(&node.get(Rule::entries))?),
            Rule::placed_on => Self::PlacedOn(node.region()?),
            Rule::placed_next_to => Self::PlacedNextTo(NeighborLimit {
                required: !node.has(Rule::never),
                directions: if node.has(Rule::orthogonally) { Directions::ORTHOGONAL } else { Directions::ANY },
                whose: node.one_of(&[(Rule::own, Whose::Own), (Rule::enemy, Whose::Enemy), (Rule::any, Whose::Any)]),
            }),
            Rule::not_in_column => Self::NotInColumnWith(node.get(Rule::name).name()?),
            Rule::not_to_mate => Self::NotToCheckmate,
            Rule::takes_up => Self::TakesUp(shape(&node.child(0))?),
            Rule::may_be_turned => Self::MayBeTurned,
            Rule::neutral => Self::Neutral,
            Rule::becomes => Self::Becomes(becoming(node)?),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Reserve(shares) => Facts {
                colors: shares.iter().filter_map(|share| share.color).collect(),
                gives_pieces: true,
                gives_to_each_color: shares[0].color.is_none(),
                ..Facts::of_piece("reserve")
            },
            Self::StartsOn { count: _, color, region } => {
                Facts { items: region.items(), colors: vec![*color], ..start("start") }
            }
            Self::AllStartOn(_, region) => Facts { items: region.items(), gives_to_each_color: true, ..start("start") },
            Self::Holds(region, entries) => Facts {
                fits_a_piece: false,
                fits_a_color: true,
                place: Place::Players,
                items: region.items(),
                gives_to_each_color: true,
                creates: entries.value.iter().filter(|entry| !is_nothing(entry)).collect(),
                ..start("holds")
            },
            Self::PlacedOn(region) => Facts {
                items: region.items(),
                may_block_the_start: Some((3, "leave some empty spot open")),
                ..Facts::of_piece("placed on")
            },
            Self::PlacedNextTo(limit) => Facts {
                needs_open_board: GIVES_AWAY,
                may_block_the_start: limit
                    .required
                    .then_some((1, "the first piece is no exception: let one start on the board")),
                ..Facts::of_piece(if limit.required { "only next to" } else { "never next to" })
            },
            Self::PlacedIf(test) => Facts {
                items: test.items(),
                needs_royal: test.asks_about_check(),
                needs_turns: Some("it needs players who take turns"),
                needs_open_board: GIVES_AWAY,
                may_block_the_start: Some((3, "let this hold at the start")),
                ..Facts::of_piece("placed if")
            },
            Self::NotInColumnWith(_) => {
                Facts { needs_open_board: GIVES_AWAY, needs_assigned_colors: true, ..Facts::of_piece("column") }
            }
            Self::NotToCheckmate => Facts {
                needs_turns: Some("it needs players who take turns"),
                needs_open_board: GIVES_AWAY,
                needs_royal: true,
                ..Facts::of_piece("no checkmate")
            },
            Self::TakesUp(_) => Facts {
                wants_a_heading: true,
                needs_turns: Some("when all place at once, pieces collide on single spots"),
                needs_open_board: Some("a try at a hidden piece is at a single spot"),
                needs_no_stacks: Some("a piece that is dropped lands on a single spot"),
                asks_a_choice: true,
                ..Facts::of_piece("shape")
            },
            Self::MayBeTurned => Facts::of_piece("turned"),
            Self::Neutral => Facts {
                needs_open_board: Some("under a cloak each piece is seen by its owner, and this one has none"),
                ..Facts::of_piece("neutral")
            },
            Self::Becomes(becoming) => Facts {
                wants_a_heading: true,
                items: becoming.region.items(),
                needs_turns: (!becoming.is_plain()).then_some("in a round only `Becomes PIECE on REGION` works"),
                needs_open_board: (!becoming.is_plain())
                    .then_some("under a cloak only `Becomes PIECE on REGION` works"),
                ..Facts::of_piece("becomes")
            },
        }
    }
}

/// The facts of a sentence that puts pieces on the board.
fn start<'a>(kind: &'static str) -> Facts<'a> {
    Facts {
        gives_pieces: true,
        may_block_the_start: Some((5, "say how pieces move, as in `Moves adjacent`, or put some in reserve")),
        ..Facts::of_piece(kind)
    }
}

/// `Enters only on a 6` does not say whether the piece then goes six spots.
fn entering_on_a_roll(node: &Node) -> Diagnostic {
    let rolls = node.get(Rule::some_rolls);
    let only =
        format!("Placed only if the roll is {}{}", if rolls.has(Rule::double) { "a " } else { "" }, rolls.spelled());
    let first = format!("{only}; Enters on own spot 1");
    node.error(
        Code::TwoReadings,
        "this does not say whether the piece enters on its first spot, or goes the whole roll",
    )
    .with_help(format!("write `{first}`, or `{only}` alone for the whole roll"))
    .with_fix(node.span(), first, false)
    .with_fix(node.span(), only, false)
}

fn becoming(node: &Node) -> Built<Becoming> {
    let timings = [(Rule::at_end, Timing::AtEnd), (Rule::jumps_on, Timing::JumpsOn)];
    let timed = timings.into_iter().find_map(|(rule, timing)| Some((node.find(rule)?, timing)));
    let becoming = Becoming {
        into: node.piece_list()?,
        region: node.region()?,
        optional: node.has(Rule::may_become),
        when_moving: node.has(Rule::when_moving),
        timing: timed.as_ref().map_or(Timing::EndsChain, |&(_, timing)| timing),
    };
    let (words, other, help) = match timed {
        Some((words, _)) if becoming.offers_choice() => {
            (words, "a choice", "leave these words out, or write `Becomes` and one piece")
        }
        Some((words, Timing::AtEnd)) if becoming.when_moving => {
            (words, "`when moving in`", "leave these words out, or write `on` before the region")
        }
        _ => return Ok(becoming),
    };
    Err(words.error(Code::Incompatible, format!("`{}` cannot be combined with {other}", words.text())).with_help(help))
}

fn amount(node: &Node) -> Built<u32> {
    node.find(Rule::number).map_or(Ok(UNLIMITED), |number| Ok(number.whole(0)?.value))
}

/// In `unlimited black and white` one amount is for each color, but `5 black and white` could be 5 in all.
fn shares(reserve: &Node) -> Built<Vec<Share>> {
    let mut shares: Vec<Share> = Vec::new();
    for node in reserve.children().filter(|node| node.rule() != Rule::EOI) {
        let count = match shares.last() {
            Some(last) if node.rule() == Rule::color && last.count != UNLIMITED => {
                let share = format!("{} {}", last.count, node.text());
                return Err(node
                    .error(
                        Code::TwoReadings,
                        format!("`{}` could share the number before it or have as many", node.text()),
                    )
                    .with_help(format!("give each color its number, as in `{share}`"))
                    .with_fix(node.span(), share, false));
            }
            _ => amount(&node)?,
        };
        shares.push(Share { count, color: Some(node.color()) });
    }
    Ok(shares)
}
