//! The standings of a match, as text.

use std::iter::once;

use super::table::table;
use crate::engine::Game;
use crate::language::english::{counted, ordinal_word};
use crate::language::source::{capitalized, excerpt};
use crate::search::length::what_the_rules_allow;
use crate::search::{Meeting, Standings};

/// What to call the bot at a place in the list. Those of one name are told apart by their places.
pub(crate) fn entrant_name(bots: &[String], place: usize) -> String {
    let (name, is_shared) = (excerpt(&bots[place]), bots.iter().filter(|&other| *other == bots[place]).count() > 1);
    if is_shared { format!("{name} ({})", place + 1) } else { name }
}

impl Standings {
    pub(crate) fn to_text(&self, game: &Game, bots: &[String]) -> String {
        let mut text = format!("{}: {}", game.title(), counted(self.games, "game"));
        text +=
            &if self.games < self.planned { format!(" of {} (interrupted)\n", self.planned) } else { "\n".to_owned() };
        if self.games == 0 {
            return text;
        }
        let names: Vec<String> = (0..bots.len()).map(|place| entrant_name(bots, place)).collect();
        text += &format!("\n{}", self.results(&names));
        if self.unfinished > 0 {
            let (games, cause) = (counted(self.unfinished, "game"), what_the_rules_allow(game));
            text += &format!("\nThe draws include {games} that took too long to finish: {cause}.\n");
        }
        let takings = names.iter().zip(&self.entrants).filter_map(|(name, standing)| {
            let (mean, error) = standing.takings.estimate()?;
            Some(vec![name.clone(), format!("{mean:>+7.2} ± {error:.2}")])
        });
        text += &section(
            "What the game is played for, in the mean, with its error at 95%:",
            &table(&takings.collect::<Vec<_>>()),
        );
        if self.seats() > 1 {
            text += &section("Wins by seat:", &self.by_seat(&names));
            text +=
                &section("Score of each bot against each other, by their places in the list:", &self.crossed(&names));
            text += &section("Elo difference, with its error at 95%:", &self.ratings(&names));
        }
        text
    }

    fn results(&self, names: &[String]) -> String {
        let (has_rivals, has_forfeits) = (self.seats() > 1, self.entrants.iter().any(|standing| standing.forfeits > 0));
        let heads = ["Bot", "  Wins", " Draws", "Losses"].into_iter().chain(has_rivals.then_some(" Score"));
        let rows = names.iter().zip(&self.entrants).map(|(name, it)| {
            let counts = [it.all_wins(), it.draws, it.losses].map(|count| count.to_string());
            let score = has_rivals.then(|| format!("{:.1}%", 100.0 * it.score.mean()));
            let forfeits = (has_forfeits && it.forfeits > 0).then(|| format!("({} forfeited)", it.forfeits));
            once(name.clone()).chain(counts).chain(score).chain(forfeits).collect()
        });
        table(&once(heads.map(str::to_owned).collect()).chain(rows).collect::<Vec<_>>())
    }

    fn by_seat(&self, names: &[String]) -> String {
        let row = |name: &str, wins: &[u64]| once(name.to_owned()).chain(wins.iter().map(u64::to_string)).collect();
        let heads = once(String::new()).chain((0..self.seats()).map(|seat| capitalized(ordinal_word(seat)))).collect();
        let rows = names.iter().zip(&self.entrants).map(|(name, standing)| row(name, &standing.wins));
        table(&once(heads).chain(rows).chain([row("All", &self.seat_wins())]).collect::<Vec<_>>())
    }

    /// Two bots need none.
    fn crossed(&self, names: &[String]) -> String {
        let cell = |own: usize, other: usize| {
            let mean = |meeting: &Meeting| if own < other { meeting.score.mean() } else { 1.0 - meeting.score.mean() };
            self.meetings
                .get(&[own.min(other), own.max(other)])
                .map_or("-".to_owned(), |it| format!("{:.1}%", 100.0 * mean(it)))
        };
        let heads = once(String::new()).chain((1..=names.len()).map(|place| place.to_string())).collect();
        let row = |own: usize| {
            once(format!("{} {}", own + 1, names[own])).chain((0..names.len()).map(|other| cell(own, other))).collect()
        };
        if names.len() > 2 {
            table(&once(heads).chain((0..names.len()).map(row)).collect::<Vec<_>>())
        } else {
            String::new()
        }
    }

    fn ratings(&self, names: &[String]) -> String {
        let (rated, rival) = if let [_, other] = names { (1, other.as_str()) } else { (names.len(), "its rivals") };
        let lines =
            names.iter().zip(&self.entrants).take(rated).filter(|(_, it)| it.games > 0).map(|(name, standing)| {
                let (elo, error) = standing.score.elo();
                let remark = if elo.abs() <= error { " (too close to call)" } else { "" };
                format!("{name} is {elo:+} ± {error} against {rival}{remark}\n")
            });
        lines.collect()
    }
}

/// Nothing, if it has no lines.
fn section(title: &str, lines: &str) -> String {
    if lines.is_empty() {
        String::new()
    } else {
        format!("\n{title}\n{}", lines.lines().map(|line| format!("  {line}\n")).collect::<String>())
    }
}
