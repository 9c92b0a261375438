//! The blocks that `:::` fences make: columns, lists that appear item by item, theorems and their kin.

use super::nest::{self, BlockOrTag};
use super::scan::Attributes;
use super::{Block, BlockKind, Column, Inline, Reading, Statement, Style, markdown, pauses};
use crate::error::Place;
use crate::text::Lang;

/// Deeper fences only part their paragraphs.
const DEEPEST: usize = 12;
/// Each kind of statement, with how Quarto's labels for it begin.
const STATEMENTS: [(&str, &str); 7] = [
    ("theorem", "thm-"),
    ("lemma", "lem-"),
    ("corollary", "cor-"),
    ("proposition", "prp-"),
    ("definition", "def-"),
    ("example", "exm-"),
    ("proof", "prf-"),
];

/// What a fence makes of the blocks inside it.
#[derive(Clone)]
pub enum Container {
    Columns,
    /// With the share of the width that it asks for.
    Column(Option<f64>),
    Incremental,
    /// With its kind and its title.
    Statement(&'static str, String),
}

impl Container {
    /// `None` for a fence that a lesson does not know. `words` follow its name, and are the title of a statement.
    pub fn of(attributes: &Attributes, words: &str) -> Option<Self> {
        let is = |name: &str| attributes.classes.iter().any(|class| class.eq_ignore_ascii_case(name));
        let value = |key: &str| attributes.values.get(key).map(String::as_str);
        let has_label = |start: &str| attributes.id.as_ref().is_some_and(|id| id.starts_with(start));
        if let Some((kind, _)) = STATEMENTS.into_iter().find(|&(kind, start)| is(kind) || has_label(start)) {
            let title = value("title").or(value("name")).unwrap_or(words.trim_matches(['(', ')', '[', ']', '"']));
            return Some(Self::Statement(kind, title.into()));
        }
        let percent = value("width").and_then(|width| width.strip_suffix('%')?.trim().parse::<f64>().ok());
        let share = percent.filter(|percent| (1.0..=100.0).contains(percent)).map(|percent| percent / 100.0);
        [("columns", Self::Columns), ("column", Self::Column(share)), ("incremental", Self::Incremental)]
            .into_iter()
            .find_map(|(name, container)| is(name).then_some(container))
    }
}

/// A fence that is open, with what it holds so far.
#[derive(Default)]
struct Frame {
    parts: Vec<BlockOrTag>,
    /// The columns that have just been closed, with the shares that they ask for, and where the first is written.
    row: Vec<(Option<f64>, Vec<Block>, Place)>,
    /// The pauses since then, which belong to the next column if one follows.
    pauses: Vec<Block>,
}

/// `parts` with each fence made into its blocks. One that is left open ends with its slide.
pub(super) fn gather(reading: &Reading, parts: Vec<BlockOrTag>) -> Vec<BlockOrTag> {
    let (mut frame, mut outer, mut too_deep) = (Frame::default(), Vec::new(), 0);
    for part in parts {
        match part {
            BlockOrTag::Begin(..) if outer.len() == DEEPEST => too_deep += 1,
            BlockOrTag::End if too_deep > 0 => too_deep -= 1,
            BlockOrTag::Begin(container, place) => outer.push((std::mem::take(&mut frame), container, place)),
            BlockOrTag::End => {
                if let Some((parent, container, place)) = outer.pop() {
                    frame = parent.with_closed(reading, container, frame, place);
                }
            }
            BlockOrTag::Block(pause @ Block { kind: BlockKind::Pause(_), .. }) if !frame.row.is_empty() => {
                frame.pauses.push(pause);
            }
            part => frame.add(reading, [part]),
        }
    }
    while let Some((parent, container, place)) = outer.pop() {
        frame = parent.with_closed(reading, container, frame, place);
    }
    frame.finish(reading)
}

impl Frame {
    fn add(&mut self, reading: &Reading, parts: impl IntoIterator<Item = BlockOrTag>) {
        let row = columns(reading, std::mem::take(&mut self.row));
        self.parts.extend(row.into_iter().chain(self.pauses.drain(..)).map(BlockOrTag::Block).chain(parts));
    }

    fn finish(mut self, reading: &Reading) -> Vec<BlockOrTag> {
        self.add(reading, []);
        self.parts
    }

    /// With the blocks that `container` makes of what is `inside` it.
    fn with_closed(mut self, reading: &Reading, container: Container, inside: Self, place: Place) -> Self {
        let mut blocks = nest::blocks(reading, inside.finish(reading));
        match container {
            Container::Column(share) => {
                self.row.push((share, self.pauses.drain(..).chain(blocks).collect(), place));
                return self;
            }
            Container::Columns => {}
            Container::Incremental => blocks.iter_mut().for_each(pauses::before_each_item_within),
            Container::Statement(kind, title) => {
                let label = label(reading, kind, &title, &place);
                blocks = match has_steps(reading, &blocks, kind, &place) {
                    true => [Block::new(BlockKind::Paragraph(label), &place)].into_iter().chain(blocks).collect(),
                    false => vec![Block::new(BlockKind::Statement(Statement { kind, label, blocks }), &place)],
                };
            }
        }
        self.add(reading, blocks.into_iter().map(BlockOrTag::Block));
        self
    }
}

/// Steps take whole slides, so what holds some is taken apart, with a warning.
fn has_steps<'a>(reading: &Reading, blocks: impl IntoIterator<Item = &'a Block>, name: &str, place: &Place) -> bool {
    let found =
        blocks.into_iter().any(|block| matches!(&block.kind, BlockKind::Figure(figure) if figure.still.is_none()));
    if found {
        reading.warn(place, &format!("steps take whole slides, so the parts of this `::: {name}` are set one by one"));
    }
    found
}

/// Those that ask for no share divide what the others leave.
fn columns(reading: &Reading, row: Vec<(Option<f64>, Vec<Block>, Place)>) -> Vec<Block> {
    const LEAST_SHARE: f64 = 0.15;
    let Some((.., place)) = row.first() else { return Vec::new() };
    let place = place.clone();
    if row.len() == 1 || has_steps(reading, row.iter().flat_map(|(_, blocks, _)| blocks), "columns", &place) {
        return row.into_iter().flat_map(|(_, blocks, _)| blocks).collect();
    }
    let asked: Vec<f64> = row.iter().filter_map(|(share, ..)| *share).collect();
    let spare = ((1.0 - asked.iter().sum::<f64>()) / (row.len() - asked.len()).max(1) as f64).max(LEAST_SHARE);
    let total: f64 = row.iter().map(|(share, ..)| share.unwrap_or(spare)).sum();
    let columns = row.into_iter().map(|(share, blocks, _)| Column { share: share.unwrap_or(spare) / total, blocks });
    vec![Block::new(BlockKind::Columns(columns.collect()), &place)]
}

/// "Theorem (Rudeanu)".
fn label(reading: &Reading, kind: &str, title: &str, place: &Place) -> Vec<Inline> {
    let word = Inline::text(reading.overrides.lang.unwrap_or(Lang::ENGLISH).word(&format!("statement-{kind}")));
    let mut label = vec![Inline { style: Style { is_bold: true, ..Style::default() }, ..word }];
    if !title.is_empty() {
        label.push(Inline::text(" ("));
        label.extend(markdown::phrase(reading, title, place));
        label.push(Inline::text(")"));
    }
    label
}
