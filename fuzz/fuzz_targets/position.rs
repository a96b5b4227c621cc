#![no_main]

use redscience_fuzz::{seeds, watch};

libfuzzer_sys::fuzz_target!(init: seeds::sow(seeds::positions), |bytes: &[u8]| {
    watch(bytes, redscience::fuzzing::position);
});
