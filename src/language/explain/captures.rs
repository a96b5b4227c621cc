//! How a piece captures, and what comes of it.

use super::Teller;
use crate::board::Directions;
use crate::language::english::counted;
use crate::rules::{Ban, Fate, Piece, Power};

impl Teller<'_> {
    pub(super) fn captures(self, piece: &Piece) -> Vec<String> {
        let mut points = self.captures_on_the_way(piece);
        points.extend(self.captures_on_arriving(piece));
        if points.is_empty() {
            return vec!["It captures nothing.".into()];
        }
        let fate = match piece.captives {
            Fate::Removed => "Its captives leave the game.",
            Fate::Converted => "Its captives stay where they are and take its color.",
            Fate::Reincarnated => "Its captives go to your reserve, in your color.",
        };
        let duty = match piece.has(Power::MustCapture) {
            true => " When it can capture, your move must be a capture.",
            false if self.rules.phases.iter().any(|phase| phase.forbids(Ban::QuietMove)) => "",
            false => " You are free to make a move that captures nothing instead.",
        };
        points.push(format!("{fate}{duty}"));
        points
    }

    fn captures_on_the_way(self, piece: &Piece) -> Vec<String> {
        let enemy = self.an_enemy();
        let covers = piece.covers().map(|way| format!("It captures by landing on {enemy} {}.", self.movement(way)));
        let jumps = [
            (piece.jumps(), "Such a jump ends the move."),
            (piece.chain_jumps(), "It must then jump on for as long as it can, unless it has become another piece."),
        ];
        let jumps = jumps.into_iter().filter(|&(directions, _)| directions != Directions::NONE);
        let jumps = jumps.map(|(directions, after)| {
            let directions = self.directions(directions);
            format!("It captures by jumping {directions} over {enemy} next to it, to the empty spot behind. {after}")
        });
        covers.chain(jumps).collect()
    }

    fn captures_on_arriving(self, piece: &Piece) -> Vec<String> {
        let mut captives = Vec::new();
        for flank in piece.flanks() {
            let run = flank
                .exactly
                .map_or("enemy pieces".into(), |count| format!("exactly {}", counted(count, "enemy piece")));
            let directions = self.directions(flank.directions);
            captives.push(format!("each unbroken run of {run} between it and another of yours, {directions}."));
        }
        if piece.touches() != Directions::NONE {
            let enemy = if self.has_own_colors() { "enemy piece" } else { "piece" };
            captives.push(format!("each {enemy} one step away {}.", self.directions(piece.touches())));
        }
        if piece.surrounds() {
            captives.push(format!(
                "each enemy group next to it that has no empty spot left next to it. It may not arrive where its own \
                group would be left with none. Spots are next to each other {}.",
                self.directions(Directions::ORTHOGONAL)
            ));
        }
        let mut points: Vec<String> =
            captives.into_iter().map(|captives| format!("Wherever it arrives, it captures {captives}")).collect();
        points.extend(piece.picks_after_row().map(|length| {
            format!(
                "When it arrives in a row of {length} or more of your pieces {}, you pick one enemy piece to capture. \
                You may pick one that stands in such a row only if all of them do.",
                self.directions(Directions::ANY)
            )
        }));
        points
    }
}
