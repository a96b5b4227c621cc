//! What is hidden, and how a round is played.

use crate::board::SpotSet;
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::Piece;

impl Teller<'_> {
    pub fn cloaks(self, cloaked: &SpotSet) -> Option<String> {
        let cost = if self.rules.try_again { "you try again" } else { "that uses up your move" };
        (!cloaked.is_empty()).then(|| {
            format!(
                "A piece on {} is hidden from all but its owner. If you try a spot that a hidden piece holds, you see \
                that piece and keep yours, and {cost}.",
                self.spots(cloaked, "or")
            )
        })
    }

    pub fn rounds(self) -> String {
        "All players choose at the same time, unseen by the others, and the round counts as one turn. Where several \
        pieces arrive on one spot, the one that beats all the others stays. If none does, all leave the game."
            .into()
    }

    pub fn beats(self, piece: &Piece) -> Option<String> {
        let names = listed(piece.beats().map(|other| format!("the {}", self.rules.pieces[other].name)), "and");
        (!names.is_empty()).then(|| format!("When pieces arrive on one spot together, it beats {names}."))
    }
}
