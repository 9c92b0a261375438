//! A lecture as a PowerPoint file: each slide is its SVG, with a PNG for programs that show none.

use std::io::{Cursor, Write};

use rayon::prelude::*;
use serde::Serialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::pages::Templates;
use super::{MissingGlyph, Publication, Talk, bounds};
use crate::compose::Slide;
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::render::webfont::WebFonts;
use crate::render::{png, svg};
use crate::scene::{Rect, printable};

/// Full HD.
const PNG_SCALE: f64 = 1.5;

/// The parts that every presentation has once, each with its template in `templates/pptx`.
const PARTS: &[(&str, &str)] = &[
    ("[Content_Types].xml", "content-types"),
    ("_rels/.rels", "package-links"),
    ("docProps/core.xml", "properties"),
    ("ppt/presentation.xml", "presentation"),
    ("ppt/_rels/presentation.xml.rels", "presentation-links"),
    ("ppt/presProps.xml", "presentation-properties"),
    ("ppt/slideMasters/slideMaster1.xml", "master"),
    ("ppt/slideMasters/_rels/slideMaster1.xml.rels", "master-links"),
    ("ppt/slideLayouts/slideLayout1.xml", "layout"),
    ("ppt/slideLayouts/_rels/slideLayout1.xml.rels", "layout-links"),
    ("ppt/notesMasters/notesMaster1.xml", "notes-master"),
    ("ppt/notesMasters/_rels/notesMaster1.xml.rels", "notes-master-links"),
    ("ppt/theme/theme1.xml", "theme"),
    ("ppt/theme/theme2.xml", "theme"),
];

#[derive(Serialize)]
struct Presentation {
    title: String,
    author: Option<String>,
    lang: &'static str,
    numbers: Vec<usize>,
    sections: Vec<Section>,
}

#[derive(Serialize)]
struct Section {
    title: String,
    id: String,
    numbers: Vec<usize>,
}

#[derive(Serialize)]
struct Page<'a> {
    number: usize,
    lang: &'a str,
    title: String,
    caption: String,
    formula: String,
    notes: Vec<String>,
    links: Vec<Link>,
}

/// A clear shape over the words of a link.
#[derive(Serialize)]
struct Link {
    frame: [i64; 4],
    address: String,
    label: String,
}

fn links(slide: &Slide) -> Vec<Link> {
    const UNITS_PER_PIXEL: f64 = 9525.0;
    let link = |(Rect { x, y, width, height }, address, label)| Link {
        frame: [x, y, width, height].map(|length| (length * UNITS_PER_PIXEL) as i64),
        address: printable(address).replace(' ', "%20"),
        label: printable(label),
    };
    slide.scene.links().into_iter().map(link).collect()
}

type ZipEntry = (String, Vec<u8>);

fn fill(name: String, template: &str, variables: &impl Serialize) -> Result<ZipEntry> {
    Ok((name, Templates::built_in().render(&format!("pptx/{template}.xml"), variables)?.into_bytes()))
}

/// The talk as a PowerPoint file.
pub fn render(talk: &Talk, progress: Progress) -> Result<Publication> {
    bounds::check_painted(talk.scenes(), PNG_SCALE, &talk.options.limits).map_err(|error| error.about(&talk.name))?;
    let (story, total, lang) = (&talk.story, talk.length, talk.options.lang.code());
    let sections = story.contents().into_iter().zip(&story.sections).map(|((title, first), section)| Section {
        title: printable(&title),
        id: format!("{{00000000-0000-4000-8000-{:012}}}", first + 1),
        numbers: (first + 1..=first + section.slides.len()).collect(),
    });
    let (title, author) = (printable(&talk.title), talk.author.as_deref().map(printable));
    let presentation =
        Presentation { title, author, lang, numbers: (1..=total).collect(), sections: sections.collect() };
    let mut parts: Vec<ZipEntry> =
        PARTS.iter().map(|&(name, template)| fill(name.into(), template, &presentation)).collect::<Result<_>>()?;

    let (fonts, setter) = (WebFonts::covering(talk.scenes(), talk.font())?, talk.typesetter(talk.scenes())?);
    let titled =
        story.sections.iter().flat_map(|section| section.slides.iter().map(|slide| (section.title.as_str(), slide)));
    let slides: Vec<(usize, (&str, &Slide))> = (1..).zip(titled).collect();
    let bar = progress.counting("Writing", total);
    let slide_parts = slides.into_par_iter().map(|(number, (title, slide))| {
        let page = Page {
            number,
            lang,
            title: printable(title),
            caption: printable(&slide.caption),
            formula: printable(&slide.formula),
            notes: slide.notes.iter().map(|note| printable(note)).collect(),
            links: links(slide),
        };
        Ok([
            fill(format!("ppt/slides/slide{number}.xml"), "slide", &page)?,
            fill(format!("ppt/slides/_rels/slide{number}.xml.rels"), "slide-links", &page)?,
            fill(format!("ppt/notesSlides/notesSlide{number}.xml"), "notes", &page)?,
            fill(format!("ppt/notesSlides/_rels/notesSlide{number}.xml.rels"), "notes-links", &page)?,
            (format!("ppt/media/image{number}.svg"), svg::document(&slide.scene, &fonts).into_bytes()),
            (format!("ppt/media/image{number}.png"), bar.after(png::bytes(&slide.scene, PNG_SCALE, &setter))?),
        ])
    });
    parts.extend(slide_parts.collect::<Result<Vec<_>>>()?.into_iter().flatten());

    let bytes = zipped(parts).map_err(|cause| Error::new(format!("cannot make the presentation: {cause}")))?;
    Ok(Publication { bytes, length: total, warnings: talk.warnings(&setter.missing, MissingGlyph::DrawnAsBox) })
}

fn zipped(parts: Vec<ZipEntry>) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        let method = if name.ends_with(".png") { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        archive.start_file(
            name,
            SimpleFileOptions::default().compression_method(method).last_modified_time(DateTime::default()),
        )?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
