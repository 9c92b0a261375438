//! Backward induction and Gambit's files.

use crate::bad_input::assert_refused;
use crate::support::*;

pub const ENTRY: &str = r#"EFG 2 R "Market \"entry\"" { "Entrant" "Incumbent" "Buyers" } "a comment
over two lines"
p "start" 1 1 "" { "enter" "stay out" } 1 "fee" { -1/2, 0, 0, }
c "x" 1 "" { "boom" .25 "slump" 7.5e-1 } 0
p "x" 2 1 { "fight" "share" } 0
t "" 2 "war" { -1 -1 5 }
t "" 3 "peace" { 4, 4, 2 }
p "x" 2 2 "" { "fight" "share" } 0 t "" 2 t "" 4 "" { 1., 1, 2 }
t "" 0
"#;

#[test]
fn outcomes_add_up_along_the_path_and_chance_is_exact() {
    let answer = solve_file("g.efg", ENTRY, "");
    // −1/2 + 4/4 + 3/4, then 4/4 + 3/4, then 2.
    assert_eq!(strings(&answer["payoffs"]), ["1.25", "1.75", "2"]);
    assert_eq!(strings(&answer["players"]), ["Entrant", "Incumbent", "Buyers"]);
    assert!(answer.get("value").is_none() && answer["best_line"] == serde_json::json!([0]));
    assert!(run_with("g.efg", ENTRY, "solve g.efg -a expectimax").err.contains("`backward-induction`"));
}

#[test]
fn the_centipede_stops_at_once() {
    assert_eq!(strings(&json("centipede")["payoffs"]), ["2", "0"]);
    assert!(steps("centipede", "formula").contains(&"max(5, 4) = 5 ⇒ G = (3, 5)".into()));
}

#[test]
fn a_tie_goes_to_the_first_move_and_players_take_turns() {
    let payoffs =
        |tree: &str| solve(&format!("game = 'tree'\ntree = '{tree}'"), "backward-induction")["payoffs"].to_string();
    assert_eq!(payoffs("[(1, 5), (1, 9)]"), r#"["1","5"]"#);
    assert_eq!(payoffs("[[[(9, 9, 0), (0, 0, 1)]]]"), r#"["0","0","1"]"#);
    assert_eq!(payoffs("p2 [(9, 0), (0, 1)]"), r#"["0","1"]"#);
}

#[test]
fn on_a_zero_sum_game_it_is_minimax() {
    assert_eq!(strings(&json("two-ply -a backward-induction")["payoffs"]), ["3", "-3"]);
    assert_eq!(solve("game = 'tree'\ntree = '[[(3, 7), (9, 1)], (2, 8)]'", "alpha-beta")["value"], "3");
}

#[test]
fn imperfect_information_and_broken_files_are_refused() {
    let hidden = ENTRY.replace(r#"p "x" 2 2 """#, r#"p "x" 2 1 """#);
    assert_file_refused("g.efg", &hidden, "8:9", "imperfect information");
    assert_file_refused("g.efg", &ENTRY.replace("t \"\" 0\n", ""), "", "ends too early");
    assert_file_refused("g.efg", &ENTRY.replace("-1 -1 5", "-1 -1"), "6:6", "2 payoffs for 3 players");
    assert_file_refused("g.efg", &ENTRY.replace(".25", ".2"), "4:1", "add up to 0.95");
    assert_refused("game = 'tree'\ntree = '[(1, 2), 3]'", "", "g.toml:2:18", &["number of payoffs"]);
    assert_refused("game = 'tree'\ntree = 'p3 [(1, 2)]'", "", "g.toml:2:12", &["player 3"]);
}

#[test]
fn a_lone_payoff_in_parentheses_leaves_the_second_player_without_one() {
    assert_file_refused("g.tree", "[[(-4), (2)]]", "1:2", "player 2 moves here, but has no payoff");
    assert_file_refused("g.toml", "game = 'tree'\nroot = 'min'\ntree = '[(1), (2)]'", "3:9", "has no payoff");
}
