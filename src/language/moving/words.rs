//! The standard spelling and the meaning of the ways of moving.

use super::ways::{ChessPiece, Leap, Leg, Reach};
use super::{DirectionList, MovingSentence, Way, in_words};
use crate::language::ast::Spanned;
use crate::language::english::{counted, words_if};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::rules::{Screen, Whose};

impl Wording for MovingSentence {
    const SAMPLES: &[&str] = &[
        "Moves 1 step diagonally forward",
        "Moves up to 2 steps orthogonally",
        "Moves any distance in any direction",
        "Moves by leaping (2,1)",
        "Moves anywhere when down to 3 pieces",
        "Moves like a rook or like a king",
        "Moves 2 steps forward on its first move",
        "Moves 1 step up or right onto the dark spots",
        "Moves adjacent unless it is next to enemy pieces",
        "Moves as far as possible orthogonally",
        "Moves as many steps as the line has pieces in any direction",
        "Moves any distance orthogonally over 1 piece",
        "Moves any distance in any direction to just beyond a piece",
        "Moves 1 step orthogonally then 1 step diagonally outward",
        "Moves by leaping 2 forward and 1 sideways",
        "Moves by leaping (2,1) repeatedly",
        "Moves by the roll orthogonally",
        "Moves along the track",
        "Moves by hopping",
        "Moves by chain-hopping",
        "Moves through own pieces",
        "May move while pieces are in reserve",
        "Never leaves own rows 1 to 3",
        "Never stops on the corners",
        "Pushes up to 2 pieces",
        "Pushes any number of pieces",
        "Pieces can be pushed off the board",
    ];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Moves(ways, limits) => format!("Moves{}{}", speller.ways(ways), speller.limits(limits)),
            Self::MovesThrough(Whose::Own) => "Moves through own pieces".into(),
            Self::MovesThrough(Whose::Enemy) => "Moves through enemy pieces".into(),
            Self::MovesThrough(Whose::Any) => "Moves through any piece".into(),
            Self::Pushes(None) => "Pushes any number of pieces".into(),
            Self::Pushes(Some(1)) => "Pushes 1 piece".into(),
            Self::Pushes(Some(most)) => format!("Pushes up to {most} pieces"),
            Self::PiecesFall => "Pieces can be pushed off the board".into(),
            Self::Falls => "Can be pushed off the board".into(),
            Self::MovesInReserve => "May move while pieces are in reserve".into(),
            Self::NeverLeaves(region) => format!("Never leaves {}", speller.region(region, "and")),
            Self::NeverStops(region) => format!("Never stops on {}", speller.region(region, "or")),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Moves(ways, _) => {
                let mut text = "The piece may go to an empty spot in this way, once none like it is left in reserve. \
                    Several such sentences add up."
                    .to_owned();
                for note in ways.iter().filter_map(|way| note(&way.value)) {
                    if !text.contains(note) {
                        text = format!("{text} {note}");
                    }
                }
                return text;
            }
            Self::MovesThrough(_) => "These pieces do not block its straight moves, or its straight ways of covering.",
            Self::Pushes(_) => "A move of one step may go into an unbroken run of pieces, which all go one step on.",
            Self::PiecesFall => {
                "A push needs no empty spot: the last piece of its run, unless it is neutral, is a captive of the pusher."
            }
            Self::Falls => {
                "A push needs no empty spot if this piece is the last of its run. It is a captive of the pusher."
            }
            Self::MovesInReserve => "The piece may move before all like it have been placed.",
            Self::NeverLeaves(_) => "Every move and placement of the piece must end on one of these spots.",
            Self::NeverStops(_) => "No move or placement of the piece may end on these spots. It may cross them.",
        }
        .into()
    }
}

/// What the words of a way leave unsaid.
fn note(way: &Way) -> Option<&'static str> {
    match way {
        Way::Straight(leg) => match leg.reach() {
            Reach::Farthest => Some("It goes to the last empty spot, and cannot stop short."),
            Reach::LineCount => Some("The whole line counts, both ways, and the piece itself too."),
            Reach::Roll => Some("It goes exactly as many steps as were rolled, over empty spots."),
            Reach::Steps(_) | Reach::UpTo(_) | Reach::Any => None,
        },
        Way::Over(..) => Some("Exactly that many pieces must lie in between, and they stay."),
        Way::Beyond(_) => Some("It lands right behind the first piece that it meets, which stays."),
        Way::Bent(..) => Some("The second leg turns by 45 degrees at most, and both go over empty spots."),
        Way::Leap { repeatedly, leap: _ } => repeatedly.then_some("The leaps keep to one direction, by empty spots."),
        Way::Hop { chain: false, .. } => Some("A hop goes over one adjacent piece of anyone's, which stays."),
        Way::Hop { chain: true, .. } => Some("Any number of hops, each over one adjacent piece, are a single move."),
        Way::Track => Some("It goes by the roll, over anything, and is placed by going from just before its track."),
        Way::AimedLeap { .. } | Way::Anywhere => None,
    }
}

impl Speller<'_> {
    /// They may be left out, so they begin with a space, or are empty.
    pub fn ways(self, ways: &[Spanned<Way>]) -> String {
        choices(ways.iter().map(|each| self.way(&each.value)))
    }

    /// Likewise.
    pub fn directions(self, list: &DirectionList) -> String {
        choices(list.iter().filter_map(|direction| in_words(direction.value)))
    }

    fn way(self, way: &Way) -> String {
        match way {
            Way::Straight(leg) => self.leg(leg),
            Way::Over(leg, screen) => format!("{} over {}", self.leg(leg), screen_words(*screen)),
            Way::Beyond(leg) => format!("{} to just beyond a piece", self.leg(leg)),
            Way::Bent(first, second) => format!("{} then {} outward", self.leg(first), self.leg(second)),
            Way::Leap { leap, repeatedly } => {
                let once = match leap {
                    Leap::By(along, across) => format!("by leaping ({along},{across})"),
                    Leap::Knight => "like a knight".into(),
                };
                once + words_if(*repeatedly, " repeatedly")
            }
            Way::AimedLeap { forward, sideways } => format!("by leaping {}", aim(*forward, *sideways)),
            Way::Hop { chain, directions } => {
                format!("by {}hopping{}", words_if(*chain, "chain-"), self.directions(directions))
            }
            Way::Anywhere => "anywhere".into(),
            Way::Track => "along the track".into(),
        }
    }

    fn leg(self, leg: &Leg) -> String {
        match leg {
            Leg::Measured(reach, list) => {
                let distance = match reach {
                    Reach::Steps(count) => counted(count, "step"),
                    Reach::UpTo(count) => format!("up to {}", counted(count, "step")),
                    Reach::Any => "any distance".into(),
                    Reach::Roll => "by the roll".into(),
                    Reach::Farthest => "as far as possible".into(),
                    Reach::LineCount => "as many steps as the line has pieces".into(),
                };
                distance + &self.directions(list)
            }
            Leg::Adjacent => "adjacent".into(),
            Leg::Linear => "linear".into(),
            Leg::Like(piece) => match piece.value {
                ChessPiece::King => "like a king",
                ChessPiece::Queen => "like a queen",
                ChessPiece::Rook => "like a rook",
                ChessPiece::Bishop => "like a bishop",
            }
            .into(),
        }
    }
}

fn choices(parts: impl Iterator<Item = String>) -> String {
    parts.map(|part| format!(" {part}")).collect::<Vec<_>>().join(" or")
}

/// `1 piece` or `2 enemy pieces`.
pub(super) fn screen_words(Screen { count, whose }: Screen) -> String {
    let noun = match whose {
        Whose::Own => "own piece",
        Whose::Enemy => "enemy piece",
        Whose::Any => "piece",
    };
    counted(count, noun)
}

/// `2 forward and 1 sideways`, without a part that is 0.
pub(super) fn aim(forward: i32, sideways: u32) -> String {
    let ahead = format!("{} {}", forward.abs(), if forward < 0 { "backward" } else { "forward" });
    match (forward, sideways) {
        (_, 0) => ahead,
        (0, _) => format!("{sideways} sideways"),
        _ => format!("{ahead} and {sideways} sideways"),
    }
}
