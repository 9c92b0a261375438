//! The widths of text in Arial and Courier New, which every PC has. Slides are laid out in another font.

use unicode_normalization::UnicodeNormalization;

use crate::scene::{Passage, Run, TextStyle};
use crate::text::wrap;

/// In thousandths of an em, from the space to the tilde.
const REGULAR: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
    556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
    722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
    556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
    260, 334, 584,
];
const BOLD: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
    556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667, 611, 778, 722, 278, 556, 722, 611, 833,
    722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611,
    556, 333, 611, 611, 278, 278, 556, 278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389,
    280, 389, 584,
];
const TYPEWRITER: f64 = 0.6;
/// Other signs may come from any font, so they get this much more than they have in ours.
const ALLOWANCE: f64 = 1.08;
const SCRIPT_SIZE: f64 = 0.67;
/// Text is made no smaller than this share of its size.
const LEAST_SCALE: f64 = 0.6;

pub fn width(text: &str, style: TextStyle) -> f64 {
    let ems = |character: char| {
        let base = character.nfd().next().map_or(0, |base| base as usize);
        let known = (if style.font.is_bold() { &BOLD } else { &REGULAR }).get(base.wrapping_sub(' ' as usize));
        match known {
            Some(_) if style.font.is_mono() => TYPEWRITER,
            Some(&thousandths) => f64::from(thousandths) / 1000.0,
            None => style.font.width(&character.to_string(), ALLOWANCE),
        }
    };
    text.chars().map(ems).sum::<f64>() * style.size
}

/// By how much a line must shrink to be hardly wider than it was measured.
pub fn scale_of_line(text: &str, style: TextStyle) -> f64 {
    const SLACK: f64 = 0.15;
    ((style.width(text) + SLACK * style.size) / width(text, style)).clamp(LEAST_SCALE, 1.0)
}

/// By how much a passage must shrink to stay in its frame.
pub fn scale_of_passage(passage: &Passage) -> f64 {
    let size = passage.runs.iter().map(|run| run.style.size).fold(1.0, f64::max);
    let (paragraphs, frame) = (word_widths(&passage.runs), passage.frame);
    let fits = |&scale: &f64| {
        let holds = |line: &[[f64; 2]]| {
            let spaced: f64 = line.iter().map(|[word, space]| word + space).sum();
            (spaced - line.last().map_or(0.0, |[_, space]| *space)) * scale <= frame.width
        };
        let lines =
            paragraphs.iter().flat_map(|words| wrap::fill_lines(words.iter().copied(), holds, |word| vec![word]));
        let lines: Vec<_> = lines.collect();
        lines.iter().all(|line| holds(line))
            && lines.len() as f64 * passage.leading * size * scale <= frame.height + 1.0
    };
    let mut scales = (0..).map(|step| 1.0 - f64::from(step) * 0.02).take_while(|&scale| scale >= LEAST_SCALE);
    // What no size makes fit is one long word, which the program will break as we did.
    scales.find(fits).unwrap_or(1.0)
}

/// For the words up to each forced break: the width of each, and that of the space after it.
fn word_widths(runs: &[Run]) -> Vec<Vec<[f64; 2]>> {
    let (mut paragraphs, mut words, mut word) = (Vec::new(), Vec::new(), 0.0);
    for run in runs {
        let scale = if run.script.is_some() { SCRIPT_SIZE } else { 1.0 };
        for character in run.text.chars() {
            let advance = width(character.encode_utf8(&mut [0; 4]), run.style) * scale;
            match character {
                ' ' | '\n' => words.push([std::mem::take(&mut word), advance]),
                _ => word += advance,
            }
            if character == '\n' {
                paragraphs.push(std::mem::take(&mut words));
            }
        }
    }
    words.extend((word > 0.0).then_some([word, 0.0]));
    paragraphs.push(words);
    paragraphs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Colour, PassageKind, rect};
    use crate::text::font::Font;

    #[test]
    fn capitals_shrink_to_the_room_that_they_had_and_ordinary_words_need_not() {
        let style = TextStyle::new(Font::Sans, 20.0, Colour(0));
        let scale = |text: &str| {
            let frame = rect(0.0, 0.0, style.width(text), 26.0);
            scale_of_passage(&Passage::plain(PassageKind::Paragraph, text.into(), frame, 1.3, style))
        };
        assert_eq!(scale("the first letter is written"), 1.0);
        let capitals = "EFFECTS OF KEYS";
        assert!(scale(capitals) < 0.95 && width(capitals, style) * scale(capitals) <= style.width(capitals));
        assert_eq!(width("Año", style), (0.667 + 0.556 + 0.556) * 20.0);
    }
}
