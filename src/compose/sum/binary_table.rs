//! Grundy values in binary, one above the other, with their sum and the value that makes it 0.

use crate::compose::motion::Flow;
use crate::compose::slide::Stage;
use crate::scene::{Annotation, Canvas, Colour, Rect, Stroke, TextStyle, point, rect};
use crate::text::Phrase;
use crate::text::bidi;
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE, SMALL_PRINT};
use crate::trace::{BinaryRow, BinaryTable};

/// The size of the table's parts.
struct Grid {
    frame: Rect,
    row: f64,
    cell: f64,
    names: f64,
    /// The column of decimal values.
    values: f64,
    font: f64,
}

impl Grid {
    fn y(&self, row: usize) -> f64 {
        self.frame.y + (row as f64 + 0.5) * self.row
    }

    fn x(&self, column: u32) -> f64 {
        self.frame.x + self.names + self.values + (f64::from(column) + 0.5) * self.cell
    }
}

/// The size of its digits in `area`, if it fits there.
pub fn font(view: &BinaryTable, area: Rect) -> Option<f64> {
    // So that the choice of an area does not depend on the language.
    const NAME_EMS: f64 = 8.0;
    let grid = measure(view, NAME_EMS, area);
    (grid.row >= grid.font && grid.names >= NAME_EMS * MIN_SIZE).then_some(grid.font)
}

/// The table as far as it is filled in.
pub fn draw(canvas: &mut Canvas, stage: &Stage, view: &BinaryTable, area: Rect) {
    draw_known(canvas, stage, view, area);
}

/// The table of these `rows`, with a box for each value and each digit.
pub fn draw_blank(canvas: &mut Canvas, stage: &Stage, rows: &[BinaryRow], area: Rect) {
    const MARGIN: f64 = 5.0;
    let view = BinaryTable::new(rows.to_vec());
    let grid = draw_known(canvas, stage, &view, area);
    let value = (grid.x(0) - (grid.cell + grid.values) / 2.0 - 3.0, grid.values);
    for row in 1..=rows.len() + 1 {
        for (x, width) in (0..view.bits).map(|column| (grid.x(column), grid.cell)).chain([value]) {
            let frame = Rect::around(point(x, grid.y(row)), width, grid.row).grown(-MARGIN);
            canvas.rounded(frame, 4.0, Stroke::new(stage.theme.ink, 1.0));
        }
    }
}

/// Rows count from 1: the parts, their sum, and the new value.
fn digit_name(row: usize, column: u32) -> String {
    format!("{row},{column}")
}

/// The digits from which the step works out one in its column.
pub fn flows(view: &BinaryTable) -> Vec<Flow> {
    let sum = view.rows.len() + 1;
    let (from, to, column) = match (view.column, view.row, view.target) {
        (Some(column), None, _) if view.columns_added > column => (Vec::from_iter(1..sum), sum, column),
        (Some(column), Some(row), Some(_)) => (vec![row + 1, sum], sum + 1, column),
        _ => return Vec::new(),
    };
    from.into_iter().map(|row| Flow::of_value(&digit_name(row, column), &digit_name(to, column))).collect()
}

fn draw_known(canvas: &mut Canvas, stage: &Stage, view: &BinaryTable, area: Rect) -> Grid {
    let (theme, lang, count) = (&stage.theme, stage.lang, view.rows.len());
    let name = |(index, BinaryRow { title, position, .. }): (usize, &BinaryRow)| match title {
        Some(title) => format!("{}. {} {position}", index + 1, bidi::isolated(title)),
        None => lang.say(&Phrase::new("table-pile").with("number", index + 1).with("size", position.as_str())),
    };
    let names: Vec<String> = view.rows.iter().enumerate().map(name).collect();
    let words = [lang.word("table-sum"), lang.word("table-target")];
    let name_ems = names.iter().chain(&words).map(|name| Font::Sans.width(name, 0.8)).fold(0.0, f64::max);
    let grid = measure(view, name_ems.min(14.0), area);
    let least = grid.font.min(SMALL_PRINT);

    if let Some(row) = view.row {
        canvas.rounded(
            rect(grid.frame.x, grid.y(row + 1) - grid.row / 2.0, grid.frame.width, grid.row),
            8.0,
            theme.result_tint,
        );
    }
    if let Some(column) = view.column {
        let height = (count + 2 + usize::from(view.target.is_some())) as f64 * grid.row;
        canvas.rounded(rect(grid.x(column) - grid.cell / 2.0, grid.frame.y, grid.cell, height), 8.0, theme.now_tint);
    }
    let small = TextStyle::new(Font::Bold, (grid.font * 0.7).round().max(least), theme.quiet);
    let value_x = grid.frame.x + grid.names + grid.values - grid.font * 0.7;
    canvas.text("g", point(value_x, grid.y(0)), small.flush_right());
    let do_weights_fit = small.width(&view.weight(0).to_string()) <= grid.cell - 3.0;
    let weighted_columns = if do_weights_fit { view.bits } else { 0 };
    for column in 0..weighted_columns {
        canvas.text(view.weight(column).to_string(), point(grid.x(column), grid.y(0)), small.centred());
    }
    for row in [1, count + 1] {
        let y = grid.y(row) - grid.row / 2.0;
        let stroke = if row == 1 { Stroke::new(theme.arc, 1.0) } else { Stroke::new(theme.ink, 2.0) };
        canvas.line(point(grid.frame.x, y), point(grid.frame.right(), y), stroke);
    }

    let divider = grid.x(0) - grid.cell / 2.0 - 3.0;
    let foot = grid.y(count + 1 + usize::from(view.target.is_some())) + grid.row / 2.0;
    canvas.line(point(divider, grid.frame.y), point(divider, foot), Stroke::new(theme.arc, 1.0));

    let mut line = |row: usize, name: &str, value: u64, known: u32, colour: Colour| {
        let y = grid.y(row);
        let (name, size) =
            wrap::shrink(name, Font::Sans, (grid.font * 0.8).round().max(least), least, grid.names - 14.0);
        canvas.text(name, point(grid.frame.x + 8.0, y), TextStyle::new(Font::Sans, size, colour));
        let style = TextStyle::new(Font::Bold, grid.font, colour);
        canvas.text(
            if known == view.bits { value.to_string() } else { String::new() },
            point(value_x, y),
            style.flush_right(),
        );
        for column in 0..known {
            let is_set = value & view.weight(column) != 0;
            let colour = if view.column == Some(column) {
                theme.now
            } else if is_set {
                colour
            } else {
                theme.quiet
            };
            let style = TextStyle::new(if is_set { Font::Bold } else { Font::Sans }, grid.font, colour).centred();
            canvas.group(Annotation::Value.of(&digit_name(row, column)), |canvas| {
                canvas.text(u8::from(is_set).to_string(), point(grid.x(column), y), style);
            });
        }
    };
    for (index, (name, row)) in names.iter().zip(&view.rows).enumerate() {
        line(index + 1, name, row.value, if index < view.rows_known { view.bits } else { 0 }, theme.ink);
    }
    line(count + 1, &words[0], view.total(), view.columns_added, theme.ink);
    if let Some((target, known)) = view.target {
        line(count + 2, &words[1], target, known, theme.result);
    }
    grid
}

/// `name_ems` is the width of the longest name, in ems of the digits.
fn measure(view: &BinaryTable, name_ems: f64, area: Rect) -> Grid {
    let (rows, bits) = (view.rows.len() as f64 + 3.0, f64::from(view.bits));
    let row = (area.height / rows).floor().min(66.0);
    let value_ems = Font::Bold.width(&(2 * view.weight(0) - 1).to_string(), 1.0) + 1.4;
    let fitted =
        |height: f64, width: f64| (row * height).min((area.width - 20.0) / (name_ems + value_ems + bits * width));
    // The digits close ranks before they become small print.
    let font = fitted(0.56, 1.2).max(fitted(0.85, 0.75).min(SMALL_PRINT)).floor().max(MIN_SIZE);
    let values = value_ems * font;
    let names = (name_ems * font.max(font.min(SMALL_PRINT) / 0.8) + 20.0).min(area.width - values - bits * font * 0.72);
    let cell = ((area.width - names - values) / bits).min(font * 2.0);
    Grid {
        frame: Rect::around(area.centre(), names + values + bits * cell, rows * row),
        row,
        cell,
        names,
        values,
        font,
    }
}

/// 3 ⊕ 5 = 6, for the definition.
pub fn sketch(canvas: &mut Canvas, stage: &Stage, area: Rect) {
    let (theme, centre) = (&stage.theme, area.centre());
    for (row, value) in [(-1.0, 3), (0.0, 5), (1.15, 3 ^ 5)] {
        let colour = if row > 0.0 { theme.result } else { theme.ink };
        canvas.text(
            value.to_string(),
            centre + point(-70.0, row * 44.0),
            TextStyle::new(Font::Bold, 26.0, colour).centred(),
        );
        for (digit, x) in format!("{value:03b}").chars().zip([0.0, 36.0, 72.0]) {
            canvas.text(digit, centre + point(x, row * 44.0), TextStyle::new(Font::Sans, 26.0, colour).centred());
        }
    }
    canvas.line(centre + point(-92.0, 25.0), centre + point(92.0, 25.0), Stroke::new(theme.ink, 2.0));
}
