//! Where the parts of a tree stand in an area.

use super::metrics::{Branches, Metrics, ROW_INDENT};
use crate::graph::Id;
use crate::layout::fold::{Entry, Folding};
use crate::layout::tidy::{self, Outline, Spacing, Strip};
use crate::scene::{Point, Rect, point, rect};
use crate::text::font::Font;

/// How far a row's band reaches above and below its nodes.
pub const BAND_MARGIN: f64 = 6.0;
/// The height that the mark of a cut takes.
pub const CUT_HEIGHT: f64 = 18.0;

const SHORTEST_FALL: f64 = 30.0;
const SQUAT_FALL: f64 = 18.0;
const LONGEST_FALL: f64 = 150.0;
/// The least room between a label and what is above or below it.
const LABEL_MARGIN: f64 = 5.0;
/// How far down a straight branch its label stands, if it has the choice.
const LABEL_SHARE: f64 = 0.55;
/// For the outlines of the outermost nodes.
const SIDE_MARGIN: f64 = 3.0;

/// A node, a folded subtree or a count of hidden children, with its place.
pub struct Placed {
    pub entry: Entry,
    pub frame: Rect,
}

/// One level of the drawing.
pub struct Row {
    pub ply: usize,
    /// Across the area, and as high as its highest node. The nodes' tops are its top.
    pub frame: Rect,
    /// What lies under it.
    pub strip: Strip,
}

/// The parts that are shown, breadth first, and their rows.
#[derive(Default)]
pub struct Plan {
    pub placed: Vec<Placed>,
    pub rows: Vec<Row>,
}

/// The heights that a row needs: its own, and those of what hangs under it and of the labels under that.
#[derive(Clone, Copy, Default)]
struct Heights {
    row: f64,
    hanging: f64,
    label: f64,
}

impl Heights {
    fn least_fall(self, metrics: &Metrics) -> f64 {
        match metrics.branches {
            _ if metrics.is_squat => SQUAT_FALL.max(self.label + 2.0 * LABEL_MARGIN),
            _ if self.label == 0.0 => SHORTEST_FALL.max(self.hanging + LABEL_MARGIN),
            Branches::Straight => self.hanging.max(LABEL_MARGIN) + self.label + 2.0 * LABEL_MARGIN,
            _ => SHORTEST_FALL.max(self.hanging) + self.label + 2.0 * LABEL_MARGIN,
        }
    }

    /// The strip under the row, when that is `spare` higher than it must be.
    fn strip(self, metrics: &Metrics, spare: f64) -> Strip {
        let fall = self.least_fall(metrics) + spare;
        let bare = Strip { hanging: self.hanging, ..Strip::bare(fall) };
        if self.label == 0.0 {
            return bare;
        }
        let lowest = fall - LABEL_MARGIN - self.label;
        if metrics.branches == Branches::Straight {
            let above_cut = (fall * LABEL_SHARE - self.label / 2.0).min(lowest - CUT_HEIGHT);
            let top = above_cut.max(self.hanging).max(fall * 0.3).min(lowest);
            return Strip { label: [top, top + self.label], ..bare };
        }
        let top = lowest - (spare / 2.0).min(CUT_HEIGHT);
        Strip { label: [top, top + self.label], knee: top - LABEL_MARGIN, ..bare }
    }
}

impl Plan {
    /// The line of the branch that leads to `child`, and the row that it leaves.
    pub fn branch(&self, child: &Placed) -> Option<(Vec<Point>, &Row)> {
        let parent = &self.placed[child.entry.parent?];
        let (row, end) = (&self.rows[parent.entry.level], point(child.frame.centre().x, child.frame.y));
        let knee = (row.strip.knee < row.strip.fall).then(|| point(end.x, row.frame.bottom() + row.strip.knee));
        let start = point(parent.frame.centre().x, parent.frame.bottom());
        Some(([start].into_iter().chain(knee).chain([end]).collect(), row))
    }

    /// The point of that branch at this `depth` under the row.
    pub fn on_branch(&self, child: &Placed, depth: f64) -> Option<Point> {
        let parent = &self.placed[child.entry.parent?];
        let row = &self.rows[parent.entry.level];
        let across = parent.frame.centre().towards(child.frame.centre(), row.strip.share(depth));
        Some(point(across.x, row.frame.bottom() + depth))
    }

    /// The place of a node, if it is shown.
    pub fn find(&self, id: Id) -> Option<&Placed> {
        self.placed.iter().find(|placed| placed.entry.part.id() == Some(id))
    }
}

impl Metrics<'_> {
    /// The whole tree in `area`, if it fits.
    pub fn plan_whole(&self, entries: &[Entry], area: Rect) -> Option<Plan> {
        let (plan, fits) = self.plan(entries, &self.heights(entries), area);
        fits.then_some(plan)
    }

    /// A folded tree, and whether it fits. Its rows are all alike, so that they stay put as it opens and closes.
    pub fn plan_folded(&self, folding: &Folding, label_height: f64, area: Rect) -> (Plan, bool) {
        let (entries, most_levels) = (folding.entries(self.tree), self.most_levels(label_height, area));
        let levels = entries.last().map_or(1, |entry| entry.level + 1);
        let rows = most_levels.min(self.tree.height() + 1).max(levels);
        self.plan(&entries, &vec![self.folded_heights(label_height); rows], area)
    }

    /// How many levels of a folded tree fit in `area`.
    pub fn most_levels(&self, label_height: f64, area: Rect) -> usize {
        let heights = self.folded_heights(label_height);
        let spare = area.height - self.least_height(&[heights]);
        (spare / (heights.row + heights.least_fall(self))) as usize + 1
    }

    /// The height of the whole tree, when each branch falls `spare` more than it must.
    pub fn height_with(&self, entries: &[Entry], spare: f64) -> f64 {
        self.least_height(&self.heights(entries)) + spare * self.tree.height() as f64
    }

    /// The width that a row's label takes from it.
    pub fn gutter(&self, ply: usize) -> f64 {
        let margins = 1.5 * ROW_INDENT + self.slack.min(1.0) * self.font;
        self.row_label(ply).map_or(0.0, |label| Font::Bold.width(label, self.label_font()) + margins)
    }

    fn folded_heights(&self, label: f64) -> Heights {
        Heights { row: self.side(), hanging: self.stub_height(), label }
    }

    fn heights(&self, entries: &[Entry]) -> Vec<Heights> {
        let mut levels = vec![Heights::default(); self.tree.height() + 1];
        for entry in entries {
            levels[entry.level].row = levels[entry.level].row.max(self.size(entry.part).y);
        }
        for entry in entries {
            let level = &mut levels[entry.level];
            level.hanging = level.hanging.max(self.size(entry.part).y + self.hanging(entry.part).y - level.row);
            if let (Some(id), Some(above)) = (entry.part.id(), entry.level.checked_sub(1)) {
                levels[above].label = levels[above].label.max(self.move_size(id).y);
            }
        }
        levels
    }

    fn least_height(&self, levels: &[Heights]) -> f64 {
        let Some((last, upper)) = levels.split_last() else { return 0.0 };
        let upper: f64 = upper.iter().map(|level| level.row + level.least_fall(self)).sum();
        BAND_MARGIN + upper + last.row + last.hanging.max(BAND_MARGIN)
    }

    /// Shares the spare height among the strips, up to a point.
    fn rows(&self, levels: &[Heights], first_ply: usize, area: Rect) -> Vec<Row> {
        let (strips, spare) = (levels.len().max(2) - 1, (area.height - self.least_height(levels)).max(0.0));
        let each = (spare / strips as f64).min(LONGEST_FALL - SHORTEST_FALL).floor();
        let mut top = (area.y + BAND_MARGIN + (spare - each * (levels.len() - 1) as f64) / 2.0).floor();
        let row = |(level, ply): (&Heights, usize)| {
            let row = Row { ply, frame: rect(area.x, top, area.width, level.row), strip: level.strip(self, each) };
            top += level.row + row.strip.fall;
            row
        };
        levels.iter().zip(first_ply..=self.tree.height()).map(row).collect()
    }

    fn plan(&self, entries: &[Entry], levels: &[Heights], area: Rect) -> (Plan, bool) {
        let rows = self.rows(levels, entries[0].part.id().map_or(0, |top| self.tree[top].ply), area);
        let (gap, slack) = ((self.font / 5.0).max(3.0), self.slack * self.font);
        let label_room = |id: Id| match self.move_size(id).x {
            0.0 => 0.0,
            // A low branch must be long, to show on both sides of its label.
            width if self.is_squat => 1.7 * width + slack * LABEL_SHARE,
            // Long labels need more than a space between them, or they read as one.
            width => width + slack * LABEL_SHARE + (width - 2.0 * self.label_font()).clamp(0.0, self.label_font()),
        };
        let outline = |entry: &Entry| Outline {
            children: entry.children.clone(),
            reach: self.reach(entry.part),
            hanging: self.hanging(entry.part).x,
            label: entry.parent.and(entry.part.id()).map_or(0.0, label_room),
            strip: rows[entry.level].strip,
        };
        let outlines: Vec<Outline> = entries.iter().map(outline).collect();
        let spacing = Spacing {
            siblings: gap + slack,
            cousins: gap + 2.0 * slack,
            branches: self.clearance,
            few_branches: self.clearance_of_few,
        };
        let (places, width) = tidy::place(&outlines, spacing);

        // The tree is centred, unless that would put a node on the label of its row.
        let gutters: Vec<f64> = rows.iter().map(|row| self.gutter(row.ply)).collect();
        let least_left = (0..entries.len()).map(|at| gutters[entries[at].level] - (places[at] - outlines[at].reach.0));
        let left = least_left.fold(((area.width - width) / 2.0).max(SIDE_MARGIN), f64::max);
        let fits = left + width + SIDE_MARGIN <= area.width && self.least_height(levels) <= area.height;
        let placed = entries.iter().zip(places).map(|(entry, x)| {
            let size = self.size(entry.part);
            let frame = rect(area.x + left + x - size.x / 2.0, rows[entry.level].frame.y, size.x, size.y);
            Placed { entry: entry.clone(), frame }
        });
        (Plan { placed: placed.collect(), rows }, fits)
    }
}
