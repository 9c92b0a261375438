//! A step's panels as words, for a page that sets them itself. They are all here, whether or not the slide had room.

use std::sync::Arc;

use super::{Block, Lead};
use crate::compose::legend::Legend;
use crate::compose::picture;
use crate::compose::slide::Stage;
use crate::scene::{Canvas, Part, Point, Rect, Scene, rect};
use crate::text::Phrase;
use crate::text::notation::Formula;

/// A longer wording of a formula gives way to a shorter one.
const MOST_CHARACTERS: usize = 400;
const POSITION: Rect = rect(0.0, 0.0, 390.0, 200.0);
/// The side of the square that holds a legend's sample with its ring.
const SAMPLE: f64 = 30.0;

/// What goes with the figure of one step.
#[derive(Default)]
pub struct PanelText {
    /// The lines of the pseudocode. Those that run are present.
    pub code: Vec<Row>,
    pub prose: Vec<String>,
    /// The piles or the board of a game that is played out.
    pub position: Option<Scene>,
    pub state: Vec<List>,
    pub legend: Arc<[Sample]>,
}

/// One part of an algorithm's state.
pub struct List {
    pub heading: Option<String>,
    pub rows: Vec<Row>,
    pub is_result: bool,
}

/// One line of a panel.
#[derive(Default)]
pub struct Row {
    pub text: String,
    /// What stands at its other end.
    pub beside: String,
    /// The step is about it.
    pub is_present: bool,
}

/// One entry of a legend.
pub struct Sample {
    pub scene: Scene,
    pub meaning: String,
}

impl PanelText {
    /// Those that `stage` asks for. `prose` stands in for a page that found no room.
    pub fn new(stage: &Stage, lead: &Lead, prose: &[String], blocks: &[Block], legend: Arc<[Sample]>) -> Self {
        let mut panels = Self { legend, ..Self::default() };
        match lead {
            Lead::Code(listing, running) if stage.panels.is_none_or(|panels| panels.code) => {
                let running = listing.numbers(running);
                let row =
                    |(line, number): (&String, usize)| Row { is_present: running.contains(&number), ..Row::of(line) };
                panels.code = listing.lines().iter().zip(1..).map(row).collect();
            }
            Lead::Code(..) => {}
            Lead::Prose(_) => panels.prose = prose.to_vec(),
            Lead::Picture(table) => {
                let mut canvas = Canvas::default();
                canvas.group(Part::Position, |canvas| picture::draw(canvas, stage, table, POSITION));
                panels.position = Some(scene(stage, canvas, POSITION, stage.lang.word("legend-position")));
            }
        }
        if stage.panels.is_none_or(|panels| panels.state) {
            panels.state = blocks.iter().flat_map(|block| lists(stage, block)).collect();
        }
        panels
    }
}

impl Sample {
    /// The entries of `legend`, if `stage` asks for them.
    pub fn all(stage: &Stage, legend: Legend) -> Arc<[Self]> {
        if stage.panels.is_some_and(|panels| !panels.legend) {
            return Arc::default();
        }
        let view = Rect::around(Point::default(), SAMPLE, SAMPLE);
        let sample = |(canvas, meaning)| Self { scene: scene(stage, canvas, view, String::new()), meaning };
        legend.into_entries().map(sample).collect()
    }
}

impl Row {
    fn of(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    fn of_formula(formula: &Formula) -> Self {
        let wordings = formula.wordings();
        let short = wordings.iter().find(|wording| wording.text.chars().count() <= MOST_CHARACTERS);
        Self::of(short.or(wordings.last()).map_or("", |wording| &wording.text))
    }
}

fn scene(stage: &Stage, canvas: Canvas, view: Rect, title: String) -> Scene {
    Scene { view, background: stage.theme.paper, title, description: String::new(), canvas }
}

fn lists(stage: &Stage, block: &Block) -> Vec<List> {
    let lang = stage.lang;
    let list = |heading: Option<String>, rows: Vec<Row>| List { heading, rows, is_result: false };
    let mut lists = match block {
        Block::Empty => Vec::new(),
        Block::Stack { calls, depth } => {
            let call = |(index, (call, holds)): (usize, &(String, String))| Row {
                text: call.clone(),
                beside: holds.clone(),
                is_present: index == 0,
            };
            let mut rows: Vec<Row> = calls.iter().enumerate().map(call).collect();
            if *depth > calls.len() {
                rows.push(Row::of(lang.say(&Phrase::new("panel-stack-more").with("count", depth - calls.len()))));
            }
            vec![list(Some(lang.word("panel-stack")), rows)]
        }
        Block::Facts(facts) => {
            let row = |(index, line)| Row { is_present: facts.present == Some(index), ..Row::of_formula(line) };
            vec![list(Some(lang.say(&facts.heading)), facts.lines.iter().enumerate().map(row).collect())]
        }
        Block::Window(line) => {
            let [alpha, beta, v] = line.marks.each_ref().map(|(_, text)| text);
            vec![list(None, vec![Row { beside: format!("v = {v}"), ..Row::of(format!("α = {alpha}, β = {beta}")) }])]
        }
        Block::Work(counts) => {
            let row = |(name, count): (&str, &usize)| Row { beside: count.to_string(), ..Row::of(lang.word(name)) };
            let compare = |(heading, counts): (&str, &[usize; 2])| {
                let rows = ["series-minimax", "series-alpha-beta"].into_iter().zip(counts).map(row);
                list(Some(lang.word(heading)), rows.collect())
            };
            ["panel-nodes-visited", "panel-leaves-read"].into_iter().zip(counts).map(compare).collect()
        }
        Block::Result(heading, formula) => {
            vec![List { is_result: true, ..list(Some(lang.word(heading)), vec![Row::of_formula(formula)]) }]
        }
    };
    lists.retain(|list| !list.rows.is_empty());
    lists
}
