//! What a game opens with: its rules if they are short, and otherwise its description.

use crate::draw::{Medium, flow, wrap};
use crate::engine::Game;
use crate::language::source::excerpt;

/// Rules of up to so many characters are quicker to read than a description.
const SHORT_RULES: usize = 160;
/// No more than so many rules, or words of a description, are shown.
const MOST_RULES: usize = 60;
const MOST_WORDS: usize = 200;

/// Whole lines. Away from a screen, the rules are on one.
pub(super) fn introduction(game: &Game, medium: Medium) -> String {
    // The rules of a draft have been shown as its reading.
    if game.reading().is_some() {
        return String::new();
    }
    let (rules, width) = (rules_in_a_line(game), medium.prose_width());
    if rules.chars().count() > SHORT_RULES && !game.description().is_empty() {
        let words: Vec<String> = game.description().split_whitespace().map(excerpt).collect();
        return flow(cut_short(words, MOST_WORDS), " ", width);
    }
    wrap(&rules, medium)
}

fn rules_in_a_line(game: &Game) -> String {
    let (mut rules, mut last_headings) = (Vec::new(), "");
    for (headings, text) in game.written_rules() {
        rules.push(format!("{}{}", if headings == last_headings { "" } else { headings }, excerpt(text)));
        last_headings = headings;
    }
    format!("Rules: {}", cut_short(rules, MOST_RULES).join("; "))
}

fn cut_short(mut items: Vec<String>, most: usize) -> Vec<String> {
    if items.len() > most {
        items.splice(most.., ["…".to_owned()]);
    }
    items
}
