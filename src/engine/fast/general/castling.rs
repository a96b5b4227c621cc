//! The pairs of pieces that may castle.

use crate::board::{Bits, Directions, Spot};
use crate::engine::Move;
use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::position::Position;
use crate::rules::{Piece, Power, Rules};

/// One castling. Both pieces stand where they started, so their spots say whose it is.
pub(super) struct Castle<const W: usize> {
    pub from: Spot,
    pub to: Spot,
    pub partner_from: Spot,
    pub partner_to: Spot,
    pub kind: usize,
    pub partner_kind: usize,
    /// `from` and `partner_from`.
    pub pair: Bits<W>,
    pub between: Bits<W>,
    /// The spots that the piece leaves or crosses.
    pub course: Bits<W>,
}

impl<const W: usize> Castle<W> {
    pub fn all(rules: &Rules) -> Vec<Self> {
        let mut castles = Vec::new();
        for player in 0..rules.players.min(rules.colors.len()) {
            let pieces = rules.pieces_of(player);
            let may_stop =
                |piece: &Piece, spot| piece.stops_on.is_none_or(|it| it.seen_from(rules.sides[player]).contains(spot));
            for (kind, power) in
                (0..pieces.len()).flat_map(|kind| pieces[kind].powers.iter().map(move |power| (kind, power)))
            {
                let piece = &pieces[kind];
                let &Power::Castles { steps, with } = power else { continue };
                for from in piece.start[player].iter() {
                    for ray in rules.board.rays_as_drawn(from, Directions::SIDEWAYS).filter(|ray| ray.len() >= steps) {
                        let course: Vec<Spot> = [from].into_iter().chain(ray[..steps - 1].iter().copied()).collect();
                        let (to, partner_to) = (ray[steps - 1], course[steps - 1]);
                        let partners =
                            (steps - 1..ray.len()).filter(|&index| pieces[with].start[player].contains(ray[index]));
                        let allowed = may_stop(piece, to) && may_stop(&pieces[with], partner_to);
                        castles.extend(partners.filter(|_| allowed).map(|index| Self {
                            from,
                            to,
                            partner_from: ray[index],
                            partner_to,
                            kind,
                            partner_kind: with,
                            pair: [from, ray[index]].into_iter().collect(),
                            between: ray[..index].iter().copied().collect(),
                            course: course.iter().copied().collect(),
                        }));
                    }
                }
            }
        }
        castles
    }
}

impl<const W: usize> Position<W> {
    /// Whether a pair may yet castle, and has only empty spots between.
    #[inline(always)]
    pub(super) fn is_clear(&self, castle: &Castle<W>) -> bool {
        castle.pair.is_subset(&self.marks.castling) && !castle.between.intersects(&self.occupied)
    }

    /// The castling that a move is, if it is one. The linter sees to it that no other move is written alike.
    #[inline(always)]
    pub(super) fn castle_of<'a, M: Mode>(&self, cx: Context<'a, W, M>, plain: Move) -> Option<&'a Castle<W>> {
        if !plain.travels() || !self.marks.castling.contains(plain.from()) {
            return None;
        }
        let is_it =
            |castle: &&Castle<W>| (castle.from, castle.to) == (plain.from(), plain.to()) && self.is_clear(castle);
        cx.tables.general.castles.iter().find(is_it)
    }
}
