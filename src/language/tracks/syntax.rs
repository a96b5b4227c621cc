//! The sentences about tracks as they are written.

use crate::language::ast::Spanned;
use crate::language::family::{Facts, Place, Setting, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{self, Item, Items, Point, Region};
use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TrackSentence {
    OtherWay(Vec<Spanned<Color>>),
    /// Without a color it is everyone's.
    Runs(Option<Spanned<Color>>, Vec<Point>),
    Leads(Region, Region),
    Share {
        only_own: bool,
    },
    Finishes {
        by_any_roll: bool,
    },
    FinishesFrom(Region),
    LastOvershoots,
    Bounces,
    Retreats,
    EntersOn(Region),
    NeverPasses(Region),
    BlockedByRow(u32),
    BlockedByStack(u32),
    SafeInPairs,
}

impl TrackSentence {
    /// Whether it gives some player another track than the rest have.
    pub fn sets_a_player_apart(&self) -> bool {
        matches!(self, Self::OtherWay(_) | Self::Runs(Some(_), _))
    }
}

impl Syntax for TrackSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::other_way => Self::OtherWay(node.colors()),
            Rule::track_runs => {
                let color = |owner: Node| {
                    Some(owner.spanned(Color::ALL.into_iter().find(|it| owner.spelled().starts_with(it.name()))?))
                };
                let points =
                    node.get(Rule::path).children().map(|point| regions::point(&point)).collect::<Built<_>>()?;
                Self::Runs(node.find(Rule::color_s).and_then(color), points)
            }
            Rule::leads_on => Self::Leads(spot(&node.child(0))?, spot(&node.child(1))?),
            Rule::share_spots => Self::Share { only_own: node.has(Rule::own) },
            Rule::finishes_by => Self::Finishes { by_any_roll: node.has(Rule::any) },
            Rule::finishes_when => Self::FinishesFrom(node.region()?),
            Rule::last_overshoots => Self::LastOvershoots,
            Rule::bounces => Self::Bounces,
            Rule::retreats => Self::Retreats,
            Rule::enters_on => Self::EntersOn(node.region()?),
            Rule::never_passes if node.has(Rule::in_a_row) => Self::BlockedByRow(node.count()?.value),
            Rule::never_passes if node.has(Rule::on_one_spot) => Self::BlockedByStack(node.count()?.value),
            Rule::never_passes => Self::NeverPasses(node.region()?),
            Rule::safe_in_pairs => Self::SafeInPairs,
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        let of_board = |kind| Facts { place: Place::Board, ..Facts::of_game(kind) };
        let facts = match self {
            Self::OtherWay(colors) => Facts { colors: colors.clone(), ..of_board("other way") },
            Self::Runs(color, _) => Facts {
                colors: color.iter().copied().collect(),
                once: Some(color.map_or(Setting::Plain("the track"), |color| Setting::OfColor("track", color.value))),
                ..of_board("track")
            },
            Self::Leads(from, to) => Facts { items: [from.items(), to.items()].concat(), ..Facts::of_game("leads") },
            Self::Share { .. } => Facts::of_game("share").once("which pieces share a spot"),
            Self::Finishes { .. } => Facts { also_replaces: Some("bounces"), ..Facts::of_piece("finishes") },
            Self::FinishesFrom(region) => Facts { items: region.items(), ..Facts::of_piece("finishes from") },
            Self::LastOvershoots => Facts::of_piece("overshoots"),
            Self::Bounces => Facts { also_replaces: Some("finishes"), ..Facts::of_piece("bounces") },
            Self::Retreats => Facts::of_piece("retreats"),
            Self::EntersOn(region) => Facts { items: region.items(), ..Facts::of_piece("enters") },
            Self::NeverPasses(region) => Facts { items: region.items(), ..Facts::of_piece("barriers") },
            Self::BlockedByRow(_) => Facts::of_piece("row blocks"),
            Self::BlockedByStack(_) => Facts::of_piece("stack blocks"),
            Self::SafeInPairs => Facts::of_piece("safe in pairs"),
        };
        Facts {
            needs_turns: Some("it needs players who take turns"),
            needs_open_board: Some("where a piece may go would give hidden ones away"),
            needs_no_stacks: Some("pieces on stacks stay where they land"),
            needs_assigned_colors: true,
            ..facts
        }
    }
}

/// A region, or a bare number for the spot that has it.
fn spot(node: &Node) -> Built<Region> {
    if node.rule() != Rule::number {
        return regions::region(node);
    }
    let number = node.whole(1)?.value;
    let items = vec![node.spanned(Item::Numbered { own: false, stretches: vec![(number, number)] })];
    Ok(node.spanned(Items { items, except: Vec::new() }))
}
