//! A lecturer's own program in place of the pseudocode.

use crate::support::*;

fn with_listing(algorithms: &str, listing: &str) -> String {
    format!("game = 'payoff-nim'\nalgorithms = [{algorithms}]\nlisting = '''\n{listing}\n'''")
}

/// The lines of code on a frame, each with whether it is lit.
fn code(frame: &str) -> Vec<(String, bool)> {
    let document = roxmltree::Document::parse(frame).unwrap();
    let panel = document.descendants().find(|node| node.attribute("data-part") == Some("code")).unwrap();
    let lines = panel.descendants().filter(|node| node.has_tag_name("text"));
    lines.map(|line| (line.text().unwrap().to_owned(), line.has_attribute("font-weight"))).collect()
}

fn lit(frame: &str) -> Vec<String> {
    code(frame).into_iter().filter_map(|(line, is_lit)| is_lit.then_some(line)).collect()
}

#[test]
fn lecture_b_runs_in_c_with_the_steps_of_its_pseudocode() {
    let fine = |game: &str| format!("{game} -a backtracking --detail fine");
    assert_eq!(steps(&fine("payoff-nim-in-c"), "caption"), steps(&fine("payoff-nim"), "caption"));
    let game = format!("detail = 'fine'\n{}", read(project("games/payoff-nim-in-c.toml")));
    let first: Vec<Vec<String>> = frames(&game, "backtracking").iter().take(7).map(|frame| lit(frame)).collect();
    let leaf = ["if (pile <= MAX_TAKE)", "return turn == MAX ? pile : -pile;"];
    let expected: [&[&str]; 7] = [
        &leaf,
        &["int v = turn == MAX ? -INF : INF;"],
        &["for (int k = MAX_TAKE; k > 0; k--) {"],
        &["if (prune(pile - k)) continue;"],
        &["int w = value(pile - k, !turn);"],
        &leaf,
        &["if (turn == MAX) v = max(v, w);"],
    ];
    assert_eq!(first, expected);
    assert_eq!(json(&format!("{} --steps", fine("payoff-nim-in-c")))["steps"][6]["lines"], serde_json::json!([8]));
}

#[test]
fn an_unknown_name_is_refused_with_the_algorithms_lines() {
    let game = with_listing("'minimax', 'backtracking'", "f() @enter\n  go(); @cal\n  return v; @return");
    let names = "@enter, @lookup, @leaf, @depth, @start, @loop, @prune, @call, @max, @min, @return, @store";
    run_with("g.toml", game, "deck g.toml").assert_refused(&["g.toml:5:9", "`backtracking` has no line `@cal`", names]);
    run_with("g.toml", with_listing("'minimax'", "f()"), "deck g.toml").assert_refused(&["g.toml:3", "has a name"]);
    let by_algorithm = "game = 'digraph'\n[listing]\ngrundy = 'f() @call'";
    run_with("g.toml", by_algorithm, "solve g.toml").assert_refused(&["g.toml:3", "`grundy` has no line `@call`"]);
}

#[test]
fn a_program_is_for_the_algorithm_whose_lines_it_has() {
    let game = with_listing("'minimax', 'backtracking'", "mine() @call\nreturn v @return");
    let is_own = |algorithm| code(&frames(&game, algorithm)[0])[0].0 == "mine()";
    assert_eq!(["minimax", "backtracking"].map(is_own), [false, true]);
}

#[test]
fn of_two_functions_a_slide_shows_that_of_the_player_who_moves() {
    let function = |own: &str| format!("def {own}_value(s): @enter\n  v = worst @start\n  v = {own}(v, w) @{own}\n");
    let game = with_listing("'alpha-beta'", &format!("{}\n{}", function("min"), function("max")));
    for frame in frames(&game, "alpha-beta") {
        let (words, first_line) = (texts(&frame).join(" "), code(&frame).remove(0).0);
        for (said, own) in [("where MIN moves", "min"), ("where MAX moves", "max"), ("MAX moves at the root", "max")] {
            assert!(!words.contains(said) || first_line == format!("def {own}_value(s):"), "{words}");
        }
        assert_eq!(code(&frame).len(), 3);
    }
}

#[test]
fn every_algorithm_can_have_a_program() {
    for (game, algorithm) in
        [("take-away", "levels"), ("nim", "nim-sum"), ("chomp", "retrograde"), ("payoff-nim", "alpha-beta")]
    {
        let unknown = format!("game = '{game}'\nlisting.{algorithm} = 'x @nothing'");
        let refusal = run_with("g.toml", &unknown, "check g.toml").err;
        let (_, names) = refusal.split_once("its lines are ").unwrap();
        let lines = names.trim().split(", ").map(|name| format!("do_{}() {name}", &name[1..]));
        let own = format!("game = '{game}'\nlisting.{algorithm} = '''\n{}'''", Vec::from_iter(lines).join("\n"));
        let all = frames(&own, algorithm);
        assert!(all.iter().all(|frame| code(frame).iter().all(|(line, _)| line.starts_with("do_"))), "{algorithm}");
        assert!(all.iter().filter(|frame| !lit(frame).is_empty()).count() * 2 > all.len(), "{algorithm}");
    }
}

#[test]
fn a_long_program_scrolls_to_the_line_that_runs_and_a_wide_line_is_broken() {
    let filler = "pass\n".repeat(30);
    let wide = format!("w = value({}) @call", "argument, ".repeat(12));
    let game = with_listing("'backtracking'", &format!("v = worst @start\n{filler}{wide}\n{filler}return v @return"));
    let all = frames(&format!("detail = 'fine'\n{game}"), "backtracking");
    assert_eq!(lit(&all[1]), ["v = worst"]);
    assert!(lit(&all[4]).len() == 3 && lit(&all[4]).join(" ").matches("argument").count() == 12, "{:?}", lit(&all[4]));
    assert_eq!(lit(&all[all.len() - 1]), ["return v"]);
    assert!(all.iter().all(|frame| code(frame).len() < 20));
}

#[test]
fn at_the_depth_limit_the_test_of_the_depth_is_lit_and_no_other() {
    let game = "game = 'tic-tac-toe'\ndepth = 1\ndetail = 'fine'";
    for algorithm in ["backtracking", "alpha-beta", "expectimax"] {
        let all = frames(game, algorithm);
        let at_limit: Vec<&String> =
            all.iter().filter(|frame| texts(frame).join(" ").contains("at the depth limit")).collect();
        assert!(!at_limit.is_empty(), "{algorithm}");
        assert!(at_limit.iter().all(|frame| lit(frame) == ["if depth(s) = 1: return eval(s)"]), "{algorithm}");
    }
}
