//! A lesson as one page to read. The speaker's notes are left out.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{Drawn, figure, links};
use crate::compose::lesson::Excerpt;
use crate::error::Result;
use crate::lesson::{Block, BlockKind, Inline, Lesson, Span, plain, typed};
use crate::publish::html::{self, Markup};
use crate::publish::worksheet::practice;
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
    markup: Markup<'a>,
    part: &'a mut Drawn,
    ids: HashSet<String>,
    /// The exercises to do in place, as HTML.
    exercises: std::vec::IntoIter<String>,
}

/// Its pictures are added to `part`.
pub(super) fn write(lesson: &Lesson, excerpts: &[Excerpt], markup: Markup, part: &mut Drawn) -> Result<Article> {
    let scenes = excerpts.iter().flat_map(|excerpt| &excerpt.section.slides).map(|slide| &slide.scene);
    let fonts = WebFonts::covering(scenes, lesson.options.font.as_deref())?;
    let blocks = lesson.pages.iter().flat_map(|page| &page.blocks).flat_map(Block::with_descendants);
    let exercises = blocks.filter_map(|block| match &block.kind {
        BlockKind::Figure(asked) if asked.is_practice => {
            Some(practice::in_article(asked).map_err(|error| error.via(&block.place)))
        }
        _ => None,
    });
    let exercises: Vec<String> = exercises.collect::<Result<_>>()?;
    let assets = if exercises.is_empty() { String::new() } else { practice::assets() };
    let mut writer = Writer {
        exercises: exercises.into_iter(),
        lesson,
        excerpts: excerpts.iter(),
        fonts: &fonts,
        markup,
        part,
        ids: HashSet::from(["content".into()]),
    };
    let (mut body, mut contents, mut above) = (String::new(), Vec::new(), lesson.title.clone());
    for page in &lesson.pages {
        // Slides repeat a heading to go on with it, and the page has the title already.
        if let Some(words) = page.heading().filter(|words| plain(words) != above) {
            above = plain(words);
            let id = writer.id(words);
            body += &format!("<h2 id=\"{id}\">{}</h2>\n", markup.words(words));
            let mut unlinked = words.to_vec();
            unlinked.retain(|word| !matches!(word.span, Span::Picture(_)));
            unlinked.iter_mut().for_each(|word| word.style.link = None);
            contents.push(json!({ "id": id, "title": markup.words(&unlinked) }));
        }
        let blocks = &page.blocks[usize::from(page.heading().is_some())..];
        body += &markup.blocks(blocks, &mut |block| writer.own_block(block));
    }
    Ok(Article { body: body + assets.as_str(), contents, style: fonts.css.clone() })
}

impl Writer<'_> {
    fn id(&mut self, heading: &[Inline]) -> String {
        let anchor =
            Some(links::anchor(&typed(heading))).filter(|anchor| !anchor.is_empty()).unwrap_or("section".into());
        let mut candidates = std::iter::once(anchor.clone()).chain((1..).map(|number| format!("{anchor}-{number}")));
        candidates.find(|id| self.ids.insert(id.clone())).unwrap_or_default()
    }

    /// The blocks that need more than their markup: an address, a file or a drawing.
    fn own_block(&mut self, block: &Block) -> Option<String> {
        let (markup, fonts) = (self.markup, self.fonts);
        Some(match &block.kind {
            BlockKind::Heading(_, words) => format!("<h3 id=\"{}\">{}</h3>", self.id(words), markup.words(words)),
            BlockKind::Image(picture) => {
                let image = &picture.image;
                let name = format!("images/{}/{}.{}", self.lesson.name, self.part.files.len() + 1, image.extension());
                let link = self.part.add(name, image.bytes.clone());
                format!("<p class=\"display\">{}</p>", html::image(picture, &format!("../{link}")))
            }
            BlockKind::Diagram(_) => figure::still(self.excerpts.next()?, fonts, markup)?,
            BlockKind::Figure(asked) if asked.is_practice => self.excerpts.next().and(self.exercises.next())?,
            BlockKind::Figure(asked) => figure::html(asked, self.excerpts.next()?, fonts, markup),
            _ => return None,
        })
    }
}
