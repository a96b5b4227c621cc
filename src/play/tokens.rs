//! Splits a move as people type it into words and spots.

use crate::board::{Board, Shape, join_coordinates};
use crate::language::source::listed;

/// A stretch of a typed move.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// In lower case.
    Word(String),
    /// Numbers with only spaces and commas between them, grouped by the commas.
    Numbers(Vec<Vec<String>>),
    /// `b3`, as coordinates.
    Lettered([u32; 2]),
}

/// The tokens of a text, unless it has a character that no move has. An `x` is a column only if the board has one.
pub(super) fn tokens(text: &str, columns: u32) -> Option<Vec<Token>> {
    let text = text.to_lowercase();
    let (mut tokens, mut rest) = (Vec::new(), text.as_str());
    while let Some(first) = rest.chars().next() {
        if first.is_ascii_digit() {
            tokens.push(Token::Numbers(take_numbers(&mut rest)));
        } else if first.is_alphabetic() {
            let word = take(&mut rest, char::is_alphabetic);
            let mut after = rest;
            let row = take(&mut after, |letter| letter.is_ascii_digit()).parse().ok();
            let is_pair = after
                .strip_prefix(',')
                .is_some_and(|after| after.trim_start().starts_with(|it: char| it.is_ascii_digit()));
            // The `x` of `c3xe5` marks a capture.
            let (marks_capture, column) = match *word.as_bytes() {
                [b'x'] if columns < 24 => (false, None),
                [letter] => (false, Some(letter)),
                [b'x', letter] => (true, Some(letter)),
                _ => (false, None),
            };
            if let (Some(letter), Some(row), false) = (column, row, is_pair) {
                tokens.extend(marks_capture.then(|| Token::Word("x".to_owned())));
                tokens.push(Token::Lettered([u32::from(letter - b'a') + 1, row]));
                rest = after;
            } else {
                tokens.push(Token::Word(word.to_owned()));
            }
        } else if first == '-' && tokens.is_empty() {
            return None;
        } else if first.is_whitespace() || "()[],;:@/->–—→×".contains(first) || first == '+' && rest.len() > 1 {
            rest = &rest[first.len_utf8()..];
        } else {
            return None;
        }
    }
    Some(tokens)
}

fn take<'a>(rest: &mut &'a str, wanted: impl Fn(char) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.find(|letter| !wanted(letter)).unwrap_or(rest.len()));
    *rest = after;
    taken
}

fn take_numbers(rest: &mut &str) -> Vec<Vec<String>> {
    let (mut groups, mut joins): (Vec<Vec<String>>, _) = (Vec::new(), false);
    while rest.starts_with(|letter: char| letter.is_ascii_digit()) {
        let number = take(rest, |letter| letter.is_ascii_digit()).to_owned();
        match groups.last_mut() {
            Some(group) if joins => group.push(number),
            _ => groups.push(vec![number]),
        }
        joins = take(rest, |letter| letter == ',' || letter.is_whitespace()).contains(',');
    }
    groups
}

/// The spots, or on stacks the stacks, that some numbers name. They are on the board if any reading has them so.
pub(super) fn spots(groups: &[Vec<String>], board: &Board) -> Result<Vec<Vec<u32>>, String> {
    let is_stacks = board.stack_count().is_some();
    let arity = board.dimensions() - usize::from(is_stacks);
    let exists = |at: &[u32]| match board.shape() {
        Shape::Boxes => board.has_dot(at),
        _ => board.spot_at(&[at, if is_stacks { &[1] } else { &[] }].concat()).is_some(),
    };
    let numbers = parse(&groups.concat())?;
    if is_stacks && numbers.len() == board.dimensions() {
        return Ok(vec![numbers]);
    }
    let by_count = numbers.len().is_multiple_of(arity).then(|| numbers.chunks(arity).map(<[u32]>::to_vec).collect());
    let by_group = groups.iter().map(|group| match &group[..] {
        [digits] if arity > 1 && digits.len() > 1 => run_together(digits, arity, &exists),
        _ => parse(group),
    });
    let by_group: Result<Vec<Vec<u32>>, String> = by_group.collect();
    let readings = match groups.iter().any(|group| group.len() > 1) {
        true => [by_group.clone().ok(), by_count, None],
        false => [by_count, by_group.clone().ok(), Some(vec![numbers])],
    };
    let mut readings = readings.into_iter().flatten().peekable();
    let first = readings.peek().cloned();
    match readings.find(|spots| spots.iter().all(|at| exists(at))) {
        Some(spots) => Ok(spots),
        None => by_group.map(|by_group| first.unwrap_or(by_group)),
    }
}

fn parse(numbers: &[String]) -> Result<Vec<u32>, String> {
    numbers
        .iter()
        .map(|digits| digits.parse().map_err(|_| "a spot with so large a number is off the board".to_owned()))
        .collect()
}

/// Reads `23` as `2,3`, if it can mean only one spot.
fn run_together(digits: &str, arity: usize, exists: &impl Fn(&[u32]) -> bool) -> Result<Vec<u32>, String> {
    let all = splits(digits, arity);
    let on_board: Vec<&Vec<u32>> = all.iter().filter(|at| exists(at)).collect();
    match (&on_board[..], &all[..]) {
        (&[only], _) | ([], [only]) => Ok(only.clone()),
        ([], _) => Err(format!("write the {arity} numbers of a spot with commas between them")),
        (several, _) => {
            let readings = several.iter().take(4).map(|at| format!("({})", join_coordinates(at)));
            Err(format!("{digits} could mean {}: write it with commas", listed(readings, "or")))
        }
    }
}

/// Every way to cut digits into `count` numbers of up to four digits.
fn splits(digits: &str, count: usize) -> Vec<Vec<u32>> {
    if count == 0 {
        return if digits.is_empty() { vec![Vec::new()] } else { Vec::new() };
    }
    let longest = if digits.starts_with('0') { 1 } else { digits.len().min(4) };
    let heads = (1..=longest).filter_map(|length| Some((digits[..length].parse::<u32>().ok()?, &digits[length..])));
    heads
        .flat_map(|(head, tail)| splits(tail, count - 1).into_iter().map(move |rest| [vec![head], rest].concat()))
        .collect()
}
