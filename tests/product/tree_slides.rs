//! What the slides of a tree show and what they keep back: its size, rows, names and unread payoffs.

use roxmltree::{Document, Node};

use crate::support::*;

const CLASH: &str = "game = 'tree'\nplayer-names = ['A', 'Bob']\ntree = '[C: [L: (5, 4), R: (6, 1)], G: (2, 2)]'\n";

/// The values of `attribute` in a frame, each with the text in its group.
fn groups(frame: &str, attribute: &str) -> Vec<(String, String)> {
    let document = Document::parse(frame).unwrap();
    let words =
        |group: Node| group.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect::<String>();
    let group = |node: Node| Some((node.attribute(attribute)?.to_owned(), words(node).trim().to_owned()));
    document.descendants().filter_map(group).collect()
}

fn keys(frame: &str, attribute: &str) -> Vec<String> {
    groups(frame, attribute).into_iter().map(|(key, _)| key).collect()
}

/// The lines of text in a part of a frame, with their sizes.
fn lines(frame: &str, part: &str) -> Vec<(String, f64)> {
    let document = Document::parse(frame).unwrap();
    let parts = document.descendants().filter(|node| node.attribute("data-part") == Some(part));
    let line = |node: Node| (node.text().unwrap().to_owned(), node.attribute("font-size").unwrap().parse().unwrap());
    parts.flat_map(|part| part.descendants()).filter(|node| node.has_tag_name("text")).map(line).collect()
}

fn words(frame: &str, part: &str) -> Vec<String> {
    lines(frame, part).into_iter().map(|(text, _)| text).collect()
}

fn smallest_in_figure(frame: &str) -> f64 {
    lines(frame, "figure").into_iter().map(|(_, size)| size).fold(f64::MAX, f64::min)
}

fn result(keys: &str, algorithm: &str) -> String {
    frames(&format!("{keys}\ndetail = 'result'"), algorithm).remove(0)
}

#[test]
fn thirty_two_leaves_fit_whole_and_twenty_seven_are_large() {
    for shapes in ["circles", "triangles", "squares"] {
        for lang in ["en", "es"] {
            let tree = format!("game = 'random-tree'\nshapes = '{shapes}'\nlang = '{lang}'");
            let binary = result(&format!("{tree}\nheight = 5\npayoffs = [-99, -10]"), "alpha-beta");
            assert_eq!(keys(&binary, "data-vertex").len(), 63, "{shapes}");
            assert!(smallest_in_figure(&binary) >= 14.0);
            let ternary = result(&format!("{tree}\nbranching = 3\nheight = 3"), "alpha-beta");
            assert_eq!(keys(&ternary, "data-vertex").len(), 40);
            assert!(smallest_in_figure(&ternary) >= 20.0, "{shapes}");
        }
    }
}

#[test]
fn a_long_centipede_is_whole() {
    for (moves, size) in [(6, 18.0), (8, 14.0)] {
        let tree = (0..moves).fold("(9, 9)".to_owned(), |rest, at| format!("[take: ({at}, 1), pass: {rest}]"));
        let frame = result(&format!("game = 'tree'\ntree = '{tree}'"), "backward-induction");
        assert_eq!(keys(&frame, "data-vertex").len(), 2 * moves + 1);
        assert!(smallest_in_figure(&frame) >= size, "{moves}");
    }
}

#[test]
fn a_part_of_a_tree_says_how_much_it_is() {
    for (view, height, total) in [("auto", 6, 127), ("window", 5, 63), ("close-up", 3, 15)] {
        let frame = result(&format!("game = 'random-tree'\nheight = {height}\nview = '{view}'"), "minimax");
        let shown = keys(&frame, "data-vertex").len();
        assert!(shown < total && smallest_in_figure(&frame) >= 18.0, "{view}");
        assert!(words(&frame, "notes")[0].contains(&format!("Only part of the tree: {shown} of {total} nodes")));
    }
    let whole = result("game = 'random-tree'\nheight = 7\nview = 'whole'", "minimax");
    assert_eq!((keys(&whole, "data-vertex").len(), keys(&whole, "data-to").len()), (255, 254));
    assert!(smallest_in_figure(&whole) >= 14.0 && words(&whole, "notes")[0].contains("too many to show their values"));
}

#[test]
fn a_row_is_labelled_only_if_one_player_moves_in_it() {
    let labels = |keys: &str, algorithm| {
        let mut shown = words(&result(&format!("game = 'tree'\nnames = 'none'\n{keys}"), algorithm), "figure");
        shown.retain(|text| text.starts_with(char::is_alphabetic));
        shown
    };
    assert_eq!(labels("tree = '[chance [[1, 2], 3], 4]'", "expectimax"), ["MAX", "chance", "MIN"]);
    assert_eq!(labels("tree = '[[1, 2], 3]'\nroot = 'min'", "minimax"), ["MIN", "MAX"]);
    assert_eq!(labels("tree = '[max [1, 2], min [3, 4]]'", "minimax"), ["MAX"]);
    let players = "player-names = ['Ann', 'Bob']\ntree = '[p1 [(1, 2), (2, 1)], p2 [(0, 3), (3, 0)]]'";
    assert_eq!(labels(players, "backward-induction"), ["Ann", "P1", "P2"]);
}

#[test]
fn a_crowded_tree_has_the_names_that_each_slide_uses() {
    let toml = "game = 'random-tree'\nbranching = 3\nheight = 3\npanels = []\n";
    for frame in frames(toml, "alpha-beta") {
        let said = [words(&frame, "caption"), words(&frame, "formula")].concat().join(" ");
        let said: Vec<&str> = said.split(|sign: char| !sign.is_alphanumeric()).collect();
        let (mut used, mut named) = (keys(&frame, "data-vertex"), keys(&frame, "data-label"));
        used.retain(|name| said.contains(&name.as_str()));
        used.sort();
        named.sort();
        assert_eq!(named, used, "{said:?}");
    }
    let count = |keys_of_game: &str| keys(&result(keys_of_game, "minimax"), "data-label").len();
    assert_eq!(count(&format!("{toml}names = 'all'")), 40);
    assert_eq!(count(&format!("{toml}names = 'none'")), 0);
    assert_eq!(count("game = 'payoff-nim'"), 13);
}

#[test]
fn letters_give_way_to_moves_and_players_on_slides_but_not_in_the_json() {
    let answer = solve(CLASH, "backward-induction");
    assert_eq!(Vec::from_iter(answer["values"].as_object().unwrap().keys()), ["A", "B", "C", "D", "E"]);
    assert_eq!(answer["shown_as"], serde_json::json!({ "A": "F", "C": "H" }));
    let shown = groups(&result(CLASH, "backward-induction"), "data-label");
    let expected = [("A", "F"), ("B", "B"), ("C", "H"), ("D", "D"), ("E", "E")];
    assert_eq!(shown, expected.map(|(key, name)| (key.to_owned(), name.to_owned())));
    assert!(
        frames(CLASH, "backward-induction")
            .iter()
            .any(|frame| words(frame, "caption")[0].starts_with("At F, Player A "))
    );
    assert!(solve("game = 'tree'\ntree = 'A = [A: 1, b: 2]'", "minimax").get("shown_as").is_none());
}

fn sample(file: &str, algorithm: &str) -> Vec<String> {
    gamedeck::Game::open(project("tests/samples").join(file)).unwrap().frames(algorithm).unwrap()
}

#[test]
fn no_node_has_the_letter_of_a_move_or_a_player() {
    for (file, taken) in [("letters-clash.efg", &["A", "B", "C", "D"][..]), ("three-players.toml", &["A", "B", "C"])] {
        for frame in sample(file, "backward-induction") {
            let names = groups(&frame, "data-label");
            assert!(!names.is_empty() && names.iter().all(|(_, name)| !taken.contains(&name.as_str())), "{names:?}");
        }
    }
    let mut rows = words(&sample("three-players.toml", "backward-induction")[0], "figure");
    rows.retain(|text| text.starts_with("Player"));
    assert_eq!(rows, ["Player A", "Player B", "Player C"]);
}

#[test]
fn long_moves_are_more_than_a_space_apart() {
    let moves = "game = 'tree'\ntree = '[\"fight a price war\": 1, \"stay out of it\": 2]'";
    let frame = result(moves, "minimax");
    let document = Document::parse(&frame).unwrap();
    let number = |node: Node, name| node.attribute(name).unwrap().parse::<f64>().unwrap();
    let [left, right] = ["fight a price war", "stay out of it"].map(|label| {
        let text = document.descendants().find(|node| node.has_tag_name("text") && node.text() == Some(label)).unwrap();
        let patch = text.ancestors().find_map(|group| group.children().find(|node| node.has_tag_name("rect"))).unwrap();
        (number(patch, "x"), number(patch, "width"), number(text, "font-size"))
    });
    assert!(right.0 - (left.0 + left.1) >= left.2, "{left:?} {right:?}");
}

/// The fonts cover every step of a run, and are named after what they hold.
fn without_fonts(frame: &str) -> String {
    let (_, rest) = frame.split_once("font-family:s").unwrap();
    let lines = frame.lines().filter(|line| !line.starts_with("<style>"));
    lines.collect::<String>().replace(rest.split(';').next().unwrap(), "")
}

#[test]
fn no_frame_depends_on_a_hidden_payoff() {
    // 777 fixes the width of all leaves. I is read last, and H is cut.
    let run = |cut: &str, last: &str, detail: &str| {
        let tree = format!("[[777, 5], [2, {cut}], [{last}]]");
        let toml = format!("game = 'tree'\nunread = 'hidden'\ndetail = '{detail}'\ntree = '{tree}'");
        Vec::from_iter(frames(&toml, "alpha-beta").iter().map(|frame| without_fonts(frame)))
    };
    for detail in ["normal", "fine"] {
        let first = run("-40", "3", detail);
        assert!(first == run("999", "3", detail), "{detail}");
        let is_unread = |frame: &&String| groups(frame, "data-value").contains(&("I".into(), "?".into()));
        let unread = first.iter().take_while(is_unread).count();
        assert!(unread > first.len() / 2 && unread < first.len());
        assert!(first[..unread] == run("-40", "-9", detail)[..unread], "{detail}");
        assert!(groups(first.last().unwrap(), "data-value").contains(&("H".into(), "?".into())));
    }
    let deck = game("game = 'tree'\nunread = 'hidden'\nalgorithms = ['alpha-beta']\ntree = '[5, [2, 987654]]'").deck();
    assert!(!deck.unwrap().contains("987654"));
}

#[test]
fn the_keys_of_trees_refuse_other_values_and_warn_on_digraphs() {
    run("solve two-ply --set names=some").assert_refused(&["names", "auto, all, none"]);
    run("solve two-ply --set unread=hiden").assert_refused(&["unread", "`hidden`"]);
    assert!(run("solve nim -a grundy --set unread=hidden").err.contains("`unread` has no effect on `grundy`"));
}

#[test]
fn only_the_marks_on_a_slide_have_keys() {
    let long = "a rather long description of";
    let positions = format!("game = 'digraph'\narcs = 'a -> b, c'\nlabels = {{ a = '{long} a position' }}");
    assert!(!result(&positions, "minimax").contains("[1]"));
    let moves = format!("game = 'tree'\ntree = '[\"{long} a move\": 1, 2]'");
    assert!(words(&result(&moves, "minimax"), "figure").contains(&format!("[1] {long} a move")));
}

#[test]
fn a_label_of_several_lines_is_in_its_node_at_every_step() {
    for frame in sample("isolation.toml", "minimax") {
        let nodes = groups(&frame, "data-vertex").into_iter();
        let boards: Vec<String> = nodes.map(|(_, text)| text.split_whitespace().collect()).collect();
        // A has three moves. B then has three, or two if A took the centre.
        assert_eq!(boards.len(), 1 + 3 + 8);
        for (shown, board) in boards.iter().zip(["A.......B", "#A......B", "#..A....B", "#...A...B"]) {
            assert!(shown.starts_with(board), "{shown}");
        }
    }
}

#[test]
fn the_pseudocode_tests_the_depth_only_if_it_cuts_the_tree_off() {
    for algorithm in ["minimax", "backtracking", "alpha-beta", "expectimax", "backward-induction"] {
        for (depth, has_test) in [(2, true), (4, false)] {
            let frame = result(&format!("game = 'random-tree'\npanels = ['code']\ndepth = {depth}"), algorithm);
            let tests: Vec<String> = words(&frame, "code").into_iter().filter(|line| line.contains("depth")).collect();
            assert_eq!(tests.len(), usize::from(has_test), "{algorithm}");
            assert!(tests.iter().all(|line| line.contains('2')));
        }
    }
}
