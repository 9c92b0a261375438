//! A worksheet and its key as PDF.

use super::printed::Printed;
use super::{Files, Variants};
use crate::compose::paper::{self, Block, Side, Stationery, key};
use crate::error::Result;
use crate::progress::Progress;
use crate::publish::{MissingGlyph, missing_glyph_warning};
use crate::render::glyphs::Typesetter;
use crate::render::pdf;

pub fn render(variants: &Variants, progress: Progress) -> Result<Files> {
    let (sheet, printed) = (variants.sheet, Printed::of(variants, progress)?);
    let [mut students, mut key] = [Side::Student, Side::Key].map(|side| Stationery::new(&printed.letterhead, side));
    let marking = printed.marking.iter().flat_map(|table| key::marking_blocks(table, sheet.lang, sheet.paper));
    let marking: Vec<Block> = marking.collect();
    if !marking.is_empty() {
        key.add(None, marking.iter())?;
    }
    for (exercises, variant) in printed.exercises.iter().zip(1..) {
        let blame = |error| sheet.blame("instructions", error);
        students.add(Some(variant), exercises.iter().flat_map(|sides| &sides.student.blocks)).map_err(blame)?;
        let worked = exercises.iter().zip(1..);
        let worked =
            worked.flat_map(|(sides, number)| key::worked_steps(&sides.steps, number, sheet.lang, sheet.paper));
        let worked: Vec<Block> = worked.collect();
        key.add(Some(variant), exercises.iter().flat_map(|sides| &sides.key.blocks).chain(&worked)).map_err(blame)?;
    }

    let setter = Typesetter::covering(key.pages.iter().chain(&students.pages), variants.font())
        .map_err(|error| sheet.blame("font", error))?;
    let bar = progress.counting("Writing", students.pages.len() + key.pages.len());
    let bytes = |stationery: &Stationery| {
        let document = pdf::Document {
            title: &stationery.title,
            language: sheet.lang.code(),
            pages: stationery.pages.iter().collect(),
            bookmarks: stationery.bookmarks.clone(),
            points_per_pixel: paper::POINTS_PER_PIXEL,
        };
        document.bytes(&setter, &bar)
    };
    let (main, key) = rayon::join(|| bytes(&students), || bytes(&key));
    let warning = missing_glyph_warning("worksheet", variants.font(), &setter.missing, MissingGlyph::DrawnAsBox);
    let keys = vec![("-key.pdf", key?), ("-key.json", printed.json.clone())];
    Ok(Files { main: main?, keys, pictures: Vec::new(), warnings: Vec::from_iter(warning) })
}
