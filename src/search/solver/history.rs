//! When the past may be left out of a position.
//!
//! A position that remembers its earlier moves is hardly ever met twice. But an attacker who always takes a quickest
//! way to win never comes to the same position again, and so no move is repeated. Such a win needs no memory of the
//! moves that the search makes, only of those made before it. And if a stalemate would not give the attacker what it
//! wants, then a repetition only helps the defender: no win without that memory means no win with it.
//!
//! Only the last phase forgets, since an earlier stalemate does not end the game.

use super::tree::{Question, Worth};
use crate::engine::{Move, State};
use crate::rules::{Ban, Condition, DEFAULT_TURN_LIMIT, Measure, Phase, Rules, StalemateOutcome, TurnOption, Who};

/// What the rules let a position's past decide.
pub(super) struct History {
    last_phase: u8,
    /// Whether the last phase can go round in circles, with the same moves legal each time.
    pub circles: bool,
    /// Whether a quickest win that was found without memory is sure to repeat no move.
    pub quickest_wins_hold: bool,
    /// What every stalemate is worth, if all are worth the same.
    pub stalemate: Option<Worth>,
    pub counts_captures: bool,
    pub asks_who_moved_last: bool,
    /// The last phase that bans repeated boards.
    last_ban: Option<u8>,
    /// Whether the first turn differs from a later one on the same board.
    special_opening: bool,
}

impl History {
    pub fn new(root: &State, hero: usize) -> Self {
        let rules = root.game().rules();
        let last = last_phase(rules);
        let checks = || rules.phases.iter().flat_map(|phase| &phase.checks);
        let counts_captures = checks().any(|check| matches!(check.condition, Condition::Captured(_)))
            || rules.rankings.iter().any(|ranking| ranking.measure == Measure::Captures);
        let asks_who_moved_last =
            matches!(rules.stalemate, Some((StalemateOutcome::LastToMoveWins | StalemateOutcome::LastToMoveLoses, _)));
        // Then a line can make progress while its boards go round.
        let gains_in_circles =
            (counts_captures || last.quiet_turn_limit().is_some()) && root.lookahead().captures_can_be_undone();
        let boards_return = root.lookahead().boards_can_return();
        Self {
            last_phase: rules.phases.len() as u8 - 1,
            circles: !last.forbids(Ban::RepeatedBoard)
                && (boards_return || last.offers(TurnOption::Pass) && last.repetition_allowed()),
            quickest_wins_hold: last.repetition_allowed() || !(gains_in_circles || asks_who_moved_last),
            stalemate: stalemate_worth(root, hero),
            counts_captures,
            asks_who_moved_last,
            last_ban: rules.phases.iter().rposition(|phase| phase.forbids(Ban::RepeatedBoard)).map(|phase| phase as u8),
            special_opening: rules.swap || rules.first_turn_moves.is_some(),
        }
    }

    /// Whether repetitions and turn limits can only help the defender.
    pub fn stalling_defends(&self, question: Question) -> bool {
        self.stalemate.is_some_and(|worth| !question.attacker_wants(worth))
    }

    /// Whether a search without memory gives this question's true answer.
    #[inline]
    pub fn may_forget(&self, question: Question) -> bool {
        self.circles && self.quickest_wins_hold && self.stalling_defends(question)
    }

    #[inline]
    pub fn in_last_phase(&self, state: &State) -> bool {
        state.turn().phase == self.last_phase
    }

    /// The earlier boards that can still make a move illegal.
    pub fn banned_boards<'a>(&self, state: &'a State) -> &'a [u64] {
        if self.last_ban >= Some(state.turn().phase) { state.lookahead().boards_seen() } else { &[] }
    }

    /// Makes a legal move and, in the last phase, forgets it.
    pub fn apply_and_forget(&self, state: &mut State, legal: Move) {
        let turn = state.turn();
        let opening = self.special_opening && turn.turns == 0 && !turn.played_before;
        let kept = state.lookahead().moves_seen().len() + usize::from(opening);
        state.apply(legal);
        if self.in_last_phase(state) {
            state.lookahead_mut().forget(kept);
        }
    }

    /// How many turns can be played before a limit of the last phase can make a stalemate.
    pub fn turns_left(&self, state: &State) -> u32 {
        let turn = state.turn();
        if self.in_last_phase(state) { turn.deadline.saturating_sub(turn.turns) } else { shortest_limit(state) }
    }
}

/// The lowest limit on turns that the last phase has.
pub(super) fn shortest_limit(state: &State) -> u32 {
    let last = last_phase(state.game().rules());
    let limit = last.turn_limit().map_or(DEFAULT_TURN_LIMIT, |(turns, _)| turns);
    last.quiet_turn_limit().map_or(limit, |(turns, _)| turns.min(limit))
}

/// Whether the second player can still swap, now or later.
pub(super) fn swap_is_open(state: &State) -> bool {
    state.game().rules().swap && !state.turn().swapped && state.turn().turns <= 1
}

fn last_phase(rules: &Rules) -> &Phase {
    &rules.phases[rules.phases.len() - 1]
}

fn stalemate_worth(root: &State, hero: usize) -> Option<Worth> {
    let rules = root.game().rules();
    let won_by = |seat: usize| if seat == hero { Worth::Win } else { Worth::Loss };
    match rules.stalemate.map_or(StalemateOutcome::Draws, |(outcome, _)| outcome) {
        _ if !rules.rankings.is_empty() => None,
        StalemateOutcome::Draws => Some(Worth::Draw),
        StalemateOutcome::AllWin => Some(Worth::Win),
        StalemateOutcome::AllLose => Some(Worth::Loss),
        StalemateOutcome::WinsFor(Who::Seat(seat)) => Some(won_by(seat)),
        StalemateOutcome::WinsFor(Who::Player(_)) if swap_is_open(root) => None,
        StalemateOutcome::WinsFor(Who::Player(player)) => Some(won_by(root.turn().seat_of(player))),
        StalemateOutcome::LastToMoveWins | StalemateOutcome::LastToMoveLoses => None,
    }
}
