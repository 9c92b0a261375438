//! A game's digraph, as each kind of algorithm needs it.

use super::Game;
use crate::error::{Error, Result};
use crate::graph::{Digraph, Outcome};
use crate::rules;
use crate::text::bidi;

impl Game {
    /// Every position and move, and nothing else.
    pub fn explored(&self) -> Result<Digraph> {
        rules::explore(self.rules.as_ref(), self.options.symmetry, &self.options.limits)
            .map_err(|error| self.blame_size(error))
    }

    /// What [`Digraph::numbers`] holds, for a layout on a line or a grid.
    pub fn numbers_of(&self, graph: &Digraph) -> Vec<Vec<i64>> {
        let numbers = |x| if graph.is_position(x) { self.rules.numbers(graph.position(x)) } else { Some(Vec::new()) };
        graph.ids().map(numbers).collect::<Option<_>>().unwrap_or_default()
    }

    /// For a kernel algorithm: without cycles, and with the added vertex of misère play.
    pub fn digraph(&self) -> Result<Digraph> {
        let mut graph = self.explored()?;
        rules::check_acyclic(self.rules.as_ref(), &graph).map_err(|error| self.blame("game", error))?;
        if self.options.misere {
            graph.make_misere();
        }
        Ok(graph)
    }

    /// For `retrograde`: with what each terminal means for the player to move.
    pub fn digraph_with_endings(&self) -> Result<Digraph> {
        let mut graph = self.explored()?;
        for x in graph.ids() {
            if !graph.is_terminal(x) {
                continue;
            }
            let outcome = self.rules.outcome(graph.position(x));
            self.rules.fault()?;
            let outcome = outcome.ok_or_else(|| {
                let message = format!(
                    "`retrograde` needs every ending to be a win, a loss or a draw, and {} is a score",
                    bidi::plain(&graph.label(x))
                );
                self.blame("game", Error::new(message).hint("use a tree algorithm, such as `minimax`"))
            })?;
            let outcome = if self.options.misere { outcome.reversed() } else { outcome };
            graph.endings.extend((outcome != Outcome::Lost).then_some((x, outcome)));
        }
        Ok(graph)
    }
}
