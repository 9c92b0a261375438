//! A game's whole digraph, in the room that it needs.

use std::cell::RefCell;

use super::figure::Figure;
use super::look::Standing;
use super::moment::Moment;
use super::placement::Placer;
use super::window::Window;
use super::{check_size, fill_vertices, levels};
use crate::algorithms::Algorithm;
use crate::compose::Purpose;
use crate::compose::slide::BODY;
use crate::compose::standalone::{Album, Content, Named};
use crate::error::Result;
use crate::game::options::Layout;
use crate::graph::{Digraph, Outcome, Stakes};
use crate::layout::{CellStyle, Plan, layered, line};
use crate::lesson::Version;
use crate::run;
use crate::scene::{Annotation, Canvas, Paint, Point, Rect, RoundedRect, Stroke, point, rect};
use crate::text::wrap::SMALL_PRINT;
use crate::text::{Phrase, notation};
use crate::trace::{State, Step};

/// The areas that are tried, each with the size of text that it must give, and the most vertices for which a search for a
/// layout is worth its time. A page shrinks a wide figure, so a narrow one is best.
const AREAS: [(Point, f64, usize); 5] = [
    (point(560.0, 320.0), 24.0, 10),
    (point(720.0, BODY.height), 22.0, 22),
    (point(BODY.width, BODY.height), SMALL_PRINT, usize::MAX),
    (point(1300.0, 950.0), SMALL_PRINT, usize::MAX),
    (point(1900.0, 1400.0), SMALL_PRINT, usize::MAX),
];
const LARGEST_AREA: Point = point(3600.0, 2600.0);
/// A line with less room than this for each vertex has arrows that are all head.
const ROOMY_PITCH: f64 = 88.0;
/// Between given places no more arcs than this are drawn.
const MOST_FIXED_ARCS: usize = 1000;
const BLANK_RADIUS: f64 = 4.0;

/// Adds the `content` of a run of `algorithm` to `album`.
pub fn draw(album: &mut Album, algorithm: &Algorithm, content: Content, warnings: &mut Vec<String>) -> Result<()> {
    let (game, stage) = (album.game, album.stage);
    let mut graph = run::digraph(game, algorithm)?;
    check_size(game, &graph)?;
    album.find_marks(graph.ids().map(|x| Named { key: graph.key(x).into(), shown: graph.name(x).into() }))?;
    let keys = fill_vertices(game, &mut graph);
    let plan = plan(album, &graph, content, warnings)?;
    album.notes.extend(notes(album, &graph, &plan, content).into_iter().chain(keys.all()));

    let function = algorithm.kernel().map_or(Some("d"), |method| method.function);
    let function = function.filter(|_| content != Content::One(Version::Plain));
    // The cell of a table has a dash once it is known to be outside the kernel.
    let undecided = if content.tells() || plan.table().is_some() { Standing::Unknown } else { Standing::Plain };
    let theme = &if content.tells() { stage.theme } else { stage.theme.unaccented() };
    let figure = Figure { graph: &graph, plan: &plan, theme, routes: &RefCell::default(), function, undecided };
    let (mut window, mut state) = (Window::new(&plan, plan.extent), State::default());
    if !content.tells() {
        let mut canvas = figure.draw(&mut window, &state, &Step::default());
        if function.is_some() {
            draw_blanks(&mut canvas, &figure);
        }
        for x in graph.ids().filter(|_| plan.table().is_some()) {
            let RoundedRect { frame, radius } = plan.outline(x);
            canvas.rounded(frame, radius, Stroke::new(theme.arc, 1.0));
        }
        return album.add(canvas, None);
    }

    let trace = match algorithm.kernel() {
        Some(method) => run::kernel(game, &graph, method, content.tracing())?.trace,
        None => run::outcomes(game, &graph, content.tracing())?.trace,
    };
    let layers = graph.layers();
    for step in &trace.steps {
        state.apply(&step.changes);
        let (mut canvas, moment) = (Canvas::default(), Moment { state: &state, step, function, undecided });
        if moment.is_grouped() {
            levels::draw_in_place(&mut canvas, theme, &layers, &plan, window.shift(), moment.level());
        }
        canvas.append(figure.draw(&mut window, &state, step));
        album.add(canvas, Some(step))?;
    }
    Ok(())
}

/// Of the layouts that suit the game, the first that shows every arc, and else the first.
fn plan(album: &Album, graph: &Digraph, content: Content, warnings: &mut Vec<String>) -> Result<Plan> {
    let placer = Placer::new(album.game, graph, 0.0);
    let mut layouts = match album.game.options.layout {
        Layout::Layered => Vec::new(),
        _ => placer.layouts(warnings)?,
    };
    if layouts.is_empty() {
        layouts.push(Layout::Layered);
    }
    // A long chain would be a ribbon, so it is wrapped into rows.
    if album.game.options.layout == Layout::Auto
        && graph.cycle().is_none()
        && 3 * graph.layers().len() > 2 * graph.len()
        && !layouts.contains(&Layout::Line)
    {
        layouts.push(Layout::Line);
    }
    let lay_out = |layout: Layout| {
        let mut plan = in_least_area(graph, layout, album.stage.purpose, |area| match layout {
            // Rows that line up with the period would give it away.
            Layout::Line if !content.tells() => line::plan(graph, line::Wrapping::Blindly, area),
            _ => placer.plan(layout, area),
        });
        plan.draws_all_arcs |= layout == Layout::Fixed && graph.arc_count() <= MOST_FIXED_ARCS;
        plan
    };
    let is_whole = |plan: &Plan| plan.draws_all_arcs && plan.extent.width.max(plan.extent.height) <= LARGEST_AREA.x;
    let first = lay_out(layouts[0]);
    if is_whole(&first) {
        return Ok(first);
    }
    Ok(layouts[1..].iter().map(|&layout| lay_out(layout)).find(is_whole).unwrap_or(first))
}

/// The plan for the first area that shows it well, or else for the largest. A lesson takes any that fits a slide.
fn in_least_area(graph: &Digraph, layout: Layout, purpose: Purpose, plan_for: impl Fn(Rect) -> Plan) -> Plan {
    let is_searched = matches!(layout, Layout::Layered | Layout::Columns);
    // So large a digraph is laid out alike whatever the area.
    let areas = if is_searched && !layered::is_feasible(graph) { &[][..] } else { &AREAS };
    let line_width = if layout == Layout::Line { ROOMY_PITCH * graph.len() as f64 } else { 0.0 };
    for &(size, least_font, _) in
        areas.iter().filter(|&&(.., most)| !is_searched || graph.len().max(graph.arc_count() / 2) <= most)
    {
        let width = if line_width < BODY.width { size.x.max(line_width) } else { size.x };
        let area = rect(0.0, 0.0, width, size.y);
        let plan = plan_for(area);
        let is_last_chance = purpose == Purpose::Lesson && size.x == BODY.width;
        let is_legible = plan.font >= least_font && plan.table().is_none_or(|cells| cells.style != CellStyle::Marked);
        if area.has_room_for(plan.extent) && (is_legible || is_last_chance) {
            return plan;
        }
    }
    plan_for(rect(0.0, 0.0, LARGEST_AREA.x, LARGEST_AREA.y))
}

/// What the drawing cannot show by itself.
fn notes(album: &Album, graph: &Digraph, plan: &Plan, content: Content) -> Vec<String> {
    let (lang, mut notes) = (album.stage.lang, Vec::new());
    if !plan.draws_all_arcs && graph.arc_count() > 0 {
        let id = if content.tells() { "figure-some-arcs" } else { "figure-no-arcs" };
        notes.push(lang.say(&Phrase::new(id).with("count", graph.game_size().1)));
    }
    notes.extend(graph.added.map(|added| lang.say(&Phrase::new("note-added").with("added", graph.name(added)))));
    // Only a board shows how a game has ended.
    if !content.tells() && graph.boards.is_empty() && album.game.rules.stakes() != Stakes::LastMove {
        for (outcome, id) in [(Outcome::Won, "figure-ends-won"), (Outcome::Drawn, "figure-ends-drawn")] {
            let ends: Vec<_> = graph.endings.iter().filter(|&(_, &own)| own == outcome).map(|(&x, _)| x).collect();
            let set = notation::set(&graph.labels(&ends), usize::MAX - 1);
            notes.extend((!ends.is_empty()).then(|| lang.say(&Phrase::new(id).with("ends", set))));
        }
    }
    notes
}

/// An empty box for each value that has no place inside its vertex.
fn draw_blanks(canvas: &mut Canvas, &Figure { graph, plan, theme, .. }: &Figure) {
    for (x, chip) in graph.ids().filter_map(|x| Some((x, plan.chip(x)?))) {
        let mut blank = Canvas::default();
        blank.rounded(chip, BLANK_RADIUS, Paint::new(theme.paper, Stroke::new(theme.ink, 1.0)));
        match canvas.find_mut(Annotation::Value.of(graph.key(x))) {
            Some(group) => group.canvas = blank,
            None => canvas.group(Annotation::Value.of(graph.key(x)), |canvas| canvas.append(blank)),
        }
    }
}
