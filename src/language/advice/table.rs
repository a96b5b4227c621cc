//! The tables of advice, which match words by patterns and answer with templates. `general.txt` explains their rows.

use std::sync::LazyLock;

use regex_lite::Regex;

/// In the order in which they are tried.
const TABLES: &[&str] = &[
    include_str!("general.txt"),
    include_str!("../regions/advice.txt"),
    include_str!("../board/advice.txt"),
    include_str!("../players/advice.txt"),
    include_str!("../display/advice.txt"),
    include_str!("../setup/advice.txt"),
    include_str!("../moving/advice.txt"),
    include_str!("../capturing/advice.txt"),
    include_str!("../kings/advice.txt"),
    include_str!("../turns/advice.txt"),
    include_str!("../goals/advice.txt"),
    include_str!("../stalemate/advice.txt"),
    include_str!("../seeds/advice.txt"),
    include_str!("../dice/advice.txt"),
    include_str!("../tracks/advice.txt"),
    include_str!("../effects/advice.txt"),
    include_str!("../shuffles/advice.txt"),
    include_str!("../cards/advice.txt"),
    include_str!("../secrets/advice.txt"),
    include_str!("../variants/advice.txt"),
];

/// What a row does. The kinds are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Purpose {
    Reword,
    Cannot,
    Default,
    Stacks,
    Diagonals,
    Chains,
    Write,
    Example,
    Ask,
}

pub(super) static REWORDINGS: LazyLock<Vec<Entry>> = LazyLock::new(|| entries(&[("reword", Purpose::Reword)]));

pub(super) static HINTS: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    entries(&[
        ("cannot", Purpose::Cannot),
        ("default", Purpose::Default),
        ("stacks", Purpose::Stacks),
        ("diagonals", Purpose::Diagonals),
        ("chains", Purpose::Chains),
        ("write", Purpose::Write),
        ("example", Purpose::Example),
        ("ask", Purpose::Ask),
    ])
});

/// A word of a suggestion, and the words that it accounts for.
pub(super) static COVERS: LazyLock<Vec<(&str, &str)>> =
    LazyLock::new(|| rows("covers").filter_map(|row| row.split_once(" ~> ")).collect());

pub(super) const PIECE_WORDS: &str =
    "(piece|stone|counter|marker|mark|token|disc|disk|checker|chip|peg|marble|man|pawn|coin|bead|tile)";
pub(super) const SPOT_WORDS: &str = "(spot|space|square|cell|point|intersection|position|field|hole)";

const SHORTHANDS: &[(&str, &str)] = &[
    // Rules that take a default away.
    ("{crowd}", "[13-8] player|partner|chaos"),
    ("{decided}", "^(most|least|fewest|last to move|stalemate (win|lose)|all player)"),
    ("{limited}", "placed|locked|exclusive|stack|must|mandatory|movement only|no move|surrounding"),
    ("{moving}", "move (by|any|adjacent|linear|like|knight|anywhere|up to|{n}|{dir})|covering|jumping"),
    ("{recolored}", "pink|yellow|red|blue|green|orange|purple|gray|{shared}"),
    ("{shared}", "shared color|choose color"),
    ("{stuck}", "no legal move|cannot move"),
    ("{supply}", "in reserve|unlimited|each player has|start on"),
    ("{uneven}", "simultaneous|only .* play|([2-9]|[0-9][0-9]+) move|try again|1 player"),
    // Words.
    ("{alternate}", "(take turn|alternate( turn| move)?|move in turn|play in turn|take it in turn)"),
    ("{tint}", "(brown|cyan|magenta|violet|silver|golden|teal|beige|turquoise)"),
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
    ("<", "("),
    (">", ")"),
    ("{open}", r"\("),
    ("{close}", r"\)"),
];

/// What follows `kind` in the rows that begin with it.
fn rows(kind: &str) -> impl Iterator<Item = &'static str> {
    TABLES.iter().flat_map(|table| table.lines()).filter_map(move |line| line.strip_prefix(kind)?.strip_prefix(' '))
}

fn entries(kinds: &[(&str, Purpose)]) -> Vec<Entry> {
    kinds.iter().flat_map(|&(kind, purpose)| rows(kind).map(move |row| Entry::new(purpose, row))).collect()
}

/// One row of a table.
pub(super) struct Entry {
    pub purpose: Purpose,
    pub pattern: Regex,
    /// The rules beside which it does not apply.
    pub unless: Option<Regex>,
    /// The rule that has to precede it on its line, and the one that has to follow.
    pub after: Option<Regex>,
    pub before: Option<Regex>,
    pub answer: &'static str,
    pub note: Option<&'static str>,
    pub is_certain: bool,
    /// Whether the pattern takes in a heading.
    pub has_heading: bool,
    /// The pattern as written.
    source: &'static str,
}

impl Entry {
    fn new(purpose: Purpose, row: &'static str) -> Self {
        let (mut pattern, answer) =
            row.split_once(" =>").or_else(|| row.split_once(" ~>")).expect("each row has an arrow");
        let (answer, note) = answer.split_once(" -- ").map_or((answer, None), |(answer, note)| (answer, Some(note)));
        let [before, after, unless] = [" BEFORE ", " AFTER ", " UNLESS "].map(|word| {
            let condition;
            (pattern, condition) = pattern.split_once(word)?;
            Some(compile(condition))
        });
        Self {
            purpose,
            pattern: compile(pattern),
            unless,
            after,
            before,
            answer: answer.trim(),
            note,
            is_certain: row.contains(" =>"),
            has_heading: pattern.contains(" : "),
            source: pattern,
        }
    }

    /// Whether its pattern spells out this word.
    pub fn knows(&self, word: &str) -> bool {
        self.source.split(|mark: char| !mark.is_alphabetic() && mark != '\'').any(|known| known == word)
    }
}

pub(super) fn compile(pattern: &str) -> Regex {
    let expanded = SHORTHANDS.iter().fold(pattern.to_owned(), |pattern, (short, long)| pattern.replace(short, long));
    Regex::new(&format!("(?:^| )({expanded})(?: |$)")).expect("each pattern is valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_of_a_known_kind() {
        let lines = TABLES.iter().flat_map(|table| table.lines());
        let count = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).count();
        assert_eq!(count, REWORDINGS.len() + HINTS.len() + COVERS.len());
    }

    #[test]
    fn a_default_takes_in_the_whole_rule() {
        for entry in HINTS.iter().filter(|entry| entry.purpose == Purpose::Default) {
            assert!(entry.source.starts_with('^') && entry.source.ends_with('$'), "{}", entry.source);
        }
    }

    #[test]
    fn what_the_language_lacks_can_follow_the_word_no() {
        for entry in HINTS.iter().filter(|entry| entry.purpose == Purpose::Cannot) {
            assert!(!["a ", "an ", "the ", "several "].iter().any(|word| entry.answer.starts_with(word)));
        }
    }
}
