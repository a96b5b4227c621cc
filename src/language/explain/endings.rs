//! How a game or a phase ends, and who wins.

use super::Teller;
use crate::board::Directions;
use crate::language::english::{counted, extra_points, with_article, with_commas};
use crate::language::source::listed;
use crate::rules::{
    Check, Condition, DEFAULT_TURN_LIMIT, Measure, Ownership, Phase, Ranking, Row, Ruling, StalemateOutcome,
};

impl Teller<'_> {
    pub(super) fn ending(self, phase: &Phase, index: usize) -> Vec<String> {
        let is_last = index + 1 == self.rules.phases.len();
        let mut points: Vec<String> = phase.checks.iter().map(|check| self.check(check, is_last)).collect();
        if phase.simultaneous && !points.is_empty() {
            points.push("If a round brings that about for every player at once, it is a draw, unless the rule names the winner.".into());
        }
        if phase.checks.iter().filter(|check| check.condition != Condition::NoLegalMove).count() > 1 {
            points.push("If a move brings about several of these, the one that is listed first decides.".into());
        }
        points.push(self.causes(phase));
        if is_last {
            points.extend(self.outcome());
        } else {
            points.push(format!("A stalemate does not end the game here, but begins phase {}.", index + 2));
        }
        points
    }

    fn check(self, check: &Check, is_last_phase: bool) -> String {
        let ruling = match check.ruling {
            Ruling::Wins => "you win".to_owned(),
            Ruling::Loses if self.rules.players > 2 && !self.rules.partners => {
                "you lose, and all the others win".to_owned()
            }
            Ruling::Loses => "you lose".to_owned(),
            Ruling::Draws => "the game is drawn".to_owned(),
            Ruling::WinsFor(who) => format!("{} wins, no matter who brought it about", self.who(who)),
        };
        let whose = check.only_for.map(|player| format!("For {} only: ", self.player(player))).unwrap_or_default();
        let yields = check.condition == Condition::NoLegalMove && !check.in_phase && !is_last_phase;
        let exception = if yields { ", unless a stalemate is about to begin the next phase" } else { "" };
        let word = if whose.is_empty() { "If" } else { "if" };
        format!(
            "{whose}{word} {}, {ruling}{exception}.",
            Self { player: check.only_for, ..self }.condition(&check.condition)
        )
    }

    fn condition(self, condition: &Condition) -> String {
        let (has_own, name) = (self.has_own_colors(), |piece: usize| self.rules.pieces[piece].name.as_str());
        let (of_yours, alike) = match self.rules.ownership {
            Ownership::Assigned => (" of yours", "your pieces"),
            Ownership::Shared => ("", "pieces"),
            Ownership::Chosen => ("", "pieces of one color"),
        };
        match condition {
            Condition::Row(row) => self.row(row, alike),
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
        }
    }

    fn row(self, row: &Row, alike: &str) -> String {
        let length = if row.exactly { format!("exactly {}", row.length) } else { format!("{} or more", row.length) };
        let pieces = match (row.same_shape, self.has_own_colors()) {
            (true, true) => "of your pieces, all of one kind,",
            (true, false) => "pieces of one kind",
            (false, true) => "of your pieces",
            (false, false) => alike,
        };
        format!("{length} {pieces} stand in an unbroken row {}", self.directions(row.directions))
    }

    fn causes(self, phase: &Phase) -> String {
        let mut causes = vec!["when nobody has a legal move left".to_owned()];
        if !phase.repetition_allowed() {
            let who = if phase.simultaneous { "a round repeats" } else { "a player repeats a move" };
            causes.push(format!("when {who} on the same board"));
        }
        causes.extend(phase.stalemate_when_all_pass().map(|_| "when all players pass in a row".to_owned()));
        let quiet = phase.quiet_turn_limit().map(|(turns, _)| counted(turns, "turn"));
        causes.extend(quiet.map(|turns| format!("after {turns} in a row without a capture")));
        let limit = phase.turn_limit().map_or(DEFAULT_TURN_LIMIT, |(turns, _)| turns);
        let is_limited = phase.turn_limit().or(phase.quiet_turn_limit()).is_some_and(|(turns, _)| turns > 1);
        let counting = if is_limited && !phase.simultaneous { " Each player's turn counts as one." } else { "" };
        let repetition = if phase.repetition_allowed() { " Moves may be repeated." } else { "" };
        let last = if causes.len() > 1 { ", or" } else { " or" };
        format!(
            "A stalemate comes {}{last} after {}.{counting}{repetition}",
            causes.join(", "),
            counted(with_commas(limit), "turn")
        )
    }

    fn outcome(self) -> Vec<String> {
        let rules = self.rules;
        let (mut points, mut when) = (Vec::new(), "At a stalemate");
        for ranking in &rules.rankings {
            points.push(format!("{when}, {}.", self.ranking(ranking)));
            when = "If all are level on that";
        }
        for (color, &extra) in rules.extra_points.iter().enumerate().filter(|&(_, &extra)| extra != 0) {
            points.push(format!("In each such count, {} gets {}.", self.color(color), extra_points(extra)));
        }
        if rules.partners && !rules.rankings.is_empty() {
            points.push("Partners add their counts together.".into());
        }
        let last = |verb: &str| format!("the last player who placed or moved a piece {verb}");
        let outcome = match rules.stalemate.map_or(StalemateOutcome::Draws, |(outcome, _)| outcome) {
            StalemateOutcome::Draws => "the game is drawn".to_owned(),
            StalemateOutcome::WinsFor(who) => format!("{} wins", self.who(who)),
            StalemateOutcome::LastToMoveWins => last("wins"),
            StalemateOutcome::LastToMoveLoses => last("loses"),
            StalemateOutcome::AllWin => "all players win".to_owned(),
            StalemateOutcome::AllLose => "all players lose".to_owned(),
        };
        points.push(format!("{when}, {outcome}."));
        points
    }

    fn ranking(self, ranking: &Ranking) -> String {
        let pick = |most, least| if ranking.most { most } else { least };
        let (amount, directions) = (pick("most", "fewest"), self.directions(Directions::ANY));
        let (measure, note) = match ranking.measure {
            Measure::Pieces(None) => (format!("{amount} pieces on the board"), String::new()),
            Measure::Pieces(Some(piece)) => {
                (format!("{amount} {} pieces on the board", self.rules.pieces[piece].name), String::new())
            }
            Measure::Captures => (format!("{amount} captures"), String::new()),
            Measure::LongestRow => (
                format!("{} best row", pick("longest", "shortest")),
                format!(". Your best row is your longest unbroken one {directions}"),
            ),
            Measure::RowsOf(length) => {
                (format!("{amount} rows of {length}"), format!(". Rows run {directions}, and may overlap"))
            }
            Measure::Area => (
                format!("{} area", pick("most", "least")),
                ". Your area is your pieces and the empty spots that they alone enclose".to_owned(),
            ),
        };
        format!("whoever has the {measure} {}{note}", if ranking.wins { "wins" } else { "loses" })
    }
}
