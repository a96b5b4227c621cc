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
const MOST_DEALT: usize = 160;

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

/// A game's start, or a few moves on if its board starts almost empty or something has to be dealt.
pub(super) fn picture(name: &str) -> Outcome {
    let game = bundled(name)?;
    let (mut state, spots, mut random) = (game.start(), game.board().spots().len(), Random::new(1));
    let is_bare = game.has_placements() && state.pieces().count() * SPOTS_PER_MOVE < spots;
    let moves = if game.chance_seat().is_some() { spots * 2 } else { (spots / SPOTS_PER_MOVE + 1).min(MOST_MOVES) };
    for _ in 0..if is_bare { moves } else { 0 } {
        let Some(next) = quiet_move(&state, &mut random) else { break };
        state = next;
    }
    if game.deck().is_some() || game.rules().shuffles.is_some() {
        state = dealt(state, name);
    }
    let view = if game.deck().is_some() { state.view(0) } else { state.revealed() };
    let (mut picture, rules) = (picture::of(&view, &[]), game.rules());
    // Blank dice would not look like any.
    if let Some(throw) = rules.throws().into_iter().rfind(|throw| !throw.is_double()) {
        picture["dice"]["tray"] = json!(Tray::thrown(rules, &Roll::fresh(throw, &rules.dice)));
    }
    Ok(picture)
}

/// A position in which the cards or the pieces have been dealt, and some are face up. Each name gets another.
fn dealt(mut state: State, name: &str) -> State {
    let mut random = Random::new(name.bytes().map(u64::from).sum());
    let wanted = state
        .game()
        .rules()
        .shuffles
        .as_ref()
        .and_then(|it| it.face_down().map(|lot| if it.in_pairs { 1 } else { lot.spots.len() / 3 }));
    for _ in 0..MOST_DEALT {
        let cards = state.layout().map(|layout| !(layout.table | layout.pile).is_empty() || state.trick().len() > 1);
        let pieces = state.pieces().filter(|piece| piece.color() != "neutral").count() >= wanted.unwrap_or(0);
        if !state.awaits_chance() && cards.unwrap_or(pieces) {
            break;
        }
        let Some(next) = (0..4).find_map(|_| quiet_move(&state, &mut random)) else { break };
        state = next;
    }
    state
}

/// The position after a random move that does not end the game, if one is found.
fn quiet_move(state: &State, random: &mut Random) -> Option<State> {
    let mut next = state.clone();
    next.apply(random.pick(&state.legal_moves())?);
    next.outcome().is_none().then_some(next)
}
