//! A slide as PowerPoint's own shapes, text boxes, connectors and tables.

mod arial;
mod figure;
mod geometry;
mod prose;
mod route;
mod sheet;
mod table;
mod text;

use std::sync::Arc;

use self::geometry::{NO_PAINT, freeform, rounded};
use self::sheet::{Shape, Sheet, escaped};
use self::text::{Fit, Indents, NO_BULLET, SINGLE};
use crate::scene::{
    Canvas, Curve, Group, Image, Item, Key, Meaning, Paint, Part, Passage, PassageKind, Rect, Run, Scene, Text, rect,
};
use crate::text::font::BASELINE_DROP;

/// In pixels. A step's title has just the width of its words.
const TITLE_SLACK: f64 = 12.0;

/// What a slide's file needs.
#[derive(Default)]
pub struct Drawing {
    /// The elements of its tree of shapes.
    pub shapes: String,
    pub layout: Layout,
    /// The addresses that `link1`, `link2` and so on stand for.
    pub links: Vec<String>,
    /// Likewise the pictures `picture1` and so on. If one has vectors, those are `vectors1`.
    pub pictures: Vec<Arc<Image>>,
}

/// Which placeholders a slide has, besides its number.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Layout {
    #[default]
    TitleOnly,
    Content,
    Cover,
}

/// The shapes of `scene`, which is a slide and so has no transforms or clips.
pub fn slide(scene: &Scene, language: &str) -> Drawing {
    let mut sheet = Sheet::new(scene, language);
    // The order of the shapes is also that in which they are read out.
    let (titles, rest): (Vec<&Item>, Vec<&Item>) =
        scene.canvas.items.iter().partition(|item| item.is_part(Part::Title));
    titles.into_iter().chain(rest).for_each(|item| sheet.item(item));
    sheet.end_prose();
    sheet.drawing
}

impl Sheet<'_> {
    fn items(&mut self, canvas: &Canvas) {
        canvas.items.iter().for_each(|item| self.item(item));
    }

    fn item(&mut self, item: &Item) {
        if !matches!(item, Item::Group(_)) {
            self.end_prose();
        }
        match item {
            Item::Group(group) => self.group(group),
            Item::Box { .. } | Item::Path { .. } => {
                self.add(Shape { properties: geometry::of_item(item).unwrap_or_default(), ..Shape::default() })
            }
            Item::Arrow(_) => self.add_arc(item, [None, None]),
            Item::Text(text) => self.add_line(text),
            Item::Paragraph(paragraph) => paragraph.lines.iter().for_each(|line| self.items(line)),
            Item::Image { frame, image } => self.add_picture(*frame, image, ""),
            Item::Link { frame, address, label } => self.add_link(*frame, address, label),
        }
    }

    fn group(&mut self, group: &Group) {
        let Some(key) = group.key.as_ref().filter(|key| !matches!(key, Key::Beat(_))) else { return self.meant(group) };
        self.end_prose();
        // Morph pairs the shapes of two slides whose names begin so.
        let stem = if matches!(key, Key::Part(_)) { key.to_string() } else { format!("!!{key}") };
        let outer = (std::mem::replace(&mut self.stem, stem), self.is_in_prose);
        self.is_in_prose = *key == Part::Prose.into();
        match key {
            Key::Part(Part::Title) => self.add_title(&group.canvas),
            Key::Part(Part::Number) => group.canvas.texts().for_each(|counter| self.add_number(counter)),
            Key::Vertex(name) => {
                let id = self.id_of_vertex(name);
                self.add_piece(&group.canvas, id);
            }
            Key::Annotation(..) => self.add_piece(&group.canvas, None),
            Key::Arc { from, to } => {
                group.canvas.items.iter().for_each(|item| self.add_arc(item, [Some(from), Some(to)]))
            }
            Key::Part(_) | Key::Beat(_) => self.meant(group),
        }
        self.end_prose();
        (self.stem, self.is_in_prose) = outer;
    }

    fn meant(&mut self, Group { meaning, canvas, .. }: &Group) {
        match meaning.as_deref() {
            Some(Meaning::Passage(passage)) if passage.kind == PassageKind::Code => self.add_code(passage),
            Some(Meaning::Passage(passage)) if !passage.runs.is_empty() => self.add_passage(passage),
            Some(Meaning::List(first)) => {
                self.draw_marker();
                self.prose.lists.push(*first);
                self.items(canvas);
                self.prose.lists.pop();
            }
            Some(Meaning::ListItem) => {
                self.items(canvas);
                self.draw_marker();
                self.prose.lists.last_mut().into_iter().flatten().for_each(|number| *number += 1);
            }
            Some(Meaning::Marker) => self.prose.marker = Some(canvas.clone()),
            Some(Meaning::Table(grid)) if table::is_text(canvas) => {
                self.end_block();
                self.add_table(grid, canvas);
            }
            Some(Meaning::Formula(words)) => self.add_formula(canvas, words),
            Some(Meaning::Figure(words)) => self.add_figure(canvas, words),
            None => self.items(canvas),
            Some(_) => {
                self.end_block();
                self.items(canvas);
            }
        }
    }

    /// Before what cannot go on in a text box.
    fn end_block(&mut self) {
        self.draw_marker();
        self.end_prose();
    }

    fn add_title(&mut self, canvas: &Canvas) {
        let passage = canvas.items.iter().find_map(|item| match item {
            Item::Group(group) => match group.meaning.as_deref() {
                Some(Meaning::Passage(passage)) if !passage.runs.is_empty() => Some(passage),
                _ => None,
            },
            _ => None,
        });
        let Some(passage) = passage else { return self.items(canvas) };
        let is_cover = passage.kind == PassageKind::Heading(1);
        if is_cover {
            self.drawing.layout = Layout::Cover;
        }
        let placeholder = if is_cover { r#"<p:ph type="ctrTitle"/>"# } else { r#"<p:ph type="title"/>"# };
        let text = text::body(Fit::Wrapped, &self.paragraph(passage, Indents::default(), NO_BULLET));
        let frame = Rect { width: passage.frame.width + TITLE_SLACK, ..passage.frame };
        self.add(Shape { properties: rounded(frame, 0.0, NO_PAINT), text, placeholder, ..Shape::default() });
    }

    /// A field in the place of the `counter`, which would be wrong in another deck.
    fn add_number(&mut self, counter: &Text) {
        let properties = self.run_properties(&Run::plain(String::new(), counter.style), 1.0);
        let number: String = counter.text.chars().take_while(char::is_ascii_digit).collect();
        let field = format!(
            r#"<a:p><a:fld id="{{00000000-0000-4000-8000-000000000000}}" type="slidenum">{properties}<a:t>{number}</a:t></a:fld></a:p>"#
        );
        let placeholder = r#"<p:ph type="sldNum" idx="12"/>"#;
        self.add(Shape { text: text::body(Fit::Wrapped, &field), placeholder, ..Shape::default() });
    }

    /// In a box with room to spare, so that no program wraps it.
    fn add_line(&mut self, line: &Text) {
        let Text { text, baseline, style, .. } = line;
        let (width, height) = (style.width(text) * 1.1 + style.size, style.size * SINGLE);
        let top = baseline.y - style.size * BASELINE_DROP - height / 2.0;
        let frame = rect(baseline.x - style.anchor.lead(width), top, width, height);
        let text = text::body(Fit::Wrapped, &self.line(line));
        self.add(Shape { properties: rounded(frame, 0.0, NO_PAINT), text, is_text_box: true, ..Shape::default() });
    }

    fn add_code(&mut self, passage: &Passage) {
        self.end_block();
        let size = passage.runs.first().map_or(0.0, |run| run.style.size);
        // With an exact spacing, all of a line's spare room lies above it.
        let top = passage.frame.y - (passage.leading - SINGLE) * size / 2.0;
        let frame = Rect { y: top, width: passage.frame.width + 2.0 * size, ..passage.frame };
        let text = text::body(Fit::Wrapped, &self.paragraph(passage, Indents::default(), NO_BULLET));
        self.add(Shape { properties: rounded(frame, 0.0, NO_PAINT), text, is_text_box: true, ..Shape::default() });
    }

    /// Its outlines, as one shape for each paint.
    fn add_formula(&mut self, canvas: &Canvas, words: &str) {
        self.end_block();
        let paths = canvas.items.iter().filter_map(|item| match item {
            Item::Path { curve, paint } => Some((curve, *paint)),
            _ => None,
        });
        let (paths, mut description): (Vec<(&Curve, Paint)>, &str) = (paths.collect(), words);
        for alike in paths.chunk_by(|a, b| a.1 == b.1) {
            let properties = freeform(&Vec::from_iter(alike.iter().map(|&(curve, _)| curve)), alike[0].1);
            self.add(Shape { properties, description: std::mem::take(&mut description), ..Shape::default() });
        }
    }

    /// A picture has the `words` itself. A drawing's are on an empty frame behind it.
    fn add_figure(&mut self, canvas: &Canvas, words: &str) {
        self.end_block();
        let mut items = canvas.items.iter();
        if let Some(Item::Image { frame, image }) = canvas.items.last() {
            items.next_back();
            items.for_each(|item| self.item(item));
            return self.add_picture(*frame, image, words);
        }
        let properties = rounded(canvas.bounds().unwrap_or_default(), 0.0, NO_PAINT);
        self.add(Shape { properties, description: words, ..Shape::default() });
        self.items(canvas);
    }
}
