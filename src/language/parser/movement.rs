//! Builds ways of moving and of capturing, and refuses those that have two readings.

use super::grammar::{Built, Node, Rule};
use super::regions::{numbers, region};
use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::{Capture, DirectionList, Spanned, Way, Ways, When};
use crate::language::code::Code;
use crate::language::source::excerpt;

pub(super) fn capture(node: &Node) -> Built<Capture> {
    Ok(match node.rule() {
        Rule::covering => Capture::Covering(ways(node)?),
        Rule::jumping => Capture::Jumping { chain: node.has(Rule::chain), directions: directions(node)? },
        Rule::flanking => Capture::Flanking { exactly: numbers(node, 1)?.pop(), directions: directions(node)? },
        Rule::touching => Capture::Touching(directions(node)?),
        Rule::surrounding => Capture::Surrounding,
        _ => Capture::MakingRow(node.count()?),
    })
}

/// The ways of a sentence, and when they are open.
pub(super) fn ways(sentence: &Node) -> Built<Ways> {
    let nodes: Vec<Node> = sentence.all(Rule::ways).flat_map(|list| list.children()).collect();
    let ways = nodes.iter().map(|node| way(node, sentence)).collect::<Built<_>>()?;
    let Some(when) = sentence.find(Rule::from).or_else(|| sentence.find(Rule::down_to)) else {
        return Ok(Ways { ways, when: None });
    };
    if nodes.len() > 1 {
        return Err(when_after_several(sentence, &nodes, &when));
    }
    let when = match when.find(Rule::region) {
        Some(from) => When::From(region(&from)?),
        None => When::DownTo(when.count()?.value),
    };
    Ok(Ways { ways, when: Some(when) })
}

fn verb(sentence: &Node) -> &'static str {
    if sentence.rule() == Rule::moves { "Moves" } else { "Captures by covering" }
}

fn when_after_several(sentence: &Node, ways: &[Node], when: &Node) -> Diagnostic {
    let (verb, condition) = (verb(sentence), excerpt(&when.text()));
    let (first, last) = (excerpt(&ways[0].text()), excerpt(&ways[ways.len() - 1].text()));
    when.error(Code::TwoReadings, format!("`{condition}` could limit the last way or all of them")).with_help(format!(
        "give each way a sentence: `{verb} {last} {condition}`, and either `{verb} {first}` or `{verb} {first} {condition}`"
    ))
}

fn way(node: &Node, sentence: &Node) -> Built<Spanned<Way>> {
    Ok(node.spanned(match node.rule() {
        Rule::straight if node.has(Rule::any_distance) => Way::AnyDistance(directions(node)?),
        Rule::straight if node.has(Rule::up_to) => Way::UpToSteps(node.count()?.value, directions(node)?),
        Rule::straight => Way::Steps(node.count()?.value, directions(node)?),
        Rule::adjacent => Way::Adjacent,
        Rule::linear => Way::Linear,
        Rule::knight => Way::Knight,
        Rule::anywhere => Way::Anywhere,
        Rule::leap => match numbers(node, 0)?[..] {
            [a, b] if a + b > 0 => Way::Leap(a, b),
            _ => {
                let error = node.error(Code::BadNumber, "a leap of (0,0) goes nowhere");
                return Err(error.with_help("only one of the two may be 0, as in `by leaping (2,0)`"));
            }
        },
        _ => {
            let (verb, text) = (verb(sentence), excerpt(&node.text()));
            return Err(node
                .error(Code::TwoReadings, format!("`{text}` does not say how far"))
                .with_help(format!("write `{verb} 1 step {text}` or `{verb} any distance {text}`"))
                .with_fix(node.span(), format!("1 step {}", node.text()), false)
                .with_fix(node.span(), format!("any distance {}", node.text()), false));
        }
    }))
}

fn directions(parent: &Node) -> Built<DirectionList> {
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
        _ => Directions::ANY,
    };
    Ok(nodes.iter().map(|node| node.spanned(direction(node))).collect())
}
