//! A canvas as a flat list of painting operations, for the formats that know no arrows or paragraphs.

use super::item::Arrow;
use super::{Canvas, Curve, Image, Item, Key, Paint, Rect, Text, Transform};

/// One thing for a renderer to do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Operation<'a> {
    /// A group, which lasts until the matching `End`. The fields are those of [`super::Group`].
    Begin {
        key: Option<&'a Key>,
        transform: Transform,
        clip: Option<Rect>,
    },
    End,
    Box {
        frame: Rect,
        radius: f64,
        paint: Paint,
    },
    Path {
        curve: &'a Curve,
        paint: Paint,
    },
    Text(&'a Text),
    Image {
        frame: Rect,
        image: &'a Image,
    },
    Link {
        frame: Rect,
        address: &'a str,
        label: &'a str,
    },
}

impl Item {
    /// In painting order.
    pub fn operations(&self) -> Vec<Operation<'_>> {
        let mut operations = Vec::new();
        self.list_operations(&mut operations);
        operations
    }

    fn list_operations<'a>(&'a self, list: &mut Vec<Operation<'a>>) {
        match self {
            &Self::Box { frame, radius, paint } => list.push(Operation::Box { frame, radius, paint }),
            Self::Path { curve, paint } => list.push(Operation::Path { curve, paint: *paint }),
            Self::Arrow(Arrow { shaft, head, stroke }) => {
                if let Some(curve) = shaft {
                    list.push(Operation::Path { curve, paint: Paint::from(*stroke) });
                }
                list.push(Operation::Path { curve: head, paint: stroke.colour.into() });
            }
            Self::Text(text) => list.push(Operation::Text(text)),
            Self::Paragraph(paragraph) => paragraph.lines.iter().for_each(|line| line.list_operations(list)),
            Self::Image { frame, image } => list.push(Operation::Image { frame: *frame, image }),
            Self::Link { frame, address, label } => list.push(Operation::Link { frame: *frame, address, label }),
            Self::Group(group) if group.is_transparent() => group.canvas.list_operations(list),
            Self::Group(group) => {
                list.push(Operation::Begin { key: group.key.as_ref(), transform: group.transform, clip: group.clip });
                group.canvas.list_operations(list);
                list.push(Operation::End);
            }
        }
    }
}

impl Canvas {
    /// In painting order.
    pub fn operations(&self) -> Vec<Operation<'_>> {
        let mut operations = Vec::new();
        self.list_operations(&mut operations);
        operations
    }

    pub(super) fn list_operations<'a>(&'a self, list: &mut Vec<Operation<'a>>) {
        self.items.iter().for_each(|item| item.list_operations(list));
    }

    /// Each operation, with the transform from its coordinates to the canvas's. Those of `Begin` are its group's own.
    pub fn transformed_operations(&self) -> impl Iterator<Item = (Operation<'_>, Transform)> {
        let (mut current, mut outer) = (Transform::IDENTITY, Vec::new());
        self.operations().into_iter().map(move |operation| {
            match operation {
                Operation::Begin { transform, .. } => {
                    outer.push(current);
                    current = transform.then(current);
                }
                Operation::End => current = outer.pop().unwrap_or_default(),
                _ => {}
            }
            (operation, current)
        })
    }

    /// Every line of text, at any depth.
    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.operations().into_iter().filter_map(|operation| match operation {
            Operation::Text(text) => Some(text),
            _ => None,
        })
    }
}
