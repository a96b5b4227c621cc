//! Heaps and pits, and what a move does on them.

use super::words::numbers_in_words;
use crate::language::english::{counted, with_article, words_if};
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{Harvest, LastSeed, Numbers, SeedMoves, Sowing};

impl Teller<'_> {
    pub fn numbers(self, numbers: &Numbers) -> String {
        numbers_in_words(numbers)
    }

    /// The board.
    pub fn seeds(self) -> Vec<String> {
        let Some(seeds) = &self.rules.seeds else { return Vec::new() };
        match (&seeds.moves, &seeds.start[..]) {
            (SeedMoves::Take(_), [only]) => vec![format!("One heap of {only}.")],
            (SeedMoves::Take(_), heaps) => {
                vec![format!(
                    "Heaps of {}. They are numbered from 1 at the left.",
                    listed(heaps.iter().map(u16::to_string), "and")
                )]
            }
            (SeedMoves::Sow(_), pits) => vec![
                format!(
                    "Two rows of {}, with {} in each. A pit is (x,y), counted from 1: x from the left and y from the bottom.",
                    counted(seeds.side_length(), "pit"),
                    counted(pits[0], "seed")
                ),
                format!("Row 1 is the side of {}, and row 2 that of {}.", self.player(0), self.player(1)),
            ],
        }
    }

    /// What a turn is, in a game without pieces.
    pub fn seed_moves(self, moves_per_turn: u32) -> Vec<String> {
        let mut points = Vec::from_iter((moves_per_turn > 1).then(|| format!("You make {moves_per_turn} moves.")));
        match self.rules.seeds.as_ref().map(|seeds| &seeds.moves) {
            None => {}
            Some(SeedMoves::Take(numbers)) => {
                points.push(format!(
                    "Take {} from one heap. What you take counts as your captures.",
                    self.numbers(numbers)
                ));
            }
            Some(&SeedMoves::Sow(Sowing { clockwise, has_stores, skips_start, must_feed, spares_last })) => {
                let [first, second] = if clockwise { ["leftward", "rightward"] } else { ["rightward", "leftward"] };
                points.push(format!("Lift the seeds of one of your pits, and drop one in each following pit: {first} on row 1, and {second} on row 2."));
                let more = [
                    (
                        has_stores,
                        "After your last pit, a seed goes to your store, where it counts as a capture. The other store gets none.",
                    ),
                    (skips_start, "The pit that was lifted gets no seed."),
                    (must_feed, "If the other side has no seeds, your move must put one there."),
                    (spares_last, "A capture that would leave the other side without seeds takes nothing."),
                ];
                points.extend(more.into_iter().filter(|&(holds, _)| holds).map(|(_, point)| point.to_owned()));
            }
        }
        points
    }

    pub fn last_seed(self, last: LastSeed) -> String {
        let LastSeed::Pit { is_own, was_empty } = last else {
            return "after your last seed falls into your store".into();
        };
        let pit = with_article(was_empty.map_or("pit", |empty| if empty { "empty pit" } else { "occupied pit" }));
        let side = is_own.map_or("", |own| if own { " on your side" } else { " on the other side" });
        format!("after your last seed falls into {pit}{side}")
    }

    pub fn harvest(self, harvest: &Harvest, your: &str) -> String {
        match harvest {
            Harvest::Pit => "the seeds of that pit".into(),
            Harvest::Opposite | Harvest::Both => {
                format!(
                    "the seeds of {}the pit across from it",
                    words_if(*harvest == Harvest::Both, "that pit and of ")
                )
            }
            Harvest::OwnSide => format!("all the seeds on {your} side"),
            Harvest::Backward(numbers) => {
                format!(
                    "the seeds of that pit and of those sown before it on its side, as long as each has {}",
                    self.numbers(numbers)
                )
            }
        }
    }
}
