//! The lecture round retrograde analysis: won, lost and drawn, and what cycles do to kernels.

use super::look::{Attention, Look, Standing};
use super::{CONSIDERED_KEY, CURRENT_KEY, DigraphStory, KERNEL_KEY, OUTSIDE_KEY, Sequence};
use crate::algorithms::cyclic_kernels;
use crate::algorithms::retrograde::{self, Solution};
use crate::compose::SectionKind;
use crate::compose::panels::{Block, Lead, paginate};
use crate::compose::slide::Section;
use crate::compose::{cards, definitions, shown_moves};
use crate::error::Result;
use crate::graph::{Id, Outcome};
use crate::run::{self, Run, Tracing};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::{Change, Facts, State, Step, arcs_along};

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
        sections.extend(cyclic_kernels::all(&self.graph, &solution).filter(|_| is_loopy).map(|all| self.kernels(&all)));
        sections.push(self.outcome(&solution));
        let game = self.graph.start.map(|start| solution.play(&self.graph, start));
        sections.extend(game.filter(|game| game.len() > 1).map(|game| self.play_out(&solution, &game)));
        Ok(sections)
    }

    pub fn run_retrograde(&self) -> Result<(Solution, Section)> {
        let Run { answer: solution, steps } = run::outcomes(self.game, &self.graph, Tracing::AsChosen)?;
        let working = [(Look(Standing::Unknown, Attention::None), "legend-unknown"), CURRENT_KEY, CONSIDERED_KEY];
        let mut sequence =
            self.sequence("retrograde-title", [&KEYS, &working[..if steps.len() > 1 { 3 } else { 0 }]].concat());
        (sequence.figure.function, sequence.figure.undecided) = (Some("d"), Standing::Unknown);
        let code = self.stage.lang.word("retrograde-code");
        self.stage.tally.expect(steps.len()).map_err(|error| self.game.blame("detail", error))?;
        for step in &steps {
            sequence.state.apply(&step.changes);
            let sets = self.sets(&sequence.state);
            sequence.add(step, &Lead::Code(&code, &step.lines), &[Block::Facts(&sets)]);
            self.stage.tally.count_shapes(sequence.slides.last()).map_err(|error| self.game.blame("detail", error))?;
        }
        Ok((solution, sequence.finish(SectionKind::Run(&retrograde::ALGORITHM))))
    }

    fn sets(&self, state: &State) -> Facts {
        let outcome = |x: Id| match state[x].in_kernel {
            Some(is_lost) => Some(if is_lost { Outcome::Lost } else { Outcome::Won }),
            None => state[x].drawn.then_some(Outcome::Drawn),
        };
        let lines = [Outcome::Lost, Outcome::Won, Outcome::Drawn].map(|wanted| {
            let members: Vec<Id> = self.graph.ids().filter(|&x| outcome(x) == Some(wanted)).collect();
            let name = retrograde::letter(wanted);
            Formula::set(name, &self.graph.labels(&members)).or(format!("|{name}| = {}", members.len()))
        });
        Facts { heading: Phrase::new("retrograde-heading"), lines: lines.into(), present: None }
    }

    fn labelled(&self, title_id: &str, solution: &Solution, current: &'static str) -> Sequence<'_> {
        let mut sequence = self.sequence(title_id, [&KEYS[..], &[(CURRENT_KEY.0, current)]].concat());
        sequence.figure.function = Some("d");
        sequence.state.apply(&self.graph.ids().flat_map(|x| solution.changes(x)).collect::<Vec<_>>());
        sequence
    }

    fn kernels(&self, kernels: &[Vec<Id>]) -> Section {
        let mut sequence =
            self.sequence("kernels-title", if kernels.is_empty() { Vec::new() } else { vec![KERNEL_KEY, OUTSIDE_KEY] });
        let moral = self.stage.lang.say(&Phrase::new("kernels-moral").with("count", kernels.len()));
        let pages = paginate(&[moral], self.placement.arrangement.panels, 23.0);
        if kernels.is_empty() {
            sequence.add(&Step::new(Phrase::new("kernels-none"), "").concluding(), &Lead::Prose(&pages[0]), &[]);
        }
        for (kernel, number) in kernels.iter().zip(1..=KERNELS_SHOWN) {
            sequence.state.apply(&self.graph.ids().map(|x| Change::Decide(x, kernel.contains(&x))).collect::<Vec<_>>());
            let caption = Phrase::new("kernels-one").with("number", number).with("count", kernels.len());
            let step = Step::new(caption, Formula::set("K", &self.graph.labels(kernel))).concluding();
            sequence.add(&step, &Lead::Prose(&pages[0]), &[]);
        }
        sequence.finish(SectionKind::Kernels)
    }

    fn outcome(&self, solution: &Solution) -> Section {
        let mut step = solution.result(&self.graph);
        if let Some(start) = self.graph.start {
            let moves = solution.best_moves(&self.graph, start).into_iter().map(|to| (start, to));
            step = step.about([start]).choosing(moves.filter(|_| solution.outcomes[start] != Outcome::Lost));
        }
        let paragraphs = ["retrograde-strategy", "retrograde-strategy-draw"].map(|id| self.stage.lang.word(id));
        self.with_prose(
            SectionKind::Verdict,
            self.labelled("verdict-title", solution, "legend-start"),
            &paragraphs,
            &step,
        )
    }

    fn play_out(&self, solution: &Solution, game: &[Id]) -> Section {
        let mut sequence = self.labelled("play-title", solution, "legend-position");
        let (labels, table) = (self.graph.labels(game), self.on_the_table(game));
        let player = |turn: usize| if turn.is_multiple_of(2) { "first" } else { "second" };
        let so_far = |moves: usize| Formula::eliding(|keep| notation::joined(&labels[..=moves], " → ", keep));
        let strategy = if solution.outcomes[game[0]] == Outcome::Drawn {
            "retrograde-strategy-draw"
        } else {
            "retrograde-strategy"
        };
        for (turn, skipped) in shown_moves(game.len() - 1) {
            let (from, to) = (game[turn], game[turn + 1]);
            let sentence = Phrase::new("retrograde-move")
                .with("player", player(turn))
                .with("outcome", solution.outcomes[from].name());
            let sentence = sentence.with("move", self.move_phrase(&table[turn], to));
            let caption = Phrase::new("play-move").with("skipped", skipped).with("sentence", sentence);
            let mut step = Step::new(caption, so_far(turn + 1)).about([to]).choosing([(from, to)]);
            step.considered.extend(Some(from).filter(|&from| from != to));
            self.add_move(&mut sequence, &step, (&table[turn + 1], Some(&table[turn])), strategy, &[]);
        }
        let (moves, end) = (game.len() - 1, game[game.len() - 1]);
        let ending = match solution.outcomes[game[0]] {
            Outcome::Drawn if self.graph.is_terminal(end) => "drawn",
            Outcome::Drawn => "endless",
            outcome => player(usize::from(outcome == Outcome::Lost)),
        };
        let closing = Step::new(Phrase::new("retrograde-end").with("ending", ending), so_far(moves));
        let closing = closing.about([end]).choosing(arcs_along(game)).concluding();
        self.add_move(&mut sequence, &closing, (&table[moves], None), strategy, &[]);
        sequence.finish(SectionKind::Play)
    }
}
