//! The family `digraph`: any game, typed as its arcs.

use smallvec::smallvec;

use super::arcs::{self, Arcs};
use crate::error::{Error, Place, Result, suggest};
use crate::graph::{Digraph, Id, Payoff, Position, Vertex};
use crate::rules::{Family, Moves, Rules, Structure};
use crate::settings::{Excerpt, Setting, Settings};
use crate::text::Phrase;

pub const FAMILY: Family = Family {
    name: "digraph",
    about: "any game, typed as its arcs",
    parameters: &[],
    keys: &["arcs", "start", "coordinates", "labels"],
    build,
};

struct TypedDigraph {
    graph: Digraph,
    typed: Arcs,
    excerpt: Excerpt,
}

fn build(settings: &Settings) -> Result<Box<dyn Rules>> {
    let setting = settings.require("arcs", "\"a -> b, c\"")?;
    let excerpt = setting.text().map(|_| setting.excerpt())?;
    from_arcs(arcs::parse(&excerpt, 0)?, excerpt, settings)
}

/// The game on `typed`, which was read from `excerpt`, with the family's other keys.
pub fn from_arcs(mut typed: Arcs, excerpt: Excerpt, settings: &Settings) -> Result<Box<dyn Rules>> {
    if typed.names.is_empty() {
        let error = excerpt.error(0..0, "this digraph has no vertex");
        return Err(error.hint("write a line such as `a -> b` for each move"));
    }
    let mut successors = vec![Vec::new(); typed.names.len()];
    for &(from, to) in typed.arcs.keys() {
        successors[from].push(to);
    }
    let vertices =
        typed.names.iter().enumerate().map(|(id, name)| Vertex { position: position(id), key: name.clone() });
    let mut graph = Digraph::new(vertices.collect(), None, |x| successors[x].iter().copied());

    graph.start = match settings.get("start") {
        Some(start) => Some(find_vertex(&typed, start.text()?).map_err(|error| error.at(&start.place))?),
        None => {
            let mut sources = graph.ids().filter(|&x| graph.predecessors(x).next().is_none());
            typed.start.or(sources.next().filter(|_| sources.next().is_none()))
        }
    };
    if let Some(coordinates) = settings.get("coordinates") {
        typed.coordinates = Some(read_coordinates(coordinates, &typed)?);
    }
    if let Some(labels) = settings.get("labels") {
        for entry in labels.table("`labels = { a = \"Start\" }`")?.iter() {
            let vertex = find_vertex(&typed, &entry.key).map_err(|error| error.at(&entry.key_place))?;
            typed.labels.insert(vertex, entry.text()?.to_owned());
        }
    }
    typed.labels.retain(|&x, label| !label.trim().is_empty() && *label != typed.names[x]);
    Ok(Box::new(TypedDigraph { graph, typed, excerpt }))
}

fn position(id: Id) -> Position {
    smallvec![id as u64]
}

fn find_vertex(typed: &Arcs, name: &str) -> Result<Id> {
    typed.names.get_index_of(name.trim()).ok_or_else(|| {
        let some_names: Vec<&str> = typed.names.iter().take(50).map(String::as_str).collect();
        Error::new(format!("there is no vertex `{name}` in this digraph")).hint(suggest(name, &some_names))
    })
}

fn read_coordinates(setting: &Setting, typed: &Arcs) -> Result<Vec<(f64, f64)>> {
    const EXAMPLE: &str = "`coordinates = { a = [0, 0], b = [120, 40] }`";
    let mut points = vec![None; typed.names.len()];
    let mut occupant = std::collections::HashMap::new();
    for entry in setting.table(EXAMPLE)?.iter() {
        let vertex = find_vertex(typed, &entry.key).map_err(|error| error.at(&entry.key_place))?;
        let [x, y] = entry.items() else {
            return Err(entry.error("a place is two numbers, [x, y]").hint(format!("for example, {EXAMPLE}")));
        };
        let (x, y) = (x.decimal()?, y.decimal()?);
        // Adding zero turns −0 into 0.
        if let Some(other) = occupant.insert([x + 0.0, y + 0.0].map(f64::to_bits), &entry.key) {
            return Err(entry
                .error(format!("`{}` and `{other}` are in the same place", entry.key))
                .hint("move one of them"));
        }
        points[vertex] = Some((x, y));
    }
    let placed = points.into_iter().zip(&typed.names).map(|(point, name)| {
        point.ok_or_else(|| {
            setting.error(format!("`{name}` has no coordinates")).hint("place every vertex, or remove `coordinates`")
        })
    });
    placed.collect()
}

impl Rules for TypedDigraph {
    fn summary(&self) -> Phrase {
        Phrase::new("summary-digraph").with("vertices", self.graph.len()).with("arcs", self.graph.arc_count())
    }

    fn start(&self) -> Option<Position> {
        self.graph.start.map(position)
    }

    fn sources(&self) -> Vec<Position> {
        self.graph.ids().map(position).collect()
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        Box::new(self.graph.successors(from[0] as Id).map(position))
    }

    fn name(&self, position: &Position) -> String {
        self.graph.name(position[0] as Id).to_owned()
    }

    fn display(&self, position: &Position) -> Option<String> {
        self.typed.labels.get(&(position[0] as Id)).cloned()
    }

    fn structure(&self) -> Structure {
        self.typed.coordinates.clone().map_or(Structure::None, Structure::Coordinates)
    }

    fn resembles_payoff_tree(&self) -> bool {
        let graph = &self.graph;
        let is_number = |x: Id| self.typed.labels.get(&x).unwrap_or(&self.typed.names[x]).parse::<Payoff>().is_ok();
        graph.len() > 2
            && graph.arc_count() + 1 == graph.len()
            && graph.ids().all(|x| is_number(x) == graph.is_terminal(x))
    }

    fn may_loop(&self) -> bool {
        true
    }

    fn place_of_move(&self, from: &Position, to: &Position) -> Option<Place> {
        Some(self.excerpt.place(self.typed.arcs.get(&(from[0] as Id, to[0] as Id))?.clone()))
    }
}
