//! Who plays, in what order, and with which colors.

use crate::board::Side;
use crate::language::english::SEATS;
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{Ownership, Who};

impl Teller<'_> {
    pub fn players(self) -> Vec<String> {
        let rules = self.rules;
        let people = rules.players - usize::from(rules.chaos);
        let count = match people {
            1 => "There is 1 player".to_owned(),
            _ => format!("There are {people} players"),
        } + if rules.chaos { " and Chaos" } else { "" };
        let colors = |joiner| listed(rules.colors.iter().map(|color| color.name()), joiner);
        let mut points = vec![match rules.ownership {
            Ownership::Assigned if rules.players == 1 => format!("{count}, {}.", self.color(0)),
            Ownership::Assigned => {
                let others: Vec<String> = (1..rules.players).map(|player| self.color(player)).collect();
                format!("{count}, each with a color. {} moves first, then {}.", self.color(0), others.join(", then "))
            }
            Ownership::Shared => format!("{count}. All share one color, {}, and one reserve.", colors("and")),
            Ownership::Chosen => format!("{count}. All share one reserve, and each may play {}.", colors("or")),
        }];
        if !self.has_own_colors() {
            points
                .push("No piece has an owner, so what happens on the board counts for whoever has just moved.".into());
        }
        if rules.chaos {
            let color = if self.has_own_colors() { format!(" plays {},", self.color(people)) } else { String::new() };
            points.push(format!("Chaos{color} moves last and picks one of its legal moves at random."));
        }
        if rules.partners {
            let team = |first: usize| format!("{} and {}", self.player(first), self.player(first + 2));
            points.push(format!("Partners win and lose together: {} against {}.", team(0), team(1)));
        }
        if let Some(top) =
            rules.sides.iter().position(|&side| side == Side::Top).filter(|_| rules.board.dimensions() == 2)
            && self.has_own_colors()
            && !rules.lacks_pieces()
            && rules.players == 2
        {
            let (bottom, top) = (self.color(1 - top), self.color(top));
            points.push(format!(
                "Where sides matter, {bottom} sits at the bottom and {top} at the top, and forward is away from you."
            ));
        }
        points
    }

    /// `Black`, or `the first player` where colors have no owners.
    pub fn player(self, player: usize) -> String {
        if self.has_own_colors() { self.color(player) } else { self.seat(player) }
    }

    fn seat(self, seat: usize) -> String {
        let is_chaos = self.rules.chaos && seat + 1 == self.rules.players;
        SEATS.get(seat).filter(|_| !is_chaos).map_or("Chaos".to_owned(), |seat| format!("the {seat} player"))
    }

    pub fn who(self, who: Who) -> String {
        match who {
            Who::Player(player) => self.player(player),
            Who::Seat(seat) => self.seat(seat),
        }
    }
}
