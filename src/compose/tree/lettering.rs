//! The words round a tree's nodes, which are the same at every size: who moves in a row, names, and moves.

use crate::graph::{Id, Picture, Tree, Turn};
use crate::scene::{Point, point};
use crate::text::font::Font;
use crate::text::{Lang, Phrase, bidi, wrap};

/// A row goes by its player's tag if the name is wider than this many ems.
const LONGEST_MOVER: f64 = 6.0;
/// The most lines that a move's label is broken into.
const MOST_MOVE_LINES: usize = 3;
/// The most lines of a position that is drawn as a card, and the most ems of each.
const MOST_CARD_LINES: usize = 6;
const WIDEST_CARD: f64 = 8.0;
/// The same for a script's own label, which is a card even if it has one line.
const WIDEST_CAPTION: f64 = 14.0;

/// Who moves at the nodes of one ply.
#[derive(Debug, Clone, PartialEq)]
pub enum Movers {
    /// It has only leaves.
    Nobody,
    One(String),
    Several,
}

/// The words of one tree.
pub struct Lettering {
    /// What stands before a player's number, if the story is told by player and not of MAX and MIN.
    pub player_tag: Option<String>,
    /// By ply.
    pub movers: Vec<Movers>,
    /// The rows call all who move by their own names, so no tag needs explaining.
    pub names_every_player: bool,
    /// The width in ems and the lines of the largest position, if each is written in a few short lines like a board.
    pub card: Option<Point>,
}

impl Lettering {
    /// For a story of `tree` that may be told `by_player`.
    pub fn new(tree: &Tree, by_player: bool, lang: Lang) -> Self {
        let mut lettering = Self {
            player_tag: by_player.then(|| lang.word("player-tag")),
            movers: vec![Movers::Nobody; tree.height() + 1],
            names_every_player: by_player,
            card: card(tree),
        };
        for id in tree.ids().filter(|&id| tree[id].ending.is_none()) {
            let mover = Movers::One(lettering.mover(tree, id, lang));
            let is_tag = lettering.tag(tree, id).is_some_and(|tag| mover == Movers::One(tag));
            let row = &mut lettering.movers[tree[id].ply];
            *row = if *row == Movers::Nobody || *row == mover { mover } else { Movers::Several };
            lettering.names_every_player &= !is_tag && *row != Movers::Several;
        }
        lettering
    }

    fn mover(&self, tree: &Tree, id: Id, lang: Lang) -> String {
        let Some(tag) = self.tag(tree, id) else {
            return lang.say(&Phrase::new("turn-name").with("turn", tree[id].turn.name()));
        };
        let name = tree.mover(id);
        let is_shared = tree.player_titles.iter().filter(|other| *other == name).count() > 1;
        if is_shared || Font::Bold.width(name, 1.0) > LONGEST_MOVER {
            tag
        } else {
            bidi::isolated(&wrap::one_line(name))
        }
    }

    /// `P2`, where a player moves in a story that is told by player.
    fn tag(&self, tree: &Tree, id: Id) -> Option<String> {
        let is_players = tree[id].ending.is_none() && tree[id].turn != Turn::Chance;
        Some(format!("{}{}", self.player_tag.as_ref().filter(|_| is_players)?, tree[id].player + 1))
    }

    /// What stands beside a node: its name if it `is_named`, and who moves there if its row cannot say.
    pub fn beside(&self, tree: &Tree, id: Id, is_named: bool) -> Option<String> {
        let tag = if self.movers[tree[id].ply] == Movers::Several { self.tag(tree, id) } else { None };
        match tag {
            Some(tag) if is_named => Some(format!("{} ({tag})", tree.name(id))),
            Some(tag) => Some(tag),
            None => is_named.then(|| tree.name(id).to_owned()),
        }
    }
}

fn card(tree: &Tree) -> Option<Point> {
    let mut size = Point::default();
    for node in tree.nodes() {
        let lines = node.labels.position.as_deref()?.lines();
        let width = lines.clone().map(|line| Font::MonoBold.width(line, 1.0)).fold(0.0, f64::max);
        let count = lines.count();
        let has_board = matches!(node.labels.picture, Some(Picture::Board { .. }));
        let (least_lines, widest) = if node.labels.is_captioned { (1, WIDEST_CAPTION) } else { (2, WIDEST_CARD) };
        if has_board || width > widest || !(least_lines..=MOST_CARD_LINES).contains(&count) {
            return None;
        }
        size = point(size.x.max(width), size.y.max(count as f64));
    }
    Some(size)
}

/// The label of the move to `id`, its probability, or both. If it `is_broken`, it is as narrow as its words allow.
pub fn move_lines(tree: &Tree, id: Id, is_broken: bool) -> Vec<String> {
    let probability = tree[id].probability.map(|probability| tree.show(probability));
    let parts = [tree[id].labels.move_label.clone(), probability].into_iter().flatten();
    let Some(label) = parts.reduce(|label, probability| format!("{label} ({probability})")) else { return Vec::new() };
    if !is_broken {
        return vec![label];
    }
    let longest_word = label.split(' ').map(|word| Font::Sans.width(word, 1.0)).fold(0.0, f64::max);
    let widths = std::iter::successors(Some(longest_word + 0.1), |width| Some(width + 0.5));
    let mut wrappings = widths.map(|width| wrap::wrap(&label, Font::Sans, 1.0, width));
    wrappings.find(|lines| lines.len() <= MOST_MOVE_LINES).unwrap_or_default()
}
