//! A whole tree for an exercise, with its inner nodes as blanks.

use super::TreeStory;
use super::figure::Figure;
use super::fit::Fitter;
use super::inside::{Holding, Inside};
use super::metrics::Metrics;
use super::view::View;
use crate::compose::Theme;
use crate::game::search_options::{Names, Shapes};
use crate::layout::BLANK;
use crate::scene::{Canvas, Colour, Rect, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};
use crate::trace::{Change, State, Step, Value};

/// The largest text in leaves and labels, and in blanks.
const LARGEST_FONT: f64 = 17.0;
const LARGEST_ANSWER: f64 = 18.0;
/// Light enough to write on, and dark enough to survive a photocopier.
const GREY: Colour = Colour(0xd0d0d0);
/// How much further than they must the branches fall. Longer ones lie less flat, so a wide tree may need them.
const SPARE_FALLS: [f64; 2] = [14.0, 44.0];
/// A tree with more leaves than this, and no more plies than that, has flat branches and height to spare.
const FEW_LEAVES: usize = 16;
const FEW_PLIES: usize = 3;

impl TreeStory<'_> {
    /// What an exercise gives: the value of each leaf.
    pub fn payoffs_alone(&self) -> State {
        let mut state = State::default();
        for id in self.tree.ids() {
            if let Some(ending) = self.tree[id].ending {
                state.set(id, Value::exact(ending.payoff));
            }
        }
        state
    }

    /// The tree as `shown` has it, over its legend; `None` if it does not fit. Every blank is as wide as the
    /// widest that any of `changes` needs, so a blank's size tells nothing about its own value.
    pub fn on_paper(
        &self,
        holding: Holding,
        changes: &[Change],
        shown: &State,
        shapes: Shapes,
        width: f64,
    ) -> Option<Canvas> {
        let inside = Inside { hides_unread: false, ..self.inside(holding) };
        let content = inside.blank_widths(changes);

        // The questions may be about any node, so all have their names.
        let tightest = Metrics::new(&self.tree, &self.lettering, &content, shapes, Names::All);
        let view = fitted(Metrics { least_side: BLANK + 4.0, ..tightest }, width)?;
        // Among circles, only the grey tells who moves.
        let theme = if shapes == Shapes::Circles { Theme { max: GREY, ..Theme::PAPER } } else { Theme::PAPER };
        let figure =
            Figure { view: &view, theme: &theme, inside, state: shown, step: &Step::default(), has_blanks: true };
        let mut canvas = figure.draw();

        let style = TextStyle::new(Font::Sans, MIN_SIZE, theme.ink);
        let mut at = point(10.0, view.arrangement.figure.bottom() + 14.0);
        for (look, id) in self.legend(shapes) {
            let words = self.stage.lang.word(id);
            if at.x + style.width(&words) + 16.0 > width {
                at = point(10.0, at.y + 22.0);
            }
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

/// The whole tree in this `width`. The shapes say who moves, so the rows give up their labels if they must.
pub(super) fn fitted(tightest: Metrics, width: f64) -> Option<View> {
    let is_flat = tightest.tree.leaf_count() > FEW_LEAVES && tightest.tree.height() <= FEW_PLIES;
    let spares = &SPARE_FALLS[usize::from(is_flat)..];
    let mut attempts =
        [true, false].into_iter().flat_map(|labels_rows| spares.iter().map(move |&spare| (labels_rows, spare)));
    attempts.find_map(|(labels_rows, spare)| {
        let fitter = Fitter::new(Metrics { labels_rows, ..tightest });
        let area_for = |metrics: &Metrics| rect(0.0, 0.0, width, fitter.height(metrics, spare));
        let metrics = fitter.largest_text(LARGEST_FONT, area_for)?;
        let area = area_for(&metrics);
        Some(View::whole(fitter.loosen(metrics, LARGEST_ANSWER, area), area))
    })
}
