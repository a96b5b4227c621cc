//! Numbers and nouns in sentences that are written for people.

use super::ast::Spanned;
use super::source::{capitalized, listed};
use crate::rules::Color;

/// The words for the seats, in order.
pub(super) const SEATS: [&str; 8] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/// `black and white`.
pub(super) fn color_list(colors: &[Spanned<Color>]) -> String {
    listed(colors.iter().map(|color| color.value.name()), "and")
}

/// `words` if they are wanted, and else nothing.
pub(super) fn words_if(wanted: bool, words: &str) -> &str {
    if wanted { words } else { "" }
}

/// `1 step` or `2 steps`.
pub(crate) fn counted<N: ToString>(count: N, noun: &str) -> String {
    let count = count.to_string();
    if count == "1" { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// `a king`, `an archer` or `a unicorn`.
pub(crate) fn with_article(noun: &str) -> String {
    let is_vowel = |letter: char| "aeiou".contains(letter.to_ascii_lowercase());
    let sounds_like_you = ["uni", "use", "eu"].iter().any(|start| noun.to_lowercase().starts_with(start));
    format!("{} {noun}", if noun.starts_with(is_vowel) && !sounds_like_you { "an" } else { "a" })
}

/// `King` for `king` or `KING`, unless that would make it another word.
pub(super) fn proper(name: &str) -> String {
    let lower = name.to_lowercase();
    Some(capitalized(&lower)).filter(|proper| proper.to_lowercase() == lower).unwrap_or_else(|| name.to_owned())
}

/// `row 2` or `rows 1 to 3`.
pub(super) fn stretch(noun: &str, first: u32, last: u32) -> String {
    if first == last { format!("{noun} {first}") } else { format!("{noun}s {first} to {last}") }
}

/// `7.5 extra points`, for a number in units of [`POINT`](crate::rules::POINT).
pub(crate) fn extra_points(points: i64) -> String {
    let number = format!("{}.{:06}", points / crate::rules::POINT, points % crate::rules::POINT);
    counted(number.trim_end_matches('0').trim_end_matches('.'), "extra point")
}

/// `10,000`.
pub(super) fn with_commas(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}

/// `second` or `21st`, for a number from 1.
pub(super) fn ordinal(number: u32) -> String {
    let ending = match (number % 10, number % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    SEATS.get(number as usize - 1).map_or_else(|| format!("{number}{ending}"), |&word| word.to_owned())
}

/// `first` for the seat 0, and so on.
pub(crate) fn ordinal_word(seat: usize) -> &'static str {
    SEATS.get(seat).unwrap_or(&"last")
}
