//! Keeps the inputs that fail or are slow, and lets the run go on.

use std::panic::{self, UnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};
use std::time::Duration;
use std::{env, fs};

use cpu_time::ProcessTime;

/// Of the processor's time, so that a busy machine does not matter.
const SLOW: Duration = Duration::from_secs(2);

/// Where the last panic was, and its message.
static PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));

/// Runs a target. For each line that panics, the shortest input is kept in `artifacts/TARGET/`, as is each slow input.
pub fn watch<T>(bytes: &[u8], target: impl FnOnce(&[u8]) -> T + UnwindSafe) -> Option<T> {
    static HOOK: Once = Once::new();
    // The hook of libFuzzer would end the run.
    HOOK.call_once(|| {
        panic::set_hook(Box::new(|info| {
            let place = info.location().map(|it| format!("{}-{}", it.file().replace(['/', '\\'], "-"), it.line()));
            *PANIC.lock().unwrap() = (place.unwrap_or_default(), info.to_string());
        }));
    });
    let start = ProcessTime::now();
    let result = panic::catch_unwind(|| target(bytes)).ok();
    let taken = start.elapsed();
    if result.is_none() {
        let (place, message) = &*PANIC.lock().unwrap();
        keep(&format!("panic-{}", place.rsplit_once("src-").map_or(&place[..], |(_, short)| short)), bytes, message);
    } else if taken > SLOW {
        keep(&format!("slow-{}-ms", taken.as_millis()), bytes, "slow");
    }
    result
}

/// Keeps an input under this name, unless one that is no longer has it.
pub fn keep(name: &str, bytes: &[u8], message: &str) {
    let path = folder("artifacts").join(name);
    if fs::metadata(&path).is_ok_and(|kept| kept.len() <= bytes.len() as u64) {
        return;
    }
    eprintln!("{}: {message}", path.display());
    fs::write(path, bytes).unwrap();
}

/// The folder of the running target under `corpus` or `artifacts`.
pub fn folder(kind: &str) -> PathBuf {
    let target = env::current_exe().unwrap();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(kind).join(target.file_stem().unwrap());
    fs::create_dir_all(&folder).unwrap();
    folder
}
