//! The table of transpositions: what a search has returned for each position, so that it need not search it again.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::{Valuation, Work, about};
use crate::error::Result;
use crate::graph::{Expansion, Id, SearchNode, Successors, Tree, Turn, cost};
use crate::limits::Meter;
use crate::text::notation::{self, Formula};
use crate::text::{Phrase, wrap};
use crate::trace::marks::Repeat;
use crate::trace::{Facts, Panel, Recorder, Shown, Step, Value};

/// The rows of the panel on each side of the present one.
const ROWS_AROUND: usize = 4;

/// For each position, the node at which it was last searched and what that returned.
pub struct Table<'a> {
    game: &'a dyn Successors,
    /// `None` in a search that keeps no table.
    entries: Option<FxHashMap<SearchNode, (Id, Value)>>,
    hits: usize,
    memory: Meter,
}

impl<'a> Table<'a> {
    /// Unless it `is_kept`, it stores nothing.
    pub fn new(game: &'a dyn Successors, is_kept: bool) -> Self {
        Self { game, entries: is_kept.then(FxHashMap::default), hits: 0, memory: Meter::new(game.limits().memory) }
    }

    /// The entry for `node`, if there is one that `suffices`.
    pub fn recall(&mut self, node: &SearchNode, suffices: impl Fn(Value) -> bool) -> Option<(Id, Value)> {
        let entry = self.entries.as_ref()?.get(&self.game.identity(node)).filter(|&&(_, value)| suffices(value))?;
        self.hits += 1;
        Some(*entry)
    }

    /// Takes the place of any earlier entry.
    pub fn store(&mut self, node: &SearchNode, value: Value) -> Result<()> {
        let Some(entries) = &mut self.entries else { return Ok(()) };
        match entries.insert(self.game.identity(node), (node.id(), value)) {
            Some(_) => Ok(()),
            None => self.memory.add(cost::bytes::<(SearchNode, Id, Value)>(&node.position)),
        }
    }

    /// `work`, with the table's own counts.
    pub fn counted(&self, work: Work) -> Work {
        Work { stored: self.entries.as_ref().map_or(0, FxHashMap::len), hits: self.hits, ..work }
    }
}

/// A best line stops where a value was looked up. This adds the rest, by an uncounted `search` from there.
pub fn finish_line(
    game: &dyn Successors,
    valuation: &mut Valuation,
    search: impl Fn(&SearchNode) -> Result<Valuation>,
) -> Result<()> {
    if valuation.work.hits == 0 || valuation.value.is_bound() {
        return Ok(());
    }
    let (mut node, line) = (game.root(), &mut valuation.best_line);
    while let Expansion::Inner(mut branches) = game.expand(&node)? {
        if line.len() == node.ply && game.turn(&node) != Turn::Chance {
            line.extend(search(&node)?.best_line);
        }
        let Some(&index) = line.get(node.ply) else { break };
        node = branches.swap_remove(index).to;
    }
    Ok(())
}

/// The table as the slides show it.
pub struct TablePanel<'t> {
    tree: &'t Tree,
    /// By the first node with each position, the node that was searched and its value as shown.
    rows: IndexMap<Id, (Id, Value)>,
    present: usize,
}

impl<'t> TablePanel<'t> {
    /// `None` unless a table `is_kept`.
    pub fn new(tree: &'t Tree, is_kept: bool) -> Option<Self> {
        is_kept.then(|| Self { tree, rows: IndexMap::new(), present: 0 })
    }

    /// The call at `s` returns what its slide shows as `value`.
    pub fn store(&mut self, s: Id, value: Value) {
        self.present = self.rows.insert_full(self.tree[s].twin.unwrap_or(s), (s, value)).0;
    }

    /// Picks out the row of `s`.
    pub fn point_at(&mut self, s: Id) {
        self.present = self.rows.get_index_of(&self.tree[s].twin.unwrap_or(s)).unwrap_or(self.present);
    }

    /// The rows round the one that was used last.
    pub fn panel(&self) -> Panel {
        let first = self.present.saturating_sub(ROWS_AROUND);
        let rows = self.rows.values().skip(first).take(2 * ROWS_AROUND + 1);
        Panel::Facts(Facts {
            heading: Phrase::new("panel-table").with("count", self.rows.len()),
            lines: rows.map(|&(s, value)| self.row(s, value)).collect(),
            present: Some(self.present - first),
        })
    }

    fn row(&self, s: Id, value: Value) -> Formula {
        let (name, node, value) = (self.tree.term(s), &self.tree[s], value.typeset(self.tree.writes_fractions));
        let short = format!("{name} ↦ {value}");
        let Some(position) = &node.labels.position else { return short.into() };
        let position = notation::term(&wrap::one_line(position));
        Formula::from(format!("{name}: {position} · {} ↦ {value}", node.turn.name())).or(short)
    }

    /// Tells that the call at `s` returns the `value` of `first`, which its slide shows as `seen`.
    pub fn tell_hit(trace: &mut Recorder<Tree>, shown: Shown, [s, first]: [Id; 2], [value, seen]: [Value; 2]) {
        trace.ask(shown, |tree| Step::question(about("question-table", tree, s), &tree.term(s)).about([s]));
        trace.set(s, Repeat(first));
        trace.set(s, value);
        trace.step(shown, |tree| {
            let caption = about("table-hit", tree, s).with("first", tree.name(first));
            let caption = caption.with("saved", tree[s].size - 1).with("bound", value.is_bound());
            let formula = format!("{} = {}", tree.term(s), super::equation(tree, first, seen));
            Step { considered: vec![first], ..Step::new(caption, formula).on_lines(&["lookup"]).about([s]).deciding() }
        });
    }

    /// The closing step: what the table saved.
    pub fn summed_up(tree: &Tree, valuation: &Valuation) -> Step {
        let Work { nodes, stored, hits, .. } = valuation.work;
        let caption = Phrase::new("table-saving").with("stored", stored).with("hits", hits);
        Step { caption: caption.with("visited", nodes).with("nodes", tree.len()), ..super::result(tree, valuation) }
    }
}
