//! Counting the sequences of moves from a position.

use super::agenda::Occasion;
use super::{Move, State};
use crate::rules::Method;

/// A position on the path that is being followed.
struct Node {
    state: State,
    untried: Vec<Move>,
    /// How many of the moves that count lead to it.
    level: usize,
    /// Whether a player has moved since the last of those.
    is_under_way: bool,
}

impl State {
    /// How many sequences of 1, 2, … `depth` moves there are from here.
    pub fn perft(&self, depth: usize) -> Vec<u64> {
        let mut counts = vec![0; depth];
        self.walk(|node, made| {
            node.level += usize::from(made.is_some());
            let Some(count) = counts.get_mut(node.level) else { return false };
            if node.level + 1 == depth {
                *count += node.state.count_moves(&mut node.untried) as u64;
                return false;
            }
            node.state.list_moves(&mut node.untried);
            *count += node.untried.len() as u64;
            true
        });
        counts
    }

    /// The same for complete moves: a chain of jumps is one, with its picks and any offer of a draw before it. The
    /// choices of effects belong to the move that they follow. Chance's belong to the move that calls for them, or else to the next.
    pub(crate) fn perft_turns(&self, depth: usize) -> Vec<u64> {
        let game = self.game();
        let mut methods = game.rules().every_piece().flat_map(|piece| piece.methods());
        let has_steps = game.has_draw_offers()
            || game.rules().has_chance()
            || game.rules().effect_reach().chooses
            || methods.any(|method| match method {
                Method::Jump { chains, directions: _, flies: _ } => chains,
                Method::Row(_) | Method::Run { .. } => true,
                Method::PushOff | Method::Enclose => false,
                Method::Cover(_) | Method::Flank(_) | Method::Touch(_) | Method::Surround => false,
            });
        if !has_steps {
            return self.perft(depth);
        }
        let mut counts = vec![0; depth];
        self.walk(|node, made| {
            node.is_under_way |= made.is_some_and(|made| !Self::is_by_chance(made));
            let agenda = node.state.machine.agenda();
            let starts_with_a_roll =
                node.state.awaits_chance() && matches!(agenda.occasion, Some(Occasion::Start | Occasion::TurnStart));
            let is_complete = node.state.step().is_none() || starts_with_a_roll;
            if is_complete && made != Some(Move::REFUSE) && std::mem::take(&mut node.is_under_way) {
                counts[node.level] += 1;
                node.level += 1;
            }
            node.level < depth && {
                node.state.list_moves(&mut node.untried);
                true
            }
        });
        counts
    }

    /// Visits this position and those after it, each with the move that led to it and at first with the level of the one
    /// before. `visit` says whether it has listed moves to go on with.
    #[inline(always)]
    fn walk(&self, mut visit: impl FnMut(&mut Node, Option<Move>) -> bool) {
        let node = || Node { state: self.clone(), untried: Vec::new(), level: 0, is_under_way: false };
        // The path is kept by hand, since a game can be deeper than the call stack.
        let mut path = vec![node()];
        let mut length = usize::from(visit(&mut path[0], None));
        'path: while length > 0 {
            if path.len() == length {
                path.push(node());
            }
            let (before, after) = path.split_at_mut(length);
            let (parent, child) = (&mut before[length - 1], &mut after[0]);
            while let Some(next) = parent.untried.pop() {
                child.state.clone_from(&parent.state);
                child.state.apply(next);
                (child.level, child.is_under_way) = (parent.level, parent.is_under_way);
                if visit(child, Some(next)) {
                    length += 1;
                    continue 'path;
                }
            }
            length -= 1;
        }
    }
}
