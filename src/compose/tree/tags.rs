//! α and β on each open node, in whatever free place is nearest.

use super::view::View;
use crate::compose::Theme;
use crate::graph::Payoff;
use crate::scene::{Annotation, Canvas, Item, Operation, Paint, Point, Rect, Stroke, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};
use crate::trace::State;
use crate::trace::marks::Window;

/// In a crowded tree a tag may have to cover a label; it then takes the label's place.
pub fn draw(canvas: &mut Canvas, view: &View, theme: &Theme, state: &State) {
    let tree = view.metrics.tree;
    let mut solid: Vec<Rect> = view.placed.iter().map(|placed| placed.frame.grown(2.0)).collect();
    let mut tags = Canvas::default();
    for &id in state.stack().iter().rev().filter(|&&id| tree[id].ending.is_none()) {
        let placed = view.placed.iter().find(|placed| placed.entry.part.id() == Some(id));
        let (Some(placed), Some(Window(window))) = (placed, state.get(id)) else { continue };
        let style = TextStyle::new(Font::Bold, view.metrics.label_font().clamp(MIN_SIZE, 17.0), theme.now).centred();
        let show = |letter, amount: Payoff| {
            wrap::clip(&format!("{letter} = {}", tree.show(amount)), style.font, style.size, 200.0)
        };
        let [alpha, beta] = [show('α', window[0]), show('β', window[1])];
        let wordings = [vec![alpha.clone(), beta.clone()], vec![format!("{alpha}, {beta}")]];

        let leading = style.size + 2.0;
        let options = wordings.iter().flat_map(|lines| {
            let width = lines.iter().map(|line| style.width(line)).fold(0.0, f64::max) + 10.0;
            let name_width = Font::Bold.width(&view.metrics.name(id), view.metrics.label_font());
            places(placed.frame, point(width, lines.len() as f64 * leading + 4.0), name_width)
                .map(move |place| (lines, place))
        });
        let allowed = options.filter(|(_, place)| {
            view.arrangement.figure.grown(10.0).holds(*place) && !solid.iter().any(|other| other.overlaps(*place))
        });
        let drawn = canvas.operations();
        let Some((lines, place)) = allowed.min_by_key(|(_, place)| cost(&drawn, *place, placed.frame)) else {
            continue;
        };

        canvas.remove(&|item| matches!(item, Item::Text(text) if text.bounds().overlaps(place)));
        let fill = if state.stack().last() == Some(&id) { theme.now_tint } else { theme.paper };
        tags.group(Annotation::Bounds.of(&tree[id].key), |tag| {
            tag.rounded(place, 6.0, Paint::new(fill, Stroke::new(theme.now, 1.0)));
            tag.lines(lines, point(place.centre().x, place.y + 2.0), leading, style);
        });
        solid.push(place.grown(2.0));
    }
    canvas.append(tags);
}

/// Beside the node, beyond its name, above it, and under it.
fn places(node: Rect, size: Point, name_width: f64) -> impl Iterator<Item = Rect> {
    let (beside, above) = ((node.width + size.x) / 2.0 + 8.0, (node.height + size.y) / 2.0 + 4.0);
    let offsets = [
        (beside, 0.0),
        (beside, -10.0),
        (beside + name_width + 6.0, 0.0),
        (beside - 14.0, -above),
        (size.x / 2.0 - 6.0, -above),
        (0.0, -above),
        (beside - 14.0, above),
        (0.0, above),
    ];
    offsets
        .into_iter()
        .flat_map(move |(x, y)| [x, -x].map(|x| Rect::around(node.centre() + point(x, y), size.x, size.y)))
}

/// What a tag at `place` would hide, and how far it would be from its node.
fn cost(drawn: &[Operation], place: Rect, node: Rect) -> u32 {
    /// Text this near to the node is about it.
    const NEAR: f64 = 14.0;
    const NEAR_TEXT: u32 = 900;
    const OTHER_TEXT: u32 = 300;
    /// A hidden line costs its length, which is measured in steps of this.
    const LINE_STEP: u32 = 6;
    let hidden = drawn.iter().map(|operation| match operation {
        Operation::Text(text) => match text.bounds() {
            bounds if !bounds.overlaps(place) => 0,
            bounds if bounds.overlaps(node.grown(NEAR)) => NEAR_TEXT,
            _ => OTHER_TEXT,
        },
        Operation::Path { curve, .. }
            if curve.0.len() == 1 && curve.start().y < place.bottom() && curve.end().y > place.y =>
        {
            LINE_STEP * curve.samples(LINE_STEP.into()).filter(|&p| place.holds(Rect::at(p))).count() as u32
        }
        _ => 0,
    });
    let offset = place.centre() - node.centre();
    hidden.sum::<u32>() + ((offset.x.abs() - place.width / 2.0).max(0.0) * 0.6 + offset.y.abs()) as u32
}
