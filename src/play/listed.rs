//! Reads the moves that arguments, engines and Python give: in the standard notation, or else as at the prompt.

use std::collections::VecDeque;

use super::question::unasked;
use super::reader::{Refusal, read_moves};
use crate::board::Shape;
use crate::engine::{Move, State};
use crate::language::source::excerpt;

/// No move of a list is spread over more words.
const MOST_WORDS: usize = 8;

/// The moves that a text stands for, or the reason why it is refused. There are several only for a chain or a pick.
pub(crate) fn read_written(state: &State, text: &str) -> Result<Vec<Move>, String> {
    read(state, text).map_err(|refusal| refusal.to_string())
}

fn read(state: &State, text: &str) -> Result<Vec<Move>, Refusal> {
    let reason = match state.parse_move(text) {
        Ok(standard) => return Ok(vec![standard]),
        Err(reason) => reason.to_string(),
    };
    // At a classroom's prompt `1,1` is another spot than in the standard notation.
    if state.game().is_classroom() && text.contains(',') {
        return Err(Refusal::Illegal(reason));
    }
    unasked(read_moves(text, &state.revealed(), None)).map_err(|refusal| match refusal {
        Refusal::Unreadable(_) => Refusal::Unreadable(reason),
        Refusal::Illegal(_) | Refusal::Unfinished { .. } | Refusal::Unclear(_) => refusal,
    })
}

/// Words that stand for moves, which are read one by one as they are made.
pub(crate) struct MoveList<'a> {
    words: &'a [&'a str],
    /// The rest of a chain that was written as one.
    ahead: VecDeque<Move>,
    given: usize,
}

impl<'a> MoveList<'a> {
    pub fn new(words: &'a [&'a str]) -> Self {
        Self { words, ahead: VecDeque::new(), given: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.ahead.is_empty()
    }

    /// The next move, in the position that the earlier ones have led to. An error names it and says why it is illegal.
    pub fn next(&mut self, state: &State) -> Result<Option<Move>, String> {
        if self.ahead.is_empty() && !self.words.is_empty() {
            let (moves, used) = self.read(state)?;
            self.ahead.extend(moves);
            self.words = &self.words[used..];
        }
        self.given += 1;
        Ok(self.ahead.pop_front())
    }

    /// Makes all the moves, and returns them.
    pub fn play(mut self, state: &mut State) -> Result<Vec<Move>, String> {
        let mut moves = Vec::new();
        while let Some(next) = self.next(state)? {
            state.apply(next);
            moves.push(next);
        }
        Ok(moves)
    }

    /// A word in the standard notation is a move by itself. Otherwise as many are taken as the prompt would read as one.
    fn read(&self, state: &State) -> Result<(Vec<Move>, usize), String> {
        if let Ok(standard) = state.parse_move(self.words[0]) {
            return Ok((vec![standard], 1));
        }
        let mut refusals = Vec::new();
        // On pits, `3 1` is two moves.
        let most = if state.game().board().shape() == Shape::Pits { 1 } else { MOST_WORDS };
        for used in (1..=self.words.len().min(most)).rev() {
            let text = self.words[..used].join(" ");
            match read(state, &text) {
                Ok(moves) => return Ok((moves, used)),
                Err(refusal) => refusals.push((text, refusal)),
            }
        }
        // `c3 c4` is at fault as a whole, but nonsense is no better for the words after it.
        refusals.reverse();
        let whole = match refusals[0].1 {
            Refusal::Unfinished { .. } => {
                refusals.iter().position(|(_, it)| matches!(it, Refusal::Illegal(_) | Refusal::Unclear(_)))
            }
            Refusal::Unreadable(_) | Refusal::Illegal(_) | Refusal::Unclear(_) => None,
        };
        let (text, refusal) = &refusals[whole.unwrap_or(0)];
        Err(format!("move {}, `{}`, is illegal: {refusal}", self.given + 1, excerpt(text)))
    }
}
