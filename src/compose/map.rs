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
use crate::graph::{Digraph, Id, Tree, Turn};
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
    /// In a tree: the lines over each node, which name the move to it, and who moves there.
    arc_words: Vec<Vec<String>>,
    movers: Vec<String>,
}

/// What a node of a tree may show.
pub struct NodeTexts {
    pub mover: String,
    pub name: String,
    pub value: String,
    /// The label and the probability of the move to it.
    pub arc: String,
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
            arc_words: Vec::new(),
            movers: Vec::new(),
        })
    }

    /// The points of each arc, where the layout has planned it in one piece among all the others.
    pub fn planned_routes(&self) -> impl Iterator<Item = Option<&[i64]>> {
        self.arcs.iter().map(|(_, _, pieces)| match &pieces[..] {
            [points] if self.is_sparse => Some(&points[..]),
            _ => None,
        })
    }

    /// Chance's nodes are round. The words of a move stand over its node, where those of its siblings cannot meet them.
    pub fn of_tree(tree: &Tree, texts: &[NodeTexts]) -> Self {
        const FONT: f64 = 16.0;
        const LINE: f64 = 19.0;
        const WIDEST: f64 = 150.0;
        const MARGIN: f64 = 8.0;
        const ARC_HEIGHT: f64 = 34.0;
        let clipped = |text: &str| wrap::clip(text, Font::Bold, FONT, WIDEST);
        let (names, movers): (Vec<String>, Vec<String>) =
            texts.iter().map(|text| (clipped(&text.name), clipped(&text.mover))).unzip();
        let wrapped = |text: &NodeTexts| wrap::wrap_within(&text.arc, Font::Sans, FONT, 110.0, 4);
        let arc_words: Vec<Vec<String>> =
            texts.iter().map(|text| if text.arc.is_empty() { Vec::new() } else { wrapped(text) }).collect();
        let words_height = |id: Id| arc_words[id].len() as f64 * LINE;
        let is_chance = |id: Id| tree[id].turn == Turn::Chance && !tree[id].children.is_empty();
        let width = |id: Id| {
            let widest = [&names[id], &texts[id].value, &movers[id]]
                .map(|text| Font::Bold.width(text, FONT))
                .into_iter()
                .fold(26.0, f64::max);
            widest + if is_chance(id) { 22.0 } else { 14.0 }
        };
        let height = |id: Id| 10.0 + LINE * if movers[id].is_empty() { 2.0 } else { 3.0 };
        let room = |id: Id| arc_words[id].iter().map(|line| Font::Sans.width(line, FONT)).fold(width(id), f64::max);
        let pitch = height(Tree::ROOT) + ARC_HEIGHT + tree.ids().map(words_height).fold(0.0, f64::max);
        let outlines = tree.ids().map(|id| Outline::bare(tree[id].children.clone().collect(), room(id), ARC_HEIGHT));
        let (places, total) = tidy::place(&outlines.collect::<Vec<_>>(), Spacing::even(12.0));
        let frame = |id: Id| {
            let top = MARGIN + tree[id].ply as f64 * pitch;
            Rect::around(point(places[id] + MARGIN, top + height(id) / 2.0), width(id), height(id))
        };
        let radius = |id: Id| match tree[id].children.is_empty() {
            true => 3.0,
            false if is_chance(id) => width(id).min(height(id)) / 2.0,
            false => 10.0,
        };
        let arcs = tree.ids().filter_map(|id| {
            let (parent, child) = (frame(tree[id].parent?), frame(id));
            let ends =
                [point(parent.centre().x, parent.bottom()), point(child.centre().x, child.y - 3.0 - words_height(id))];
            Some((tree[id].parent?, id, vec![ends.into_iter().flat_map(whole).collect()]))
        });
        let bottom = tree.ids().map(|id| frame(id).bottom()).fold(0.0, f64::max);
        Self {
            font: FONT,
            size: whole(point(total + 2.0 * MARGIN, bottom + MARGIN)),
            boxes: tree
                .ids()
                .map(|id| listed(RoundedRect { frame: frame(id), radius: radius(id) }, Point::default()))
                .collect(),
            arcs: arcs.collect(),
            is_sparse: true,
            names: names.iter().map(|name| vec![name.clone()]).collect(),
            arc_words,
            movers,
        }
    }
}
