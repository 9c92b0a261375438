//! The tidy ordered tree of Reingold and Tilford: subtrees are packed as closely as their outlines allow, and each
//! parent stands over the middle of its children. Outer children move further out where their branches need it.
//!
//! Nodes stand in rows, and branches run only in the strips between rows, so no branch can pass through a node.

/// How far something reaches to the left and to the right of a node's centre.
pub type Reach = (f64, f64);

/// The least room between a branch's label and its neighbour, be that a label or a branch.
const LABEL_GAP: f64 = 5.0;

/// What lies between two rows, by its distance from the upper one.
#[derive(Debug, Clone, Copy)]
pub struct Strip {
    /// Where what hangs under the nodes ends.
    pub hanging: f64,
    /// Where the labels of branches begin and end.
    pub label: [f64; 2],
    /// Where a branch arrives above its child. From there it drops straight down.
    pub knee: f64,
    /// Where the next row begins.
    pub fall: f64,
}

/// Parents come before their children.
pub struct Outline {
    pub children: Vec<usize>,
    /// The node, with what is written beside it.
    pub reach: Reach,
    /// The width of what hangs under it.
    pub hanging: f64,
    /// The width of the label on the branch that leads here.
    pub label: f64,
    /// The one under its row.
    pub strip: Strip,
}

/// The least distances in a tree.
#[derive(Debug, Clone, Copy)]
pub struct Spacing {
    pub siblings: f64,
    pub cousins: f64,
    /// From a branch to the knee of the next one inwards, so that the two can be told apart.
    pub branches: f64,
    /// The same for a node with few children, which may have room for more than the largest fan has.
    pub few_branches: f64,
}

impl Strip {
    /// With straight branches, and nothing else in it.
    pub fn bare(fall: f64) -> Self {
        Self { hanging: 0.0, label: [fall; 2], knee: fall, fall }
    }

    /// How much of its way sideways a branch has gone at this `depth`.
    pub fn share(&self, depth: f64) -> f64 {
        (depth / self.knee).min(1.0)
    }

    /// The depth of the labels' middle.
    pub fn label_middle(&self) -> f64 {
        self.label[0].midpoint(self.label[1])
    }

    /// What a branch covers at the height of the labels, if it leads to `offset` and has a label this wide.
    fn span(&self, offset: f64, label: f64) -> Reach {
        let [top, bottom] = self.label.map(|depth| offset * self.share(depth));
        let middle = offset * self.share(self.label_middle());
        ((label / 2.0 - middle).max(-top).max(-bottom), (label / 2.0 + middle).max(top).max(bottom))
    }

    /// How far apart two children must be for their `labels` to keep apart.
    fn between_labels(&self, labels: [f64; 2]) -> f64 {
        if labels == [0.0; 2] {
            return 0.0;
        }
        (labels[0].midpoint(labels[1]) + LABEL_GAP) / self.share(self.label_middle())
    }

    /// The least offset of a child whose neighbour on the left is at `inner`, if it is itself right of the parent.
    fn next_outwards(&self, inner: f64, labels: [f64; 2], clearance: f64) -> f64 {
        let [top, middle] = [self.label[0], self.label_middle()].map(|depth| self.share(depth));
        let mut least = inner + self.between_labels(labels);
        if labels[0] > 0.0 {
            least = least.max((inner * middle + labels[0] / 2.0 + LABEL_GAP) / top);
        }
        if labels[1] > 0.0 {
            least = least.max((self.span(inner, 0.0).1 + labels[1] / 2.0 + LABEL_GAP) / middle);
        }
        // The outer branch is at most `knee + offset` long, and the flatter it is the nearer it passes.
        least.max((inner + clearance) * self.knee / (self.knee - clearance))
    }
}

impl Outline {
    /// A node of this `width` that has no labels round it.
    pub fn bare(children: Vec<usize>, width: f64, fall: f64) -> Self {
        Self { children, reach: (width / 2.0, width / 2.0), hanging: 0.0, label: 0.0, strip: Strip::bare(fall) }
    }
}

impl Spacing {
    /// The same `gap` between any two nodes, whatever that does to the branches.
    pub fn even(gap: f64) -> Self {
        Self { siblings: gap, cousins: gap, branches: 0.0, few_branches: 0.0 }
    }

    /// Between the branches to this many `children`. In a low strip a large distance would need a huge width.
    fn clearance(&self, children: usize, strip: &Strip) -> f64 {
        const FEW: usize = 5;
        let of_few = if children <= FEW { self.few_branches.min(strip.knee / 4.0) } else { 0.0 };
        self.branches.min(strip.knee * 0.6).max(of_few)
    }
}

/// Each node's horizontal place, with the leftmost edge at 0, and the width of the whole.
pub fn place(nodes: &[Outline], spacing: Spacing) -> (Vec<f64>, f64) {
    // A contour has three rows per level: the nodes, what hangs under them, and the labels of their branches.
    let mut contours: Vec<Vec<Reach>> = vec![Vec::new(); nodes.len()];
    let mut from_parent = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let below: Vec<Vec<Reach>> = node.children.iter().map(|&child| std::mem::take(&mut contours[child])).collect();
        let labels: Vec<f64> = node.children.iter().map(|&child| nodes[child].label).collect();
        let mut contour = vec![node.reach, (node.hanging / 2.0, node.hanging / 2.0)];
        for (at, offset) in offsets(&below, &labels, &node.strip, spacing).into_iter().enumerate() {
            from_parent[node.children[at]] = offset;
            let beside_hanging = offset * node.strip.share(node.strip.hanging);
            widen(&mut contour, 1, &[(-beside_hanging, beside_hanging), node.strip.span(offset, labels[at])], 0.0);
            widen(&mut contour, 3, &below[at], offset);
        }
        contours[index] = contour;
    }
    let (left, right) = contours[0].iter().fold((0.0_f64, 0.0_f64), |most, row| (most.0.max(row.0), most.1.max(row.1)));
    let mut places = vec![left; nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        for &child in &node.children {
            places[child] = places[index] + from_parent[child];
        }
    }
    (places, left + right)
}

/// The mean of packing from the left and from the right, which centres small subtrees between large ones.
fn offsets(contours: &[Vec<Reach>], labels: &[f64], strip: &Strip, spacing: Spacing) -> Vec<f64> {
    let mirror = |offsets: Vec<f64>| offsets.into_iter().rev().map(|offset| -offset).collect::<Vec<_>>();
    let mirrored: Vec<Vec<Reach>> =
        contours.iter().rev().map(|rows| rows.iter().map(|&(left, right)| (right, left)).collect()).collect();
    let mirrored_labels: Vec<f64> = labels.iter().rev().copied().collect();
    let forwards = packed(contours, labels, strip, spacing);
    let backwards = mirror(packed(&mirrored, &mirrored_labels, strip, spacing));
    let balanced = forwards.into_iter().zip(backwards).map(|(forward, backward)| forward.midpoint(backward)).collect();
    let right_done = fanned_out(balanced, labels, strip, spacing);
    mirror(fanned_out(mirror(right_done), &mirrored_labels, strip, spacing))
}

/// Offsets from the middle, packing from the left.
fn packed(contours: &[Vec<Reach>], labels: &[f64], strip: &Strip, spacing: Spacing) -> Vec<f64> {
    let mut so_far: Vec<Reach> = Vec::new();
    let mut offsets: Vec<f64> = Vec::new();
    for (at, contour) in contours.iter().enumerate() {
        let for_labels = offsets.last().map_or(0.0, |last| last + strip.between_labels([labels[at - 1], labels[at]]));
        let gaps = [spacing.siblings; 3].into_iter().chain(std::iter::repeat(spacing.cousins));
        let rows = so_far.iter().zip(contour).zip(gaps);
        let offset = rows.map(|((before, row), gap)| before.1 + gap + row.0).fold(for_labels, f64::max);
        widen(&mut so_far, 0, contour, offset);
        offsets.push(offset);
    }
    let middle = offsets.last().map_or(0.0, |last| last / 2.0);
    offsets.into_iter().map(|offset| offset - middle).collect()
}

/// Moves the children right of the parent outwards, until each branch clears the one before it and that one's label.
fn fanned_out(mut offsets: Vec<f64>, labels: &[f64], strip: &Strip, spacing: Spacing) -> Vec<f64> {
    /// A child this near to the middle stays there.
    const MIDDLE: f64 = 0.01;
    let (mut shift, clearance) = (0.0, spacing.clearance(offsets.len(), strip));
    for at in 1..offsets.len() {
        if offsets[at] > MIDDLE {
            let least = strip.next_outwards(offsets[at - 1], [labels[at - 1], labels[at]], clearance);
            shift = f64::max(shift, least - offsets[at]);
            offsets[at] += shift;
        }
    }
    offsets
}

fn widen(contour: &mut Vec<Reach>, first_row: usize, rows: &[Reach], offset: f64) {
    for (at, &(left, right)) in rows.iter().enumerate() {
        let moved = (left - offset, right + offset);
        match contour.get_mut(first_row + at) {
            Some(row) => *row = (row.0.max(moved.0), row.1.max(moved.1)),
            None => contour.push(moved),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn nodes_keep_their_order_and_their_distance(shape in prop::collection::vec((0..4_usize, 5.0..40.0_f64), 1..60)) {
            let (mut nodes, mut depths) = (Vec::new(), vec![0]);
            while nodes.len() < depths.len() {
                let (count, half) = shape.get(nodes.len()).copied().unwrap_or((0, 10.0));
                let children: Vec<usize> = (depths.len()..depths.len() + count).collect();
                depths.extend(vec![depths[nodes.len()] + 1; count]);
                nodes.push(Outline::bare(children, 2.0 * half, 40.0));
            }
            let (x, width) = place(&nodes, Spacing::even(8.0));
            for (at, node) in nodes.iter().enumerate() {
                prop_assert!(x[at] - node.reach.0 > -1e-6 && x[at] + node.reach.1 < width + 1e-6);
                if let (Some(&first), Some(&last)) = (node.children.first(), node.children.last()) {
                    prop_assert!((x[at] - (x[first] + x[last]) / 2.0).abs() < 1e-6);
                }
                if depths.get(at + 1) == Some(&depths[at]) {
                    prop_assert!(x[at + 1] - x[at] > node.reach.1 + nodes[at + 1].reach.0 + 8.0 - 1e-6);
                }
            }
        }
    }
}
