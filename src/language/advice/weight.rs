//! Which words matter to a rule, and which do not.

use crate::language::spelling::singular;
use crate::rules::Color;

/// Words that only hold a sentence together.
const FILLER: &str = "is be been being has get do does it its itself they them their you your he she his we player \
    person people whoever who which that this there anyone someone can may will shall allowed possible able to of in \
    on at by with into onto as for and then if when whenever game rule play played playing use used using make made \
    board grid each any also too please option";
const NEGATIONS: &str = "no not never cannot nobody none nothing neither nor without non forbidden illegal banned \
    prohibited disabled disallowed off";
/// Limits, exceptions, owners, directions and regions.
const QUALIFIERS: &str = "only except unless until but before after all every both either exactly least most fewer \
    fewest more less than must optional once twice again first last second third own friendly enemy opponent \
    opponent's forward backward back sideways diagonal diagonally orthogonal orthogonally horizontal horizontally \
    vertical vertically up down left right top bottom center middle corner edge home far column dark light half";
/// The numbers that have no standard spelling in digits.
const NUMBERS: &str = "zero thirty forty fifty sixty seventy eighty ninety hundred thousand dozen";

pub(super) const PIECE_WORDS: &str =
    "(piece|stone|counter|marker|mark|token|disc|disk|checker|chip|peg|marble|man|pawn|coin|bead|tile)";
pub(super) const SPOT_WORDS: &str = "(spot|space|square|cell|point|intersection|position|field|hole)";

const BETWEEN_WORDS: [char; 4] = [' ', '(', '|', ')'];

pub(super) fn is_among(list: &str, word: &str) -> bool {
    // A singular begins as its plural does, so only the words with the same first letter need a closer look.
    let Some(first) = word.chars().next() else { return false };
    list.match_indices(first)
        .filter(|&(at, _)| at == 0 || list[..at].ends_with(BETWEEN_WORDS))
        .filter_map(|(at, _)| list[at..].split(BETWEEN_WORDS).next())
        .any(|listed| listed == word || listed.ends_with('s') && singular(listed) == word)
}

pub(super) fn is_filler(word: &str) -> bool {
    is_among(FILLER, word)
        || is_among(PIECE_WORDS, word)
        || is_among(SPOT_WORDS, word)
        || matches!(word, "," | "(" | ")" | ":")
}

pub(super) fn is_negation(word: &str) -> bool {
    is_among(NEGATIONS, word) || word.ends_with("n't")
}

pub(super) fn is_qualifier(word: &str) -> bool {
    is_among(QUALIFIERS, word)
}

/// Whether a rule means something else without this word, whatever the rule.
pub(super) fn is_weighty(word: &str) -> bool {
    let is_digit = |mark: char| mark.is_ascii_digit();
    is_negation(word)
        || is_qualifier(word)
        || is_among(NUMBERS, word)
        || matches!(word, "win" | "lose" | "draw")
        || Color::ALL.iter().any(|color| color.name() == word)
        || word.starts_with(is_digit)
        || word.ends_with(is_digit)
}
