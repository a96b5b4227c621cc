//! A piece that never moves.

use super::seen::{GAMES, Seen, is_conditional};
use crate::language::{Finding, Stuck};
use crate::rules::{Ban, Piece, Power, UNLIMITED};

/// A piece must have been free to move in so many games. One that comes late or seldom has had no fair chance.
const LEAST_GAMES: u32 = 100;

pub(super) fn in_doubt(seen: &Seen) -> bool {
    let mut kinds = 0..seen.rules.owned_pieces().len();
    kinds.any(|kind| (0..seen.rules.colors.len()).any(|color| why_stuck(seen, color, kind).is_some()))
}

pub(super) fn findings(seen: &Seen) -> Vec<Finding> {
    if !seen.is_thorough() {
        return Vec::new();
    }
    let colors = || 0..seen.rules.colors.len();
    let finding = |kind: usize| {
        let had_chances = |&color: &usize| seen.of(color, kind).games_at_hand >= LEAST_GAMES;
        let stuck: Vec<_> =
            colors().filter(had_chances).filter_map(|color| Some((color, why_stuck(seen, color, kind)?))).collect();
        let &(color, why) = stuck.first()?;
        let color = colors().any(|other| seen.of(other, kind).has_moved).then_some(color);
        Some(Finding::PieceNeverMoves { kind, color, why, games: GAMES })
    };
    (0..seen.rules.owned_pieces().len()).filter_map(finding).collect()
}

/// It is `None` if the piece has moved or has not been seen, or if its rules do not lead one to expect that it moves.
fn why_stuck(seen: &Seen, color: usize, kind: usize) -> Option<Stuck> {
    let (rules, used) = (seen.rules, seen.of(color, kind));
    let piece = &rules.pieces_of(color)[kind];
    if used.has_moved || used.spots.is_empty() {
        return None;
    }
    if !rules.pieces[kind].ever_moves() {
        let only_stands = !piece.start[color].is_empty() && piece.reserve[color] == 0;
        return (only_stands && rules.owned_pieces().iter().any(Piece::ever_moves)).then_some(Stuck::NoRule);
    }
    // A piece that only captures, or moves only if something holds, may have to wait for skilled play.
    if piece.moves.iter().all(|movement| movement.limits.iter().any(is_conditional)) {
        return None;
    }
    let waits = piece.reserve[color] == UNLIMITED
        && !piece.has(Power::MovesWhileInReserve)
        && !rules.phases.iter().any(|phase| phase.forbids(Ban::Placing));
    Some(if waits { Stuck::EndlessReserve } else { Stuck::NoWay })
}
