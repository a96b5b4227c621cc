//! A position is too big to keep, so a graph plays it again from its root.

use super::meter::{Halt, Meter};
use crate::engine::{Move, State};

/// The positions from the root of a graph to the node that was last asked for. Numbers rise along it.
pub(super) struct Line {
    /// Those past `length` are kept for their storage.
    steps: Vec<(u32, State)>,
    length: usize,
    missing: Vec<(u32, Move)>,
}

impl Line {
    pub fn new(root: u32, state: State) -> Self {
        Self { steps: vec![(root, state)], length: 1, missing: Vec::new() }
    }

    /// The position of the node that it ends at.
    pub fn end(&self) -> &State {
        &self.steps[self.length - 1].1
    }

    /// Roughly how much memory it takes.
    pub fn bytes(&self) -> usize {
        self.steps.len() * self.end().bytes()
    }

    /// Makes it end at a node, whose `origin` is a parent and a move. Nodes that follow each other share most of a line.
    pub fn walk_to(
        &mut self,
        mut node: u32,
        origin: impl Fn(u32) -> (u32, Move),
        mut apply: impl FnMut(&mut State, Move),
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        self.missing.clear();
        loop {
            while self.steps[self.length - 1].0 > node {
                self.length -= 1;
            }
            if self.steps[self.length - 1].0 == node {
                break;
            }
            let (parent, via) = origin(node);
            self.missing.push((node, via));
            node = parent;
        }
        while let Some((node, via)) = self.missing.pop() {
            meter.spend(1)?;
            if self.length == self.steps.len() {
                self.steps.push((node, self.end().clone()));
            }
            let [(_, before), (number, after), ..] = &mut self.steps[self.length - 1..] else {
                unreachable!("room was made")
            };
            after.clone_from(before);
            apply(after, via);
            (*number, self.length) = (node, self.length + 1);
        }
        Ok(())
    }
}
