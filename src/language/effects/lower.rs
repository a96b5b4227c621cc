//! From the words of a rule that acts to its trigger and its effects.

use super::EffectSentence;
use super::deeds::{self, Change};
use super::events::Occasion;
use super::syntax::{self, Sum};
use crate::board::Shape;
use crate::language::ast::{Name, Spanned, Statement};
use crate::language::checker::{Checker, blame, contradiction};
use crate::language::code::Code;
use crate::language::dice::is_the_roll;
use crate::language::family::Lower;
use crate::language::source::Span;
use crate::language::stalemate;
use crate::rules::{
    Amount, CardEvent, Counter, Deed, Effect, Harvest, Kinds, MAX_REACTIONS, Measure, NumberChoice, Ranking, Reaction,
    Rules, Stake, StatementId, Taking, Target, Test, Trigger, Whom, Whose,
};

impl Lower for EffectSentence {
    fn lower(checker: Checker, rules: &mut Rules) {
        for (id, statement, sentence) in checker.script.numbered() {
            let has_room = match sentence {
                Self::Acts(reaction) => checker.add_reaction(reaction, id, rules),
                Self::Forbids(test) => {
                    let test = checker.test(test);
                    checker.phases(statement, rules).all(|phase| {
                        phase.forbidden.push(test.clone());
                        checker.fits(phase.forbidden.len(), "`No move may leave` rules", statement)
                    })
                }
                Self::Costs(sums) => {
                    checker.add_costs(sums, statement, rules);
                    true
                }
                &Self::PlayedFor { fewest, ref measure } => {
                    let measure = checker.own_measure(&measure.value, statement.span);
                    rules.stake = Some(Stake { measure, fewest });
                    rules.rankings.insert(0, Ranking { measure, most: !fewest, wins: true, statement: id });
                    true
                }
                Self::CheckAfterEffects => {
                    rules.check_after_effects = true;
                    true
                }
                Self::OutLosePieces => {
                    rules.clears_who_is_out = true;
                    true
                }
                // `counters` and `barred_sum` read these.
                Self::StartsWith { .. } | Self::BarredSum(..) => true,
            };
            if !has_room {
                break;
            }
        }
    }

    fn refuse_combinations(checker: Checker, rules: &Rules) {
        checker.refuse_effects(rules);
    }

    fn refuse_start(checker: Checker, rules: &Rules) {
        checker.refuse_lone_counters(rules);
    }

    fn warn(checker: Checker, rules: &Rules) {
        checker.warn_of_counters(rules);
        checker.warn_of_reactions(rules);
        checker.warn_of_loops(rules);
    }
}

impl Checker<'_> {
    fn fits(self, count: usize, what: &str, statement: &Statement) -> bool {
        if count > MAX_REACTIONS {
            let error =
                blame(statement, Code::OverLimit, format!("there are too many {what}: the limit is {MAX_REACTIONS}"));
            self.script.report(error.with_help("join some of them, or leave some out"));
        }
        count <= MAX_REACTIONS
    }

    /// A rule that acts for every player and piece, and comes from the statement of this number.
    pub fn plain_reaction(
        self,
        id: StatementId,
        trigger: Trigger,
        test: Option<Test>,
        effects: Vec<Effect>,
    ) -> Reaction {
        let effects = effects.into_iter().map(|effect| Deed { whom: Whom::Player, effect }).collect();
        let in_phase = self.script.file.statements[id].scope.phase.is_some();
        Reaction { trigger, kinds: Kinds::ALL, only_for: None, test, effects, in_phase, statement: id }
    }

    /// Adds such a rule to the phases of its statement.
    pub fn add_plain_reaction(
        self,
        id: StatementId,
        trigger: Trigger,
        test: Option<Test>,
        effects: Vec<Effect>,
        rules: &mut Rules,
    ) {
        self.add_to_phases(&[self.plain_reaction(id, trigger, test, effects)], &self.script.file.statements[id], rules);
    }

    /// Returns whether there is room for them.
    fn add_to_phases(self, reactions: &[Reaction], statement: &Statement, rules: &mut Rules) -> bool {
        self.phases(statement, rules).all(|phase| {
            phase.reactions.extend_from_slice(reactions);
            self.fits(phase.reactions.len(), "rules that act", statement)
        })
    }

    /// Returns whether there is room for it.
    fn add_reaction(self, written: &syntax::Reaction, id: StatementId, rules: &mut Rules) -> bool {
        let statement = &self.script.file.statements[id];
        let scope = &statement.scope;
        let test = written.test.as_ref().map(|test| self.test(test));
        let effects: Vec<Deed> = written.deeds.iter().filter_map(|deed| self.deed(deed)).collect();
        let of_cards = |event| {
            self.require_deck(statement.span);
            vec![(Trigger::Cards(event), Kinds::ALL)]
        };
        let triggers = match &written.occasion {
            Occasion::After(events) => {
                let events = events.iter().take(MAX_REACTIONS + 1).map(|event| &event.value);
                events.filter_map(|it| Some((self.trigger(&it.what)?, self.kinds_or_all(&it.pieces)))).collect()
            }
            Occasion::Start => vec![(Trigger::Start, Kinds::ALL)],
            Occasion::TurnStart => vec![(Trigger::TurnStart, Kinds::ALL)],
            Occasion::End => vec![(Trigger::End, Kinds::ALL)],
            Occasion::DealStart => of_cards(CardEvent::DealStart),
            Occasion::TrickStart => of_cards(CardEvent::TrickStart),
            Occasion::DealEnd => of_cards(CardEvent::DealEnd),
            Occasion::Option(name) => {
                let known = rules.option_names.iter().position(|known| *known == name.value);
                let index = known.unwrap_or(rules.option_names.len());
                rules.option_names.extend(known.is_none().then(|| name.value.clone()));
                vec![(Trigger::Option(index), Kinds::ALL)]
            }
        };
        let only_for = scope.color.and_then(|color| self.cast.player(color.value));
        let reactions = triggers.into_iter().map(|(trigger, kinds)| Reaction {
            trigger,
            kinds: match (&scope.piece, scope.all_pieces) {
                (Some(_), _) => self.concerned(statement).collect(),
                (None, true) if kinds == Kinds::ALL => kinds.without((self.owned..self.names.len()).collect()),
                (None, _) => kinds,
            },
            only_for,
            test: test.clone(),
            effects: effects.clone(),
            in_phase: scope.phase.is_some(),
            statement: id,
        });
        let reactions: Vec<Reaction> = reactions.filter(|_| !effects.is_empty()).collect();
        self.fits(rules.option_names.len(), "options", statement) && self.add_to_phases(&reactions, statement, rules)
    }

    /// There is none only after an error.
    fn deed(self, &Spanned { value: deeds::Deed { whom, ref effect }, span }: &Spanned<deeds::Deed>) -> Option<Deed> {
        let effect = self.effect(effect, span)?;
        let whom = match whom {
            deeds::Whom::Player => Whom::Player,
            deeds::Whom::Next | deeds::Whom::Opponent => Whom::Next,
            deeds::Whom::Others => Whom::Others,
            deeds::Whom::Everyone => Whom::Everyone,
            deeds::Whom::Color(color) => Whom::Named(self.cast.player(color.value)?),
        };
        Some(Deed { whom, effect })
    }

    fn effect(self, effect: &deeds::Effect, span: Span) -> Option<Effect> {
        Some(match effect {
            deeds::Effect::Change(change, amount, counter) => {
                let (amount, counter) = (self.amount(amount), self.counters.index(counter)?);
                match change {
                    Change::Gain => Effect::Gain(counter, amount),
                    Change::Lose => Effect::Lose(counter, amount),
                    Change::Pay => Effect::Pay(counter, amount),
                }
            }
            deeds::Effect::LoseAll(counter) => Effect::LoseAll(self.counters.index(counter)?),
            deeds::Effect::GoAgain => Effect::GoAgain,
            deeds::Effect::Skip => Effect::Skip,
            deeds::Effect::Reverse => Effect::Reverse,
            deeds::Effect::Place { piece, on_every_spot, on } => {
                let (on, kind) = (self.place(on), self.kind_to_place(piece.as_ref(), span)?);
                if *on_every_spot { Effect::Fill { kind, on } } else { Effect::Place { kind, on } }
            }
            deeds::Effect::LeaveBehind(piece) => Effect::LeaveBehind(self.kind_to_place(piece.as_ref(), span)?),
            deeds::Effect::Move(deeds::Target::It) => Effect::Move { kinds: Kinds::ALL, only_it: true },
            deeds::Effect::Move(deeds::Target::One(selection) | deeds::Target::Every(selection)) => {
                let neutral = (self.owned..self.names.len()).filter(|_| selection.whose == Whose::Own).collect();
                Effect::Move { kinds: self.selection(selection, span).kinds.without(neutral), only_it: false }
            }
            // On pits, `capture the pit` names no piece.
            deeds::Effect::Take(Taking::Capture, deeds::Target::It) if self.geometry.shape() == Some(Shape::Pits) => {
                Effect::Harvest(Harvest::Pit)
            }
            deeds::Effect::Roll(dice) => Effect::Roll(*dice),
            deeds::Effect::Miss(turns) => Effect::Miss(*turns),
            deeds::Effect::Harvest(harvest) => Effect::Harvest(harvest.clone()),
            deeds::Effect::SowOn => Effect::SowOn,
            deeds::Effect::EndPhase => Effect::EndPhase,
            deeds::Effect::Cards(deed) => {
                self.require_deck(span);
                Effect::Cards(self.card_effect(deed))
            }
            deeds::Effect::Choose { counter, least, most } => Effect::Choose(NumberChoice {
                counter: self.counters.index(counter)?,
                least: *least,
                most: self.amount(most),
                barred_sum: self.barred_sum(counter),
            }),
            deeds::Effect::Advance { back, amount } => {
                self.require_track(span);
                Effect::Advance { back: *back, amount: self.amount(amount) }
            }
            deeds::Effect::GoTo(region) if self.is_the_reserve(region) => Effect::Recall,
            deeds::Effect::Take(how, target) => {
                if *how == Taking::Convert {
                    self.require_assigned(span, "converting");
                }
                let target = match target {
                    deeds::Target::It => Target::It,
                    deeds::Target::One(selection) => Target::One(self.selection(selection, span)),
                    deeds::Target::Every(selection) => Target::Every(self.selection(selection, span)),
                };
                Effect::Take { how: *how, target }
            }
            deeds::Effect::Become(piece) => Effect::Become(self.piece(piece)?),
            deeds::Effect::GoTo(region) => Effect::GoTo(Box::new(self.one_spot(region))),
            deeds::Effect::Push(every, falls) => {
                Effect::Push { every: self.selection(every, span), falls: self.falls(falls) }
            }
            deeds::Effect::Rotate(blocks) => Effect::Rotate(self.blocks(blocks, span)),
            deeds::Effect::Rule(verdict) => Effect::Rule(self.ruling(*verdict)?),
        })
    }

    fn amount(self, amount: &deeds::Amount) -> Amount {
        let (number, measure) = match amount {
            deeds::Amount::Number(number) => (*number, None),
            deeds::Amount::ForEach(number, measure) => (*number, Some(measure)),
            deeds::Amount::Measure(measure) => (1, Some(measure)),
        };
        Amount { number, for_each: measure.map(|measure| self.amount_measure(measure)) }
    }

    /// A measure where it may also be the roll.
    pub fn amount_measure(self, measure: &Spanned<stalemate::Measure>) -> Measure {
        match &measure.value {
            stalemate::Measure::Piece(name) if is_the_roll(name) && !self.names.contains(name) => {
                self.require_roll(measure.span);
                Measure::Roll
            }
            value => self.counted_measure(value, measure.span),
        }
    }

    fn barred_sum(self, counter: &Name) -> Option<Measure> {
        self.script.all().find_map(|(_, sentence)| match sentence {
            EffectSentence::BarredSum(name, measure) if name == counter => Some(self.amount_measure(measure)),
            _ => None,
        })
    }

    fn add_costs(self, sums: &[Sum], statement: &Statement, rules: &mut Rules) {
        for Sum { number, counter: name } in sums {
            let Some(counter) = self.counters.index(name) else { continue };
            for piece in self.pieces(statement, rules) {
                match piece.costs.binary_search_by_key(&counter, |&(counter, _)| counter) {
                    Err(place) => piece.costs.insert(place, (counter, *number)),
                    Ok(_) => {
                        let message = format!("a piece's cost in {} is given twice", self.counters.plurals()[counter]);
                        let error = blame(statement, Code::Contradiction, message);
                        return self.script.report(error.with_help("costs do not add up: give each piece's once"));
                    }
                }
            }
        }
    }

    /// Every counter with its start. A rule for one color goes before one for all.
    pub(in crate::language) fn counters(self) -> Vec<Counter> {
        let players = self.cast.players;
        let mut counters: Vec<Counter> =
            self.counters.plurals().into_iter().map(|name| Counter { name, start: vec![0; players] }).collect();
        let mut starts: Vec<_> = self.script.all::<EffectSentence>().collect();
        starts.sort_by_key(|(statement, _)| statement.scope.color.is_some());
        let mut given: Vec<(usize, &Statement)> = Vec::new();
        for (statement, sentence) in starts {
            let EffectSentence::StartsWith { each: _, sums } = sentence else { continue };
            let color = statement.scope.color;
            for (counter, sum) in sums.iter().filter_map(|sum| Some((self.counters.index(&sum.counter)?, sum))) {
                if let Some((_, other)) =
                    given.iter().find(|(its, other)| *its == counter && other.scope.color == color)
                {
                    let message = format!("the start of `{}` is given twice", counters[counter].name);
                    self.script.report(contradiction(other, statement, message));
                    break;
                }
                given.push((counter, statement));
                let is_for = |player: &usize| color.is_none_or(|color| self.cast.player(color.value) == Some(*player));
                (0..players).filter(is_for).for_each(|player| counters[counter].start[player] = sum.number as i32);
            }
        }
        counters
    }
}
