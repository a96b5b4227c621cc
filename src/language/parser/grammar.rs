//! Runs the pest grammar over words, and leads back from what it matched to the text.

use std::ops::Range;

use pest::Parser;
use pest::iterators::Pair;

use crate::language::Diagnostic;
use crate::language::ast::{Name, Number, Spanned};
use crate::language::code::Code;
use crate::language::source::{Span, clean, excerpt};
use crate::language::words::{Kind, Words, is_accent, is_invisible};
use crate::rules::{Color, POINT};

pub(super) const MAX_NUMBER: u32 = 1_000_000;
const MAX_NAME_LETTERS: usize = 40;

macro_rules! grammar {
    ($($file:tt,)+) => {
        #[derive(pest_derive::Parser)]
        $(#[grammar = $file])+
        struct Grammar;

        /// The text of each file of the grammar.
        pub(crate) const GRAMMAR: &[&str] = &[$(include_str!(concat!("../../../", $file))),+];
    };
}

grammar! {
    "grammar/sentences.pest",
    "grammar/parts.pest",
    "grammar/board.pest",
    "grammar/capturing.pest",
    "grammar/cards.pest",
    "grammar/deeds.pest",
    "grammar/dice.pest",
    "grammar/display.pest",
    "grammar/effects.pest",
    "grammar/facts.pest",
    "grammar/goals.pest",
    "grammar/kings.pest",
    "grammar/moving.pest",
    "grammar/players.pest",
    "grammar/regions.pest",
    "grammar/secrets.pest",
    "grammar/seeds.pest",
    "grammar/setup.pest",
    "grammar/shuffles.pest",
    "grammar/stalemate.pest",
    "grammar/tracks.pest",
    "grammar/turns.pest",
    "grammar/variants.pest",
}

/// A part of the syntax tree, or why the words make none.
pub(crate) type Built<T> = Result<T, Diagnostic>;

/// A part of a sentence.
#[derive(Clone)]
pub(crate) struct Node<'a> {
    pair: Pair<'a, Rule>,
    words: &'a Words<'a>,
    /// The token at which the grammar began to read.
    first: usize,
}

/// The heading or sentence with which `tokens` begin. A sentence must end with them or at a comma.
pub(super) fn read<'a>(words: &'a Words<'a>, tokens: Range<usize>) -> Option<Node<'a>> {
    let pair = Grammar::parse(Rule::next, words.spelled(tokens.clone())).ok()?.next()?;
    Some(Node { pair, words, first: tokens.start })
}

/// Whether some words in their standard spelling are exactly one sentence.
pub(in crate::language) fn is_sentence(spelled: &str) -> bool {
    let first = Grammar::parse(Rule::next, spelled).ok().and_then(|mut pairs| pairs.next());
    first.is_some_and(|pair| {
        !matches!(pair.as_rule(), Rule::heading | Rule::several) && pair.as_span().end() == spelled.len()
    })
}

/// Whether the grammar reads all of `text`, which is one line.
pub(in crate::language) fn is_rule(text: &str) -> bool {
    let words = Words::new(text);
    let (mut at, end) = (0, words.tokens.len());
    while at < end {
        let stop = (at..end).find(|&token| words.tokens[token].kind == Kind::Stop).unwrap_or(end);
        match read(&words, at..stop) {
            Some(node) if !node.is_heading() => at = node.tokens().end + 1,
            Some(heading) if heading.tokens().end < stop => at = heading.tokens().end,
            _ => return false,
        }
    }
    end > 0 || text.starts_with('#')
}

impl<'a> Node<'a> {
    pub fn rule(&self) -> Rule {
        self.pair.as_rule()
    }

    pub fn is_heading(&self) -> bool {
        matches!(self.rule(), Rule::heading | Rule::several)
    }

    pub fn tokens(&self) -> Range<usize> {
        let span = self.pair.as_span();
        self.words.token_after(self.first, span.start())..self.words.token_after(self.first, span.end())
    }

    pub fn span(&self) -> Span {
        self.words.span(self.tokens())
    }

    pub fn spanned<T>(&self, value: T) -> Spanned<T> {
        Spanned { value, span: self.span() }
    }

    /// Its words in their standard spelling.
    pub fn spelled(&self) -> &'a str {
        self.pair.as_str().trim_end()
    }

    /// Its words as written.
    pub fn text(&self) -> String {
        self.words.quote(self.tokens())
    }

    pub fn children(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let (words, first) = (self.words, self.first);
        self.pair.clone().into_inner().map(move |pair| Node { pair, words, first })
    }

    pub fn all(&self, rule: Rule) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.children().filter(move |child| child.rule() == rule)
    }

    pub fn find(&self, rule: Rule) -> Option<Self> {
        self.all(rule).next()
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.find(rule).is_some()
    }

    /// A part that the grammar requires.
    pub fn get(&self, rule: Rule) -> Self {
        self.find(rule).expect("the grammar requires this part")
    }

    /// A part that the grammar requires, by its place.
    pub fn child(&self, index: usize) -> Self {
        self.children().nth(index).expect("the grammar requires this part")
    }

    /// What goes with the first of `table`'s rules that is one of its parts. The grammar requires one.
    pub fn one_of<T: Copy>(&self, table: &[(Rule, T)]) -> T {
        table.iter().find(|&&(rule, _)| self.has(rule)).map_or_else(|| self.unexpected(), |&(_, value)| value)
    }

    /// Stops at a rule that the grammar has and its family does not read, which must not pass for another.
    #[track_caller]
    pub fn unexpected(&self) -> ! {
        unreachable!("nothing reads the grammar's `{:?}` in `{}`", self.rule(), self.spelled())
    }

    pub fn error(&self, code: Code, message: impl Into<String>) -> Diagnostic {
        Diagnostic::new(code, self.span(), message)
    }

    /// Its first color.
    pub fn color(&self) -> Spanned<Color> {
        let node = if self.rule() == Rule::color { self.clone() } else { self.get(Rule::color) };
        let color = Color::ALL.into_iter().find(|color| color.name() == node.spelled());
        node.spanned(color.expect("the grammar lists the same colors"))
    }

    /// All its colors.
    pub fn colors(&self) -> Vec<Spanned<Color>> {
        self.all(Rule::color).map(|color| color.color()).collect()
    }

    /// All its numbers, each of which must be `least` or more.
    pub fn numbers(&self, least: u32) -> Built<Vec<u32>> {
        self.all(Rule::number).map(|number| Ok(number.whole(least)?.value)).collect()
    }

    /// It as a whole number of at least `least`.
    pub fn whole(&self, least: u32) -> Built<Number> {
        if self.spelled().contains('.') {
            return Err(self.error(Code::BadNumber, "this must be a whole number").with_help("leave out the fraction"));
        }
        match self.limited(self.spelled())? {
            number if number >= least => Ok(self.spanned(number)),
            _ => Err(self
                .error(Code::BadNumber, format!("this number must be at least {least}"))
                .with_help(format!("write {least} or more"))),
        }
    }

    /// Its first number, which must be 1 or more.
    pub fn count(&self) -> Built<Number> {
        self.get(Rule::number).whole(1)
    }

    /// It as a number that may have a fraction, in units of [`POINT`].
    pub fn points(&self) -> Built<i64> {
        let (whole, fraction) = self.spelled().split_once('.').unwrap_or((self.spelled(), ""));
        let fraction = fraction.trim_end_matches('0');
        if fraction.len() > 6 {
            return Err(self.error(Code::BadNumber, "this number has too many decimals").with_help("write at most 6"));
        }
        let millionths = i64::from(self.limited(&format!("{fraction:0<6}"))?);
        let points = i64::from(self.limited(whole)?) * POINT + millionths;
        if points > i64::from(MAX_NUMBER) * POINT { Err(self.too_large()) } else { Ok(points) }
    }

    pub fn limited(&self, digits: &str) -> Built<u32> {
        digits.parse().ok().filter(|&number| number <= MAX_NUMBER).ok_or_else(|| self.too_large())
    }

    fn too_large(&self) -> Diagnostic {
        self.error(Code::OverLimit, "this number is too large: the limit is 1,000,000").with_help("write a smaller one")
    }

    /// It as the name of a piece or a region, which has to be fit for the notation of moves.
    pub fn name(&self) -> Built<Name> {
        let token = self.tokens().start;
        let (text, span) = (self.words.written(token).replace(is_invisible, ""), self.words.tokens[token].span);
        if !text.chars().all(|letter| letter.is_alphabetic() || is_accent(letter)) {
            return Err(Diagnostic::new(Code::BadName, span, format!("`{}` cannot be a name", excerpt(&text)))
                .with_help("a name is one word of letters, such as `King`"));
        }
        if text.chars().count() > MAX_NAME_LETTERS {
            let message = format!("this name is too long: the limit is {MAX_NAME_LETTERS} letters");
            return Err(Diagnostic::new(Code::OverLimit, span, message).with_help("choose a shorter one"));
        }
        Ok(Name::new(text, span))
    }

    /// What stands between its quotation marks.
    pub fn unquoted(&self) -> String {
        let mut letters = self.words.written(self.tokens().start).chars();
        letters.next();
        letters.next_back();
        clean(letters.as_str())
    }
}
