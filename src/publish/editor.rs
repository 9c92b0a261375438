//! A page on which to draw a digraph, and to run the kernel algorithms on it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::applet::Applet;
use super::pages::Templates;
use crate::compose::{self, Map};
use crate::error::{Error, Result, Source};
use crate::game::Game;
use crate::game::options::Options;
use crate::graph::Stakes;
use crate::input::{self, bundled};
use crate::limits::{EDITED_MOVES, EDITED_POSITIONS};
use crate::rules::Structure;
use crate::text::font::Font;
use crate::text::wrap;

const EXAMPLES: [&str; 6] = ["digraph", "take-away", "wythoff", "nim", "chomp", "grundys-game"];

/// The page opens on `game`, or else on the first example.
pub fn render(game: Option<&Game>, options: &Options, templates: &Templates) -> Result<String> {
    let overrides = input::Overrides::of(vec![format!("lang={}", options.lang.code())], &options.limits);
    let bundled = EXAMPLES.iter().filter_map(|name| Some(input::parse(name, &bundled::source(name)?, &overrides)));
    let examples: Vec<Game> = bundled.collect::<Result<_>>()?;
    let drawings: Vec<Value> = game.into_iter().chain(&examples).map(drawing).collect::<Result<_>>()?;
    let applet = Applet {
        name: "editor",
        title: options.lang.word("editor-title"),
        messages: &[
            "editor-",
            "levels-",
            "terminals-",
            "grundy-",
            "kernel-result",
            "panel-",
            "move-plain",
            "rules-title",
            "rules-normal",
            "rules-misere",
            "model-misere",
        ],
        fonts: &[Font::Sans, Font::Bold, Font::Mono],
        variables: Value::Null,
        data: json!({ "examples": drawings, "most": [EDITED_POSITIONS.most(), EDITED_MOVES.most()] }),
    };
    applet.render(options, templates)
}

/// A ready game. The page itself adds the vertex of misère play.
fn drawing(game: &Game) -> Result<Value> {
    if game.rules.stakes() != Stakes::LastMove {
        let error = Error::new("the editor draws games that the last move decides, and this one has payoffs or draws");
        return Err(game.blame("game", error.hint("`gamedeck play` takes any game")));
    }
    let mut graph = game.explored()?;
    EDITED_POSITIONS
        .check(graph.len())
        .and(EDITED_MOVES.check(graph.arc_count()))
        .map_err(|error| game.blame_size(error))?;
    let names: Vec<String> = graph.ids().map(|x| wrap::one_line(graph.key(x))).collect();
    let shown: Vec<String> = graph.ids().map(|x| wrap::one_line(graph.name(x))).collect();
    // Three numbers would make several grids side by side, with every arc between them across the others.
    graph.numbers =
        Some(game.numbers_of(&graph)).filter(|all| all.iter().all(|own| own.len() <= 2)).unwrap_or_default();
    let map = Map::of_digraph(game, &graph)?;
    let scale = scale_for(&map, &shown);
    let scaled = |length: i64| (length as f64 * scale).round();
    let vertices = names
        .iter()
        .zip(&map.boxes)
        .map(|(name, frame)| json!({ "name": name, "x": scaled(frame[0]), "y": scaled(frame[1]) }));
    let routes = map.planned_routes().map(|points| Some(Vec::from_iter(points?.iter().map(|&length| scaled(length)))));

    let mut keys = json!({ "title": game.prose.title, "rules": game.prose.rules.join("\n\n"), "modelling": game.prose.modelling.join("\n\n") });
    let labels: BTreeMap<&String, &String> = names.iter().zip(&shown).filter(|(name, label)| name != label).collect();
    if !labels.is_empty() {
        keys["labels"] = json!(labels);
    }
    if game.options.misere {
        keys["misere"] = true.into();
    }
    Ok(json!({
        "vertices": vertices.collect::<Vec<_>>(),
        "arcs": graph.arcs().collect::<Vec<_>>(),
        "routes": routes.collect::<Vec<_>>(),
        "start": graph.start,
        "keys": keys,
        "summary": compose::summary(game, false),
        "is_typed": game.family.name == "digraph",
        "author_places": if let Structure::Coordinates(places) = game.rules.structure() { Some(places) } else { None },
    }))
}

/// How much `map` must grow: the editor's vertices are larger than those of a crowded slide, and it draws every arc.
fn scale_for(map: &Map, names: &[String]) -> f64 {
    const HEIGHT: f64 = 44.0;
    let boxes = &map.boxes;
    let width = |x: usize| (Font::Bold.width(&names[x], 17.0) + 20.0).max(HEIGHT);
    let has_routes = map.planned_routes().any(|route| route.is_some());
    // Arcs that the page routes itself need lanes between the vertices.
    let (gap_across, gap_down) = if has_routes { (32.0, 24.0) } else { (64.0, 64.0) };
    let pairs = (0..boxes.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let crowding = pairs.map(|(a, b)| {
        let apart = |axis: usize| boxes[a][axis].abs_diff(boxes[b][axis]) as f64;
        1.0 / (apart(0) / ((width(a) + width(b)) / 2.0 + gap_across)).max(apart(1) / (HEIGHT + gap_down))
    });
    let growth = (0..boxes.len())
        .filter(|_| has_routes)
        .map(|x| (width(x) / boxes[x][2] as f64).max(HEIGHT / boxes[x][3] as f64));
    crowding.chain(growth).fold(0.6, f64::max).min(4.0)
}

/// The options of a page that is about no game in particular.
pub fn options(overrides: &input::Overrides) -> Result<Options> {
    let source = Source::new("the editor", "game = 'nim'");
    Ok(input::parse("editor", &source, overrides)?.options)
}
