//! Checks the game, and not only its text, by playing it.
//!
//! A wrong finding is worse than none. So each file here first asks what is in doubt after the games, and then whether
//! such games are evidence of that. Seeds are fixed and work is counted, so every machine finds the same.

mod games;
mod goals;
mod opening;
mod pieces;
mod seen;
#[cfg(test)]
mod tests;
mod turns;
mod work;

use crate::engine::Game;
use crate::language::{self, Diagnostic, Finding, Library};
use seen::Seen;

/// Every error and warning of a rule file, in line order.
///
/// A file without errors is also played a few hundred times, which finds what [`Game::warnings`] does not have: a first
/// move that always wins, a piece that never moves, a goal that is never reached, and a player who never gets a turn.
pub fn lint(text: &str) -> Vec<Diagnostic> {
    lint_with(text, Library::BUNDLED)
}

/// The same, where `Like` names a game of `library`.
pub(crate) fn lint_with(text: &str, library: Library) -> Vec<Diagnostic> {
    match Game::parse_with(text, library.clone()) {
        Ok(game) => warnings(&game, text, &library),
        Err(error) => error.diagnostics().to_vec(),
    }
}

/// The warnings of a game that was made from `text`, with those that it takes play to find.
pub(crate) fn warnings(game: &Game, text: &str, library: &Library) -> Vec<Diagnostic> {
    language::with_findings(game.warnings(), &findings(game), game.rules(), text, game.draft(), library)
}

fn findings(game: &Game) -> Vec<Finding> {
    // What happens from a position that was set up says nothing about the rules.
    if game.first_position().is_some() || game.start().outcome().is_some() {
        return Vec::new();
    }
    // Where the first move decides, the rest of the game has had no chance to show itself.
    if let Some(finding) = opening::winning_move(game) {
        return vec![finding];
    }
    let is_in_doubt = |seen: &Seen| pieces::in_doubt(seen) || goals::in_doubt(seen) || turns::in_doubt(seen);
    let Some(mut seen) = games::sample(game, is_in_doubt) else { return Vec::new() };
    if goals::any_unmet(&seen) || turns::in_doubt(&seen) {
        games::try_everything(&mut seen, |seen| goals::any_unmet(seen) || turns::in_doubt(seen));
    }
    // A player who never plays explains the rest, and a piece that never moves explains a goal.
    let kinds = [turns::findings, pieces::findings, goals::findings];
    kinds.iter().map(|find| find(&seen)).find(|found| !found.is_empty()).unwrap_or_default()
}
