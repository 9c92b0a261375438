//! The lecture round the tree algorithms: the model, the definitions, the verdict and a game.

use super::inside::Holding;
use super::node::Progress;
use super::{TreeSequence, TreeStory};
use crate::algorithms::search::Valuation;
use crate::algorithms::{Algorithm, backward_induction, search};
use crate::compose::SectionKind;
use crate::compose::play_out::PlayOut;
use crate::compose::section::Section;
use crate::compose::{cards, definitions};
use crate::error::Result;
use crate::graph::{Picture, Stakes, Tree};
use crate::run::{self, Run};
use crate::text::Phrase;
use crate::trace::Step;
use crate::trace::marks::Cut;

impl TreeStory<'_> {
    pub fn tell(&self, algorithms: &[&'static Algorithm]) -> Result<Vec<Section>> {
        let mut sections = vec![self.model(), self.definitions(algorithms)];
        let mut best_finding = None;
        for algorithm in algorithms {
            if let Some(method) = algorithm.search() {
                let (finding, section) = self.run(algorithm, method)?;
                sections.push(section);
                let is_charted = sections.iter().any(|section| matches!(section.kind, SectionKind::Chart));
                sections.extend((method.prunes && !method.deepens && !is_charted).then(|| self.effort()).transpose()?);
                // The closing slides are best told from a search that valued every node.
                if best_finding.is_none() || !method.prunes {
                    best_finding = Some(match finding.answer.work.hits {
                        0 => finding,
                        _ => run::search_without_table(self.game, &self.tree, method)?,
                    });
                }
            }
        }
        if self.is_by_player()
            && let Some(finding) = &best_finding
        {
            sections.push(self.equilibrium(finding));
        } else if let Some(finding) = best_finding {
            let inside = self.inside(Holding::Values);
            let content = inside.widths(finding.trace.changes());
            let solved = |title_id| {
                let mut sequence = self.sequence(title_id, inside, &content);
                sequence.state.apply(finding.trace.changes());
                let has_cuts = finding.trace.sets::<Cut>();
                sequence.subject.legend.extend(has_cuts.then(|| self.key(Progress::Cut, "legend-cut")));
                sequence
            };
            let guarantee = match self.tree.stakes {
                _ if finding.answer.value.is_bound() => "verdict-tree-bound",
                Stakes::Estimate => "verdict-tree-estimate",
                Stakes::Expectation => "verdict-tree-chance",
                _ => "verdict-tree-guarantee",
            };
            let rule = if finding.answer.value.is_bound() { None } else { Some("verdict-tree") };
            let strategy: Vec<String> =
                rule.into_iter().chain([guarantee]).map(|id| self.stage.lang.word(id)).collect();
            sections.push(solved("verdict-title").with_prose(
                SectionKind::Verdict,
                &strategy,
                &search::result(&self.tree, &finding.answer),
            ));
            if !finding.answer.best_line.is_empty() {
                let line = self.tree.follow(&finding.answer.best_line);
                let ends_game = self.tree[line[line.len() - 1]].ending.is_some_and(|ending| !ending.is_estimate);
                sections.push(self.play(solved(if ends_game { "play-title" } else { "panel-best-line" }), &finding));
            }
        }
        Ok(sections)
    }

    fn equilibrium(&self, finding: &Run<Valuation>) -> Section {
        let inside = self.inside(Holding::Payoffs(&finding.answer.payoffs));
        let content = inside.widths(finding.trace.changes());
        let mut sequence = self.sequence("equilibrium-title", inside, &content);
        sequence.state.apply(finding.trace.changes());
        let paragraphs = ["equilibrium-strategy", "equilibrium-ties"].map(|id| self.stage.lang.word(id));
        sequence.with_prose(SectionKind::Verdict, &paragraphs, &backward_induction::result(&self.tree, &finding.answer))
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
        paragraphs.extend(self.model_keys.overflow());
        let mover = if self.is_by_player() { tree.mover_mentioned(Tree::ROOT) } else { tree[Tree::ROOT].turn.name() };
        let caption = Phrase::new("model-tree-size")
            .with("s", tree.name(Tree::ROOT))
            .with("turn", mover)
            .with("nodes", tree.len())
            .with("leaves", tree.leaf_count());
        let inside = self.inside(Holding::Positions);
        let content = inside.widths(&[]);
        self.sequence("model-tree-title", inside, &content).with_prose(
            SectionKind::Model,
            &paragraphs,
            &Step::new(caption, "").concluding(),
        )
    }

    fn definitions(&self, algorithms: &[&Algorithm]) -> Section {
        let leaves = if self.tree.has_estimates() { cards::ESTIMATE } else { cards::PAYOFF };
        let basics: &[_] = if self.is_by_player() { &[cards::OWN_PAYOFFS] } else { &[leaves, cards::MAX, cards::MIN] };
        let [about_values, about_searches] = match self.tree.stakes {
            _ if self.is_by_player() => ["definitions-own-payoffs", "definitions-searches"],
            Stakes::Estimate => ["definitions-value-estimated", "definitions-searches-estimated"],
            Stakes::Expectation => ["definitions-value-expected", "definitions-searches"],
            _ => ["definitions-value", "definitions-searches"],
        };
        let topics = [(basics, about_values), (&definitions::cards_of(algorithms), about_searches)];
        definitions::section(self.stage, self.game.options.search.shapes, &topics)
    }

    fn play(&self, sequence: TreeSequence, finding: &Run<Valuation>) -> Section {
        let (tree, value) = (&self.tree, finding.answer.value);
        let line = tree.follow(&finding.answer.best_line);
        let about = |id, s| search::about(id, tree, s).with("value", tree.show(value.amount));
        let describe_move = |index: usize| {
            let (from, to) = (line[index], line[index + 1]);
            Step::new(tree.with_move(about("play-tree-move", from), to), "").settled_by([(from, to)])
        };
        let end = line[line.len() - 1];
        let closing = search::about("play-tree-end", tree, end)
            .with("stakes", if tree.stakes == Stakes::Margin { "margin" } else { "other" })
            .with("outcome", search::outcome(tree.stakes, value, tree.writes_fractions));
        let play_out = PlayOut {
            line: &line,
            terms: tree.terms(line.clone()),
            picture: &|moves| tree[line[moves]].labels.picture.clone(),
            panel: None,
            strategy: "verdict-tree",
            opening: Some(about("play-tree-begin", Tree::ROOT)),
            describe_move: &describe_move,
            closing,
            value: Some(search::equation(tree, end, value).into()),
        };
        play_out.tell(sequence)
    }
}
