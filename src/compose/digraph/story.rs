//! The lecture round the kernel algorithms: the model, the definitions, the check and the strategy.

use super::look::{Attention, Look, Standing};
use super::{CONSIDERED_KEY, CURRENT_KEY, DigraphStory, KERNEL_KEY, OUTSIDE_KEY, Sequence};
use crate::algorithms::kernel::Solution;
use crate::algorithms::{Algorithm, kernel_check};
use crate::compose::SectionKind;
use crate::compose::panels::{Block, Lead, paginate};
use crate::compose::picture::Table;
use crate::compose::slide::Section;
use crate::compose::{cards, definitions, shown_moves};
use crate::error::Result;
use crate::game::options::Layout;
use crate::graph::{Id, Position, Stakes};
use crate::rules::Structure;
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Step};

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
        let remarks = [
            (self.game.options.symmetry, "model-symmetry"),
            (graph.added.is_some(), "model-misere"),
            (self.placement.layout == Layout::Columns && graph.cycle().is_none(), "model-columns"),
            (self.placement.layout == Layout::Grid && self.game.rules.structure() == Structure::Piles(2), "model-grid"),
            (
                self.placement.layout == Layout::Grid && self.game.rules.structure() == Structure::Piles(3),
                "model-grids",
            ),
        ];
        paragraphs.extend(remarks.iter().filter(|(applies, _)| *applies).map(|(_, id)| lang.word(id)));

        paragraphs.extend(self.keys.overflow());
        let (positions, moves) = graph.game_size();
        let caption = Phrase::new("model-size").with("positions", positions).with("moves", moves);
        let (step, legend) = match graph.start {
            Some(start) => {
                let successors: Vec<Id> = graph.successors(start).collect();
                let caption = Phrase::new("model-start").with("size", caption).with("start", graph.label(start));
                let step = Step::new(caption, Formula::set(&graph.call("Γ", start), &graph.labels(&successors)));
                (step.about([start]).looking(start, successors), vec![(CURRENT_KEY.0, "legend-start"), CONSIDERED_KEY])
            }
            None => (Step::new(caption, ""), Vec::new()),
        };
        self.with_prose(SectionKind::Model, self.sequence("model-title", legend), &paragraphs, &step)
    }

    pub(super) fn with_prose(
        &self,
        kind: SectionKind,
        mut sequence: Sequence,
        paragraphs: &[String],
        step: &Step,
    ) -> Section {
        for page in paginate(paragraphs, self.placement.arrangement.panels, 23.0) {
            sequence.add(step, &Lead::Prose(&page), &[]);
        }
        sequence.slides.iter_mut().for_each(|slide| slide.is_key = true);
        sequence.finish(kind)
    }

    fn definitions(&self, algorithms: &[&Algorithm]) -> Section {
        let basics = [cards::SUCCESSORS, cards::STABLE, cards::ABSORBING];
        let topics = [(&basics[..], "definitions-kernel"), (&definitions::cards_of(algorithms), "definitions-methods")];
        definitions::section(self.stage, self.game.options.search.shapes, &topics)
    }

    /// A section in which the kernel is known from the start.
    fn solved(&self, title_id: &str, solution: &Solution, keys: &[(Look, &'static str)]) -> Sequence<'_> {
        let mut sequence = self.sequence(title_id, [&[KERNEL_KEY, OUTSIDE_KEY], keys].concat());
        sequence.state.apply(&self.graph.ids().map(|x| Change::Decide(x, solution.in_kernel[x])).collect::<Vec<_>>());
        sequence
    }

    fn check(&self, solution: &Solution) -> Result<Section> {
        let mut sequence = self.solved(
            "check-title",
            solution,
            &[(Look(Standing::Kernel, Attention::Current), "legend-current"), CONSIDERED_KEY],
        );
        let code = self.stage.lang.word("check-code");
        for step in kernel_check::check(&self.graph, solution)? {
            let lines: Vec<usize> = step.lines.iter().flat_map(|property| [2 * property - 1, 2 * property]).collect();
            sequence.add(&step, &Lead::Code(&code, &lines), &[sequence.kernel("panel-kernel")]);
        }
        Ok(sequence.finish(SectionKind::Check))
    }

    fn verdict(&self, solution: &Solution) -> Section {
        let (graph, lang) = (&self.graph, self.stage.lang);
        let strategy = if graph.added.is_some() { "verdict-ending-misere" } else { "verdict-ending" };
        let paragraphs = [lang.word("verdict-strategy"), lang.word(strategy)];
        let Some(start) = graph.start else {
            let step =
                Step::new(Phrase::new("kernel-result-no-start"), Formula::set("K", &graph.labels(&solution.members())));
            return self.with_prose(
                SectionKind::Verdict,
                self.solved("verdict-title", solution, &[]),
                &paragraphs,
                &step.concluding(),
            );
        };
        let (label, winning) = (graph.label(start), solution.winning_moves(graph, start));
        let step = match winning[..] {
            _ if solution.in_kernel[start] => {
                Step::new(Phrase::new("verdict-second").with("start", label.clone()), format!("{label} ∈ K"))
                    .looking(start, graph.successors(start))
            }
            [] => Step::new(Phrase::new("verdict-first-by-default"), format!("{label} ∉ K")),
            _ => {
                let table = self.on_the_table(&[start]);
                let moves = winning.iter().map(|&to| lang.say(&self.move_phrase(&table[0], to))).collect();
                let formula = Formula::set(&format!("{} ∩ K", graph.call("Γ", start)), &graph.labels(&winning));
                let caption = Phrase::new("verdict-first").with("start", label).with_any("moves", moves);
                Step::new(caption, formula).choosing(winning.iter().map(|&to| (start, to)))
            }
        };
        let sequence = self.solved("verdict-title", solution, &[(CURRENT_KEY.0, "legend-start")]);
        self.with_prose(SectionKind::Verdict, sequence, &paragraphs, &step.about([start]).concluding())
    }

    fn play(&self, solution: &Solution, game: &[Id]) -> Section {
        let graph = &self.graph;
        let mut sequence = self.solved("play-title", solution, &[(CURRENT_KEY.0, "legend-position")]);
        let labels = graph.labels(game);
        let player = |turn: usize| if turn.is_multiple_of(2) { "first" } else { "second" };
        let so_far = |moves: usize| Formula::eliding(|keep| notation::joined(&labels[..=moves], " → ", keep));
        let mut add = |step: Step, now: &Position, before: Option<&Position>| {
            let kernel = sequence.kernel("panel-kernel");
            self.add_move(&mut sequence, &step, (now, before), "verdict-strategy", &[kernel]);
        };
        let table = self.on_the_table(game);
        let opening = Phrase::new("play-begin")
            .with("start", self.as_played(&table[0], game[0]))
            .with("inside", solution.in_kernel[game[0]]);
        add(Step::new(opening, so_far(0)).about([game[0]]), &table[0], None);
        for (turn, skipped) in shown_moves(game.len() - 1) {
            let (from, to) = (game[turn], game[turn + 1]);
            let id = if solution.in_kernel[to] { "play-into-kernel" } else { "play-out-of-kernel" };
            let caption = Phrase::new(id).with("player", player(turn)).with("move", self.move_phrase(&table[turn], to));
            let step = Step::new(
                Phrase::new("play-move").with("skipped", skipped).with("sentence", caption),
                so_far(turn + 1),
            )
            .about([to]);
            let mut step =
                if solution.in_kernel[to] { step.choosing([(from, to)]) } else { step.settled_by([(from, to)]) };
            step.considered.push(from);
            add(step, &table[turn + 1], Some(&table[turn]));
        }
        let (moves, end) = (game.len() - 1, game[game.len() - 1]);
        let winner = player(usize::from(solution.in_kernel[game[0]]));
        let closing = Phrase::new("play-end").with("misere", graph.added.is_some()).with("player", winner);
        add(
            Step::new(closing, so_far(moves)).about([end]).choosing(crate::trace::arcs_along(game)).concluding(),
            &table[moves],
            None,
        );
        sequence.finish(SectionKind::Play)
    }

    /// A slide of a game played out: beside the figure the table, with `blocks`, or else the message `strategy`.
    pub(super) fn add_move(
        &self,
        sequence: &mut Sequence,
        step: &Step,
        (now, before): (&Position, Option<&Position>),
        strategy: &str,
        blocks: &[Block],
    ) {
        let before = before.and_then(|before| self.game.rules.picture(before));
        match &self.game.rules.picture(now) {
            Some(now) => sequence.add(step, &Lead::Picture(Table { now, before: before.as_ref() }), blocks),
            None => {
                let pages = paginate(&[self.stage.lang.word(strategy)], self.placement.arrangement.panels, 22.0);
                sequence.add(step, &Lead::Prose(&pages[0]), &[]);
            }
        }
    }

    /// The position that a move from `from` really leaves, before `symmetry` renames it to `to`.
    fn reached(&self, from: &Position, to: Id) -> Position {
        let (to, rules) = (&self.graph.vertex(to).position, &self.game.rules);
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
            label if *position == self.graph.vertex(x).position => label,
            label => format!("{} ≅ {label}", notation::bracketed(&self.game.rules.name(position))),
        }
    }

    pub(super) fn move_phrase(&self, from: &Position, to: Id) -> Phrase {
        let reached = self.reached(from, to);
        Phrase::of_move(self.game.rules.describe_move(from, &reached).1, self.as_played(&reached, to))
    }
}
