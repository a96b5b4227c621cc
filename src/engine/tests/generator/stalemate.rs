//! What causes a stalemate, and what decides it.

use super::secrets::Secrecy;
use super::{Generator, PIECES};

impl Generator {
    pub(super) fn causes_of_stalemate(&mut self) {
        // There always is a limit, so that no game takes long.
        let turns = if self.indented { self.number(1, 14) } else { self.number(10, if self.acts { 36 } else { 90 }) };
        self.add(format!("Stalemate after {turns} turns"));
        self.maybe(10, |this| format!("Stalemate after {} turns without a capture", this.number(2, 15)));
        self.maybe(15, |_| "Stalemate when all players pass");
        self.maybe(10, |_| "Repetition is allowed");
        if self.secrecy != Secrecy::Rounds {
            self.maybe(8, |_| "Stalemate when a player cannot move");
        }
        if self.secrecy != Secrecy::Cloaking {
            self.maybe(10, |this| format!("Stalemate when a position occurs {} times", this.number(2, 4)));
            for percent in [8, 3] {
                self.maybe(percent, Self::lull);
                self.maybe(percent, |this| format!("Stalemate {}", this.test_clause()));
            }
        }
    }

    fn lull(&mut self) -> String {
        let mut events = vec![self.one_of("a capture|a placement|a capture or a placement|a piece move").to_owned()];
        if let Some(piece) = self.some_piece().filter(|_| self.chance(50)) {
            events.truncate(self.random.below(2));
            events.push(format!("a {piece} move"));
        }
        format!("{} after {} turns without {}", self.one_of("Stalemate|Draw"), self.number(1, 12), events.join(" or "))
    }

    pub(super) fn outcomes(&mut self) {
        for percent in [40, 20] {
            self.maybe(percent, Self::ranking);
        }
        if self.cast.assigned {
            self.maybe(12, |this| format!("{} gets {} extra points", this.color(), this.one_of("0.5|1|2")));
        }
        self.maybe(60, |this| {
            let outcome = this.one_that_fits(&[
                (true, "Stalemate draws|Stalemate|All players win if stalemate|All players lose if stalemate"),
                (this.secrecy != Secrecy::Rounds, "Last to move wins|Last to move loses"),
            ]);
            if outcome == "Stalemate" { format!("Stalemate {}", this.wins_for()) } else { outcome.into() }
        });
    }

    /// Sometimes a measure of regions, groups or small boards.
    pub(super) fn measure_of_places(&mut self) -> Option<String> {
        match self.random.below(12) {
            0..=5 if self.layout.has_claims => Some("boards".into()),
            _ if !self.cast.assigned => None,
            4..=6 if self.has_said("Finishes") => Some("finished pieces".into()),
            0 => Some(format!("pieces on {}", self.region())),
            1 => Some(format!("{} on {}", self.some_piece()?, self.region())),
            2 | 3 => {
                Some(format!("{}{}", self.one_of("groups|pieces in one group"), self.one_of("| (diagonals count)")))
            }
            _ => None,
        }
    }

    fn ranking(&mut self) -> String {
        if self.cast.assigned && self.chance(5) {
            return format!("Largest group {}", self.one_of("wins|loses|wins (diagonals count)"));
        }
        let counter = self.counter();
        let measure = self.one_that_fits(&[
            (true, "captures"),
            (counter.is_some(), counter.unwrap_or_default()),
            (
                self.cast.assigned,
                "pieces|area|same-color-in-a-row|1-same-color-in-a-row|2-same-color-in-a-row|3-same-color-in-a-row",
            ),
            (self.cast.assigned, PIECES[self.pieces - 1]),
        ]);
        let measure = self.measure_of_places().unwrap_or(measure.into());
        format!("{} {measure} {}", self.one_of("Most|Most|Least|Fewest"), self.one_of("wins|loses"))
    }
}
