//! A worksheet on the site: its PDF and, if they are asked for, its key and its practice page.

use std::path::Path;

use serde_json::json;

use super::{Drawn, Workshop};
use crate::compose::Theme;
use crate::error::Result;
use crate::input::{self, sheet};
use crate::progress::Progress;
use crate::publish::worksheet::practice::{self, Surroundings};
use crate::publish::worksheet::{Format, Variants};
use crate::text::Phrase;

pub(super) fn draw(workshop: &Workshop, path: &Path) -> Result<Drawn> {
    let Workshop { course, folder, overrides, .. } = workshop;
    let (name, sheet) = (input::stem(path), sheet::read(folder, path, &folder.source(path)?, overrides)?);
    let variants = Variants::of(&sheet)?;
    let made = variants.render(Format::Pdf, Progress::Hidden)?;
    let mut part = Drawn { warnings: made.warnings, ..Drawn::default() };
    let key = made.keys.into_iter().next().filter(|_| course.identity.has_answer_keys);
    let site =
        Surroundings { theme: Theme::new(course.theme, course.identity.colours), home: "../index.html#worksheets" };
    let practice = sheet.has_practice.then(|| practice::page(&variants, Some(site))).transpose()?;
    let size = Phrase::new("site-sheet-size").with("exercises", sheet.exercises.len()).with("variants", sheet.variants);
    part.card = json!({
        "name": name,
        "lang": sheet.lang.code(),
        "title": sheet.title,
        "summary": sheet.lang.say(&size),
        "key": key.map(|(ending, bytes)| part.add(format!("worksheets/{name}{ending}"), bytes)),
        "pdf": part.add(format!("worksheets/{name}.pdf"), made.main),
        "practice": practice.map(|page| part.add(format!("practice/{name}.html"), page.main)),
    });
    Ok(part)
}
