//! The sentences of stalemate as they are written. Those that have two readings are refused.

use crate::language::ast::{Name, Number, Spanned};
use crate::language::code::Code;
use crate::language::facts::TestClause;
use crate::language::family::{Facts, Setting, Syntax};
use crate::language::goals::{Verdict, Who, verdict};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Region};
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StalemateSentence {
    TurnLimit(Number),
    Lull(Lull),
    WhenAllPass,
    WhenStuck,
    /// A position stands so many times.
    Occurs(u32),
    If(TestClause),
    RepetitionAllowed,
    Outcome(Outcome),
    Ranking {
        most: bool,
        measure: Spanned<Measure>,
        wins: bool,
    },
    /// In units of [`POINT`](crate::rules::POINT).
    ExtraPoints(Spanned<Color>, i64),
}

/// So many turns without any of some things.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lull {
    pub turns: u32,
    pub captures: bool,
    pub placements: bool,
    /// `a piece move`, which is that of any kind.
    pub any_move: bool,
    pub moves_of: Vec<Name>,
    pub draws: bool,
}

impl Lull {
    /// Whether it is `Stalemate after N turns without a capture`, which has a cause of its own.
    pub fn counts_quiet_turns(&self) -> bool {
        !self.draws && !self.placements && !self.any_move && self.moves_of.is_empty()
    }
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
    /// A kind of piece, or a counter.
    Piece(Name),
    Captures,
    LongestRow,
    RowsOf(Number),
    Area,
    Finished,
    /// No name stands for every kind.
    PiecesOn(Vec<Name>, Region),
    Groups {
        diagonals: bool,
    },
    LargestGroup {
        diagonals: bool,
    },
    /// These two have their word, since it may also be a name.
    Boxes(Name),
    Boards(Name),
    CardValue,
    /// The cards on the table, or their value. The table may be called the dealer.
    Table {
        of_value: bool,
        is_dealer: bool,
    },
    /// `cards`, `tricks` or a counter, with the partner's.
    Team(Name),
}

impl Measure {
    /// The items of the region in it.
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        if let Self::PiecesOn(_, region) = self { region.items() } else { Vec::new() }
    }

    /// Whether it counts pieces, which have to be some player's.
    pub fn needs_assigned_colors(&self) -> bool {
        match self {
            Self::Captures | Self::Boards(_) | Self::CardValue | Self::Table { .. } | Self::Team(_) => false,
            Self::Pieces | Self::Piece(_) | Self::LongestRow | Self::RowsOf(_) | Self::Area | Self::Finished => true,
            Self::Boxes(_) | Self::PiecesOn(..) | Self::Groups { .. } | Self::LargestGroup { .. } => true,
        }
    }

    /// Takes in a `(diagonals count)` that ends its `sentence`, after the verdict.
    pub fn with_note_of(mut self, sentence: &Node) -> Built<Self> {
        let Some(note) = sentence.find(Rule::diagonals_count) else { return Ok(self) };
        let (Self::Groups { diagonals } | Self::LargestGroup { diagonals }) = &mut self else {
            let error = note.error(Code::Incompatible, "this note is about groups, and the rule counts none");
            return Err(error.with_help("leave it out").with_fix(note.span(), "", false));
        };
        *diagonals = true;
        Ok(self)
    }
}

impl Syntax for StalemateSentence {
    fn read(node: &Node) -> Built<Self> {
        let wins = || node.one_of(&[(Rule::wins, true), (Rule::loses, false)]);
        Ok(match node.rule() {
            Rule::turn_limit => Self::TurnLimit(node.count()?),
            Rule::lull => Self::Lull(Lull {
                turns: node.count()?.value,
                captures: node.has(Rule::captures),
                placements: node.has(Rule::placement),
                any_move: node.has(Rule::piece_move),
                moves_of: node.piece_list()?,
                draws: node.has(Rule::draws),
            }),
            Rule::when_stuck => Self::WhenStuck,
            Rule::occurs => {
                Self::Occurs(node.find(Rule::number).map_or(Ok(2), |times| times.whole(2).map(|times| times.value))?)
            }
            Rule::stalemate_if => Self::If(node.test_clause()?),
            Rule::all_pass => Self::WhenAllPass,
            Rule::repetition_allowed => Self::RepetitionAllowed,
            Rule::stalemate => Self::Outcome(stalemate(node)?),
            Rule::tie_draws => Self::Outcome(Outcome::Draws),
            Rule::last_to_move => Self::Outcome(Outcome::LastToMove { wins: wins() }),
            Rule::all_players => Self::Outcome(Outcome::AllPlayers { win: wins() }),
            Rule::ranking => {
                let most = node.has(Rule::most);
                let Spanned { value, span } = measure(&node.child(usize::from(most)))?;
                Self::Ranking { most, measure: Spanned { value: value.with_note_of(node)?, span }, wins: wins() }
            }
            Rule::largest_group => {
                let measure = node.spanned(Measure::LargestGroup { diagonals: node.has(Rule::diagonals_count) });
                Self::Ranking { most: true, measure, wins: wins() }
            }
            Rule::extra_points => Self::ExtraPoints(node.color(), node.get(Rule::number).points()?),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let needs_open_board = Some("it needs a board that everyone sees");
        let outcome = || Facts::of_game("outcome").once("the outcome of a stalemate");
        match self {
            Self::TurnLimit(_) => Facts::of_phase("turns"),
            // A variant's own count of turns without a capture stands in for whatever count its game has.
            Self::Lull(lull) if lull.counts_quiet_turns() => {
                Facts { also_replaces: Some("drawing count"), ..Facts::of_phase("count") }
            }
            Self::Lull(lull) => {
                Facts { needs_open_board, ..Facts::of_phase(if lull.draws { "drawing count" } else { "count" }) }
            }
            Self::WhenAllPass => Facts::of_phase("all pass"),
            Self::WhenStuck => {
                Facts { needs_turns: Some("it needs players who take turns"), ..Facts::of_phase("stuck") }
            }
            Self::Occurs(_) => Facts { needs_open_board, ..Facts::of_phase("occurs") },
            Self::If(test) => Facts {
                items: test.items(),
                needs_open_board,
                needs_royal: test.asks_about_check(),
                ..Facts::of_phase("test")
            },
            Self::RepetitionAllowed => Facts { also_replaces: Some("occurs"), ..Facts::of_phase("repetition") },
            Self::Outcome(Outcome::Draws | Outcome::AllPlayers { .. }) => outcome(),
            Self::Outcome(Outcome::WinsFor(who)) => {
                let color = Verdict::WinsFor(*who).color();
                Facts { colors: color.into_iter().collect(), needs_assigned_colors: color.is_some(), ..outcome() }
            }
            Self::Outcome(Outcome::LastToMove { .. }) => {
                Facts { needs_turns: Some("it needs players who take turns"), ..outcome() }
            }
            Self::Ranking { most: _, measure, wins: _ } => Facts {
                // A name may be a counter, and is looked into when it is lowered.
                needs_assigned_colors: measure.value.needs_assigned_colors()
                    && !matches!(measure.value, Measure::Piece(_)),
                items: measure.value.items(),
                ..Facts::of_game("outcome")
            },
            Self::ExtraPoints(color, _) => Facts {
                once: Some(Setting::OfColor("number of extra points", color.value)),
                colors: vec![*color],
                needs_assigned_colors: true,
                ..Facts::of_game("extra points")
            },
        }
    }
}

fn stalemate(node: &Node) -> Built<Outcome> {
    let verb = match verdict(node) {
        Verdict::Draws => return Ok(Outcome::Draws),
        Verdict::WinsFor(who) => return Ok(Outcome::WinsFor(who)),
        Verdict::Wins => "wins",
        Verdict::Loses => "loses",
        Verdict::Out => {
            let error = node.error(Code::TwoReadings, "`Stalemate is out` does not say who is out");
            return Err(error.with_help("write `First with no legal move is out` for the player who is stuck"));
        }
    };
    let (last, stuck) = (format!("Last to move {verb}"), format!("First with no legal move {verb}"));
    Err(node
        .error(Code::TwoReadings, format!("`Stalemate {verb}` does not say who {verb}"))
        .with_help(format!("write `{last}` for the player who moved last, or `{stuck}` for the player who is stuck"))
        .with_fix(node.span(), last, false)
        .with_fix(node.span(), stuck, false))
}

pub(crate) fn measure(node: &Node) -> Built<Spanned<Measure>> {
    Ok(node.spanned(match node.rule() {
        Rule::rows_of => Measure::RowsOf(node.count()?),
        Rule::longest_row => Measure::LongestRow,
        Rule::own_pieces => Measure::Pieces,
        Rule::captures => Measure::Captures,
        Rule::finished => Measure::Finished,
        Rule::area => Measure::Area,
        Rule::pieces_on => Measure::PiecesOn(node.piece_list()?, node.region()?),
        Rule::groups => Measure::Groups { diagonals: node.has(Rule::diagonals_count) },
        Rule::in_one_group => Measure::LargestGroup { diagonals: node.has(Rule::diagonals_count) },
        Rule::boxes => Measure::Boxes(Name::new("boxes".to_owned(), node.span())),
        Rule::claimed_boards => Measure::Boards(Name::new("boards".to_owned(), node.span())),
        Rule::name => Measure::Piece(node.name()?),
        Rule::card_value => Measure::CardValue,
        Rule::of_the_table | Rule::table_has => Measure::Table {
            of_value: node.has(Rule::card_value),
            is_dealer: node.has(Rule::dealers) || node.has(Rule::the_dealer),
        },
        Rule::of_the_team => Measure::Team(node.child(0).name()?),
        _ => node.unexpected(),
    }))
}
