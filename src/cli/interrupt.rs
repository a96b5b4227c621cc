//! Ctrl-C and other signals, for commands that have something to finish first.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use super::ugi;
use crate::search::Stop;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

static CURRENT: Mutex<Option<Stop>> = Mutex::new(None);
/// Held while there is a draft of a file.
static WRITING: Mutex<()> = Mutex::new(());

/// A flag that the first Ctrl-C raises. A second one ends the program.
pub(super) fn stop_on_ctrl_c() -> Stop {
    let stop = Stop::default();
    *CURRENT.lock().unwrap_or_else(PoisonError::into_inner) = Some(stop.clone());
    listen();
    stop
}

/// Keeps a signal from ending the program for as long as the guard lives.
pub(super) fn hold_off() -> MutexGuard<'static, ()> {
    listen();
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lets the file in hand be finished and kills every engine. No more of either can be started afterwards.
fn wind_up() {
    std::mem::forget(WRITING.lock());
    ugi::kill_all_engines();
}

/// Sees to it that the program winds up before a signal ends it.
pub(super) fn listen() {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        #[cfg(unix)]
        listen_for_other_signals();
        // Without a handler Ctrl-C still ends the program, so a failure needs no message.
        let _ = ctrlc::set_handler(|| match CURRENT.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(stop) => stop.raise(),
            None => {
                wind_up();
                std::process::exit(INTERRUPTED);
            }
        });
    });
}

#[cfg(unix)]
fn listen_for_other_signals() {
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM, SIGXFSZ};

    // `nohup` has a signal ignored, and a handler would undo that. Only Linux tells which, without `unsafe`.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let heeded = [SIGHUP, SIGQUIT].into_iter().filter(|signal| mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 0));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded.chain([SIGTERM, SIGXFSZ])) else { return };
    std::thread::spawn(move || {
        // With SIGXFSZ caught, a write past the limit on a file's size fails like any other.
        let signal = signals.forever().find(|&signal| signal != SIGXFSZ).unwrap_or(SIGTERM);
        wind_up();
        signal_hook::low_level::emulate_default_handler(signal)
    });
}
