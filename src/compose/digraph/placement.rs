//! Which layout a digraph gets, and whether its panels go beside it or below.

use crate::compose::panels::{Arrangement, Needs};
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
        let needs = Needs { reserved, ..Needs::new(&game.options, CODE_LINES) };
        let place = |layout| Self::best(graph, layout, &structure, needs).map_err(|error| game.blame("layout", error));
        let preferences: &[Layout] = match (game.options.layout, &structure) {
            (Layout::Auto, Structure::Coordinates(_)) if layered::suits(graph) => &[Layout::Fixed, Layout::Layered],
            (Layout::Auto, Structure::Coordinates(_)) => &[Layout::Fixed],
            (Layout::Line, _) if has_cycle => {
                let error = Error::new("the `line` layout needs a digraph without cycles");
                return Err(game.blame("layout", error.hint("remove this key, or use `layered`")));
            }
            (Layout::Auto, _) if line::suits(graph) => &[Layout::Line],
            (Layout::Auto, _) if grid::suits(graph) => &[Layout::Grid],
            (Layout::Auto, _) if layered::suits(graph) => &[Layout::Layered, Layout::Columns],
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

    fn best(graph: &Digraph, layout: Layout, structure: &Structure, needs: Needs) -> Result<Self> {
        let plan_in = |area| {
            Ok(match (layout, structure) {
                (Layout::Line, _) => line::plan(graph, line::Wrapping::ByPeriod, area),
                (Layout::Grid, _) if grid::is_possible(graph) => grid::plan(graph, area),
                (Layout::Grid, _) => {
                    return Err(Error::new("the `grid` layout needs positions that are two or three piles or numbers")
                        .hint("remove this key, or use `columns`"));
                }
                (Layout::Fixed, Structure::Coordinates(coordinates)) => fixed::plan(graph, coordinates, area),
                (Layout::Fixed, _) => {
                    return Err(Error::new("the `fixed` layout needs a digraph with `coordinates`")
                        .hint("add them, or remove this key"));
                }
                (Layout::Layered, _) => layered::plan(graph, area),
                (Layout::Columns | Layout::Auto, _) => columns::plan(graph, area),
            })
        };
        let (arrangement, plan) = Arrangement::choose(Needs { is_wide: layout == Layout::Line, ..needs }, |area| {
            let plan = plan_in(area);
            let size = plan.as_ref().ok().filter(|plan| area.has_room_for(plan.extent)).map(|plan| plan.font);
            (plan, size)
        });
        Ok(Self { plan: plan?, arrangement, layout })
    }
}
