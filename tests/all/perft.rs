//! The published move counts of `tests/perft.tsv`.

use serde_json::json;

use crate::support::redscience;

#[test]
fn complete_moves_are_counted_as_published() {
    for line in include_str!("../perft.tsv").lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('\t').collect();
        let counts: Vec<u64> = fields[1].split(' ').map(|count| count.parse().unwrap()).collect();
        let depth = counts.len().to_string();
        let mut arguments = vec!["perft", fields[0], &depth, "--turns", "--json"];
        arguments.extend(fields.get(2).into_iter().flat_map(|&position| ["--position", position]));
        assert_eq!(redscience(&arguments).json(), [json!({ "nodes": counts })], "{line}");
    }
}
