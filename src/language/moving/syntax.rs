//! Ways of moving as they are written. Those that have two readings are refused.

use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::Spanned;
use crate::language::code::Code;
use crate::language::family::{Facts, Syntax};
use crate::language::parser::{Built, Node, Rule};
use crate::language::regions::{Item, Region};
use crate::language::source::excerpt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum MovingSentence {
    Moves(Ways),
    MovesInReserve,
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

/// Each of `forward`, `diagonally` and the like in a list. It is empty where the sentence gives none.
pub(crate) type DirectionList = Vec<Spanned<Directions>>;

impl Syntax for MovingSentence {
    fn read(node: &Node) -> Built<Self> {
        Ok(match node.rule() {
            Rule::moves => Self::Moves(ways(node, "Moves")?),
            Rule::moves_in_reserve => Self::MovesInReserve,
            _ => node.unexpected(),
        })
    }

    fn facts(&self) -> Facts<'_> {
        match self {
            Self::Moves(ways) => Facts {
                wants_a_heading: true,
                items: ways.items(),
                needs_open_board: Some("hidden pieces are only placed, and never moved or captured"),
                moves_pieces: true,
                may_block_the_start: Some((4, "leave the pieces room to move, or give them another way")),
                ..Facts::of_piece("moves")
            },
            Self::MovesInReserve => Facts::of_piece("moves in reserve"),
        }
    }
}

impl Ways {
    /// The items of the regions in it.
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        match &self.when {
            Some(When::From(region)) => region.items(),
            Some(When::DownTo(_)) | None => Vec::new(),
        }
    }
}

/// The ways of a sentence, and when they are open. `verb` is what it begins with.
pub(crate) fn ways(sentence: &Node, verb: &str) -> Built<Ways> {
    let nodes: Vec<Node> = sentence.all(Rule::ways).flat_map(|list| list.children()).collect();
    let ways = nodes.iter().map(|node| way(node, verb)).collect::<Built<_>>()?;
    let Some(when) = sentence.children().find(|part| part.rule() != Rule::ways && part.rule() != Rule::EOI) else {
        return Ok(Ways { ways, when: None });
    };
    if nodes.len() > 1 {
        return Err(when_after_several(verb, &nodes, &when));
    }
    let when = match when.rule() {
        Rule::from => When::From(when.region()?),
        Rule::down_to => When::DownTo(when.count()?.value),
        _ => when.unexpected(),
    };
    Ok(Ways { ways, when: Some(when) })
}

fn when_after_several(verb: &str, ways: &[Node], when: &Node) -> Diagnostic {
    let condition = excerpt(&when.text());
    let (first, last) = (excerpt(&ways[0].text()), excerpt(&ways[ways.len() - 1].text()));
    when.error(Code::TwoReadings, format!("`{condition}` could limit the last way or all of them")).with_help(format!(
        "give each way a sentence: `{verb} {last} {condition}`, and either `{verb} {first}` or `{verb} {first} {condition}`"
    ))
}

fn way(node: &Node, verb: &str) -> Built<Spanned<Way>> {
    Ok(node.spanned(match node.rule() {
        Rule::straight if node.has(Rule::any_distance) => Way::AnyDistance(directions(node)?),
        Rule::straight if node.has(Rule::up_to) => Way::UpToSteps(node.count()?.value, directions(node)?),
        Rule::straight => Way::Steps(node.count()?.value, directions(node)?),
        Rule::adjacent => Way::Adjacent,
        Rule::linear => Way::Linear,
        Rule::knight => Way::Knight,
        Rule::anywhere => Way::Anywhere,
        Rule::leap => match node.numbers(0)?[..] {
            [a, b] if a + b > 0 => Way::Leap(a, b),
            _ => {
                let error = node.error(Code::BadNumber, "a leap of (0,0) goes nowhere");
                return Err(error.with_help("only one of the two may be 0, as in `by leaping (2,0)`"));
            }
        },
        Rule::no_distance => {
            let text = excerpt(&node.text());
            return Err(node
                .error(Code::TwoReadings, format!("`{text}` does not say how far"))
                .with_help(format!("write `{verb} 1 step {text}` or `{verb} any distance {text}`"))
                .with_fix(node.span(), format!("1 step {}", node.text()), false)
                .with_fix(node.span(), format!("any distance {}", node.text()), false));
        }
        _ => node.unexpected(),
    }))
}

/// The directions that are a part of `parent`.
pub(crate) fn directions(parent: &Node) -> Built<DirectionList> {
    let nodes: Vec<Node> = parent.all(Rule::directions).flat_map(|list| list.children()).collect();
    for pair in nodes.windows(2) {
        let (first, second) = match (pair[0].rule(), pair[1].rule()) {
            (Rule::diagonally_forward, Rule::backward) => ("forward", "backward"),
            (Rule::diagonally_backward, Rule::forward) => ("backward", "forward"),
            _ => continue,
        };
        let (span, straight) = (pair[0].span().to(pair[1].span()), format!("{second} or diagonally {first}"));
        let message = format!("`{second}` could be straight or diagonal here");
        return Err(Diagnostic::new(Code::TwoReadings, span, message)
            .with_help(format!("write `diagonally` for all four diagonals, or `{straight}` for straight {second}"))
            .with_fix(span, "diagonally", false)
            .with_fix(span, straight, false));
    }
    let direction = |node: &Node| match node.rule() {
        Rule::orthogonally => Directions::ORTHOGONAL,
        Rule::diagonally => Directions::DIAGONAL,
        Rule::diagonally_forward => Directions::DIAGONALLY_FORWARD,
        Rule::diagonally_backward => Directions::DIAGONALLY_BACKWARD,
        Rule::forward => Directions::FORWARD,
        Rule::backward => Directions::BACKWARD,
        Rule::sideways => Directions::SIDEWAYS,
        Rule::any_direction => Directions::ANY,
        _ => node.unexpected(),
    };
    Ok(nodes.iter().map(|node| node.spanned(direction(node))).collect())
}
