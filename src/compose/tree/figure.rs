//! A game tree at one step.

use super::inside::{Holding, Inside};
use super::lettering::Movers;
use super::metrics::{BOARD_MARGIN, GLYPH, LEADING, ROW_INDENT};
use super::node::{Form, Kind, NodeLook, Outline, Progress};
use super::plan::{BAND_MARGIN, Placed, Row};
use super::view::{Extent, View};
use crate::compose::Theme;
use crate::game::search_options::Shapes;
use crate::graph::{Id, Tree};
use crate::layout::fold::Part;
use crate::scene::{Annotation, Canvas, Curve, Key, Paint, Point, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::trace::marks::{Cut, Horizon, Repeat};
use crate::trace::{Certainty, State, Step, Value};

/// All that one drawing of a tree depends on.
pub struct Figure<'a> {
    pub view: &'a View<'a>,
    pub theme: &'a Theme,
    pub inside: Inside<'a>,
    pub state: &'a State,
    pub step: &'a Step,
    /// A node without a value is a blank to fill in, and not one that a search has yet to reach.
    pub has_blanks: bool,
}

impl Figure<'_> {
    /// Everything that has a fixed place: the rows, the branches, and the nodes with the names that they always have.
    pub fn draw(&self) -> Canvas {
        let (mut canvas, plan) = (Canvas::default(), &self.view.plan);
        plan.rows.iter().for_each(|row| self.draw_row(&mut canvas, row));
        // Under all nodes, since the leaves may be too close for it.
        for (id, frame) in self.nodes() {
            canvas
                .group(Annotation::Halo.of(self.key(id)), |canvas| self.look(id).draw_halo(canvas, self.theme, frame));
        }
        self.draw_branches(&mut canvas);
        self.draw_pointers(&mut canvas);
        for &Placed { ref entry, frame } in self.placed() {
            match entry.part {
                Part::More(count) => canvas.text(format!("+{count}"), frame.centre(), self.count_style()),
                Part::Stub(id) if self.inside.is_in_view(self.tree()[id].children.start, self.state) => {
                    canvas.group(Annotation::Subtree.of(self.key(id)), |canvas| self.draw_stub(canvas, id, frame));
                }
                _ => {}
            }
        }
        for (id, frame) in self.nodes() {
            canvas.group(Key::vertex(self.key(id)), |canvas| self.draw_node(canvas, id, frame));
            if let Some((name, place)) = self.fixed_name(id, frame) {
                self.draw_name(&mut canvas, id, &name, place, false);
            }
        }
        self.draw_way_up(&mut canvas);
        canvas
    }

    /// What the plan has a place for, and the run has come to.
    pub(super) fn placed(&self) -> impl Iterator<Item = &Placed> {
        let plan = &self.view.plan;
        let first_child =
            |placed: &Placed| Some(self.tree()[plan.placed[placed.entry.parent?].entry.part.id()?].children.start);
        plan.placed.iter().filter(move |placed| {
            placed
                .entry
                .part
                .id()
                .or_else(|| first_child(placed))
                .is_none_or(|id| self.inside.is_in_view(id, self.state))
        })
    }

    /// The nodes that are shown, with their frames.
    pub(super) fn nodes(&self) -> impl Iterator<Item = (Id, Rect)> {
        self.placed().filter_map(|placed| Some((placed.entry.part.id()?, placed.frame)))
    }

    pub(super) fn key(&self, id: Id) -> &str {
        &self.tree()[id].key
    }

    pub(super) fn tree(&self) -> &Tree {
        self.view.metrics.tree
    }

    /// Whether it is pruned, or lies under a node that was looked up.
    pub(super) fn is_cut(&self, id: Id) -> bool {
        let mut line = std::iter::successors(Some(id), |&id| self.tree()[id].parent);
        line.any(|above| self.state.has::<Cut>(above) || above != id && self.state.has::<Repeat>(above))
    }

    /// Whether the present pass evaluates it, though the tree goes on.
    pub(super) fn is_at_horizon(&self, id: Id) -> bool {
        let node = &self.tree()[id];
        node.ending.is_none() && self.state.get(Tree::ROOT).is_some_and(|Horizon(ply)| node.ply == ply)
    }

    /// The label of a row, with its box.
    pub(super) fn row_label(&self, row: &Row) -> Option<(&str, Rect)> {
        let label = self.view.metrics.row_label(row.ply)?;
        let size = self.view.metrics.name_size(label);
        Some((
            label,
            Rect::around(point(row.frame.x + ROW_INDENT + size.x / 2.0, row.frame.centre().y), size.x, size.y),
        ))
    }

    fn draw_row(&self, canvas: &mut Canvas, row: &Row) {
        let metrics = &self.view.metrics;
        if metrics.labels_rows && metrics.lettering.movers[row.ply] != Movers::Nobody {
            let band = Rect::around(row.frame.centre(), row.frame.width, row.frame.height + 2.0 * BAND_MARGIN);
            canvas.rounded(band, 8.0, self.theme.panel);
        }
        if let Some((label, place)) = self.row_label(row) {
            let style = TextStyle::new(Font::Bold, metrics.label_font(), self.theme.quiet);
            canvas.text(label, point(place.x, place.centre().y), style);
        }
    }

    fn count_style(&self) -> TextStyle {
        TextStyle::new(Font::Sans, self.view.metrics.label_font(), self.theme.quiet).centred()
    }

    fn look(&self, id: Id) -> NodeLook {
        let progress = if self.step.current.contains(&id) {
            Progress::Current
        } else if self.state.is_open(id) {
            Progress::Open
        } else if self.is_cut(id) {
            Progress::Cut
        } else if self.state.has::<Value>(id)
            || matches!(self.inside.holding, Holding::Positions | Holding::Counts)
            || self.has_blanks
        {
            Progress::Done
        } else {
            Progress::Unvisited
        };
        let form = self.view.metrics.form(id);
        NodeLook(if self.is_at_horizon(id) { Form { outline: Outline::Torn, ..form } } else { form }, progress)
    }

    fn draw_node(&self, canvas: &mut Canvas, id: Id, frame: Rect) {
        let (metrics, look @ NodeLook(form, progress)) = (&self.view.metrics, self.look(id));
        let colour = look.draw_outline(canvas, self.theme, frame);
        if self.view.extent == Extent::Miniature {
            return;
        }
        let centre = if metrics.picture_size().is_some() {
            self.draw_picture(canvas, id, frame, look)
        } else {
            form.text_centre(frame)
        };
        let text = self.inside.text(id, self.state);
        let is_provisional = matches!(progress, Progress::Unvisited | Progress::Cut)
            || self.state.get::<Value>(id).is_some_and(|value| value.certainty == Certainty::Running);
        let font = if is_provisional { Font::Sans } else { Font::Bold };
        let style = TextStyle::new(font, metrics.font_of(id), colour).centred();
        if self.inside.holding == Holding::Positions {
            canvas.text(text, centre, style);
        } else {
            canvas.group(Annotation::Value.of(self.key(id)), |canvas| canvas.text(text, centre, style));
        }
    }

    /// The board or the card, and who moves. Returns the place that is left for the value.
    fn draw_picture(&self, canvas: &mut Canvas, id: Id, frame: Rect, NodeLook(form, progress): NodeLook) -> Point {
        let (metrics, node) = (&self.view.metrics, &self.tree()[id]);
        let strip = frame.below(frame.height - metrics.strip_height());
        let area = frame.grown(-BOARD_MARGIN).with_height(strip.y - frame.y - BOARD_MARGIN);
        let ink = if progress == Progress::Cut { self.theme.arc } else { self.theme.ink };
        if let Some(board) = metrics.board(id) {
            board.draw(canvas, self.theme, area, ink);
        } else if let Some(card) = metrics.lettering.card {
            let style = TextStyle::new(Font::MonoBold, metrics.label_font(), ink);
            // No-break spaces keep the columns in line.
            let lines = node.labels.position.iter().flat_map(|position| position.lines());
            let lines: Vec<String> = lines.map(|line| line.replace(' ', "\u{a0}")).collect();
            canvas.lines(
                &lines,
                point(area.centre().x - card.x * style.size / 2.0, area.y),
                style.size * LEADING,
                style,
            );
        }
        let centre = strip.centre() - point(0.0, if form.outline == Outline::Torn { 3.5 } else { 1.0 });
        if metrics.shapes == Shapes::Circles || node.ending.is_some() {
            return centre;
        }
        let glyph = Rect::around(point(strip.x + GLYPH, centre.y), GLYPH, GLYPH);
        NodeLook(Form::new(metrics.shapes, Kind::Inner, node.turn), Progress::Done).draw(canvas, self.theme, glyph);
        centre + point(GLYPH * 0.7, 0.0)
    }

    fn draw_stub(&self, canvas: &mut Canvas, id: Id, frame: Rect) {
        let metrics = &self.view.metrics;
        let (top, size) = (point(frame.centre().x, frame.bottom()), metrics.hanging(Part::Stub(id)));
        let corners = [(-0.22, -4.0), (0.22, -4.0), (0.5, size.y - 1.0), (-0.5, size.y - 1.0)];
        canvas.path(
            Curve::polygon(&corners.map(|(share, y)| top + point(share * size.x, y))),
            Paint::new(self.theme.panel, Stroke::new(self.theme.faint, 1.0)),
        );
        canvas.text(metrics.stub_label(id), top + point(0.0, size.y / 2.0 + 1.0), self.count_style());
    }

    /// A dashed stroke above a top node that is not the root.
    fn draw_way_up(&self, canvas: &mut Canvas) {
        if let Some((_, top)) = self.nodes().next().filter(|&(id, _)| id != Tree::ROOT) {
            let foot = point(top.centre().x, top.y);
            canvas.line(foot, foot - point(0.0, 2.0 * BAND_MARGIN), Stroke::new(self.theme.quiet, 2.0).dashed());
        }
    }
}
