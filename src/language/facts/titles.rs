//! What counts are called on a screen.

use crate::language::Teller;
use crate::language::source::capitalized;
use crate::rules::{Measure, Rules};

/// A title does not spell out a region that takes more letters.
const LONGEST_REGION: usize = 48;

/// What a count is called beside the board.
pub(crate) fn title_of(rules: &Rules, measure: Measure) -> String {
    match measure {
        Measure::Finished => "Finished".to_owned(),
        Measure::Roll => "Roll".to_owned(),
        Measure::Cards(_) => capitalized(&Teller { rules, player: None }.plural_of(measure)),
        Measure::Team(tally) => format!("Team {}", title_of(rules, tally.measure()).to_lowercase()),
        Measure::Pieces(None) => "Pieces".to_owned(),
        Measure::Pieces(Some(kind)) => format!("{} pieces", capitalized(&rules.pieces[kind].name)),
        Measure::Captures => "Captures".to_owned(),
        Measure::LongestRow => "Longest row".to_owned(),
        Measure::RowsOf(length) => format!("Rows of {length}"),
        Measure::Counter(counter) => capitalized(&rules.counters[counter].name),
        Measure::Area => "Area".to_owned(),
        Measure::PiecesOn(kinds, region) => {
            let (noun, spots) = Teller { rules, player: None }.pieces_on(kinds, region);
            let spots = if spots.len() > LONGEST_REGION { "the spots that count" } else { &spots };
            format!("{}s on {spots}", capitalized(&noun))
        }
        Measure::Groups(_) => "Groups".to_owned(),
        Measure::LargestGroup(_) => "Largest group".to_owned(),
        Measure::Boxes => "Boxes".to_owned(),
        Measure::Boards => "Boards".to_owned(),
    }
}
