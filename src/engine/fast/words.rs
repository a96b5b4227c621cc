//! The moves that touch no piece: a pass, a swap, an offer of a draw and its answers.

use super::mode::{Shared, feature};
use super::position::Position;
use crate::engine::turn::Stage;
use crate::engine::{Ending, Move, MoveKind, Outcome, Stalemate, Step};

impl<const W: usize> Position<W> {
    #[inline(never)]
    pub fn perform_word(&mut self, cx: Shared<'_, W>, chosen: Move) {
        let role = self.role(cx);
        match chosen.kind() {
            MoveKind::Pass => self.pass(cx),
            MoveKind::Swap => {
                self.turn.swapped = true;
                self.turn.passes = 0;
                if cx.uses(feature::TURN_COUNTS) {
                    // The color has yet to have its first turn.
                    self.tallies.turns_taken[role.player] = u32::MAX;
                }
                // The second color is still to move, and the first seat now has it.
                self.end_turn(cx, role, self.turn.player);
            }
            MoveKind::Offer | MoveKind::Agree => {
                self.turn.begun = true;
                self.ask_next(cx);
            }
            MoveKind::Refuse => self.turn.stage = Stage::Free,
            MoveKind::Place
            | MoveKind::Travel
            | MoveKind::Pick
            | MoveKind::Stop
            | MoveKind::Rotate
            | MoveKind::Option => {
                unreachable!("these are parts of a move of a piece")
            }
        }
    }

    fn pass(&mut self, cx: Shared<'_, W>) {
        let role = self.role(cx);
        if role.remembers_passes {
            self.remember(cx, Move::PASS.code().into());
        }
        self.turn.passes = self.turn.passes.saturating_add(1);
        if role.passes_for_stalemate.is_some_and(|passes| self.turn.passes >= passes) {
            self.turn.looming = Some(Stalemate::AllPassed);
        }
        self.marks.close_en_passant();
        if !self.judge_unmoved(cx) {
            self.close_move(cx, role, false);
            self.end_turn(cx, role, role.next);
        }
    }

    /// Puts an offer of a draw to the next player, or draws the game if all have agreed.
    fn ask_next(&mut self, cx: Shared<'_, W>) {
        let next = self.turn.actor().map_or(0, |last| (last + 1) % (cx.players - usize::from(cx.rules.chaos)));
        if next == usize::from(self.turn.player) {
            self.end(Outcome::draw(cx.players), Ending::Agreement);
        } else {
            self.turn.stage = Stage::Step(Step::Answer { player: next as u8 });
        }
    }
}
