//! What the rules ask each of two players to strive for. It only guides a guess, so a rule that it passes over does no harm.

use crate::board::{Directions, Spot, SpotSet};
use crate::rules::{
    Ban, Check, Condition, Fact, Fate, GroupGoal, Kinds, Measure, Method, Piece, Rules, Ruling, StalemateOutcome, Test,
    Who,
};

/// A tuple for a longer row would have too large a table, so it is read in parts.
const LONGEST_ROW: usize = 6;
/// With more places for a row than this, keeping up with them would cost more than it tells.
const MOST_PLACES: usize = 8_000;

/// Each amount is above 0 for what helps the player, and below for what harms them.
#[derive(Clone, Default)]
pub(in crate::search) struct Aims {
    /// Having pieces.
    pub pieces: f32,
    /// How much they matter beside the other aims, from 0 to 1.
    pub material: f32,
    /// Having one of a kind, beyond that.
    pub vital: Vec<(usize, f32)>,
    /// Having moves.
    pub freedom: f32,
    /// Each point.
    pub scores: Vec<(Measure, f32)>,
    /// Filling any one of some tuples of spots, which are equally long.
    pub patterns: Vec<(Vec<Vec<Spot>>, f32)>,
    /// Getting one piece of these kinds there.
    pub targets: Vec<(SpotSet, Kinds, f32)>,
    /// Getting all the pieces there.
    pub homes: Vec<(SpotSet, f32)>,
    /// Bringing all the pieces together.
    pub gathering: f32,
    /// Joining things by a chain, or closing in ground. A sum over parts of the board tells little of either.
    pub connecting: f32,
    pub enclosing: f32,
}

impl Aims {
    /// By player.
    pub fn of(rules: &Rules) -> [Self; 2] {
        let mut aims = [Self::default(), Self::default()];
        let mut checks: Vec<&Check> = rules.checks().collect();
        checks.sort_by_key(|check| check.statement);
        checks.dedup_by_key(|check| (check.statement, check.only_for));
        for player in 0..2 {
            for check in checks.iter().filter(|check| check.only_for.is_none_or(|only| only == player)) {
                match (&check.condition, gain(check.ruling, player)) {
                    (_, 0.0) => {}
                    (Condition::Holds(test), gain) => add_test(&mut aims, rules, player, test, gain),
                    (condition, gain) => aims[player].add_condition(rules, player, condition, gain),
                }
            }
            aims[player].add_stalemates(rules);
            aims[player].add_means(rules, player);
        }
        aims
    }

    /// Whether getting pieces somewhere or off the track is all that counts.
    pub fn is_to_arrive(&self) -> bool {
        let of_scores = self.scores.iter().map(|&(measure, gain)| measure == Measure::Finished && gain > 0.0);
        let mut are_good = of_scores.chain(self.targets.iter().map(|&(.., gain)| gain > 0.0)).peekable();
        self.patterns.is_empty() && are_good.peek().is_some() && are_good.all(|is_good| is_good)
    }

    /// Whether having more pieces than the enemy is all that counts.
    pub fn is_to_capture(&self) -> bool {
        let has_a_place = !(self.patterns.is_empty() && self.targets.is_empty() && self.homes.is_empty());
        let has_a_shape = [self.gathering, self.connecting, self.enclosing].iter().any(|&gain| gain != 0.0);
        self.pieces > 0.0 && self.material == 1.0 && !has_a_place && !has_a_shape
    }

    fn add_condition(&mut self, rules: &Rules, player: usize, condition: &Condition, gain: f32) {
        let (board, side) = (&rules.board, rules.sides[player]);
        match *condition {
            Condition::AllFinished => self.scores.push((Measure::Finished, 0.5 * gain)),
            Condition::Row(row) if !row.same_shape => self.add_rows(rules, row.length, row.directions, gain),
            Condition::Form(ref pattern) => self.add_patterns(pattern.places(board), gain),
            Condition::Reach { ref region, piece } => {
                self.targets.push((*region.seen_from(side), piece.map_or(Kinds::ALL, Kinds::only), gain));
            }
            Condition::Fill(ref region) => self.homes.push((*region.seen_from(side), gain)),
            Condition::Group { goal: GroupGoal::Whole, .. } => self.gathering += gain,
            Condition::Connect { .. } | Condition::Group { .. } => self.connecting += gain,
            Condition::BoardsInARow(_) => self.scores.push((Measure::Boards, 0.6 * gain)),
            Condition::Captured(count) => self.add_score(Measure::Captures, gain, count.into()),
            Condition::Fewer { piece: Some(kind), than, .. } => {
                let piece = &rules.pieces[kind];
                let owned = |color: usize| piece.start[color].len() as f32 + piece.reserve[color] as f32;
                let spare = (owned(player.min(piece.start.len() - 1)) - than as f32).max(0.0);
                self.vital.push((kind, -gain * 3.0 / (spare + 1.0)));
            }
            Condition::Fewer { piece: None, .. } | Condition::Checkmated => self.pieces -= gain,
            Condition::NoLegalMove => self.freedom -= gain,
            Condition::Row(_) | Condition::Holds(_) => {}
        }
    }

    fn add_rows(&mut self, rules: &Rules, length: usize, directions: Directions, gain: f32) {
        let places = rules.board.windows(length.clamp(1, LONGEST_ROW), directions).take(MOST_PLACES + 1);
        self.add_patterns(places.map(<[Spot]>::to_vec).collect(), gain);
    }

    fn add_patterns(&mut self, places: Vec<Vec<Spot>>, gain: f32) {
        if places.len() <= MOST_PLACES && places.first().is_some_and(|first| (2..=LONGEST_ROW).contains(&first.len())) {
            self.patterns.push((places, gain));
        }
    }

    /// For a measure of which `needed` points decide the game.
    fn add_score(&mut self, measure: Measure, gain: f32, needed: i64) {
        self.scores.push((measure, gain * (4.0 / needed.max(2) as f32).max(0.1)));
    }

    fn add_stalemates(&mut self, rules: &Rules) {
        for (ranking, share) in rules.rankings.iter().zip([1.0, 0.2]) {
            let gain = if ranking.most == ranking.wins { share } else { -share };
            match ranking.measure {
                Measure::Pieces(None) | Measure::RowsOf(1) => self.pieces += 2.0 * gain,
                Measure::RowsOf(length) => self.add_rows(rules, length, Directions::ANY, 0.4 * gain),
                Measure::LongestRow => self.add_rows(rules, 4, Directions::ANY, 0.2 * gain),
                Measure::Area => self.enclosing += gain,
                Measure::LargestGroup(_) => self.connecting += gain,
                _ => {}
            }
            if !matches!(ranking.measure, Measure::Pieces(None) | Measure::RowsOf(1)) {
                self.scores.push((ranking.measure, 0.4 * gain));
            }
        }
        match rules.stalemate.filter(|_| rules.rankings.is_empty()) {
            Some((StalemateOutcome::LastToMoveWins, _)) => self.freedom += 1.0,
            Some((StalemateOutcome::LastToMoveLoses, _)) => self.freedom -= 1.0,
            _ => {}
        }
    }

    /// Adds what serves the aims so far.
    fn add_means(&mut self, rules: &Rules, player: usize) {
        let pieces = rules.pieces_of(player);
        let is_ranked_otherwise = rules.rankings.first().is_some_and(|first| first.measure != Measure::Captures);
        let can_differ =
            trades_pieces(rules) || converts_pieces(rules) || rules.effect_reach().exists && self.freedom == 0.0;
        self.material = match self.pieces != 0.0 {
            true => 1.0,
            false if !can_differ => 0.0,
            false if is_ranked_otherwise => 0.25,
            false => 1.0,
        };
        if self.pieces == 0.0 {
            let takes = self.scores.iter().find(|(measure, _)| *measure == Measure::Captures);
            let only_shuns = self.patterns.iter().any(|(_, gain)| *gain < 0.0) && self.patterns.len() == 1;
            let is_burden =
                self.freedom < 0.0 || self.enclosing < 0.0 || only_shuns || takes.is_some_and(|(_, gain)| *gain < 0.0);
            self.pieces = if is_burden { -1.0 } else { 1.0 };
        }
        self.pieces = self.pieces.signum();
        if let Some(length) = pieces.iter().filter_map(|piece| piece.picks_after_row()).min() {
            self.add_rows(rules, length, Directions::ANY, 0.25 * self.pieces);
        }
        // Whoever must flank with every move, and has few, has to make bad ones.
        let flanks = pieces.iter().flat_map(|piece| piece.methods()).any(|method| matches!(method, Method::Flank(_)));
        if flanks && self.freedom == 0.0 && rules.phases.iter().any(|phase| phase.forbids(Ban::QuietMove)) {
            self.freedom = 1.0;
        }
        self.freedom = self.freedom.clamp(-1.0, 1.0);
    }
}

/// Whether some moves take pieces off the board and others do not, so that a player can fall behind.
pub(in crate::search) fn trades_pieces(rules: &Rules) -> bool {
    let removes = |piece: &Piece| piece.ever_captures() && piece.captives != Fate::Converted;
    let is_quiet = |piece: &Piece| !piece.moves.is_empty() || rules.can_be_in_reserve(piece);
    let is_banned = |ban| rules.phases.iter().any(|phase| phase.forbids(ban));
    let has_both = rules.every_piece().any(removes) && rules.every_piece().any(is_quiet);
    has_both && !is_banned(Ban::QuietMove) && !is_banned(Ban::Capture)
}

/// Whether several kinds of piece capture by covering.
pub(in crate::search) fn has_army(rules: &Rules) -> bool {
    rules.owned_pieces().iter().filter(|piece| piece.ever_covers()).count() > 1
}

/// Whether some captives change sides.
pub(super) fn converts_pieces(rules: &Rules) -> bool {
    rules.every_piece().any(|piece| piece.ever_captures() && piece.captives == Fate::Converted)
}

fn gain(ruling: Ruling, player: usize) -> f32 {
    match ruling {
        Ruling::Wins => 1.0,
        Ruling::WinsFor(Who::Player(winner) | Who::Seat(winner)) if winner == player => 1.0,
        Ruling::Loses | Ruling::Out | Ruling::WinsFor(_) => -1.0,
        Ruling::Draws => 0.0,
    }
}

fn add_test(aims: &mut [Aims; 2], rules: &Rules, player: usize, test: &Test, gain: f32) {
    let gain = if test.negated { -gain } else { gain };
    for fact in &test.facts {
        match *fact {
            Fact::Has { next, measure, count } => {
                let (whose, gain) = if next { (player ^ 1, -gain) } else { (player, gain) };
                match (count.least > 0, count.most < i64::MAX) {
                    (true, _) => aims[whose].add_score(measure, gain, count.least),
                    (false, true) => aims[whose].add_score(measure, -gain, 8),
                    (false, false) => {}
                }
            }
            Fact::On(ref region) if test.facts.len() == 1 && !test.negated => {
                aims[player].targets.push((*region.seen_from(rules.sides[player]), Kinds::ALL, gain));
            }
            _ => {}
        }
    }
}
