//! How a cell of a table looks in each of its states. Where it holds no text, a mark repeats what its colour says.

use super::look::{Appearance, Attention, Layer, Look, Standing};
use crate::compose::Theme;
use crate::scene::{Canvas, Paint, Rect, RoundedRect, Stroke, point};

/// A cell that is lower than this gets thinner lines, and a mark only if it is in the kernel.
const SMALL_CELL: f64 = 13.0;
/// As shares of a cell's height.
const KERNEL_MARK: f64 = 0.2;
const OUTSIDE_MARK: f64 = 0.16;
const SAMPLE_RADIUS: f64 = 3.0;

impl Look {
    /// That of a cell that fills `frame`. Its lines stay inside, where no neighbour covers them.
    pub fn of_cell(self, theme: &Theme, frame: Rect) -> Appearance {
        let Self(standing, attention) = self;
        let is_small = frame.height < SMALL_CELL;
        let weight = if is_small { 1.0 } else { 2.0 };
        let (fill, text) = match (standing, attention) {
            (_, Attention::Current) => (theme.now, theme.paper),
            (Standing::Kernel, _) => (theme.result, theme.paper),
            (Standing::Drawn, _) => (theme.max.towards(theme.arc, 0.5), theme.ink),
            (_, Attention::Considered | Attention::Open) => (theme.now_tint, theme.ink),
            (Standing::Plain, Attention::Removed) => (theme.panel.towards(theme.faint, 0.6), theme.quiet),
            (Standing::Plain, _) => (theme.panel.towards(theme.faint, 0.6), theme.ink),
            (Standing::Unknown, _) => (theme.panel, theme.quiet),
        };
        let line = |margin: f64, stroke: Stroke| Layer { margin, paint: stroke.into() };
        let edge = match attention {
            Attention::Considered => Some(Stroke::new(theme.now, weight)),
            Attention::Open => Some(Stroke::new(theme.quiet, weight * 0.7).dashed()),
            Attention::None if standing == Standing::Unknown && !is_small => Some(Stroke::new(theme.faint, 1.0)),
            _ => None,
        };
        let mut layers = vec![Layer { margin: 0.0, paint: fill.into() }];
        if (standing, attention) == (Standing::Kernel, Attention::Considered) {
            // Two dark colours side by side would hide the outline.
            layers.push(line(-weight, Stroke::new(theme.paper, 1.8 * weight)));
        }
        layers.extend(edge.map(|stroke| line(-weight / 2.0, stroke)));
        if attention == Attention::Current {
            // It is drawn last, so its ring may lie over its neighbours.
            let ring = if standing == Standing::Kernel { theme.result } else { theme.now };
            layers.extend([line(1.0, Stroke::new(theme.paper, 2.0)), line(3.0, Stroke::new(ring, 2.5))]);
        }
        Appearance { halo: None, layers, text, pieces: text }
    }

    /// In a cell without text: a disc for the kernel, a dash outside it, two for a draw, and nothing while that is unknown.
    pub fn mark_cell(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) {
        let (colour, centre) = (self.of_cell(theme, frame).text, frame.centre());
        let dashes: &[f64] = match self.0 {
            Standing::Kernel => return canvas.disc(centre, (frame.height * KERNEL_MARK).min(7.0), colour),
            Standing::Plain if frame.height >= SMALL_CELL => &[0.0],
            Standing::Drawn => &[-0.7, 0.7],
            Standing::Plain | Standing::Unknown => &[],
        };
        let colour = if colour == theme.ink && self.0 == Standing::Plain { theme.arc } else { colour };
        let reach = (frame.height * OUTSIDE_MARK).clamp(2.0, 5.0);
        for &offset in dashes {
            canvas.rounded(
                Rect::around(centre + point(0.0, offset * reach), 2.0 * reach, (reach / 2.0).min(2.0)),
                0.0,
                Paint::from(colour),
            );
        }
    }

    /// A cell with its mark, as in a legend.
    pub fn draw_cell(self, canvas: &mut Canvas, theme: &Theme, frame: Rect) {
        let outline = RoundedRect { frame, radius: SAMPLE_RADIUS };
        self.of_cell(theme, frame).layers.iter().for_each(|layer| layer.draw(canvas, outline));
        self.mark_cell(canvas, theme, frame);
    }
}
