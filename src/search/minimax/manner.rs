//! Which of the search's shortcuts suit a game. They decide what is looked at, and never what is taken as proven.

use crate::rules::{Cause, Past, Piece, Power, Rules, StalemateOutcome};
use crate::search::estimate::{Aims, has_army, trades_pieces};

pub(in crate::search) struct Manner {
    pub(super) past: Past,
    /// Whether captures are played out before a position is estimated.
    pub settles: bool,
    /// Whether a capture can be compulsory.
    pub has_duties: bool,
    /// Whether estimates go mostly by the number of moves, and so differ little.
    pub is_subtle: bool,
    pub(super) has_royals: bool,
    /// Whether several kinds of piece capture by covering. Estimates are then too dear to sort moves by.
    pub(super) has_army: bool,
    /// Whether a player with many moves is as a rule better off for having the move.
    pub(super) moving_helps: bool,
    pub(super) may_skip: bool,
    /// Whether going round in circles ends in a draw, and whether the rules count how often a position occurs.
    pub(super) circles_draw: bool,
    pub(super) counts_occurrences: bool,
}

impl Manner {
    pub fn of(rules: &Rules, aims: &[Aims; 2]) -> Self {
        let settles = trades_pieces(rules);
        let (moves, one_phase) = (rules.every_piece().any(Piece::ever_moves), rules.phases.len() == 1);
        let has_duties = rules.every_piece().any(|piece| piece.has(Power::MustCapture));
        let moving_helps = settles
            && !has_duties
            && rules.every_piece().any(Piece::ever_covers)
            && aims.iter().all(|aims| aims.pieces > 0.0);
        let phase = &rules.phases[0];
        let has_plain_turns = one_phase && phase.moves_per_turn == 1 && phase.plays.iter().all(|&plays| plays);
        let draws = matches!(rules.stalemate, None | Some((StalemateOutcome::Draws, _))) && rules.rankings.is_empty();
        Self {
            past: Past::of(rules),
            settles,
            has_duties,
            is_subtle: aims[0].freedom != 0.0 && aims[0].material * aims[0].pieces <= 0.0,
            has_royals: rules.has_royals(),
            has_army: has_army(rules),
            moving_helps,
            may_skip: moving_helps && has_plain_turns && !rules.effect_reach().exists && !rules.swap,
            circles_draw: draws && one_phase && moves,
            counts_occurrences: phase.stalemates.iter().any(|rule| matches!(rule.cause, Cause::Occurs(_))),
        }
    }
}
