//! A digraph for an exercise, drawn only if it comes out whole and untangled.
//!
//! The `columns` layout is never used here: its columns are the levels, which may be the answer.

use super::fill_vertices;
use super::look::{Appearance, Layer};
use super::vertex::Vertex;
use crate::compose::Theme;
use crate::game::Game;
use crate::graph::{Digraph, Id, Stakes};
use crate::layout::{BLANK, Plan, Values, fixed, layered, line};
use crate::rules::Structure;
use crate::scene::{Canvas, Key, Paint, Rect, Stroke, TextStyle, point, rect};
use crate::text::font::Font;

/// More arcs for each vertex than this make a tangle, unless they lie along a line.
const MOST_ARCS_EACH: f64 = 3.0;
/// Longer arcs along a line run together.
const LONGEST_ARCH: usize = 5;
/// The height of a line of vertices, and the heights that are tried for one whose places are given.
const ROW_HEIGHT: f64 = 200.0;
const HEIGHTS: [f64; 5] = [215.0, 255.0, 330.0, 440.0, 580.0];
/// The area in which arcs can be followed: for a vertex, for its blank, and for an arc.
const VERTEX_ROOM: f64 = 6000.0;
const BLANK_ROOM: f64 = 6500.0;
const ARC_ROOM: f64 = 2600.0;
/// A page holds no higher figure under the words of its exercise.
const HIGHEST: f64 = 680.0;
/// A figure is high enough once the names have this size.
const GOOD_FONT: f64 = 16.0;
const ANSWER_FONT: f64 = 19.0;
const WIDEST_BLANK: f64 = 50.0;
/// The widths of lines.
const ARC: f64 = 1.3;
const ARC_AMONG_MANY: f64 = 0.9;
const OUTLINE: f64 = 1.6;
const MARK: f64 = 4.8;
const BLANK_EDGE: f64 = 1.0;
const DIVIDER: f64 = 0.8;

const THEME: Theme = Theme::PAPER;

/// What an exercise asks of its figure.
pub struct Request<'a> {
    /// Without this there is no figure, though the vertices get their boards.
    pub may_draw: bool,
    /// Each vertex has a space for its value.
    pub has_blanks: bool,
    /// The `layered` layout puts vertices near their levels, so it needs this.
    pub may_show_levels: bool,
    /// Only for the key.
    pub answers: Option<Answers<'a>>,
    pub width: f64,
}

/// What the key writes into a figure, by vertex.
#[derive(Clone, Copy)]
pub struct Answers<'a> {
    /// What goes in its blank.
    pub values: &'a [String],
    /// Whether it gets a heavy outline.
    pub marked: &'a [bool],
}

/// `graph` is given its boards and its blanks.
pub fn figure(game: &Game, graph: &mut Digraph, request: &Request) -> Option<Canvas> {
    let names = graph.names.clone();
    let is_keyed = fill_vertices(game, graph).height() > 0.0;
    graph.names = names;
    let structure = game.rules.structure();
    let is_sparse = graph.arc_count() as f64 <= MOST_ARCS_EACH * graph.len() as f64;
    let is_short = |(from, to): (Id, Id)| !graph.is_position(to) || (1..=LONGEST_ARCH).contains(&from.wrapping_sub(to));
    let is_row = graph.dimension() == Some(1) && graph.arcs().all(is_short);
    graph.has_blanks = request.has_blanks && !is_row;
    // Only a board shows how a game has ended.
    let hides_endings = !graph.endings.is_empty() && graph.boards.is_empty() && game.rules.stakes() != Stakes::LastMove;
    if is_keyed || hides_endings || !request.may_draw {
        return None;
    }
    let heights = match &structure {
        _ if is_row => vec![ROW_HEIGHT],
        Structure::Coordinates(_) => HEIGHTS.to_vec(),
        _ => heights_for_search(graph, request.width),
    };
    let mut plans = heights.iter().filter_map(|&height| {
        let area = rect(0.0, 0.0, request.width, height);
        let plan = match &structure {
            _ if is_row => line::plan(graph, line::Wrapping::Blindly, area),
            Structure::Coordinates(places) => fixed::plan(graph, places, area),
            _ if is_sparse && request.may_show_levels && layered::suits(graph) => layered::plan(graph, area),
            _ => return None,
        };
        (plan.draws_all_arcs && area.has_room_for(plan.extent)).then_some(plan)
    });
    let first = plans.next()?;
    let larger = (first.font < GOOD_FONT).then(|| plans.find(|plan| plan.font >= GOOD_FONT));
    let plan = &larger.flatten().unwrap_or(first);

    let is_dense = !is_row && graph.arc_count() > 2 * graph.len();
    let (mut canvas, stroke) = (Canvas::default(), pen(if is_dense { ARC_AMONG_MANY } else { ARC }));
    for (from, to) in graph.arcs() {
        canvas.group(Key::arc(graph.key(from), graph.key(to)), |canvas| {
            plan.route(graph, from, to).iter().for_each(|curve| canvas.arrow(curve, stroke));
        });
    }
    for id in graph.ids() {
        draw_vertex(&mut canvas, graph, plan, id, request);
    }
    Some(canvas)
}

/// The search for a layout crams a digraph into any area that holds it, so it starts from the height that the arcs need.
fn heights_for_search(graph: &Digraph, width: f64) -> Vec<f64> {
    let each = VERTEX_ROOM + if graph.has_blanks { BLANK_ROOM } else { 0.0 };
    let needed = ((each * graph.len() as f64 + ARC_ROOM * graph.arc_count() as f64) / width).round();
    let first = needed.clamp(HEIGHTS[0], HIGHEST);
    std::iter::successors(Some(first), |&height| (height < HIGHEST).then(|| (height * 1.5).min(HIGHEST))).collect()
}

fn pen(width: f64) -> Stroke {
    Stroke::new(THEME.ink, width)
}

fn appearance(is_marked: bool) -> Appearance {
    let mut layers = vec![Layer { margin: 0.0, paint: Paint::new(THEME.paper, pen(OUTLINE)) }];
    if is_marked {
        // The mark stays inside the outline, so the key's figure is as large as the student's.
        layers.push(Layer { margin: -OUTLINE, paint: pen(MARK).into() });
    }
    Appearance { halo: None, layers, text: THEME.ink, pieces: THEME.ink }
}

fn draw_vertex(canvas: &mut Canvas, graph: &Digraph, plan: &Plan, id: Id, request: &Request) {
    let appearance = appearance(request.answers.is_some_and(|answers| answers.marked[id]));
    let vertex = Vertex { graph, plan, theme: &THEME, id, outline: plan.outline(id), appearance };
    let write_answer = |canvas: &mut Canvas, blank: Rect| {
        if let Some(answers) = request.answers {
            canvas.text(
                &answers.values[id],
                blank.centre(),
                TextStyle::new(Font::Bold, ANSWER_FONT, THEME.ink).centred(),
            );
        }
    };
    if !request.has_blanks {
        vertex.draw(canvas);
    } else if let Values::Row { chips, .. } = &plan.values {
        vertex.draw(canvas);
        let blank = Rect::around(chips[id].centre(), chips[id].width.clamp(BLANK + 5.0, WIDEST_BLANK), BLANK + 3.0);
        canvas.group(vertex.value_key(), |canvas| {
            canvas.rounded(blank, 3.0, pen(BLANK_EDGE));
            write_answer(canvas, blank);
        });
    } else {
        let frame = plan.boxes[id];
        let blank = frame.below(frame.height - BLANK);
        vertex.draw_around(canvas, |canvas| {
            vertex.draw_name(canvas, frame.with_height(frame.height - BLANK));
            canvas.group(vertex.value_key(), |canvas| {
                canvas.line(blank.corner(), point(blank.right(), blank.y), pen(DIVIDER));
                write_answer(canvas, blank);
            });
        });
    }
}
