//! The moves that touch no piece: a pass, a swap, an offer of a draw and its answers.

use super::mode::{Shared, feature};
use super::position::Position;
use super::roles::Role;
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
            | MoveKind::Roll
            | MoveKind::Sow
            | MoveKind::Take
            | MoveKind::Finish
            | MoveKind::Deal
            | MoveKind::Card
            | MoveKind::Choose
            | MoveKind::Bet
            | MoveKind::Flip
            | MoveKind::DealPiece
            | MoveKind::Option => {
                unreachable!("these are parts of a move of a piece, or have effects")
            }
        }
    }

    fn pass(&mut self, cx: Shared<'_, W>) {
        let role = self.role(cx);
        self.note_pass(cx, role);
        if !self.judge_unmoved(cx) {
            self.close_move(cx, role, false);
            self.end_turn(cx, role, role.next);
        }
    }

    #[inline(always)]
    pub fn note_pass(&mut self, cx: Shared<'_, W>, role: &Role<W>) {
        if role.remembers_passes {
            self.remember(cx, Move::PASS.code().into());
        }
        self.turn.passes = self.turn.passes.saturating_add(1);
        let is_last = |passes| match cx.traits.effects.reorders {
            true => self.all_have_passed(cx, role.player),
            false => self.turn.passes >= passes,
        };
        if role.passes_for_stalemate.is_some_and(is_last) {
            self.turn.looming = Some(Stalemate::AllPassed);
        }
        self.marks.close_en_passant();
    }

    /// Puts an offer of a draw to the next player, or draws the game if all have agreed.
    fn ask_next(&mut self, cx: Shared<'_, W>) {
        let (people, last) = (cx.players - usize::from(cx.rules.chaos), self.turn.actor().unwrap_or(0));
        let next = (1..=people).map(|step| (last + step) % people).find(|&it| !self.ledger.is_out(it)).unwrap_or(last);
        if next == usize::from(self.turn.player) {
            self.end(Outcome::draw(cx.players), Ending::Agreement);
        } else {
            self.turn.stage = Stage::Step(Step::Answer { player: next as u8 });
        }
    }
}
