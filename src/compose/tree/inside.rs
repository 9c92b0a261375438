//! What is written inside a tree's nodes.

use crate::algorithms::SearchMethod;
use crate::algorithms::search::Valuation;
use crate::graph::{Id, Payoff, Picture, Tree};
use crate::text::font::Font;
use crate::trace::marks::{Horizon, Visits, Window};
use crate::trace::{Certainty, Change, State, Value};

/// What stands for a payoff that is hidden.
const UNREAD: &str = "?";

/// What the nodes of a section hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holding<'a> {
    Positions,
    Values,
    /// Each as the player who moves at its node sees it.
    OwnValues,
    /// What random games have brought, and how many they were. A node is drawn once it has these.
    Counts,
    /// One for each player, by node.
    Payoffs(&'a [Vec<Payoff>]),
}

/// The text of each node, at any step.
#[derive(Clone, Copy)]
pub struct Inside<'a> {
    pub tree: &'a Tree,
    pub holding: Holding<'a>,
    /// The positions are drawn as cards, so they are not also written.
    pub has_cards: bool,
    /// Otherwise a leaf's payoff is part of the problem, and shows before it is read.
    pub hides_unread: bool,
}

impl<'a> Holding<'a> {
    /// For a run of `method` that ends in this `answer`.
    pub fn of_run(method: SearchMethod, answer: &'a Valuation) -> Self {
        match method {
            SearchMethod { by_player: true, .. } => Self::Payoffs(&answer.payoffs),
            SearchMethod { negates: true, .. } => Self::OwnValues,
            _ => Self::Values,
        }
    }
}

impl Inside<'_> {
    /// Whether the node is drawn in this `state`.
    pub fn is_in_view(&self, id: Id, state: &State) -> bool {
        if self.holding == Holding::Counts {
            return state.has::<Visits>(id);
        }
        state.get(Tree::ROOT).is_none_or(|Horizon(ply)| self.tree[id].ply <= ply)
    }

    /// Whether the payoff of a leaf may be seen.
    pub fn shows_payoff(&self, id: Id, state: &State) -> bool {
        !self.hides_unread || state.has::<Value>(id) || state.is_open(id)
    }

    /// What the node holds in this `state`.
    pub fn text(&self, id: Id, state: &State) -> String {
        let (tree, node) = (self.tree, &self.tree[id]);
        let is_pictured = self.has_cards || matches!(node.labels.picture, Some(Picture::Board { .. }));
        match (self.holding, node.ending, &node.labels.position) {
            (Holding::Positions, _, Some(position)) if !is_pictured && node.payoffs.is_none() => position.clone(),
            (Holding::Counts, ..) => state.get(id).map(|visits| counts_text(id, visits)).unwrap_or_default(),
            (_, Some(_), _) if !self.shows_payoff(id, state) => UNREAD.into(),
            (Holding::Payoffs(all), Some(_), _) => tree.show_all(&all[id]),
            (Holding::Positions, ..) if let Some(payoffs) = &node.payoffs => tree.show_all(payoffs),
            (_, Some(ending), _) => self.value_text(id, Value::exact(ending.payoff)),
            (_, None, _) => state.get(id).map(|value| self.value_text(id, value)).unwrap_or_default(),
        }
    }

    fn value_text(&self, id: Id, value: Value) -> String {
        match self.holding {
            Holding::Payoffs(all) => self.tree.show_all(&all[id]),
            Holding::OwnValues => value.seen_by(self.tree.turn_in_rotation(id)).typeset(self.tree.writes_fractions),
            _ => value.typeset(self.tree.writes_fractions),
        }
    }

    /// For each node, the width in ems of the widest text that it holds as `changes` are made.
    pub fn widths<'c>(&self, changes: impl IntoIterator<Item = &'c Change>) -> Vec<f64> {
        let (tree, blank) = (self.tree, State::default());
        let mut widths: Vec<f64> = tree.ids().map(|id| Font::Bold.width(&self.text(id, &blank), 1.0)).collect();
        let written = changes.into_iter().filter_map(|change| match change.sets() {
            Some((id, &visits)) => Some((id, counts_text(id, visits))),
            None => change.sets().map(|(id, &value)| (id, self.value_text(id, value))),
        });
        for (id, text) in written {
            widths[id] = widths[id].max(Font::Bold.width(&text, 1.0));
        }
        if self.hides_unread && self.holding != Holding::Positions {
            // A node's own width would tell how long its number is going to be.
            for is_leaf in [true, false] {
                let alike = || tree.ids().filter(|&id| tree[id].ending.is_some() == is_leaf);
                let widest = alike().map(|id| widths[id]).fold(0.0, f64::max);
                alike().for_each(|id| widths[id] = widest);
            }
        }
        widths
    }

    /// As [`Self::widths`], for the final values. The inner nodes are alike, so a blank's size tells nothing of its value.
    pub fn blank_widths<'c>(&self, changes: impl IntoIterator<Item = &'c Change>) -> Vec<f64> {
        if self.holding == Holding::Counts {
            return self.widths(changes);
        }
        let changes = Vec::from_iter(changes);
        let may_prune = changes.iter().any(|change| change.sets::<Window>().is_some());
        let is_running =
            |change: &Change| change.sets::<Value>().is_some_and(|(_, v)| v.certainty == Certainty::Running);
        let mut widths = self.widths(changes.into_iter().filter(|change| !is_running(change)));
        // Any leaf's payoff might come back as a bound, and the blanks must not tell which does.
        let sign = if may_prune { Font::Bold.width(Certainty::Lower.relation(), 1.0) } else { 0.0 };
        let needed = |id: Id| widths[id] + if self.tree[id].ending.is_some() { sign } else { 0.0 };
        let widest = self.tree.ids().map(needed).fold(1.3, f64::max);
        let inner = self.tree.ids().filter(|&id| self.tree[id].ending.is_none());
        inner.for_each(|id| widths[id] = (widest * 4.0).ceil() / 4.0);
        widths
    }
}

/// Nobody chose the root, so it has only its visits.
fn counts_text(id: Id, visits: Visits) -> String {
    if id == Tree::ROOT { visits.count.to_string() } else { visits.typeset() }
}
