//! A player who never gets a turn.

use super::seen::{GAMES, Seen};
use crate::language::Finding;

pub(super) fn in_doubt(seen: &Seen) -> bool {
    seen.had_move.contains(&false)
}

pub(super) fn findings(seen: &Seen) -> Vec<Finding> {
    let is_left_out = |player: usize| seen.rules.phases.iter().all(|phase| !phase.plays[player]);
    let is_sure = |&player: &usize| seen.is_complete || seen.is_thorough() || is_left_out(player);
    // Where nobody has a choice, as in a race that the dice decide, nobody is left out.
    if seen.games < GAMES || !seen.had_move.contains(&true) {
        return Vec::new();
    }
    let idle = (0..seen.rules.players).filter(|&player| !seen.had_move[player]).filter(is_sure);
    idle.map(|player| Finding::NoTurn { player, only_passes: seen.had_turn[player], games: GAMES }).collect()
}
