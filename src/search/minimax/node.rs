//! The search of one position.
//!
//! A win is claimed only where every defence was tried, since moves are passed over only once one is known that does not
//! lose. The table's wins, losses and sure scores count only for a position that came about alike.

use super::order::{self, GOOD_CAPTURE, KNOWN, REFUTATION};
use super::table::{Bound, Entry};
use super::{DEEPEST, Minimax, Round, WIN, WON, WORK_A_NODE};
use crate::engine::{Move, Step, Verdict, mix};
use crate::search::estimate::UNIT;

/// Captures are followed for so many moves past the depth.
const MOST_SETTLING: i32 = 10;
/// Where moving helps, each move of depth is taken to change an estimate by no more than this.
const MARGIN: i32 = UNIT / 2;
/// A player with fewer moves may be better off without one.
const MANY_MOVES: usize = 14;

/// The larger, the less a late move's depth is cut.
const PATIENCE: i32 = 1_200;
/// From this depth on, a position with no move in mind is searched less deep.
const DEPTH_TO_DOUBT: i32 = 5;

/// A score for the seat to move, and whether no estimate went into it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub score: i32,
    pub is_sure: bool,
}

impl Value {
    fn guessed(score: i32) -> Self {
        Self { score, is_sure: false }
    }
}

/// Only scores between these two matter.
type Window = [i32; 2];

impl Minimax {
    /// Makes a move in the position of this ply, which gives that of the next.
    #[inline]
    pub(super) fn make(&mut self, ply: usize, chosen: Move, round: &mut Round) {
        self.copy_down(ply, chosen);
        self.frames[ply + 1].state.apply(chosen);
        self.nodes += 1;
        round.is_over |= !round.meter.spend(WORK_A_NODE) || self.nodes >= round.most_nodes;
    }

    #[inline]
    fn copy_down(&mut self, ply: usize, chosen: Move) {
        if self.frames.len() == ply + 1 {
            self.frames.push(self.frames[ply].clone());
        }
        let (before, after) = self.frames.split_at_mut(ply + 1);
        after[0].state.clone_from(&before[ply].state);
        after[0].came_by = chosen;
    }

    /// The value to `seat` of the position that was [made](Self::make) at this ply.
    #[inline]
    pub(super) fn follow(&mut self, ply: usize, seat: usize, depth: i32, window: Window, round: &mut Round) -> Value {
        let state = &self.frames[ply + 1].state;
        let Some(next) = state.seat() else {
            let sign = state.outcome().map_or(0, |end| match end.verdict(seat) {
                Verdict::Win => 1,
                Verdict::Draw => 0,
                Verdict::Loss => -1,
            });
            return Value { score: sign * (WIN - 1 - ply as i32), is_sure: true };
        };
        let goes_on = matches!(state.step(), Some(Step::JumpOn | Step::Pick { .. }));
        let window = if next == seat { window } else { [-window[1], -window[0]] };
        let value = match depth + i32::from(goes_on && depth > 0) {
            depth @ 1.. => self.search(ply + 1, next, depth, window, round),
            _ => self.settle(ply + 1, next, depth, window, round),
        };
        Value { score: if next == seat { value.score } else { -value.score }, ..value }
    }

    #[inline]
    fn estimate(&mut self, ply: usize, round: &Round) -> i32 {
        let state = &self.frames[ply].state;
        let estimate = self.estimator.estimate(state);
        if round.noise == 0 {
            return estimate;
        }
        // The sum of two, so that large errors are rare. One position is always misjudged alike.
        let luck = mix(state.present_key(&self.manner.past) ^ round.salt);
        let error = (i64::from(luck as i16) + i64::from((luck >> 16) as i16)) * i64::from(round.noise);
        estimate + (error >> 16) as i32
    }

    fn is_in_check(&self, ply: usize, player: usize) -> bool {
        let state = &self.frames[ply].state;
        self.manner.has_royals && state.step().is_none() && state.is_in_check(player)
    }

    fn goes_round(&self, ply: usize, key: u64) -> bool {
        let since_a_skip = self.frames[..=ply].windows(2).rev().take_while(|pair| pair[1].came_by != Move::OFFER);
        self.manner.circles_draw
            && (since_a_skip.into_iter().any(|pair| pair[0].key == key)
                || self.manner.counts_occurrences && self.frames[ply].state.has_occurred_before())
    }

    /// The value that an entry of the table gives a position, if it settles the matter.
    fn recall(&self, ply: usize, entry: Entry, depth: i32, [alpha, beta]: Window) -> Option<Value> {
        let score = i32::from(entry.score);
        let is_decisive = score.abs() >= WON;
        let score = if is_decisive { score - score.signum() * ply as i32 } else { score };
        let fits = match entry.bound {
            Bound::AtLeast => score >= beta,
            Bound::AtMost => score <= alpha,
            Bound::Exactly => true,
        };
        let is_deep = i32::from(entry.depth) >= depth;
        let is_proof =
            entry.is_sure || is_decisive && entry.bound != if score > 0 { Bound::AtMost } else { Bound::AtLeast };
        if fits && is_proof && entry.has_past(self.frames[ply].state.past_key()) {
            return Some(Value { score, is_sure: entry.is_sure })
                .filter(|value| value.is_sure || is_deep || beta - alpha == 1);
        }
        (fits && is_deep && !is_decisive && beta - alpha == 1).then_some(Value::guessed(score))
    }

    fn search(&mut self, ply: usize, seat: usize, depth: i32, window: Window, round: &mut Round) -> Value {
        if ply + 1 >= DEEPEST {
            return Value::guessed(self.estimate(ply, round));
        }
        let state = &self.frames[ply].state;
        let (key, player) = (state.present_key(&self.manner.past), state.actor().unwrap_or(0));
        self.frames[ply].key = key;
        if self.goes_round(ply, key) {
            return Value::guessed(0);
        }
        let entry = round.table.find(key);
        if let Some(value) = entry.and_then(|entry| self.recall(ply, entry, depth, window)) {
            return value;
        }
        let is_checked = self.is_in_check(ply, player);
        let is_calm = !is_checked && window[1] - window[0] == 1 && window[0].abs() < WON - 1 && round.prunes;
        let standing = (self.manner.moving_helps && is_calm).then(|| self.estimate(ply, round));
        if let Some(value) = standing.and_then(|it| self.stand(ply, seat, depth, it, window[1], round)) {
            return value;
        }
        // With no move in mind, a position has not mattered so far.
        let depth = depth + i32::from(is_checked && round.prunes)
            - i32::from(entry.is_none() && depth >= DEPTH_TO_DOUBT && round.prunes);
        let node = Node { ply, seat, player, depth, known: entry.map(|entry| entry.best), is_checked, standing };
        let (value, best) = self.try_moves(node, window, round);
        if !round.is_over {
            let is_decisive = value.score.abs() >= WON;
            let bound = match value.score {
                score if score >= window[1] => Bound::AtLeast,
                score if score <= window[0] => Bound::AtMost,
                _ => Bound::Exactly,
            };
            let best = node.known.filter(|_| bound == Bound::AtMost).unwrap_or(best);
            let score = (value.score + if is_decisive { value.score.signum() * ply as i32 } else { 0 }) as i16;
            let past = if is_decisive || value.is_sure { self.frames[ply].state.past_key() } else { 0 };
            round.table.keep(key, Entry { best, score, depth: depth as u8, bound, is_sure: value.is_sure, past });
        }
        value
    }

    /// The value of a position that is good enough without any move.
    fn stand(
        &mut self,
        ply: usize,
        seat: usize,
        depth: i32,
        standing: i32,
        beta: i32,
        round: &mut Round,
    ) -> Option<Value> {
        let state = &self.frames[ply].state;
        if standing < beta || !state.turn_is_fresh() {
            return None;
        }
        if depth <= 4 && standing - MARGIN * depth >= beta {
            return Some(Value::guessed((standing + beta) / 2));
        }
        let had_many = self.frames[ply.saturating_sub(2)].move_count >= MANY_MOVES;
        if !self.manner.may_skip || depth < 2 || !had_many || self.frames[ply].came_by == Move::OFFER {
            return None;
        }
        // No search makes an offer, so that stands for the skipped turn.
        self.copy_down(ply, Move::OFFER);
        self.frames[ply].move_count = MANY_MOVES;
        let left = (depth - 4 - depth / 5).max(0);
        let can_move = self.frames[ply + 1].state.skip_turn();
        let score = can_move.then(|| self.follow(ply, seat, left, [beta - 1, beta], round).score);
        if score.is_some_and(|score| score >= beta) {
            return Some(Value::guessed(score.filter(|&score| score < WON).unwrap_or(beta)));
        }
        self.estimator.estimate(&self.frames[ply].state);
        None
    }

    fn try_moves(&mut self, node: Node, [mut alpha, beta]: Window, round: &mut Round) -> (Value, Move) {
        let Node { ply, seat, player, depth, .. } = node;
        let mut ranked = self.ranked_moves(node, round);
        let is_sorted_by_estimate = !self.manner.has_army && depth >= depth_to_sort(ranked.len());
        let (mut value, mut best) = (Value { score: -WIN, is_sure: true }, ranked[0].1);
        // A move that is forced costs no depth.
        let left = depth - i32::from(ranked.len() > 1 || !round.prunes);
        let mut is_estimated = !is_sorted_by_estimate || ranked.len() < 3;
        for next in 0..ranked.len() {
            if !is_estimated && !ranked[next..].iter().any(|&(rank, _)| rank == KNOWN) {
                self.rank_by_estimate(node, &mut ranked[next..], round);
                is_estimated = true;
            }
            let (rank, chosen) = order::pick(&mut ranked, next);
            let is_quiet = rank < REFUTATION && !node.is_checked && round.prunes;
            let is_futile = node.standing.is_some_and(|it| depth <= 3 && it + MARGIN * (depth + 1) <= alpha);
            let is_late = next as i32 >= 5 + 2 * depth * depth && (is_sorted_by_estimate || node.standing.is_some());
            if is_quiet && value.score > -WON && (is_late || is_futile && !self.manner.has_royals) {
                value.is_sure = false;
                break;
            }
            self.make(ply, chosen, round);
            let is_quiet =
                is_quiet && !self.is_in_check(ply + 1, player ^ 1) && self.frames[ply + 1].state.seat().is_some();
            if is_quiet && value.score > -WON && is_futile {
                value.is_sure = false;
                continue;
            }
            let mut found = Value::guessed(beta);
            if next > 0 {
                let less = if is_quiet { reduction(depth, next, beta - alpha > 1).min(left - 1).max(0) } else { 0 };
                found = self.follow(ply, seat, left - less, [alpha, alpha + 1], round);
                if less > 0 && found.score > alpha && !found.is_sure {
                    found = self.follow(ply, seat, left, [alpha, alpha + 1], round);
                }
            }
            if next == 0 || found.score > alpha && found.score < beta {
                found = self.follow(ply, seat, left, [alpha, beta], round);
            }
            value.is_sure &= found.is_sure;
            if found.score > value.score {
                (value.score, best, alpha) = (found.score, chosen, alpha.max(found.score));
            }
            if found.score >= beta || round.is_over {
                value.is_sure = found.is_sure;
                if !(GOOD_CAPTURE..KNOWN).contains(&rank) {
                    self.history.credit(player, ply, depth, self.frames[ply].came_by, &ranked[..=next]);
                }
                break;
            }
        }
        self.frames[ply].ranked = ranked;
        (value, best)
    }

    fn ranked_moves(&mut self, node: Node, round: &mut Round) -> Vec<(i32, Move)> {
        let mut ranked = std::mem::take(&mut self.frames[node.ply].ranked);
        let state = &self.frames[node.ply].state;
        self.payoffs.list_moves(state, &mut self.moves);
        if node.standing.is_none() && self.manner.has_army {
            self.estimator.estimate(state);
        } else if node.standing.is_none() && self.manner.settles {
            self.estimator.turn_to(state);
        }
        round.meter.spend(self.moves.len() as u64 / 8);
        let rank = |chosen| if Some(chosen) == node.known { KNOWN } else { self.rank(node.player, node.ply, chosen) };
        ranked.clear();
        ranked.extend(self.moves.iter().map(|&chosen| (rank(chosen), chosen)));
        self.frames[node.ply].move_count = ranked.len();
        ranked
    }

    /// Ranks moves by how the position looks after each. Good captures and refutations stay ahead.
    fn rank_by_estimate(&mut self, node: Node, ranked: &mut [(i32, Move)], round: &mut Round) {
        for (rank, chosen) in ranked {
            self.make(node.ply, *chosen, round);
            let state = &self.frames[node.ply + 1].state;
            *rank = match state.seat() {
                _ if round.is_over => return,
                None if state.outcome().is_some_and(|end| end.verdict(node.seat) == Verdict::Win) => KNOWN - 1,
                None => -WIN,
                Some(_) if *rank >= GOOD_CAPTURE => *rank,
                Some(next) => {
                    let estimate = self.estimate(node.ply + 1, round);
                    let credit = if *rank >= REFUTATION { UNIT / 2 } else { *rank / 32 };
                    credit + if next == node.seat { estimate } else { -estimate }
                }
            };
        }
    }

    /// Plays out the captures and the move in hand, and then estimates. `depth` is 0 or less.
    fn settle(&mut self, ply: usize, seat: usize, depth: i32, [mut alpha, beta]: Window, round: &mut Round) -> Value {
        let standing = self.estimate(ply, round);
        let state = &self.frames[ply].state;
        let (step, player) = (state.step(), state.actor().unwrap_or(0));
        let goes_on = matches!(step, Some(Step::JumpOn | Step::Pick { .. }));
        let settles = self.manner.settles && round.settles && step.is_none() && depth > -MOST_SETTLING;
        if !(goes_on || settles) || ply + 1 >= DEEPEST {
            return Value::guessed(standing);
        }
        let is_checked = depth > -3 && self.is_in_check(ply, player);
        if standing >= beta && !is_checked && !goes_on && !self.manner.has_duties {
            return Value::guessed(standing);
        }
        let is_forced = if is_checked {
            self.payoffs.list_moves(state, &mut self.moves);
            true
        } else {
            state.list_captures(&mut self.moves)
        };
        let mut score = if is_forced { -WIN } else { standing };
        let mut ranked = std::mem::take(&mut self.frames[ply].ranked);
        ranked.clear();
        let may_matter = |&chosen: &Move| match self.exchange(player, chosen) {
            _ if is_forced => chosen != Move::OFFER,
            Some((prey, is_risky)) if self.manner.has_army => {
                !is_risky && (standing + prey * 3 / 2 + MARGIN > alpha || chosen.choice().is_some())
            }
            _ => true,
        };
        ranked.extend(self.moves.iter().copied().filter(may_matter).map(|it| (self.rank(player, ply, it), it)));
        for next in 0..ranked.len() {
            alpha = alpha.max(score);
            // Far past the depth, the likeliest captures have to do.
            if alpha >= beta || round.is_over || score > -WON && depth < -3 && next >= 2 {
                break;
            }
            self.make(ply, order::pick(&mut ranked, next).1, round);
            score = score.max(self.follow(ply, seat, depth - i32::from(!goes_on), [alpha, beta], round).score);
        }
        self.frames[ply].ranked = ranked;
        Value::guessed(score)
    }
}

/// A position whose moves are to be tried.
#[derive(Clone, Copy)]
struct Node {
    ply: usize,
    seat: usize,
    player: usize,
    depth: i32,
    /// The best move of an earlier search.
    known: Option<Move>,
    is_checked: bool,
    /// Its estimate, if moves may be passed over for falling far short.
    standing: Option<i32>,
}

/// By how much less deep a late move is first searched.
#[inline]
fn reduction(depth: i32, earlier: usize, is_main_line: bool) -> i32 {
    let log = |number: u32| ((number as f32).to_bits() >> 19) as i32 - (127 << 4);
    if depth < 3 || earlier < 2 {
        return 0;
    }
    (log(depth as u32) * log(earlier as u32) + 700) / PATIENCE - i32::from(is_main_line)
}

/// From which depth on it pays to sort so many moves by the estimates after them.
#[inline]
fn depth_to_sort(moves: usize) -> i32 {
    match moves {
        ..=8 => 5,
        9..=16 => 3,
        17.. => 2,
    }
}
