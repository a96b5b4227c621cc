//! Checks and stalemates, and the outcomes that they give.

use super::super::Due;
use super::{Occasion, Referee};
use crate::board::Spot;
use crate::engine::{Ending, Event, Outcome, Stalemate};
use crate::rules::{
    Cause, Check, Condition, DEFAULT_TURN_LIMIT, Lull, Ranking, Ruling, StalemateOutcome, StatementId, Who,
};

impl Referee<'_> {
    /// Tries the checks after a complete move or a round.
    pub(super) fn try_checks(&mut self, arrived: Option<Spot>) {
        let (phase, mover) = (self.position.phase, self.position.player);
        let (first, most) = if phase.simultaneous { (0, usize::MAX) } else { (mover, 1) };
        for (index, check) in phase.checks.iter().enumerate() {
            let Check { condition, only_for, ruling: _, in_phase: _, statement: _ } = check;
            let concerned = self
                .position
                .players_in(first)
                .into_iter()
                .filter(|&player| only_for.is_none_or(|only| only == player));
            let holds = |&player: &usize| {
                let position = self.position.for_player(player);
                match condition {
                    Condition::Holds(test) => {
                        position.passes(test, arrived.filter(|_| player == mover), self.has_the_turn(player))
                    }
                    _ => position.witness(condition).is_some(),
                }
            };
            let players: Vec<usize> = concerned.filter(holds).take(most).collect();
            if !players.is_empty() {
                return self.meet_check(index, &players, arrived);
            }
        }
    }

    /// Before a move, ends the game or the phase if it cannot go on.
    pub(super) fn look_for_stalemate(&mut self) {
        let (can_move, stated) = (self.can_move(self.position.player), self.stated_cause());
        let all_are_stuck = !can_move && !self.anyone_could_move();
        if self.position.rules.dice.each_is_a_move
            && self.turn.moves_made > 0
            && !(can_move || all_are_stuck)
            && stated.is_none()
        {
            self.end_turn();
            self.remember_position();
            return self.go_on();
        }
        let is_cut_short = all_are_stuck && self.turn.moves_made > 0;
        if is_cut_short {
            self.end_turn();
        }
        let (player, is_last_phase) = (self.position.player, self.phase + 1 == self.position.rules.phases.len());
        // Before the roll, nobody can be said to have no move.
        let has_yet_to_roll = stated.is_some() && self.position.phase.starts_turns_with_a_roll();
        let is_stuck =
            self.turn.moves_made == 0 && !has_yet_to_roll && !self.position.is_out(player) && !self.can_move(player);
        let cannot_move = self.first_cause(|_, cause| is_stuck && !is_cut_short && *cause == Cause::CannotMove);
        let cause = stated.or(cannot_move.map(Stalemate::Stated)).or(all_are_stuck.then_some(Stalemate::NobodyCanMove));
        let draws =
            |index, cause: &Cause| matches!(cause, Cause::Lull(lull) if lull.draws && self.is_over(index, lull));
        let drawing = self.first_cause(draws).filter(|_| stated.is_some());
        let applies = |check: &Check| {
            let is_mated = check.condition == Condition::Checkmated && self.is_in_check(player);
            (check.condition == Condition::NoLegalMove || is_mated)
                && check.only_for.is_none_or(|only| only == player)
                && (check.in_phase || is_last_phase || cause.is_none() || drawing.is_some())
        };
        if let Some(index) = self.position.phase.checks.iter().position(|check| is_stuck && applies(check)) {
            self.meet_check(index, &[player], None);
            if self.end.is_some() || stated.is_none() {
                return self.go_on_before_a_move();
            }
        }
        if let Some(index) = drawing {
            self.finish(self.draw(), Ending::Lull(index));
        } else if let Some(cause) = cause {
            self.position.events.push(Event::Stalemate { cause, phase: self.phase, player });
            if is_last_phase || cause == Stalemate::AllFolded {
                self.position.act_on_end_of_deal();
                self.see_through(Occasion::DealEnd(cause));
            } else {
                self.begin_phase(self.phase + 1)
            }
        }
    }

    /// The one of the phase's causes that holds. Of several, the most telling is named.
    pub(super) fn stated_cause(&self) -> Option<Stalemate> {
        let tally = &self.tally;
        let (mut repeated, mut all_passed, mut quiet, mut limit) = (false, false, false, DEFAULT_TURN_LIMIT);
        let mut other = None;
        for (index, rule) in self.position.phase.stalemates.iter().enumerate() {
            let mut holds = false;
            match rule.cause {
                Cause::RepeatedMove => repeated = tally.has_repeated,
                Cause::AllPass => all_passed = tally.all_have_passed,
                Cause::Turns(turns) => limit = turns,
                Cause::QuietTurns(turns) => quiet = tally.quiet_turns >= turns,
                Cause::If(_) => holds = tally.tests_met.contains(&index),
                Cause::Occurs(times) => holds = tally.occurrences >= times,
                Cause::Lull(lull) => holds = self.is_over(index, &lull),
                Cause::CannotMove => {}
            }
            other = other.or(holds.then_some(index as u8));
        }
        let causes = [
            (all_passed, Stalemate::AllPassed),
            (repeated, Stalemate::Repetition),
            (other.is_some(), Stalemate::Stated(other.unwrap_or(0))),
            (tally.turns >= limit, Stalemate::TurnLimit),
            (quiet, Stalemate::NoCaptures),
        ];
        tally.called.or(causes.into_iter().find_map(|(holds, cause)| holds.then_some(cause)))
    }

    fn first_cause(&self, holds: impl Fn(usize, &Cause) -> bool) -> Option<u8> {
        let mut rules = self.position.phase.stalemates.iter().enumerate();
        rules.position(|(index, rule)| holds(index, &rule.cause)).map(|index| index as u8)
    }

    /// Whether the lull at this index has lasted its turns.
    fn is_over(&self, index: usize, lull: &Lull) -> bool {
        self.tally.lulls.get(&index).is_some_and(|&turns| turns >= lull.turns)
    }

    /// Only a simultaneous round can make a check hold for several `players`.
    fn meet_check(&mut self, index: usize, players: &[usize], arrived: Option<Spot>) {
        let (&Check { ruling, statement, .. }, player) = (&self.position.phase.checks[index], players[0]);
        if ruling != Ruling::Out {
            self.finish(self.outcome_of(ruling, players), Ending::Check { index: index as u32, player: player as u8 });
        } else if self.position.put_out(player, statement) {
            self.end_by_last_left(statement, player);
        } else {
            self.remember_board();
            self.try_checks(arrived);
        }
    }

    /// What the game comes to if it ends with a verdict for these players.
    pub(super) fn outcome_of(&self, ruling: Ruling, players: &[usize]) -> Outcome {
        let met_it = |player| players.iter().any(|&other| self.position.are_allies(player, other));
        match ruling {
            Ruling::WinsFor(who) => self.win_for(who),
            Ruling::Wins | Ruling::Loses if self.position.phase.simultaneous && self.players_from(0).all(met_it) => {
                self.draw()
            }
            Ruling::Wins => self.won_by(met_it),
            Ruling::Loses => self.won_by(|player| !met_it(player)),
            Ruling::Draws => self.draw(),
            Ruling::Out => self.won_by(|player| self.is_in_the_game(player)),
        }
    }

    pub(super) fn end_by_last_left(&mut self, statement: StatementId, player: usize) {
        let ending = Ending::LastLeft { statement: statement as u32, player: player as u8 };
        self.finish(self.outcome_of(Ruling::Out, &[player]), ending);
    }

    /// Whether a player or their partner is not out.
    fn is_in_the_game(&self, player: usize) -> bool {
        self.position.players_in(0).into_iter().any(|other| self.position.are_allies(player, other))
    }

    pub(super) fn end_by_stalemate(&mut self, cause: Stalemate) {
        let rules = self.position.rules;
        let ranked = rules.rankings.iter().zip(0..).find_map(|(ranking, index)| Some((self.rank(ranking)?, index)));
        let moved_last = |player| self.position.are_allies(player, self.last_mover.unwrap_or(self.seat_of(0)));
        let unranked = || match rules.stalemate.map_or(StalemateOutcome::Draws, |(outcome, _)| outcome) {
            StalemateOutcome::Draws => self.draw(),
            StalemateOutcome::WinsFor(who) => self.win_for(who),
            StalemateOutcome::LastToMoveWins => self.won_by(moved_last),
            StalemateOutcome::LastToMoveLoses => self.won_by(|player| !moved_last(player)),
            StalemateOutcome::AllWin => self.won_by(|_| true),
            StalemateOutcome::AllLose => self.won_by(|_| false),
        };
        let (outcome, ranking) = ranked.unzip();
        self.finish(outcome.unwrap_or_else(unranked), Ending::Stalemate { cause, ranking });
    }

    /// The outcome by a `Most` or `Least` rule, if it tells the players apart.
    fn rank(&self, &Ranking { measure, most, wins, statement: _ }: &Ranking) -> Option<Outcome> {
        let total = |player| {
            let allies =
                self.position.players_in(0).into_iter().filter(|&other| self.position.are_allies(player, other));
            allies.map(|ally| self.score(measure, ally)).sum()
        };
        let totals: Vec<i64> = self.players_from(0).map(total).collect();
        let ranked = || self.position.players_in(0).into_iter().map(|player| totals[player]);
        let (lowest, highest) = (ranked().min()?, ranked().max()?);
        let extreme = if most { highest } else { lowest };
        (lowest < highest).then(|| self.won_by(|player| (totals[player] == extreme) == wins))
    }

    fn win_for(&self, who: Who) -> Outcome {
        self.won_by(|player| match who {
            Who::Player(winner) => self.position.are_allies(player, winner),
            Who::Seat(seat) => self.position.are_allies(self.seat_of(player), seat),
        })
    }

    fn won_by(&self, wins: impl Fn(usize) -> bool) -> Outcome {
        let seats = self.players_from(0).filter(|&player| wins(player)).map(|player| 1 << self.seat_of(player));
        Outcome::won_by(seats.sum(), self.position.rules.players)
    }

    fn draw(&self) -> Outcome {
        Outcome::draw(self.position.rules.players)
    }

    pub(super) fn finish(&mut self, outcome: Outcome, ending: Ending) {
        self.position.due = Due::Nothing;
        let losers = self.players_from(0).filter(|&player| !self.is_in_the_game(player));
        self.end = Some((outcome.lost_by(losers.map(|player| 1 << self.seat_of(player)).sum()), ending));
    }
}
