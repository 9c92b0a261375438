//! A picture as a flat list of a few primitives, with every colour, size and position resolved.

mod curve;
mod geometry;
mod image;
mod pen;

pub use curve::Curve;
pub use geometry::{Point, Rect, point, rect};
pub use image::Image;
pub use pen::Pen;

use std::sync::Arc;

use crate::text::font::{BASELINE_DROP, Font};

/// `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    fn parts(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff))
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        let mixed =
            self.parts().into_iter().zip(other.parts()).map(|(from, to)| (from + (to - from) * share).round() as u32);
        Self(mixed.fold(0, |colour, part| colour << 8 | part))
    }

    /// As WCAG 2 defines it; text needs 4.5.
    pub fn contrast_with_white(self) -> f64 {
        let linear = |part: f64| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = self.parts().map(|part| linear(part / 255.0));
        1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }

    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// The length of a dash and of a gap.
    pub fn dashes(self) -> Option<[f64; 2]> {
        self.dashed.then_some([3.0, 2.5 + self.width * 1.3])
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paint {
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

impl Paint {
    pub fn new(fill: Colour, stroke: Stroke) -> Self {
        Self { fill: Some(fill), stroke: Some(stroke) }
    }
}

impl From<Colour> for Paint {
    fn from(fill: Colour) -> Self {
        Self { fill: Some(fill), stroke: None }
    }
}

impl From<Stroke> for Paint {
    fn from(stroke: Stroke) -> Self {
        Self { fill: None, stroke: Some(stroke) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Type {
    pub font: Font,
    pub size: f64,
    pub colour: Colour,
    pub anchor: Anchor,
}

impl Type {
    pub fn new(font: Font, size: f64, colour: Colour) -> Self {
        Self { font, size, colour, anchor: Anchor::Start }
    }

    pub fn centred(self) -> Self {
        Self { anchor: Anchor::Middle, ..self }
    }

    pub fn flush_right(self) -> Self {
        Self { anchor: Anchor::End, ..self }
    }

    pub fn width(self, text: &str) -> f64 {
        self.font.width(text, self.size)
    }

    /// The box of `text` when its middle is at the height of `at`.
    pub fn bounds(self, text: &str, at: Point) -> Rect {
        let width = self.width(text);
        let before = match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => width / 2.0,
            Anchor::End => width,
        };
        rect(at.x - before, at.y - self.size * 0.55, width, self.size * 1.1)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    Box {
        frame: Rect,
        radius: f64,
        paint: Paint,
    },
    Path {
        curve: Curve,
        paint: Paint,
    },
    /// One line, with `baseline` at its anchor.
    Text {
        text: String,
        baseline: Point,
        style: Type,
    },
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
}

impl Item {
    pub fn bounds(&self) -> Option<Rect> {
        let margin = |paint: &Paint| paint.stroke.map_or(0.0, |stroke| stroke.width / 2.0);
        match self {
            Self::Box { frame, paint, .. } => Some(frame.grown(margin(paint))),
            Self::Image { frame, .. } | Self::Link { frame, .. } => Some(*frame),
            Self::Path { curve, paint } => curve.bounds().map(|bounds| bounds.grown(margin(paint))),
            Self::Text { text, baseline, style } => {
                Some(style.bounds(text, *baseline - point(0.0, style.size * BASELINE_DROP)))
            }
        }
    }
}

/// Items in painting order.
#[derive(Debug, Clone, Default)]
pub struct Canvas {
    pub items: Vec<Item>,
}

impl Canvas {
    pub fn rounded(&mut self, frame: Rect, radius: f64, paint: impl Into<Paint>) {
        self.items.push(Item::Box { frame, radius, paint: paint.into() });
    }

    /// A circle, or its stretched form.
    pub fn capsule(&mut self, frame: Rect, paint: impl Into<Paint>) {
        self.rounded(frame, frame.width.min(frame.height) / 2.0, paint);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, paint: impl Into<Paint>) {
        self.rounded(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, paint);
    }

    pub fn path(&mut self, curve: Curve, paint: impl Into<Paint>) {
        self.items.push(Item::Path { curve, paint: paint.into() });
    }

    pub fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.path(Curve::line(from, to), stroke);
    }

    /// A curve that ends in an arrowhead. The head is a path, so a figure needs no ids.
    pub fn arrow(&mut self, curve: &Curve, stroke: Stroke) {
        let tip = curve.end();
        let length = 6.5 + 2.2 * stroke.width;
        let shaft = curve.stretches(|p| (p - tip).length() > length * 0.8).into_iter().next();
        let tail = shaft.as_ref().map(Curve::end).or(curve.0.first().map(|segment| segment[0]));
        let back = (tail.unwrap_or(tip) - tip).unit() * length;
        let wing = back.normal() * 0.38;
        if let Some(shaft) = shaft {
            self.path(shaft, stroke);
        }
        self.path(Curve::polygon(&[tip, tip + back + wing, tip + back - wing]), stroke.colour);
    }

    /// One line of text whose middle is at the height of `at`.
    pub fn text(&mut self, text: impl Into<String>, at: Point, style: Type) {
        let text = text.into();
        if !text.is_empty() {
            let style = Type { font: style.font.suited_to(&text), ..style };
            self.items.push(Item::Text { text, baseline: at + point(0.0, style.size * BASELINE_DROP), style });
        }
    }

    /// Lines that start at `top`, `leading` apart. Returns the height they take.
    pub fn lines(&mut self, lines: &[String], top: Point, leading: f64, style: Type) -> f64 {
        for (index, line) in lines.iter().enumerate() {
            self.text(line, top + point(0.0, (index as f64 + 0.5) * leading), style);
        }
        lines.len() as f64 * leading
    }

    /// Adds the items of `other`, scaled about the origin and then moved.
    pub fn place(&mut self, other: &Self, scale: f64, shift: Point) {
        let moved = |p: Point| p * scale + shift;
        let placed = |frame: &Rect| Rect::around(moved(frame.centre()), frame.width * scale, frame.height * scale);
        let thinned = |paint: &Paint| Paint {
            stroke: paint.stroke.map(|stroke| Stroke { width: stroke.width * scale, ..stroke }),
            ..*paint
        };
        self.items.extend(other.items.iter().map(|item| match item {
            Item::Box { frame, radius, paint } => {
                Item::Box { frame: placed(frame), radius: radius * scale, paint: thinned(paint) }
            }
            Item::Image { frame, image } => Item::Image { frame: placed(frame), image: Arc::clone(image) },
            Item::Link { frame, address, label } => {
                Item::Link { frame: placed(frame), address: address.clone(), label: label.clone() }
            }
            Item::Path { curve, paint } => Item::Path {
                curve: Curve(curve.0.iter().map(|segment| segment.map(moved)).collect()),
                paint: thinned(paint),
            },
            Item::Text { text, baseline, style } => Item::Text {
                text: text.clone(),
                baseline: moved(*baseline),
                style: Type { size: style.size * scale, ..*style },
            },
        }));
    }

    pub fn bounds(&self) -> Option<Rect> {
        Rect::enclosing(self.items.iter().filter_map(Item::bounds))
    }
}

#[derive(Debug, Clone)]
pub struct Scene {
    /// The part of the plane that is shown.
    pub view: Rect,
    pub background: Colour,
    pub title: String,
    pub description: String,
    pub canvas: Canvas,
}

impl Scene {
    /// The frame, address and label of each link.
    pub fn links(&self) -> impl Iterator<Item = (Rect, &str, &str)> {
        self.canvas.items.iter().filter_map(|item| match item {
            Item::Link { frame, address, label } => Some((*frame, address.as_str(), label.as_str())),
            _ => None,
        })
    }
}

/// XML has no way to write most control characters and fonts have no glyph for them, so they show as U+FFFD.
pub fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'), "\u{fffd}")
}
