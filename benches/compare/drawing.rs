//! Frames beside Graphviz, which is given every position and only straight lines to draw.

use crate::measure::{Bench, Line, Reach};

pub fn frames(bench: &Bench) {
    let wythoff = "frames wythoff -a grundy -o out";
    let tree = "frames random-tree --set branching=3 --set height=4 -a minimax -o out";
    let [wythoff_steps, tree_steps] = [wythoff, tree].map(|arguments| {
        bench.time(&[bench.gamedeck(arguments)]);
        bench
            .path("out")
            .read_dir()
            .expect("the frames")
            .flatten()
            .filter(|file| file.path().extension().is_some())
            .count()
    });
    let graphviz = |steps: usize, graph: fn(usize) -> String, format: &str| -> Vec<Line> {
        let frame = |step| {
            std::fs::write(bench.path(&format!("{step}.dot")), graph(step)).expect("a DOT file");
            format!("neato -n2 -T{format} {step}.dot -o out/{step}.{format}").split(' ').map(String::from).collect()
        };
        (0..steps).map(frame).collect()
    };
    let work = format!("{wythoff_steps} Grundy frames of Wythoff (7,5), beside `neato`");
    bench.times(
        &work,
        7,
        [&[bench.gamedeck(wythoff)], &graphviz(wythoff_steps, wythoff_step, "svg")],
        Reach::Better(25.0),
    );
    let work = format!("{tree_steps} minimax frames of a ternary tree, beside `neato`");
    bench.times(&work, 7, [&[bench.gamedeck(tree)], &graphviz(tree_steps, tree_step, "svg")], Reach::Better(25.0));
    let pdf = [bench.gamedeck("deck wythoff -a grundy -o out/deck.pdf")];
    bench.times(
        "The Wythoff steps as one PDF, beside `neato`",
        7,
        [&pdf, &graphviz(wythoff_steps, wythoff_step, "pdf")],
        Reach::Better(3.0),
    );
}

fn vertex(name: usize, [x, y]: [usize; 2], is_current: bool) -> String {
    format!("{name} [pos=\"{x},{y}\"{}];\n", if is_current { ", color=orange" } else { "" })
}

fn graph(step: usize, parts: impl Iterator<Item = String>) -> String {
    format!("digraph {{ splines=false; label=\"Step {step}\"; node [shape=circle];\n{}}}\n", parts.collect::<String>())
}

/// As on our slides, the only arcs are those of the current position.
fn wythoff_step(step: usize) -> String {
    let (now, place) = (step % 48, |name: usize| [name % 8, name / 8]);
    let is_move = |&to: &usize| {
        let ([p, q], [r, s]) = (place(now), place(to));
        to != now && r <= p && s <= q && (p == r || q == s || p - r == q - s)
    };
    let vertices = (0..48).map(|name| vertex(name, place(name).map(|pile| pile * 70), name == now));
    graph(step, vertices.chain((0..48).filter(is_move).map(|to| format!("{now} -> {to};\n"))))
}

fn tree_step(step: usize) -> String {
    let node = |name: usize| {
        let level = (2 * name + 1).ilog(3);
        let (first, span) = ((3_usize.pow(level) - 1) / 2, 3_usize.pow(4 - level) * 50);
        vertex(name, [(name - first) * span + span / 2, 400 - 100 * level as usize], name + step == 40)
    };
    graph(step, (0..121).map(node).chain((1..121).map(|child| format!("{} -> {child};\n", (child - 1) / 3))))
}
