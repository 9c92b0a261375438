//! Motions as a page's script plays them, with the Web Animations API: see `templates/common/motion.js`.

use indexmap::IndexSet;
use serde::Serialize;
use serde_json::{Value, json};

use super::svg;
use super::webfont::WebFonts;
use crate::scene::{Effect, MOTION_SECONDS, Motion, Mover, Phase};

/// One motion: its kind, one or two numbers that say what moves, and the numbers of its effects.
pub type Cue = Vec<usize>;

const PIECE: usize = 0;
const SPRITE: usize = 1;
const GHOST_BELOW: usize = 2;
const GHOST_ABOVE: usize = 3;

/// What the cues of a page refer to. Most steps use the same few.
#[derive(Default, Serialize)]
pub struct Repertoire {
    /// Keyframes, and their delay and duration in milliseconds.
    effects: IndexSet<Value>,
    sprites: IndexSet<String>,
}

impl Repertoire {
    /// Adds what `motions` need, and returns their cues.
    pub fn cues(&mut self, motions: &[Motion], fonts: &WebFonts) -> Vec<Cue> {
        let cue = |Motion { mover, effects }: &Motion| {
            let mut cue = match *mover {
                Mover::Piece(piece) => vec![PIECE, piece],
                Mover::Ghost { piece, beside, is_above } => {
                    vec![if is_above { GHOST_ABOVE } else { GHOST_BELOW }, piece, beside]
                }
                Mover::Sprite(ref canvas) => {
                    let markup = svg::fragments(std::slice::from_ref(canvas), fonts).concat();
                    vec![SPRITE, self.sprites.insert_full(markup).0]
                }
            };
            cue.extend(effects.iter().map(|(effect, phase)| self.effects.insert_full(timed(effect, *phase)).0));
            cue
        };
        motions.iter().map(cue).collect()
    }
}

fn timed(effect: &Effect, [start, end]: Phase) -> Value {
    let milliseconds = |share: f64| (share * MOTION_SECONDS * 1000.0).round() as u32;
    json!([keyframes(effect), milliseconds(start), milliseconds(end) - milliseconds(start)])
}

/// With `opacity` or `transform`, each element would take a layer of its own.
fn keyframes(effect: &Effect) -> Value {
    match effect {
        Effect::Appear => json!({ "fillOpacity": [0, 1], "strokeOpacity": [0, 1] }),
        Effect::Vanish => json!({ "fillOpacity": [1, 0], "strokeOpacity": [1, 0] }),
        Effect::Pass => json!({ "fillOpacity": [0, 1, 1, 1, 0], "strokeOpacity": [0, 1, 1, 1, 0] }),
        Effect::Move(offsets) => {
            let offsets = offsets.iter().map(|by| format!("{}px {}px", by.x.round() as i64, by.y.round() as i64));
            json!({ "translate": Vec::from_iter(offsets) })
        }
        Effect::Draw(length) => {
            let length = *length as u32;
            json!({ "strokeDasharray": [length, length], "strokeDashoffset": [length, 0], "fillOpacity": [0, 0, 0, 1] })
        }
        Effect::Reshape(shapes) => {
            json!({ "d": shapes.each_ref().map(|shape| format!("path('{}')", svg::path_data(shape))) })
        }
    }
}
