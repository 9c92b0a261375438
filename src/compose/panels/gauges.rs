//! Alpha-beta's two small pictures: the window on a number line, and the work beside that of minimax.

use crate::compose::slide::Stage;
use crate::graph::Payoff;
use crate::scene::{Canvas, Curve, Paint, Rect, Stroke, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, SMALL_PRINT};

pub struct NumberLine {
    /// The least and the greatest finite number that the search can meet.
    pub span: (f64, f64),
    /// α, β and v, each with its text.
    pub marks: [(Payoff, String); 3],
}

impl NumberLine {
    pub const HEIGHT: f64 = 72.0;

    pub fn draw(&self, canvas: &mut Canvas, stage: &Stage, area: Rect) {
        let theme = &stage.theme;
        let (y, (least, most)) = (area.y + 32.0, self.span);
        let (left, right) = (area.x + 8.0, area.right() - 8.0);
        // The infinities lie at the very ends, set off from the finite stretch.
        let place = |amount: Payoff| match amount.approximate() {
            Some(number) if most > least => left + 36.0 + (number - least) / (most - least) * (right - left - 72.0),
            Some(_) => area.centre().x,
            None if amount < Payoff::ZERO => left,
            None => right,
        };
        let [alpha, beta, v] = [0, 1, 2].map(|at| place(self.marks[at].0));
        if alpha < beta {
            canvas.rounded(rect(alpha, y - 7.0, beta - alpha, 14.0), 3.0, theme.result_tint);
        }
        canvas.line(point(left, y), point(right, y), Stroke::new(theme.arc, 1.5).dashed());
        canvas.line(point(left + 30.0, y), point(right - 30.0, y), Stroke::new(theme.quiet, 1.5));
        for (x, inward) in [(alpha, 5.0), (beta, -5.0)] {
            let bracket = [(inward, -9.0), (0.0, -9.0), (0.0, 9.0), (inward, 9.0)]
                .map(|(across, down)| point(x + across, y + down));
            canvas.path(Curve::polyline(&bracket), Stroke::new(theme.result, 2.5));
        }
        canvas.disc(point(v, y), 5.5, Paint::new(theme.now, Stroke::new(theme.paper, 1.0)));

        let style = TextStyle::new(Font::Bold, SMALL_PRINT, theme.result);
        let label = |at: usize| {
            wrap::clip(
                &format!("{} = {}", ["α", "β", "v"][at], self.marks[at].1),
                Font::Bold,
                SMALL_PRINT,
                area.width / 2.0 - 8.0,
            )
        };
        let mut above = [(alpha, label(0)), (beta, label(1))];
        above.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [first, second] = [0, 1].map(|at| style.width(&above[at].1));
        let between = (above[0].0 + above[1].0) / 2.0;
        let first_x =
            (above[0].0 - first / 2.0).min(between - first - 6.0).min(area.right() - first - second - 12.0).max(area.x);
        let second_x = (above[1].0 - second / 2.0).max(first_x + first + 12.0).min(area.right() - second);
        for ((_, text), x) in above.into_iter().zip([first_x, second_x]) {
            canvas.text(text, point(x, y - 22.0), style);
        }
        let width = style.width(&label(2));
        canvas.text(
            label(2),
            point((v - width / 2.0).min(area.right() - width).max(area.x), y + 21.0),
            TextStyle { colour: theme.now, ..style },
        );
    }
}

/// For nodes and then for leaves: how many minimax takes, and how many alpha-beta.
pub fn draw_work(canvas: &mut Canvas, stage: &Stage, counts: [[usize; 2]; 2], area: Rect) {
    let theme = &stage.theme;
    let row = (area.height / 6.4).min(34.0).floor();
    let size = (row * 0.68).floor().clamp(SMALL_PRINT, 22.0);
    let mut y = area.y + row / 2.0;
    for (heading, [all, taken]) in ["panel-nodes-visited", "panel-leaves-read"].into_iter().zip(counts) {
        canvas.text(stage.lang.word(heading), point(area.x, y), TextStyle::new(Font::Bold, size, theme.quiet));
        for (name, count, colour) in [("series-minimax", all, theme.arc), ("series-alpha-beta", taken, theme.result)] {
            y += row;
            let bar = rect(
                area.x + size * 5.6,
                y - row * 0.36,
                (area.width - size * 9.0) * count as f64 / counts[0][0] as f64,
                row * 0.72,
            );
            canvas.text(stage.lang.word(name), point(area.x, y), TextStyle::new(Font::Sans, size, theme.ink));
            canvas.rounded(bar, 3.0, colour);
            canvas.text(count.to_string(), point(bar.right() + 8.0, y), TextStyle::new(Font::Bold, size, theme.ink));
        }
        y += row * 1.3;
    }
}
