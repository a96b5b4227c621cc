//! The bundled games, to choose from.

use serde_json::{Value, json};

use super::{Outcome, Refusal, picture};
use crate::bundled::BEST_KNOWN;
use crate::catalog::{self, Family, Listing};
use crate::engine::{Game, Random, Roll, State};
use crate::language::source::excerpt;
use crate::scene::Tray;

/// A picture has moves on up to one spot in so many.
const SPOTS_PER_MOVE: usize = 3;
const MOST_MOVES: usize = 36;

/// The families that have a game which fits these words, each with those games.
pub(super) fn games(words: &str) -> Value {
    let mut found = catalog::search(&excerpt(words));
    found.sort_by_key(|game| BEST_KNOWN.iter().position(|&name| name == game.name).unwrap_or(usize::MAX));
    let card = |game: &&Listing| json!({ "name": game.name, "title": game.title, "company": game.company(), "summary": game.summary() });
    let family = |family: Family| {
        let games: Vec<Value> = found.iter().filter(|game| game.family == family).map(card).collect();
        (!games.is_empty()).then(|| json!({ "title": family.title(), "games": games }))
    };
    Family::ALL.into_iter().filter_map(family).collect()
}

pub(super) fn bundled(name: &str) -> Outcome<Game> {
    Game::bundled(name).ok_or_else(|| Refusal::because(format!("no game is called `{}`", excerpt(name))))
}

/// A game's start, or a few moves on if its board starts almost empty.
pub(super) fn picture(name: &str) -> Outcome {
    let game = bundled(name)?;
    let (mut state, spots, mut random) = (game.start(), game.board().spots().len(), Random::new(1));
    let is_bare = game.has_placements() && state.pieces().count() * SPOTS_PER_MOVE < spots;
    let moves = if game.chance_seat().is_some() { spots * 2 } else { (spots / SPOTS_PER_MOVE + 1).min(MOST_MOVES) };
    for _ in 0..if is_bare { moves } else { 0 } {
        let Some(next) = quiet_move(&state, &mut random) else { break };
        state = next;
    }
    let (mut picture, rules) = (picture::of(&state.revealed(), &[]), game.rules());
    // Blank dice would not look like any.
    if let Some(throw) = rules.throws().into_iter().rfind(|throw| !throw.is_double()) {
        picture["dice"]["tray"] = json!(Tray::thrown(rules, &Roll::fresh(throw, &rules.dice)));
    }
    Ok(picture)
}

/// The position after a random move that does not end the game, if one is found.
fn quiet_move(state: &State, random: &mut Random) -> Option<State> {
    let mut next = state.clone();
    next.apply(random.pick(&state.legal_moves())?);
    next.outcome().is_none().then_some(next)
}
