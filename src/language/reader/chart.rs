//! Finds every phrase of the vocabulary in a sentence, each in its cheapest reading.
//!
//! It works from the last token to the first, so that all that may follow a phrase's first part is known by then.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::Range;

use super::lexicon::Sense;
use super::vocabulary::{Phrase, Symbol, VOCABULARY};

/// What it costs to pass over a word, and to take one in without a use for it.
pub(super) const SKIP_COST: u32 = 2;
const ABSORB_COST: u32 = 1;
/// What it costs to pass over a word that says little. It is more than any reading without that costs.
pub(super) const WEAK_COST: u32 = 1_000;
/// The most such words in a sentence.
pub(super) const MAX_WEAK: u32 = 2;
/// The most that may be passed over after a negation.
const DENIAL_REACH: u32 = 8;
/// The most steps for one sentence. Past that it has no reading.
const PATIENCE: usize = 400_000;

/// Some tokens, read as one symbol.
pub(super) struct Found {
    pub symbol: Symbol,
    pub start: usize,
    pub end: usize,
    pub cost: u32,
    pub made: Made,
}

#[derive(Clone, Copy)]
pub(super) enum Made {
    /// One of the senses of its first token.
    Sense(usize),
    /// A phrase, with the last of its parts.
    Phrase { phrase: u32, last: usize },
}

/// A slot and what fills it.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub slot: u8,
    pub found: usize,
    pub before: Option<usize>,
}

/// A way to pass over tokens.
#[derive(Clone)]
pub(super) struct Skip {
    pub to: usize,
    pub cost: u32,
    pub over: Vec<usize>,
}

pub(super) struct Chart {
    pub found: Vec<Found>,
    pub parts: Vec<Part>,
    /// By token, what begins there.
    pub starting: Vec<Vec<usize>>,
    /// The symbols of those, in order.
    symbols: Vec<Vec<Symbol>>,
    /// By token, where one can get from there: within a phrase in order, and within one in any order.
    pub skips: Vec<[Vec<Skip>; 2]>,
    /// By symbol, the token after the last at which it begins, or 0.
    latest: Vec<u8>,
    /// The same by group of symbols.
    latest_of_group: Vec<u8>,
    /// By symbol, the tokens over which it was last found. The first reading of those was the cheapest.
    last_found: Vec<(u8, u8)>,
    /// By token, whether it is a negation.
    denies: Vec<bool>,
    steps: usize,
}

/// A phrase that has begun. The fields are in the order in which such are taken up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Begun {
    end: usize,
    cost: u32,
    phrase: u32,
    /// A bit for each slot that is filled. In an ordered phrase only the last one has it.
    filled: u32,
    /// Its last part, or for no phrase the sense.
    last: usize,
}

const NO_PHRASE: u32 = u32::MAX;

impl Chart {
    /// `is_open` says, by phrase, which ones to look for. There are fewer than 256 tokens.
    pub fn new(senses: &[Vec<Sense>], is_open: &[bool]) -> Self {
        let denials = ["not", "never", "no"].map(|word| VOCABULARY.find(word));
        let none = |to| vec![Skip { to, cost: 0, over: Vec::new() }];
        let mut chart = Self {
            found: Vec::new(),
            parts: Vec::new(),
            starting: vec![Vec::new(); senses.len() + 1],
            symbols: vec![Vec::new(); senses.len() + 1],
            skips: (0..=senses.len()).map(|to| [none(to), none(to)]).collect(),
            latest: vec![0; VOCABULARY.names.len()],
            latest_of_group: vec![0; VOCABULARY.groups.len()],
            last_found: vec![(0, 0); VOCABULARY.names.len()],
            denies: senses.iter().map(|senses| senses.iter().any(|it| denials.contains(&Some(it.symbol)))).collect(),
            steps: 0,
        };
        for start in (0..senses.len()).rev() {
            chart.find_from(start, &senses[start], is_open);
            chart.add_skips(start);
        }
        if chart.steps > PATIENCE {
            chart.starting.fill(Vec::new());
        }
        chart
    }

    /// The parts of a phrase, from its `last` back to its first.
    pub fn parts_to(&self, last: usize) -> impl Iterator<Item = Part> {
        std::iter::successors(Some(self.parts[last]), |part| Some(self.parts[part.before?]))
    }

    fn find_from(&mut self, start: usize, senses: &[Sense], is_open: &[bool]) {
        let plain = |(last, it): (usize, &Sense)| {
            Reverse(Begun { end: start + it.tokens, cost: it.cost, phrase: NO_PHRASE, filled: 0, last })
        };
        let mut waiting: BinaryHeap<_> = senses.iter().enumerate().map(plain).collect();
        let (mut seen, mut seen_at) = (HashSet::new(), start);
        while let Some(Reverse(begun)) = waiting.pop().filter(|_| self.steps <= PATIENCE) {
            self.steps += 1;
            let Begun { end, cost, phrase, filled, last } = begun;
            if end > seen_at {
                seen.clear();
                seen_at = end;
            }
            let (symbol, how) = match VOCABULARY.phrases.get(phrase as usize) {
                None => (senses[last].symbol, Made::Sense(last)),
                Some(_) if !seen.insert((phrase, filled)) => continue,
                Some(pattern) => {
                    self.go_on(begun, pattern, &mut waiting);
                    let is_barred = |&symbol: &Symbol| !self.starting_as(end, symbol).is_empty();
                    if missing(phrase, pattern, filled).next().is_some() || pattern.not_before.iter().any(is_barred) {
                        continue;
                    }
                    (pattern.class, Made::Phrase { phrase, last })
                }
            };
            let place = (start as u8, end as u8);
            if std::mem::replace(&mut self.last_found[symbol as usize], place) == place {
                continue;
            }
            self.starting[start].push(self.found.len());
            self.found.push(Found { symbol, start, end, cost, made: how });
            for &(phrase, slot) in VOCABULARY.beginnings[symbol as usize].iter().filter(|it| is_open[it.0 as usize]) {
                // Most phrases fail here, for want of a part, and this looks at nothing else.
                let is_met = |&(bit, group): &(u32, u32)| bit == 1 << slot || self.comes_from(group, end);
                if !VOCABULARY.needs[phrase as usize].iter().all(is_met) {
                    continue;
                }
                let cost = VOCABULARY.phrases[phrase as usize].cost;
                let empty = Begun { end: start, cost, phrase, filled: 0, last: 0 };
                waiting.extend(self.with(empty, slot, self.found.len() - 1, 0));
            }
        }
        for &index in &self.starting[start] {
            let (symbol, after) = (self.found[index].symbol as usize, start as u8 + 1);
            if self.latest[symbol] == 0 {
                self.latest[symbol] = after;
                for &group in &VOCABULARY.groups_of[symbol] {
                    self.latest_of_group[group as usize] = after.max(self.latest_of_group[group as usize]);
                }
            }
        }
        self.starting[start].sort_by_key(|&index| self.found[index].symbol);
        self.symbols[start] = self.starting[start].iter().map(|&index| self.found[index].symbol).collect();
    }

    /// `begun` with one more slot filled, unless something that it needs comes nowhere after that.
    fn with(&mut self, begun: Begun, slot: u8, found: usize, skipped: u32) -> Option<Reverse<Begun>> {
        let (pattern, &Found { end, cost, .. }) = (&VOCABULARY.phrases[begun.phrase as usize], &self.found[found]);
        let place = &pattern.slots[slot as usize];
        let is_absorbed = place.name.is_none() && !place.is_needed;
        let filled = match pattern.in_any_order {
            // A slot that may be filled any number of times leaves the phrase where it was.
            true if place.repeats && !place.is_needed => begun.filled | 1 << 31,
            true => begun.filled | 1 << slot | 1 << 31,
            false => 1 << slot,
        };
        if !missing(begun.phrase, pattern, filled).all(|group| self.comes_from(group, end)) {
            return None;
        }
        let cost = begun.cost + skipped + cost + if is_absorbed { ABSORB_COST } else { 0 };
        if cost / WEAK_COST > MAX_WEAK {
            return None;
        }
        self.parts.push(Part { slot, found, before: (begun.filled != 0).then_some(begun.last) });
        Some(Reverse(Begun { end, cost, phrase: begun.phrase, filled, last: self.parts.len() - 1 }))
    }

    /// Which of all that begins at a token is `symbol`.
    fn starting_as(&self, token: usize, symbol: Symbol) -> Range<usize> {
        let symbols = &self.symbols[token];
        let first = symbols.partition_point(|&other| other < symbol);
        first..first + symbols[first..].iter().take_while(|&&other| other == symbol).count()
    }

    /// Whether a symbol of this group begins at that token or later.
    fn comes_from(&self, group: u32, token: usize) -> bool {
        usize::from(self.latest_of_group[group as usize]) > token
    }

    fn go_on(&mut self, begun: Begun, pattern: &Phrase, waiting: &mut BinaryHeap<Reverse<Begun>>) {
        let (kind, last) = (usize::from(pattern.in_any_order), begun.filled.trailing_zeros() as usize);
        for (slot, place) in pattern.slots.iter().enumerate().skip(if pattern.in_any_order { 0 } else { last }) {
            let is_filled = begun.filled & 1 << slot != 0;
            if is_filled && !place.repeats {
                continue;
            }
            let may_come = self.comes_from(place.group, begun.end);
            for &symbol in if may_come { &place.symbols[..] } else { &[] } {
                for skip in 0..self.skips[begun.end][kind].len() {
                    let Skip { to, cost, .. } = self.skips[begun.end][kind][skip];
                    // A negation is about what comes soon after it.
                    if usize::from(self.latest[symbol as usize]) <= to
                        || cost > DENIAL_REACH && self.denies[begun.end - 1]
                    {
                        break;
                    }
                    for at in self.starting_as(to, symbol) {
                        waiting.extend(self.with(begun, slot as u8, self.starting[to][at], cost));
                    }
                }
            }
            if !pattern.in_any_order && place.is_needed && !is_filled {
                break;
            }
        }
    }

    fn add_skips(&mut self, start: usize) {
        let classes = ["FILLER", "LOOSE", "ASIDE", "WEAK"].map(|name| VOCABULARY.class(name));
        for (kind, skipped) in [&classes[..1], &classes[..]].into_iter().enumerate() {
            let mut skips = std::mem::take(&mut self.skips[start][kind]);
            for &index in self.starting[start].iter().filter(|&&index| skipped.contains(&self.found[index].symbol)) {
                let Found { end, cost, symbol, .. } = self.found[index];
                let cost = cost + if symbol == classes[3] { WEAK_COST } else { 0 };
                skips.extend(self.skips[end][kind].iter().map(|rest| Skip {
                    to: rest.to,
                    cost: cost + SKIP_COST + rest.cost,
                    over: [&[index], &rest.over[..]].concat(),
                }));
            }
            skips.retain(|skip| skip.cost < 2 * WEAK_COST);
            skips.sort_by_key(|skip| (skip.to, skip.cost));
            skips.dedup_by_key(|skip| skip.to);
            self.skips[start][kind] = skips;
        }
    }
}

/// The groups of the slots that a phrase still needs.
fn missing(phrase: u32, pattern: &Phrase, filled: u32) -> impl Iterator<Item = u32> {
    let done = if pattern.in_any_order { filled } else { filled | filled.wrapping_sub(1) };
    VOCABULARY.needs[phrase as usize].iter().filter(move |(bit, _)| bit & done == 0).map(|&(_, group)| group)
}
