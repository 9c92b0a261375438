//! A solved game as a page looks it up: every position with its moves, its value and the perfect reply.

use serde::Serialize;

use crate::compose::Map;
use crate::error::Result;
use crate::game::Game;
use crate::graph::{Digraph, Id, Payoff, Picture, Piece, Stakes, Tree, Turn};
use crate::rules::Rules;
use crate::run;
use crate::text::bidi;
use crate::text::wrap;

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
    pub map: Option<Map>,
    /// For normal play, and for misère play where the page offers both.
    pub solutions: Vec<PerfectPlay>,
    tree: Option<TreeFacts>,
    pub starts: Vec<Id>,
    /// What a script calls each of `moves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_labels: Option<Vec<Vec<String>>>,
}

#[derive(Serialize)]
struct Look {
    kind: &'static str,
    columns: usize,
    /// Sizes between commas, or a letter for each cell. `None` where the names are just that.
    pictures: Option<Vec<String>>,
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
    /// The move to this node loses nothing for the player who makes it.
    keeps: Vec<bool>,
    chances: Vec<f64>,
    arc_labels: Vec<String>,
    has_winner: bool,
}

fn look(rules: &dyn Rules, names: &[String], pictures: impl Iterator<Item = Option<Picture>>) -> Option<Look> {
    let pictures: Vec<Picture> = pictures.collect::<Option<_>>()?;
    let is_own = rules.has_own_pictures();
    let written = |picture: &Picture| match picture {
        Picture::Piles(sizes) | Picture::Heaps(sizes) => sizes.iter().map(u64::to_string).collect::<Vec<_>>().join(","),
        Picture::Board { columns, cells } => {
            let rows =
                cells.chunks(*columns).map(|row| String::from_iter(row.iter().map(|cell| cell.map_or('.', letter))));
            Vec::from_iter(rows).join(if is_own { "\n" } else { "" })
        }
    };
    let kind = match pictures.first()? {
        // Nobody can tell a row of more counters apart.
        Picture::Piles(_) | Picture::Heaps(_) if pictures.iter().any(|picture| matches!(picture, Picture::Piles(sizes) | Picture::Heaps(sizes) if sizes.iter().any(|&size| size > 400))) => return None,
        Picture::Piles(_) | Picture::Heaps(_) if is_own => "own-piles",
        Picture::Board { .. } if is_own => "own-board",
        Picture::Piles(_) => "piles",
        Picture::Heaps(_) => "heaps",
        Picture::Board { .. } => "board",
    };
    Some(Look {
        kind,
        columns: pictures[0].size().0,
        pictures: Some(pictures.iter().map(written).collect()).filter(|written: &Vec<String>| written != names),
    })
}

fn letter(piece: Piece) -> char {
    match piece {
        Piece::Cross => 'X',
        Piece::Nought => 'O',
        Piece::WhitePawn => 'W',
        Piece::BlackPawn => 'B',
        Piece::Chocolate | Piece::Block => '#',
        Piece::Sign(sign) => sign,
        Piece::Poison => '!',
    }
}

fn back(from: Id, successors: impl Iterator<Item = Id>) -> Vec<i64> {
    successors.map(|to| from as i64 - to as i64).collect()
}

impl Table {
    /// For a game of wins, losses and draws.
    pub fn of_digraph(rules: &dyn Rules, graph: &Digraph) -> Self {
        let names: Vec<String> = graph.ids().map(|x| graph.key(x).to_owned()).collect();
        let move_label = |from: Id, to: Id| {
            let (label, phrase) = rules.describe_move(&graph.vertex(from).position, &graph.vertex(to).position);
            label.filter(|_| phrase.is_some_and(|phrase| phrase.is("move-labelled")))
        };
        let sources = graph.ids().filter(|&x| graph.predecessors(x).next().is_none()).collect::<Vec<_>>();
        Self {
            labels: (!graph.names.is_empty()).then(|| graph.ids().map(|x| wrap::one_line(graph.name(x))).collect()),
            moves: graph.ids().map(|x| back(x, graph.successors(x))).collect(),
            look: look(rules, &names, graph.ids().map(|x| rules.picture(&graph.vertex(x).position))),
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
        let has_short_names = self
            .look
            .as_ref()
            .is_none_or(|look| !look.kind.ends_with("board") || self.names.iter().all(|name| name.len() < 9));
        if graph.len() <= MOST_MAPPED && graph.arc_count() <= MOST_MAPPED_ARCS && has_short_names {
            self.map = Some(Map::of_digraph(game, graph)?);
        }
        Ok(())
    }

    /// For a game that is played for payoffs.
    pub fn of_tree(game: &Game, tree: &Tree) -> Result<Self> {
        let payoffs = run::all_payoffs(game, tree)?;
        let is_listed = !tree.player_names.is_empty();
        let values: Vec<String> =
            payoffs.iter().map(|all| if is_listed { tree.show_all(all) } else { tree.show(all[0]) }).collect();
        let standings = |all: &Vec<Payoff>| -> Vec<i8> {
            let best_other = |player| {
                (0..all.len()).filter(|&other| other != player).map(|other| all[other]).max().unwrap_or(Payoff::ZERO)
            };
            (0..all.len()).map(|player| all[player].cmp(&best_other(player)) as i8).collect()
        };
        let standings: Vec<Vec<i8>> = payoffs.iter().map(standings).collect();
        let (mut distances, mut perfect) = (vec![0; tree.len()], vec![0; tree.len()]);
        for id in tree.ids().rev() {
            let (children, is_ahead) = (tree[id].children.clone(), standings[id][tree[id].player] > 0);
            let best = children.clone().filter(|&child| tree[id].turn == Turn::Chance || payoffs[child] == payoffs[id]);
            if let Some(child) = best
                .min_by_key(|&child| if is_ahead { i64::from(distances[child]) } else { -i64::from(distances[child]) })
            {
                (distances[id], perfect[id]) = (distances[child] + 1_u32, child - children.start);
            }
        }
        let names: Vec<String> =
            tree.nodes().iter().map(|node| node.labels.position.clone().unwrap_or_else(|| node.name.clone())).collect();
        let texts: Vec<[String; 2]> = names.iter().cloned().zip(values.iter().cloned()).map(Into::into).collect();
        let arc_label = |id: Id| {
            [tree[id].labels.move_label.as_deref().map(bidi::isolated), tree[id].probability.map(|p| tree.show(p))]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(": ")
        };
        let facts = TreeFacts {
            players: if is_listed { tree.player_names.clone() } else { vec!["MAX".into(), "MIN".into()] },
            movers: tree.nodes().iter().map(|node| (node.turn != Turn::Chance).then_some(node.player)).collect(),
            keeps: tree
                .nodes()
                .iter()
                .zip(&payoffs)
                .map(|(node, own)| {
                    node.parent.is_none_or(|parent| own[tree[parent].player] == payoffs[parent][tree[parent].player])
                })
                .collect(),
            chances: tree
                .nodes()
                .iter()
                .map(|node| node.probability.and_then(Payoff::approximate).unwrap_or(0.0))
                .collect(),
            arc_labels: tree.ids().map(arc_label).collect(),
            has_winner: game.rules.stakes() == Stakes::Margin,
            values,
            standings,
        };
        Ok(Self {
            moves: tree.ids().map(|id| back(id, tree[id].children.clone())).collect(),
            look: look(game.rules.as_ref(), &names, tree.nodes().iter().map(|node| node.labels.picture.clone())),
            map: (tree.len() <= MOST_MAPPED).then(|| Map::of_tree(tree, &texts)),
            solutions: vec![PerfectPlay { outcomes: String::new(), distances, perfect }],
            tree: Some(facts),
            starts: vec![Tree::ROOT],
            labels: None,
            move_labels: None,
            names,
        })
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
