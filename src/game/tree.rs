//! A game's tree: as a search sees it, as it is drawn, and what to do when it is too large to draw.

use super::Game;
use super::options::Options;
use crate::algorithms::SearchMethod;
use crate::algorithms::ordering::{Order, Ordered};
use crate::algorithms::search::Solution;
use crate::error::{Error, Result};
use crate::graph::{Expansion, Labels, Spot, Stakes, Successors, Tree};
use crate::limits::Meter;
use crate::rules::{self, Expense, Unfolded};
use crate::text::Phrase;
use crate::trace::{Detail, Recorder, Step};

impl Game {
    /// The tree in the given order, built only as far as it is searched.
    pub fn unfolded(&self) -> Result<Unfolded<'_>> {
        // With a depth limit, even an endless game has a finite tree.
        if self.rules.may_loop() && self.options.search.depth.is_none() && self.is_acyclic.get().is_none() {
            self.check_acyclic()?;
            let _ = self.is_acyclic.set(());
        }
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

    /// The whole tree with its labels, or `None` if it is too large to draw.
    pub fn tree(&self) -> Result<Option<Tree>> {
        self.tree_within(self.options.limits.drawn_nodes.most())
    }

    pub fn tree_within(&self, most_nodes: usize) -> Result<Option<Tree>> {
        // Sorting the moves takes a search of the whole tree, and cannot change its size.
        if matches!(self.options.search.order, Order::Best | Order::Worst) {
            let fits = fits(&self.unfolded()?, most_nodes).map_err(|error| self.blame_size(error))?;
            if !fits {
                return self.rules.fault().map(|()| None);
            }
        }
        let source = self.ordered()?;
        let describe = |spot: &Spot, parent: Option<&Spot>| {
            self.rules.labels(&spot.position, parent.map(|parent| &parent.position))
        };
        let mut tree = self
            .options
            .limits
            .with_deep_stack(|| Tree::grow(&source, most_nodes, describe))
            .map_err(|error| self.blame_size(error))?;
        if let Some(tree) = &mut tree {
            tree.stakes = self.stakes(tree.has_estimates());
            tree.writes_fractions = self.rules.writes_fractions();
            tree.player_names = self.player_names();
        }
        self.rules.fault().map(|()| tree)
    }

    /// The tree, which must be small enough to draw. If it is not, `method` solves it for the message.
    pub fn drawn_tree(&self, method: SearchMethod) -> Result<Tree> {
        match self.tree()? {
            Some(tree) => Ok(tree),
            None => Err(self.blame_size(self.too_large(method)?)),
        }
    }

    /// Solves the game without building its tree.
    pub fn search(&self, method: SearchMethod) -> Result<Solution> {
        self.search_in(&self.ordered()?, method)
    }

    fn search_in(&self, source: &dyn Successors, method: SearchMethod) -> Result<Solution> {
        self.options
            .limits
            .with_deep_stack(|| (method.run)(source, &self.options.search.conventions, &mut Recorder::off()))
            .map_err(|error| self.blame_size(error))
    }

    pub fn trace_search(
        &self,
        tree: &Tree,
        method: SearchMethod,
        detail: Option<Detail>,
    ) -> Result<(Solution, Vec<Step>)> {
        let run = |trace: &mut Recorder<Tree>| (method.run)(tree, &self.options.search.conventions, trace);
        self.options
            .limits
            .with_deep_stack(|| Recorder::record(tree, detail, &self.options.limits, run))
            .map_err(|error| self.blame_size(error))
    }

    fn too_large(&self, method: SearchMethod) -> Result<Error> {
        let unfolded = self.unfolded()?;
        let fits = |part: Unfolded| fits(&part, self.options.limits.drawn_nodes.most()).unwrap_or(false);
        // All that follows shares one allowance of work, so the cheapest advice is found first.
        let deepest = (1..=40).take_while(|&depth| fits(Unfolded { depth: Some(depth), ..unfolded.clone() })).last();
        let ordered = Ordered::new(unfolded.clone(), self.options.search.order);
        let solution = self.search_in(&ordered, method).ok();
        let solved = solution
            .as_ref()
            .filter(|solution| solution.payoffs.is_empty())
            .map(|solution| format!("; `gamedeck solve` finds its value, {}", solution.value.typeset(false)));
        let message = format!(
            "the tree is too large to draw: {}{}",
            self.options.limits.drawn_nodes.complaint(),
            solved.unwrap_or_default()
        );
        let mut ways: Vec<String> = deepest.map(|depth| format!("`--set depth={depth}` or less")).into_iter().collect();
        let mut spot = unfolded.root();
        for index in solution.map_or_else(|| vec![0; 40], |solution| solution.best_line).into_iter().take(40) {
            let Ok(Expansion::Inner(mut branches)) = self.options.limits.with_deep_stack(|| ordered.expand(&spot))
            else {
                break;
            };
            spot = branches.swap_remove(index).to;
            let Some(restart) = self.rules.restart(&spot.position) else { break };
            if fits(Unfolded { start: spot.position.clone(), ..unfolded.clone() }) {
                ways.push(format!("the later position `--set {restart}`"));
                break;
            }
        }
        let hint = if ways.is_empty() {
            "choose a smaller tree".into()
        } else {
            format!("it would fit with {}", ways.join(", or from "))
        };
        Ok(Error::new(message).hint(self.options.limits.drawn_nodes.or_raise(&hint)))
    }
}

/// Whether `tree` has no more than `most` nodes.
fn fits(tree: &Unfolded, most: usize) -> Result<bool> {
    Ok(Tree::grow(tree, most, |_, _| Labels::default())?.is_some())
}
