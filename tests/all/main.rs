//! The black-box tests: everything here goes through the command or the public library.

mod support;

mod commands;
mod solve;
