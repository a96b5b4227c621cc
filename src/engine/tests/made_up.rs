//! Made-up rule files: each is refused, or is played alike by both engines.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::panic::catch_unwind;

use rayon::prelude::*;

use super::agreement::assert_sound;
use super::generated_seeds;
use super::generator::Generator;
use crate::Severity;
use crate::engine::Game;
use crate::rules::{CardEffect, CardEvent, Effect, Ruling, Taking, Target, Trigger};

const EVENTS: &str = "placing|moving|passing|landing|capturing|making|forming|giving check|completing|claiming|\
    start|turn start|end|option|rolling|sowing|dealing|deal start|showdown|deal end|trick start|playing|taking|taking a trick|tying|flip|turning up";
const EFFECTS: &str = "gain|lose|pay|lose all|go again|skip|reverse|place|fill|move|move it|remove it|remove 1|remove every|\
    capture it|capture 1|capture every|convert it|convert 1|convert every|leave behind|become|go to|push|rotate|verdict|is out|\
    roll|miss|harvest|sow on|advance|recall|deal|give|deal suits|clear|ante|blinds|show|turn|choose|end phase";
/// A run of so many files must see every one of those act.
const ENOUGH_FILES: u64 = 5000;
/// How many of the files that fail are cut down and shown.
const MOST_SHOWN: usize = 20;

/// The names of an event and of an effect that it set off.
pub(super) type Pair = (&'static str, String);

pub(super) fn names_of((trigger, effect): (&Trigger, &Effect)) -> Pair {
    let event = match trigger {
        Trigger::Placing => "placing",
        Trigger::Moving => "moving",
        Trigger::Passing => "passing",
        Trigger::Landing(_) => "landing",
        Trigger::Capturing(_) => "capturing",
        Trigger::Making(_) => "making",
        Trigger::Forming(_) => "forming",
        Trigger::GivingCheck => "giving check",
        Trigger::Completing => "completing",
        Trigger::Claiming => "claiming",
        Trigger::Start => "start",
        Trigger::TurnStart => "turn start",
        Trigger::End => "end",
        Trigger::Option(_) => "option",
        Trigger::Rolling(_) => "rolling",
        Trigger::Sowing(_) => "sowing",
        Trigger::Cards(CardEvent::Dealing) => "dealing",
        Trigger::Cards(CardEvent::DealStart) => "deal start",
        Trigger::Cards(CardEvent::Showdown) => "showdown",
        Trigger::Cards(CardEvent::DealEnd) => "deal end",
        Trigger::Cards(CardEvent::TrickStart) => "trick start",
        Trigger::Cards(CardEvent::Playing(_)) => "playing",
        Trigger::Cards(CardEvent::Taking(_)) => "taking",
        Trigger::Cards(CardEvent::TakingTrick) => "taking a trick",
        Trigger::Cards(CardEvent::Tying) => "tying",
        Trigger::Flip => "flip",
        Trigger::TurningUp => "turning up",
    };
    let verb = match effect {
        Effect::Gain(..) => "gain",
        Effect::Lose(..) => "lose",
        Effect::Pay(..) => "pay",
        Effect::LoseAll(_) => "lose all",
        Effect::GoAgain => "go again",
        Effect::Skip => "skip",
        Effect::Reverse => "reverse",
        Effect::Place { .. } => "place",
        Effect::Fill { .. } => "fill",
        Effect::Move { .. } => "move",
        Effect::Take { how: Taking::Remove, .. } => "remove",
        Effect::Take { how: Taking::Capture, .. } => "capture",
        Effect::Take { how: Taking::Convert, .. } => "convert",
        Effect::LeaveBehind(_) => "leave behind",
        Effect::Become(_) => "become",
        Effect::GoTo(_) => "go to",
        Effect::Push { .. } => "push",
        Effect::Rotate(_) => "rotate",
        Effect::Roll(_) => "roll",
        Effect::Miss(_) => "miss",
        Effect::Harvest(_) => "harvest",
        Effect::SowOn => "sow on",
        Effect::Advance { .. } => "advance",
        Effect::Recall => "recall",
        Effect::Cards(CardEffect::Deal(..)) => "deal",
        Effect::Cards(CardEffect::Give(..)) => "give",
        Effect::Cards(CardEffect::DealSuits) => "deal suits",
        Effect::Cards(CardEffect::ClearTable) => "clear",
        Effect::Cards(CardEffect::Ante(_)) => "ante",
        Effect::Cards(CardEffect::Blinds(_)) => "blinds",
        Effect::Cards(CardEffect::Showdown) => "show",
        Effect::Turn(_) => "turn",
        Effect::Choose(_) => "choose",
        Effect::EndPhase => "end phase",
        Effect::Rule(Ruling::Out) => "is out",
        Effect::Rule(_) => "verdict",
    };
    let object = match effect {
        Effect::Take { target: Target::It, .. } | Effect::Move { only_it: true, .. } => " it",
        Effect::Take { target: Target::One(_), .. } => " 1",
        Effect::Take { target: Target::Every(_), .. } => " every",
        _ => "",
    };
    (event, format!("{verb}{object}"))
}

enum Fate {
    /// With this code.
    Refused(String),
    /// To its end, with these effects.
    Played(Vec<Pair>),
    /// The engines agreed until the reference engine had too much to look at.
    Unfinished,
    Failed(String),
}

fn fate_of(text: &str, seed: u64) -> Fate {
    let fate = catch_unwind(|| match Game::parse(text) {
        Ok(game) => assert_sound(&game, seed, 1).map_or(Fate::Unfinished, Fate::Played),
        Err(error) => {
            let found = error.diagnostics().iter().find(|found| found.severity() == Severity::Error);
            Fate::Refused(found.expect("a refusal has an error").code().to_owned())
        }
    });
    fate.unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Fate::Failed(message.unwrap_or_default().to_owned())
    })
}

/// The failure of a file without the lines that it does not need in order to fail.
fn cut_down(seed: u64, mut failure: String) -> String {
    let text = Generator::rules(seed);
    let mut lines: Vec<&str> = text.lines().collect();
    for index in (0..lines.len()).rev() {
        let line = lines.remove(index);
        let fails = |other| if let Fate::Failed(why) = fate_of(&lines.join("\n"), other) { Some(why) } else { None };
        // Without its limit a game may take long.
        match (seed..seed + 3).filter(|_| !line.starts_with("Stalemate after")).find_map(fails) {
            Some(shorter) => failure = shorter,
            None => lines.insert(index, line),
        }
    }
    if failure.contains(lines[0]) { failure } else { format!("{failure}\n{}", lines.join("\n")) }
}

#[derive(Default)]
struct Tally {
    played: u64,
    unfinished: u64,
    /// By code.
    refused: BTreeMap<String, u64>,
    /// In how many games each acted.
    pairs: BTreeMap<Pair, u64>,
    failures: BTreeMap<u64, String>,
}

impl Tally {
    fn add(&mut self, seed: u64, fate: Fate) {
        match fate {
            Fate::Refused(code) => *self.refused.entry(code).or_default() += 1,
            Fate::Played(mut pairs) => {
                self.played += 1;
                pairs.sort();
                pairs.dedup();
                pairs.into_iter().for_each(|pair| *self.pairs.entry(pair).or_default() += 1);
            }
            Fate::Unfinished => self.unfinished += 1,
            Fate::Failed(why) => drop(self.failures.insert(seed, why)),
        }
    }

    /// How many pairs in how many games each event and each effect was part of.
    fn occurrences(&self) -> Vec<(&'static str, u64)> {
        let count = |name| self.pairs.iter().filter(move |((event, effect), _)| *event == name || effect == name);
        let names = EVENTS.split('|').chain(EFFECTS.split('|'));
        names.map(|name| (name, count(name).map(|(_, games)| games).sum())).collect()
    }
}

#[test]
fn made_up_rules_are_refused_or_agree_with_the_reference() {
    let (seeds, tally) = (generated_seeds(), std::sync::Mutex::new(Tally::default()));
    seeds.clone().into_par_iter().for_each(|seed| {
        let fate = fate_of(&Generator::rules(seed), seed);
        tally.lock().unwrap().add(seed, fate);
    });
    let (tally, files) = (tally.into_inner().unwrap(), seeds.end - seeds.start);
    let (Tally { played, unfinished, refused, pairs, failures }, occurrences) = (&tally, tally.occurrences());
    let mut report = format!(
        "Of {files} files, {played} were played to an end, {unfinished} were left unfinished, {} were refused and {} failed.\n\
        Refused: {refused:?}\nActed: {occurrences:?}\nPairs of an event and an effect: {}\nFailed: {:?}\n",
        refused.values().sum::<u64>(),
        failures.len(),
        pairs.len(),
        failures.keys(),
    );
    for (&seed, failure) in failures.iter().take(MOST_SHOWN) {
        writeln!(report, "\nSeed {seed}: {}", cut_down(seed, failure.clone())).unwrap();
    }
    println!("{report}");
    assert!(failures.is_empty(), "{} made-up files failed", failures.len());
    assert!(played * 2 > files, "only {played} made-up files were played to an end");
    let idle: Vec<_> = occurrences.iter().filter(|&&(_, count)| count == 0).collect();
    assert!(files < ENOUGH_FILES || idle.is_empty(), "these never acted: {idle:?}");
}
