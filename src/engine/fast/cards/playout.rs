//! The runs of a playout in which no rule can act: the cards that are dealt round, and all but the last of a trick.
//!
//! They draw the same numbers and leave the same history as single moves do, and never touch the agenda.

use crate::engine::fast::mode::{Context, Mode};
use crate::engine::fast::position::Position;
use crate::engine::{Entry, Move, Random, Stage, Step};
use crate::rules::{Card, CardEffect, DealTo, HowMany, PlayedTo};

impl<const W: usize> Position<W> {
    /// Makes up to `limit` such moves at random, and returns how many.
    #[inline(always)]
    pub(in crate::engine::fast) fn play_cards<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        random: &mut Random,
        limit: u64,
    ) -> u64 {
        match self.turn.stage {
            Stage::Step(Step::Chance { player, chance }) => self.deal_round(cx, (player.into(), chance), random, limit),
            Stage::Free => self.fill_trick(cx, random, limit),
            _ => 0,
        }
    }

    /// It leaves the last card of the effect, and that of the deck.
    #[inline(always)]
    fn deal_round<M: Mode>(
        &mut self,
        cx: Context<'_, W, M>,
        (mut player, chance): (usize, u8),
        random: &mut Random,
        limit: u64,
    ) -> u64 {
        let Some(&CardEffect::Deal(to @ DealTo::EveryHand { .. }, HowMany::Amount(_) | HowMany::ByDeal(_))) =
            self.card_effect(cx.shared())
        else {
            return 0;
        };
        let (Some(seating), Some(cards)) = (self.seating(cx.shared()), self.cards.as_deref_mut()) else { return 0 };
        let count = limit.min(cards.layout.deck.len().min(cards.layout.owed.into()).saturating_sub(1) as u64);
        for _ in 0..count {
            let card = cx.draw_spot(&cards.layout.deck, random) as Card;
            cards.history.entries.push(Entry::Made { seat: chance, chosen: Move::deal(card) });
            cards.layout.owed -= 1;
            cards.deal(seating, to, player, card);
            cards.restock_hands(seating);
            player = seating.round_from(player + 1, seating.present).next().unwrap_or(player);
        }
        self.turn.stage = Stage::Step(Step::Chance { player: player as u8, chance });
        count
    }

    #[inline(always)]
    fn fill_trick<M: Mode>(&mut self, cx: Context<'_, W, M>, random: &mut Random, limit: u64) -> u64 {
        let (shared, mut made) = (cx.shared(), 0);
        let Some(seating) = self.seating(shared) else { return 0 };
        let is_quiet = seating.play.goes_to == Some(PlayedTo::Tricks)
            && cx.goals[usize::from(self.turn.phase)].is_empty()
            && !(self.acts_on_plays(shared) || cx.rules.dice.each_is_a_move);
        while is_quiet && made < limit && self.turn.stage == Stage::Free {
            let role = self.role(cx);
            let has_only_cards = self.has_only_plain_cards(shared, role, seating.play);
            let Some(cards) = self.cards.as_deref_mut().filter(|_| has_only_cards) else { break };
            if cards.completes_trick(seating, role.player) {
                break;
            }
            let playable = cards.playable(seating.rules, seating.play, role.player);
            if playable.is_empty() {
                break;
            }
            let card = cx.draw_spot(&playable, random) as Card;
            cards.history.entries.push(Entry::Made { seat: role.player as u8, chosen: Move::of_card(card, None) });
            cards.play(seating, role.player, card, None);
            cards.restock_hands(seating);
            self.turn.note_move(role.player, Move::PASS);
            (self.turn.disturbed, self.turn.counts_changed) = (false, false);
            self.count_move(cx, role);
            made += 1;
            // After that the phase or the seating may be another.
            if self.catch_up(shared) {
                break;
            }
        }
        made
    }
}
