//! Playouts of the games of pits in which every rule that acts during play follows a sowing, and asks for no choice.
//!
//! The rules are tried straight after each sowing, and the agenda is never touched.

use super::Pits;
use super::quiet::Quiet;
use crate::board::{Bits, Spot};
use crate::engine::fast::mode::{Context, Mode, Shared};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Move, Random, Stage};
use crate::rules::{Condition, Deed, Effect, Fact, Harvest, LastSeed, Measure, Phase, Rules, Test, Trigger, Whom};

pub(in crate::engine::fast) struct QuickSowing {
    rules: Vec<Rule>,
    /// Whether no check can come to hold but by a capture.
    checks_follow_captures: bool,
    quiet: Option<Quiet>,
}

struct Rule {
    after: LastSeed,
    test: Option<Test>,
    /// What it captures, or for `None` that the player goes again.
    deeds: Vec<Option<Harvest>>,
}

impl QuickSowing {
    pub fn of(rules: &Rules) -> Option<Self> {
        let [phase] = &rules.phases[..] else { return None };
        let Phase {
            options,
            forbidden,
            reactions,
            checks,
            // No game of pits has these.
            bans: _,
            simultaneous: _,
            cloaked: _,
            locked: _,
            // The turn machine sees to these as ever.
            moves_per_turn: _,
            seconds_per_turn: _,
            plays: _,
            stalemates: _,
        } = phase;
        rules.seeds.as_ref()?.sowing()?;
        if rules.swap || rules.effect_reach().puts_out || !options.is_empty() || !forbidden.is_empty() {
            return None;
        }
        let deed = |Deed { whom, effect }: &Deed| match (whom, effect) {
            (Whom::Player, Effect::GoAgain) => Some(None),
            (Whom::Player, Effect::Harvest(harvest)) => Some(Some(harvest.clone())),
            _ => None,
        };
        let in_play = reactions.iter().filter(|it| !matches!(it.trigger, Trigger::Start | Trigger::End));
        let quick = in_play.map(|reaction| match reaction.trigger {
            // With so few effects each, the rules of one sowing cannot reach `MAX_EFFECTS_SET_OFF`.
            Trigger::Sowing(after) if reaction.only_for.is_none() && reaction.effects.len() < 8 => Some(Rule {
                after,
                test: reaction.test.clone(),
                deeds: reaction.effects.iter().map(deed).collect::<Option<_>>()?,
            }),
            _ => None,
        });
        let counts_captures = |fact: &Fact| matches!(fact, Fact::Has { measure: Measure::Captures, .. });
        let checks_follow_captures = checks.iter().all(|check| match &check.condition {
            Condition::Holds(test) => test.facts.iter().all(counts_captures),
            condition => matches!(condition, Condition::Captured(_)) || condition.is_about_being_stuck(),
        });
        let quick: Vec<Rule> = quick.collect::<Option<_>>()?;
        let may_act = |pits: &Pits, player, (pit, seeds): (Spot, u16)| {
            let does_nothing = |deed: &Option<Harvest>| match deed {
                Some(Harvest::Backward(numbers)) => !numbers.contains(seeds.into()),
                _ => false,
            };
            quick.iter().any(|rule| {
                pits.ends_so(rule.after, player, Some((pit, seeds))) && !rule.deeds.iter().all(does_nothing)
            })
        };
        let quiet = Quiet::of(rules, may_act).filter(|_| checks_follow_captures);
        Some(Self { rules: quick, checks_follow_captures, quiet })
    }
}

impl<const W: usize> Position<W> {
    /// Makes up to `limit` random sowings, and returns how many. It stops at whatever is not one.
    #[inline(always)]
    pub(in crate::engine::fast) fn play_sowings<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        quick: &QuickSowing,
        random: &mut Random,
        limit: u64,
    ) -> u64 {
        let (mut made, shared) = (0, cx.shared());
        while made < limit && self.turn.stage == Stage::Free && self.agenda.due.is_none() {
            let (count, drawn) = match &quick.quiet {
                Some(quiet) => self.sow_quietly(cx, quiet, random, limit - made),
                None => (0, None),
            };
            made += count;
            let role = self.role(cx);
            let from = match drawn {
                Some(from) => from,
                None => {
                    let pits = Bits([self.sowable(&cx.pits, role.player)]);
                    if pits.is_empty() || made == limit {
                        break;
                    }
                    cx.draw_spot(&pits, random)
                }
            };
            if role.remembers_passes {
                self.remember(cx, Move::sow(from).code().into());
            }
            (self.turn.passes, self.turn.last_mover, self.ledger.passed) = (0, Some(role.player as u8), 0);
            let last = self.sow(shared, role, from);
            for rule in quick.rules.iter().filter(|rule| cx.pits.ends_so(rule.after, role.player, last)) {
                self.act_quickly(shared, role, rule, last.map(|(pit, _)| pit));
            }
            made += 1;
            let may_end = self.turn.disturbed || self.turn.counts_changed || !quick.checks_follow_captures;
            if !(may_end && self.judge_whole_board(shared, None)) {
                self.count_move(cx, role);
            }
        }
        self.catch_up(shared);
        made
    }

    #[inline(always)]
    fn act_quickly(&mut self, cx: Shared<'_, W>, role: &Role<W>, rule: &Rule, pit: Option<Spot>) {
        if rule.test.as_ref().is_none_or(|test| self.passes(cx, test, role, true, pit)) {
            for deed in &rule.deeds {
                match deed {
                    Some(harvest) => _ = self.harvest(cx, role, harvest, pit),
                    None => self.ledger.again = true,
                }
            }
        }
    }
}
