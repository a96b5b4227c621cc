//! The standard spelling and the meaning of each sentence of setup.

use super::SetupSentence;
use super::holds::is_nothing;
use super::syntax::{Becoming, Share};
use crate::board::Directions;
use crate::language::english::{proper, words_if};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::{capitalized, listed};
use crate::rules::{NeighborLimit, Timing, UNLIMITED, Whose};

impl Wording for SetupSentence {
    const SAMPLES: &[&str] = &[
        "5 black and 4 white start in reserve",
        "Unlimited of each color start in reserve",
        "Each player has 3 pieces",
        "Black starts on a1 and c3",
        "Starts on own rows 1 to 2",
        "The home row holds Rook, Knight, King, Knight and Rook",
        "Placed only on own rows 1 to 2",
        "Placed only next to own pieces",
        "Never placed next to enemy pieces",
        "Never placed in a column with an own Pawn",
        "Never placed to give checkmate",
        "Becomes King on the far row",
        "Becomes King on the far row at the end of a move",
        "Becomes King on the far row and jumps on",
        "Becomes Queen, Rook or Knight on the far row",
        "May become King when moving in own rows 4 to 5",
        "Belongs to nobody",
        "Takes up a 2x1 block",
        "May be turned",
        "5 start on own spot 12",
        "Placed only if the roll is 6",
    ];

    fn spell(&self, speller: Speller) -> String {
        let its = |region| speller.region(region, "and");
        match self {
            Self::Reserve(shares) => reserve(shares),
            // Only on a shared spot does the number say more than the region.
            Self::StartsOn { count: Some(count), color, region } if count.value > 1 && region.may_be_one_spot() => {
                format!("{} {} start on {}", count.value, color.value.name(), its(region))
            }
            Self::StartsOn { count: _, color, region } => {
                format!("{} starts on {}", capitalized(color.value.name()), its(region))
            }
            Self::AllStartOn(None, region) => format!("Starts on {}", its(region)),
            Self::AllStartOn(Some(count), region) => {
                format!("{} {} on {}", count.value, if count.value == 1 { "starts" } else { "start" }, its(region))
            }
            Self::PlacedIf(test) => format!("Placed only {}", speller.test_clause(test)),
            Self::Holds(region, entries) => {
                let words = entries.value.iter().map(|entry| match is_nothing(entry) {
                    true => "nothing".to_owned(),
                    // It may be in the plural.
                    false => proper(&speller.text[entry.span.range()]),
                });
                format!("{} {}", speller.region_as_subject(region, ["holds", "hold"]), listed(words, "and"))
            }
            Self::PlacedOn(region) => format!("Placed only on {}", its(region)),
            Self::PlacedNextTo(limit) => next_to(limit),
            Self::NotInColumnWith(name) => format!("Never placed in a column with an own {}", proper(&name.text)),
            Self::TakesUp(shape) => format!("Takes up {}", speller.shape(&shape.value)),
            Self::MayBeTurned => "May be turned".into(),
            Self::Neutral => "Belongs to nobody".into(),
            Self::NotToCheckmate => "Never placed to give checkmate".into(),
            Self::Becomes(Becoming { into, region, optional, when_moving, timing }) => {
                let (verb, into) = (if *optional { "May become" } else { "Becomes" }, into.iter());
                let timing = match timing {
                    Timing::EndsChain => "",
                    Timing::JumpsOn => " and jumps on",
                    Timing::AtEnd => " at the end of a move",
                };
                let (into, place) = (
                    listed(into.map(|name| proper(&name.text)), "or"),
                    if *when_moving { "when moving in" } else { "on" },
                );
                format!("{verb} {into} {place} {}{timing}", its(region))
            }
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Reserve(_) => {
                "The pieces that wait off the board. A player places them one at a time on empty spots."
            }
            Self::StartsOn { .. } => "Pieces that stand on the board before the first move, besides any reserve.",
            Self::PlacedIf(_) => "The piece may be placed only while this holds. `it` is the spot where it is to stand.",
            Self::AllStartOn(Some(_), _) => {
                "Each player begins with so many here: one on each spot, or all on one where spots are shared."
            }
            Self::AllStartOn(None, _) => {
                "Each player begins with this piece on these spots. Own rows are counted from that player's side. A neutral piece starts there once."
            }
            Self::Holds(..) => {
                "The pieces that start there, from the left. One name fills every spot. Each player gets them, or only the color of the heading."
            }
            Self::PlacedOn(_) => "The piece may be placed on these spots and no others.",
            Self::PlacedNextTo(limit) if limit.required => {
                "The piece may be placed only one step from such a piece. The first piece is no exception."
            }
            Self::PlacedNextTo(_) => "The piece may not be placed one step from such a piece.",
            Self::NotInColumnWith(_) => "The piece may not be placed in a column where its player has such a piece.",
            Self::NotToCheckmate => "The piece may not be placed so that an enemy is in check and has no reply.",
            Self::TakesUp(_) => {
                "The piece is placed on several spots at once, and then does not move. A 2x1 block is 2 wide and 1 high."
            }
            Self::MayBeTurned => "A piece of several spots may be placed in any rotation or mirror image of its shape.",
            Self::Neutral => {
                "A neutral piece. It blocks, is neither own nor enemy, and is captured only by a rule that names it."
            }
            Self::Becomes(becoming) => return of_becoming(becoming),
        }
        .into()
    }
}

fn of_becoming(Becoming { into, region: _, optional, when_moving, timing }: &Becoming) -> String {
    let (event, chain) = match (timing, when_moving) {
        (Timing::AtEnd, _) => {
            ("When its complete move ends there", " A chain of jumps that passes through does not count.")
        }
        (Timing::EndsChain, true) => ("After a move on the board that starts or ends there", ""),
        (Timing::JumpsOn, true) => {
            ("After a move on the board that starts or ends there", " Its chain of jumps goes on.")
        }
        (Timing::EndsChain, false) => ("On arriving there, after its captures", ""),
        (Timing::JumpsOn, false) => ("On arriving there, after its captures", " Its chain of jumps goes on."),
    };
    let new = if into.len() > 1 { "the one that its player chooses" } else { "the other" };
    let decline = words_if(*optional, " The player may decline, unless a `Becomes` rule fits too.");
    format!("{event}, the piece turns into {new}.{chain}{decline}")
}

fn reserve(shares: &[Share]) -> String {
    let all_unlimited = shares.iter().all(|share| share.count == UNLIMITED);
    let parts = shares.iter().enumerate().map(|(index, share)| {
        let color = share.color.map_or("of each color", |color| color.value.name());
        match share.count {
            UNLIMITED if all_unlimited && index > 0 => color.to_owned(),
            UNLIMITED => format!("unlimited {color}"),
            count => format!("{count} {color}"),
        }
    });
    let verb = if matches!(shares, [Share { count: 1, .. }]) { "starts" } else { "start" };
    format!("{} {verb} in reserve", capitalized(&listed(parts, "and")))
}

fn next_to(limit: &NeighborLimit) -> String {
    let verb = if limit.required { "Placed only" } else { "Never placed" };
    let whose = match limit.whose {
        Whose::Own => "own pieces",
        Whose::Enemy => "enemy pieces",
        Whose::Any => "any piece",
    };
    format!("{verb}{} next to {whose}", words_if(limit.directions != Directions::ANY, " orthogonally"))
}
