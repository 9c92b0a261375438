//! How large vertices and their values are at a given font size.

use crate::graph::{Digraph, Id, Picture};
use crate::scene::{Point, Rect, point};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE, SMALL_PRINT};

/// In ems.
pub const NAME_WIDTH: f64 = 9.0;
pub const BOARD_MARGIN: f64 = 6.0;
/// The least side of a space to write in: 7.5 mm on paper.
pub const BLANK: f64 = 33.0;

/// The distance between the lines of a name, in ems.
pub const NAME_LEADING: f64 = 1.2;
/// A vertex with more in it than a line of text is a card. Any less high, it would have round ends.
const LEAST_CARD: f64 = 49.0;
const CARD_RADIUS: f64 = 12.0;
/// In ems: the widest name that fits a circle, and the widest for which all capsules are made equal.
const WIDEST_IN_CIRCLE: f64 = 1.45;
const WIDEST_IN_EQUAL_CAPSULES: f64 = 4.5;

/// The measures of a digraph's vertices at one font size.
pub struct Sizes {
    pub font: f64,
    pub names: Vec<Vec<String>>,
    /// Width and height, by vertex.
    pub vertices: Vec<Point>,
    /// Of the corners, by vertex.
    pub radii: Vec<f64>,
    pub value_font: f64,
    /// The size of the box round a value.
    pub chip: Point,
}

impl Sizes {
    /// `largest_value` bounds the levels and Grundy values that will be shown.
    pub fn measure(graph: &Digraph, font: f64, largest_value: usize) -> Self {
        Self::with_outlines(graph, font, largest_value, name_vertex)
    }

    /// As [`Self::measure`], with outlines close round short names, which leaves more room for arcs.
    pub fn snug(graph: &Digraph, font: f64, largest_value: usize) -> Self {
        Self::with_outlines(graph, font, largest_value, snug_name_vertex)
    }

    fn with_outlines(graph: &Digraph, font: f64, largest_value: usize, name_vertex: NameVertex) -> Self {
        let name_font = if graph.boards.is_empty() { font } else { (font * 0.8).round().max(MIN_SIZE) };
        let lines = |x| match graph.boards.get(&x) {
            Some(board) if !board.is_named() && !graph.names.contains_key(&x) => Vec::new(),
            _ => wrap::wrap(graph.name(x), Font::Bold, name_font, NAME_WIDTH * name_font),
        };
        let names: Vec<Vec<String>> = graph.ids().map(lines).collect();
        let width =
            |lines: &Vec<String>| lines.iter().map(|line| Font::Bold.width(line, name_font)).fold(0.0, f64::max);
        let widths: Vec<f64> = names.iter().map(width).collect();
        let widest = widths.iter().copied().fold(0.0, f64::max);

        let (mut vertices, mut radii) = (Vec::new(), Vec::new());
        for x in graph.ids() {
            let (board, line_count) = (graph.boards.get(&x), names[x].len());
            let name_height = line_count as f64 * name_font * NAME_LEADING;
            let mut size = match board {
                Some(board) => board_card(board, font, point(widest, name_height)),
                None => name_vertex(line_count, widths[x], widest, font),
            };
            if graph.has_blanks {
                let upper_height = if board.is_some() { size.y } else { name_height + 6.0 };
                let width = (size.x - 0.5 * font).max(widths[x] + 10.0).max(BLANK + 8.0);
                size = point(width.round(), (upper_height + BLANK).round());
            }
            let is_card = board.is_some() || graph.has_blanks || (line_count > 1 && size.y >= LEAST_CARD);
            let round_ends = size.x.min(size.y) / 2.0;
            radii.push(if is_card { round_ends.min(CARD_RADIUS) } else { round_ends });
            vertices.push(size);
        }
        let value_font = (font * 0.82).round().max(font.min(SMALL_PRINT));
        let chip_height = (value_font * 1.3).round();
        let chip_width = Font::Bold.width(&largest_value.to_string(), value_font) + 8.0;
        let chip = point(chip_width.max(chip_height), chip_height);
        Self { font: name_font, names, vertices, radii, value_font, chip }
    }

    /// The greatest width and the greatest height.
    pub fn largest(&self) -> Point {
        self.vertices.iter().fold(Point::default(), |most, size| point(most.x.max(size.x), most.y.max(size.y)))
    }

    /// The frame of each vertex, when they stand at `centres`.
    pub fn boxes(&self, centres: &[Point]) -> Vec<Rect> {
        centres.iter().zip(&self.vertices).map(|(&centre, size)| Rect::around(centre, size.x, size.y)).collect()
    }

    /// A badge on the corner of vertex `x`, whose frame is `vertex`, that lies towards `corner`, whose coordinates are ±1.
    pub fn badge(&self, x: Id, vertex: Rect, corner: Point) -> Rect {
        let inset = self.radii[x] * 0.3;
        let reach =
            point(vertex.width / 2.0 - inset + self.chip.x * 0.42, vertex.height / 2.0 - inset + self.chip.y * 0.25);
        Rect::around(vertex.centre() + point(reach.x * corner.x, reach.y * corner.y), self.chip.x, self.chip.y)
    }
}

type NameVertex = fn(usize, f64, f64, f64) -> Point;

/// The size of a vertex that holds only a name, which is `width` wide. Short names get equal circles, and names like
/// 3,4,5 equal capsules.
fn name_vertex(line_count: usize, width: f64, widest: f64, font: f64) -> Point {
    match line_count {
        1 if widest <= WIDEST_IN_CIRCLE * font => point(diameter(font), diameter(font)),
        1 if widest <= WIDEST_IN_EQUAL_CAPSULES * font => point(widest + font, 1.9 * font),
        1 => point((width + 1.3 * font).max(2.0 * font), 2.0 * font),
        count => point(width + 1.7 * font, (count as f64 * NAME_LEADING + 0.9) * font),
    }
}

/// As [`name_vertex`], but no larger than its name needs.
fn snug_name_vertex(line_count: usize, width: f64, widest: f64, font: f64) -> Point {
    match line_count {
        1 if widest <= WIDEST_IN_CIRCLE * font => point(1.0, 1.0) * (1.92 * font).round(),
        1 if widest <= WIDEST_IN_EQUAL_CAPSULES * font => point((widest + 0.8 * font).round(), (1.7 * font).round()),
        1 => point((width + font).max(1.7 * font).round(), (1.7 * font).round()),
        _ => name_vertex(line_count, width, widest, font),
    }
}

/// The size of a card that holds `board` over a name of the size `name`.
fn board_card(board: &Picture, font: f64, name: Point) -> Point {
    let cell = (font * if board.is_named() { 0.66 } else { 0.86 }).round();
    let cells = point(board.size().0 as f64, board.size().1 as f64) * cell;
    let size = point(cells.x.max(name.x), cells.y + name.y) + point(2.0, 2.0) * BOARD_MARGIN;
    point(size.x.round(), size.y.round().max(LEAST_CARD))
}

/// Of a circle round a short name.
pub fn diameter(font: f64) -> f64 {
    (font * 2.3).round()
}
