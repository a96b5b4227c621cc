//! Where a piece starts, how it is placed, and what it becomes.

use crate::board::{Shape, SpotSet};
use crate::language::english::{with_article, words_if};
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{NeighborLimit, Piece, PlacingLimit, Promotion, Timing, UNLIMITED, Whose};

impl Teller<'_> {
    pub fn supply(self, start: &[SpotSet], reserve: &[u32]) -> Vec<String> {
        let colors = 0..self.rules.colors.len();
        let mut points = Vec::new();
        for color in colors.clone().filter(|&color| !start[color].is_empty()) {
            let more = self.rules.sharing.iter().flat_map(|it| &it.more).filter(|it| it.0 == color);
            let on = |spot| 1 + more.clone().filter(|it| it.1 == spot).map(|it| it.2 as usize).sum::<usize>();
            let (count, who): (usize, _) = (start[color].iter().map(on).sum(), self.color(color));
            points.push(if start[color].iter().all(|spot| self.rules.is_shuffled(spot)) {
                format!("{who} starts with {count} among the shuffled pieces.")
            } else if count == start[color].len() {
                format!("{who} starts with {count} on the board, on {}.", self.spots(&start[color], "and"))
            } else {
                let stacks = start[color].iter().map(|spot| format!("{} on {}", on(spot), self.spot(spot)));
                format!("{who} starts with {count} on the board: {}.", listed(stacks, "and"))
            });
        }
        if let Some(spots) = start.get(self.rules.neutral_color()).filter(|spots| !spots.is_empty()) {
            points.push(format!("The game starts with {} on the board, on {}.", spots.len(), self.spots(spots, "and")));
        }
        let shares = colors.filter(|&color| reserve[color] > 0).map(|color| {
            let name = self.rules.colors[color].name();
            match reserve[color] {
                UNLIMITED => format!("any number in {name}"),
                count => format!("{count} in {name}"),
            }
        });
        match listed(shares, "and").as_str() {
            "" if points.is_empty() => points.push("There is none at the start.".into()),
            "" => {}
            _ if reserve[..self.rules.colors.len()].iter().all(|&count| count == UNLIMITED) => {
                points.push("The reserve never runs out.".into());
            }
            shares => points.push(format!("The reserve starts with {shares}.")),
        }
        points
    }

    pub fn neutral(self) -> String {
        "It belongs to nobody. It is in the way like any piece, but is neither yours nor an enemy. It is captured only by a \
        rule that names it, and moved only by a push or an effect."
            .into()
    }

    pub fn placing(self, limits: &[PlacingLimit]) -> String {
        let tell = |limit: &PlacingLimit| match limit {
            PlacingLimit::On(region) => format!("only on {}", self.region(region, "or")),
            PlacingLimit::NextTo(limit) => self.next_to(*limit),
            PlacingLimit::NoColumnWith(piece) => {
                format!("never in a column that holds {} of yours", with_article(&self.rules.pieces[*piece].name))
            }
            PlacingLimit::If(test) => format!("only {}", self.test(test)),
            PlacingLimit::NoCheckmate => "never so that it gives checkmate".into(),
        };
        let limits: Vec<String> = limits.iter().map(tell).collect();
        let target = match self.rules.board.shape() {
            Shape::Stacks => "stack with room",
            _ if self.rules.every_piece().all(Piece::runs_a_track) => "spot on which it can enter",
            _ if self.rules.sharing.is_some() => "spot that has room for it",
            _ => "empty spot",
        };
        match limits.is_empty() {
            true => format!("It is placed from the reserve on any {target}."),
            false => {
                format!("It is placed from the reserve on {}, but {}.", with_article(target), limits.join(", and "))
            }
        }
    }

    fn next_to(self, NeighborLimit { required, directions, whose }: NeighborLimit) -> String {
        let whose = match whose {
            Whose::Own if self.has_own_colors() => "a piece of yours",
            Whose::Enemy => self.an_enemy(),
            Whose::Own | Whose::Any => "a piece",
        };
        let (word, directions) = (if required { "only" } else { "never" }, self.directions(directions));
        format!("{word} where {whose} is one step away {directions}")
    }

    pub fn promotions(self, promotions: &[Promotion]) -> Vec<String> {
        let tell = |(index, &Promotion { into, on, optional, when_moving, timing }): (usize, &Promotion)| {
            let (new, region) = (with_article(&self.any_of_kinds(into)), self.region(&on, "or"));
            let is_rival =
                |other: &Promotion| !other.optional && (other.timing == Timing::AtEnd) == (timing == Timing::AtEnd);
            let opening = if !optional && promotions[..index].iter().any(is_rival) { "Else, on" } else { "On" };
            let event = match (timing, when_moving) {
                (Timing::AtEnd, _) => "ending a complete move on",
                (Timing::EndsChain | Timing::JumpsOn, true) => "moving to or from",
                (Timing::EndsChain | Timing::JumpsOn, false) => "arriving on",
            };
            let verb = if optional { "may become" } else { "becomes" };
            let choice = words_if(into.len() > 1, ", as you choose");
            let chain = words_if(timing == Timing::JumpsOn, ", and goes on with any chain of jumps as that");
            format!("{opening} {event} {region}, it {verb} {new}{choice}{chain}.")
        };
        promotions.iter().enumerate().map(tell).collect()
    }
}
