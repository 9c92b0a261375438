//! A digraph by itself: whole, with the words on its arcs, and with nothing of a solution.

use super::look::{Attention, Look, Standing};
use super::vertex::Vertex;
use crate::compose::Theme;
use crate::compose::theme::line_weight;
use crate::layout::{Plan, layered};
use crate::lesson::Diagram;
use crate::scene::{Canvas, Curve, Key, Point, Rect, RoundedRect, Stroke, TextStyle, point, rect};
use crate::text::font::Font;
use crate::text::wrap::{self, MIN_SIZE};

/// The areas that are tried. The smaller leave room for text beside the drawing.
const AREAS: [Point; 5] =
    [point(480.0, 300.0), point(560.0, 480.0), point(760.0, 480.0), point(960.0, 510.0), point(1160.0, 510.0)];
/// An area is large enough once the names have this size.
const GOOD_FONT: f64 = 22.0;
/// A diagram keeps the direction that it asks for while the names have this size.
const FAIR_FONT: f64 = 17.0;
/// In ems.
const LABEL_WIDTH: f64 = 8.0;
const LEADING: f64 = 1.2;
/// How much of its arc must show at each end of a label.
const ARC_SHOWN: f64 = 14.0;

struct Label {
    lines: Vec<String>,
    frame: Rect,
}

/// A plan with its arcs and their labels.
struct Drawing {
    plan: Plan,
    fits: bool,
    curves: Vec<Curve>,
    labels: Vec<Label>,
    style: TextStyle,
    /// How many labels lie on a vertex, on another label or on an arrowhead.
    clashes: usize,
}

/// In the first area that shows it well, or else in the best.
pub fn draw(diagram: &Diagram, theme: &Theme) -> Canvas {
    let is_across = diagram.is_across;
    let ways = [(is_across, GOOD_FONT), (is_across, FAIR_FONT), (!is_across, GOOD_FONT)];
    let drawings = [is_across, !is_across].map(|way| AREAS.map(|area| Drawing::new(diagram, way, area, theme)));
    let good = ways.into_iter().find_map(|(way, font)| {
        let mut own = drawings[usize::from(way != is_across)].iter();
        own.find(|drawing| drawing.fits && drawing.clashes == 0 && drawing.plan.font >= font)
    });
    let fault = |drawing: &&Drawing| (!drawing.fits, drawing.clashes, -(drawing.plan.font as i32));
    let drawing = good.or(drawings.iter().flatten().min_by_key(fault)).unwrap_or(&drawings[0][0]);

    let (mut canvas, Drawing { plan, style, .. }) = (Canvas::default(), drawing);
    let graph = &diagram.graph;
    // A layered plan does not wrap, so each arc is one curve.
    for ((from, to), curve) in graph.arcs().zip(&drawing.curves) {
        canvas.group(Key::arc(graph.key(from), graph.key(to)), |canvas| {
            canvas.arrow(curve, Stroke::new(theme.quiet, 2.0))
        });
    }
    for Label { lines, frame } in &drawing.labels {
        canvas.rounded(*frame, 4.0, theme.paper);
        canvas.lines(lines, point(frame.centre().x, frame.y), style.size * LEADING, *style);
    }
    for id in graph.ids() {
        let appearance = Look(Standing::Plain, Attention::None).appearance(theme, line_weight(plan.boxes[id]));
        Vertex { graph, plan, theme, id, outline: plan.outline(id), appearance }.draw(&mut canvas);
    }
    canvas
}

impl Drawing {
    fn new(diagram: &Diagram, is_across: bool, area: Point, theme: &Theme) -> Self {
        let (graph, area) = (&diagram.graph, rect(0.0, 0.0, area.x, area.y));
        let plan = layered::plan_towards(graph, area, is_across);
        let style = TextStyle::new(Font::Sans, (plan.font * 0.8).round().max(MIN_SIZE), theme.ink).centred();
        let arcs: Vec<_> = graph.arcs().collect();
        let curves = arcs.iter().flat_map(|&(from, to)| plan.route(graph, from, to)).collect();
        let fits = area.has_room_for(plan.extent);
        let mut drawing = Self { plan, fits, curves, labels: Vec::new(), style, clashes: 0 };
        let traces: Vec<Vec<Point>> = drawing.curves.iter().map(|curve| curve.samples(6.0).collect()).collect();
        for (index, arc) in arcs.iter().enumerate() {
            if let Some(words) = diagram.arc_labels.get(arc) {
                drawing.label(words, index, &traces, (arc.0 == arc.1).then_some(drawing.plan.boxes[arc.0].centre()));
            }
        }
        drawing
    }

    /// Puts `words` on the arc whose points are `traces[own]`, where they hide least, and else nearest its middle.
    /// They would hide a loop, so they go beyond it, away from the centre `loop_of` of its vertex.
    fn label(&mut self, words: &str, own: usize, traces: &[Vec<Point>], loop_of: Option<Point>) {
        let TextStyle { font, size, .. } = self.style;
        let lines = wrap::wrap(words, font, size, LABEL_WIDTH * size);
        let width = lines.iter().map(|line| self.style.width(line)).fold(0.0, f64::max) + 8.0;
        let height = lines.len() as f64 * size * LEADING;
        let points = &traces[own];
        let ends = || traces.iter().flat_map(|trace| trace.first().into_iter().chain(trace.last()));
        let places = points.iter().enumerate().map(|(index, &at)| {
            let outward = loop_of.map_or(Point::default(), |centre| (at - centre).unit());
            let frame = Rect::around(at + point(outward.x * width, outward.y * height) * 0.6, width, height);
            let pill = RoundedRect::capsule(frame);
            let mut solid = self.plan.boxes.iter().chain(self.labels.iter().map(|label| &label.frame));
            let clashes =
                solid.any(|other| other.overlaps(frame)) || ends().any(|&end| pill.clearance(end) < ARC_SHOWN);
            let crossed = traces.iter().filter(|trace| trace.iter().any(|&other| pill.clearance(other) < 2.0));
            ((clashes, crossed.count(), index.abs_diff(points.len() / 2)), frame)
        });
        if let Some(((clashes, crossed, _), frame)) = places.min_by_key(|&(fault, _)| fault) {
            self.clashes += usize::from(clashes || crossed > 1);
            self.labels.push(Label { lines, frame });
        }
    }
}
