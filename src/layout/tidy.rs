//! The tidy ordered tree of Reingold and Tilford: subtrees are packed as closely as their
//! outlines allow, and each parent is centred over its children.

/// How far something reaches to the left and to the right of a node's centre.
pub type Reach = (f64, f64);

/// How far down an arc its label sits.
pub const LABEL_SHARE: f64 = 0.6;

/// Parents come before their children.
pub struct Outline {
    pub children: Vec<usize>,
    /// The node, with what is written beside it.
    pub reach: Reach,
    /// The width of what hangs under a node without children.
    pub hanging: f64,
    /// The width of the label on the arc that leads here.
    pub arc_label: f64,
}

/// Each node's horizontal place, with the leftmost edge at 0, and the width of the whole.
pub fn place(nodes: &[Outline], gap: f64) -> (Vec<f64>, f64) {
    // A contour has two rows per level: the nodes, and the band under them that arcs cross.
    let mut contours: Vec<Vec<Reach>> = vec![Vec::new(); nodes.len()];
    let mut from_parent = vec![0.0; nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        let below: Vec<Vec<Reach>> = node.children.iter().map(|&child| std::mem::take(&mut contours[child])).collect();
        let labels: Vec<f64> = node.children.iter().map(|&child| nodes[child].arc_label).collect();
        let mut contour = vec![node.reach, (node.hanging / 2.0, node.hanging / 2.0)];
        for (at, offset) in balanced_offsets(&below, &labels, gap).into_iter().enumerate() {
            from_parent[node.children[at]] = offset;
            let band = (labels[at] / 2.0 + 4.0 - offset * LABEL_SHARE, labels[at] / 2.0 + 4.0 + offset * LABEL_SHARE);
            widen(&mut contour, 1, &[band], 0.0);
            widen(&mut contour, 2, &below[at], offset);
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
fn balanced_offsets(contours: &[Vec<Reach>], labels: &[f64], gap: f64) -> Vec<f64> {
    let mirrored: Vec<Vec<Reach>> =
        contours.iter().rev().map(|rows| rows.iter().map(|&(left, right)| (right, left)).collect()).collect();
    let mirrored_labels: Vec<f64> = labels.iter().rev().copied().collect();
    let (forwards, backwards) = (packed(contours, labels, gap), packed(&mirrored, &mirrored_labels, gap));
    forwards.iter().zip(backwards.iter().rev()).map(|(forward, backward)| (forward - backward) / 2.0).collect()
}

/// Offsets from the middle, packing from the left.
fn packed(contours: &[Vec<Reach>], labels: &[f64], gap: f64) -> Vec<f64> {
    let mut so_far: Vec<Reach> = Vec::new();
    let mut offsets: Vec<f64> = Vec::new();
    for (at, contour) in contours.iter().enumerate() {
        let for_label =
            offsets.last().map_or(0.0, |last| last + ((labels[at - 1] + labels[at]) / 2.0 + 11.0) / LABEL_SHARE);
        let offset = so_far.iter().zip(contour).map(|(before, row)| before.1 + gap + row.0).fold(for_label, f64::max);
        widen(&mut so_far, 0, contour, offset);
        offsets.push(offset);
    }
    let middle = offsets.last().map_or(0.0, |last| last / 2.0);
    offsets.into_iter().map(|offset| offset - middle).collect()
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
                nodes.push(Outline { children, reach: (half, half), hanging: 0.0, arc_label: 0.0 });
            }
            let (x, width) = place(&nodes, 8.0);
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
