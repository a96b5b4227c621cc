//! A comparison as one HTML page, which has no script and needs no other file.

use crate::draw::markup::escaped;
use crate::language::english::ordinal_word;
use crate::language::source::capitalized;
use crate::search::analysis::Sample;
use crate::search::comparison::{Comparison, Row};
use crate::search::share;

/// How every such page begins.
pub(crate) const PAGE_START: &str = "<!doctype html>\n<!-- Written by redscience compare -->\n";
const STYLE: &str = include_str!("page.css");

impl Comparison {
    pub(crate) fn to_html(&self) -> String {
        let findings: String = self.findings().iter().map(|it| format!("<li>{}</li>", with_code(it))).collect();
        let results = |title: &str, sample: fn(&Row) -> Option<&Sample>| {
            self.plot(title, &self.legend(), |row| {
                sample(row).filter(|it| it.games > 0).map(|it| outcomes(it, row.report.players))
            })
        };
        let is_random = self.rows.iter().all(|row| row.report.main.bot == "random");
        let body = [
            format!("<ul>{findings}</ul>\n{}", self.html_table()),
            self.gaps(),
            results("Who wins between bots", |row| row.report.self_play.as_ref()),
            results(if is_random { "Who wins at random" } else { "Who wins the main sample" }, |row| {
                Some(&row.report.main)
            }),
            self.lengths(),
            self.details(),
        ];
        format!(
            "{PAGE_START}<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>Variants compared</title>\n<style>\n{STYLE}</style>\n<main>\n<h1>Variants compared</h1>\n{}</main>\n</html>\n",
            body.concat()
        )
    }

    fn html_table(&self) -> String {
        let line = |(index, cells): (usize, &Vec<String>)| {
            let tag = |column: usize| if index == 0 || column == 0 { "th" } else { "td" };
            let cells =
                cells.iter().enumerate().map(|(column, cell)| format!("<{0}>{1}</{0}>", tag(column), escaped(cell)));
            let is_fairest = index.checked_sub(1).is_some_and(|at| self.rows[at].is_fairest);
            format!("<tr{}>{}</tr>\n", if is_fairest { " class=\"fairest\"" } else { "" }, cells.collect::<String>())
        };
        let lines: String = self.cells().iter().enumerate().map(line).collect();
        format!(
            "<div class=\"wide\"><table>\n{lines}</table></div>\n<p class=\"note\">{}</p>\n",
            escaped(&self.caption())
        )
    }

    /// A line for each variant that has something to show, if any has.
    fn plot(&self, title: &str, note: &str, draw: impl Fn(&Row) -> Option<String>) -> String {
        let line = |row: &Row| Some(format!("<dt>{}</dt><dd>{}</dd>\n", escaped(&row.name), draw(row)?));
        match self.rows.iter().filter_map(line).collect::<String>() {
            lines if lines.is_empty() => lines,
            lines => format!("<h2>{title}</h2>\n<dl>\n{lines}</dl>\n<p class=\"note\">{note}</p>\n"),
        }
    }

    fn legend(&self) -> String {
        let key = |seat| format!("<b class=\"key seat{seat}\"></b>{} player ", capitalized(ordinal_word(seat)));
        (0..self.most_players()).map(key).collect::<String>() + "<b class=\"key draw\"></b>Draw"
    }

    fn gaps(&self) -> String {
        let end = self.rows.iter().filter_map(|row| row.gap).map(|gap| gap.size + gap.error).fold(1e-6, f64::max);
        let note = "Shorter is fairer. The whiskers span the error at 95%.";
        self.plot("The gap between the best seat and the worst", note, |row| {
            let gap = row.gap?;
            let (low, high) = ((gap.size - gap.error).max(0.0) / end, (gap.size + gap.error) / end);
            Some(format!(
                "<div class=\"track\"><span class=\"{}\" style=\"width:{}\"></span><i style=\"left:{};width:{}\"></i></div>{}",
                if row.may_be_fairest { "seat0" } else { "draw" },
                length(gap.size / end),
                length(low),
                length(high - low),
                self.figure(gap.size)
            ))
        })
    }

    /// Histograms on one scale.
    fn lengths(&self) -> String {
        let bins = || self.rows.iter().flat_map(|row| &self.sample(&row.report).lengths);
        let (Some(first), Some(last)) = (bins().map(|bin| bin.from).min(), bins().map(|bin| bin.to).max()) else {
            return String::new();
        };
        let note = format!("From {first} to {last} moves, with the mean of each.");
        self.plot("How long games last", &note, |row| {
            let sample = self.sample(&row.report);
            let densities = || sample.lengths.iter().map(|bin| share(bin.games, bin.to + 1 - bin.from));
            let most = densities().reduce(f64::max)?;
            let columns = sample.lengths.iter().zip(densities()).map(|(bin, density)| {
                let [left, width] = [bin.from - first, bin.to + 1 - bin.from].map(|moves| length(share(moves, last + 1 - first)));
                let (height, part) = (length(density / most), length(share(bin.games, sample.games)));
                format!(
                    "<span class=\"seat0\" style=\"left:{left};width:{width};height:{height}\" title=\"{} to {} moves: {part}\"></span>",
                    bin.from, bin.to
                )
            });
            Some(format!("<div class=\"histogram\">{}</div>{:.1}", columns.collect::<String>(), sample.mean_length))
        })
    }

    fn details(&self) -> String {
        let of = |row: &Row| {
            let findings: String =
                row.report.findings().iter().map(|it| format!("<li>{}</li>", with_code(it))).collect();
            format!("<details><summary>{}</summary><ul>{findings}</ul></details>\n", escaped(&row.name))
        };
        format!("<h2>Findings on each</h2>\n{}", self.rows.iter().map(of).collect::<String>())
    }
}

/// One bar in parts. Where seats can win together, the parts shrink to fit.
fn outcomes(sample: &Sample, players: usize) -> String {
    let wins = sample.wins.iter().take(players).enumerate().map(|(seat, &wins)| (format!("seat{seat}"), wins));
    let parts =
        wins.chain([("draw".to_owned(), sample.draws)]).filter(|&(_, count)| count > 0).map(|(class, count)| {
            let part = share(count, sample.games);
            let label = if part < 0.08 { String::new() } else { format!("{:.0}%", 100.0 * part) };
            format!("<span class=\"{class}\" style=\"width:{0}\" title=\"{0}\">{label}</span>", length(part))
        });
    format!("<div class=\"track\">{}</div>{}", parts.collect::<String>(), sample.games)
}

fn length(part: f64) -> String {
    format!("{:.1}%", 100.0 * part)
}

/// A sentence, with what it has in backticks set as code.
fn with_code(text: &str) -> String {
    let set = |(index, part)| if index % 2 == 1 { format!("<code>{}</code>", escaped(part)) } else { escaped(part) };
    text.split('`').enumerate().map(set).collect()
}
