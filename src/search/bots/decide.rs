//! From what a search has found to the move that is made.

use super::tactics::Tactics;
use crate::engine::{Move, Random, Verdict};
use crate::search::tree::{Candidate, Payoffs};

/// A draw is agreed if playing on is worth less than this share of it.
const WORTH_AGREEING: f32 = 0.8;
/// In a simultaneous round, a move is left out of the mix if the best has so many times its visits.
const OUTCLASSED: u64 = 8;

/// Puts the best move first: the quickest win, then the open moves by their visits, and last the slowest loss. Sure
/// draws come before the open moves unless the best of those promises more.
pub(super) fn rank(candidates: &mut [Candidate], payoffs: &Payoffs) {
    // The sort below keeps this order among moves that were tried equally often.
    candidates.sort_by(|one, other| other.scores.unwrap_or(0.0).total_cmp(&one.scores.unwrap_or(0.0)));
    let open = candidates.iter().filter(|candidate| candidate.proven.is_none());
    let best_open = open.max_by_key(|candidate| (candidate.visits, candidate.points));
    let plays_on = best_open.is_some_and(|best| best.mean(payoffs) > payoffs.draw_value());
    candidates.sort_by_key(|candidate| {
        let (class, length) = match candidate.proven {
            Some((Verdict::Win, length)) => (4, -i32::from(length)),
            Some((Verdict::Draw, _)) => (if plays_on { 1 } else { 3 }, 0),
            None => (2, 0),
            Some((Verdict::Loss, length)) => (0, length.into()),
        };
        let points = if candidate.scores.is_some() { 0 } else { candidate.points };
        std::cmp::Reverse((class, length, candidate.visits, points))
    });
}

/// Draws a move by its visits, since a player whose simultaneous choice can be foreseen can be beaten.
pub(super) fn mixed(ranked: &[Candidate], random: &mut Random) -> Option<Move> {
    let most = ranked.first()?.visits;
    let mut mix = ranked.iter().filter(|candidate| candidate.visits * OUTCLASSED >= most);
    let mut ticket = random.below(mix.clone().map(|candidate| candidate.visits as usize).sum()) as i64;
    let drawn = mix.find(|candidate| {
        ticket -= candidate.visits as i64;
        ticket < 0
    });
    drawn.map(|candidate| candidate.chosen)
}

/// Agrees to a draw only if playing on looks worse, or is sure to be drawn too and offers little hope of a mistake.
pub(super) fn answer(ranked: &[Candidate], tactics: &mut Tactics, random: &mut Random) -> Move {
    let draw = tactics.payoffs.draw_value();
    let agrees =
        ranked.iter().find(|candidate| candidate.chosen == Move::REFUSE).is_some_and(|refusal| match refusal.proven {
            Some((Verdict::Draw, _)) => tactics.chances(&[Move::REFUSE], random)[0] <= draw,
            _ => refusal.value(&tactics.payoffs) < WORTH_AGREEING * draw,
        });
    if agrees { Move::AGREE } else { Move::REFUSE }
}

/// Improves on the first of the ranked moves, where a short exact look can.
pub(super) fn with_care(ranked: &[Candidate], tactics: &mut Tactics, random: &mut Random) -> Option<Move> {
    match ranked.first()?.proven {
        Some((Verdict::Win, length)) => tactics.quicker_win(length),
        Some((Verdict::Draw, _)) => {
            let draws = ranked.iter().take_while(|candidate| matches!(candidate.proven, Some((Verdict::Draw, _))));
            let draws: Vec<Move> = draws.map(|candidate| candidate.chosen).collect();
            let chances = tactics.chances(&draws, random);
            draws.into_iter().zip(chances).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(chosen, _)| chosen)
        }
        _ => tactics.first_safe(ranked.iter().map(|candidate| candidate.chosen)),
    }
}
