//! Estimates that settle as the samples grow, beside their true values.

use plotters::prelude::{ChartBuilder, Color, DashedLineSeries, IntoDrawingArea, LineSeries};

use super::backend::SceneBackend;
use super::sequence::ticks;
use super::{Axis, draw_axes, failed, rgb};
use crate::compose::Theme;
use crate::error::Result;
use crate::scene::{Canvas, Colour, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;

const LINE_WIDTH: u32 = 3;

/// One estimate, by the number of samples.
pub struct Estimates {
    pub points: Vec<(f64, f64)>,
    pub truth: Option<f64>,
    pub colour: Colour,
}

pub struct EstimatesChart<'a> {
    pub x_title: String,
    pub y_title: String,
    pub curves: &'a [Estimates],
}

impl Estimates {
    /// For its key.
    pub fn stroke(&self) -> Stroke {
        Stroke::new(self.colour, LINE_WIDTH.into())
    }
}

impl EstimatesChart<'_> {
    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, area: Rect) -> Result<()> {
        canvas.text(&self.y_title, point(area.x, area.y + 12.0), TextStyle::new(Font::Bold, 18.0, theme.quiet));
        let points = || self.curves.iter().flat_map(|curve| &curve.points);
        let heights = points().map(|&(_, y)| y).chain(self.curves.iter().filter_map(|curve| curve.truth));
        let (low, high) = heights.fold((0.0_f64, 1.0_f64), |(low, high), y| (low.min(y.floor()), high.max(y.ceil())));
        let last = points().map(|&(x, _)| x).fold(1.0, f64::max);
        let y_ticks = match (high - low) as usize {
            1 => vec![0.0, 0.25, 0.5, 0.75, 1.0],
            span => ticks(span, 8).into_iter().map(|tick| low + tick).collect(),
        };
        let slack = (high - low) * 0.04;
        let root = SceneBackend { canvas, area: area.below(30.0) }.into_drawing_area();
        let mut chart = ChartBuilder::on(&root)
            .x_label_area_size(56)
            .y_label_area_size(64)
            .margin_right(36)
            .build_cartesian_2d(
                Axis::new(0.0..last, ticks(last as usize, 6)),
                Axis::new(low - slack..high + slack, y_ticks),
            )
            .map_err(failed)?;
        draw_axes(&mut chart, theme, &self.x_title, &|y| y.to_string().replace('-', "−"))?;
        // True values often coincide, so each has dashes of its own length. The most visited move is drawn last.
        for (curve, dash) in self.curves.iter().rev().zip([28, 18, 11, 6]) {
            let pen = rgb(curve.colour).stroke_width(LINE_WIDTH);
            if let Some(truth) = curve.truth {
                chart
                    .draw_series(DashedLineSeries::new(
                        [(0.0, truth), (last, truth)],
                        dash,
                        40 - dash,
                        pen.stroke_width(2),
                    ))
                    .map_err(failed)?;
            }
            chart.draw_series(LineSeries::new(curve.points.iter().copied(), pen)).map_err(failed)?;
        }
        Ok(())
    }
}
