//! A page on which to draw a digraph, and to run the kernel algorithms on it.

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
        ],
        fonts: &[Font::Sans, Font::Bold, Font::Mono],
        variables: Value::Null,
        data: json!({ "examples": drawings, "most": [EDITED_POSITIONS.most(), EDITED_MOVES.most()] }),
    };
    applet.render(options, templates)
}

/// Under misère play the added vertex is drawn like any other, which makes it a normal game.
fn drawing(game: &Game) -> Result<Value> {
    if game.rules.stakes() != Stakes::LastMove {
        let error = Error::new("the editor draws games that the last move decides, and this one has payoffs or draws");
        return Err(game.blame("game", error.hint("`gamedeck play` takes any game")));
    }
    let (mut graph, lang) = (game.explored()?, game.options.lang);
    if game.options.misere {
        graph.make_misere();
    }
    EDITED_POSITIONS
        .check(graph.len())
        .and(EDITED_MOVES.check(graph.arc_count()))
        .map_err(|error| game.blame_size(error))?;
    let names: Vec<String> = graph.ids().map(|x| wrap::one_line(graph.name(x))).collect();
    let boxes = Map::of_digraph(game, &graph)?.boxes;
    // The editor's vertices are larger than those of a crowded slide.
    let width = |x: usize| (Font::Bold.width(&names[x], 17.0) + 20.0).max(44.0);
    let pairs = (0..boxes.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let crowding = pairs.map(|(a, b)| {
        let apart = |axis: usize| boxes[a][axis].abs_diff(boxes[b][axis]) as f64;
        1.0 / (apart(0) / ((width(a) + width(b)) / 2.0 + 32.0)).max(apart(1) / 68.0)
    });
    let scale = crowding.fold(0.6, f64::max).min(4.0);
    let vertices = names.iter().zip(&boxes).map(|(name, frame)| json!({ "name": name, "x": (frame[0] as f64 * scale).round(), "y": (frame[1] as f64 * scale).round() }));
    let modelling = game.prose.modelling.iter().cloned().chain(graph.added.map(|_| lang.word("model-misere")));
    Ok(json!({
        "vertices": vertices.collect::<Vec<_>>(),
        "arcs": graph.arcs().collect::<Vec<_>>(),
        "start": graph.start,
        "keys": { "title": game.prose.title, "rules": game.prose.rules.join("\n\n"), "modelling": modelling.collect::<Vec<_>>().join("\n\n") },
        "summary": compose::summary(game, false),
    }))
}

/// The options of a page that is about no game in particular.
pub fn options(overrides: &input::Overrides) -> Result<Options> {
    let source = Source::new("the editor", "game = 'nim'");
    Ok(input::parse("editor", &source, overrides)?.options)
}
