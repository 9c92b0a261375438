//! The part of a plan that a slide shows: all of it, or a window that follows the step, with a map.

use crate::compose::Theme;
use crate::layout::{Edge, Plan};
use crate::scene::{Canvas, Paint, Point, Rect, Stroke, TextStyle, point, rect};
use crate::text::font::Font;

const MAP_WIDTH: f64 = 72.0;
const MAP_GAP: f64 = 12.0;
const LEAST_MAP_SIDE: f64 = 10.0;
/// What a step is about keeps this far from the window's edge, and so do labels along an axis and within the plan.
const STEP_MARGIN: f64 = 14.0;
const AXIS_MARGIN: f64 = 12.0;
const GUIDE_MARGIN: f64 = 26.0;
/// How far the subject may leave the middle, as a share of the room that it has.
const MOST_LEAN: f64 = 0.35;
/// The strip above a window that says that it is one, and the size of those words.
const NOTICE: f64 = 36.0;
const NOTICE_FONT: f64 = 22.0;
/// Room for axis labels that stick to the window's edge.
const GUTTER: Point = point(44.0, 26.0);

/// Which part of a plan is where on the slide.
pub struct Window {
    /// On the slide.
    screen: Rect,
    /// On the plan; as large as `screen`.
    pub view: Rect,
    extent: Rect,
    map: Option<Rect>,
}

impl Window {
    /// On all of `plan` if that fits `area`, and else on its top left corner.
    pub fn new(plan: &Plan, area: Rect) -> Self {
        let extent = plan.extent;
        if area.has_room_for(extent) {
            let view = Rect::around(extent.centre(), area.width, area.height);
            return Self { screen: area, view, extent, map: None };
        }
        let area = area.below(NOTICE);
        let gutter = if plan.guides.iter().any(|guide| guide.edge != Edge::None) { GUTTER } else { Point::default() };
        let screen =
            rect(area.x + gutter.x, area.y, area.width - gutter.x - MAP_WIDTH - MAP_GAP, area.height - gutter.y);
        let scale = (MAP_WIDTH / extent.width).min(area.height / extent.height);
        let map = rect(
            area.right() - MAP_WIDTH,
            area.y,
            (extent.width * scale).max(LEAST_MAP_SIDE),
            (extent.height * scale).max(LEAST_MAP_SIDE),
        );
        let mut window = Self { screen, view: screen, extent, map: Some(map) };
        window.centre_on(extent.corner());
        window
    }

    /// Whether some of the plan is out of view.
    pub fn is_partial(&self) -> bool {
        self.map.is_some()
    }

    /// Moves only when it must: to show `subject`, and `context` too if both fit.
    pub fn follow(&mut self, subject: Rect, context: impl Iterator<Item = Rect>) {
        let inner = self.view.grown(-STEP_MARGIN);
        let all = Rect::enclosing(context.chain([subject])).unwrap_or(subject);
        // Where the context is too large, the subject goes to the far side, to show most of it.
        let lean = all.centre() - subject.centre();
        let slack = point(inner.width - subject.width, inner.height - subject.height) * MOST_LEAN;
        let wanted = if inner.has_room_for(all) { all } else { subject };
        if self.is_partial() && !self.view.holds(wanted) {
            let leaning = subject.centre()
                + point(lean.x.clamp(-slack.x.abs(), slack.x.abs()), lean.y.clamp(-slack.y.abs(), slack.y.abs()));
            self.centre_on(if wanted == all { all.centre() } else { leaning });
        }
    }

    fn centre_on(&mut self, centre: Point) {
        let along = |wanted: f64, start: f64, length: f64, seen: f64| {
            if length <= seen {
                start + length / 2.0
            } else {
                wanted.clamp(start + seen / 2.0, start + length - seen / 2.0)
            }
        };
        let (extent, view) = (self.extent, self.view);
        let centre = point(
            along(centre.x, extent.x, extent.width, view.width),
            along(centre.y, extent.y, extent.height, view.height),
        );
        self.view = Rect::around(centre, view.width, view.height);
    }

    /// From the plan to the slide, in whole pixels.
    pub fn shift(&self) -> Point {
        let shift = self.screen.corner() - self.view.corner();
        point(shift.x.round(), shift.y.round())
    }

    /// Whether all of `frame`, which is on the plan, is in view.
    pub fn shows(&self, frame: Rect) -> bool {
        !self.is_partial() || self.view.holds(frame)
    }

    /// Where on the slide an axis label goes, if it is in view.
    pub fn place_guide(&self, at: Point, edge: Edge) -> Option<Point> {
        let (inner, on_screen) = (self.view.grown(-AXIS_MARGIN), at + self.shift());
        match edge {
            _ if !self.is_partial() => Some(on_screen),
            Edge::None => self.view.grown(-GUIDE_MARGIN).holds(Rect::at(at)).then_some(on_screen),
            Edge::Left => {
                (inner.y..inner.bottom()).contains(&at.y).then_some(point(self.screen.x - GUTTER.x / 2.0, on_screen.y))
            }
            Edge::Bottom => (inner.x..inner.right())
                .contains(&at.x)
                .then_some(point(on_screen.x, self.screen.bottom() + GUTTER.y / 2.0)),
        }
    }

    /// Frames a window that is partial, under the words `notice`.
    pub fn draw_notice(&self, canvas: &mut Canvas, theme: &Theme, notice: &str) {
        canvas.rounded(self.screen, 6.0, Stroke::new(theme.arc, 1.5).dashed());
        let at = point(self.screen.x, self.screen.y - NOTICE / 2.0 - 2.0);
        canvas.text(notice, at, TextStyle::new(Font::Bold, NOTICE_FONT, theme.ink));
    }

    /// The whole plan in small, with the window on it and a dot at each of `landmarks`.
    pub fn draw_map(&self, canvas: &mut Canvas, theme: &Theme, landmarks: impl Iterator<Item = Point>) {
        let Some(map) = self.map else { return };
        let extent = self.extent;
        let small = |p: Point| {
            let share = point((p.x - extent.x) / extent.width, (p.y - extent.y) / extent.height);
            map.corner() + point(share.x.clamp(0.0, 1.0) * map.width, share.y.clamp(0.0, 1.0) * map.height)
        };
        canvas.rounded(map, 3.0, Paint::new(theme.panel, Stroke::new(theme.arc, 1.0)));
        for landmark in landmarks {
            canvas.disc(small(landmark), 1.4, theme.result);
        }
        let (from, to) = (small(self.view.corner()), small(point(self.view.right(), self.view.bottom())));
        canvas.rounded(
            rect(from.x, from.y, (to.x - from.x).max(3.0), (to.y - from.y).max(3.0)),
            2.0,
            Stroke::new(theme.now, 2.0),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compose::testing::{AREA, chain};
    use crate::layout::columns;

    #[test]
    fn a_plan_that_fits_is_shown_whole_and_never_moves() {
        let plan = columns::plan(&chain(3), AREA);
        let mut window = Window::new(&plan, AREA);
        let shift = window.shift();
        window.follow(plan.footprint(2), [].into_iter());
        assert!(!window.is_partial() && window.shift() == shift);
        assert!(plan.boxes.iter().all(|frame| AREA.holds(frame.moved(shift))));
    }

    #[test]
    fn a_window_follows_the_step_and_moves_only_when_it_must() {
        let plan = columns::plan(&chain(60), AREA);
        let (mut window, mut moves) = (Window::new(&plan, AREA), 0);
        for x in 0..60 {
            let (subject, before) = (plan.footprint(x), window.shift());
            let was_shown = window.shows(subject);
            window.follow(subject, [].into_iter());
            assert!(window.shows(subject) && AREA.holds(plan.boxes[x].moved(window.shift())), "{x}");
            assert_eq!(window.shift() == before, was_shown, "{x}");
            moves += if was_shown { 0 } else { 1 };
        }
        assert!((2..30).contains(&moves), "{moves}");
    }
}
