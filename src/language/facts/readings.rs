//! The two readings of a test that has both `and` and `or`.

use crate::language::Diagnostic;
use crate::language::code::Code;
use crate::language::parser::{Node, Rule};

/// The most rules that a reading is written out as.
const MAX_RULES: usize = 8;

/// Refuses the `clause` of `sentence`. Rules add up, so each reading can be written as several with one joining word.
pub(super) fn two_readings(clause: &Node, sentence: &Node) -> Diagnostic {
    let error = clause.error(Code::TwoReadings, "a test with both `and` and `or` can be read in two ways");
    let (word, outer, inner) = match clause.has(Rule::unless) {
        true => ("unless ", Rule::and, " or "),
        false if clause.rule() == Rule::left_clause => ("", Rule::or, " and "),
        false => ("if ", Rule::or, " and "),
    };
    let other = if outer == Rule::or { Rule::and } else { Rule::or };
    let Some(spread) = one_of_each(&groups(clause, other)) else {
        return error.with_help(format!("join the facts by `{}` alone, and give each case a rule", inner.trim()));
    };
    let text = sentence.text();
    let (start, end) = text.split_once(&clause.text()).unwrap_or_default();
    let [one, another] = [groups(clause, outer), spread].map(|rules| {
        let rules: Vec<String> = rules.iter().map(|facts| format!("{start}{word}{}{end}", facts.join(inner))).collect();
        rules.join("; ")
    });
    let error = error.with_help(format!("give each case a rule: write `{one}`, or `{another}`"));
    // Another sentence may have a subject, which the second rule would lack.
    match start.to_lowercase().starts_with("stalemate") {
        true => error.with_fix(sentence.span(), one, false).with_fix(sentence.span(), another, false),
        false => error,
    }
}

/// The words of the facts, cut at each joining word of one kind. A comma stands for the next joining word.
fn groups(clause: &Node, cut_at: Rule) -> Vec<Vec<String>> {
    let (mut groups, mut cuts) = (Vec::<Vec<String>>::new(), true);
    let nodes: Vec<Node> = clause.children().filter(|node| node.rule() != Rule::unless).collect();
    for node in nodes.iter().rev() {
        match (node.rule(), groups.last_mut()) {
            (Rule::and | Rule::or, _) => cuts = node.rule() == cut_at,
            (_, Some(group)) if !cuts => group.push(node.text()),
            _ => groups.push(vec![node.text()]),
        }
    }
    groups.iter_mut().for_each(|group| group.reverse());
    groups.reverse();
    groups
}

/// Every way to take one fact from each group, unless there are too many.
fn one_of_each(groups: &[Vec<String>]) -> Option<Vec<Vec<String>>> {
    let is_short = groups.len() <= MAX_RULES;
    groups.iter().try_fold(vec![Vec::new()], |ways: Vec<Vec<String>>, group| {
        let longer =
            ways.iter().flat_map(|way| group.iter().map(|fact| [&way[..], std::slice::from_ref(fact)].concat()));
        (is_short && ways.len() * group.len() <= MAX_RULES).then(|| longer.collect())
    })
}
