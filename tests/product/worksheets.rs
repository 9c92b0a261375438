//! Variants and their keys. The printed pages are read by other programs, in `tests/peers`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::support::*;

const SHEET: &str = r#"
title = "Problem set 3"
seed = 7

[[exercise]]
game = "random-tree"
branching = 2
height = 4
algorithm = "alpha-beta"
require = { min-cuts = 3, deep-cut = true, unique-best-move = true, same-under-both-tie-rules = true }

[[exercise]]
game = "take-away"
pile = { from = 9, to = 15 }
algorithm = "grundy"
require = { winner = "first" }

[[exercise]]
game = "random-digraph"
vertices = 10
algorithm = "levels"
require = { kernel-size = 4, levels = { from = 5, to = 6 }, unique-best-move = true }
"#;

/// The bytes of the sheet and of the key, and the variants of the key's JSON.
fn make(sheet: &str, arguments: &str) -> ([Vec<u8>; 2], Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("s.toml"), sheet).unwrap();
    let outcome = run_in(folder.path(), &format!("worksheet -o out.pdf {arguments}"));
    assert_eq!(outcome.code, 0, "{}", outcome.err);
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    let key: Value = serde_json::from_slice(&read("out-key.json")).unwrap();
    ([read("out.pdf"), read("out-key.pdf")], key["variants"].as_array().unwrap().clone())
}

/// Leaves read, and cuts that skip a child.
#[derive(Default, PartialEq)]
struct Tally {
    leaves: u64,
    cuts: u64,
}

/// Alpha-beta in its negamax form. Without `deep`, a node knows only its parent's bound.
fn negamax(node: &Value, sign: i64, [mut alpha, beta]: [i64; 2], (ties, deep): (bool, bool), tally: &mut Tally) -> i64 {
    let Some(children) = node.as_array() else {
        tally.leaves += 1;
        return sign * node.as_i64().unwrap();
    };
    let mut best = -999;
    for (index, child) in children.iter().enumerate() {
        let window = if deep { [-beta, -alpha] } else { [-999, -best] };
        best = best.max(-negamax(child, -sign, window, (ties, deep), tally));
        alpha = alpha.max(best);
        if best > beta || (ties && best == beta) {
            tally.cuts += u64::from(index + 1 < children.len());
            break;
        }
    }
    best
}

fn check_tree(exercise: &Value) -> u64 {
    let tree: Value = serde_json::from_str(exercise["game"]["tree"].as_str().unwrap()).unwrap();
    let search = |node: &Value, sign, rule| {
        let mut tally = Tally::default();
        (sign * negamax(node, sign, [-999, 999], rule, &mut tally), tally)
    };
    let [(value, ours), (_, strict), (_, shallow)] =
        [(true, true), (false, true), (true, false)].map(|rule| search(&tree, 1, rule));
    let best: Vec<usize> = (0..2).filter(|&child| search(&tree[child], -1, (true, true)).0 == value).collect();
    let answer = &exercise["answer"];
    assert_eq!((&answer["value"], &answer["leaves_read"]), (&json!(value.to_string()), &json!(ours.leaves)));
    assert_eq!(json!(best), json!([answer["best_line"][0]]));
    assert!(ours.cuts >= 3 && ours == strict && shallow.leaves > ours.leaves, "{tree}");
    ours.leaves
}

fn check_digraph(exercise: &Value) {
    let mut arcs: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (from, targets) in exercise["game"]["arcs"].as_str().unwrap().lines().filter_map(|line| line.split_once(" -> "))
    {
        arcs.insert(from, targets.split(", ").collect());
    }
    fn level_and_kernel(arcs: &BTreeMap<&str, Vec<&str>>, x: &str) -> (u64, bool) {
        let below: Vec<(u64, bool)> = arcs.get(x).into_iter().flatten().map(|y| level_and_kernel(arcs, y)).collect();
        (below.iter().map(|(level, _)| level + 1).max().unwrap_or(0), below.iter().all(|(_, inside)| !inside))
    }
    let (answer, names) = (&exercise["answer"], ('a'..='j').map(String::from).collect::<Vec<_>>());
    let kernel: Vec<&String> = names.iter().filter(|x| level_and_kernel(&arcs, x).1).collect();
    assert_eq!((&answer["kernel"], kernel.len()), (&json!(kernel), 4));
    assert!(names.iter().all(|x| answer["values"][x] == level_and_kernel(&arcs, x).0));
    assert!((4..=5).contains(&level_and_kernel(&arcs, "a").0));
    let winning: Vec<&&str> = arcs["a"].iter().filter(|y| level_and_kernel(&arcs, y).1).collect();
    assert_eq!((&answer["winning_moves"], winning.len()), (&json!(winning), 1));

    let place = |x: &str| [0, 1].map(|axis| exercise["game"]["coordinates"][x][axis].as_f64().unwrap());
    let segments: Vec<[[f64; 2]; 2]> =
        arcs.iter().flat_map(|(x, targets)| targets.iter().map(|y| [place(x), place(y)])).collect();
    let side = |[a, b]: [[f64; 2]; 2], p: [f64; 2]| (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
    let parts = |s: [[f64; 2]; 2], t: [[f64; 2]; 2]| side(s, t[0]) * side(s, t[1]) < 0.0;
    assert!(segments.iter().all(|&s| segments.iter().all(|&t| !(parts(s, t) && parts(t, s)))), "arcs cross");
}

#[test]
fn two_hundred_variants_are_distinct_meet_their_requirements_and_have_the_right_keys() {
    let (_, variants) = make(SHEET, "s.toml --variants 200");
    let mut efforts = BTreeSet::new();
    for (variant, id) in variants.iter().zip(1..) {
        assert_eq!(variant["id"], id);
        efforts.insert(check_tree(&variant["exercises"][0]));
        let (pile, answer) =
            (variant["exercises"][1]["game"]["pile"].as_u64().unwrap(), &variant["exercises"][1]["answer"]);
        assert!((9..=15).contains(&pile) && pile != 12 && (0..=pile).all(|n| answer["values"][n.to_string()] == n % 4));
        check_digraph(&variant["exercises"][2]);
    }
    let distinct = |exercise: usize| {
        variants.iter().map(|variant| variant["exercises"][exercise]["game"].to_string()).collect::<BTreeSet<_>>().len()
    };
    assert_eq!([0, 1, 2].map(distinct), [200, 6, 200]);
    assert!(efforts.last().unwrap() - efforts.first().unwrap() <= 4, "{efforts:?}");
}

#[test]
fn a_seed_gives_the_same_bytes_and_more_variants_change_none() {
    let (few, again, more) = (
        make(SHEET, "s.toml --variants 5"),
        make(SHEET, "s.toml --variants 5"),
        make(SHEET, "s.toml --variants 9 --paper letter"),
    );
    assert!(few == again && few.1 == more.1[..5]);
    assert_ne!(few.1[0], make(SHEET, "s.toml --seed 8").1[0]);
}

/// A stored worksheet must give the same games in every release, so these never change.
#[test]
fn the_games_of_a_seed_are_fixed() {
    let (_, variants) = make(SHEET, "s.toml --variants 20");
    let game = |exercise: usize, key: &str| variants[19]["exercises"][exercise]["game"][key].clone();
    assert_eq!(
        game(0, "tree"),
        "[[[[14, 11], [3, 14]], [[16, 9], [1, 14]]], [[[5, 16], [15, 19]], [[20, 16], [8, 3]]]]"
    );
    assert_eq!(game(1, "pile"), 9);
    assert_eq!(
        game(2, "arcs"),
        "a -> b, c\nb -> d\nc -> d, e, f\nd -> e, g\ne -> g\nf -> h, i\ng -> j\nh -> g, i\ni -> j\n"
    );
}

#[test]
fn the_keys_game_is_a_game_file_with_that_answer() {
    let sheet = "[[exercise]]\ngame = 'random-tree'\nplayers = 'max, chance, min'\nheight = 3
        [[exercise]]\ngame = 'random-tree'\ndepth = 3\norder = 'reverse'\nroot = 'min'\nwindow = [-inf, 9]\nalgorithm = 'alpha-beta'
        [[exercise]]\ngame = 'nim'\npiles = [{ from = 1, to = 9 }, { from = 1, to = 9 }]\nalgorithm = 'nim-sum'
        [[exercise]]\ngame = 'random-digraph'\nreversed-arcs = 3\nalgorithm = 'retrograde'\nrequire = { winner = 'draw' }";
    for exercise in
        make(sheet, "s.toml --variants 3").1.iter().flat_map(|variant| variant["exercises"].as_array().unwrap())
    {
        let file = toml::to_string(&serde_json::from_value::<toml::Table>(exercise["game"].clone()).unwrap()).unwrap();
        assert_eq!(solve_file("g.toml", &file, ""), exercise["answer"], "{file}");
    }
}

#[test]
fn a_range_can_be_used_up_to_its_last_instance() {
    let (_, variants) = make("", "nim --set piles=[{from=1,to=6},{from=1,to=5}] --variants 30 -a nim-sum");
    assert_eq!(
        variants
            .iter()
            .map(|variant| variant["exercises"][0]["answer"]["start"].to_string())
            .collect::<BTreeSet<_>>()
            .len(),
        30
    );
}

#[test]
fn every_algorithm_and_bundled_sheet_has_an_exercise_in_every_language() {
    for lang in ["en", "es", "ca"] {
        for algorithm in listed(2) {
            let game = if ["levels", "terminals", "grundy", "nim-sum", "retrograde"].contains(&algorithm.as_str()) {
                "take-away"
            } else {
                "payoff-nim"
            };
            assert_eq!(
                make("", &format!("{game} -a {algorithm} --lang {lang} --worked")).1[0]["exercises"][0]["answer"],
                json(&format!("{game} -a {algorithm}"))
            );
        }
        for sheet in ["kernels", "game-trees"] {
            assert_eq!(make("", &format!("worksheets/{sheet} --lang {lang}")).1.len(), 30);
        }
    }
}

#[test]
fn what_cannot_be_had_is_named_and_nothing_is_written() {
    for (sheet, place, words) in [
        (SHEET.replace("min-cuts = 3", "min-cuts = 30"), "s.toml:10:24", "`min-cuts = 30` cannot be met"),
        (
            SHEET.replace("height = 4", "height = 2").replace("min-cuts = 3, ", ""),
            "s.toml:10:",
            "`deep-cut = true` cannot be met",
        ),
        (SHEET.replace("winner = \"first\"", "min-cuts = 1"), "s.toml:16:13", "does not apply to `grundy`"),
        (SHEET.replace("kernel-size", "kernel_size"), "s.toml:22:13", "`kernel-size`"),
        (SHEET.replace("to = 15", "to = 8"), "s.toml:14:8", "range"),
        (SHEET.replace("from = 9", "from = -1"), "s.toml:14:8", "at least 0"),
        (SHEET.replace("height = 4", "height = 6"), "s.toml:6:8", "does not fit on one page"),
        (SHEET.replace("height = 4", "height = 40"), "s.toml:8:10", "200 positions or tree nodes"),
        (
            "variants = 8\n[[exercise]]\ngame = 'take-away'\npile = { from = 9, to = 15 }".into(),
            "s.toml:1:12",
            "only 7",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("s.toml"), &sheet).unwrap();
        let outcome = run_in(folder.path(), "worksheet s.toml -o s.pdf");
        assert!(
            outcome.code == 1 && outcome.err.contains(place) && outcome.err.contains(words),
            "{words}\n{}",
            outcome.err
        );
        assert_eq!(listing(folder.path()), ["s.toml"]);
    }
    assert!(
        run_with("t-key.json", "[1, 2]", "worksheet t-key.json -o t.pdf").err.contains("one of the files being read")
    );
}

#[test]
fn nim_is_drawn_unless_its_rules_leave_the_page_no_room() {
    let words = |rules: &str| {
        let folder = crate::support::folder_with(&[("g.toml", &format!("game = \"nim\"\npiles = [1, 2, 3]\n{rules}"))]);
        crate::support::succeed(folder.path(), "worksheet g.toml -a terminals -o w.pdf");
        crate::painted::pdf::read(std::fs::read(folder.path().join("w.pdf")).unwrap())[0].words()
    };
    assert!(words("").contains("Circle"));
    assert!(!words(&format!("rules = \"{}\"", "Take counters from one pile. ".repeat(110))).contains("Circle"));
}
