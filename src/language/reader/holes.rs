//! Fills the holes that need the board or a whole list of words, such as `<w>` and `<rows across down>`.

use super::directions;
use super::plan::{Note, Outcome, Plan};

pub(super) fn fill(plan: &mut Plan) -> Outcome {
    // Later steps list spots, so this cannot be left to the checker.
    if plan.size.is_some_and(|(width, height)| !(1..=1_024).contains(&width.saturating_mul(height))) {
        return Err(plan.find("Played on").unwrap_or_default().lacks("board without spots, or with more than 1,024"));
    }
    for index in 0..plan.notes.len() {
        let note = plan.notes[index].clone();
        let is_quoted = note.text.contains('"');
        let mut text = note.text.clone();
        while let Some((start, end)) =
            text.find('>').and_then(|end| Some((text[..end].rfind('<')?, end))).filter(|_| !is_quoted)
        {
            text.replace_range(start..=end, &hole(&text[start + 1..end], &note, plan)?);
        }
        if !is_quoted {
            text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        plan.notes[index].text = text;
    }
    Ok(())
}

fn hole(hole: &str, note: &Note, plan: &Plan) -> Outcome<String> {
    let (name, words) = hole.split_once(' ').unwrap_or((hole, ""));
    let ways = || directions(words).ok_or_else(|| note.unread());
    match name {
        "rows" => match ways()?.as_str() {
            "" | "in any direction" => Ok(String::new()),
            "orthogonally" => Ok("(no diagonal)".to_owned()),
            "diagonally" => Ok("(diagonal only)".to_owned()),
            "sideways" | "up or down" => Err(note.lacks("rows that count in just one of the two straight directions")),
            _ => Err(note.unread()),
        },
        "near" if words.contains("vague") && words.split_whitespace().all(|it| ["any", "vague"].contains(&it)) => {
            let answers = ["Corners count as near", "Only sides count as near"].map(str::to_owned);
            Err(plan.ask(Some(note), "which spots count as near?", &answers))
        }
        "near" => match ways()?.as_str() {
            "" | "in any direction" => Ok(String::new()),
            "orthogonally" => Ok("orthogonally".to_owned()),
            _ => Err(note.unread()),
        },
        "joined" => Ok(if ways()?.contains("any") || words.contains("diagonal") && !words.contains("not-") {
            "(diagonals count)"
        } else {
            ""
        }
        .to_owned()),
        "ways" => ways(),
        // What a move may leave is tried with the new piece on the board.
        "placing" => Ok((words.parse().unwrap_or(0_u64) + u64::from(note.is("No move may leave"))).to_string()),
        "first" => Ok("the home row".to_owned()),
        "file" => words
            .bytes()
            .next()
            .filter(u8::is_ascii_lowercase)
            .map(|it| (it - b'a' + 1).to_string())
            .ok_or_else(|| note.unread()),
        "files" => files(words).ok_or_else(|| note.unread()),
        _ => on_the_board(name, words, note, plan),
    }
}

/// A list of columns, by letter or by number, as one item of a region. They have to be side by side.
fn files(words: &str) -> Option<String> {
    let number = |word: &str| match *word.to_ascii_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] => Some(letter - b'a' + 1),
        _ => word.parse().ok(),
    };
    let files: Vec<u8> = words.split_whitespace().map(number).collect::<Option<_>>()?;
    let are_neighbors = files.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    are_neighbors.then_some(format!("columns {} to {}", files.first()?, files.last()?))
}

fn on_the_board(name: &str, words: &str, note: &Note, plan: &Plan) -> Outcome<String> {
    let (width, height) = plan.size.ok_or_else(|| note.unread())?;
    let numbers: Vec<i64> = words.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let (first, width, height) = (numbers.first().copied(), i64::from(width), i64::from(height));
    let middle = |size: i64| {
        let (count, question) = (first.unwrap_or(1), "no spots are just in the middle here: which are meant?");
        let start = (size - count) / 2 + 1;
        match count {
            _ if (size - count) % 2 != 0 || count > size => Err(plan.ask(Some(note), question, &[])),
            1 => Ok(start.to_string()),
            _ => Ok(format!("{start} to {}", start + count - 1)),
        }
    };
    match (name, &numbers[..]) {
        // Counted from the far end, where 1 is the last.
        ("w", _) => Ok((width + 1 - first.unwrap_or(1)).to_string()),
        ("h", _) => Ok((height + 1 - first.unwrap_or(1)).to_string()),
        ("columns", _) => middle(width),
        ("middle", _) => middle(height),
        ("half", _) => Ok((height / 2).to_string()),
        ("beyond-half", _) => Ok((height + 1 - height / 2).to_string()),
        ("left-half", _) => Ok((width / 2).to_string()),
        ("right-half", _) => Ok((width + 1 - width / 2).to_string()),
        // The most rows that each side can fill and still stand apart.
        ("army", _) => Ok(((height - 1) / 2).to_string()),
        ("all", _) => Ok((width * height).to_string()),
        ("inside", _) => Ok(((width - 2) * (height - 2)).to_string()),
        ("at", &[x @ 1..=26, y]) => Ok(format!("{}{y}", char::from(b'a' + x as u8 - 1))),
        ("at", &[x, y]) => Ok(format!("({x},{y})")),
        _ => Err(note.unread()),
    }
}
