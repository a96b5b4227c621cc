//! When a stalemate comes, and who wins it.

use crate::board::Directions;
use crate::language::english::{counted, extra_points, with_article, with_commas};
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{Cause, DEFAULT_TURN_LIMIT, Kinds, Lull, Measure, Phase, Ranking, StalemateOutcome};

impl Teller<'_> {
    pub fn causes(self, phase: &Phase) -> String {
        let mut causes = vec!["when nobody has a legal move left".to_owned()];
        let (mut limit, mut more, mut has_lull) = (DEFAULT_TURN_LIMIT, String::new(), false);
        for rule in &phase.stalemates {
            match rule.cause {
                Cause::RepeatedMove => {
                    let who = if phase.simultaneous { "a round repeats" } else { "a player repeats a move" };
                    causes.push(format!("when {who} on the same board"));
                }
                Cause::AllPass => causes.push("when all players pass in a row".into()),
                Cause::Turns(turns) => limit = turns,
                Cause::QuietTurns(turns) => {
                    causes.push(format!("after {} in a row without a capture", counted(turns, "turn")))
                }
                Cause::Occurs(times) => causes.push(format!("when the same position has stood {times} times")),
                Cause::CannotMove => causes.push("when a player begins a turn with no legal move".into()),
                Cause::Lull(lull) => {
                    has_lull |= lull.turns > 1;
                    match lull.draws {
                        true => more += &format!(" The game is drawn at once {}.", self.lull(lull)),
                        false => causes.push(self.lull(lull)),
                    }
                }
                Cause::If(ref test) => {
                    more += &format!(" A stalemate also comes after any player's move {}.", self.test(test));
                }
            }
        }
        let is_limited =
            has_lull || phase.turn_limit().or(phase.quiet_turn_limit()).is_some_and(|(turns, _)| turns > 1);
        let counting = if is_limited && !phase.simultaneous { " Each player's turn counts as one." } else { "" };
        let counts_positions = phase.stalemates.iter().any(|rule| matches!(rule.cause, Cause::Occurs(_)));
        let repetition = if phase.repetition_allowed() && !counts_positions { " Moves may be repeated." } else { "" };
        let last = if causes.len() > 1 { ", or" } else { " or" };
        format!(
            "A stalemate comes {}{last} after {}.{more}{counting}{repetition}",
            causes.join(", "),
            counted(with_commas(limit), "turn")
        )
    }

    fn lull(self, Lull { turns, captures, placements, moves_of, draws: _ }: Lull) -> String {
        let moves = match moves_of {
            Kinds::NONE => None,
            Kinds::ALL => Some("a move on the board".to_owned()),
            kinds => Some(format!("a move of {}", with_article(&self.any_of_kinds(kinds)))),
        };
        let events = [captures.then(|| "a capture".to_owned()), placements.then(|| "a placement".to_owned()), moves];
        format!("after {} in a row without {}", counted(turns, "turn"), listed(events.into_iter().flatten(), "or"))
    }

    pub fn outcome(self) -> Vec<String> {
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

    fn ranking(self, &Ranking { measure, most, wins, statement: _ }: &Ranking) -> String {
        let pick = |high, low| if most { high } else { low };
        let (amount, directions) = (pick("most", "fewest"), self.directions(Directions::ANY));
        let joined = |steps| format!(". A group is joined by steps {}", self.directions(steps));
        let (measure, note) = match measure {
            Measure::Finished => (format!("{amount} finished pieces"), String::new()),
            Measure::Roll => (format!("{amount} pips"), String::new()),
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
            Measure::Counter(counter) => (format!("{amount} {}", self.rules.counters[counter].name), String::new()),
            Measure::PiecesOn(kinds, region) => {
                let (noun, region) = self.pieces_on(kinds, region);
                (format!("{amount} {noun}s on {region}"), String::new())
            }
            Measure::Groups(steps) => (format!("{amount} groups"), joined(steps)),
            Measure::LargestGroup(steps) => (format!("{amount} pieces in their largest group"), joined(steps)),
            Measure::Cards(_) | Measure::Team(_) => (format!("{amount} {}", self.plural_of(measure)), String::new()),
            Measure::Boxes => (format!("{amount} boxes"), String::new()),
            Measure::Boards => (format!("{amount} small boards"), String::new()),
            Measure::Area => (
                format!("{} area", pick("most", "least")),
                ". Your area is your pieces and the empty spots that they alone enclose".to_owned(),
            ),
        };
        format!("whoever has the {measure} {}{note}", if wins { "wins" } else { "loses" })
    }
}
