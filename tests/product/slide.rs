//! The slide puts the figure first, says a thing once, and can be read from the back row.

use roxmltree::{Document, Node};

use crate::support::*;

const TAKE_AWAY: &str = "game = 'take-away'\npile = 9\n";
const TWO_PLY: &str = "game = 'tree'\ntree = '[[3,12,8],[2,4,6],[14,5,2]]'\n";
/// It needs the whole body: it is wide, and too deep to stand above the panels.
const LARGE_TREE: &str = "game = 'random-tree'\nbranching = 2\nheight = 5\n";

/// The words and the size of each text in this part of `frame`.
fn part(frame: &str, name: &str) -> Vec<(String, f64)> {
    let frame = Document::parse(frame).unwrap();
    let is_inside = |text: &Node| text.ancestors().any(|group| group.attribute("data-part") == Some(name));
    let texts = frame.descendants().filter(|node| node.has_tag_name("text")).filter(is_inside);
    texts.map(|text| (text.text().unwrap().into(), text.attribute("font-size").unwrap().parse().unwrap())).collect()
}

/// The panels that the steps of a run show, which must be the same from its second step until before its result.
fn panels(toml: &str, algorithm: &str) -> Vec<&'static str> {
    let frames = frames(toml, algorithm);
    let shown = |frame: &String| -> Vec<&str> {
        ["code", "state", "legend"].into_iter().filter(|name| !part(frame, name).is_empty()).collect()
    };
    let working = &frames[1..frames.len() - 1];
    assert!(working.iter().all(|frame| shown(frame) == shown(&working[0])), "{toml}");
    shown(&working[0])
}

#[test]
fn a_small_figure_leaves_room_for_panels_and_a_large_one_takes_it() {
    assert_eq!(panels(TAKE_AWAY, "grundy"), ["code", "state"]);
    assert_eq!(panels(TWO_PLY, "minimax"), ["code", "state"]);
    assert!(panels(LARGE_TREE, "minimax").is_empty());
}

#[test]
fn code_that_is_the_subject_stays() {
    assert_eq!(panels(&format!("{LARGE_TREE}detail = 'summary'"), "backtracking"), ["code", "state"]);
    let fine = frames(&format!("{LARGE_TREE}detail = 'fine'"), "minimax");
    assert!(fine.iter().all(|frame| !part(frame, "code").is_empty()));
}

#[test]
fn the_panels_that_are_asked_for_are_shown_and_no_others() {
    let lists: [&[&str]; 6] =
        [&[], &["code"], &["state"], &["legend"], &["code", "legend"], &["code", "state", "legend"]];
    for list in lists {
        for (game, algorithm) in [(TAKE_AWAY, "grundy"), (LARGE_TREE, "minimax")] {
            assert_eq!(panels(&format!("{game}detail = 'summary'\npanels = {list:?}"), algorithm), list);
        }
    }
}

#[test]
fn panels_can_be_set_on_the_command_line() {
    let has = |value: &str| {
        let folder = folder_with(&[]);
        succeed(folder.path(), &format!("frames take-away -a grundy -o out --set panels={value}"));
        let frame = read(folder.path().join("out/003.svg"));
        ["code", "state", "legend"].map(|name| !part(&frame, name).is_empty())
    };
    assert_eq!(has("none"), [false; 3]);
    assert_eq!(has("state,legend"), [false, true, true]);
    assert_eq!(has("auto"), [true, true, false]);
}

#[test]
fn a_wrong_panel_is_refused_in_its_place() {
    let toml = |value: &str| format!("{TAKE_AWAY}panels = {value}");
    assert_file_refused("g.toml", &toml("['code', 'legnd']"), "3:19", "`legend`");
    assert_file_refused("g.toml", &toml("['code', 'none']"), "3:19", "cannot be one of several");
    assert_file_refused("g.toml", &toml("true"), "3:10", "unknown value `true` for `panels`");
}

#[test]
fn what_the_steps_leave_out_stands_in_the_deck() {
    let toml = format!("{LARGE_TREE}algorithms = 'minimax'\nmodelling = 'Words of my own.'");
    let (deck, frames) = (game(&toml).deck().unwrap(), frames(&toml, "minimax").concat());
    for words in ["give each leaf its payoff", "not yet known", "Words of my own."] {
        assert!(deck.contains(&format!(">{words}<")), "{words}");
        assert!(!frames.contains(words), "{words}");
    }
}

#[test]
fn no_panel_repeats_the_formula() {
    for algorithm in ["levels", "terminals", "grundy"] {
        for frame in frames(TAKE_AWAY, algorithm) {
            let state = part(&frame, "state");
            for (formula, _) in part(&frame, "formula") {
                assert!(state.iter().all(|(line, _)| *line != formula), "{formula}");
            }
        }
    }
}

#[test]
fn a_set_too_long_for_the_formula_is_not_printed_twice() {
    let result = frames("game = 'nim'\npiles = [3, 4, 5]", "grundy").pop().unwrap();
    assert!(!part(&result, "code").is_empty());
    assert_eq!(texts(&result).iter().filter(|line| line.starts_with("K = {")).count(), 1);
}

#[test]
fn a_list_that_its_panel_cuts_short_says_so() {
    let rows = |pile| {
        let result = frames(&format!("game = 'take-away'\npile = {pile}"), "levels").pop().unwrap();
        Vec::from_iter(part(&result, "state").into_iter().skip(1).map(|(line, _)| line))
    };
    assert_eq!(rows(2), ["L = 0: {0}", "L = 1: {1}", "L = 2: {2}"]);
    assert_eq!(rows(9).last().unwrap(), "…");
}

#[test]
fn a_reason_is_one_line_of_26_px_in_every_language() {
    let runs = [
        (TAKE_AWAY, &["levels", "terminals", "grundy", "retrograde", "nim-sum"][..]),
        ("game = 'nim'\npiles = [1, 1, 2]\n", &["levels", "terminals", "grundy", "retrograde", "nim-sum"]),
        ("game = 'payoff-nim'\n", &["minimax", "backtracking", "alpha-beta", "backward-induction"]),
    ];
    for lang in ["en", "es", "ca"] {
        for (toml, algorithm) in runs.iter().flat_map(|&(toml, all)| all.iter().map(move |name| (toml, name))) {
            for frame in frames(&format!("{toml}lang = '{lang}'"), algorithm) {
                let caption = part(&frame, "caption");
                let most_lines = if part(&frame, "formula").is_empty() { 2 } else { 1 };
                assert!(caption.len() <= most_lines && caption[0].1 >= 26.0, "{caption:?}");
            }
        }
    }
}

#[test]
fn a_reason_with_long_names_shrinks_and_stays_whole() {
    let [from, to] = ["the position before the last move", "the position after the last move"];
    let toml = format!("game = 'digraph'\narcs = '\"{from}\" -> \"{to}\"'");
    let caption = part(&frames(&toml, "grundy")[2], "caption");
    assert!(caption.iter().all(|(_, size)| (18.0..26.0).contains(size)), "{caption:?}");
    let words: Vec<&str> = caption.iter().map(|(line, _)| line.as_str()).collect();
    assert_eq!(
        words.join(" "),
        format!("{from} gets 1, the least value that no successor has, and stays outside the kernel.")
    );
}
