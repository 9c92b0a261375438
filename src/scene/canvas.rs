//! Drawing items, and finding them again by their keys.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::item::Arrow;
use super::{
    Curve, Group, Item, Key, Meaning, Paint, Paragraph, Passage, PassageKind, Point, Rect, RoundedRect, Stroke, Text,
    TextStyle, Transform, point, rect,
};
use crate::text::bidi;
use crate::text::font::BASELINE_DROP;
use crate::text::notation::Wording;

/// Items in painting order.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Canvas {
    pub items: Vec<Item>,
}

impl Canvas {
    /// A rectangle whose corners have this `radius`.
    pub fn rounded(&mut self, frame: Rect, radius: f64, paint: impl Into<Paint>) {
        self.items.push(Item::Box { frame, radius, paint: paint.into() });
    }

    /// A circle, or its stretched form.
    pub fn capsule(&mut self, frame: Rect, paint: impl Into<Paint>) {
        self.rounded(frame, frame.width.min(frame.height) / 2.0, paint);
    }

    /// A circle.
    pub fn disc(&mut self, centre: Point, radius: f64, paint: impl Into<Paint>) {
        self.rounded(Rect::around(centre, 2.0 * radius, 2.0 * radius), radius, paint);
    }

    /// A curve, stroked or filled.
    pub fn path(&mut self, curve: Curve, paint: impl Into<Paint>) {
        self.items.push(Item::Path { curve, paint: paint.into() });
    }

    /// A straight line.
    pub fn line(&mut self, from: Point, to: Point, stroke: Stroke) {
        self.path(Curve::line(from, to), stroke);
    }

    /// A curve that ends in an arrowhead.
    pub fn arrow(&mut self, curve: &Curve, stroke: Stroke) {
        self.items.push(Item::Arrow(Arrow::along(curve, stroke)));
    }

    /// One line of text whose middle is at the height of `at`.
    pub fn text(&mut self, text: impl Into<String>, at: Point, style: TextStyle) {
        let text = text.into();
        if !text.is_empty() {
            self.items.push(Item::Text(Text::new(text, at + point(0.0, style.size * BASELINE_DROP), style)));
        }
    }

    /// As [`Self::text`], for one line of a formula.
    pub fn formula(&mut self, Wording { text, words }: Wording, at: Point, style: TextStyle) {
        if !text.is_empty() {
            let line = Text::new(text, at + point(0.0, style.size * BASELINE_DROP), style);
            self.items.push(Item::Text(Text { formula_words: Some(words), ..line }));
        }
    }

    /// A paragraph whose lines start at `top`, `leading` apart. Returns the height they take.
    pub fn lines(&mut self, lines: &[String], top: Point, leading: f64, style: TextStyle) -> f64 {
        let line = |(index, text): (usize, &String)| {
            let mut line = Self::default();
            line.text(text, top + point(0.0, (index as f64 + 0.5) * leading), style);
            line
        };
        self.paragraph(lines.iter().enumerate().map(line).collect());
        lines.len() as f64 * leading
    }

    /// As [`Self::lines`], for running text that was wrapped to this `width`.
    pub fn passage(
        &mut self,
        kind: PassageKind,
        lines: &[String],
        top: Point,
        width: f64,
        leading: f64,
        style: TextStyle,
    ) -> f64 {
        let frame = rect(top.x - style.anchor.lead(width), top.y, width, lines.len() as f64 * leading);
        let passage = Passage::plain(kind, bidi::rejoined(lines), frame, leading / style.size, style);
        self.meaning(passage, |canvas| canvas.lines(lines, top, leading, style))
    }

    /// Lines that are drawn already, as one item. A lone piece is one item as it is.
    pub fn paragraph(&mut self, lines: Vec<Self>) {
        if lines.iter().map(|line| line.items.len()).sum::<usize>() > 1 {
            self.items.push(Item::Paragraph(Paragraph { lines }));
        } else {
            self.items.extend(lines.into_iter().flat_map(|line| line.items));
        }
    }

    /// Puts what `draw` draws into a group with this key, and passes on what it returns.
    pub fn group<T>(&mut self, key: impl Into<Key>, draw: impl FnOnce(&mut Self) -> T) -> T {
        let mut canvas = Self::default();
        let result = draw(&mut canvas);
        // A deck has very many small groups.
        canvas.items.shrink_to_fit();
        self.add(Group { key: Some(key.into()), canvas, ..Group::default() });
        result
    }

    /// Gives what `draw` draws this meaning, and passes on what it returns.
    pub fn meaning<T>(&mut self, meaning: impl Into<Meaning>, draw: impl FnOnce(&mut Self) -> T) -> T {
        let mut canvas = Self::default();
        let result = draw(&mut canvas);
        self.add(Group { meaning: Some(Box::new(meaning.into())), canvas, ..Group::default() });
        result
    }

    /// Says in `words` what the figure with this key shows, if there is one.
    pub fn describe(&mut self, key: impl Into<Key>, words: String) {
        if let Some(figure) = self.find_mut(key) {
            figure.meaning = Some(Box::new(Meaning::Figure(words)));
        }
    }

    /// Adds `group`, unless it is empty. A table needs even its empty rows and cells.
    pub fn add(&mut self, group: Group) {
        if !group.canvas.items.is_empty() || matches!(group.meaning.as_deref(), Some(Meaning::Row | Meaning::Cell(_))) {
            self.items.push(Item::Group(Arc::new(group)));
        }
    }

    /// Adds the items of `other`, on top.
    pub fn append(&mut self, other: Self) {
        self.items.extend(other.items);
    }

    /// Adds the items of `other`, scaled about the origin and then moved. Unlike a group's transform, this changes
    /// their own coordinates and sizes.
    pub fn place(&mut self, other: &Self, scale: f64, shift: Point) {
        let mut placed = other.clone();
        placed.apply(Transform { scale, shift });
        self.append(placed);
    }

    pub(super) fn apply(&mut self, transform: Transform) {
        self.items.iter_mut().for_each(|item| item.apply(transform));
    }

    /// The group with this key, among the canvas's own items.
    pub fn find(&self, key: impl Into<Key>) -> Option<&Group> {
        let key = Some(key.into());
        self.items.iter().find_map(|item| match item {
            Item::Group(group) if group.key == key => Some(&**group),
            _ => None,
        })
    }

    /// As [`Self::find`], to change it.
    pub fn find_mut(&mut self, key: impl Into<Key>) -> Option<&mut Group> {
        let key = Some(key.into());
        self.items.iter_mut().find_map(|item| match item {
            Item::Group(group) if group.key == key => Some(Arc::make_mut(group)),
            _ => None,
        })
    }

    /// The outline of each vertex, by its name. Those in a group with a transform are left out.
    pub fn vertex_outlines(&self) -> Vec<(&str, RoundedRect)> {
        let mut outlines = Vec::new();
        for item in &self.items {
            let Item::Group(group) = item else { continue };
            match (&group.key, group.canvas.items.first()) {
                (Some(Key::Vertex(name)), Some(&Item::Box { frame, radius, .. })) => {
                    outlines.push((name.as_str(), RoundedRect { frame, radius }))
                }
                (Some(Key::Vertex(name)), Some(Item::Path { curve, .. })) => {
                    outlines.extend(curve.bounds().map(|frame| (name.as_str(), RoundedRect { frame, radius: 0.0 })))
                }
                _ if group.transform == Transform::IDENTITY => outlines.extend(group.canvas.vertex_outlines()),
                _ => {}
            }
        }
        outlines
    }

    /// Gives up its own copy of each keyed group that `earlier` has too. A step changes little, so a long run then
    /// takes little memory.
    pub fn share_groups(&mut self, earlier: &Self) {
        let mut by_key = FxHashMap::default();
        for item in &earlier.items {
            if let Item::Group(group) = item {
                by_key.insert(&group.key, group);
            }
        }
        for item in &mut self.items {
            let Item::Group(group) = item else { continue };
            match by_key.get(&group.key) {
                Some(&old) if old == group => *group = Arc::clone(old),
                Some(old) => Arc::make_mut(group).canvas.share_groups(&old.canvas),
                None => {}
            }
        }
        self.items.shrink_to_fit();
    }

    /// What its items cover.
    pub fn bounds(&self) -> Option<Rect> {
        Rect::enclosing(self.items.iter().filter_map(Item::bounds))
    }
}
