//! The small trees that illustrate definitions.

use super::node::{Form, Kind, NodeLook, Progress};
use crate::compose::Theme;
use crate::game::search_options::Shapes;
use crate::graph::Turn;
use crate::scene::{Canvas, Rect, Stroke, Type, point};
use crate::text::font::Font;

/// A parent over three children.
struct Sketch {
    parent: (NodeLook, &'static str),
    children: [(NodeLook, &'static str); 3],
    marked: Option<usize>,
}

pub fn draw(canvas: &mut Canvas, theme: &Theme, shapes: Shapes, card: &str, area: Rect) {
    let inner = |turn, progress| NodeLook(Form::new(shapes, Kind::Inner, turn), progress);
    let leaves = |turn, texts: [&'static str; 3]| {
        texts.map(|text| (NodeLook(Form::new(shapes, Kind::Terminal, turn), Progress::Done), text))
    };
    let sketch = match card {
        "payoff" => Sketch {
            parent: (inner(Turn::Max, Progress::Done), ""),
            children: leaves(Turn::Min, ["−2", "5", "0"]),
            marked: None,
        },
        "estimate" => Sketch {
            parent: (inner(Turn::Max, Progress::Done), ""),
            children: [(Kind::CutOff, "0.3"), (Kind::Terminal, "1"), (Kind::CutOff, "0")]
                .map(|(kind, text)| (NodeLook(Form::new(shapes, kind, Turn::Min), Progress::Done), text)),
            marked: None,
        },
        "own-payoffs" => Sketch {
            parent: (inner(Turn::Max, Progress::Done), ""),
            children: leaves(Turn::Min, ["2, 1", "3, 8", "0, 9"]),
            marked: None,
        },
        "backward-induction" => Sketch {
            parent: (inner(Turn::Max, Progress::Current), "3, 8"),
            children: leaves(Turn::Min, ["2, 1", "3, 8", "0, 9"]),
            marked: Some(1),
        },
        "max" => Sketch {
            parent: (inner(Turn::Max, Progress::Done), "5"),
            children: leaves(Turn::Min, ["−2", "5", "0"]),
            marked: Some(1),
        },
        "min" => Sketch {
            parent: (inner(Turn::Min, Progress::Done), "−2"),
            children: leaves(Turn::Max, ["−2", "5", "0"]),
            marked: Some(0),
        },
        "minimax" => Sketch {
            parent: (inner(Turn::Max, Progress::Current), "4"),
            children: ["1", "4", "2"].map(|text| (inner(Turn::Min, Progress::Done), text)),
            marked: Some(1),
        },
        "backtracking" => Sketch {
            parent: (inner(Turn::Max, Progress::Open), "1"),
            children: [(Progress::Done, "1"), (Progress::Current, "+∞"), (Progress::Unvisited, "")]
                .map(|(progress, text)| (inner(Turn::Min, progress), text)),
            marked: None,
        },
        "alpha-beta" => Sketch {
            parent: (inner(Turn::Min, Progress::Current), "≤2"),
            children: [(Progress::Done, "2"), (Progress::Cut, "?"), (Progress::Cut, "?")]
                .map(|(progress, text)| (NodeLook(Form::new(shapes, Kind::Terminal, Turn::Max), progress), text)),
            marked: None,
        },
        "expectimax" => Sketch {
            parent: (inner(Turn::Chance, Progress::Done), "4"),
            children: leaves(Turn::Min, ["3", "9", "0"]),
            marked: None,
        },
        _ => return,
    };
    let frame = |x: f64, y: f64| Rect::around(area.centre() + point(x, y), 50.0, 50.0);
    let (top, below) = (frame(0.0, -52.0), [-96.0, 0.0, 96.0].map(|x| frame(x, 52.0)));
    for (index, child) in below.iter().enumerate() {
        let stroke =
            if sketch.marked == Some(index) { Stroke::new(theme.result, 4.0) } else { Stroke::new(theme.arc, 1.7) };
        canvas.line(point(top.centre().x, top.bottom()), point(child.centre().x, child.y), stroke);
    }
    for ((look, text), frame) in sketch.children.into_iter().zip(below).chain([(sketch.parent, top)]) {
        let frame =
            Rect::around(frame.centre(), look.0.width(frame.height, Font::Bold.width(text, 21.0)), frame.height);
        let colour = look.draw(canvas, theme, frame);
        canvas.text(text, look.0.text_centre(frame), Type::new(Font::Bold, 21.0, colour).centred());
    }
}
