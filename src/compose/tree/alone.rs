//! A game's whole tree, as wide as it needs.

use super::figure::Figure;
use super::fit::Fitter;
use super::inside::{Holding, Inside};
use super::metrics::Metrics;
use super::view::View;
use super::{SampleStory, TreeStory};
use crate::algorithms::{Algorithm, SearchMethod};
use crate::compose::panels::FULL_LABEL;
use crate::compose::slide::BODY;
use crate::compose::standalone::{Album, Content, Named};
use crate::compose::{Purpose, Theme};
use crate::error::Result;
use crate::game::search_options::{Names, SearchOptions};
use crate::lesson::Version;
use crate::run::{self, Run};
use crate::scene::{Canvas, rect};
use crate::text::wrap::SMALL_PRINT;
use crate::trace::{State, Step, Trace};

/// The first width that is tried, the least that a leaf takes, and how much wider each next try is.
const NARROWEST: f64 = 300.0;
const LEAST_LEAF: f64 = 22.0;
const WIDENING: f64 = 1.12;
/// The size of text in a tree that is narrower than a slide.
const ROOMY_FONT: f64 = 22.0;
/// Such a tree gets this many times the width that it needs.
const AIR: f64 = 1.4;
/// How much further than they must the branches fall: a share of the width, within a range.
const FALL_SHARE: f64 = 0.025;
const SPARE_FALLS: (f64, f64) = (30.0, 240.0);
/// In a larger tree only the nodes that are marked, or that a step speaks of, have their names.
const MOST_NAMED: usize = 45;

/// Adds the `content` of a run of `algorithm` to `album`.
pub fn draw(album: &mut Album, algorithm: &Algorithm, method: SearchMethod, content: Content) -> Result<()> {
    let story = TreeStory::new(album.game, album.stage, &[algorithm])?;
    let Run { answer, trace } = run::search(album.game, &story.tree, method, content.tracing())?;
    draw_run(album, &story, Holding::of_run(method, &answer), &trace, content)
}

/// As [`draw`], for the tree that Monte Carlo search grows. Its blank figure has the counts, which the task is about.
pub fn draw_sample(album: &mut Album, content: Content) -> Result<()> {
    let SampleStory { story, sample } = SampleStory::new(album.game, album.stage)?;
    let trace = run::tell_sample(album.game, &sample, &story.tree, content.tracing())?.trace;
    draw_run(album, &story, Holding::Counts, &trace, content)
}

fn draw_run(album: &mut Album, story: &TreeStory, holding: Holding, trace: &Trace, content: Content) -> Result<()> {
    let (game, stage, tree) = (album.game, album.stage, &story.tree);
    album.find_marks(tree.ids().map(|id| Named { key: tree[id].key.clone(), shown: tree.name(id).into() }))?;
    let mut inside = story.inside(if content == Content::One(Version::Plain) { Holding::Positions } else { holding });
    inside.hides_unread &= content.tells();
    let widths = match content {
        Content::One(Version::Plain) => inside.widths([]),
        Content::One(_) => inside.blank_widths(trace.changes()),
        Content::Steps => inside.widths(trace.changes()),
    };
    let SearchOptions { shapes, mut names, .. } = game.options.search;
    if names == Names::Auto && tree.len() <= MOST_NAMED {
        names = Names::All;
    }
    let view = whole(Metrics::new(tree, &story.lettering, &widths, shapes, names), stage.purpose);
    album.notes.extend(story.cast().filter(|_| !story.lettering.names_every_player));
    album.notes.extend(story.keys_for(inside).all());

    let (mut state, marked) = (State::default(), album.marked().join(" "));
    if !content.tells() {
        let theme = stage.theme.unaccented();
        let state = if inside.holding == Holding::Counts { trace.final_state() } else { story.payoffs_alone() };
        return album.add(drawn(&view, &theme, inside, &state, None, &marked), None);
    }
    for step in &trace.steps {
        state.apply(&step.changes);
        let said = format!("{marked} {} {}", stage.lang.say(&step.caption), step.formula.fullest());
        album.add(drawn(&view, &stage.theme, inside, &state, Some(step), &said), Some(step))?;
    }
    Ok(())
}

/// Without a `step`, the inner nodes are blanks. The nodes whose names are `said` get them.
fn drawn(view: &View, theme: &Theme, inside: Inside, state: &State, step: Option<&Step>, said: &str) -> Canvas {
    let (has_blanks, no_step) = (step.is_none(), Step::default());
    let figure = Figure { view, theme, inside, state, step: step.unwrap_or(&no_step), has_blanks };
    let mut canvas = figure.draw();
    canvas.append(figure.annotations(said));
    canvas
}

/// In the least width that gives its text a good size. A lesson's tree takes smaller text to stay within a slide.
fn whole(tightest: Metrics, purpose: Purpose) -> View {
    let fitter = Fitter::new(tightest);
    let leaves = tightest.tree.nodes().iter().filter(|node| node.children.is_empty()).count();
    // Leaves at different depths may stand under each other.
    let mut width = NARROWEST.max(LEAST_LEAF * leaves as f64 / (tightest.tree.height() + 1) as f64);
    let fit = |width: f64, font: f64| {
        let spare = (width * FALL_SHARE).clamp(SPARE_FALLS.0, SPARE_FALLS.1).floor();
        let area_for = |metrics: &Metrics| rect(0.0, 0.0, width, fitter.height(metrics, spare));
        let metrics = fitter.largest_text(font, area_for).filter(|metrics| metrics.font >= font)?;
        Some((metrics, area_for(&metrics)))
    };
    let (metrics, area) = loop {
        let font = if width < BODY.width { ROOMY_FONT } else { SMALL_PRINT };
        if let Some(tight) = fit(width, font) {
            let airy = Some((width * AIR).round().min(BODY.width)).filter(|&airy| airy > width);
            break airy.and_then(|airy| fit(airy, font)).unwrap_or(tight);
        }
        let wider = (width * WIDENING).round();
        width = if width < BODY.width { wider.min(BODY.width) } else { wider };
    };
    let slide = rect(0.0, 0.0, area.width.min(BODY.width), BODY.height);
    let on_slide = (purpose == Purpose::Lesson && !BODY.has_room_for(area))
        .then(|| Some((fitter.largest_text(FULL_LABEL, |_| slide)?, slide)));
    let (metrics, area) = on_slide.flatten().unwrap_or((metrics, area));
    View::whole(fitter.loosen(metrics, metrics.font, area), area)
}
