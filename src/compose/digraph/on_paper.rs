//! A digraph for an exercise, drawn only if it comes out whole and untangled.
//!
//! The `columns` layout is never used here: its columns are the levels, which may be the answer.

use super::dress;
use crate::compose::Theme;
use crate::compose::board::Board;
use crate::compose::paper::Answers;
use crate::game::Game;
use crate::graph::{Digraph, Id, Stakes};
use crate::layout::{BLANK, BOARD_MARGIN, Plan, Values, fixed, layered, line};
use crate::rules::Structure;
use crate::scene::{Canvas, Paint, Rect, Stroke, Type, point, rect};
use crate::text::font::Font;

/// More arcs for each vertex than this make a tangle, unless they lie along a line.
const MOST_ARCS_EACH: f64 = 2.2;
/// Longer arcs along a line run together.
const LONGEST_ARCH: usize = 5;

/// With `has_blanks`, each vertex has a space for its value. `layered` puts vertices near their levels, so it
/// needs `may_show_levels`. `graph` is given its boards and its blanks.
pub fn figure(
    game: &Game,
    graph: &mut Digraph,
    [has_blanks, may_show_levels]: [bool; 2],
    answers: Option<&Answers>,
    width: f64,
) -> Option<Canvas> {
    let names = graph.names.clone();
    let is_keyed = dress(game, graph).height() > 0.0;
    graph.names = names;
    let (structure, is_sparse) =
        (game.rules.structure(), graph.arc_count() as f64 <= MOST_ARCS_EACH * graph.len() as f64);
    let is_short = |(from, to): (Id, Id)| !graph.is_position(to) || (1..=LONGEST_ARCH).contains(&from.wrapping_sub(to));
    let is_row = matches!(structure, Structure::Row { .. }) && graph.arcs().all(is_short);
    graph.has_blanks = has_blanks && !is_row;
    let heights: &[f64] = if is_row { &[200.0] } else { &[215.0, 255.0, 330.0, 440.0, 580.0] };
    // Only a board shows how a game has ended.
    let hides_endings = !graph.endings.is_empty() && graph.boards.is_empty() && game.rules.stakes() != Stakes::LastMove;
    let plans = heights.iter().filter(|_| !is_keyed && !hides_endings).filter_map(|&height| {
        let area = rect(0.0, 0.0, width, height);
        let plan = match &structure {
            _ if is_row => line::plan(graph, 1, area),
            Structure::Coordinates(places) => fixed::plan(graph, places, area),
            _ if is_sparse && may_show_levels && layered::suits(graph) => layered::plan(graph, area),
            _ => return None,
        };
        (plan.draws_all_arcs && area.has_room_for(plan.extent)).then_some(plan)
    });
    let plans: Vec<Plan> = plans.collect();
    let plan = plans.iter().find(|plan| plan.font >= 16.0).or(plans.first())?;
    Some(draw(graph, plan, has_blanks, answers))
}

fn draw(graph: &Digraph, plan: &Plan, has_blanks: bool, answers: Option<&Answers>) -> Canvas {
    let (mut canvas, theme) = (Canvas::default(), Theme::PAPER);
    let pen = |width| Stroke::new(theme.ink, width);
    for (from, to) in graph.arcs() {
        plan.route(graph, from, to).iter().for_each(|curve| canvas.arrow(curve, pen(1.3)));
    }
    for x in graph.ids() {
        let frame = plan.boxes[x];
        let is_marked = answers.is_some_and(|answers| answers.marked[x]);
        // The mark stays inside the outline, so the key's figure is as large as the student's.
        canvas.rounded(frame, frame.rounding(), Paint::new(theme.paper, pen(1.6)));
        if is_marked {
            canvas.rounded(frame.grown(-1.6), frame.rounding() - 1.6, pen(4.8));
        }
        let upper = if graph.has_blanks { frame.with_height(frame.height - BLANK) } else { frame };
        let name_height = plan.names[x].len() as f64 * plan.font * 1.2;
        let mut top = upper.centre().y - name_height / 2.0;
        if let Some(board) = graph.boards.get(&x).and_then(|board| Board::of(board, None)) {
            let inner = upper.grown(-BOARD_MARGIN);
            board.draw(&mut canvas, &theme, inner.with_height(inner.height - name_height), theme.ink);
            top = inner.bottom() - name_height + 2.5;
        }
        canvas.lines(
            &plan.names[x],
            point(frame.centre().x, top),
            plan.font * 1.2,
            Type::new(Font::Bold, plan.font, theme.ink).centred(),
        );

        let blank = match &plan.values {
            _ if !has_blanks => continue,
            Values::Row { chips, .. } => {
                let blank = Rect::around(chips[x].centre(), chips[x].width.clamp(BLANK + 5.0, 50.0), BLANK + 3.0);
                canvas.rounded(blank, 3.0, pen(1.0));
                blank
            }
            _ => {
                canvas.line(point(frame.x, upper.bottom()), point(frame.right(), upper.bottom()), pen(0.8));
                frame.below(upper.height)
            }
        };
        canvas.text(
            answers.map_or("", |answers| &answers.values[x]),
            blank.centre(),
            Type::new(Font::Bold, 19.0, theme.ink).centred(),
        );
    }
    canvas
}
