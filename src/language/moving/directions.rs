//! Directions as they are written.

use crate::board::Directions;
use crate::language::Diagnostic;
use crate::language::ast::Spanned;
use crate::language::code::Code;
use crate::language::parser::{Built, Node, Rule};
use crate::language::source::listed;

/// The directions in the language's words, the wider ones first.
const DIRECTION_WORDS: [(Directions, &str); 12] = [
    (Directions::ANY, "in any direction"),
    (Directions::ORTHOGONAL, "orthogonally"),
    (Directions::DIAGONAL, "diagonally"),
    (Directions::FORWARD, "forward"),
    (Directions::BACKWARD, "backward"),
    (Directions::SIDEWAYS, "sideways"),
    (Directions::DIAGONALLY_FORWARD, "diagonally forward"),
    (Directions::DIAGONALLY_BACKWARD, "diagonally backward"),
    (Directions::UP, "up"),
    (Directions::DOWN, "down"),
    (Directions::LEFT, "left"),
    (Directions::RIGHT, "right"),
];

/// Each of `forward`, `diagonally` and the like in a list. It is empty where the sentence gives none.
pub(crate) type DirectionList = Vec<Spanned<Directions>>;

/// The directions that are a part of `parent`.
pub(crate) fn directions(parent: &Node) -> Built<DirectionList> {
    let lists = parent.all(Rule::directions).chain(parent.all(Rule::or_directions));
    let nodes: Vec<Node> = lists.flat_map(|list| list.children()).collect();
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
        Rule::upward => Directions::UP,
        Rule::downward => Directions::DOWN,
        Rule::leftward => Directions::LEFT,
        Rule::rightward => Directions::RIGHT,
        _ => node.unexpected(),
    };
    Ok(nodes.iter().map(|node| node.spanned(direction(node))).collect())
}

/// Any set of directions but the empty one, in few words.
pub(crate) fn in_words(directions: Directions) -> Option<String> {
    let (mut said, mut words) = (Directions::NONE, Vec::new());
    for (some, word) in DIRECTION_WORDS {
        if directions.contains(some) && !said.contains(some) {
            said = said | some;
            words.push(word);
        }
    }
    (!words.is_empty()).then(|| listed(words, "or"))
}
