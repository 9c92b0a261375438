//! The small digraphs that illustrate definitions.

use super::look::{Attention, Emphasis, Look, Standing};
use crate::compose::Theme;
use crate::scene::{Canvas, Curve, Rect, Type, point};
use crate::text::font::Font;

const PLAIN: Look = Look(Standing::Plain, Attention::None);
const KERNEL: Look = Look(Standing::Kernel, Attention::None);
const CURRENT: Look = Look(Standing::Plain, Attention::Current);
const DRAWN: Look = Look(Standing::Drawn, Attention::None);
const RINGED: Look = Look(Standing::Plain, Attention::Considered);

/// A column from −1 to 1, a row from −1 to 1, a look and a text.
type Dot = (f64, f64, Look, &'static str);

pub fn draw(canvas: &mut Canvas, theme: &Theme, card: &str, area: Rect) {
    let fan = |source: (Look, &'static str), targets: [(Look, &'static str); 3]| -> Vec<Dot> {
        let targets = targets.into_iter().zip([-1.0, 0.0, 1.0]).map(|((look, text), row)| (0.6, row, look, text));
        [(-0.6, 0.0, source.0, source.1)].into_iter().chain(targets).collect()
    };
    let from_first: &[(usize, usize)] = &[(0, 1), (0, 2), (0, 3)];
    let (dots, arcs, marked): (Vec<Dot>, &[(usize, usize)], &[usize]) = match card {
        "successors" => (fan((CURRENT, "x"), [(RINGED, ""); 3]), from_first, &[0, 1, 2]),
        "stable" => (fan((KERNEL, "x"), [(PLAIN, ""); 3]), from_first, &[]),
        "absorbing" => (fan((PLAIN, "x"), [(PLAIN, ""), (KERNEL, ""), (PLAIN, "")]), from_first, &[1]),
        "grundy" => (fan((CURRENT, "2"), [(KERNEL, "0"), (PLAIN, "1"), (PLAIN, "3")]), from_first, &[]),
        "levels" => (
            vec![
                (-1.0, 0.6, CURRENT, "3"),
                (-0.45, -0.7, PLAIN, "2"),
                (0.45, -0.7, PLAIN, "1"),
                (1.0, 0.6, PLAIN, "0"),
            ],
            &[(0, 1), (1, 2), (2, 3), (0, 3)],
            &[0, 1, 2],
        ),
        "terminals" => (
            vec![(-1.0, 0.0, PLAIN, ""), (0.0, -0.8, RINGED, "P"), (0.0, 0.8, RINGED, "P"), (1.0, 0.0, KERNEL, "T")],
            &[(0, 1), (0, 2), (1, 3), (2, 3)],
            &[2, 3],
        ),
        "sum" => (
            vec![
                (-0.9, -0.8, CURRENT, "x"),
                (-0.9, 0.8, PLAIN, "x′"),
                (0.9, -0.8, CURRENT, "y"),
                (0.45, 0.8, PLAIN, "y′"),
                (1.1, 0.8, PLAIN, "y″"),
            ],
            &[(0, 1), (2, 3), (2, 4)],
            &[0, 1, 2],
        ),
        "lost" => (fan((KERNEL, "P"), [(PLAIN, "N"); 3]), from_first, &[0, 1, 2]),
        "won" => (fan((PLAIN, "N"), [(PLAIN, "N"), (KERNEL, "P"), (DRAWN, "D")]), from_first, &[1]),
        "drawn" => (fan((DRAWN, "D"), [(PLAIN, "N"), (DRAWN, "D"), (PLAIN, "N")]), from_first, &[1]),
        "retrograde" => (
            vec![(-1.0, 0.0, KERNEL, "2"), (0.0, 0.0, PLAIN, "1"), (1.0, 0.0, KERNEL, "0")],
            &[(0, 1), (1, 2)],
            &[0, 1],
        ),
        "odd-cycle" => (
            vec![(0.0, -1.0, KERNEL, ""), (0.55, 0.9, PLAIN, "?"), (-0.55, 0.9, PLAIN, "")],
            &[(0, 1), (1, 2), (2, 0)],
            &[],
        ),
        "even-cycle" => (
            vec![
                (-0.45, -0.9, KERNEL, "a"),
                (0.45, -0.9, PLAIN, "b"),
                (0.45, 0.9, KERNEL, "c"),
                (-0.45, 0.9, PLAIN, "d"),
            ],
            &[(0, 1), (1, 2), (2, 3), (3, 0)],
            &[],
        ),
        _ => return,
    };
    let frames: Vec<Rect> =
        dots.iter().map(|dot| Rect::around(area.centre() + point(dot.0 * 125.0, dot.1 * 58.0), 42.0, 42.0)).collect();
    for (index, &(from, to)) in arcs.iter().enumerate() {
        let (from, to) = (frames[from].centre(), frames[to].centre());
        let heading = (to - from).unit();
        let emphasis = if marked.contains(&index) { Emphasis::Considered } else { Emphasis::Quiet };
        canvas.arrow(&Curve::line(from + heading * 20.0, to - heading * 26.0), emphasis.stroke(theme, false));
    }
    for (&(_, _, look, text), frame) in dots.iter().zip(frames) {
        let colour = look.draw(canvas, theme, frame);
        canvas.text(text, frame.centre(), Type::new(Font::Bold, 20.0, colour).centred());
    }
}
