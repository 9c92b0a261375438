//! The steps of a run: the four phases of a few iterations, and the others many at a time.

use rustc_hash::FxHashMap;

use super::sample::{Iteration, Sample, Tally};
use crate::algorithms::search;
use crate::graph::{Id, Stakes, Tree};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::marks::{Playout, Score};
use crate::trace::{Change, Detail, Facts, Panel, Recorder, Shown, Step, Value, arcs_along};

/// Plays a run's iterations again on the `tree` that is drawn.
struct Narrator<'a, 't> {
    sample: &'a Sample,
    tree: &'t Tree,
    trace: &'a mut Recorder<'t, Tree>,
    /// By a node's index in the sample.
    drawn: FxHashMap<usize, Id>,
    tallies: Vec<Tally>,
    /// How many iterations have been counted.
    done: usize,
}

/// Records the steps of `sample` on the tree that was grown from it.
pub fn tell(sample: &Sample, trace: &mut Recorder<Tree>) {
    let (Some(tree), Some(detail)) = (trace.graph(), trace.detail()) else { return };
    trace.follow(Phrase::new("mcts-code"));
    let drawn = tree.ids().map(|id| (tree[id].origin.id(), id)).collect();
    let tallies = vec![Tally::default(); sample.nodes.len()];
    Narrator { sample, tree, trace, drawn, tallies, done: 0 }.tell(detail);
}

/// The move that the run ends with.
pub fn result(sample: &Sample, tree: &Tree) -> Step {
    let drawn = |&s: &usize| tree.ids().find(|&id| tree[id].origin.id() == s);
    let favoured = sample.favoured_line();
    let (line, tally) = (Vec::from_iter(favoured.iter().map_while(drawn)), sample.tallies[favoured[1]]);
    let caption = tree.with_move(search::about("mcts-result", tree, Tree::ROOT), line[1]);
    // A panel drops a row that repeats the formula, so this must differ from the move's own row.
    let (counts, mean) = (tally.mark().typeset(), notation::decimal(tally.mean()));
    let formula = format!("{}: w/n = {counts} ≈ {mean}", tree.term(line[1]));
    let step = Step::new(caption.with("iterations", sample.log.len()), formula).on_lines(&["return"]);
    step.choosing(arcs_along(&line[..2])).concluding()
}

impl Narrator<'_, '_> {
    fn tell(mut self, detail: Detail) {
        let (sample, total) = (self.sample, self.sample.log.len());
        self.trace.set(Tree::ROOT, Tally::default().mark());
        self.trace.step(Shown::STEPWISE, |tree| {
            let caption = search::about("mcts-begin", tree, Tree::ROOT).with("wins", sample.counts_wins);
            Step::new(caption, format!("c = {}", sample.exploration()))
                .on_lines(&["loop"])
                .about([Tree::ROOT])
                .opening()
        });
        for iteration in sample.told(detail) {
            self.sum_up_to(iteration - 1);
            self.tell_iteration(&sample.log[iteration - 1]);
        }
        let round_numbers = (1..=total.ilog10()).flat_map(|power| [1, 3].map(|digit| digit * 10_usize.pow(power)));
        for stop in round_numbers.filter(|&stop| 3 * stop <= 2 * total) {
            if stop >= 2 * self.done {
                self.sum_up_to(stop);
            }
        }
        self.sum_up_to(total);
        self.show_counts();
        self.trace.step(Shown::ALWAYS, |tree| result(sample, tree));
    }

    fn tell_iteration(&mut self, iteration: &Iteration) {
        let sample = self.sample;
        let mut line: Vec<usize> = sample.line_up(iteration.leaf).collect();
        line.reverse();
        let is_new = sample.nodes[iteration.leaf].born == self.done + 1;
        let selected = &line[..line.len() - usize::from(is_new)];
        let (last, leaf) = (self.drawn[&selected[selected.len() - 1]], self.drawn[&iteration.leaf]);

        self.trace.change(Change::Push(Tree::ROOT));
        selected.windows(2).for_each(|pair| self.select(pair[0], pair[1]));
        self.show_counts();
        if selected.len() == 1 || !is_new {
            let id = if is_new { "mcts-stays" } else { "mcts-over" };
            let step = |tree: &Tree| Step::new(search::about(id, tree, last), format!("s = {}", tree.term(last)));
            self.trace.step(Shown::FINE_AND_NORMAL, |tree| {
                step(tree).on_lines(&[if is_new { "select" } else { "expand" }]).about([last])
            });
        }
        if is_new {
            self.trace.change(Change::Push(leaf));
            self.trace.set(leaf, Tally::default().mark());
            self.trace.step(Shown::FINE_AND_NORMAL, |tree| {
                let caption = tree.with_move(search::about("mcts-expand", tree, last), leaf);
                let step = Step::new(caption, format!("s = {}", tree.term(leaf)));
                step.on_lines(&["expand"]).about([leaf]).settled_by([(last, leaf)])
            });
        }
        self.trace.set(leaf, Playout(iteration.ending.payoff));
        self.trace.step(Shown::FINE_AND_NORMAL, |tree| played_out(tree, leaf, iteration));
        self.back_up(iteration, &line);
        line.iter().for_each(|_| self.trace.change(Change::Pop));
        self.trace.change(Change::reset::<Playout>());
    }

    fn select(&mut self, s: usize, chosen: usize) {
        let (sample, tree, [at, c]) = (self.sample, self.tree, [s, chosen].map(|s| self.drawn[&s]));
        let children = &sample.nodes[s].children;
        self.show_counts();
        self.trace.ask(Shown::FINE_AND_NORMAL, |tree| {
            let step = Step::question(search::about("question-select", tree, at), "UCB1").on_lines(&["select"]);
            step.about([at]).looking(at, tree[at].children.clone())
        });
        let scores: Vec<f64> = children.iter().map(|&c| sample.ucb1(s, c, &self.tallies)).collect();
        let row = |(child, &score): (&usize, &f64)| {
            let (name, tally, score) = (tree.term(self.drawn[child]), self.tallies[*child], notation::decimal(score));
            let doubt = format!("√(ln {} / {})", self.tallies[s].visits, tally.visits);
            Formula::from(format!("{name}: {} + {} · {doubt} ≈ {score}", tally.mark().typeset(), sample.exploration()))
                .or(format!("{name}: {score}"))
        };
        let mut lines: Vec<Formula> = children.iter().zip(&scores).map(row).collect();
        let index = children.iter().position(|&child| child == chosen).unwrap_or(0);
        let is_tied = scores.iter().filter(|&&score| score == scores[index]).count() > 1;
        let formula = lines[index].clone();
        // The chosen child's sum is the step's formula.
        lines[index] = format!("{}: {}", tree.term(c), notation::decimal(scores[index])).into();
        for (child, &score) in children.iter().zip(&scores) {
            self.trace.set(self.drawn[child], Score(score));
        }
        self.trace.change(Change::Push(c));
        self.trace.keep_showing([Panel::Facts(Facts {
            heading: self.heading("panel-ucb"),
            lines,
            present: Some(index),
        })]);
        self.trace.step(Shown::FINE_AND_NORMAL, |tree| {
            let caption = tree.with_move(search::about("mcts-select", tree, at), c).with("tied", is_tied);
            let step = Step::new(caption, formula).on_lines(&["select"]).about([at]);
            step.looking(at, tree[at].children.clone()).settled_by([(at, c)]).deciding()
        });
        self.trace.change(Change::reset::<Score>());
    }

    fn back_up(&mut self, iteration: &Iteration, line: &[usize]) {
        let (sample, tree) = (self.sample, self.tree);
        let nodes: Vec<Id> = line.iter().map(|s| self.drawn[s]).collect();
        self.trace.ask(Shown::FINE_AND_NORMAL, |_| {
            Step::new(Phrase::new("question-counts"), "").on_lines(&["back-up"]).about(nodes.clone()).asking()
        });
        sample.back_up(iteration, &mut self.tallies);
        line.iter().for_each(|s| self.trace.set(self.drawn[s], self.tallies[*s].mark()));
        self.show_counts();
        self.done += 1;
        let count = |s: &usize| format!("{}: {}", tree.term(self.drawn[s]), self.tallies[*s].mark().typeset());
        let counts: Vec<String> = line[1..].iter().rev().map(count).collect();
        self.trace.step(Shown::FINE_AND_NORMAL, |_| {
            let caption = Phrase::new("mcts-back-up").with("wins", sample.counts_wins);
            let step = Step::new(caption, Formula::eliding(|keep| notation::joined(&counts, "; ", keep)));
            step.on_lines(&["back-up"]).about(nodes.clone()).settled_by(arcs_along(&nodes))
        });
    }

    /// One step for the iterations up to number `last`, if any are left.
    fn sum_up_to(&mut self, last: usize) {
        let (sample, first) = (self.sample, self.done + 1);
        if first > last {
            return;
        }
        sample.log[self.done..last].iter().for_each(|iteration| sample.back_up(iteration, &mut self.tallies));
        let is_born = |s: usize| sample.nodes[s].born <= last;
        let drawn: Vec<Id> = self.tree.ids().filter(|&id| is_born(self.tree[id].origin.id())).collect();
        drawn.iter().for_each(|&id| self.trace.set(id, self.tallies[self.tree[id].origin.id()].mark()));
        self.done = last - 1;
        self.show_counts();
        self.done = last;
        let nodes = sample.nodes.partition_point(|node| node.born <= last);
        let caption = Phrase::new("mcts-many").with("first", first).with("last", last).with("single", first == last);
        let caption = caption.with("nodes", nodes).with("drawn", drawn.len()).with("whole", nodes == drawn.len());
        let lines = ["loop", "select", "expand", "playout", "back-up"];
        self.trace.step(Shown::STEPWISE, |_| Step::new(caption, format!("N = {last}")).on_lines(&lines));
    }

    /// The root's children so far, the most visited first.
    fn show_counts(&mut self) {
        let mut children = self.sample.nodes[Sample::ROOT].children.clone();
        children.retain(|&c| self.tallies[c].visits > 0);
        children.sort_by_key(|&c| std::cmp::Reverse(self.tallies[c].visits));
        let row = |c: &usize| {
            let (name, tally) = (self.tree.term(self.drawn[c]), self.tallies[*c]);
            format!("{name}: {} ≈ {}", tally.mark().typeset(), notation::decimal(tally.mean())).into()
        };
        let facts = Facts {
            heading: self.heading("panel-iteration"),
            lines: children.iter().map(row).collect(),
            present: None,
        };
        self.trace.keep_showing([Panel::Facts(facts)]);
    }

    fn heading(&self, id: &str) -> Phrase {
        let total = self.sample.log.len();
        Phrase::new(id).with("iteration", total.min(self.done + 1)).with("iterations", total)
    }
}

fn played_out(tree: &Tree, leaf: Id, &Iteration { ending, moves, .. }: &Iteration) -> Step {
    let stakes = if ending.is_estimate { Stakes::Estimate } else { tree.stakes };
    let stakes = if stakes == Stakes::LastMove { Stakes::WinOrDraw } else { stakes };
    let outcome = search::outcome(stakes, Value::exact(ending.payoff), tree.writes_fractions);
    let caption = search::about("mcts-playout", tree, leaf).with("moves", moves).with("outcome", outcome);
    Step::new(caption, format!("z = {}", tree.show(ending.payoff))).on_lines(&["playout"]).about([leaf])
}
