//! Times gamedeck beside Graphviz and networkx, and beside itself at other sizes and at its first release. `cargo bench` runs it all,
//! and `cargo bench -- WORD` the parts whose name has that word.

#[path = "../../tests/clutter/mod.rs"]
mod clutter;
mod drawing;
mod first_release;
mod layout;
mod measure;
mod serving;

use std::path::Path;

use self::measure::{Bench, Reach};

type Part = (&'static str, fn(&Bench));

const PARTS: [Part; 9] = [
    ("layout", layout::layout),
    ("frames", drawing::frames),
    ("networkx", networkx),
    ("growth", growth),
    ("deck", deck),
    ("cores", cores),
    ("serve", serving::after_an_edit),
    ("release", first_release::compare),
    ("browser", browser),
];

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() {
    let (bench, word) =
        (Bench::new(), std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default());
    println!("| Work | gamedeck | Beside | Ratio | Aim | |\n|---|--:|--:|--:|--:|---|");
    PARTS.iter().filter(|(name, _)| name.contains(&word)).for_each(|(_, part)| part(&bench));
}

fn networkx(bench: &Bench) {
    let ours = bench.gamedeck("solve wythoff --set piles=150,150 -a grundy --json");
    let script = Path::new(ROOT).join("benches/wythoff.py").display().to_string();
    let theirs = [std::env::var("PYTHON").unwrap_or("python3".into()), script, "150".into(), "150".into()].to_vec();
    let values =
        |command| serde_json::from_slice::<serde_json::Value>(&bench.output(command)).expect("JSON")["values"].take();
    assert!(values(&ours) == values(&theirs), "the two must find the same Grundy values");
    let work = "`grundy` on Wythoff (150,150), beside networkx";
    bench.times(work, 3, [std::slice::from_ref(&ours), std::slice::from_ref(&theirs)], Reach::Better(30.0));
    bench.memories(work, [&ours, &theirs], Reach::Better(4.0));
}

fn growth(bench: &Bench) {
    for algorithm in ["levels", "terminals", "grundy"] {
        let [large, small] = [1_000_000, 100_000]
            .map(|pile| [bench.gamedeck(&format!("solve take-away --set pile={pile} -a {algorithm} --json"))]);
        let work = format!("`{algorithm}` on take-away 1,000,000, beside 100,000");
        bench.times(&work, 9, [&large, &small], Reach::AtMost(15.0));
        bench.memories(&work, [&large[0], &small[0]], Reach::AtMost(12.0));
    }
}

fn deck(bench: &Bench) {
    let [large, small] =
        [400, 40].map(|pile| [bench.gamedeck(&format!("deck take-away --set pile={pile} -o out/deck.html"))]);
    let work = "HTML deck of take-away 400, beside 40";
    bench.times(work, 9, [&large, &small], Reach::AtMost(12.0));
    let size = |command| {
        bench.output(command);
        bench.path("out/deck.html").metadata().expect("the deck").len() as f64 / 1e3
    };
    measure::report(&format!("{work}: size"), "kB", [size(&large[0]), size(&small[0])], Reach::AtMost(12.0));
}

fn cores(bench: &Bench) {
    let [two, one] = ["0,1", "0"]
        .map(|cores| [[vec!["taskset".into(), "-c".into(), cores.into()], bench.gamedeck("build -o out")].concat()]);
    bench.times("`build` of the bundled course on two cores, beside one", 3, [&two, &one], Reach::Better(1.6));
}

fn browser(bench: &Bench) {
    bench.output(&bench.gamedeck("deck take-away --set pile=1998 -a grundy --detail normal -o long.html"));
    let script = Path::new(ROOT).join("benches/steps.js").display().to_string();
    print!("\n{}", String::from_utf8_lossy(&bench.output(&vec!["node".into(), script, "long.html".into()])));
}
