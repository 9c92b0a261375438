//! Pajek's networks: numbered vertices, and then sections of arcs.

use super::Import;
use super::network::{Network, undirected};
use super::table::rows::{self, Row};
use crate::error::Result;
use crate::input::arcs::{Attributes, set_attribute};
use crate::settings::Excerpt;

const EXAMPLE: &str = "a Pajek file has `*Vertices 3`, and then `*Arcs` with a line such as `1 2` for each move";

/// Whether a text that begins with `opening` is a Pajek file.
pub fn is_pajek(opening: &str) -> bool {
    let first_word =
        opening.lines().find(|line| !line.starts_with('%')).and_then(|line| line.split_whitespace().next());
    first_word.is_some_and(|word| ["*vertices", "*network"].contains(&word.to_lowercase().as_str()))
}

/// The digraph, named by its labels if they all differ.
pub fn read(excerpt: &Excerpt) -> Result<Import> {
    let mut network = Network::new(excerpt);
    let (mut section, mut matrix_rows) = (String::new(), 0);
    for (line, written) in rows::lines(&excerpt.text).filter(|(line, _)| !line.starts_with('%')) {
        let row = rows::between_spaces(excerpt, written)?;
        let [first, rest @ ..] = &row.cells[..] else { continue };
        if line.starts_with('*') {
            section = first.to_lowercase();
            begin_section(&mut network, &section, &row, excerpt)?;
            continue;
        }
        match (section.as_str(), rest) {
            ("*vertices", [label, ..]) if let Some(x) = network.arcs.names.get_index_of(first) => {
                set_attribute(network.arcs.vertex_attributes.entry(x).or_default(), "label", label, &row.written);
            }
            ("*vertices", []) => {}
            ("*arcs", [target, ..]) => network.connect([first, target], Attributes::new(), &row.written)?,
            ("*arcslist", targets) => {
                for target in targets {
                    network.connect([first, target], Attributes::new(), &row.written)?;
                }
            }
            ("*matrix", _) => {
                matrix_rows += 1;
                for (cell, column) in row.cells.iter().zip(1_usize..) {
                    if cell.parse() != Ok(0.0) {
                        network.connect(
                            [&matrix_rows.to_string(), &column.to_string()],
                            Attributes::new(),
                            &row.written,
                        )?;
                    }
                }
            }
            ("*edges" | "*edgeslist", _) => {
                return Err(undirected(excerpt, row.written, "list the moves under `*Arcs`"));
            }
            _ => return row.fault(excerpt, "this line is neither a numbered vertex nor an arc", EXAMPLE),
        }
    }
    network.rename_by(&["label"]);
    Ok(network.finish())
}

fn begin_section(network: &mut Network, section: &str, row: &Row, excerpt: &Excerpt) -> Result<()> {
    match section {
        "*network" => set_attribute(&mut network.attributes, "name", &row.cells[1..].join(" "), &row.written),
        "*vertices" => {
            let Some(count) = row.cells.get(1).and_then(|count| count.parse().ok()) else {
                return row.fault(excerpt, "this does not say how many vertices there are", EXAMPLE);
            };
            excerpt.limits.positions.check(count).map_err(|error| error.at(&excerpt.place(row.written.clone())))?;
            for number in 1..=count {
                network.declare(&number.to_string(), Attributes::new(), &row.written)?;
            }
        }
        _ => {}
    }
    Ok(())
}
