//! Asks for the moves of heaps and pits, and reads them as people type them.

use super::reader::{Reading, Refusal, attempted};
use super::tokens::{Token, tokens};
use crate::engine::{Attempt, MoveKind, State};

const FILLERS: [&str; 9] = ["take", "sow", "from", "of", "the", "heap", "pit", "seed", "seeds"];

/// The form of an entry that takes or sows, if a move does.
pub(super) fn form(state: &State) -> Option<String> {
    let legal = state.legal_moves();
    let example = legal.iter().rfind(|it| matches!(it.kind(), MoveKind::Take | MoveKind::Sow))?;
    Some(match example.kind() {
        MoveKind::Take => format!("seeds@heap (like {})", state.game().notation(*example)),
        _ => format!("a pit from 1 to {}", state.game().board().sizes()[0]),
    })
}

/// The take or the sowing that an entry names, if it is meant as one: `3 from 2`, or the column of an own pit.
pub(super) fn read(text: &str, state: &State) -> Option<Reading> {
    let (seeds, sizes) = (state.game().rules().seeds.as_ref()?, state.game().board().sizes());
    let mut numbers: Vec<u32> = Vec::new();
    let mut starts_with_the_heap = false;
    for token in tokens(text, sizes[0])? {
        match token {
            Token::Word(word) if FILLERS.contains(&word.as_str()) => {
                starts_with_the_heap |= word == "heap" && numbers.is_empty();
            }
            Token::Word(_) => return None,
            Token::Numbers(groups) => numbers.extend(groups.concat().iter().map(|it| it.parse().unwrap_or(u32::MAX))),
            Token::Lettered(at) => numbers.extend(at),
        }
    }
    let sow = |at: [u32; 2]| Attempt::Place { color: None, piece: None, at: at.to_vec(), choice: None };
    let attempt = match (seeds.sowing(), &numbers[..]) {
        (Some(_), &[column]) if !(1..=sizes[0]).contains(&column) => {
            return Some(Err(Refusal::Illegal(format!("there is no pit {column}: they go from 1 to {}", sizes[0]))));
        }
        (Some(_), &[column]) => sow([column, state.player() as u32 + 1]),
        (Some(_), &[column, row]) => sow([column, row]),
        (None, &[seeds]) if sizes == [1] => Attempt::Take { seeds, heap: vec![1] },
        (None, &[_]) => {
            return Some(Err(Refusal::Illegal(format!("say how many and from which heap: enter {}", form(state)?))));
        }
        (None, &[heap, seeds]) if starts_with_the_heap => Attempt::Take { seeds, heap: vec![heap] },
        (None, &[seeds, heap]) => Attempt::Take { seeds, heap: vec![heap] },
        _ => return None,
    };
    Some(attempted(state, &attempt))
}
