//! Which layout a digraph gets, if any shows it well, and where on the slide it goes.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{large, levels};
use crate::algorithms::ALGORITHMS;
use crate::compose::panels::{Arrangement, FULL_LABEL, Needs};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::options::{Layout, View};
use crate::graph::Digraph;
use crate::layout::{Plan, columns, fixed, grid, layered, line};
use crate::rules::Structure;
use crate::scene::{Curve, Rect};
use crate::text::wrap::SMALL_PRINT;
use crate::trace::ArcId;

/// The longest pseudocode of any kernel algorithm; all share one arrangement, so the figure stays put.
const CODE_LINES: usize = 7;
/// A longer chain is no easier to follow in rows than in a close-up.
const LONGEST_CHAIN: usize = 120;
/// A search would coil a longer chain up.
const LONGEST_ROW: usize = 16;
const MOST_CHAIN_ARCS_EACH: usize = 3;

/// A digraph's plan, and where on the slide it goes.
pub struct Placement {
    pub plan: Plan,
    pub arrangement: Arrangement,
    pub layout: Layout,
    /// The curves of the arcs that have been drawn so far.
    pub routes: RefCell<HashMap<ArcId, Vec<Curve>>>,
}

/// A digraph that is to be placed.
pub struct Placer<'a> {
    game: &'a Game,
    graph: &'a Digraph,
    structure: Structure,
    needs: Needs,
}

impl Placement {
    fn new(plan: Plan, arrangement: Arrangement, layout: Layout) -> Self {
        Self { plan, arrangement, layout, routes: RefCell::default() }
    }

    /// Whether the slide can show all of it.
    pub fn fits(&self) -> bool {
        self.arrangement.figure.has_room_for(self.plan.extent)
    }
}

impl<'a> Placer<'a> {
    /// `reserved` is the room kept free under the figure.
    pub fn new(game: &'a Game, graph: &'a Digraph, reserved: f64) -> Self {
        // All the algorithms share one drawing.
        let on_digraphs = ALGORITHMS.iter().filter(|algorithm| algorithm.needs_digraph());
        let programs = on_digraphs.filter_map(|algorithm| game.own_listing(algorithm).ok()?);
        let needs = Needs { reserved, ..Needs::new(&game.options, CODE_LINES).beside(programs) };
        Self { game, graph, structure: game.rules.structure(), needs }
    }

    /// For the game's own `view`. `None` asks for a close-up, or for the whole without names.
    pub fn choose(&self, warnings: &mut Vec<String>) -> Result<Option<Placement>> {
        match self.game.options.view {
            View::CloseUp => Ok(None),
            View::Whole => self.with_most_arcs(warnings),
            View::Auto if self.game.options.layout == Layout::Auto => self.first_that_fits(warnings),
            View::Auto | View::Window => self.of_any_size(warnings).map(Some),
        }
    }

    /// One that fits if there is any, and else one that is too large for its place.
    pub fn of_any_size(&self, warnings: &mut Vec<String>) -> Result<Placement> {
        if let Some(placement) = self.first_that_fits(warnings)? {
            return Ok(placement);
        }
        let is_asked_for = self.game.options.layout != Layout::Auto;
        Ok(match self.layouts(&mut Vec::new())?.first() {
            Some(&layout) if is_asked_for || layout != Layout::Layered => self.place(layout),
            _ => self.place(Layout::Columns),
        })
    }

    /// The most room that a figure can have.
    pub fn roomiest(&self) -> Arrangement {
        Arrangement::choose(self.needs, |_| ((), None)).0
    }

    /// For a run that groups the vertices by level: `own` before that, and a column for each level after it, in one
    /// place on the slide. `None` if the layout is the lecturer's or the game's own, or if columns would be hard to read.
    pub fn by_level(&self, own: &Placement) -> Option<[Placement; 2]> {
        let may_move =
            self.game.options.layout == Layout::Auto && matches!(own.layout, Layout::Layered | Layout::Fixed);
        if !may_move && own.layout != Layout::Columns {
            return None;
        }
        let least_font = own.plan.font.min(SMALL_PRINT);
        let (arrangement, font) = self.arrange(Layout::Columns, |area| {
            let after = self.expected_font(Layout::Columns, area.below(levels::HEADING))?;
            Some(after.min(self.expected_font(own.layout, area)?))
        });
        font.filter(|&font| font >= least_font)?;
        let suitable = |layout: Layout, area: Rect| {
            let plan = self.plan(layout, area);
            let suits = area.has_room_for(plan.extent)
                && plan.font >= least_font
                && plan.draws_all_arcs >= own.plan.draws_all_arcs;
            suits.then(|| Placement::new(plan, arrangement, layout))
        };
        let after = suitable(Layout::Columns, arrangement.figure.below(levels::HEADING))?;
        Some([suitable(own.layout, arrangement.figure)?, after])
    }

    /// The layouts that are worth a try, the best first.
    pub fn layouts(&self, warnings: &mut Vec<String>) -> Result<Vec<Layout>> {
        let (game, graph) = (self.game, self.graph);
        let has_cycle = graph.cycle().is_some();
        let refuse = |message: &str, hint: &str| Err(game.blame("layout", Error::new(message).hint(hint)));
        let general: &[Layout] = if layered::suits(graph) { &[Layout::Layered] } else { &[] };
        Ok(match (game.options.layout, &self.structure) {
            (Layout::Auto, Structure::Coordinates(_)) => [&[Layout::Fixed], general].concat(),
            (Layout::Auto, _) if line::suits(graph) => [&[Layout::Line], general].concat(),
            (Layout::Auto, _) if grid::suits(graph) => [&[Layout::Grid], general].concat(),
            // Where the arcs find no room after all, a grid still shows every vertex.
            (Layout::Auto, _) if grid::is_possible(graph) && graph.names.is_empty() && layered::suits(graph) => {
                vec![Layout::Layered, Layout::Grid]
            }
            // A long chain is best seen whole, wrapped into rows.
            (Layout::Auto, _) if !has_cycle && self.is_chain() => {
                let is_long = graph.layers().len() > LONGEST_ROW && graph.dimension() != Some(1);
                if is_long { [&[Layout::Line], general].concat() } else { [general, &[Layout::Line]].concat() }
            }
            (Layout::Auto, _) => general.to_vec(),
            (Layout::Line, _) if has_cycle => {
                return refuse("the `line` layout needs a digraph without cycles", "remove this key, or use `layered`");
            }
            (Layout::Grid, _) if !grid::is_possible(graph) => {
                return refuse(
                    "the `grid` layout needs positions that are two or three piles or numbers",
                    "remove this key, or use `columns`",
                );
            }
            (Layout::Fixed, structure) if !matches!(structure, Structure::Coordinates(_)) => {
                return refuse("the `fixed` layout needs a digraph with `coordinates`", "add them, or remove this key");
            }
            (Layout::Layered, _) if !layered::is_feasible(graph) => {
                warnings.push(format!(
                    "{}: this digraph is too dense for the `layered` layout, so it is drawn in columns",
                    game.name
                ));
                vec![Layout::Columns]
            }
            (layout, _) => vec![layout],
        })
    }

    fn is_chain(&self) -> bool {
        let count = self.graph.len();
        count <= LONGEST_CHAIN
            && self.graph.arc_count() <= MOST_CHAIN_ARCS_EACH * count
            && 3 * self.graph.layers().len() > 2 * count
    }

    fn first_that_fits(&self, warnings: &mut Vec<String>) -> Result<Option<Placement>> {
        let layouts = self.layouts(warnings)?;
        let found = layouts.iter().map(|&layout| self.place(layout)).find(Placement::fits);
        if layouts.first() == Some(&Layout::Fixed) && found.as_ref().is_some_and(|found| found.layout != Layout::Fixed)
        {
            warnings.push(format!(
                "{}: the given places do not fit a slide, so the digraph is arranged anew; `layout = \"fixed\"` keeps them",
                self.game.name
            ));
        }
        Ok(found)
    }

    /// Every arc matters more than the game's own layout, and than names, as long as the arcs can be told apart.
    fn with_most_arcs(&self, warnings: &mut Vec<String>) -> Result<Option<Placement>> {
        let usual = self.first_that_fits(warnings)?;
        let is_settled = |usual: &Placement| usual.plan.draws_all_arcs || usual.layout == Layout::Line;
        if self.game.options.layout != Layout::Auto
            || self.graph.arc_count() > large::MOST_ARCS
            || usual.as_ref().is_some_and(is_settled)
        {
            return Ok(usual);
        }
        let layered = layered::is_feasible(self.graph).then_some(Layout::Layered);
        let mut others = layered.into_iter().chain([Layout::Columns]).map(|layout| self.place(layout));
        let mut fitting = others.find(Placement::fits);
        if let Some(placement) = &mut fitting {
            placement.plan.draws_all_arcs = true;
        }
        Ok(fitting)
    }

    fn place(&self, layout: Layout) -> Placement {
        let (arrangement, font) = self.arrange(layout, |area| self.expected_font(layout, area));
        let placed =
            |arrangement: Arrangement| Placement::new(self.plan(layout, arrangement.figure), arrangement, layout);
        let expected = placed(arrangement);
        if font.is_none() || expected.fits() { expected } else { placed(self.roomiest()) }
    }

    /// The place for `layout`, whose labels have the size `font_in` an area, and that size.
    fn arrange(&self, layout: Layout, font_in: impl Fn(Rect) -> Option<f64>) -> (Arrangement, Option<f64>) {
        let needs = Needs { is_wide: layout == Layout::Line, ..self.needs };
        let (arrangement, font) = Arrangement::choose(needs, |area| {
            let font = font_in(area);
            (font, font)
        });
        // Where more room does not enlarge the labels, it still untangles the arcs.
        let roomiest = self.roomiest();
        if matches!(layout, Layout::Layered | Layout::Columns) && font < Some(FULL_LABEL) && !roomiest.has_panels() {
            return (roomiest, font_in(roomiest.figure));
        }
        (arrangement, font)
    }

    /// The size of labels if `layout` fits `area`. A layout by search is slow, so its size is foretold.
    fn expected_font(&self, layout: Layout, area: Rect) -> Option<f64> {
        match layout {
            Layout::Layered if layered::is_feasible(self.graph) => layered::expected_font(self.graph, area),
            Layout::Columns if layered::is_feasible(self.graph) => columns::expected_font(self.graph, area),
            _ => Some(self.plan(layout, area)).filter(|plan| area.has_room_for(plan.extent)).map(|plan| plan.font),
        }
    }

    /// In this `layout`, whether or not it fits `area`.
    pub fn plan(&self, layout: Layout, area: Rect) -> Plan {
        let graph = self.graph;
        match (layout, &self.structure) {
            (Layout::Line, _) => line::plan(graph, line::Wrapping::ByPeriod, area),
            (Layout::Grid, _) => grid::plan(graph, area),
            (Layout::Fixed, Structure::Coordinates(coordinates)) => fixed::plan(graph, coordinates, area),
            (Layout::Layered, _) => layered::plan(graph, area),
            _ => columns::plan(graph, area),
        }
    }
}
