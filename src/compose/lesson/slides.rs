//! The slides that one page of a lesson becomes.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexSet;

use super::exhibit::Exhibit;
use super::words::Setting;
use super::{Composer, Excerpt, Source, beats, cover, excerpt, page};
use crate::compose::{Role, Section, SectionKind, Slide, heading};
use crate::error::{Error, Place, Result};
use crate::lesson::{Block, BlockKind, Inline, Page, plain};
use crate::scene::{Part, Scene, TextStyle};
use crate::text::font::Font;
use crate::text::wrap;

impl Composer<'_> {
    /// A block of steps cuts its page in two: what stands before it, and what after.
    pub(super) fn section(&self, page: &Page, all: &mut Vec<Excerpt>, warnings: &mut Vec<String>) -> Result<Section> {
        let heading = page.heading();
        let blocks = &page.blocks[usize::from(heading.is_some())..];
        let excerpts = self.excerpts(blocks, warnings)?;
        let setting = Setting { excerpts: &excerpts, ..self.setting };
        let run_of =
            |block| setting.excerpt_of(block).filter(|excerpt| excerpt.still.is_none()).map(|own| &own.section);
        let (mut slides, mut waiting) = (Vec::new(), Vec::new());
        for block in blocks {
            let Some(run) = run_of(block) else {
                waiting.push(block);
                continue;
            };
            let opens_page = waiting.is_empty() && slides.is_empty();
            let retitled =
                heading.filter(|_| opens_page).map(|heading| excerpt::retitled(&run.slides, heading, setting));
            if !waiting.is_empty() || matches!(retitled, Some(None)) {
                slides.extend(self.fitted_slides(page, &std::mem::take(&mut waiting), setting, warnings)?);
            }
            slides.extend(retitled.flatten().unwrap_or_else(|| run.slides.clone()));
        }
        if !waiting.is_empty() || slides.is_empty() {
            slides.extend(self.fitted_slides(page, &waiting, setting, warnings)?);
        }
        let leading_up = slides.iter().take_while(|slide| slide.role != Role::Whole).count();
        slides[..=leading_up].iter_mut().for_each(|slide| slide.notes.clone_from(&page.notes));
        let title = heading.map(plain).or_else(|| Some(run_of(blocks.first()?)?.title.clone())).unwrap_or_default();
        all.extend(excerpts.into_iter().map(|(_, excerpt)| excerpt));
        Ok(Section::new(SectionKind::Lesson, title, slides))
    }

    /// What each figure and diagram in `blocks` comes to, in order.
    fn excerpts<'b>(&self, blocks: &'b [Block], warnings: &mut Vec<String>) -> Result<Vec<(&'b Block, Excerpt)>> {
        Error::gather(blocks.iter().flat_map(Block::with_descendants).filter_map(|block| {
            let excerpt = match &block.kind {
                BlockKind::Figure(figure) => excerpt::of(figure, &block.place, self.setting, &self.drawn, warnings),
                BlockKind::Diagram(diagram) => Ok(excerpt::of_diagram(diagram, self.stage)),
                _ => return None,
            };
            Some(excerpt.map(|excerpt| (block, excerpt)))
        }))
    }

    /// What does not fit in its columns and panels is set without them, and then with its diagrams as code.
    fn fitted_slides(
        &self,
        page: &Page,
        blocks: &[&Block],
        setting: Setting,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Slide>> {
        let overflow = match self.own_slides(page, blocks, setting) {
            Ok(slides) => return Ok(slides),
            Err(overflow) => overflow,
        };
        let containers: Vec<&Block> = blocks.iter().copied().filter(|block| is_container(block)).collect();
        let labels: Vec<(&Block, Block)> =
            blocks.iter().flat_map(|block| block.with_descendants()).filter_map(label).collect();
        let mut blocks: Vec<&Block> = blocks.iter().flat_map(|block| unpacked(block, &labels)).collect();
        if let Some(first) = containers.first() {
            warnings.push(first.place.remark("this does not fit the slide as it is, so its parts are set one by one"));
            if let Ok(slides) = self.own_slides(page, &blocks, setting) {
                return Ok(slides);
            }
        }
        for block in &mut blocks {
            if let BlockKind::Diagram(diagram) = &block.kind {
                warnings.push(block.place.remark("this diagram is shown as code: its drawing does not fit the slide"));
                *block = &diagram.code;
            }
        }
        self.own_slides(page, &blocks, setting).map_err(|_| overflow)
    }

    /// One for each beat of `blocks`.
    fn own_slides(&self, page: &Page, blocks: &[&Block], setting: Setting) -> Result<Vec<Slide>> {
        let heading = page.heading().unwrap_or_default();
        let title = Some(plain(heading)).filter(|title| !title.is_empty()).unwrap_or_else(|| self.lesson.title.clone());
        if let Some(canvas) = blocks.is_empty().then(|| cover::draw(heading, &[], &[], 56.0, setting)).flatten() {
            let reading = Some((self.reader)(heading, &[], 0));
            let source = Some(Arc::new(Source::of_cover(heading, &[])));
            return Ok(vec![Slide { reading, source, ..self.slide(&title, canvas, [title.clone()]) }]);
        }
        let all: Vec<&Block> = blocks.iter().flat_map(|block| block.with_descendants()).collect();
        let stills: Vec<(&Block, &Slide)> =
            all.iter().filter_map(|&block| Some((block, setting.excerpt_of(block)?.section.slides.first()?))).collect();
        let mut draft = self.stage.blank(&title);
        if title != self.lesson.title || heading.is_empty() {
            let running = wrap::clip(&self.lesson.title, Font::Sans, 18.0, heading::WIDTH);
            let style = TextStyle::new(Font::Sans, 18.0, self.stage.theme.quiet);
            draft.canvas.group(Part::Header, |canvas| canvas.text(running, heading::TITLE, style));
        }
        let area = page::heading(&mut draft, heading, &page.blocks[0].place, setting)?;
        let (text, exhibits) = text_and_exhibits(blocks, setting);
        let (body, placement) = page::body(&text, &exhibits, area, setting)?;
        draft.canvas.append(body);
        let notes: IndexSet<&str> =
            stills.iter().flat_map(|(_, still)| still.remarks.iter().rev()).map(String::as_str).collect();
        let remarks = Vec::from_iter(notes).join(" · ");
        page::notes(&mut draft, &remarks, setting);

        let mut all_beats: BTreeSet<usize> = all.iter().map(|block| block.beat).collect();
        let opens_page = page.blocks.get(1).zip(blocks.first()).is_some_and(|(first, &own)| std::ptr::eq(first, own));
        all_beats.extend((opens_page || blocks.is_empty()).then_some(0));
        self.lesson.options.limits.steps.check(all_beats.len()).map_err(|error| error.at(&page.blocks[0].place))?;
        let source = Arc::new(Source {
            heading: heading.into(),
            text: text.into_iter().cloned().collect(),
            exhibits: exhibits.iter().map(|exhibit| exhibit.block.clone()).collect(),
            placement: Some(placement),
            beats: all_beats.iter().copied().collect(),
            remarks,
            stills: all.iter().filter_map(|block| still_of(block, setting)).collect(),
        });
        let slide_at = |&beat: &usize| {
            let stills = || stills.iter().filter(|(block, _)| block.beat <= beat);
            let spoken = blocks.iter().flat_map(|&block| {
                let own = stills()
                    .filter(|(still, _)| block.with_descendants().iter().any(|inner| std::ptr::eq(*inner, *still)));
                own.map(|(_, still)| still.scene.description.clone()).chain([block.spoken_at(beat)]).collect::<Vec<_>>()
            });
            let spoken: Vec<String> = [plain(heading)].into_iter().chain(spoken).collect();
            let mut own = self.stage.blank(&title);
            own.canvas = draft.canvas.clone();
            beats::hide_after(&mut own.canvas, beat);
            Slide {
                role: if all_beats.last() == Some(&beat) { Role::Whole } else { Role::Partial },
                reading: Some((self.reader)(heading, blocks, beat)),
                source: Some(Arc::clone(&source)),
                outline: stills().find_map(|(_, still)| still.outline.clone()),
                ..own.finish(wrap::one_line(&spoken.join(" ")), String::new())
            }
        };
        Ok(all_beats.iter().map(slide_at).collect())
    }
}

/// Pictures with words between them stay among the words.
fn text_and_exhibits<'a>(blocks: &[&'a Block], setting: Setting<'a>) -> (Vec<&'a Block>, Vec<Exhibit<'a>>) {
    let is_picture = |block: &Block| matches!(block.kind, BlockKind::Image(..));
    let are_apart = blocks.chunk_by(|a, b| is_picture(a) == is_picture(b)).filter(|run| is_picture(run[0])).count() > 1;
    let (mut text, mut exhibits) = (Vec::new(), Vec::new());
    for &block in blocks {
        match Exhibit::of(block, setting) {
            Some(exhibit) if !(is_picture(block) && are_apart && exhibit.side.is_none()) => exhibits.push(exhibit),
            _ => text.push(block),
        }
    }
    (text, exhibits)
}

/// Where `block` is written, its drawing and its caption, if it is a figure or a diagram.
fn still_of(block: &Block, setting: Setting) -> Option<(Place, Scene, Vec<Inline>)> {
    let excerpt = setting.excerpt_of(block)?;
    Some((block.place.clone(), excerpt.still.clone()?, excerpt.own_caption().into()))
}

fn is_container(block: &Block) -> bool {
    matches!(block.kind, BlockKind::Columns(_) | BlockKind::Statement(_))
}

/// For a statement, its label as a heading of its own.
fn label(block: &Block) -> Option<(&Block, Block)> {
    let BlockKind::Statement(statement) = &block.kind else { return None };
    Some((
        block,
        Block { beat: block.beat, ..Block::new(BlockKind::Heading(3, statement.label.clone()), &block.place) },
    ))
}

/// The blocks that `block` holds if it is a container, after its label among `labels`; and else itself.
fn unpacked<'a>(block: &'a Block, labels: &'a [(&Block, Block)]) -> Vec<&'a Block> {
    if !is_container(block) {
        return vec![block];
    }
    let label = labels.iter().find(|(own, _)| std::ptr::eq(*own, block)).map(|(_, label)| label);
    label.into_iter().chain(block.children().into_iter().flat_map(|child| unpacked(child, labels))).collect()
}
