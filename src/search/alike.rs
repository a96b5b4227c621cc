//! The moves of Chance that no rule can tell apart, of which a search needs to follow only one.

use crate::engine::{Move, MoveKind};
use crate::rules::{CardEffect, CardRules, Effect, Rules};

pub(super) struct Alike {
    /// By card and by shuffled piece, the first that is like it. Cards that all differ are not listed.
    cards: Vec<usize>,
    pieces: Vec<usize>,
}

impl Alike {
    pub fn of(rules: &Rules) -> Self {
        let cards = rules.cards.as_ref().filter(|cards| only_adds_up(rules, cards));
        Self {
            cards: cards.map_or(Vec::new(), |cards| firsts(&cards.worths)),
            pieces: rules.shuffles.as_ref().map_or(Vec::new(), |shuffles| firsts(&shuffles.pieces)),
        }
    }

    /// The place of the first of some other moves of its position that comes to the same as this one.
    #[inline]
    pub fn first_twin(&self, chosen: Move, others: &[Move]) -> Option<usize> {
        let class = self.class(chosen)?;
        others.iter().position(|&other| self.class(other) == Some(class))
    }

    #[inline]
    fn class(&self, chosen: Move) -> Option<usize> {
        match chosen.kind() {
            MoveKind::Deal => self.cards.get(usize::from(chosen.card())).copied(),
            MoveKind::DealPiece => self.pieces.get(chosen.value() as usize).copied(),
            _ => None,
        }
    }
}

fn firsts<T: PartialEq>(items: &[T]) -> Vec<usize> {
    items.iter().filter_map(|item| items.iter().position(|other| other == item)).collect()
}

/// Whether cards are only counted and their worths added, so that ranks and suits mean nothing.
fn only_adds_up(rules: &Rules, cards: &CardRules) -> bool {
    let is_blind = |effect: &CardEffect| match effect {
        CardEffect::Deal(..) | CardEffect::Give(..) | CardEffect::ClearTable => true,
        CardEffect::Ante(_) | CardEffect::Blinds(_) => true,
        CardEffect::DealSuits | CardEffect::Showdown => false,
    };
    let mut deeds = rules.reactions().flat_map(|reaction| &reaction.effects);
    cards.phases.iter().all(|play| play.goes_to.is_none() && play.opener.is_none())
        && deeds.all(|deed| if let Effect::Cards(effect) = &deed.effect { is_blind(effect) } else { true })
}
