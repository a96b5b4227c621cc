//! How long a game can last, and what is done about one that does not end.

use std::time::Duration;

use indicatif::HumanCount;
use web_time::Instant;

use super::meter::{Meter, Stop};
use crate::engine::{Game, Random};
use crate::rules::DEFAULT_TURN_LIMIT;

/// No game is played for more moves than this.
pub(crate) const LONGEST_GAME: u64 = 1_000_000;
/// Where random games reach [`LONGEST_GAME`], every game is left unfinished after so many moves.
pub(super) const ENDLESS_GAME: u64 = 10_000;
const GAMES_TO_PROBE: u64 = 8;

/// The most complete moves that the limits on turns allow.
pub(super) fn most_moves(game: &Game) -> u64 {
    let rules = game.rules();
    let phases = rules.phases.iter().map(|phase| {
        let turns = phase.turn_limit().map_or(DEFAULT_TURN_LIMIT, |(turns, _)| turns);
        u64::from(turns) * u64::from(phase.moves_per_turn)
    });
    phases.fold(rules.first_turn_moves.map_or(0, u64::from), u64::saturating_add)
}

/// Whether the rules let a game last longer than any is played.
pub(crate) fn can_be_endless(game: &Game) -> bool {
    most_moves(game) > LONGEST_GAME
}

/// The moves after which a game is left unfinished.
pub(crate) fn move_limit(game: &Game, stop: &Stop) -> u64 {
    if is_endless(game, &mut Meter::new(game, None, stop)) { ENDLESS_GAME } else { LONGEST_GAME }
}

/// Whether one of a few random games outlasts [`LONGEST_GAME`] or the meter, in a game whose rules let it.
pub(super) fn is_endless(game: &Game, meter: &mut Meter) -> bool {
    can_be_endless(game) && (0..GAMES_TO_PROBE).any(|seed| unfinished_after(game, seed, meter).is_some())
}

/// Plays a random game for at most so long, and says after how many moves it was given up, if it was.
pub(crate) fn unfinished_within(game: &Game, time: Duration) -> Option<u64> {
    unfinished_after(game, 0, &mut Meter::new(game, Instant::now().checked_add(time), &Stop::default()))
}

fn unfinished_after(game: &Game, seed: u64, meter: &mut Meter) -> Option<u64> {
    let (mut state, mut random, mut moves) = (game.start(), Random::new(seed), 0);
    while state.outcome().is_none() {
        if moves == LONGEST_GAME || meter.is_interrupted() {
            return Some(moves);
        }
        let made = state.play_out(&mut random, meter.stretch().min(LONGEST_GAME - moves));
        moves += made;
        meter.spend(made);
    }
    None
}

/// What lets a game go on, as a clause: `the rules allow 10,000 turns of 50 moves each`.
pub(crate) fn what_the_rules_allow(game: &Game) -> String {
    let rules = game.rules();
    let limits = rules.phases.iter().map(|phase| (phase.turn_limit(), u64::from(phase.moves_per_turn)));
    let turns = |limit: Option<(u32, usize)>| u64::from(limit.map_or(DEFAULT_TURN_LIMIT, |(turns, _)| turns));
    let (limit, moves) = limits.max_by_key(|&(limit, moves)| turns(limit) * moves).unwrap_or((None, 1));
    if let Some(first) = rules.first_turn_moves.map(u64::from).filter(|&first| first >= turns(limit) * moves) {
        return format!("the rules allow {} moves on the first turn", HumanCount(first));
    }
    let turns = crate::language::english::counted(HumanCount(turns(limit)), "turn");
    let line = limit.map(|(_, id)| format!(" (line {})", rules.statements[id].line)).unwrap_or_default();
    let each = if moves > 1 { format!(" of {} moves each", HumanCount(moves)) } else { String::new() };
    format!("the rules allow {turns}{line}{each}")
}

/// How many moves may be made between two looks at the clock. One move can cost as much as trying every candidate, and
/// a piece that moves has up to one for each spot. It follows from the rules, so that a seed repeats.
pub(super) fn stretch(game: &Game) -> u64 {
    let rules = game.rules();
    let spots = rules.board.spot_count() as u64;
    let candidates = if rules.pieces.iter().any(|piece| piece.ever_moves()) { spots * spots } else { 32 * spots };
    ((1 << 23) / candidates.max(1)).clamp(1, 512)
}
