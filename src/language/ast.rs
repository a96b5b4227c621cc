//! A rule file as it is written: its statements, each with its place, its headings and its meaning.
//!
//! Spelling is gone from here, so two ways to say one thing compare equal. Names and regions are not yet resolved.

use std::hash::{Hash, Hasher};

use super::family::Sentence;
use super::source::Span;
use super::spelling;
use crate::rules::Color;

/// A parsed rule file.
#[derive(Clone, Debug, Default)]
pub(crate) struct File {
    /// A title line. `Called` is a statement.
    pub title: Option<Spanned<String>>,
    /// The words of the opening comments.
    pub description: String,
    /// Every comment, from its `#` to the end of its line.
    pub comments: Vec<Span>,
    /// Every heading, labels included, in the order written.
    pub headings: Vec<WrittenHeading>,
    pub statements: Vec<Statement>,
    /// The rules and headings that could not be read.
    pub unread: Vec<Span>,
    /// It is there once the rules that `Like` stands for are added.
    pub inheritance: Option<Inheritance>,
    /// Whether its `Like` names no game, so that anything may be missing.
    pub lacks_its_base: bool,
}

/// What `Like` has brought into a file.
#[derive(Clone, Debug)]
pub(crate) struct Inheritance {
    pub like: Span,
    /// The length of the file's text.
    pub length: usize,
    /// The texts of the games that it is like. The spans of their rules count on from the file's text into this.
    pub sequel: String,
    /// Where the line of the file's first rule begins.
    pub rules_start: usize,
    /// The lines that give the title and the description.
    pub opening: String,
    /// Each rule of the file that replaces or drops some, with the words of those.
    pub replaced: Vec<(Span, Vec<String>)>,
}

impl File {
    /// The rules as they are written, each with its statements.
    pub fn written_rules(&self) -> impl Iterator<Item = &[Statement]> {
        self.statements.chunk_by(|one, next| one.span == next.span)
    }

    /// The written rule that has byte `at`, or ends there.
    pub fn rule_at(&self, at: usize) -> Option<&[Statement]> {
        self.written_rules().find(|rule| (rule[0].span.start..=rule[0].span.end).contains(&at))
    }

    /// The heading that has byte `at`.
    pub fn heading_at(&self, at: usize) -> Option<&WrittenHeading> {
        self.headings.iter().find(|heading| heading.span.range().contains(&at))
    }

    /// The names that it gives to regions.
    pub fn region_names(&self) -> impl Iterator<Item = &Name> {
        self.statements.iter().filter_map(|statement| statement.sentence.facts().defines)
    }

    /// Whether `span` is in a rule that `Like` takes over, and so lies past the end of the text.
    pub fn is_inherited(&self, span: Span) -> bool {
        self.inheritance.as_ref().is_some_and(|it| span.start > it.length)
    }

    /// `span`, or the `Like` that stands for it.
    pub fn place_in_text(&self, span: Span) -> Span {
        self.inheritance.as_ref().filter(|_| self.is_inherited(span)).map_or(span, |it| it.like)
    }
}

/// A value and where it is written. The place plays no part in comparing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T: PartialEq> PartialEq for Spanned<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Eq> Eq for Spanned<T> {}

impl<T: Hash> Hash for Spanned<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

pub(crate) type Number = Spanned<u32>;

/// The name of a piece or a region. Names that differ in letter case or number are equal.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// As written; in the singular if it is a sentence's subject.
    pub text: String,
    pub span: Span,
    stem: String,
}

impl Name {
    pub fn new(text: String, span: Span) -> Self {
        Self { stem: spelling::stem(&text), text, span }
    }

    /// One that is written nowhere, or is only compared.
    pub fn unplaced(text: &str) -> Self {
        Self::new(text.to_owned(), Span::default())
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.stem == other.stem
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.stem.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Phase(u32),
    Color(Color),
    /// One or more, without repeats.
    Pieces(Vec<Name>),
    AllPieces,
    /// `Rules:`, `Setup:`, `Board:` or `Goal:`.
    Label,
}

/// A heading with its place and its words, the colon included.
#[derive(Clone, Debug)]
pub(crate) struct WrittenHeading {
    pub value: Heading,
    pub span: Span,
    pub text: String,
    /// Whether it begins with `Also`, which goes for each rule under it.
    pub adds: bool,
}

/// One rule. A rule for several pieces is a statement for each of them, one after the other and with the same span.
#[derive(Clone, Debug)]
pub(crate) struct Statement {
    /// Its words, without headings. The spans of a rule that `Like` takes over lie past the end of the file.
    pub span: Span,
    /// Its words on one line, without comments and without `Also`.
    pub text: String,
    /// Whether it says `Also`, and so replaces nothing under `Like`.
    pub adds: bool,
    /// The indices in [`File::headings`] of the headings that cover it, the outermost first.
    pub headings: Vec<usize>,
    pub scope: Scope,
    pub sentence: Sentence,
}

impl Statement {
    /// The same rule for one piece.
    pub fn for_piece(&self, piece: &Name) -> Self {
        let mut copy = self.clone();
        (copy.scope.piece, copy.scope.all_pieces) = (Some(piece.clone()), false);
        copy
    }

    /// The color for which alone it holds, if it is a piece's rule of play.
    pub fn only_color(&self) -> Option<Color> {
        let color = self.scope.color?;
        let facts = self.sentence.facts();
        (facts.belongs_to_a_piece() && !facts.gives_pieces && facts.colors.is_empty()).then_some(color.value)
    }
}

/// What a rule is confined to, by a heading or by its subject (`Kings move …`, `Black wins by …`).
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Scope {
    pub phase: Option<Number>,
    pub color: Option<Spanned<Color>>,
    pub piece: Option<Name>,
    /// Whether it says in so many words that it is for every piece.
    pub all_pieces: bool,
}
