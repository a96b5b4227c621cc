//! A move as someone names it, and the legal move that it stands for.

use super::{Choosing, EffectChoice, IllegalMove, Move, Occupant, Stage, State};
use crate::board::{Shape, Spot, join_coordinates};
use crate::rules::{BOX, MAX_HEAP, Ownership};

/// A move as someone names it, before it is held against the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// The color and the piece may be left out where only one is in reserve. On stacks, `at` is the stack.
    Place {
        color: Option<usize>,
        piece: Option<usize>,
        at: Vec<u32>,
        /// The kind that the piece is to become.
        choice: Option<usize>,
    },
    Travel {
        from: Vec<u32>,
        to: Vec<u32>,
        /// The kind that the piece is to become. It may also name the only kind that it can become.
        choice: Option<usize>,
    },
    /// The placement of a piece on several spots, in any order.
    Spread {
        color: Option<usize>,
        piece: Option<usize>,
        spots: Vec<Vec<u32>>,
    },
    Pick(Vec<u32>),
    /// The lowest, leftmost spot of a block, and whether it turns clockwise.
    Rotate {
        corner: Vec<u32>,
        right: bool,
    },
    /// So many seeds from a heap.
    Take {
        seeds: u32,
        heap: Vec<u32>,
    },
    /// The piece on a spot leaves by the end of its track.
    Finish(Vec<u32>),
    /// The piece on a spot is turned up.
    Flip(Vec<u32>),
    /// A move that names no spot, such as a pass, an option, a die or a card.
    Word(Move),
}

impl State {
    /// The legal move that an attempt stands for, or the reason why there is none.
    pub(crate) fn resolve(&self, attempt: &Attempt) -> Result<Move, IllegalMove> {
        if self.turn().stage == Stage::Over {
            return Err(IllegalMove::game_over());
        }
        let shape = self.game().board().shape();
        let (plain, choice) = match attempt {
            Attempt::Place { color: None, piece: None, at, choice: None } if shape == Shape::Pits => {
                (Move::sow(self.spot_named(at)?), None)
            }
            Attempt::Take { seeds, heap } => {
                let heap = self.spot_named(heap)?;
                (Move::take((*seeds).min(MAX_HEAP + 1), heap), None)
            }
            Attempt::Place { .. } | Attempt::Travel { .. } | Attempt::Spread { .. } | Attempt::Finish(_)
                if !shape.holds_pieces() =>
            {
                let example =
                    self.legal_moves().first().map(|&example| self.game().notation(example)).unwrap_or_default();
                return Err(IllegalMove::new(format!("this game has no pieces; a move is written like {example}")));
            }
            Attempt::Flip(at) => (Move::flip(self.spot_named(at)?), None),
            Attempt::Finish(from) => (Move::finish(self.spot_named(from)?), None),
            Attempt::Place { .. } if shape == Shape::Boxes => {
                return Err(IllegalMove::new("a line is named by its two dots, as in 1,1-2,1"));
            }
            Attempt::Travel { from, to, choice } if shape == Shape::Boxes => {
                (Move::place(self.player(), BOX, self.line_named(from, to)?), *choice)
            }
            Attempt::Place { color, piece, at, choice } => {
                let to = self.placing_spot(at)?;
                let Occupant { color, piece } = self.piece_to_place(*color, *piece, to)?;
                (Move::place(color, piece, to), *choice)
            }
            Attempt::Travel { from, to, choice } => {
                let (from, to) = (self.spot_named(from)?, self.spot_named(to)?);
                let Occupant { color, piece } = self.occupant(from).unwrap_or(self.game().spelling().usual);
                (Move::travel(color, piece, from, to), *choice)
            }
            Attempt::Spread { color, piece, spots } => {
                let spots: Vec<Spot> = spots.iter().map(|at| self.spot_named(at)).collect::<Result<_, _>>()?;
                (self.placement_on(*color, *piece, &spots)?, None)
            }
            Attempt::Pick(at) => (Move::pick(self.spot_named(at)?), None),
            Attempt::Rotate { corner, right } => (Move::rotation(self.spot_named(corner)?, *right), None),
            Attempt::Word(word) => (*word, None),
        };
        let chosen = choice.map_or(plain, |into| plain.becoming(into));
        match self.check(chosen) {
            Ok(()) => Ok(chosen),
            Err(_) if choice.is_some_and(|into| self.leaves_unasked(plain, into)) => Ok(plain),
            Err(reason) => Err(reason),
        }
    }

    /// Whether a move that names no choice is legal, and leaves its piece as one of this kind.
    fn leaves_unasked(&self, plain: Move, kind: usize) -> bool {
        // Trying the move would tell of hidden pieces.
        !self.game().has_secrets() && self.check(plain).is_ok() && {
            let mut next = self.clone();
            next.apply(plain);
            let pending = next.setup().becoming.map(|(into, _)| into);
            pending.or(next.occupant(plain.to()).map(|left| left.piece)) == Some(kind)
        }
    }

    fn spot_named(&self, at: &[u32]) -> Result<Spot, IllegalMove> {
        let board = self.game().board();
        let noun = match board.shape() {
            Shape::Heaps => "heap",
            Shape::Pits => "pit",
            _ => "spot",
        };
        let spot = board.cell_at(at).filter(|&spot| board.spots().contains(spot));
        spot.ok_or_else(|| off_board(at, board.dimensions(), noun))
    }

    fn line_named(&self, one: &[u32], other: &[u32]) -> Result<Spot, IllegalMove> {
        let board = self.game().board();
        if let Some(stray) = [one, other].into_iter().find(|at| !board.has_dot(at)) {
            return Err(off_board(stray, 2, "dot"));
        }
        match board.line_between(one, other) {
            Some(line) if board.spots().contains(line) => Ok(line),
            Some(_) => Err(IllegalMove::new("that line would be no side of a box")),
            None => Err(IllegalMove::new("a line joins two dots that are next to each other in a row or a column")),
        }
    }

    fn placing_spot(&self, at: &[u32]) -> Result<Spot, IllegalMove> {
        let board = self.game().board();
        if board.stack_count().is_none() {
            return self.spot_named(at);
        }
        let bottom =
            board.spot_at(&[at, &[1]].concat()).ok_or_else(|| off_board(at, board.dimensions() - 1, "stack"))?;
        self.landing(bottom).ok_or_else(|| IllegalMove::new(format!("stack {} is full", join_coordinates(at))))
    }

    fn piece_to_place(&self, color: Option<usize>, piece: Option<usize>, to: Spot) -> Result<Occupant, IllegalMove> {
        let (rules, spelling) = (self.game().rules(), self.game().spelling());
        if let Some(EffectChoice { what: Choosing::Placement(kind), player, .. }) = self.effect_choice() {
            let piece = piece.unwrap_or(kind);
            let due = match rules.ownership {
                _ if rules.pieces[piece].is_neutral() => Some(rules.neutral_color()),
                Ownership::Assigned => Some(player),
                Ownership::Shared | Ownership::Chosen => {
                    (0..rules.colors.len()).find(|&it| self.reserve(it, piece) > 0)
                }
            };
            return Ok(Occupant { color: color.or(due).unwrap_or(0), piece });
        }
        let assigned = (rules.ownership == Ownership::Assigned).then(|| self.player());
        let color = color.or(assigned).or((!spelling.names_color).then_some(spelling.usual.color));
        let piece = piece.or((!spelling.names_piece).then_some(spelling.usual.piece));
        let colors = color.map_or(0..rules.colors.len(), |color| color..color + 1);
        let pieces = piece.map_or(0..rules.pieces.len(), |piece| piece..piece + 1);
        let fallback = Occupant { color: colors.start, piece: pieces.start };
        let mut in_reserve = colors
            .flat_map(|color| pieces.clone().map(move |piece| Occupant { color, piece }))
            .filter(|held| self.reserve(held.color, held.piece) > 0);
        match (in_reserve.next(), in_reserve.next()) {
            (Some(first), Some(second)) if self.turn().stage == Stage::Free => {
                let [first, second] =
                    [first, second].map(|held| self.game().notation(Move::place(held.color, held.piece, to)));
                Err(IllegalMove::new(format!("say what to place, as in {first} or {second}")))
            }
            (only, _) => Ok(only.unwrap_or(fallback)),
        }
    }
}

fn off_board(at: &[u32], dimensions: usize, noun: &str) -> IllegalMove {
    IllegalMove::new(match dimensions {
        _ if at.len() == dimensions => format!("({}) is off the board", join_coordinates(at)),
        1 => format!("a {noun} is named by one number"),
        _ => format!("a {noun} is named by {dimensions} numbers"),
    })
}
