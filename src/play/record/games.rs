//! A record as plain games, for programs that have no sitting.

use std::collections::HashMap;

use super::{MAX_RECORD_BYTES, RecordError, SavedGame};
use crate::engine::{Game, Move};
use crate::language::Library;
use crate::language::english::counted;
use crate::play::{Lapse, Player, Roster, places};

/// One game of a record.
pub(crate) struct RecordedGame {
    pub game: Game,
    /// Where it began, if not at the start.
    pub position: Option<String>,
    /// Legal moves.
    pub moves: Vec<Move>,
    /// By seat, without Chaos. In writing, the seats that are left over get the usual names.
    pub players: Vec<String>,
    /// Why the seat to move lost after the last move.
    pub forfeit: Option<Lapse>,
}

/// Every game of a record. Those that have the same rules share them.
pub(crate) fn read_games(bytes: &[u8]) -> Result<Vec<RecordedGame>, RecordError> {
    let (saved, mut compiled) = (super::read(bytes, None)?.games, HashMap::<&str, Game>::new());
    let mut games = Vec::new();
    for (number, saved) in (1..).zip(&saved) {
        let damaged = |why| RecordError::Damaged(format!("in game {number}, {why}"));
        let game = match compiled.get(saved.rules()) {
            Some(game) => game.clone(),
            None => saved.game(Library::EMPTY).map_err(damaged)?,
        };
        compiled.insert(saved.rules(), game.clone());
        let table = saved.play(game.clone()).map_err(damaged)?;
        games.push(RecordedGame {
            game: game.named(table.game().name()),
            position: saved.position.clone(),
            moves: table.moves().collect(),
            players: table.names()[..saved.seats.len()].to_vec(),
            forfeit: table.forfeit().map(|forfeit| forfeit.cause),
        });
    }
    Ok(games)
}

/// The record of these games, or why there can be none.
pub(crate) fn write_games(games: &[RecordedGame]) -> Result<String, String> {
    let (mut saved, mut whole_texts) = (Vec::new(), HashMap::new());
    for RecordedGame { game, position, moves, players, forfeit } in games {
        if !players.is_empty() && players.len() != places(game) {
            return Err(format!("it names {}, but the game is for {}", counted(players.len(), "player"), places(game)));
        }
        let roster = Roster { listed: players.iter().map(|name| Player::person(name)).collect(), ..Roster::default() };
        saved.push(SavedGame {
            name: game.name().to_owned(),
            rules: whole_texts.entry(game.text()).or_insert_with(|| game.whole_text()).clone(),
            position: position.clone(),
            players: roster.players(game)?,
            seats: (1..=places(game)).collect(),
            in_order: true,
            seed: 0,
            opening: 0,
            moves: moves.iter().map(|&made| game.notation(made)).collect(),
            forfeit: *forfeit,
        });
    }
    let text = super::write(&saved.iter().collect::<Vec<_>>(), None);
    match (games.is_empty(), text.len() > MAX_RECORD_BYTES) {
        (true, _) => Err("there is no game to put in it".to_owned()),
        (_, true) => Err(format!("it {}", RecordError::TooLarge)),
        _ => Ok(text),
    }
}
