//! Cuts a rule file into words, numbers and marks, and spells each as the grammar expects it.

use std::ops::Range;

use super::source::{self, Span, is_unprintable};
use super::spelling;

const BULLETS: [char; 12] = ['-', '*', '•', '–', '—', '·', '◦', '▪', '‣', '●', '+', '\u{f0b7}'];
const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Number,
    /// A spot such as `b3`.
    Lettered,
    Quoted,
    /// `;` or `.`, outside brackets.
    Stop,
    /// `,` outside brackets.
    Comma,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Where it starts if an article before it is counted in.
    pub lead: usize,
    /// An index into [`Words::lines`].
    pub line: usize,
    /// Where it starts in the spelled text.
    at: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    /// In columns, with a tab stop at every eighth.
    pub indent: usize,
    /// What is left without the indentation, a bullet and a comment.
    pub content: Span,
    pub comment: Option<Span>,
    /// Whether it is a row of dashes or the like.
    pub is_underline: bool,
}

impl Line {
    pub fn is_blank(&self) -> bool {
        self.content.range().is_empty() && self.comment.is_none()
    }
}

/// A text as tokens. Each keeps its place in the text, so that nothing is lost by the change of spelling.
#[derive(Clone)]
pub(crate) struct Words<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    pub lines: Vec<Line>,
    /// Every token in its standard spelling, followed by a space.
    spelled: String,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut words = Self { text, tokens: Vec::new(), lines: Vec::new(), spelled: String::new() };
        for line in source::lines(text) {
            words.read_line(line);
        }
        words
    }

    /// A copy in which the grammar can read the tokens that are `hidden` only as names. There is none if none is.
    pub fn hiding(&self, hidden: impl Fn(usize) -> bool) -> Option<Self> {
        let mut hidden = (0..self.tokens.len()).filter(|&token| hidden(token)).peekable();
        hidden.peek()?;
        let mut copy = self.clone();
        for token in hidden {
            copy.spelled[self.offset(token)..self.offset(token + 1)].make_ascii_uppercase();
        }
        Some(copy)
    }

    /// Some tokens as the grammar reads them.
    pub fn spelled(&self, tokens: Range<usize>) -> &str {
        &self.spelled[self.offset(tokens.start)..self.offset(tokens.end)]
    }

    /// One token in its standard spelling. It is empty past the last.
    pub fn word(&self, token: usize) -> &str {
        self.spelled(token..token + 1).trim_end_matches(' ')
    }

    /// The token that begins `bytes` into what is spelled from token `first` on.
    pub fn token_after(&self, first: usize, bytes: usize) -> usize {
        let at = self.offset(first) + bytes;
        self.tokens.partition_point(|token| token.at < at)
    }

    /// Where some tokens are, with the article before them. Where there is none, the one before stands for them.
    pub fn span(&self, tokens: Range<usize>) -> Span {
        let tokens = at_least_one(tokens);
        Span::new(self.tokens[tokens.start].lead, self.tokens[tokens.end - 1].span.end)
    }

    /// One token as it is written.
    pub fn written(&self, token: usize) -> &'a str {
        &self.text[self.tokens[token].span.range()]
    }

    /// Some tokens as they are written, on one line and without comments.
    pub fn quote(&self, tokens: Range<usize>) -> String {
        if tokens.is_empty() {
            return String::new();
        }
        let span = self.span(tokens.clone());
        let lines = &self.lines[self.tokens[tokens.start].line..=self.tokens[tokens.end - 1].line];
        let parts =
            lines.iter().map(|line| &self.text[line.content.start.max(span.start)..line.content.end.min(span.end)]);
        source::clean(&parts.collect::<Vec<_>>().join(" "))
    }

    /// Whether a token is the first of its line, or past the last of all.
    pub fn begins_line(&self, token: usize) -> bool {
        token == 0 || self.tokens.get(token).is_none_or(|next| next.line != self.tokens[token - 1].line)
    }

    fn offset(&self, token: usize) -> usize {
        self.tokens.get(token).map_or(self.spelled.len(), |token| token.at)
    }

    fn read_line(&mut self, line: Span) {
        let whole = &self.text[line.range()];
        let unindented = whole.trim_start_matches(is_gap);
        let indent = whole[..whole.len() - unindented.len()].chars().fold(0, |column, gap| match gap {
            '\t' => column / 8 * 8 + 8,
            _ => column + usize::from(gap.is_whitespace()),
        });
        let marks = unindented.trim_end_matches(is_gap);
        let is_underline = !marks.is_empty() && marks.chars().all(|mark| is_dash(mark) || "=_~*─═".contains(mark));
        let rest = if is_underline { "" } else { without_bullet(unindented) };
        let start = line.end - rest.len();
        let mut scanner = Scanner { end: line.end, rest, article: None, in_brackets: false, quotes_close: true };
        while scanner.next(self) {}
        let end = line.end - scanner.rest.len();
        let content = Span::new(start, start + self.text[start..end].trim_end_matches(is_gap).len());
        let comment = (end < line.end).then(|| Span::new(end, line.end));
        self.lines.push(Line { indent, content, comment, is_underline });
    }
}

/// Reads the tokens of one line.
struct Scanner<'a> {
    /// Where the line ends in the text.
    end: usize,
    rest: &'a str,
    /// Where an article that was just dropped starts.
    article: Option<usize>,
    in_brackets: bool,
    /// False once a search for a closing single quote has failed, so that none is repeated.
    quotes_close: bool,
}

impl Scanner<'_> {
    /// Adds the next token, unless the line or all but its comment is read.
    fn next(&mut self, words: &mut Words) -> bool {
        self.rest = self.rest.trim_start_matches(is_gap);
        let Some(first) = self.rest.chars().next().filter(|&first| first != '#') else { return false };
        let start = self.end - self.rest.len();
        let previous = words.tokens.last().filter(|token| token.line == words.lines.len());
        let (kind, length, spelled) = self.token(first, previous, start);
        let written;
        (written, self.rest) = self.rest.split_at(length);
        if kind == Kind::Word && self.is_article(written, &spelled) {
            self.article.get_or_insert(start);
        } else if !spelled.is_empty() {
            let (span, lead) = (Span::new(start, start + length), self.article.take().unwrap_or(start));
            words.tokens.push(Token { kind, span, lead, line: words.lines.len(), at: words.spelled.len() });
            words.spelled.extend([&spelled, " "]);
        }
        true
    }

    /// The kind, length and spelling of the token at hand. One that is to be dropped has no spelling.
    fn token(&mut self, first: char, previous: Option<&Token>, start: usize) -> (Kind, usize, String) {
        let after = &self.rest[first.len_utf8()..];
        let follows = |kind: Kind| previous.is_some_and(|token| token.kind == kind);
        let mark = |kind: Kind, spelled: &str| (kind, first.len_utf8(), spelled.to_owned());
        match first {
            '0'..='9' => {
                let number = &self.rest[..self.number_length()];
                (Kind::Number, number.len(), number.replace(',', ""))
            }
            'x' | 'X' if follows(Kind::Number) && digits(after) > 0 => mark(Kind::Mark, "x"),
            '×' | '✕' => mark(Kind::Mark, "x"),
            _ if first.is_ascii_alphabetic() && digits(after) > 0 => {
                (Kind::Lettered, 1 + digits(after), self.rest[..=digits(after)].to_ascii_lowercase())
            }
            _ if first.is_alphabetic() => {
                let word = &self.rest[..word_length(self.rest)];
                (Kind::Word, word.len(), spelling::standard(&word.replace(is_invisible, "").replace('’', "'")))
            }
            _ if is_dash(first) => {
                // It is kept only in a range or a line, and as a minus sign.
                let joins_a_word = follows(Kind::Word) && previous.is_some_and(|token| token.span.end == start);
                let next = after.trim_start_matches(is_gap);
                let in_range = follows(Kind::Number) || follows(Kind::Lettered) || follows(Kind::Mark);
                let before_spot = next.starts_with('(') || next.get(1..).is_some_and(|rest| digits(rest) > 0);
                mark(Kind::Mark, if digits(next) > 0 && !joins_a_word || in_range && before_spot { "-" } else { "" })
            }
            ';' | '.' if !self.in_brackets => mark(Kind::Stop, ";"),
            ',' if !self.in_brackets => mark(Kind::Comma, ","),
            '(' | ')' => {
                self.in_brackets = first == '(';
                mark(Kind::Mark, &first.to_string())
            }
            _ => match self.quoted_length(first, after) {
                Some(length) => (Kind::Quoted, first.len_utf8() + length, "\"".to_owned()),
                None if first.is_ascii_punctuation() && first != '"' => mark(Kind::Mark, &first.to_string()),
                None => mark(Kind::Mark, "?"),
            },
        }
    }

    /// Digits, with commas between thousands and with a decimal part.
    fn number_length(&self) -> usize {
        let mut length = digits(self.rest);
        let group = |length: usize, mark: char| self.rest[length..].strip_prefix(mark).map_or(0, digits);
        if length <= 3 && !self.in_brackets {
            while group(length, ',') == 3 {
                length += 4;
            }
        }
        length + if group(length, '.') > 0 { 1 + group(length, '.') } else { 0 }
    }

    /// How much of `after` belongs to the quotation that `first` opens.
    fn quoted_length(&mut self, first: char, after: &str) -> Option<usize> {
        let closing = if DOUBLE_QUOTES.contains(&first) {
            // Straight quotes may hold curly ones, and a quotation mark may itself be a piece's symbol.
            let skip = usize::from(after.starts_with("\"\""));
            let straight = after.match_indices('"').nth(skip).filter(|_| first == '"');
            straight.or_else(|| after.match_indices(DOUBLE_QUOTES).next())
        } else if SINGLE_QUOTES.contains(&first) && self.quotes_close {
            let mut marks = after.match_indices(SINGLE_QUOTES);
            let closing = marks.find(|(at, mark)| !after[at + mark.len()..].starts_with(char::is_alphabetic));
            self.quotes_close = closing.is_some();
            closing
        } else {
            None
        };
        closing.map(|(at, mark)| at + mark.len())
    }

    /// Whether the word just read is an article, and not a piece called `A`.
    fn is_article(&self, written: &str, spelled: &str) -> bool {
        if !matches!(spelled, "a" | "an" | "the") {
            return false;
        }
        let next = self.rest.trim_start_matches(is_gap);
        let word = &next[..word_length(next)];
        let ends_a_phrase = matches!(word, "on" | "and" | "or" | "wins" | "loses" | "draws")
            || next.is_empty()
            || next.starts_with([',', ';', '.', '#']);
        !(next.starts_with(':') || written == "A" && ends_a_phrase)
    }
}

fn without_bullet(line: &str) -> &str {
    let numbered = line[digits(line)..].strip_prefix(['.', ')']).filter(|_| digits(line) > 0);
    let after = numbered.or_else(|| line.strip_prefix(BULLETS));
    after
        .filter(|after| after.is_empty() || after.starts_with(is_gap))
        .map_or(line, |after| after.trim_start_matches(is_gap))
}

/// How many digits `text` begins with.
pub(super) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Letters, with their accents and with apostrophes between them.
fn word_length(text: &str) -> usize {
    let belongs = |&(at, letter): &(usize, char)| {
        let before_a_letter = || text[at + letter.len_utf8()..].starts_with(char::is_alphabetic);
        letter.is_alphabetic()
            || is_accent(letter)
            || (matches!(letter, '\'' | '’') || is_invisible(letter)) && before_a_letter()
    };
    text.char_indices().find(|letter| !belongs(letter)).map_or(text.len(), |(at, _)| at)
}

/// A combining mark, as in the decomposed `é` that macOS may save.
pub(super) fn is_accent(letter: char) -> bool {
    !letter.is_ascii() && !is_invisible(letter) && unicode_width::UnicodeWidthChar::width(letter) == Some(0)
}

/// What word processors and web pages leave in text without showing it.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200c}' | '\u{200d}')
        || is_unprintable(letter) && !letter.is_control() && !letter.is_whitespace()
}

/// Ctrl-Z is how some old editors end a file.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter) || letter == '\x1a'
}

fn is_dash(mark: char) -> bool {
    matches!(mark, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// A part of a sentence whose words may all be left out can be empty.
fn at_least_one(tokens: Range<usize>) -> Range<usize> {
    if tokens.is_empty() { tokens.start.saturating_sub(1)..tokens.start.max(1) } else { tokens }
}
