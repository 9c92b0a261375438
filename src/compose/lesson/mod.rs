//! A lesson as slides: the lecturer's own, with those of their games among them.

mod cover;
mod excerpt;
mod flow;
mod page;
mod table;
mod words;

pub use excerpt::Excerpt;
pub(super) use flow::picture as draw_picture;
pub use words::begins_rtl;

use indexmap::IndexSet;

use self::page::Exhibit;
use self::words::Setting;
use super::heading;
use super::slide::Stage;
use super::{Purpose, Section, Slide, Story, Theme};
use crate::compose::SectionKind;
use crate::compose::tally::Tally;
use crate::error::{Error, Result};
use crate::lesson::{Address, Align, Block, BlockKind, Inline, Lesson, Page, Span, plain};
use crate::scene::{Canvas, Part, TextStyle};
use crate::text::font::Font;
use crate::text::wrap;

struct Composer<'a> {
    lesson: &'a Lesson,
    stage: &'a Stage,
    setting: Setting<'a>,
    /// All that its figures draw. Each draws a whole run, however little of it is shown.
    drawn: Tally,
}

/// The slides, and what each `gamedeck` block came to, in order. `links` says where a link leads.
pub fn compose(lesson: &Lesson, links: &dyn Fn(&Address) -> Option<String>) -> Result<(Story, Vec<Excerpt>)> {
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
        size: 30.0,
        leading: 1.32,
        colour: theme.ink,
        is_bold: false,
        align: Align::Left,
        heeds_blocks: true,
        links,
    };
    let composer = Composer { lesson, stage: &stage, setting, drawn: Tally::new(&lesson.options.limits) };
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
        Ok(Slide { notes: self.lesson.notes.clone(), ..slide })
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
        Some(Slide { notes: page.notes.clone(), ..self.slide(&self.lesson.title, canvas, spoken) })
    }

    /// A block of steps cuts its page in two: what stands before it, and what after.
    fn section(&self, page: &Page, all: &mut Vec<Excerpt>, warnings: &mut Vec<String>) -> Result<Section> {
        let heading = page.heading();
        let blocks = &page.blocks[usize::from(heading.is_some())..];
        let excerpts = blocks.iter().map(|block| match &block.kind {
            BlockKind::Figure(figure) => {
                excerpt::of(figure, &block.place, self.setting, &self.drawn, warnings).map(Some)
            }
            BlockKind::Diagram(diagram) => Ok(Some(excerpt::of_diagram(diagram, self.stage))),
            _ => Ok(None),
        });
        let excerpts = Error::gather(excerpts)?;
        let (mut slides, mut waiting) = (Vec::new(), Vec::new());
        for (block, excerpt) in blocks.iter().zip(&excerpts) {
            let Some(steps) =
                excerpt.as_ref().filter(|excerpt| excerpt.still.is_none()).map(|excerpt| &excerpt.section.slides)
            else {
                waiting.push((block, excerpt.as_ref()));
                continue;
            };
            let opens_page = waiting.is_empty() && slides.is_empty();
            let retitled = match heading {
                Some(heading) if opens_page => Some(excerpt::retitled(steps, heading, self.setting)),
                _ => None,
            };
            if !waiting.is_empty() || matches!(retitled, Some(None)) {
                slides.push(self.fitted_slide(page, &std::mem::take(&mut waiting), warnings)?);
            }
            slides.extend(retitled.flatten().unwrap_or_else(|| steps.clone()));
        }
        if !waiting.is_empty() || slides.is_empty() {
            slides.push(self.fitted_slide(page, &waiting, warnings)?);
        }
        slides[0].notes.clone_from(&page.notes);
        let of_steps = || {
            excerpts.first()?.as_ref().filter(|first| first.still.is_none()).map(|first| first.section.title.clone())
        };
        let title = heading.map(plain).or_else(of_steps).unwrap_or_default();
        all.extend(excerpts.into_iter().flatten());
        Ok(Section::new(SectionKind::Lesson, title, slides))
    }

    /// Diagrams that cannot be legible on the slide are shown as their code.
    fn fitted_slide(
        &self,
        page: &Page,
        blocks: &[(&Block, Option<&Excerpt>)],
        warnings: &mut Vec<String>,
    ) -> Result<Slide> {
        self.own_slide(page, blocks).or_else(|overflow| {
            let mut blocks = blocks.to_vec();
            for entry in &mut blocks {
                if let BlockKind::Diagram(diagram) = &entry.0.kind {
                    warnings.push(
                        entry.0.place.remark("this diagram is shown as code: its drawing does not fit the slide"),
                    );
                    *entry = (&diagram.code, None);
                }
            }
            self.own_slide(page, &blocks).map_err(|_| overflow)
        })
    }

    fn own_slide(&self, page: &Page, blocks: &[(&Block, Option<&Excerpt>)]) -> Result<Slide> {
        let heading = page.heading().unwrap_or_default();
        let title = Some(plain(heading)).filter(|title| !title.is_empty()).unwrap_or_else(|| self.lesson.title.clone());
        if let Some(canvas) = blocks.is_empty().then(|| cover::draw(heading, &[], &[], 56.0, self.setting)).flatten() {
            return Ok(self.slide(&title, canvas, [title.clone()]));
        }
        let (mut text, mut exhibits, mut spoken) = (Vec::new(), Vec::new(), vec![plain(heading)]);
        // Pictures with words between them stay among the words.
        let is_picture = |(block, _): &(&Block, _)| matches!(block.kind, BlockKind::Image(..));
        let are_apart =
            blocks.chunk_by(|a, b| is_picture(a) == is_picture(b)).filter(|run| is_picture(&run[0])).count() > 1;
        for &(block, excerpt) in blocks {
            match (&block.kind, excerpt) {
                (BlockKind::Image(picture), _) if !are_apart || picture.side.is_some() => {
                    exhibits.push(Exhibit::of_picture(picture, &block.place, self.setting))
                }
                (_, Some(Excerpt { still: Some(scene), captions, is_annotated, .. })) => {
                    exhibits.push(Exhibit::of_figure(
                        scene,
                        if *is_annotated { &captions[0] } else { &[] },
                        &block.place,
                    ));
                    spoken.push(scene.description.clone());
                }
                _ => text.push(block),
            }
            spoken.push(block.spoken());
        }
        let mut draft = self.stage.blank(&title);
        let running = wrap::clip(&self.lesson.title, Font::Sans, 18.0, heading::WIDTH);
        if title != self.lesson.title || heading.is_empty() {
            let style = TextStyle::new(Font::Sans, 18.0, self.stage.theme.quiet);
            draft.canvas.group(Part::Header, |canvas| canvas.text(running, heading::TITLE, style));
        }
        let area = page::heading(&mut draft, heading, &page.blocks[0].place, self.setting)?;
        draft.canvas.append(page::body(&text, &exhibits, area, self.setting)?);
        let stills = blocks.iter().filter_map(|&(_, excerpt)| excerpt?.section.slides.first());
        let notes: IndexSet<&str> = stills.flat_map(|slide| slide.remarks.iter().rev()).map(String::as_str).collect();
        page::notes(&mut draft, &Vec::from_iter(notes).join(" · "), self.setting);
        Ok(draft.finish(wrap::one_line(&spoken.join(" ")), String::new()))
    }
}
