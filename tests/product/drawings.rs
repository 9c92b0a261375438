//! What frames must be, whatever the game. Text boxes are measured in the browser tests.

use proptest::prelude::*;
use roxmltree::{Document, Node};

use crate::kernel_properties::{acyclic_digraph, as_toml};
use crate::support::*;

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).map_or(0.0, |value| value.parse().unwrap())
}

#[test]
fn every_bundled_game_makes_a_deck_in_every_language_and_detail_without_a_warning() {
    // Without the lessons, whose step numbers are those of one detail.
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in contents(concat!(env!("CARGO_MANIFEST_DIR"), "/games").as_ref()) {
        if !name.contains('/') && name != "course.toml" {
            save(&folder.path().join("games").join(name), text);
        }
    }
    for (lang, detail) in [("es", "fine"), ("ca", "summary"), ("es", "normal"), ("ca", "result"), ("ca", "fine")] {
        let outcome = run_in(folder.path(), &format!("build --lang {lang} --detail {detail}"));
        assert!(outcome.code == 0 && !outcome.err.contains("warning"), "{}", outcome.err);
    }
}

#[test]
fn a_frame_opens_alone_in_any_program() {
    for (name, algorithm) in [("wythoff", "grundy"), ("digraph", "levels"), ("tree", "backtracking")] {
        for frame in gamedeck::Game::open(name).unwrap().frames(algorithm).unwrap() {
            for forbidden in ["foreignObject", "dominant-baseline", "var(", " id=", "href"] {
                assert!(!frame.contains(forbidden), "{forbidden}");
            }
            let document = Document::parse(&frame).unwrap();
            let root = document.root_element();
            assert_eq!(root.attribute("viewBox"), Some("0 0 1280 720"));
            assert!(root.attribute("font-family").unwrap().ends_with("sans-serif"));
            for name in ["title", "desc"] {
                assert!(root.children().any(|node| node.has_tag_name(name) && node.text().unwrap().len() > 20));
            }
        }
    }
}

#[test]
fn finer_details_have_more_steps_and_end_alike() {
    let cases = KERNEL_ALGORITHMS.map(|algorithm| ("nim", algorithm)).into_iter();
    for (game, algorithm) in cases.chain([
        ("random-tree", "minimax"),
        ("payoff-nim", "backtracking"),
        ("random-tree", "alpha-beta"),
        ("random-tree", "expectimax"),
    ]) {
        let runs = ["result", "summary", "normal", "fine"]
            .map(|detail| steps(&format!("{game} -a {algorithm} --detail {detail}"), "formula"));
        assert_eq!(runs[0].len(), 1);
        assert!(
            runs.windows(2).all(|pair| pair[0].len() < pair[1].len() && pair[0].last() == pair[1].last()),
            "{algorithm}"
        );
        assert_eq!(frames(&format!("game = '{game}'\ndetail = 'normal'"), algorithm).len(), runs[2].len());
    }
}

#[test]
fn the_print_theme_has_no_colour() {
    let deck = game("game = 'nim'\ntheme = 'print'\nalgorithms = ['terminals', 'backtracking']").deck().unwrap();
    let colours: Vec<&str> =
        ["fill=\"#", "stroke=\"#"].iter().flat_map(|start| deck.split(start).skip(1)).map(|rest| &rest[..6]).collect();
    assert!(
        colours.len() > 100 && colours.iter().all(|colour| colour[..2] == colour[2..4] && colour[2..4] == colour[4..])
    );
}

#[test]
fn users_text_stays_text() {
    let toml = r#"game = "digraph"
        title = "</script><!--<b>&{{ 1 }}"
        arcs = '''"1 < 2 & \"ñ\"" -> "</script>"'''"#;
    let shown = texts(&frames(toml, "grundy")[0]);
    assert!(
        shown.iter().any(|text| text == r#"1 < 2 & "ñ""#) && shown.iter().any(|text| text == "</script>"),
        "{shown:?}"
    );
    let (deck, plain) = (game(toml).deck().unwrap(), game("game = 'digraph'\narcs = 'a -> b'").deck().unwrap());
    for markup in ["</script", "<!--", "<b>"] {
        assert_eq!(deck.matches(markup).count(), plain.matches(markup).count(), "{markup}");
    }
}

#[test]
fn the_rules_follow_the_parameters() {
    let deck = game("game = 'take-away'\nmax-take = 5\nmisere = true").deck().unwrap();
    assert!(deck.contains("at most 5.") && deck.contains("the last move loses"));
    assert!(!deck.contains("at most 3") && !deck.contains("the last move wins"));
}

#[test]
fn the_take_away_deck_is_at_most_200_kb_in_every_language() {
    for lang in ["en", "es", "ca"] {
        assert!(game(&format!("game = 'take-away'\nlang = '{lang}'")).deck().unwrap().len() <= 200_000);
    }
}

#[test]
fn the_smallest_games_have_decks() {
    let games = [
        "'take-away'\npile = 0",
        "'take-away'\npile = 0\nmisere = true\nalgorithms = ['levels', 'minimax']",
        "'nim'\npiles = [0, 0]",
        "'nim'\npiles = 4",
        "'payoff-nim'\npile = 2",
        "'tree'\ntree = 5",
        "'digraph'\narcs = 'a'",
        "'digraph'\narcs = 'a; b'",
        "'digraph'\narcs = 'a'\nmisere = true\ncoordinates = { a = [0, 0] }",
    ];
    for keys in games {
        assert!(game(&format!("game = {keys}")).deck().unwrap().contains("Who wins, and how"), "{keys}");
    }
}

#[test]
fn the_fixed_layout_keeps_the_authors_arrangement() {
    let toml = "game = 'digraph'\narcs = 'a -> b, c'\ncoordinates = { a = [0, 0], b = [200, 0], c = [0, 100] }";
    let frame = &frames(toml, "terminals")[0];
    let document = Document::parse(frame).unwrap();
    let [a, b, c] = ["a", "b", "c"].map(|name| {
        let text = document.descendants().find(|node| node.has_tag_name("text") && node.text() == Some(name)).unwrap();
        (number(text, "x"), number(text, "y"))
    });
    assert!(a.1 == b.1 && a.0 == c.0 && c.1 > a.1);
    assert!(((b.0 - a.0) / (c.1 - a.1) - 2.0).abs() < 0.01);
}

/// Points along a path of `M`, `L` and `C` commands.
pub fn points_along(data: &str) -> Vec<(f64, f64)> {
    let mut points: Vec<(f64, f64)> = Vec::new();
    for command in data.split(['M', 'L', 'C']).skip(1) {
        let numbers: Vec<f64> = command.split(' ').map(|number| number.parse().unwrap()).collect();
        let controls: Vec<(f64, f64)> =
            points.last().copied().into_iter().chain(numbers.chunks(2).map(|pair| (pair[0], pair[1]))).collect();
        for t in (0..=60).map(|step| f64::from(step) / 60.0) {
            let mut row = controls.clone();
            while row.len() > 1 {
                row =
                    row.windows(2).map(|p| (p[0].0 + (p[1].0 - p[0].0) * t, p[0].1 + (p[1].1 - p[0].1) * t)).collect();
            }
            points.push(row[0]);
        }
    }
    points
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn no_arc_runs_behind_a_vertex(successors in acyclic_digraph(10), layout in prop::sample::select(&["layered", "columns", "line"][..])) {
        let frame = &frames(&format!("{}layout = '{layout}'\ndetail = 'summary'", as_toml(&successors)), "terminals")[0];
        let document = Document::parse(frame).unwrap();
        let named = |name: &'static str| document.descendants().filter(move |node| node.has_tag_name(name));
        let vertices: Vec<Node> = named("circle").filter(|&circle| number(circle, "r") > 14.0).collect();
        let arcs: Vec<Node> = named("path").filter(|path| path.attribute("fill") == Some("none")).collect();
        prop_assert_eq!((vertices.len(), arcs.len()), (successors.len(), successors.concat().len()));
        for (x, y) in arcs.iter().flat_map(|arc| points_along(arc.attribute("d").unwrap())) {
            for &vertex in &vertices {
                prop_assert!((x - number(vertex, "cx")).hypot(y - number(vertex, "cy")) > number(vertex, "r") - 0.5);
            }
        }
    }
}
