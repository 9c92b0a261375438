//! Files as people have them. DOT is also compared with Graphviz, in `tests/peers`.

use proptest::prelude::*;

use crate::induction::ENTRY;
use crate::support::*;

/// The arcs of the file, as they are exported.
fn arcs(name: &str, contents: impl AsRef<[u8]>) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), contents).unwrap();
    let outcome = run_in(folder.path(), &format!("export {name} -o out.dot"));
    let exported = std::fs::read_to_string(folder.path().join("out.dot")).unwrap_or(outcome.err);
    let mut arcs: Vec<String> = exported
        .lines()
        .filter(|line| line.contains("->"))
        .map(|line| line.replace(['"', ' ', ';'], "").replace("->", ">"))
        .collect();
    arcs.sort();
    arcs.join(" ")
}

const LISTS: &[(&str, &str)] = &[
    ("g.txt", "a -> b, ñ\nb → ñ\n"),
    ("g.txt", "My first game\n\na -> b\na -> ñ\n\nb -> ñ\na -> b\n"),
    ("g.txt", "a b\na   ñ\nb\tñ\n"),
    ("g.txt", "# moves\na: b ñ\nb: ñ\nñ:\n"),
    ("g.txt", "Week three, moves\na: b, ñ\nb: ñ\n"),
    ("g.txt", "The moves of our game\nfrom to\na b\na ñ\nb ñ\n"),
    ("g.csv", "a,b\na,ñ\nb,ñ"),
    ("g.csv", "a,b,ñ\nb,ñ,\n"),
    ("g.csv", "Juego de prueba;\n;\nOrigen;Destino\na;b\n;\n\"a\";\"ñ\"\nb;ñ\n"),
    ("g.csv", "target\tsource\tweight\nb\ta\t1\nñ\ta\t2\nñ\tb\t1\n"),
    ("g.csv", "sep=;\n;a;b\n;a;ñ\n;b;ñ\n"),
    ("g.csv", ",a,b,ñ\na,0,1,1\nb,0,0,1\nñ,0,0,0\n"),
    ("g.csv", "Adjacency matrix\nvertex;a;b;ñ\na;;1;1\nb;;;1\nñ;;;\n"),
    ("g.txt", "  a b ñ\na 0 1 1\nb 0 0 1\nñ 0 0 0\n"),
    ("g.csv", "a,b,ñ\n0,1,1\n0,0,1\n0,0,0\n"),
    ("g.dot", "strict DiGraph G { a:p:n -> {b ñ} /* c */ ; b -> \"\" + \"ñ\" // d\n# e\n a -> b }"),
    ("g.txt", "a -> b, ñ\nb -> ñ\nñ -> ∅\n"),
    ("g.txt", "a: {b, ñ}\nb: [ñ]\nñ: -\n"),
    ("g.csv", "from,to,to\na,b,ñ\nb,ñ,\n"),
];

#[test]
fn every_way_to_list_arcs_gives_the_same_digraph() {
    for (name, text) in LISTS {
        assert_eq!(arcs(name, text), "a>b a>ñ b>ñ", "{text}");
    }
    assert_eq!(arcs("g.txt", "0 1 1\n0 0 1\n0 0 0"), "1>2 1>3 2>3");
    assert_eq!(arcs("g.csv", "7,5;6,5\n6,5;0,0"), "6,5>0,0 7,5>6,5");
    assert_eq!(arcs("g.csv", "from,to\nopening move,end game"), "openingmove>endgame");
}

#[test]
fn every_encoding_gives_the_same_answer() {
    let others = [("g.efg", ENTRY), ("g.tree", "[ñ = [1, 2],\n 3]"), ("g.toml", "game = 'digraph'\narcs = 'ñ -> b'")];
    for (name, text) in [LISTS[2], LISTS[8], LISTS[15]].into_iter().chain(others) {
        let (clean, windows) = (solve_file(name, text, ""), text.replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{windows}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let latin: Vec<u8> = windows.chars().map(|character| character as u8).collect();
        for bytes in
            [format!("\u{feff}{windows}").into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin]
        {
            assert_eq!(solve_file(name, bytes, ""), clean, "{text}");
        }
    }
}

#[test]
fn what_could_mean_two_things_is_refused() {
    for (name, text, place, words) in [
        ("g.csv", "a,b,3\nb,c,1", "1:1", "second successor, or a weight"),
        ("g.csv", "u,v\n1,2\n2,3", "1:1", "title or a heading"),
        ("g.txt", "Exercise 3\n\n1 2\n2 3", "1:1", "title or a heading"),
        ("g.txt", "Game: week 3\na: b", "1:1", "title or a heading"),
        ("g.txt", "a <- b", "1:3", "a -> b"),
        ("g.txt", "a-b\nb-c", "1:1", "reads as a move"),
        ("g.csv", "Source,Target,Type\na,b,Undirected", "2:1", "undirected"),
        ("g.csv", "a,b,c,\n0,1,1,a\n0,0,1,b\n0,0,0,c", "2:1", "belong to a matrix"),
        ("g.csv", "a;b\nb;c\nc,d", "3:1", "another separator"),
        ("g.csv", "Earlier,Later\na,b\nb,c", "1:1", "title or a heading"),
        ("g.txt", "Homework\na -> b", "1:1", "could be a title"),
        ("g.txt", "0 1\n0 0", "1:1", "2 × 2 matrix"),
        ("g.txt", "7,5 -> 6,5", "1:1", "one position"),
        ("g.txt", "7,5 6,5\n6,5 0,0", "1:1", "could"),
        ("g.csv", ",a,b\na,0,2\nb,0,0", "2:1", "neither 0 nor 1"),
        ("g.txt", "0 1 1\n0 0 1", "2:1", "2 rows and 3 columns"),
        ("g.txt", "a -- b", "1:3", "a -> b"),
        ("g.dot", "graph { a -- b }", "1:1", "undirected"),
        ("g.dot", "digraph {\n a -> 2b }", "2:7", "one name, or a number and a name"),
        ("g.dot", "digraph {\n a -> b", "1:9", "never closed"),
        ("g.json", "{ \"tree\": [1] }", "1:1", "nested list"),
    ] {
        assert_file_refused(name, text, place, words);
    }
    assert_file_refused("g.dot", &format!("digraph {}", "{".repeat(100_000)), "1:", "levels of nesting");
}

#[test]
fn a_tree_may_be_pasted_from_a_pdf() {
    let answer = solve_file("g.tree", "[[3, −∞, 8,],\n [− 2, 4, +∞,], [\"1/2\", –1.5e1],]", "");
    assert_eq!((answer["value"].as_str(), answer["values"]["D"].as_str()), (Some("-2"), Some("-15")));
}

#[test]
fn dot_labels_are_shown_and_names_are_answered() {
    let dot = r#"digraph G { label="Lab 2"; node [label="\N of \G"]; a -> b -> c; x; b [label=<<b>two</b><br/>lines &amp; more>]; c [label="" ] }"#;
    assert_eq!(strings(&solve_file("g.dot", dot, "")["kernel"]), ["a", "c", "x"]);
    let shown = frame_texts("g.dot", dot);
    for text in ["a of G", "two", "lines & more", "c"] {
        assert!(shown.contains(&text.into()), "{text} in {shown:?}");
    }
    assert!(shown.iter().any(|text| text.starts_with("Lab 2 · ")));
}

#[test]
fn a_dot_tree_is_never_given_a_value_that_its_author_did_not_mean() {
    let chance = r#"digraph { r [player=chance, label="Toss"]; A [payoff=1]; B [payoff=3]; r -> A [label="1/4"]; r -> B [prob=0.75] }"#;
    assert_eq!(solve_file("g.dot", chance, "")["values"]["Toss"], "2.5");
    assert_eq!(solve_file("g.dot", "digraph { r -> {a b}; a [label=3]; b [label=12] }", "-a minimax")["value"], "12");
    assert!(run_with("g.dot", "digraph { a -> b [dir=back] }", "solve g.dot").err.contains("as written: a -> b"));
}

fn frame_texts(name: &str, contents: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), contents).unwrap();
    let game = gamedeck::Game::open(folder.path().join(name)).unwrap();
    texts(&game.frames(if name.ends_with("dot") { "grundy" } else { "minimax" }).unwrap()[0])
}

#[test]
fn a_long_label_is_on_the_slide_whole() {
    let long = "a label that runs on and on, far beyond what any vertex or arc could hold, and even has a last word";
    for (name, contents) in
        [("g.dot", format!("digraph {{ a -> b; b [label=\"{long}\"] }}")), ("g.tree", format!("[\"{long}\": 1, 2]"))]
    {
        assert!(frame_texts(name, &contents).join(" ").contains(&format!("[1] {long}")), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mangled_file_gives_an_answer_or_a_located_error(
        sample in prop::sample::select([LISTS, &[
            ("g.efg", ENTRY),
            ("g.tree", "r = [a: ~1 [1/2, −∞], chance [1/4: (1), 75%: 2.5e1]]"),
            ("g.json", "[[1, 2], [\"inf\", -3]]"),
            ("g.dot", "digraph { root=a; subgraph s { node [label=<<i>x</i>>] a [pos=\"1,2!\"] } -> -1.5, \"é\\\"\" }"),
            ("g.dot", "digraph { a [player=chance]; a -> b [probability=1]; b [payoff=\"1, 2\"] }"),
            ("g.toml", "game = 'script'\nstart = [2, 'a']\nscript = 'fn moves(p) { if p[0] > 0 { [[0, `é`]] } else { [] } }'"),
            ("g.toml", "game = 'sum'\n[[parts]]\ngame = 'octal'\ncode = '4.07'\n[[parts]]\ngame = 'chomp'"),
        ]].concat()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, r#"[\]\[{}<>"\\,;:=#\n\t ()01aé.+→-]{0,2}"#), 1..4),
    ) {
        let mut text: Vec<char> = sample.1.chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..(at + removed).min(text.len()), inserted.chars());
        }
        let (folder, text) = (tempfile::tempdir().unwrap(), text.into_iter().collect::<String>());
        let path = folder.path().join(sample.0);
        std::fs::write(&path, &text).unwrap();
        let algorithm = if ["efg", "tree", "json", "payoff"].iter().any(|word| sample.0.ends_with(word) || sample.1.contains(word)) { "backward-induction" } else { "retrograde" };
        if let Err(error) = gamedeck::Game::open(&path).and_then(|game| game.solve(algorithm)) {
            prop_assert!(error.to_string().contains(&format!("{}:", sample.0)), "{}\n{}", text, error);
        }
    }
}
