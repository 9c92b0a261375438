//! A digraph of any size with all its arcs, in layers that take the room they need. The time grows with the drawing.

use super::lanes::Lanes;
use super::sizes::Sizes;
use super::whole::on_rim;
use super::{Plan, Router};
use crate::graph::{Digraph, Id};
use crate::scene::{Curve, Point, Rect, RoundedRect, point};

const FONT: f64 = 18.0;
/// A drawing with more lanes than this is a grey wall.
const MOST_LANES: usize = 60_000;
/// The height of a lane, and what a vertex needs beside its badge, and for a loop.
const LANE: f64 = 10.0;
const VERTEX_GAP: f64 = 10.0;
const LOOP: f64 = 30.0;
/// The least and the most room between layers. Within these it is a share of the steepest arc's climb.
const PASSAGE: (f64, f64) = (56.0, 420.0);
const PASSAGE_PER_CLIMB: f64 = 0.45;
/// Between an arrow's tip and its vertex.
const TIP_GAP: f64 = 3.5;

/// With each vertex in the layer that `ranks` gives. `None` if its arcs are too many and too long.
pub fn plan(graph: &Digraph, ranks: &[usize]) -> Option<Plan> {
    let arcs: Vec<(Id, Id)> = graph.arcs().collect();
    if arcs.iter().map(|&(from, to)| ranks[from].abs_diff(ranks[to])).sum::<usize>() > MOST_LANES {
        return None;
    }
    let (sizes, lanes) = (Sizes::snug(graph, FONT, graph.largest_value()), Lanes::new(ranks, &arcs));
    let room = |slot: usize| match sizes.vertices.get(slot) {
        Some(size) => size.y + 2.0 * if graph.has_arc(slot, slot) { LOOP } else { sizes.chip.y - 4.0 } + VERTEX_GAP,
        None => LANE,
    };
    let heights = lanes.heights(&(0..lanes.len()).map(room).collect::<Vec<_>>(), f64::MAX);
    let ways = arcs.iter().zip(&lanes.of_arcs).map(|(&(from, to), own)| [&[from], &own[..], &[to]].concat());
    let ways: Vec<Vec<usize>> = ways.collect();
    let slots = slot_frames(&lanes, &ways, &heights, &sizes);

    let centres: Vec<Point> = slots[..graph.len()].iter().map(|slot| slot.centre()).collect();
    let boxes = sizes.boxes(&centres);
    let outlines: Vec<_> =
        boxes.iter().zip(&sizes.radii).map(|(&frame, &radius)| RoundedRect { frame, radius }).collect();
    // Arcs come and go at the sides, and loops hang below.
    let chips: Vec<Rect> =
        outlines.iter().map(|&outline| on_rim(outline, point(0.0, -1.0), sizes.chip).frame).collect();
    let ports = ports(&ways, &slots, &outlines);
    let curves = ways.iter().zip(ports).map(|(way, ends)| match way[..] {
        [from, to] if from == to => self_loop(outlines[from]),
        _ => course(way, &slots, ends),
    });
    let curves: Vec<Curve> = curves.collect();
    let parts =
        slots.iter().enumerate().map(|(slot, frame)| Rect::around(frame.centre(), frame.width + 12.0, room(slot)));
    let extent = Rect::enclosing(parts)?;
    Some(Plan::with_badges(sizes, boxes, chips, extent, Router::Planned(arcs.into_iter().zip(curves).collect())))
}

/// For each vertex and lane, a level line across its layer.
fn slot_frames(lanes: &Lanes, ways: &[Vec<usize>], heights: &[f64], sizes: &Sizes) -> Vec<Rect> {
    let ranks = super::lanes::ranks(&lanes.layers);
    let mut climbs = vec![0.0_f64; lanes.layers.len()];
    for pair in ways.iter().flat_map(|way| way.windows(2)) {
        let climb = &mut climbs[ranks[pair[0]].min(ranks[pair[1]])];
        *climb = climb.max((heights[pair[0]] - heights[pair[1]]).abs());
    }
    let (mut frames, mut left) = (vec![Rect::default(); lanes.len()], 0.0);
    for (layer, climb) in lanes.layers.iter().zip(climbs) {
        let widths = layer.iter().filter_map(|&slot| sizes.vertices.get(slot)).map(|size| size.x);
        let width = widths.fold(sizes.chip.x, f64::max) + 4.0 * TIP_GAP;
        for &slot in layer {
            frames[slot] = Rect::around(point(left + width / 2.0, heights[slot]), width, 0.0);
        }
        left += width + (climb * PASSAGE_PER_CLIMB).clamp(PASSAGE.0, PASSAGE.1);
    }
    frames
}

/// The tail and the tip of each way. On each side of a vertex they are spread, in the order in which they lead off.
fn ports(ways: &[Vec<usize>], slots: &[Rect], outlines: &[RoundedRect]) -> Vec<[Point; 2]> {
    const WIDEST_STEP: f64 = 12.0;
    let mut sides = vec![[Vec::new(), Vec::new()]; outlines.len()];
    for (arc, way) in ways.iter().enumerate().filter(|(_, way)| way[0] != way[1]) {
        for (end, x, next) in [(0, way[0], way[1]), (1, way[way.len() - 1], way[way.len() - 2])] {
            sides[x][usize::from(slots[next].x > slots[x].x)].push((slots[next].y, arc, end));
        }
    }
    let mut ports = vec![[Point::default(); 2]; ways.len()];
    for (outline, sides) in outlines.iter().zip(sides) {
        for (mut ends, sign) in sides.into_iter().zip([-1.0, 1.0]) {
            ends.sort_by(|a, b| a.0.total_cmp(&b.0));
            let (frame, middle) = (outline.frame, (ends.len() as f64 - 1.0) / 2.0);
            let step = (1.3 * frame.height / ends.len() as f64).min(WIDEST_STEP);
            for (at, (_, arc, end)) in ends.into_iter().enumerate() {
                let aim = frame.centre() + point(sign * frame.width / 2.0, (at as f64 - middle) * step);
                ports[arc][end] = outline.grown(TIP_GAP * end as f64).towards(aim);
            }
        }
    }
    ports
}

/// Level through each layer, and in a wave from one to the next, where no vertex stands.
fn course(way: &[usize], slots: &[Rect], [tail, tip]: [Point; 2]) -> Curve {
    let leads_right = tip.x > tail.x;
    let sides = |slot: usize| {
        let frame = slots[slot];
        if leads_right { (frame.x, frame.right()) } else { (frame.right(), frame.x) }
    };
    let (mut curve, mut pen) = (Curve::default(), tail);
    for pair in way.windows(2) {
        let is_last = pair[1] == way[way.len() - 1];
        let leave = point(sides(pair[0]).1, pen.y);
        let enter = point(sides(pair[1]).0, if is_last { tip.y } else { slots[pair[1]].y });
        let reach = point((enter.x - leave.x) * 0.4, 0.0);
        curve.0.extend(Curve::line(pen, leave).0);
        curve.0.push([leave, leave + reach, enter - reach, enter]);
        pen = enter;
    }
    curve.0.extend(Curve::line(pen, tip).0);
    curve
}

fn self_loop(outline: RoundedRect) -> Curve {
    let below = point(outline.frame.centre().x, outline.frame.bottom() + LOOP * 1.25);
    let [first, second] = [-0.8, 0.8].map(|side| below + point(side * LOOP, 0.0));
    Curve(vec![[outline.towards(first), first, second, outline.grown(TIP_GAP).towards(second)]])
}
