//! The exercise on a tree algorithm.

use super::column::{Cell, Column, Table};
use super::{Side, introduce};
use crate::algorithms::search::Valuation;
use crate::algorithms::{Algorithm, SearchMethod, WorkingTable};
use crate::compose::slide::Stage;
use crate::compose::tree::TreeStory;
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Id, Payoff, Stakes, Tree, Turn};
use crate::run::{self, Run, Tracing};
use crate::text::font::Font;
use crate::text::{Lang, Phrase};
use crate::trace::marks::{Cut, Running, Window};
use crate::trace::{Change, Detail, State};

/// Past this many inner nodes, a table with a row for each is more writing than help.
const MOST_ROWS: usize = 16;

/// Returns the answer in a line, or `None` if the tree is too wide.
pub fn set(
    column: &mut Column,
    game: &Game,
    algorithm: &Algorithm,
    method: SearchMethod,
    has_table: bool,
) -> Result<Option<String>> {
    let (stage, lang) = (Stage::new(game, true), game.options.lang);
    let story = TreeStory::new(game, &stage, &[algorithm])?;
    let tree = &story.tree;
    let Run { answer: solution, trace } = run::search(game, tree, method, Tracing::At(Detail::Result))?;
    let (changes, solved): (Vec<Change>, State) = (trace.changes().cloned().collect(), trace.final_state());
    let mut shown = story.payoffs_alone();
    if column.side == Side::Key {
        shown.apply(&changes);
    }
    let Some(figure) = story.on_paper(&solution, &changes, &shown, column.width) else { return Ok(None) };

    let mut task = vec![lang.word(&format!("{}-task", algorithm.name))];
    let root = Phrase::new("sheet-root").with("s", tree.name(Tree::ROOT)).with("turn", tree[Tree::ROOT].turn.name());
    task.splice(..0, tree[Tree::ROOT].labels.position.as_ref().map(|_| lang.say(&root)));
    task.extend((tree.has_chance() && method.by_player).then(|| lang.word("sheet-chance")));
    task.extend(tree.has_estimates().then(|| lang.word("sheet-estimates")));
    task.extend(story.cast().map(|cast| format!("({cast})")));
    introduce(column, game, true, &task);
    if method.prunes {
        let [alpha, beta] = game.options.search.conventions.window.map(|amount| tree.show(amount));
        let convention =
            game.options.search.conventions.phrase("sheet-convention").with("alpha", alpha).with("beta", beta);
        column.paragraph(&lang.say(&convention), Font::Bold, 15.0);
    }
    column.figure(&figure);
    if let Some(table) =
        working(tree, &changes, algorithm, lang).filter(|table| has_table && table.rows.len() <= MOST_ROWS)
    {
        column.table(&table);
    }
    Ok(Some(ask(column, tree, &solution, method.prunes.then_some(&solved), lang)))
}

/// A row for every inner node, whether or not the search reaches it.
fn working(tree: &Tree, changes: &[Change], algorithm: &Algorithm, lang: Lang) -> Option<Table> {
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
        _ => None,
    }
}

/// `cuts` is the state of a search that prunes.
fn ask(column: &mut Column, tree: &Tree, solution: &Valuation, cuts: Option<&State>, lang: Lang) -> String {
    let value = solution
        .payoffs
        .first()
        .map_or_else(|| solution.value.typeset(tree.writes_fractions), |all| format!("({})", tree.show_all(all)));
    let mut questions = vec![(lang.say(&Phrase::new("ask-value").with("s", tree.name(Tree::ROOT))), value.clone())];
    let mut summary = vec![value];
    if matches!(tree.stakes, Stakes::LastMove | Stakes::WinOrDraw | Stakes::Margin) {
        let winner = match solution.value.amount.cmp(&Payoff::ZERO) {
            _ if solution.value.is_bound() => lang.word("answer-unknown"),
            std::cmp::Ordering::Equal => lang.say(&Phrase::new("answer-winner").with("outcome", "drawn")),
            sign => if sign.is_gt() { Turn::Max } else { Turn::Min }.name().to_owned(),
        };
        questions.push((lang.word("ask-winner"), winner));
    }
    if tree[Tree::ROOT].turn != Turn::Chance && tree.len() > 1 {
        let first = tree
            .follow(&solution.best_line)
            .get(1)
            .map_or_else(|| lang.word("answer-unknown"), |&id| tree.name(id).to_owned());
        summary.push(format!("→ {first}"));
        questions.push((lang.word("ask-best-move"), first));
    }
    column.questions(&questions, 1);
    if let Some(state) = cuts {
        let cut = tree.names(tree.ids().filter(|&id| state.has::<Cut>(id)));
        let cut = if cut.is_empty() { lang.word("answer-none") } else { cut.join(", ") };
        summary.push(format!("{}: {cut}", lang.word("legend-cut")));
        column.questions(&[(lang.word("ask-cuts"), cut)], 1);
    }
    summary.join("; ")
}
