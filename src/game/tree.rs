//! A game's tree: as a search sees it, and as it is drawn.

use super::Game;
use super::options::Options;
use crate::algorithms::ordering::{Order, Ordered};
use crate::error::{Error, Result};
use crate::graph::{SearchNode, Stakes, Tree};
use crate::limits::Meter;
use crate::rules::{self, Expense, Unfolded};
use crate::text::Phrase;

impl Game {
    /// The tree in the given order, built only as far as it is searched.
    pub fn unfolded(&self) -> Result<Unfolded<'_>> {
        // With a depth limit, even an endless game has a finite tree.
        if self.rules.may_loop() && self.options.search.depth.is_none() && self.is_acyclic.get().is_none() {
            self.check_acyclic()?;
            let _ = self.is_acyclic.set(());
        }
        self.unfolded_with_cycles()
    }

    /// As [`Self::unfolded`], without first going through every position in search of a cycle.
    pub fn unfolded_with_cycles(&self) -> Result<Unfolded<'_>> {
        let start = self.rules.start().ok_or_else(|| {
            let error = Error::new("a game tree needs one starting position, and this digraph has several sources");
            self.blame("game", error.hint("name one with `start = \"…\"`"))
        })?;
        let Options { root, misere, symmetry, .. } = self.options;
        Ok(Unfolded {
            rules: self.rules.as_ref(),
            start,
            root_turn: root,
            misere,
            symmetry,
            depth: self.options.search.depth,
            limits: &self.options.limits,
            expense: Expense::new(&self.options.limits).into(),
        })
    }

    /// A sum has a cycle only if one of its parts has, so their product is not built.
    fn check_acyclic(&self) -> Result<()> {
        let (parts, work) = (self.rules.summands(), Meter::new(self.options.limits.work));
        if parts.is_empty() {
            return rules::check_acyclic(self.rules.as_ref(), &self.explored()?)
                .map_err(|error| self.blame("game", error));
        }
        for part in parts.iter().filter(|part| part.rules.may_loop()) {
            let graph = rules::explore_within(part.rules, self.options.symmetry, &self.options.limits, &work);
            graph.and_then(|graph| rules::check_acyclic(part.rules, &graph)).map_err(|error| self.blame_size(error))?;
        }
        Ok(())
    }

    fn ordered(&self) -> Result<Ordered<Unfolded<'_>>> {
        Ok(Ordered::new(self.unfolded()?, self.options.search.order))
    }

    /// What the value of the tree means. `cut_off` says that the depth limit leaves something out.
    pub fn stakes(&self, cut_off: bool) -> Stakes {
        match self.rules.stakes() {
            Stakes::General => Stakes::General,
            _ if cut_off => Stakes::Estimate,
            _ if self.rules.has_chance() => Stakes::Expectation,
            stakes => stakes,
        }
    }

    /// The players' names, in a game that gives each a payoff. Those without one go by number.
    pub fn player_names(&self) -> Vec<String> {
        let numbered = |number: usize| self.options.lang.say(&Phrase::new("player-numbered").with("number", number));
        self.rules
            .player_names()
            .into_iter()
            .zip(1..)
            .map(|(name, number)| if name.is_empty() { numbered(number) } else { name })
            .collect()
    }

    /// By the message `id`: `Player B` for `B`, which alone would be read as a node, and `Player 1` for `1` or no name.
    fn player_titles(&self, id: &str) -> Vec<String> {
        let titled = |name: String| self.options.lang.say(&Phrase::new(id).with("number", name));
        let title = |(name, number): (String, usize)| match name.as_bytes() {
            [] => titled(number.to_string()),
            [b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9'] | [b'A'..=b'Z', b'A'..=b'Z'] => titled(name),
            _ => name,
        };
        self.rules.player_names().into_iter().zip(1..).map(title).collect()
    }

    /// The whole tree with its labels, or `None` if it is too large to draw.
    pub fn tree(&self) -> Result<Option<Tree>> {
        self.tree_within(self.options.limits.drawn_nodes.most())
    }

    /// The whole tree with its labels, or `None` if it has more than `most_nodes`.
    pub fn tree_within(&self, most_nodes: usize) -> Result<Option<Tree>> {
        // Sorting the moves takes a search of the whole tree, and cannot change its size.
        if matches!(self.options.search.order, Order::Best | Order::Worst) {
            let fits = self.unfolded()?.has_at_most(most_nodes).map_err(|error| self.blame_size(error))?;
            if !fits {
                return self.rules.fault().map(|()| None);
            }
        }
        let source = self.ordered()?;
        let describe = |node: &SearchNode, parent: Option<&SearchNode>| {
            self.rules.labels(&node.position, parent.map(|parent| &parent.position))
        };
        let mut tree = self
            .options
            .limits
            .with_deep_stack(|| Tree::grow(&source, most_nodes, describe))
            .map_err(|error| self.blame_size(error))?;
        if let Some(tree) = &mut tree {
            if self.options.search.conventions.has_table {
                tree.find_twins(&source);
            }
            tree.stakes = self.stakes(tree.has_estimates());
            tree.writes_fractions = self.rules.writes_fractions();
            tree.player_names = self.player_names();
            tree.player_titles = self.player_titles("player-numbered");
            tree.player_mentions = self.player_titles("player-mentioned");
        }
        self.rules.fault().map(|()| tree)
    }
}
