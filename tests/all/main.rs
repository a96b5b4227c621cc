//! The black-box tests: everything here goes through the command or the public library.

mod support;

mod classics;
mod commands;
mod docs;
mod drawing;
mod fmt;
mod goldens;
mod manual;
mod play;
mod play_bots;
mod play_moving;
mod play_secrets;
mod records;
mod solve;
mod svg;
#[cfg(unix)]
mod terminal;
mod analyze;
mod commands;
mod engines;
mod matches;
mod solve;
mod ugi;
