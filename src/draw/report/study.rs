//! The part of a report that looks inside the games.

use super::{Page, some_of};
use crate::board::Shape;
use crate::draw::figures::{bar, counted, percent, played_by};
use crate::language::source::{capitalized, listed};
use crate::scene::Scene;
use crate::search::analysis::{Study, seat_name};
use crate::search::share;

/// A longer game is shown only in part.
const MOVES_SHOWN: usize = 40;

impl Page<'_> {
    pub(super) fn study(&mut self, study: &Study) {
        let games = format!("{} played {}", counted(study.games, "game"), played_by(&study.bot));
        self.leads(study, &games);
        self.usage(study, &games);
        self.typical_game(study);
    }

    fn leads(&mut self, study: &Study, games: &str) {
        if study.margins.is_none() && study.half_time.is_none() {
            return;
        }
        self.heading(&format!("Leads, in {games}"));
        if let Some(half) = &study.half_time {
            let judge =
                half.measure.as_ref().map_or("as the bot sees it".to_owned(), |it| format!("in {}", it.to_lowercase()));
            let [lost, low, high] = [half.lost, half.interval[0], half.interval[1]].map(|share| 100.0 * share);
            let games = counted(half.games, "game");
            self.paragraph("", &format!("The leader at half-time, {judge}, loses {lost:.0}% ({low:.0} to {high:.0}) of {games} that have one."));
        }
        let Some(margins) = &study.margins else { return };
        let (measure, gap, mean, error) =
            (margins.measure.to_lowercase(), margins.mean_gap, margins.mean, margins.error);
        self.paragraph("", &format!("Games are decided by {gap:.1} in {measure} on average. The first player's margin is {mean:+.1} ± {error:.1}:"));
        let label = |from: f64, to: f64| if from == to { format!("{from:+}") } else { format!("{from:+} to {to:+}") };
        let width = margins.bins.iter().map(|bin| label(bin.from, bin.to).len()).max().unwrap_or(0);
        let most = margins.bins.iter().map(|bin| bin.games).max().unwrap_or(0);
        for bin in &margins.bins {
            let (label, part) = (label(bin.from, bin.to), percent(share(bin.games, study.games)));
            self.line(&format!("{label:>width$}  {part}  {}", bar(share(bin.games, most))));
        }
    }

    fn usage(&mut self, study: &Study, games: &str) {
        if study.pieces.is_empty() && study.spots.is_empty() {
            return;
        }
        self.heading(&format!("Use: moves a game with each piece and to each spot, in {games}"));
        let names: Vec<String> = study.pieces.iter().map(|it| capitalized(&it.piece)).collect();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let has_captures = study.pieces.iter().any(|it| it.captured > 0.0);
        for (name, used) in names.iter().zip(&study.pieces) {
            let captured = if has_captures { format!(", and {:.1} captured", used.captured) } else { String::new() };
            self.line(&format!("{name:width$}  {:5.1} moves{captured}", used.moves));
        }
        let (board, scene) = (self.game.board(), Scene::of(&self.game.start().revealed()));
        let figure = |moves: f64| format!("{moves:.*}", usize::from(moves < 9.95));
        let labels = board.spots().iter().zip(&study.spots).map(|(spot, used)| (spot, figure(used.moves)));
        // Heaps, pits, tracks and boxes are drawn without room for labels.
        if scene.plan.arrangement.is_none() && board.shape() != Shape::Boxes && !study.spots.is_empty() {
            return self.board(labels.collect::<Vec<_>>());
        }
        let mut spots: Vec<_> = study.spots.iter().collect();
        spots.sort_by(|a, b| b.moves.total_cmp(&a.moves));
        let named: Vec<String> = spots.iter().map(|it| format!("{} ({})", it.spot, figure(it.moves))).collect();
        if !named.is_empty() {
            self.paragraph("Most used:  ", &some_of(named.iter().cloned()));
            self.paragraph("Least used: ", &some_of(named.iter().rev().cloned()));
        }
    }

    fn typical_game(&mut self, study: &Study) {
        let (moves, outcome) = (&study.typical_game.moves, &study.typical_game.outcome);
        let winners: Vec<String> =
            (0..outcome.len()).filter(|&seat| outcome[seat] == "win").map(|seat| seat_name(self.game, seat)).collect();
        let result = match () {
            () if !winners.is_empty() => format!("won by {}", listed(winners, "and")),
            () if outcome.iter().any(|it| it == "draw") => "drawn".to_owned(),
            () => "lost".to_owned(),
        };
        self.heading(&format!("A typical game, {result}"));
        let shown = moves[..moves.len().min(MOVES_SHOWN)].join(" ");
        match moves.len().saturating_sub(MOVES_SHOWN) {
            0 => self.paragraph("", &shown),
            more => self.paragraph("", &format!("{shown} and {more} more; `--save FILE` keeps it for `replay`")),
        }
    }
}
