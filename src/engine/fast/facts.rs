//! Tests, asked of a position.

use super::mode::Shared;
use super::position::Position;
use super::roles::Role;
use crate::board::Spot;
use crate::rules::{Fact, Test};

impl<const W: usize> Position<W> {
    /// Whether a test holds for a player, who may be the one `to_move`, and the piece on `it`.
    pub fn passes(&self, cx: Shared<'_, W>, test: &Test, role: &Role<W>, to_move: bool, it: Option<Spot>) -> bool {
        let Test { facts, any, negated } = test;
        let is_true = |fact| self.is_true(cx, fact, role, to_move, it);
        (if *any { facts.iter().any(is_true) } else { facts.iter().all(is_true) }) != *negated
    }

    fn is_true(&self, cx: Shared<'_, W>, fact: &Fact, role: &Role<W>, to_move: bool, it: Option<Spot>) -> bool {
        let side = cx.rules.sides[role.player];
        match fact {
            Fact::Has { next, measure, count } => {
                let player = if *next { self.next_after(cx, role.player) } else { role.player };
                count.admits_signed(self.value(cx, *measure, player))
            }
            Fact::Pieces { kinds, on, count } => {
                let pieces = self.only(cx, *kinds, self.occupied);
                count.admits(self.head_count(
                    cx,
                    None,
                    on.as_ref().map_or(pieces, |region| pieces & region.seen_from(side).resized()),
                ))
            }
            Fact::On(region) => it.is_some_and(|it| region.seen_from(side).contains(it)),
            Fact::NextTo { count, whose, kinds, directions } => it.is_some_and(|it| {
                let pieces = self.only(cx, *kinds, self.pieces_of(cx, role, *whose));
                let neighbors = cx.rules.board.neighbors(it, directions.seen_from(side));
                count.admits(neighbors.filter(|&spot| pieces.contains(spot)).count())
            }),
            Fact::Roll(rolls) => rolls.include(&self.ledger.roll.throw),
            Fact::PitHas { opposite, count } => it.zip(cx.rules.seeds.as_ref()).is_some_and(|(pit, seeds)| {
                count.admits(self.counts[if *opposite { seeds.opposite(pit) } else { pit }].into())
            }),
            Fact::SideIsEmpty { is_own } => {
                let (seeded, mut sides) =
                    (self.seeded(), (0..2).filter(|&it| is_own.is_none_or(|own| own == (it == role.player))));
                sides.any(|player| seeded & cx.pits.sides[player] == 0)
            }
            Fact::CanPlay(can) => self.can_play_a_card(cx, role.player) == *can,
            Fact::Deal(index) => self.deal_index() == *index as usize,
            Fact::Compared(fact, measure) => {
                self.is_true(cx, &fact.raised(self.value(cx, *measure, role.player)), role, to_move, it)
            }
            Fact::InCheck => self.is_in_check(cx, role),
            Fact::Phase(index) => usize::from(self.turn.phase) == *index,
            Fact::Turn(number) => to_move && self.tallies.turns_taken[role.player].wrapping_add(1) == *number,
        }
    }
}
