//! How a piece moves.

use super::words::{aim, screen_words};
use crate::language::english::with_article;
use crate::language::explain::Teller;
use crate::rules::{Distance, Leg, Movement, Piece, Power, Region, Way, Whose};

impl Teller<'_> {
    pub fn moves(self, piece: &Piece, moves: &[Movement]) -> Vec<String> {
        let spot = if self.rules.sharing.is_some() { "a spot that has room for it" } else { "an empty spot" };
        let tell = |Movement { way, limits }: &Movement| {
            format!("It moves to {spot} {}{}.", self.way(*way, piece), self.limits(limits))
        };
        let mut points: Vec<String> = moves.iter().map(tell).collect();
        let travels = piece.ever_moves();
        if moves.is_empty() {
            let castles = piece.powers.iter().any(|power| matches!(power, Power::Castles { .. }));
            let words = match (castles, piece.methods().any(|method| method.is_a_move())) {
                (false, false) => "It never moves.",
                (false, true) => "It moves only to capture.",
                (true, false) => "It moves only to castle.",
                (true, true) => "It moves only to capture or to castle.",
            };
            points.push(words.into());
        }
        if piece.has(Power::MovesWhileInReserve) {
            points.push("It may move even while others like it are in reserve.".into());
        } else if travels && self.rules.can_be_in_reserve(piece) {
            points.push(format!("It stays put while {} of its color is left in reserve.", with_article(&piece.name)));
        }
        points
    }

    pub fn stops_on(self, region: &Region) -> String {
        format!("Whether it moves, captures or is placed, it may end only on {}.", self.region(region, "or"))
    }

    /// How `piece` gets to a spot.
    pub fn way(self, way: Way, piece: &Piece) -> String {
        match way {
            Way::Track => "by the roll along your track, over anything".into(),
            Way::Straight { fewest, most, directions } => {
                let path = if most > 1 { format!(", in a straight line {}", self.path(piece)) } else { String::new() };
                format!("{} away {}{path}", steps(fewest, most), self.directions(directions))
            }
            Way::Line { distance, directions, over } => {
                let directions = self.directions(directions);
                let far = match distance {
                    Distance::Roll => "as many steps as the roll".into(),
                    Distance::Steps { fewest, most } => format!("{} away {directions}", steps(fewest, most)),
                    Distance::Farthest => format!("as far away as it can go {directions}"),
                    Distance::LineCount => format!(
                        "as many steps away {directions} as there are pieces on that whole line (itself included)"
                    ),
                };
                let path =
                    over.map_or(self.path(piece).into(), |screen| format!("over exactly {}", screen_words(screen)));
                format!("{far}, in a straight line {path}")
            }
            Way::Beyond(directions) => {
                format!("right behind the first piece that it meets {}", self.directions(directions))
            }
            Way::Bent(first, second) => {
                let leg = |Leg { fewest, most, directions }| {
                    format!("{} {}", steps(fewest, most), self.directions(directions))
                };
                let (first, second) = (leg(first), leg(second));
                format!("by going {first} and then {second}, over empty spots and turning by 45 degrees at most")
            }
            Way::Leap(along, across) => format!("by {}, over anything", leap(along, across)),
            Way::AimedLeap { forward, sideways } => format!("by a leap of {}, over anything", aim(forward, sideways)),
            Way::RepeatedLeap(along, across) => format!(
                "by {}, made any number of times in the same direction and landing on empty spots on the way",
                leap(along, across)
            ),
            Way::ChainHop(directions) => format!(
                "by any number of hops {}, each over one piece next to it and by way of empty spots",
                self.directions(directions)
            ),
            Way::Anywhere => "anywhere on the board".to_owned(),
        }
    }

    /// What a straight move of `piece` may cross.
    fn path(self, piece: &Piece) -> &'static str {
        let passes = |whose| piece.has(Power::Through(whose));
        match (passes(Whose::Own), passes(Whose::Enemy)) {
            (own, enemy) if passes(Whose::Any) || (own || enemy) && !self.has_own_colors() => "over anything",
            (true, true) => "over empty spots, your own pieces and enemy pieces",
            (true, false) => "over empty spots and your own pieces",
            (false, true) => "over empty spots and enemy pieces",
            (false, false) => "over empty spots",
        }
    }
}

fn steps(fewest: usize, most: usize) -> String {
    match most {
        usize::MAX => "any distance".to_owned(),
        1 => "1 step".to_owned(),
        _ if fewest == most => format!("exactly {most} steps"),
        _ => format!("{fewest} to {most} steps"),
    }
}

fn leap(along: u32, across: u32) -> String {
    match (along, across) {
        (length, 0) | (0, length) => format!("a straight leap of {length}"),
        _ => format!("a leap of {along} one way and {across} another"),
    }
}
