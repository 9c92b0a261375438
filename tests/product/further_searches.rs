//! Negamax, iterative deepening, the table of transpositions and the order by evaluation.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

/// A game on a random digraph in which vertices are reached in many ways, with an evaluation that is no good.
/// Vertex p moves to p + 1 and to those of the next three whose bit is set.
#[derive(Debug, Clone)]
struct Lattice {
    moves: Vec<u8>,
    numbers: Vec<i64>,
}

impl Lattice {
    fn successors(&self, p: usize) -> Vec<usize> {
        let steps = (1..=4).filter(|step| *step == 1 || self.moves[p] >> step & 1 == 1);
        steps.map(|step| p + step).filter(|&q| q < self.moves.len() && self.moves[p] != 0).collect()
    }

    fn file(&self, keys: &str) -> String {
        let successors: Vec<_> = (0..self.moves.len()).map(|p| self.successors(p)).collect();
        let numbers = &self.numbers;
        let script = format!(
            "fn moves(p) {{ {successors:?}[p] }} fn payoff(p) {{ {numbers:?}[p] }} fn evaluate(p) {{ {numbers:?}[p] }}"
        );
        format!("game = 'script'\nstart = 0\nscript = '{script}'\n{keys}")
    }
}

fn lattice() -> impl Strategy<Value = Lattice> {
    (prop::collection::vec(0_u8..32, 9), prop::collection::vec(-3_i64..=3, 9))
        .prop_map(|(moves, numbers)| Lattice { moves, numbers })
}

fn conventions() -> impl Strategy<Value = String> {
    let orders = prop::sample::select(vec!["given", "reverse", "evaluation"]);
    let depths = prop::sample::select(vec!["'none'", "2", "4"]);
    (any::<[bool; 4]>(), orders, depths).prop_map(|([ties, hard, early, min], order, depth)| {
        format!(
            "cut-on-ties = {ties}\nfail = '{}'\nupdate = '{}'\nroot = '{}'\norder = '{order}'\ndepth = {depth}\n",
            if hard { "hard" } else { "soft" },
            if early { "before-test" } else { "after-test" },
            if min { "min" } else { "max" },
        )
    })
}

/// The value that full minimax gives each node on the `answer`'s best line, which must end at a leaf.
fn values_along(file: &str, answer: &Value) -> Vec<Value> {
    let full = solve(file, "minimax");
    let values: Vec<&Value> = full["values"].as_object().unwrap().values().collect();
    let names: Vec<&String> = full["values"].as_object().unwrap().keys().collect();
    let steps = solve_file("g.toml", file, "-a minimax --steps --detail fine");
    let children = |name: &str| -> Vec<usize> {
        let formulas = steps["steps"].as_array().unwrap().iter().map(|step| step["formula"].as_str().unwrap());
        let listed = formulas.filter_map(|formula| formula.strip_prefix(&format!("Γ({name}) = {{"))).next();
        let listed = listed.map(|list| list.trim_end_matches('}').split(", ").collect::<Vec<_>>());
        listed.unwrap_or_default().iter().map(|child| names.iter().position(|name| name == child).unwrap()).collect()
    };
    let mut at = names.iter().position(|name| *name == "A").unwrap();
    let mut found = vec![values[at].clone()];
    for index in answer["best_line"].as_array().unwrap() {
        at = children(names[at])[index.as_u64().unwrap() as usize];
        found.push(values[at].clone());
    }
    assert_eq!(children(names[at]), [0; 0], "the line stops short");
    found
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_further_search_changes_the_value_or_gives_a_worse_move(game in lattice(), keys in conventions()) {
        let plain = game.file(&keys);
        let value = solve(&plain, "minimax")["value"].clone();
        let with_table = game.file(&format!("{keys}transpositions = true"));
        let runs = [(&plain, "negamax"), (&plain, "iterative-deepening")].into_iter();
        let recursive = ["backtracking", "expectimax", "alpha-beta", "negamax", "iterative-deepening"];
        for (file, algorithm) in runs.chain(recursive.map(|algorithm| (&with_table, algorithm))) {
            let answer = solve(file, algorithm);
            prop_assert_eq!(&answer["value"], &value, "{}", algorithm);
            prop_assert!(answer.get("bound").is_none());
            prop_assert!(values_along(&plain, &answer).iter().all(|along| *along == value), "{algorithm}: {answer}");
        }
    }

    #[test]
    fn negamax_has_every_field_of_alpha_beta(game in lattice(), keys in conventions(), narrow: bool) {
        let file = game.file(&format!("{keys}{}", if narrow { "window = [-1, 2]" } else { "" }));
        let mut answer = solve(&file, "negamax");
        answer["algorithm"] = json!("alpha-beta");
        prop_assert_eq!(answer, solve(&file, "alpha-beta"));
    }

    #[test]
    fn each_pass_has_the_value_of_alpha_beta_to_its_depth(game in lattice()) {
        let answer = solve(&game.file(""), "iterative-deepening");
        for (pass, depth) in answer["passes"].as_array().unwrap().iter().zip(1..) {
            prop_assert_eq!(&pass["depth"], depth);
            prop_assert_eq!(&pass["value"], &solve(&game.file(&format!("depth = {depth}")), "alpha-beta")["value"]);
        }
    }
}

#[test]
fn tic_tac_toe_has_its_published_number_of_positions() {
    let answer = json("tic-tac-toe -a backtracking --set transpositions=true");
    let counts = ["positions_stored", "table_hits", "nodes_visited"].map(|field| answer[field].as_u64().unwrap());
    assert_eq!(counts, [5_478, 10_690, 16_168]);
    let merged = json("tic-tac-toe -a backtracking --set transpositions=true --set symmetry=true");
    assert_eq!((&merged["positions_stored"], &merged["value"]), (&json!(765), &json!("0")));
}

#[test]
fn negamax_writes_each_number_for_the_player_who_moves() {
    let formulas = steps("two-ply -a negamax", "formula");
    for formula in ["B = max(−E, −F, −G) = max(−3, −12, −8) = −3", "v = −2 ≥ β = −3 ⇒ C ≥ −2"]
    {
        assert!(formulas.iter().any(|own| own == formula), "{formula} is not among {formulas:#?}");
    }
}

#[test]
fn negamax_refuses_a_player_who_moves_twice() {
    let file = "game = 'tree'\ntree = '[[1, 2], [3, 4]]'\nplayers = 'max, max'";
    run_with("g.toml", file, "solve g.toml -a negamax").assert_refused(&["MAX moves twice", "alpha-beta"]);
}

/// The estimates favour the second move, which is also the best.
const GUESSED: &str = "game = 'tree'\ntree = '[~1 [1, 2, 3], ~9 [5, 6, 7]]'\n";

#[test]
fn a_pass_tries_the_last_best_line_first() {
    let answer = solve(GUESSED, "iterative-deepening");
    let pass = |depth, value, nodes| json!({"depth": depth, "value": value, "nodes_visited": nodes});
    assert_eq!(answer["passes"], json!([pass(1, "9", 3), pass(2, "5", 7)]));
    assert_eq!((&answer["best_line"], &answer["pruned"]), (&json!([1, 0]), &json!(["E", "F"])));
    let captions = solve_file("g.toml", GUESSED, "-a iterative-deepening --steps")["steps"].to_string();
    assert!(captions.contains("10 nodes in all, 7 in the last. One plain alpha-beta to depth 2 visits 9."));
}

#[test]
fn a_pass_draws_nothing_below_its_depth() {
    let frames = frames(GUESSED, "iterative-deepening");
    let has_leaf = |frame: &String| texts(frame).contains(&"7".into());
    assert!(!has_leaf(&frames[0]) && has_leaf(frames.last().unwrap()));
}

#[test]
fn the_order_by_evaluation_uses_the_estimates_and_not_the_values() {
    let first_leaf = |estimate: i32| {
        let file = format!("game = 'tree'\ntree = '[~{estimate} [1, 2], ~4 [5, 6]]'\norder = 'evaluation'");
        solve(&file, "alpha-beta")["values"]["D"].clone()
    };
    assert_eq!([first_leaf(0), first_leaf(8)], ["5", "1"]);
}
