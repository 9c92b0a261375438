//! The steps of every algorithm, and what frames and pages paint, against the files in `snapshots/`.
//!
//! After an intended change, run `INSTA_UPDATE=always cargo test snapshots` and read the difference in Git.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::painted::{self, Page};
use crate::support::*;

/// Measures are stored in tenths, so the same place, reached through a transform, can round to the next tenth.
const ROUNDING: f64 = 0.11;

/// A tree with a tie, a deep cut and a cut at a last child, so that each convention searches it differently.
const TIES: &str = "game = 'tree'\ntree = '[[3, 5], [[[3, 9], 1], 8], [3, 7], [6, 2]]'";

const FILES: &[(&str, &str)] = &[
    ("ties.toml", TIES),
    ("small.toml", "game = 'tree'\ntree = '[left: [3, 5], right: [2, 9]]'"),
    ("estimates.toml", "game = 'tree'\ntree = '[~4 [~2 [1, 2], ~6 [6, 3]], ~7 [~8 [5, 8], ~5 [4, 6]]]'"),
    ("players.toml", "game = 'tree'\ntree = '[[(1, 2, 3), (3, 1, 0)], [[(2, 2, 1), (0, 4, 1)], (1, 2, 5)]]'"),
    ("diamond.toml", "game = 'digraph'\narcs = 'a -> b, c; b -> c, d; c -> d'"),
    ("labels.toml", include_str!("snapshots/labels.toml")),
    ("lesson.md", include_str!("snapshots/lesson.md")),
    ("sheet.toml", include_str!("snapshots/sheet.toml")),
];

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}

/// Each run of `algorithm`: its answer, then a step's lines of pseudocode and caption, with its formula below.
fn assert_steps(algorithm: &str, runs: &[&str]) {
    let (folder, mut text) = (folder_with(FILES), String::new());
    for run in runs {
        let output = succeed(folder.path(), &format!("solve --json --steps -a {algorithm} {run}")).out;
        let mut answer: serde_json::Value = serde_json::from_str(&output).unwrap();
        let steps = answer.as_object_mut().unwrap().shift_remove("steps").unwrap();
        writeln!(text, "\n# {run}\n{answer}").unwrap();
        for (index, step) in steps.as_array().unwrap().iter().enumerate() {
            let [caption, formula] = ["caption", "formula"].map(|field| step[field].as_str().unwrap());
            writeln!(text, "{}. {} {caption}", index + 1, step["lines"]).unwrap();
            if !formula.is_empty() {
                writeln!(text, "    {formula}").unwrap();
            }
        }
    }
    assert_snapshot(&format!("steps-{algorithm}"), &text);
}

/// The first page whole, and then what each page drops (`-`) and adds (`+`).
fn assert_pages(name: &str, pages: &[Page]) {
    let stored = std::fs::read_to_string(project(&format!("tests/product/snapshots/{name}.snap"))).unwrap_or_default();
    let mut known = BTreeMap::<&str, Vec<&str>>::new();
    for (look, measures) in stored.lines().filter_map(|line| line.get(2..)?.rsplit_once(" @ ")) {
        known.entry(look).or_default().push(measures);
    }
    let (mut text, mut before) = (String::new(), Vec::new());
    for (index, page) in pages.iter().enumerate() {
        let lines: Vec<String> = page.lines().iter().map(|line| as_stored(line, &known)).collect();
        writeln!(text, "\n# Page {}", index + 1).unwrap();
        let (dropped, added) = (painted::lacking(&lines, &before), painted::lacking(&before, &lines));
        if dropped.len() * 2 > before.len() {
            writeln!(text, "(from blank)").unwrap();
            painted::lacking(&[], &lines).iter().for_each(|line| writeln!(text, "+ {line}").unwrap());
        } else {
            dropped.iter().for_each(|line| writeln!(text, "- {line}").unwrap());
            added.iter().for_each(|line| writeln!(text, "+ {line}").unwrap());
        }
        before = lines;
    }
    assert_snapshot(name, &text);
}

/// A stored line that differs from `line` only by rounding, or else `line`.
fn as_stored(line: &str, known: &BTreeMap<&str, Vec<&str>>) -> String {
    let numbers = |list: &str| Vec::from_iter(list.split(' ').map(|number| number.parse::<f64>().unwrap()));
    let (look, measures) = line.rsplit_once(" @ ").unwrap();
    let stored = known.get(look).map_or(&[][..], Vec::as_slice);
    if stored.contains(&measures) {
        return line.into();
    }
    let ours = numbers(measures);
    let is_near = |other: &&&str| {
        let theirs = numbers(other);
        theirs.len() == ours.len() && theirs.iter().zip(&ours).all(|(a, b)| (a - b).abs() < ROUNDING)
    };
    format!("{look} @ {}", stored.iter().find(is_near).unwrap_or(&measures))
}

/// The files that a command writes in `out`, in the order of their names.
fn written(command: &str) -> Vec<(String, Vec<u8>)> {
    let folder = folder_with(FILES);
    succeed(folder.path(), command);
    contents(&folder.path().join("out")).into_iter().filter(|(name, _)| !name.starts_with('.')).collect()
}

fn assert_frames(name: &str, arguments: &str) {
    let files = written(&format!("frames -o out {arguments}"));
    let pages: Vec<Page> = files.iter().map(|(_, svg)| painted::svg::read(str::from_utf8(svg).unwrap())).collect();
    assert_pages(&format!("frames-{name}"), &pages);
}

fn assert_pdf(name: &str, command: &str) {
    let files = written(&format!("{command} -o out/x.pdf")).into_iter().filter(|(name, _)| name.ends_with(".pdf"));
    assert_pages(&format!("pages-{name}"), &Vec::from_iter(files.flat_map(|(_, pdf)| painted::pdf::read(pdf))));
}

fn assert_tikz(name: &str, arguments: &str) {
    let files = written(&format!("frames -o out --format tikz {arguments}"));
    assert_snapshot(&format!("tikz-{name}"), str::from_utf8(&files[0].1).unwrap());
}

/// A test for each case, so that they run side by side and one failure hides no other.
macro_rules! cases {
    ($check:ident { $($test:ident: $name:literal, $case:expr;)* }) => {
        $(#[test]
        fn $test() {
            $check($name, $case);
        })*
    };
}

const KERNEL_RUNS: &[&str] = &[
    "diamond.toml --detail fine",
    "take-away --set pile=5",
    "digraph --detail summary",
    "nim --detail result",
    "nim --set piles=1,2 --set misere=true",
    "diamond.toml --lang es",
];

cases!(assert_steps {
    steps_of_levels: "levels", KERNEL_RUNS;
    steps_of_terminals: "terminals", KERNEL_RUNS;
    steps_of_grundy: "grundy", KERNEL_RUNS;
    steps_of_nim_sum: "nim-sum", &[
        "sum", "sum --detail fine", "sum --detail summary", "sum --detail result", "nim", "nim-3-4-5 --lang ca",
        "subtraction --set pile=8", "octal --detail fine", "kayles --detail summary", "grundys-game",
        "take-away --set pile=1000 --detail summary",
    ];
    steps_of_retrograde: "retrograde", &[
        "cycles", "cycles --detail fine", "cycles --detail summary", "cycles --detail result", "odd-cycle --lang es",
        "tic-tac-toe-endgame", "take-away --set pile=4 --set misere=true",
    ];
    steps_of_minimax: "minimax", &[
        "small.toml --detail fine", "tree", "tree --detail summary", "tree --detail result",
        "small.toml --set root=min --lang ca", "hexapawn --set depth=1",
    ];
    steps_of_backtracking: "backtracking", &[
        "small.toml --detail fine", "payoff-nim --set pile=4", "tree --detail summary", "tree --detail result",
        "small.toml --set root=min --lang es", "hexapawn --set depth=1",
        "take-away --set pile=4 --set max-take=2 --set transpositions=true",
    ];
    steps_of_alpha_beta: "alpha-beta", &[
        "ties.toml", "ties.toml --detail fine", "ties.toml --detail summary", "ties.toml --detail result",
        "ties.toml --set cut-on-ties=false", "ties.toml --set fail=hard", "ties.toml --set update=before-test",
        "small.toml --detail fine --set fail=hard --set update=before-test --set cut-on-ties=false",
        "small.toml --set window=4,6", "small.toml --set window=0,2 --set fail=hard",
        "small.toml --set preset=berkeley-pacman", "small.toml --set order=worst", "two-ply --lang es",
        "small.toml --set root=min --set order=reverse", "hexapawn --set depth=2 --detail summary",
    ];
    steps_of_negamax: "negamax", &["ties.toml", "small.toml --detail fine", "two-ply --detail summary --lang es"];
    steps_of_iterative_deepening: "iterative-deepening", &["estimates.toml", "estimates.toml --detail summary --lang ca"];
    steps_of_mcts: "mcts", &["take-away --set pile=4 --set iterations=30", "tic-tac-toe --detail summary --lang es"];
    steps_of_expectimax: "expectimax", &[
        "chance", "chance --detail fine", "chance --detail summary", "chance --detail result --lang ca",
    ];
    steps_of_backward_induction: "backward-induction", &[
        "centipede", "players.toml --detail fine", "players.toml --detail summary", "chance --detail summary",
        "small.toml --lang es", "centipede --detail result",
    ];
});

cases!(assert_frames {
    line: "line", "take-away --set pile=4 -a grundy";
    wrapped_line: "wrapped-line", "take-away --set pile=40 -a grundy --step 20";
    call_stack: "call-stack", "diamond.toml -a levels";
    misere_rounds: "misere", "nim --set piles=1,2 --set misere=true -a terminals --theme dark --lang es";
    grid: "grid", "wythoff --set piles=4,3 -a grundy --step 12";
    layered: "layered", "digraph --set layout=layered -a terminals --step 3";
    columns: "columns", "nim --set layout=columns -a levels --step last";
    fixed: "fixed", "even-cycle -a retrograde";
    cycles: "cycles", "cycles -a retrograde --detail summary --theme print";
    long_labels: "long-labels", "labels.toml -a grundy --step 3";
    window: "window", "wythoff --set piles=30,24 -a terminals --detail summary --step 4";
    boards_in_a_digraph: "chomp", "chomp --set rows=2 -a grundy --step 5";
    boards_in_a_tree: "boards", "tic-tac-toe-endgame -a minimax --step last";
    minimax: "minimax", "small.toml -a minimax --set shapes=squares";
    backtracking: "backtracking", "payoff-nim --set pile=4 -a backtracking --detail fine --step 12";
    alpha_beta: "alpha-beta", "small.toml -a alpha-beta --set preset=russell-norvig";
    depth_limit: "depth-limit", "hexapawn --set depth=1 -a alpha-beta --step 4";
    folded_tree: "folded-tree", "random-tree --set height=7 -a alpha-beta --detail normal --step 40";
    sampling: "sampling", "take-away --set pile=4 -a mcts --step 14";
    chance: "chance", "chance -a expectimax --step 12";
    payoff_lists: "payoff-lists", "centipede -a backward-induction --lang ca";
    sum_table: "sum-table", "sum -a nim-sum";
    heap_sequence: "heap-sequence", "subtraction --set pile=5 -a nim-sum";
    figure_only: "figure-only", "small.toml -a alpha-beta --figure-only --step last";
});

cases!(assert_pdf {
    deck_of_a_tree: "tree-deck", "deck small.toml -a alpha-beta --detail result";
    deck_of_a_heap: "heap-deck", "deck subtraction --set pile=4 -a grundy -a nim-sum --detail result";
    deck_with_cycles: "cycle-deck", "deck even-cycle --detail result";
    handout: "handout", "deck diamond.toml -a terminals --detail result --handout --per-page 6";
    lesson: "lesson", "deck lesson.md";
    worksheet_and_key: "worksheet", "worksheet sheet.toml";
});

cases!(assert_tikz {
    tikz_of_a_tree: "tree", "small.toml -a alpha-beta --step 8";
    tikz_of_a_digraph: "digraph", "diamond.toml -a grundy --step 4";
    tikz_of_a_sum: "sum", "nim-3-4-5 -a nim-sum --step last";
});

#[test]
fn every_algorithm_has_its_steps_stored() {
    for algorithm in listed(2) {
        assert!(project(&format!("tests/product/snapshots/steps-{algorithm}.snap")).exists(), "{algorithm}");
    }
}

#[test]
fn regrouping_changes_no_line_but_moving_recolouring_or_hiding_does() {
    let lines = |body: &str| {
        let mut lines = painted::svg::read(&format!("<svg viewBox='0 0 99 99'>{body}</svg>")).lines();
        lines.sort();
        lines
    };
    let (disc, name) = ("<circle cx='30' cy='20' r='8' fill='#fff'/>", "<text x='30' y='22' font-size='6'>a</text>");
    let flat = format!("{disc}{name}");
    let grouped = "<g data-vertex='a' transform='translate(10) scale(2)'>\
        <circle cx='10' cy='10' r='4' fill='#fff'/><text x='10' y='11' font-size='3'>a</text></g>";
    assert_eq!(lines(grouped), lines(&flat));
    for changed in [flat.replace("cx='30'", "cx='31'"), flat.replace("#fff", "#eee"), format!("{name}{disc}")] {
        assert_ne!(lines(&changed), lines(&flat));
    }
    let known = BTreeMap::from([("box", vec!["1.2 5"])]);
    assert_eq!(as_stored("box @ 1.3 5", &known), "box @ 1.2 5");
    assert_eq!(as_stored("box @ 1.4 5", &known), "box @ 1.4 5");
}
