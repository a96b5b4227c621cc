//! How a piece moves.

use crate::language::english::{counted, with_article};
use crate::language::explain::Teller;
use crate::rules::{MoveLimit, Movement, Piece, Way};

impl Teller<'_> {
    pub fn moves(self, piece: &Piece, moves: &[Movement], moves_in_reserve: bool) -> Vec<String> {
        let mut points: Vec<String> =
            moves.iter().map(|movement| format!("It moves to an empty spot {}.", self.movement(movement))).collect();
        let travels = piece.ever_moves();
        if moves.is_empty() {
            points.push(if travels { "It moves only to capture." } else { "It never moves." }.into());
        }
        if moves_in_reserve {
            points.push("It may move even while others like it are in reserve.".into());
        } else if travels && self.rules.can_be_in_reserve(piece) {
            points.push(format!("It stays put while {} of its color is left in reserve.", with_article(&piece.name)));
        }
        points
    }

    /// How a piece gets to a spot, and when it may.
    pub fn movement(self, Movement { way, limits }: &Movement) -> String {
        let mut words = match *way {
            Way::Straight { fewest, most, directions } => {
                let distance = match most {
                    usize::MAX => "any distance".to_owned(),
                    1 => "1 step".to_owned(),
                    _ if fewest == most => format!("exactly {most} steps"),
                    _ => format!("{fewest} to {most} steps"),
                };
                let path = if most > 1 { ", in a straight line over empty spots" } else { "" };
                format!("{distance} away {}{path}", self.directions(directions))
            }
            Way::Leap(along, 0) | Way::Leap(0, along) => format!("by a straight leap of {along}, over anything"),
            Way::Leap(along, across) => format!("by a leap of {along} one way and {across} another, over anything"),
            Way::Anywhere => "anywhere on the board".to_owned(),
        };
        for limit in limits {
            words += &match limit {
                MoveLimit::From(region) => format!(", if it starts from {}", self.region(region, "or")),
                MoveLimit::DownTo(count) => {
                    format!(", once you are down to {}, on the board and in reserve together", counted(count, "piece"))
                }
            };
        }
        words
    }
}
