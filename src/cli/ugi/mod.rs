//! The Universal Game Interface, from both ends: `redscience ugi`, and the driver of `engine:COMMAND`.

mod driver;
mod go;
mod process;
mod server;

use std::io::{self, BufRead, Read};

pub(super) use driver::Engine;
pub(super) use process::{EngineCommand, kill_all_engines};
pub(super) use server::Ugi;

use super::{Done, Failure};
use crate::engine::Game;

/// Refuses a game that the protocol cannot carry.
pub(super) fn check_game(game: &Game) -> Done {
    let reason = if game.chaos_seat().is_some() {
        "the protocol has no moves of chance, and Chaos plays in this game".to_owned()
    } else if game.seats() != 2 {
        format!("the protocol is for two players, and this game has {}", game.seats())
    } else if game.has_secrets() {
        "the protocol shows an engine every move, and this game has secrets (hidden pieces or simultaneous moves)"
            .to_owned()
    } else if game.all_may_win_or_lose() {
        "the protocol's results are one winner or a draw, and in this game both players can win or both lose".to_owned()
    } else {
        return Ok(());
    };
    Err(Failure::input(format!("{} cannot be played over UGI: {reason}", game.title())))
}

/// The next line, of which no more than `limit` bytes are kept, or `None` at the end.
fn read_line(input: &mut impl BufRead, limit: usize) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.by_ref().take(limit as u64).read_until(b'\n', &mut line)? == limit && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
