//! The first slides of a lecture: its title, and the rules of the game.

use super::panels::paginate;
use super::picture::{self, Table};
use super::section::Section;
use super::slide::{BODY, SLIDE, Stage};
use crate::algorithms::Algorithm;
use crate::compose::SectionKind;
use crate::game::Game;
use crate::graph::Stakes;
use crate::scene::{Part, PassageKind, Rect, TextStyle, point, rect};
use crate::text::Phrase;
use crate::text::font::Font;
use crate::text::wrap;
use crate::trace::Step;

pub fn title(game: &Game, stage: &Stage, algorithms: &[&Algorithm]) -> Section {
    let theme = &stage.theme;
    let title = &game.prose.title;
    let mut draft = stage.blank(title);
    let (left, width) = (110.0, 1060.0);
    draft.canvas.rounded(Rect { width: 22.0, ..SLIDE }, 0.0, theme.band);

    let size =
        wrap::sizes(72.0, 34.0).find(|&size| wrap::wrap(title, Font::Bold, size, width).len() <= 2).unwrap_or(34.0);
    let lines = wrap::wrap_within(title, Font::Bold, size, width, 5);
    let top = 290.0 - lines.len() as f64 * size * 1.2;
    let style = TextStyle::new(Font::Bold, size, theme.ink);
    draft.canvas.group(Part::Title, |canvas| {
        canvas.passage(PassageKind::Heading(1), &lines, point(left, top), width, size * 1.2, style)
    });
    let (summary, size) = wrap::shrink(&stage.summary, Font::Sans, 32.0, 18.0, width);
    let style = TextStyle::new(Font::Sans, size, theme.quiet);
    draft.canvas.group(Part::Header, |canvas| canvas.text(summary, point(left, 326.0), style));
    draft.canvas.rounded(rect(left, 378.0, 96.0, 5.0), 2.5, theme.flourish);

    let pitch = (250.0 / algorithms.len() as f64).min(46.0);
    for (index, algorithm) in algorithms.iter().enumerate() {
        let (y, size) = (432.0 + index as f64 * pitch, (pitch * 0.7).floor().clamp(wrap::SMALL_PRINT, 26.0));
        draft.canvas.disc(point(left + 7.0, y), 6.0, theme.result);
        draft.canvas.text(
            stage.lang.word(&format!("{}-title", algorithm.name)),
            point(left + 30.0, y),
            TextStyle::new(Font::Sans, size, theme.ink),
        );
    }
    Section::new(SectionKind::Title, title.clone(), vec![draft.finish(stage.summary.clone(), String::new())])
}

/// How the game ends is never left to the author's words, which `misere` could make untrue.
pub fn ending(game: &Game) -> Phrase {
    let usual = match game.rules.stakes() {
        Stakes::LastMove if game.options.misere => "rules-misere",
        Stakes::LastMove => "rules-normal",
        _ if !game.rules.player_names().is_empty() => "rules-own-payoffs",
        _ => "rules-payoff",
    };
    Phrase::new(game.rules.ending().unwrap_or(usual)).with("misere", game.options.misere)
}

pub fn rules(game: &Game, stage: &Stage) -> Section {
    let title = stage.lang.word("rules-title");
    let start = game.rules.start().and_then(|start| game.rules.picture(&start));
    let area = BODY.below(24.0);
    let text_area = Rect { width: if start.is_some() { 600.0 } else { 1000.0 }, ..area };
    let ending = ending(game);
    let slides = paginate(&game.prose.rules, text_area, 30.0).into_iter().map(|page| {
        let mut draft = stage.draft(&title, &[]);
        let text_area = text_area.below((area.height - page.height()) / 2.4);
        draft.canvas.group(Part::Prose, |canvas| page.draw(canvas, &stage.theme, text_area));
        if let Some(now) = &start {
            let frame = rect(area.right() - 530.0, area.y, 530.0, area.height - 40.0);
            draft
                .canvas
                .group(Part::Position, |canvas| picture::draw(canvas, stage, &Table { now, before: None }, frame));
            let style = TextStyle::new(Font::Sans, 22.0, stage.theme.quiet).centred();
            draft.canvas.text(stage.lang.word("rules-start"), point(frame.centre().x, frame.bottom() + 22.0), style);
        }
        draft.spoken.push(page.text());
        draft.explain(&Step::new(ending.clone(), "").concluding())
    });
    Section::new(SectionKind::Rules, title.clone(), slides.collect())
}
