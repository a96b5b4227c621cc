//! A game as far as it has been read: standard rules, and notes that still have to become some.
//!
//! A note begins with `@`. In either, `$frog` stands for a piece, `%red` for a side, and `<w>` for a hole.

use std::ops::Range;

use super::standard::{self, Stated};
use super::{Choice, Trouble};
use crate::language::spelling;

pub(in crate::language) type Outcome<T = ()> = Result<T, Trouble>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::language) enum Origin {
    /// Nobody said it, but it goes without saying.
    #[default]
    Implied,
    Read,
    /// It was a standard sentence.
    Stated,
    /// It is a rule of the known game that the draft names.
    Inherited,
}

#[derive(Clone, Debug, Default)]
pub(in crate::language) struct Note {
    pub text: String,
    /// What it is confined to. A side and a piece are first as the draft calls them, and later as the rules do.
    pub side: Option<String>,
    pub piece: Option<String>,
    pub phase: Option<u32>,
    pub words: Range<usize>,
    /// Which sentence it is from.
    pub sentence: usize,
    /// Rules are written in this order.
    pub order: usize,
    pub origin: Origin,
}

impl Note {
    /// From a line of the vocabulary, such as `%white $pawn :: Moves 1 step forward`.
    pub(super) fn parse(line: &str, like: &Self) -> Vec<Self> {
        // A title is the author's text, whatever is in it.
        if line.starts_with("@title ") {
            return vec![like.saying(line.trim())];
        }
        let line = &with_singulars(line);
        let (scope, text) = line
            .split_once("::")
            .filter(|(scope, _)| !scope.contains('"') || scope.contains('%'))
            .unwrap_or(("", line));
        let named = |sigil: char| scope.split_whitespace().filter(move |it| it.starts_with(sigil)).map(str::to_owned);
        let phase = named('#').find_map(|phase| phase[1..].parse().ok()).or(like.phase);
        let sides: Vec<String> = named('%').collect();
        // Of "I have white pawns", the color is the more telling.
        let side = sides.iter().find(|side| !["%me", "%you"].contains(&side.as_str())).or(sides.first()).cloned();
        let note = Self { text: text.trim().to_owned(), side: side.or(like.side.clone()), phase, ..like.clone() };
        let mut notes: Vec<Self> = named('$').map(|piece| Self { piece: Some(piece), ..note.clone() }).collect();
        if notes.is_empty() {
            notes.push(note);
        }
        notes.extend(sides.windows(2).map(|pair| like.saying(format!("@same {} {}", pair[0], pair[1])).for_all()));
        notes
    }

    pub(in crate::language) fn stated(rule: Stated, like: &Self) -> Self {
        let side = rule.color.map(|color| format!("%{color}"));
        let piece = rule.piece.map(|piece| format!("${}", spelling::singular(&piece)));
        Self { text: rule.text, side, piece, phase: rule.phase, ..like.clone() }
    }

    /// Another rule in its place, for the same side and piece.
    pub fn saying(&self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self.clone() }
    }

    /// The same, for no side or piece alone.
    pub fn for_all(self) -> Self {
        Self { side: None, piece: None, ..self }
    }

    pub fn for_side(self, side: Option<&str>) -> Self {
        Self { side: side.map(str::to_owned), ..self }
    }

    pub fn for_piece(self, piece: Option<&str>) -> Self {
        Self { piece: piece.map(str::to_owned), ..self }
    }

    pub fn is(&self, start: &str) -> bool {
        self.text.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', ',', ':']))
    }

    pub fn is_own(&self) -> bool {
        self.origin != Origin::Inherited
    }

    /// Whether it states no rule, and may be left over.
    pub(super) fn is_a_hint(&self) -> bool {
        self.is("@maybe") || self.is("@noun")
    }

    /// What follows its first word.
    pub fn rest(&self) -> &str {
        self.text.split_once(' ').map_or("", |(_, rest)| rest)
    }

    /// The parts of that, between slashes.
    pub fn part(&self, index: usize) -> &str {
        self.rest().split('/').nth(index).unwrap_or_default().trim()
    }

    /// The whole numbers in it.
    pub fn numbers(&self) -> Vec<u32> {
        self.text.split(|it: char| !it.is_ascii_alphanumeric()).filter_map(|word| word.parse().ok()).collect()
    }

    pub fn number(&self) -> u32 {
        self.numbers().first().copied().unwrap_or_default()
    }

    /// Whether it could be about the same piece of the same side as `other`.
    pub fn meets(&self, other: &Self) -> bool {
        let agree = |one: &Option<String>, other: &Option<String>| one.is_none() || other.is_none() || one == other;
        agree(&self.piece, &other.piece) && agree(&self.side, &other.side)
    }

    /// It was understood, and yet has no place in this game.
    pub fn unread(&self) -> Trouble {
        Trouble::Unread { sentence: self.words.clone(), word: None }
    }

    pub fn lacks(&self, what: &str) -> Trouble {
        Trouble::Lacks { words: self.words.clone(), what: what.to_owned() }
    }
}

/// A rule with "1 step" for "1 steps", and the like.
fn with_singulars(rule: &str) -> String {
    let nouns = ["step", "point", "card", "piece", "turn", "move", "seed", "second"];
    nouns
        .iter()
        .fold(format!(" {rule}"), |rule, noun| rule.replace(&format!(" 1 {noun}s"), &format!(" 1 {noun}")))
        .trim_start()
        .to_owned()
}

#[derive(Default)]
pub(in crate::language) struct Plan {
    pub notes: Vec<Note>,
    pub topics: Vec<String>,
    /// Whether most of its sentences are standard, so that the language's own defaults are expected.
    pub is_mostly_standard: bool,
    /// The board's width and height, once they are known.
    pub size: Option<(u32, u32)>,
    /// The colors in the order of play, once they are known.
    pub colors: Vec<String>,
    /// The kinds of piece, once they are known.
    pub kinds: Vec<String>,
    /// The pieces of standard sentences, as those spell them.
    pub written_names: Vec<String>,
    /// Where an answer is added, and what goes before it.
    pub end: (usize, &'static str),
}

impl Plan {
    pub fn is_about(&self, topic: &str) -> bool {
        self.topics.iter().any(|it| it == topic)
    }

    pub fn all<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a Note> {
        self.notes.iter().filter(move |note| note.is(start))
    }

    pub fn find(&self, start: &str) -> Option<Note> {
        self.all(start).next().cloned()
    }

    pub fn has(&self, start: &str) -> bool {
        self.all(start).next().is_some()
    }

    /// Whether the draft itself says so, and not only the game that it names.
    pub fn says(&self, start: &str) -> bool {
        self.all(start).any(Note::is_own)
    }

    pub fn mentions(&self, words: &str) -> bool {
        self.notes.iter().any(|note| note.text.contains(words))
    }

    pub fn take_if(&mut self, is_wanted: impl Fn(&Note) -> bool) -> Vec<Note> {
        self.notes.extract_if(.., |note| is_wanted(note)).collect()
    }

    pub fn take(&mut self, start: &str) -> Vec<Note> {
        self.take_if(|note| note.is(start))
    }

    /// Takes all such notes, and gives the first.
    pub fn flag(&mut self, start: &str) -> Option<Note> {
        self.take(start).into_iter().next()
    }

    /// The same where they have to agree. An inherited one gives way.
    pub fn one(&mut self, start: &str) -> Outcome<Option<Note>> {
        let mut notes = self.take(start);
        if notes.iter().any(Note::is_own) {
            notes.retain(Note::is_own);
        }
        match notes.iter().find(|note| note.text != notes[0].text) {
            Some(other) => Err(self.ask(Some(other), "this differs from what was said before: which holds?", &[])),
            None => Ok(notes.into_iter().next()),
        }
    }

    pub fn drop_inherited(&mut self, is_replaced: impl Fn(&Note) -> bool) {
        self.notes.retain(|note| note.is_own() || !is_replaced(note));
    }

    pub fn add(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// Adds a rule for everyone, which comes from the words of `source`.
    pub fn say(&mut self, source: &Note, text: impl Into<String>) {
        self.add(source.saying(text).for_all());
    }

    /// Adds a rule that goes without saying.
    pub fn imply(&mut self, text: impl Into<String>) {
        self.add(Note { text: text.into(), order: usize::MAX, ..Note::default() });
    }

    /// A question. Each answer is a sentence that is added to the draft.
    pub fn ask(&self, about: Option<&Note>, question: &str, answers: &[String]) -> Trouble {
        let (end, gap) = self.end;
        let choice =
            |answer: &String| Choice { label: answer.clone(), replaces: end..end, text: format!("{gap}{answer}.\n") };
        let (words, choices) = (about.map_or(0..0, |note| note.words.clone()), answers.iter().map(choice).collect());
        Trouble::Question { words, question: question.to_owned(), choices }
    }

    /// A question whose answers take the place of the words that it is about.
    pub fn ask_instead(about: &Note, question: &str, answers: &[String]) -> Trouble {
        let choice =
            |answer: &String| Choice { label: answer.clone(), replaces: about.words.clone(), text: answer.clone() };
        let choices = answers.iter().map(choice).collect();
        Trouble::Question { words: about.words.clone(), question: question.to_owned(), choices }
    }

    /// A question about two clauses that cannot both hold. An answer strikes out the other one.
    pub fn ask_which(question: &str, clauses: [(&Note, &str); 2]) -> Trouble {
        let [one, other] = clauses;
        let keep = |label: &str, struck: &Note| Choice {
            label: label.to_owned(),
            replaces: struck.words.clone(),
            text: String::new(),
        };
        let choices = vec![keep(one.1, other.0), keep(other.1, one.0)];
        Trouble::Question { words: one.0.words.clone(), question: question.to_owned(), choices }
    }

    /// The spots of a region, as the player at the bottom sees it.
    pub fn spots(&self, region: &str) -> Option<Vec<(u32, u32)>> {
        let board = self.notes.iter().filter(|note| note.is("Played on") || note.text.ends_with(" missing"));
        standard::spots_of(&board.map(|note| note.text.as_str()).collect::<Vec<_>>().join("\n"), region)
    }

    /// The color that plays against `color`, if just one does.
    pub fn other_than(&self, color: &str) -> Option<&str> {
        self.colors.iter().map(String::as_str).find(|other| *other != color).filter(|_| self.colors.len() == 2)
    }

    /// The piece of a note in the plural, for a question.
    pub fn pieces(note: &Note) -> String {
        note.piece.as_ref().map_or("pieces".to_owned(), |piece| spelling::plural(&piece.to_lowercase()))
    }
}
