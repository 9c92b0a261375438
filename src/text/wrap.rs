//! Making text fit a width: wrapping, shrinking and, last of all, cutting short.

use std::ops::Range;

use super::bidi;
use super::font::Font;

/// No text is ever set smaller than this.
pub const MIN_SIZE: f64 = 14.0;
/// On a slide, only a figure's labels may be smaller than this.
pub const SMALL_PRINT: f64 = 18.0;

/// Font sizes from `largest` down to `smallest`, a pixel apart.
pub fn sizes(largest: f64, smallest: f64) -> impl Iterator<Item = f64> + Clone {
    (smallest as u32..=largest.max(smallest) as u32).rev().map(f64::from)
}

/// Breaks at line ends and spaces, and inside a word only when it is wider than `width` alone.
pub fn wrap(text: &str, font: Font, size: f64, width: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let words: Vec<&str> = paragraph.split([' ', '\t']).filter(|word| !word.is_empty()).collect();
        let paragraph = words.join(" ");
        lines.extend(bidi::lines_of(&paragraph, &line_ranges(&paragraph, font, size, width)));
    }
    lines
}

/// Deals `words` into lines, each as long as `fits` allows. A word that is too long for any line begins a new one, and
/// goes on in the parts that `split` makes of it.
pub fn fill_lines<Word>(
    words: impl IntoIterator<Item = Word>,
    fits: impl Fn(&[Word]) -> bool,
    split: impl Fn(Word) -> Vec<Word>,
) -> Vec<Vec<Word>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for word in words {
        line.push(word);
        if fits(&line) {
            continue;
        }
        if line.len() > 1 {
            lines.push(line.drain(..line.len() - 1).collect());
            if fits(&line) {
                continue;
            }
        }
        for part in line.pop().into_iter().flat_map(&split) {
            line.push(part);
            if line.len() > 1 && !fits(&line) {
                lines.push(line.drain(..line.len() - 1).collect());
            }
        }
    }
    if !line.is_empty() {
        lines.push(line);
    }
    lines
}

/// The bytes of each line of a paragraph whose words are one space apart.
fn line_ranges(paragraph: &str, font: Font, size: f64, width: f64) -> Vec<Range<usize>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for word in paragraph.split(' ') {
        words.push(start..start + word.len());
        start += word.len() + " ".len();
    }
    let span = |line: &[Range<usize>]| line[0].start..line[line.len() - 1].end;
    let split = |mut word: Range<usize>| {
        let mut parts = Vec::new();
        while let Some(length) = overflow_at(&paragraph[word.clone()], font, size, width) {
            parts.push(word.start..word.start + length);
            word.start += length;
        }
        parts.push(word);
        parts
    };
    let lines = fill_lines(words, |line| font.width(&paragraph[span(line)], size) <= width, split);
    lines.iter().map(|line| span(line)).collect()
}

/// The byte before which `text` stops fitting; one character always fits.
fn overflow_at(text: &str, font: Font, size: f64, width: f64) -> Option<usize> {
    // Joined letters are not as wide as they are apart, so they are measured together.
    let may_join = bidi::has_rtl(text);
    let mut used = 0.0;
    let (at, _) = text.char_indices().find(|&(at, character)| {
        let end = at + character.len_utf8();
        used = if may_join { font.width(&text[..end], size) } else { used + font.width(&text[at..end], size) };
        at > 0 && used > width
    })?;
    Some(at)
}

/// `text` on one line, ending in an ellipsis if it had to be cut.
pub fn clip(text: &str, font: Font, size: f64, width: f64) -> String {
    let line = one_line(text);
    if font.width(&line, size) <= width {
        return line;
    }
    let end = overflow_at(&line, font, size, width - font.width("…", size)).unwrap_or(line.len());
    // Half a number reads as another number, so the cut never falls inside one.
    let kept = &line[..end];
    let splits_number = line[end..].starts_with(is_numeric);
    bidi::closed(format!("{}…", if splits_number { kept.trim_end_matches(is_numeric) } else { kept }))
}

fn is_numeric(character: char) -> bool {
    character.is_ascii_digit() || matches!(character, '.' | '/')
}

pub fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// `text` on one line at the largest size in the range that fits, clipped if none does.
pub fn shrink(text: &str, font: Font, largest: f64, smallest: f64, width: f64) -> (String, f64) {
    let line = one_line(text);
    let size = (width / font.width(&line, 1.0)).floor().clamp(smallest, largest.max(smallest));
    (clip(&line, font, size, width), size)
}

/// At most `most` wrapped lines, the last of them clipped if there were more.
pub fn wrap_within(text: &str, font: Font, size: f64, width: f64, most: usize) -> Vec<String> {
    let mut lines = wrap(text, font, size, width);
    if lines.len() > most.max(1) {
        let rest = bidi::rejoined(&lines.split_off(most.max(1) - 1));
        lines.push(clip(&rest, font, size, width));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_loses_nothing_and_respects_the_width() {
        let text = "a few words and oneverylongwordthatcannotfitonanyline at the end";
        let lines = wrap(text, Font::Sans, 20.0, 120.0);
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        assert!(lines.iter().all(|line| Font::Sans.width(line, 20.0) <= 120.5), "{lines:?}");
    }

    #[test]
    fn lines_are_filled_greedily_and_only_an_overlong_word_is_split() {
        let fits = |line: &[&str]| line.concat().len() <= 4;
        let lines = fill_lines(["a", "bc", "de", "fghijk", "l", "mnop"], fits, |word| vec![&word[..4], &word[4..]]);
        assert_eq!(lines, [&["a", "bc"][..], &["de"], &["fghi"], &["jk", "l"], &["mnop"]]);
    }

    #[test]
    fn a_long_arabic_word_is_broken_by_its_joined_width() {
        let word = "مستشفى".repeat(6);
        let lines = wrap(&word, Font::Sans, 20.0, 120.0);
        assert_eq!(bidi::without_controls(&lines.concat()), word);
        let widths: Vec<f64> = lines.iter().map(|line| Font::Sans.width(line, 20.0)).collect();
        assert!(widths[..widths.len() - 1].iter().all(|width| (95.0..=120.0).contains(width)), "{widths:?}");
    }

    #[test]
    fn clipping_never_shows_half_a_number() {
        for width in 30..150 {
            let clipped = clip("g = 1234567", Font::Mono, 20.0, f64::from(width));
            assert!(!clipped.contains('1') || clipped.ends_with("1234567"), "{clipped}");
        }
    }
}
