//! A digraph too large to draw with its names: a close-up of each step, and the whole of it as dots.

mod card;
mod close_up;
mod focus;
mod inset;
mod overview;
mod path;
mod tier;

pub use overview::MOST_ARCS;

use self::card::Face;
use self::focus::Focus;
use super::moment::Moment;
use crate::compose::slide::Stage;
use crate::game::Game;
use crate::graph::{Digraph, Id};
use crate::layout::dots;
use crate::scene::{Canvas, Rect};

/// What is worked out once for all the slides of a large digraph.
pub struct Atlas {
    area: Rect,
    /// By vertex.
    faces: Vec<Face>,
    /// Two pictures a move apart differ by just that move, since `symmetry` has not turned or sorted one.
    shows_moves: bool,
    columns: Vec<Vec<Id>>,
    inset: inset::Inset,
}

/// One slide's figure in the making.
struct Sheet<'a> {
    graph: &'a Digraph,
    stage: &'a Stage,
    atlas: &'a Atlas,
    moment: Moment<'a>,
    canvas: Canvas,
    /// The vertices that are shown by name. Only the first likeness of each has its key.
    named: Vec<Id>,
}

impl Atlas {
    /// For figures that fill `area`.
    pub fn new(game: &Game, graph: &Digraph, area: Rect) -> Self {
        let columns = dots::columns(graph);
        let faces = graph.ids().map(|x| Face::of(game, graph, x)).collect();
        Self { area, faces, shows_moves: !game.options.symmetry, inset: inset::Inset::new(&columns, area), columns }
    }

    /// The figure, and the vertices that it names. It is a close-up if one `is_wanted`, and the step is about a part.
    pub fn draw(&self, graph: &Digraph, stage: &Stage, moment: Moment, is_wanted: bool) -> (Canvas, Vec<Id>) {
        let mut sheet = Sheet { graph, stage, atlas: self, moment, canvas: Canvas::default(), named: Vec::new() };
        match is_wanted.then(|| Focus::of(graph, moment)).flatten() {
            Some(focus) => {
                let area = self.inset.room_above(self.area);
                // The calls on the stack are shown only while no other arcs are.
                if !(moment.step.arcs.is_empty() && sheet.draw_calls(area)) {
                    sheet.draw_close_up(&focus, area);
                }
                sheet.draw_inset();
            }
            None => sheet.draw_overview(),
        }
        (sheet.canvas, sheet.named)
    }
}
