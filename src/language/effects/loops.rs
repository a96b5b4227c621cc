//! Effects that feed each other.

use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::rules::{Area, Effect, Kinds, Reaction, Region, Rules, Taking, Target, Trigger, Whom};

impl Checker<'_> {
    /// Warns of each ring of rules in which every one, whenever it does anything, sets off the next.
    pub(super) fn warn_of_loops(self, rules: &Rules) {
        let (statements, mut warned) = (&self.script.file.statements, Vec::new());
        for phase in &rules.phases {
            let all: Vec<&Reaction> = phase.reactions.iter().filter(|reaction| is_unchecked(reaction)).collect();
            for first in 0..all.len() {
                let Some(ring) = ring_through(first, &all, rules) else { continue };
                let ring: Vec<_> = ring.into_iter().map(|index| all[index].statement).collect();
                if ring.iter().any(|id| warned.contains(id)) {
                    continue;
                }
                let message = match ring.len() {
                    1 => "this rule sets itself off again and again, until there is nothing left for it to do",
                    _ => "these rules set each other off again and again",
                };
                let warning = blame(&statements[ring[0]], Code::FeedingEffects, message).with_help(
                    "what an effect lands or captures counts too: add a test or a payment, or write `After moving`, which is only for a turn's own move",
                );
                let others = ring[1..].iter().map(|&id| statements[id].span);
                self.script.report(others.fold(warning, |warning, span| warning.with_label(span, "and this one")));
                warned.extend(ring);
            }
        }
    }
}

/// Whether nothing in a rule could break a ring.
fn is_unchecked(reaction: &Reaction) -> bool {
    let may_stop = |effect: &Effect| {
        matches!(
            effect,
            Effect::Pay(..) | Effect::Rule(_) | Effect::Become(_) | Effect::Take { target: Target::It, .. }
        )
    };
    reaction.test.is_none() && !reaction.effects.iter().any(|deed| may_stop(&deed.effect))
}

/// The shortest ring that begins with `first`.
fn ring_through(first: usize, all: &[&Reaction], rules: &Rules) -> Option<Vec<usize>> {
    let (mut paths, mut is_met) = (vec![vec![first]], vec![false; all.len()]);
    for next in 0.. {
        let path = paths.get(next)?.clone();
        for other in (0..all.len()).filter(|&other| sets_off(all[path[path.len() - 1]], all[other], rules)) {
            if other == first {
                return Some(path);
            } else if !std::mem::replace(&mut is_met[other], true) {
                paths.push([&path[..], &[other]].concat());
            }
        }
    }
    None
}

fn sets_off(one: &Reaction, other: &Reaction, rules: &Rules) -> bool {
    let everywhere = Region::fixed(*rules.board.spots());
    let is_among = |some: Kinds, all: Kinds| (0..rules.pieces.len()).all(|it| !some.contains(it) || all.contains(it));
    let lands = |kinds: Kinds, on: Region| {
        matches!(&other.trigger, Trigger::Landing(region) if on.overlap(**region) == on) && is_among(kinds, other.kinds)
    };
    let feeds = |effect: &Effect| match effect {
        Effect::Place { kind, on } => {
            let regions =
                on.iter().filter_map(|area| if let Area::Region(region) = area { Some(**region) } else { None });
            lands(Kinds::only(*kind), regions.fold(everywhere, Region::overlap))
        }
        Effect::Move { kinds, only_it } => lands(if *only_it { one.kinds } else { *kinds }, everywhere),
        // A piece that is there already stays.
        Effect::GoTo(spot) => !std::ptr::eq(one, other) && lands(one.kinds, **spot),
        Effect::Take { how: Taking::Capture, target: Target::One(chosen) } => {
            matches!(other.trigger, Trigger::Capturing(prey) if is_among(chosen.kinds, prey))
                && is_among(one.kinds, other.kinds)
        }
        _ => false,
    };
    other.only_for.is_none_or(|only| one.only_for == Some(only))
        && one.effects.iter().any(|deed| deed.whom == Whom::Player && feeds(&deed.effect))
}
