//! From a parsed file to [`Rules`]: resolves names, regions and defaults, and reports what does not fit together.

mod board;
mod combinations;
mod endings;
mod landmarks;
mod movement;
mod phases;
mod pieces;
mod players;
mod regions;
mod repeats;
mod shadows;
mod start;
mod warnings;

use std::cell::RefCell;
use std::collections::HashSet;

use board::Geometry;
pub(super) use pieces::piece_names;
use players::Cast;
pub(super) use warnings::nobody_can_move;

use super::Diagnostic;
use super::ast::{File, Heading, Name, Sentence, Statement, Switch};
use super::code::Code;
use super::diagnostic::MAX_DIAGNOSTICS;
use super::source::{self, Span};
use super::spelling::{self, nearest};
use crate::rules::{self, Rules, StatementId};

/// The most checks, rankings, named regions, or rules of one kind for one piece. It keeps compiling and playing cheap.
const MAX_OF_A_KIND: usize = 256;

/// With more different words than this in its unread rules, a file may have meant anything.
const MAX_UNREAD_WORDS: usize = 200;

/// The game that `file` describes, which is valid only if no diagnostic is an error. `text` is its source.
pub(super) fn check(file: &File, text: &str) -> (Option<Rules>, Vec<Diagnostic>) {
    let mut script = Script { file, rules: Vec::new(), unread_words: HashSet::new(), found: RefCell::default() };
    let unread = file.unread.iter().filter_map(|span| text.get(span.range()));
    script.unread_words =
        unread.flat_map(|text| text.split(|mark: char| !mark.is_alphabetic())).map(spelling::stem).collect();
    script.rules = repeats::distinct_rules(&script);

    let names = pieces::checked_names(&script);
    let cast = Cast::new(&script);
    let geometry = Geometry::new(&script, &cast);
    let checker = Checker { script: &script, cast: &cast, geometry: &geometry, names: &names };
    let rules = checker.assemble(text);
    (rules, script.found.into_inner())
}

/// The statements that count, and what has been found wrong with them.
struct Script<'a> {
    file: &'a File,
    /// Without those that repeat or contradict an earlier one.
    rules: Vec<(StatementId, &'a Statement)>,
    /// The stems of the words of the rules that could not be read.
    unread_words: HashSet<String>,
    found: RefCell<Vec<Diagnostic>>,
}

impl<'a> Script<'a> {
    fn statements(&self) -> impl Iterator<Item = &'a Statement> + Clone {
        self.rules.iter().map(|&(_, statement)| statement)
    }

    /// The first statement whose sentence passes `test`.
    fn find(&self, test: impl Fn(&Sentence) -> bool) -> Option<&'a Statement> {
        self.statements().find(|statement| test(&statement.sentence))
    }

    fn switch(&self, switch: Switch) -> Option<&'a Statement> {
        self.find(|sentence| *sentence == Sentence::Switch(switch))
    }

    fn report(&self, diagnostic: Diagnostic) {
        let mut found = self.found.borrow_mut();
        // Past the limit an error takes the last place, so that the file is still refused.
        if found.len() < MAX_DIAGNOSTICS || diagnostic.is_error() {
            found.truncate(MAX_DIAGNOSTICS - 1);
            found.push(diagnostic);
        }
    }

    /// Reports something that a rule which could not be read might have put right.
    fn report_if_all_read(&self, diagnostic: Diagnostic) {
        if self.file.unread.is_empty() {
            self.report(diagnostic);
        }
    }

    /// Whether a rule that could not be read has a word like one of `words`.
    fn has_unread_like(&self, words: &[&str]) -> bool {
        self.file.lacks_its_base
            || self.unread_words.len() > MAX_UNREAD_WORDS
            || words.iter().any(|word| nearest(word, self.unread_words.iter().map(String::as_str)).is_some())
    }

    /// Reports an unknown name,, unless a rule which could not be read might have defined it.
    fn report_undefined(&self, name: &Name, diagnostic: impl FnOnce() -> Diagnostic) {
        if !self.unread_words.contains(&spelling::stem(&name.text)) && !self.file.lacks_its_base {
            self.report(diagnostic());
        }
    }

    /// Whether everything so far has been read and found right.
    fn is_sound(&self) -> bool {
        self.file.unread.is_empty() && !self.found.borrow().iter().any(Diagnostic::is_error)
    }

    /// Whether one more of something fits beside the `count` that there are. If not, it is reported once.
    fn has_room(&self, count: usize, what: &str, span: Span) -> bool {
        if count < MAX_OF_A_KIND {
            return true;
        }
        let message = format!("there are too many {what}: the limit is {MAX_OF_A_KIND}");
        if self.found.borrow().last().is_none_or(|last| last.message() != message) {
            self.report(
                Diagnostic::new(Code::OverLimit, span, message).with_help("join some of them, or leave some out"),
            );
        }
        false
    }
}

/// Everything that the rules for pieces, phases and endings refer to.
#[derive(Clone, Copy)]
struct Checker<'a> {
    script: &'a Script<'a>,
    cast: &'a Cast,
    geometry: &'a Geometry<'a>,
    /// The pieces, in the order of their first headings.
    names: &'a [Name],
}

impl Checker<'_> {
    fn assemble(self, text: &str) -> Option<Rules> {
        let (script, cast) = (self.script, self.cast);
        let pieces = self.pieces();
        let phases = self.phases();
        let (rankings, stalemate, extra_points) = (self.rankings(), self.stalemate(), self.extra_points());
        self.refuse_bad_combinations();
        let called = script.statements().find_map(|statement| match &statement.sentence {
            Sentence::Called(title) => Some(title.clone()),
            _ => None,
        });
        let rules = Rules {
            title: called.or_else(|| script.file.title.as_ref().map(|title| title.value.clone())),
            description: script.file.description.clone(),
            statements: quotations(script.file, text),
            classroom: script.switch(Switch::Classroom).is_some(),
            board: self.geometry.board()?.clone(),
            players: cast.players,
            chaos: cast.chaos,
            partners: cast.partners,
            ownership: cast.ownership,
            colors: cast.colors.clone(),
            sides: cast.sides.clone(),
            pieces,
            first_turn_moves: script.statements().find_map(|statement| match statement.sentence {
                Sentence::FirstTurnMoves(moves) => Some(moves.value),
                _ => None,
            }),
            swap: script.switch(Switch::OptionToSwap).is_some(),
            try_again: script.switch(Switch::TryAgain).is_some(),
            phases,
            rankings,
            stalemate,
            extra_points,
        };
        self.refuse_mid_air(&rules);
        self.refuse_early_end(&rules);
        self.warn(&rules);
        Some(rules)
    }
}

fn quotations(file: &File, text: &str) -> Vec<rules::Statement> {
    let lines = source::lines(text);
    let quote = |statement: &Statement| {
        let headings = statement.headings.iter().map(|&index| &file.headings[index]);
        let headings = headings.filter(|heading| !matches!(heading.value, Heading::Label | Heading::AllPieces));
        rules::Statement {
            line: source::line_of(&lines, file.place_in_text(statement.span).start) + 1,
            headings: headings.map(|heading| format!("{} ", heading.text)).collect(),
            text: statement.text.clone(),
        }
    };
    file.statements.iter().map(quote).collect()
}

/// Says that `statement` is at fault.
fn blame(statement: &Statement, code: Code, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(code, statement.span, message)
}

/// Says that two statements cannot both hold, at the later of the two.
fn contradiction(one: &Statement, other: &Statement, message: impl Into<String>) -> Diagnostic {
    let (earlier, later) = if one.span < other.span { (one, other) } else { (other, one) };
    blame(later, Code::Contradiction, message)
        .with_label(earlier.span, "this says otherwise")
        .with_help("keep the one that you mean, and delete the other")
}
