#![no_main]

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::{LazyLock, Mutex};

use libfuzzer_sys::Corpus;
use redscience_fuzz::{seeds, text, watch};

/// The hashes of the files that have been played.
static PLAYED: LazyLock<Mutex<HashSet<u64>>> = LazyLock::new(Mutex::default);

// Only files that play are kept, so that most changes of them play too.
libfuzzer_sys::fuzz_target!(init: seeds::sow(seeds::rules), |bytes: &[u8]| -> Corpus {
    if watch(bytes, redscience::fuzzing::sentences) != Some(true) {
        return Corpus::Reject;
    }
    let mut played = PLAYED.lock().unwrap();
    let hash = played.hasher().hash_one(bytes);
    if played.insert(hash) && played.len().is_multiple_of(1000) {
        eprintln!("{} different files played", played.len());
    }
    Corpus::Keep
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    text::RULES.mutate(data, size, most, seed, 100)
});
