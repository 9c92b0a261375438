//! The exercise on a tree algorithm.

use indexmap::IndexMap;

use super::parts::{Cell, Part, Table};
use super::task::{self, Form, Task};
use crate::algorithms::search::{Pass, Valuation};
use crate::algorithms::{Algorithm, Conventions, SearchMethod, WorkingTable};
use crate::compose::outline::Outline;
use crate::compose::slide::Stage;
use crate::compose::tree::{Holding, TreeStory};
use crate::error::Result;
use crate::game::Game;
use crate::game::search_options::Shapes;
use crate::graph::{Id, Payoff, Successors, Tree, Turn};
use crate::questions::{self, Ask};
use crate::run::{self, Tracing};
use crate::text::font::Font;
use crate::text::{Lang, Phrase};
use crate::trace::marks::{Cut, Running, Window};
use crate::trace::{Change, Detail};

/// Past this many inner nodes, a table with a row for each is more writing than help.
const MOST_ROWS: usize = 16;

/// `None` if the tree is too wide.
pub fn pose(game: &Game, algorithm: &Algorithm, method: SearchMethod, form: Form) -> Result<Option<Task>> {
    let (stage, lang) = (Stage::new(game, true), game.options.lang);
    let story = TreeStory::new(game, &stage, &[algorithm])?;
    let tree = &story.tree;
    let run = run::search(game, tree, method, Tracing::At(Detail::Normal))?;
    // Of a search in passes, the figure has the last.
    let all: Vec<Change> = run.trace.changes().cloned().collect();
    let changes = all.rsplit(|change| matches!(change, Change::Reset(_))).next().unwrap_or_default();
    let is_revealed = |change: &&Change| match change.sets::<Cut>() {
        Some(_) => form.reveals(Ask::Pruned) || form.reveals(Ask::Values),
        None => form.reveals(Ask::Values),
    };
    let mut shown = story.payoffs_alone();
    shown.apply(changes.iter().filter(is_revealed));
    let shapes = match game.options.search.shapes {
        Shapes::Circles if form.is_last_resort => Shapes::Squares,
        chosen => chosen,
    };
    let Some(figure) = story.on_paper(Holding::of_run(method, &run.answer), changes, &shown, shapes, form.width) else {
        return Ok(None);
    };

    let root = Phrase::new("sheet-root").with("s", tree.name(Tree::ROOT)).with("turn", tree[Tree::ROOT].turn.name());
    let notes = [
        tree[Tree::ROOT].labels.position.as_ref().map(|_| lang.say(&root)),
        (tree.has_chance() && method.by_player).then(|| lang.word("sheet-chance")),
        tree.has_estimates().then(|| lang.word("sheet-estimates")),
        method.has_table(&game.options.search.conventions).then(|| repeats(tree, lang)),
        method.deepens.then(|| estimates(game, tree)).transpose()?.flatten(),
        story.cast().map(|cast| format!("({cast})")),
    ];
    let conventions = game.options.search.conventions;
    let side = if method.negates { tree[Tree::ROOT].turn } else { Turn::Max };
    let [alpha, beta] = Conventions::window_for(conventions.window, side).map(|amount| tree.show(amount));
    let convention = conventions.phrase(if method.negates { "negamax-sheet-convention" } else { "sheet-convention" });
    let convention = convention.with("alpha", alpha).with("beta", beta);
    Ok(Some(Task {
        rules: task::rules(game, true),
        instruction: lang.word(&format!("{}-task", algorithm.name)),
        notes: notes.into_iter().flatten().collect(),
        convention: method.prunes.then(|| lang.say(&convention)),
        given: vec![Part::Figure(figure)],
        outline: Outline::of_tree(tree, lang, false),
        table: working(tree, changes, &run.answer, algorithm, lang).filter(|table| table.rows.len() <= MOST_ROWS),
        problem: questions::tree::problem(game, tree, algorithm, method, &run)?,
    }))
}

/// The inner nodes that hold one position. A blank does not show which it holds.
fn repeats(tree: &Tree, lang: Lang) -> String {
    let mut classes: IndexMap<Option<Id>, Vec<&str>> = IndexMap::new();
    for id in tree.ids().filter(|&id| tree[id].ending.is_none()) {
        classes.entry(tree[id].twin).or_default().push(tree.name(id));
    }
    let equal: Vec<String> = classes.values().filter(|class| class.len() > 1).map(|class| class.join(" = ")).collect();
    lang.say(&Phrase::new("sheet-table").with("any", !equal.is_empty()).with("equal", equal.join("; ")))
}

/// What a pass that stops at an inner node takes it to be worth, unless there is no such node.
fn estimates(game: &Game, tree: &Tree) -> Result<Option<String>> {
    let source = game.unfolded()?;
    let inner = tree.ids().skip(1).filter(|&id| tree[id].ending.is_none());
    let equations = inner.map(|id| Ok(format!("{}: {}", tree.name(id), tree.show(source.estimate(&tree[id].origin)?))));
    let equations = equations.collect::<Result<Vec<_>>>()?;
    let note = Phrase::new("sheet-inner-estimates").with("estimates", equations.join("; "));
    Ok((!equations.is_empty()).then(|| game.options.lang.say(&note)))
}

/// A row for every inner node, whether or not the search reaches it.
fn working(tree: &Tree, changes: &[Change], answer: &Valuation, algorithm: &Algorithm, lang: Lang) -> Option<Table> {
    let inner = || tree.ids().filter(|&id| tree[id].ending.is_none());
    let name = |id: Id| Cell::Given(tree.name(id).to_owned());
    let name_share = inner().map(|id| Font::Sans.width(tree.name(id), 1.0) / 1.6).fold(1.0, f64::max);
    // Each number that α, β or v takes at the node, in order.
    let history = |pick: &dyn Fn(&Change) -> Option<Payoff>| {
        let mut numbers: Vec<String> = changes.iter().filter_map(pick).map(|amount| tree.show(amount)).collect();
        numbers.dedup();
        Cell::Asked(if numbers.is_empty() { "–".into() } else { numbers.join(", ") })
    };
    let node = (lang.word("column-node"), name_share);
    match algorithm.working? {
        WorkingTable::Windows => {
            let row = |id: Id| {
                let end = |end: usize| {
                    history(&|change| {
                        let (at, Window(window)) = change.sets()?;
                        (at == id).then_some(window[end])
                    })
                };
                vec![name(id), end(0), end(1)]
            };

            Some(Table {
                columns: vec![node, ("α".into(), 2.6), ("β".into(), 2.6)],
                rows: inner().map(row).collect(),
                groups: if name_share > 2.0 { 2 } else { 3 },
            })
        }
        WorkingTable::RunningValues => {
            let running = |id: Id| {
                history(&|change| {
                    let (at, &Running(v)) = change.sets()?;
                    (at == id).then_some(v)
                })
            };
            let columns = vec![node, (lang.word("column-running"), 4.5)];
            Some(Table {
                columns,
                rows: inner().map(|id| vec![name(id), running(id)]).collect(),
                groups: if name_share > 2.0 { 2 } else { 3 },
            })
        }
        WorkingTable::Passes => {
            let row = |pass: &Pass| {
                let line = tree.names(tree.follow(&pass.best_line)).join(", ");
                vec![
                    Cell::Given(pass.depth.to_string()),
                    Cell::Asked(pass.value.typeset(tree.writes_fractions)),
                    Cell::Asked(line),
                ]
            };
            let columns =
                vec![("d".into(), 1.0), (tree.name(Tree::ROOT).into(), 1.5), (lang.word("panel-best-line"), 5.0)];
            Some(Table { columns, rows: answer.passes.iter().map(row).collect(), groups: 2 })
        }
        _ => None,
    }
}
