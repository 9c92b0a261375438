//! A lesson as one page to read. The speaker's notes are left out.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::markup::{self, Links, escaped};
use super::{Part, figure, links};
use crate::compose::lesson::Excerpt;
use crate::error::Result;
use crate::input::lesson::{Align, Block, Inline, Kind, Lesson, plain};
use crate::render::webfont::WebFonts;

/// Unless a width is asked for.
const TALLEST_PICTURE: f64 = 640.0;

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
    part: &'a mut Part,
    ids: HashSet<String>,
}

/// Its pictures are added to `part`.
pub(super) fn write(lesson: &Lesson, excerpts: &[Excerpt], links: Links, part: &mut Part) -> Result<Article> {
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
            let unlinked: Vec<Inline> =
                words.iter().cloned().map(|mut word| (word.style.link = None, word).1).collect();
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
        blocks.iter().map(|block| self.block(block) + "\n").collect()
    }

    fn block(&mut self, block: &Block) -> String {
        let links = self.links;
        match &block.kind {
            Kind::Heading(_, words) => format!("<h3 id=\"{}\">{}</h3>", self.id(words), markup::words(words, links)),
            Kind::Paragraph(words) => format!("<p>{}</p>", markup::words(words, links)),
            Kind::List(first, items) => {
                let items: String = items.iter().map(|item| format!("<li>{}</li>", self.blocks(item))).collect();
                first.map_or_else(|| format!("<ul>{items}</ul>"), |first| format!("<ol start=\"{first}\">{items}</ol>"))
            }
            Kind::Quote(blocks) => format!("<blockquote>{}</blockquote>", self.blocks(blocks)),
            Kind::Code(text) => format!("<pre tabindex=\"0\"><code>{}</code></pre>", escaped(text)),
            Kind::Table(align, rows) => table(align, rows, links),
            Kind::Maths(maths) => {
                format!("<div class=\"scrolls display\" tabindex=\"0\">{}</div>", markup::maths(maths))
            }
            Kind::Image(image, words, width) => {
                let name = format!("images/{}/{}.{}", self.lesson.name, self.part.files.len() + 1, image.extension());
                let (link, width) = (
                    self.part.add(name, image.bytes.clone()),
                    width.unwrap_or(image.width * (TALLEST_PICTURE / image.height).min(1.0)),
                );
                let height = width * image.height / image.width;
                format!(
                    "<p class=\"display\"><img src=\"../{link}\" alt=\"{}\" width=\"{width:.0}\" height=\"{height:.0}\"></p>",
                    escaped(words)
                )
            }
            Kind::Figure(asked) => {
                self.excerpts.next().map(|excerpt| figure::html(asked, excerpt, self.fonts, links)).unwrap_or_default()
            }
        }
    }
}

fn table(align: &[Align], rows: &[Vec<Vec<Inline>>], links: Links) -> String {
    let row = |(index, cells): (usize, &Vec<Vec<Inline>>)| {
        let cells = cells.iter().zip(align).map(|(cell, &align)| {
            let (tag, side) =
                (if index == 0 && !cell.is_empty() { "th" } else { "td" }, ["left", "center", "right"][align as usize]);
            format!("<{tag} style=\"text-align:{side}\">{}</{tag}>", markup::words(cell, links))
        });
        format!("<tr>{}</tr>", cells.collect::<String>())
    };
    format!(
        "<div class=\"scrolls\" tabindex=\"0\"><table>{}</table></div>",
        rows.iter().enumerate().map(row).collect::<String>()
    )
}
