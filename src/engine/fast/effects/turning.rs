//! Turning up the pieces that start shuffled.

use super::happenings::standing;
use super::script::Deed;
use crate::board::{Bits, Spot};
use crate::engine::agenda::{It, Occasion};
use crate::engine::fast::mode::Shared;
use crate::engine::fast::position::Position;
use crate::engine::fast::roles::Role;
use crate::engine::{Event, Move, Occupant, Stage, Step};
use crate::rules::{Shuffles, Taking, Turning};

impl<const W: usize> Position<W> {
    /// The pieces that a player could turn up as a move.
    #[inline]
    pub(in crate::engine::fast) fn flippable(&self, cx: Shared<'_, W>, role: &Role<W>) -> Bits<W> {
        cx.rules.shuffles.as_ref().map_or(Bits::EMPTY, |shuffles| self.of_kind(cx, shuffles.back) & role.open)
    }

    /// Calls the rule that turns up a piece, as the turn's own move.
    pub(super) fn begin_flip(&mut self, cx: Shared<'_, W>, role: &Role<W>, spot: Spot) {
        self.turn.note_move(role.player, Move::PASS);
        self.marks.close_en_passant();
        self.agenda.occasion = Some(Occasion::Move);
        self.break_lulls(role, |lull| lull.placements);
        let it = (standing(cx, spot, None), Some(self.kind_on(spot)));
        self.call(cx, self.script(cx).listeners.flip, role.player, it, |_, _| 1);
        self.close_batch();
    }

    /// The spot that an effect turns up next, and the pieces that Chance can make it.
    fn next_to_turn(
        &self,
        cx: Shared<'_, W>,
        shuffles: &Shuffles,
        turning: Turning,
        player: usize,
    ) -> Option<(Spot, Bits<2>)> {
        let backs = self.of_kind(cx, shuffles.back);
        let (lot, spot) = match turning {
            Turning::It => {
                (shuffles.face_down()?, self.agenda.calls.front()?.it.standing().filter(|&spot| backs.contains(spot))?)
            }
            Turning::Lot(index) => (&shuffles.lots[index], (backs & shuffles.lots[index].spots.resized()).first()?),
            Turning::Pair => return None,
        };
        let pieces = lot.pieces & self.backs.unturned;
        let own: Bits<2> = pieces.iter().filter(|&index| shuffles.pieces[index].0 == player).collect();
        let is_own = shuffles.first_is_own && lot.stays_down && pieces == lot.pieces && !own.is_empty();
        Some((spot, if is_own { own } else { pieces }))
    }

    /// The same for the effect that is waiting for Chance.
    pub(super) fn turning_due(&self, cx: Shared<'_, W>) -> Option<(Turning, Spot, Bits<2>)> {
        let (&Deed::Turn(turning), Stage::Step(Step::Chance { player, .. })) =
            (self.deed_in_hand(cx)?, self.turn.stage)
        else {
            return None;
        };
        let (spot, pieces) = self.next_to_turn(cx, cx.rules.shuffles.as_ref()?, turning, player.into())?;
        Some((turning, spot, pieces))
    }

    #[inline(never)]
    pub(super) fn turn_pieces(&mut self, cx: Shared<'_, W>, role: &Role<W>, turning: Turning) {
        let Some(shuffles) = &cx.tables.rules.shuffles else { return };
        if turning == Turning::Pair {
            return self.judge_pair(cx, role, shuffles.back);
        }
        let Some((spot, pieces)) = self.next_to_turn(cx, shuffles, turning, role.player) else { return };
        if let Some(index) = self.backs.known.iter().position(|&(known, _)| known == spot && turning == Turning::It) {
            let (_, piece) = self.backs.known.remove(index);
            self.turn_up(cx, role.player, turning, spot, piece);
        } else if !pieces.is_empty() {
            self.turn.stage = Stage::Step(Step::Chance { player: role.player as u8, chance: cx.players as u8 });
        }
    }

    /// Makes Chance's move. The other effects have yet to follow.
    pub(super) fn deal_piece(&mut self, cx: Shared<'_, W>, player: usize, index: usize) {
        let Some(((turning, spot, _), shuffles)) = self.turning_due(cx).zip(cx.rules.shuffles.as_ref()) else { return };
        let (color, piece) = shuffles.pieces[index];
        self.backs.unturned.remove(index);
        self.turn.stage = Stage::Free;
        self.turn_up(cx, player, turning, spot, Occupant { color, piece });
        self.close_effect(cx, player);
        if turning != Turning::It {
            self.turn_pieces(cx, self.role_of(cx, player), turning);
        }
    }

    fn turn_up(&mut self, cx: Shared<'_, W>, player: usize, turning: Turning, on: Spot, piece: Occupant) {
        self.take_up(cx, on);
        self.put_back(cx, piece, None, on);
        self.mark_newcomer(cx, on);
        self.report(cx, |_| Event::TurnedUp { piece, on });
        if turning == Turning::It {
            let it = (standing(cx, on, None), Some(piece.piece));
            self.call(cx, self.script(cx).listeners.turning_up, player, it, |_, _| 1);
        }
    }

    fn judge_pair(&mut self, cx: Shared<'_, W>, role: &Role<W>, back: usize) {
        let pair = self.occupied - self.of_kind(cx, back);
        let [one, other] = pair.iter().take(3).collect::<Vec<_>>()[..] else { return };
        if self.kind_on(one) == self.kind_on(other) {
            self.take_by_effect(cx, role, Taking::Capture, pair, It::default());
            return self.go_again(cx, role.player);
        }
        for on in [one, other] {
            let (piece, _) = self.take_up(cx, on);
            self.put_back(cx, Occupant { color: cx.neutral, piece: back }, None, on);
            self.backs.known.push((on, piece));
            self.report(cx, |_| Event::TurnedDown { piece, on });
        }
        self.backs.known.sort_unstable();
    }
}
