//! The sentences of capturing as they are written.

use crate::language::ast::{Name, Number, Spanned};
use crate::language::code::Code;
use crate::language::family::{Facts, Syntax};
use crate::language::moving::{DirectionList, Limits, Way, directions, ways};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Region, region};
use crate::language::source::excerpt;
use crate::rules::{Fate, Power};

const NEEDS_TURNS: Option<&str> =
    Some("when all move at once, pieces meet by colliding: use `Beats` to say which stays");
const NEEDS_OPEN_BOARD: Option<&str> = Some("hidden pieces are only placed, and never moved or captured");

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CapturingSentence {
    Captures(Capture),
    Captives(Fate),
    MustCapture,
    MustCaptureMost,
    /// `Cannot be captured`, there or anywhere.
    Safe(Option<Region>),
    Chains(ChainRule),
    Hostile(Region),
    /// `Is flanked only on all sides`, there or anywhere.
    Enclosed(Option<Region>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Capture {
    /// Empty if it takes any kind.
    pub prey: Vec<Name>,
    pub method: Method,
    pub limits: Limits,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Method {
    /// Without ways it covers as the piece moves.
    Covering(Vec<Spanned<Way>>),
    Jumping {
        chain: bool,
        flies: bool,
        directions: DirectionList,
    },
    Flanking {
        exactly: Option<u32>,
        directions: DirectionList,
    },
    Touching(DirectionList),
    Surrounding,
    MakingRow(Number),
    Runs {
        approach: bool,
        withdrawal: bool,
    },
}

/// A rule about a chain of jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ChainRule {
    CaptivesStay,
    NeverTurnBack,
    KeepDirection,
    MayStop,
    ChangeDirection,
    NeverRevisit,
    CaptureOn,
}

impl Syntax for CapturingSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::captures_by => Self::Captures(capture(node)?),
            Rule::captives => Self::Captives(node.one_of(&[
                (Rule::removed, Fate::Removed),
                (Rule::converted, Fate::Converted),
                (Rule::reincarnated, Fate::Reincarnated),
                (Rule::demoted, Fate::Demoted),
                (Rule::returned, Fate::Returned),
                (Rule::swapped, Fate::Swapped),
            ])),
            Rule::must_capture if node.has(Rule::as_many) => Self::MustCaptureMost,
            Rule::must_capture => Self::MustCapture,
            Rule::safe => Self::Safe(node.has(Rule::region).then(|| node.region()).transpose()?),
            Rule::captives_stay => Self::Chains(ChainRule::CaptivesStay),
            Rule::never_turn_back => Self::Chains(ChainRule::NeverTurnBack),
            Rule::keep_direction => Self::Chains(ChainRule::KeepDirection),
            Rule::change_direction => Self::Chains(ChainRule::ChangeDirection),
            Rule::never_revisit => Self::Chains(ChainRule::NeverRevisit),
            Rule::captures_on => Self::Chains(ChainRule::CaptureOn),
            Rule::hostile => Self::Hostile(region(&node.child(0))?),
            Rule::enclosed => Self::Enclosed(node.has(Rule::region).then(|| node.region()).transpose()?),
            Rule::may_stop => Self::Chains(ChainRule::MayStop),
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Captures(capture) => capture.facts(),
            Self::Captives(fate) => Facts {
                needs_assigned_colors: *fate != Fate::Removed,
                needs_open_board: NEEDS_OPEN_BOARD.filter(|_| matches!(fate, Fate::Demoted | Fate::Returned)),
                needs_no_stacks: (*fate == Fate::Swapped).then_some("pieces on stacks stay where they land"),
                ..Facts::of_piece("captives")
            },
            Self::MustCapture => Facts::of_piece("must capture"),
            Self::MustCaptureMost => about_captures("must capture"),
            Self::Safe(region) => Facts {
                wants_a_heading: region.is_none(),
                items: region.iter().flat_map(Region::items).collect(),
                ..about_captures("safe")
            },
            Self::Chains(ChainRule::CaptivesStay) => about_captures("captives stay"),
            Self::Chains(ChainRule::NeverTurnBack | ChainRule::KeepDirection | ChainRule::ChangeDirection) => {
                about_captures("turns of a chain")
            }
            Self::Chains(ChainRule::NeverRevisit) => about_captures("spots of a chain"),
            Self::Chains(ChainRule::CaptureOn) => about_captures("captures on"),
            Self::Hostile(region) => Facts { fits_a_piece: false, items: region.items(), ..about_captures("hostile") },
            Self::Enclosed(region) => Facts {
                wants_a_heading: region.is_none(),
                needs_assigned_colors: true,
                needs_no_stacks: Some("a captive would leave a gap in its stack"),
                items: region.iter().flat_map(Region::items).collect(),
                ..about_captures("enclosed")
            },
            Self::Chains(ChainRule::MayStop) => about_captures("may stop"),
        }
    }
}

/// The facts of a rule that needs a game in which there can be captures.
fn about_captures<'a>(kind: &'static str) -> Facts<'a> {
    Facts { needs_turns: NEEDS_TURNS, needs_open_board: NEEDS_OPEN_BOARD, ..Facts::of_piece(kind) }
}

fn capture(sentence: &Node) -> Built<Capture> {
    let names = sentence.all(Rule::prey).flat_map(|list| list.all(Rule::name));
    let prey: Vec<Name> = names.map(|name| name.name()).collect::<Built<_>>()?;
    let node = sentence.child(usize::from(!prey.is_empty()));
    let verb = sentence
        .find(Rule::prey)
        .map_or("Captures by covering".to_owned(), |prey| format!("Captures {} by covering", excerpt(&prey.text())));
    let method = match node.rule() {
        Rule::covering => Method::Covering(ways(&node, &verb)?),
        Rule::jumping => Method::Jumping {
            chain: node.has(Rule::chain),
            flies: node.has(Rule::any_distance),
            directions: directions(&node)?,
        },
        Rule::flanking => Method::Flanking { exactly: node.numbers(1)?.pop(), directions: directions(&node)? },
        Rule::touching => Method::Touching(directions(&node)?),
        Rule::by_runs => Method::Runs { approach: node.has(Rule::approach), withdrawal: node.has(Rule::withdrawal) },
        Rule::surrounding => Method::Surrounding,
        Rule::making_row => Method::MakingRow(node.count()?),
        _ => node.unexpected(),
    };
    if let (Method::MakingRow(_), Some(limits)) = (&method, sentence.find(Rule::limits)) {
        let error = limits.error(Code::Unsupported, "a capture by making a row cannot be limited");
        return Err(error.with_help("leave the limit out; `Cannot be captured on REGION` keeps pieces safe from it"));
    }
    if let (Method::Runs { .. }, Some(limits)) = (&method, sentence.find(Rule::limits)) {
        let error = limits.error(Code::Unsupported, "a capture by approach or withdrawal cannot be limited");
        return Err(error.with_help("leave the limit out, or limit the piece's moves"));
    }
    Ok(Capture { prey, method, limits: Limits::read(sentence, &node, &verb)? })
}

impl Capture {
    fn facts(&self) -> Facts<'_> {
        // Under `Like`, a capture of some kinds and a capture of any do not replace each other.
        let by = |of_any, of_some| Facts {
            // A phase is one more limit.
            fits_a_phase: matches!(
                self.method,
                Method::Covering(_)
                    | Method::Jumping { .. }
                    | Method::Flanking { .. }
                    | Method::Touching(_)
                    | Method::Surrounding
            ),
            wants_a_heading: true,
            items: self.limits.items(),
            needs_royal: self.limits.ask_about_check(),
            ..about_captures(if self.prey.is_empty() { of_any } else { of_some })
        };
        match self.method {
            Method::Covering(_) => Facts { moves_pieces: true, ..by("covering", "covering some") },
            Method::Jumping { chain: false, .. } => Facts { moves_pieces: true, ..by("jumping", "jumping some") },
            Method::Jumping { chain: true, .. } => {
                Facts { moves_pieces: true, ..by("chain-jumping", "chain-jumping some") }
            }
            Method::Flanking { .. } => Facts { needs_assigned_colors: true, ..by("flanking", "flanking some") },
            Method::Runs { .. } => Facts { moves_pieces: true, ..by("runs", "runs of some") },
            Method::Touching(_) => by("touching", "touching some"),
            Method::Surrounding => Facts { needs_assigned_colors: true, ..by("surrounding", "surrounding some") },
            Method::MakingRow(_) => {
                Facts { needs_assigned_colors: true, asks_a_choice: true, ..by("making a row", "picking some") }
            }
        }
    }
}

impl ChainRule {
    pub fn power(self) -> Power {
        match self {
            Self::CaptivesStay => Power::CaptivesStay,
            Self::NeverTurnBack => Power::NeverTurnsBack,
            Self::KeepDirection => Power::KeepsDirection,
            Self::MayStop => Power::MayStop,
            Self::ChangeDirection => Power::ChangesDirection,
            Self::NeverRevisit => Power::NeverRevisits,
            Self::CaptureOn => Power::CapturesOn,
        }
    }
}
