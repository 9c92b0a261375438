//! Which layout a digraph gets, and whether its panels go beside it or below.

use crate::compose::panels::Arrangement;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::game::options::Layout;
use crate::graph::Digraph;
use crate::layout::{Plan, columns, fixed, grid, layered, line};
use crate::rules::Structure;

/// The longest pseudocode of any kernel algorithm; all share one arrangement, so the figure stays put.
const CODE_LINES: usize = 7;

/// A digraph's plan, and where on the slide it goes.
pub struct Placement {
    pub plan: Plan,
    pub arrangement: Arrangement,
    pub layout: Layout,
}

impl Placement {
    /// The game's own layout, or else the first that fits. `reserved` is the room kept free under the figure.
    pub fn choose(game: &Game, graph: &Digraph, reserved: f64, warnings: &mut Vec<String>) -> Result<Self> {
        let structure = game.rules.structure();
        let has_cycle = graph.cycle().is_some();
        let place =
            |layout| Self::best(graph, layout, &structure, reserved).map_err(|error| game.blame("layout", error));
        let preferences: &[Layout] = match (game.options.layout, &structure) {
            (Layout::Auto, Structure::Coordinates(_)) if layered::suits(graph) => &[Layout::Fixed, Layout::Layered],
            (Layout::Auto, Structure::Coordinates(_)) => &[Layout::Fixed],
            (Layout::Line, _) if has_cycle => {
                let error = Error::new("the `line` layout needs a digraph without cycles");
                return Err(game.blame("layout", error.hint("remove this key, or use `layered`")));
            }
            (Layout::Auto, Structure::Row { .. }) if !has_cycle => &[Layout::Line],
            (Layout::Auto, Structure::Piles(2)) => &[Layout::Grid],
            (Layout::Auto, _) if layered::suits(graph) => &[Layout::Layered, Layout::Columns],
            (Layout::Auto, Structure::Piles(3)) => &[Layout::Columns, Layout::Grid],
            (Layout::Auto, _) => &[Layout::Columns],
            (Layout::Layered, _) if !layered::is_feasible(graph) => {
                warnings.push(format!(
                    "{}: this digraph is too dense for the `layered` layout, so it is drawn in columns",
                    game.name
                ));
                &[Layout::Columns]
            }
            (layout, _) => return place(layout),
        };
        let first = place(preferences[0])?;
        if first.fits() {
            return Ok(first);
        }
        for &layout in &preferences[1..] {
            let other = place(layout)?;
            if other.fits() {
                if first.layout == Layout::Fixed {
                    warnings.push(format!("{}: the given places do not fit a slide, so the digraph is arranged anew; `layout = \"fixed\"` keeps them", game.name));
                }
                return Ok(other);
            }
        }
        // A long chain is best seen whole, wrapped into rows.
        let is_chain = !has_cycle && game.options.layout == Layout::Auto && 3 * graph.layers().len() > 2 * graph.len();
        if is_chain && first.layout != Layout::Fixed {
            let wrapped = place(Layout::Line)?;
            if wrapped.fits() {
                return Ok(wrapped);
            }
        }
        Ok(first)
    }

    /// Whether the slide can show all of it.
    pub fn fits(&self) -> bool {
        self.arrangement.figure.has_room_for(self.plan.extent)
    }

    fn best(graph: &Digraph, layout: Layout, structure: &Structure, reserved: f64) -> Result<Self> {
        let place = |arrangement: Arrangement| {
            let arrangement = arrangement.reserving(reserved);
            let area = arrangement.figure;
            let plan = match (layout, structure) {
                (Layout::Line, &Structure::Row { period }) => line::plan(graph, period, area),
                (Layout::Line, _) => line::plan(graph, 1, area),
                (Layout::Grid, &Structure::Piles(piles @ (2 | 3))) => grid::plan(graph, piles, area),
                (Layout::Grid, _) => {
                    return Err(Error::new("the `grid` layout needs a game of two or three piles")
                        .hint("remove this key, or use `columns`"));
                }
                (Layout::Fixed, Structure::Coordinates(coordinates)) => fixed::plan(graph, coordinates, area),
                (Layout::Fixed, _) => {
                    return Err(Error::new("the `fixed` layout needs a digraph with `coordinates`")
                        .hint("add them, or remove this key"));
                }
                (Layout::Layered, _) => layered::plan(graph, area),
                (Layout::Columns | Layout::Auto, _) => columns::plan(graph, area),
            };
            Ok(Self { plan, arrangement, layout })
        };
        let (beside, below) = (place(Arrangement::BESIDE)?, place(Arrangement::below(CODE_LINES))?);
        let (below_merit, beside_merit) = (below.merit(), beside.merit());
        let prefers_below = below_merit > beside_merit || (below_merit == beside_merit && layout == Layout::Line);
        Ok(if prefers_below { below } else { beside })
    }

    /// The share of the plan that is in view, then whether all arcs are drawn, then the size of the text.
    fn merit(&self) -> (u32, bool, f64) {
        let (area, extent) = (self.arrangement.figure, self.plan.extent);
        let in_view = (area.width / extent.width).min(1.0) * (area.height / extent.height).min(1.0);
        (if self.fits() { 11 } else { (in_view * 10.0) as u32 }, self.plan.draws_all_arcs, self.plan.font)
    }
}
