#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gamedeck::fuzzing::read("g.gml", bytes));
