//! The lecture round the kernel algorithms: the model, the definitions, the check and the strategy.

use super::look::{Attention, Look, Standing};
use super::{CONSIDERED_KEY, CURRENT_KEY, DigraphSequence, DigraphStory, KERNEL_KEY, OUTSIDE_KEY};
use crate::algorithms::kernel::Kernel;
use crate::algorithms::{Algorithm, kernel_check};
use crate::compose::SectionKind;
use crate::compose::panels::Lead;
use crate::compose::play_out::{PlayOut, player};
use crate::compose::section::Section;
use crate::compose::{cards, definitions};
use crate::error::Result;
use crate::game::options::Layout;
use crate::graph::{Id, Position, Stakes};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::marks::InKernel;
use crate::trace::{Listing, Panel, Step};

impl DigraphStory<'_> {
    pub fn tell(&self, algorithms: &[&'static Algorithm]) -> Result<Vec<Section>> {
        let mut sections = vec![self.model(), self.definitions(algorithms)];
        let mut found = None;
        for algorithm in algorithms {
            if let Some(method) = algorithm.kernel() {
                let (solution, section) = self.run(algorithm, method)?;
                sections.push(section);
                found = Some(solution);
            }
        }
        if let Some(solution) = found {
            sections.extend([self.check(&solution)?, self.verdict(&solution)]);
            let game = self.graph.start.map(|start| solution.play(&self.graph, start));
            sections.extend(game.filter(|game| game.len() > 1).map(|game| self.play(&solution, &game)));
        }
        Ok(sections)
    }

    pub(super) fn model(&self) -> Section {
        let (graph, lang) = (&self.graph, self.stage.lang);
        // The notes of a game with payoffs describe its tree.
        let is_own = self.game.rules.stakes() == Stakes::LastMove;
        let mut paragraphs = if is_own { self.game.prose.modelling.clone() } else { vec![lang.word("model-digraph")] };
        let layout = self.placement.as_ref().map(|placement| placement.layout);
        let remarks = [
            (self.game.options.symmetry, "model-symmetry"),
            (graph.added.is_some(), "model-misere"),
            (layout == Some(Layout::Columns) && graph.cycle().is_none(), "model-columns"),
            (layout == Some(Layout::Grid) && graph.dimension() == Some(2), "model-grid"),
            (layout == Some(Layout::Grid) && graph.dimension() == Some(3), "model-grids"),
        ];
        paragraphs.extend(remarks.iter().filter(|(applies, _)| *applies).map(|(_, id)| lang.word(id)));

        paragraphs.extend(self.keys.overflow());
        let (positions, moves) = graph.game_size();
        let caption = Phrase::new("model-size").with("positions", positions).with("moves", moves);
        let (step, legend) = match graph.start {
            Some(start) => {
                let successors: Vec<Id> = graph.successors(start).collect();
                let caption = Phrase::new("model-start").with("size", caption).with("start", graph.label(start));
                let step = Step::new(caption, Formula::set(&graph.term_of("Γ", start), &graph.labels(&successors)));
                (step.about([start]).looking(start, successors), vec![(CURRENT_KEY.0, "legend-start"), CONSIDERED_KEY])
            }
            None => (Step::new(caption, ""), Vec::new()),
        };
        self.sequence("model-title", legend).with_prose(SectionKind::Model, &paragraphs, &step)
    }

    fn definitions(&self, algorithms: &[&Algorithm]) -> Section {
        let basics = [cards::SUCCESSORS, cards::STABLE, cards::ABSORBING];
        let topics = [(&basics[..], "definitions-kernel"), (&definitions::cards_of(algorithms), "definitions-methods")];
        definitions::section(self.stage, self.game.options.search.shapes, &topics)
    }

    /// A section in which the kernel is known from the start.
    fn solved(&self, title_id: &str, solution: &Kernel, keys: &[(Look, &'static str)]) -> DigraphSequence<'_> {
        let mut sequence = self.sequence(title_id, [&[KERNEL_KEY, OUTSIDE_KEY], keys].concat());
        for x in self.graph.ids() {
            sequence.state.set(x, InKernel(solution.in_kernel[x]));
        }
        sequence
    }

    fn check(&self, solution: &Kernel) -> Result<Section> {
        let mut sequence = self.solved(
            "check-title",
            solution,
            &[(Look(Standing::Kernel, Attention::Current), "legend-current"), CONSIDERED_KEY],
        );
        let listing = Listing::parse(&self.stage.lang.word("check-code"));
        for step in kernel_check::check(&self.graph, solution)? {
            let step = step.showing([Panel::Kernel("panel-kernel")]);
            sequence.add(&step, &Lead::Code(&listing, &step.lines));
        }
        Ok(sequence.finish(SectionKind::Check))
    }

    fn verdict(&self, solution: &Kernel) -> Section {
        let (graph, lang) = (&self.graph, self.stage.lang);
        let strategy = if graph.added.is_some() { "verdict-ending-misere" } else { "verdict-ending" };
        let paragraphs = [lang.word("verdict-strategy"), lang.word(strategy)];
        let Some(start) = graph.start else {
            let step =
                Step::new(Phrase::new("kernel-result-no-start"), Formula::set("K", &graph.labels(&solution.members())));
            return self.solved("verdict-title", solution, &[]).with_prose(
                SectionKind::Verdict,
                &paragraphs,
                &solution.with_strategy(graph, step.concluding()),
            );
        };
        let (label, winning) = (graph.label(start), solution.winning_moves(graph, start));
        let step = match winning[..] {
            _ if solution.in_kernel[start] => Step::new(
                Phrase::new("verdict-second").with("start", label.clone()),
                format!("{} ∈ K", graph.term(start)),
            )
            .looking(start, graph.successors(start)),
            [] => Step::new(Phrase::new("verdict-first-by-default"), format!("{} ∉ K", graph.term(start))),
            _ => {
                let table = self.on_the_table(&[start]);
                let formula = Formula::set(&format!("{} ∩ K", graph.term_of("Γ", start)), &graph.labels(&winning));
                // A line holds one move in words, and the formula gives them all.
                let caption = Phrase::new("verdict-first")
                    .with("start", label)
                    .with("count", winning.len())
                    .with("move", self.move_phrase(&table[0], winning[0]));
                Step::new(caption, formula).choosing(winning.iter().map(|&to| (start, to)))
            }
        };
        let sequence = self.solved("verdict-title", solution, &[(CURRENT_KEY.0, "legend-start")]);
        sequence.with_prose(
            SectionKind::Verdict,
            &paragraphs,
            &solution.with_strategy(graph, step.about([start]).concluding()),
        )
    }

    fn play(&self, solution: &Kernel, line: &[Id]) -> Section {
        let (in_kernel, table) = (&solution.in_kernel, self.on_the_table(line));
        let describe_move = |index: usize| {
            let (from, to) = (line[index], line[index + 1]);
            let caption =
                |id| Phrase::new(id).with("player", player(index)).with("move", self.move_phrase(&table[index], to));
            let mut step = if in_kernel[to] {
                Step::new(caption("play-into-kernel"), "").choosing([(from, to)])
            } else {
                Step::new(caption("play-out-of-kernel"), "").settled_by([(from, to)])
            };
            step.considered.push(from);
            step
        };
        let (start, is_misere) = (line[0], self.graph.added.is_some());
        let opening =
            Phrase::new("play-begin").with("start", self.as_played(&table[0], start)).with("inside", in_kernel[start]);
        let winner = if in_kernel[start] { "second" } else { "first" };
        let play_out = PlayOut {
            line,
            terms: notation::terms(&self.graph.labels(line)),
            picture: &|moves| self.game.rules.picture(&table[moves]),
            panel: Some(Panel::Kernel("panel-kernel")),
            strategy: "verdict-strategy",
            opening: Some(opening),
            describe_move: &describe_move,
            closing: Phrase::new("play-end").with("misere", is_misere).with("player", winner),
            value: None,
        };
        play_out.tell(self.solved("play-title", solution, &[(CURRENT_KEY.0, "legend-position")]))
    }

    /// The position that a move from `from` really leaves, before `symmetry` renames it to `to`.
    fn reached(&self, from: &Position, to: Id) -> Position {
        let (to, rules) = (self.graph.position(to), &self.game.rules);
        let merged =
            self.game.options.symmetry.then(|| rules.moves(from).find(|next| rules.canonical(next.clone()) == *to));
        merged.flatten().unwrap_or_else(|| to.clone())
    }

    /// The positions on the table as `game` is played from the start.
    pub(super) fn on_the_table(&self, game: &[Id]) -> Vec<Position> {
        let mut positions: Vec<Position> = self.game.rules.start().into_iter().collect();
        for &to in &game[1..] {
            positions.extend(positions.last().map(|from| self.reached(from, to)));
        }
        positions
    }

    /// The vertex `x`, after `position` if that is only equivalent to it: `(2,0,1) ≅ (0,1,2)`.
    pub(super) fn as_played(&self, position: &Position, x: Id) -> String {
        match self.graph.label(x) {
            label if *position == *self.graph.position(x) => label,
            label => format!("{} ≅ {label}", notation::bracketed(&self.game.rules.name(position))),
        }
    }

    pub(super) fn move_phrase(&self, from: &Position, to: Id) -> Phrase {
        let reached = self.reached(from, to);
        Phrase::of_move(self.game.rules.describe_move(from, &reached).1, self.as_played(&reached, to))
    }
}
