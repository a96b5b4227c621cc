#![no_main]

use redscience_fuzz::{json, seeds, watch};

libfuzzer_sys::fuzz_target!(init: seeds::sow(seeds::records), |bytes: &[u8]| {
    watch(bytes, redscience::fuzzing::record);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    json::mutate(data, size, most, seed, false)
});
