//! What a person is asked when an entry could be several moves.

use std::fmt;

use super::reader::{Reading, Refusal};
use crate::engine::Move;
use crate::language::source::listed;
use crate::sole::sole;

/// It displays as the reason for refusing the entry, where nobody can be asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    /// As the prompt has it: `which piece`.
    pub(super) topic: String,
    pub(super) complaint: String,
    pub(super) answers: Vec<Answer>,
    /// The index of the answer that the entry stands for in a standard notation, if it does for one.
    pub(super) standard: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Answer {
    /// As the prompt has it: `Q (queen)`.
    pub label: String,
    /// Any of these gives it, in any case, unless another answer has it too.
    pub words: Vec<String>,
    pub reading: Reading,
}

impl Question {
    /// What it comes to with this answer, if it is one.
    pub fn answer(&self, text: &str) -> Option<Reading> {
        let text = text.trim().to_lowercase();
        sole(self.answers.iter().filter(|it| it.words.iter().any(|word| word.to_lowercase() == text)))
            .map(|only| only.reading.clone())
    }

    /// The prompt. It leaves out the keys, since `q` may be a queen and `n` a knight.
    pub fn prompt(&self) -> String {
        format!("{}? Enter {}: ", self.topic, listed(self.answers.iter().map(|answer| &answer.label), "or"))
    }
}

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.complaint)
    }
}

/// The reading for a program, which cannot be asked and is taken to keep to the standard.
pub(super) fn unasked(reading: Reading) -> Reading {
    match reading {
        Err(Refusal::Unclear(Question { mut answers, standard: Some(index), .. })) => {
            unasked(answers.swap_remove(index).reading)
        }
        other => other,
    }
}

/// The reading of the end of an entry, with the moves that came before.
pub(super) fn after(earlier: &[Move], reading: Reading) -> Reading {
    match reading {
        Ok(moves) => Ok([earlier, &moves].concat()),
        Err(Refusal::Unclear(mut question)) => {
            question.answers.iter_mut().for_each(|it| it.reading = after(earlier, it.reading.clone()));
            Err(Refusal::Unclear(question))
        }
        refused => refused,
    }
}
