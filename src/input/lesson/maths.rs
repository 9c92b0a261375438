//! TeX formulas as outlines, laid out by RaTeX in the fonts of KaTeX.

use std::collections::HashMap;
use std::sync::Arc;

use ratex_font::FontId;
use ratex_layout::layout_box::BoxContent;
use ratex_layout::{FallbackGlyphMetrics, LayoutBox, LayoutOptions};
use ratex_parser::ParseNode;
use ratex_types::display_item::DisplayItem;
use ratex_types::math_style::MathStyle;
use ratex_types::path_command::PathCommand;
use skrifa::PathSink;

use super::{Maths, Span, mathml};
use crate::error::{Error, Result};
use crate::scene::{Curve, Pen, Point, point, rect};
use crate::text::face::Face;
use crate::text::font::Font;

/// TeX's letters are smaller for their size than those of the text.
const ENLARGEMENT: f64 = 1.14;

impl Maths {
    /// `nodes` are `tex`, parsed. Also returns the baseline of each row, if it is an array of `rows`.
    pub(super) fn set(tex: &str, nodes: &[ParseNode], is_display: bool, rows: usize) -> Result<(Self, Vec<f64>)> {
        let options =
            LayoutOptions::default().with_style(if is_display { MathStyle::Display } else { MathStyle::Text });
        let measured = |letter| {
            (
                letter,
                FallbackGlyphMetrics { width: Font::Sans.width(&String::from(letter), 1.0), height: 0.73, depth: 0.0 },
            )
        };
        let others: HashMap<_, _> = tex.chars().filter(|letter| !letter.is_ascii()).map(measured).collect();
        let layout = ratex_layout::layout_with_fallback_metrics(nodes, &options, Arc::new(others));
        ratex_layout::validate_layout(&layout).map_err(|cause| refused(&cause))?;
        let list = ratex_layout::to_display_list(&layout);
        let [width, rise, depth] = [list.width.max(0.0), list.height, list.depth].map(|ems| ems * ENLARGEMENT);
        if ![width, rise, depth].iter().all(|ems| ems.abs() < 1000.0) {
            return Err(refused("it is too large"));
        }
        let mathml::Reading { mathml, words, signs } = mathml::read(nodes, is_display);
        let tex = tex.trim();
        let mut maths =
            Self { tex: tex.into(), latex: tex.into(), mathml, words, signs, width, rise, depth, ..Self::default() };
        list.items.iter().try_for_each(|item| maths.add(item, list.height))?;
        Ok((maths, baselines(&layout, rows).unwrap_or_default()))
    }

    /// Gives it `numbers`, each with how many ems its baseline lies below the formula's.
    pub(super) fn number(&mut self, numbers: &[(Self, f64)]) {
        let width = numbers.iter().map(|(number, _)| number.width).fold(0.0, f64::max);
        let mut column = Self { width, ..Self::default() };
        for (number, drop) in numbers {
            let shift = point(width - number.width, *drop) * Self::EM;
            column.fills.extend(number.fills.iter().map(|curve| curve.clone().moved(shift)));
            column.lines.extend(number.lines.iter().map(|curve| curve.clone().moved(shift)));
            self.rise = self.rise.max(number.rise - drop);
            self.depth = self.depth.max(number.depth + drop);
        }
        let joined = |text: fn(&Self) -> &str| Vec::from_iter(numbers.iter().map(|(number, _)| text(number))).join(" ");
        (column.tex, column.mathml, column.words) =
            (joined(|own| &own.tex), joined(|own| &own.mathml), joined(|own| &own.words));
        column.latex = format!("\\text{{{}}}", column.words);
        column.signs = numbers.iter().flat_map(|(number, _)| number.signs.clone()).collect();
        self.numbers = (!numbers.is_empty()).then(|| Box::new(Self { rise: self.rise, depth: self.depth, ..column }));
    }

    /// Among words there is no margin, so its numbers follow it.
    pub(super) fn into_spans(mut self) -> Vec<Span> {
        match self.numbers.take() {
            Some(numbers) => vec![Span::Maths(self), Span::Text("\u{2003}".into()), Span::Maths(*numbers)],
            None => vec![Span::Maths(self)],
        }
    }

    fn add(&mut self, item: &DisplayItem, baseline: f64) -> Result<()> {
        let (unit, mut pen) = (Self::EM * ENLARGEMENT, Pen::default());
        let at = |x: f64, y: f64| point(x, y - baseline) * unit;
        let bar = |corner: Point, width: f64, height: f64| {
            Curve::rounded_box(rect(corner.x, corner.y, width * unit, height * unit), 0.0)
        };
        match *item {
            DisplayItem::GlyphPath { x, y, scale, ref font, char_code, .. } => {
                let id = FontId::parse(font).unwrap_or(FontId::MainRegular);
                let letter = ratex_font::katex_ttf_glyph_char(id, char_code);
                let files =
                    [font, "Main-Regular"].map(|name| ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf")));
                let faces = files.into_iter().flatten().filter_map(|file| Face::new(file.into_owned(), 0));
                let (glyph, face) = faces
                    .chain([Font::Sans.face().clone()])
                    .find_map(|face| Some((face.glyph(letter)?, face)))
                    .ok_or_else(|| refused(&format!("no font has `{}`", letter.escape_debug())))?;
                let size = unit * scale / face.units_per_em();
                (pen.origin, pen.scale) = (at(x, y), point(size, -size));
                face.draw(glyph, &mut pen);
                self.fills.push(pen.curve);
            }
            DisplayItem::Line { x, y, width, thickness, .. } => {
                self.fills.push(bar(at(x, y - thickness / 2.0), width, thickness))
            }
            // A coloured background would hide what is written on it, since a formula has one colour.
            DisplayItem::Rect { width, height, .. } if width.min(height) > 0.3 => {}
            DisplayItem::Rect { x, y, width, height, .. } => self.fills.push(bar(at(x, y), width, height)),
            DisplayItem::Path { x, y, ref commands, fill, .. } => {
                (pen.origin, pen.scale) = (at(x, y), point(unit, unit));
                commands.iter().for_each(|command| follow(&mut pen, command));
                if fill { self.fills.push(pen.curve) } else { self.lines.push(pen.curve) }
            }
        }
        self.fills.retain(|curve| !curve.0.is_empty());
        Ok(())
    }
}

fn baselines(layout: &LayoutBox, rows: usize) -> Option<Vec<f64>> {
    match &layout.content {
        BoxContent::HBox(children) => children.iter().find_map(|child| baselines(child, rows)),
        BoxContent::Array { row_heights, row_depths, offset, .. } if row_heights.len() == rows => {
            let (mut top, mut found) = (-offset, Vec::new());
            for (height, depth) in row_heights.iter().zip(row_depths) {
                found.push((top + height) * ENLARGEMENT);
                top += height + depth;
            }
            Some(found)
        }
        _ => None,
    }
}

/// The error for a formula that cannot be set.
pub(super) fn refused(cause: &str) -> Error {
    Error::new(format!("cannot set this formula: {cause}"))
        .hint("formulas are TeX, as KaTeX reads it; write a dollar sign as `\\$`")
}

fn follow(pen: &mut Pen, command: &PathCommand) {
    match *command {
        PathCommand::MoveTo { x, y } => pen.move_to(x as f32, y as f32),
        PathCommand::LineTo { x, y } => pen.line_to(x as f32, y as f32),
        PathCommand::QuadTo { x1, y1, x, y } => pen.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
        PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
            pen.curve_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
        }
        PathCommand::Close => pen.close(),
    }
}
