//! Slides of definitions, a card each.

use super::panels::paginate;
use super::section::{Section, SectionKind};
use super::slide::{BODY, Slide, Stage};
use super::{digraph, sum, tree};
use crate::algorithms::Algorithm;
use crate::algorithms::sketch::{Card, Sketch};
use crate::game::search_options::Shapes;
use crate::scene::{Canvas, Meaning, PassageKind, Rect, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::SMALL_PRINT;
use crate::text::{Phrase, wrap};
use crate::trace::Step;

const GAP: f64 = 22.0;
const PADDING: f64 = 22.0;

/// Cards that belong together, with the id of the sentence under them.
pub type Topic<'a> = (&'a [Card], &'a str);

/// A slide or more for each topic. Trees are drawn in `shapes`.
pub fn section(stage: &Stage, shapes: Shapes, topics: &[Topic]) -> Section {
    let title = stage.lang.word("definitions-title");
    let slides = topics.iter().flat_map(|&(cards, conclusion)| {
        slides(stage, &title, cards, &Step::new(Phrase::new(conclusion), "").concluding(), shapes)
    });
    Section::new(SectionKind::Definitions, title.clone(), slides.collect())
}

/// The card of each of `algorithms`.
pub fn cards_of(algorithms: &[&Algorithm]) -> Vec<Card> {
    algorithms.iter().map(|algorithm| algorithm.card()).collect()
}

fn illustrate(canvas: &mut Canvas, stage: &Stage, shapes: Shapes, sketch: &Sketch, area: Rect) {
    match sketch {
        Sketch::Digraph(sketch) => digraph::sketch(canvas, &stage.theme, sketch, area),
        Sketch::Tree(sketch) => tree::sketch(canvas, &stage.theme, shapes, sketch, area),
        Sketch::BinarySum => sum::sketch(canvas, stage, area),
    }
}

fn slides(stage: &Stage, title: &str, cards: &[Card], conclusion: &Step, shapes: Shapes) -> Vec<Slide> {
    let theme = &stage.theme;
    let slide = |cards: &[Card]| {
        let mut draft = stage.draft(title, &[]);
        let width = ((BODY.width + GAP) / cards.len() as f64 - GAP).min(760.0);
        let left = BODY.centre().x - ((width + GAP) * cards.len() as f64 - GAP) / 2.0;
        for (index, Card { id, sketch }) in cards.iter().enumerate() {
            let card = rect(left + index as f64 * (width + GAP), BODY.y, width, BODY.height);
            let inner = card.grown(-PADDING);
            let [term, definition, notation] =
                ["term", "definition", "notation"].map(|part| stage.lang.word(&format!("{id}-{part}")));
            draft.canvas.rounded(card, 14.0, theme.panel);
            let (heading, size) = wrap::shrink(&term, Font::Bold, 28.0, SMALL_PRINT, inner.width);
            let style = TextStyle::new(Font::Bold, size, theme.result);
            draft.canvas.passage(PassageKind::Heading(3), &[heading], inner.corner(), inner.width, 28.0, style);
            let text_area = inner.below(42.0).with_height(200.0);
            paginate(std::slice::from_ref(&definition), text_area, 24.0)[0].draw(&mut draft.canvas, theme, text_area);
            let words = stage.lang.say(&Phrase::new("outline-sketch").with("term", term.as_str()));
            draft.canvas.meaning(Meaning::Figure(words), |canvas| {
                illustrate(canvas, stage, shapes, sketch, inner.below(250.0).with_height(176.0))
            });
            let (formula, size) = wrap::shrink(&notation, Font::Bold, 26.0, SMALL_PRINT, inner.width);
            draft.canvas.text(
                formula,
                point(inner.centre().x, inner.bottom() - 14.0),
                TextStyle::new(Font::Bold, size, theme.ink).centred(),
            );
            draft.spoken.push(format!("{term}. {definition}"));
        }
        draft.explain(conclusion)
    };
    cards.chunks(3).map(slide).collect()
}
