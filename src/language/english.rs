//! Numbers and nouns in sentences that are written for people.

use super::source::capitalized;

/// `1 step` or `2 steps`.
pub(crate) fn counted<N: ToString>(count: N, noun: &str) -> String {
    let count = count.to_string();
    if count == "1" { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

/// `a king` or `an archer`.
pub(crate) fn with_article(noun: &str) -> String {
    let is_vowel = |letter: char| "aeiou".contains(letter.to_ascii_lowercase());
    format!("{} {noun}", if noun.starts_with(is_vowel) { "an" } else { "a" })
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
pub(super) fn extra_points(points: i64) -> String {
    let number = format!("{}.{:06}", points / crate::rules::POINT, points % crate::rules::POINT);
    counted(number.trim_end_matches('0').trim_end_matches('.'), "extra point")
}

/// `10,000`.
pub(super) fn with_commas(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", with_commas(number / 1000), number % 1000) }
}
