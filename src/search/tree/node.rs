//! The nodes of the trees that keep proofs. They lie in one list, with the root first and children side by side.

use std::ops::Range;

use super::proof::Proof;
use super::{Candidate, MOST_VISITS};
use crate::engine::Move;

/// A move that was tried less often may be the most tried by luck.
pub(super) const VISITS_TO_EXPECT: u32 = 20;

/// A move, and the position after it.
#[derive(Clone, Copy)]
pub(super) struct Node<Extra> {
    pub chosen: Move,
    pub visits: u32,
    /// For the seat that made the move.
    pub points: u32,
    pub first_child: u32,
    /// 0 until the node is grown.
    pub child_count: u32,
    pub proof: Proof,
    /// Who moves next, once the node is grown.
    pub seat: u8,
    /// What only one kind of tree keeps.
    pub extra: Extra,
}

impl<Extra> Node<Extra> {
    pub fn new(chosen: Move, extra: Extra) -> Self {
        Self { chosen, visits: 0, points: 0, first_child: 0, child_count: 0, proof: Proof::NONE, seat: 0, extra }
    }

    #[inline]
    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..(self.first_child + self.child_count) as usize
    }

    /// Whether a search from here has nothing more to learn.
    pub fn is_finished(&self) -> bool {
        self.proof.verdict(self.seat.into()).is_some() || self.visits >= MOST_VISITS
    }
}

/// The moves of the root.
pub(super) fn candidates<Extra>(nodes: &[Node<Extra>]) -> Vec<Candidate> {
    let root = &nodes[0];
    let candidate = |child: &Node<Extra>| Candidate {
        chosen: child.chosen,
        visits: child.visits.into(),
        points: child.points.into(),
        scores: None,
        proven: child.proof.verdict(root.seat.into()).map(|verdict| (verdict, child.proof.length)),
    };
    nodes[root.children()].iter().map(candidate).collect()
}

/// A move of the root, and then the `reply` to each move for as long as there is one.
pub(super) fn line<'a, Extra>(
    nodes: &'a [Node<Extra>],
    first: Move,
    reply: impl FnMut(&&'a Node<Extra>) -> Option<&'a Node<Extra>>,
) -> Vec<Move> {
    let start = nodes[nodes[0].children()].iter().find(|child| child.chosen == first);
    let replies = std::iter::successors(start, reply).skip(1).map(|node| node.chosen);
    std::iter::once(first).chain(replies).collect()
}
