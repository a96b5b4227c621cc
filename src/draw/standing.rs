//! The phase, the reserves and the scores, where they matter.

use crate::board::Directions;
use crate::engine::View;
use crate::language::source::capitalized;
use crate::rules::{Condition, Fate, Measure, Ownership, POINT, Piece, Rules, UNLIMITED};

/// The lines to show under a board, each with its line end. Many games have none.
pub(crate) fn standing(view: &View) -> String {
    let rules = view.game().rules();
    let mut lines = Vec::new();
    if rules.phases.len() > 1 {
        lines.push(format!("Phase {} of {}", view.known().turn().phase + 1, rules.phases.len()));
    }
    lines.extend(reserves(view));
    // A count of the pieces in sight would pass for the score.
    if view.hides_nothing() || view.known().phase().cloaked.is_empty() {
        lines.extend(measures(view).into_iter().map(|measure| scores(view, measure)));
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

fn reserves(view: &View) -> Option<String> {
    let rules = view.game().rules();
    let held = |color: usize| {
        let counts = rules.pieces.iter().enumerate().filter_map(|(index, piece)| {
            let count = match view.reserve(color, index)? {
                0 => return None,
                UNLIMITED => "unlimited".to_owned(),
                count => count.to_string(),
            };
            Some(if rules.pieces.len() == 1 { count } else { format!("{count} {}", piece.name) })
        });
        let counts = counts.collect::<Vec<_>>().join(" + ");
        (!counts.is_empty()).then(|| format!("{} {counts}", capitalized(rules.colors[color].name())))
    };
    let held: Vec<String> = (0..rules.colors.len()).filter_map(held).collect();
    (reserves_matter(rules) && !held.is_empty()).then(|| format!("In reserve: {}", held.join(", ")))
}

/// Whether a reserve can grow, or run out before the board is full.
fn reserves_matter(rules: &Rules) -> bool {
    let spots = rules.board.spots().len();
    let share = if rules.ownership == Ownership::Assigned { spots / rules.players } else { spots };
    let board_may_empty = rules.pieces.iter().any(frees_spots) || rules.phases.iter().any(|phase| phase.simultaneous);
    let may_run_out = |&count: &u32| count != 0 && count != UNLIMITED && (board_may_empty || (count as usize) < share);
    rules.pieces.iter().any(|piece| piece.captives == Fate::Reincarnated || piece.reserve.iter().any(may_run_out))
}

fn frees_spots(piece: &Piece) -> bool {
    let captures = piece.surrounds()
        || piece.picks_after_row().is_some()
        || piece.flanks().next().is_some()
        || piece.touches() != Directions::NONE;
    piece.ever_moves() || captures && piece.captives != Fate::Converted
}

/// What the endings count.
fn measures(view: &View) -> Vec<Measure> {
    let checks = &view.known().phase().checks;
    let captures = checks.iter().any(|check| matches!(check.condition, Condition::Captured(_)));
    let ranked = view.game().rules().rankings.iter().map(|ranking| ranking.measure);
    let mut measures = Vec::new();
    for measure in captures.then_some(Measure::Captures).into_iter().chain(ranked) {
        if !measures.contains(&measure) {
            measures.push(measure);
        }
    }
    measures
}

fn scores(view: &View, measure: Measure) -> String {
    let (rules, known) = (view.game().rules(), view.known());
    let title = match measure {
        Measure::Pieces(None) => "Pieces".to_owned(),
        Measure::Pieces(Some(kind)) => format!("{} pieces", capitalized(&rules.pieces[kind].name)),
        Measure::Captures => "Captures".to_owned(),
        Measure::LongestRow => "Longest row".to_owned(),
        Measure::RowsOf(length) => format!("Rows of {length}"),
        Measure::Area => "Area".to_owned(),
    };
    let score = |player: usize| {
        let points = known.score(measure, player) as f64 / POINT as f64;
        match rules.ownership {
            Ownership::Assigned => format!("{} {points}", capitalized(rules.colors[player].name())),
            _ => format!("{points} for seat {}", player + 1),
        }
    };
    format!("{title}: {}", (0..rules.players).map(score).collect::<Vec<_>>().join(", "))
}
