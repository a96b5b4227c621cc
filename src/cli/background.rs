//! Work that gives way to whatever someone is waiting for.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// As much as the main thread has, on which the same work is done by other commands.
pub(super) const STACK_BYTES: usize = 8 << 20;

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
