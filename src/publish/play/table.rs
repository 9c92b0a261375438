//! A solved game as a page looks it up: every position with its moves, its value and the perfect reply.

use serde::Serialize;

use super::look::{Look, Part};
use super::stages::{Move, Stage};
use crate::compose::{Map, NodeTexts};
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, Payoff, Tree};
use crate::rules::Rules;
use crate::run;
use crate::text::{bidi, wrap};

/// A larger graph is no longer a map that helps.
const MOST_MAPPED: usize = 130;
const MOST_MAPPED_ARCS: usize = 600;

/// Lists are by position.
#[derive(Serialize, Default)]
pub struct Table {
    pub names: Vec<String>,
    /// What is shown in place of the names, if anything is.
    labels: Option<Vec<String>>,
    /// Each successor as its distance back in the list, which is mostly a short number.
    moves: Vec<Vec<i64>>,
    look: Option<Look>,
    parts: Vec<Part>,
    pub map: Option<Map>,
    /// For normal play, and for misère play where the page offers both.
    pub solutions: Vec<PerfectPlay>,
    tree: Option<TreeFacts>,
    pub starts: Vec<Id>,
    /// What a script calls each of `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_labels: Option<Vec<Vec<String>>>,
}

/// Who wins from each position, and how soon.
#[derive(Serialize)]
pub struct PerfectPlay {
    /// P, N or D for each position; empty for a tree.
    outcomes: String,
    distances: Vec<u32>,
    /// Which of its moves the perfect opponent makes.
    perfect: Vec<usize>,
}

#[derive(Serialize)]
struct TreeFacts {
    players: Vec<String>,
    /// `None` where chance moves.
    movers: Vec<Option<usize>>,
    values: Vec<String>,
    /// For each player, whether they come out ahead of all the others (1), level (0) or behind (−1).
    standings: Vec<Vec<i8>>,
    /// The next three are by position and move. What the mover gives away is 0 only for a best move.
    losses: Vec<Vec<f64>>,
    chances: Vec<Vec<f64>>,
    arc_labels: Vec<Vec<String>>,
    /// There is one payoff, which is MAX's.
    is_zero_sum: bool,
}

fn back(from: Id, successors: impl Iterator<Item = Id>) -> Vec<i64> {
    successors.map(|to| from as i64 - to as i64).collect()
}

impl Table {
    /// For a game of wins, losses and draws.
    pub fn of_digraph(rules: &dyn Rules, graph: &Digraph) -> Self {
        let names: Vec<String> = graph.ids().map(|x| graph.key(x).to_owned()).collect();
        let move_label = |from: Id, to: Id| {
            let (label, phrase) = rules.describe_move(graph.position(from), graph.position(to));
            label.filter(|_| phrase.is_some_and(|phrase| phrase.is("move-labelled")))
        };
        let positions: Vec<_> = graph.ids().map(|x| graph.position(x)).collect();
        let sources = graph.ids().filter(|&x| graph.predecessors(x).next().is_none()).collect::<Vec<_>>();
        Self {
            labels: (!graph.names.is_empty()).then(|| graph.ids().map(|x| wrap::one_line(graph.name(x))).collect()),
            moves: graph.ids().map(|x| back(x, graph.successors(x))).collect(),
            look: Look::of(rules, &names, positions.iter().map(|position| rules.picture(position))),
            parts: Part::all(rules, &positions),
            solutions: vec![PerfectPlay::of(graph)],
            move_labels: graph.ids().map(|x| graph.successors(x).map(|y| move_label(x, y)).collect()).collect(),
            starts: graph
                .start
                .map_or_else(|| if sources.is_empty() { graph.ids().collect() } else { sources }, |start| vec![start]),
            names,
            ..Self::default()
        }
    }

    /// Adds the drawing of `graph`, if it is small enough to be one.
    pub fn add_map(&mut self, game: &Game, graph: &Digraph) -> Result<()> {
        // The names of boards are too long for a map; the page shows the boards themselves.
        let has_short_names =
            self.look.as_ref().is_none_or(|look| !look.is_board() || self.names.iter().all(|name| name.len() < 9));
        if graph.len() <= MOST_MAPPED && graph.arc_count() <= MOST_MAPPED_ARCS && has_short_names {
            self.map = Some(Map::of_digraph(game, graph)?);
        }
        Ok(())
    }

    /// For a game that is played for payoffs. Its first stages are the nodes of `tree`, if there is one.
    pub fn of_stages(game: &Game, stages: &[Stage], tree: Option<&Tree>) -> Self {
        let name = |stage: &Stage| {
            let given = stage.labels.position.clone().or_else(|| stage.labels.name.clone());
            given.unwrap_or_else(|| game.rules.name(&stage.position))
        };
        let names: Vec<String> = stages.iter().map(name).collect();
        let facts = TreeFacts::of(game, stages);
        let texts = |tree: &Tree, id: Id| NodeTexts {
            mover: match facts.movers[id] {
                _ if tree[id].children.is_empty() => String::new(),
                Some(player) => facts.players[player].clone(),
                None => game.options.lang.word("legend-chance"),
            },
            name: names[id].clone(),
            value: facts.values[id].clone(),
            arc: tree[id]
                .parent
                .map(|parent| facts.arc_labels[parent][id - tree[parent].children.start].clone())
                .unwrap_or_default(),
        };
        let map = |tree: &Tree| Map::of_tree(tree, &Vec::from_iter(tree.ids().map(|id| texts(tree, id))));
        Self {
            moves: stages
                .iter()
                .enumerate()
                .map(|(id, stage)| back(id, stage.moves.iter().map(|next| next.to)))
                .collect(),
            look: Look::of(game.rules.as_ref(), &names, stages.iter().map(|stage| stage.labels.picture.clone())),
            map: tree.filter(|tree| tree.len() <= MOST_MAPPED).map(map),
            solutions: vec![PerfectPlay {
                outcomes: String::new(),
                distances: stages.iter().map(|stage| stage.distance).collect(),
                perfect: stages.iter().map(|stage| stage.perfect).collect(),
            }],
            starts: vec![Tree::ROOT],
            tree: Some(facts),
            names,
            ..Self::default()
        }
    }
}

fn by_move<T>(stages: &[Stage], fact: impl Fn(&Stage, &Move) -> T) -> Vec<Vec<T>> {
    stages.iter().map(|stage| stage.moves.iter().map(|next| fact(stage, next)).collect()).collect()
}

/// How much less `after` is than `before`. JSON has no infinity, and rounding must not hide a loss.
fn loss(before: Payoff, after: Payoff) -> f64 {
    match (before.approximate(), after.approximate()) {
        _ if before == after => 0.0,
        (Some(before), Some(after)) => (before - after).clamp(f64::MIN_POSITIVE, f64::MAX),
        _ => f64::MAX,
    }
}

impl TreeFacts {
    fn of(game: &Game, stages: &[Stage]) -> Self {
        let listed = game.player_names();
        let show = |payoff: &Payoff| payoff.typeset(game.rules.writes_fractions());
        let value = |stage: &Stage| Vec::from_iter(stage.payoffs.iter().take(listed.len().max(1)).map(show)).join(", ");
        let arc_label = |next: &Move| {
            let texts = [next.label.as_deref().map(bidi::isolated), next.probability.as_ref().map(show)];
            Vec::from_iter(texts.into_iter().flatten()).join(": ")
        };
        Self {
            movers: stages.iter().map(|stage| stage.mover).collect(),
            values: stages.iter().map(value).collect(),
            standings: stages
                .iter()
                .map(|stage| (0..stage.payoffs.len()).map(|player| stage.standing(player)).collect())
                .collect(),
            losses: by_move(stages, |stage, next| {
                stage.mover.map_or(0.0, |player| loss(stage.payoffs[player], stages[next.to].payoffs[player]))
            }),
            chances: by_move(stages, |_, next| next.probability.and_then(Payoff::approximate).unwrap_or(0.0)),
            arc_labels: by_move(stages, |_, next| arc_label(next)),
            is_zero_sum: listed.is_empty(),
            players: if listed.is_empty() { vec!["MAX".into(), "MIN".into()] } else { listed },
        }
    }
}

impl PerfectPlay {
    /// By retrograde analysis.
    pub fn of(graph: &Digraph) -> Self {
        let labels = run::all_outcomes(graph);
        let perfect = |x: Id| {
            labels.perfect_move(graph, x).and_then(|best| graph.successors(x).position(|y| y == best)).unwrap_or(0)
        };
        Self {
            outcomes: labels.outcomes.iter().map(|outcome| outcome.letter()).collect(),
            distances: labels.distances.iter().map(|distance| distance.unwrap_or(0)).collect(),
            perfect: graph.ids().map(perfect).collect(),
        }
    }
}
