//! Tic-tac-toe and hexapawn against their published values.

use serde_json::json;

use crate::bad_input::assert_refused;
use crate::support::*;

#[test]
fn tic_tac_toe_is_a_draw_after_549_946_nodes_and_255_168_games() {
    for algorithm in ["minimax", "backtracking"] {
        let answer = json(&format!("tic-tac-toe -a {algorithm}"));
        assert_eq!(
            [&answer["value"], &answer["nodes_visited"], &answer["leaves_read"]],
            [&json!("0"), &json!(549_946), &json!(255_168)]
        );
    }
}

#[test]
fn alpha_beta_visits_18_297_nodes_of_tic_tac_toe() {
    let answer = json("tic-tac-toe -a alpha-beta");
    assert_eq!((&answer["value"], &answer["nodes_visited"]), (&json!("0"), &json!(18_297)));
}

#[test]
fn two_plies_up_to_symmetry_give_the_classic_open_lines_analysis() {
    let answer = json("tic-tac-toe -a minimax --set depth=2 --set symmetry=true");
    assert_eq!((&answer["nodes_visited"], &answer["best_line"][0]), (&json!(16), &json!(2)));
    assert_eq!(
        ["B", "C", "D"].map(|opening| answer["values"][opening].as_str().unwrap()),
        ["-0.1", "-0.2", "0.1"],
        "corner, edge, centre"
    );
}

#[test]
fn max_is_x_whoever_moves() {
    let o_to_win = solve("game = 'tic-tac-toe'\nboard = 'xx- / oo- / x--'", "alpha-beta");
    assert_eq!((&o_to_win["value"], &o_to_win["best_line"]), (&json!("-1"), &json!([1])));
    assert_eq!(json("tic-tac-toe --set board=XXXOO....")["value"], "1");
    assert_refused("game = 'tic-tac-toe'\nboard = 'X........'\nroot = 'max'", "", "g.toml:3:8", &["MIN moves first"]);
}

#[test]
fn an_illegal_board_is_explained() {
    let boards = [
        ("XX.......", "2 X and 0 O"),
        ("O........", "0 X and 1 O"),
        ("XXXOOO...", "both"),
        ("XXXOO.O..", "O has moved after"),
        ("OOOXX.XX.", "X has moved after"),
        ("X..", "has 3"),
        ("X...Q....", "`Q`"),
    ];
    for (board, reason) in boards {
        assert_refused(&format!("game = 'tic-tac-toe'\nboard = '{board}'"), "", "g.toml:2:", &[reason]);
    }
    assert_refused("game = 'tic-tac-toe'", "-a grundy", "g.toml:1:8", &["draw"]);
}

#[test]
fn a_tree_too_large_to_draw_is_solved_and_the_ways_offered_do_fit() {
    let outcome = run("deck tic-tac-toe");
    assert!(outcome.code == 1 && outcome.err.contains("its value, 0"), "{}", outcome.err);
    let ways: Vec<&str> = outcome.err.split('`').filter(|quoted| quoted.starts_with("--set")).collect();
    assert_eq!((ways.len(), ways[0]), (2, "--set depth=4"));
    for way in ways {
        let (folder, run) = (folder_with(&[]), format!("tic-tac-toe -a alpha-beta --detail result {way}"));
        succeed(folder.path(), &format!("frames -o x {run}"));
        let shown = texts(&read(folder.path().join("x/001.svg")));
        assert!(shown.contains(&steps(&run, "formula")[0]), "{way}: {shown:?}");
    }
}

#[test]
fn the_second_player_wins_hexapawn() {
    for symmetry in [false, true] {
        for algorithm in ["minimax", "alpha-beta"] {
            assert_eq!(json(&format!("hexapawn -a {algorithm} --set symmetry={symmetry}"))["value"], "-1");
        }
        assert_eq!(json(&format!("hexapawn -a grundy --set symmetry={symmetry}"))["winner"], "second");
    }
}

#[test]
fn hexapawn_estimates_count_pawns_and_their_advance() {
    // After any first move White has advanced one row; Black's best reply is a capture, which also advances.
    assert_eq!(json("hexapawn --set depth=1")["value"], "0.01");
    assert_eq!(json("hexapawn --set depth=2")["value"], "-0.02");
    assert_eq!(json("hexapawn --set depth=2 --set root=min")["value"], "0.02");
}
