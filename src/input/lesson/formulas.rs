//! What a lesson's formulas share: the commands that they define, their numbers and their labels.

use std::collections::{HashMap, HashSet};

use ratex_parser::parse_node::ArrayTag;
use ratex_parser::{Mode, ParseNode};

use super::maths::refused;
use super::tex::Reader;
use super::{Maths, Reading, shield, tex};
use crate::error::{Place, Result};

/// What the formulas so far have left for those after them.
#[derive(Default)]
pub(super) struct Formulas {
    definitions: String,
    definitions_in_latex: String,
    /// The last number that was given by counting.
    count: usize,
    /// What `\tag` has given. The count passes over these.
    tags: HashSet<String>,
    labels: HashMap<String, String>,
    has_unknown_labels: bool,
}

/// A formula's number or tag.
struct Number {
    nodes: Vec<ParseNode>,
    /// `None` if it is for the formula as a whole.
    row: Option<usize>,
    text: String,
}

impl Formulas {
    /// A fresh start that knows every label, if one was used before it was known.
    pub fn for_second_run(self) -> Option<Self> {
        self.has_unknown_labels.then(|| Self { labels: self.labels, ..Self::default() })
    }

    fn counted(&mut self, row: Option<usize>) -> Number {
        self.count += 1;
        while self.tags.contains(&format!("({})", self.count)) {
            self.count += 1;
        }
        let text = format!("({})", self.count);
        let nodes = text.chars().map(|sign| ParseNode::TextOrd { mode: Mode::Text, text: sign.into(), loc: None });
        Number { nodes: nodes.collect(), row, text }
    }

    fn tagged(&mut self, nodes: Vec<ParseNode>, row: Option<usize>) -> Number {
        let text = letters(&nodes);
        self.tags.insert(text.clone());
        Number { nodes, row, text }
    }

    /// The formula `typed` for LaTeX, and what that must read first to know its commands and count on from the last.
    fn in_latex(&mut self, typed: &str) -> (String, String) {
        let number_of = |label: &str| self.labels.get(label).map_or("??".into(), |number| as_reference(number));
        let prepared = tex::prepare(typed, Reader::Latex, number_of);
        let mut preamble = String::new();
        if tex::uses(typed, &self.definitions_in_latex) {
            preamble += &self.definitions_in_latex;
        }
        if tex::bare(typed.trim_start(), true).is_some() && typed.trim_start().starts_with("\\begin") {
            preamble += &format!("\\setcounter{{equation}}{{{}}}", self.count);
        }
        self.definitions_in_latex += &prepared.definitions;
        (prepared.tex.trim().into(), preamble)
    }

    /// Takes the numbers out of `nodes`. Also returns how many rows they are spread over.
    fn take_numbers(&mut self, nodes: &mut Vec<ParseNode>) -> (Vec<Number>, usize) {
        let (mut numbers, mut rows) = (Vec::new(), 0);
        let own = nodes.extract_if(.., |node| matches!(node, ParseNode::Tag { .. })).last();
        for node in nodes {
            let ParseNode::Array { tags: tags @ Some(_), .. } = node else { continue };
            let tags = tags.take().unwrap_or_default();
            rows = tags.len();
            for (row, tag) in tags.into_iter().enumerate() {
                let ArrayTag::Explicit(nodes) = tag else { continue };
                // RaTeX writes its own numbers as mathematics, and those of `\tag` as text.
                if !nodes.iter().all(|node| matches!(node, ParseNode::MathOrd { .. })) {
                    numbers.push(self.tagged(nodes, Some(row)));
                } else if own.is_none() {
                    numbers.push(self.counted(Some(row)));
                }
            }
            break;
        }
        if let Some(ParseNode::Tag { tag, .. }) = own {
            numbers.push(self.tagged(tag, None));
        }
        (numbers, rows)
    }
}

/// A tag such as `\star` is mathematics, and a reference is text.
fn as_reference(number: &str) -> String {
    if number.contains('\\') { format!("${number}$") } else { number.into() }
}

fn letters(nodes: &[ParseNode]) -> String {
    let of_node = |node: &ParseNode| match node {
        ParseNode::MathOrd { text, .. } | ParseNode::TextOrd { text, .. } | ParseNode::Atom { text, .. } => {
            text.clone()
        }
        ParseNode::OrdGroup { body, .. } | ParseNode::Styling { body, .. } | ParseNode::Text { body, .. } => {
            letters(body)
        }
        _ => " ".into(),
    };
    nodes.iter().map(of_node).collect()
}

/// `definitions` are read before `tex`. `place` is the formula with its dollar signs.
fn parse(definitions: &str, tex: &str, place: &Place) -> Result<Vec<ParseNode>> {
    tex::parser(&format!("{definitions}{tex}")).parse().map_err(|fault| {
        let start = place.text().find(tex).map(|at| place.range.start + at);
        let inside = |at: usize| tex.floor_char_boundary(at.saturating_sub(definitions.len()));
        let exact = start
            .zip(fault.loc)
            .map(|(start, at)| Place::new(&place.source, start + inside(at.start)..start + inside(at.end)));
        refused(&fault.message).at(exact.as_ref().unwrap_or(place))
    })
}

impl Reading<'_> {
    /// `None` for a formula that only defines commands.
    pub(super) fn formula(&self, typed: &str, is_display: bool, place: &Place) -> Result<Option<Maths>> {
        let (typed, mut shared) = (shield::unmasked(typed), self.formulas.borrow_mut());
        let mut has_references = false;
        let prepared = tex::prepare(&typed, Reader::Ratex, |label| {
            has_references = true;
            let Some(number) = shared.labels.get(label) else {
                shared.has_unknown_labels = true;
                self.warn(place, &format!("no numbered formula has the label `{label}`"));
                return "??".into();
            };
            as_reference(number)
        });
        let mut nodes = parse(&shared.definitions, &prepared.tex, place)?;
        let (mut latex, preamble) = shared.in_latex(&typed);
        let (mut numbers, rows) = shared.take_numbers(&mut nodes);
        if is_display && numbers.is_empty() && !prepared.labels.is_empty() {
            numbers.push(shared.counted(None));
            latex += &format!("\n\\tag{{{}}}", shared.count);
        }
        for (label, row) in prepared.labels {
            let own = numbers.iter().find(|number| numbers.len() == 1 || number.row == Some(row));
            shared.labels.extend(own.map(|number| (label, number.text.trim_matches(['(', ')']).into())));
        }
        let spoken = if has_references { &prepared.tex } else { &typed };
        let (mut maths, baselines) = Maths::set(spoken, &nodes, is_display, rows)?;
        (maths.latex, maths.preamble) = (latex, preamble);
        let mut column = Vec::new();
        for Number { nodes, row, text } in numbers {
            let baseline = row.and_then(|row| baselines.get(row).copied()).unwrap_or(0.0);
            column.push((Maths::set(&text, &nodes, false, 0)?.0, baseline));
        }
        maths.number(&column);
        shared.definitions += &prepared.definitions;
        Ok((prepared.definitions.is_empty() || !maths.fills.is_empty()).then_some(maths))
    }
}
