//! A digraph too large for names, as a dot for each vertex. Linear in vertices and arcs.

use crate::graph::{Digraph, Id};
use crate::scene::{Point, Rect, point};

/// The least gap between two columns, and the most between two dots of one, in pitches.
const COLUMN_GAP: f64 = 0.6;
const MOST_STRETCH: f64 = 2.5;
/// Columns are given up when they make the dots this much smaller than they could be, unless they still have this pitch.
const LEAST_SHARE: f64 = 0.55;
const ROOMY_PITCH: f64 = 14.0;
/// Each pitch that is tried is this share of the one before.
const SHRINKING: f64 = 0.96;

/// Where the dots go.
pub struct Dots {
    /// By vertex.
    pub centres: Vec<Point>,
    /// No two dots are nearer.
    pub pitch: f64,
}

/// From left to right: the levels, terminals last. With cycles there are none, so it goes by the distance from the start.
pub fn columns(graph: &Digraph) -> Vec<Vec<Id>> {
    if graph.cycle().is_none() {
        return graph.layers().into_iter().rev().collect();
    }
    let (mut columns, mut is_seen) = (Vec::<Vec<Id>>::new(), vec![false; graph.len()]);
    for root in graph.start.into_iter().chain(graph.ids()) {
        let mut reached = vec![root];
        for distance in 0.. {
            reached.retain(|&x| !std::mem::replace(&mut is_seen[x], true));
            if reached.is_empty() {
                break;
            }
            columns.resize(columns.len().max(distance + 1), Vec::new());
            columns[distance].extend(&reached);
            reached = reached.iter().flat_map(|&x| graph.successors(x)).collect();
        }
    }
    columns
}

/// A tall column is folded into a block. Too many columns run on into one another, down and up in turn.
pub fn plan(columns: &[Vec<Id>], area: Rect, widest_pitch: f64) -> Dots {
    let in_order = [columns.concat()];
    let [apart, run_on] = [columns, &in_order].map(|columns| largest_pitch(columns, area, widest_pitch));
    let (columns, pitch) =
        if apart >= ROOMY_PITCH.min(run_on * LEAST_SHARE) { (columns, apart) } else { (&in_order[..], run_on) };

    let all_files: f64 = columns.iter().map(|column| files(column, area, pitch)).sum();
    let (file_width, gap) = match columns.len() {
        1 => (area.width / all_files, 0.0),
        count => (pitch, (area.width - all_files * pitch) / (count - 1) as f64),
    };
    let (mut centres, mut left) = (vec![Point::default(); in_order[0].len()], area.x);
    for column in columns {
        let rows = (column.len() as f64 / files(column, area, pitch)).ceil();
        let row_height = (area.height / rows).min(pitch * MOST_STRETCH);
        for (index, file) in column.chunks(rows as usize).enumerate() {
            let downwards = if index % 2 == 0 { row_height } else { -row_height };
            for (row, &x) in file.iter().enumerate() {
                centres[x] =
                    point(left + file_width / 2.0, area.centre().y + (row as f64 - (rows - 1.0) / 2.0) * downwards);
            }
            left += file_width;
        }
        left += gap;
    }
    Dots { centres, pitch }
}

/// How many upright files of dots `column` makes.
fn files(column: &[Id], area: Rect, pitch: f64) -> f64 {
    (column.len() as f64 / (area.height / pitch).floor().max(1.0)).ceil()
}

fn largest_pitch(columns: &[Vec<Id>], area: Rect, widest: f64) -> f64 {
    let width = |pitch: f64| {
        pitch * (columns.iter().map(|column| files(column, area, pitch) + COLUMN_GAP).sum::<f64>() - COLUMN_GAP)
    };
    let mut pitch = widest.min(area.height);
    while width(pitch) > area.width {
        pitch *= SHRINKING;
    }
    pitch
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::rect;

    #[test]
    fn all_dots_lie_inside_apart_and_in_the_order_of_their_columns() {
        let area = rect(30.0, 50.0, 900.0, 100.0);
        for sizes in [vec![1], vec![1, 9, 200, 40, 3], vec![1; 700], vec![900], vec![7; 60]] {
            let mut ids = 0..;
            let columns: Vec<Vec<Id>> = sizes.iter().map(|&size| ids.by_ref().take(size).collect()).collect();
            let Dots { centres, pitch } = plan(&columns, area, 20.0);
            assert!(pitch > 5.0, "{sizes:?}");
            for (x, &centre) in centres.iter().enumerate() {
                assert!(area.grown(0.01).holds(Rect::around(centre, pitch, pitch)), "{sizes:?}");
                let is_before = |other: &Point| other.x <= centre.x && (*other - centre).length() > pitch - 0.01;
                assert!(centres[..x].iter().all(is_before), "{sizes:?}");
            }
        }
    }
}
