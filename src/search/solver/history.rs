//! When the past may be left out of a position.
//!
//! A position that remembers its earlier moves is hardly ever met twice. But an attacker who always takes a quickest
//! way to win never comes to the same position again, and so no move or position is repeated. Such a win needs no memory of the
//! moves that the search makes, only of those made before it. And if a stalemate would not give the attacker what it
//! wants, then a repetition only helps the defender: no win without that memory means no win with it.
//!
//! Only the last phase forgets, since an earlier stalemate does not end the game.

use super::tree::{Question, Value};
use crate::engine::State;
use crate::rules::{Method, Past, PhasePast, Rules, StalemateOutcome, Trigger, Who};

/// What the rules let a position's past decide.
pub(super) struct History {
    pub past: Past,
    /// Whether the last phase can go round in circles, with the same moves legal each time.
    pub circles: bool,
    /// Whether a quickest win that was found without memory is sure to repeat no move.
    pub quickest_wins_hold: bool,
    /// What every stalemate is worth, if all are worth the same.
    pub stalemate: Option<Value>,
    /// Whether the game is sure to end before any limit on turns.
    pub ends_in_time: bool,
}

impl History {
    pub fn new(root: &State, root_seat: usize) -> Self {
        let past = Past::of(root.game().rules());
        // The swap and the first turn come only once, and the key holds them.
        let Past { captures, own_turns, last_mover, phases: _, first_turn: _, swap: _ } = past;
        // `turns_before_limit` tells of the limits, and `stalemate_value` of those that draw.
        let PhasePast {
            boards,
            moves,
            positions,
            boards_left,
            quiet_turns,
            may_wait,
            passes,
            draws: _,
            shortest_limit: _,
        } = *past.last_phase();
        // Then a line can make progress while its boards go round.
        let gains_in_circles = (captures || quiet_turns) && root.captures_can_be_undone()
            || root.lulls_restart_in_circles()
            || own_turns > 0
            || boards_left
            || waits_in_chains(root.game().rules());
        Self {
            circles: !boards && (root.boards_can_return() || may_wait && !moves),
            quickest_wins_hold: !(moves || positions) || !(gains_in_circles || last_mover || positions && passes),
            stalemate: stalemate_value(root, root_seat, &past),
            ends_in_time: !may_wait && runs_out_of_seeds(root, &past),
            past,
        }
    }

    /// Whether repetitions and turn limits can only help the defender.
    pub fn stalling_defends(&self, question: Question) -> bool {
        self.stalemate.is_some_and(|value| !question.attacker_wants(value))
    }

    /// Whether a search without memory gives this question's true answer.
    #[inline]
    pub fn may_forget(&self, question: Question) -> bool {
        self.circles && self.quickest_wins_hold && self.stalling_defends(question)
    }
}

/// Whether every turn but a swap takes seeds from a heap, and there are too few to reach a limit.
fn runs_out_of_seeds(root: &State, past: &Past) -> bool {
    let rules = root.game().rules();
    let only_takes = rules.seeds.as_ref().is_some_and(|seeds| seeds.sowing().is_none())
        && rules.reactions().next().is_none()
        && matches!(&rules.phases[..], [phase] if phase.forbidden.is_empty());
    only_takes && root.counts().map(|(_, count)| count).sum::<u32>() + 2 < root.turns_before_limit(past)
}

/// Whether a jump can be repeated on one board, with other rules waiting for its chain to end.
fn waits_in_chains(rules: &Rules) -> bool {
    let mut methods = rules.every_piece().flat_map(|piece| piece.methods());
    rules.reactions().next().is_some() && methods.any(|method| matches!(method, Method::Jump { chains: true, .. }))
}

fn stalemate_value(root: &State, root_seat: usize, past: &Past) -> Option<Value> {
    let rules = root.game().rules();
    let won_by = |seat: usize| if seat == root_seat { Value::Win } else { Value::Loss };
    let value = match rules.stalemate.map_or(StalemateOutcome::Draws, |(outcome, _)| outcome) {
        _ if !rules.rankings.is_empty() => None,
        // These can give verdicts of their own, or draw the game by their number.
        _ if rules.reactions().any(|reaction| reaction.trigger == Trigger::End) => None,
        StalemateOutcome::Draws => Some(Value::Draw),
        StalemateOutcome::AllWin => Some(Value::Win),
        StalemateOutcome::AllLose => Some(Value::Loss),
        StalemateOutcome::WinsFor(Who::Seat(seat)) => Some(won_by(seat)),
        StalemateOutcome::WinsFor(Who::Player(_)) if root.swap_is_open(past) => None,
        StalemateOutcome::WinsFor(Who::Player(player)) => Some(won_by(root.seat_of(player))),
        StalemateOutcome::LastToMoveWins | StalemateOutcome::LastToMoveLoses => None,
    };
    value.filter(|&value| value == Value::Draw || !past.last_phase().draws)
}
