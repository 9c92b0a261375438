//! The small trees that illustrate definitions.

use super::node::{Form, Kind, NodeLook, Progress};
use crate::algorithms::sketch::{NodeRole, TreeSketch};
use crate::compose::Theme;
use crate::game::search_options::Shapes;
use crate::graph::Turn;
use crate::scene::{Canvas, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;

fn look(shapes: Shapes, role: NodeRole, turn: Turn) -> NodeLook {
    let (kind, progress) = match role {
        NodeRole::Unvisited => (Kind::Inner, Progress::Unvisited),
        NodeRole::Open => (Kind::Inner, Progress::Open),
        NodeRole::Current => (Kind::Inner, Progress::Current),
        NodeRole::Valued => (Kind::Inner, Progress::Done),
        NodeRole::Leaf => (Kind::Terminal, Progress::Done),
        NodeRole::Estimate => (Kind::CutOff, Progress::Done),
        NodeRole::PrunedLeaf => (Kind::Terminal, Progress::Cut),
    };
    NodeLook(Form::new(shapes, kind, turn), progress)
}

/// Draws `sketch` in the middle of `area`.
pub fn draw(canvas: &mut Canvas, theme: &Theme, shapes: Shapes, sketch: &TreeSketch, area: Rect) {
    let turn_below = if sketch.turn == Turn::Min { Turn::Max } else { Turn::Min };
    let parent = (look(shapes, sketch.parent.0, sketch.turn), sketch.parent.1);
    let children = sketch.children.map(|(role, text)| (look(shapes, role, turn_below), text));
    let frame = |x: f64, y: f64| Rect::around(area.centre() + point(x, y), 50.0, 50.0);
    let (top, below) = (frame(0.0, -52.0), [-96.0, 0.0, 96.0].map(|x| frame(x, 52.0)));
    for (index, child) in below.iter().enumerate() {
        let stroke =
            if sketch.chosen == Some(index) { Stroke::new(theme.result, 4.0) } else { Stroke::new(theme.arc, 1.7) };
        canvas.line(point(top.centre().x, top.bottom()), point(child.centre().x, child.y), stroke);
    }
    for ((look, text), frame) in children.into_iter().zip(below).chain([(parent, top)]) {
        let frame =
            Rect::around(frame.centre(), look.0.width(frame.height, Font::Bold.width(text, 21.0)), frame.height);
        let colour = look.draw(canvas, theme, frame);
        canvas.text(text, look.0.text_centre(frame), TextStyle::new(Font::Bold, 21.0, colour).centred());
    }
}
