//! A small digraph or tree as bare geometry, and the looks of vertices and arcs as a table, for a page that
//! draws them itself.

use serde::Serialize;
use serde_json::{Value, json};

use super::Theme;
use super::digraph::look::{Appearance, Attention, Emphasis, Layer, Look, Standing};
use super::digraph::placement::Placer;
use super::theme::LINE_WEIGHT;
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, Tree};
use crate::layout::tidy::{self, Outline, Spacing};
use crate::scene::{Point, Rect, RoundedRect, point};
use crate::text::font::Font;
use crate::text::wrap;

/// Where the vertices and arcs of a graph go, in whole pixels.
#[derive(Serialize)]
pub struct Map {
    font: f64,
    size: [i64; 2],
    /// Each vertex's centre, width, height and corner radius.
    pub boxes: Vec<[i64; 5]>,
    names: Vec<Vec<String>>,
    /// Each arc's ends, and its pieces as lists of x and y.
    arcs: Vec<(Id, Id, Vec<Vec<i64>>)>,
    /// Without this, only the arcs of the present position are drawn.
    is_sparse: bool,
}

fn whole(p: Point) -> [i64; 2] {
    [p.x.round() as i64, p.y.round() as i64]
}

fn listed(RoundedRect { frame, radius }: RoundedRect, origin: Point) -> [i64; 5] {
    let [x, y] = whole(frame.centre() - origin);
    [x, y, frame.width.round() as i64, frame.height.round() as i64, radius.ceil() as i64]
}

/// How slides paint a vertex in each state and an arc of each emphasis, as `templates/common/shapes.js` reads it.
pub fn looks(theme: &Theme) -> Value {
    let standings = [
        ("unknown", Standing::Unknown),
        ("plain", Standing::Plain),
        ("kernel", Standing::Kernel),
        ("drawn", Standing::Drawn),
    ];
    let attentions = [
        ("none", Attention::None),
        ("removed", Attention::Removed),
        ("open", Attention::Open),
        ("considered", Attention::Considered),
        ("current", Attention::Current),
    ];
    let emphases = [
        ("quiet", Emphasis::Quiet),
        ("considered", Emphasis::Considered),
        ("chosen", Emphasis::Chosen),
        ("decisive", Emphasis::Decisive),
    ];
    let mut looks = json!({ "vertices": {}, "arcs": { "faint": [theme.faint.to_string(), 1] } });
    for (standing_name, standing) in standings {
        for (attention_name, attention) in attentions {
            let Appearance { halo, layers, text, .. } = Look(standing, attention).appearance(theme, LINE_WEIGHT);
            let layers: Vec<Value> = halo.into_iter().chain(layers).map(layer_attributes).collect();
            looks["vertices"][standing_name][attention_name] = json!({ "layers": layers, "text": text.to_string() });
        }
    }
    for (name, emphasis) in emphases {
        let stroke = emphasis.stroke(theme, false);
        looks["arcs"][name] = json!([stroke.colour.to_string(), stroke.width]);
    }
    looks
}

/// Its margin, and its paint as SVG attributes.
fn layer_attributes(Layer { margin, paint }: Layer) -> Value {
    let mut attributes = json!({ "fill": paint.fill.map_or("none".into(), |fill| fill.to_string()) });
    if let Some(stroke) = paint.stroke {
        attributes["stroke"] = stroke.colour.to_string().into();
        attributes["stroke-width"] = stroke.width.into();
        if let Some([dash, gap]) = stroke.dashes() {
            attributes["stroke-dasharray"] = format!("{dash:.1} {gap:.1}").into();
        }
    }
    json!([margin, attributes])
}

impl Map {
    /// As the game's slides arrange it.
    pub fn of_digraph(game: &Game, graph: &Digraph) -> Result<Self> {
        let plan = Placer::new(game, graph, 0.0).of_any_size(&mut Vec::new())?.plan;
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
            boxes: graph.ids().map(|x| listed(plan.outline(x), extent.corner())).collect(),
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
        const LEAF_RADIUS: f64 = 4.0;
        const INNER_RADIUS: f64 = 14.0;
        let names: Vec<String> = texts.iter().map(|[name, _]| wrap::clip(name, Font::Bold, FONT, 150.0)).collect();
        let width =
            |id: Id| (Font::Bold.width(&names[id], FONT).max(Font::Bold.width(&texts[id][1], FONT)) + 14.0).max(40.0);
        let outlines =
            tree.ids().map(|id| Outline::bare(tree[id].children.clone().collect(), width(id), PITCH - HEIGHT));
        let (places, total) = tidy::place(&outlines.collect::<Vec<_>>(), Spacing::even(12.0));
        let frame = |id: Id| {
            Rect::around(point(places[id] + 8.0, tree[id].ply as f64 * PITCH + HEIGHT / 2.0 + 8.0), width(id), HEIGHT)
        };
        let outline = |id: Id| RoundedRect {
            frame: frame(id),
            radius: if tree[id].children.is_empty() { LEAF_RADIUS } else { INNER_RADIUS },
        };
        let arcs = tree.ids().filter_map(|id| {
            let (parent, child) = (frame(tree[id].parent?), frame(id));
            let ends = [point(parent.centre().x, parent.bottom()), point(child.centre().x, child.y - 3.0)];
            Some((tree[id].parent?, id, vec![ends.into_iter().flat_map(whole).collect()]))
        });
        Self {
            font: FONT,
            size: whole(point(total + 16.0, tree.height() as f64 * PITCH + HEIGHT + 16.0)),
            boxes: tree.ids().map(|id| listed(outline(id), Point::default())).collect(),
            arcs: arcs.collect(),
            is_sparse: true,
            names: names.iter().map(|name| vec![name.clone()]).collect(),
        }
    }
}
