//! What a rule that acts comes to without a piece.

use super::EffectSentence;
use super::deeds::{Amount, Change, Effect, Target};
use super::events::{Happening, Occasion};
use super::places::{Area, Selection};
use super::syntax::Reaction;
use crate::language::ast::Name;
use crate::language::cards::CardDeed;
use crate::language::regions::Item;
use crate::language::variants::{Loss, in_measure, in_test, shorten};

impl EffectSentence {
    pub fn lose(&mut self, piece: &Name) -> Loss {
        match self {
            Self::Acts(reaction) => reaction.lose(piece),
            Self::Forbids(test) => in_test(test, piece),
            Self::PlayedFor { fewest: _, measure } | Self::BarredSum(_, measure) => {
                in_measure(&mut measure.value, piece)
            }
            Self::Costs(_) | Self::StartsWith { .. } | Self::CheckAfterEffects | Self::OutLosePieces => Loss::None,
        }
    }
}

impl Reaction {
    fn lose(&mut self, piece: &Name) -> Loss {
        let mut loss = self.test.as_mut().map_or(Loss::None, |test| in_test(test, piece));
        let mut keeps = |part: Loss| {
            loss = loss.max(part.min(Loss::Mention));
            part <= Loss::Mention
        };
        let mut has_occasion = true;
        if let Occasion::After(events) = &mut self.occasion {
            events.retain_mut(|event| {
                let victims = if let Happening::Capturing { victims: prey, .. } = &mut event.value.what {
                    prey
                } else {
                    &mut Vec::new()
                };
                keeps(shorten(victims, piece, Loss::Rule).max(shorten(&mut event.value.pieces, piece, Loss::Rule)))
            });
            has_occasion = !events.is_empty();
        }
        let count = self.deeds.len();
        let had_a_choice = self.effects().any(Effect::chooses_a_piece);
        self.deeds.retain_mut(|deed| keeps(deed.value.effect.lose(piece)));
        // Nobody should pay for what they no longer get.
        let pays = self.effects().any(|effect| matches!(effect, Effect::Change(Change::Pay, ..)));
        let has_lost_it = had_a_choice && !self.occasion.has_a_piece() && self.effects().any(Effect::depends_on_it);
        let is_spoiled = self.deeds.len() < count && (pays || has_lost_it || self.deeds.is_empty());
        if is_spoiled || !has_occasion { Loss::Rule } else { loss }
    }
}

impl Effect {
    /// Here [`Loss::Rule`] is that of the effect.
    fn lose(&mut self, piece: &Name) -> Loss {
        match self {
            Self::Place { piece: Some(name), .. } | Self::LeaveBehind(Some(name)) | Self::Become(name)
                if name == piece =>
            {
                Loss::Rule
            }
            Self::Change(_, Amount::ForEach(_, measure) | Amount::Measure(measure), _)
            | Self::Advance { amount: Amount::ForEach(_, measure) | Amount::Measure(measure), .. } => {
                in_measure(&mut measure.value, piece)
            }
            Self::Move(Target::One(chosen)) | Self::Take(_, Target::One(chosen) | Target::Every(chosen)) => {
                chosen.lose(piece)
            }
            Self::Choose { most: Amount::Measure(measure), .. } => in_measure(&mut measure.value, piece),
            Self::Cards(CardDeed::DrawUntil(_, test)) => in_test(test, piece),
            Self::Cards(CardDeed::Draw(_, count) | CardDeed::Give(_, count)) => {
                count.1.as_mut().map_or(Loss::None, |it| in_measure(&mut it.value, piece))
            }
            Self::Push(every, falls) => every.lose(piece).max(shorten(&mut falls.into, piece, Loss::Mention)),
            _ => Loss::None,
        }
    }
}

impl Selection {
    fn lose(&mut self, piece: &Name) -> Loss {
        let before = self.on.clone();
        self.on.retain_mut(|area| {
            let Area::Except(items) = &mut area.value else { return true };
            items.retain(|item| !matches!(&item.value, Item::Named(name) if name == piece));
            !items.is_empty()
        });
        shorten(&mut self.kinds, piece, Loss::Rule).max(if self.on == before { Loss::None } else { Loss::Mention })
    }
}
