//! A small digraph or tree as bare geometry, for a page that draws it itself.

use serde::Serialize;

use super::digraph::placement::Placement;
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, Tree};
use crate::layout::tidy::{self, Outline};
use crate::scene::{Point, Rect, point};
use crate::text::font::Font;
use crate::text::wrap;

#[derive(Serialize)]
pub struct Map {
    font: f64,
    size: [i64; 2],
    /// Each vertex's centre, width and height.
    pub boxes: Vec<[i64; 4]>,
    names: Vec<Vec<String>>,
    /// Each arc's ends, and its pieces as lists of x and y.
    arcs: Vec<(Id, Id, Vec<Vec<i64>>)>,
    /// Without this, only the arcs of the present position are drawn.
    is_sparse: bool,
}

fn whole(p: Point) -> [i64; 2] {
    [p.x.round() as i64, p.y.round() as i64]
}

fn listed(frame: Rect, origin: Point) -> [i64; 4] {
    let [x, y] = whole(frame.centre() - origin);
    [x, y, frame.width.round() as i64, frame.height.round() as i64]
}

impl Map {
    /// As the game's slides arrange it.
    pub fn of_digraph(game: &Game, graph: &Digraph) -> Result<Self> {
        let plan = Placement::choose(game, graph, 0.0, &mut Vec::new())?.plan;
        let routes: Vec<_> = graph.arcs().map(|(from, to)| (from, to, plan.route(graph, from, to))).collect();
        let curves = routes.iter().flat_map(|(_, _, pieces)| pieces).filter_map(|piece| piece.bounds());
        let extent = Rect::enclosing(plan.boxes.iter().copied().chain(curves)).unwrap_or_default().grown(12.0);
        let arcs = routes.into_iter().map(|(from, to, pieces)| {
            let points =
                pieces.iter().map(|piece| piece.samples(9.0).flat_map(|p| whole(p - extent.corner())).collect());
            (from, to, points.collect())
        });
        Ok(Self {
            font: plan.font,
            size: whole(point(extent.width, extent.height)),
            boxes: plan.boxes.iter().map(|&frame| listed(frame, extent.corner())).collect(),
            arcs: arcs.collect(),
            is_sparse: plan.draws_all_arcs,
            names: plan.names,
        })
    }

    /// `texts` are what each node may show: its name, and under that its value.
    pub fn of_tree(tree: &Tree, texts: &[[String; 2]]) -> Self {
        const FONT: f64 = 16.0;
        const HEIGHT: f64 = 48.0;
        const PITCH: f64 = 86.0;
        let names: Vec<String> = texts.iter().map(|[name, _]| wrap::clip(name, Font::Bold, FONT, 150.0)).collect();
        let width =
            |id: Id| (Font::Bold.width(&names[id], FONT).max(Font::Bold.width(&texts[id][1], FONT)) + 14.0).max(40.0);
        let outlines = tree.ids().map(|id| Outline {
            children: tree[id].children.clone().collect(),
            reach: (width(id) / 2.0, width(id) / 2.0),
            hanging: 0.0,
            arc_label: 0.0,
        });
        let (places, total) = tidy::place(&outlines.collect::<Vec<_>>(), 12.0);
        let frame = |id: Id| {
            Rect::around(point(places[id] + 8.0, tree[id].ply as f64 * PITCH + HEIGHT / 2.0 + 8.0), width(id), HEIGHT)
        };
        let arcs = tree.ids().filter_map(|id| {
            let (parent, child) = (frame(tree[id].parent?), frame(id));
            let ends = [point(parent.centre().x, parent.bottom()), point(child.centre().x, child.y - 3.0)];
            Some((tree[id].parent?, id, vec![ends.into_iter().flat_map(whole).collect()]))
        });
        Self {
            font: FONT,
            size: whole(point(total + 16.0, tree.height() as f64 * PITCH + HEIGHT + 16.0)),
            boxes: tree.ids().map(|id| listed(frame(id), Point::default())).collect(),
            arcs: arcs.collect(),
            is_sparse: true,
            names: names.iter().map(|name| vec![name.clone()]).collect(),
        }
    }
}
