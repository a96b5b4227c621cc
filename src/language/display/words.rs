//! The standard spelling and the meaning of each sentence of display.

use super::DisplaySentence;
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::source::capitalized;
use crate::rules::Color;

impl Wording for DisplaySentence {
    const SAMPLES: &[&str] = &["Called \"My Game\"", "Black is shown as \"X\"", "Shown in classroom style"];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Called(title) if title.contains('"') => capitalized(speller.written),
            Self::Called(title) => called(title),
            Self::ShownAs(color, symbol) => shown_as(color.value, *symbol),
            Self::NeutralShownAs(symbol) => format!("Is shown as \"{symbol}\""),
            Self::XAndO(_) => [shown_as(Color::Black, 'X'), shown_as(Color::White, 'O')].join("\n"),
            Self::Classroom => "Shown in classroom style".into(),
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Called(_) => "The game's title. Without it the title is made from the file's name.",
            Self::ShownAs(..) | Self::XAndO(_) => "The character that stands for a color's pieces on the board.",
            Self::NeutralShownAs(_) => "The character that stands for a neutral piece on the board.",
            Self::Classroom => {
                "Play looks like the school exercise: a position is two digits, column then row, from 0 at the top left."
            }
        }
        .into()
    }
}

/// The sentence that gives a game this title.
pub(crate) fn called(title: &str) -> String {
    format!("Called \"{title}\"")
}

fn shown_as(color: Color, symbol: char) -> String {
    format!("{} is shown as \"{symbol}\"", capitalized(color.name()))
}
