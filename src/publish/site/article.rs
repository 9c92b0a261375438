//! A lesson as one page to read. The speaker's notes are left out.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::markup::{self, Links, escaped};
use super::{Drawn, figure, links};
use crate::compose::lesson::{Excerpt, begins_rtl};
use crate::error::Result;
use crate::lesson::{Align, Block, BlockKind, Cell, Inline, Lesson, Span, Table, plain};
use crate::render::webfont::WebFonts;

/// A lesson as one page to read.
pub struct Article {
    pub body: String,
    /// The `id` and `title` of each section.
    pub contents: Vec<Value>,
    /// The fonts of its figures.
    pub style: String,
}

struct Writer<'a> {
    lesson: &'a Lesson,
    excerpts: std::slice::Iter<'a, Excerpt>,
    fonts: &'a WebFonts,
    links: Links<'a>,
    part: &'a mut Drawn,
    ids: HashSet<String>,
}

/// Its pictures are added to `part`.
pub(super) fn write(lesson: &Lesson, excerpts: &[Excerpt], links: Links, part: &mut Drawn) -> Result<Article> {
    let scenes = excerpts.iter().flat_map(|excerpt| &excerpt.section.slides).map(|slide| &slide.scene);
    let fonts = WebFonts::covering(scenes, lesson.options.font.as_deref())?;
    let mut writer = Writer {
        lesson,
        excerpts: excerpts.iter(),
        fonts: &fonts,
        links,
        part,
        ids: HashSet::from(["content".into()]),
    };
    let (mut body, mut contents, mut above) = (String::new(), Vec::new(), lesson.title.clone());
    for page in &lesson.pages {
        // Slides repeat a heading to go on with it, and the page has the title already.
        if let Some(words) = page.heading().filter(|words| plain(words) != above) {
            above = plain(words);
            let id = writer.id(words);
            body += &format!("<h2 id=\"{id}\">{}</h2>\n", markup::words(words, links));
            let mut unlinked = words.to_vec();
            unlinked.retain(|word| !matches!(word.span, Span::Picture(_)));
            unlinked.iter_mut().for_each(|word| word.style.link = None);
            contents.push(json!({ "id": id, "title": markup::words(&unlinked, links) }));
        }
        body += &writer.blocks(&page.blocks[usize::from(page.heading().is_some())..]);
    }
    Ok(Article { body, contents, style: fonts.css.clone() })
}

impl Writer<'_> {
    fn id(&mut self, heading: &[Inline]) -> String {
        let anchor =
            Some(links::anchor(&plain(heading))).filter(|anchor| !anchor.is_empty()).unwrap_or("section".into());
        let mut candidates = std::iter::once(anchor.clone()).chain((1..).map(|number| format!("{anchor}-{number}")));
        candidates.find(|id| self.ids.insert(id.clone())).unwrap_or_default()
    }

    fn blocks(&mut self, blocks: &[Block]) -> String {
        let aligned = |block: &Block| match (block.align, &block.kind) {
            (Align::Centre | Align::Right, BlockKind::Heading(..) | BlockKind::Paragraph(_) | BlockKind::Table(_)) => {
                format!("<div class=\"{}\">{}</div>\n", side(block.align), self.block(block))
            }
            _ => self.block(block) + "\n",
        };
        blocks.iter().map(aligned).collect()
    }

    fn block(&mut self, block: &Block) -> String {
        let links = self.links;
        match &block.kind {
            BlockKind::Heading(_, words) => {
                format!("<h3 id=\"{}\">{}</h3>", self.id(words), markup::words(words, links))
            }
            BlockKind::Paragraph(words) => format!("<p>{}</p>", markup::words(words, links)),
            BlockKind::List(first, items) => {
                let dir = if items.first().is_some_and(|item| begins_rtl(item)) { " dir=\"rtl\"" } else { "" };
                let items: String = items.iter().map(|item| format!("<li>{}</li>", self.blocks(item))).collect();
                first.map_or_else(
                    || format!("<ul{dir}>{items}</ul>"),
                    |first| format!("<ol start=\"{first}\"{dir}>{items}</ol>"),
                )
            }
            BlockKind::Quote(blocks) => format!("<blockquote>{}</blockquote>", self.blocks(blocks)),
            BlockKind::Code(text) => format!("<pre tabindex=\"0\"><code>{}</code></pre>", escaped(text)),
            BlockKind::Table(own) => table(own, links),
            BlockKind::Maths(maths) => {
                let class = if maths.numbers.is_some() { "numbered" } else { "display" };
                let numbers = maths.numbers.as_deref().map(markup::maths).unwrap_or_default();
                format!("<div class=\"scrolls {class}\" tabindex=\"0\">{}{numbers}</div>", markup::maths(maths))
            }
            BlockKind::Image(picture) => {
                let image = &picture.image;
                let name = format!("images/{}/{}.{}", self.lesson.name, self.part.files.len() + 1, image.extension());
                let link = self.part.add(name, image.bytes.clone());
                format!("<p class=\"display\">{}</p>", markup::image(picture, &format!("../{link}")))
            }
            BlockKind::Diagram(_) => {
                self.excerpts.next().and_then(|excerpt| figure::still(excerpt, self.fonts, links)).unwrap_or_default()
            }
            BlockKind::Figure(asked) => {
                self.excerpts.next().map(|excerpt| figure::html(asked, excerpt, self.fonts, links)).unwrap_or_default()
            }
        }
    }
}

/// As CSS names it.
fn side(align: Align) -> &'static str {
    match align {
        Align::Left => "left",
        Align::Centre => "center",
        Align::Right => "right",
    }
}

fn table(table: &Table, links: Links) -> String {
    let head = table.head();
    let cell = |row: usize, cell: &Cell| {
        let tag = if cell.is_head && !cell.words.is_empty() { "th" } else { "td" };
        let mut attributes = format!("style=\"text-align:{}\"", side(cell.align));
        for (key, span) in [("colspan", cell.columns), ("rowspan", cell.rows)] {
            if span > 1 {
                attributes += &format!(" {key}=\"{span}\"");
            }
        }
        if tag == "th" && row >= head {
            attributes += " scope=\"row\"";
        }
        format!("<{tag} {attributes}>{}</{tag}>", markup::words(&cell.words, links))
    };
    let rows = table
        .rows
        .iter()
        .enumerate()
        .map(|(row, cells)| format!("<tr>{}</tr>", cells.iter().map(|own| cell(row, own)).collect::<String>()));
    format!("<div class=\"scrolls\" tabindex=\"0\"><table>{}</table></div>", rows.collect::<String>())
}
