//! The standard spelling and the meaning of each sentence of stalemate.

use super::StalemateSentence;
use super::syntax::{Lull, Measure, Outcome};
use crate::language::ast::Spanned;
use crate::language::dice::is_the_roll;
use crate::language::effects::is_points;
use crate::language::english::{counted, extra_points, proper, with_article};
use crate::language::family::Wording;
use crate::language::format::Speller;
use crate::language::goals::Verdict;
use crate::language::source::{capitalized, listed};
use crate::language::spelling::{plural, singular};

impl Wording for StalemateSentence {
    const SAMPLES: &[&str] = &[
        "Stalemate after 100 turns",
        "Stalemate after 40 turns without a capture",
        "Stalemate after 100 turns without a capture or a Pawn move",
        "Draw after 100 turns without a placement",
        "Stalemate when all players pass",
        "Stalemate when a player cannot move",
        "Stalemate when a position occurs 3 times",
        "Stalemate if there are fewer than 3 pieces",
        "Repetition is allowed",
        "Stalemate draws",
        "Stalemate wins for the second player",
        "Last to move wins",
        "All players lose if stalemate",
        "Most pieces wins",
        "Most area wins",
        "Most pieces on the center wins",
        "Least groups wins",
        "Largest group wins",
        "Most points wins",
        "White gets 7.5 extra points",
    ];

    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::TurnLimit(turns) => format!("Stalemate after {}", counted(turns.value, "turn")),
            Self::Lull(lull) => lull.spell(),
            Self::WhenStuck => "Stalemate when a player cannot move".into(),
            Self::Occurs(times) => format!("Stalemate when a position occurs {times} times"),
            Self::If(test) => format!("Stalemate {}", speller.test_clause(test)),
            Self::WhenAllPass => "Stalemate when all players pass".into(),
            Self::RepetitionAllowed => "Repetition is allowed".into(),
            Self::Outcome(Outcome::Draws) => "Stalemate draws".into(),
            Self::Outcome(Outcome::WinsFor(who)) => format!("Stalemate {}", speller.verdict(Verdict::WinsFor(*who))),
            Self::Outcome(Outcome::LastToMove { wins }) => format!("Last to move {}s", win_or_lose(*wins)),
            Self::Outcome(Outcome::AllPlayers { win }) => format!("All players {} if stalemate", win_or_lose(*win)),
            &Self::Ranking {
                most: true,
                measure: Spanned { value: Measure::LargestGroup { diagonals }, .. },
                wins,
            } => {
                format!("Largest group {}s{}", win_or_lose(wins), note(diagonals))
            }
            Self::Ranking { most, measure: by, wins } => {
                format!(
                    "{} {} {}s",
                    if *most { "Most" } else { "Least" },
                    speller.measure(&by.value),
                    win_or_lose(*wins)
                )
            }
            Self::ExtraPoints(color, points) => {
                format!("{} gets {}", capitalized(color.value.name()), extra_points(*points))
            }
        }
    }

    fn meaning(&self) -> String {
        match self {
            Self::Lull(lull) if lull.counts_quiet_turns() => {
                "A stalemate comes after this many turns in a row in which nothing is captured. Each player's turn counts as one."
            }
            Self::Lull(Lull { draws: false, .. }) => {
                "A stalemate comes after this many turns in a row with none of these. Each player's turn counts as one."
            }
            Self::Lull(Lull { draws: true, .. }) => {
                "After this many turns in a row with none of these the game is drawn, whatever would decide a stalemate."
            }
            Self::WhenStuck => "A player who begins a turn with no legal move does not pass: a stalemate comes instead.",
            Self::Occurs(_) => {
                "A stalemate comes when a position has stood this often with the same player to move. A repeated move is then no cause."
            }
            Self::If(_) => "After every complete move and its checks, this is asked for each player. One is enough for a stalemate.",
            Self::TurnLimit(_) => {
                "A stalemate comes after this many turns. Each player's turn counts as one, and the default is 10,000."
            }
            Self::WhenAllPass => "A stalemate comes when every player has passed in a row.",
            Self::RepetitionAllowed => {
                "Repeating a move on the same board is no stalemate. The limit on turns still ends the game."
            }
            Self::Outcome(outcome) => of_outcome(*outcome),
            Self::Ranking { measure, .. } => {
                let ranking = "At a stalemate the players are compared. If all are level, the next stalemate rule decides.";
                return [ranking, of_measure(&measure.value)].concat();
            }
            Self::ExtraPoints(..) => "Added to this color's count in every `Most` and `Least` rule.",
        }
        .into()
    }
}

fn note(diagonals: bool) -> &'static str {
    if diagonals { " (diagonals count)" } else { "" }
}

fn win_or_lose(wins: bool) -> &'static str {
    if wins { "win" } else { "lose" }
}

impl Lull {
    fn spell(&self) -> String {
        let Self { turns, captures, placements, any_move, moves_of, draws } = self;
        let plain = [(captures, "a capture"), (placements, "a placement"), (any_move, "a piece move")];
        let plain = plain.into_iter().filter(|(wanted, _)| **wanted).map(|(_, words)| words.to_owned());
        let moves = moves_of.iter().map(|name| format!("{} move", with_article(&proper(&name.text))));
        let (result, turns) = (if *draws { "Draw" } else { "Stalemate" }, counted(turns, "turn"));
        format!("{result} after {turns} without {}", listed(plain.chain(moves), "or"))
    }
}

impl Speller<'_> {
    pub fn measure(self, measure: &Measure) -> String {
        match measure {
            Measure::Piece(name)
                if is_points(name) && (!name.text.starts_with('P') || self.counters.contains(name)) =>
            {
                "points".into()
            }
            Measure::Piece(name) if self.counters.contains(name) => name.text.to_lowercase(),
            Measure::Piece(name) if matches!(name.text.as_str(), "card" | "cards" | "trick" | "tricks") => {
                plural(&singular(&name.text))
            }
            Measure::Piece(name) if is_the_roll(name) && !name.text.starts_with('R') => "roll".into(),
            measure => measure.spell(self),
        }
    }
}

impl Measure {
    fn spell(&self, speller: Speller) -> String {
        match self {
            Self::Finished => "finished pieces".into(),
            Self::Pieces => "pieces".into(),
            Self::Piece(name) => proper(&name.text),
            Self::Captures => "captures".into(),
            Self::LongestRow => "same-color-in-a-row".into(),
            Self::RowsOf(length) => format!("{}-same-color-in-a-row", length.value),
            Self::Area => "area".into(),
            Self::PiecesOn(names, region) => {
                let kinds = listed(names.iter().map(|name| proper(&name.text)), "or");
                format!("{} on {}", if names.is_empty() { "pieces" } else { &kinds }, speller.region(region, "and"))
            }
            Self::Groups { diagonals } => format!("groups{}", note(*diagonals)),
            Self::LargestGroup { diagonals } => format!("pieces in one group{}", note(*diagonals)),
            Self::Boxes(_) => "boxes".into(),
            Self::Boards(_) => "boards".into(),
            Self::CardValue => "card value".into(),
            Self::Table { of_value, is_dealer } => format!(
                "{}'s card{}",
                if *is_dealer { "dealer" } else { "table" },
                if *of_value { " value" } else { "s" }
            ),
            Self::Team(name) => format!("team {}", name.text.to_lowercase()),
        }
    }
}

fn of_outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Draws => {
            "The game is drawn when nobody can move, or a move is repeated on the same board, or the turns run out. This is the default."
        }
        Outcome::WinsFor(_) => {
            "This player wins when nobody can move, or a move is repeated on the same board, or the turns run out."
        }
        Outcome::LastToMove { .. } => "At a stalemate, this falls to the last player who placed or moved a piece.",
        Outcome::AllPlayers { .. } => "At a stalemate, all players get this verdict.",
    }
}

fn of_measure(measure: &Measure) -> &'static str {
    match measure {
        Measure::Finished => " What counts is the pieces that a player has taken past the end of the track.",
        Measure::Pieces => " What counts is a player's pieces on the board.",
        Measure::Piece(_) => {
            " What counts is this counter of a player's, their cards or tricks, or their pieces of this kind on the board."
        }
        Measure::Captures => " What counts is the pieces that a player has captured.",
        Measure::LongestRow => " What counts is the length of a player's longest row.",
        Measure::RowsOf(_) => " What counts is how many such rows a player has, overlapping ones too.",
        Measure::PiecesOn(..) => " What counts is a player's own such pieces on these spots.",
        Measure::Groups { .. } => " What counts is how many groups a player's pieces fall into.",
        Measure::LargestGroup { .. } => " What counts is the pieces of a player's largest group.",
        Measure::Boxes(_) => " What counts is the boxes that a player has completed.",
        Measure::Boards(_) => " What counts is the small boards that a player has claimed.",
        Measure::CardValue => " What counts is the worth of the cards in a player's hand.",
        Measure::Table { .. } => " The table is the same for all.",
        Measure::Team(_) => " What counts is this of a player's and their partner's together.",
        Measure::Area => " What counts is a player's pieces and the empty spots that they alone enclose.",
    }
}
