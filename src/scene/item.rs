//! What a canvas holds.

use std::ops::Range;
use std::sync::Arc;

use super::{Canvas, Curve, Group, Image, Paint, Part, Point, Rect, Stroke, TextStyle, Transform, point};
use crate::text::font::BASELINE_DROP;

/// One thing that is drawn.
#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    /// A rectangle with round corners, which may make it a circle.
    Box {
        frame: Rect,
        radius: f64,
        paint: Paint,
    },
    Path {
        curve: Curve,
        paint: Paint,
    },
    Arrow(Arrow),
    Text(Text),
    Paragraph(Paragraph),
    Image {
        frame: Rect,
        image: Arc<Image>,
    },
    /// An area that shows nothing, and leads to `address`. `label` is for those who cannot see it.
    Link {
        frame: Rect,
        address: String,
        label: String,
    },
    /// Slides share the groups that they have in common.
    Group(Arc<Group>),
}

/// A line with a head. The head is a path and no marker, so a figure needs no ids.
#[derive(Debug, Clone, PartialEq)]
pub struct Arrow {
    /// It stops inside the head. An arrow shorter than its head has none.
    pub shaft: Option<Curve>,
    /// A triangle that begins at the tip.
    pub head: Curve,
    pub stroke: Stroke,
}

/// Words in one style, on one line.
#[derive(Debug, Clone, PartialEq)]
pub struct Text {
    pub text: String,
    /// Where the anchor of `style` is.
    pub baseline: Point,
    pub style: TextStyle,
    /// If it is a formula, the bytes of `text` that are words and not mathematics.
    pub formula_words: Option<Vec<Range<usize>>>,
}

/// Lines that are read as one text. Each holds its words, formulas and links from left to right.
#[derive(Debug, Clone, PartialEq)]
pub struct Paragraph {
    pub lines: Vec<Canvas>,
}

impl Arrow {
    /// The length of the head of a hairline, and what each pixel of the line's width adds.
    const LEAST_HEAD: f64 = 6.5;
    const HEAD_PER_WIDTH: f64 = 2.2;
    /// As shares of the head's length: how far short of the tip the shaft stops, and half the head's width.
    const SHAFT_GAP: f64 = 0.8;
    const WING: f64 = 0.38;

    /// Along `curve`, with the tip at its end.
    pub fn along(curve: &Curve, stroke: Stroke) -> Self {
        let tip = curve.end();
        let length = Self::LEAST_HEAD + Self::HEAD_PER_WIDTH * stroke.width;
        let shaft = curve.stretches(|p| (p - tip).length() > length * Self::SHAFT_GAP).into_iter().next();
        let behind = shaft.as_ref().map_or(curve.start(), Curve::end);
        let back = (behind - tip).unit() * length;
        let wing = back.normal() * Self::WING;
        Self { shaft, head: Curve::polygon(&[tip, tip + back + wing, tip + back - wing]), stroke }
    }

    /// From its tail to the tip of its head.
    fn course(&self) -> Curve {
        let (tip, mut segments) = (self.head.start(), self.shaft.clone().unwrap_or_default().0);
        match segments.pop() {
            None => segments = Curve::line(self.head.0[1][0].towards(self.head.0[1][3], 0.5), tip).0,
            Some(last) if Curve::is_straight(&last) => segments.extend(Curve::line(last[0], tip).0),
            Some([start, first, second, _]) => segments.push([start, first, second, tip]),
        }
        Curve(segments)
    }
}

impl Text {
    /// In the font of `style`, or in the like one that has these letters.
    pub fn new(text: String, baseline: Point, style: TextStyle) -> Self {
        let style = TextStyle { font: style.font.suited_to(&text), ..style };
        Self { text, baseline, style, formula_words: None }
    }

    /// The box of the line.
    pub fn bounds(&self) -> Rect {
        self.style.bounds(&self.text, self.baseline - point(0.0, self.style.size * BASELINE_DROP))
    }
}

impl Item {
    /// What it covers, with the width of its lines.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Box { frame, paint, .. } => Some(frame.grown(paint.overhang())),
            Self::Path { curve, paint } => Some(curve.bounds()?.grown(paint.overhang())),
            Self::Arrow(Arrow { shaft, head, stroke }) => {
                let shaft = shaft.as_ref().and_then(Curve::bounds).map(|bounds| bounds.grown(stroke.width / 2.0));
                Rect::enclosing(shaft.into_iter().chain(head.bounds()))
            }
            Self::Text(text) => Some(text.bounds()),
            Self::Paragraph(paragraph) => Rect::enclosing(paragraph.lines.iter().filter_map(Canvas::bounds)),
            Self::Image { frame, .. } | Self::Link { frame, .. } => Some(*frame),
            Self::Group(group) => group.bounds(),
        }
    }

    /// Whether it is the group of this `part`.
    pub fn is_part(&self, part: Part) -> bool {
        matches!(self, Self::Group(group) if group.key == Some(part.into()))
    }

    /// If it is an open line or an arrow: its whole course, its pen, and whether it has a head.
    pub fn as_line(&self) -> Option<(Curve, Stroke, bool)> {
        match self {
            Self::Path { curve, paint: Paint { fill: None, stroke: Some(stroke) } } if !curve.0.is_empty() => {
                Some((curve.clone(), *stroke, false))
            }
            Self::Arrow(arrow) => Some((arrow.course(), arrow.stroke, true)),
            _ => None,
        }
    }

    /// Works `transform` into its coordinates and sizes.
    pub(super) fn apply(&mut self, transform: Transform) {
        let scale = transform.scale;
        let scale_stroke = |paint: &mut Paint| {
            if let Some(stroke) = &mut paint.stroke {
                stroke.width *= scale;
            }
        };
        match self {
            Self::Box { frame, radius, paint } => {
                *frame = transform.rect(*frame);
                *radius *= scale;
                scale_stroke(paint);
            }
            Self::Path { curve, paint } => {
                curve.apply(transform);
                scale_stroke(paint);
            }
            Self::Arrow(Arrow { shaft, head, stroke }) => {
                if let Some(shaft) = shaft {
                    shaft.apply(transform);
                }
                head.apply(transform);
                stroke.width *= scale;
            }
            Self::Text(Text { baseline, style, .. }) => {
                *baseline = transform.point(*baseline);
                style.size *= scale;
            }
            Self::Paragraph(paragraph) => paragraph.lines.iter_mut().for_each(|line| line.apply(transform)),
            Self::Image { frame, .. } | Self::Link { frame, .. } => *frame = transform.rect(*frame),
            Self::Group(group) => Arc::make_mut(group).apply(transform),
        }
    }
}
