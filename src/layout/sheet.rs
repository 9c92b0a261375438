//! Rows and columns of circles or cells with their axes, as large as an area allows.

use super::cells::{CellStyle, Cells};
use super::{Edge, Guide, LARGEST_FONT, LARGEST_GUIDE, Plan, Router, SLIDE, Values};
use crate::graph::Digraph;
use crate::scene::{Point, Rect, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

/// Circles and names give way to a plainer style before their text falls below this size.
const LEAST_CIRCLE_FONT: f64 = 22.0;
const LEAST_NAMED_FONT: f64 = 18.0;
/// Of the axes of a table whose cells hold no text.
const SPARSE_FONT: f64 = 18.0;
const LEAST_MARK: f64 = 7.0;
const LARGEST_PITCH: f64 = 110.0;
const HIGHEST_ROW: f64 = 60.0;
const LARGEST_CIRCLE: f64 = 58.0;
/// Between an axis and its labels, and between two grids.
const LABEL_GAP: f64 = 7.0;
const TILE_GAP: f64 = 14.0;
/// Labels that do not all fit are thinned to one in this many.
const STRIDES: [usize; 8] = [1, 2, 5, 10, 20, 50, 100, 1000];

/// Which vertex stands where, and what the axes say.
pub struct Sheet {
    /// The grid, column and row of each vertex but the one added for misère play.
    pub places: Vec<Option<[usize; 3]>>,
    /// The heading of each grid, which may be empty.
    pub tiles: Vec<String>,
    pub columns: Vec<String>,
    pub rows: Vec<String>,
    /// The names of the axes across and up. Without them the rows run downwards, as text does.
    pub axis_names: Option<[&'static str; 2]>,
}

impl Sheet {
    fn has_headings(&self) -> bool {
        self.tiles.iter().any(|heading| !heading.is_empty())
    }
}

/// A sheet at one size.
#[derive(Clone, Copy)]
struct Setting<'a> {
    sheet: &'a Sheet,
    style: CellStyle,
    font: f64,
    /// Grids side by side.
    across: usize,
    pitch: Point,
    /// The room for labels before the cells of a grid, and after them.
    before: Point,
    after: Point,
    /// At the left of all, for the added vertex and its name.
    has_added: bool,
    /// How many times its least size a cell is.
    roominess: f64,
}

/// The widths of what the cells hold, in ems.
struct Contents {
    name: f64,
    value: f64,
}

/// The best of `sheets`, in the first of `styles` that a slide has room for. A small area does not get a plainer style than
/// a slide would: it gets a plan that is too large.
pub fn plan(graph: &Digraph, sheets: &[Sheet], styles: &[CellStyle], area: Rect) -> Plan {
    let widest_name = graph.ids().map(|x| Font::Bold.width(&wrap::one_line(graph.name(x)), 1.0)).fold(0.0, f64::max);
    let contents = Contents { name: widest_name, value: Font::Bold.width(&graph.largest_value().to_string(), 1.0) };
    let best = |style, least_font, area| {
        wrap::sizes(LARGEST_FONT, least_font).find_map(|font| {
            let settings = sheets.iter().flat_map(|sheet| Setting::all(graph, sheet, style, font, &contents, area));
            settings.filter(|setting| setting.roominess >= 1.0).max_by(|a, b| a.roominess.total_cmp(&b.roominess))
        })
    };
    let fitted = styles.iter().find_map(|&style| {
        let least_font = match style {
            CellStyle::Circle => LEAST_CIRCLE_FONT,
            CellStyle::Named if styles.len() > 1 => LEAST_NAMED_FONT,
            _ => MIN_SIZE,
        };
        let on_slide = best(style, least_font, SLIDE);
        best(style, if on_slide.is_some() { MIN_SIZE } else { least_font }, area).or(on_slide)
    });
    let setting = fitted.unwrap_or_else(|| {
        let style = if styles.contains(&CellStyle::Valued) { CellStyle::Valued } else { CellStyle::Named };
        let settings = sheets.iter().flat_map(|sheet| Setting::all(graph, sheet, style, MIN_SIZE, &contents, SLIDE));
        settings.max_by(|a, b| a.roominess.total_cmp(&b.roominess)).expect("there is a sheet, and it has a grid")
    });
    setting.plan(graph, &contents)
}

impl Contents {
    /// The least and the greatest pitch of cells whose text has the size `font`.
    fn pitches(&self, style: CellStyle, font: f64) -> (Point, Point) {
        let least = match style {
            CellStyle::Circle => point(1.0, 1.0) * (self.diameter(font) + 10.0),
            CellStyle::Named => point((self.name + self.value + 0.9) * font + 4.0, 1.25 * font + 4.0),
            CellStyle::Valued => point((self.value + 0.2).max(1.2) * font + 3.0, 1.1 * font + 2.0),
            CellStyle::Marked => point(LEAST_MARK, LEAST_MARK),
        };
        let most = match style {
            CellStyle::Circle => point(LARGEST_PITCH, LARGEST_PITCH),
            _ => point(least.x.max(HIGHEST_ROW) * 1.3, HIGHEST_ROW),
        };
        (least, most)
    }

    fn diameter(&self, font: f64) -> f64 {
        (1.9 * font).max(self.value * font + 10.0).ceil()
    }
}

fn widest(labels: &[String], font: f64) -> f64 {
    labels.iter().map(|label| Font::Bold.width(label, font)).fold(0.0, f64::max)
}

impl<'a> Setting<'a> {
    /// One for each way to set the grids side by side. Cells that have too little room keep their least size.
    fn all(
        graph: &Digraph,
        sheet: &'a Sheet,
        style: CellStyle,
        font: f64,
        contents: &Contents,
        area: Rect,
    ) -> impl Iterator<Item = Self> + use<'a> {
        let font = if style == CellStyle::Marked { SPARSE_FONT } else { font };
        let label_font = font.min(LARGEST_GUIDE);
        let (line, left) = (label_font * 1.2 + 2.0, widest(&sheet.rows, label_font) + LABEL_GAP);
        let overhang = widest(&sheet.columns, label_font) / 2.0;
        let (before, after) = match sheet.axis_names {
            _ if style == CellStyle::Named => (Point::default(), Point::default()),
            None => (point(left, line), point(overhang, 0.0)),
            Some(_) if sheet.has_headings() => (point(left, line), point(label_font + overhang, line)),
            Some(_) => (point(left + label_font + LABEL_GAP, label_font / 3.0), point(label_font + overhang, line)),
        };
        let (mut least, most) = contents.pitches(style, font);
        if style == CellStyle::Circle {
            least = point(1.0, 1.0) * least.x.max(2.0 * overhang + LABEL_GAP);
        }
        let has_added = graph.added.is_some();
        (1..=sheet.tiles.len()).map(move |across| {
            let mut setting =
                Self { sheet, style, font, across, pitch: Point::default(), before, after, has_added, roominess: 0.0 };
            let bare = setting.extent();
            let columns = across * sheet.columns.len() + usize::from(has_added);
            let room = point(
                ((area.width - bare.width) / columns as f64).floor(),
                ((area.height - bare.height) / (setting.down() * sheet.rows.len()) as f64).floor(),
            );
            setting.roominess = (room.x / least.x).min(room.y / least.y);
            let height = room.y.min(room.x).min(most.y).max(least.y);
            let width = match style {
                CellStyle::Circle => height,
                CellStyle::Named => room.x.min(most.x),
                _ => room.x.min((1.5 * height).max(1.25 * least.x).max(2.0 * overhang + LABEL_GAP)),
            };
            Self { pitch: point(width.max(least.x), height), ..setting }
        })
    }

    /// Grids one above the other.
    fn down(&self) -> usize {
        self.sheet.tiles.len().div_ceil(self.across)
    }

    /// From one grid to the next.
    fn tile(&self) -> Point {
        let (columns, rows) = (self.sheet.columns.len() as f64, self.sheet.rows.len() as f64);
        point(columns * self.pitch.x + TILE_GAP, rows * self.pitch.y + TILE_GAP) + self.before + self.after
    }

    /// The room of the added vertex and its name.
    fn margin(&self) -> f64 {
        if self.has_added { self.font + self.pitch.x + 2.0 * TILE_GAP } else { 0.0 }
    }

    fn extent(&self) -> Rect {
        let tile = self.tile();
        rect(0.0, 0.0, self.margin() + tile.x * self.across as f64 - TILE_GAP, tile.y * self.down() as f64 - TILE_GAP)
    }

    /// The cells of one grid together.
    fn frame(&self, tile: usize) -> Rect {
        let (size, column, row) = (self.tile(), (tile % self.across) as f64, (tile / self.across) as f64);
        let corner = point(self.margin() + column * size.x, row * size.y) + self.before;
        let (columns, rows) = (self.sheet.columns.len() as f64, self.sheet.rows.len() as f64);
        rect(corner.x, corner.y, columns * self.pitch.x, rows * self.pitch.y)
    }

    fn centre(&self, [tile, column, row]: [usize; 3]) -> Point {
        let row = if self.sheet.axis_names.is_some() { self.sheet.rows.len() - 1 - row } else { row };
        self.frame(tile).corner() + point((column as f64 + 0.5) * self.pitch.x, (row as f64 + 0.5) * self.pitch.y)
    }

    fn plan(&self, graph: &Digraph, contents: &Contents) -> Plan {
        let Self { sheet, style, font, pitch, .. } = *self;
        // The added vertex stands level with a position that leads to it.
        let ending = graph.added.and_then(|added| graph.predecessors(added).filter_map(|x| sheet.places[x]).min());
        let added_at = point(font + LABEL_GAP + pitch.x / 2.0, self.centre(ending.unwrap_or_default()).y);
        let centres = sheet.places.iter().map(|place| place.map_or(added_at, |place| self.centre(place)));
        let gap = (pitch.y / 12.0).floor().clamp(1.0, 5.0);
        let diameter = (pitch.x * 0.64).round().min(LARGEST_CIRCLE).max(contents.diameter(font));
        let (size, radius) = match style {
            CellStyle::Circle => (point(diameter, diameter), diameter / 2.0),
            _ => (pitch - point(gap, gap), gap * 1.5),
        };
        let shows_names = match style {
            CellStyle::Circle => contents.name * (0.8 * font).round() <= diameter - 6.0,
            CellStyle::Named => true,
            CellStyle::Valued => sheet.axis_names.is_none() && contents.name * font <= size.x - 4.0,
            CellStyle::Marked => false,
        };
        let mut guides = if style == CellStyle::Named { Vec::new() } else { self.guides() };
        if let Some(added) = graph.added.filter(|_| style != CellStyle::Named) {
            guides.push(Guide {
                text: graph.name(added).into(),
                at: point(font / 2.0, added_at.y),
                edge: Edge::None,
                repeats: None,
            });
        }
        let apart = (sheet.columns.len() + sheet.rows.len() + 2) as i64;
        let places = sheet.places.iter().map(|place| {
            let [tile, column, row] = place.map_or([-1, 0, 0], |place| place.map(|index| index as i64));
            (column + 3 * apart * tile, row + apart * tile)
        });
        let name_share = (contents.name + 0.4) / (contents.name + contents.value + 0.9);
        let name = |x| if shows_names { vec![wrap::one_line(graph.name(x))] } else { Vec::new() };
        Plan {
            font,
            boxes: centres.map(|centre| Rect::around(centre, size.x, size.y)).collect(),
            radii: vec![radius; graph.len()],
            names: graph.ids().map(name).collect(),
            values: Values::Inside,
            guides,
            extent: self.extent(),
            draws_all_arcs: false,
            cells: Some(Cells { style, places: places.collect(), name_share, pitch }),
            router: Router::OnDemand(Box::new(|plan, from, to| {
                plan.cells.iter().flat_map(|cells| cells.ways(plan, from, to)).take(1).collect()
            })),
        }
    }

    fn guides(&self) -> Vec<Guide> {
        let (sheet, font) = (self.sheet, self.font.min(LARGEST_GUIDE));
        let stride = |room: f64, pitch: f64| {
            STRIDES.into_iter().find(|&stride| stride as f64 * pitch >= room).unwrap_or(usize::MAX)
        };
        let column_stride = stride(widest(&sheet.columns, font) + LABEL_GAP, self.pitch.x);
        let row_stride = stride(font * 1.1, self.pitch.y);
        let (drop, row_width) = (font * 0.6 + 2.0, widest(&sheet.rows, font));
        let mut guides = Vec::new();
        for (tile, heading) in sheet.tiles.iter().enumerate() {
            let frame = self.frame(tile);
            let mut add = |text: &str, at, edge| guides.push(Guide { text: text.into(), at, edge, repeats: None });
            let baseline = if sheet.axis_names.is_some() { frame.bottom() + drop } else { frame.y - drop };
            for (column, label) in sheet.columns.iter().enumerate().step_by(column_stride) {
                add(label, point(self.centre([tile, column, 0]).x, baseline), Edge::Bottom);
            }
            for (row, label) in sheet.rows.iter().enumerate().step_by(row_stride) {
                let x = frame.x - LABEL_GAP - Font::Bold.width(label, font) / 2.0;
                add(label, point(x, self.centre([tile, 0, row]).y), Edge::Left);
            }
            let Some([across, up]) = sheet.axis_names else { continue };
            add(across, point(frame.right() + self.after.x - font / 2.0, baseline), Edge::Bottom);
            if sheet.has_headings() {
                add(up, point(frame.x - LABEL_GAP - font * 0.3, frame.y - drop), Edge::None);
                add(heading, point(frame.centre().x, frame.y - drop), Edge::None);
            } else {
                let top = self.centre([tile, 0, sheet.rows.len() - 1]).y;
                add(up, point(frame.x - row_width - 2.0 * LABEL_GAP - font / 2.0, top), Edge::None);
            }
        }
        guides
    }
}
