//! A page is painted and tagged in one walk. A group's meaning gives its tag. Other text is a paragraph, and other
//! shapes are decoration.

use std::num::{NonZeroU16, NonZeroU32};

use krilla::tagging::{
    Artifact, ArtifactType, ContentTag, Identifier, ListNumbering, Node, SpanTag, TableHeaderScope, Tag, TagGroup,
    TagKind,
};

use super::painter::Painter;
use crate::error::Result;
use crate::scene::{
    Canvas, Cell, Grid, Group, Heads, Item, Key, Meaning, Operation, Part, Passage, PassageKind, Scene, Text,
};
use crate::text::bidi;

pub struct Tagger<'a, 'p> {
    pub painter: Painter<'a, 'p>,
    /// The annotations of the page's links that have not been met yet.
    pub links: std::vec::IntoIter<Option<Identifier>>,
    /// That of the document's latest heading, since the next must skip no level.
    pub heading_level: &'a mut u16,
}

/// Where items stand in the structure.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    AmongBlocks,
    InText,
}

fn tagged(tag: impl Into<TagKind>, children: Vec<Node>) -> Node {
    TagGroup::with_children(tag, children).into()
}

/// The heading comes first, and running text before the figures that go with it.
fn reading_order(item: &Item) -> u8 {
    let Item::Group(group) = item else { return 3 };
    match group.key {
        Some(Key::Part(Part::Title)) => 0,
        Some(Key::Part(Part::Header)) => 1,
        Some(Key::Part(Part::Prose)) => 2,
        Some(Key::Part(Part::Notes)) => 4,
        _ => 3,
    }
}

impl Tagger<'_, '_> {
    pub fn page(&mut self, scene: &Scene) -> Result<Node> {
        self.decoration(&[Operation::Box { frame: scene.view, radius: 0.0, paint: scene.background.into() }])?;
        self.section(&scene.canvas)
    }

    fn section(&mut self, canvas: &Canvas) -> Result<Node> {
        let mut parts = Vec::new();
        for item in &canvas.items {
            parts.push((reading_order(item), self.item(item, None, Place::AmongBlocks)?));
        }
        parts.sort_by_key(|&(order, _)| order);
        Ok(tagged(Tag::Section, parts.into_iter().flat_map(|(_, nodes)| nodes).collect()))
    }

    fn items(&mut self, canvas: &Canvas, place: Place) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        for (index, item) in canvas.items.iter().enumerate() {
            nodes.extend(self.item(item, canvas.items.get(index + 1), place)?);
        }
        Ok(nodes)
    }

    fn item(&mut self, item: &Item, next: Option<&Item>, place: Place) -> Result<Vec<Node>> {
        let words = match item {
            Item::Group(group) if place == Place::InText && !group.canvas.items.is_empty() => {
                let mut nodes = self.group(group, place)?;
                if is_in_a_line(group) && ends_a_word(item, next) {
                    nodes.push(self.content(ContentTag::Other, |painter| painter.space_after(item))?.into());
                }
                return Ok(nodes);
            }
            Item::Group(group) => return self.group(group, place),
            Item::Link { .. } => return Ok(Vec::from_iter(self.links.next().flatten().map(Node::from))),
            Item::Text(text) => vec![self.text(text, ends_a_word(item, next))?],
            Item::Paragraph(paragraph) => {
                let mut nodes = Vec::new();
                for line in &paragraph.lines {
                    nodes.extend(self.items(line, Place::InText)?);
                }
                nodes
            }
            _ => return self.decoration(&item.operations()),
        };
        Ok(if place == Place::InText { words } else { vec![tagged(Tag::P, words)] })
    }

    fn text(&mut self, text: &Text, ends_a_word: bool) -> Result<Node> {
        let span = self.content(ContentTag::Span(SpanTag::empty()), |painter| {
            painter.text(text, ends_a_word);
            Ok(())
        })?;
        Ok(match text.formula_words {
            Some(_) => tagged(Tag::Formula(Some(bidi::plain(&text.text))), vec![span.into()]),
            None => span.into(),
        })
    }

    fn group(&mut self, group: &Group, place: Place) -> Result<Vec<Node>> {
        let pushed = self.painter.begin_group(group.transform, group.clip);
        let nodes = match (group.meaning.as_deref(), &group.key) {
            (Some(meaning), _) => self.meant(meaning, &group.canvas, place),
            (None, Some(Key::Part(Part::Number | Part::Logo))) => self.furniture(&group.canvas),
            (None, _) => self.items(&group.canvas, place),
        };
        self.painter.end_group(pushed);
        nodes
    }

    fn meant(&mut self, meaning: &Meaning, canvas: &Canvas, place: Place) -> Result<Vec<Node>> {
        let blocks = Place::AmongBlocks;
        let (tag, children): (TagKind, Vec<Node>) = match meaning {
            Meaning::Furniture => return self.furniture(canvas),
            Meaning::Slide => return Ok(vec![self.section(canvas)?]),
            Meaning::Passage(passage) => self.passage(passage, canvas)?,
            Meaning::List(first) => {
                let numbering = if first.is_some() { ListNumbering::Decimal } else { ListNumbering::Disc };
                (Tag::L(numbering).into(), self.items(canvas, blocks)?)
            }
            Meaning::ListItem => (Tag::LI.into(), label_and_body(self.items(canvas, blocks)?)),
            Meaning::Marker => {
                let bullet = canvas.texts().next().is_none().then_some("•");
                let span = ContentTag::Span(SpanTag::empty().with_actual_text(bullet));
                (Tag::Lbl.into(), vec![self.content(span, |painter| painter.paint(&canvas.operations()))?.into()])
            }
            Meaning::Table(grid) => (Tag::Table.into(), filled_out(self.items(canvas, blocks)?, grid)),
            Meaning::Row => return Ok(vec![tagged(Tag::TR, self.items(canvas, blocks)?)]),
            Meaning::Cell(cell) => return Ok(vec![tagged(cell_tag(*cell), self.items(canvas, blocks)?)]),
            Meaning::Quotation => (Tag::BlockQuote.into(), self.items(canvas, blocks)?),
            Meaning::Link => (Tag::Link.into(), self.items(canvas, Place::InText)?),
            Meaning::Figure(words) => {
                let drawing = self.content(ContentTag::Other, |painter| painter.paint(&canvas.operations()))?;
                (Tag::Figure(Some(bidi::plain(words))).into(), vec![drawing.into()])
            }
            Meaning::Formula(words) if words.is_empty() => return self.decoration(&canvas.operations()),
            Meaning::Formula(words) => {
                let outlines = self.content(ContentTag::Other, |painter| painter.formula(canvas, words))?;
                let formula = tagged(Tag::Formula(Some(words.clone())), vec![outlines.into()]);
                return Ok(vec![if place == Place::InText { formula } else { tagged(Tag::P, vec![formula]) }]);
            }
        };
        // What has yet to appear on a slide leaves no tag.
        Ok(if children.is_empty() { Vec::new() } else { vec![tagged(tag, children)] })
    }

    fn passage(&mut self, passage: &Passage, canvas: &Canvas) -> Result<(TagKind, Vec<Node>)> {
        let (words, title) = (self.items(canvas, Place::InText)?, bidi::plain(passage.text().trim()));
        Ok(match passage.kind {
            PassageKind::Heading(level) if !title.is_empty() => {
                *self.heading_level = level.min(*self.heading_level + 1);
                (Tag::Hn(NonZeroU16::new(*self.heading_level).unwrap_or(NonZeroU16::MIN), Some(title)).into(), words)
            }
            PassageKind::Code => (Tag::P.into(), vec![tagged(Tag::Code, words)]),
            PassageKind::Paragraph | PassageKind::Heading(_) => (Tag::P.into(), words),
        })
    }

    fn furniture(&mut self, canvas: &Canvas) -> Result<Vec<Node>> {
        self.artifact(ArtifactType::PaginationOther, &canvas.operations())
    }

    fn decoration(&mut self, operations: &[Operation]) -> Result<Vec<Node>> {
        self.artifact(ArtifactType::Other, operations)
    }

    /// What a screen reader passes over has no nodes.
    fn artifact(&mut self, kind: ArtifactType, operations: &[Operation]) -> Result<Vec<Node>> {
        self.content(ContentTag::Artifact(Artifact::with_kind(kind)), |painter| painter.paint(operations))?;
        Ok(Vec::new())
    }

    fn content(&mut self, tag: ContentTag, paint: impl FnOnce(&mut Painter) -> Result<()>) -> Result<Identifier> {
        let identifier = self.painter.surface.start_tagged(tag);
        let painted = paint(&mut self.painter);
        self.painter.surface.end_tagged();
        painted.map(|()| identifier)
    }
}

/// Whether `group` is a piece of a line that has no space of its own at its end.
fn is_in_a_line(group: &Group) -> bool {
    matches!(group.meaning.as_deref(), Some(Meaning::Formula(_) | Meaning::Figure(_)))
}

/// A scene has no spaces between the pieces of a line, or at its end, and a screen reader needs them.
fn ends_a_word(item: &Item, next: Option<&Item>) -> bool {
    const LEAST_SPACE: f64 = 3.0;
    let ends = item.bounds().zip(next.and_then(Item::bounds));
    ends.is_none_or(|(own, next)| (next.x - own.right()).abs() >= LEAST_SPACE)
}

fn label_and_body(nodes: Vec<Node>) -> Vec<Node> {
    let is_label = |node: &Node| matches!(node, Node::Group(TagGroup { tag: TagKind::Lbl(_), .. }));
    let (mut parts, body): (Vec<Node>, Vec<Node>) = nodes.into_iter().partition(is_label);
    if !parts.is_empty() || !body.is_empty() {
        parts.push(tagged(Tag::LBody, body));
    }
    parts
}

fn cell_tag(Cell { columns, rows, heads, .. }: Cell) -> TagKind {
    let [columns, rows] = [columns, rows].map(|span| NonZeroU32::new(span as u32).filter(|span| span.get() > 1));
    let heading = |scope| Tag::TH(scope).with_col_span(columns).with_row_span(rows).into();
    match heads {
        Some(Heads::Column) => heading(TableHeaderScope::Column),
        Some(Heads::Row) => heading(TableHeaderScope::Row),
        None => Tag::TD.with_col_span(columns).with_row_span(rows).into(),
    }
}

/// All `rows` must be equally long, so the short ones get empty cells.
fn filled_out(mut rows: Vec<Node>, grid: &Grid) -> Vec<Node> {
    let mut covered = vec![0; rows.len()];
    for (index, row) in rows.iter_mut().enumerate() {
        let Node::Group(row) = row else { continue };
        for cell in &row.children {
            let Node::Group(TagGroup { tag, .. }) = cell else { continue };
            let [columns, depth] = [tag.as_any().col_span(), tag.as_any().row_span()]
                .map(|span| span.map_or(1, |span| span.get() as usize));
            covered.iter_mut().skip(index).take(depth).for_each(|count| *count += columns);
        }
        (covered[index]..grid.widths.len()).for_each(|_| row.push(TagGroup::new(Tag::TD)));
    }
    rows
}
