//! A tree as the subject of a section: its figure, its legend, and the panels that list its nodes.

use super::TreeStory;
use super::book::Functions;
use super::figure::Figure;
use super::inside::{Holding, Inside};
use super::node::{self, NodeLook, Progress};
use super::view::{Extent, View};
use crate::algorithms::{backward_induction, search};
use crate::compose::legend::Legend;
use crate::compose::motion::{self, Flow};
use crate::compose::outline::Outline;
use crate::compose::panels::{Arrangement, Block, NumberLine};
use crate::compose::sequence::Subject;
use crate::game::search_options::Names;
use crate::graph::{Id, Payoff, Tree, Turn};
use crate::scene::{Annotation, Canvas, Part, Stroke, point};
use crate::text::Phrase;
use crate::text::notation::{self, Formula};
use crate::trace::marks::{Chosen, Running, Window};
use crate::trace::{Listing, Panel, State, Step};

/// The tree of a story, as one section shows it.
pub struct TreeSubject<'a> {
    pub story: &'a TreeStory<'a>,
    pub view: View<'a>,
    pub inside: Inside<'a>,
    /// What takes the place of the algorithm's own pseudocode.
    pub functions: Option<Functions>,
    /// What the run takes inner nodes to be worth, if it stops above the leaves.
    pub estimates: Vec<Payoff>,
    pub legend: Vec<(NodeLook, &'static str)>,
    pub notes: Vec<String>,
}

impl Subject for TreeSubject<'_> {
    fn arrangement(&self) -> Arrangement {
        self.view.arrangement
    }

    fn draw(&mut self, state: &State, step: &Step) -> Canvas {
        self.view.follow(step);
        self.figure(state, step).draw()
    }

    fn annotations(&self, state: &State, step: &Step, slide: &Canvas) -> Canvas {
        let said = words_in(slide, &[Part::Caption, Part::Formula, Part::State]);
        let mut canvas = self.figure(state, step).annotations(&said);
        let keys = self.story.keys_for(self.inside);
        if keys.height() > 0.0 {
            // Only the marks that are on the slide get their keys, and the step's own come first.
            let shown = format!("{said} {}", words_in(slide, &[Part::Figure]));
            let marks = shown.match_indices('[').map(|(at, _)| &shown[at..]);
            let current = step.current.iter().map(|&id| self.story.tree.name(id));
            let labels = current.filter(|_| self.view.metrics.names != Names::None).chain(marks);
            keys.draw_only(&mut canvas, &self.story.stage.theme, self.view.arrangement.figure, labels);
        }
        canvas
    }

    fn vertex_key(&self, id: Id) -> Option<&str> {
        Some(&self.story.tree[id].key)
    }

    fn flows(&self, state: &State, step: &Step) -> Vec<Flow> {
        let tree = &self.story.tree;
        let key = |id: Id| tree[id].key.as_str();
        let mut flows = motion::values_along_arcs(state, step, key);
        if step.arcs.is_empty() {
            // A step about a whole level has no arcs, and each of its nodes takes the value of its best child.
            let best = step.changes.iter().filter_map(|change| change.sets::<Chosen>());
            let taken = best.filter_map(|(c, _)| Some((c, tree[c].parent.filter(|s| step.current.contains(s))?)));
            flows = Flow::if_few(taken.map(|(c, s)| Flow::of_value(key(c), key(s))).collect());
        }
        if let [.., caller, callee] = *state.stack() {
            flows.push(Flow { from: Annotation::Bounds.of(key(caller)), to: Annotation::Bounds.of(key(callee)) });
        }
        flows
    }

    fn outline(&self) -> Option<Outline> {
        Outline::of_tree(&self.story.tree, self.story.stage.lang, self.inside.hides_unread)
            .filter(|_| self.inside.holding != Holding::Counts)
    }

    fn listing(&self, step: &Step) -> Option<Listing> {
        let s = step.current.first().copied().unwrap_or(Tree::ROOT);
        Some(self.functions.as_ref()?.of(self.function_at(s)).clone())
    }

    fn notes(&self) -> Vec<String> {
        let (total, shown) = (self.story.tree.len(), self.view.node_count());
        let above = self.view.plan.rows.first().map_or(0, |row| row.ply);
        let left_out = match self.view.extent {
            Extent::Miniature => Some(Phrase::new("note-miniature")),
            _ if self.inside.holding == Holding::Counts => (shown < total).then(|| Phrase::new("note-sample-folded")),
            _ if shown < total => Some(
                Phrase::new("note-folded")
                    .with("shown", shown)
                    .with("above", above)
                    .with("counts", self.view.hidden_groups()),
            ),
            _ => None,
        };
        let left_out = left_out.map(|note| self.story.stage.lang.say(&note.with("count", total)));
        self.notes.iter().cloned().chain(left_out).collect()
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
            Panel::Window { alpha, beta, v } => Some(self.number_line([alpha, beta, v], state)),
            _ => None,
        }
    }
}

/// The text of these `parts` of a slide.
fn words_in(slide: &Canvas, parts: &[Part]) -> String {
    let texts = parts.iter().filter_map(|&part| slide.find(part)).flat_map(|part| part.canvas.texts());
    texts.map(|line| line.text.replace('\u{a0}', " ")).collect::<Vec<_>>().join(" ")
}

impl TreeSubject<'_> {
    fn figure<'f>(&'f self, state: &'f State, step: &'f Step) -> Figure<'f> {
        Figure { view: &self.view, theme: &self.story.stage.theme, inside: self.inside, state, step, has_blanks: false }
    }

    /// Whose function is called at `id`. Even at a leaf, that is the one that its parent calls.
    fn function_at(&self, id: Id) -> Turn {
        self.story.tree.turn_in_rotation(id)
    }

    fn backed_up(&self, state: &State) -> Block {
        let tree = &self.story.tree;
        let mut equations = Vec::new();
        for id in tree.ids().rev().filter(|&id| tree[id].ending.is_none()) {
            let equation = match (state.get(id), self.inside.holding) {
                (None, _) => continue,
                (Some(_), Holding::Payoffs(payoffs)) => backward_induction::equation(tree, id, payoffs),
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
            let call = match self.functions {
                Some(_) => format!("{}-VALUE({}, {arguments})", self.function_at(id).name(), tree.name(id)),
                None => lang.say(&Phrase::new("panel-call").with("s", tree.name(id)).with("arguments", arguments)),
            };
            (call, state.get(id).map(|Running(v)| format!("v = {}", tree.show(v))).unwrap_or_default())
        });
        Block::Stack { calls: calls.collect(), depth: state.stack().len() }
    }

    /// The line spans the starting window and the payoffs that show. Unless some are hidden, its scale never changes.
    fn number_line(&self, marks: [Payoff; 3], state: &State) -> Block {
        let tree = &self.story.tree;
        let payoffs =
            tree.ids().filter(|&id| self.inside.shows_payoff(id, state)).filter_map(|id| Some(tree[id].ending?.payoff));
        let span = payoffs
            .chain(self.estimates.iter().copied().filter(|_| !self.inside.hides_unread))
            .chain(marks.into_iter().filter(|_| !self.estimates.is_empty()))
            .chain(self.story.game.options.search.conventions.window)
            .flat_map(|payoff| [payoff, if self.inside.holding == Holding::OwnValues { -payoff } else { payoff }])
            .filter_map(Payoff::approximate)
            .fold((f64::MAX, f64::MIN), |(least, most), number| (least.min(number), most.max(number)));
        Block::Window(Box::new(NumberLine { span, marks: marks.map(|amount| (amount, tree.show(amount))) }))
    }
}
