//! What a script may define besides its moves: pictures, the names of moves, symmetry and parts.

use crate::support::*;

fn script(start: &str, text: &str) -> String {
    format!("game = 'script'\nstart = {start}\nscript = '''\n{text}\n'''")
}

const COUNT_DOWN: &str = "fn moves(p) { [p - 1, p - 2].filter(|left| left >= 0) }\n";

#[test]
fn laskers_nim_is_three_heaps_with_the_published_values() {
    let values = json("laskers-nim --set start=[12]")["values"].clone();
    let sequence: Vec<u64> = (0..=12).map(|n| values[n.to_string()].as_u64().unwrap()).collect();
    assert_eq!(sequence, [0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 12, 11]);
    let sum = json("laskers-nim");
    assert_eq!((sum["nim_sum"].as_u64(), sum["parts"].as_array().unwrap().len()), (Some(15), 3));
    assert!(steps("laskers-nim", "formula").iter().any(|formula| formula.contains("g(1) ⊕ g(2)")));
}

/// The whole digraph knows nothing of parts.
fn assert_parts_agree_with_the_whole(game: &str) {
    let [parts, whole] = ["nim-sum", "grundy"].map(|algorithm| solve(game, algorithm));
    assert_eq!(parts["nim_sum"], whole["values"][whole["start"].as_str().unwrap()], "{game}");
    let [mut found, mut all] = [&parts, &whole].map(|answer| strings(&answer["winning_moves"]));
    found.sort_unstable();
    all.sort_unstable();
    assert_eq!(found, all, "{game}");
}

#[test]
fn a_sum_of_heaps_has_the_value_and_the_winning_moves_of_its_whole_digraph() {
    let lasker = read(project("games/laskers-nim.toml"));
    for heaps in ["[2, 5, 7]", "[3, 3]", "[1, 4, 4]", "[6]", "[1, 2, 3]"] {
        assert_parts_agree_with_the_whole(&lasker.replace("[2, 5, 7]", heaps));
        for code in ["0.77", "0.137", "4.07"] {
            assert_parts_agree_with_the_whole(&format!("game = 'octal'\ncode = '{code}'\npiles = {heaps}"));
        }
    }
}

#[test]
fn parts_need_not_be_heaps() {
    let kayles = r#"
        fn moves(p) {
            let next = [];
            for (pin, at) in p {
                let row = p;
                for down in at..min(at + 2, p.len) { if p[down] == 'I' { row[down] = '.'; next.push(row); } else { break; } }
            }
            next
        }
        fn split_parts(p) { p.split(".").filter(|row| row != "") }"#;
    let game = script("'III.IIII.I'", kayles);
    assert_eq!(solve(&game, "nim-sum")["nim_sum"], 3 ^ 1 ^ 1);
    let mut whole = solve(&game, "grundy");
    assert_eq!(whole["values"]["III.IIII.I"], 3);
    let (all, found) = (whole["winning_moves"].take(), solve(&game, "nim-sum")["winning_moves"].take());
    assert!(!strings(&found).is_empty() && strings(&found).iter().all(|to| strings(&all).contains(to)), "{found}");
}

#[test]
fn parts_that_are_not_independent_are_refused() {
    let wythoff = "fn moves(p) { let next = [];
        for k in 1..=p[0] { let q = p; q[0] -= k; next.push(q); }
        if p.len() == 2 { for k in 1..=p[1] { next.push([p[0], p[1] - k]); if k <= p[0] { next.push([p[0] - k, p[1] - k]); } } }
        next }\nfn split_parts(p) { p.map(|pile| [pile]) }";
    let outcome = run_with("g.toml", script("[3, 5]", wythoff), "solve g.toml -a nim-sum");
    outcome.assert_refused(&["g.toml:8", "`split_parts` disagrees with `moves`", "no move of one of its parts"]);
}

#[test]
fn an_octal_game_says_the_heaps_that_it_has() {
    let told = run("solve kayles --set piles=3,4,5 -a nim-sum").out;
    assert!(told.contains("piles of 3, 4 and 5") && told.contains("3 ⊕ 1 ⊕ 4 = 6"), "{told}");
    assert_eq!(json("kayles --set pile=3,4,5 -a nim-sum")["nim_sum"], 6);
    run_with("g.toml", "game = 'octal'\npile = 3\npiles = [4, 5]", "solve g.toml")
        .assert_refused(&["g.toml:3", "differ"]);
}

#[test]
fn a_head_of_turning_turtles_is_a_pile_of_nim_and_its_moves_have_names() {
    for (row, value) in json("turning-turtles --set start=HHHHH")["values"].as_object().unwrap() {
        let heads = row.chars().zip(1..).filter(|&(coin, _)| coin == 'H');
        assert_eq!(value.as_u64(), Some(heads.fold(0, |sum, (_, place)| sum ^ place)), "{row}");
    }
    let folder = folder_with(&[]);
    succeed(folder.path(), "deck turning-turtles -o t.html");
    assert!(read(folder.path().join("t.html")).contains("play “2, 4”, reaching HHHT"));
}

#[test]
fn empty_and_divide_is_lost_when_both_are_odd_and_symmetry_halves_it() {
    let plain = json("empty-and-divide --set start=9,8");
    for position in plain["values"].as_object().unwrap().keys() {
        let are_odd = position.split(',').all(|size| size.parse::<u32>().unwrap() % 2 == 1);
        assert_eq!(strings(&plain["kernel"]).contains(&position.as_str()), are_odd, "{position}");
    }
    // The pairs that add up to 9 at most: 36 in order, of which 4 are doubles. The start is one more.
    let merged = json("empty-and-divide --set start=9,8 --set symmetry=true");
    assert_eq!([&plain["positions"], &merged["positions"]], [37, 21]);
}

#[test]
fn a_tree_has_its_boards_and_the_names_of_its_moves() {
    let last = frames(&read(project("games/isolation.toml")), "minimax").pop().unwrap();
    let document = roxmltree::Document::parse(&last).unwrap();
    let noughts = |node: roxmltree::Node| node.descendants().filter(|shape| shape.has_tag_name("circle")).count();
    let nodes: Vec<_> = document.descendants().filter(|node| node.has_attribute("data-vertex")).collect();
    assert!(nodes.len() == 12 && nodes.into_iter().all(|node| noughts(node) == 1));
    assert!(["b3", "a2", "b2"].iter().all(|name| texts(&last).iter().any(|text| text == name)));
}

#[test]
fn a_label_is_on_every_slide_with_its_lines() {
    for (label, lines) in [("`${p} left`", &["2 left"][..]), ("`pile\\nof ${p}`", &["pile", "of 2"])] {
        let label = label.replace("\\n", "\n");
        for algorithm in ["minimax", "grundy"] {
            for frame in frames(&script("3", &format!("{COUNT_DOWN}fn label(p) {{ {label} }}")), algorithm) {
                let shown: Vec<String> = texts(&frame).iter().map(|text| text.replace('\u{a0}', " ")).collect();
                assert!(shown.windows(lines.len()).any(|own| own == lines), "{algorithm}: {shown:?}");
            }
        }
    }
}

#[test]
fn a_picture_that_is_none_is_refused_at_its_function() {
    for (function, fault) in [
        ("fn draw_board(p) { \"X.O\" }", "`draw_board(3)` returned the string"),
        ("fn draw_board(p) { [[1, 2]] }", "a list as a row"),
        ("fn draw_board(p) { [if p == 1 { \"日\" } else { \"a\" }] }", "`draw_board(1)` returned `日` as a cell"),
        ("fn draw_piles(p) { [p - 4] }", "`-1` as a pile"),
        ("fn move_label(p) { p }", "two arguments"),
        ("fn move_label(p, q) { p.nothing() }", "failed: Function not found: nothing"),
    ] {
        for command in ["deck g.toml -a minimax", "deck g.toml -a grundy", "play g.toml"] {
            let game = script("3", &format!("{COUNT_DOWN}{function}"));
            run_with("g.toml", game, &format!("{command} -o d.html")).assert_refused(&["g.toml:5", fault]);
        }
    }
}

#[test]
fn a_board_may_change_its_size_and_piles_may_grow() {
    for picture in [
        "fn draw_board(p) { let rows = []; rows.pad(p, \"a#\"); rows }",
        "fn draw_piles(p) { let all = []; all.pad(p, 9 - p); all }",
    ] {
        let folder = folder_with(&[("g.toml", &script("5", &format!("{COUNT_DOWN}{picture}")))]);
        for command in ["deck g.toml -a grundy,minimax", "deck g.toml --set view=close-up", "play g.toml"] {
            assert!(!succeed(folder.path(), &format!("{command} -o d.html")).err.contains("warning"), "{command}");
        }
    }
}
