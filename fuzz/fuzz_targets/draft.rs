#![no_main]

use redscience_fuzz::{seeds, text, watch};

libfuzzer_sys::fuzz_target!(init: seeds::sow(seeds::drafts), |bytes: &[u8]| {
    watch(bytes, redscience::fuzzing::draft);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    text::DRAFTS.mutate(data, size, most, seed, 3)
});
