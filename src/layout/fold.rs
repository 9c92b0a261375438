//! Which part of a large tree a slide shows: the line down to the present node, with the subtrees
//! beside it folded into stubs, and as much more as fits.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::graph::{Id, Tree};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// A leaf, or a node with its children.
    Node(Id),
    /// A node whose subtree is folded.
    Stub(Id),
    /// This many siblings, left out.
    More(usize),
}

impl Part {
    pub fn id(self) -> Option<Id> {
        match self {
            Self::Node(id) | Self::Stub(id) => Some(id),
            Self::More(_) => None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Entry {
    pub part: Part,
    /// Indices into the same list of entries.
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub level: usize,
}

#[derive(Debug, Clone)]
pub struct Folding {
    top: Id,
    /// The nodes whose children are shown, and which of them.
    open: BTreeMap<Id, Range<Id>>,
}

impl Folding {
    pub fn whole(tree: &Tree) -> Self {
        Self { top: Tree::ROOT, open: tree.ids().map(|id| (id, tree[id].children.clone())).collect() }
    }

    /// The line down to `anchor` and its children, `child` among them, as far as `fits` allows.
    pub fn down_to(
        tree: &Tree,
        anchor: Id,
        child: Option<Id>,
        most_levels: usize,
        fits: impl Fn(&Self) -> bool,
    ) -> Self {
        let path = tree.path_to(anchor);
        let path = &path[(path.len() + 1).saturating_sub(most_levels.max(2))..];
        let along = |path: &[Id], beside_path: usize, under_anchor: usize| {
            let next = path[1..].iter().map(|&next| (next, beside_path)).chain([(child.unwrap_or(0), under_anchor)]);
            let open =
                path.iter().zip(next).map(|(&id, (next, most))| (id, window(tree[id].children.clone(), next, most)));
            Self { top: path[0], open: open.collect() }
        };
        // The anchor's own children matter most, then the line down to it, then what lies beside that.
        let shortened = (0..path.len()).map(|dropped| &path[dropped..]);
        let mut attempts = [40, 20, 14, 10, 8, 6, 4, 2, 1].into_iter().flat_map(|under_anchor| {
            shortened.clone().flat_map(move |path| [12, 5, 3, 1].map(|beside_path| (path, beside_path, under_anchor)))
        });
        let first_fit = attempts.find_map(|(path, beside, under)| Some(along(path, beside, under)).filter(&fits));
        first_fit.unwrap_or_else(|| along(&[anchor], 1, 1))
    }

    /// Opens as much more as `fits` allows, nearest to `anchor` first.
    pub fn open_round(&mut self, tree: &Tree, anchor: Id, fits: impl Fn(&Self) -> bool) {
        for &root in tree.path_to(anchor)[tree[self.top].ply..].iter().rev() {
            self.unfold(tree, root, &fits);
        }
    }

    /// Opens what fits under `root`, a level at a time.
    fn unfold(&mut self, tree: &Tree, root: Id, fits: impl Fn(&Self) -> bool) {
        const MOST_PER_LEVEL: usize = 40;
        let mut level = vec![root];
        while !level.is_empty() {
            let mut next = Vec::new();
            for id in level {
                let mut wider = self.clone();
                wider.open.insert(id, tree[id].children.clone());
                if next.len() + tree[id].children.len() <= MOST_PER_LEVEL && (wider.open == self.open || fits(&wider)) {
                    *self = wider;
                    next.extend(tree[id].children.clone().filter(|&child| tree[child].size > 1));
                } else {
                    break;
                }
            }
            level = next;
        }
    }

    /// The parts shown, breadth first.
    pub fn entries(&self, tree: &Tree) -> Vec<Entry> {
        let part =
            |id: Id| if tree[id].size == 1 || self.open.contains_key(&id) { Part::Node(id) } else { Part::Stub(id) };
        let mut entries = vec![Entry { part: part(self.top), parent: None, children: Vec::new(), level: 0 }];
        let mut at = 0;
        while let Some(entry) = entries.get(at) {
            if let Some((id, shown)) = entry.part.id().and_then(|id| self.open.get_key_value(&id)) {
                let all = &tree[*id].children;
                let more = |count: usize| (count > 0).then_some(Part::More(count));
                let parts = more(shown.start - all.start)
                    .into_iter()
                    .chain(shown.clone().map(part))
                    .chain(more(all.end - shown.end));
                let (first, level) = (entries.len(), entry.level + 1);
                entries.extend(parts.map(|part| Entry { part, parent: Some(at), children: Vec::new(), level }));
                entries[at].children = (first..entries.len()).collect();
            }
            at += 1;
        }
        entries
    }
}

/// At most `most` of `all`, round `wanted`.
fn window(all: Range<Id>, wanted: Id, most: usize) -> Range<Id> {
    if all.len() <= most {
        return all;
    }
    let start = wanted.saturating_sub(most / 2).clamp(all.start, all.end - most);
    start..start + most
}
