//! Moves that are legal only if their effects can end well, and options.

use super::script::{Detail, Rule};
use crate::board::Bits;
use crate::engine::agenda::{Call, It, Occasion, Presence};
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Stage};

/// So many effects or waiting calls cost about as much as one probe.
const EFFECTS_A_PROBE: u32 = 16;

impl<const W: usize> Position<W> {
    /// On a probe whose move of a piece is complete, whether that move may stand.
    #[inline(never)]
    pub(in crate::engine::fast) fn ends_well(&mut self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        if !role.looks_ahead {
            return !self.is_in_check(cx, role);
        }
        (cx.rules.check_after_effects || !self.is_in_check(cx, role)) && {
            self.close_own_move(cx, role);
            self.can_finish(cx)
        }
    }

    /// On a probe, whether some way through the effects in hand leaves nothing that is forbidden.
    pub(in crate::engine::fast) fn can_finish(&mut self, cx: Shared<'_, W>) -> bool {
        let before = self.agenda.set_off;
        self.run_effects(cx);
        self.spend_probes((self.agenda.set_off - before + self.agenda.calls.len() as u32) / EFFECTS_A_PROBE);
        if let Stage::Step(_) = self.turn.stage {
            return self.every_choice(cx).moves().any(|choice| self.is_spent() || self.can_finish_with(cx, choice));
        }
        let (role, it) = (self.role(cx), self.agenda.arrived.spot());
        let is_forbidden = self.phase(cx).forbidden.iter().any(|test| self.passes(cx, test, role, true, it));
        !(is_forbidden || self.is_judged_for_check(cx) && self.is_in_check(cx, role))
    }

    #[inline(never)]
    pub(super) fn can_finish_with(&self, cx: Shared<'_, W>, choice: Move) -> bool {
        let mut next = self.probe(self.turn.player.into());
        next.make_choice(cx, choice);
        next.can_finish(cx)
    }

    /// Whether the effects in hand must leave their player out of check. Those of an option always must.
    #[inline(always)]
    fn is_judged_for_check(&self, cx: Shared<'_, W>) -> bool {
        (cx.rules.check_after_effects || self.agenda.arrived.presence == Presence::Lacking)
            && !self.role(cx).army.royals.is_empty()
    }

    #[inline(always)]
    pub(super) fn choices_are_vetted(&self, cx: Shared<'_, W>) -> bool {
        self.agenda.occasion == Some(Occasion::Move) && (self.role(cx).forbids || self.is_judged_for_check(cx))
    }

    /// The options that a player has unless a capture is compulsory, each with the index of the rule that would act.
    pub(in crate::engine::fast) fn options<'a>(
        &'a self,
        cx: Shared<'a, W>,
        role: &'a Role<W>,
    ) -> impl Iterator<Item = (Move, usize)> + 'a {
        let (script, mut found) = (self.script(cx), 0_u64);
        let name = |index: usize| if let Detail::Name(name) = script.rules[index].detail { name } else { 0 };
        Bits([script.listeners.options]).iter().filter_map(move |index| {
            let is_new = Bits([found]).iter().all(|earlier| name(earlier) != name(index));
            (is_new && self.may_opt(cx, role, &script.rules[index], index)).then(|| {
                found |= 1 << index;
                (Move::option(name(index)), index)
            })
        })
    }

    #[inline(never)]
    pub(in crate::engine::fast) fn has_option(&self, cx: Shared<'_, W>, role: &Role<W>) -> bool {
        self.options(cx, role).next().is_some()
    }

    #[inline(never)]
    pub(in crate::engine::fast) fn option_count(&self, cx: Shared<'_, W>, role: &Role<W>) -> usize {
        self.options(cx, role).count()
    }

    #[inline(never)]
    pub(in crate::engine::fast) fn nth_option(&self, cx: Shared<'_, W>, role: &Role<W>, n: usize) -> Move {
        self.options(cx, role).nth(n).map_or(Move::PASS, |(option, _)| option)
    }

    #[inline(never)]
    fn may_opt(&self, cx: Shared<'_, W>, role: &Role<W>, rule: &Rule<W>, index: usize) -> bool {
        rule.players >> role.player & 1 != 0
            && rule.test.as_ref().is_none_or(|test| self.passes(cx, test, role, true, None))
            && (rule.payments.is_empty() || self.can_pay_for(cx, rule, role.player))
            && (!role.forbids && role.army.royals.is_empty() || {
                let mut next = self.probe(role.player);
                next.turn.stage = Stage::Free;
                next.begin_option(role, index);
                next.can_finish(cx)
            })
    }

    pub(super) fn begin_option(&mut self, role: &Role<W>, index: usize) {
        let player = role.player as u8;
        self.turn.note_move(role.player, Move::PASS);
        self.marks.close_en_passant();
        self.agenda.occasion = Some(Occasion::Move);
        self.agenda.calls.push_back(Call { rule: index as u8, player, tested: true, it: It::default(), adopts: true });
    }
}
