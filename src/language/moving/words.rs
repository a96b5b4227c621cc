//! The standard spelling and the meaning of the ways of moving.

use super::syntax::{Way, When};
use super::{DirectionList, MovingSentence, Ways};
use crate::board::Directions;
use crate::language::english::counted;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::listed;

/// The directions in the language's words, the wider ones first.
const DIRECTION_WORDS: [(Directions, &str); 8] = [
    (Directions::ANY, "in any direction"),
    (Directions::ORTHOGONAL, "orthogonally"),
    (Directions::DIAGONAL, "diagonally"),
    (Directions::FORWARD, "forward"),
    (Directions::BACKWARD, "backward"),
    (Directions::SIDEWAYS, "sideways"),
    (Directions::DIAGONALLY_FORWARD, "diagonally forward"),
    (Directions::DIAGONALLY_BACKWARD, "diagonally backward"),
];

impl Wording for MovingSentence {
    const SAMPLES: &[&str] = &[
        "Moves 1 step diagonally forward",
        "Moves up to 2 steps orthogonally",
        "Moves any distance in any direction",
        "Moves by leaping (2,1)",
        "Moves anywhere when down to 3 pieces",
        "May move while pieces are in reserve",
    ];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Moves(ways) => format!("Moves{}", speller.ways(ways)),
            Self::MovesInReserve => "May move while pieces are in reserve".into(),
        }
    }

    fn meaning(&self) -> String {
        match self {
        Self::Moves(_) => {
            "The piece may go to an empty spot in this way, once none like it is left in reserve. Several such sentences add up."
        }
        Self::MovesInReserve => "The piece may move before all like it have been placed.",
        }.into()
    }
}

/// These parts may be left out, so they begin with a space, or are empty.
impl Speller<'_> {
    pub fn ways(self, ways: &Ways) -> String {
        let when = match &ways.when {
            Some(When::From(region)) => format!(" from {}", self.region(region, "and")),
            Some(When::DownTo(count)) => format!(" when down to {}", counted(count, "piece")),
            None => String::new(),
        };
        choices(ways.ways.iter().map(|each| self.way(&each.value))) + &when
    }

    pub fn directions(self, list: &DirectionList) -> String {
        choices(list.iter().filter_map(|direction| in_words(direction.value)))
    }

    fn way(self, way: &Way) -> String {
        match way {
            Way::Steps(count, list) => counted(count, "step") + &self.directions(list),
            Way::UpToSteps(count, list) => format!("up to {}{}", counted(count, "step"), self.directions(list)),
            Way::AnyDistance(list) => format!("any distance{}", self.directions(list)),
            Way::Adjacent => "adjacent".into(),
            Way::Linear => "linear".into(),
            Way::Leap(along, across) => format!("by leaping ({along},{across})"),
            Way::Knight => "like a knight".into(),
            Way::Anywhere => "anywhere".into(),
        }
    }
}

fn choices(parts: impl Iterator<Item = String>) -> String {
    parts.map(|part| format!(" {part}")).collect::<Vec<_>>().join(" or")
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
