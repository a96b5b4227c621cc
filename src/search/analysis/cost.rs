//! What a game is likely to cost, found without a clock.

use crate::board::Shape;
use crate::engine::{Game, Random};
use crate::rules::{Ban, Check, Condition, Method, Piece, Power, TurnOption, Way};
use crate::search::meter::Meter;
use crate::search::tree::Payoffs;

const PILOT_GAMES: u64 = 16;
const PILOT_WORK: u64 = 1_000_000;

/// The mean length and branching of a few random games, and how often in one a player has a choice.
pub(super) fn pilot(game: &Game, payoffs: &Payoffs, meter: &mut Meter) -> (u64, u64, u64) {
    let (mut random, mut moves) = (Random::new(0), Vec::new());
    let (mut games, mut length, mut choices, mut decisions) = (0, 0, 0, 0_u64);
    while games < PILOT_GAMES && length + choices / 8 < PILOT_WORK && !meter.is_interrupted() {
        let mut state = game.start();
        while state.seat().is_some() && length + choices / 8 < PILOT_WORK && meter.spend(1) {
            payoffs.list_moves(&state, &mut moves);
            decisions += u64::from(moves.len() > 1 && state.seat().is_some_and(|seat| !payoffs.is_random(seat)));
            random.pick(&moves).into_iter().for_each(|chosen| state.apply(chosen));
            (length, choices) = (length + 1, choices + moves.len() as u64);
        }
        games += 1;
    }
    ((length / games).max(1), choices / length.max(1), decisions.div_ceil(games))
}

/// Roughly how many nanoseconds a random move takes, by a formula fitted to a few hundred games. Timing it would make
/// the budgets differ from run to run.
pub(super) fn cost_of_a_move(game: &Game, branching: u64) -> u64 {
    let rules = game.rules();
    let (spots, dimensions) = (rules.board.spot_count() as u64, rules.board.dimensions() as u64);
    let (words, directions) = (spots.div_ceil(64), (dimensions.max(2) - 1).pow(2));
    let (pieces, phases) = (&rules.pieces, &rules.phases);
    let ways = pieces.iter().flat_map(|piece| {
        piece
            .moves
            .iter()
            .map(|it| it.way)
            .chain(piece.methods().filter_map(|it| if let Method::Cover(way) = it { Some(way) } else { None }))
    });
    let slides = ways
        .filter(|way| {
            !matches!(way, Way::Straight { most: 1, .. } | Way::Leap(..) | Way::AimedLeap { .. } | Way::Anywhere)
        })
        .count() as u64;
    // A threat that is no cover, and the longest chain, are found by playing on.
    let has = |power| pieces.iter().any(|piece| piece.has(power));
    let only_covers = pieces.iter().flat_map(Piece::methods).all(|method| matches!(method, Method::Cover(_)));
    let is_by_shape = |check: &Check| matches!(check.condition, Condition::Row(row) if row.same_shape);
    let extras = [
        (slides > 0, slides * if rules.board.shape() == Shape::Lines { 120 } else { 40 }),
        (pieces.len() > 1, 15 * pieces.len() as u64),
        (phases.iter().flat_map(|phase| &phase.checks).any(is_by_shape), 60),
        (pieces.iter().any(Piece::ever_moves), 35 * directions + branching.min(4 * spots) * words.min(3) * 3 / 2),
        (pieces.iter().any(Piece::ever_captures), 45 * directions * words),
        (phases.iter().any(|phase| phase.forbids(Ban::RepeatedBoard)), 20 + branching.min(spots)),
        (phases.iter().any(|phase| phase.offers(TurnOption::OfferDraw)), 45 + 2 * branching),
        (game.has_secrets(), 35 + branching / 2),
        (words > 1, 10),
        (rules.has_counts_or_dice(), 70),
        (rules.cards.is_some(), 50),
        (has(Power::Royal) && !only_covers, 3000 + 100 * branching),
        (has(Power::LongestCapture), 700),
    ];
    25 + extras.into_iter().filter(|&(applies, _)| applies).map(|(_, cost)| cost).sum::<u64>()
}
