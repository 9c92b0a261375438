//! Where the parts of a tree go, at a given size of text.

use super::node::{Form, Kind, Outline as Shape};
use crate::compose::board::Board;
use crate::game::search_options::Shapes;
use crate::graph::{Id, Tree, Turn};
use crate::layout::fold::{Entry, Folding, Part};
use crate::layout::tidy::{self, Outline};
use crate::scene::{Point, Rect, point};
use crate::text::font::Font;
use crate::text::wrap::MIN_SIZE;

/// The height of what hangs under a folded subtree.
pub const STUB_HEIGHT: f64 = 25.0;

/// The size of the player's shape in the strip under a board.
pub const GLYPH: f64 = 11.0;

/// The most room between one level and the next.
const LONGEST_BRANCH: f64 = 104.0;
/// The gaps between neighbours that are tried, in ems.
const GAPS: [f64; 8] = [3.0, 2.2, 1.6, 1.2, 0.9, 0.7, 0.5, 0.3];
/// The height of a leaf beside that of an inner node.
const LEAF_SHARE: f64 = 0.93;

/// The sizes of one tree's parts.
#[derive(Clone, Copy)]
pub struct Metrics<'a> {
    pub tree: &'a Tree,
    /// The width, in ems, of the widest text that each node will ever hold.
    pub content: &'a [f64],
    pub font: f64,
    pub shapes: Shapes,
    /// What stands before a player's number, where nodes say who moves.
    pub player_tag: Option<&'a str>,
    /// The least height of an inner node, which on paper is written in.
    pub least_side: f64,
}

/// A node, a folded subtree or a count of hidden children, with its place.
pub struct Placed {
    pub entry: Entry,
    pub frame: Rect,
}

impl Metrics<'_> {
    /// The size of names and of labels on arcs.
    pub fn label_font(&self) -> f64 {
        (self.font * 0.8).round().max(MIN_SIZE)
    }

    /// What stands beside a node: its name, and perhaps who moves there.
    pub fn name(&self, id: Id) -> String {
        let node = &self.tree[id];
        match self.player_tag {
            Some(tag) if node.ending.is_none() && node.turn != Turn::Chance => {
                format!("{} ({tag}{})", node.name, node.player + 1)
            }
            _ => node.name.clone(),
        }
    }

    /// The move's label, its probability, or both.
    pub fn arc_label(&self, id: Id) -> Option<String> {
        let probability = self.tree[id].probability.map(|probability| self.tree.show(probability));
        [self.tree[id].labels.move_label.clone(), probability]
            .into_iter()
            .flatten()
            .reduce(|label, probability| format!("{label} ({probability})"))
    }

    /// The board in a node, with the last move picked out.
    pub fn board(&self, id: Id) -> Option<Board<'_>> {
        let picture = |id: Id| self.tree[id].labels.picture.as_ref();
        Board::of(picture(id)?, self.tree[id].parent.and_then(picture))
    }

    /// A board fills a card, whatever the shapes; its value then goes in a strip under it.
    pub fn form(&self, id: Id) -> Form {
        // Among several players, whose turn would come after the end means nothing.
        let is_nobodys = self.player_tag.is_some() && self.tree[id].ending.is_some();
        let form =
            Form::new(self.shapes, Kind::of(&self.tree[id]), if is_nobodys { Turn::Min } else { self.tree[id].turn });
        match Kind::of(&self.tree[id]) {
            _ if self.board(id).is_none() => form,
            Kind::Inner => Form { outline: Shape::Card, ..form },
            Kind::Terminal => Form { outline: Shape::Square, ..form },
            Kind::CutOff => form,
        }
    }

    /// Of the strip under a board that holds the value.
    pub fn strip_height(&self) -> f64 {
        (self.label_font() + 11.0).max(self.least_side - 4.0)
    }

    /// The size of the boards, with their margins, if the game has them. Larger boards get smaller cells.
    fn board_size(&self) -> Option<Point> {
        let cells = self.board(Tree::ROOT)?.size();
        Some(cells * (self.font * 3.0 / cells.y.max(cells.x)).round().max(12.0) + point(10.0, 5.0))
    }

    /// A name goes on the side away from the arc that comes in.
    pub fn name_is_left(&self, id: Id) -> bool {
        self.tree[id].parent.is_none_or(|parent| {
            let siblings = &self.tree[parent].children;
            2 * (id - siblings.start) < siblings.len()
        })
    }

    /// Of what hangs under a folded node.
    pub fn stub_width(&self, id: Id) -> f64 {
        Font::Sans.width(&self.stub_label(id), MIN_SIZE) + 14.0
    }

    /// How many nodes are folded away under this one.
    pub fn stub_label(&self, id: Id) -> String {
        format!("+{}", self.tree[id].size - 1)
    }

    /// The height of a circle that holds a value.
    fn usual_side(&self) -> f64 {
        self.font * 2.6 - 10.0
    }

    /// The height of an inner node.
    fn side(&self) -> f64 {
        let plain = self.usual_side() + if self.shapes == Shapes::Triangles { 4.0 } else { 0.0 };
        self.board_size().map_or(plain.round().max(self.least_side), |board| board.y + self.strip_height())
    }

    fn size(&self, part: Part) -> Point {
        let id = match part {
            Part::More(count) => return point(Font::Sans.width(&format!("+{count}"), MIN_SIZE) + 10.0, self.side()),
            Part::Node(id) | Part::Stub(id) => id,
        };
        let text_width = self.content[id] * self.label_font();
        if let Some(board) = self.board_size() {
            let glyph = if self.shapes == Shapes::Circles { 0.0 } else { 2.0 * GLYPH };
            return point(board.x.max(text_width + glyph + 10.0), self.side());
        }
        let height = if self.tree[id].size == 1 { (self.usual_side() * LEAF_SHARE).round() } else { self.side() };
        point(self.form(id).width(height, text_width).round(), height)
    }

    fn outline(&self, entry: &Entry) -> Outline {
        let half = self.size(entry.part).x / 2.0;
        let mut outline =
            Outline { children: entry.children.clone(), reach: (half, half), hanging: 0.0, arc_label: 0.0 };
        let Some(id) = entry.part.id() else { return outline };
        let name_width = Font::Bold.width(&self.name(id), self.label_font());
        outline.arc_label = self.arc_label(id).map_or(0.0, |label| Font::Sans.width(&label, self.label_font()) + 4.0);
        // A name must stand clearly nearer to its own node than to the next.
        let name_room = (3.0 * self.font - 33.0).min(18.0);
        match entry.part {
            _ if self.tree[id].size == 1 => outline.hanging = name_width,
            _ if self.name_is_left(id) => outline.reach.0 += name_width + name_room,
            _ => outline.reach.1 += name_width + name_room,
        }
        if entry.part == Part::Stub(id) {
            outline.hanging = self.stub_width(id);
        }
        outline
    }

    fn least_pitch(&self) -> f64 {
        let has_labels =
            self.tree.nodes().iter().any(|node| node.labels.move_label.is_some() || node.probability.is_some());
        self.side() + (self.label_font() * if has_labels { 2.6 } else { 1.9 }).max(STUB_HEIGHT + 4.0)
    }

    /// Room above the first level and under the last.
    fn margins(&self) -> (f64, f64) {
        (7.0, STUB_HEIGHT.max(self.label_font() + 7.0))
    }

    /// Of an area in which a tree of this height has room to be marked by hand.
    pub fn height_for(&self, height: usize) -> f64 {
        let (top, bottom) = self.margins();
        top + bottom + self.side() + height as f64 * (self.least_pitch() + if height < 4 { 14.0 } else { 4.0 })
    }

    /// How many levels fit in `area`.
    pub fn most_levels(&self, area: Rect) -> usize {
        let (top, bottom) = self.margins();
        ((area.height - top - bottom - self.side()) / self.least_pitch()).max(0.0) as usize + 1
    }

    /// `None` if it does not fit, unless it `must`.
    pub fn place(&self, folding: &Folding, area: Rect, must: bool) -> Option<Vec<Placed>> {
        let entries = folding.entries(self.tree);
        let levels = entries.last().map_or(1, |entry| entry.level + 1);
        let outlines: Vec<Outline> = entries.iter().map(|entry| self.outline(entry)).collect();
        let least_gap = (self.font - 12.0).max(2.5);
        let room = area.width - 8.0;
        if !must && (levels > self.most_levels(area) || tidy::place(&outlines, least_gap).1 > room) {
            return None;
        }
        // Spare width goes into the gaps, up to a point.
        let gaps = GAPS.map(|share| least_gap.max(share * self.font));
        let roomy = gaps.into_iter().map(|gap| tidy::place(&outlines, gap)).find(|(_, width)| *width <= room);
        let (places, width) = roomy.unwrap_or_else(|| tidy::place(&outlines, least_gap));

        let (top, bottom) = self.margins();
        let span = area.height - top - bottom - self.side();
        // A folded tree keeps its levels where they are as it opens and closes.
        let rows = if entries.len() == self.tree.len() {
            levels
        } else {
            self.most_levels(area).min(self.tree.height() + 1).max(levels)
        };
        let pitch = (span / (rows.max(2) - 1) as f64).min(self.side() + LONGEST_BRANCH).floor();
        let first_y = area.y + top + self.side() / 2.0 + (span - pitch * (rows - 1) as f64) / 2.0;
        let left = area.centre().x - width / 2.0;
        let placed = entries.into_iter().zip(places).map(|(entry, x)| {
            let size = self.size(entry.part);
            Placed {
                frame: Rect::around(
                    point((left + x).round(), (first_y + entry.level as f64 * pitch).round()),
                    size.x,
                    size.y,
                ),
                entry,
            }
        });
        Some(placed.collect())
    }
}
