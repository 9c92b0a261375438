//! Help with writing game files: a commented one to start from, their JSON Schema, and a game's size.

use serde_json::{Value, json};

use crate::error::Result;
use crate::game::{Game, keys};
use crate::input::{self, FAMILIES};
use crate::limits::grouped;
use crate::rules::{Family, Graph};
use crate::run::{self, Size};
use crate::settings::{Holds, Key, Setting, Settings};
use crate::text::Lang;

/// The family's bundled game, with each key explained and the optional ones commented out.
pub fn starter(family: &Family) -> Result<String> {
    let defaults = input::family_defaults(family)?;
    let Family { name, about, .. } = family;
    let mut text = format!("# {name}: {about}.\n# Remove the `#` before a key to use it.\ngame = \"{name}\"\n");
    for key in offered_keys(family) {
        let choices = match key.holds {
            Holds::Word(words) | Holds::Words(words) | Holds::AnyWords(words) => format!(":\n# {}", words().join(", ")),
            _ => String::new(),
        };
        text += &format!("\n# {}{choices}.\n{}\n", key.meaning, starter_line(key, &defaults)?);
    }
    Ok(text)
}

/// The family's own keys, and the common ones that its author is likely to want.
fn offered_keys(family: &Family) -> Vec<Key> {
    let mut offered: Vec<Key> = family.own_keys().collect();
    offered.push(keys::ALGORITHMS);
    offered.extend(keys::PROSE);
    if family.taught_on.contains(&Graph::Digraph) {
        offered.extend([keys::MISERE, keys::SYMMETRY]);
    }
    offered.extend([keys::LANG, keys::THEME, keys::DETAIL]);
    if family.taught_on.contains(&Graph::Tree) {
        offered.extend([keys::DEPTH, keys::ORDER, keys::SHAPES, keys::PRESET]);
    }
    offered
}

/// A game takes its words and its algorithms from its family, so those are left to the author.
fn starter_line(key: Key, defaults: &Settings) -> Result<String> {
    let name = key.name;
    Ok(match (key.holds, defaults.get(key)) {
        (Holds::Prose, _) | (_, None) => format!("# {name} = {}", key.example),
        (_, Some(usual)) if name == keys::ALGORITHMS.name => format!("# {name} = {}", usual.place.text()),
        (Holds::Games, Some(games)) => {
            format!("{name} = [\n{}]", games.items().iter().map(inline_game).collect::<Result<String>>()?)
        }
        (_, Some(usual)) => format!("{name} = {}", usual.place.text()),
    })
}

/// On one line, since a `[[heading]]` would swallow the keys that follow it.
fn inline_game(game: &Setting) -> Result<String> {
    let untitled = game.table("")?.without(&[keys::TITLE.name]);
    let pairs: Vec<String> = untitled.iter().map(|own| format!("{} = {}", own.key, own.place.text())).collect();
    Ok(format!("  {{ {} }},\n", pairs.join(", ")))
}

fn key_schema(key: Key) -> (String, Value) {
    let one_or_more = |item: Value| json!({ "anyOf": [{ "type": "array", "minItems": 1, "items": item }, item] });
    let mut schema = match key.holds {
        Holds::Flag => json!({ "type": "boolean" }),
        Holds::Natural(least) => json!({ "type": "integer", "minimum": least }),
        Holds::Naturals(least) => one_or_more(json!({ "type": "integer", "minimum": least })),
        Holds::Text => json!({ "type": "string" }),
        Holds::Prose => {
            let languages: serde_json::Map<_, _> =
                Lang::CHOICES.iter().map(|&(code, _)| (code.into(), json!({ "type": "string" }))).collect();
            json!({ "type": ["string", "object"], "properties": languages, "additionalProperties": false })
        }
        Holds::Word(words) => json!({ "enum": words() }),
        Holds::Words(words) => one_or_more(json!({ "enum": words() })),
        Holds::AnyWords(words) => {
            json!({ "anyOf": [{ "type": "array", "items": { "enum": words() } }, { "enum": words() }] })
        }
        Holds::Family => json!({ "enum": FAMILIES.iter().map(|family| family.name).collect::<Vec<_>>() }),
        Holds::Keys => json!({ "type": ["object"] }),
        Holds::Games => json!({ "type": "array", "minItems": 1, "items": { "$ref": "#" } }),
        Holds::Notation(types) | Holds::AnyOf(types) => json!({ "type": types }),
    };
    schema["description"] = key.meaning.into();
    (key.name.to_owned(), schema)
}

/// The JSON Schema of game files.
pub fn schema() -> String {
    let by_family = FAMILIES.iter().map(|family| {
        let allowed: Vec<&str> = keys::COMMON.iter().copied().chain(family.own_keys()).map(|key| key.name).collect();
        json!({
            "if": { "properties": { "game": { "const": family.name } } },
            "then": { "propertyNames": { "enum": allowed } },
        })
    });
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A gamedeck game file",
        "type": "object",
        "required": ["game"],
        "properties": input::all_keys().into_iter().map(key_schema).collect::<serde_json::Map<_, _>>(),
        "additionalProperties": false,
        "allOf": by_family.collect::<Vec<_>>(),
    });
    format!("{schema:#}\n")
}

/// The size of the game as each kind of its algorithms sees it. Fails where one of them would.
pub fn check(game: &Game) -> Result<String> {
    let counted =
        |count: usize, one: &str, many: &str| format!("{} {}", grouped(count), if count == 1 { one } else { many });
    let mut sizes = indexmap::IndexSet::new();
    // The kernel algorithms all work on one digraph, and an algorithm may be listed twice.
    let (mut measured, mut has_kernel) = (std::collections::HashSet::new(), false);
    for algorithm in &game.algorithms {
        game.check_applies(algorithm)?;
        if !measured.insert(algorithm.name) || (has_kernel && algorithm.kernel().is_some()) {
            continue;
        }
        has_kernel |= algorithm.kernel().is_some();
        let nodes = |count| counted(count, "tree node", "tree nodes");
        sizes.insert(match run::size(game, algorithm)? {
            Size::Digraph { positions, moves, can_be_drawn } => {
                let size =
                    format!("{}, {}", counted(positions, "position", "positions"), counted(moves, "move", "moves"));
                if can_be_drawn { size } else { format!("{size} (too large to draw)") }
            }
            Size::Sum(parts) => format!("{} ({})", counted(parts.len(), "part", "parts"), parts.join(" + ")),
            Size::Tree { nodes: count, leaves } => format!("{}, {}", nodes(count), counted(leaves, "leaf", "leaves")),
            Size::Searched(count) => format!("{} visited by {} (too large to draw)", nodes(count), algorithm.name),
        });
    }
    Ok(sizes.into_iter().collect::<Vec<_>>().join("; "))
}
