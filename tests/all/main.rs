//! The black-box tests: everything here goes through the command or the public library.

mod support;

mod analyze;
mod capture_ban;
mod classics;
mod commands;
mod docs;
mod drafts;
mod drawing;
mod effects;
mod endless;
mod engines;
mod eval;
mod explain;
mod fmt;
mod goldens;
mod inventions;
mod kept_meanings;
mod kin_of_chess;
mod learn;
mod lsp;
mod manual;
mod matches;
mod perft;
mod pins;
mod play;
mod play_bots;
mod play_cards;
mod play_chess;
mod play_counts;
mod play_drafts;
mod play_effects;
mod play_moving;
mod play_secrets;
mod positions;
mod records;
mod shapes;
mod solve;
mod solver_speed;
mod studio;
mod svg;
#[cfg(unix)]
mod terminal;
mod trials;
mod ugi;
mod variants;
