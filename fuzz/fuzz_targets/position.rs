#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| redscience::fuzzing::position(bytes));
