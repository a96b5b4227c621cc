//! The symmetries that keep a rule that acts.

use super::{Symmetry, keeps_measure};
use crate::board::Shape;
use crate::rules::{Amount, Area, Deed, Effect, Reaction, Row, Selection, Target, Trigger};

impl Symmetry<'_> {
    pub(super) fn keeps_reaction(&self, reaction: &Reaction) -> bool {
        let Reaction { trigger, test, effects, kinds: _, only_for: _, in_phase: _, statement: _ } = reaction;
        let is_ordered = || {
            let is_blind = test.is_none() && effects.iter().all(is_blind_to_the_board);
            self.rules.board.shape() == Shape::Boxes && !is_blind && !self.is_identity()
        };
        let keeps_trigger = match trigger {
            Trigger::Rolling(_) | Trigger::Cards(_) | Trigger::Flip | Trigger::TurningUp => true,
            Trigger::Sowing(_) => false,
            // The two boxes of one line go by rising spot.
            Trigger::Completing | Trigger::Making(_) | Trigger::Forming(_) if is_ordered() => false,
            Trigger::Landing(region) => self.keeps_region(region),
            Trigger::Making(Row { directions, length: _, exactly: _, same_shape: _ }) => {
                self.keeps_directions(*directions)
            }
            // Several captives call a rule in the order of their spots, but with the same piece.
            Trigger::Capturing(_) | Trigger::Forming(_) | Trigger::GivingCheck | Trigger::Option(_) => true,
            Trigger::Placing | Trigger::Moving | Trigger::Passing | Trigger::Claiming => true,
            Trigger::Completing | Trigger::Start | Trigger::TurnStart | Trigger::End => true,
        };
        keeps_trigger
            && test.as_ref().is_none_or(|test| self.keeps_test(test))
            && effects.iter().all(|Deed { effect, whom: _ }| self.keeps_effect(effect))
    }

    fn keeps_effect(&self, effect: &Effect) -> bool {
        match effect {
            Effect::Roll(_) | Effect::Miss(_) | Effect::Recall | Effect::EndPhase => true,
            Effect::Cards(_) | Effect::Turn(_) => self.is_identity(),
            Effect::Choose(_) => effect.measures().into_iter().all(keeps_measure),
            Effect::Harvest(_) | Effect::SowOn | Effect::Advance { .. } => false,
            Effect::Gain(_, amount) | Effect::Lose(_, amount) | Effect::Pay(_, amount) => {
                let Amount { for_each, number: _ } = amount;
                for_each.is_none_or(keeps_measure)
            }
            Effect::LoseAll(_) | Effect::GoAgain | Effect::Skip | Effect::Reverse | Effect::Rule(_) => true,
            Effect::Move { .. } | Effect::LeaveBehind(_) | Effect::Become(_) => true,
            Effect::Take { target: Target::It, how: _ } => true,
            Effect::Place { on, kind: _ } => self.keeps_areas(on),
            Effect::Take { target: Target::One(selection) | Target::Every(selection), how: _ } => {
                let Selection { on, whose: _, kinds: _, named: _ } = selection;
                self.keeps_areas(on)
            }
            // These go by rising spot, or have a handedness.
            Effect::Fill { .. } | Effect::Push { .. } | Effect::Rotate(_) => self.is_identity(),
            Effect::GoTo(region) => {
                let mut spots = region.anyones().iter();
                spots.all(|spot| self.map[spot] == spot)
            }
        }
    }

    fn keeps_areas(&self, areas: &[Area]) -> bool {
        areas.iter().all(|area| match *area {
            Area::Region(ref region) => self.keeps_region(region),
            Area::NextToIt(directions) | Area::InLine(directions) | Area::NextToEmpty(directions) => {
                self.keeps_directions(directions)
            }
            Area::InReach => true,
            Area::InItsWay | Area::Run { ahead: _ } => self.has_plain_lines(),
            Area::Quadrant(_) => self.is_identity(),
        })
    }
}

/// Whether it does the same wherever its rule's piece stands.
fn is_blind_to_the_board(deed: &Deed) -> bool {
    match deed.effect {
        Effect::Roll(_)
        | Effect::Miss(_)
        | Effect::Harvest(_)
        | Effect::SowOn
        | Effect::Advance { .. }
        | Effect::Recall => false,
        Effect::Gain(..) | Effect::Lose(..) | Effect::Pay(..) | Effect::LoseAll(_) => true,
        Effect::GoAgain | Effect::Skip | Effect::Reverse | Effect::Rule(_) => true,
        Effect::Place { .. } | Effect::Fill { .. } | Effect::Move { .. } | Effect::Take { .. } => false,
        Effect::LeaveBehind(_) | Effect::Become(_) | Effect::GoTo(_) | Effect::Rotate(_) => false,
        Effect::Push { .. } | Effect::Cards(_) | Effect::Turn(_) | Effect::Choose(_) | Effect::EndPhase => false,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_move_half_way_round_has_no_mirror_image_for_what_lies_in_its_way() {
        let count = |place: &str| {
            let text = format!(
                "Played on squares (6); The left and right edges join\n\
                 Circle: Black starts on (1); White starts on (2); Moves 3 steps in any direction\n\
                 Rock: Belongs to nobody\n\
                 After moving, place a Rock {place}"
            );
            crate::Game::parse(&text).unwrap().rules().symmetries().len()
        };
        assert_eq!((count("anywhere"), count("in its way")), (2, 1));
    }
}
