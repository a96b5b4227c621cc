//! From text to a [`File`]: finds where each rule ends, so that one mistake does not hide the next.

mod grammar;
mod headings;
mod sentences;

use std::ops::Range;

pub(crate) use grammar::{Built, GRAMMAR, Node, Rule};
pub(super) use grammar::{is_rule, is_sentence};
use headings::Headings;

use super::Diagnostic;
use super::advice::{refusal, resembles_a_rule};
use super::ast::{File, Spanned, Statement};
use super::code::Code;
use super::diagnostic::MAX_DIAGNOSTICS;
use super::display::MAX_TITLE_LETTERS;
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
    let mut parser = Parser {
        words: &words,
        file: File { comments: words.lines.iter().filter_map(|line| line.comment).collect(), ..File::default() },
        headings: Headings::default(),
        mistaken: Vec::new(),
        problems: Vec::new(),
        patience: PATIENCE,
        copies: 0,
    };
    let mut at = parser.read_title();
    parser.read_description(at);
    let mut stop = 0;
    while let Some(token) = words.tokens.get(at) {
        if words.begins_line(at) {
            parser.headings.begin_line(words.lines[token.line].indent);
        }
        if matches!(token.kind, Kind::Stop | Kind::Comma) {
            at += 1;
            continue;
        }
        if parser.file.unread.len() + parser.headings.problem_count() >= MAX_DIAGNOSTICS {
            let error = Diagnostic::new(Code::OverLimit, token.span, "there are too many mistakes to read on");
            parser.problems.push(error.with_help("check that this is the file that you meant"));
            break;
        }
        if stop <= at || parser.patience == 0 && words.begins_line(at) {
            stop = parser.stop_after(at);
        }
        at = parser.read_next(at..stop);
    }
    let Parser { mut file, headings, mut problems, mistaken, .. } = parser;
    let (headings, misplaced) = headings.finish();
    file.headings = headings;
    file.unread.extend(misplaced.iter().map(Diagnostic::span));
    problems.extend(misplaced);
    problems.extend(mistaken.into_iter().map(|tokens| refusal(&words, tokens)));
    (file, problems)
}

struct Parser<'a> {
    words: &'a Words<'a>,
    file: File,
    headings: Headings,
    /// The tokens of each rule that the grammar does not read, or of each heading if they end in a colon.
    mistaken: Vec<Range<usize>>,
    problems: Vec<Diagnostic>,
    patience: usize,
    copies: usize,
}

impl<'a> Parser<'a> {
    /// Takes the first line as the title if it is one, and returns the first token of the rules.
    fn read_title(&mut self) -> usize {
        let words = self.words;
        let Some(line) = words.tokens.first().map(|token| token.line) else { return 0 };
        let tokens = 0..words.tokens.partition_point(|token| token.line == line);
        let Some(below) = words.lines.get(line + 1).filter(|below| below.is_blank()) else { return 0 };
        let text = source::clean(&words.text[words.lines[line].content.range()]);
        let first_part = 0..self.stop_after(0).min(tokens.end);
        // "Morris: a game of mills" begins like a heading, but no rule follows.
        let is_rule = |node: Node| {
            let rest = node.tokens().end..first_part.end;
            !node.is_heading() || rest.is_empty() || self.read(rest.clone()).is_some() || resembles_a_rule(words, rest)
        };
        let may_be_a_title =
            |node: Node| sentences::statement(&node).is_ok_and(|(rule, _)| rule.sentence.facts().may_be_a_title);
        let last_word = text.rsplit(' ').next().unwrap_or_default();
        let stays_a_title = (below.is_underline || last_word.starts_with(char::is_uppercase))
            && self.read(first_part.clone()).filter(|node| !node.is_heading()).is_some_and(may_be_a_title);
        if tokens.end == words.tokens.len()
            || text.chars().count() > MAX_TITLE_LETTERS
            || !stays_a_title
                && (self.read(first_part.clone()).is_some_and(is_rule)
                    || !below.is_underline && resembles_a_rule(words, first_part))
        {
            return 0;
        }
        self.file.title = Some(Spanned { value: text, span: words.lines[line].content });
        tokens.end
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
        grammar::read(self.words, tokens.start..tokens.end.min(limit)).filter(|node| node.tokens().end < limit)
    }

    /// Reads the heading or rule with which `tokens` begin, and returns the token after it.
    fn read_next(&mut self, tokens: Range<usize>) -> usize {
        let node = self.read(tokens.clone());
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
            if words.word(next) == ":" && next < tokens.start + 5 {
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
