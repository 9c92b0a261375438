//! A Grundy sequence as a stem chart, with its period marked.

use std::ops::Range;

use plotters::prelude::{ChartBuilder, Circle, Color, IntoDrawingArea, PathElement, Rectangle};

use super::backend::SceneBackend;
use super::{Axis, draw_axes, failed, rgb};
use crate::compose::Theme;
use crate::error::Result;
use crate::scene::{Canvas, Curve, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;

pub struct SequenceChart {
    pub values: Vec<u32>,
    /// The first whole period.
    pub period: Option<Range<usize>>,
    pub period_label: String,
    /// The game's own heap.
    pub marked: Option<usize>,
    pub x_title: String,
}

/// Multiples of 1, 2 or 5 times a power of ten, no more than `most` of them after 0.
pub(super) fn ticks(last: usize, most: usize) -> Vec<f64> {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let step = steps.find(|step| last <= most * step).unwrap_or(last);
    (0..=last).step_by(step).map(|tick| tick as f64).collect()
}

impl SequenceChart {
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, area: Rect) -> Result<()> {
        let plot = area.below(44.0);
        let ends = self.plot(canvas, theme, plot)?;
        let style = TextStyle::new(Font::Bold, 18.0, theme.quiet);
        canvas.text("g(n)", point(area.x + 14.0, plot.y - 14.0), style);
        if let Some([left, right]) = ends.map(|ends| ends.map(|x| plot.x + f64::from(x))) {
            let brace =
                [(left, 0.0), (left, -8.0), (right, -8.0), (right, 0.0)].map(|(x, y)| point(x, plot.y + y - 2.0));
            canvas.path(Curve::polyline(&brace), Stroke::new(theme.result, 2.0));
            let style = TextStyle { colour: theme.result, ..style }.centred();
            let half = style.width(&self.period_label) / 2.0;
            let x = ((left + right) / 2.0).clamp(area.x + 64.0 + half, area.right() - half);
            canvas.text(&self.period_label, point(x, plot.y - 26.0), style);
        }
        Ok(())
    }

    /// Returns where the first period begins and ends, in pixels.
    fn plot(&self, canvas: &mut Canvas, theme: &Theme, area: Rect) -> Result<Option<[i32; 2]>> {
        let (last, highest) = (self.values.len() - 1, self.values.iter().copied().max().unwrap_or(0).max(1) as usize);
        let (bottom, top) = (-0.05 * highest as f64, 1.06 * highest as f64);
        let root = SceneBackend { canvas, area }.into_drawing_area();
        let mut chart = ChartBuilder::on(&root)
            .x_label_area_size(56)
            .y_label_area_size(56)
            .margin_right(16)
            .build_cartesian_2d(
                Axis::new(-0.6..last as f64 + 0.6, ticks(last, if last > 30 { 15 } else { 30 })),
                Axis::new(bottom..top, ticks(highest, 9)),
            )
            .map_err(failed)?;
        let edges = self.period.iter().flat_map(|period| {
            (period.start..=last).step_by(2 * period.len()).map(|start| (start, start + period.len()))
        });
        let band = |(start, end): (usize, usize)| {
            Rectangle::new(
                [(start as f64 - 0.5, bottom), (end.min(last + 1) as f64 - 0.5, top)],
                rgb(theme.result_tint).filled(),
            )
        };
        chart.draw_series(edges.take(40).map(band)).map_err(failed)?;
        draw_axes(&mut chart, theme, &self.x_title, &f64::to_string)?;
        let points = || self.values.iter().enumerate().map(|(n, &value)| (n as f64, f64::from(value)));
        let stems = points()
            .filter(|&(_, y)| y > 0.0 && last < 300)
            .map(|(x, y)| PathElement::new([(x, 0.0), (x, y)], rgb(theme.arc)));
        chart.draw_series(stems).map_err(failed)?;
        let radius = (440 / (last + 1)).clamp(2, 8) as u32;
        let dot = |(x, y): (f64, f64)| {
            Circle::new((x, y), radius, rgb(if y == 0.0 { theme.result } else { theme.ink }).filled())
        };
        chart.draw_series(points().map(dot)).map_err(failed)?;
        let ring = self
            .marked
            .and_then(|n| points().nth(n))
            .map(|at| Circle::new(at, radius + 6, rgb(theme.now).stroke_width(3)));
        chart.draw_series(ring).map_err(failed)?;
        Ok(self
            .period
            .as_ref()
            .map(|period| [period.start, period.end].map(|n| chart.backend_coord(&(n as f64 - 0.5, 0.0)).0)))
    }
}
