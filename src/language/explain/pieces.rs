//! Where a piece starts, and how it is placed and moved.

use super::Teller;
use crate::board::Shape;
use crate::language::english::{counted, with_article};
use crate::language::source::listed;
use crate::rules::{Movement, NeighborLimit, Piece, Power, Promotion, UNLIMITED, Way, Whose};

impl Teller<'_> {
    pub(super) fn piece(self, piece: &Piece) -> Vec<String> {
        let mut points = self.supply(piece);
        let can_be_in_reserve = self.rules.can_be_in_reserve(piece);
        if can_be_in_reserve {
            points.push(self.placing(piece));
        }
        points.extend(
            piece.moves.iter().map(|movement| format!("It moves to an empty spot {}.", self.movement(movement))),
        );
        let travels = piece.ever_moves();
        if piece.moves.is_empty() {
            points.push(if travels { "It moves only to capture." } else { "It never moves." }.into());
        }
        if piece.has(Power::MovesWhileInReserve) {
            points.push("It may move even while others like it are in reserve.".into());
        } else if travels && can_be_in_reserve {
            points.push(format!("It stays put while {} of its color is left in reserve.", with_article(&piece.name)));
        }
        points.extend(self.captures(piece));
        for (index, Promotion { into: new, on: region }) in piece.promotions.iter().enumerate() {
            let (new, region) = (with_article(&self.rules.pieces[*new].name), self.region(region, "or"));
            points.push(format!(
                "{} arriving on {region}, it becomes {new}.",
                if index == 0 { "On" } else { "Else, on" }
            ));
        }
        if piece.beats().next().is_some() {
            let beaten = piece.beats().map(|other| format!("the {}", self.rules.pieces[other].name));
            points.push(format!("When pieces arrive on one spot together, it beats {}.", listed(beaten, "and")));
        }
        let glyphs = piece.glyphs.iter().zip(&self.rules.colors);
        let glyphs =
            listed(glyphs.filter_map(|(&glyph, color)| Some(format!("{} in {}", glyph?, color.name()))), "and");
        points.extend((!glyphs.is_empty()).then(|| format!("It is shown as {glyphs}.")));
        points
    }

    fn supply(self, piece: &Piece) -> Vec<String> {
        let colors = 0..self.rules.colors.len();
        let mut points = Vec::new();
        for color in colors.clone().filter(|&color| !piece.start[color].is_empty()) {
            let (count, spots) = (piece.start[color].len(), self.spots(&piece.start[color], "and"));
            points.push(format!("{} starts with {count} on the board, on {spots}.", self.color(color)));
        }
        let shares = colors.filter(|&color| piece.reserve[color] > 0).map(|color| {
            let name = self.rules.colors[color].name();
            match piece.reserve[color] {
                UNLIMITED => format!("any number in {name}"),
                count => format!("{count} in {name}"),
            }
        });
        match listed(shares, "and").as_str() {
            "" if points.is_empty() => points.push("There is none at the start.".into()),
            "" => {}
            _ if piece.reserve.iter().all(|&count| count == UNLIMITED) => {
                points.push("The reserve never runs out.".into());
            }
            shares => points.push(format!("The reserve starts with {shares}.")),
        }
        points
    }

    fn placing(self, piece: &Piece) -> String {
        let region = piece.placed_on().into_iter().map(|region| format!("only on {}", self.region(region, "or")));
        let limits: Vec<String> = region.chain(piece.neighbor_limits().map(|limit| self.limit(limit))).collect();
        let target = if self.rules.board.shape() == Shape::Stacks { "stack with room" } else { "empty spot" };
        match limits.is_empty() {
            true => format!("It is placed from the reserve on any {target}."),
            false => {
                format!("It is placed from the reserve on {}, but {}.", with_article(target), limits.join(", and "))
            }
        }
    }

    fn limit(self, limit: &NeighborLimit) -> String {
        let whose = match limit.whose {
            Whose::Own if self.has_own_colors() => "a piece of yours",
            Whose::Enemy => self.an_enemy(),
            Whose::Own | Whose::Any => "a piece",
        };
        let (word, directions) = (if limit.required { "only" } else { "never" }, self.directions(limit.directions));
        format!("{word} where {whose} is one step away {directions}")
    }

    /// How a piece gets to a spot, and when it may.
    pub(super) fn movement(self, movement: &Movement) -> String {
        let mut words = match movement.way {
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
        if let Some(from) = movement.starts_on() {
            words += &format!(", if it starts from {}", self.region(from, "or"));
        }
        if let Some(count) = movement.when_down_to() {
            words +=
                &format!(", once you are down to {}, on the board and in reserve together", counted(count, "piece"));
        }
        words
    }
}
