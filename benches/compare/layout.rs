//! Whole digraphs beside Graphviz's `dot`, tuned for a slide.

use crate::clutter::{self, Clutter, random};
use crate::measure::{self, Bench, Line, Reach};

const TUNED_DOT: &str = "dot -Tsvg -Grankdir=LR -Nwidth=0.3 -Nheight=0.3 -Nmargin=0.03 -Granksep=0.35 -Gnodesep=0.12";

pub fn layout(bench: &Bench) {
    let sample = |size| {
        std::fs::read_to_string(format!("{}/tests/samples/digraphs/dag-{size}.dot", crate::ROOT)).expect("a sample")
    };
    compare(bench, "4 sample digraphs", [20, 30, 45, 60].map(sample).into_iter());
    compare(bench, "30 random digraphs", random::thirty().map(|sample| sample.dot()));

    for arcs in [100, 150] {
        let time = measure::median((0..5).map(|seed| {
            save(bench, "game.dot", &random::acyclic(60, arcs, seed).dot());
            bench.time(&[frame(bench, "game.dot")])
        }));
        let work = format!("A frame of 60 vertices and {arcs} arcs, beside a second");
        measure::report(&work, "ms", [time, 1000.0], Reach::Better(1.0));
    }
    let [large, small] = [2000, 200].map(|vertices| {
        let name = format!("{vertices}.dot");
        save(bench, &name, &random::acyclic(vertices, vertices * 5 / 3, 0).dot());
        [frame(bench, &name)]
    });
    bench.times("A frame of 2,000 vertices, beside 200", 5, [&large, &small], Reach::AtMost(15.0));
}

fn compare(bench: &Bench, name: &str, digraphs: impl Iterator<Item = String>) {
    let drawings: Vec<[Clutter; 2]> = digraphs.map(|dot| draw(bench, &dot)).collect();
    for [ours, theirs] in &drawings {
        assert_eq!([ours.vertices, ours.arcs], [theirs.vertices, theirs.arcs], "both must draw everything");
    }
    let sides = |of: fn(&Clutter) -> f64| {
        [0, 1].map(|side| drawings.iter().map(move |pair| of(&pair[side])).collect::<Vec<_>>())
    };
    let total = |of| sides(of).map(|all| all.iter().sum());
    let work = format!("{name}, beside tuned `dot`");
    measure::report(&work, "crossings", total(|drawing| drawing.crossings as f64), Reach::Better(1.0));
    let [faults, their_faults]: [f64; 2] = total(|drawing| drawing.faults.len() as f64);
    let [label, their_label] = sides(|drawing| drawing.label).map(|all| all.into_iter().fold(f64::MAX, f64::min));
    measure::row(&format!("{work}: faults"), "", [faults, their_faults], ["", "0"], faults == 0.0);
    measure::row(&format!("{work}: smallest label"), "px", [label, their_label], ["", "≥ 18"], label >= 18.0);
}

fn draw(bench: &Bench, dot: &str) -> [Clutter; 2] {
    save(bench, "game.dot", dot);
    bench.time(&[frame(bench, "game.dot")]);
    let mut files = bench.path("out").read_dir().expect("the frames").flatten().map(|file| file.path());
    let frame = files.find(|path| path.extension().is_some_and(|extension| extension == "svg")).expect("a frame");
    let theirs = bench.output(&TUNED_DOT.split(' ').chain(["game.dot"]).map(String::from).collect());
    [std::fs::read(frame).expect("the frame"), theirs].map(|svg| clutter::measure(&String::from_utf8_lossy(&svg)))
}

fn frame(bench: &Bench, file: &str) -> Line {
    bench.gamedeck(&format!("frames {file} -a grundy --detail result -o out"))
}

fn save(bench: &Bench, name: &str, text: &str) {
    std::fs::write(bench.path(name), text).expect("a DOT file");
}
