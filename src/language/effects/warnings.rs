//! Rules that never act, effects that do nothing, and counters that play no part.

use super::EffectSentence;
use super::syntax::Sum;
use crate::board::Shape;
use crate::language::Diagnostic;
use crate::language::capturing::all_prey;
use crate::language::checker::{Checker, blame};
use crate::language::code::Code;
use crate::language::english::with_article;
use crate::language::source::capitalized;
use crate::language::spelling::singular;
use crate::rules::{
    Area, Ban, Cause, Condition, Deed, Effect, Kinds, LastSeed, Phase, Piece, Power, Reaction, Rules, Selection,
    Taking, Target, Trigger, TurnOption, Turning, Whom,
};

/// Why something is sure to do nothing, and what to do about it.
type Idle = Option<(String, &'static str)>;

/// The kinds that some effect may capture.
pub(crate) fn prey_of_effects(rules: &Rules) -> Kinds {
    let prey = rules.effects().map(|effect| match effect {
        Effect::Take { how: Taking::Capture, target: Target::It }
        | Effect::Harvest(_)
        | Effect::Turn(Turning::Pair) => Kinds::ALL,
        Effect::Take { how: Taking::Capture, target: Target::One(chosen) | Target::Every(chosen) } => {
            chosen.kinds.without(if chosen.named { Kinds::NONE } else { rules.neutral_kinds() })
        }
        Effect::Push { every, falls } if falls.ever() => every.kinds.without(rules.neutral_kinds()),
        _ => Kinds::NONE,
    });
    // What is taken from a heap is captured.
    prey.fold(if rules.board.shape() == Shape::Heaps { Kinds::ALL } else { Kinds::NONE }, Kinds::with)
}

impl Checker<'_> {
    /// Refuses `Each player starts with 12 stones` where nothing else takes those for a counter.
    pub(super) fn refuse_lone_counters(self, rules: &Rules) {
        for (statement, sentence) in self.script.all() {
            let EffectSentence::StartsWith { each: _, sums } = sentence else { continue };
            let is_lone = |sum: &&Sum| {
                let uses = self.counters.index(&sum.counter).map(|counter| self.uses(counter, rules));
                !super::is_points(&sum.counter) && uses.is_some_and(|uses| !uses.is_changed && !uses.is_read)
            };
            if let Some(Sum { number, counter }) = sums.iter().find(is_lone) {
                let (name, reserve) = (&counter.text, format!("Each player has {number} {}", counter.text));
                let message = format!("this makes `{name}` a counter, but no rule gains, loses, pays or counts any");
                let help = format!("for pieces write `{reserve}`; a counter needs a rule such as `Most {name} wins`");
                let error = blame(statement, Code::OtherWording, message).with_help(help);
                let is_all = sums.len() == 1 && statement.scope.color.is_none();
                self.script.report(if is_all { error.with_fix(statement.span, reserve, false) } else { error });
            }
        }
    }

    fn uses(self, counter: usize, rules: &Rules) -> Uses {
        let any = |test: &dyn Fn(&Effect) -> bool| rules.effects().any(test);
        let is_paid = any(&|effect| matches!(effect, Effect::Pay(its, _) if *its == counter))
            || rules.every_piece().any(|piece| piece.costs.iter().any(|&(its, _)| its == counter));
        let moves = any(&|effect| matches!(effect, Effect::Gain(its, _) | Effect::Lose(its, _) if *its == counter))
            || any(&|effect| matches!(effect, Effect::Choose(choice) if choice.counter == counter))
            || rules.cards.as_ref().is_some_and(|cards| cards.chips == Some(counter));
        let is_spent = is_paid || any(&|effect| *effect == Effect::LoseAll(counter));
        Uses {
            is_changed: moves || is_spent,
            varies: moves || is_spent && rules.counters[counter].start.iter().any(|&start| start > 0),
            is_read: is_paid || self.counters.all()[counter].is_measured,
        }
    }

    pub(super) fn warn_of_counters(self, rules: &Rules) {
        for (index, counter) in self.counters.all().into_iter().enumerate() {
            let (uses, name) = (self.uses(index, rules), &counter.plural);
            let (message, help) = if !uses.varies {
                let verb = if name == "points" { "score" } else { "gain" };
                let help = format!("add a rule such as `After capturing, {verb} 1 {}`", singular(name));
                (format!("`{name}` is a counter that is never gained"), help)
            } else if !uses.is_read {
                let help =
                    format!("add a rule such as `Most {name} wins` or `First with 5 {name} wins`, or let them be paid");
                (format!("`{name}` is a counter that is never read"), help)
            } else {
                continue;
            };
            self.script.report(Diagnostic::new(Code::UnusedCounter, counter.name.span, message).with_help(help));
        }
    }

    pub(super) fn warn_of_reactions(self, rules: &Rules) {
        for (id, statement, sentence) in self.script.numbered() {
            let in_phases = rules.phases.iter().enumerate().flat_map(|(index, phase)| {
                phase.reactions.iter().filter(move |it| it.statement == id).map(move |reaction| (index, reaction))
            });
            let in_each =
                |why: &dyn Fn(usize, &Reaction) -> Idle| if_each(in_phases.clone().map(|(phase, it)| why(phase, it)));
            let written = match sentence {
                EffectSentence::Acts(written) => written,
                EffectSentence::CheckAfterEffects if rules.effects().next().is_none() => {
                    self.warn_of_no_effect(statement, "the game has no effects", "delete it");
                    continue;
                }
                EffectSentence::OutLosePieces if !rules.effect_reach().puts_out => {
                    self.warn_of_no_effect(
                        statement,
                        "nobody is ever out",
                        "add a rule such as `First with no legal move is out`",
                    );
                    continue;
                }
                EffectSentence::Costs(_)
                    if !self.as_played(statement, rules).any(|(.., it)| rules.can_be_in_reserve(it)) =>
                {
                    let help =
                        "a cost is paid to place a piece: give the players some, as in `Each player has 3 pieces`";
                    self.warn_of_no_effect(statement, "the piece is never in a reserve", help);
                    continue;
                }
                _ => continue,
            };
            if let Some((why, help)) = in_each(&|phase, reaction| why_it_never_acts(reaction, phase, rules)) {
                self.warn_of_no_effect(statement, &why, help);
                continue;
            }
            for (index, deed) in written.deeds.iter().enumerate() {
                if let Some((why, help)) = in_each(&|_, reaction| why_it_is_idle(reaction, index, rules)) {
                    let warning = Diagnostic::new(Code::NoEffect, deed.span, format!("this does nothing: {why}"));
                    self.script.report(warning.with_help(help));
                }
            }
            if let Some(color) = if_each(in_phases.clone().map(|(_, reaction)| repeated_color(reaction, rules))) {
                let message =
                    format!("this acts once for each player, so it happens {} times for {color}", rules.players);
                let help = format!("for once, put the rule under `{}:`, and leave out `{color}`", capitalized(color));
                self.script.report(blame(statement, Code::RepeatedEffect, message).with_help(help));
            }
        }
    }
}

struct Uses {
    is_changed: bool,
    /// Whether it can come to differ from its start.
    varies: bool,
    is_read: bool,
}

/// The first finding, if none is missing: a rule with several events or phases is at fault only if it is so in each.
fn if_each<T>(findings: impl Iterator<Item = Option<T>>) -> Option<T> {
    findings.collect::<Option<Vec<T>>>()?.into_iter().next()
}

fn why_it_never_acts(reaction: &Reaction, index: usize, rules: &Rules) -> Idle {
    let (phase, kinds) = (&rules.phases[index], reaction.kinds);
    let draws_lines = rules.board.shape() == Shape::Boxes;
    let any = |test: &dyn Fn(usize, &Piece) -> bool| {
        rules.pieces.iter().enumerate().any(|(kind, piece)| kinds.contains(kind) && test(kind, piece))
    };
    let is_placed = |_, piece: &Piece| draws_lines || rules.can_be_in_reserve(piece);
    let piece = if kinds == Kinds::ALL { "no piece" } else { "no such piece" };
    let (why, help) = match &reaction.trigger {
        Trigger::Placing if phase.forbids(Ban::Placing) || !any(&is_placed) => (
            format!("{piece} is placed as a move"),
            "write `After moving`, or `After landing on …` for a piece that arrives in any way",
        ),
        Trigger::Moving if rules.seeds.is_some() => return None,
        Trigger::Sowing(LastSeed::Store) if !rules.has_stores() => {
            ("no seed is sown into a store".to_owned(), "add `Sowing includes own store`")
        }
        Trigger::Moving if phase.forbids(Ban::Moving) || !any(&|_, it| it.ever_moves() && !it.is_neutral()) => (
            format!("{piece} goes from spot to spot as a move"),
            "write `After placing`, or `After landing on …` for a piece that arrives in any way",
        ),
        Trigger::Landing(_) if !any(&|kind, piece| is_placed(kind, piece) || may_be_brought(kind, rules)) => {
            (format!("{piece} is ever placed or moved"), "let a piece push it, or add an effect such as `move a piece`")
        }
        Trigger::Capturing(prey) if !may_be_captured(*prey, rules) => (
            format!("no {}piece is captured", if *prey == Kinds::ALL { "" } else { "such " }),
            "add a rule such as `Captures by covering`; what an effect removes is no capture",
        ),
        Trigger::Passing if !may_pass(phase, rules) => ("nobody ever passes".to_owned(), "add `Option to pass`"),
        Trigger::End if index + 1 < rules.phases.len() => {
            ("only the last phase has an end".to_owned(), "write `At the start` under the next phase's heading")
        }
        Trigger::Option(_) if is_shadowed(reaction, phase, rules) => (
            "an earlier option of this name is always taken instead".to_owned(),
            "give this one another name, or put it first",
        ),
        _ => return None,
    };
    Some((why, help))
}

/// Whether a piece of this kind may arrive other than by a placement of the turn's own.
fn may_be_brought(kind: usize, rules: &Rules) -> bool {
    let piece = &rules.pieces[kind];
    let brings = |effect: &Effect| match *effect {
        Effect::Place { kind: its, .. } | Effect::Fill { kind: its, .. } | Effect::LeaveBehind(its) => its == kind,
        Effect::Move { kinds, .. } | Effect::Push { every: Selection { kinds, .. }, .. } => kinds.contains(kind),
        Effect::GoTo(_) | Effect::Rotate(_) => true,
        _ => false,
    };
    let moves_others =
        |piece: &Piece| piece.powers.iter().any(|power| matches!(power, Power::Castles { .. } | Power::Pushes(_)));
    piece.ever_moves() && !piece.is_neutral() || rules.every_piece().any(moves_others) || rules.effects().any(brings)
}

fn may_be_captured(prey: Kinds, rules: &Rules) -> bool {
    let taken = all_prey(rules).with(prey_of_effects(rules));
    (0..rules.pieces.len()).any(|kind| prey.contains(kind) && taken.contains(kind))
}

fn may_pass(phase: &Phase, rules: &Rules) -> bool {
    let ends_when_stuck = phase.stalemates.iter().any(|rule| rule.cause == Cause::CannotMove)
        || phase.checks.iter().any(|check| check.condition == Condition::NoLegalMove && check.only_for.is_none());
    let has_one_move = phase.moves_per_turn == 1 && rules.first_turn_moves.is_none_or(|moves| moves == 1);
    phase.offers(TurnOption::Pass)
        || rules.dice.each_is_a_move
        || !(ends_when_stuck && has_one_move && rules.phases.len() == 1)
}

/// Whether an earlier rule for the same option is legal whenever this one is.
fn is_shadowed(option: &Reaction, phase: &Phase, rules: &Rules) -> bool {
    let is_free = |other: &Reaction| {
        other.test.is_none() && !other.effects.iter().any(|deed| matches!(deed.effect, Effect::Pay(..)))
    };
    let mut earlier = phase.reactions.iter().take_while(|other| other.statement != option.statement);
    phase.forbidden.is_empty()
        && !rules.has_royals()
        && earlier.any(|other| {
            other.trigger == option.trigger
                && is_free(other)
                && other.only_for.is_none_or(|only| Some(only) == option.only_for)
        })
}

fn why_it_is_idle(reaction: &Reaction, index: usize, rules: &Rules) -> Idle {
    let Deed { whom, effect } = reaction.effects.get(index)?;
    let name = |kind: usize| with_article(&rules.pieces[kind].name);
    let has_travelled = reaction.trigger != Trigger::Placing
        || rules
            .effects()
            .any(|it| matches!(it, Effect::Move { .. } | Effect::Push { .. } | Effect::GoTo(_) | Effect::Rotate(_)));
    let is_in_supply = |kind: usize| rules.pieces[kind].is_neutral() || rules.can_be_in_reserve(&rules.pieces[kind]);
    let has_a_run = |on: &[Area]| on.iter().any(|area| matches!(area, Area::Run { .. } | Area::InItsWay));
    let kinds_of = |kinds: Kinds| rules.pieces.iter().enumerate().filter(move |&(kind, _)| kinds.contains(kind));
    let (why, help) = match *effect {
        Effect::GoAgain | Effect::Skip | Effect::Reverse | Effect::EndPhase if reaction.trigger == Trigger::End => {
            ("no turn follows the end".to_owned(), "leave it out")
        }
        Effect::GoAgain if rules.players > 1 && *whom == Whom::Others => {
            ("only the player whose turn it is can go again".to_owned(), "write `go again`, or `skip the next player`")
        }
        Effect::Reverse if rules.players < 3 => {
            ("with two players the order is the same both ways".to_owned(), "write `go again`, or add players")
        }
        Effect::Place { kind, .. } | Effect::Fill { kind, .. } | Effect::LeaveBehind(kind) if !is_in_supply(kind) => (
            format!("nobody has {} in reserve", name(kind)),
            "give the players some, as in `Each player has 3 pieces`, or say that it `Belongs to nobody`",
        ),
        Effect::LeaveBehind(_) if !has_travelled => {
            ("a piece that is placed leaves no spot".to_owned(), "write `After moving`")
        }
        Effect::Take { target: Target::One(ref chosen) | Target::Every(ref chosen), .. }
        | Effect::Push { every: ref chosen, .. }
            if !has_travelled && has_a_run(&chosen.on) =>
        {
            ("a piece that is placed goes in no direction".to_owned(), "write `After moving`, or `in line with it`")
        }
        Effect::Move { kinds, .. } if !kinds_of(kinds).any(|(_, piece)| piece.ever_moves()) => {
            ("the piece has no way to move".to_owned(), "give it a rule such as `Moves adjacent`")
        }
        Effect::Become(new)
            if matches!(reaction.trigger, Trigger::Placing | Trigger::Moving) && rules.pieces[new].is_neutral()
                || kinds_of(reaction.kinds).all(|(_, piece)| piece.is_neutral() != rules.pieces[new].is_neutral()) =>
        {
            (
                format!("becoming {} would change whether it belongs to anyone", name(new)),
                "remove the piece, and place the other",
            )
        }
        _ => return None,
    };
    Some((why, help))
}

/// The color for which `At the start, black gains 2 coins` acts more often than it seems to.
fn repeated_color(reaction: &Reaction, rules: &Rules) -> Option<&'static str> {
    let whom = reaction.effects[0].whom;
    let is_for_all = matches!(reaction.trigger, Trigger::Start | Trigger::End) && reaction.only_for.is_none();
    let is_the_same = reaction.test.is_none() && reaction.effects.iter().all(|deed| deed.whom == whom);
    match whom {
        Whom::Named(player) if is_for_all && is_the_same && rules.players > 1 => Some(rules.colors[player].name()),
        _ => None,
    }
}
