//! Ctrl-C, for commands that have something to finish first.

use std::sync::{Mutex, Once, PoisonError};

use super::ugi;
use crate::search::Stop;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

static CURRENT: Mutex<Option<Stop>> = Mutex::new(None);

/// A flag that the first Ctrl-C raises. A second one ends the program.
pub(super) fn stop_on_ctrl_c() -> Stop {
    let stop = Stop::default();
    *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = Some(stop.clone());
    listen();
    stop
}

/// Sees to it that Ctrl-C ends every engine before it ends the program.
pub(super) fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // Without a handler Ctrl-C still ends the program, so a failure needs no message.
        let _ = ctrlc::set_handler(|| match CURRENT.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(stop) => stop.raise(),
            None => {
                ugi::kill_all_engines();
                std::process::exit(INTERRUPTED);
            }
        });
    });
}
