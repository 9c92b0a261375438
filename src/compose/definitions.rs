//! Slides of definitions, a card each.

use super::panels::paginate;
use super::slide::{BODY, Section, Slide, Stage};

use crate::scene::{Canvas, Rect, Type, point, rect};
use crate::text::font::Font;
use crate::text::{Phrase, wrap};
use crate::trace::Step;

const GAP: f64 = 22.0;
const PADDING: f64 = 22.0;

/// First the `basics`, then a card per algorithm; `morals` are the ids of the sentences under them.
pub fn section(
    stage: &Stage,
    basics: &[&str],
    methods: &[&str],
    morals: [&str; 2],
    illustrate: impl Fn(&mut Canvas, &str, Rect),
) -> Section {
    let title = stage.lang.word("definitions-title");

    let parts = [basics, methods].into_iter().zip(morals);
    let slides = parts.flat_map(|(cards, moral)| {
        slides(stage, &title, cards, &Step::new(Phrase::new(moral), "").concluding(), &illustrate)
    });
    Section::new(title.clone(), slides.collect())
}

/// A card named `x` has the messages `x-term`, `x-definition` and `x-notation`.
/// `illustrate` draws a card's picture in the given area.
fn slides(
    stage: &Stage,
    title: &str,
    cards: &[&str],
    moral: &Step,
    illustrate: impl Fn(&mut Canvas, &str, Rect),
) -> Vec<Slide> {
    let theme = &stage.theme;
    let slide = |cards: &[&str]| {
        let mut draft = stage.draft(title, &[]);
        let width = ((BODY.width + GAP) / cards.len() as f64 - GAP).min(760.0);
        let left = BODY.centre().x - ((width + GAP) * cards.len() as f64 - GAP) / 2.0;
        for (index, name) in cards.iter().enumerate() {
            let card = rect(left + index as f64 * (width + GAP), BODY.y + 8.0, width, BODY.height + 8.0);
            let inner = card.grown(-PADDING);
            let [term, definition, notation] =
                ["term", "definition", "notation"].map(|part| stage.lang.word(&format!("{name}-{part}")));
            draft.canvas.rounded(card, 14.0, theme.panel);
            let (heading, size) = wrap::shrink(&term, Font::Bold, 27.0, 18.0, inner.width);
            draft.canvas.text(heading, point(inner.x, inner.y + 14.0), Type::new(Font::Bold, size, theme.result));
            let text_area = inner.below(42.0).with_height(156.0);
            paginate(std::slice::from_ref(&definition), text_area, 22.0)[0].draw(&mut draft.canvas, theme, text_area);
            illustrate(&mut draft.canvas, name, inner.below(206.0).with_height(170.0));
            let (formula, size) = wrap::shrink(&notation, Font::Bold, 23.0, 15.0, inner.width);
            draft.canvas.text(
                formula,
                point(inner.centre().x, inner.bottom() - 14.0),
                Type::new(Font::Bold, size, theme.ink).centred(),
            );
            draft.spoken.push(format!("{term}. {definition}"));
        }
        draft.explain(moral)
    };
    cards.chunks(3).map(slide).collect()
}
