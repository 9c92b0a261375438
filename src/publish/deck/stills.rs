//! The slides of a deck that show without JavaScript.

use std::collections::HashMap;

use serde::Serialize;

use crate::compose::Section;
use crate::publish::pool::Pool;
use crate::render::svg::{self, Markup};
use crate::render::webfont::WebFonts;
use crate::scene::Scene;

/// A section's last slide: what shows without JavaScript, and in the overview.
#[derive(Serialize)]
pub struct Still<'a> {
    title: &'a str,
    first: usize,
    last: usize,
    svg: String,
}

/// The stills, and their runs. A shape that several have in common is written once, and used by the others.
pub fn stills<'a>(sections: &'a [Section], fonts: &WebFonts, pool: &mut Pool) -> (Vec<Still<'a>>, Vec<Vec<i64>>) {
    let (sections, scenes): (Vec<&Section>, Vec<&Scene>) =
        sections.iter().filter_map(|section| Some((section, &section.slides.last()?.scene))).unzip();
    let drawn = svg::Elements::new(&scenes, fonts);
    let runs = (0..scenes.len()).map(|index| pool.encode(&drawn.of(index))).collect();
    let pieces: Vec<Vec<Markup>> = (0..scenes.len()).map(|index| joined(&drawn.of(index))).collect();
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for shape in pieces.iter().flatten().filter(|piece| is_shape(piece)) {
        *uses.entry(shape.text()).or_default() += 1;
    }

    let (mut stills, mut ids, mut last) = (Vec::new(), HashMap::new(), 0);
    for ((section, scene), pieces) in sections.into_iter().zip(scenes).zip(&pieces) {
        let mut markup = Vec::new();
        for piece in pieces {
            let text = piece.text();
            if uses.get(text).is_none_or(|&count| count == 1) {
                markup.push(piece.clone());
            } else if let Some(id) = ids.get(text) {
                markup.push(Markup::Element(format!("<use href=\"#e{id}\"/>")));
            } else {
                let id = ids.len();
                ids.insert(text, id);
                markup.push(Markup::Element(text.replacen(' ', &format!(" id=\"e{id}\" "), 1)));
            }
        }
        let first = last + 1;
        last += section.slides.len();
        stills.push(Still {
            title: &section.title,
            first,
            last,
            svg: svg::inline(scene, fonts, &Vec::from_iter(&markup)),
        });
    }
    (stills, runs)
}

/// Words and links stay where they are, to be found and followed.
fn is_shape(piece: &Markup) -> bool {
    matches!(piece, Markup::Element(text) if !text.starts_with("<text") && !text.starts_with("<a "))
}

/// `markup` with each keyed group of one or two shapes, such as an arc, as a single piece.
fn joined(mut markup: &[&Markup]) -> Vec<Markup> {
    let mut pieces = Vec::new();
    while let Some(&first) = markup.first() {
        let is_keyed = first.text().starts_with("<g data-");
        let length = match markup[1..] {
            [only, Markup::End(_), ..] if is_keyed && is_shape(only) => 3,
            [one, other, Markup::End(_), ..] if is_keyed && is_shape(one) && is_shape(other) => 4,
            _ => 1,
        };
        if length == 1 {
            pieces.push(first.clone());
        } else {
            pieces.push(Markup::Element(markup[..length].iter().map(|piece| piece.text()).collect()));
        }
        markup = &markup[length..];
    }
    pieces
}
