//! Cuts a draft into words, numbers and marks.

use std::ops::Range;

use crate::language::words::digits;

/// What sort of thing a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    Number,
    /// A letter and a number, such as `b3`.
    Spot,
    Mark,
    /// What stands between quotation marks.
    Quoted,
    /// A character that may stand for a piece, such as an emoji.
    Picture,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// In lower case, but for a quotation. A mark has its name, and a number its digits.
    pub text: String,
    pub span: Range<usize>,
}

/// The marks that the vocabulary names, the longest first.
const MARKS: [(&str, &str); 36] = [
    ("-->", "<arrow>"),
    ("->", "<arrow>"),
    ("=>", "<arrow>"),
    ("→", "<arrow>"),
    ("⇒", "<arrow>"),
    (">=", "<atleast>"),
    ("≥", "<atleast>"),
    ("<=", "<atmost>"),
    ("≤", "<atmost>"),
    ("==", "<equals>"),
    ("!=", "not"),
    ("+=", "<plus>"),
    ("-=", "<minus>"),
    ("..=", "to"),
    ("..", "to"),
    ("&&", "and"),
    ("||", "or"),
    ("=", "<equals>"),
    (">", "<more>"),
    ("<", "<less>"),
    ("+", "<plus>"),
    (":", "<colon>"),
    (",", ","),
    (";", ","),
    ("(", "<open>"),
    ("[", "<open>"),
    ("{", "<open>"),
    (")", "<close>"),
    ("]", "<close>"),
    ("}", "<close>"),
    ("/", "<slash>"),
    ("|", "or"),
    ("&", "and"),
    ("×", "x"),
    ("%", "percent"),
    ("@", "at"),
];

const NUMBERS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth";
/// What stands before the `n't` or `nt` of a negation, and the verb that it is.
const NEGATED: &str = "ca:can do:do does:does did:do wo:will is:is are:are was:was were:were has:has have:have \
    must:must could:can should:should would:will need:need ai:is";

/// The tokens of the bytes `part` of `text`.
pub(super) fn tokens(text: &str, part: Range<usize>) -> Vec<Token> {
    let mut cutter = Cutter { text: &text[..part.end], at: part.start, tokens: Vec::new() };
    while let Some(letter) = cutter.rest().chars().next() {
        cutter.next(letter);
    }
    cutter.tokens
}

struct Cutter<'a> {
    text: &'a str,
    at: usize,
    tokens: Vec<Token>,
}

impl<'a> Cutter<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn push(&mut self, kind: Kind, text: &str, bytes: usize) {
        self.tokens.push(Token { kind, text: text.to_owned(), span: self.at..self.at + bytes });
        self.at += bytes;
    }

    fn next(&mut self, letter: char) {
        let (rest, bytes) = (self.rest(), letter.len_utf8());
        let before = self.text[..self.at].chars().next_back().unwrap_or(' ');
        let after = rest[bytes..].chars().next().unwrap_or(' ');
        if letter.is_ascii_digit() {
            self.number();
        } else if letter.is_alphabetic() {
            self.word();
        } else if let Some(inside) = quotation(rest).filter(|_| !before.is_alphanumeric()) {
            let whole = bytes + inside.len() + rest[bytes + inside.len()..].chars().next().map_or(0, char::len_utf8);
            self.push(Kind::Quoted, inside, whole);
        } else if rest.starts_with("...") || letter == '…' {
            self.push(Kind::Mark, ",", rest.len() - rest.trim_start_matches(['.', '…']).len());
        } else if let Some((mark, name)) = MARKS.iter().find(|(mark, _)| rest.starts_with(mark)) {
            self.push(Kind::Mark, name, mark.len());
        } else if "-–—−‑".contains(letter) {
            match (before, after) {
                _ if before.is_ascii_digit() && after.is_ascii_digit() => self.push(Kind::Word, "to", bytes),
                _ if before.is_ascii_digit() && self.spots_are_joined() => self.push(Kind::Word, "to", bytes),
                _ if !before.is_alphanumeric() && after.is_ascii_digit() => self.push(Kind::Mark, "<minus>", bytes),
                _ if letter != '—' && (before.is_alphanumeric() || after.is_alphanumeric()) => self.at += bytes,
                _ => self.push(Kind::Mark, "<dash>", bytes),
            }
        } else if letter == '*'
            && before == ' '
            && !after.is_alphanumeric()
            && after != '*'
            && self.follows("as is symbol")
        {
            self.push(Kind::Picture, "*", bytes);
        } else if letter == '*' && before.is_ascii_digit() && after.is_ascii_digit() {
            self.push(Kind::Word, "x", bytes);
        } else if letter.is_whitespace() || ".!?_*`'\"‘’“”«»~#•·\u{fe0f}\u{200b}\u{200d}\u{feff}\u{ad}".contains(letter)
        {
            self.at += bytes;
        } else {
            self.push(if letter.is_control() { Kind::Mark } else { Kind::Picture }, &rest[..bytes], bytes);
        }
    }

    fn follows(&self, words: &str) -> bool {
        self.tokens.last().is_some_and(|token| words.split(' ').any(|word| word == token.text))
    }

    /// Whether a hyphen stands between two spots, as in `a1-c1`.
    fn spots_are_joined(&self) -> bool {
        let mut after = self.rest().chars().skip(1);
        self.tokens.last().is_some_and(|token| token.kind == Kind::Spot)
            && after.next().is_some_and(|letter| letter.is_ascii_alphabetic())
            && after.next().is_some_and(|digit| digit.is_ascii_digit())
    }

    fn number(&mut self) {
        let rest = self.rest();
        let mut end = digits(rest);
        if rest[end..].starts_with('.') && digits(&rest[end + 1..]) > 0 {
            end += 1 + digits(&rest[end + 1..]);
        }
        let letters: String = rest[end..].chars().take_while(char::is_ascii_alphabetic).take(3).collect();
        let place = rest[..end].parse::<usize>().ok().filter(|_| ["st", "nd", "rd", "th"].contains(&letters.as_str()));
        match place.and_then(|place| ORDINALS.split(' ').nth(place.checked_sub(1)?)) {
            Some(word) => self.push(Kind::Word, word, end + 2),
            None => self.push(Kind::Number, &rest[..end], end),
        }
    }

    fn word(&mut self) {
        let rest = self.rest();
        let is_inside = |(at, letter): &(usize, char)| {
            letter.is_alphabetic()
                || ('\u{300}'..='\u{36f}').contains(letter)
                || "'’".contains(*letter) && rest[at + letter.len_utf8()..].starts_with(char::is_alphabetic)
        };
        let end = rest.char_indices().find(|letter| !is_inside(letter)).map_or(rest.len(), |(at, _)| at);
        let word = rest[..end].to_lowercase().replace('’', "'");
        let follows_a_number = self.tokens.last().is_some_and(|it| it.kind == Kind::Number && it.span.end == self.at);
        let is_a_size = word == "x" && self.tokens.last().is_some_and(|token| token.kind == Kind::Number);
        if end == 1 && digits(&rest[1..]) > 0 && !follows_a_number && !is_a_size {
            let end = 1 + digits(&rest[1..]);
            return self.push(Kind::Spot, &rest[..end].to_lowercase(), end);
        }
        let start = word.strip_suffix("n't").or(word.strip_suffix("nt")).or((word == "cannot").then_some("ca"));
        let verb = NEGATED.split(' ').filter_map(|pair| pair.split_once(':')).find(|(it, _)| Some(*it) == start);
        if let Some((_, verb)) = verb {
            self.push(Kind::Word, verb, end);
            self.at -= end;
            return self.push(Kind::Word, "not", end);
        }
        // "It's" and "the player's" lose nothing that matters with their endings.
        let word = word.split('\'').next().unwrap_or_default();
        match number_in(word) {
            Some(number) => self.spelled_number(number, end),
            None => self.push(Kind::Word, word, end),
        }
    }

    /// "Twenty one" is one number, and so is "two hundred".
    fn spelled_number(&mut self, number: usize, bytes: usize) {
        let is_joined = |token: &Token| self.text[token.span.end..self.at].chars().all(|it| it == ' ' || it == '-');
        let is_spelled = |token: &Token| self.text[token.span.clone()].starts_with(char::is_alphabetic);
        let last = self.tokens.last().filter(|it| it.kind == Kind::Number && is_joined(it) && is_spelled(it));
        let whole = last.and_then(|token| token.text.parse::<usize>().ok()).and_then(|before| match number {
            1..10 if (20..100).contains(&before) && before % 10 == 0 => Some(before + number),
            100 if before < 10 => Some(before * 100),
            _ => None,
        });
        match whole.and_then(|whole| Some((whole, self.tokens.pop()?))) {
            Some((whole, first)) => {
                let bytes = self.at + bytes - first.span.start;
                self.at = first.span.start;
                self.push(Kind::Number, &whole.to_string(), bytes);
            }
            None => self.push(Kind::Number, &number.to_string(), bytes),
        }
    }
}

fn number_in(word: &str) -> Option<usize> {
    let place = |list: &str| list.split(' ').position(|number| number == word);
    let other = [("hundred", 100), ("dozen", 12)].into_iter().find(|(name, _)| *name == word);
    place(NUMBERS).or_else(|| Some(10 * place(TENS)? + 20)).or(other.map(|(_, number)| number))
}

/// What is quoted at the start of `text`.
pub(super) fn quotation(text: &str) -> Option<&str> {
    let mut letters = text.chars();
    let is_single = match letters.next()? {
        '"' | '“' | '«' | '„' => false,
        '\'' | '‘' => true,
        _ => return None,
    };
    let rest = letters.as_str();
    let closes = |&(at, letter): &(usize, char)| match is_single {
        true => "'’".contains(letter) && !rest[at + letter.len_utf8()..].starts_with(char::is_alphanumeric),
        false => "\"”»“".contains(letter),
    };
    let (end, _) = rest.char_indices().take(200).take_while(|(_, letter)| *letter != '\n').find(closes)?;
    (end > 0).then(|| &rest[..end])
}
