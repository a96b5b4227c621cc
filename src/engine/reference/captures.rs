//! What a move does to the pieces: it arrives, captures, earns a pick, becomes another piece and jumps on, in that order.

use super::{Due, Position};
use crate::board::{Directions, Spot, SpotSet};
use crate::engine::{Event, Move, MoveKind, Occupant};
use crate::rules::{Fate, Flank, Method, Piece, Whose};

/// What a placement or a move on the board came to.
pub(super) struct Arrival {
    /// Whether it took a piece, or earned a pick.
    pub captures: bool,
    /// Whether a piece that surrounds left its own group without an empty neighbor.
    pub suffocates: bool,
}

impl Position<'_> {
    /// Makes a placement or a move on the board. It may leave a jump due that the piece does not have.
    pub fn arrive(&mut self, chosen: Move) -> Arrival {
        let (to, captures_before) = (chosen.to(), self.captures[self.player]);
        let piece = &self.rules.pieces[chosen.piece()];
        let jump = if chosen.kind() == MoveKind::Travel { self.jump(chosen.from(), to) } else { None };

        let mover = self.lift(chosen);
        if !self.is_empty(to) {
            self.take(to, piece.captives, mover.color);
        }
        if let Some(jump) = &jump {
            self.take(jump.over, piece.captives, mover.color);
        }
        self.cells[to] = Some(mover);

        let captives = piece.methods().fold(SpotSet::EMPTY, |all, capture| all | self.captives(capture, to));
        captives.iter().for_each(|spot| self.take(spot, piece.captives, mover.color));
        // The captives are reported by rising spot, however they were taken.
        self.events.sort_by_key(|event| if let Event::Took { on, .. } = event { Some(*on) } else { None });
        let suffocates = piece.surrounds() && self.surrounded_group(to).is_some();

        let chains = jump.is_some_and(|jump| jump.chains);
        let picks = self.is_in_capturing_row(piece, to) && self.spots_of(Whose::Enemy).next().is_some();
        if picks {
            self.due = Due::Pick { arrived: to, chains };
        } else {
            self.settle(to, chains);
        }
        Arrival { captures: picks || self.captures[self.player] > captures_before, suffocates }
    }

    /// Whether a move is worth making to see if it captures. This keeps a refusal quick on a large board.
    pub fn could_capture(&self, chosen: Move) -> bool {
        self.rules.pieces[chosen.piece()].methods().any(|capture| match capture {
            Method::Cover(_) => self.has(Whose::Enemy, chosen.to()),
            Method::Jump { .. } | Method::Flank(_) | Method::Touch(_) | Method::Surround => {
                self.rays(chosen.to(), Directions::ANY).any(|ray| self.has(Whose::Enemy, ray[0]))
            }
            Method::Row(_) => true,
        })
    }

    /// Takes the piece of a placement or a move from where it is.
    pub fn lift(&mut self, chosen: Move) -> Occupant {
        let piece = Occupant { color: chosen.color(), piece: chosen.piece() };
        if chosen.kind() == MoveKind::Place {
            self.change_reserve(piece, -1);
            self.events.push(Event::Placed { piece, on: chosen.to() });
        } else {
            self.cells[chosen.from()] = None;
            self.events.push(Event::Moved { piece, from: chosen.from(), to: chosen.to() });
        }
        piece
    }

    /// Makes the pick that is due.
    #[cfg(test)]
    pub fn pick(&mut self, captive: Spot) {
        let Due::Pick { arrived, chains } = self.due else { panic!("no pick is due") };
        self.take(captive, self.kind_on(arrived).captives, self.occupant(arrived).color);
        self.settle(arrived, chains);
    }

    /// What follows the captures of the piece on a spot.
    fn settle(&mut self, at: Spot, chains: bool) {
        let promoted = self.promote(at);
        self.due = if chains && !promoted { Due::Jump(at) } else { Due::Move };
    }

    /// Changes the piece that has arrived on a spot if a rule says so, and says whether it is another kind.
    pub fn promote(&mut self, at: Spot) -> bool {
        let mut promotions = self.kind_on(at).promotions.iter();
        let into = promotions.find_map(|it| it.into.iter().find(|_| self.is_in(&it.on, at)));
        let Some(piece) = into.filter(|&into| into != self.occupant(at).piece) else { return false };
        self.events.push(Event::Became { piece: self.occupant(at), into: piece, on: at });
        self.cells[at] = Some(Occupant { piece, ..self.occupant(at) });
        true
    }

    fn take(&mut self, spot: Spot, fate: Fate, captor_color: usize) {
        let won_over = Occupant { color: captor_color, ..self.occupant(spot) };
        self.events.push(Event::Took { piece: self.occupant(spot), on: spot, fate });
        self.captures[self.player] += 1;
        self.cells[spot] = None;
        match fate {
            Fate::Removed => {}
            Fate::Demoted | Fate::Returned => todo!(),
            Fate::Converted => self.cells[spot] = Some(won_over),
            Fate::Reincarnated => self.change_reserve(won_over, 1),
        }
    }

    /// What one way of capturing takes, together with the others, when its piece has arrived on a spot.
    fn captives(&self, capture: Method, at: Spot) -> SpotSet {
        let is_enemy = |spot: &Spot| self.has(Whose::Enemy, *spot);
        let adjacent_enemies = |directions| self.rays(at, directions).map(|ray| ray[0]).filter(is_enemy);
        match capture {
            Method::Flank(Flank { exactly, directions }) => {
                let flanked = self.rays(at, directions).filter_map(|ray| {
                    let run = ray.iter().copied().take_while(is_enemy).count();
                    let is_closed = self.has(Whose::Own, *ray.get(run)?);
                    (is_closed && exactly.is_none_or(|length| run == length)).then(|| &ray[..run])
                });
                flanked.flatten().copied().collect()
            }
            Method::Touch(directions) => adjacent_enemies(directions).collect(),
            Method::Surround => {
                let groups = adjacent_enemies(Directions::ORTHOGONAL).filter_map(|spot| self.surrounded_group(spot));
                groups.fold(SpotSet::EMPTY, |all, group| all | group)
            }
            Method::Cover(_) | Method::Jump { .. } | Method::Row(_) => SpotSet::EMPTY,
        }
    }

    /// The group of the piece on a spot, if it has no empty neighbor.
    fn surrounded_group(&self, start: Spot) -> Option<SpotSet> {
        let (mut group, mut open) = (SpotSet::single(start), vec![start]);
        while let Some(spot) = open.pop() {
            for next in self.rules.board.neighbors(spot, Directions::ORTHOGONAL) {
                if self.cells[next]?.color == self.occupant(start).color && !group.contains(next) {
                    group.insert(next);
                    open.push(next);
                }
            }
        }
        Some(group)
    }

    /// Whether the piece on a spot stands in such a row of its color as `captor` captures by making.
    pub fn is_in_capturing_row(&self, captor: &Piece, spot: Spot) -> bool {
        captor.methods().any(|capture| match capture {
            Method::Row(length) => self.longest_row_through(spot) >= length,
            Method::Cover(_) | Method::Jump { .. } | Method::Flank(_) | Method::Touch(_) | Method::Surround => false,
        })
    }

    fn longest_row_through(&self, spot: Spot) -> usize {
        let color = self.occupant(spot).color;
        let run =
            |ray: &[Spot]| ray.iter().take_while(|&&at| self.cells[at].is_some_and(|it| it.color == color)).count();
        // Go to one end of each row, and count back from there.
        let ends = self.rays(spot, Directions::ANY).filter_map(|ray| ray[..run(ray)].last());
        let ways_back = ends.filter_map(|&end| self.rays(end, Directions::ANY).find(|ray| ray.contains(&spot)));
        1 + ways_back.map(run).max().unwrap_or(0)
    }
}
