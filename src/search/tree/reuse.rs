//! Keeps the part of a tree that the game has gone into.
//!
//! A bot is shown positions, not moves, so it looks for the new position among those in its tree.

use std::collections::VecDeque;

use super::open::Tree;
use crate::engine::State;

/// How many positions of the old tree are looked at.
const MOST_LOOKS: usize = 20_000;

impl Tree {
    /// The grown node that stands for a position, if it is near the root.
    pub fn find(&self, wanted: &State) -> Option<usize> {
        if !self.root.game().is_same_as(wanted.game()) {
            return None;
        }
        let mut queue = VecDeque::from([(0, self.root.clone())]);
        let mut state = self.root.clone();
        let mut looks = 0;
        while let Some((at, before)) = queue.pop_front() {
            for child in self.nodes[at].children().filter(|&child| self.nodes[child].child_count > 0) {
                state.clone_from(&before);
                state.apply(self.nodes[child].chosen);
                if state == *wanted {
                    return Some(child);
                }
                looks += 1;
                if looks == MOST_LOOKS {
                    return None;
                }
                // The bot would have been asked at any earlier choice of its own.
                let node = &self.nodes[child];
                if node.seat != self.nodes[0].seat || node.child_count == 1 {
                    queue.push_back((child, state.clone()));
                }
            }
        }
        None
    }

    /// Makes a node the root, and frees all that is not below it.
    pub fn keep_only(&mut self, at: usize, position: &State) {
        let (mut nodes, mut appeals) = (vec![self.nodes[at]], vec![self.appeals[at]]);
        let mut next = 0;
        while next < nodes.len() {
            let children = nodes[next].children();
            nodes[next].first_child = nodes.len() as u32;
            nodes.extend_from_slice(&self.nodes[children.clone()]);
            appeals.extend_from_slice(&self.appeals[children]);
            next += 1;
        }
        (self.nodes, self.appeals) = (nodes, appeals);
        self.root.clone_from(position);
    }
}
