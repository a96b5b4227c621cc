//! Work on threads of its own: to give way to whatever someone is waiting for, or for room on the stack.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::thread;

/// As much as a main thread has on Linux and macOS.
pub(super) const STACK_BYTES: usize = 8 << 20;

/// Does work with a stack of that size, unless no thread can be started.
pub(super) fn on_a_full_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    thread::scope(|scope| match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, &work) {
        Ok(working) => working.join().unwrap_or_else(|panic| resume_unwind(panic)),
        Err(_) => work(),
    })
}

/// Does work on a pool of its own, to which searches keep. There is no result after a panic, or without threads.
pub(super) fn in_the_background<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> Option<T> {
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES);
    let pool = builder.start_handler(|_| give_way()).build().ok()?;
    catch_unwind(AssertUnwindSafe(|| pool.install(work))).ok()
}

/// Lets other threads go before this one. Only Linux sets that for one thread alone.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
