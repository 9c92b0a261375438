//! The lecture round the tree algorithms: the model, the definitions, the verdict and a game.

use super::figure::Inside;
use super::node::Progress;
use super::{Finding, Sequence, TreeStory};
use crate::algorithms::{Algorithm, backward_induction, search};
use crate::compose::SectionKind;
use crate::compose::panels::{Lead, paginate};
use crate::compose::picture::Table;
use crate::compose::slide::Section;
use crate::compose::{cards, definitions, shown_moves};
use crate::error::Result;
use crate::graph::{Id, Picture, Stakes, Tree};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Step, arcs_along};

impl TreeStory<'_> {
    pub fn tell(&self, algorithms: &[&'static Algorithm]) -> Result<Vec<Section>> {
        let mut sections = vec![self.model(), self.definitions(algorithms)];
        let mut best_finding = None;
        for algorithm in algorithms {
            if let Some(method) = algorithm.search() {
                let (finding, section) = self.run(algorithm, method)?;
                sections.push(section);
                sections.extend(method.prunes.then(|| self.effort()).transpose()?);
                // The closing slides are best told from a search that valued every node.
                if best_finding.is_none() || !method.prunes {
                    best_finding = Some(finding);
                }
            }
        }
        if let Some(finding) = best_finding.as_ref().filter(|_| self.player_tag.is_some()) {
            sections.push(self.equilibrium(finding));
        } else if let Some(finding) = best_finding {
            let content = self.content_widths(Inside::Values, &finding.changes);
            let solved = |title_id| {
                let mut sequence = self.sequence(title_id, Inside::Values, &content, 0);
                sequence.state.apply(&finding.changes);
                let has_cuts = finding.changes.iter().any(|change| matches!(change, Change::Cut(_)));
                sequence.legend.extend(has_cuts.then(|| self.key(Progress::Cut, "legend-cut")));
                sequence
            };
            let guarantee = match self.tree.stakes {
                _ if finding.solution.value.is_bound() => "verdict-tree-bound",
                Stakes::Estimate => "verdict-tree-estimate",
                Stakes::Expectation => "verdict-tree-chance",
                _ => "verdict-tree-guarantee",
            };
            let rule = Some("verdict-tree").filter(|_| !finding.solution.value.is_bound());
            let strategy: Vec<String> =
                rule.into_iter().chain([guarantee]).map(|id| self.stage.lang.word(id)).collect();
            sections.push(with_prose(
                SectionKind::Verdict,
                solved("verdict-title"),
                &strategy,
                &search::result(&self.tree, &finding.solution),
            ));
            if !finding.solution.best_line.is_empty() {
                let line = self.tree.follow(&finding.solution.best_line);
                let ends_game = self.tree[line[line.len() - 1]].ending.is_some_and(|ending| !ending.is_estimate);
                sections.push(self.play(solved(if ends_game { "play-title" } else { "panel-best-line" }), &finding));
            }
        }
        Ok(sections)
    }

    fn equilibrium(&self, finding: &Finding) -> Section {
        let inside = Inside::Payoffs(&finding.solution.payoffs);
        let content = self.content_widths(inside, &finding.changes);
        let mut sequence = self.sequence("equilibrium-title", inside, &content, 0);
        sequence.state.apply(&finding.changes);
        let paragraphs = ["equilibrium-strategy", "equilibrium-ties"].map(|id| self.stage.lang.word(id));
        with_prose(
            SectionKind::Verdict,
            sequence,
            &paragraphs,
            &backward_induction::result(&self.tree, &finding.solution),
        )
    }

    fn model(&self) -> Section {
        let (tree, lang) = (&self.tree, self.stage.lang);
        // A last-move game's own notes describe its digraph.
        let mut paragraphs = match self.game.rules.stakes() {
            Stakes::LastMove if !matches!(tree[Tree::ROOT].labels.picture, Some(Picture::Board { .. })) => {
                vec![lang.word("model-unfolded"), lang.word("model-unfolded-payoffs")]
            }
            _ => self.game.prose.modelling.clone(),
        };
        paragraphs.extend(self.game.options.symmetry.then(|| lang.word("model-tree-symmetry")));
        paragraphs.extend(tree.has_chance().then(|| lang.word("model-chance")));
        paragraphs
            .extend(tree.has_estimates().then(|| {
                lang.say(&Phrase::new(self.game.rules.evaluation()).with("misere", self.game.options.misere))
            }));
        paragraphs.extend(self.keys.overflow());
        let mover = if self.player_tag.is_some() { tree.mover(Tree::ROOT) } else { tree[Tree::ROOT].turn.name() };
        let caption = Phrase::new("model-tree-size")
            .with("s", tree.name(Tree::ROOT))
            .with("turn", mover)
            .with("nodes", tree.len())
            .with("leaves", tree.leaf_count());
        let content = self.content_widths(Inside::Positions, &[]);
        with_prose(
            SectionKind::Model,
            self.sequence("model-tree-title", Inside::Positions, &content, 0),
            &paragraphs,
            &Step::new(caption, "").concluding(),
        )
    }

    fn definitions(&self, algorithms: &[&Algorithm]) -> Section {
        let leaves = if self.tree.has_estimates() { cards::ESTIMATE } else { cards::PAYOFF };
        let basics: &[_] =
            if self.player_tag.is_some() { &[cards::OWN_PAYOFFS] } else { &[leaves, cards::MAX, cards::MIN] };
        let [about_values, about_searches] = match self.tree.stakes {
            _ if self.player_tag.is_some() => ["definitions-own-payoffs", "definitions-searches"],
            Stakes::Estimate => ["definitions-value-estimated", "definitions-searches-estimated"],
            Stakes::Expectation => ["definitions-value-expected", "definitions-searches"],
            _ => ["definitions-value", "definitions-searches"],
        };
        let topics = [(basics, about_values), (&definitions::cards_of(algorithms), about_searches)];
        definitions::section(self.stage, self.game.options.search.shapes, &topics)
    }

    fn play(&self, mut sequence: Sequence, finding: &Finding) -> Section {
        let tree = &self.tree;
        let line = tree.follow(&finding.solution.best_line);
        let route = tree.names(line.clone());
        let so_far = |moves: usize| Formula::eliding(|keep| notation::joined(&route[..=moves], " → ", keep));
        let strategy = paginate(&[self.stage.lang.word("verdict-tree")], sequence.view.arrangement.panels, 22.0);
        let mut add = |step: Step, now: Id, before: Option<Id>| match &tree[now].labels.picture {
            Some(now) => sequence.add(
                &step,
                &Lead::Picture(Table { now, before: before.and_then(|id| tree[id].labels.picture.as_ref()) }),
                &[],
            ),
            None => sequence.add(&step, &Lead::Prose(&strategy[0]), &[]),
        };

        let value = tree.show(finding.solution.value.amount);
        add(
            Step::new(search::about("play-tree-begin", tree, Tree::ROOT).with("value", value.clone()), so_far(0))
                .about([Tree::ROOT]),
            Tree::ROOT,
            None,
        );
        for (turn, skipped) in shown_moves(line.len() - 1) {
            let (from, to) = (line[turn], line[turn + 1]);
            let sentence =
                search::about("play-tree-move", tree, from).with("move", tree.move_to(to)).with("value", value.clone());
            let step = Step::new(
                Phrase::new("play-move").with("skipped", skipped).with("sentence", sentence),
                so_far(turn + 1),
            );
            add(step.about([to]).settled_by([(from, to)]), to, Some(from));
        }
        let end = line[line.len() - 1];
        let closing = search::about("play-tree-end", tree, end)
            .with("stakes", if tree.stakes == Stakes::Margin { "margin" } else { "other" });
        let closing =
            closing.with("outcome", search::outcome(tree.stakes, finding.solution.value, tree.writes_fractions));
        add(
            Step::new(closing, format!("{} = {value}", tree.name(end)))
                .about([end])
                .choosing(arcs_along(&line))
                .concluding(),
            end,
            None,
        );
        sequence.finish(SectionKind::Play)
    }
}

fn with_prose(kind: SectionKind, mut sequence: Sequence, paragraphs: &[String], step: &Step) -> Section {
    for page in paginate(paragraphs, sequence.view.arrangement.panels, 23.0) {
        sequence.add(step, &Lead::Prose(&page), &[]);
    }
    sequence.finish(kind)
}
