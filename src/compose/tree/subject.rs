//! A tree as the subject of a section: its figure, its legend, and the panels that list its nodes.

use super::TreeStory;
use super::figure::{Figure, Inside};
use super::node::{self, NodeLook, Progress};
use super::view::View;
use crate::algorithms::{backward_induction, search};
use crate::compose::legend::Legend;
use crate::compose::panels::{Arrangement, Block, NumberLine};
use crate::compose::sequence::Subject;
use crate::graph::Id;
use crate::graph::Payoff;
use crate::scene::{Canvas, Stroke, point};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::marks::{Running, Window};
use crate::trace::{Panel, State, Step};

/// The tree of a story, as one section shows it.
pub struct TreeSubject<'a> {
    pub story: &'a TreeStory<'a>,
    pub view: View<'a>,
    pub inside: Inside<'a>,
    pub legend: Vec<(NodeLook, &'static str)>,
    pub notes: Vec<String>,
}

impl Subject for TreeSubject<'_> {
    fn arrangement(&self) -> Arrangement {
        self.view.arrangement
    }

    fn draw(&mut self, state: &State, step: &Step) -> Canvas {
        let (tree, theme) = (&self.story.tree, &self.story.stage.theme);
        self.view.follow(step);
        let mut figure = Figure { view: &self.view, theme, inside: self.inside, state, step, has_blanks: false }.draw();
        let mentioned = step.current.iter().chain(&step.considered).flat_map(|&id| {
            [Some(tree.name(id)), tree[id].labels.move_label.as_deref(), tree[id].labels.position.as_deref()]
        });
        self.story.keys.draw(&mut figure, theme, self.view.arrangement.figure, mentioned.flatten());
        figure
    }

    fn vertex_key(&self, id: Id) -> Option<&str> {
        Some(&self.story.tree[id].key)
    }

    fn notes(&self) -> Vec<String> {
        let (tree, mut notes) = (&self.story.tree, self.notes.clone());
        if self.view.is_folded {
            let top_ply = self.view.placed.first().and_then(|top| top.entry.part.id()).map_or(0, |top| tree[top].ply);
            let folded = Phrase::new("note-folded").with("count", tree.len()).with("above", top_ply);
            notes.push(self.story.stage.lang.say(&folded));
        }
        notes
    }

    fn legend(&self) -> Legend {
        let theme = &self.story.stage.theme;
        Legend::new(self.story.stage, &self.legend, |canvas, look, frame| {
            if look.1 == Progress::Cut {
                let far = frame.corner() + point(frame.width, frame.height);
                canvas.line(frame.corner(), far, Stroke::new(theme.arc, 1.2).dashed());
                node::strike(canvas, frame.centre(), point(14.0, 14.0), Stroke::new(theme.ink, 2.0));
            } else {
                look.draw(canvas, theme, frame);
            }
        })
    }

    fn block(&self, panel: &Panel, state: &State) -> Option<Block> {
        match *panel {
            Panel::BackedUp => Some(self.backed_up(state)),
            Panel::Stack => Some(self.stack(state)),
            Panel::Window { alpha, beta, v } => Some(self.number_line([alpha, beta, v])),
            _ => None,
        }
    }
}

impl TreeSubject<'_> {
    fn backed_up(&self, state: &State) -> Block {
        let tree = &self.story.tree;
        let mut equations = Vec::new();
        for id in tree.ids().rev().filter(|&id| tree[id].ending.is_none()) {
            let equation = match (state.get(id), self.inside) {
                (None, _) => continue,
                (Some(_), Inside::Payoffs(payoffs)) => backward_induction::equation(tree, id, payoffs),
                (Some(value), _) => search::equation(tree, id, value),
            };
            // No-break spaces keep each equation on one line.
            equations.push(equation.replace(' ', "\u{a0}"));
        }
        if equations.is_empty() {
            return Block::Empty;
        }
        Block::Result("panel-backed-up", Formula::eliding(|keep| notation::list(&equations, keep)))
    }

    fn stack(&self, state: &State) -> Block {
        let (tree, lang) = (&self.story.tree, self.story.stage.lang);
        let calls = state.stack().iter().rev().take(Block::MOST_CALLS).map(|&id| {
            let arguments = match state.get(id) {
                Some(Window(window)) => tree.show_all(&window),
                None => lang.say(&Phrase::new("turn-name").with("turn", tree[id].turn.name())),
            };
            let call = lang.say(&Phrase::new("panel-call").with("s", tree.name(id)).with("arguments", arguments));
            (call, state.get(id).map(|Running(v)| format!("v = {}", tree.show(v))).unwrap_or_default())
        });
        Block::Stack { calls: calls.collect(), depth: state.stack().len() }
    }

    /// The line spans the payoffs and the starting window, so its scale never changes.
    fn number_line(&self, marks: [Payoff; 3]) -> Block {
        let tree = &self.story.tree;
        let payoffs = tree.nodes().iter().filter_map(|node| Some(node.ending?.payoff));
        let span = payoffs
            .chain(self.story.game.options.search.conventions.window)
            .filter_map(Payoff::approximate)
            .fold((f64::MAX, f64::MIN), |(least, most), number| (least.min(number), most.max(number)));
        Block::Window(Box::new(NumberLine { span, marks: marks.map(|amount| (amount, tree.show(amount))) }))
    }
}
