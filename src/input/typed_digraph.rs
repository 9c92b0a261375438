//! The family `digraph`: any game, typed as its arcs.

use smallvec::smallvec;

use super::arcs::{self, Arcs};
use super::leaf_numbers::{self, LeafNumbers, Leaves};
use super::{payoff_tree, typed_tree};
use crate::error::{Error, Place, Result, suggest};
use crate::graph::{Digraph, Id, Position, Vertex};
use crate::limits::Limits;
use crate::rules::{Family, Graph, Moves, Origin, Presentation, Rules, Structure};
use crate::settings::{Affects, Excerpt, Holds, Key, Setting, Settings, words};
use crate::text::Phrase;

pub const ARCS: Key = Key::new("arcs", "A line such as `a -> b, c` for each vertex", Holds::Text, "\"a -> b, c\"");
pub const START: Key =
    Key::new("start", "The starting position", Holds::AnyOf(&["string", "integer", "array", "boolean"]), "\"a\"");
pub const COORDINATES: Key = Key::new(
    "coordinates",
    "Where every vertex is drawn, with y growing downwards",
    Holds::AnyOf(&["object"]),
    "{ a = [0, 0], b = [120, 40] }",
)
.affecting(Affects::Digraphs);
pub const LABELS: Key =
    Key::new("labels", "What slides show in place of a vertex's name", Holds::AnyOf(&["object"]), "{ a = \"Start\" }");
pub const LEAVES: Key = Key::new(
    "leaves",
    "Whether numbers on the leaves are payoffs, or names of positions",
    Holds::Word(|| words(Leaves::CHOICES)),
    "\"auto\"",
);

/// Its entry in the registry.
pub const FAMILY: Family = Family {
    keys: &[ARCS, START, COORDINATES, LABELS, LEAVES],
    origin: Origin::Typed(Graph::Digraph, ARCS),
    ..Family::new("digraph", "any game, typed as its arcs", build)
};

/// A position is the index of a vertex.
struct TypedDigraph {
    graph: Digraph,
    typed: Arcs,
    excerpt: Excerpt,
    /// Its leaves have numbers, and nobody has said what they are.
    may_have_payoffs: bool,
}

fn build(settings: &Settings, limits: &Limits) -> Result<Box<dyn Rules>> {
    let setting = settings.require(ARCS)?;
    let excerpt = setting.text().map(|_| setting.excerpt(limits))?;
    from_arcs(arcs::parse(&excerpt, 0)?, excerpt, settings)
}

/// The game on `typed`, which was read from `excerpt`, with the family's other keys.
pub fn from_arcs(mut typed: Arcs, excerpt: Excerpt, settings: &Settings) -> Result<Box<dyn Rules>> {
    if typed.names.is_empty() {
        let error = excerpt.error(0..0, "this digraph has no vertex");
        return Err(error.hint("write a line such as `a -> b` for each move"));
    }
    let successors = typed.successors();
    let vertices =
        typed.names.iter().enumerate().map(|(id, name)| Vertex { position: position(id), key: name.clone() });
    let mut graph = Digraph::new(vertices.collect(), None, |x| successors[x].iter().copied());

    let mut sources = graph.ids().filter(|&x| graph.predecessors(x).next().is_none());
    let only_source = match (sources.next(), sources.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    };
    let start = named_start(&typed, settings)?;
    graph.start = start.or(typed.start).or(only_source);
    if let Some(coordinates) = settings.get(COORDINATES) {
        typed.coordinates = Some(read_coordinates(coordinates, &typed)?);
    }
    if let Some(labels) = settings.get(LABELS) {
        for entry in labels.table("`labels = { a = \"Start\" }`")?.iter() {
            let vertex = find_vertex(&typed, &entry.key).map_err(|error| error.at(&entry.key_place))?;
            typed.labels.insert(vertex, entry.text()?.to_owned());
        }
    }
    typed.labels.retain(|&x, label| !label.trim().is_empty() && *label != typed.names[x]);
    let may_have_payoffs = match settings.choice(LEAVES, Leaves::CHOICES)? {
        Leaves::Auto => leaf_numbers::find(&typed).is_some(),
        Leaves::Positions => false,
        Leaves::Payoffs => {
            let numbers = leaf_numbers::find(&typed).unwrap_or_else(LeafNumbers::as_shown);
            return typed_tree::from_nodes(payoff_tree::nodes(&typed, &numbers, start, &excerpt)?, excerpt, settings);
        }
    };
    Ok(Box::new(TypedDigraph { graph, typed, excerpt, may_have_payoffs }))
}

/// The vertex that the key `start` names.
pub fn named_start(typed: &Arcs, settings: &Settings) -> Result<Option<Id>> {
    let Some(start) = settings.get(START) else { return Ok(None) };
    find_vertex(typed, start.text()?).map(Some).map_err(|error| error.at(&start.place))
}

fn position(id: Id) -> Position {
    smallvec![id as u64]
}

fn find_vertex(typed: &Arcs, name: &str) -> Result<Id> {
    const MOST_SUGGESTED: usize = 50;
    typed.names.get_index_of(name.trim()).ok_or_else(|| {
        let some_names: Vec<&str> = typed.names.iter().take(MOST_SUGGESTED).map(String::as_str).collect();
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
    fn start(&self) -> Option<Position> {
        self.graph.start.map(position)
    }

    fn sources(&self) -> Vec<Position> {
        self.graph.ids().map(position).collect()
    }

    fn moves<'a>(&'a self, from: &'a Position) -> Moves<'a> {
        Box::new(self.graph.successors(from[0] as Id).map(position))
    }

    fn is_known_to_loop(&self) -> bool {
        self.graph.cycle().is_some()
    }

    fn may_loop(&self) -> bool {
        true
    }
}

impl Presentation for TypedDigraph {
    fn summary(&self) -> Phrase {
        Phrase::new("summary-digraph").with("vertices", self.graph.len()).with("arcs", self.graph.arc_count())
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
        self.may_have_payoffs
    }

    fn warnings(&self) -> Vec<String> {
        self.typed.warnings.clone()
    }

    fn place_of_move(&self, from: &Position, to: &Position) -> Option<Place> {
        Some(self.excerpt.place(self.typed.arcs.get(&(from[0] as Id, to[0] as Id))?.clone()))
    }
}
