//! A line with every arc, in one row or several. An arc is never broken: a row repeats, in grey, the names that its
//! arcs reach in the next.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::arches::{self, Arch, LEAST_RISE};
use crate::graph::{Digraph, Id};
use crate::layout::sizes::Sizes;
use crate::layout::{Edge, Guide, LARGEST_FONT, Plan, Router, SLIDE, Values};
use crate::scene::{Point, Rect, RoundedRect, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

/// Room at the left for the function's name.
const HEADING: f64 = 24.0;
const SHORTEST_ARROW: f64 = 16.0;
const WIDEST_PITCH: f64 = 170.0;
/// A line that a slide has room for at this size is not broken into rows.
const FAIR_FONT: f64 = 18.0;
/// A row repeats no more names than this, and a slide has room for no more rows.
const MOST_REPEATS: usize = 6;
const MOST_ROWS: usize = 12;
/// An arch would like to rise by this share of its width. On each side, every length of arch needs some more height.
const RISE: f64 = 0.24;
const RISE_STEP: f64 = 6.0;
/// Above the values, and below them if another row follows.
const CHIP_GAP: f64 = 7.0;
const ROW_GAP: f64 = 12.0;
/// The size of a repeated name's unseen outline, beside that of its vertex.
const REPEAT_SCALE: f64 = 0.72;

struct Line<'a> {
    graph: &'a Digraph,
    places: &'a [usize],
    length: usize,
    /// The distinct lengths of the arcs that skip a place, rising: those above the line, and those below.
    spans: [Vec<usize>; 2],
}

/// A line's rows at one size.
struct Rows {
    per_row: usize,
    /// With those for repeated names.
    columns: usize,
    pitch: f64,
    /// Of the longest arch above the line, and of that below.
    rises: [f64; 2],
    half: f64,
    chip: Point,
}

/// The largest that fits `area` and whose arcs can be followed. Rows hold a multiple of `period` places.
pub fn plan(graph: &Digraph, places: &[usize], period: usize, area: Rect) -> Option<Plan> {
    let line = Line::new(graph, places);
    let largest_value = graph.largest_value();
    let measure = |font| Sizes::measure(graph, font, largest_value);
    let is_short = line.rows(&measure(FAIR_FONT), line.length, SLIDE).is_some();
    let shorter = (2..=MOST_ROWS).map(|rows| line.length.div_ceil(rows).next_multiple_of(period));
    let lengths: Vec<usize> = [line.length].into_iter().chain(shorter.filter(|_| !is_short)).collect();
    wrap::sizes(LARGEST_FONT, MIN_SIZE).map(measure).find_map(|sizes| {
        let rows = lengths.iter().find_map(|&per_row| line.rows(&sizes, per_row, area))?;
        line.plan(sizes, &rows)
    })
}

impl<'a> Line<'a> {
    fn new(graph: &'a Digraph, places: &'a [usize]) -> Self {
        let mut all: Vec<usize> =
            graph.arcs().map(|(x, y)| places[x].abs_diff(places[y])).filter(|&span| span > 1).collect();
        all.sort_unstable();
        all.dedup();
        // The sides take turns, so that arches of nearly one length do not meet.
        let spans =
            [1, 0].map(|turn| (0..all.len()).filter(|at| (all.len() - at) % 2 == turn).map(|at| all[at]).collect());
        Self { graph, places, length: places.iter().max().map_or(1, |last| last + 1), spans }
    }

    /// The row of an arc, and the columns of its ends.
    fn columns(&self, (from, to): (Id, Id), per_row: usize) -> Option<(usize, usize, usize)> {
        let row = self.places[from] / per_row;
        Some((row, self.places[from] % per_row, self.places[to].checked_sub(row * per_row)?))
    }

    fn rows(&self, sizes: &Sizes, per_row: usize, area: Rect) -> Option<Rows> {
        let reach = |most: usize, arc| Some(most.max(self.columns(arc, per_row)?.2 + 1));
        let columns = self.graph.arcs().try_fold(per_row.min(self.length), reach)?;
        let (largest, count) = (sizes.largest(), self.length.div_ceil(per_row));
        let chip_font = chip_font(sizes);
        let chip =
            point(largest.x.min(64.0).max(sizes.chip.x * chip_font / sizes.value_font), (chip_font * 1.3).round());
        let chip = chip + point(0.0, if count == 1 { 8.0 } else { 0.0 });
        let least_pitch = largest.x.max(chip.x) + SHORTEST_ARROW;
        let pitch = ((area.width - HEADING) / columns as f64).min(least_pitch.max(WIDEST_PITCH)).floor();

        let side_rises = |rise: &dyn Fn(&[usize]) -> f64| {
            self.spans.each_ref().map(|spans| if spans.is_empty() { 4.0 } else { LEAST_RISE + rise(spans) })
        };
        let least = side_rises(&|spans| RISE_STEP * spans.len() as f64);
        let wanted = side_rises(&|spans| RISE * pitch * (spans[spans.len() - 1] as f64 - 0.5));
        let mut rows = Rows { per_row, columns, pitch, rises: least, half: largest.y / 2.0, chip };
        let spare = ((area.height + ROW_GAP) / count as f64 - rows.height()).floor();
        let wishes = [0, 1].map(|side| (wanted[side] - least[side]).max(0.0));
        let granted = (spare / (wishes[0] + wishes[1]).max(1.0)).min(1.0);
        rows.rises = [0, 1].map(|side| (least[side] + wishes[side] * granted).floor());
        (pitch >= least_pitch && spare >= 0.0 && columns <= per_row + MOST_REPEATS.min(per_row)).then_some(rows)
    }

    fn rise(&self, span: usize, rows: &Rows) -> f64 {
        let Some(side) = self.spans.iter().position(|spans| spans.contains(&span)) else { return 0.0 };
        let longest = self.spans[side][self.spans[side].len() - 1];
        let rise = LEAST_RISE + (rows.rises[side] - LEAST_RISE) * (span - 1) as f64 / (longest - 1) as f64;
        if side == 0 { rise } else { -rise }
    }

    fn plan(&self, sizes: Sizes, rows: &Rows) -> Option<Plan> {
        let (graph, per_row) = (self.graph, rows.per_row);
        let row_count = self.length.div_ceil(per_row);
        let at = |row: usize, column: usize| point((column as f64 + 0.5) * rows.pitch, row as f64 * rows.height());
        let centres: Vec<Point> = self.places.iter().map(|place| at(place / per_row, place % per_row)).collect();
        let outline = |x: Id, column: usize| {
            let scale = if column < per_row { 1.0 } else { REPEAT_SCALE };
            let size = sizes.vertices[x] * scale;
            let name_width = Font::Bold.width(&repeated_name(&sizes, x), sizes.font);
            let width = size.x.max(name_width + 8.0).min(sizes.vertices[x].x);
            RoundedRect { frame: Rect::around(at(0, column), width, size.y), radius: sizes.radii[x] * scale }
        };

        let (mut routes, mut guides) = (FxHashMap::default(), Vec::new());
        for row in 0..row_count {
            let own = graph.ids().filter(|&x| self.places[x] / per_row == row);
            let mut vertices: BTreeMap<usize, Id> = own.clone().map(|x| (self.places[x] % per_row, x)).collect();
            let arcs: Vec<(Id, Id)> = own.flat_map(|x| graph.successors(x).map(move |y| (x, y))).collect();
            let mut arches = Vec::new();
            for &arc in &arcs {
                let (_, from, to) = self.columns(arc, per_row)?;
                vertices.insert(to, arc.1);
                arches.push(Arch { from, to, rise: self.rise(from.abs_diff(to), rows) });
            }
            let outlines = vertices.iter().map(|(&column, &x)| (column, outline(x, column))).collect();
            let curves = arches::route(&arches, &outlines)?;
            routes.extend(arcs.into_iter().zip(curves.iter().map(|curve| curve.moved(point(0.0, at(row, 0).y)))));
            let repeat = |(&column, &x)| Guide {
                text: repeated_name(&sizes, x),
                at: at(row, column),
                edge: Edge::None,
                repeats: Some(x),
            };
            guides.extend(vertices.range(per_row..).map(repeat));
        }

        let drop = point(0.0, rows.half + rows.rises[1] + CHIP_GAP + rows.chip.y / 2.0);
        let chips = centres.iter().map(|&centre| Rect::around(centre + drop, rows.chip.x, rows.chip.y)).collect();
        let headings = (0..row_count).map(|row| at(row, 0) + drop - point(rows.chip.x / 2.0 + 18.0, 0.0)).collect();
        let (width, height) = (rows.columns as f64 * rows.pitch + HEADING, row_count as f64 * rows.height() - ROW_GAP);
        Some(Plan {
            font: sizes.font,
            boxes: sizes.boxes(&centres),
            values: Values::Row { font: chip_font(&sizes), chips, headings },
            radii: sizes.radii,
            names: sizes.names,
            guides,
            extent: rect(-HEADING, -rows.half - rows.rises[0] - 2.0, width, height),
            draws_all_arcs: true,
            cells: None,
            router: Router::Planned(routes),
        })
    }
}

impl Rows {
    /// From one row to the next.
    fn height(&self) -> f64 {
        2.0 + self.rises[0] + 2.0 * self.half + self.rises[1] + CHIP_GAP + self.chip.y + ROW_GAP
    }
}

fn chip_font(sizes: &Sizes) -> f64 {
    sizes.font.max(sizes.value_font)
}

fn repeated_name(sizes: &Sizes, x: Id) -> String {
    match &sizes.names[x][..] {
        [name] => name.clone(),
        lines => wrap::clip(&lines.join(" "), Font::Bold, sizes.font, sizes.vertices[x].x - 8.0),
    }
}
