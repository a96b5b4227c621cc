//! A comparison of variants as a table, as CSV and as a page.

mod csv;
mod page;

use unicode_width::UnicodeWidthStr;

use super::figures::played_by;
use super::table::table;
use super::{Medium, bullet, flow};
use crate::language::english::ordinal_word;
use crate::language::source::{capitalized, excerpt};
use crate::search::analysis::Report;
use crate::search::comparison::{Comparison, Row};
use crate::search::share;
pub(crate) use page::PAGE_START;

impl Comparison {
    /// The table and the findings. Names that leave it no room are listed above it.
    pub(crate) fn to_text(&self, medium: Medium) -> String {
        let (mut rows, width) = (self.cells(), medium.prose_width());
        let mut text = flow(self.caption().split(' '), " ", width) + "\n";
        if table(&rows).lines().any(|line| line.width() > medium.width) {
            for (number, row) in rows.iter_mut().enumerate().skip(1) {
                text += &format!("{number:>2}  {}\n", std::mem::replace(&mut row[0], format!("{number:>2}")));
            }
            text.push('\n');
        }
        text += &(table(&rows) + "\n");
        text.extend(self.findings().iter().map(|finding| bullet(finding, width)));
        text
    }

    /// What the table shows.
    pub(crate) fn caption(&self) -> String {
        let mut bots: Vec<&str> = self.rows.iter().map(|row| self.sample(&row.report).bot.as_str()).collect();
        bots.dedup();
        let who = if let [bot] = bots[..] { played_by(bot) } else { "by bots".to_owned() };
        let what = if self.is_by_scores { "in its mean score" } else { "in wins" };
        format!(
            "Games played {who}. The gap is how far the best seat is ahead of the worst {what}, with its error at 95%."
        )
    }

    /// The most seats that a variant has, that of Chaos aside.
    fn most_players(&self) -> usize {
        self.rows.iter().map(|row| row.report.players).max().unwrap_or(0)
    }

    /// The heads, and then a row for each variant. A column that would be empty is left out.
    pub(crate) fn cells(&self) -> Vec<Vec<String>> {
        type Column<'a> = (String, Box<dyn Fn(&Row) -> Option<String> + 'a>);
        fn column<'a>(head: &str, cell: impl Fn(&Row) -> Option<String> + 'a) -> Column<'a> {
            (head.to_owned(), Box::new(cell))
        }
        let percent = |part: f64| format!("{:.0}%", 100.0 * part);
        let part = move |row: &Row, count: u64| percent(share(count, self.sample(&row.report).games));
        let wins = |seat: usize| {
            let cell =
                move |row: &Row| (seat < row.report.players).then(|| part(row, self.sample(&row.report).wins[seat]));
            column(&capitalized(ordinal_word(seat)), cell)
        };
        let has_one_bot =
            self.rows.windows(2).all(|two| self.sample(&two[0].report).bot == self.sample(&two[1].report).bot);
        let mut columns = vec![
            column("Variant", |row| Some(excerpt(&row.name))),
            column("Bot", |row| (!has_one_bot).then(|| self.sample(&row.report).bot.clone())),
            column("Games", |row| Some(self.sample(&row.report).games.to_string())),
        ];
        columns.extend((0..self.most_players()).map(wins));
        columns.extend([
            column("Draws", |row| Some(part(row, self.sample(&row.report).draws))),
            column("Gap", |row| row.gap.map(|gap| format!("{} ± {}", self.figure(gap.size), self.figure(gap.error)))),
            column("Moves", |row| Some(format!("{:.1}", self.sample(&row.report).mean_length))),
            column("Luck", |row| row.report.luck().map(percent)),
            column("Perfect play", |row| perfect_play(&row.report)),
        ]);
        columns.retain(|(_, cell)| self.rows.iter().any(|row| cell(row).is_some()));
        let heads = columns.iter().map(|(head, _)| head.clone()).collect();
        let cells = |row| columns.iter().map(|(_, cell)| cell(row).unwrap_or_else(|| "-".to_owned())).collect();
        std::iter::once(heads).chain(self.rows.iter().map(cells)).collect()
    }
}

/// For whoever moves first.
fn perfect_play(report: &Report) -> Option<String> {
    report.value.clone().or_else(|| report.expected.map(|expected| format!("{expected:.3}")))
}
