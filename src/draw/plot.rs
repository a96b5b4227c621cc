//! A curve in a terminal.

const ROWS: i64 = 8;
const MOST_COLUMNS: usize = 49;

/// Plots a curve from the origin through these points, whose first numbers rise. The axes are labelled with the units.
pub(crate) fn plot(points: &[(f64, i64)], unit_up: &str, unit_across: &str, width: usize) -> String {
    let (low, high) = points.iter().fold((0, 0), |(low, high), &(_, height)| (height.min(low), height.max(high)));
    let mut steps = (1..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|&step| step * ROWS >= high - low).unwrap_or(i64::MAX);
    let row_of = |height: f64| (height / step as f64).round() as i64;
    let rows = row_of(low as f64)..=row_of(high as f64);
    let margin = rows.clone().map(|row| (row * step).to_string().len()).max().unwrap_or(0).max(unit_up.len());
    let (columns, end) =
        (width.saturating_sub(margin + 3).clamp(9, MOST_COLUMNS), points.last().map_or(0.0, |it| it.0));

    let (mut marks, mut before) = (vec![(0, '·')], 0.0);
    for &(across, height) in points {
        let (from, to) = (marks.len() - 1, (across / end * (columns - 1) as f64).round() as usize);
        let between = |column: usize| before + (height as f64 - before) * (column - from) as f64 / (to - from) as f64;
        marks.extend((from + 1..to).map(|column| (row_of(between(column)), '·')));
        marks.truncate(to);
        marks.push((row_of(height as f64), '●'));
        before = height as f64;
    }
    let mut text = format!("{unit_up:>margin$}\n");
    for row in rows.rev() {
        let curve: String = marks.iter().map(|&(at, mark)| if at == row { mark } else { ' ' }).collect();
        text += format!("{:>margin$} ┤{curve}", row * step).trim_end();
        text.push('\n');
    }
    let last = format!("{end:.*} {unit_across}", usize::from(end < 10.0));
    text + &format!("{:margin$} └{}\n{:margin$}  0{last:>rest$}\n", "", "─".repeat(columns), "", rest = columns - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_goes_through_its_points_and_fits_the_width() {
        let expected = [
            "Elo",
            " 40 ┤           ●",
            " 30 ┤          ·",
            " 20 ┤         ·",
            " 10 ┤       ··",
            "  0 ┤···   ·",
            "-10 ┤   ··●",
            "    └────────────",
            "     0       20 s",
        ];
        assert_eq!(plot(&[(9.0, -12), (20.0, 41)], "Elo", "s", 18).lines().collect::<Vec<_>>(), expected);
    }
}
