//! Check, castling and en passant.

use crate::language::english::{counted, with_article};
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::Power;

impl Teller<'_> {
    pub fn royal(self) -> String {
        "It is royal: you are in check while an enemy could capture it, and no move may leave you in check.".into()
    }

    pub fn castles(self, steps: usize, with: usize) -> String {
        let partner = &self.rules.pieces[with].name;
        let landing = if steps == 1 { "the spot that it left" } else { "the last spot that it crossed" };
        let check = match self.rules.every_piece().any(|piece| piece.has(Power::Royal)) {
            true => " You may not castle out of, through or into check.",
            false => "",
        };
        format!(
            "It may castle with {} of yours in its row, if neither has moved and the spots between are empty: it goes {} \
            toward that {partner}, which lands on {landing}.{check}",
            with_article(partner),
            counted(steps, "step"),
        )
    }

    pub fn en_passant(self) -> String {
        let passers = self.rules.pieces.iter().filter(|piece| piece.has(Power::EnPassant));
        format!(
            "Right after an enemy {} has gone 2 or more steps in a straight line, it may capture that piece en passant, \
            as if it had stopped on a spot that it crossed.",
            listed(passers.map(|piece| &piece.name), "or")
        )
    }
}
