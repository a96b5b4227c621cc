//! Which pieces start shuffled, and how they are turned up.

use crate::language::explain::Teller;
use crate::rules::{Lot, Region, Shuffles};

impl Teller<'_> {
    pub fn shuffles(self, shuffles: &Shuffles) -> Vec<String> {
        let tell = |lot: &Lot| {
            let down = if lot.stays_down {
                ", and lie face down. Until it is turned up, such a piece belongs to nobody and cannot be captured"
            } else {
                ""
            };
            format!(
                "The pieces that start on {} are shuffled among those spots{down}.",
                self.region(&Region::fixed(lot.spots), "and")
            )
        };
        shuffles.lots.iter().map(tell).collect()
    }

    pub fn flips(self) -> Vec<String> {
        let Some(Shuffles { first_is_own, in_pairs, back: _, pieces: _, lots: _ }) =
            self.rules.shuffles.as_ref().filter(|it| it.face_down().is_some())
        else {
            return Vec::new();
        };
        let flip = match in_pairs {
            true => {
                "You turn up two pieces, one after the other. If they are of one kind you capture both and go again, and otherwise they are turned back."
            }
            false => "You may instead turn up a piece that is face down.",
        };
        let own = first_is_own.then_some("The first piece that is turned up belongs to whoever turns it.");
        [flip].into_iter().chain(own).map(str::to_owned).collect()
    }
}
