//! The standard spelling and the meaning of each sentence about heaps and pits.

use super::SeedSentence;
use crate::language::english::{with_article, words_if};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::listed;
use crate::rules::{Harvest, LastSeed, Numbers};

impl Wording for SeedSentence {
    const SAMPLES: &[&str] = &[
        "A move takes 1 or more from one heap",
        "A move takes 1 to 3 from one heap",
        "4 seeds start in each pit",
        "Sowing goes clockwise",
        "Sowing includes own store",
        "Sowing skips its starting pit",
        "Must feed an empty side",
        "A capture that would empty the enemy side takes nothing",
    ];

    fn spell(&self, _: Speller) -> String {
        match self {
            Self::Takes(numbers) => format!("A move takes {} from one heap", numbers_in_words(numbers)),
            Self::StartInEachPit(1) => "1 seed starts in each pit".into(),
            Self::StartInEachPit(seeds) => format!("{seeds} seeds start in each pit"),
            Self::Goes { clockwise } => format!("Sowing goes {}clockwise", words_if(!clockwise, "counter")),
            Self::IncludesStore => "Sowing includes own store".into(),
            Self::SkipsStart => "Sowing skips its starting pit".into(),
            Self::MustFeed => "Must feed an empty side".into(),
            Self::SparesLast => "A capture that would empty the enemy side takes nothing".into(),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Takes(_) => "The player chooses the heap and the number. What is taken counts as their captures.",
            Self::StartInEachPit(_) => "Every pit of both sides has this many before the first move.",
            Self::Goes { clockwise: true } => "Seeds go leftward on row 1 and rightward on row 2.",
            Self::Goes { clockwise: false } => {
                "Seeds go rightward on row 1 and leftward on row 2, as they do by default."
            }
            Self::IncludesStore => {
                "After the player's last pit, a seed goes to their captures. That is no event of capturing."
            }
            Self::SkipsStart => "A sowing that goes all the way round leaves out the pit that was lifted.",
            Self::MustFeed => "If the enemy side has no seeds, only the moves that put one there are legal.",
            Self::SparesLast => "The move stays legal, but the seeds stay where they are.",
        }
        .into()
    }
}

/// `1 or more`, `1 to 3` or `1, 3 or 4`.
pub(super) fn numbers_in_words(numbers: &Numbers) -> String {
    let words = |&(least, most): &(u32, u32)| match most - least {
        _ if most == u32::MAX => vec![format!("{least} or more")],
        0 | 1 => (least..=most).map(|number| number.to_string()).collect(),
        _ => vec![format!("{least} to {most}")],
    };
    listed(numbers.ranges().iter().flat_map(words), "or")
}

/// `own store` or `an empty enemy pit`.
pub(crate) fn last_seed_in_words(last: LastSeed) -> String {
    let LastSeed::Pit { is_own, was_empty } = last else { return "own store".into() };
    let state = was_empty.map_or("", |empty| if empty { "empty " } else { "occupied " });
    with_article(&format!("{state}{}pit", is_own.map_or("", |own| if own { "own " } else { "enemy " })))
}

/// What follows `capture`.
pub(crate) fn harvest_in_words(harvest: &Harvest) -> String {
    match harvest {
        Harvest::Pit => "the pit".into(),
        Harvest::Opposite => "the opposite pit".into(),
        Harvest::Both => "both pits".into(),
        Harvest::OwnSide => "own side".into(),
        Harvest::Backward(numbers) => format!("backward while a pit has {} seeds", numbers_in_words(numbers)),
    }
}
