//! Rules in Rhai.

use crate::bad_input::assert_refused;
use crate::support::*;

fn script(start: &str, text: &str) -> String {
    format!("game = 'script'\nstart = {start}\nscript = '''\n{text}\n'''")
}

#[test]
fn fibonacci_nim_is_lost_exactly_on_fibonacci_numbers() {
    let lost: Vec<u32> =
        (1..=40).filter(|n| json(&format!("fibonacci-nim --set start={n}"))["winner"] == "second").collect();
    assert_eq!(lost, [1, 2, 3, 5, 8, 13, 21, 34]);
}

#[test]
fn euclids_game_is_won_beyond_the_golden_ratio() {
    for (a, b) in [(5, 8), (8, 13), (13, 21), (7, 25), (10, 16), (10, 17), (4, 4), (34, 55), (55, 89)] {
        let is_won = a == b || f64::from(b) / f64::from(a) > (1.0 + 5_f64.sqrt()) / 2.0;
        assert_eq!(json(&format!("euclid --set start={a},{b}"))["winner"] == "first", is_won, "{a},{b}");
    }
}

#[test]
fn subtract_a_square_has_its_known_cold_positions() {
    assert_eq!(
        strings(&json("script --set start=25")["kernel"]),
        ["0", "2", "5", "7", "10", "12", "15", "17", "20", "22"]
    );
}

#[test]
fn payoffs_and_estimates_are_for_the_player_to_move() {
    let toml = script(
        "6",
        "fn moves(p) { if p > 3 { [p - 3, p - 2, p - 1] } else { [] } }\nfn payoff(p) { p }\nfn evaluate(p) { `${p}/10` }",
    );
    let (ours, lecture) = (solve(&toml, "minimax"), json("payoff-nim"));
    assert_eq!((&ours["value"], &ours["values"]), (&lecture["value"], &lecture["values"]));
    assert_eq!(solve(&format!("depth = 1\n{toml}"), "minimax")["value"], "-0.4");
}

#[test]
fn positions_may_be_strings_and_have_labels() {
    let toml =
        script("'abc'", "fn moves(p) { if p == \"\" { [] } else { [p.sub_string(1)] } }\nfn label(p) { `<${p.len}>` }");
    assert_eq!(strings(&solve(&toml, "grundy")["kernel"]), ["∅", "bc"]);
    assert!(texts(&frames(&toml, "grundy")[0]).contains(&"<3>".into()));
}

#[test]
fn a_loop_of_positions_is_for_retrograde() {
    let toml = script("0", "fn moves(p) { [(p + 1) % 3] }");
    assert_eq!(solve(&toml, "retrograde")["winner"], "draw");
    assert_refused(&toml, "-a minimax", "g.toml:3:", &["0 → 1 → 2 → 0", "`retrograde`"]);
}

#[test]
fn errors_point_at_their_line_in_the_game_file() {
    for (text, place, words) in [
        ("fn moves(p) {\n  [p - ]\n}", "g.toml:5:8", "not valid Rhai"),
        ("fn moves(p) {\n  [1 / (p - 3)]\n}", "g.toml:5:6", "`moves(3)` failed: Division by zero"),
        ("fn moves(p) {\n  [q]\n}", "g.toml:5:4", "no variable `q`"),
        ("\nfn moves(p) { p - 1 }", "g.toml:5:4", "returned `2`"),
        ("fn moves(p) { [0.5] }", "g.toml:4:4", "`0.5` as a position"),
        ("fn moves(p, q) { [] }", "g.toml:4:4", "one argument"),
        ("fn move(p) { [] }", "g.toml:3:", "no function `moves`"),
        ("fn moves(p) { if p == 3 { [2, \"2\"] } else { [] } }", "g.toml:", "both named `2`"),
        ("fn moves(p) { [] }\nfn payoff(p) { true }", "g.toml:5:4", "must return a number"),
    ] {
        assert_refused(&script("3", text), "", place, &[words]);
    }
}

#[test]
fn a_script_reaches_nothing_and_always_ends() {
    for (body, words) in [
        ("import \"g\" as g; []", "not valid Rhai"),
        ("timestamp(); []", "timestamp"),
        ("sleep(1000); []", "cannot sleep"),
        ("sleep(1000.0); []", "cannot sleep"),
        ("eval(\"[]\")", "eval"),
        ("loop {}", "operations in one call"),
        ("moves(p)", "nested calls"),
        ("let s = \"x\"; loop { s += s; }", "items in a script"),
        ("[p + 1]", "limit of"),
        ("[[p]]", "levels of nesting"),
    ] {
        assert_refused(&script("3", &format!("fn moves(p) {{ {body} }}")), "", "g.toml:", &[words]);
    }
    let outcome = run_with("g.toml", script("3", "fn moves(p) { print(1); debug(2); [] }"), "solve g.toml --json");
    assert!(outcome.out.starts_with('{') && outcome.err.is_empty());
}
