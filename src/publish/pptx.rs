//! A lecture as a PowerPoint file.

use std::io::{Cursor, Write};
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;
use serde::Serialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::pages::Templates;
use super::{MissingGlyph, Publication, Talk, bounds};
use crate::compose::{Slide, Theme};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::render::drawingml::{self, Drawing, Layout};
use crate::render::glyphs::Typesetter;
use crate::render::webfont::WebFonts;
use crate::render::{png, svg};
use crate::scene::{Canvas, Image, Item, Meaning, Part, Scene, printable};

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
    ("ppt/notesMasters/notesMaster1.xml", "notes-master"),
    ("ppt/notesMasters/_rels/notesMaster1.xml.rels", "notes-master-links"),
    ("ppt/theme/theme1.xml", "theme"),
    ("ppt/theme/theme2.xml", "theme"),
];

/// In the order of their files, each with PowerPoint's word for it.
const LAYOUTS: [(Layout, &str); 3] =
    [(Layout::TitleOnly, "titleOnly"), (Layout::Content, "obj"), (Layout::Cover, "title")];

/// What the slides are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    Shapes,
    /// One picture each, which looks the same everywhere.
    Pictures,
}

#[derive(Serialize)]
struct Presentation {
    title: String,
    author: Option<String>,
    lang: &'static str,
    numbers: Vec<usize>,
    sections: Vec<Section>,
    colours: IndexMap<&'static str, String>,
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
    notes: Vec<String>,
    shapes: &'a str,
    layout: usize,
    links: &'a [String],
    /// The names of their files, and of those of their vectors.
    pictures: Vec<(String, Option<String>)>,
}

type ZipEntry = (String, Vec<u8>);

fn fill(name: String, template: &str, variables: &impl Serialize) -> Result<ZipEntry> {
    Ok((name, Templates::built_in().render(&format!("pptx/{template}.xml"), variables)?.into_bytes()))
}

/// The talk as a PowerPoint file.
pub fn render(talk: &Talk, contents: Contents, progress: Progress) -> Result<Publication> {
    let (limits, lang) = (&talk.options.limits, talk.options.lang.code());
    match contents {
        Contents::Shapes => bounds::check_printed(talk.scenes(), 1, limits),
        Contents::Pictures => bounds::check_painted(talk.scenes(), PNG_SCALE, limits),
    }
    .map_err(|error| error.about(&talk.name))?;
    let setter = (contents == Contents::Pictures).then(|| talk.typesetter(talk.scenes())).transpose()?;
    let (slides, bar) = (Vec::from_iter(talk.story.slides()), progress.counting("Writing", talk.length));
    let slide_parts = slides.par_iter().enumerate().map(|(index, slide)| {
        let pictured = setter.as_ref().map(|setter| as_a_picture(&slide.scene, setter)).transpose()?;
        let drawing = drawingml::slide(pictured.as_ref().unwrap_or(&slide.scene), lang);
        bar.after(parts_of_slide(index + 1, slide, &drawing, lang))
    });
    // Slides share the files of their pictures.
    let mut parts = IndexMap::from_iter(common_parts(talk)?);
    parts.extend(slide_parts.collect::<Result<Vec<_>>>()?.into_iter().flatten());
    let bytes = zipped(parts).map_err(|cause| Error::new(format!("cannot make the presentation: {cause}")))?;
    let missing = setter.map(|setter| setter.missing).unwrap_or_default();
    Ok(Publication { bytes, length: talk.length, warnings: talk.warnings(&missing, MissingGlyph::DrawnAsBox) })
}

fn common_parts(talk: &Talk) -> Result<Vec<ZipEntry>> {
    let sections =
        talk.story.contents().into_iter().zip(&talk.story.sections).map(|((title, first), section)| Section {
            title: printable(&title),
            id: format!("{{00000000-0000-4000-8000-{:012}}}", first + 1),
            numbers: (first + 1..=first + section.slides.len()).collect(),
        });
    let colours = Theme::of(&talk.options).palette().map(|(name, colour)| (name, format!("{:06X}", colour.0)));
    let presentation = Presentation {
        title: printable(&talk.title),
        author: talk.author.as_deref().map(printable),
        lang: talk.options.lang.code(),
        numbers: (1..=talk.length).collect(),
        sections: sections.collect(),
        colours: colours.into(),
    };
    let common = PARTS.iter().map(|&(name, template)| fill(name.into(), template, &presentation));
    let layouts = LAYOUTS.into_iter().zip(1..).flat_map(|((_, kind), number)| {
        let variables = IndexMap::from([("kind", kind)]);
        [
            fill(format!("ppt/slideLayouts/slideLayout{number}.xml"), "layout", &variables),
            fill(format!("ppt/slideLayouts/_rels/slideLayout{number}.xml.rels"), "layout-links", &variables),
        ]
    });
    common.chain(layouts).collect()
}

fn parts_of_slide(number: usize, slide: &Slide, drawing: &Drawing, lang: &str) -> Result<Vec<ZipEntry>> {
    let spoken = [slide.caption.clone(), slide.formula.clone()];
    let notes = if slide.notes.is_empty() { &spoken[..] } else { &slide.notes };
    let (mut parts, mut pictures) = (Vec::new(), Vec::new());
    for image in &drawing.pictures {
        let name = image.file_name();
        let vectors = image.vectors.as_ref().map(|vectors| (format!("{name}.svg"), vectors));
        parts.push((format!("ppt/media/{name}"), image.bytes.clone()));
        parts.extend(vectors.iter().map(|(name, vectors)| (format!("ppt/media/{name}"), vectors.as_bytes().into())));
        pictures.push((name, vectors.map(|(name, _)| name)));
    }
    let page = Page {
        number,
        lang,
        notes: notes.iter().map(|note| printable(note)).collect(),
        shapes: &drawing.shapes,
        layout: LAYOUTS.iter().position(|&(own, _)| own == drawing.layout).unwrap_or(0) + 1,
        links: &drawing.links,
        pictures,
    };
    parts.extend([
        fill(format!("ppt/slides/slide{number}.xml"), "slide", &page)?,
        fill(format!("ppt/slides/_rels/slide{number}.xml.rels"), "slide-links", &page)?,
        fill(format!("ppt/notesSlides/notesSlide{number}.xml"), "notes", &page)?,
        fill(format!("ppt/notesSlides/_rels/notesSlide{number}.xml.rels"), "notes-links", &page)?,
    ]);
    Ok(parts)
}

/// `slide` as one picture whose text is outlines. Its title lies under that, and its number and its links on top.
fn as_a_picture(slide: &Scene, setter: &Typesetter) -> Result<Scene> {
    let part = |part: Part| slide.canvas.items.iter().filter(move |item| item.is_part(part)).cloned();
    let drawn = slide.canvas.items.iter().filter(|item| !item.is_part(Part::Number)).cloned().collect();
    let drawn = Scene { canvas: Canvas { items: drawn }, ..slide.clone() };
    let outlines = Scene { canvas: setter.outlined(&drawn.canvas), ..drawn.clone() };
    let image = Image {
        bytes: png::bytes(&drawn, PNG_SCALE, setter)?,
        is_jpeg: false,
        vectors: Some(svg::document(&outlines, &WebFonts::covering([&outlines], None)?)),
        width: slide.view.width,
        height: slide.view.height,
    };
    let mut canvas = Canvas { items: part(Part::Title).collect() };
    let picture = Item::Image { frame: slide.view, image: Arc::new(image) };
    canvas.meaning(Meaning::Figure(slide.description.clone()), |canvas| canvas.items.push(picture));
    let link =
        |(frame, address, label): (_, &str, &str)| Item::Link { frame, address: address.into(), label: label.into() };
    canvas.items.extend(part(Part::Number).chain(slide.links().into_iter().map(link)));
    Ok(Scene { canvas, ..drawn })
}

fn zipped(parts: IndexMap<String, Vec<u8>>) -> zip::result::ZipResult<Vec<u8>> {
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
