//! A vertex of a planned digraph, for slides and for paper.

use super::look::Appearance;
use crate::compose::Theme;
use crate::compose::board::Board;
use crate::graph::{Digraph, Id};
use crate::layout::{BOARD_MARGIN, NAME_LEADING, Plan};
use crate::scene::{Annotation, Canvas, Key, Rect, RoundedRect, TextStyle, point};
use crate::text::font::Font;

/// A name under a board sits this far down in the card's margin.
const NAME_DROP: f64 = 2.5;

/// One vertex, ready to be drawn.
pub struct Vertex<'a> {
    pub graph: &'a Digraph,
    pub plan: &'a Plan,
    pub theme: &'a Theme,
    pub id: Id,
    /// Where it goes on the canvas.
    pub outline: RoundedRect,
    pub appearance: Appearance,
}

impl Vertex<'_> {
    /// With its board and its name inside.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_around(canvas, |canvas| self.draw_name(canvas, self.outline.frame));
    }

    /// With whatever `draw_inside` puts in it.
    pub fn draw_around(&self, canvas: &mut Canvas, draw_inside: impl FnOnce(&mut Canvas)) {
        let name = self.graph.key(self.id);
        if let Some(halo) = self.appearance.halo {
            canvas.group(Annotation::Halo.of(name), |canvas| halo.draw(canvas, self.outline));
        }
        canvas.group(Key::vertex(name), |canvas| {
            self.appearance.layers.iter().for_each(|layer| layer.draw(canvas, self.outline));
            draw_inside(canvas);
        });
    }

    /// Its name in the middle of `area`, or under its board if it has one.
    pub fn draw_name(&self, canvas: &mut Canvas, area: Rect) {
        let (lines, leading) = (&self.plan.names[self.id], self.plan.font * NAME_LEADING);
        let height = lines.len() as f64 * leading;
        let mut top = area.centre().y - height / 2.0;
        if let Some(board) = self.graph.boards.get(&self.id).and_then(|board| Board::of(board, None)) {
            let inner = area.grown(-BOARD_MARGIN);
            board.draw(canvas, self.theme, inner.with_height(inner.height - height), self.appearance.pieces);
            top = inner.bottom() - height + NAME_DROP;
        }
        canvas.lines(lines, point(area.centre().x, top), leading, self.text_style());
    }

    /// Of the text inside it.
    pub fn text_style(&self) -> TextStyle {
        TextStyle::new(Font::Bold, self.plan.font, self.appearance.text).centred()
    }

    /// The key of its value.
    pub fn value_key(&self) -> Key {
        Annotation::Value.of(self.graph.key(self.id))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compose::digraph::look::{Attention, Look, Standing};
    use crate::compose::testing::{AREA, chain};
    use crate::graph::{Picture, Piece};
    use crate::layout::columns;
    use crate::scene::Item;

    fn drawn(graph: &Digraph, look: Look) -> (Canvas, RoundedRect) {
        let (plan, theme, mut canvas) = (&columns::plan(graph, AREA), &Theme::PAPER, Canvas::default());
        let (outline, appearance) = (plan.outline(0), look.appearance(theme, 2.0));
        Vertex { graph, plan, theme, id: 0, outline, appearance }.draw(&mut canvas);
        (canvas, outline)
    }

    #[test]
    fn a_halo_lies_behind_its_vertex_whose_first_shape_is_still_the_outline() {
        let (canvas, outline) = drawn(&chain(2), Look(Standing::Plain, Attention::Considered));
        let [Item::Group(halo), Item::Group(vertex)] = &canvas.items[..] else { panic!("{canvas:?}") };
        assert_eq!([&halo.key, &vertex.key], [&Some(Annotation::Halo.of("0")), &Some(Key::vertex("0"))]);
        assert!(
            matches!(vertex.canvas.items[0], Item::Box { frame, .. } if frame.holds(outline.frame) && outline.frame.holds(frame))
        );
        assert!(halo.bounds().unwrap().holds(vertex.bounds().unwrap()));
    }

    #[test]
    fn a_name_of_several_lines_stays_inside_and_the_key_stays_the_key() {
        let mut graph = chain(2);
        graph.names.insert(0, "a name that needs more than one line".into());
        let (canvas, outline) = drawn(&graph, Look(Standing::Kernel, Attention::None));
        let lines: Vec<_> = canvas.find(Key::vertex("0")).unwrap().canvas.texts().collect();
        assert!(lines.len() > 1 && lines.iter().all(|line| outline.frame.holds(line.bounds())), "{lines:?}");
    }

    #[test]
    fn a_square_board_is_a_card_and_no_circle() {
        let mut graph = chain(1);
        graph.boards.insert(0, Picture::Board { columns: 3, cells: vec![Some(Piece::Cross); 9] });
        let (canvas, RoundedRect { frame, radius }) = drawn(&graph, Look(Standing::Plain, Attention::None));
        assert!(frame.width == frame.height && radius < frame.width / 4.0, "{frame:?} {radius}");
        let contents = &canvas.find(Key::vertex("0")).unwrap().canvas.items[1..];
        assert!(contents.len() > 9 && contents.iter().all(|item| frame.holds(item.bounds().unwrap())));
    }
}
