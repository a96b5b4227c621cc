//! Reads one sentence: cuts it into clauses that leave no word over, and says what they mean.

use std::ops::Range;

use super::chart::{Chart, Found, MAX_WEAK, Made, SKIP_COST, WEAK_COST};
use super::lexicon::{self, Sense};
use super::template::Meaning;
use super::tokens::{Kind, Token};
use super::vocabulary::VOCABULARY;
use crate::language::spelling;

/// One clause is likelier than two that cover the same words.
const CLAUSE_COST: u32 = 6;
/// The most tokens of a sentence.
pub(super) const MAX_TOKENS: usize = 120;
/// How many words are tried as the one that keeps a sentence from being read.
const SUSPECTS: usize = 6;
const EXCEPTIONS: [&str; 6] = ["except", "unless", "although", "though", "excluding", "apart"];

/// What a clause says, as sentences and notes of the vocabulary.
pub(super) struct Clause {
    pub words: Range<usize>,
    pub notes: Vec<String>,
}

pub(super) struct Sentence<'a> {
    draft: &'a str,
    pub tokens: Vec<Token>,
    senses: Vec<Vec<Sense>>,
}

/// The cost of getting to a token, and what has been found on the way.
type Run = (u32, Vec<usize>);

/// Where a reading stands between two tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stand {
    /// There has been no clause.
    Fresh,
    /// A comma or the like has ended a clause.
    Joined,
    AfterClause,
    /// After what can only be a whole sentence.
    Closed,
}

impl<'a> Sentence<'a> {
    pub fn new(draft: &'a str, tokens: Vec<Token>) -> Self {
        let senses = if tokens.len() > MAX_TOKENS { Vec::new() } else { lexicon::senses(&tokens, draft) };
        Self { draft, tokens, senses }
    }

    /// The words and the meaning of each phrase of a class, wherever it stands.
    pub fn phrases(&self, class: &str, is_open: &[bool]) -> Vec<(Range<usize>, Meaning)> {
        let (chart, class) = (Chart::new(&self.senses, is_open), VOCABULARY.class(class));
        let of_class = chart.found.iter().filter(|found| found.symbol == class && found.cost < WEAK_COST);
        of_class.map(|found| (self.span(found), self.meaning(&chart, found, &mut Vec::new()))).collect()
    }

    /// Its clauses, if every word has a place in one.
    pub fn read(&self, is_open: &[bool]) -> Option<Vec<Clause>> {
        let chart = Chart::new(&self.senses, is_open);
        let (denial, rule) = (VOCABULARY.class("NOT"), VOCABULARY.class("RULE"));
        let clause = |index: usize| {
            let mut notes = Vec::new();
            let found = &chart.found[index];
            self.meaning(&chart, found, &mut notes);
            let begins_a_denial = |at: usize| chart.starting[at].iter().any(|&it| chart.found[it].symbol == denial);
            if notes.is_empty() && found.symbol == rule && (found.start..found.end).any(begins_a_denial) {
                notes.push("@denies".to_owned());
            }
            Clause { words: self.span(found), notes }
        };
        let path = cover(&chart).filter(|_| self.tokens.len() <= MAX_TOKENS)?;
        let clauses: Vec<Clause> = path.iter().copied().map(clause).collect();
        // An exception has to make one, and a condition has to be one for something.
        let says_something = |clause: &Clause| clause.notes.iter().any(|note| !note.contains("@noun"));
        let is_idle = |place: usize| {
            let is_an_exception = EXCEPTIONS.contains(&self.tokens[chart.found[path[place]].start].text.as_str());
            is_an_exception && !clauses[place..].iter().any(says_something)
        };
        if (0..path.len()).any(is_idle) || self.has_a_dangling_once(&chart, &path) {
            return None;
        }
        Some(clauses.into_iter().filter(|clause| !clause.notes.is_empty()).collect())
    }

    /// With no clause after it, "once" is a limit and no "when". Only a phrase of its own can account for that.
    fn has_a_dangling_once(&self, chart: &Chart, path: &[usize]) -> bool {
        let when = VOCABULARY.class("IF");
        let mut waiting = path.to_vec();
        while let Some(found) = waiting.pop().map(|index| &chart.found[index]) {
            let is_last = self.tokens.get(found.end).is_none_or(|next| next.kind == Kind::Mark);
            if found.symbol == when && is_last && self.tokens[found.end - 1].text == "once" {
                return true;
            }
            if let Made::Phrase { last, .. } = found.made {
                waiting.extend(chart.parts_to(last).map(|part| part.found));
            }
        }
        false
    }

    /// Whether all its long words begin with capitals, and there are several.
    pub fn is_in_title_case(&self) -> bool {
        let words = self.tokens.iter().filter(|token| token.kind == Kind::Word && token.text.len() > 3);
        let mut words = words.map(|token| &self.draft[token.span.clone()]).peekable();
        // With a full stop it is a sentence, unless it has a name in it.
        let is_closed = self.tokens.last().is_some_and(|last| self.draft[last.span.end..].starts_with('.'))
            && self.tokens.iter().all(lexicon::is_known);
        self.tokens.len() > 1
            && !is_closed
            && words.peek().is_some()
            && words.all(|it| it.starts_with(char::is_uppercase))
    }

    /// The word to blame for a sentence that has no reading: one without which it has, or else one that is not known.
    pub fn culprit(&self, is_open: &[bool]) -> Option<Range<usize>> {
        let chart = Chart::new(&self.senses, is_open);
        let weighty = VOCABULARY.class("WEIGHTY");
        let is_weighty = |at: &usize| chart.starting[*at].iter().any(|&index| chart.found[index].symbol == weighty);
        let unknown: Vec<usize> = (0..self.senses.len()).filter(|&at| !lexicon::is_known(&self.tokens[at])).collect();
        let reads_without = |at: &usize| {
            let rest = [&self.tokens[..*at], &self.tokens[at + 1..]].concat();
            Sentence::new(self.draft, rest).read(is_open).is_some_and(|clauses| !clauses.is_empty())
        };
        let weighty: Vec<usize> = (0..self.senses.len()).filter(is_weighty).collect();
        let culprit = unknown.iter().chain(&weighty).copied().take(SUSPECTS).find(reads_without);
        culprit.or(unknown.first().copied()).map(|at| self.tokens[at].span.clone())
    }

    fn span(&self, found: &Found) -> Range<usize> {
        self.tokens[found.start].span.start..self.tokens[found.end - 1].span.end
    }

    fn meaning(&self, chart: &Chart, found: &Found, notes: &mut Vec<String>) -> Meaning {
        let (phrase, last) = match found.made {
            Made::Sense(sense) => return self.senses[found.start][sense].meaning.iter().cloned().collect(),
            Made::Phrase { phrase, last } => (&VOCABULARY.phrases[phrase as usize], last),
        };
        let mut parts: Vec<_> = chart.parts_to(last).collect();
        parts.reverse();
        let (mut at, mut meanings) = (found.start, Vec::new());
        for part in &parts {
            let filler = &chart.found[part.found];
            let skip = chart.skips[at][usize::from(phrase.in_any_order)].iter().find(|skip| skip.to == filler.start);
            for &skipped in skip.iter().flat_map(|skip| &skip.over) {
                self.meaning(chart, &chart.found[skipped], notes);
            }
            meanings.push((phrase.slots[part.slot as usize].name, self.meaning(chart, filler, notes)));
            at = filler.end;
        }
        let slot = |name: &str| match name {
            "word" => vec![spelling::singular(self.word(chart, found))],
            "text" => vec![self.draft[self.span(found)].replace(['"', '“', '”'], "")],
            _ => {
                let named = meanings.iter().filter(|(slot, _)| *slot == Some(name));
                named.flat_map(|(_, it)| if it.is_empty() { vec![String::new()] } else { it.clone() }).collect()
            }
        };
        notes.extend(phrase.notes.iter().flat_map(|note| note.fill(&slot)).filter(|note| !note.is_empty()));
        match phrase.meaning {
            Some(meaning) => meaning.fill(&slot),
            None => meanings.iter().flat_map(|(_, meaning)| meaning).filter(|it| !it.is_empty()).cloned().collect(),
        }
    }

    /// The word of the vocabulary that `found` ends in, so that a misspelling is mended.
    fn word(&self, chart: &Chart, found: &Found) -> &'static str {
        match found.made {
            Made::Sense(_) => VOCABULARY.names[found.symbol as usize],
            Made::Phrase { last, .. } => self.word(chart, &chart.found[chart.parts[last].found]),
        }
    }
}

/// The cheapest run of clauses, joints and words to pass over that goes from the first token to the last.
fn cover(chart: &Chart) -> Option<Vec<usize>> {
    use Stand::{AfterClause, Closed, Fresh, Joined};
    let [rule, whole, joint, opener, filler, loose, aside, weak] =
        ["RULE", "WHOLE", "JOINT", "OPENER", "FILLER", "LOOSE", "ASIDE", "WEAK"].map(|name| VOCABULARY.class(name));
    let tokens = chart.starting.len() - 1;
    let mut best: Vec<[Option<Run>; 4]> = vec![Default::default(); tokens + 1];
    best[0][Fresh as usize] = Some((0, Vec::new()));
    for at in 0..tokens {
        let opens = chart.starting[at].iter().any(|&index| chart.found[index].symbol == opener);
        for stand in [Fresh, Joined, AfterClause, Closed] {
            let Some((so_far, path)) = best[at][stand as usize].clone() else { continue };
            for &index in &chart.starting[at] {
                let Found { symbol, end, cost, .. } = chart.found[index];
                let (next, extra) = match stand {
                    Fresh | Joined if symbol == rule => (AfterClause, CLAUSE_COST),
                    AfterClause if symbol == rule && opens => (AfterClause, 3 * CLAUSE_COST),
                    Fresh if symbol == whole => (Closed, CLAUSE_COST),
                    AfterClause if symbol == joint || symbol == aside => (Joined, SKIP_COST),
                    _ if [joint, filler, loose, aside].contains(&symbol) => (stand, SKIP_COST),
                    _ if symbol == weak => (stand, WEAK_COST),
                    _ => continue,
                };
                let (cost, known) = (so_far + cost + extra, &mut best[end][next as usize]);
                if known.as_ref().is_none_or(|known| cost < known.0) {
                    *known = Some((cost, [&path[..], &[index]].concat()));
                }
            }
        }
    }
    let (cost, path) = best.pop()?.into_iter().flatten().min_by_key(|(cost, _)| *cost)?;
    // A short sentence has too little else to go by.
    (cost / WEAK_COST <= MAX_WEAK.min(tokens as u32 / 4)).then_some(path)
}
