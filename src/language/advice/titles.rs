//! Tells a title from a first rule with a mistake. What it takes for a title, it must go on taking for one, so the
//! reader of drafts, which changes, has no say here.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::weight::{PIECE_WORDS, SPOT_WORDS, is_among, is_filler, is_weighty};
use super::{plain_words, repair};
use crate::bundled;
use crate::language::parser::{first_edition, is_rule};
use crate::language::spelling::KEYWORDS;
use crate::language::words::{Kind, Words};

/// What the patterns of `titles.txt` abbreviate.
const SHORTHANDS: [(&str, &str); 12] = [
    ("{size}", "{n} x {n}( x {n})*"),
    ("{n}", "[0-9]+"),
    ("{w}", "[^ ]+"),
    ("{c}", "(black|white|pink|yellow|red|blue|green|orange|purple|gray)"),
    ("{p}", PIECE_WORDS),
    ("{s}", SPOT_WORDS),
    ("{v}", "(win|lose|draw)"),
    (
        "{dir}",
        "(diagonally forward|diagonally backward|orthogonally|diagonally|forward|backward|sideways|in any direction)",
    ),
    ("{you}", "(you|player|whoever|anyone|someone|side)"),
    ("(", "(?:"),
    ("{open}", r"\("),
    ("{close}", r"\)"),
];

/// Words by which a line says something, where a title only names.
const TELLING: &str = "is has get can may must cannot each per win lose draw start begin move capture become promote \
    slide jump place placed use share choose pick receive allowed permitted compulsory forced mandatory obligatory \
    required unlimited infinite endless komi apply pass passing end whoever you connect score =";
/// Words for what a rule is about, which a title may have too.
const TOPICAL: &str = "player person people board grid chessboard checkerboard turn rule team vs first sec second \
    solitaire solo single size standard regular normal ordinary hexagonal triangular cube rhombus reserve hand \
    supply swap pie agreement wide high tall limit time";

static RULE_LIKE: LazyLock<Vec<Regex>> =
    LazyLock::new(|| include_str!("titles.txt").lines().filter(|line| !line.starts_with('#')).map(compile).collect());

fn compile(pattern: &str) -> Regex {
    let expanded = SHORTHANDS.iter().fold(pattern.to_owned(), |pattern, (short, long)| pattern.replace(short, long));
    Regex::new(&format!("(?:^| )({expanded})(?: |$)")).expect("each pattern is valid")
}

fn points_at_a_rule(text: &str) -> bool {
    let plain = plain_words(text).join(" ");
    RULE_LIKE.iter().any(|pattern| pattern.is_match(&plain))
}

fn is_in_title_case(text: &str) -> bool {
    let last = text.rsplit([' ', '-']).find(|word| word.starts_with(char::is_alphabetic));
    last.is_some_and(|last| last.starts_with(char::is_uppercase))
}

/// Whether a first line that stays the title may yet be meant as a rule. That is only warned of, so this may change.
pub(in crate::language) fn sounds_like_a_rule(text: &str) -> bool {
    let words = plain_words(text);
    let is_known = |word: &&String| {
        KEYWORDS.contains(word.as_str())
            || !word.starts_with(char::is_alphabetic)
            || is_filler(word)
            || is_weighty(word)
            || is_among(TELLING, word)
            || is_among(TOPICAL, word)
    };
    let names = words.len() - words.iter().filter(is_known).count();
    let has = |list: &str| words.iter().any(|word| is_among(list, word));
    let has_a_size = words.windows(2).any(|pair| pair[0] == "x" && pair[1].parse::<u32>().is_ok());
    // "Little Connect Four" and "Capture Go" are too short to be more than names.
    let tells = has(TELLING) && (words.len() > 3 || !has("connect") && (words.len() > 2 || names == 0));
    let is_a_rule_in_marks = || is_rule(text.trim_matches(|mark: char| "!?*_`".contains(mark)));
    words.len() > 1
        && bundled::find(text).is_none()
        && (is_a_rule_in_marks()
            || text.starts_with("//")
            || match is_in_title_case(text) {
                true => tells && 4 * names <= words.len().max(4) || (has(TOPICAL) || has_a_size) && names == 0,
                false => has(TELLING) || has(TOPICAL) || has_a_size && names == 0,
            })
}

/// Whether a first line is a rule with a mistake, rather than a title.
pub(in crate::language) fn resembles_a_rule(words: &Words, tokens: Range<usize>) -> bool {
    resembles(words, tokens, |word| KEYWORDS.contains(word), |_| true)
}

/// Whether it was one to the first edition of the language too.
pub(in crate::language) fn resembled_a_rule(words: &Words, tokens: Range<usize>) -> bool {
    resembles(words, tokens, first_edition::knows, first_edition::reads)
}

/// The edition `knows` some of today's words, and `has` some of today's rules.
fn resembles(words: &Words, tokens: Range<usize>, knows: fn(&str) -> bool, has: fn(&str) -> bool) -> bool {
    let text = words.quote(tokens.clone());
    let is_known = |&token: &usize| words.tokens[token].kind != Kind::Word || knows(words.word(token));
    let has_a_later_word = tokens.clone().map(|it| words.word(it)).any(|word| KEYWORDS.contains(word) && !knows(word));
    let is_mostly_known = tokens.len() >= 4 && 4 * tokens.clone().filter(is_known).count() >= 3 * tokens.len();
    let in_title_case = is_in_title_case(&text);
    let names_a_game = || text.split_once(' ').is_some_and(|(_, name)| bundled::find(name).is_some());
    words.word(tokens.start) == "played"
        || repair::respell(&text)
            .filter(|repair| has(&repair.text))
            .is_some_and(|repair| repair.is_certain || !in_title_case || names_a_game())
        || !in_title_case && (is_mostly_known || tokens.len() >= 3 && !has_a_later_word && points_at_a_rule(&text))
}
