//! Vertices, arcs and badges with places, and the price of each among the rest.

use super::badges;
use super::cost::{self, FAULT};
use super::strand::{Span, Strand};
use crate::graph::Id;
use crate::scene::{Point, Rect, RoundedRect, point};

/// How far each of two opposite arcs bends to its left, and how far a loop's bends lie from its vertex.
const TWIN_BOW: f64 = 24.0;
const LOOP_REACH: f64 = 30.0;

/// A digraph as it stands on the page, while it is improved.
#[derive(Clone)]
pub struct Drawing {
    pub area: Rect,
    pub outlines: Vec<RoundedRect>,
    pub strands: Vec<Strand>,
    /// By vertex, once they are placed.
    pub badges: Vec<RoundedRect>,
    /// The price of an arc that touches a vertex. It is low at first, while a bend may still mend it.
    pub touch: f64,
    /// The price of a crossing.
    pub crossing: f64,
    /// The length of an ordinary arc.
    pub unit: f64,
    /// By arc: whether its reverse is an arc too.
    has_twin: Vec<bool>,
    /// Where each vertex and each arc can matter. What is lifted is nowhere.
    vertex_spans: Vec<Span>,
    strand_spans: Vec<Span>,
}

impl Drawing {
    /// With every arc on its plain course.
    pub fn new(outlines: Vec<RoundedRect>, arcs: &[(Id, Id)], area: Rect, unit: f64) -> Self {
        let mut drawing = Self {
            area,
            vertex_spans: outlines.iter().map(vertex_span).collect(),
            outlines,
            strands: Vec::new(),
            badges: Vec::new(),
            touch: FAULT,
            crossing: cost::CROSSING,
            unit,
            has_twin: arcs.iter().map(|&(from, to)| arcs.contains(&(to, from))).collect(),
            strand_spans: Vec::new(),
        };
        drawing.strands =
            arcs.iter().enumerate().map(|(arc, &(from, to))| drawing.plain_between(arc, from, to)).collect();
        drawing.strand_spans = drawing.strands.iter().map(|strand| strand.span).collect();
        drawing
    }

    #[inline]
    pub fn centre(&self, x: Id) -> Point {
        self.outlines[x].frame.centre()
    }

    /// The arc's simplest course: straight, or a bow if it has a twin, or a loop on top.
    pub fn plain(&self, arc: usize) -> Strand {
        self.plain_between(arc, self.strands[arc].from, self.strands[arc].to)
    }

    fn plain_between(&self, arc: usize, from: Id, to: Id) -> Strand {
        let (start, end) = (self.centre(from), self.centre(to));
        let bends = if from == to {
            self.loop_bends(from, point(0.0, -1.0))
        } else if self.has_twin[arc] {
            let middle = self.outlines[from].towards(end).towards(self.outlines[to].towards(start), 0.5);
            vec![middle - (end - start).unit().normal() * TWIN_BOW]
        } else {
            Vec::new()
        };
        Strand::new(&self.outlines, from, to, bends)
    }

    /// The bends of a loop on the side of `x` that faces `heading`.
    pub fn loop_bends(&self, x: Id, heading: Point) -> Vec<Point> {
        let top = self.outlines[x].towards(self.centre(x) + heading) + heading * LOOP_REACH;
        let wing = heading.normal() * (0.85 * LOOP_REACH);
        vec![top - wing, top + wing]
    }

    /// The arc on another course.
    pub fn bent(&self, arc: usize, bends: Vec<Point>) -> Strand {
        if bends.is_empty() {
            return self.plain(arc);
        }
        Strand::new(&self.outlines, self.strands[arc].from, self.strands[arc].to, bends)
    }

    /// Takes the arc out of all prices until it is laid again.
    pub fn lift(&mut self, arc: usize) {
        self.strand_spans[arc] = Span::NOWHERE;
    }

    /// Lays a lifted arc as it was.
    pub fn put_back(&mut self, arc: usize) {
        self.strand_spans[arc] = self.strands[arc].span;
    }

    /// Returns the course that the arc had.
    pub fn lay(&mut self, arc: usize, strand: Strand) -> Strand {
        self.strand_spans[arc] = strand.span;
        std::mem::replace(&mut self.strands[arc], strand)
    }

    /// Moves the vertex, but not its arcs.
    pub fn put(&mut self, x: Id, centre: Point) {
        let frame = &mut self.outlines[x].frame;
        *frame = Rect::around(centre, frame.width, frame.height);
        self.vertex_spans[x] = vertex_span(&self.outlines[x]);
    }

    /// The arcs that are not lifted.
    pub fn laid(&self) -> impl Iterator<Item = &Strand> {
        self.strands.iter().zip(&self.strand_spans).filter(|(_, span)| span.meets(span)).map(|(strand, _)| strand)
    }

    /// What adding `strand` would cost. The sum stops once it passes `limit`.
    pub fn price(&self, strand: &Strand, limit: f64) -> f64 {
        let ends = [&self.outlines[strand.from], &self.outlines[strand.to]];
        let mut cost = cost::of_shape(strand, ends, self.area, self.unit);
        for (x, span) in self.vertex_spans.iter().enumerate() {
            if span.meets(&strand.span) && !strand.touches(x) {
                cost += cost::of_passing(strand, &self.outlines[x], self.touch);
                if cost > limit {
                    return cost;
                }
            }
        }
        for badge in &self.badges {
            if Span::of(badge.frame.grown(2.0)).meets(&strand.span) {
                cost += cost::of_badge(strand, badge);
            }
        }
        for (arc, span) in self.strand_spans.iter().enumerate() {
            if span.meets(&strand.span) {
                cost += cost::of_meeting(strand, &self.strands[arc], self.crossing);
                if cost > limit {
                    return cost;
                }
            }
        }
        cost
    }

    /// What the arcs that pass vertex `x` cost, with its own arcs lifted.
    pub fn price_of_place(&self, x: Id) -> f64 {
        let mut cost = 0.0;
        for (arc, span) in self.strand_spans.iter().enumerate() {
            if span.meets(&self.vertex_spans[x]) {
                cost += cost::of_passing(&self.strands[arc], &self.outlines[x], self.touch);
            }
        }
        cost
    }

    /// Whether `strand` touches a vertex that is not one of its ends, leaves the area, or has its head under a badge.
    pub fn is_at_fault(&self, strand: &Strand) -> bool {
        let mut others = self.outlines.iter().enumerate().filter(|&(x, _)| !strand.touches(x));
        others.any(|(_, outline)| cost::clearance(strand, outline) < cost::TOUCHING)
            || self.badges.iter().any(|badge| cost::of_badge(strand, badge) >= FAULT)
            || !strand.segments.iter().all(|segment| self.area.holds(Rect::at(segment.end)))
    }

    /// Whether the arc shares its head or a stretch with another.
    pub fn is_confusable(&self, arc: usize) -> bool {
        let strand = &self.strands[arc];
        let mut others =
            self.strands.iter().enumerate().filter(|&(other, near)| other != arc && near.span.meets(&strand.span));
        others.any(|(_, other)| cost::of_meeting(strand, other, 0.0) > cost::CONFUSION)
    }

    /// Whether no arc is at fault, and no badge lies on another or on another's vertex.
    pub fn is_faultless(&self) -> bool {
        !self.strands.iter().any(|strand| self.is_at_fault(strand)) && badges::have_room(self)
    }

    /// The price of the whole.
    pub fn total(&self) -> f64 {
        let mut rest = self.clone();
        let prices = self.strands.iter().enumerate().map(|(arc, strand)| {
            rest.lift(arc);
            rest.price(strand, f64::MAX)
        });
        prices.sum()
    }

    /// Mirrored in the diagonal.
    pub fn transposed(&self) -> Self {
        let mirrored = |shapes: &[RoundedRect]| -> Vec<RoundedRect> {
            shapes.iter().map(|&shape| RoundedRect { frame: shape.frame.transposed(), ..shape }).collect()
        };
        let arcs: Vec<(Id, Id)> = self.strands.iter().map(|strand| (strand.from, strand.to)).collect();
        let mut other = Self::new(mirrored(&self.outlines), &arcs, self.area.transposed(), self.unit);
        other.badges = mirrored(&self.badges);
        for (arc, strand) in self.strands.iter().enumerate() {
            other.lay(arc, other.bent(arc, strand.bends.iter().map(|bend| bend.transposed()).collect()));
        }
        other
    }
}

fn vertex_span(outline: &RoundedRect) -> Span {
    Span::of(outline.frame.grown(cost::CLEAR))
}
