#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["g.csv", "g.edgelist", "g.adjlist", "g.lgl", "g.tgf"] {
        gamedeck::fuzzing::read(name, bytes);
    }
});
