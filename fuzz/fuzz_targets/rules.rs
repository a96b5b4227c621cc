#![no_main]

use redscience_fuzz::{seeds, text, watch};

libfuzzer_sys::fuzz_target!(init: seeds::sow(seeds::rules), |bytes: &[u8]| {
    watch(bytes, redscience::fuzzing::rules);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    text::RULES.mutate(data, size, most, seed, 2)
});
