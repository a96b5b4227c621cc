//! What effects do to the pieces.

use super::happenings::standing;
use super::script::{Block, Selection};
use crate::board::{Bits, Spot};
use crate::engine::agenda::{It, Presence};
use crate::engine::fast::generate::lowest_of_each_stack;
use crate::engine::fast::mode::{Shared, feature};
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Event, Move, Occupant};
use crate::rules::{Fate, Taking};

impl<const W: usize> Position<W> {
    /// The placement on spot 0 of the piece that an effect of this player would put down, if there is one left.
    #[inline(always)]
    pub(super) fn supply(&self, cx: Shared<'_, W>, player: usize, kind: usize) -> Option<Move> {
        let color = match cx.traits.effects.neutral_kinds.contains(kind) {
            true => cx.neutral,
            false => cx.colors_of(player).find(|&color| self.reserves[kind][color] > 0)?,
        };
        Some(Move::place(color, kind, 0))
    }

    /// The spots on which an effect of this role's player may put a piece of some color and kind.
    #[inline(always)]
    pub(super) fn room_for(&self, cx: Shared<'_, W>, role: &Role<W>, color: usize, kind: usize) -> Bits<W> {
        let allowed = role.open & self.keeper(cx, role, color).army.stops_on(kind);
        let spots = if cx.uses(feature::SHARING) {
            allowed & self.room(cx, color)
        } else {
            role.resting_spots(self.occupied, allowed)
        };
        match role.uneven_stacks {
            Some(stacks) => spots & lowest_of_each_stack(&cx.rules.board, role.open - self.occupied, stacks),
            None if cx.rules.claiming.row.is_some() => spots - self.claimed_spots(cx),
            None => spots,
        }
    }

    /// Puts a piece on an empty spot, and returns it.
    #[inline(always)]
    pub(super) fn put_down(&mut self, cx: Shared<'_, W>, role: &Role<W>, placement: Move) -> It {
        let (color, kind, on) = (placement.color(), placement.piece(), placement.to());
        self.report(cx, |_| Event::of_arrival(placement));
        if color != cx.neutral {
            self.draw(placement);
        }
        self.put(cx, color, kind, on);
        self.mark_newcomer(cx, on);
        self.break_lulls_by(role, placement);
        self.note_count_changed(cx);
        self.touch(Bits::EMPTY);
        let it = standing(cx, on, None);
        self.note_landing(cx, role.player, (it, kind), on);
        it
    }

    /// Puts a piece on each of some spots that has room, while there are any.
    #[inline(never)]
    pub(super) fn fill(&mut self, cx: Shared<'_, W>, role: &Role<W>, kind: usize, spots: Bits<W>) {
        let Some(first) = self.supply(cx, role.player, kind) else { return };
        let mut filled = Bits::<W>::EMPTY;
        for spot in (spots & self.room_for(cx, role, first.color(), kind)).iter() {
            let Some(placement) = self.supply(cx, role.player, kind) else { break };
            self.put_down(cx, role, placement.placed_on(spot));
            filled.insert(spot);
        }
        filled.iter().for_each(|spot| self.note_figures(cx, role.player, standing(cx, spot, None)));
    }

    /// A piece has come or gone, so that as a rule no earlier position can return.
    #[inline(always)]
    fn note_count_changed(&mut self, cx: Shared<'_, W>) {
        if cx.traits.placing_is_final {
            self.moves_seen.clear();
        }
    }

    /// Keeps en passant true to a board on which an effect has put something down, or has got at the pieces of some spots.
    #[inline(always)]
    pub(in crate::engine::fast) fn touch(&mut self, spots: Bits<W>) {
        if !self.marks.crossed.is_empty() {
            self.marks.crossed -= self.occupied;
            if self.marks.crossed.is_empty() || spots.contains(self.marks.passer.into()) {
                self.marks.close_en_passant();
            }
        }
    }

    pub(super) fn selected(
        &self,
        cx: Shared<'_, W>,
        role: &Role<W>,
        how: Taking,
        of: &Selection<W>,
        it: It,
    ) -> Bits<W> {
        let pieces = self.pieces_of(cx, role, of.whose);
        self.takeable(cx, role, how, self.only(cx, of.kinds, pieces) & self.spots_of(cx, role, &of.on, it))
    }

    /// Those of some pieces that can be taken in this way.
    pub(super) fn takeable(&self, cx: Shared<'_, W>, role: &Role<W>, how: Taking, pieces: Bits<W>) -> Bits<W> {
        match how {
            Taking::Remove => pieces,
            Taking::Capture => pieces - self.sheltered(cx),
            Taking::Convert => pieces & (self.owned(cx) - self.own(cx, role.player)),
        }
    }

    #[inline(never)]
    pub(super) fn take_by_effect(&mut self, cx: Shared<'_, W>, role: &Role<W>, how: Taking, targets: Bits<W>, it: It) {
        if targets.is_empty() {
            return;
        }
        match how {
            Taking::Capture => {
                let captor = (it.presence != Presence::Lacking).then(|| self.piece_of(cx, it));
                let fate = captor.map_or(Fate::Removed, |(_, kind)| cx.rules.pieces_of(role.player)[kind].captives);
                self.note_captured(cx, role.player, (it, captor.map(|(_, kind)| kind)), targets, fate);
                self.seize_as(cx, role, targets, fate, captor.map_or(0, |(color, _)| color));
            }
            Taking::Remove => {
                self.lose(cx, targets);
                for on in targets.iter() {
                    let (piece, _) = self.take_up(cx, on);
                    self.report(cx, |_| Event::Removed { piece, on });
                }
                self.note_count_changed(cx);
            }
            Taking::Convert => {
                for on in targets.iter() {
                    let ((piece, origin), color) = (self.take_up(cx, on), role.player);
                    self.report(cx, |_| Event::Converted { piece, on, color });
                    self.put_back(cx, Occupant { color, ..piece }, origin, on);
                }
            }
        }
        self.touch(targets);
    }

    /// Lifts a piece, and returns it with the kind that it first was.
    pub(in crate::engine::fast) fn take_up(&mut self, cx: Shared<'_, W>, spot: Spot) -> (Occupant, Option<usize>) {
        let (piece, origin) = (self.occupant(cx, spot), self.unmark(cx, spot));
        self.lift(cx, piece.color, piece.piece, spot);
        (piece, origin)
    }

    pub(in crate::engine::fast) fn put_back(
        &mut self,
        cx: Shared<'_, W>,
        piece: Occupant,
        origin: Option<usize>,
        spot: Spot,
    ) {
        self.put(cx, piece.color, piece.piece, spot);
        self.marks.set_origin(spot, origin);
    }

    #[inline(never)]
    pub(super) fn transform(&mut self, cx: Shared<'_, W>, on: Spot, into: usize) {
        let (kind, neutral) = (self.kind_on(on), cx.traits.effects.neutral_kinds);
        if kind == into || neutral.contains(kind) != neutral.contains(into) {
            return;
        }
        let (piece, origin) = self.take_up(cx, on);
        self.report(cx, |_| Event::Became { piece, into, on });
        let origin = Some(origin.unwrap_or(kind)).filter(|&origin| origin != into && cx.general.keeps_origins);
        self.put_back(cx, Occupant { piece: into, ..piece }, origin, on);
        self.touch(Bits::single(on));
    }

    /// Sends the piece on a spot to the first of some others that has room.
    #[inline(never)]
    pub(super) fn send(&mut self, cx: Shared<'_, W>, role: &Role<W>, from: Spot, spots: Bits<W>) {
        let Occupant { color, piece } = self.occupant(cx, from);
        let Some(to) = ((spots - Bits::single(from)) & self.room_for(cx, role, color, piece)).first() else { return };
        let (piece, origin) = self.take_up(cx, from);
        self.report(cx, |_| Event::Moved { piece, from, to });
        self.put_back(cx, piece, origin, to);
        self.touch(Bits::single(from));
        let it = self.follow(cx, from, to);
        self.note_landing(cx, role.player, (it, piece.piece), to);
        self.note_figures(cx, role.player, it);
    }

    #[inline(never)]
    pub(super) fn rotate(&mut self, cx: Shared<'_, W>, role: &Role<W>, block: &Block<W>, right: bool) {
        self.report(cx, |_| Event::Turned { corner: block.corner, side: block.side, right });
        let turned = |from: Spot, to: Spot| It { came_from: None, ..standing(cx, to, Some(from)) };
        let (pieces, mut lifted) = (block.turning & self.occupied, Vec::with_capacity(block.images.len()));
        for &(from, images) in block.images.iter().filter(|&&(from, _)| pieces.contains(from)) {
            lifted.push((images[usize::from(right)], from, self.take_up(cx, from)));
        }
        for it in self.its() {
            if let Some(&(to, from, _)) = lifted.iter().find(|&&(_, from, _)| it.standing() == Some(from)) {
                *it = turned(from, to);
            }
        }
        if self.script(cx).listeners.landing != 0 {
            lifted.sort_unstable_by_key(|&(to, ..)| to);
        }
        for (to, from, (piece, origin)) in lifted {
            self.put_back(cx, piece, origin, to);
            self.note_landing(cx, role.player, (turned(from, to), piece.piece), to);
        }
        self.touch(pieces);
    }
}
