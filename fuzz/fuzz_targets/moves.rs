#![no_main]

use redscience_fuzz::{seeds, watch};

libfuzzer_sys::fuzz_target!(init: seeds::sow(seeds::moves), |bytes: &[u8]| {
    watch(bytes, redscience::fuzzing::moves);
});
