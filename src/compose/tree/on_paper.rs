//! A whole tree for an exercise, with its inner nodes as blanks.

use super::TreeStory;
use super::figure::{Figure, Inside};
use super::geometry::Metrics;
use super::view::View;
use crate::algorithms::search::Valuation;
use crate::compose::Theme;
use crate::compose::panels::Arrangement;
use crate::game::search_options::Shapes;
use crate::layout::BLANK;
use crate::layout::fold::Folding;
use crate::scene::{Canvas, Rect, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};
use crate::trace::{Certainty, Change, State, Step, Value};

impl TreeStory<'_> {
    /// The tree as `shown` has it, over its legend; `None` if it does not fit. Every blank is as wide as the
    /// widest that any of `changes` needs, so a blank's size tells nothing about its own value.
    pub fn on_paper(&self, solution: &Valuation, changes: &[Change], shown: &State, width: f64) -> Option<Canvas> {
        // Grey and white circles do not survive a photocopier, so the shapes alone must tell who moves.
        let shapes = Some(self.game.options.search.shapes)
            .filter(|&shapes| shapes != Shapes::Circles)
            .unwrap_or(Shapes::Squares);
        let inside = if solution.payoffs.is_empty() { Inside::Values } else { Inside::Payoffs(&solution.payoffs) };
        let is_running =
            |change: &Change| change.sets::<Value>().is_some_and(|(_, v)| v.certainty == Certainty::Running);
        let finals = changes.iter().filter(|change| !is_running(change));
        let mut content = self.content_widths(inside, finals);
        let widest = content.iter().copied().fold(1.3, f64::max);
        let is_blank = |&id: &usize| self.tree[id].ending.is_none();
        self.tree.ids().filter(is_blank).for_each(|id| content[id] = (widest * 4.0).ceil() / 4.0);

        let (whole, theme) = (Folding::whole(&self.tree), Theme::PAPER);
        let view = wrap::sizes(20.0, MIN_SIZE).find_map(|font| {
            let metrics = Metrics {
                tree: &self.tree,
                content: &content,
                font,
                shapes,
                player_tag: self.player_tag.as_deref(),
                least_side: BLANK + 4.0,
            };
            let area = rect(0.0, 0.0, width, metrics.height_for(self.tree.height()));
            let placed = metrics.place(&whole, area, false)?;
            Some(View { metrics, arrangement: Arrangement::alone(area), placed, is_folded: false })
        })?;
        let figure =
            Figure { view: &view, theme: &theme, inside, state: shown, step: &Step::default(), has_blanks: true };
        let mut canvas = figure.draw();

        let style = TextStyle::new(Font::Sans, MIN_SIZE, theme.ink);
        let mut at = point(10.0, view.arrangement.figure.bottom() + 14.0);
        for (look, id) in self.legend(shapes) {
            let words = self.stage.lang.word(id);
            look.draw(&mut canvas, &theme, Rect::around(at, 16.0, 16.0));
            canvas.text(&words, at + point(16.0, 0.0), style);
            at.x += style.width(&words) + 48.0;
        }
        let keys =
            self.keys.all().flat_map(|entry| wrap::wrap(&entry, Font::Sans, MIN_SIZE, width)).collect::<Vec<_>>();
        canvas.lines(&keys, point(0.0, at.y + 14.0), 18.0, style);
        Some(canvas)
    }
}
