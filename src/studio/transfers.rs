//! What went where in a move, one thing after the other, so that a page can show seeds being sown and pieces running.

use serde::Serialize;

use crate::board::Spot;
use crate::engine::{Event, Fate, Game, Occupant};
use crate::scene::Figures;

/// A move that does more is shown at once.
const MOST_TRANSFERS: usize = 300;

/// Its places are [targets](super::pointing), with `f` and a player for a store too.
#[derive(Serialize)]
pub(super) struct Transfer {
    /// Without one, it is the hand that sows, or for a piece nowhere.
    from: Option<String>,
    to: Option<String>,
    count: u32,
    /// Seeds have none.
    figure: Option<usize>,
}

/// Whether a game's moves are shown by transfers, and not by slides.
pub(super) fn are_used_in(game: &Game) -> bool {
    let rules = game.rules();
    rules.seeds.is_some() || rules.sharing.is_some() || rules.has_tracks()
}

pub(super) fn of(game: &Game, events: &[Event]) -> Vec<Transfer> {
    if !are_used_in(game) || events.len() > MOST_TRANSFERS {
        return Vec::new();
    }
    let figures = Figures::of(game);
    let (spot, end) = (|spot: Spot| Some(format!("s{spot}")), |player: usize| Some(format!("f{player}")));
    let reserve = |piece: Occupant| Some(format!("r{}", figures.index_of(piece)));
    let of_piece = |piece, from, to| Transfer { from, to, count: 1, figure: Some(figures.index_of(piece)) };
    let transfer = |event: &Event| {
        Some(match *event {
            Event::Lifted { from, seeds } => Transfer { from: spot(from), to: None, count: seeds, figure: None },
            Event::Dropped { player, into } => {
                Transfer { from: None, to: into.map_or(end(player), spot), count: 1, figure: None }
            }
            Event::Gathered { player, from, seeds } => {
                Transfer { from: spot(from), to: end(player), count: seeds, figure: None }
            }
            Event::Placed { piece, on } => of_piece(piece, reserve(piece), spot(on)),
            Event::Moved { piece, from, to } | Event::Displaced { piece, from, to } => {
                of_piece(piece, spot(from), spot(to))
            }
            Event::Finished { piece, from } => of_piece(piece, spot(from), end(piece.color)),
            Event::Recalled { piece, from: on } | Event::Took { piece, on, fate: Fate::Returned } => {
                of_piece(piece, spot(on), reserve(piece))
            }
            Event::Removed { piece, on } | Event::Took { piece, on, .. } => of_piece(piece, spot(on), None),
            _ => return None,
        })
    };
    events.iter().filter_map(transfer).collect()
}
