//! The slides that a `gamedeck` block asks for, with the lecturer's words on them.

use std::sync::Arc;

use super::page;
use super::words::Setting;
use crate::compose::SectionKind;
use crate::compose::digraph::plain as plain_digraph;
use crate::compose::foot::{CAPTION_LEADING, CAPTION_LINE, CAPTION_SIZE, FOOT, Foot};
use crate::compose::heading::{self, LARGEST_TITLE, SLIDE_TITLE, SMALLEST_TITLE, TITLE};
use crate::compose::outline::Outline;
use crate::compose::slide::Stage;
use crate::compose::tally::Tally;
use crate::compose::{self, Purpose, Section, Slide, description, standalone};
use crate::error::{Error, Place, Result};
use crate::lesson::{Diagram, Figure, Inline, Pick, Show, Version, plain};
use crate::scene::{Canvas, Part, Scene, point};
use crate::text::wrap::{self, SMALL_PRINT};

pub struct Excerpt {
    pub section: Section,
    /// The caption of each slide.
    pub captions: Vec<Vec<Inline>>,
    /// The drawing, if it is to stand beside the text.
    pub still: Option<Scene>,
    /// Whether the lecturer wrote any caption.
    pub is_annotated: bool,
}

impl Excerpt {
    /// What stands under a drawing beside the text.
    pub(super) fn own_caption(&self) -> &[Inline] {
        if self.is_annotated { &self.captions[0] } else { &[] }
    }
}

/// The section of the game's lecture that `figure` asks for.
fn section(figure: &Figure, drawn: &Tally, warnings: &mut Vec<String>) -> Result<Section> {
    drawn.check()?;
    let story = match figure.show {
        Show::Alone(version) => return alone(figure, version, drawn, warnings),
        Show::Steps => compose::steps(&figure.game, figure.algorithm, Purpose::Lesson)?,
        _ => compose::lecture(&figure.game, &[figure.algorithm], Purpose::Lesson)?,
    };
    drawn.count_shapes(story.slides())?;
    warnings.extend(story.warnings);
    story.sections.into_iter().rfind(|section| shown_by(section.kind) == Some(figure.show)).ok_or_else(|| {
        let error = Error::new(format!("`{}` on this game has nothing for this `show`", figure.algorithm.name));
        error.hint(match figure.show {
            Show::Model => "a model is a digraph or a tree, and `nim-sum` builds neither",
            Show::Chart => "charts are of `alpha-beta`, and of `nim-sum` on a game of heaps",
            Show::Check => "a kernel is checked after `levels`, `terminals` or `grundy`",
            Show::Play => "a game is played out on a digraph or tree that has a start with a move",
            Show::Steps | Show::Rules | Show::Definitions | Show::Verdict | Show::Alone(_) => "choose another `show`",
        })
    })
}

/// A section of one slide, which holds the whole figure.
fn alone(figure: &Figure, version: Version, drawn: &Tally, warnings: &mut Vec<String>) -> Result<Section> {
    let Figure { game, algorithm, marks, .. } = figure;
    let scene = standalone::figure(game, algorithm, version, marks, Purpose::Lesson, warnings)?;
    if !page::has_room_for(&scene) {
        return Err(Error::new("this figure is too large to be legible on a slide")
            .hint("choose a smaller game, or `show = \"figure\"` for a part; `gamedeck figure` writes it whole"));
    }
    let stage = Stage::new(game, algorithm.is_search());
    let slide = stage.blank("").finish(scene.description.clone(), String::new());
    let section = Section::new(
        SectionKind::Lesson,
        String::new(),
        vec![Slide { scene, outline: Outline::of_game(game, algorithm).map(Arc::new), ..slide }],
    );
    drawn.count_shapes(&section.slides)?;
    Ok(section)
}

/// The value of `show` that asks for a section of this kind.
fn shown_by(kind: SectionKind) -> Option<Show> {
    match kind {
        SectionKind::Run(_) => Some(Show::Steps),
        SectionKind::Rules => Some(Show::Rules),
        SectionKind::Model => Some(Show::Model),
        SectionKind::Definitions => Some(Show::Definitions),
        SectionKind::Chart => Some(Show::Chart),
        SectionKind::Check => Some(Show::Check),
        SectionKind::Verdict => Some(Show::Verdict),
        SectionKind::Play => Some(Show::Play),
        SectionKind::Title | SectionKind::Kernels | SectionKind::Lesson => None,
    }
}

/// Steps keep the numbers that they have in the whole run, whichever of them are shown.
pub fn of(
    figure: &Figure,
    place: &Place,
    setting: Setting,
    drawn: &Tally,
    warnings: &mut Vec<String>,
) -> Result<Excerpt> {
    let mut section = section(figure, drawn, warnings).map_err(|error| error.via(place))?;
    let count = section.slides.len();
    let mut chosen = Vec::new();
    for [from, to] in &figure.ranges {
        let range = from.among(count)?..=to.among(count)?;
        if range.is_empty() {
            return Err(Error::new("this range runs backwards").at(&from.place).hint("put the earlier step first"));
        }
        chosen.extend(range);
        figure.game.options.limits.steps.check(chosen.len()).map_err(|error| error.at(&from.place))?;
    }
    chosen.extend(figure.still.as_ref().map(|still| still.among(count)).transpose()?);
    if chosen.is_empty() {
        chosen.extend(0..count);
    }

    let mut captions: Vec<Vec<Inline>> =
        section.slides.iter().map(|slide| vec![Inline::text(slide.reason())]).collect();
    let edits = figure.captions.iter().map(|edit| (edit, false)).chain(figure.remarks.iter().map(|edit| (edit, true)));
    for ((pick, words), is_added) in edits {
        let step = pick.among(count)?;
        if !chosen.contains(&step) {
            warnings.push(pick.place.remark(&format!("step {} is not shown, so neither are these words", step + 1)));
        }
        let before = if is_added { [captions[step].clone(), vec![Inline::text(" ")]].concat() } else { Vec::new() };
        captions[step] = [before, words.clone()].concat();
        recaption(&mut section.slides[step], &captions[step], pick, setting, figure.still.is_none())?;
    }
    section.slides = chosen.iter().map(|&step| section.slides[step].clone()).collect();
    let still = figure.still.as_ref().and_then(|_| section.figures().pop());
    let still = still.map(|drawing| still_of(&section.slides[0], drawing, figure));
    let mut shown_captions = Vec::new();
    for (slide, &step) in section.slides.iter_mut().zip(&chosen) {
        if still.is_some() {
            slide.asides.clear();
        }
        shown_captions.extend(slide.asides.iter().map(|aside| vec![Inline::text(aside.reason())]));
        shown_captions.push(captions[step].clone());
    }
    section.unfold_asides();
    // Whatever stands before it shows another figure.
    section.slides[0].flows = None;
    let is_annotated = !figure.captions.is_empty() || !figure.remarks.is_empty();
    Ok(Excerpt { still, captions: shown_captions, is_annotated, section })
}

/// The `drawing` of `slide`, with words that need no slide before it. Slides of words and cards have only their body.
fn still_of(slide: &Slide, mut drawing: Scene, figure: &Figure) -> Scene {
    if drawing.canvas.items.is_empty() {
        return slide.body();
    }
    if !matches!(figure.show, Show::Alone(_)) {
        let (about, outline) = (&slide.scene.description, slide.outline.as_deref());
        let words = description::of_figure(about, outline, Some(&drawing.canvas), figure.game.options.lang);
        drawing.canvas.describe(Part::Figure, words);
    }
    drawing
}

/// A diagram's drawing, to stand beside the text.
pub fn of_diagram(diagram: &Diagram, stage: &Stage) -> Excerpt {
    let mut draft = stage.blank("");
    draft.figure(plain_digraph::draw(diagram, &stage.theme));
    let section = Section::new(SectionKind::Lesson, String::new(), vec![draft.finish(diagram.spoken(), String::new())]);
    Excerpt { still: section.figures().pop(), captions: vec![Vec::new()], is_annotated: false, section }
}

fn recaption(slide: &mut Slide, words: &[Inline], pick: &Pick, setting: Setting, is_drawn: bool) -> Result<()> {
    let Some(foot) = &mut slide.foot else { return Ok(()) };
    let reason = std::mem::replace(&mut foot.reason, plain(words));
    slide.caption = format!("{}{}", slide.caption.strip_suffix(&reason).unwrap_or_default(), foot.reason);
    slide.scene.description = format!("{} {}", slide.caption, slide.formula);
    slide.scene.title = foot.reason.clone();
    if !is_drawn {
        return Ok(());
    }
    let (foot, height, width) = (foot.clone(), foot.caption_height(), FOOT.width);
    let sizes = wrap::sizes(CAPTION_SIZE, SMALL_PRINT)
        .map(|size| Setting { size, leading: CAPTION_LEADING, ..setting }.lines(words, width));
    let lines =
        sizes.into_iter().find(|lines| lines.height() <= height && lines.width() <= width + 0.5).ok_or_else(|| {
            Error::new("this caption does not fit at the foot of its slide")
                .at(&pick.place)
                .hint("shorten it to two lines, or say it on a slide of its own")
        })?;
    let (mut caption, height) = (Canvas::default(), lines.height().max(CAPTION_LINE));
    lines.draw(&mut caption, FOOT.corner() + point(0.0, (height - lines.height()) / 2.0));
    slide.own_caption = Some(words.into());
    slide.clear(&Foot::PARTS);
    foot.draw_under(&mut slide.scene.canvas, caption, height);
    Ok(())
}

/// Copies of `slides` under the lecturer's heading, if it fits on one line of each.
pub fn retitled(slides: &[Slide], words: &[Inline], setting: Setting) -> Option<Vec<Slide>> {
    let own_title: Arc<[Inline]> = words.into();
    let retitle = |slide: &Slide| {
        let (subtitle, width) = (slide.subtitle.as_ref()?, heading::WIDTH);
        let sizes = wrap::sizes(LARGEST_TITLE, SMALLEST_TITLE)
            .map(|size| Setting { size, leading: 1.2, is_bold: true, ..setting }.lines(words, width));
        let lines =
            sizes.into_iter().find(|lines| lines.count() == 1 && lines.height() < 48.0 && lines.width() <= width)?;
        let mut slide = Slide { own_title: Some(Arc::clone(&own_title)), ..slide.clone() };
        slide.clear(&[Part::Header]);
        let mut title = Canvas::default();
        lines.draw_as(SLIDE_TITLE, &mut title, TITLE - point(0.0, lines.height() / 2.0));
        slide.scene.canvas.find_mut(Part::Title)?.canvas = title;
        subtitle.draw(&mut slide.scene.canvas, lines.width());
        Some(slide)
    };
    slides.iter().map(retitle).collect()
}
