//! A comparison for a spreadsheet.

use crate::language::source::clean;
use crate::search::comparison::{Comparison, Row};

impl Comparison {
    /// A line of heads, and one for each variant. What a variant lacks is left empty.
    pub(crate) fn to_csv(&self) -> String {
        let all: Vec<_> = self.rows.iter().map(|row| self.fields(row)).collect();
        let heads =
            all.first().map(|fields| fields.iter().map(|(head, _)| head.as_str()).collect::<Vec<_>>().join(","));
        let lines = all.iter().map(|fields| {
            fields.iter().map(|(_, value)| value.as_deref().unwrap_or_default()).collect::<Vec<_>>().join(",")
        });
        heads.into_iter().chain(lines).map(|line| line + "\n").collect()
    }

    fn fields(&self, row: &Row) -> Vec<(String, Option<String>)> {
        fn field(head: &str, value: Option<impl ToString>) -> (String, Option<String>) {
            (head.to_owned(), value.map(|value| value.to_string()))
        }
        let (report, sample, study) = (&row.report, self.sample(&row.report), row.report.study.as_ref());
        let seats = || (0..self.most_players()).map(|seat| (seat + 1, (seat < report.players).then_some(seat)));
        let mut fields = vec![
            field("variant", Some(quoted(&row.name))),
            field("bot", Some(quoted(&sample.bot))),
            field("games", Some(sample.games)),
        ];
        fields
            .extend(seats().map(|(number, seat)| field(&format!("wins_{number}"), seat.map(|seat| sample.wins[seat]))));
        fields.push(field("draws", Some(sample.draws)));
        let score = |seat: Option<usize>| sample.scores.as_ref().zip(seat).map(|(scores, seat)| scores[seat]);
        fields.extend(seats().map(|(number, seat)| field(&format!("score_{number}"), score(seat))));
        fields.extend([
            field("gap", row.gap.map(|gap| gap.size)),
            field("gap_error", row.gap.map(|gap| gap.error)),
            field("fairest", Some(row.is_fairest)),
            field("may_be_fairest", Some(row.may_be_fairest)),
            field("mean_length", Some(sample.mean_length)),
            field("mean_branching", Some(sample.mean_branching)),
            field("mean_margin", study.and_then(|it| it.margins.as_ref()).map(|it| it.mean)),
            field("half_time_lost", study.and_then(|it| it.half_time.as_ref()).map(|it| it.lost)),
            field("value", report.value()),
            field("expected", report.expected()),
            field("luck", report.luck()),
            field("seed", Some(report.seed())),
        ]);
        fields
    }
}

/// Text as one field. What a spreadsheet would take for a formula gets an apostrophe first.
fn quoted(text: &str) -> String {
    let text = clean(text);
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
