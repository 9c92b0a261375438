//! A run as one SVG that plays by itself. It has no script, so it also plays in an `<img>`.
//!
//! Each thing is written once for as long as it stays the same, and SMIL shows it for that time. A program that does not
//! animate shows the last step.

use std::collections::{HashMap, VecDeque};

use svg::Node;
use svg::node::element::Element;

use super::svg::{Markup, document_from, fragments, path_data};
use super::webfont::WebFonts;
use super::{factor, number};
use crate::scene::{Canvas, Effect, Item, Key, MOTION_SECONDS, Motion, Mover, Phase, Scene};

/// The last step stays for this many times as long as the others, before the run begins again.
const LAST_STEP_STAYS: usize = 3;
const WITHOUT_MOTION: &str = "<style>@media (prefers-reduced-motion:reduce){.passing{display:none!important}\
    .moving{transform:none!important;opacity:1!important;fill-opacity:1!important;stroke-dasharray:none!important}}</style>";

/// One thing, and the steps in which it shows.
struct Actor {
    markup: String,
    first: usize,
    /// `None` for a ghost or a sprite, which is gone once the motions of its step are over.
    last: Option<usize>,
    effects: Vec<(Effect, Phase)>,
    /// The actor that is painted just after it.
    next: Option<usize>,
}

/// All actors so far, linked in an order that paints every step rightly. The first is the background.
struct Troupe {
    actors: Vec<Actor>,
    /// Those of the latest step, in order, and those among them that are its pieces.
    on_stage: Vec<usize>,
    pieces: Vec<usize>,
}

/// Each step is a scene, with the motions by which it comes. It stays for this many `seconds`.
pub fn document(steps: &[(&Scene, Vec<Motion>)], seconds: f64, fonts: &WebFonts) -> String {
    let (last, _) = steps[steps.len() - 1];
    let mut background = Canvas::default();
    background.rounded(last.view, 0.0, last.background);
    let markup = fragments(&[background], fonts).concat();
    let background = Actor { markup, first: 0, last: Some(steps.len() - 1), effects: Vec::new(), next: None };
    let mut troupe = Troupe { actors: vec![background], on_stage: Vec::new(), pieces: Vec::new() };
    for (step, (scene, motions)) in steps.iter().enumerate() {
        troupe.play(step, scene, motions, fonts);
    }

    let total = time((steps.len() - 1 + LAST_STEP_STAYS) as f64 * seconds);
    let clock =
        format!("<g><set id=\"run\" attributeName=\"opacity\" to=\"1\" begin=\"0s;run.end\" dur=\"{total}\"/></g>");
    let order = std::iter::successors(Some(0), |&id| troupe.actors[id].next);
    let actors = order.map(|id| troupe.actors[id].written(id, steps.len() - 1, seconds));
    let markup: Vec<Markup> = [WITHOUT_MOTION.into(), clock].into_iter().chain(actors).map(Markup::Element).collect();
    document_from(last, fonts, &Vec::from_iter(&markup))
}

/// The items of `canvas` with its parts opened, each with whether it is one of the scene's pieces.
fn list_items(canvas: &Canvas, is_part: bool, items: &mut Vec<(Canvas, bool)>) {
    for item in &canvas.items {
        match item {
            Item::Group(group) if matches!(group.key, Some(Key::Part(_))) => list_items(&group.canvas, true, items),
            _ => items.push((Canvas { items: vec![item.clone()] }, is_part && matches!(item, Item::Group(_)))),
        }
    }
}

impl Troupe {
    fn play(&mut self, step: usize, scene: &Scene, motions: &[Motion], fonts: &WebFonts) {
        let mut items = Vec::new();
        list_items(&scene.canvas, false, &mut items);
        let (canvases, are_pieces): (Vec<Canvas>, Vec<bool>) = items.into_iter().unzip();
        let mut waiting: HashMap<String, VecDeque<usize>> = HashMap::new();
        for (place, &id) in self.on_stage.iter().enumerate() {
            waiting.entry(self.actors[id].markup.clone()).or_default().push_back(place);
        }
        let (earlier, earlier_pieces) = (std::mem::take(&mut self.on_stage), std::mem::take(&mut self.pieces));
        let mut passed = 0;
        for (markup, is_piece) in fragments(&canvases, fonts).into_iter().zip(are_pieces) {
            let motion = motions.iter().find(|motion| is_piece && motion.mover == Mover::Piece(self.pieces.len()));
            // One that would have to change places with another is written anew.
            let places = waiting.get_mut(&markup).filter(|_| motion.is_none());
            let id = match places.and_then(|places| std::iter::from_fn(|| places.pop_front()).find(|&at| at >= passed))
            {
                Some(place) => {
                    passed = place + 1;
                    earlier[place]
                }
                None => self.add_after(self.on_stage.last().copied().unwrap_or(0), markup, step, motion),
            };
            self.actors[id].last = Some(step);
            self.on_stage.push(id);
            self.pieces.extend(is_piece.then_some(id));
        }
        for motion in motions {
            let (after, markup) = match motion.mover {
                Mover::Piece(_) => continue,
                Mover::Ghost { piece, beside, is_above } => {
                    let place = self.on_stage.iter().position(|&id| id == self.pieces[beside]).unwrap_or_default();
                    let under = place.checked_sub(usize::from(!is_above)).map_or(0, |place| self.on_stage[place]);
                    (under, self.actors[earlier_pieces[piece]].markup.clone())
                }
                Mover::Sprite(ref canvas) => (
                    self.on_stage.last().copied().unwrap_or(0),
                    fragments(std::slice::from_ref(canvas), fonts).concat(),
                ),
            };
            self.add_after(after, markup, step, Some(motion));
        }
    }

    fn add_after(&mut self, under: usize, markup: String, step: usize, motion: Option<&Motion>) -> usize {
        let id = self.actors.len();
        let effects = motion.map(|motion| motion.effects.clone()).unwrap_or_default();
        let next = self.actors[under].next.replace(id);
        self.actors.push(Actor { markup, first: step, last: None, effects, next });
        id
    }
}

impl Actor {
    fn written(&self, id: usize, last_step: usize, seconds: f64) -> String {
        let (start, motion) = (self.first as f64 * seconds, MOTION_SECONDS.min(seconds));
        let (mut group, mut markup) = (Element::new("g"), self.markup.clone());
        match self.last {
            Some(last) if last == last_step && self.first == 0 => return markup,
            Some(last) if last == last_step => group.append(set_display("none", 0.0, start)),
            _ => {
                group.assign("display", "none");
                let stay = self.last.map_or(motion, |last| (last + 1 - self.first) as f64 * seconds);
                group.append(set_display("inline", start, stay));
            }
        }
        if !self.effects.is_empty() {
            group.assign("class", if self.last.is_some() { "moving" } else { "passing" });
        }
        for (effect, phase) in &self.effects {
            for (attribute, values) in tracks(effect) {
                let mut animation = animation(attribute, &values, *phase);
                if attribute == "d" {
                    markup = markup.replacen("<path ", &format!("<path id=\"p{id}\" "), 1);
                    animation.assign("href", format!("#p{id}"));
                }
                group.append(timed(animation, start, motion));
            }
        }
        group.append(svg::node::Blob::new(markup));
        group.to_string().replace('\n', "")
    }
}

fn time(seconds: f64) -> String {
    format!("{}s", factor(seconds))
}

fn timed(mut element: Element, start: f64, duration: f64) -> Element {
    element.assign("begin", format!("run.begin+{}", time(start)));
    element.assign("dur", time(duration));
    element
}

fn set_display(value: &str, start: f64, duration: f64) -> Element {
    let mut set = Element::new("set");
    set.assign("attributeName", "display");
    set.assign("to", value);
    timed(set, start, duration)
}

/// The attributes that `effect` changes, each with its values.
fn tracks(effect: &Effect) -> Vec<(&'static str, Vec<String>)> {
    let numbers = |values: &[f64]| values.iter().copied().map(number).collect();
    match *effect {
        Effect::Appear => vec![("opacity", numbers(&[0.0, 1.0]))],
        Effect::Vanish => vec![("opacity", numbers(&[1.0, 0.0]))],
        Effect::Pass => vec![("opacity", numbers(&[0.0, 1.0, 1.0, 1.0, 0.0]))],
        Effect::Move(ref offsets) => {
            vec![("transform", offsets.iter().map(|by| format!("{} {}", number(by.x), number(by.y))).collect())]
        }
        Effect::Draw(length) => vec![
            ("stroke-dasharray", [0.0, length].map(|dash| format!("{} {}", number(dash), number(length))).into()),
            ("fill-opacity", numbers(&[0.0, 0.0, 0.0, 1.0])),
        ],
        Effect::Reshape(ref shapes) => vec![("d", shapes.iter().map(path_data).collect())],
    }
}

/// It holds the first of `values` until its phase begins, and the last once that has ended.
fn animation(attribute: &str, values: &[String], [start, end]: Phase) -> Element {
    let mut element = Element::new(if attribute == "transform" { "animateTransform" } else { "animate" });
    if attribute == "transform" {
        element.assign("type", "translate");
    }
    let last = values.len() - 1;
    let times = (0..=last).map(|at| start + (end - start) * at as f64 / last as f64);
    element.assign("attributeName", attribute);
    element.assign("values", [&values[..1], values, &values[last..]].concat().join(";"));
    element.assign("keyTimes", Vec::from_iter([0.0].into_iter().chain(times).chain([1.0]).map(factor)).join(";"));
    element
}
