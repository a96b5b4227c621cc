//! The ways to spell one word: letter case, plurals, British forms and numbers.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::parser::GRAMMAR;

pub(super) const NUMBERS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// Other forms of the grammar's words.
const VARIANTS: [(&str, &str); 12] = [
    ("are", "is"),
    ("have", "has"),
    ("can't", "cannot"),
    ("colour", "color"),
    ("colours", "color"),
    ("centre", "center"),
    ("centres", "center"),
    ("grey", "gray"),
    ("greys", "gray"),
    ("lives", "life"),
    ("versus", "vs"),
    ("vertices", "vertex"),
];

/// The endings of plurals that are not made with a plain `s`, and their singulars.
const PLURALS: [(&str, &str); 14] = [
    ("men", "man"),
    ("geese", "goose"),
    ("mice", "mouse"),
    ("oxen", "ox"),
    ("feet", "foot"),
    ("children", "child"),
    ("knives", "knife"),
    ("thieves", "thief"),
    ("lves", "lf"),
    ("rves", "rf"),
    ("xes", "x"),
    ("sses", "ss"),
    ("ches", "ch"),
    ("shes", "sh"),
];

/// Every word that the grammar knows.
pub(super) static KEYWORDS: LazyLock<BTreeSet<&str>> = LazyLock::new(|| keywords_of(GRAMMAR));

pub(super) fn keywords_of(grammar: &[&'static str]) -> BTreeSet<&'static str> {
    let rules = grammar.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with("//"));
    let literals = rules.flat_map(|line| line.split('"').skip(1).step_by(2));
    literals.flat_map(str::split_whitespace).filter(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())).collect()
}

/// A word as the grammar spells it.
pub(super) fn standard(word: &str) -> String {
    let word = word.to_lowercase();
    if let Some(index) = NUMBERS.iter().position(|&number| number == word) {
        return (index + 1).to_string();
    }
    if let Some((_, standard)) = VARIANTS.iter().find(|(variant, _)| *variant == word) {
        return (*standard).to_owned();
    }
    if !word.ends_with('s') || KEYWORDS.contains(word.as_str()) {
        return word;
    }
    let endings = [("s", ""), ("oes", "o"), ("ies", "y")].into_iter();
    let singulars = endings.filter_map(|(plural, singular)| Some(word.strip_suffix(plural)?.to_owned() + singular));
    singulars.chain([singular(&word)]).find(|form| KEYWORDS.contains(form.as_str())).unwrap_or(word)
}

/// The singular of a noun, as far as its ending tells, in lower case.
pub(crate) fn singular(noun: &str) -> String {
    let noun = noun.to_lowercase();
    if noun == "lives" {
        return "life".to_owned();
    }
    let irregular =
        PLURALS.iter().find_map(|(plural, singular)| Some(noun.strip_suffix(plural)?.to_owned() + singular));
    irregular.unwrap_or_else(|| match (noun.strip_suffix("ies"), noun.strip_suffix('s')) {
        (Some(start), _) if start.len() > 1 => format!("{start}y"),
        (_, Some(start)) if !start.is_empty() && !start.ends_with(['s', 'u']) => start.to_owned(),
        _ => noun.clone(),
    })
}

/// The plural of a noun in lower case, as far as its ending tells.
pub(crate) fn plural(noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if noun == "life" => "lives".to_owned(),
        Some(start) if !start.ends_with(['a', 'e', 'o', 'u']) => format!("{start}ies"),
        _ if ["s", "x", "ch", "sh"].iter().any(|ending| noun.ends_with(ending)) => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

/// What the singular and the plural of a noun have in common, even where [`singular`] guesses wrong.
pub(super) fn stem(noun: &str) -> String {
    // Twice, for "omens" and "omen".
    let mut stem = singular(&singular(noun));
    if let Some(start) = stem.strip_suffix("ie") {
        stem = format!("{start}y");
    }
    let endings = [("oe", 1), ("che", 1), ("xe", 1), ("use", 2), ("us", 1)];
    if let Some((_, extra)) = endings.iter().find(|(ending, _)| stem.len() > 2 && stem.ends_with(ending)) {
        stem.truncate(stem.len() - extra);
    }
    stem
}

/// The candidate that `word` is most likely a misspelling of.
pub(super) fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let allowed = (word.chars().count() / 3).clamp(1, 3);
    let candidates = candidates.into_iter().filter(|candidate| candidate.len().abs_diff(word.len()) <= 2 * allowed);
    let scored = candidates.map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate));
    scored.filter(|&(distance, _)| distance <= allowed).min_by_key(|&(distance, _)| distance).map(|(_, best)| best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_has_the_stem_of_its_singular() {
        let nouns = "King Kings Man Men Goose Geese Fox Foxes Horse Horses Spy Spies Zombie Zombies Wolf Wolves \
            Dove Doves Hero Heroes Axe Axes Bus Buses Boss Bosses Emu Emus Mouse Mice Omen Omens Dame Dames X Xs";
        let stems: Vec<String> = nouns.split_whitespace().map(stem).collect();
        for pair in stems.chunks(2) {
            assert_eq!(pair[0], pair[1]);
        }
        assert_eq!(stems.iter().collect::<BTreeSet<_>>().len(), stems.len() / 2);
        assert_ne!(stem("Prince"), stem("Princess"));
    }
}
