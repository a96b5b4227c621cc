//! The turn machine: what follows a complete move.

use super::goals::Test;
use super::mode::{Context, Mode, Shared, feature};
use super::position::Position;
use super::roles::Role;
use crate::engine::turn::Turn;
use crate::engine::{Ending, Event, Move, Outcome, Stage, Stalemate};
use crate::rules::Phase;

impl Turn {
    /// Notes a move other than a pass. `arrival` is [`Move::PASS`] if no piece arrives.
    #[inline(always)]
    pub(super) fn note_move(&mut self, player: usize, arrival: Move) {
        (self.arrival, self.passes, self.last_mover) = (arrival, 0, Some(player as u8));
    }
}

impl<const W: usize> Position<W> {
    #[inline(always)]
    pub fn phase<'a, M: Mode>(&self, cx: Context<'a, W, M>) -> &'a Phase {
        &cx.tables.rules.phases[usize::from(self.turn.phase)]
    }

    pub fn begin_phase(&mut self, cx: Shared<'_, W>, index: u8) {
        let phase = &cx.rules.phases[usize::from(index)];
        let turn = &mut self.turn;
        turn.played_before |= turn.turns > 0 || turn.moves_made > 0;
        turn.phase = index;
        turn.player = phase.plays.iter().position(|&plays| plays).unwrap_or(0) as u8;
        turn.moves_allowed = cx.rules.first_turn_moves.filter(|_| !turn.played_before).unwrap_or(phase.moves_per_turn);
        (turn.turns, turn.moves_made, turn.passes, turn.begun, turn.looming) = (0, 0, 0, false, None);
        turn.disturbed = true;
        if cx.uses(feature::EFFECTS) {
            self.begin_effects(cx);
        }
        self.turn.deadline = self.role(cx).deadline(0);
        self.moves_seen.clear();
        self.secrets.public_passes = 0;
        if cx.uses(feature::TALLIES) {
            self.begin_tallies(cx);
        }
    }

    #[inline(always)]
    pub fn note_captures<M: Mode>(&mut self, _: Context<'_, W, M>, role: &Role<W>, count: u32) {
        if M::IS_GENERAL {
            self.break_lulls(role, |lull| lull.captures);
        }
        self.turn.captures[role.player] = self.turn.captures[role.player].saturating_add(count);
        self.turn.counts_changed = true;
        self.turn.deadline = role.deadline(self.turn.turns + 1);
    }

    /// Goes on after a complete move, other than a pass, at which no check held.
    #[inline(always)]
    pub fn count_move<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>) {
        if M::IS_GENERAL {
            self.close_move(cx, role, true);
        }
        if cx.uses(feature::LONG_TURNS) {
            self.turn.moves_made += 1;
            if self.turn.moves_made < self.turn.moves_allowed {
                if M::IS_GENERAL {
                    self.count_position(cx, role);
                }
                let looming = self.turn.looming;
                match looming {
                    None => return,
                    Some(cause) if self.anyone_could_move(cx.shared()) => return self.stalemate(cx.shared(), cause),
                    Some(_) => {}
                }
            }
        }
        let next = self.next_turn(cx, role);
        self.end_turn(cx, role, next);
    }

    #[inline(always)]
    pub fn end_turn<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, next: u8) {
        self.hand_over(cx, role, next);
        if M::IS_GENERAL {
            self.count_position(cx, role);
            self.try_lulls(role);
        }
        if self.turn.turns >= self.turn.deadline || self.turn.looming.is_some() {
            self.stalemate_after_turn(cx.shared());
        }
    }

    #[inline(always)]
    fn hand_over<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>, next: u8) {
        self.count_turn(cx, role);
        self.turn.turns += 1;
        self.turn.player = next;
        self.turn.begun = false;
        if cx.uses(feature::LONG_TURNS) {
            self.turn.moves_made = 0;
            self.turn.moves_allowed = role.moves_per_turn;
        }
    }

    #[inline(never)]
    pub fn stalemate_after_turn(&mut self, cx: Shared<'_, W>) {
        let limit =
            if self.turn.turns >= self.role(cx).turn_limit { Stalemate::TurnLimit } else { Stalemate::NoCaptures };
        let cause = self.turn.looming.unwrap_or(limit);
        let drawing_lull = self.role(cx).causes.draws(cause);
        // Before the roll, nobody can be said to have no move.
        if !self.can_move(cx, self.turn.player.into()) && !self.phase(cx).starts_turns_with_a_roll() {
            self.judge_stuck(cx, drawing_lull.is_none());
        }
        if self.turn.stage != Stage::Over {
            match drawing_lull {
                Some(index) => self.end(Outcome::draw(cx.players), Ending::Lull(index)),
                None => self.stalemate(cx, cause),
            }
        }
    }

    /// Deals with a player who has no placement or travel.
    #[inline(always)]
    pub fn settle<M: Mode>(&mut self, cx: Context<'_, W, M>) {
        if self.turn.stage == Stage::Free && !self.can_move(cx, self.turn.player.into()) {
            self.settle_fully(cx.shared());
        }
    }

    /// As [`Self::settle`], and says whether that changed anything.
    #[inline(never)]
    pub fn settle_fully(&mut self, cx: Shared<'_, W>) -> bool {
        let mut changed = false;
        loop {
            changed |= cx.uses(feature::EFFECTS) && self.catch_up(cx);
            if self.turn.stage != Stage::Free || self.can_move(cx, self.turn.player.into()) {
                return changed;
            }
            let is_new_turn = self.turn.moves_made == 0;
            if is_new_turn && self.is_last_phase(cx) && self.judge_stuck(cx, false) {
                // In the last phase it makes no difference to the check whether a stalemate would follow.
            } else if let Some(index) = self.role(cx).causes.cannot_move.filter(|_| is_new_turn) {
                if !self.judge_stuck(cx, true) {
                    self.stalemate(cx, Stalemate::Stated(index));
                }
            } else if !self.anyone_could_move(cx) {
                self.run_out(cx);
            } else if cx.rules.dice.each_is_a_move && !is_new_turn {
                self.leave_turn(cx, self.role(cx));
            } else if !(is_new_turn && self.judge_stuck(cx, false)) {
                return changed;
            }
            changed = true;
        }
    }

    #[inline(never)]
    pub fn anyone_can_move(&self, cx: Shared<'_, W>) -> bool {
        (0..).zip(&self.phase(cx).plays).any(|(player, &plays)| plays && self.can_move(cx, player))
    }

    /// Nobody has a placement or a travel left.
    fn run_out(&mut self, cx: Shared<'_, W>) {
        if self.turn.moves_made > 0 {
            let role = self.role(cx);
            let next = self.next_turn(cx, role);
            self.hand_over(cx, role, next);
        }
        if !self.judge_stuck(cx, true) {
            self.stalemate(cx, Stalemate::NobodyCanMove);
        }
    }

    /// Applies `with no legal move` to a player who begins a turn without one, and says whether it ended the game or
    /// put them out.
    #[inline]
    fn judge_stuck(&mut self, cx: Shared<'_, W>, stalemate_follows: bool) -> bool {
        let (player, checks) = (usize::from(self.turn.player), &self.phase(cx).checks);
        let phase_follows = stalemate_follows && !self.is_last_phase(cx);
        let goal = cx.goals[usize::from(self.turn.phase)].iter().find(|goal| {
            matches!(goal.test, Test::NoLegalMove { in_check } if !in_check || self.is_in_check(cx, self.role(cx)))
                && goal.concerns(player)
                && (!phase_follows || checks[goal.index as usize].in_phase)
        });
        let Some(goal) = goal.filter(|_| !self.ledger.is_out(player)) else { return false };
        self.end_by_check(cx, goal.index, player);
        if self.turn.stage != Stage::Over {
            self.judge_whole_board(cx, None);
        }
        true
    }

    fn is_last_phase(&self, cx: Shared<'_, W>) -> bool {
        usize::from(self.turn.phase) + 1 == cx.goals.len()
    }

    #[inline(never)]
    pub fn stalemate(&mut self, cx: Shared<'_, W>, cause: Stalemate) {
        self.report(cx, |at| Event::Stalemate { cause, phase: at.turn.phase.into(), player: at.turn.player.into() });
        if !self.is_last_phase(cx) && cause != Stalemate::AllFolded {
            self.begin_phase(cx, self.turn.phase + 1);
        } else if !(cx.uses(feature::EFFECTS) && self.awaits_the_end(cx, cause)) {
            self.decide_stalemate(cx, cause);
        }
    }

    #[inline(always)]
    pub fn decide_stalemate(&mut self, cx: Shared<'_, W>, cause: Stalemate) {
        let (outcome, ranking) = self.stalemate_outcome(cx);
        self.end(outcome, Ending::Stalemate { cause, ranking });
    }

    #[inline(always)]
    pub fn end(&mut self, outcome: Outcome, ending: Ending) {
        self.turn.stage = Stage::Over;
        self.turn.end = Some((outcome, ending));
    }
}
