//! The black-box tests: everything here goes through the command or the public library.

mod support;

mod commands;
mod docs;
mod drawing;
mod fmt;
mod play;
mod play_bots;
mod play_moving;
mod play_secrets;
mod records;
mod solve;
#[cfg(unix)]
mod terminal;
