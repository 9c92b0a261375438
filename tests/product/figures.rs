//! Figures that stand alone: `gamedeck figure`, `frames --figure-only`, a site's downloads and a lesson's blocks.

use std::collections::BTreeSet;

use crate::painted;
use crate::support::{folder_with, json, listing, read, run, run_in, strings, succeed, texts};

fn figure(arguments: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    succeed(folder.path(), &format!("figure {arguments} -o x.svg"));
    read(folder.path().join("x.svg"))
}

/// For each group that has this `attribute`: its value, and the text in the group.
fn groups(svg: &str, attribute: &str) -> Vec<(String, String)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let group = |node: roxmltree::Node| {
        let words = node.descendants().filter(|inner| inner.has_tag_name("text")).filter_map(|inner| inner.text());
        Some((node.attribute(attribute)?.to_owned(), words.collect()))
    };
    document.descendants().filter_map(group).collect()
}

fn names(svg: &str, attribute: &str) -> Vec<String> {
    groups(svg, attribute).into_iter().map(|(name, _)| name).collect()
}

fn inside(svg: &str, attribute: &str, name: &str) -> String {
    groups(svg, attribute).into_iter().find(|(own, _)| own == name).unwrap_or_else(|| panic!("no {name}")).1
}

/// Its vertices and its arcs.
fn size(svg: &str) -> (usize, usize) {
    (names(svg, "data-vertex").len(), names(svg, "data-from").len())
}

#[test]
fn lecture_a_is_plain_blank_or_solved() {
    let [plain, blank, solved] =
        ["plain", "blank", "solved"].map(|show| figure(&format!("take-away -a grundy --show {show}")));
    assert_eq!([size(&plain), size(&blank), size(&solved)], [(10, 24); 3]);
    assert_eq!(BTreeSet::from_iter(texts(&plain)), (0..10).map(|n| n.to_string()).collect());
    assert!(names(&plain, "data-value").is_empty());
    for n in 0..10 {
        assert_eq!(inside(&blank, "data-value", &n.to_string()), "");
        assert_eq!(inside(&solved, "data-value", &n.to_string()), (n % 4).to_string());
    }
    let result_colour = "#0068a5";
    assert!(solved.contains(result_colour) && !plain.contains(result_colour) && !blank.contains(result_colour));
}

#[test]
fn lecture_b_has_piles_then_payoffs_then_values() {
    let contents = |show: &str| {
        let svg = figure(&format!("payoff-nim -a minimax --show {show}"));
        assert_eq!(size(&svg), (13, 12));
        ('A'..='M').map(|name| inside(&svg, "data-vertex", &name.to_string())).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(contents("plain"), "6 3 4 5 1 2 3 2 3 4 1 2 3");
    assert_eq!(contents("blank"), " −3   1 2 3 2 3  −1 −2 −3");
    assert_eq!(contents("solved"), "1 −3 1 −1 1 2 3 2 3 −1 −1 −2 −3");
}

#[test]
fn what_no_slide_holds_is_whole_whatever_the_view() {
    let tree = "payoff-nim -a minimax --set pile=11";
    let nodes = json(tree)["nodes_visited"].as_u64().unwrap() as usize;
    assert!(nodes > 250);
    assert_eq!(size(&figure(&format!("{tree} --set view=close-up"))), (nodes, nodes - 1));

    let arcs: String = (3..130).map(|n| format!("v{n} -> v{}; v{n} -> v{};", n / 3, n / 3 - 1)).collect();
    let folder = folder_with(&[("g.dot", &format!("digraph {{ {arcs} }}"))]);
    succeed(folder.path(), "figure g.dot -o x.svg");
    succeed(folder.path(), "frames g.dot -a grundy --figure-only --set view=window -o steps");
    let steps = listing(&folder.path().join("steps"));
    for name in ["x.svg".into(), format!("steps/{}", steps[0]), format!("steps/{}", steps[steps.len() - 1])] {
        assert_eq!(size(&read(folder.path().join(&name))), (130, 254), "{name}");
    }
}

#[test]
fn figure_only_has_the_steps_of_the_slides() {
    for game in
        ["take-away -a levels", "two-ply -a alpha-beta", "kayles -a nim-sum", "sum -a nim-sum", "cycles -a retrograde"]
    {
        let folder = tempfile::tempdir().unwrap();
        succeed(folder.path(), &format!("frames {game} -o out --figure-only"));
        let count = json(&format!("{game} --steps"))["steps"].as_array().unwrap().len();
        assert_eq!(listing(&folder.path().join("out")).len(), count, "{game}");
    }
}

#[test]
fn what_is_left_out_is_said_in_the_figure_and_in_its_language() {
    let grid = figure("wythoff --lang es");
    assert_eq!(size(&grid), (48, 0));
    assert!(texts(&grid).contains(&"No se dibujan los 373 arcos.".into()));
    let heap = figure("kayles -a nim-sum --set pile=1000000 --show solved");
    assert!(texts(&heap).join(" ").contains("Only the heaps up to"));
}

#[test]
fn a_blank_table_is_the_same_whatever_its_answer() {
    let words = |arguments: &str| texts(&figure(arguments));
    let (blank, solved) = (words("nim-3-4-5 -a nim-sum --show blank"), words("nim-3-4-5 -a nim-sum --show solved"));
    assert!(!blank.contains(&"0".into()));
    // 011, 100 and 101 add up to 010.
    assert!(solved.concat().contains("3011") && solved.concat().contains("2010"), "{solved:?}");
    let places = |moves: &str| {
        let svg = figure(&format!("subtraction -a nim-sum --set pile=50 --set takes={moves} --show blank"));
        let lines = painted::svg::read(&svg).lines().into_iter();
        lines.filter(|line| !line.contains("A subtraction game")).collect::<Vec<_>>()
    };
    assert_eq!(places("1,2"), places("1,2,3"));
}

#[test]
fn marks_go_by_either_name_and_a_wrong_one_gets_suggestions() {
    assert_eq!(names(&figure("digraph --mark b --mark d --mark b"), "data-mark"), ["b", "d"]);
    assert_eq!(names(&figure("wythoff --mark (1,2) --mark 3,5"), "data-mark"), ["1,2", "3,5"]);
    assert_eq!(names(&figure("two-ply --show solved --mark C"), "data-mark"), ["C"]);
    run("figure wythoff -o x.svg --mark 7,55").assert_refused(&["cannot mark `7,55`", "`7,5`"]);
    run("figure digraph -o x.svg --mark b,d").assert_refused(&["repeat `--mark`"]);
    run("figure nim -a nim-sum -o x.svg --mark 1").assert_refused(&["has no vertices"]);
}

#[test]
fn the_format_follows_the_name() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("x.png", &b"\x89PNG"[..]), ("x.PDF", b"%PDF"), ("x.tex", b"% ")] {
        succeed(folder.path(), &format!("figure two-ply -o {name}"));
        assert!(std::fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
    run("figure two-ply -o x.jpg").assert_refused(&[".svg or .png or .pdf or .tex"]);
}

#[test]
fn a_course_page_and_its_download_have_every_arc_of_nim() {
    let folder = folder_with(&[("nim.toml", "game = \"nim\"\npiles = [1, 2, 3]\nalgorithms = [\"grundy\"]\n")]);
    succeed(folder.path(), "build . -o out");
    let svg = read(folder.path().join("out/figures/nim/grundy.svg"));
    assert_eq!(size(&svg), (24, 72));
    assert!(read(folder.path().join("out/games/nim.html")).contains("<img src=\"../figures/nim/grundy.svg\""));
    let zeros = groups(&svg, "data-value").into_iter().filter(|(_, value)| value == "0").map(|(name, _)| name);
    let kernel = json("nim --set piles=1,2,3 -a grundy");
    assert_eq!(BTreeSet::from_iter(zeros), strings(&kernel["kernel"]).into_iter().map(String::from).collect());
}

fn lesson(block: &str) -> tempfile::TempDir {
    folder_with(&[("lessons/l.md", &format!("## Is it a kernel?\n\nDecide.\n\n```gamedeck\n{block}\n```\n"))])
}

#[test]
fn a_lesson_shows_them_on_a_slide_and_in_its_article() {
    let folder = lesson("file = \"take-away\"\nmark = [0, \"4\"]");
    succeed(folder.path(), "build . -o out");
    let article = read(folder.path().join("out/lessons/l.html"));
    assert_eq!((article.matches("data-mark=").count(), article.matches("data-from=").count()), (2, 24));
    succeed(folder.path(), "deck lessons/l.md -o l.pdf");
    let pages = painted::pdf::read(std::fs::read(folder.path().join("l.pdf")).unwrap());
    assert!(pages.len() == 1 && pages[0].words().contains("Decide") && pages[0].words().contains('9'));
}

#[test]
fn a_lesson_names_the_place_of_what_cannot_be_shown() {
    let refused = |block: &str, expected: &[&str]| {
        run_in(lesson(block).path(), "deck lessons/l.md -o l.html").assert_refused(expected)
    };
    refused("file = \"digraph\"\nmark = [\"b\", \"zz\"]", &["l.md:7", "cannot mark `zz`"]);
    refused("file = \"digraph\"\nshow = \"steps\"\nmark = [\"b\"]", &["l.md:8", "can be marked"]);
    refused("file = \"digraph\"\nshow = \"blank\"\nstep = 2", &["l.md:8", "has no steps"]);
    refused("file = \"payoff-nim\"\npile = 11\nshow = \"plain\"", &["too large to be legible"]);
}

#[test]
fn a_still_of_a_folded_tree_says_that_it_is_a_part() {
    let folder = lesson("file = \"payoff-nim\"\npile = 11\nshow = \"figure\"");
    succeed(folder.path(), "build . -o out");
    assert!(read(folder.path().join("out/lessons/l.html")).contains("<figcaption>Only part of the tree"));
}
