//! Counts, shares and bars, as reports show them.

use crate::language::english;

const BAR: f64 = 30.0;

pub(super) fn counted(count: u64, noun: &str) -> String {
    english::counted(indicatif::HumanCount(count), noun)
}

pub(super) fn percent(part: f64) -> String {
    format!("{:5.1}%", 100.0 * part)
}

pub(super) fn between([low, high]: [f64; 2]) -> String {
    format!("{:15}", format!("({:.1} to {:.1})", 100.0 * low, 100.0 * high))
}

pub(super) fn bar(part: f64) -> String {
    "█".repeat((part.clamp(0.0, 1.0) * BAR).round() as usize)
}

/// Who played some games, in words that follow "played".
pub(super) fn played_by(bot: &str) -> String {
    if bot == "random" { "at random".to_owned() } else { format!("by {bot}") }
}
