//! Keeps the part of a tree that the game has gone into.
//!
//! A bot is shown positions, not moves, so it looks for the new position among those in its tree.

use std::collections::VecDeque;

use super::open::OpenTree;
use crate::engine::State;
use crate::search::meter::Meter;

/// How many positions of the old tree are looked at.
const MOST_LOOKS: usize = 20_000;
/// The memory for those that wait to be looked at.
const MOST_BYTES: usize = 64 << 20;

impl OpenTree {
    /// The grown node that stands for a position, if it is near the root.
    pub fn find(&self, wanted: &State, meter: &mut Meter) -> Option<usize> {
        if !self.root.game().is_same_as(wanted.game()) {
            return None;
        }
        let mut queue = VecDeque::from([(0, self.root.clone())]);
        let mut state = self.root.clone();
        let (mut looks, most_waiting) = (0, MOST_BYTES / wanted.bytes());
        while let Some((at, before)) = queue.pop_front() {
            for child in self.nodes[at].children().filter(|&child| self.nodes[child].child_count > 0) {
                state.clone_from(&before);
                state.apply(self.nodes[child].chosen);
                if state == *wanted {
                    return Some(child);
                }
                looks += 1;
                if looks == MOST_LOOKS || !meter.spend(1) {
                    return None;
                }
                // The bot would have been asked at any earlier choice of its own.
                let node = &self.nodes[child];
                if (node.seat != self.nodes[0].seat || node.child_count == 1) && queue.len() < most_waiting {
                    queue.push_back((child, state.clone()));
                }
            }
        }
        None
    }

    /// Makes a node the root, and frees all that is not below it.
    pub fn keep_only(&mut self, at: usize, position: &State) {
        let (mut nodes, mut priorities) = (vec![self.nodes[at]], vec![self.priorities[at]]);
        let mut next = 0;
        while next < nodes.len() {
            let children = nodes[next].children();
            nodes[next].first_child = nodes.len() as u32;
            nodes.extend_from_slice(&self.nodes[children.clone()]);
            priorities.extend_from_slice(&self.priorities[children]);
            next += 1;
        }
        (self.nodes, self.priorities) = (nodes, priorities);
        self.root.clone_from(position);
    }
}
