//! From text to a [`File`]: finds where each rule ends, so that one mistake does not hide the next.

pub(super) mod first_edition;
mod grammar;
mod headings;
mod sentences;
mod title;

use std::collections::HashSet;
use std::ops::Range;

pub(crate) use grammar::{Built, GRAMMAR, Node, Rule};
pub(super) use grammar::{is_rule, is_sentence};
use headings::Headings;
use title::FirstLine;

use super::Diagnostic;
use super::advice::refusal;
use super::ast::{File, Name, Statement};
use super::checker::piece_names;
use super::code::Code;
use super::diagnostic::MAX_DIAGNOSTICS;
use super::source;
use super::words::{Kind, Line, Words};

/// The most words, numbers and marks in one rule. It takes half as many to list every spot of the largest board.
const MAX_RULE_TOKENS: usize = 30_000;
/// The most lines over which a sentence is followed if nothing at their ends says that it goes on.
const MAX_WRAPS: usize = 16;
/// How many tokens may be read again in vain. Once mistakes have used them up, each line is read on its own.
const PATIENCE: usize = 300_000;
/// The most statements that lists of pieces may add to those that are written.
const MAX_COPIES: usize = 10_000;

/// The rules of `text` that can be read, and an error for each of the others.
pub(crate) fn parse(text: &str) -> (File, Vec<Diagnostic>) {
    let words = Words::new(text);
    let first_line = Parser::new(&words, None).first_line();
    if let Some(line) = first_line.as_ref().filter(|line| line.is_in_doubt) {
        let (file, problems) = parse_below(Some(line), &words);
        if problems.is_empty() && title::is_an_old_game(&file, text) {
            return (file, line.warning.iter().cloned().collect());
        }
    }
    let title = first_line.filter(|line| !line.is_in_doubt);
    let (file, mut problems) = parse_below(title.as_ref(), &words);
    problems.extend(title.and_then(|line| line.warning));
    (file, problems)
}

/// Reads the file, and does so again if it defines a name that hides a built-in word.
fn parse_below(title: Option<&FirstLine>, words: &Words) -> (File, Vec<Diagnostic>) {
    let (file, problems) = parse_words(title, words, None);
    let names: HashSet<Name> = file.region_names().cloned().chain(piece_names(&file)).collect();
    let is_hidden = |token: usize| {
        first_edition::left_free(words.word(token)) && names.contains(&Name::unplaced(words.written(token)))
    };
    match words.hiding(is_hidden) {
        Some(hiding) => parse_words(title, words, Some(&hiding)),
        None => (file, problems),
    }
}

/// In `Black: Moves adjacent`, with only checks indented below it, the first edition let both colors move.
fn parse_words(title: Option<&FirstLine>, words: &Words, hiding: Option<&Words>) -> (File, Vec<Diagnostic>) {
    let parsed = Parser::new(words, hiding).read_file(title);
    if parsed.0.statements.iter().any(|rule| rule.scope.color.is_some() && rule.sentence.facts().fits_a_piece) {
        let mut parser = Parser::new(words, hiding);
        parser.headings.is_first_edition = true;
        let (file, problems) = parser.read_file(title);
        if problems.is_empty() && title::is_an_old_game(&file, words.text) {
            return (file, problems);
        }
    }
    parsed
}

struct Parser<'a> {
    words: &'a Words<'a>,
    /// The same words, with those that the file defines as names spelled so that the grammar does not know them.
    hiding: Option<&'a Words<'a>>,
    file: File,
    headings: Headings,
    /// The tokens of each rule that the grammar does not read, or of each heading if they end in a colon.
    mistaken: Vec<Range<usize>>,
    problems: Vec<Diagnostic>,
    patience: usize,
    copies: usize,
}

impl<'a> Parser<'a> {
    fn new(words: &'a Words<'a>, hiding: Option<&'a Words<'a>>) -> Self {
        Self {
            words,
            hiding,
            file: File { comments: words.lines.iter().filter_map(|line| line.comment).collect(), ..File::default() },
            headings: Headings::default(),
            mistaken: Vec::new(),
            problems: Vec::new(),
            patience: PATIENCE,
            copies: 0,
        }
    }

    fn read_file(mut self, title: Option<&FirstLine>) -> (File, Vec<Diagnostic>) {
        let words = self.words;
        self.file.title = title.map(|line| line.title.clone());
        let mut at = title.map_or(0, |line| line.end);
        self.read_description(at);
        let mut stop = 0;
        while let Some(token) = words.tokens.get(at) {
            if words.begins_line(at) {
                self.headings.begin_line(words.lines[token.line].indent);
            }
            if matches!(token.kind, Kind::Stop | Kind::Comma) {
                at += 1;
                continue;
            }
            if self.file.unread.len() + self.headings.problem_count() >= MAX_DIAGNOSTICS {
                let error = Diagnostic::new(Code::OverLimit, token.span, "there are too many mistakes to read on");
                self.problems.push(error.with_help("check that this is the file that you meant"));
                break;
            }
            if stop <= at || self.patience == 0 && words.begins_line(at) {
                stop = self.stop_after(at);
            }
            at = self.read_next(at..stop);
        }
        let Self { mut file, headings, mut problems, mistaken, .. } = self;
        let (headings, misplaced) = headings.finish();
        file.headings = headings;
        file.unread.extend(misplaced.iter().map(Diagnostic::span));
        problems.extend(misplaced);
        problems.extend(mistaken.into_iter().map(|tokens| refusal(words, tokens)));
        (file, problems)
    }

    /// The description is the first run of comment lines before the first rule. A stray `;` is no rule.
    fn read_description(&mut self, first_rule: usize) {
        let words = self.words;
        let end = words.tokens[first_rule..].iter().find(|token| !matches!(token.kind, Kind::Stop | Kind::Comma));
        let end = end.map_or(words.lines.len(), |token| token.line);
        let is_stray = |line: &Line| {
            let content = &words.text[line.content.range()];
            line.comment.is_none()
                && !line.is_blank()
                && content.chars().all(|mark| ";.,".contains(mark) || mark.is_whitespace())
        };
        let lines = words.lines[..end].iter().filter(|line| !is_stray(line));
        let comments = lines.skip_while(|line| line.comment.is_none()).map_while(|line| line.comment);
        let lines: Vec<&str> = comments.map(|comment| words.text[comment.range()].trim_start_matches('#')).collect();
        self.file.description = source::clean(&lines.join(" "));
    }

    /// The first place after token `at` that no sentence runs past, unless it is wrapped.
    fn stop_after(&self, at: usize) -> usize {
        let tokens = &self.words.tokens;
        let goes_on = |last: usize| self.patience > 0 && matches!(self.words.word(last), "," | "and" | "or");
        let stops =
            |&next: &usize| tokens[next].kind == Kind::Stop || self.words.begins_line(next) && !goes_on(next - 1);
        (at + 1..tokens.len()).find(stops).unwrap_or(tokens.len())
    }

    fn read(&self, tokens: Range<usize>) -> Option<Node<'a>> {
        let limit = tokens.start + MAX_RULE_TOKENS;
        let read =
            |words| grammar::read(words, tokens.start..tokens.end.min(limit)).filter(|it| it.tokens().end < limit);
        // A word that the file defines is a name wherever it can be one.
        [read(self.words), self.hiding.and_then(read)].into_iter().flatten().max_by_key(|node| node.tokens().end)
    }

    /// The comma at which the first edition ended the sentence that begins `tokens`, if it read a rule after it. A
    /// list that has since become possible does not take that rule in.
    fn old_end(&self, tokens: Range<usize>) -> Option<usize> {
        let (words, limit) = (self.words, tokens.end.min(tokens.start + MAX_RULE_TOKENS));
        (tokens.start..limit).find(|&token| words.tokens[token].kind == Kind::Comma)?;
        let first = first_edition::read(words, tokens.start..limit).filter(|it| !it.is_heading && it.end < limit)?;
        first_edition::read(words, first.end + 1..limit).map(|_| first.end)
    }

    /// Reads the heading or rule with which `tokens` begin, and returns the token after it.
    fn read_next(&mut self, tokens: Range<usize>) -> usize {
        let node = self.read(tokens.start..self.old_end(tokens.clone()).unwrap_or(tokens.end));
        // A list that seems to end at a comma may be wrapped in the middle of a later item.
        let is_cut_short = |end: usize| {
            end + 1 < tokens.end && self.words.tokens[end].kind == Kind::Comma && self.is_short(end + 1..tokens.end)
        };
        let node = match node {
            Some(node) if !is_cut_short(node.tokens().end) => Some(node),
            _ => self.read_wrapped(tokens.clone()).or(node),
        };
        let Some(node) = node else { return self.refuse(tokens) };
        if node.is_heading() {
            let heading = self.require_line_start(&node).and_then(|()| sentences::heading(&node));
            let heading = heading.map_err(|problem| self.give_up(node.tokens(), problem));
            self.headings.open(heading.ok());
        } else {
            self.add_statement(&node);
        }
        node.tokens().end
    }

    /// After a rule, the first names of a heading for several pieces could belong to that rule.
    fn require_line_start(&self, heading: &Node) -> Built<()> {
        let first = heading.tokens().start;
        if heading.rule() != Rule::several || self.words.begins_line(first) || self.words.word(first - 1) == ":" {
            return Ok(());
        }
        let error = heading.error(Code::BadHeading, "a heading for several pieces must begin its line");
        Err(error.with_help("start a new line before it"))
    }

    /// Whether `tokens` are a few words that are no rule.
    fn is_short(&self, tokens: Range<usize>) -> bool {
        tokens.len() < 16 && self.read(tokens).is_none()
    }

    /// Reads a sentence that cannot be complete at the end of its line.
    fn read_wrapped(&mut self, tokens: Range<usize>) -> Option<Node<'a>> {
        let (words, mut end, mut cost) = (self.words, tokens.end, 0);
        for _ in 0..MAX_WRAPS {
            let Some(next) = words.tokens.get(end).filter(|next| next.kind != Kind::Stop) else { break };
            if cost >= self.patience
                || words.lines[words.tokens[end - 1].line..next.line].iter().any(|line| line.is_blank())
            {
                break;
            }
            end = self.stop_after(end);
            cost += effort(&(tokens.start..end));
            let node = self.read(tokens.start..end);
            if let Some(node) = node.filter(|node| !node.is_heading() && node.tokens().end > tokens.end) {
                return Some(node);
            }
        }
        self.patience = self.patience.saturating_sub(cost);
        None
    }

    fn add_statement(&mut self, node: &Node) {
        let (mut statement, mut pieces) = match sentences::statement(node) {
            Ok(built) => built,
            Err(problem) => {
                self.headings.cover_unread();
                return self.give_up(node.tokens(), problem);
            }
        };
        if !self.headings.cover(&mut statement, &mut pieces) {
            return self.file.unread.push(statement.span);
        }
        self.copies += pieces.len().saturating_sub(1);
        if pieces.len() > 1 && self.copies > MAX_COPIES {
            let error = node.error(Code::OverLimit, "there are too many rules for lists of pieces");
            return self.give_up(node.tokens(), error.with_help("join some of them, or leave some out"));
        }
        let statements = &mut self.file.statements;
        if pieces.is_empty() {
            statements.push(statement);
        } else {
            statements.extend(pieces.iter().map(|piece| Statement::for_piece(&statement, piece)));
        }
    }

    /// Reports the words with which `tokens` begin, up to where reading can go on, and returns that place.
    fn refuse(&mut self, tokens: Range<usize>) -> usize {
        let words = self.words;
        let mut end = tokens.end;
        for next in tokens.start + 1..tokens.end {
            let is_comma = words.tokens[next].kind == Kind::Comma;
            if words.word(next) == ":"
                && next < tokens.start + 5
                && !words.spelled(tokens.clone()).starts_with("option to ")
            {
                let heading = tokens.start..next + 1;
                self.file.unread.push(words.span(heading.clone()));
                self.mistaken.push(heading.clone());
                self.headings.open(None);
                return heading.end;
            }
            // The lines of one wrapped list do not begin with capitals, but those of several rules do.
            let is_another = |token: usize| {
                words.tokens[token].kind == Kind::Word && words.written(token).starts_with(char::is_uppercase)
            };
            if words.begins_line(next) && (self.patience == 0 || is_another(next)) {
                self.patience = self.patience.saturating_sub(effort(&(next..tokens.end)));
                end = next - usize::from(next > tokens.start + 1 && words.tokens[next - 1].kind == Kind::Comma);
                break;
            }
            if self.patience == 0 || !is_comma && !words.begins_line(next) {
                continue;
            }
            let rest = next + usize::from(is_comma)..tokens.end;
            self.patience = self.patience.saturating_sub(effort(&rest));
            if rest.is_empty() || self.read(rest).is_some() {
                end = next;
                break;
            }
        }
        self.headings.cover_unread();
        // What is indented under these words may be meant as under a heading.
        if words.begins_line(tokens.start) && words.begins_line(end) {
            self.headings.open(None);
        }
        let span = words.span(tokens.start..end);
        self.file.unread.push(span);
        if end - tokens.start >= MAX_RULE_TOKENS {
            let message = "this rule is too long: the limit is 30,000 words, numbers and marks";
            self.problems.push(Diagnostic::new(Code::OverLimit, span, message).with_help("split it into several"));
        } else {
            self.mistaken.push(tokens.start..end);
        }
        end
    }

    fn give_up(&mut self, tokens: Range<usize>, problem: Diagnostic) {
        self.file.unread.push(self.words.span(tokens));
        self.problems.push(problem);
    }
}

/// What it costs to try the grammar on `tokens`.
fn effort(tokens: &Range<usize>) -> usize {
    tokens.len() + 20
}
