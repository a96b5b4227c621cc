//! What ends a game at once, and who wins.

use crate::language::english::{counted, with_article};
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{Check, Condition, Ownership, Phase, Row, Ruling};

impl Teller<'_> {
    pub fn checks(self, phase: &Phase, is_last: bool) -> Vec<String> {
        let mut points: Vec<String> = phase.checks.iter().map(|check| self.check(check, is_last)).collect();
        if phase.simultaneous && !points.is_empty() {
            points.push("If a round brings that about for every player at once, it is a draw, unless the rule names the winner.".into());
        }
        if phase.checks.iter().filter(|check| !check.condition.is_about_being_stuck()).count() > 1 {
            points.push("If a move brings about several of these, the one that is listed first decides.".into());
        }
        points
    }

    fn check(self, check: &Check, is_last_phase: bool) -> String {
        let &Check { ref condition, ruling, only_for, in_phase, statement: _ } = check;
        let ruling = match ruling {
            Ruling::Wins => "you win".to_owned(),
            Ruling::Loses if self.rules.players > 2 && !self.rules.partners => {
                "you lose, and all the others win".to_owned()
            }
            Ruling::Loses => "you lose".to_owned(),
            Ruling::Out if self.rules.players > 2 => {
                let pieces = if self.rules.clears_who_is_out { "" } else { "your pieces stay, " };
                format!("you are out: {pieces}the rest play on, and the last one left wins")
            }
            Ruling::Out => "you are out, and lose".to_owned(),
            Ruling::Draws => "the game is drawn".to_owned(),
            Ruling::WinsFor(who) => format!("{} wins, no matter who brought it about", self.who(who)),
        };
        let whose = only_for.map(|player| format!("For {} only: ", self.player(player))).unwrap_or_default();
        let yields = condition.is_about_being_stuck() && !in_phase && !is_last_phase;
        let exception = if yields { ", unless a stalemate is about to begin the next phase" } else { "" };
        let word = if whose.is_empty() { "If" } else { "if" };
        format!("{whose}{word} {}, {ruling}{exception}.", Self { player: only_for, ..self }.condition(condition))
    }

    fn condition(self, condition: &Condition) -> String {
        let (has_own, name) = (self.has_own_colors(), |piece: usize| self.rules.pieces[piece].name.as_str());
        let (of_yours, alike) = (if has_own { " of yours" } else { "" }, self.alike());
        match condition {
            Condition::AllFinished => "all your pieces have finished".into(),
            Condition::Row(row) => self.row(row),
            Condition::BoardsInARow(length) => {
                format!("you have claimed {} in a straight row", counted(length, "small board"))
            }
            Condition::Group { goal, directions } => self.group(goal, *directions, alike),
            Condition::Connect { items, directions } => {
                let items: Vec<String> = items.iter().map(|item| self.region(item, "or")).collect();
                let holds_a_list = items.iter().any(|item| item.contains(" or "));
                let items = if holds_a_list { items.join("; and ") } else { listed(items, "and") };
                format!("a chain of {alike} joins {items}, by steps {}", self.directions(*directions))
            }
            Condition::Reach { region, piece } => {
                format!(
                    "{}{of_yours} stands on {}",
                    with_article(piece.map_or("piece", name)),
                    self.region(region, "or")
                )
            }
            Condition::Fill(region) => format!("{alike} fill {}", self.region(region, "and")),
            Condition::Form(pattern) => {
                format!("{alike} form {} anywhere, turned or mirrored as you like", self.pattern(pattern))
            }
            Condition::Holds(test) if test.negated => format!("it is not so that {}", self.facts(test)),
            Condition::Holds(test) => self.facts(test),
            Condition::Captured(count) => format!("you have captured {} or more", counted(count, "piece")),
            Condition::Fewer { than, piece, on_board_only } => {
                let noun = piece.map_or("piece", name);
                let few = if *than == 1 { format!("no {noun}") } else { format!("fewer than {}", counted(than, noun)) };
                let place = match (on_board_only, than) {
                    (true, _) => "on the board",
                    (false, 1) => "on the board or in reserve",
                    (false, _) => "on the board and in reserve together",
                };
                format!("{} {few} {place}", if has_own { "you have" } else { "your move leaves" })
            }
            Condition::NoLegalMove => "you have no legal move when your turn begins".into(),
            Condition::Checkmated => "you are in check and have no legal move when your turn begins".into(),
        }
    }

    /// The pieces that count together for a player.
    fn alike(self) -> &'static str {
        match self.rules.ownership {
            Ownership::Assigned => "your pieces",
            Ownership::Shared => "pieces",
            Ownership::Chosen => "pieces of one color",
        }
    }

    pub fn row(self, &Row { length, exactly, same_shape, directions }: &Row) -> String {
        let length = if exactly { format!("exactly {length}") } else { format!("{length} or more") };
        let pieces = match (same_shape, self.has_own_colors()) {
            (true, true) => "of your pieces, all of one kind,",
            (true, false) => "pieces of one kind",
            (false, true) => "of your pieces",
            (false, false) => self.alike(),
        };
        format!("{length} {pieces} stand in an unbroken row {}", self.directions(directions))
    }
}
