//! A lesson as slides: the lecturer's own, with those of their games among them.

mod beats;
mod cover;
mod excerpt;
mod exhibit;
mod flow;
mod listing;
pub(super) mod on_paper;
mod page;
mod passage;
mod slides;
mod source;
mod table;
mod words;

pub use excerpt::Excerpt;
pub(super) use flow::picture as draw_picture;
pub use source::{Placement, Source};
pub use words::begins_rtl;

use std::sync::Arc;

use self::words::Setting;
use super::slide::Stage;
use super::{Purpose, Section, Slide, Story, Theme};
use crate::compose::SectionKind;
use crate::compose::tally::Tally;
use crate::error::{Error, Result};
use crate::lesson::{Address, Align, Block, BlockKind, Inline, Lesson, Span, plain};
use crate::scene::Canvas;

/// Sets a slide's heading and blocks as a page would, as far as they have appeared at a beat.
pub type Reader<'a> = &'a dyn Fn(&[Inline], &[&Block], usize) -> String;

struct Composer<'a> {
    lesson: &'a Lesson,
    stage: &'a Stage,
    setting: Setting<'a>,
    reader: Reader<'a>,
    /// All that its figures draw. Each draws a whole run, however little of it is shown.
    drawn: Tally,
}

/// The slides, and what each `gamedeck` block came to, in order. `links` says where a link leads.
pub fn compose(
    lesson: &Lesson,
    links: &dyn Fn(&Address) -> Option<String>,
    reader: Reader,
) -> Result<(Story, Vec<Excerpt>)> {
    let theme = Theme::of(&lesson.options);
    let stage = Stage {
        theme,
        lang: lesson.options.lang,
        game_title: String::new(),
        summary: String::new(),
        panels: None,
        asks_class: false,
        purpose: Purpose::Lesson,
        tally: Tally::new(&lesson.options.limits).into(),
    };
    let setting = Setting {
        theme: &theme,
        size: flow::LARGEST_TEXT,
        leading: 1.32,
        colour: theme.ink,
        is_bold: false,
        align: Align::Left,
        heeds_blocks: true,
        links,
        excerpts: &[],
    };
    let composer = Composer { lesson, stage: &stage, setting, reader, drawn: Tally::new(&lesson.options.limits) };
    let (mut story, mut excerpts) = (Story { sections: Vec::new(), warnings: lesson.warnings.clone() }, Vec::new());
    let own_cover = composer.own_cover();
    let pages = &lesson.pages[usize::from(own_cover.is_some())..];
    let cover = own_cover.map(Ok).or_else(|| lesson.is_titled.then(|| composer.cover()));
    let mut outcomes: Vec<Result<Section>> = cover
        .map(|cover| Ok(Section::new(SectionKind::Title, lesson.title.clone(), vec![cover?])))
        .into_iter()
        .collect();
    let covers = outcomes.iter().flatten().flat_map(|section| &section.slides);
    stage.tally.count(covers).map_err(|error| error.at(&lesson.start))?;
    let mut count = 0;
    for page in pages {
        let section = composer.section(page, &mut excerpts, &mut story.warnings);
        count += section.as_ref().map_or(0, |section| section.slides.len());
        lesson.options.limits.steps.check(count).map_err(|error| error.at(&page.blocks[0].place))?;
        let slides = section.iter().flat_map(|section| &section.slides);
        composer.drawn.check().and(stage.tally.count(slides)).map_err(|error| error.at(&page.blocks[0].place))?;
        outcomes.push(section);
    }
    // A page without a heading of its own goes on with the section before it.
    for section in Error::gather(outcomes)? {
        match story.sections.last_mut() {
            Some(last) if section.title.is_empty() || section.title == last.title => last.slides.extend(section.slides),
            None if section.title.is_empty() => story.sections.push(Section { title: lesson.title.clone(), ..section }),
            _ => story.sections.push(section),
        }
    }
    Ok((story, excerpts))
}

impl Composer<'_> {
    /// Without what `said` has already.
    fn byline(&self, said: &[&Block]) -> Vec<Inline> {
        let is_new = |line: &&String| !said.iter().any(|block| block.spoken().contains(line.as_str()));
        let lines = [&self.lesson.author, &self.lesson.date].into_iter().flatten().filter(is_new);
        lines.flat_map(|line| [Inline::text(line), Inline { span: Span::Break, style: Default::default() }]).collect()
    }

    fn slide(&self, title: &str, canvas: Canvas, spoken: impl IntoIterator<Item = String>) -> Slide {
        let mut draft = self.stage.blank(title);
        draft.canvas = canvas;
        draft.finish(spoken.into_iter().collect::<Vec<_>>().join(" "), String::new())
    }

    fn cover(&self) -> Result<Slide> {
        let Lesson { title, description, start, .. } = self.lesson;
        let subtitle =
            description.as_ref().map(|text| Block::new(BlockKind::Paragraph(vec![Inline::text(text)]), start));
        let canvas =
            cover::draw(&[Inline::text(title)], &Vec::from_iter(&subtitle), &self.byline(&[]), 68.0, self.setting)
                .ok_or_else(|| {
                    Error::new("the title slide overflows")
                        .at(start)
                        .hint("shorten the `title`, `description` or `author`")
                })?;
        let slide = self.slide(title, canvas, [title.clone(), plain(&self.byline(&[]))]);
        let source = Source::of_cover(&[Inline::text(title)], &Vec::from_iter(&subtitle));
        Ok(Slide { notes: self.lesson.notes.clone(), source: Some(Arc::new(source)), ..slide })
    }

    /// A first page that is the title and a few lines makes the title slide.
    fn own_cover(&self) -> Option<Slide> {
        let page = self.lesson.pages.first()?;
        let (BlockKind::Heading(1, title), rest) = (&page.blocks[0].kind, Vec::from_iter(&page.blocks[1..])) else {
            return None;
        };
        let is_short = |block: &&Block| {
            matches!(block.kind, BlockKind::Heading(..) | BlockKind::Paragraph(_))
                && block.spoken().chars().count() < 160
        };
        if plain(title) != self.lesson.title || !rest.iter().all(is_short) {
            return None;
        }
        let canvas = cover::draw(title, &rest, &self.byline(&rest), 68.0, self.setting)?;
        let spoken = page.blocks.iter().map(Block::spoken).chain([plain(&self.byline(&rest))]);
        let source = Some(Arc::new(Source::of_cover(title, &rest)));
        Some(Slide { notes: page.notes.clone(), source, ..self.slide(&self.lesson.title, canvas, spoken) })
    }
}
