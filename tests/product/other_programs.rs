//! Digraphs and trees as other programs write them, and as people write them for other programs.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

/// The answer and the warnings for a file of this name.
fn opened(name: &str, contents: &[u8], algorithm: &str) -> (Value, String) {
    let outcome = run_with(name, contents, &format!("solve --json {name} {algorithm}"));
    assert_eq!(outcome.code, 0, "{name}\n{}\n{}", String::from_utf8_lossy(contents), outcome.err);
    (serde_json::from_str(&outcome.out).unwrap(), outcome.err)
}

fn sample(name: &str, algorithm: &str) -> (Value, String) {
    opened(name, &std::fs::read(project("tests/samples").join(name)).unwrap(), algorithm)
}

fn sorted(list: &Value) -> Vec<&str> {
    let mut names = strings(list);
    names.sort_unstable();
    names
}

/// Take-away with three counters and takes of 1 or 2 has g(n) = n mod 3, and its start is in the kernel.
fn assert_is_take_away(name: &str, contents: &[u8]) {
    let (answer, _) = opened(name, contents, "-a grundy");
    let mut values: Vec<u64> = answer["values"].as_object().unwrap().values().map(|g| g.as_u64().unwrap()).collect();
    values.sort_unstable();
    assert_eq!(
        (values, &answer["moves"], &answer["winner"]),
        (vec![0, 0, 1, 2], &json!(5), &json!("second")),
        "{name}"
    );
    // The digraph is its own converse, so only the name of the start shows that no arc was turned round.
    assert!(["d", "(1, 2)", "0", "1"].contains(&answer["start"].as_str().unwrap()), "{name}: {}", answer["start"]);
}

/// max(min(4, 9), min(6, 7)) = 6, and nothing can be pruned.
fn assert_is_the_tree(name: &str, contents: &[u8]) {
    let (answer, _) = opened(name, contents, "-a alpha-beta");
    let found = [&answer["value"], &answer["leaves_read"], &answer["best_line"]];
    assert_eq!(found, [&json!("6"), &json!(4), &json!([1, 0])], "{name}\n{}", String::from_utf8_lossy(contents));
}

#[test]
fn what_real_programs_wrote_is_the_game_that_they_were_given() {
    let files = contents(&project("tests/samples/programs"));
    assert!(files.len() > 80);
    for (name, bytes) in files.iter().filter(|(name, _)| !name.starts_with("write.")) {
        let check = if name.starts_with("tree.") { assert_is_the_tree } else { assert_is_take_away };
        check(name, bytes);
        // Only LGL cannot be told by its contents.
        if !name.ends_with(".lgl") && !name.ends_with(".txt") {
            check(&format!("{name}.txt"), bytes);
        }
    }
}

#[test]
fn the_sample_digraphs_have_their_kernels() {
    for (name, size, kernel) in [
        ("networkx-with-data.txt", [4, 5], &["0", "3"][..]),
        ("networkx-plain.txt", [4, 5], &["0", "3"]),
        ("python-dict.txt", [4, 5], &["0", "3"]),
        ("trivial-graph-format.txt", [4, 5], &["0", "3"]),
        ("mermaid.txt", [4, 5], &["a", "d"]),
        ("pandas-floats.csv", [3, 2], &["1", "3"]),
        ("numpy-matrix.txt", [3, 3], &["3"]),
        ("adjacency.json", [3, 3], &["a"]),
        ("graph.graphml", [2, 1], &["b"]),
    ] {
        let (answer, warnings) = sample(name, "");
        assert_eq!(
            (json!([answer["positions"], answer["moves"]]), sorted(&answer["kernel"])),
            (json!(size), kernel.into())
        );
        assert_eq!(warnings, "", "{name}");
    }
    assert!(
        sample("count-line.txt", "")
            .1
            .contains("count-line.txt:1: the first row is read as a move, but may be the two counts")
    );
    let (cycle, _) = sample("cycle.dot", "");
    assert_eq!((&cycle["algorithm"], sorted(&cycle["lost"])), (&json!("retrograde"), vec!["a", "c"]));
}

#[test]
fn the_sample_trees_are_worth_six() {
    for name in [
        "tree-with-labels.dot",
        "tree-with-values.dot",
        "tree-with-payoffs.csv",
        "nested-list.txt",
        "named-lists.tree",
        "round-brackets.tree",
    ] {
        assert_eq!([&sample(name, "-a alpha-beta").0["value"], &sample(name, "").0["value"]], ["6"; 2], "{name}");
    }
    let values = json!({"top": "6", "l": "4", "r": "6", "p": "4", "q": "9", "s": "6", "t": "7"});
    assert_eq!(sample("named-lists.tree", "").0["values"], values);
    assert_eq!(sample("tree-with-labels.dot", "").0["values"], values);
}

#[test]
fn labels_and_names_of_other_programs_are_shown() {
    let shown = |name: &str| {
        let game = gamedeck::Game::open(project("tests/samples").join(name)).unwrap();
        texts(&game.frames("terminals").unwrap().pop().unwrap())
    };
    let scripts = shown("superscript.dot");
    assert!(scripts.contains(&"2³".into()) && scripts.contains(&"x₁".into()), "{scripts:?}");
    // The terminal has the index 2 and the name 0.
    assert!(shown("igraph-names.dot").iter().any(|text| text == "K = {0}"));
    assert!(shown("mermaid.txt").iter().any(|text| text == "K = {three, none}"));
}

#[test]
fn a_tree_may_be_written_in_many_ways() {
    for (name, text) in [
        ("g.txt", "Exercise 3\n\ntree = [[4, 9],\n        [6, 7]];\n"),
        ("g.py", "tree = ((4, 9), (6, 7))"),
        ("g.csv", "[[4,9],[6,7]]"),
        ("g.toml", "[[4,9],[6,7]]"),
        ("g.txt", "|from|to|payoff|\n|---|---|---:|\n|A|B||\n|A|C||\n|B|D|4|\n|B|E|9|\n|C|F|6|\n|C|G|7|"),
        ("g.csv", "from;to;payoff\nA;B;\nA;C;\nB;D;4,5\nB;E;9,5\nC;F;6,0\nC;G;7,5"),
        ("g.dot", "digraph { 0 -> {1 2}; 1 -> {3 4}; 2 -> {5 6}; 3 [label=4] 4 [label=9] 5 [label=6] 6 [label=7] }"),
        ("g.mmd", "--- \ntitle: A tree \n--- \ngraph TD \nA --> B & C \nB --> 4 & 9 \nC --> 6 & 7 \n"),
        ("g.txt", "A --> B & C\nB --> 4 & 9\nC --> 6 & 7"),
        ("g", "[[4 9] [6 7]]"),
        ("g.txt", "('A', [('B', [4, 9]), ('C', [6, 7])])"),
        ("g.txt", "(max (min 4 9) (min 6 7))"),
        ("g.txt", "{'A': ['B', 'C'], 'B': [4, 9], 'C': [6, 7]}"),
        ("g.txt", "{'A': ['B', 'C'], 'B': ['D', 'E'], 'C': ['F', 'G'], 'D': 4, 'E': 9, 'F': 6, 'G': 7}"),
        ("g.json", r#"{"L": {"l": 4, "r": 9}, "R": {"l": 6, "r": 7}}"#),
        ("g.json", r#"{"name": "A", "children": [{"children": [4, 9]}, {"children": [{"value": 6}, {"value": 7}]}]}"#),
        ("g.txt", "top -> l, r\nl -> 4, 9\nr -> 6, 7"),
        ("g.csv", "node;parent;value\nA;;\nB;A;\nC;A;\nD;B;4\nE;B;9\nF;C;6\nG;C;7"),
        ("g.csv", "from,to,score\nA,B,0\nA,C,0\nB,D,4\nB,E,9\nC,F,6\nC,G,7"),
        ("g.mmd", "flowchart TD\n A((MAX)) -->|left| B & C\n B --> D[4] & E[9]\n C -- a --> F[\"6\"]; C -.-> G([7])"),
        (
            "g.dot",
            "digraph { a -> {b c}; b -> {d e}; c -> {f g}; d [utility=4] e [utility=9] f [utility=6] g [utility=7] }",
        ),
    ] {
        assert_is_the_tree(name, text.as_bytes());
    }
}

#[test]
fn who_moves_first_is_read_from_the_figure() {
    let leaves = "a -> {b c}; b -> {d e}; c -> {f g}; d [label=4] e [label=9] f [label=6] g [label=7]";
    for inner in ["a [label=7] b [label=9] c [label=7]", "a [label=MIN]", "a [shape=invtriangle] b [shape=triangle]"] {
        assert_eq!(
            solve_file("g.dot", format!("digraph {{ {leaves}; {inner} }}"), "-a minimax")["value"],
            "7",
            "{inner}"
        );
    }
}

#[test]
fn doubtful_numbers_are_refused_and_either_hint_works() {
    let tree = "a -> {b c}; b -> {d e}; c -> {f g}";
    for (name, text) in [
        ("g.dot", format!("digraph {{ {tree}; d [pts=4] e [pts=9] f [pts=6] g [pts=7] }}")),
        ("g.dot", format!("digraph {{ {tree}; d [xlabel=4] e [xlabel=9] f [xlabel=6] g [xlabel=7] }}")),
        (
            "g.dot",
            format!(r#"digraph {{ {tree}; d [label="D\n4"] e [label="E 9"] f [label="F: 6"] g [label="G (7)"] }}"#),
        ),
        ("g.dot", format!("digraph {{ {tree}; a [label=20] d [label=4] e [label=9] f [label=6] g [label=7] }}")),
        ("g.csv", "from,to,weight\na,b,\na,c,\nb,d,4\nb,e,9\nc,f,6\nc,g,7".into()),
        ("g.txt", "0 -> 1, 2\n1 -> 4, 9\n2 -> 6, 7".into()),
        ("g.toml", "game = 'digraph'\narcs = 'a -> b, c; b -> 4, 9; c -> 6, 7'".into()),
    ] {
        run_with(name, &text, &format!("solve {name} -a minimax"))
            .assert_refused(&["--set leaves=payoffs", "leaves=positions"]);
        assert_eq!(solve_file(name, &text, "-a minimax --set leaves=payoffs")["value"], "6", "{text}");
        let as_positions = solve_file(name, &text, "-a minimax --set leaves=positions");
        assert_eq!((&as_positions["value"], &as_positions["scoring"]), (&json!("-1"), &json!("last-move")), "{text}");
    }
}

#[test]
fn a_tree_with_payoffs_still_has_its_kernel() {
    assert_eq!(sorted(&sample("tree-with-values.dot", "-a grundy").0["kernel"]), ["p", "q", "s", "t", "top"]);
    let game = gamedeck::Game::open(project("tests/samples/tree-with-labels.dot")).unwrap();
    assert!(game.solve("levels").unwrap().contains("\"winner\": \"second\""));
}

#[test]
fn an_answer_without_payoffs_says_what_it_counts() {
    let report = run_with("g.txt", "a -> b, c\nb -> c", "solve g.txt -a minimax").out;
    assert!(report.contains("the last move wins. A win counts 1 for MAX"), "{report}");
    assert!(run("solve take-away -a minimax --set misere=true").out.contains("the last move loses"));
    assert!(!run("solve two-ply").out.contains("last move"));
}

#[test]
fn scraps_of_other_notations_are_refused_by_name() {
    let from_file = |name: &str| read(project("tests/samples").join(name));
    for (name, text, place, words) in [
        ("g.tree", from_file("thousands.tree"), "1:5", "`000`"),
        ("g.apx", from_file("attacks.apx"), "1:1", ".graphml"),
        ("g.cfg", "game = nim".into(), "1:1", "game files (.toml)"),
        ("g.tree", "[(4 9 2), (6 7 8)]".into(), "1:2", "`4 9 2`"),
        ("g.txt", "a b}\nb c".into(), "1:3", "Python dict"),
        ("g.txt", "a -> b[label=x]\nb -> c".into(), "1:6", "attributes"),
        ("g.txt", "a -> b:3\nb -> c:1".into(), "1:6", "weight"),
        ("g.txt", "a -> b\nh>z".into(), "2:1", "arrow"),
        ("g.txt", "Remember to book the room.\nAsk about the exam".into(), "1:1", "sentence"),
        ("g.txt", "A(B(4,9),C(6,7))".into(), "1:1", "reads as a move"),
        ("g.txt", "((4,9)B,(6,7)C)A;".into(), "1:1", "reads as a move"),
        ("g.txt", "p edge 3 2\ne 1 2\ne 2 3".into(), "1:1", "DIMACS"),
        ("g.txt", "a -> b [label=x];".into(), "1:8", "DOT"),
        ("g.dot", "digraph { a -> b; b [payoff=\"1,000\"] }".into(), "1:29", "`1,000`"),
        ("g.txt", "LEDA.GRAPH\nstring".into(), "1:1", "LEDA"),
        ("g.txt", "{'a': ['b'], 'b': [}".into(), "1:20", "expected a name"),
        ("g.json", r#"{"name": "site", "version": "1.0.0"}"#.into(), "1:10", "list of successors"),
        ("g.json", r#"{"directed": false, "nodes": [], "links": []}"#.into(), "1:14", "undirected"),
        ("g.json", r#"{"nodes": [{"id": 1}], "links": [{"source": 1, "target": 2}]}"#.into(), "1:34", "no vertex"),
        ("g.json", r#"{"columns": ["from", "to"], "data": [7]}"#.into(), "1:38", "not a row"),
        ("g.gml", "graph [ node [ id 0 ] ]".into(), "1:1", "directed 1"),
        ("g.net", "*Vertices 2\n*Edges\n1 2".into(), "3:1", "undirected"),
        ("g.mmd", "graph TD\n a --- b".into(), "2:4", "undirected"),
        ("g.mmd", "sequenceDiagram\n a->>b: hi".into(), "1:1", "not a Mermaid flowchart"),
        ("g.graphml", "<graphml>\n<graph></graphml>".into(), "2:8", "not valid XML"),
        ("g.graphml", "<a>".repeat(100_000), "1:", "nesting"),
    ] {
        assert_file_refused(name, &text, place, words);
    }
}

#[test]
fn the_hint_about_a_third_column_can_be_followed() {
    for separator in [" ", ",", ";"] {
        let rows = "3 2 5\n3 1 5\n2 1 5".replace(' ', separator);
        let refusal = run_with("g.txt", &rows, "solve g.txt").err;
        let heading = refusal.split("such as `").nth(1).unwrap().split('`').next().unwrap();
        assert_eq!(solve_file("g.txt", format!("{heading}\n{rows}"), "")["moves"], 3);
    }
}

#[test]
fn what_is_read_one_way_of_two_says_so() {
    for (name, text, words) in [
        ("g.tree", "[[1,5, 2], [3, 4]]", "`1,5` is read as two payoffs"),
        ("g.json", "[[0, 1], [0, 2], [1, 2]]", "if it is a list of arcs"),
        ("g.json", "[[0, 1, 1], [0, 0, 1], [0, 0, 0]]", "if it is an adjacency matrix"),
        ("g.csv", "u,v\na,b\nb,c", "may be a heading"),
        ("g.csv", "from,to\na,b\nb,NA", "`NA` is read as no successor"),
        ("g.txt", "Inicio Medio Otro\nMedio Casi\nCasi Fin", "read as the title"),
        ("g.csv", "from;to;payoff\na;b;4,5", "`4,5` is read as 4.5"),
        ("g.txt", "a:n -> b:s", "`a:n` is read as one name"),
    ] {
        assert!(opened(name, text.as_bytes(), "").1.contains(words), "{text}");
    }
}

#[test]
fn a_small_matrix_from_numpy_is_no_list_of_arcs() {
    let (zero, one) = ("0.000000000000000000e+00", "1.000000000000000000e+00");
    assert_eq!(solve_file("g.txt", format!("{zero} {one}\n{zero} {zero}"), "")["kernel"], json!(["2"]));
}

#[test]
fn a_long_chain_on_one_line_is_read_in_linear_time() {
    const LENGTH: usize = 100_000;
    let joined = |link: fn(usize) -> String| (1..=LENGTH).map(link).collect::<String>();
    let weighted = format!("{{{}}}", joined(|x| format!("'v{x}': [('v{}', 1)], ", x - 1)));
    let flowchart = format!("graph TD;{}", joined(|x| format!("v{x}[a] -- b --> v{};", x - 1)));
    for (name, text) in [("g.txt", weighted), ("g.mmd", flowchart)] {
        let started = std::time::Instant::now();
        assert_eq!(solve_file(name, text, "-a terminals")["moves"], LENGTH);
        assert!(started.elapsed().as_secs() < 20, "{name}");
    }
}

#[test]
fn the_empty_set_is_a_position_if_it_has_moves() {
    assert_eq!(solve_file("g.csv", "from;to\n{1};{}\n{};{2}", "")["moves"], 2);
}

#[test]
fn a_key_without_effect_gets_a_warning() {
    let warnings = |keys: &str, arguments: &str| {
        let outcome = run_with("g.toml", keys, &format!("solve g.toml {arguments}"));
        assert_eq!(outcome.code, 0, "{}", outcome.err);
        outcome.err
    };
    let tree = "game = 'tree'\ntree = '[1, 2]'\nwindow = [0, 5]";
    assert!(warnings(tree, "-a expectimax").contains("g.toml:3: `window` has no effect on `expectimax`"));
    assert_eq!(warnings(tree, "-a alpha-beta"), "");
    assert_eq!(warnings(&format!("{tree}\nalgorithms = ['minimax', 'alpha-beta']"), "-a expectimax"), "");
    let script = "game = 'script'\nstart = 1\nsymmetry = true\nscript = 'fn moves(p) { [] }'";
    assert!(warnings(script, "").contains("g.toml:3: `symmetry` has no effect"));
    assert_eq!(warnings("game = 'nim'\nsymmetry = true", "-a grundy"), "");
    assert!(warnings("game = 'nim'", "-a grundy --set depth=2").contains("`depth` has no effect on `grundy`"));
    assert!(warnings("game = 'nim'\nlayout = 'grid'", "-a minimax").contains("`layout` has no effect on `minimax`"));
}

#[test]
fn a_guessed_encoding_is_named_and_unmarked_utf16_is_refused() {
    let (answer, warnings) = opened("g.txt", b"a\xf1o -> fin", "");
    assert!(answer["start"] == "año" && warnings.contains("g.txt was read as windows-1252"), "{warnings}");
    assert_eq!(opened("g.txt", "año -> fin".as_bytes(), "").1, "");
    let unmarked: Vec<u8> = "a -> b".encode_utf16().flat_map(u16::to_le_bytes).collect();
    run_with("g.txt", unmarked, "solve g.txt").assert_refused(&["UTF-8"]);
    assert!(run_with("l.md", b"# A\xf1o", "check l.md").err.contains("windows-1252"));
    let course = folder_with(&[("g.toml", "game = 'payoff-nim'")]);
    save(&course.path().join("course.toml"), b"title = 'A\xf1o'");
    save(&course.path().join("worksheets/w.toml"), b"title = 'A\xf1o'\n[[exercise]]\ngame = 'take-away'");
    let warnings = succeed(course.path(), "check .").err;
    assert!(warnings.contains("course.toml was read as") && warnings.contains("w.toml was read as"), "{warnings}");
}

#[test]
fn a_game_file_may_have_another_extension() {
    for name in ["g.toml.txt", "g.cfg", "g"] {
        assert_eq!(solve_file(name, "game = 'take-away'\npile = 4", "")["positions"], 5);
    }
}

/// The digraph on `v0`, `v1` and so on, in each notation that can hold it.
fn notations(count: usize, arcs: &[(usize, usize)]) -> Vec<(&'static str, String)> {
    let vertices = |write: &dyn Fn(usize) -> String| (0..count).map(write).collect::<String>();
    let edges = |write: &dyn Fn(usize, usize) -> String| arcs.iter().map(|&(x, y)| write(x, y)).collect::<String>();
    let successors = |x: usize| arcs.iter().filter(|arc| arc.0 == x).map(|(_, y)| format!("v{y}")).collect::<Vec<_>>();
    let links: Vec<Value> =
        arcs.iter().map(|(x, y)| json!({"source": format!("v{x}"), "target": format!("v{y}")})).collect();
    let nodes: Vec<Value> = (0..count).map(|x| json!({"id": format!("v{x}")})).collect();
    let xml =
        [vertices(&|x| format!("<node id='v{x}'/>")), edges(&|x, y| format!("<edge source='v{x}' target='v{y}'/>"))];
    let gml = [
        vertices(&|x| format!("node [id {x} label \"v{x}\"] ")),
        edges(&|x, y| format!("edge [source {x} target {y}] ")),
    ];
    let pajek = [vertices(&|x| format!("{} v{x}\n", x + 1)), edges(&|x, y| format!("{} {}\n", x + 1, y + 1))];
    vec![
        ("g.json", json!({"nodes": nodes, "edges": links}).to_string()),
        ("g.txt", format!("{{{}}}", vertices(&|x| format!("'v{x}': {:?},\n", successors(x))))),
        ("g.graphml", format!("<graphml><graph>{}</graph></graphml>", xml.concat())),
        ("g.gml", format!("graph [ directed 1 {}]", gml.concat())),
        ("g.net", format!("*Vertices {count}\n{}", pajek.join("*Arcs\n"))),
        ("g.tgf", [vertices(&|x| format!("v{x} a label\n")), edges(&|x, y| format!("v{x} v{y} move\n"))].join("#\n")),
        ("g.adjlist", vertices(&|x| format!("v{x} {}\n", successors(x).join(" ")))),
        ("g.lgl", vertices(&|x| format!("# v{x}\n{}\n", successors(x).join("\n")))),
        (
            "g.mmd",
            format!(
                "graph LR\n{}{}",
                vertices(&|x| format!("v{x}((a b))\n")),
                edges(&|x, y| format!("v{x}-->|m|v{y};"))
            ),
        ),
    ]
}

fn solved(name: &str, text: &str, algorithm: &str) -> Result<Value, String> {
    let folder = folder_with(&[(name, text)]);
    let answer = gamedeck::Game::open(folder.path().join(name)).and_then(|game| game.solve(algorithm));
    answer.map(|json| serde_json::from_str(&json).unwrap()).map_err(|error| error.to_string())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_notation_gives_the_kernel_of_the_definition(pairs in prop::collection::btree_set((0..9_usize, 0..9_usize), 3..25)) {
        let arcs: Vec<(usize, usize)> = pairs.into_iter().filter(|(x, y)| x > y).chain([(9, 0)]).collect();
        let mut kernel: Vec<usize> = Vec::new();
        for x in 0..10 {
            if !arcs.iter().any(|(from, to)| *from == x && kernel.contains(to)) {
                kernel.push(x);
            }
        }
        let kernel: Vec<String> = kernel.iter().map(|x| format!("v{x}")).collect();
        for (name, text) in notations(10, &arcs) {
            let answer = solved(name, &text, "grundy").unwrap();
            prop_assert_eq!(sorted(&answer["kernel"]), kernel.clone(), "{}", text);
            prop_assert_eq!(&answer["moves"], arcs.len());
        }
    }

    #[test]
    fn every_notation_gives_the_value_of_the_definition(rows in prop::collection::vec(prop::collection::vec(-50..50_i32, 3..5), 2..5)) {
        let value = rows.iter().map(|row| row.iter().min().unwrap()).max().unwrap().to_string();
        let list = format!("{rows:?}");
        let leaves = || rows.iter().enumerate().flat_map(|(x, row)| row.iter().enumerate().map(move |(y, payoff)| (x, y, payoff)));
        let named: Vec<String> = rows.iter().enumerate().map(|(x, row)| format!("('m{x}', {row:?})")).collect();
        let table: String = leaves().map(|(x, y, payoff)| format!("r,m{x},\nm{x},n{x}{y},{payoff}\n")).collect();
        let dot: String = leaves().map(|(x, y, payoff)| format!("r -> m{x} -> n{x}{y}; n{x}{y} [label={payoff}];")).collect();
        for (name, text) in [
            ("g.txt", list.clone()),
            ("g.txt", list.replace('[', "(").replace(']', ")").replace(',', "")),
            ("g.txt", format!("['r', {}]", named.join(", "))),
            ("g.csv", format!("from,to,payoff\n{table}")),
            ("g.dot", format!("digraph {{ {dot} }}")),
        ] {
            prop_assert_eq!(&solved(name, &text, "alpha-beta").unwrap()["value"], &value, "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mangled_notation_gives_an_answer_or_a_located_error(
        sample in prop::sample::select(notations(3, &[(2, 1), (2, 0), (1, 0)])),
        as_text in any::<bool>(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, r#"[\]\[{}<>"'\\,;:=#|&*\n ()01aé.@-]{0,2}"#), 1..4),
    ) {
        let mut text: Vec<char> = sample.1.chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..(at + removed).min(text.len()), inserted.chars());
        }
        let (name, text) = (if as_text { "g.txt" } else { sample.0 }, String::from_iter(text));
        if let Err(error) = solved(name, &text, "retrograde") {
            prop_assert!(error.contains(&format!("{name}:")), "{}\n{}", text, error);
        }
    }
}
