//! The rights that pieces carry: to castle, to take en passant, and to make a first move.

use super::{Codec, Read};
use crate::board::{Directions, Spot, SpotSet};
use crate::engine::{Occupant, Setup};
use crate::language::source::excerpt;
use crate::rules::{Method, MoveLimit, Ownership, Piece, Power, Way};

/// A pair that can castle at the start.
struct Pair {
    color: usize,
    castler: Spot,
    partner: Spot,
}

impl Pair {
    fn spots(&self) -> SpotSet {
        [self.castler, self.partner].into_iter().collect()
    }
}

impl Codec<'_> {
    /// The rules of a piece, as its owner has them.
    pub(super) fn piece(&self, Occupant { color, piece }: Occupant) -> &Piece {
        &self.rules.pieces_of(if self.rules.ownership == Ownership::Assigned { color } else { 0 })[piece]
    }

    fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for (castler, piece) in self.start.castling.iter().filter_map(|spot| Some((spot, self.start.cells[spot]?))) {
            for power in &self.piece(piece).powers {
                let &Power::Castles { steps, with } = power else { continue };
                let far = self
                    .rules
                    .board
                    .rays_as_drawn(castler, Directions::SIDEWAYS)
                    .flat_map(|ray| ray.iter().skip(steps - 1));
                let fits = |&spot: &Spot| {
                    self.start.castling.contains(spot)
                        && self.start.cells[spot] == Some(Occupant { piece: with, ..piece })
                };
                pairs.extend(far.copied().filter(fits).map(|partner| Pair { color: piece.color, castler, partner }));
            }
        }
        pairs
    }

    /// The pair that a letter of the castling field stands for: the outermost to the right for K and to the left for Q, or
    /// else the one whose partner is in the letter's column.
    fn pair_of(&self, letter: char) -> Option<SpotSet> {
        let is_upper = |pair: &Pair| pair.color == self.alphabet.upper;
        let pairs = self.pairs().into_iter().filter(|pair| is_upper(pair) == letter.is_ascii_uppercase());
        let column = |pair: &Pair| self.rules.board.coordinates(pair.partner)[0];
        let pair = match letter.to_ascii_lowercase() {
            'k' => pairs.filter(|pair| pair.partner > pair.castler).max_by_key(column),
            'q' => pairs.filter(|pair| pair.partner < pair.castler).min_by_key(column),
            small => pairs.into_iter().find(|pair| column(pair) + u32::from('a') - 1 == u32::from(small)),
        };
        pair.map(|pair| pair.spots())
    }

    /// Those of some rights that K, Q, k and q can stand for.
    pub(super) fn lettered_rights(&self, rights: &SpotSet) -> SpotSet {
        let pairs = "KQkq".chars().filter_map(|letter| self.pair_of(letter)).filter(|pair| pair.is_subset(rights));
        pairs.fold(SpotSet::EMPTY, |all, pair| all | pair)
    }

    pub(super) fn write_rights(&self, rights: &SpotSet) -> String {
        let holds = |&letter: &char| self.pair_of(letter).is_some_and(|pair| pair.is_subset(rights));
        if rights.is_empty() { "-".to_owned() } else { "KQkq".chars().filter(holds).collect() }
    }

    pub(super) fn read_rights(&self, text: &str) -> Read<SpotSet> {
        text.chars().filter(|_| text != "-").try_fold(SpotSet::EMPTY, |rights, letter| match self.pair_of(letter) {
            Some(pair) => Ok(rights | pair),
            None if self.start.castling.is_empty() => Err(format!(
                "it has `{}` for the rights to castle, but this game has no castling: write `-`",
                excerpt(text)
            )),
            None => Err(format!("`{}` is no right to castle in this game", excerpt(&letter.to_string()))),
        })
    }

    /// The piece of this color that has just crossed a spot, if one can have, and all that it crossed.
    pub(super) fn passer_of(&self, setup: &Setup, color: usize, crossed: Spot) -> Option<(Spot, SpotSet)> {
        let (board, side) = (&self.rules.board, *self.rules.sides.get(color)?);
        let is_empty = |spot: &Spot| setup.cells[*spot].is_none();
        let passers = board.rays(crossed, Directions::ANY).filter_map(|ray| ray.iter().find(|spot| !is_empty(spot)));
        let own = passers.filter_map(|&spot| Some((spot, setup.cells[spot].filter(|it| it.color == color)?)));
        own.filter(|&(_, piece)| is_empty(&crossed) && self.piece(piece).has(Power::EnPassant)).find_map(
            |(to, piece)| {
                let starts =
                    board.rays(crossed, Directions::ANY).flat_map(|ray| ray.iter().take_while(|spot| is_empty(spot)));
                let mut ways = starts.flat_map(|&from| ways_of(self.piece(piece)).map(move |way| (from, way)));
                ways.find_map(|(from, (way, limits))| {
                    let allows = |limit: &MoveLimit| match limit {
                        MoveLimit::From(region) => region.seen_from(side).contains(from),
                        MoveLimit::Onto(region) => region.seen_from(side).contains(to),
                        MoveLimit::DownTo(_) | MoveLimit::FirstMove | MoveLimit::If(_) => true,
                    };
                    way.straight_leg().filter(|_| limits.iter().all(allows))?;
                    way.lanes(board, side, from).into_iter().find_map(|lane| {
                        let between =
                            &lane.path[..lane.path.iter().position(|&it| it == to).filter(|&it| it >= lane.first)?];
                        between.contains(&crossed).then(|| (to, between.iter().copied().collect()))
                    })
                })
            },
        )
    }

    /// The pieces that have a rule for their first move.
    pub(super) fn with_first_moves(&self, setup: &Setup) -> SpotSet {
        let has_one = |piece: Occupant| limits_of(self.piece(piece)).any(|limit| *limit == MoveLimit::FirstMove);
        (0..setup.cells.len()).filter(|&spot| setup.cells[spot].is_some_and(has_one)).collect()
    }

    /// The pieces that stand as at the start.
    pub(super) fn at_home(&self, setup: &Setup) -> SpotSet {
        let is_at_home = |&spot: &Spot| setup.cells[spot] == self.start.cells[spot] && setup.origins[spot].is_none();
        (0..setup.cells.len()).filter(|&spot| setup.cells[spot].is_some()).filter(is_at_home).collect()
    }
}

/// Its ways of moving and of covering, each with its limits.
fn ways_of(piece: &Piece) -> impl Iterator<Item = (Way, &[MoveLimit])> {
    let covers = piece.captures.iter().filter_map(|capture| match capture.method {
        Method::Cover(way) => Some((way, &capture.limits[..])),
        Method::Jump { .. } | Method::Flank(_) | Method::Touch(_) | Method::Surround | Method::Row(_) => None,
        Method::PushOff | Method::Enclose | Method::Run { .. } => None,
    });
    piece.moves.iter().map(|movement| (movement.way, &movement.limits[..])).chain(covers)
}

pub(super) fn limits_of(piece: &Piece) -> impl Iterator<Item = &MoveLimit> {
    let of_captures = piece.captures.iter().flat_map(|capture| &capture.limits);
    piece.moves.iter().flat_map(|movement| &movement.limits).chain(of_captures)
}
