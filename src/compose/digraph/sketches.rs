//! The small digraphs that illustrate definitions.

use super::look::{Attention, Emphasis, Look, Standing};
use crate::algorithms::sketch::{DigraphSketch, VertexRole};
use crate::compose::Theme;
use crate::scene::{Canvas, Curve, Rect, TextStyle, point};
use crate::text::font::Font;

fn look(role: VertexRole) -> Look {
    match role {
        VertexRole::Plain => Look(Standing::Plain, Attention::None),
        VertexRole::Current => Look(Standing::Plain, Attention::Current),
        VertexRole::Considered => Look(Standing::Plain, Attention::Considered),
        VertexRole::Kernel => Look(Standing::Kernel, Attention::None),
        VertexRole::Drawn => Look(Standing::Drawn, Attention::None),
    }
}

/// Draws `sketch` in the middle of `area`.
pub fn draw(canvas: &mut Canvas, theme: &Theme, sketch: &DigraphSketch, area: Rect) {
    let DigraphSketch { vertices: dots, arcs } = sketch;
    let frames: Vec<Rect> =
        dots.iter().map(|dot| Rect::around(area.centre() + point(dot.0 * 125.0, dot.1 * 58.0), 42.0, 42.0)).collect();
    for &(from, to, is_marked) in *arcs {
        let (from, to) = (frames[from].centre(), frames[to].centre());
        let heading = (to - from).unit();
        let emphasis = if is_marked { Emphasis::Considered } else { Emphasis::Quiet };
        canvas.arrow(&Curve::line(from + heading * 20.0, to - heading * 26.0), emphasis.stroke(theme, false));
    }
    for (&(_, _, role, text), frame) in dots.iter().zip(frames) {
        let colour = look(role).draw(canvas, theme, frame);
        canvas.text(text, frame.centre(), TextStyle::new(Font::Bold, 20.0, colour).centred());
    }
}
