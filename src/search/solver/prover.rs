//! Alpha-beta search for a yes or a no. It keeps its own stack, since a game can be deeper than the call stack.

use super::meter::{Halt, Meter};
use super::table::Table;
use super::tree::{Answer, Depth, NEVER, Question, Tree};
use crate::engine::{Key, Move};

const CUTOFF_BITS: u32 = 14;

pub(super) struct Prover<'a, T: Tree> {
    tree: &'a T,
    table: Table,
    /// The line that is being searched. Frames past its end are kept for their storage.
    frames: Vec<Frame<T::Node>>,
    frame_bytes: usize,
    most_frame_bytes: usize,
    /// By [`cutoff_slot`], how often a move has settled a position.
    cutoffs: Vec<u32>,
    listed: Vec<Move>,
}

struct Frame<N> {
    node: N,
    key: Key,
    depth: Depth,
    attacking: bool,
    /// The moves that are yet to be tried, the most promising last.
    untried: Vec<Candidate>,
    trying: Move,
    /// Of the moves that have failed the seat to move, the one that came nearest, and the moves that follow it.
    nearest: Option<(Depth, Move)>,
    effort_before: u64,
    /// The most memory that it has held.
    bytes: usize,
}

struct Candidate {
    rank: u64,
    chosen: Move,
    key: Key,
}

impl<N> Frame<N> {
    fn new(node: N) -> Self {
        let (key, untried) = (Key::default(), Vec::new());
        let (trying, nearest) = (Move::PASS, None);
        Self { node, key, depth: 0, attacking: false, untried, trying, nearest, effort_before: 0, bytes: 0 }
    }

    /// Takes in the answer after the move that is being tried, and gives its own if that settles it.
    #[inline]
    fn absorb(&mut self, after: Answer) -> Option<Answer> {
        let (moves, nearer) = match (after, self.attacking) {
            (Answer::Within(moves), true) => return Some(Answer::Within(moves + 1)),
            (Answer::NotBefore(moves), false) => return Some(Answer::NotBefore(one_more(moves))),
            (Answer::NotBefore(moves), true) => (moves, self.nearest.is_none_or(|(nearest, _)| moves < nearest)),
            (Answer::Within(moves), false) => (moves, self.nearest.is_none_or(|(nearest, _)| moves > nearest)),
        };
        if nearer {
            self.nearest = Some((moves, self.trying));
        }
        None
    }

    /// The answer when every move has failed.
    fn give_up(&mut self) -> Answer {
        let (moves, nearest) = self.nearest.expect("a game that goes on has a move");
        self.trying = nearest;
        if self.attacking { Answer::NotBefore(one_more(moves)) } else { Answer::Within(moves + 1) }
    }
}

/// Counting on never reaches [`NEVER`].
fn one_more(moves: Depth) -> Depth {
    if moves < NEVER - 1 { moves + 1 } else { moves }
}

fn cutoff_slot(chosen: Move, attacking: bool) -> usize {
    (chosen.code().wrapping_mul(0x9e37_79b1) >> (32 - CUTOFF_BITS)) as usize ^ usize::from(attacking)
}

impl<'a, T: Tree> Prover<'a, T> {
    /// A prover that keeps within this many bytes.
    pub fn new(tree: &'a T, bytes: usize) -> Self {
        Self {
            tree,
            table: Table::new(bytes - bytes / 4),
            frames: Vec::new(),
            frame_bytes: 0,
            most_frame_bytes: bytes / 4,
            cutoffs: vec![0; 1 << CUTOFF_BITS],
            listed: Vec::new(),
        }
    }

    /// Whether the attacker wins within `depth` moves (one or more) of an unfinished game, and the move that does best
    /// for the seat to move. What an interrupted search has learnt stays in the table.
    pub fn prove(
        &mut self,
        start: &T::Node,
        question: Question,
        depth: Depth,
        meter: &mut Meter,
    ) -> Result<(Answer, Move), Halt> {
        if self.frames.is_empty() {
            self.frames.push(Frame::new(start.clone()));
        }
        let first = &mut self.frames[0];
        first.node.clone_from(start);
        (first.key, first.depth) = (self.tree.key(start, question, depth), depth);
        let mut level = 0;
        let mut settled = self.open(level, question, meter)?;
        loop {
            let [frame, next, ..] = &mut self.frames[level..] else { unreachable!("an open frame has a next one") };
            if let Some(answer) = settled {
                self.table.store(frame.key, answer, meter.effort() - frame.effort_before);
                if matches!(answer, Answer::Within(_)) == frame.attacking {
                    let cutoffs = &mut self.cutoffs[cutoff_slot(frame.trying, frame.attacking)];
                    *cutoffs = cutoffs.saturating_add(1);
                }
                if level == 0 {
                    return Ok((answer, frame.trying));
                }
                level -= 1;
                settled = self.frames[level].absorb(answer);
            } else if let Some(Candidate { chosen, key, .. }) = frame.untried.pop() {
                frame.trying = chosen;
                // The search of an earlier move may have come by here.
                if let Some(answer) = self.table.answer(key, frame.depth - 1) {
                    settled = frame.absorb(answer);
                    continue;
                }
                self.tree.play(&frame.node, chosen, question, &mut next.node);
                (next.key, next.depth) = (key, frame.depth - 1);
                level += 1;
                settled = self.open(level, question, meter)?;
            } else {
                settled = Some(frame.give_up());
            }
        }
    }

    /// Looks one move ahead. That settles the frame, or leaves it with the moves that need a search, in order.
    fn open(&mut self, level: usize, question: Question, meter: &mut Meter) -> Result<Option<Answer>, Halt> {
        let tree = self.tree;
        tree.list_moves(&self.frames[level].node, &mut self.listed);
        meter.count_listing(self.listed.len())?;
        let bytes = tree.bytes(&self.frames[level].node);
        self.make_room(level, bytes)?;
        let [frame, next, ..] = &mut self.frames[level..] else { unreachable!("room was made") };
        frame.attacking = tree.root_seat_moves(&frame.node) == question.root_seat_attacks;
        (frame.nearest, frame.effort_before) = (None, meter.effort());
        frame.untried.clear();
        let depth = frame.depth - 1;
        for &chosen in &self.listed {
            meter.count(bytes)?;
            frame.trying = chosen;
            tree.play(&frame.node, chosen, question, &mut next.node);
            if let Some(answer) = tree.judge(&next.node, question).answer(depth) {
                if let Some(settled) = frame.absorb(answer) {
                    return Ok(Some(settled));
                }
            } else {
                let cutoffs = self.cutoffs[cutoff_slot(chosen, frame.attacking)];
                let rank = u64::from(tree.promise(&frame.node, chosen, &next.node)) << 32 | u64::from(cutoffs);
                frame.untried.push(Candidate { rank, chosen, key: tree.key(&next.node, question, depth) });
            }
        }
        frame.untried.iter().for_each(|candidate| self.table.warm(candidate.key));
        for index in (0..frame.untried.len()).rev() {
            let Some(answer) = self.table.answer(frame.untried[index].key, depth) else { continue };
            frame.trying = frame.untried.swap_remove(index).chosen;
            if let Some(settled) = frame.absorb(answer) {
                return Ok(Some(settled));
            }
        }
        frame.untried.sort_unstable_by_key(|candidate| (candidate.rank, std::cmp::Reverse(candidate.chosen)));
        Ok(None)
    }

    /// Books the memory of a frame whose moves are listed, and sees that there is a frame after it.
    #[inline]
    fn make_room(&mut self, level: usize, node_bytes: usize) -> Result<(), Halt> {
        let bytes = size_of::<Frame<T::Node>>() + node_bytes + 2 * self.listed.len() * size_of::<Candidate>();
        let frame = &mut self.frames[level];
        if bytes > frame.bytes {
            self.frame_bytes += bytes - frame.bytes;
            frame.bytes = bytes;
            if self.frame_bytes > self.most_frame_bytes {
                (self.frames, self.frame_bytes) = (Vec::new(), 0);
                return Err(Halt::Stuck);
            }
        }
        if level + 1 == self.frames.len() {
            self.frames.push(Frame::new(self.frames[level].node.clone()));
        }
        Ok(())
    }
}
