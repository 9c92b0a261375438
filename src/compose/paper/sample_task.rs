//! The exercise on Monte Carlo tree search: from the counts after a run, its next selection and its move.

use super::parts::{Cell, Part, Table};
use super::task::{self, Form, Task};
use crate::algorithms::mcts::Sample;
use crate::compose::slide::Stage;
use crate::compose::tree::{Holding, SampleStory};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Id, Tree};
use crate::questions;
use crate::run::{self, Tracing};
use crate::text::{Phrase, notation};
use crate::trace::{Change, Detail};

/// `None` if the tree is too wide.
pub fn pose(game: &Game, form: Form) -> Result<Option<Task>> {
    let (stage, lang) = (Stage::new(game, true), game.options.lang);
    let SampleStory { story, sample } = SampleStory::new(game, &stage)?;
    let tree = &story.tree;
    let trace = run::tell_sample(game, &sample, tree, Tracing::At(Detail::Result))?.trace;
    let changes: Vec<Change> = trace.changes().cloned().collect();
    let shapes = game.options.search.shapes;
    let Some(figure) = story.on_paper(Holding::Counts, &changes, &trace.final_state(), shapes, form.width) else {
        return Ok(None);
    };

    let is_choosing = sample.nodes[Sample::ROOT].is_fully_expanded();
    let next = is_choosing.then(|| sample.selected_child(Sample::ROOT, &sample.tallies));
    let row = |id: Id| {
        let c = tree[id].origin.id();
        let score = notation::decimal(sample.ucb1(Sample::ROOT, c, &sample.tallies));
        vec![
            Cell::Given(tree.name(id).into()),
            Cell::Asked(score),
            Cell::Asked(if next == Some(c) { "×" } else { "–" }.into()),
        ]
    };
    let columns = vec![(lang.word("column-node"), 1.0), ("UCB1".into(), 2.0), (lang.word("column-selected"), 2.0)];
    let note = Phrase::new("sheet-sample").with("wins", sample.counts_wins).with("c", sample.exploration());
    Ok(Some(Task {
        rules: task::rules(game, true),
        instruction: lang.word("mcts-task"),
        notes: vec![lang.say(&note.with("iterations", sample.log.len()).with("choosing", is_choosing))],
        convention: None,
        given: vec![Part::Figure(figure)],
        outline: None,
        table: Some(Table { columns, rows: tree[Tree::ROOT].children.clone().map(row).collect(), groups: 3 }),
        problem: questions::sampling::problem(&sample, tree, &trace),
    }))
}
