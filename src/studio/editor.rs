//! What the page's editor is told about a text.

use serde_json::{Value, json};

use super::{Outcome, Refusal};
use crate::engine::Game;
use crate::language::editing::{self, Gloss, Role, Subject};
use crate::language::source::Span;
use crate::language::{self, Diagnostic, Library, Severity, Unformatted};
use crate::trials::lint_with;

/// More mistakes or completions than so many help nobody.
const MOST_SHOWN: usize = 100;

/// Turns places in bytes into places in UTF-16 units, and back.
struct Places<'a> {
    text: &'a str,
    /// For each character that is not ASCII, the byte after it, and how many more bytes than units come before that.
    surplus: Vec<(usize, usize)>,
}

impl<'a> Places<'a> {
    fn new(text: &'a str) -> Self {
        let mut sum = 0;
        let wide = text.char_indices().filter(|(_, letter)| !letter.is_ascii()).map(|(at, letter)| {
            sum += letter.len_utf8() - letter.len_utf16();
            (at + letter.len_utf8(), sum)
        });
        Self { text, surplus: wide.collect() }
    }

    fn units(&self, span: Span) -> [usize; 2] {
        [span.start, span.end].map(|byte| {
            let before = &self.surplus[..self.surplus.partition_point(|&(end, _)| end <= byte)];
            byte - before.last().map_or(0, |&(_, surplus)| surplus)
        })
    }

    fn byte(&self, unit: usize) -> usize {
        let before = &self.surplus[..self.surplus.partition_point(|&(end, surplus)| end - surplus <= unit)];
        self.text.floor_char_boundary(unit.saturating_add(before.last().map_or(0, |&(_, surplus)| surplus)))
    }
}

/// The colors and the mistakes of a text, and its game if it has no error. Errors come without advice.
pub(super) fn check(text: &str, library: &Library) -> (Value, Option<Game>) {
    let (places, game) = (Places::new(text), Game::parse_at_once(text, library.clone()));
    let found = match &game {
        Ok(game) => game.warnings(),
        Err(error) => error.diagnostics(),
    };
    let is_readable = text.len() <= language::MAX_FILE_BYTES;
    let marks = if is_readable { editing::highlights(text) } else { Vec::new() };
    let marks = marks.into_iter().map(|(span, role)| json!({ "span": places.units(span), "role": name_of(role) }));
    let checked = json!({
        "marks": marks.collect::<Vec<_>>(),
        "faults": faults(found, &places, game.is_ok()),
        "isValid": game.is_ok(),
        "reading": game.as_ref().ok().and_then(|game| reading(game, text)),
    });
    (checked, game.ok())
}

/// The standard rules of a game that comes from a draft, and the file that can take the place of `text` if that is it.
fn reading(game: &Game, text: &str) -> Option<Value> {
    let rules = language::without_comments(game.reading()?).join("\n");
    Some(json!({ "rules": rules, "file": game.draft().map(|draft| draft.written_down(text)) }))
}

fn name_of(role: Role) -> &'static str {
    match role {
        Role::Comment => "comment",
        Role::Keyword => "keyword",
        Role::Number => "number",
        Role::Text => "text",
        Role::Color => "color",
        Role::Piece => "piece",
        Role::Region => "region",
        Role::Heading => "heading",
    }
}

/// All the mistakes of a text, with their help and fixes, and what trial games find.
pub(super) fn advise(text: &str, library: &Library) -> Value {
    faults(&lint_with(text, library.clone()), &Places::new(text), true).into()
}

/// Help is shown only once it `is_vetted`, that is, once its suggestion has been tried in the file.
fn faults(found: &[Diagnostic], places: &Places, is_vetted: bool) -> Vec<Value> {
    let fault = |found: &Diagnostic| {
        let fixes = found.fixes().iter().map(
            |fix| json!({ "span": places.units(fix.span), "text": fix.replacement, "title": fix.title(places.text) }),
        );
        json!({
            "span": places.units(found.span()),
            "line": found.line(),
            "isError": found.severity() == Severity::Error,
            "isQuestion": found.is_question(),
            "message": found.message(),
            // The help of a question only lists what its buttons say.
            "help": found.help().filter(|_| is_vetted && (!found.is_question() || found.fixes().is_empty())),
            "fixes": fixes.collect::<Vec<_>>(),
        })
    };
    // The page has a place of its own for the reading.
    found.iter().filter(|found| !found.is_reading()).take(MOST_SHOWN).map(fault).collect()
}

fn glossed(gloss: &Gloss) -> Value {
    json!({ "words": gloss.words, "meaning": gloss.meaning })
}

pub(super) fn complete(text: &str, at: usize) -> Value {
    let places = Places::new(text);
    let (typed, sentences) = editing::completions(text, places.byte(at));
    json!({ "span": places.units(typed), "sentences": sentences.into_iter().take(MOST_SHOWN).map(glossed).collect::<Vec<_>>() })
}

/// What the rule at a place means and what it is about, if there is one.
pub(super) fn point(text: &str, at: usize, library: &Library) -> Value {
    let places = Places::new(text);
    let found = (text.len() <= language::MAX_FILE_BYTES).then(|| editing::gloss(text, places.byte(at))).flatten();
    let Some((span, gloss)) = found else { return Value::Null };
    let subject = editing::subject(text, places.byte(at), library).map(|Subject { spots, kinds, colors }| {
        json!({
            "spots": spots.iter().collect::<Vec<_>>(),
            "kinds": kinds.iter().collect::<Vec<_>>(),
            "colors": colors.into_iter().map(|color| color.name()).collect::<Vec<_>>(),
        })
    });
    json!({ "span": places.units(span), "gloss": glossed(&gloss), "subject": subject })
}

pub(super) fn format(text: &str, library: &Library) -> Outcome {
    language::try_format(text, library).map(Value::from).map_err(|why| {
        Refusal::because(match why {
            Unformatted::Draft => "a draft can be tidied only once its reading is written down",
            Unformatted::Faulty => "rules can be tidied only once they have no error",
            Unformatted::OtherGame => "these rules are left as they are, since tidying would change the game",
        })
    })
}

pub(super) fn examples() -> Value {
    let family = |(name, sentences): (&str, Vec<Gloss>)| json!({ "family": name, "sentences": sentences.iter().map(glossed).collect::<Vec<_>>() });
    editing::examples().map(family).collect()
}
