//! Files whose words a new sentence might claim keep their meaning. `tests/kept-meanings.txt` lists them.

use redscience::Game;

fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// What the lines `> KEY …` of a case say.
fn facts<'a>(case: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    case.lines().filter_map(move |line| line.strip_prefix("> ")?.strip_prefix(key)?.strip_prefix(' '))
}

fn assert_meaning(case: &str) {
    let fact = |key| facts(case, key).next();
    let text: String = case.lines().filter(|line| !line.starts_with('>')).map(|line| format!("{line}\n")).collect();
    let game = Game::parse(&text).unwrap_or_else(|error| panic!("{text}\n{error}"));
    assert_eq!(game.title(), fact("title").unwrap_or("Untitled"), "{text}");

    let mut state = game.start();
    let legal = joined(state.legal_moves().into_iter().map(|legal| game.notation(legal)));
    assert_eq!(Some(legal.as_str()), fact("legal"), "{text}");
    assert_eq!(Some(joined(state.perft(3)).as_str()), fact("perft"), "{text}");
    for written in fact("game").unwrap().split(' ') {
        state.play(state.parse_move(written).unwrap_or_else(|reason| panic!("{text}\n{written}: {reason}"))).unwrap();
    }
    let outcome = state.outcome().map(|outcome| joined(outcome.verdicts().map(|verdict| verdict.as_str())));
    assert_eq!(outcome.as_deref(), fact("outcome"), "{text}");
}

#[test]
fn every_file_keeps_its_meaning() {
    let cases: Vec<&str> = include_str!("../kept-meanings.txt").split("\n----- ").skip(1).collect();
    assert!(cases.len() > 30);
    for (_, case) in cases.iter().map(|case| case.split_once('\n').unwrap()) {
        let names: Vec<&str> = facts(case, "for").flat_map(|names| names.split(" | ")).collect();
        for name in if names.is_empty() { vec![""] } else { names } {
            let plural = format!("{name}{}", if name.ends_with('x') { "es" } else { "s" });
            let in_moves = format!("{}@", name.to_lowercase());
            assert_meaning(&case.replace("NAMES", &plural).replace("NAME", name).replace("name@", &in_moves));
        }
    }
}
