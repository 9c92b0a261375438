//! Line charts of counts, drawn by plotters in the style of the slides.

mod backend;
mod estimates;
mod sequence;

pub use estimates::{Estimates, EstimatesChart};
pub use sequence::SequenceChart;

use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::{
    Cartesian2d, ChartBuilder, ChartContext, Circle, Color, Cross, DashedLineSeries, DrawingArea, IntoDrawingArea,
    IntoFont, LineSeries, RGBColor, Rectangle, TriangleMarker,
};

use self::backend::SceneBackend;
use super::Theme;
use crate::error::{Error, Result};
use crate::scene::{Canvas, Colour, Rect, TextStyle, point};
use crate::text::font::Font;

/// Series often coincide, so each has a mark that shows round or inside the others.
#[derive(Debug, Clone, Copy)]
pub enum Mark {
    Square,
    Cross,
    Triangle,
    Dot,
    /// A ring, on a dashed line.
    Ring,
}

pub struct Series<'a> {
    pub counts: &'a [usize],
    pub colour: Colour,
    pub mark: Mark,
}

pub struct Chart<'a> {
    pub x_title: String,
    pub y_title: String,
    pub xs: &'a [usize],
    pub series: &'a [Series<'a>],
}

fn rgb(colour: Colour) -> RGBColor {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    RGBColor(red, green, blue)
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot draw the chart: {cause}"))
}

fn draw_axes<'a>(
    chart: &mut ChartContext<'a, SceneBackend<'a>, Cartesian2d<Axis, Axis>>,
    theme: &Theme,
    x_title: &str,
    y_label: &dyn Fn(&f64) -> String,
) -> Result<()> {
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .bold_line_style(rgb(theme.faint))
        .axis_style(rgb(theme.arc).stroke_width(2))
        .label_style(("sans-serif", 18).into_font().color(&rgb(theme.quiet)))
        .x_desc(x_title)
        .x_label_formatter(&f64::to_string)
        .y_label_formatter(y_label)
        .draw()
        .map_err(failed)
}

impl Chart<'_> {
    fn largest(&self) -> usize {
        self.series.iter().flat_map(|series| series.counts).copied().max().unwrap_or(1)
    }

    pub fn is_logarithmic(&self) -> bool {
        self.largest() > 100
    }

    pub fn draw(&self, canvas: &mut Canvas, theme: &Theme, area: Rect) -> Result<()> {
        canvas.text(&self.y_title, point(area.x, area.y + 12.0), TextStyle::new(Font::Bold, 18.0, theme.quiet));
        let (logarithmic, largest) = (self.is_logarithmic(), self.largest());
        let height = |count: usize| if logarithmic { (count as f64).log10() } else { count as f64 };
        let step = [1, 2, 5, 10, 20].into_iter().find(|step| largest <= 8 * step).unwrap_or(20);
        let ticks: Vec<f64> = match logarithmic {
            true => (0..=largest.ilog10()).map(f64::from).collect(),
            false => (0..=largest).step_by(step).map(height).collect(),
        };
        let xs: Vec<f64> = self.xs.iter().map(|&x| x as f64).collect();
        let (first, last) = (xs.first().copied().unwrap_or(0.0), xs.last().copied().unwrap_or(1.0));
        let slack = ((last - first) * 0.05).max(0.2);

        let root = SceneBackend { canvas, area: area.below(30.0) }.into_drawing_area();
        let mut chart = ChartBuilder::on(&root)
            .x_label_area_size(56)
            .y_label_area_size(64)
            .build_cartesian_2d(
                Axis::new(first - slack..last + slack, xs.clone()),
                Axis::new(0.0..height(largest) * 1.07, ticks),
            )
            .map_err(failed)?;
        let y_label = |&y: &f64| if logarithmic { 10_u64.pow(y as u32).to_string() } else { y.to_string() };
        draw_axes(&mut chart, theme, &self.x_title, &y_label)?;
        let points = |series: &Series| -> Vec<(f64, f64)> {
            xs.iter().zip(series.counts).map(|(&x, &count)| (x, height(count))).collect()
        };
        for series in self.series {
            let pen = rgb(series.colour).stroke_width(3);
            match series.mark {
                Mark::Ring => chart.draw_series(DashedLineSeries::new(points(series), 7, 9, pen.stroke_width(2))),
                _ => chart.draw_series(LineSeries::new(points(series), pen)),
            }
            .map_err(failed)?;
        }
        for series in self.series {
            points(series).iter().try_for_each(|at| series.mark(&root, chart.backend_coord(at)))?;
        }
        Ok(())
    }
}

impl Series<'_> {
    /// The series' mark alone, for a legend.
    pub fn draw_key(&self, canvas: &mut Canvas, centre: crate::scene::Point) -> Result<()> {
        self.mark(&SceneBackend { canvas, area: Rect::around(centre, 40.0, 40.0) }.into_drawing_area(), (20, 20))
    }

    fn mark(&self, root: &DrawingArea<SceneBackend, plotters::coord::Shift>, at: (i32, i32)) -> Result<()> {
        let (colour, (x, y)) = (rgb(self.colour), at);
        match self.mark {
            Mark::Square => root.draw(&Rectangle::new([(x - 9, y - 9), (x + 9, y + 9)], colour.stroke_width(2))),
            Mark::Cross => root.draw(&Cross::new(at, 6, colour.stroke_width(3))),
            Mark::Triangle => root.draw(&TriangleMarker::new(at, 9, colour.filled())),
            Mark::Dot => root.draw(&Circle::new(at, 5, colour.filled())),
            Mark::Ring => root.draw(&Circle::new(at, 11, colour.stroke_width(2))),
        }
        .map_err(failed)
    }
}

/// A linear axis with ticks where they are asked for.
struct Axis {
    range: std::ops::Range<f64>,
    ticks: Vec<f64>,
}

impl Axis {
    fn new(range: std::ops::Range<f64>, ticks: Vec<f64>) -> Self {
        Self { range, ticks }
    }
}

impl Ranged for Axis {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, pixels: (i32, i32)) -> i32 {
        RangedCoordf64::from(self.range()).map(value, pixels)
    }

    fn key_points<H: KeyPointHint>(&self, hint: H) -> Vec<f64> {
        if hint.weight().allow_light_points() { Vec::new() } else { self.ticks.clone() }
    }

    fn range(&self) -> std::ops::Range<f64> {
        self.range.clone()
    }
}
