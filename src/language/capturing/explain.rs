//! How a piece captures, and what comes of it.

use crate::board::Directions;
use crate::language::english::{counted, with_article};
use crate::language::explain::Teller;
use crate::language::source::listed;
use crate::rules::{Ban, Capture, Fate, Flank, Kinds, Method, Piece, Power, Region, Timing};

impl Teller<'_> {
    pub fn captures(self, piece: &Piece, captures: &[Capture], captives: Fate) -> Vec<String> {
        let mut points: Vec<String> = captures.iter().map(|capture| self.capture(capture, piece)).collect();
        if points.is_empty() {
            return vec!["It captures nothing.".into()];
        }
        let fate = match captives {
            Fate::Swapped => {
                "Its captive goes to the spot from which the move began, or to its owner's reserve if there is none."
            }
            Fate::Removed => "Its captives leave the game.",
            Fate::Converted => "Its captives stay where they are and take its color.",
            Fate::Reincarnated => "Its captives go to your reserve, in your color.",
            Fate::Demoted => {
                "Its captives go to your reserve, in your color and as the kind that they were before any promotion."
            }
            Fate::Returned => "Its captives go back to their owner's reserve.",
        };
        let duty = match piece.has(Power::MustCapture) {
            true if piece.has(Power::LongestCapture) => {
                " When it can capture, your move must be a capture, and one with as many jumps as possible."
            }
            true => " When it can capture, your move must be a capture.",
            false
                if self
                    .rules
                    .phases
                    .iter()
                    .any(|phase| phase.forbids(Ban::QuietMove) || phase.forbids(Ban::Capture)) =>
            {
                ""
            }
            false => " You are free to make a move that captures nothing instead.",
        };
        points.push(format!("{fate}{duty}"));
        points
    }

    pub fn captives_stay(self) -> String {
        "The pieces that it jumps stay until its move is over. They are in its way, and it cannot jump one twice."
            .into()
    }

    pub fn turns_of_a_chain(self, keeps_direction: bool) -> String {
        match keeps_direction {
            true => "Each jump of a chain goes on in the direction of the one before.",
            false => "No jump of a chain goes back along the line of the one before.",
        }
        .into()
    }

    pub fn changes_direction(self) -> String {
        "No move of a chain goes in the direction of the one before.".into()
    }

    pub fn never_revisits(self) -> String {
        "In a chain it never comes back to a spot that it has left.".into()
    }

    pub fn captures_on(self, piece: &Piece) -> String {
        match piece.has(Power::MayStop) {
            true => "After it has captured a run, it may move on to capture another, and so on, or stop.",
            false => "After it has captured a run, it must move on to capture another for as long as it can.",
        }
        .into()
    }

    pub fn hostile(self) -> Option<String> {
        let spots = &self.rules.hostile;
        let words = "is hostile while it is empty: it closes a flank, as a piece of yours would";
        (!spots.is_empty()).then(|| format!("Any spot among {} {words}.", self.spots(spots, "and")))
    }

    pub fn enclosed_on(self, region: &Region) -> String {
        let is_everywhere = self.rules.board.spots().is_subset(&region.everyones());
        let subject = if is_everywhere { "It".to_owned() } else { format!("On {} it", self.region(region, "or")) };
        let hostile = if self.rules.hostile.is_empty() { "" } else { " or an empty hostile spot" };
        format!(
            "{subject} is flanked only on all sides: it is captured just when an enemy arrives next to it, and each of its \
            orthogonal neighbors is then an enemy{hostile}."
        )
    }

    pub fn safe_on(self, region: &Region) -> String {
        let all = self.rules.board.spots();
        match all.is_subset(&region.everyones()) {
            true => "It cannot be captured.".into(),
            false => format!("It cannot be captured on {}.", self.region(region, "or")),
        }
    }

    fn capture(self, Capture { method, prey, limits }: &Capture, piece: &Piece) -> String {
        let (enemy, on_arriving, limits) = (self.an_enemy(), "Wherever it arrives, it captures", self.limits(limits));
        let words = match *method {
            Method::Cover(way) => format!("It captures by landing on {enemy} {}{limits}.", self.way(way, piece)),
            Method::Jump { directions, chains, flies } => {
                let course = match flies {
                    true => "at any distance, over empty spots and to any empty spot behind",
                    false => "next to it, to the empty spot behind",
                };
                let (directions, after) = (self.directions(directions), after_a_jump(piece, chains, flies));
                format!("It captures by jumping {directions} over {enemy} {course}{limits}. {after}")
            }
            Method::Flank(Flank { exactly, directions }) => {
                let run =
                    exactly.map_or("enemy pieces".into(), |count| format!("exactly {}", counted(count, "enemy piece")));
                let directions = self.directions(directions);
                format!(
                    "{on_arriving} each unbroken run of {run} between it and another of yours, {directions}{limits}."
                )
            }
            Method::Touch(directions) => {
                let enemy = if self.has_own_colors() { "enemy piece" } else { "piece" };
                format!("{on_arriving} each {enemy} one step away {}{limits}.", self.directions(directions))
            }
            Method::Surround => format!(
                "{on_arriving} each enemy group next to it that has no empty spot left next to it{limits}. It may not \
                arrive where its own group would be left with none. Spots are next to each other {}.",
                self.directions(Directions::ORTHOGONAL)
            ),
            Method::PushOff => "It captures the last piece of a run, whoever's it is, by pushing it off the board.".into(),
            Method::Enclose => {
                format!("{on_arriving} an enemy next to it that is flanked only on all sides there, if it now is.")
            }
            Method::Run { ahead: true } => {
                "When it moves in a straight line, it captures the unbroken run of enemies just ahead of where it stops.".into()
            }
            Method::Run { ahead: false } => {
                let both = piece.methods().any(|method| method == Method::Run { ahead: true });
                let choice = if both { " If there is a run on both sides, you pick one, by its nearest piece." } else { "" };
                format!("When it moves in a straight line, it captures the unbroken run of enemies just behind where it began.{choice}")
            }
            Method::Row(length) => format!(
                "When it arrives in a row of {length} or more of your pieces {}, you pick one enemy piece to capture. \
                You may pick one that stands in such a row only if all of them do.",
                self.directions(Directions::ANY)
            ),
        };
        if *prey == Kinds::ALL {
            return words;
        }
        let kinds = listed(prey.iter().map(|kind| with_article(&self.rules.pieces[kind].name)), "or");
        format!("{words} Only {kinds} can be taken in this way.")
    }
}

fn after_a_jump(piece: &Piece, chains: bool, flies: bool) -> String {
    if !chains {
        return "Such a jump ends the move.".into();
    }
    let onward = match piece.has(Power::MayStop) {
        true => "It may then jump on for as long as it can, or stop",
        false => "It must then jump on for as long as it can",
    };
    let may_end = piece.promotions.is_empty() || piece.promotions.iter().any(|it| it.timing == Timing::EndsChain);
    let unless = if may_end { ", unless it has become another piece" } else { "" };
    let landing =
        if flies { " If it could jump again from some of the spots behind, it must land on one of those." } else { "" };
    format!("{onward}{unless}.{landing}")
}
