//! A digraph as the subject of a section: its figure, its legend, and the panels that list its vertices.

use super::DigraphStory;
use super::figure::Figure;
use super::look::Look;
use super::window::Window;
use crate::compose::legend::Legend;
use crate::compose::panels::{Arrangement, Block};
use crate::compose::sequence::Subject;
use crate::graph::Id;
use crate::graph::Outcome;
use crate::scene::Canvas;
use crate::text::Phrase;
use crate::text::notation::Formula;
use crate::trace::marks::InKernel;
use crate::trace::{Facts, Panel, State, Step, Value};

/// The digraph of a story, as one section shows it.
pub struct DigraphSubject<'a> {
    pub story: &'a DigraphStory<'a>,
    pub figure: Figure<'a>,
    pub window: Window,
    pub legend: Vec<(Look, &'static str)>,
}

impl Subject for DigraphSubject<'_> {
    fn arrangement(&self) -> Arrangement {
        self.story.placement.arrangement
    }

    fn draw(&mut self, state: &State, step: &Step) -> Canvas {
        let story = self.story;
        let mut figure = self.figure.draw(&mut self.window, state, step);
        let mentioned = step.current.iter().chain(&step.considered).map(|&x| story.graph.name(x));
        story.keys.draw(&mut figure, &story.stage.theme, self.arrangement().figure, mentioned);
        figure
    }

    fn vertex_key(&self, id: Id) -> Option<&str> {
        Some(self.story.graph.key(id))
    }

    fn notes(&self) -> Vec<String> {
        self.story.notes.clone()
    }

    fn legend(&self) -> Legend {
        let stage = self.story.stage;
        Legend::new(stage, &self.legend, |canvas, look, frame| {
            if self.figure.plan.table().is_some() {
                look.draw_cell(canvas, &stage.theme, frame);
            } else {
                look.draw(canvas, &stage.theme, frame);
            }
        })
    }

    fn block(&self, panel: &Panel, state: &State) -> Option<Block> {
        let graph = &self.story.graph;
        match panel {
            Panel::Kernel(heading) => {
                let members = state.marked(graph.ids(), InKernel(true));
                Some(Block::Result(heading, Formula::set("K", &graph.labels(&members))))
            }
            Panel::Outcomes => Some(self.outcomes(state)),
            Panel::Stack => Some(self.stack(state, self.figure.function?)),
            _ => None,
        }
    }
}

impl DigraphSubject<'_> {
    fn outcomes(&self, state: &State) -> Block {
        let graph = &self.story.graph;
        let lines = [Outcome::Lost, Outcome::Won, Outcome::Drawn].map(|outcome| {
            let (name, members) = (outcome.letter(), state.marked(graph.ids(), outcome));
            Formula::set(name, &graph.labels(&members)).or(format!("|{name}| = {}", members.len()))
        });
        Block::Facts(Facts { heading: Phrase::new("retrograde-heading"), lines: lines.into(), present: None })
    }

    fn stack(&self, state: &State, function: &str) -> Block {
        let calls = state.stack().iter().rev().take(Block::MOST_CALLS).map(|&x| {
            let value = state.get::<Value>(x).map_or("?".into(), |value| value.typeset(false));
            (self.story.graph.call(function, x), format!("= {value}"))
        });
        Block::Stack { calls: calls.collect(), depth: state.stack().len() }
    }
}
