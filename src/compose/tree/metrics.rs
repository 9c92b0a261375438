//! The sizes of a tree's parts, at a given size of text.

use super::lettering::{self, Lettering, Movers};
use super::node::{Form, Kind, Outline};
use crate::compose::board::Board;
use crate::game::search_options::{Names, Shapes};
use crate::graph::{Id, Tree, Turn};
use crate::layout::fold::Part;
use crate::scene::{Point, Rect, TextStyle, point};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;

/// The size of the player's shape in the strip under a board.
pub const GLYPH: f64 = 11.0;
/// The margin round a board in its node.
pub const BOARD_MARGIN: f64 = 5.0;
/// From one line of a label to the next, in ems.
pub const LEADING: f64 = 1.12;
/// Between a node and its name.
pub const NAME_GAP: f64 = 6.0;
/// Between the edge of a row's band and its label.
pub const ROW_INDENT: f64 = 8.0;

/// Names, moves and the labels of rows stay a little smaller than the largest values.
const LARGEST_LABEL: f64 = 22.0;
/// The width of two digits, in ems. No leaf is narrower, so that most leaves are alike.
const TWO_DIGITS: f64 = 1.26;

/// How branches run, from the plainest to the one that gives their labels the most room.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Branches {
    Straight,
    /// Each ends in a drop onto its child, and its label stands on that.
    Forked,
    /// As `Forked`, with labels broken into lines.
    ForkedAndBroken,
}

/// One tree, and the choices that its sizes follow from.
#[derive(Clone, Copy)]
pub struct Metrics<'a> {
    pub tree: &'a Tree,
    pub lettering: &'a Lettering,
    /// The width, in ems, of the widest text that each node will ever hold.
    pub content: &'a [f64],
    pub shapes: Shapes,
    /// With `Auto`, no room is kept beside the nodes.
    pub names: Names,
    pub labels_rows: bool,
    /// The least height of an inner node, which on paper is written in.
    pub least_side: f64,
    /// The size of the leaves' text, which nothing else is smaller than, but for [`Self::label_font`].
    pub font: f64,
    pub inner_font: f64,
    pub branches: Branches,
    /// For a deep tree: nodes and branches are low, and no name hangs under its node.
    pub is_squat: bool,
    /// Leaves are no narrower than they are high.
    pub has_square_leaves: bool,
    /// What is added to the least gap between neighbours, in ems.
    pub slack: f64,
    /// The least distance between two branches where one of them ends.
    pub clearance: f64,
    /// The same under a node with few children, if it is more.
    pub clearance_of_few: f64,
}

impl<'a> Metrics<'a> {
    /// The tightest drawing with the smallest text.
    pub fn new(tree: &'a Tree, lettering: &'a Lettering, content: &'a [f64], shapes: Shapes, names: Names) -> Self {
        const LEAST_CLEARANCE: f64 = 6.0;
        Self {
            tree,
            lettering,
            content,
            shapes,
            names,
            labels_rows: true,
            least_side: 0.0,
            font: MIN_SIZE,
            inner_font: MIN_SIZE,
            branches: Branches::Straight,
            is_squat: false,
            has_square_leaves: false,
            slack: 0.0,
            clearance: LEAST_CLEARANCE,
            clearance_of_few: 0.0,
        }
    }

    /// With all its text at this size.
    pub fn at(self, font: f64) -> Self {
        Self { font, inner_font: font, ..self }
    }

    /// The size of names, of moves and of the labels of rows.
    pub fn label_font(&self) -> f64 {
        self.font.min(LARGEST_LABEL)
    }

    /// The size of the text in a node.
    pub fn font_of(&self, id: Id) -> f64 {
        if self.tree[id].ending.is_some() || self.picture_size().is_some() { self.font } else { self.inner_font }
    }

    /// The lines on the branch that leads to `id`.
    pub fn move_lines(&self, id: Id) -> Vec<String> {
        lettering::move_lines(self.tree, id, self.branches == Branches::ForkedAndBroken)
    }

    /// The box of those lines, which has no size if there are none.
    pub fn move_size(&self, id: Id) -> Point {
        let (lines, font) = (self.move_lines(id), self.label_font());
        let width = lines.iter().map(|line| Font::Sans.width(line, font) + 4.0).fold(0.0, f64::max);
        point(width, (lines.len() as f64 * LEADING * font).ceil())
    }

    /// Who moves at this ply, if one player does and the row says so.
    pub fn row_label(&self, ply: usize) -> Option<&'a str> {
        match &self.lettering.movers[ply] {
            Movers::One(mover) if self.labels_rows => Some(mover),
            _ => None,
        }
    }

    /// What stands by the node at every step, in room that is kept for it.
    pub fn fixed_name(&self, id: Id) -> Option<String> {
        let has_tag = self.lettering.beside(self.tree, id, false).is_some();
        self.lettering.beside(self.tree, id, self.names == Names::All || (has_tag && self.names == Names::Auto))
    }

    /// The box of a name.
    pub fn name_size(&self, name: &str) -> Point {
        point(Font::Bold.width(name, self.label_font()), self.label_font() * TextStyle::HEIGHT)
    }

    /// Whether the node's name belongs under it, and not beside it.
    pub fn name_is_under(&self, id: Id) -> bool {
        self.tree[id].ending.is_some() && !self.is_squat
    }

    /// A name goes on the side away from the branch that comes in.
    pub fn name_is_left(&self, id: Id) -> bool {
        self.tree[id].parent.is_none_or(|parent| {
            let siblings = &self.tree[parent].children;
            2 * (id - siblings.start) < siblings.len()
        })
    }

    /// The size of what may hang under a part: the count of a folded subtree, or a name. A leaf's name belongs there,
    /// and any other goes there if it finds no better place.
    pub fn hanging(&self, part: Part) -> Point {
        match (part, self.names) {
            (Part::Stub(id), _) => {
                point(Font::Sans.width(&self.stub_label(id), self.label_font()) + 14.0, self.stub_height())
            }
            (Part::Node(id), Names::All) if !self.name_is_under(id) => Point::default(),
            (Part::Node(id), Names::All | Names::Auto) => self.name_size(self.tree.name(id)) + point(0.0, 3.0),
            _ => Point::default(),
        }
    }

    /// Of what hangs under a folded node. No name hangs lower.
    pub fn stub_height(&self) -> f64 {
        self.label_font() + 9.0
    }

    /// How many nodes are folded away under this one.
    pub fn stub_label(&self, id: Id) -> String {
        format!("+{}", self.tree[id].size - 1)
    }

    /// The board in a node, with the last move picked out.
    pub fn board(&self, id: Id) -> Option<Board<'_>> {
        let picture = |id: Id| self.tree[id].labels.picture.as_ref();
        Board::of(picture(id)?, self.tree[id].parent.and_then(picture))
    }

    /// The size of the boards or the cards, with their margins, if the game has them. Larger boards get smaller cells.
    pub fn picture_size(&self) -> Option<Point> {
        const SMALLEST_CELL: f64 = 12.0;
        let size = match self.lettering.card {
            Some(card) => point(card.x, card.y * LEADING) * self.label_font(),
            None => {
                let cells = self.board(Tree::ROOT)?.size();
                cells * (self.inner_font * 3.0 / cells.y.max(cells.x)).round().max(SMALLEST_CELL)
            }
        };
        Some(point(size.x.ceil() + 2.0 * BOARD_MARGIN, size.y.ceil() + BOARD_MARGIN))
    }

    /// A board fills a card, whatever the shapes; its value then goes in a strip under it.
    pub fn form(&self, id: Id) -> Form {
        // Among several players, whose turn would come after the end means nothing.
        let is_nobodys = self.lettering.player_tag.is_some() && self.tree[id].ending.is_some();
        let form =
            Form::new(self.shapes, Kind::of(&self.tree[id]), if is_nobodys { Turn::Min } else { self.tree[id].turn });
        match Kind::of(&self.tree[id]) {
            _ if self.picture_size().is_none() => form,
            Kind::Inner => Form { outline: Outline::Card, ..form },
            Kind::Terminal => Form { outline: Outline::Square, ..form },
            Kind::CutOff => form,
        }
    }

    /// Of the strip under a board that holds the value.
    pub fn strip_height(&self) -> f64 {
        (self.font + 10.0).max(self.least_side - 4.0)
    }

    /// The height of an inner node, which no leaf exceeds.
    pub fn side(&self) -> f64 {
        let ems = match (self.shapes, self.is_squat) {
            (Shapes::Triangles, _) => 2.6,
            (_, false) => 2.2,
            (_, true) => 1.8,
        };
        let plain = (self.inner_font * ems).round().max(self.least_side);
        self.picture_size().map_or(plain, |picture| picture.y + self.strip_height())
    }

    /// The size of a node, or of a count of the children that are left out.
    pub fn size(&self, part: Part) -> Point {
        let leaf_height = (self.font * 1.8).round();
        let id = match part {
            Part::More(count) => {
                return point(Font::Sans.width(&format!("+{count}"), self.label_font()) + 10.0, leaf_height);
            }
            Part::Node(id) | Part::Stub(id) => id,
        };
        let text_width = self.content[id] * self.font_of(id);
        if let Some(picture) = self.picture_size() {
            let glyph = if self.shapes == Shapes::Circles { 0.0 } else { 2.0 * GLYPH };
            point(picture.x.max(text_width + glyph + 2.0 * BOARD_MARGIN).ceil(), self.side())
        } else if self.tree[id].ending.is_none() {
            point(self.form(id).width(self.side(), text_width).ceil(), self.side())
        } else {
            let padding = (self.font * 0.5 - 3.5) * if self.has_square_leaves { 1.5 } else { 1.0 };
            // Without sides, only space tells where one list of payoffs ends and the next begins.
            let is_open_list = self.lettering.player_tag.is_some() && self.form(id).outline == Outline::Underlined;
            let padding = if is_open_list { padding.max(self.font * 0.8) } else { padding };
            let width = (text_width.max(TWO_DIGITS * self.font) + padding).ceil();
            point(if self.has_square_leaves { width.max(leaf_height) } else { width }, leaf_height)
        }
    }

    /// How far a part reaches to the left and to the right of its middle, with the name that it keeps room for.
    pub fn reach(&self, part: Part) -> (f64, f64) {
        let size = self.size(part);
        // A leaf is lower than its row, so what hangs under it begins beside its neighbours.
        let half = size.x.max(self.hanging(part).x) / 2.0;
        let Some(id) = part.id().filter(|&id| !self.name_is_under(id)) else { return (half, half) };
        // A folded node has no free place under it.
        let needs_room = matches!(part, Part::Stub(_)) && self.names == Names::Auto;
        let Some(name) = self.fixed_name(id).or_else(|| needs_room.then(|| self.tree.name(id).to_owned())) else {
            return (half, half);
        };
        let [waist, _] = self.form(id).halves(Rect::around(Point::default(), size.x, size.y));
        // A name must stand clearly nearer to its own node than to the next.
        let named = half.max(waist.right() + NAME_GAP + self.name_size(&name).x + (self.font - 9.0));
        if self.name_is_left(id) { (named, half) } else { (half, named) }
    }
}
