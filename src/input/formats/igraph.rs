//! What igraph alone writes: a printed graph, and the LGL format.

use super::Import;
use super::network::undirected;
use super::table::rows;
use crate::error::Result;
use crate::input::arcs::Arcs;
use crate::settings::Excerpt;
use crate::text::wrap::one_line;

const WRITE_IT: &str = "write the graph to a file instead, as GraphML";

/// A heading with the kind and size of the graph, and then pairs such as `a->b`, or lines such as `a -> b, c`.
pub fn read_printout(excerpt: &Excerpt) -> Result<Import> {
    let mut lines = rows::lines(&excerpt.text);
    let (heading, heading_written) = lines.next().unwrap_or_default();
    let mut words = heading.split_whitespace().skip(1).skip_while(|word| word.len() != 4);
    if !words.next().is_some_and(|kind| kind.starts_with('D')) {
        return Err(undirected(excerpt, heading_written, "make the graph with `directed` set to true"));
    }
    let counts: Vec<usize> = words.map_while(|word| word.parse().ok()).collect();

    let (mut arcs, mut written_arcs) = (Arcs::default(), 0);
    let mut source = None;
    for (line, written) in lines.skip_while(|(line, _)| !line.starts_with("+ edges")).skip(1) {
        // R numbers the lines, and pads the names so that the arrows line up.
        let pairs = if line.starts_with('[') { line.split_once(']').map_or(line, |(_, pairs)| pairs) } else { line };
        let spaced = pairs.replace("->", " -> ").replace(',', " ");
        let mut words = spaced.split_whitespace().peekable();
        while let Some(name) = words.next() {
            let x = arcs.vertex(name);
            if words.next_if_eq(&"->").is_some() {
                source = Some(x);
            } else if let Some(source) = source {
                arcs.join(excerpt, (source, x), &written)?;
                written_arcs += 1;
            }
        }
    }
    if counts != [arcs.names.len(), written_arcs] {
        let message = format!("what is printed under this shows {} vertices and {written_arcs} arcs", arcs.names.len());
        return Err(excerpt.error(heading_written, message).hint(WRITE_IT));
    }
    Ok(Import::of_digraph(arcs))
}

/// `# a` begins the successors of a, which take a line each. A weight may follow a successor.
pub fn read_lgl(excerpt: &Excerpt) -> Result<Import> {
    let (mut arcs, mut source, mut start) = (Arcs::default(), None, 0);
    for line in excerpt.text.split_inclusive('\n') {
        let written = start..start + line.len();
        start = written.end;
        match (line.trim().strip_prefix('#').map(one_line), line.split_whitespace().next(), source) {
            (Some(name), ..) if !name.is_empty() => source = Some(arcs.vertex(&name)),
            (None, Some(name), Some(source)) => {
                let target = arcs.vertex(name);
                arcs.join(excerpt, (source, target), &written)?;
            }
            (None, None, _) => {}
            _ => {
                let error = excerpt.error(written, "expected `#` and the name of a vertex here");
                return Err(error.hint("LGL lists each vertex as `# a`, with its successors on the lines below"));
            }
        }
    }
    Ok(Import::of_digraph(arcs))
}
