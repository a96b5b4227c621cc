//! Keeps text from being read as markup.

use crate::language::source::is_unprintable;

/// Text as XML or HTML, with a stand-in for each character that XML or a terminal cannot take.
pub(super) fn escaped(text: &str) -> String {
    let mut xml = String::new();
    for letter in text.chars() {
        match letter {
            '&' => xml += "&amp;",
            '<' => xml += "&lt;",
            '>' => xml += "&gt;",
            '"' => xml += "&quot;",
            _ if is_unprintable(letter) || matches!(letter, '\u{fffe}' | '\u{ffff}') => xml.push('\u{fffd}'),
            _ => xml.push(letter),
        }
    }
    xml
}
