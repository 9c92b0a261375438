//! The working state of an algorithm: its stack, its sets, the kernel so far.

use super::gauges::{self, NumberLine};
use crate::compose::foot::fit_formula;
use crate::compose::slide::Stage;
use crate::scene::{Canvas, Rect, TextStyle, point};
use crate::text::Phrase;
use crate::text::font::Font;
use crate::text::notation::{Formula, Wording};
use crate::text::wrap::{self, SMALL_PRINT};
use crate::trace::Facts;

const HEADING: f64 = 27.0;
/// The distance between rows, and the size of their type: where all of them fit so, and where they do not.
const ROOMY: (f64, f64) = (34.0, 22.0);
const CRAMPED: (f64, f64) = (26.0, SMALL_PRINT);
/// Of a heading with two lines of a result.
const LEAST_HEIGHT: f64 = 92.0;
const RESULT_LEADING: f64 = 1.3;

/// A step's [`Panel`](crate::trace::Panel), filled in from the state and ready to draw.
pub enum Block {
    /// Keeps its place for steps that have something to show there.
    Empty,
    /// The innermost calls first, each with what it holds, and how deep the stack really is.
    Stack {
        calls: Vec<(String, String)>,
        depth: usize,
    },
    Facts(Facts),
    Window(Box<NumberLine>),
    /// Nodes and then leaves: as minimax takes them, and as alpha-beta does.
    Work([[usize; 2]; 2]),
    /// A result under the heading with this message id.
    Result(&'static str, Formula),
}

impl Block {
    /// No panel has room for more calls.
    pub const MOST_CALLS: usize = 12;

    /// Without what repeats the `formula` at the foot of its slide, even if that leaves some members of a set out.
    pub fn without(self, formula: &str) -> Self {
        let repeats = |line: &Formula| {
            line.fullest() == formula
                || formula.contains('{') && line.wordings().iter().any(|wording| wording.text == formula)
        };
        match self {
            Self::Result(_, result) if repeats(&result) => Self::Empty,
            Self::Facts(mut facts) => {
                if let Some(at) = facts.lines.iter().position(repeats) {
                    facts.lines.remove(at);
                    let others = facts.present.filter(|&present| present != at);
                    facts.present = others.map(|present| if present > at { present - 1 } else { present });
                }
                if facts.lines.is_empty() { Self::Empty } else { Self::Facts(facts) }
            }
            block => block,
        }
    }

    pub(super) fn is_elastic(&self) -> bool {
        matches!(self, Self::Empty | Self::Stack { .. } | Self::Facts(_))
    }

    pub(super) fn least_height(&self) -> f64 {
        if matches!(self, Self::Window(_)) { NumberLine::HEIGHT } else { LEAST_HEIGHT }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, stage: &Stage, area: Rect) {
        let mut heading = |phrase: &Phrase| {
            let text = wrap::clip(&stage.lang.say(phrase), Font::Bold, SMALL_PRINT, area.width);
            canvas.text(text, point(area.x, area.y + 11.0), TextStyle::new(Font::Bold, SMALL_PRINT, stage.theme.quiet));
            area.below(HEADING)
        };
        match self {
            Self::Empty => {}
            Self::Window(line) => line.draw(canvas, stage, area),
            Self::Work(counts) => gauges::draw_work(canvas, stage, *counts, area),
            Self::Stack { calls, depth } => {
                let area = heading(&Phrase::new("panel-stack"));
                draw_stack(canvas, stage, calls, *depth, area);
            }
            Self::Facts(facts) => {
                let area = heading(&facts.heading);
                draw_facts(canvas, stage, facts, area);
            }
            Self::Result(id, formula) => {
                let area = heading(&Phrase::new(*id));
                draw_result(canvas, stage, formula, area);
            }
        }
    }
}

fn draw_stack(canvas: &mut Canvas, stage: &Stage, calls: &[(String, String)], depth: usize, area: Rect) {
    const ROOMY_CALLS: f64 = 6.0;
    const LARGEST_CALL: f64 = 20.0;
    let theme = &stage.theme;
    // The pitch depends on the room alone, so that rows stay put as calls come and go.
    let (pitch, size) = if area.height >= ROOMY_CALLS * ROOMY.0 { (ROOMY.0, LARGEST_CALL) } else { CRAMPED };
    let room = ((area.height + 3.0) / pitch) as usize;
    let shown = if depth <= room { depth } else { room.saturating_sub(1).min(calls.len()) };
    for (index, (call, holds)) in calls.iter().take(shown).enumerate() {
        let row = area.below(index as f64 * pitch).with_height(pitch - 3.0);
        canvas.rounded(row, 6.0, if index == 0 { theme.now_tint } else { theme.panel });
        let (_, size) = wrap::shrink(&format!("{call} _{holds}"), Font::Mono, size, SMALL_PRINT, row.width - 20.0);
        let style = TextStyle::new(Font::Mono, size, theme.ink);
        let holds = wrap::clip(holds, Font::Mono, size, row.width * 0.66);
        let call = wrap::clip(call, Font::Mono, size, row.width - style.width(&holds) - 26.0);
        canvas.text(call, point(row.x + 10.0, row.centre().y), style);
        canvas.text(holds, point(row.right() - 10.0, row.centre().y), style.flush_right());
    }
    if shown < depth {
        let more = stage.lang.say(&Phrase::new("panel-stack-more").with("count", depth - shown));
        canvas.text(
            more,
            point(area.x + 10.0, area.y + shown as f64 * pitch + 11.0),
            TextStyle::new(Font::Sans, SMALL_PRINT, theme.quiet),
        );
    }
}

fn draw_facts(canvas: &mut Canvas, stage: &Stage, facts: &Facts, area: Rect) {
    let (pitch, largest) = if facts.lines.len() as f64 * ROOMY.0 <= area.height { ROOMY } else { CRAMPED };
    let room = ((area.height / pitch) as usize).max(1);
    let first = facts.present.unwrap_or(0).saturating_sub(room / 2).min(facts.lines.len().saturating_sub(room));
    for (row, (index, line)) in facts.lines.iter().enumerate().skip(first).take(room).enumerate() {
        let frame = area.below(row as f64 * pitch).with_height(pitch - 1.0);
        let is_present = facts.present == Some(index);
        if is_present {
            canvas.rounded(frame, 6.0, stage.theme.now_tint);
        }
        let hides_more = row == 0 && first > 0 || row + 1 == room && index + 1 < facts.lines.len();
        if hides_more && !is_present && room > 2 {
            let style = TextStyle::new(Font::Bold, largest, stage.theme.quiet);
            canvas.text("…", point(frame.x + 8.0, frame.centre().y), style);
            continue;
        }
        let (text, size) = fit_formula(line, largest, SMALL_PRINT, frame.width - 16.0);
        let font = if is_present { Font::Bold } else { Font::Sans };
        canvas.formula(text, point(frame.x + 8.0, frame.centre().y), TextStyle::new(font, size, stage.theme.ink));
    }
}

fn draw_result(canvas: &mut Canvas, stage: &Stage, formula: &Formula, area: Rect) {
    let (lines, size) = fit_result(formula, area);
    let style = TextStyle::new(Font::Bold, size, stage.theme.result);
    let lines = lines.into_iter().enumerate().map(|(index, wording)| {
        let mut line = Canvas::default();
        line.formula(wording, area.corner() + point(0.0, (index as f64 + 0.5) * (size * RESULT_LEADING)), style);
        line
    });
    canvas.paragraph(lines.collect());
}

/// The lines of the fullest wording that fits in `area`, and their size.
fn fit_result(formula: &Formula, area: Rect) -> (Vec<Wording>, f64) {
    const LARGE_SIZES: [f64; 2] = [26.0, 22.0];
    const SMALL_SIZES: [f64; 2] = [20.0, SMALL_PRINT];
    /// A longer set in large type would outshout the figure.
    const MOST_LARGE_CHARACTERS: usize = 80;
    let lines_at = |size: f64| ((area.height / (size * RESULT_LEADING)) as usize).max(1);
    for wording in formula.wordings() {
        let large = if wording.text.chars().count() <= MOST_LARGE_CHARACTERS { &LARGE_SIZES[..] } else { &[] };
        for &size in large.iter().chain(&SMALL_SIZES) {
            let lines = wrap::wrap(&wording.text, Font::Bold, size, area.width);
            if lines.len() <= lines_at(size) {
                return (wording.shown_as(lines), size);
            }
        }
    }
    let shortest = formula.wordings().last().cloned().unwrap_or_default();
    let lines = wrap::wrap_within(&shortest.text, Font::Bold, SMALL_PRINT, area.width, lines_at(SMALL_PRINT));
    (shortest.shown_as(lines), SMALL_PRINT)
}
