//! Which headings cover which rules.

use crate::language::Diagnostic;
use crate::language::ast::{Heading, Name, Spanned, Statement, WrittenHeading};
use crate::language::code::Code;
use crate::language::family::Facts;
use crate::language::source::{Span, capitalized, excerpt};
use crate::language::spelling::nearest;
use crate::rules::Color;

/// Indentation can nest labels without end, but nobody needs more.
const MAX_DEPTH: usize = 16;

/// The headings of a file so far.
#[derive(Default)]
pub(super) struct Headings {
    all: Vec<WrittenHeading>,
    /// Those that may still cover something, the outermost first.
    open: Vec<Open>,
    /// The indentation of the line at hand.
    indent: usize,
    problems: Vec<Diagnostic>,
    /// Whether a color heading holds only checks on its own line, whatever comes first.
    pub is_first_edition: bool,
}

struct Open {
    /// Its place in `all`, unless it could not be read.
    index: Option<usize>,
    indent: usize,
    /// The first rule of its own line that it cannot hold.
    ended_at: Option<Span>,
    covers_something: bool,
    has_held_a_check: bool,
}

/// A heading ends one of its own kind.
fn kind(heading: &Heading) -> u8 {
    match heading {
        Heading::Phase(_) => 0,
        Heading::Color(_) => 1,
        Heading::Pieces(_) | Heading::AllPieces => 2,
        Heading::Label => 3,
    }
}

fn holds(heading: &Heading, facts: &Facts) -> bool {
    match heading {
        Heading::Phase(_) => facts.fits_a_phase,
        Heading::Color(_) => facts.fits_a_color || facts.fits_a_piece,
        Heading::Pieces(_) => facts.fits_a_piece,
        Heading::AllPieces | Heading::Label => true,
    }
}

impl Headings {
    pub fn begin_line(&mut self, indent: usize) {
        self.indent = indent;
        self.close(|open, _| open.indent >= indent);
    }

    /// Takes in the next heading, or `None` for one that could not be read.
    pub fn open(&mut self, heading: Option<WrittenHeading>) {
        let (indent, its_kind) = (self.indent, heading.as_ref().map(|heading| kind(&heading.value)));
        self.close(|open, other| open.indent == indent && (open.ended_at.is_some() || other.map(kind) == its_kind));
        // A heading with only a heading under it is not empty: if anything is, the inner one is.
        self.open.iter_mut().filter(|open| open.indent < indent).for_each(|open| open.covers_something = true);
        if let Some(inner) = &heading {
            self.refuse_nesting(inner);
        }
        if self.open.len() == MAX_DEPTH {
            self.open.pop();
        }
        let index = heading.is_some().then_some(self.all.len());
        self.all.extend(heading);
        self.open.push(Open { index, indent, ended_at: None, covers_something: false, has_held_a_check: false });
    }

    fn refuse_nesting(&mut self, inner: &WrittenHeading) {
        let clashes = |outer: &Heading| {
            kind(outer) == kind(&inner.value) && !matches!(outer, Heading::Label | Heading::AllPieces)
        };
        let mut outers = self.open.iter().filter_map(|open| Some(&self.all[open.index?]));
        if let Some(outer) = outers.find(|outer| clashes(&outer.value)) {
            self.problems.push(
                Diagnostic::new(
                    Code::WrongHeading,
                    inner.span,
                    format!("`{}` cannot stand under `{}`", inner.text, outer.text),
                )
                .with_label(outer.span, "this heading covers the lines that are indented more")
                .with_help("indent the two headings alike"),
            );
        }
    }

    /// Takes in a rule that could not be read, and that any heading may therefore hold.
    pub fn cover_unread(&mut self) {
        self.open.iter_mut().for_each(|open| open.covers_something = true);
    }

    /// Takes in a rule whose subject is `pieces`, and adds its headings to both. Returns whether it is known what the
    /// rule applies to.
    pub fn cover(&mut self, statement: &mut Statement, pieces: &mut Vec<Name>) -> bool {
        let Statement { span, text, adds, headings, scope, sentence } = statement;
        let (color, has_subject, mut is_known) = (scope.color, !pieces.is_empty(), true);
        let facts = sentence.facts();
        for open in &mut self.open {
            let Some(index) = open.index else {
                is_known = false;
                continue;
            };
            let heading = &self.all[index];
            let fits = holds(&heading.value, &facts);
            if open.indent == self.indent && !matches!(heading.value, Heading::Phase(_)) {
                // In `Black: First to reach top wins; Moves adjacent` both colors move.
                let is_for_checks =
                    open.has_held_a_check || self.is_first_edition && matches!(heading.value, Heading::Color(_));
                let ends = !fits || is_for_checks && !facts.is_a_check();
                open.ended_at = open.ended_at.or(ends.then_some(*span));
                if open.ended_at.is_some() {
                    continue;
                }
            }
            open.covers_something = true;
            if !fits && is_known {
                self.problems.push(cannot_hold(heading, *span, text));
                is_known = false;
            }
            headings.push(index);
            *adds |= heading.adds;
            match &heading.value {
                &Heading::Phase(value) => scope.phase = Some(Spanned { value, span: heading.span }),
                &Heading::Color(value) => {
                    scope.color = color.or(Some(Spanned { value, span: heading.span }));
                    open.has_held_a_check |= facts.is_a_check();
                }
                Heading::Pieces(names) if has_subject => {
                    for piece in pieces.iter_mut() {
                        *piece = names.iter().find(|&name| name == piece).unwrap_or(piece).clone();
                    }
                }
                Heading::Pieces(names) => pieces.clone_from(names),
                Heading::AllPieces => scope.all_pieces = facts.fits_a_piece,
                Heading::Label => {}
            }
        }
        is_known
    }

    pub fn problem_count(&self) -> usize {
        self.problems.len()
    }

    /// Every heading, and what is wrong with them.
    pub fn finish(mut self) -> (Vec<WrittenHeading>, Vec<Diagnostic>) {
        self.close(|_, _| true);
        (self.all, self.problems)
    }

    fn close(&mut self, ends: impl Fn(&Open, Option<&Heading>) -> bool) {
        for open in self.open.extract_if(.., |open| ends(open, open.index.map(|index| &self.all[index].value))) {
            let Some(heading) = open.index.map(|index| &self.all[index]).filter(|_| !open.covers_something) else {
                continue;
            };
            let problem =
                Diagnostic::new(Code::EmptyHeading, heading.span, format!("`{}` covers no rule", heading.text));
            self.problems.push(match open.ended_at {
                Some(rule) => {
                    problem.with_label(rule, "it cannot hold this one").with_help(advice(&heading.value, "delete it"))
                }
                None => problem.with_help("write its rules on the same line, or indent them on the lines below it"),
            });
        }
    }
}

/// What to do about a rule that `heading` cannot hold, where `remedy` is the usual thing.
fn advice(heading: &Heading, remedy: &str) -> String {
    match heading {
        Heading::Phase(_) => format!(
            "a phase holds only rules about turns, checks, effects, causes of stalemate, locked or cloaked spots, and ways to move or capture: {remedy}"
        ),
        Heading::Pieces(names) => match nearest(&names[0].text, Color::ALL.map(Color::name)) {
            Some(color) => format!("this heading names a piece; did you mean `{}:`?", capitalized(color)),
            None => format!(
                "this heading names a piece, and holds only rules about it: {remedy}, or write a label such as `Rules:` or `Goal:` in its place"
            ),
        },
        _ => format!(
            "a color heading holds only checks, such as `First to reach the far row wins`, effects, and the rules of pieces: {remedy}"
        ),
    }
}

fn cannot_hold(heading: &WrittenHeading, rule: Span, text: &str) -> Diagnostic {
    Diagnostic::new(Code::WrongHeading, rule, format!("`{}` cannot stand under `{}`", excerpt(text), heading.text))
        .with_label(heading.span, "this heading covers it")
        .with_help(advice(&heading.value, "give this rule a line that is not indented"))
}
