//! From the directions that a draft lists, such as "across and down", to those of a standard sentence.

/// The standard words for a list of directions as the vocabulary gives them, which is empty if the list is.
pub(in crate::language) fn directions(words: &str) -> Option<String> {
    let mut words: Vec<&str> =
        words.split([' ', ',']).filter(|word| !["", "or", "and", "vague"].contains(word)).collect();
    // The "never" of "never backward or diagonally" is for both.
    for at in 1..words.len() {
        words[at] = match (words[at - 1], words[at]) {
            ("not-backward", "diagonally") => "not-diagonally",
            ("not-diagonally", "backward") => "not-backward",
            ("not-backward", "sideways") if at + 1 == words.len() => return None,
            (_, word) => word,
        };
    }
    let has = |word: &str| words.contains(&word);
    let across = has("sideways") || has("left") && has("right");
    // Beside "across", "down" means up as well.
    let along = has("vertically")
        || has("up") && has("down")
        || has("forward") && has("backward")
        || has("across") && (has("down") || has("up"));
    let straight = has("orthogonally") || (across || has("across")) && along;
    let diagonal = has("diagonally") || has("diagonally-forward") && has("diagonally-backward");
    let mut ways: Vec<&str> = match () {
        _ if has("not-diagonally") && (diagonal || has("also-diagonally")) => return None,
        _ if has("also-diagonally") || straight && diagonal => vec!["any"],
        _ if has("not-diagonally")
            && words.iter().all(|word| ["not-diagonally", "any", "not-backward"].contains(word)) =>
        {
            vec!["orthogonally"]
        }
        _ if has("any")
            && !straight
            && !diagonal
            && !across
            && !along
            && !words.iter().any(|it| it.contains("ward") && !it.starts_with("not")) =>
        {
            vec!["any"]
        }
        _ => {
            let mut ways = vec![];
            ways.extend(straight.then_some("orthogonally"));
            let single = ["forward", "backward", "up", "down", "left", "right"];
            ways.extend(
                single.into_iter().filter(|it| has(it) && !straight && !(across && ["left", "right"].contains(it))),
            );
            ways.extend(((across || has("across")) && !straight).then_some("sideways"));
            ways.extend((has("vertically") && !straight).then_some(["up", "down"]).into_iter().flatten());
            ways.extend(diagonal.then_some("diagonally"));
            ways.extend(
                ["diagonally-forward", "diagonally-backward", "down-left"]
                    .into_iter()
                    .filter(|it| has(it) && !diagonal),
            );
            ways
        }
    };
    if has("not-backward") {
        let ahead = |way: &&'static str| match *way {
            "any" => vec!["forward", "sideways", "diagonally-forward"],
            "orthogonally" => vec!["forward", "sideways"],
            "diagonally" => vec!["diagonally-forward"],
            other => vec![other],
        };
        ways = ways.iter().flat_map(ahead).collect();
    }
    Some(ways.join(" or ").replace("any", "in any direction").replace("diagonally-", "diagonally "))
}
