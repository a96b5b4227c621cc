//! `redscience reference`: the language in one text, made from the pages of the manual.

mod page;
#[cfg(test)]
mod tests;

use clap::Args;

use super::{Context, Done, Failure};
use crate::language::source::{excerpt, listed};
use page::Extent;

const INDEX: &str = include_str!("../../../docs/language.md");
/// The name and the text of each file of `docs/language/`.
const PAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/language.rs"));

/// Print the whole rule language with examples, to read or to give to an assistant
#[derive(Args)]
pub(super) struct Reference {
    /// Print all that the manual says of one family of sentences, such as `cards`
    #[arg(value_name = "WORD")]
    word: Option<String>,
}

/// A row of the index.
struct Family {
    name: &'static str,
    title: &'static str,
    summary: &'static str,
    page: &'static str,
}

impl Reference {
    pub fn run(self, context: &Context) -> Done {
        let Some(word) = self.word else { return context.print(&whole()) };
        let unknown = || {
            let words = listed(words(), "and");
            Failure::usage(format!("no family of sentences is about `{}`\n  help: there are {words}", excerpt(&word)))
        };
        context.print(&about(&word).ok_or_else(unknown)?)
    }
}

/// In the order of the index, whose rows are `| [TITLE](language/NAME.md) | SUMMARY |`.
fn families() -> impl Iterator<Item = Family> {
    INDEX.lines().filter_map(|row| {
        let (title, rest) = row.strip_prefix("| [")?.split_once("](language/")?;
        let (name, summary) = rest.split_once(".md) |")?;
        Some(Family { name, title, summary, page: PAGES.iter().find(|page| page.0 == name)?.1 })
    })
}

/// A word for each family.
fn words() -> impl Iterator<Item = String> {
    families().filter_map(|family| family.title.split(' ').next()).map(str::to_lowercase)
}

fn whole() -> String {
    let mut text = page::opening(INDEX);
    text.extend(families().map(|family| page::plain(family.page, Extent::Compact)));
    text + &format!(
        "# More\n\n`redscience lint FILE` checks a file, and `redscience explain FILE` tells how it was understood. \
         `redscience reference WORD` has more examples, other wordings and what does not combine, for {}.\n",
        listed(words(), "or")
    )
}

/// The page of the family that is called so, or else of each that has the word in its line of the index.
fn about(word: &str) -> Option<String> {
    let stem = |word: &str| word.to_lowercase().trim_end_matches('s').to_owned();
    let wanted = Some(stem(word.trim())).filter(|word| !word.is_empty())?;
    let is_in = |text: &str| text.split(|it: char| !it.is_alphabetic()).any(|word| stem(word) == wanted);
    let named = families().find(|family| is_in(family.name) || stem(family.title) == wanted);
    let found: Vec<Family> = match named.or_else(|| families().find(|family| is_in(family.title))) {
        Some(family) => vec![family],
        None => families().filter(|family| is_in(family.summary)).collect(),
    };
    let text: String = found.iter().map(|family| page::plain(family.page, Extent::Full)).collect();
    (!text.is_empty()).then(|| format!("{}\n", text.trim_end()))
}
