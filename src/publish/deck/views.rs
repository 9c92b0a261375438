//! What a deck has for those who cannot read the slide itself: on an upright phone, or with a screen reader.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde::Serialize;

use crate::compose::Slide;
use crate::compose::outline::Outline;
use crate::publish::html;
use crate::scene::{Canvas, Item, Key, Part, Rect};

const MARGIN: f64 = 8.0;

#[derive(Serialize)]
pub struct Views<'a> {
    /// For the slides from each index on: the box that holds their drawing, and the number of its outline.
    views: Vec<(usize, Option<[i64; 4]>, Option<usize>)>,
    /// Each heading, with its list as HTML.
    outlines: Vec<(&'a str, String)>,
    /// A lesson's own slides as HTML.
    readings: BTreeMap<usize, &'a str>,
}

impl<'a> Views<'a> {
    /// The steps of one figure share a box, so that nothing shifts from one to the next.
    pub fn of(slides: &[&'a Slide]) -> Self {
        let (mut views, mut outlines, mut first) = (Vec::new(), IndexSet::<&Outline>::new(), 0);
        for run in slides.chunk_by(|_, next| next.flows.is_some()) {
            let frame = Rect::enclosing(run.iter().filter_map(|slide| drawing(&slide.scene.canvas)));
            let frame = frame.map(|frame| frame.grown(MARGIN));
            let corners =
                frame.map(|Rect { x, y, width, height }| [x, y, width, height].map(|length| length.round() as i64));
            views.push((first, corners, run[0].outline.as_deref().map(|outline| outlines.insert_full(outline).0)));
            first += run.len();
        }
        let readings = slides.iter().enumerate().filter_map(|(index, slide)| Some((index, slide.reading.as_deref()?)));
        Self {
            views,
            outlines: outlines.into_iter().map(|outline| (outline.heading.as_str(), html::outline(outline))).collect(),
            readings: readings.collect(),
        }
    }
}

/// The box round the figures and pictures of `canvas`, or else round its position.
fn drawing(canvas: &Canvas) -> Option<Rect> {
    let of_item = |item: &Item| match item {
        Item::Image { frame, .. } => Some(*frame),
        Item::Group(group) => match group.key {
            Some(Key::Part(Part::Figure)) => group.bounds(),
            Some(Key::Part(Part::Logo | Part::Title)) => None,
            _ => drawing(&group.canvas),
        },
        _ => None,
    };
    Rect::enclosing(canvas.items.iter().filter_map(of_item)).or_else(|| canvas.find(Part::Position)?.bounds())
}
