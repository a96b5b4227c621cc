//! Reads the sentences of a draft in their places: under headings, after a key, and beside each other.

mod neighbors;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use super::Trouble;
use super::definitions::Definition;
use super::denials::is_stray;
use super::layout::{Layout, MAX_KEY, key_of};
use super::lexicon::is_known;
use super::plan::{Note, Origin, Plan};
use super::remarks::{loses_a_manner, without_talk};
use super::sentence::{Clause, Sentence};
use super::standard::{self, Stated};
use super::titles::{after_a_title, is_a_title, title_note};
use super::tokens::{Kind, Token, tokens};
use super::vocabulary::VOCABULARY;

/// Reads two runs of tokens as one sentence.
type Joiner<'a> = dyn Fn(&[Token], &[Token]) -> Option<Vec<Clause>> + 'a;

/// A sentence with what stands over it.
struct Passage<'a> {
    span: Range<usize>,
    sentence: Sentence<'a>,
    /// The key of its line, or the heading above it.
    key: Vec<Token>,
    /// Its rules, if it is standard.
    stated: Option<Vec<Stated>>,
    is_alone_on_top: bool,
}

/// A line that ends in a colon.
struct Heading {
    span: Range<usize>,
    indent: usize,
}

pub(super) fn read(layout: &Layout) -> Result<Plan, Vec<Trouble>> {
    let text = &layout.text;
    let mut passages = passages(layout);
    let end = (text.len(), if text.is_empty() || text.ends_with(['\n', '\r']) { "" } else { "\n" });
    let is_mostly_standard = 4 * passages.iter().filter(|it| it.stated.is_some()).count() >= 3 * passages.len();
    let mut plan = Plan { topics: topics(&passages), is_mostly_standard, end, ..Plan::default() };
    let is_open: Vec<bool> =
        VOCABULARY.phrases.iter().map(|it| it.topics.iter().all(|&(topic, is)| plan.is_about(topic) == is)).collect();
    spell_out_terms(text, &mut passages, &is_open);
    let joined = |first: &[Token], next: &[Token]| Sentence::new(text, [first, next].concat()).read(&is_open);

    let read_under = |key: &[Token], words: &[Token]| {
        let with_key = || (!key.is_empty()).then(|| joined(key, words)).flatten();
        // A heading such as "White:" or "To win:" changes what follows, and one such as "Setup:" can be passed over.
        let is_label = || joined(key, &[]).is_some_and(|clauses| clauses.is_empty());
        with_key().or_else(|| joined(&[], words).filter(|_| key.is_empty() || is_label() || !confines(key)))
    };

    let mut readings: Vec<Option<Vec<Clause>>> = Vec::new();
    for Passage { sentence, key, stated, .. } in &passages {
        let is_confined = stated.iter().flatten().any(|rule| rule.phase.is_some());
        readings.push(if is_confined { None } else { read_under(key, &sentence.tokens) });
    }
    // A title is no part of the sentence after it, though it may stand before one.
    let is_unread = |it: &&Passage| it.stated.is_none() && readings[0].is_none();
    let first = passages.first().filter(is_unread);
    let skipped = usize::from(first.is_some_and(|it| it.is_alone_on_top && is_a_title(&it.sentence, &is_open)));
    if let Some(clauses) = first.filter(|_| skipped == 0).and_then(|it| after_a_title(text, &it.sentence, &is_open)) {
        readings[0] = Some(clauses);
    }
    neighbors::join(&passages[skipped..], &mut readings[skipped..], &joined);
    for (passage, reading) in passages.iter().zip(&mut readings).skip(skipped) {
        reading.take_if(|clauses| loses_a_manner(text, &passage.sentence.tokens, clauses));
        if reading.is_none() && passage.stated.is_none() {
            *reading = without_talk(text, &passage.sentence, &is_open).and_then(|rest| read_under(&passage.key, &rest));
        }
    }

    for (index, passage) in passages.iter().enumerate() {
        let clauses: Vec<&Clause> = readings[index.saturating_sub(1)..=index].iter().flatten().flatten().collect();
        if is_stray(text, &passage.sentence, &clauses, &is_open) {
            readings[index] = None;
        }
    }

    let (mut troubles, mut lacking, count) = (Vec::new(), Vec::new(), passages.len());
    for (index, (passage, reading)) in passages.into_iter().zip(readings).enumerate() {
        let like = Note { words: passage.span.clone(), sentence: index, origin: Origin::Read, ..Note::default() };
        let is_loose = reading.iter().flatten().flat_map(|clause| &clause.notes).any(|note| note == "@loose");
        let names_nothing = |rule: &Stated| !rule.text.split(' ').skip(1).any(|it| it.starts_with(char::is_uppercase));
        let is_a_ranking = |rule: &Stated| ["Most", "Least", "Fewest"].iter().any(|it| rule.text.starts_with(it));
        let is_plain = passage.stated.iter().flatten().all(|rule| is_a_ranking(rule) && names_nothing(rule));
        let is_loose = is_loose && !(is_mostly_standard && is_plain);
        let first = plan.notes.len();
        match (passage.stated, reading) {
            (None, _)
                if is_mostly_standard
                    && passage.is_alone_on_top
                    && layout.lines.get(1).is_some_and(|it| it.follows_a_gap)
                    && is_a_title(&passage.sentence, &is_open) =>
            {
                plan.add(like.saying(title_note(&text[passage.span])));
            }
            (Some(rules), reading) if !is_loose || reading.is_none() => {
                let like = Note { origin: Origin::Stated, ..like };
                plan.written_names.extend(rules.iter().filter_map(|rule| rule.piece.clone()));
                plan.notes.extend(rules.iter().any(|rule| rule.adds).then(|| like.saying("@also")));
                plan.notes.extend(rules.into_iter().map(|rule| Note::stated(rule, &like)));
            }
            (_, Some(clauses)) => {
                for Clause { words, notes } in clauses {
                    let like = Note { words, ..like.clone() };
                    plan.notes.extend(notes.iter().filter(|it| *it != "@loose").flat_map(|it| Note::parse(it, &like)));
                }
            }
            (_, None) if passage.is_alone_on_top && is_a_title(&passage.sentence, &is_open) => {
                plan.add(like.saying(title_note(&text[passage.span])));
            }
            (_, None) => {
                lacking.extend(passage.sentence.phrases("LACKS", &is_open).into_iter().next());
                troubles.push(Trouble::Unread { sentence: passage.span, word: passage.sentence.culprit(&is_open) });
            }
        }
        plan.notes.iter_mut().enumerate().skip(first).for_each(|(order, note)| note.order = order);
    }
    let has_a_rule = plan.notes.iter().any(|note| !note.is("@title") && !note.is_a_hint());
    let is_a_game = (has_a_rule || lacking.len() != 1) && 2 * (troubles.len() - lacking.len()) <= count;
    let lacks = lacking.into_iter().next().map(|(words, what)| Trouble::Lacks { words, what: what.concat() });
    // Too little is known of a text that is mostly unread to say what it needs. It may be no game at all.
    if let Some(lacks) = lacks.or_else(|| plan.find("@lacks").map(|note| note.lacks(note.rest())))
        && is_a_game
    {
        return Err(vec![lacks]);
    }
    if troubles.is_empty() { Ok(plan) } else { Err(troubles) }
}

/// Puts what a term is defined as in its place. A definition that is never used stays, and is unread.
fn spell_out_terms<'a>(text: &'a str, passages: &mut Vec<Passage<'a>>, is_open: &[bool]) {
    for index in (0..passages.len()).rev() {
        let Passage { sentence, stated, key, .. } = &passages[index];
        let is_meant = |it: &Definition| it.is_explicit || stated.is_none() && sentence.read(is_open).is_none();
        let Some(definition) = Definition::of(&sentence.tokens).filter(|it| !confines(key) && is_meant(it)) else {
            continue;
        };
        let mut is_used = false;
        for (_, other) in passages.iter_mut().enumerate().filter(|(at, it)| *at != index && it.stated.is_none()) {
            if let Some(words) = definition.put_into(&other.sentence.tokens) {
                (other.sentence, is_used) = (Sentence::new(text, words), true);
            }
        }
        if is_used {
            passages.remove(index);
        }
    }
}

fn topics(passages: &[Passage]) -> Vec<String> {
    let is_open: Vec<bool> = VOCABULARY.phrases.iter().map(|it| it.finds_topics && it.topics.is_empty()).collect();
    let topics = passages.iter().flat_map(|it| it.sentence.phrases("TOPIC", &is_open)).flat_map(|(_, topics)| topics);
    topics.collect::<BTreeSet<String>>().into_iter().collect()
}

/// Whether a key names a side, a piece or a stage, so that what stands under it must not be read without it.
fn confines(key: &[Token]) -> bool {
    let is_free = |token: &Token| token.kind == Kind::Mark || is_a(&token.text, "KEY");
    !key.iter().all(is_free)
}

fn is_a(word: &str, class: &str) -> bool {
    static OF_ONE_WORD: LazyLock<Vec<bool>> =
        LazyLock::new(|| VOCABULARY.phrases.iter().map(|it| it.slots.len() == 1 && it.topics.is_empty()).collect());
    !Sentence::new(word, tokens(word, 0..word.len())).phrases(class, &OF_ONE_WORD).is_empty()
}

fn passages(layout: &Layout) -> Vec<Passage<'_>> {
    let text = &layout.text;
    let (mut passages, mut headings) = (Vec::<Passage>::new(), Vec::<Heading>::new());
    for (index, line) in layout.lines.iter().enumerate() {
        // A list under a heading need not be indented, if it has bullets.
        headings.retain(|heading| {
            line.indent > heading.indent || line.has_a_bullet && !line.follows_a_gap && line.indent == heading.indent
        });
        let mut above: String = headings.iter().map(|heading| format!("{} ", &text[heading.span.clone()])).collect();
        let mut key = headings.last().map_or_else(Vec::new, |heading| tokens(text, heading.span.clone()));
        let own_key = key_of(line, text);
        let is_over_more = layout
            .lines
            .get(index + 1)
            .is_some_and(|it| it.indent > line.indent || it.has_a_bullet && !line.has_a_bullet);
        if let Some(span) = own_key.clone().filter(|_| is_over_more) {
            let is_whole = span.end == line.span.end;
            headings.push(Heading { span, indent: line.indent });
            if is_whole {
                continue;
            }
        }
        let whole = stated(&above, &text[line.span.clone()]);
        let count = line.sentences.len();
        for (place, span) in line.sentences.iter().enumerate() {
            let words = tokens(text, span.clone());
            // In "Turn 1: … Each later turn: …" the second key takes the place of the first.
            let colon = words.iter().take(MAX_KEY + 1).position(|it| it.text == "<colon>").filter(|_| place > 0);
            let is_shared = |word: &Token| word.kind == Kind::Word && key.iter().any(|it| it.text == word.text);
            if colon.is_some_and(|colon| headings.is_empty() && words[..colon].last().is_some_and(is_shared)) {
                key.clear();
            }
            let shift = |at: usize| at + line.span.start;
            let of_line = whole
                .as_ref()
                .map(|rules| rules.iter().filter(|it| span.contains(&shift(it.words.start))).cloned().collect());
            let stated = of_line.or_else(|| {
                stated(&above, &text[span.clone()])
                    .or_else(|| stated("", &text[span.clone()]).filter(|it| it.iter().all(|it| !it.fits_a_piece)))
            });
            let is_alone_on_top =
                index == 0 && place == 0 && (count == 1 || text[span.end..].starts_with('!') || words.len() <= 3);
            if !words.is_empty() {
                let sentence = Sentence::new(text, words);
                passages.push(Passage { span: span.clone(), sentence, key: key.clone(), stated, is_alone_on_top });
            }
            if let Some(span) = own_key.clone().filter(|_| place == 0) {
                above += &format!("{} ", &text[span.clone()]);
                key = tokens(text, span);
            }
        }
    }
    passages
}

/// The rules of some words under their headings, if all are standard and each piece has a name that a piece could have.
fn stated(headings: &str, words: &str) -> Option<Vec<Stated>> {
    let (mut rules, is_whole) = standard::rules_in(&format!("{headings}{words}"));
    // Outside a variant, "without" is a plain word. Elsewhere a list or a mark of prose shows that it is no rule.
    if rules.iter().any(|rule| rule.text.starts_with("Without") && !rule.text.contains('"') && rules.len() > 1) {
        return None;
    }
    // "Like chess but …" goes on after the name.
    let goes_on = |rule: &Stated| {
        let name = rule.text.strip_prefix("Like ").filter(|it| !it.contains('"') && it.split(' ').count() > 3);
        name.is_some_and(|name| standard::rules_of_game(name).is_empty())
    };
    let names_a_word =
        |rule: &Stated| rule.text.split(' ').skip(1).any(|it| it.starts_with(char::is_uppercase) && is_a(it, "COMMON"));
    if rules.iter().any(|rule| names_a_word(rule) || goes_on(rule)) {
        return None;
    }
    let is_a_name = |name: &String| {
        let is_new = tokens(name, 0..name.len()).iter().all(|token| !is_known(token));
        is_new || is_a(name, "NOUN") || is_a(name, "GENERIC") || !is_a(name, "RULING") && !is_a(name, "KEY")
    };
    for rule in &mut rules {
        rule.words = rule.words.start.saturating_sub(headings.len())..rule.words.end.saturating_sub(headings.len());
    }
    (is_whole && !rules.is_empty() && rules.iter().flat_map(|rule| &rule.piece).all(is_a_name)).then_some(rules)
}
