//! A digraph of up to 60 vertices and 150 arcs is drawn whole and clean.

use crate::clutter::random::{self, Sample};
use crate::clutter::{self, Clutter};
use crate::support::*;

fn digraph(arcs: impl IntoIterator<Item = (impl ToString, impl ToString)>) -> String {
    let line = |(from, to): (String, String)| format!("\"{from}\" -> \"{to}\"\n");
    let lines: String = arcs.into_iter().map(|(from, to)| line((from.to_string(), to.to_string()))).collect();
    format!("game = 'digraph'\narcs = '''\n{lines}'''\n")
}

fn result_frame(toml: &str, algorithm: &str) -> String {
    frames(&format!("detail = 'result'\n{toml}"), algorithm).remove(0)
}

/// Has all these vertices and arcs, no fault, and no label under `least_label`.
fn assert_whole(toml: &str, algorithm: &str, [vertices, arcs]: [usize; 2], least_label: f64) -> Clutter {
    let drawing = clutter::measure(&result_frame(toml, algorithm));
    assert_eq!([drawing.vertices, drawing.arcs], [vertices, arcs], "{toml}");
    assert!(drawing.faults.is_empty() && drawing.label >= least_label, "{drawing:?} for\n{toml}");
    drawing
}

fn assert_sample_whole(sample: &Sample, algorithm: &str) -> Clutter {
    let vertices = sample.arcs.iter().map(|&(from, to)| from.max(to)).max().unwrap();
    assert_whole(&digraph(sample.arcs.clone()), algorithm, [vertices, sample.arcs.len()], 18.0)
}

#[test]
fn the_measure_finds_crossings_and_each_kind_of_fault() {
    let vertex = |name: &str, x: u32, y: u32| {
        format!(r#"<g data-vertex="{name}"><circle cx="{x}" cy="{y}" r="20"/><text font-size="17">{name}</text></g>"#)
    };
    let arc = |[from, to]: [&str; 2], [x, y, tip_x, tip_y]: [u32; 4]| {
        let line = format!(r#"<path fill="none" d="M{x} {y}L{tip_x} {tip_y}"/>"#);
        format!(r#"<g data-from="{from}" data-to="{to}">{line}<path fill="red" d="M{tip_x} {tip_y}l-2 -2v4z"/></g>"#)
    };
    let parts = [
        [("a", 100, 100), ("b", 300, 100), ("c", 500, 100), ("d", 201, 30), ("e", 201, 200)]
            .map(|(name, x, y)| vertex(name, x, y))
            .concat(),
        arc(["a", "c"], [120, 100, 480, 100]),
        arc(["b", "c"], [320, 100, 480, 100]),
        arc(["d", "e"], [201, 51, 201, 180]),
        r#"<g data-value="e"><rect x="190" y="170" width="20" height="20"/></g>"#.into(),
    ];
    let drawing = clutter::measure(&format!(r#"<svg viewBox="0 0 1280 720">{}</svg>"#, parts.concat()));
    assert_eq!((drawing.vertices, drawing.arcs, drawing.crossings, drawing.label), (5, 3, 1, 17.0));
    assert_eq!(
        drawing.faults,
        [
            "a → c passes through b",
            "b → c shares a stretch with a → c",
            "b → c shares its head with a → c",
            "a value covers the head of d → e"
        ]
    );
}

#[test]
fn the_samples_have_no_more_crossings_than_tuned_dot() {
    // Graphviz 2.43, with the flags that the benchmark uses.
    for (vertices, arcs, dots_crossings) in [(20, 34, 8), (30, 50, 18), (45, 75, 32), (60, 100, 37)] {
        let dot = read(project(&format!("tests/samples/digraphs/dag-{vertices}.dot")));
        let lines = dot.lines().filter_map(|line| line.trim().trim_end_matches(';').split_once(" -> "));
        let drawing = assert_whole(&digraph(lines), "grundy", [vertices, arcs], 18.0);
        assert!(drawing.crossings <= dots_crossings, "{drawing:?}");
    }
}

#[test]
fn nim_and_chomp_have_all_their_arcs() {
    assert!(assert_whole("game = 'nim'\npiles = [1, 2, 3]", "grundy", [24, 72], 18.0).crossings <= 106);
    assert_whole("game = 'chomp'\nrows = 3\ncolumns = 3", "grundy", [19, 71], 14.0);
}

#[test]
fn random_digraphs_are_whole() {
    for sample in random::thirty() {
        assert_sample_whole(&sample, "grundy");
    }
}

#[test]
fn the_largest_are_whole_under_every_algorithm() {
    let sample = random::acyclic(60, 150, 7);
    for algorithm in KERNEL_ALGORITHMS {
        assert_sample_whole(&sample, algorithm);
    }
}

#[test]
fn cycles_loops_and_opposite_arcs_are_drawn() {
    for seed in 0..6 {
        let mut sample = random::acyclic(12 + 6 * seed, 18 + 9 * seed, seed as u64);
        let arcs = sample.arcs.clone();
        sample.arcs.extend(arcs.iter().step_by(7).map(|&(from, to)| (to, from)));
        sample.arcs.extend((1..12 + 6 * seed).step_by(5).map(|x| (x, x)));
        sample.arcs.iter_mut().skip(3).step_by(7).take(3).for_each(|arc| *arc = (arc.1, arc.0));
        sample.arcs.sort_unstable();
        sample.arcs.dedup();
        assert_sample_whole(&sample, "retrograde");
    }
}

#[test]
fn several_pieces_share_the_slide() {
    let piece = |index: usize| {
        let arcs = random::acyclic(9, 13, index as u64).arcs;
        arcs.into_iter().map(move |(from, to)| (from + 10 * index, to + 10 * index))
    };
    assert_whole(&digraph((0..5).flat_map(piece)), "grundy", [45, 65], 18.0);
}

#[test]
fn long_names_leave_the_arcs_clear() {
    let name = |x: usize| if x.is_multiple_of(2) { format!("White to move, line {x}") } else { format!("Reply {x}") };
    let arcs = random::acyclic(18, 28, 3).arcs.into_iter().map(|(from, to)| (name(from), name(to)));
    assert_whole(&digraph(arcs), "grundy", [18, 28], 18.0);
}

#[test]
fn given_columns_and_places_keep_their_arcs_apart() {
    for (name, counts) in [("arcs-share-a-line", [12, 16]), ("badge-hides-arrowhead", [9, 15])] {
        assert_whole(&read(project(&format!("tests/samples/digraphs/{name}.toml"))), "grundy", counts, 18.0);
    }
}

#[test]
fn another_process_gives_the_same_drawing() {
    let folder = folder_with(&[("game.dot", &random::acyclic(40, 70, 5).dot())]);
    let [first, second] = ["first", "second"].map(|name| {
        succeed(folder.path(), &format!("frames game.dot -a grundy --detail result -o {name}"));
        contents(&folder.path().join(name))
    });
    assert!(!first.is_empty() && first == second);
}
