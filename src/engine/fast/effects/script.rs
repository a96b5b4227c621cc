//! The rules that act in one phase, compiled.

use std::collections::HashMap;
use std::sync::Arc;

use super::places::{Figures, Place, PlaceMaker, Sided};
use crate::board::{Bits, Spot};
use crate::rules::{
    self, Amount, CardEffect, CardEvent, CardSet, Dice, Effect, Falls, Harvest, Kinds, LastSeed, NumberChoice, Pattern,
    Phase, Reaction, Rolls, Row, Rules, Ruling, StatementId, Taking, Test, Trigger, Turning, Whom, Whose,
};

pub(in crate::engine::fast) struct Script<const W: usize> {
    pub(super) rules: Vec<Rule<W>>,
    pub(super) listeners: Listeners,
}

/// For each sort of event, a bit for every rule that it can set off.
#[derive(Default)]
pub(super) struct Listeners {
    pub placing: u64,
    pub moving: u64,
    pub passing: u64,
    pub landing: u64,
    pub capturing: u64,
    /// Rows and patterns.
    pub figures: u64,
    pub checking: u64,
    pub completing: u64,
    pub claiming: u64,
    pub start: u64,
    pub turn_start: u64,
    pub end: u64,
    pub options: u64,
    pub rolling: u64,
    pub sowing: u64,
    pub dealing: u64,
    pub deal_start: u64,
    pub showdown: u64,
    pub deal_end: u64,
    pub trick_start: u64,
    pub playing: u64,
    pub taking: u64,
    pub taking_trick: u64,
    pub tying: u64,
    pub flip: u64,
    pub turning_up: u64,
    /// The rules that stand under a phase heading.
    pub in_phase: u64,
}

pub(super) struct Rule<const W: usize> {
    pub detail: Detail<W>,
    pub kinds: Kinds,
    /// A bit for each player that it acts for.
    pub players: u16,
    pub test: Option<Test>,
    /// Who has to pay how much of which counter.
    pub payments: Vec<(Whom, usize, Amount)>,
    pub deeds: Vec<(Whom, Deed<W>)>,
    pub statement: StatementId,
}

/// What more a rule asks of its event.
pub(super) enum Detail<const W: usize> {
    Nothing,
    Region(Sided<Bits<W>>),
    Captives(Kinds),
    Figures(Arc<Figures<W>>),
    Name(usize),
    Rolls(Rolls),
    LastSeed(LastSeed),
    Cards(CardSet),
}

pub(super) enum Deed<const W: usize> {
    /// Adds the amount to a counter, times a sign.
    Add(usize, Amount, i64),
    Clear(usize),
    GoAgain,
    Skip,
    Reverse,
    Rule(Ruling),
    Fill {
        kind: usize,
        on: Place<W>,
    },
    LeaveBehind(usize),
    TakeIt(Taking),
    TakeEvery(Taking, Selection<W>),
    Become(usize),
    GoTo(Sided<Bits<W>>),
    Push(Selection<W>, Falls),
    Choose(Choice<W>),
    Roll(Dice),
    Miss(u32),
    Harvest(Harvest),
    SowOn,
    Advance {
        back: bool,
        amount: Amount,
    },
    Recall,
    Cards(CardEffect),
    Turn(Turning),
    ChooseNumber(NumberChoice),
    EndPhase,
}

pub(super) enum Choice<const W: usize> {
    Place { kind: usize, on: Place<W> },
    Move { kinds: Kinds, only_it: bool },
    Take(Taking, Selection<W>),
    Rotate(Vec<Block<W>>),
}

pub(super) struct Selection<const W: usize> {
    pub whose: Whose,
    pub kinds: Kinds,
    pub on: Place<W>,
}

pub(super) struct Block<const W: usize> {
    pub corner: Spot,
    pub side: usize,
    /// The spots whose pieces move, which are all but the middle.
    pub turning: Bits<W>,
    /// Each of those, with where a turn to the left and a turn to the right take it.
    pub images: Vec<(Spot, [Spot; 2])>,
}

impl<const W: usize> Block<W> {
    fn of(spots: &[Spot]) -> Self {
        let side = spots.len().isqrt();
        let image = |index: usize| {
            let (x, y) = (index % side, index / side);
            (spots[index], [spots[x * side + side - 1 - y], spots[(side - 1 - x) * side + y]])
        };
        let images: Vec<_> = (0..spots.len()).map(image).filter(|&(from, [to, _])| from != to).collect();
        Self { corner: spots[0], side, turning: images.iter().map(|&(from, _)| from).collect(), images }
    }
}

impl<const W: usize> Script<W> {
    /// One for each phase.
    pub fn all(rules: &Rules, fast: bool) -> Vec<Self> {
        let mut maker =
            Maker { rules, places: PlaceMaker::new(rules, fast), rows: HashMap::new(), patterns: HashMap::new() };
        rules.phases.iter().enumerate().map(|(index, phase)| maker.script(phase, index == 0)).collect()
    }
}

/// Keeps the tables that several rules share.
struct Maker<'a, const W: usize> {
    rules: &'a Rules,
    places: PlaceMaker<'a, W>,
    rows: HashMap<Row, Arc<Figures<W>>>,
    patterns: HashMap<Pattern, Arc<Figures<W>>>,
}

impl<const W: usize> Maker<'_, W> {
    fn script(&mut self, phase: &Phase, is_first: bool) -> Script<W> {
        let mut script = Script { rules: Vec::new(), listeners: Listeners::default() };
        for (index, reaction) in phase.reactions.iter().enumerate() {
            let Reaction { trigger, kinds, only_for, test, effects, in_phase, statement } = reaction;
            let (listeners, detail) = self.listen(trigger, &mut script.listeners);
            let is_a_start =
                matches!(trigger, Trigger::Start | Trigger::Cards(CardEvent::Dealing | CardEvent::DealStart));
            *listeners |= u64::from(!is_a_start || is_first || *in_phase) << index;
            script.listeners.in_phase |= u64::from(*in_phase) << index;
            let payment = |deed: &rules::Deed| {
                if let Effect::Pay(counter, amount) = deed.effect { Some((deed.whom, counter, amount)) } else { None }
            };
            script.rules.push(Rule {
                detail,
                kinds: *kinds,
                players: only_for.map_or(u16::MAX, |player| 1 << player),
                test: test.clone(),
                payments: effects.iter().filter_map(payment).collect(),
                deeds: effects.iter().map(|deed| (deed.whom, self.deed(&deed.effect))).collect(),
                statement: *statement,
            });
        }
        script
    }

    fn listen<'l>(&mut self, trigger: &Trigger, to: &'l mut Listeners) -> (&'l mut u64, Detail<W>) {
        let board = &self.rules.board;
        match trigger {
            Trigger::Placing => (&mut to.placing, Detail::Nothing),
            Trigger::Moving => (&mut to.moving, Detail::Nothing),
            Trigger::Passing => (&mut to.passing, Detail::Nothing),
            Trigger::Landing(region) => (&mut to.landing, Detail::Region(Sided::region(self.rules, region))),
            Trigger::Capturing(kinds) => (&mut to.capturing, Detail::Captives(*kinds)),
            Trigger::Making(row) => {
                let rows = self.rows.entry(*row).or_insert_with(|| Arc::new(Figures::rows(board, *row)));
                (&mut to.figures, Detail::Figures(Arc::clone(rows)))
            }
            Trigger::Forming(pattern) => {
                let make = || Arc::new(Figures::patterns(board, pattern));
                (
                    &mut to.figures,
                    Detail::Figures(Arc::clone(self.patterns.entry(pattern.clone()).or_insert_with(make))),
                )
            }
            Trigger::GivingCheck => (&mut to.checking, Detail::Nothing),
            Trigger::Completing => (&mut to.completing, Detail::Nothing),
            Trigger::Claiming => (&mut to.claiming, Detail::Nothing),
            Trigger::Start => (&mut to.start, Detail::Nothing),
            Trigger::TurnStart => (&mut to.turn_start, Detail::Nothing),
            Trigger::Rolling(rolls) => (&mut to.rolling, Detail::Rolls(*rolls)),
            Trigger::Sowing(last) => (&mut to.sowing, Detail::LastSeed(*last)),
            Trigger::End => (&mut to.end, Detail::Nothing),
            Trigger::Cards(CardEvent::Dealing) => (&mut to.dealing, Detail::Nothing),
            Trigger::Cards(CardEvent::DealStart) => (&mut to.deal_start, Detail::Nothing),
            Trigger::Cards(CardEvent::Showdown) => (&mut to.showdown, Detail::Nothing),
            Trigger::Cards(CardEvent::DealEnd) => (&mut to.deal_end, Detail::Nothing),
            Trigger::Cards(CardEvent::TrickStart) => (&mut to.trick_start, Detail::Nothing),
            Trigger::Cards(CardEvent::Playing(cards)) => (&mut to.playing, Detail::Cards(*cards)),
            Trigger::Cards(CardEvent::Taking(cards)) => (&mut to.taking, Detail::Cards(*cards)),
            Trigger::Cards(CardEvent::TakingTrick) => (&mut to.taking_trick, Detail::Nothing),
            Trigger::Cards(CardEvent::Tying) => (&mut to.tying, Detail::Nothing),
            Trigger::Flip => (&mut to.flip, Detail::Nothing),
            Trigger::TurningUp => (&mut to.turning_up, Detail::Nothing),
            Trigger::Option(name) => (&mut to.options, Detail::Name(*name)),
        }
    }

    fn deed(&mut self, effect: &Effect) -> Deed<W> {
        match *effect {
            Effect::Gain(counter, amount) => Deed::Add(counter, amount, 1),
            Effect::Lose(counter, amount) | Effect::Pay(counter, amount) => Deed::Add(counter, amount, -1),
            Effect::LoseAll(counter) => Deed::Clear(counter),
            Effect::GoAgain => Deed::GoAgain,
            Effect::Skip => Deed::Skip,
            Effect::Reverse => Deed::Reverse,
            Effect::Place { kind, ref on } => Deed::Choose(Choice::Place { kind, on: self.places.place(on) }),
            Effect::Fill { kind, ref on } => Deed::Fill { kind, on: self.places.place(on) },
            Effect::Move { kinds, only_it } => Deed::Choose(Choice::Move { kinds, only_it }),
            Effect::Take { how, ref target } => match target {
                rules::Target::It => Deed::TakeIt(how),
                rules::Target::One(selection) => Deed::Choose(Choice::Take(how, self.selection(how, selection))),
                rules::Target::Every(selection) => Deed::TakeEvery(how, self.selection(how, selection)),
            },
            Effect::LeaveBehind(kind) => Deed::LeaveBehind(kind),
            Effect::Become(kind) => Deed::Become(kind),
            Effect::GoTo(ref region) => Deed::GoTo(Sided::region(self.rules, region)),
            Effect::Push { ref every, falls } => Deed::Push(self.selection(Taking::Remove, every), falls),
            Effect::Rotate(ref blocks) => {
                Deed::Choose(Choice::Rotate(blocks.iter().map(|spots| Block::of(spots)).collect()))
            }
            Effect::Rule(ruling) => Deed::Rule(ruling),
            Effect::Roll(dice) => Deed::Roll(dice),
            Effect::Miss(turns) => Deed::Miss(turns),
            Effect::Harvest(ref harvest) => Deed::Harvest(harvest.clone()),
            Effect::SowOn => Deed::SowOn,
            Effect::Advance { back, amount } => Deed::Advance { back, amount },
            Effect::Recall => Deed::Recall,
            Effect::Cards(ref effect) => Deed::Cards(effect.clone()),
            Effect::Turn(turning) => Deed::Turn(turning),
            Effect::Choose(choice) => Deed::ChooseNumber(choice),
            Effect::EndPhase => Deed::EndPhase,
        }
    }

    fn selection(&mut self, how: Taking, selection: &rules::Selection) -> Selection<W> {
        let &rules::Selection { whose, kinds, named, ref on } = selection;
        let spared = if how == Taking::Capture && !named { self.rules.neutral_kinds() } else { Kinds::NONE };
        let kinds = match kinds.without(spared) {
            Kinds::ALL => Kinds::ALL,
            some => (0..self.rules.pieces.len()).filter(|&kind| some.contains(kind)).collect(),
        };
        Selection { whose, kinds, on: self.places.place(on) }
    }
}
