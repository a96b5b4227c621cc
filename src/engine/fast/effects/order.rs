//! Who is next, and who is out.

use crate::engine::agenda::{It, Occasion};
use crate::engine::fast::mode::{Context, Mode, Shared, feature};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::fast::scoring::with_partners;
use crate::engine::{Ending, Event, Roll};
use crate::rules::{Ruling, StatementId, Taking};

impl<const W: usize> Position<W> {
    /// Whether a player takes turns in this phase, and neither is out nor has folded.
    #[inline(always)]
    pub(in crate::engine::fast) fn is_playing(&self, cx: Shared<'_, W>, player: usize) -> bool {
        self.phase(cx).plays[player] && !self.ledger.is_out(player) && !self.has_folded(player)
    }

    /// The next who plays, skips aside. If nobody does, it is the player themselves.
    #[inline(always)]
    pub(in crate::engine::fast) fn next_after(&self, cx: Shared<'_, W>, player: usize) -> usize {
        if self.ledger.out == 0
            && !self.ledger.reversed
            && self.cards.as_ref().is_none_or(|cards| cards.layout.folded == 0)
        {
            return self.role_of(cx, player).next.into();
        }
        let stride = if self.ledger.reversed { cx.players - 1 } else { 1 };
        let mut others = (1..cx.players).map(|step| (player + step * stride) % cx.players);
        others.find(|&other| self.is_playing(cx, other)).unwrap_or(player)
    }

    /// Whose turn follows the one that is ending. It uses up a `go again` or the skips.
    #[inline(always)]
    pub(in crate::engine::fast) fn next_turn<M: Mode>(&mut self, cx: Context<'_, W, M>, role: &Role<W>) -> u8 {
        if M::IS_GENERAL && cx.uses(feature::EFFECTS) { self.pass_turn_on(cx.shared(), role.player) } else { role.next }
    }

    #[inline(never)]
    fn pass_turn_on(&mut self, cx: Shared<'_, W>, player: usize) -> u8 {
        let listeners = &self.script(cx).listeners;
        self.agenda.due = (listeners.turn_start | listeners.trick_start != 0).then_some(Occasion::TurnStart);
        self.ledger.roll = Roll::default();
        let leader = self.take_next(cx);
        if std::mem::take(&mut self.ledger.again)
            && leader.is_none()
            && !self.ledger.is_out(player)
            && !self.has_folded(player)
            && self.ledger.misses[player] == 0
        {
            return player as u8;
        }
        let mut next = leader.unwrap_or_else(|| self.next_after(cx, player));
        for _ in 0..std::mem::take(&mut self.ledger.skips) {
            self.report(cx, |_| Event::Skipped { player: next });
            next = self.next_after(cx, next);
        }
        while self.ledger.misses[next] > 0 {
            self.ledger.misses[next] -= 1;
            self.report(cx, |_| Event::Skipped { player: next });
            next = self.next_after(cx, next);
        }
        next as u8
    }

    /// Notes a pass, and says whether everyone has now passed. It is for games whose order of play can change.
    pub(in crate::engine::fast) fn all_have_passed(&mut self, cx: Shared<'_, W>, player: usize) -> bool {
        self.ledger.passed |= 1 << player;
        (0..cx.players).all(|other| self.ledger.passed >> other & 1 != 0 || !self.is_playing(cx, other))
    }

    /// Puts a player out by this rule, and ends the game if there is then no contest.
    #[inline(never)]
    pub(in crate::engine::fast) fn put_out(&mut self, cx: Shared<'_, W>, player: usize, statement: StatementId) {
        self.ledger.out |= 1 << player;
        self.report(cx, |_| Event::Out { player, statement });
        if cx.rules.clears_who_is_out {
            self.take_by_effect(cx, self.role_of(cx, player), Taking::Remove, self.own(cx, player), It::default());
        }
        let left = self.teams_left(cx);
        if left.count_ones() <= if cx.rules.partners { 2 } else { 1 } {
            let ending = Ending::LastLeft { statement: statement as u32, player: player as u8 };
            self.end(self.outcome_of(cx, Ruling::Wins, left), ending);
        }
    }

    /// A bit for each player who is not out, or whose partner is not.
    #[inline(always)]
    pub(in crate::engine::fast) fn teams_left(&self, cx: Shared<'_, W>) -> u16 {
        with_partners(cx.rules.partners, ((1 << cx.players) - 1) & !self.ledger.out)
    }

    /// Once the game is over, lets those who are out lose whatever the others came to.
    pub(in crate::engine::fast) fn seal_outcome(&mut self, cx: Shared<'_, W>) {
        self.agenda.clear();
        let left = self.teams_left(cx);
        let losers = (0..cx.players).filter(|&player| left >> player & 1 == 0);
        let losers = losers.map(|player| 1 << self.turn.seat_of(player)).sum();
        self.turn.end = self.turn.end.map(|(outcome, ending)| (outcome.lost_by(losers), ending));
    }
}
