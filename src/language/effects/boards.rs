//! The events that need boxes or small boards, and what cannot happen on boxes.

use super::deeds::Effect;
use super::events::{Event, Happening};
use super::syntax::Reaction;
use crate::language::ast::Spanned;
use crate::language::checker::Checker;
use crate::rules::Taking;

impl Checker<'_> {
    pub(super) fn refuse_on_this_board(self, reaction: &Reaction) {
        let is_on_boxes = self.is_on_boxes();
        for &Spanned { value: Event { ref pieces, ref what }, span } in reaction.occasion.events() {
            let fits_boxes = match what {
                Happening::Claiming => {
                    self.require_claims(span);
                    continue;
                }
                Happening::Completing if !is_on_boxes => {
                    self.geometry.refuse(span, "this board has no boxes", "write `Played on boxes (3,3)`");
                    continue;
                }
                Happening::Placing | Happening::Moving | Happening::Passing => pieces.is_empty(),
                Happening::Completing | Happening::Making(_) | Happening::Forming(_) => true,
                Happening::Landing(_) | Happening::Capturing { .. } | Happening::GivingCheck => false,
            };
            if is_on_boxes && !fits_boxes {
                let help =
                    "write `After each move`, or `After completing a box` with a test such as `if it is on the center`";
                self.geometry.refuse(span, "this does not happen where a move draws a line", help);
            }
        }
        for deed in reaction.deeds.iter().filter(|deed| is_on_boxes && upsets_boxes(&deed.value.effect)) {
            let help = "boxes can only change hands, as in `convert every enemy piece next to it`";
            self.geometry.refuse(
                deed.span,
                "lines and boxes come from the players' moves, and stay where they are",
                help,
            );
        }
    }
}

fn upsets_boxes(effect: &Effect) -> bool {
    match effect {
        Effect::Change(..) | Effect::LoseAll(_) | Effect::GoAgain | Effect::Skip | Effect::Reverse => false,
        Effect::Rule(_) | Effect::Take(Taking::Convert, _) => false,
        Effect::Take(Taking::Remove | Taking::Capture, _) | Effect::Place { .. } | Effect::LeaveBehind(_) => true,
        Effect::Move(_) | Effect::Become(_) | Effect::GoTo(_) | Effect::Push(..) | Effect::Rotate(_) => true,
    }
}
