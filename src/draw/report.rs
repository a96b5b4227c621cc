//! The report of an analysis, as text.

mod study;

use std::collections::BTreeMap;

use anstyle::Style;

use super::figures::{bar, between, counted, percent, played_by};
use super::{Medium, flow, picture};
use crate::board::Spot;
use crate::engine::{Game, State};
use crate::language::source::{capitalized, clean, excerpt};
use crate::scene::Scene;
use crate::search::analysis::{EndingCount, FirstMove, Report, Sample, seat_name};
use crate::search::share;

/// How many of the best and of the worst first moves are named.
const MOVES_NAMED: usize = 6;

impl Report {
    /// The report as `redscience analyze` prints it, without color. `game` is the game that was analyzed.
    pub fn to_text(&self, game: &Game) -> String {
        self.render(game, Medium::PLAIN)
    }

    pub(crate) fn render(&self, game: &Game, medium: Medium) -> String {
        let mut page = Page { text: String::new(), report: self, game, medium };
        page.heading(&format!("{}{}", game.title(), if self.interrupted { " (interrupted)" } else { "" }));
        page.results(&self.main);
        self.self_play.iter().for_each(|sample| page.results(sample));
        page.lengths();
        page.endings();
        self.study.iter().for_each(|study| page.study(study));
        page.first_moves();
        page.ladder();
        page.heading("Findings");
        self.findings.iter().for_each(|finding| page.paragraph("- ", finding));
        page.text
    }
}

struct Page<'a> {
    text: String,
    report: &'a Report,
    game: &'a Game,
    medium: Medium,
}

impl Page<'_> {
    fn heading(&mut self, title: &str) {
        let style = if self.medium.color { Style::new().bold() } else { Style::new() };
        self.text += &format!("{}{style}{}{style:#}\n", if self.text.is_empty() { "" } else { "\n" }, clean(title));
    }

    fn line(&mut self, line: &str) {
        self.text += &format!("  {}\n", line.trim_end());
    }

    /// Wraps a text, with `lead` before its first line and as much space before the others.
    fn paragraph(&mut self, lead: &str, text: &str) {
        let (indent, text) = (" ".repeat(lead.len()), clean(text));
        let width = self.medium.prose_width().saturating_sub(lead.len() + 2);
        for (index, line) in flow(text.split(' '), " ", width).lines().enumerate() {
            self.line(&format!("{}{line}", if index == 0 { lead } else { &indent }));
        }
    }

    /// The start, with these labels on its spots.
    fn board(&mut self, labels: impl IntoIterator<Item = (Spot, String)>) {
        let medium = Medium { width: self.medium.width.saturating_sub(2), ..self.medium };
        picture(&Scene::of(&self.game.start().revealed()).labels(labels), medium)
            .lines()
            .for_each(|line| self.line(line));
    }

    fn results(&mut self, sample: &Sample) {
        let who = played_by(&sample.bot);
        self.heading(&format!("{} played {who}, with 95% intervals", counted(sample.games, "game")));
        if sample.games == 0 {
            return;
        }
        let start = self.game.start();
        let name = |seat: usize| {
            let name = capitalized(seat_name(self.game, seat).trim_start_matches("the "));
            // After a swap a seat has the other color.
            match start.color_of(seat).filter(|_| !self.game.has_swap()) {
                Some(color) => format!("{name} ({}) wins", capitalized(self.game.color_names()[color])),
                None => format!("{name} wins"),
            }
        };
        let wins = sample.wins.iter().zip(&sample.win_intervals).enumerate();
        let mut rows: Vec<_> = wins.map(|(seat, (&wins, &interval))| (name(seat), wins, interval)).collect();
        rows.push(("Draws".to_owned(), sample.draws, sample.draw_interval));
        let width = rows.iter().map(|(name, ..)| name.len()).max().unwrap_or(0);
        for (name, count, interval) in rows {
            let part = share(count, sample.games);
            self.line(&format!("{name:width$}  {}  {}  {}", percent(part), between(interval), bar(part)));
        }
        if sample.unfinished > 0 {
            self.line(&format!(
                "The draws include {} that took too long to finish.",
                counted(sample.unfinished, "game")
            ));
        }
    }

    fn lengths(&mut self) {
        let Sample { lengths, games, mean_length, mean_branching, .. } = &self.report.main;
        let Some(most) = lengths.iter().map(|bin| bin.games).max() else { return };
        self.heading(&format!("Length: {mean_length:.1} moves on average, with {mean_branching:.1} to choose from"));
        let label = |from: u64, to: u64| if from == to { from.to_string() } else { format!("{from}-{to}") };
        let width = lengths.iter().map(|bin| label(bin.from, bin.to).len()).max().unwrap_or(0);
        for bin in lengths {
            let (label, part) = (label(bin.from, bin.to), percent(share(bin.games, *games)));
            self.line(&format!("{label:>width$} moves  {part}  {}", bar(share(bin.games, most))));
        }
    }

    fn endings(&mut self) {
        let main = &self.report.main;
        for (title, counts) in
            [("What ended the games", &main.ending_rules), ("What caused stalemates", &main.stalemates)]
        {
            if main.games > 0 && !counts.is_empty() {
                self.heading(title);
                counts.iter().for_each(|count| self.ending(count, main.games));
            }
        }
    }

    fn ending(&mut self, count: &EndingCount, games: u64) {
        let part = match share(count.games, games) {
            0.0 => " never".to_owned(),
            ..0.0005 => " <0.1%".to_owned(),
            part => percent(part),
        };
        let line = if count.line == 0 { String::new() } else { format!(" (line {})", count.line) };
        self.paragraph(&format!("{part}  "), &format!("{}{line}", excerpt(&count.text)));
    }

    fn first_moves(&mut self) {
        let (report, start) = (self.report, self.game.start());
        let Some(games) = report.first_moves.iter().map(|first_move| first_move.games).min() else { return };
        self.heading(&format!("First moves: the score in percent, from {} each", counted(games, "random game")));
        let (clear, distinct) = (report.best_and_worst(), Vec::from_iter(report.distinct_first_moves()));
        let [best, worst] = clear.clone().unwrap_or_else(|| match distinct[..] {
            [best, .., worst] if best.score > worst.score => [vec![best], vec![worst]],
            _ => Default::default(),
        });
        let labels = labels(report, &start, [&best, &worst]);
        if !labels.is_empty() {
            self.board(labels);
        }
        let scored = |first_move: &&FirstMove| format!("{} ({:.0}%)", first_move.notation, 100.0 * first_move.score);
        if !best.is_empty() {
            self.paragraph("Best (+):  ", &some_of(best.iter().map(scored)));
            self.paragraph("Worst (-): ", &some_of(worst.iter().map(scored)));
        }
        if distinct.len() < report.first_moves.len() {
            self.line("Moves that are mirror images of each other count as one.");
        }
        if clear.is_none() && distinct.len() > 1 {
            self.line("No first move is clearly better than another: any difference may be luck.");
        }
        for (value, lead) in [("win", "Sure wins:   "), ("draw", "Sure draws:  "), ("loss", "Sure losses: ")] {
            let moves = distinct.iter().filter(|first_move| first_move.value.as_deref() == Some(value));
            match moves.map(|first_move| first_move.notation.clone()).collect::<Vec<_>>() {
                moves if moves.is_empty() => {}
                moves if moves.len() == distinct.len() => self.line(&format!("With perfect play each is a {value}.")),
                moves => self.paragraph(lead, &some_of(moves.into_iter())),
            }
        }
        let legal = start.legal_moves().len();
        if report.first_moves.len() + 1 < legal {
            self.line(&format!("Only {} of the {legal} first moves were tried.", report.first_moves.len()));
        }
    }

    fn ladder(&mut self) {
        if !self.report.ladder.is_empty() {
            self.heading("Ladder: the score of each bot against the one before it");
        }
        for rung in &self.report.ladder {
            let (pair, score) = (clean(&format!("{} vs {}", rung.bot, rung.against)), percent(rung.score));
            let elo = format!("{:+} ± {}", rung.elo, rung.elo_error);
            self.line(&format!(
                "{pair:21}  {score}  {}  Elo {elo:11}  {}",
                between(rung.interval),
                counted(rung.games, "game")
            ));
        }
    }
}

/// A score for the target of each first move. Where moves share one, the best or the worst of all has the say.
fn labels(report: &Report, start: &State, [best, worst]: [&[&FirstMove]; 2]) -> BTreeMap<Spot, String> {
    let moves = || report.first_moves.iter().rev();
    let is_among = |first_move: &FirstMove, some: &[&FirstMove]| {
        some.iter().any(|other| other.notation == *first_move.same_as.as_ref().unwrap_or(&first_move.notation))
    };
    let plain = moves().map(|first_move| (first_move, ""));
    let worst = moves().rev().filter(|first_move| is_among(first_move, worst)).map(|first_move| (first_move, "-"));
    let best = moves().filter(|first_move| is_among(first_move, best)).map(|first_move| (first_move, "+"));
    let label = |(first_move, mark): (&FirstMove, &str)| {
        let chosen = start.parse_move(&first_move.notation).ok().filter(|chosen| chosen.arrives())?;
        Some((chosen.to(), format!("{:.0}{mark}", 100.0 * first_move.score)))
    };
    plain.chain(worst).chain(best).filter_map(label).collect()
}

fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MOVES_NAMED);
    let named = items.take(MOVES_NAMED).collect::<Vec<_>>().join(", ");
    if more == 0 { named } else { format!("{named} and {more} more") }
}
