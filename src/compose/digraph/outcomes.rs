//! The lecture round retrograde analysis: won, lost and drawn, and what cycles do to kernels.

use super::look::{Attention, Look, Standing};
use super::{CURRENT_KEY, DigraphSequence, DigraphStory, KERNEL_KEY, OUTSIDE_KEY, WORKING_KEYS};
use crate::algorithms::cyclic_kernels;
use crate::algorithms::retrograde::{self, Labelling};
use crate::compose::SectionKind;
use crate::compose::panels::Lead;
use crate::compose::play_out::{PlayOut, player};
use crate::compose::section::Section;
use crate::compose::{cards, definitions};
use crate::error::Result;
use crate::graph::{Id, Outcome};
use crate::run::{self, Run, Tracing};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::Step;
use crate::trace::marks::InKernel;

const KEYS: [(Look, &str); 3] = [
    (KERNEL_KEY.0, "legend-lost"),
    (OUTSIDE_KEY.0, "legend-won"),
    (Look(Standing::Drawn, Attention::None), "legend-drawn"),
];
const KERNELS_SHOWN: usize = 4;

impl DigraphStory<'_> {
    pub fn tell_retrograde(&self) -> Result<Vec<Section>> {
        let (solution, run) = self.run_retrograde()?;
        // Kernels are about games that the last move wins.
        let is_loopy = self.graph.cycle().is_some() && self.graph.endings.is_empty();
        // The cards take a player without a move to have lost, which a game's own endings overrule.
        let outcomes =
            if self.graph.endings.is_empty() { "definitions-outcomes" } else { "definitions-outcomes-endings" };
        let own_card = retrograde::ALGORITHM.card();
        let method: definitions::Topic = match is_loopy {
            true => (&[cards::ODD_CYCLE, cards::EVEN_CYCLE, own_card], "definitions-cycles"),
            false => (&[own_card], "definitions-retrograde"),
        };
        let topics = [(&[cards::LOST, cards::WON, cards::DRAWN][..], outcomes), method];
        let definitions = definitions::section(self.stage, self.game.options.search.shapes, &topics);
        let mut sections = vec![self.model(), definitions, run];
        if is_loopy && let Some(all) = cyclic_kernels::all(&self.graph, &solution) {
            sections.push(self.kernels(&all));
        }
        sections.push(self.outcome(&solution));
        let game = self.graph.start.map(|start| solution.play(&self.graph, start));
        sections.extend(game.filter(|game| game.len() > 1).map(|game| self.play_out(&solution, &game)));
        Ok(sections)
    }

    /// Each vertex's outcome, and the section in which it is found.
    pub fn run_retrograde(&self) -> Result<(Labelling, Section)> {
        let Run { answer, trace } = run::outcomes(self.game, &self.graph, Tracing::AsChosen)?;
        let mut legend = KEYS.to_vec();
        if trace.steps.len() > 1 {
            legend.extend(WORKING_KEYS);
        }
        let mut sequence = self.sequence("retrograde-title", legend);
        sequence.subject.function = Some("d");
        sequence.subject.undecided = Standing::Unknown;
        sequence
            .add_run(&trace, self.game.own_listing(&retrograde::ALGORITHM)?)
            .map_err(|error| self.game.blame("detail", error))?;
        Ok((answer, sequence.finish(SectionKind::Run(&retrograde::ALGORITHM))))
    }

    fn labelled(&self, title_id: &str, solution: &Labelling, current: &'static str) -> DigraphSequence<'_> {
        let mut sequence = self.sequence(title_id, [&KEYS[..], &[(CURRENT_KEY.0, current)]].concat());
        sequence.subject.function = Some("d");
        sequence.state.apply(&self.graph.ids().flat_map(|x| solution.changes(x)).collect::<Vec<_>>());
        sequence
    }

    fn kernels(&self, kernels: &[Vec<Id>]) -> Section {
        let mut sequence =
            self.sequence("kernels-title", if kernels.is_empty() { Vec::new() } else { vec![KERNEL_KEY, OUTSIDE_KEY] });
        let remark = self.stage.lang.say(&Phrase::new("kernels-moral").with("count", kernels.len()));
        let pages = sequence.set_prose(&[remark]);
        if kernels.is_empty() {
            sequence.add(&Step::new(Phrase::new("kernels-none"), "").concluding(), &Lead::Prose(&pages[0]));
        }
        for (kernel, number) in kernels.iter().zip(1..=KERNELS_SHOWN) {
            for x in self.graph.ids() {
                sequence.state.set(x, InKernel(kernel.contains(&x)));
            }
            let caption = Phrase::new("kernels-one").with("number", number).with("count", kernels.len());
            let step = Step::new(caption, Formula::set("K", &self.graph.labels(kernel))).concluding();
            sequence.add(&step, &Lead::Prose(&pages[0]));
        }
        sequence.finish(SectionKind::Kernels)
    }

    fn outcome(&self, solution: &Labelling) -> Section {
        let mut step = retrograde::result(&self.graph, solution);
        if let Some(start) = self.graph.start {
            step = step.about([start]);
            if solution.outcomes[start] != Outcome::Lost {
                step = step.choosing(solution.best_moves(&self.graph, start).into_iter().map(|to| (start, to)));
            }
        }
        let paragraphs = ["retrograde-strategy", "retrograde-strategy-draw"].map(|id| self.stage.lang.word(id));
        self.labelled("verdict-title", solution, "legend-start").with_prose(SectionKind::Verdict, &paragraphs, &step)
    }

    fn play_out(&self, solution: &Labelling, line: &[Id]) -> Section {
        let table = self.on_the_table(line);
        let describe_move = |index: usize| {
            let (from, to) = (line[index], line[index + 1]);
            let caption = Phrase::new("retrograde-move")
                .with("player", player(index))
                .with("outcome", solution.outcomes[from].name())
                .with("move", self.move_phrase(&table[index], to));
            let mut step = Step::new(caption, "").choosing([(from, to)]);
            if from != to {
                step.considered.push(from);
            }
            step
        };
        let (strategy, ending) = match solution.outcomes[line[0]] {
            Outcome::Won => ("retrograde-strategy", "first"),
            Outcome::Lost => ("retrograde-strategy", "second"),
            Outcome::Drawn if self.graph.is_terminal(line[line.len() - 1]) => ("retrograde-strategy-draw", "drawn"),
            Outcome::Drawn => ("retrograde-strategy-draw", "endless"),
        };
        let play_out = PlayOut {
            line,
            terms: notation::terms(&self.graph.labels(line)),
            picture: &|moves| self.game.rules.picture(&table[moves]),
            panel: None,
            strategy,
            opening: None,
            describe_move: &describe_move,
            closing: Phrase::new("retrograde-end").with("ending", ending),
            value: None,
        };
        play_out.tell(self.labelled("play-title", solution, "legend-position"))
    }
}
