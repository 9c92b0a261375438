//! Items that belong together, and the keys that say what they show.

use super::{Canvas, Meaning, Rect, Transform};

/// Items that are found, moved and clipped as one.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Group {
    pub key: Option<Key>,
    pub meaning: Option<Box<Meaning>>,
    /// From the coordinates of its items to those around it.
    pub transform: Transform,
    /// Nothing shows outside this. It is in the coordinates of the items.
    pub clip: Option<Rect>,
    pub canvas: Canvas,
}

/// What a group shows. The same thing has the same key at every step. Vertices and nodes go by their names in the JSON.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Key {
    Part(Part),
    /// A vertex or a tree's node. Its first shape is its outline, and its texts stand inside that.
    Vertex(String),
    /// An arc or a branch. Its unfilled paths are its line.
    Arc {
        from: String,
        to: String,
    },
    /// Something that goes with the vertex of this name.
    Annotation(Annotation, String),
    /// What appears on a lesson's slide after this many keys.
    Beat(usize),
}

/// A part of a slide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    /// The line above the title, which names the game or the lesson.
    Header,
    /// The lines at the top right, such as the convention in force.
    Notes,
    Title,
    Figure,
    /// The pseudocode.
    Code,
    /// The panels of working and results.
    State,
    /// Running text, with the pictures among it.
    Prose,
    /// The piles or the board of a game that is played out.
    Position,
    Legend,
    Caption,
    Formula,
    /// The bar beside the caption and the formula.
    Accent,
    /// The slide's number and the progress bar.
    Number,
    /// That of the course.
    Logo,
}

/// What goes with a vertex or a node, apart from its own shape.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Annotation {
    /// Its value, or the blank for it, whether inside or beside it.
    Value,
    /// Its name, where that stands beside it.
    Label,
    /// The glow behind it while a step is about it.
    Halo,
    /// In a small whole, its dot and those of some vertices after it.
    Dots,
    /// Its α and β.
    Bounds,
    /// Its UCB1, or the random game that was played from it.
    Sample,
    /// What stands for its descendants while they are folded away.
    Subtree,
    /// The words on the branch that leads to it.
    BranchLabel,
    /// The strokes across the branch that leads to it, when that is pruned.
    Cut,
    /// The star that says that the author has chosen it.
    Mark,
    /// In a position, what the last move took from the pile or the board of this name.
    Taken,
}

impl Group {
    /// What it covers, in the coordinates around it.
    pub fn bounds(&self) -> Option<Rect> {
        let mut bounds = self.canvas.bounds()?;
        if let Some(clip) = self.clip {
            bounds = bounds.intersection(clip)?;
        }
        Some(self.transform.rect(bounds))
    }

    /// Whether it only gives its items a meaning, so that a painter need not know of it.
    pub fn is_transparent(&self) -> bool {
        self.key.is_none() && self.clip.is_none() && self.transform == Transform::IDENTITY
    }

    /// Works `transform` into its own, or into its items if it has none.
    pub(super) fn apply(&mut self, transform: Transform) {
        if self.transform == Transform::IDENTITY {
            self.clip = self.clip.map(|clip| transform.rect(clip));
            self.meaning.iter_mut().for_each(|meaning| meaning.apply(transform));
            self.canvas.apply(transform);
        } else {
            self.transform = self.transform.then(transform);
        }
    }
}

impl Key {
    /// The vertex or node of this name.
    pub fn vertex(name: &str) -> Self {
        Self::Vertex(name.to_owned())
    }

    /// The arc or branch between those of these names.
    pub fn arc(from: &str, to: &str) -> Self {
        Self::Arc { from: from.to_owned(), to: to.to_owned() }
    }
}

/// As a person would call the group.
impl std::fmt::Display for Key {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Part(part) => out.write_str(part.name()),
            Self::Vertex(name) => write!(out, "vertex {name}"),
            Self::Arc { from, to } => write!(out, "arc {from} -> {to}"),
            Self::Beat(beat) => write!(out, "after pause {beat}"),
            Self::Annotation(kind, name) => write!(out, "{} of {name}", kind.name()),
        }
    }
}

impl From<Part> for Key {
    fn from(part: Part) -> Self {
        Self::Part(part)
    }
}

impl Part {
    /// What files call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Header => "header",
            Self::Notes => "notes",
            Self::Title => "title",
            Self::Figure => "figure",
            Self::Code => "code",
            Self::State => "state",
            Self::Prose => "prose",
            Self::Position => "position",
            Self::Legend => "legend",
            Self::Caption => "caption",
            Self::Formula => "formula",
            Self::Accent => "accent",
            Self::Number => "number",
            Self::Logo => "logo",
        }
    }
}

impl Annotation {
    /// Its key for the vertex of this name.
    pub fn of(self, vertex: &str) -> Key {
        Key::Annotation(self, vertex.to_owned())
    }

    /// What files call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Label => "label",
            Self::Halo => "halo",
            Self::Dots => "dots",
            Self::Bounds => "bounds",
            Self::Sample => "sample",
            Self::Subtree => "subtree",
            Self::BranchLabel => "branch-label",
            Self::Cut => "cut",
            Self::Mark => "mark",
            Self::Taken => "taken",
        }
    }
}
