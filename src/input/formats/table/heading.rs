//! A table whose first row says what its columns hold.

use std::collections::HashSet;

use super::blanks::Blanks;
use super::program_marks;
use super::rows::{Row, Separator};
use crate::error::Result;
use crate::input::arcs::{Arcs, Attributes, is_nothing, set_attribute};
use crate::input::formats::network::undirected;
use crate::input::stray_signs;
use crate::settings::Excerpt;

/// The headings of a column of sources, and of one of targets, in the three languages.
const SOURCES: &str = "from before antes abans source src tail parent position vertex node state origin predecessor \
    origen desde de des vértice vèrtex posición posició nodo padre pare antecesor antecessor node1";
const TARGETS: &str = "to after después després target dst dest destination head child children successor successors \
    next moves destino destí hasta hacia a fins cap sucesor sucesores hijo fill node2";
/// Beside a column of parents, these head the column of their children.
const PARENTS: &str = "parent padre pare";
const NODES: &str = "node id name vertex state position nodo nombre nom vértice vèrtex";
/// Columns that speak of the vertex where a move starts.
const ABOUT_SOURCE: [&str; 4] = ["player", "turn", "jugador", "mover"];

/// Which columns hold the ends of the arcs.
pub struct Heading {
    source: usize,
    targets: Vec<usize>,
    /// Each row is about a node, and names its parent.
    lists_nodes: bool,
}

impl Heading {
    /// The columns that `cells` head, if they are headings.
    pub fn of(cells: &[String]) -> Option<Self> {
        let headed_by = |words: &str| -> Vec<usize> {
            let is_headed = |cell: &String| {
                let cell = cell.to_lowercase();
                let first_word = cell.split([' ', '_', '-', '.']).next().unwrap_or_default();
                words.split_whitespace().any(|word| word == first_word)
            };
            (0..cells.len()).filter(|&at| is_headed(&cells[at])).collect()
        };
        // A sentence may have "from" and "to" in it.
        if cells.len() > 4 && !cells.iter().any(|cell| cell.contains(' ') || is_telling(cell)) {
            return None;
        }
        let targets = headed_by(TARGETS);
        if targets.is_empty() {
            return Some(Self {
                source: *headed_by(PARENTS).first()?,
                targets: vec![*headed_by(NODES).first()?],
                lists_nodes: true,
            });
        }
        Some(Self { source: headed_by(SOURCES).pop()?, targets, lists_nodes: false })
    }
}

/// Whether `cell` is a heading that no sentence would hold.
fn is_telling(cell: &str) -> bool {
    ["source", "payoff", "parent", "probability", "weight"].contains(&cell.to_lowercase().as_str())
}

/// The arcs of `rows`, of which the first is the heading. Other columns become attributes.
pub fn read(mut rows: Vec<Row>, separator: Separator, excerpt: &Excerpt) -> Result<Arcs> {
    let mut titles = rows.remove(0);
    rows.retain(|row| row.cells != titles.cells);
    let is_plural = |title: &String| title.to_lowercase().ends_with(['s', 'n']) && title.len() > 4;
    if !titles.cells.last().is_some_and(is_plural) && program_marks::has_row_numbers(&titles, &rows) {
        titles.cells.insert(0, String::new());
    }
    let Some(heading) = Heading::of(&titles.cells).or_else(|| Some(Heading::of(&titles.cells[1..])?.shifted())) else {
        return titles.fault(excerpt, "this heading names no column of moves", "head the columns `from` and `to`");
    };
    let last_target = heading.targets[heading.targets.len() - 1];
    let table = Table {
        is_open_ended: last_target + 1 == titles.cells.len(),
        lists_several: is_plural(&titles.cells[last_target]),
        titles,
        heading,
        excerpt,
    };
    table.check(&rows, separator)?;
    program_marks::write_whole_numbers_alike(&mut rows, |column| {
        column == table.heading.source || table.is_target(column)
    });
    let is_name = |column| column == table.heading.source || table.is_target(column);
    let warning = program_marks::write_decimal_points(&mut rows, |column| !is_name(column), excerpt);
    let mut arcs = table.arcs(&rows)?;
    arcs.warnings.extend(warning);
    Ok(arcs)
}

impl Heading {
    fn shifted(self) -> Self {
        Self { source: self.source + 1, targets: self.targets.iter().map(|column| column + 1).collect(), ..self }
    }
}

struct Table<'a> {
    titles: Row,
    heading: Heading,
    /// The targets come last, so a row may go on with more of them.
    is_open_ended: bool,
    /// Their heading is a plural.
    lists_several: bool,
    excerpt: &'a Excerpt,
}

impl Table<'_> {
    fn is_target(&self, column: usize) -> bool {
        self.heading.targets.contains(&column) || (self.is_open_ended && column >= self.titles.cells.len())
    }

    fn check(&self, rows: &[Row], separator: Separator) -> Result<()> {
        let sources: HashSet<&String> = rows.iter().filter_map(|row| row.cells.get(self.heading.source)).collect();
        let may_run_on = separator == Separator::Colon || (self.is_open_ended && self.lists_several);
        for row in rows {
            if self.other_cells(row).any(|(_, cell)| cell.eq_ignore_ascii_case("undirected")) {
                return Err(undirected(self.excerpt, row.written.clone(), "export the graph as directed"));
            }
            if row.cells.len() > self.titles.cells.len() && !may_run_on {
                return row.fault(
                    self.excerpt,
                    "this row has more cells than the heading",
                    "give each move a row of its own",
                );
            }
            let last_target = self.heading.targets.last().and_then(|&column| row.cells.get(column));
            if let Some(cell) = last_target.filter(|cell| cell.contains([' ', ',', ';']) && !sources.contains(cell))
                && self.lists_several
            {
                let message = format!("`{cell}` could be one successor, or several");
                return row.fault(self.excerpt, message, "give each successor a cell of its own");
            }
        }
        Ok(())
    }

    /// The cells of `row` that are not ends of arcs, each with its heading.
    fn other_cells<'r>(&'r self, row: &'r Row) -> impl Iterator<Item = (&'r String, &'r String)> {
        let cells = self.titles.cells.iter().zip(&row.cells).enumerate();
        cells.filter(|(column, _)| *column != self.heading.source && !self.is_target(*column)).map(|(_, pair)| pair)
    }

    fn arcs(&self, rows: &[Row]) -> Result<Arcs> {
        let (mut arcs, mut unquoted) = (Arcs::default(), Vec::new());
        let mut blanks = Blanks::among(rows, self.heading.source);
        for row in rows {
            let source = row.cells.get(self.heading.source).filter(|name| !name.is_empty());
            let source = source.filter(|name| !(self.names_parents() && is_nothing(name)));
            if source.is_none() && !self.names_parents() {
                return row.fault(self.excerpt, "this row does not say where its move starts", "fill in that cell");
            }
            let mut vertex = |name: &String| row.vertex(name, &mut arcs, &mut unquoted, self.excerpt);
            let from = source.map(&mut vertex);
            let targets = row
                .cells
                .iter()
                .enumerate()
                .filter(|(column, cell)| self.is_target(*column) && !blanks.is_blank(cell, row));
            let targets: Vec<_> = targets.map(|(_, name)| vertex(name)).collect();

            let (of_source, others) = self.attributes(row);
            match from {
                Some(from) if targets.is_empty() => arcs.describe_vertex(from, others.clone()),
                Some(from) => arcs.describe_vertex(from, of_source),
                None => {}
            }
            for to in targets {
                if self.heading.lists_nodes || from.is_none() {
                    arcs.describe_vertex(to, others.clone());
                }
                if let Some(from) = from {
                    arcs.join(self.excerpt, (from, to), &row.written)?;
                    arcs.describe_arc((from, to), others.clone());
                }
            }
        }
        stray_signs::check(&mut arcs, &unquoted, self.excerpt)?;
        arcs.warnings.extend(blanks.warning(self.excerpt));
        Ok(arcs)
    }

    /// Whether the sources are parents, of which the root has none.
    fn names_parents(&self) -> bool {
        PARENTS.split(' ').any(|word| self.titles.cells[self.heading.source].to_lowercase().starts_with(word))
    }

    /// What `row` says of the vertex where its move starts, and all else that it says.
    fn attributes(&self, row: &Row) -> (Attributes, Attributes) {
        let (mut of_source, mut others) = (Attributes::new(), Attributes::new());
        for (title, cell) in self.other_cells(row).filter(|(title, _)| !title.is_empty()) {
            match (ABOUT_SOURCE.contains(&title.to_lowercase().as_str()), self.heading.lists_nodes) {
                (true, false) => set_attribute(&mut of_source, "player", cell, &row.written),
                (true, true) => set_attribute(&mut others, "player", cell, &row.written),
                (false, _) => set_attribute(&mut others, title, cell, &row.written),
            }
        }
        (of_source, others)
    }
}
