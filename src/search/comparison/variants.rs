//! From sentences with choices in braces to the games that they make.

use crate::engine::Game;
use crate::language::source::{clean, excerpt};

/// How many variants one comparison can have.
pub(crate) const MOST_VARIANTS: usize = 64;
/// The name of a variant that has no sentence.
const UNCHANGED: &str = "as written";

/// A game, and what it is called in a comparison.
pub(crate) struct Variant {
    pub name: String,
    pub game: Game,
}

/// Why there is nothing to compare.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadVariants {
    #[error("`{}` has {}; put choices in braces, as in `First {{3, 4}}-in-a-row wins`", excerpt(.0), .1)]
    Pattern(String, &'static str),
    #[error("that makes more than {MOST_VARIANTS} variants, which is the limit")]
    TooMany,
    #[error("the variant `{}` cannot be played: {}", excerpt(.0), .1)]
    Faulty(String, String),
}

/// Each of `games` with each way of filling in the `patterns`. The last choice changes fastest.
pub(crate) fn variants(games: Vec<Variant>, patterns: &[String]) -> Result<Vec<Variant>, BadVariants> {
    let mut changes = vec![Vec::new()];
    for pattern in patterns {
        changes = extended(&changes, &sentences(pattern)?)?;
    }
    if games.len() * changes.len() > MOST_VARIANTS {
        return Err(BadVariants::TooMany);
    }
    let mut all: Vec<Variant> = Vec::new();
    for base in &games {
        for sentences in &changes {
            let sentences: Vec<String> = sentences.iter().filter(|it| !it.is_empty()).cloned().collect();
            let name = match (&games[..], sentences.join("; ")) {
                ([_], words) if words.is_empty() && !patterns.is_empty() => UNCHANGED.to_owned(),
                (_, words) if words.is_empty() => clean(&base.name),
                ([_], words) => words,
                (_, words) => format!("{}: {words}", clean(&base.name)),
            };
            let game = base.game.changed_by(&sentences).map_err(|why| BadVariants::Faulty(name.clone(), why))?;
            let mut names = std::iter::once(name.clone()).chain((2..).map(|number| format!("{name} ({number})")));
            let name = names.find(|name| all.iter().all(|other| other.name != *name)).unwrap_or_default();
            all.push(Variant { name, game });
        }
    }
    Ok(all)
}

/// Each of `lists` with each of `choices` at its end.
fn extended(lists: &[Vec<String>], choices: &[String]) -> Result<Vec<Vec<String>>, BadVariants> {
    if lists.len() * choices.len() > MOST_VARIANTS {
        return Err(BadVariants::TooMany);
    }
    Ok(lists
        .iter()
        .flat_map(|list| choices.iter().map(|choice| [&list[..], std::slice::from_ref(choice)].concat()))
        .collect())
}

/// The sentences of one pattern. An empty one stands for no change.
fn sentences(pattern: &str) -> Result<Vec<String>, BadVariants> {
    let fault = |what| BadVariants::Pattern(pattern.to_owned(), what);
    let (mut rest, mut all) = (pattern, vec![Vec::new()]);
    while let Some((before, opened)) = rest.split_once('{') {
        let (inside, after) = opened.split_once('}').ok_or_else(|| fault("a `{` that is not closed"))?;
        if before.contains('}') || inside.contains('{') {
            return Err(fault("braces that do not pair up"));
        }
        let choices: Vec<String> =
            choices(inside).into_iter().map(|choice| before.to_owned() + choice.trim()).collect();

        (rest, all) = (after, extended(&all, &choices)?);
    }
    if rest.contains('}') {
        return Err(fault("braces that do not pair up"));
    }
    Ok(all.iter().map(|parts| clean(&(parts.concat() + rest))).collect())
}

/// Splits at bars if there are any, and else at the commas that are not in parentheses or quotation marks.
fn choices(list: &str) -> Vec<&str> {
    if list.contains('|') {
        return list.split('|').collect();
    }
    let (mut depth, mut is_quoted) = (0_usize, false);
    let is_between = |letter| {
        match letter {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            '"' | '“' | '”' => is_quoted = !is_quoted,
            _ => {}
        }
        letter == ',' && depth == 0 && !is_quoted
    };
    list.split(is_between).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_are_split_only_where_they_end() {
        let of = |pattern| sentences(pattern).unwrap();
        assert_eq!(of("Played on hash {(3,3), (4, 4)}"), ["Played on hash (3,3)", "Played on hash (4, 4)"]);
        assert_eq!(of("({3,4},{5,6})"), ["(3,5)", "(3,6)", "(4,5)", "(4,6)"]);
        assert_eq!(of("{, Option to swap}"), ["", "Option to swap"]);
        assert_eq!(of(r#"Without {"a, b", "c"}"#), [r#"Without "a, b""#, r#"Without "c""#]);
        assert_eq!(of("Starts on {a1, b1 and c1 | a1}"), ["Starts on a1, b1 and c1", "Starts on a1"]);
    }

    #[test]
    fn a_faulty_pattern_is_named_and_a_huge_one_refused_at_once() {
        for (pattern, fault) in [("{3, 4", "not closed"), ("3} {1,2}", "pair up"), ("{1,{2,3}}", "pair up")] {
            assert!(sentences(pattern).unwrap_err().to_string().contains(fault), "{pattern}");
        }
        assert!(matches!(sentences(&"{a,b}".repeat(500)), Err(BadVariants::TooMany)));
    }
}
