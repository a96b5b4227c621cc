//! Starts turns with a roll, and refuses what cannot go with dice.

use super::{DiceSentence, dice_in_words, rolls_in_words};
use crate::language::Diagnostic;
use crate::language::ast::Statement;
use crate::language::checker::{Checker, blame, contradiction};
use crate::language::code::Code;
use crate::language::effects::EffectSentence;
use crate::language::family::Lower;
use crate::language::source::{Span, listed};
use crate::language::turns::TurnSentence;
use crate::rules::{Effect, Fact, Phase, Reaction, Rolls, Rules, Trigger};

/// The most dice of which as many as possible have to be used. Every order of them may have to be tried.
const MOST_TO_USE_UP: u8 = 4;

fn is_a_roll(effect: &Effect) -> bool {
    matches!(effect, Effect::Roll(_))
}

impl Lower for DiceSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        let mut counting: Vec<(&Statement, u32)> = Vec::new();
        for (id, statement, sentence) in checker.script.numbered() {
            match *sentence {
                Self::TurnRoll(dice) => {
                    let roll = checker.plain_reaction(id, Trigger::TurnStart, None, vec![Effect::Roll(dice)]);
                    // No other rule that acts has been added yet, and a phase's own roll replaces the general one.
                    for phase in
                        checker.phases(statement, rules).filter(|phase| roll.in_phase || phase.reactions.is_empty())
                    {
                        phase.reactions = vec![roll.clone()];
                    }
                }
                Self::EachIsAMove => rules.dice.each_is_a_move = true,
                Self::DoublesTwice => rules.dice.doubles_twice = true,
                Self::UsesMost => rules.dice.uses_most = true,
                Self::CountsAs(sum, roll) => {
                    if let Some((other, _)) = counting.iter().find(|&&(_, known)| known == sum) {
                        checker.script.report(contradiction(
                            other,
                            statement,
                            format!("a roll of {sum} cannot count as two others"),
                        ));
                    }
                    counting.push((statement, sum));
                    rules.dice.counts_as.push((sum as u8, roll as u8));
                }
            }
            checker.require_roll(statement.span);
        }
        rules.dice.counts_as.sort_unstable();
        if checker.first_roll().is_some() {
            rules.phases.iter_mut().for_each(Phase::allow_repetition);
        }
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        checker.refuse_beside_each_die(rules);
        checker.refuse_waiting_for_dice(rules);
    }

    fn warn(checker: Checker, rules: &Rules) {
        checker.warn_of_rolls(rules);
    }
}

impl<'a> Checker<'a> {
    fn first_roll(self) -> Option<&'a Statement> {
        self.script.statements().find(|statement| statement.sentence.facts().rolls)
    }

    /// Refuses the words at `span` in a game without dice.
    pub fn require_roll(self, span: Span) {
        if self.first_roll().is_none() {
            let error = Diagnostic::new(Code::NoDice, span, "this needs a roll, but no rule throws any dice");
            self.script
                .report_if_all_read(error.with_help("add a rule such as `Each turn starts with a roll of 1 die`"));
        }
    }

    /// The first rule that has such an effect and such a trigger.
    fn rule_with(
        self,
        rules: &Rules,
        effect: fn(&Effect) -> bool,
        fits: impl Fn(&Trigger) -> bool,
    ) -> Option<&'a Statement> {
        let has_it = |reaction: &&Reaction| reaction.effects.iter().any(|deed| effect(&deed.effect));
        rules
            .reactions()
            .filter(has_it)
            .find(|it| fits(&it.trigger))
            .map(|it| &self.script.file.statements[it.statement])
    }

    fn refuse_beside_each_die(self, rules: &Rules) {
        let script = self.script;
        let Some(each) = script.stating(DiceSentence::EachIsAMove) else {
            for (statement, sentence) in script.all() {
                let other = match sentence {
                    DiceSentence::DoublesTwice => "; for another turn, write `After rolling a double, go again`",
                    DiceSentence::UsesMost => ", or delete this rule: a roll that can be used has to be",
                    _ => continue,
                };
                let error = blame(statement, Code::Incompatible, "this is for dice that are used one at a time");
                script.report_if_all_read(error.with_help(format!("add `Each die is a move`{other}")));
            }
            return;
        };
        let counts_moves =
            |it: &TurnSentence| matches!(it, TurnSentence::MovesPerTurn(_) | TurnSentence::FirstTurnMoves(_));
        let clashes = [
            (
                self.rule_with(rules, is_a_roll, |it| *it != Trigger::TurnStart),
                "another roll would replace the dice that are left",
            ),
            (script.find(counts_moves), "the dice say how many moves a turn has"),
            (script.stating(TurnSentence::OptionToSwap), "it is unclear who would use the dice after a swap"),
            (
                script.find(|it| matches!(it, DiceSentence::CountsAs(..))),
                "each die counts for itself, and their sum moves nothing",
            ),
        ];
        for (other, why) in clashes {
            if let Some(other) = other {
                script.refuse_pair(other, each, why);
            }
        }
        let Some(most) = script.stating(DiceSentence::UsesMost) else { return };
        if rules.all_dice().iter().any(|dice| dice.count > MOST_TO_USE_UP) {
            let error = blame(most, Code::OverLimit, format!("this can be judged for at most {MOST_TO_USE_UP} dice"));
            script.report(error.with_help("roll fewer, or delete this rule"));
        }
        if rules.every_piece().any(|it| it.ever_chains() || it.ever_picks()) {
            let error = blame(
                most,
                Code::Incompatible,
                "this cannot be judged where a move goes on with another jump or a pick",
            );
            script.report(error.with_help("delete it, or let pieces capture in one step"));
        }
    }

    /// Refuses a roll in the effects of a move that is legal only if those end well.
    fn refuse_waiting_for_dice(self, rules: &Rules) {
        let is_vetted =
            |it: &EffectSentence| matches!(it, EffectSentence::Forbids(_) | EffectSentence::CheckAfterEffects);
        let option =
            rules.reactions().find(|it| matches!(it.trigger, Trigger::Option(_))).filter(|_| rules.has_royals());
        let vetted = self.script.find(is_vetted).or(option.map(|it| &self.script.file.statements[it.statement]));
        let is_in_a_move = |it: &Trigger| {
            !matches!(
                it,
                Trigger::Start
                    | Trigger::TurnStart
                    | Trigger::End
                    | Trigger::Passing
                    | Trigger::Rolling(_)
                    | Trigger::Cards(_)
            )
        };
        let waits = self.rule_with(
            rules,
            |it| matches!(it, Effect::Cards(_) | Effect::Choose(_) | Effect::EndPhase),
            is_in_a_move,
        );
        if let Some((vetted, waits)) = vetted.zip(waits) {
            let error = blame(
                waits,
                Code::Incompatible,
                "whether a move is legal cannot wait for cards, a chosen number or the end of a phase",
            );
            self.script.report(
                error
                    .with_label(vetted.span, "this is judged by what it leaves")
                    .with_help("do this as the turn starts"),
            );
        }
        match vetted.zip(self.rule_with(rules, is_a_roll, is_in_a_move)) {
            Some((vetted, roll)) if vetted.span == roll.span => {
                let error = blame(
                    roll,
                    Code::Incompatible,
                    "an option must leave its player out of check, which cannot wait for the dice",
                );
                self.script.report(error.with_help("roll as the turn starts"));
            }
            Some((vetted, roll)) => {
                self.script.refuse_pair(roll, vetted, "whether a move is legal cannot wait for the dice")
            }
            None => {}
        }
    }

    /// Warns of a rule that waits for a roll which the dice never give.
    fn warn_of_rolls(self, rules: &Rules) {
        let throws = rules.throws();
        let is_impossible = |rolls: Rolls| !throws.iter().any(|throw| rolls.include(throw));
        let dice = listed(rules.all_dice().into_iter().map(dice_in_words), "or");
        let mut warned = Vec::new();
        for reaction in rules.reactions() {
            let of_event = if let Trigger::Rolling(rolls) = reaction.trigger { Some(rolls) } else { None };
            // Before any roll it is 0.
            let of_facts = reaction.test.iter().flat_map(|test| &test.facts).filter_map(|fact| match *fact {
                Fact::Roll(rolls) if !matches!(rolls, Rolls::Between(0, _)) => Some(rolls),
                _ => None,
            });
            if let Some(rolls) = of_event
                .into_iter()
                .chain(of_facts)
                .find(|&it| is_impossible(it))
                .filter(|_| !warned.contains(&reaction.statement))
            {
                warned.push(reaction.statement);
                let why = format!("{dice} cannot give {}", rolls_in_words(rolls));
                let warning = blame(&self.script.file.statements[reaction.statement], Code::NoEffect, why);
                self.script.report(warning.with_help("change the number or the dice"));
            }
        }
    }
}
