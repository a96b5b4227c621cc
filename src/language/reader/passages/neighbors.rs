//! Sentences that are read together.

use super::{Clause, Joiner, Kind, Passage, Token, is_known};

/// Notes that a neighboring sentence may turn into others.
const TENTATIVE: [&str; 7] = ["aim ", "@maybe", "@noun", "@loose", "@denies", "@which-ways", "@also"];

/// What has no reading alone may have one together with its neighbor, as "If not, …" does.
pub(super) fn join(passages: &[Passage], readings: &mut [Option<Vec<Clause>>], joined: &Joiner) {
    let notes = |clauses: &[Clause]| clauses.iter().flat_map(|it| it.notes.clone()).collect::<Vec<_>>();
    let sort = |note: &String| note.rsplit("::").next()?.split_whitespace().next().map(str::to_owned);
    let mut is_read: Vec<bool> =
        passages.iter().zip(&*readings).map(|(it, read)| it.stated.is_some() || read.is_some()).collect();
    for next in 1..passages.len() {
        if is_read[next - 1] && is_read[next] {
            continue;
        }
        let (first, second) = (&passages[next - 1].sentence.tokens, &passages[next].sentence.tokens);
        // A last "once" is a limit, and no "when" for the next sentence.
        if !is_read[next - 1] && (!first.iter().all(is_known) || first.last().is_some_and(|it| it.text == "once")) {
            continue;
        }
        let comma = Token { kind: Kind::Mark, text: ",".to_owned(), span: second[0].span.start..second[0].span.start };
        let Some(mut both) = joined(&[first, &[comma][..]].concat(), second) else { continue };
        // A negation that begins a sentence is about what follows it.
        let is_within = |it: &Clause| it.words.start <= second[0].span.start && it.words.end > second[0].span.end;
        if ["never", "not", "no"].contains(&second[0].text.as_str()) && !both.iter().any(is_within) {
            continue;
        }
        // Words left over from one sentence must not change the goal that the next one states.
        let mut goals = readings[next].iter().flat_map(|clauses| notes(clauses)).filter(|it| it.starts_with("@goal"));
        if goals.any(|goal| !notes(&both).iter().any(|it| it.contains(&goal))) {
            continue;
        }
        // The other sentence may come to mean more, but not less.
        let sorts: Vec<_> = notes(&both).iter().map(sort).collect();
        let had = readings[next - 1..=next].iter().flatten().flat_map(|clauses| notes(clauses));
        if had.filter(|note| !TENTATIVE.iter().any(|it| note.contains(it))).all(|note| sorts.contains(&sort(&note))) {
            let loose = || Clause { words: 0..0, notes: vec!["@loose".to_owned()] };
            both.push(loose());
            (readings[next - 1], readings[next]) = (Some(both), Some(vec![loose()]));
            (is_read[next - 1], is_read[next]) = (true, true);
        }
    }
}
