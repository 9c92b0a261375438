//! How large vertices and their values are at a given font size.

use crate::graph::Digraph;
use crate::scene::{Point, Rect, point};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

/// In ems.
pub const NAME_WIDTH: f64 = 9.0;
pub const BOARD_MARGIN: f64 = 6.0;
/// The least side of a space to write in: 7.5 mm on paper.
pub const BLANK: f64 = 33.0;

pub struct Sizes {
    pub font: f64,
    pub names: Vec<Vec<String>>,
    /// Width and height, by vertex.
    pub vertices: Vec<Point>,
    pub value_font: f64,
    pub chip: Point,
}

impl Sizes {
    /// `largest_value` bounds the levels and Grundy values that will be shown.
    pub fn measure(graph: &Digraph, font: f64, largest_value: usize) -> Self {
        let name_font = if graph.boards.is_empty() { font } else { (font * 0.8).round().max(MIN_SIZE) };
        let lines = |x| match graph.boards.get(&x) {
            Some(board) if !board.is_named() && !graph.names.contains_key(&x) => Vec::new(),
            _ => wrap::wrap(graph.name(x), Font::Bold, name_font, NAME_WIDTH * name_font),
        };
        let names: Vec<Vec<String>> = graph.ids().map(lines).collect();
        let widths: Vec<f64> = names
            .iter()
            .map(|lines| lines.iter().map(|line| Font::Bold.width(line, name_font)).fold(0.0, f64::max))
            .collect();
        let widest = widths.iter().copied().fold(0.0, f64::max);
        let size = |(lines, &width): (&Vec<String>, &f64)| match lines.len() {
            // Short names get equal circles, and names like 3,4,5 equal capsules.
            1 if widest <= 1.45 * font => point(diameter(font), diameter(font)),
            1 if widest <= 4.5 * font => point(widest + font, 1.9 * font),
            1 => point((width + 1.3 * font).max(2.0 * font), 2.0 * font),
            count => point(width + 1.7 * font, (count as f64 * 1.2 + 0.9) * font),
        };
        let mut vertices: Vec<Point> = names.iter().zip(&widths).map(size).collect();
        for (&x, board) in &graph.boards {
            let cells = point(board.size().0 as f64, board.size().1 as f64)
                * (font * if board.is_named() { 0.66 } else { 0.86 }).round();
            let height = (cells.y + names[x].len() as f64 * name_font * 1.2 + 2.0 * BOARD_MARGIN).round();
            // The half keeps a card from being square, which is drawn as a circle.
            vertices[x] = point((cells.x.max(widest) + 2.0 * BOARD_MARGIN).round() + 0.5, height.max(Rect::LEAST_CARD));
        }
        for (x, size) in vertices.iter_mut().enumerate().filter(|_| graph.has_blanks) {
            let name_height =
                if graph.boards.contains_key(&x) { size.y } else { names[x].len() as f64 * name_font * 1.2 + 6.0 };
            *size = point(
                (size.x - 0.5 * font).max(widths[x] + 10.0).max(BLANK + 8.0).round() + 0.5,
                (name_height + BLANK).round(),
            );
        }
        let value_font = (font * 0.82).round().max(MIN_SIZE);
        let chip_height = (value_font * 1.4).round();
        let chip_width = Font::Bold.width(&largest_value.to_string(), value_font) + 8.0;
        Self { font: name_font, names, vertices, value_font, chip: point(chip_width.max(chip_height), chip_height) }
    }

    pub fn largest(&self) -> Point {
        self.vertices.iter().fold(Point::default(), |most, size| point(most.x.max(size.x), most.y.max(size.y)))
    }

    pub fn boxes(&self, centres: &[Point]) -> Vec<Rect> {
        centres.iter().zip(&self.vertices).map(|(&centre, size)| Rect::around(centre, size.x, size.y)).collect()
    }

    /// A badge on the corner of `vertex` that lies towards `corner`, whose coordinates are ±1.
    pub fn badge(&self, vertex: Rect, corner: Point) -> Rect {
        let inset = vertex.rounding() * 0.3;
        let reach =
            point(vertex.width / 2.0 - inset + self.chip.x * 0.42, vertex.height / 2.0 - inset + self.chip.y * 0.25);
        Rect::around(vertex.centre() + point(reach.x * corner.x, reach.y * corner.y), self.chip.x, self.chip.y)
    }
}

pub fn diameter(font: f64) -> f64 {
    (font * 2.3).round()
}
