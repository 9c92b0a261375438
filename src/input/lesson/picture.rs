//! The size and place that Marp, Pandoc and HTML ask for a picture.

use super::html::Element;
use super::scan::Attributes;
use super::{Align, Picture, Reading};
use crate::error::Place;

/// The room on a slide under its heading, of which a percentage is a share.
const ROOM: [f64; 2] = [1184.0, 540.0];
/// The pixels in each unit of CSS, on a slide of 1280 by 720 with text of 30.
const UNITS: &[(&str, f64)] = &[
    ("", 1.0),
    ("px", 1.0),
    ("pt", 96.0 / 72.0),
    ("pc", 16.0),
    ("in", 96.0),
    ("cm", 96.0 / 2.54),
    ("mm", 9.6 / 2.54),
    ("q", 2.4 / 2.54),
    ("em", 30.0),
    ("rem", 30.0),
    ("ex", 15.0),
    ("ch", 15.0),
    ("vw", 12.8),
    ("vh", 7.2),
    ("vmax", 12.8),
    ("vmin", 7.2),
];
const MARP_FILTERS: &[&str] = &[
    "blur",
    "brightness",
    "contrast",
    "drop-shadow",
    "grayscale",
    "hue-rotate",
    "invert",
    "opacity",
    "saturate",
    "sepia",
];
/// How Marp fits a background.
const MARP_FITS: &[&str] = &["bg", "auto", "contain", "cover", "fit", "vertical"];

/// `length` in pixels, where 100% is `whole`.
fn pixels(length: &str, whole: f64) -> Option<f64> {
    let length = length.trim().to_lowercase();
    let (number, unit) =
        length.split_at(length.find(|sign: char| !sign.is_ascii_digit() && sign != '.').unwrap_or(length.len()));
    let scale = match unit.trim() {
        "%" => whole / 100.0,
        r"\textwidth" | r"\linewidth" => whole,
        unit => UNITS.iter().find(|(name, _)| *name == unit)?.1,
    };
    let pixels = number.parse::<f64>().ok()? * scale;
    (1.0..=f64::from(u16::MAX)).contains(&pixels).then_some(pixels)
}

impl Reading<'_> {
    /// `![words](address)`, with Marp's orders among the words.
    pub(super) fn markdown_picture(&self, address: &str, words: &str, place: &Place) -> Option<Picture> {
        let is_background = words.split_whitespace().any(|word| word == "bg");
        let image = match self.image(address, place) {
            Err(_) if is_background => {
                self.warn(place, "this background is not a picture among the files of the course, and is left out");
                return None;
            }
            image => self.keep(image, place)?,
        };
        let (mut picture, mut kept) = (Picture { image, words: String::new(), width: None, side: None }, Vec::new());
        for word in words.split_whitespace() {
            match word.split_once(':').unwrap_or((word, "")) {
                (key @ ("w" | "width" | "h" | "height"), length) if !length.is_empty() => {
                    self.limit(&mut picture, key, length, place);
                }
                (side @ ("left" | "right"), share) if is_background => {
                    picture.side = Some(if side == "left" { Align::Left } else { Align::Right });
                    self.limit(&mut picture, "width", share, place);
                }
                (filter, amount) if MARP_FILTERS.contains(&filter) && (is_background || !amount.is_empty()) => {
                    self.warn_once(place, &format!("the filter `{filter}` has no effect here"));
                }
                _ if is_background && MARP_FITS.contains(&word) => {}
                _ if word.ends_with('%') && (is_background || word == words) => {
                    self.limit(&mut picture, "width", word, place)
                }
                _ => kept.push(word),
            }
        }
        if is_background && picture.side.is_none() {
            self.warn_once(place, "a background is shown as a picture beside the text, and not behind it");
        }
        Some(Picture { words: kept.join(" "), ..picture })
    }

    /// `<img>`. As in a browser, one that cannot be shown stops nothing.
    pub(super) fn html_picture(&self, element: &Element, place: &Place) -> Option<Picture> {
        let Ok(image) = self.image(element.value("src"), place) else {
            self.warn(place, "this `<img>` is not a picture among the files of the course, and is left out");
            return None;
        };
        let side = match [element.value("align"), element.property("float")].concat().as_str() {
            "left" => Some(Align::Left),
            "right" => Some(Align::Right),
            _ => None,
        };
        let mut picture = Picture { image, words: element.value("alt").into(), width: None, side };
        for key in ["width", "height", "max-width", "max-height"] {
            self.limit(&mut picture, key.trim_start_matches("max-"), element.property(key), place);
        }
        Some(picture)
    }

    /// Pandoc's `{width=50%}`.
    pub(super) fn apply_attributes(&self, picture: &mut Picture, attributes: &Attributes, place: &Place) {
        for (key, value) in &attributes.values {
            match key.as_str() {
                "width" | "height" => self.limit(picture, key, value, place),
                "fig-alt" => picture.words.clone_from(value),
                "fig-align" if value == "center" => {}
                _ => self.warn_once(place, &format!("a picture's `{key}` has no effect here")),
            }
        }
    }

    /// Keeps `picture` within the width or height `length`. It is never stretched.
    fn limit(&self, picture: &mut Picture, key: &str, length: &str, place: &Place) {
        if ["", "auto", "none"].contains(&length) {
            return;
        }
        let width = match key {
            "w" | "width" => pixels(length, ROOM[0]),
            _ => pixels(length, ROOM[1]).map(|height| height * picture.image.width / picture.image.height),
        };
        match width {
            Some(width) => picture.width = Some(picture.width.map_or(width, |known| known.min(width))),
            None => self.warn(
                place,
                &format!("`{length}` is not a size, and has no effect; write one such as `300px` or `50%`"),
            ),
        }
    }
}
