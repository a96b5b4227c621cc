//! The equilibria of the games of cards that are small enough for `hard` to solve as it plays.
//!
//! All the bots of a process share them, since a match has new bots for every game. An equilibrium is the same whoever
//! works it out, and in however many moves' time.

use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::{Game, Random};
use crate::search::meter::Meter;
use crate::search::solver::{Play, Strategy, Study};

/// A game that takes more moves or memory to list is searched instead.
const MOST_MOVES: u64 = 100_000;
const MOST_BYTES: usize = 32 << 20;
/// The exploitability that will do, as a share of the range of results.
const PRECISION: f64 = 5e-5;
/// A move that is made less often is only a trace of the first rounds.
const LEAST_PROBABILITY: f64 = 1e-3;
const GAMES_KEPT: usize = 8;

enum Knowledge {
    UnderWay(Box<Study>),
    Solved(Arc<Strategy>),
    Unsolvable,
}

/// The latest game comes last.
static KNOWN: Mutex<Vec<(Game, Arc<Mutex<Knowledge>>)>> = Mutex::new(Vec::new());

/// A game's equilibrium, if it is known or the meter lets it be found.
pub(super) fn of(game: &Game, meter: &mut Meter) -> Option<Arc<Strategy>> {
    // A game from a given position is the same as the usual one to the list, but is none to solve.
    (game.has_secrets() && game.deck().is_some() && game.first_position().is_none()).then_some(())?;
    let knowledge = knowledge_of(game);
    let mut knowledge = knowledge.lock().unwrap_or_else(PoisonError::into_inner);
    if let Knowledge::UnderWay(study) = &mut *knowledge {
        match study.go_on(PRECISION, &mut |work| meter.spend(4 * work)) {
            Ok(false) => {}
            Ok(true) => *knowledge = Knowledge::Solved(Arc::new(study.strategy()?)),
            Err(_) => *knowledge = Knowledge::Unsolvable,
        }
    }
    if let Knowledge::Solved(strategy) = &*knowledge { Some(Arc::clone(strategy)) } else { None }
}

fn knowledge_of(game: &Game) -> Arc<Mutex<Knowledge>> {
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = match known.iter().position(|(other, _)| other.is_same_as(game)) {
        Some(index) => known.remove(index),
        None => {
            let study = Study::new(game, MOST_MOVES, MOST_BYTES);
            let knowledge = study.map_or(Knowledge::Unsolvable, |study| Knowledge::UnderWay(Box::new(study)));
            (game.clone(), Arc::new(Mutex::new(knowledge)))
        }
    };
    if known.len() == GAMES_KEPT {
        known.remove(0);
    }
    let knowledge = Arc::clone(&entry.1);
    known.push(entry);
    knowledge
}

/// One of the plays, each as often as the equilibrium makes it.
pub(super) fn draw(plays: &[Play], random: &mut Random) -> Play {
    let weight = |play: &Play| if play.probability < LEAST_PROBABILITY { 0.0 } else { play.probability };
    plays[random.weighted(&plays.iter().map(weight).collect::<Vec<_>>())]
}
