//! Help with writing game files: a commented one to start from, their JSON Schema, and a game's size.

use serde_json::{Value, json};

use crate::error::Result;
use crate::game::Game;
use crate::input::key_guide::{self, Guide, Kind};
use crate::input::{self, FAMILIES};
use crate::limits::grouped;
use crate::rules::Family;
use crate::run::{self, Size};
use crate::text::Lang;

/// The family's bundled game, with each key explained and the optional ones commented out.
pub fn starter(family: &Family) -> Result<String> {
    let defaults = input::family_defaults(family)?;
    let mut text = format!(
        "# {}: {}.\n# Remove the `#` before a key to use it.\ngame = \"{}\"\n",
        family.name, family.about, family.name
    );
    let is_for_trees = |key: &&str| ["shapes", "depth", "order", "preset"].contains(key);
    let common = [
        "algorithms",
        "title",
        "rules",
        "modelling",
        "misere",
        "symmetry",
        "lang",
        "theme",
        "detail",
        "depth",
        "order",
        "shapes",
        "preset",
    ];
    let has_payoffs = ["payoff-nim", "tree", "random-tree"].contains(&family.name);
    let common = common.into_iter().filter(|key| match has_payoffs {
        true => !["misere", "symmetry"].contains(key),
        false => !is_for_trees(key) || ["tic-tac-toe", "hexapawn"].contains(&family.name),
    });
    for key in family.parameters.iter().chain(family.keys).copied().chain(common) {
        let Some(Guide { meaning, kind, example }) = key_guide::describe(key) else { continue };
        let choices = if let Kind::Choice(names) | Kind::Choices(names) = kind {
            format!(":\n# {}", names.join(", "))
        } else {
            String::new()
        };
        let line = match defaults.get(key) {
            // `[[parts]]` would swallow the keys that follow it.
            Some(parts) if key == "parts" => {
                let inline = |part: &crate::settings::Setting| -> Result<String> {
                    let keys = part
                        .table("")?
                        .iter()
                        .filter(|own| own.key != "title")
                        .map(|own| format!("{} = {}", own.key, own.place.text()));
                    Ok(format!("  {{ {} }},\n", keys.collect::<Vec<_>>().join(", ")))
                };
                format!("parts = [\n{}]", parts.items().iter().map(inline).collect::<Result<String>>()?)
            }
            Some(setting) if key == "algorithms" => format!("# {key} = {}", setting.place.text()),
            Some(setting) if !["title", "rules", "modelling"].contains(&key) => {
                format!("{key} = {}", setting.place.text())
            }
            _ => format!("# {key} = {example}"),
        };
        text += &format!("\n# {meaning}{choices}.\n{line}\n");
    }
    Ok(text)
}

fn key_schema(key: &str) -> Option<(String, Value)> {
    let Guide { meaning, kind, .. } = key_guide::describe(key)?;
    let one_or_more = |item: Value| json!({ "anyOf": [{ "type": "array", "minItems": 1, "items": item }, item] });
    let mut schema = match kind {
        _ if key == "parts" => json!({ "type": "array", "minItems": 1, "items": { "$ref": "#" } }),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Natural(least) => json!({ "type": "integer", "minimum": least }),
        Kind::Naturals(least) => one_or_more(json!({ "type": "integer", "minimum": least })),
        Kind::Text => json!({ "type": "string" }),
        Kind::Prose => {
            let languages: serde_json::Map<_, _> =
                Lang::CHOICES.iter().map(|&(code, _)| (code.into(), json!({ "type": "string" }))).collect();
            json!({ "type": ["string", "object"], "properties": languages, "additionalProperties": false })
        }
        Kind::Choice(names) => json!({ "enum": names }),
        Kind::Choices(names) => one_or_more(json!({ "enum": names })),
        Kind::Types(types) => json!({ "type": types }),
    };
    schema["description"] = meaning.into();
    Some((key.to_owned(), schema))
}

pub fn schema() -> String {
    let own_keys = |family: &Family| [family.parameters, family.keys].concat();
    let keys = key_guide::common_keys().into_iter().chain(FAMILIES.iter().flat_map(|family| own_keys(family)));
    let by_family = FAMILIES.iter().map(|family| {
        let allowed = [key_guide::common_keys(), own_keys(family)].concat();
        json!({ "if": { "properties": { "game": { "const": family.name } } }, "then": { "propertyNames": { "enum": allowed } } })
    });
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A gamedeck game file",
        "type": "object",
        "required": ["game"],
        "properties": keys.filter_map(key_schema).collect::<serde_json::Map<_, _>>(),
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
