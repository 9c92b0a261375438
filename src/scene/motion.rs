//! How a scene comes out of the one before it. When the motions end, the scene is as it was drawn.

use super::{Canvas, Curve, Group, Item, Key, Part, Point, Scene};

/// All motions of a step are over within this time.
pub const MOTION_SECONDS: f64 = 0.5;

/// One thing that moves.
#[derive(Debug, Clone, PartialEq)]
pub struct Motion {
    pub mover: Mover,
    pub effects: Vec<(Effect, Phase)>,
}

/// What moves. Pieces go by their places among a scene's [`pieces`](Scene::pieces).
#[derive(Debug, Clone, PartialEq)]
pub enum Mover {
    Piece(usize),
    /// A piece of the earlier scene, which lingers just above or below one of the later.
    Ghost {
        piece: usize,
        beside: usize,
        is_above: bool,
    },
    /// What neither scene has. It lies on top.
    Sprite(Canvas),
}

/// What happens to it.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Appear,
    Vanish,
    /// It appears, stays a while and vanishes.
    Pass,
    /// Through these offsets from its own place.
    Move(Vec<Point>),
    /// Its lines grow from their starts to this length, and then its arrowhead shows.
    Draw(f64),
    /// Its one path goes from the first shape to the second.
    Reshape([Curve; 2]),
}

/// When an effect begins and ends, as shares of [`MOTION_SECONDS`].
pub type Phase = [f64; 2];

impl Scene {
    /// The groups that stand directly in a part, each with that part, in painting order.
    pub fn pieces(&self) -> Vec<(Part, &Group)> {
        let mut pieces = Vec::new();
        list_pieces(&self.canvas, None, &mut pieces);
        pieces
    }
}

fn list_pieces<'a>(canvas: &'a Canvas, within: Option<Part>, pieces: &mut Vec<(Part, &'a Group)>) {
    for item in &canvas.items {
        let Item::Group(group) = item else { continue };
        if group.is_transparent() {
            list_pieces(&group.canvas, within, pieces);
            continue;
        }
        let own = if let Some(Key::Part(part)) = group.key { Some(part) } else { None };
        if let (Some(part), None) = (within, own) {
            pieces.push((part, group));
        }
        list_pieces(&group.canvas, own, pieces);
    }
}
