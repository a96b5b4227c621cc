//! What a written effect says of itself.

use super::Mention;
use super::deeds::{Amount, Effect, Target};
use super::places::Area;
use crate::language::ast::{Name, Spanned};
use crate::language::cards::CardDeed;
use crate::language::facts::TestClause;
use crate::language::regions::Item;
use crate::rules::Taking;

impl Effect {
    /// The words that say where it acts.
    pub fn place(&self) -> &[Spanned<Area>] {
        match self {
            Self::Place { on, .. } => on,
            Self::Take(_, Target::One(selection) | Target::Every(selection)) | Self::Push(selection, _) => {
                &selection.on
            }
            _ => &[],
        }
    }

    /// The items of every region in it.
    pub fn items(&self) -> Vec<&Spanned<Item>> {
        match self {
            Self::Change(_, Amount::ForEach(_, measure) | Amount::Measure(measure), _)
            | Self::Advance { amount: Amount::ForEach(_, measure) | Amount::Measure(measure), .. } => {
                measure.value.items()
            }
            Self::GoTo(region) => region.items(),
            Self::Cards(deed) => deed.items(),
            Self::Choose { most: Amount::Measure(measure), .. } => measure.value.items(),
            Self::Rotate(blocks) => blocks.iter().collect(),
            _ => self.place().iter().flat_map(|area| area.value.items()).collect(),
        }
    }

    /// The test that ends it.
    pub fn test(&self) -> Option<&TestClause> {
        if let Self::Cards(CardDeed::DrawUntil(_, test)) = self { Some(test) } else { None }
    }

    /// The counter that it changes.
    pub fn counter(&self) -> Option<Mention<'_>> {
        match self {
            Self::Change(_, amount, name) => {
                Some(Mention { name, is_one: matches!(amount, Amount::Number(1) | Amount::ForEach(1, _)) })
            }
            Self::LoseAll(name) | Self::Choose { counter: name, .. } => Some(Mention { name, is_one: false }),
            _ => None,
        }
    }

    /// Whether it needs a piece for `it` to be.
    pub fn depends_on_it(&self) -> bool {
        match self {
            Self::LeaveBehind(_) | Self::Become(_) | Self::GoTo(_) | Self::Push(..) | Self::Advance { .. } => true,
            Self::Move(Target::It) | Self::Take(_, Target::It) => true,
            Self::Cards(_) => self.test().iter().flat_map(|test| &test.facts).any(|fact| fact.value.is_about_it()),
            _ => self.place().iter().any(|area| area.value.depends_on_it()),
        }
    }

    /// Whether the player chooses a piece or a spot for one, which is `it` in a rule that had none.
    pub fn chooses_a_piece(&self) -> bool {
        matches!(self, Self::Place { on_every_spot: false, .. } | Self::Move(_) | Self::Take(_, Target::One(_)))
    }

    /// Whether the piece that is chosen for it is of this kind.
    pub fn chooses(&self, kind: &Name) -> bool {
        match self {
            Self::Place { piece, on_every_spot: false, on: _ } => piece.as_ref() == Some(kind),
            Self::Move(Target::One(chosen)) | Self::Take(_, Target::One(chosen)) => {
                chosen.kinds == std::slice::from_ref(kind)
            }
            _ => false,
        }
    }

    /// Whether it does anything to a piece, or puts one down.
    pub fn touches_pieces(&self) -> bool {
        match self {
            Self::Change(..) | Self::LoseAll(_) | Self::GoAgain | Self::Skip | Self::Reverse | Self::Rule(_) => false,
            Self::Roll(_)
            | Self::Miss(_)
            | Self::Harvest(_)
            | Self::SowOn
            | Self::Cards(_)
            | Self::Choose { .. }
            | Self::EndPhase => false,
            Self::Take(..) | Self::Place { .. } | Self::LeaveBehind(_) | Self::Move(_) | Self::Become(_) => true,
            Self::GoTo(_) | Self::Push(..) | Self::Rotate(_) | Self::Advance { .. } => true,
        }
    }

    pub fn is_a_choice(&self) -> bool {
        self.chooses_a_piece() || matches!(self, Self::Rotate(_))
    }

    /// Why it cannot happen on stacks.
    pub fn upsets_stacks(&self) -> Option<&'static str> {
        match self {
            Self::Change(..) | Self::LoseAll(_) | Self::GoAgain | Self::Skip | Self::Reverse | Self::Rule(_) => None,
            Self::Roll(_)
            | Self::Miss(_)
            | Self::Harvest(_)
            | Self::SowOn
            | Self::Cards(_)
            | Self::Choose { .. }
            | Self::EndPhase => None,
            Self::Place { .. } | Self::Become(_) | Self::Take(Taking::Convert, _) => None,
            Self::Take(Taking::Remove | Taking::Capture, _) => {
                Some("a piece that is taken would leave those above it in mid-air, though it may be converted")
            }
            Self::LeaveBehind(_)
            | Self::Move(_)
            | Self::GoTo(_)
            | Self::Push(..)
            | Self::Rotate(_)
            | Self::Advance { .. } => Some("pieces on stacks stay where they land"),
        }
    }
}
