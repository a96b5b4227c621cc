//! What is known of one position, and the searches that find out more.

use std::ops::RangeInclusive;

use super::meter::{Halt, Meter};
use super::prover::Prover;
use super::tree::{Answer, DEEPEST, Depth, NEVER, Question, Tree, Value};
use crate::engine::Move;

pub(super) struct Subproblem {
    /// The move that leads here from the root, unless this is the root.
    pub first: Option<Move>,
    /// What the root seat's value can still be.
    pub range: RangeInclusive<Value>,
    /// At the root, a move that is sure of the low end of the range.
    pub best: Option<Move>,
    /// The length of the game, if `best` is known to be the quickest win or the slowest loss.
    pub distance: Option<u32>,
    /// By [`Question::code`], the fewest moves in which the attacker may still win.
    next_depths: [Depth; 6],
    /// The move that is known to put off a loss the longest.
    holdout: Option<Move>,
}

impl Subproblem {
    pub fn new(first: Option<Move>) -> Self {
        Self { first, range: Value::Loss..=Value::Win, best: None, distance: None, next_depths: [1; 6], holdout: None }
    }

    pub fn is_solved(&self) -> bool {
        self.range.start() == self.range.end()
    }

    pub fn is_open(&self, question: Question) -> bool {
        *self.range.start() < question.bar && question.bar <= *self.range.end()
    }

    /// Within how many moves neither seat has been found to have a win.
    pub fn depth(&self) -> u32 {
        let [wins, loses] = [Question::WINS, Question::LOSES].map(|it| self.next_depths[it.code() as usize]);
        u32::from(wins.min(loses).min(DEEPEST)) - 1
    }

    /// Takes in whether the attacker wins, and the root seat's move that does best in that matter.
    pub fn learn(&mut self, question: Question, attacker_wins: bool, best: Option<Move>) {
        let (low, high) = self.range.clone().into_inner();
        if attacker_wins == question.root_seat_attacks {
            if question.bar > low {
                (self.range, self.best) = (question.bar..=high, best);
            }
        } else {
            self.range = low..=high.min(if question.bar == Value::Win { Value::Draw } else { Value::Loss });
            if question.bar == Value::Draw {
                self.best = self.holdout.or(best);
            }
        }
    }

    /// Takes in the exact length of the attacker's win, and the root seat's move on that line.
    pub fn learn_distance(&mut self, question: Question, distance: u32, best: Option<Move>) {
        self.learn(question, true, best);
        if [Question::WINS, Question::LOSES].contains(&question) {
            (self.distance, self.best) = (Some(distance), best);
        }
    }

    /// Searches one move deeper each time, which finds quick wins first.
    pub fn deepen<T: Tree>(
        &mut self,
        question: Question,
        tree: &T,
        prover: &mut Prover<T>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let start = self.start(question, tree);
        loop {
            let depth = self.next_depths[question.code() as usize];
            if depth > DEEPEST {
                return Err(Halt::Stuck);
            }
            let (answer, best) = prover.prove(&start, question, depth, meter)?;
            let Answer::NotBefore(least) = answer else {
                let best = self.holdout.filter(|_| question == Question::LOSES).unwrap_or(best);
                self.learn_distance(question, depth.into(), Some(best));
                return Ok(());
            };
            self.next_depths[question.code() as usize] = least;
            if least == NEVER {
                self.learn(question, false, Some(best));
                return Ok(());
            } else if question == Question::LOSES {
                self.holdout = Some(best);
                if *self.range.end() == Value::Loss {
                    self.best = self.holdout;
                }
            }
        }
    }

    /// Searches every line to its end, which is the cheapest way to a value where the lines are short.
    pub fn exhaust<T: Tree>(
        &mut self,
        question: Question,
        tree: &T,
        prover: &mut Prover<T>,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        match prover.prove(&self.start(question, tree), question, DEEPEST, meter)? {
            (Answer::Within(_), best) => self.learn(question, true, Some(best)),
            (Answer::NotBefore(NEVER), best) => self.learn(question, false, Some(best)),
            (Answer::NotBefore(_), _) => return Err(Halt::Stuck),
        }
        Ok(())
    }

    fn start<T: Tree>(&self, question: Question, tree: &T) -> T::Node {
        let mut start = tree.root();
        if let Some(first) = self.first {
            tree.play(&tree.root(), first, question, &mut start);
        }
        start
    }
}
